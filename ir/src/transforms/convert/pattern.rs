//! The patterns of a conversion.

use std::borrow::Cow;
use std::fmt;

use super::{Adaptor, signatures};
use crate::graph::{Builder, Ir, Op, OpView};
use crate::transforms::rewrite::{Failure, Pattern, Rewrite};

type IsFor = dyn Fn(&Ir, Op) -> bool;
type Convert<'a> = dyn Fn(Op, &Adaptor<'_>, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a;

/// A named way to convert one kind of op, or the ops of an interface. See [`Conversion`](super::Conversion).
pub struct ConversionPattern<'a> {
    name: Cow<'static, str>,
    pub(super) benefit: u32,
    pub(super) recursion: usize,
    pub(super) body: Body<'a>,
}

pub(super) enum Body<'a> {
    /// Which ops it is for, and what it does with one.
    Converting(Box<IsFor>, Box<Convert<'a>>),
    /// It sees only the original operands.
    Ordinary(Pattern),
}

impl<'a> ConversionPattern<'a> {
    /// A pattern for the ops that are a `T`, with a benefit of 1.
    ///
    /// `convert` gets a builder that stands before the op and has its location. It returns one value for each result
    /// of the op, or all the values that the results become, in order.
    ///
    /// With a [`Failure`] that is a reason, it declines. The ops that it has built before the op are then erased.
    /// It must have changed nothing else, or the conversion fails.
    pub fn new<T: OpView>(
        name: impl Into<Cow<'static, str>>,
        convert: impl Fn(T, &Adaptor<'_>, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a,
    ) -> Self {
        let convert = move |op, adaptor: &Adaptor<'_>, b: &mut Builder<'_>| {
            convert(b.cast(op).expect("a pattern is tried only on the ops that it is for"), adaptor, b)
        };
        Self::converting(name.into(), Box::new(|ir, op| op.is::<T>(ir)), Box::new(convert))
    }

    /// As [`new`](Self::new), for the ops called `op_name`, such as `arith.addi`. That is its own name too.
    ///
    /// With it, one function can lower all the ops of a table.
    pub fn for_name(
        op_name: &'static str,
        convert: impl Fn(Op, &Adaptor<'_>, &mut Builder<'_>) -> Result<Rewrite, Failure> + 'a,
    ) -> Self {
        Self::converting(op_name.into(), is_called(op_name), Box::new(convert))
    }

    pub(super) fn converting(name: Cow<'static, str>, is_for: Box<IsFor>, convert: Box<Convert<'a>>) -> Self {
        Self { name, benefit: 1, recursion: 0, body: Body::Converting(is_for, convert) }
    }

    /// A pattern that keeps a `T`, and converts the types of its operands, results, block arguments and signature.
    /// It declines if the op's fields do not admit the new types. Its benefit is 0.
    pub fn retype<T: OpView>() -> Self {
        let is_for = Box::new(|ir: &Ir, op: Op| op.is::<T>(ir));
        Self::converting("retype".into(), is_for, Box::new(signatures::retype)).with_benefit(0)
    }

    /// [`retype`](Self::retype) for the ops that only pass values on: functions, calls, returns, branches, the ops of
    /// `RegionBranch` with their terminators, and constants that name a symbol.
    pub fn structural() -> Self {
        Self::converting("structural".into(), Box::new(signatures::is_structural), Box::new(signatures::retype))
            .with_benefit(0)
    }

    /// Sets its benefit. Higher ones are tried first, and equal ones in the order in which they were added.
    #[must_use]
    pub fn with_benefit(self, benefit: u32) -> Self {
        Self { benefit, ..self }
    }

    /// Lets it convert what it has made itself, up to `depth` times over. By default it never does.
    #[must_use]
    pub fn with_recursion(self, depth: usize) -> Self {
        Self { recursion: depth, ..self }
    }

    /// What errors call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same for all ops of one name.
    pub(super) fn is_for(&self, ir: &Ir, op: Op) -> bool {
        match &self.body {
            Body::Converting(is_for, _) => is_for(ir, op),
            Body::Ordinary(pattern) => pattern.is_for(ir, op),
        }
    }
}

fn is_called(name: &'static str) -> Box<IsFor> {
    Box::new(move |ir, op| op.name(ir).as_str(ir) == name)
}

impl From<Pattern> for ConversionPattern<'_> {
    fn from(pattern: Pattern) -> Self {
        let (name, benefit) = (pattern.name().to_owned().into(), pattern.benefit());
        Self { name, benefit, recursion: 0, body: Body::Ordinary(pattern) }
    }
}

impl fmt::Debug for ConversionPattern<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, benefit, .. } = self;
        f.debug_struct("ConversionPattern").field("name", name).field("benefit", benefit).finish_non_exhaustive()
    }
}
