//! Which ops a conversion may leave.

use std::fmt;

use super::TypeConverter;
use crate::context::def::Dialect;
use crate::graph::{Ir, Op, OpView};

/// Which ops are legal, and which are illegal. Of the rules that name an op, the last one counts.
///
/// A `T` is one kind of op, an interface, or [`Op`](struct@Op) for all ops.
///
/// ```
/// # use tomlir::{Context, Op, convert::Conversion};
/// # tomlir::dialect!(spec = r#"
/// #     dialect.name = "toy"
/// #     ops.wait.attributes = ["seconds: I64Attr"]
/// # "#);
/// # fn main() {
/// let mut conversion = Conversion::new(&Context::new([DIALECT]));
/// conversion.target()
///     .legal_if_converted::<Op>()
///     .illegal_dialect(DIALECT)
///     .legal_if(|op: WaitOp, ir, _| op.seconds(ir) < 60);
/// # }
/// ```
pub struct Target {
    rules: Vec<(Ops, Legality)>,
}

enum Ops {
    OfDialect(Dialect),
    View(fn(&Ir, Op) -> bool),
}

type Condition = dyn Fn(Op, &Ir, &TypeConverter) -> bool;

pub(super) enum Legality {
    Legal,
    RecursivelyLegal,
    Illegal,
    LegalIf(Box<Condition>),
    LegalIfConverted,
}

impl Legality {
    pub(super) fn allows(&self, ir: &Ir, op: Op, types: &TypeConverter) -> bool {
        match self {
            Self::Legal | Self::RecursivelyLegal => true,
            Self::Illegal => false,
            Self::LegalIf(condition) => condition(op, ir, types),
            Self::LegalIfConverted => types.is_converted(ir, op),
        }
    }
}

impl Target {
    pub(super) fn new() -> Self {
        Self { rules: Vec::new() }
    }

    /// A `T` stays as it is. The ops inside it are still converted.
    pub fn legal<T: OpView>(&mut self) -> &mut Self {
        self.rule::<T>(Legality::Legal)
    }

    /// A `T` stays as it is, with all that is inside it.
    pub fn recursively_legal<T: OpView>(&mut self) -> &mut Self {
        self.rule::<T>(Legality::RecursivelyLegal)
    }

    /// No `T` may be left.
    pub fn illegal<T: OpView>(&mut self) -> &mut Self {
        self.rule::<T>(Legality::Illegal)
    }

    /// A `T` is legal if it meets `condition`, and otherwise illegal.
    pub fn legal_if<T: OpView>(&mut self, condition: impl Fn(T, &Ir, &TypeConverter) -> bool + 'static) -> &mut Self {
        let holds = move |op, ir: &Ir, types: &TypeConverter| ir.cast(op).is_some_and(|op| condition(op, ir, types));
        self.rule::<T>(Legality::LegalIf(Box::new(holds)))
    }

    /// A `T` is legal if [all its types are](TypeConverter::is_converted), and otherwise illegal.
    pub fn legal_if_converted<T: OpView>(&mut self) -> &mut Self {
        self.rule::<T>(Legality::LegalIfConverted)
    }

    /// The ops of `dialect` stay as they are.
    pub fn legal_dialect(&mut self, dialect: Dialect) -> &mut Self {
        self.rules.push((Ops::OfDialect(dialect), Legality::Legal));
        self
    }

    /// No op of `dialect` may be left.
    pub fn illegal_dialect(&mut self, dialect: Dialect) -> &mut Self {
        self.rules.push((Ops::OfDialect(dialect), Legality::Illegal));
        self
    }

    fn rule<T: OpView>(&mut self, legality: Legality) -> &mut Self {
        self.rules.push((Ops::View(|ir, op| op.is::<T>(ir)), legality));
        self
    }

    /// The same for all ops of one name. `None` if no rule names it.
    pub(super) fn legality(&self, ir: &Ir, op: Op) -> Option<&Legality> {
        let is_among = |ops: &Ops| match ops {
            Ops::OfDialect(dialect) => op.name(ir).dialect(ir) == dialect.name(),
            Ops::View(is_one) => is_one(ir, op),
        };
        self.rules.iter().rfind(|rule| is_among(&rule.0)).map(|rule| &rule.1)
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Target").finish_non_exhaustive()
    }
}
