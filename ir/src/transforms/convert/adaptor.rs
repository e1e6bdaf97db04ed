//! What a conversion pattern knows beyond its op.

use std::fmt;

use smallvec::SmallVec;

use super::TypeConverter;
use super::blocks::Blocks;
use super::casts::{Casts, Values};
use crate::context::Type;
use crate::graph::{Builder, Ir, Op, Region, Value};
use crate::support::diagnostic::{Diagnostic, Result};
use crate::transforms::rewrite::Failure;

/// What the operands of a pattern's root have become.
///
/// The root still has operands of the original types. Name one by its accessor, and the adaptor gives its conversion.
///
/// ```
/// # use tomlir::{Builder, Rewrite, convert::Adaptor, rewrite::Failure};
/// # tomlir::dialect!(spec = r#"
/// #     dialect.name = "toy"
/// #     ops.store.operands = ["value: AnyType", "buffer: AnyType"]
/// #     ops.poke.operands = ["address: AnyType", "words: Variadic<AnyType>"]
/// # "#);
/// fn lower_store(op: StoreOp, adaptor: &Adaptor<'_>, b: &mut Builder<'_>) -> Result<Rewrite, Failure> {
///     let (address, words) = (adaptor.one(op.buffer(b))?, adaptor.many(op.value(b))?);
///     Ok(PokeOp::build(b, address, words).into())
/// }
/// # fn main() {}
/// ```
pub struct Adaptor<'a> {
    pub(super) casts: &'a Casts<'a>,
    /// Sorted by the original.
    operands: SmallVec<[Operand; 4]>,
}

struct Operand {
    original: Value,
    original_type: Type,
    converted: Values,
}

impl<'a> Adaptor<'a> {
    pub(super) fn new(casts: &'a Casts<'a>, ir: &mut Ir, root: Op) -> Result<Self, Failure> {
        let mut operands = SmallVec::<[Operand; 4]>::new();
        for index in 0..root.operands(ir).len() {
            let original = root.operands(ir)[index];
            let converted = casts.converted_for(ir, original, root)?;
            operands.push(Operand { original, original_type: original.ty(ir), converted });
        }
        operands.sort_unstable_by_key(|operand| operand.original);
        Ok(Self { casts, operands })
    }

    fn find(&self, value: Value) -> Option<&Operand> {
        self.operands.binary_search_by_key(&value, |operand| operand.original).ok().map(|at| &self.operands[at])
    }

    fn operand(&self, value: Value) -> Result<&Operand, Failure> {
        let misuse =
            "the adaptor was asked for a value that is no operand of the root: for such a value, call `lookup`";
        self.find(value).ok_or_else(|| Diagnostic::error(misuse).into())
    }

    /// The one value that an operand has become.
    ///
    /// # Errors
    /// If it has not become exactly one, or is none of the root's.
    pub fn one(&self, operand: Value) -> Result<Value, Failure> {
        let operand = self.operand(operand)?;
        match operand.converted[..] {
            [only] => Ok(only),
            _ => Err(self.types().is_not_one(operand.original_type, operand.converted.len())),
        }
    }

    /// The values that an operand has become.
    ///
    /// # Errors
    /// If `operand` is none of the root's.
    pub fn many(&self, operand: Value) -> Result<&[Value], Failure> {
        Ok(&self.operand(operand)?.converted)
    }

    /// All that some operands have become, in order.
    ///
    /// # Errors
    /// If one of `operands` is none of the root's.
    pub fn all(&self, operands: &[Value]) -> Result<Vec<Value>, Failure> {
        let mut converted = Vec::with_capacity(operands.len());
        for &operand in operands {
            converted.extend_from_slice(self.many(operand)?);
        }
        Ok(converted)
    }

    /// What any value has become. If its definition is not converted, `b` builds a cast.
    ///
    /// # Errors
    /// If its type has no conversion.
    pub fn lookup(&self, b: &mut Builder<'_>, value: Value) -> Result<Vec<Value>, Failure> {
        match self.find(value) {
            Some(operand) => Ok(operand.converted.to_vec()),
            None => self.casts.converted_here(b, value).map(Values::into_vec),
        }
    }

    /// The conversion's type converter.
    pub fn types(&self) -> &TypeConverter {
        self.casts.types
    }

    /// Converts the arguments of each block of `region`, and what the branches there pass to them.
    ///
    /// # Errors
    /// If a type has no conversion, or a branch cannot pass what it must. Nothing changes then.
    pub fn convert_region(&self, ir: &mut Ir, region: Region) -> Result<(), Failure> {
        Blocks::check(self.types(), ir, region.blocks(ir))?.convert(self.casts, ir)
    }

    /// Says that `old`, such as a block argument, has become `new`. Its users get a cast of them, which `b` builds.
    ///
    /// # Errors
    /// If a cast is needed, and no op for it is loaded.
    pub fn replace_uses(&self, b: &mut Builder<'_>, old: Value, new: &[Value]) -> Result<()> {
        self.casts.replace_uses(b, old, new)
    }
}

impl fmt::Debug for Adaptor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.operands.iter().map(|operand| (operand.original, &operand.converted))).finish()
    }
}
