//! A short cut for the checks that only count and compare, such as `len(indices) == rank(memref)`.
//!
//! It reads the op in place and makes no list. It gives up, with `None`, on any other rule and on anything that is
//! unknown or fails. The evaluator of rules then has the last word, and finds the message.

use crate::context::def::{Function, ParamKind, ParameterRef, Place, Rule};
use crate::context::{Attribute, Param, Type};
use crate::graph::{Ir, Op, Value, field};
use crate::prelude::builtin::{DYNAMIC, MemRefType};

/// Whether `condition` is plainly true of `op`, which meets its table.
pub(super) fn holds(ir: &Ir, op: Op, condition: &Rule) -> bool {
    Reader { ir, op }.truth(condition) == Some(true)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    ir: &'a Ir,
    op: Op,
}

impl<'a> Reader<'a> {
    fn truth(self, rule: &Rule) -> Option<bool> {
        use Function::{And, Equal, Known, Less, Not, Or};
        Some(match *rule {
            // The usual way to check an optional attribute.
            Rule::Call(Or, [Rule::Call(Not, [Rule::Call(Known, [Rule::Attribute(slot)])]), right]) => {
                let default = || self.op.name(self.ir).info(self.ir).default(self.ir, *slot);
                self.op.slots(self.ir)[*slot].or_else(default).is_none() || self.truth(right)?
            }
            Rule::Call(Or, [left, right]) => self.truth(left)? || self.truth(right)?,
            Rule::Call(And, [left, right]) => self.truth(left)? && self.truth(right)?,
            Rule::Call(Not, [inner]) => !self.truth(inner)?,
            Rule::Call(Less, [left, right]) => self.integer(left)? < self.integer(right)?,
            Rule::Call(Equal, [left, Rule::ParentResults]) => {
                let types = self.values(left)?.iter().map(|value| value.ty(self.ir));
                types.eq(self.op.parent_op(self.ir)?.result_types(self.ir))
            }
            Rule::Call(Equal, [left, right]) => match self.integer(left) {
                Some(left) => left == self.integer(right)?,
                None => self.ty(left)? == self.ty(right)?,
            },
            Rule::HasBlock(region) => !self.op.regions(self.ir).get(region.0)?.is_empty(self.ir),
            _ => return None,
        })
    }

    fn integer(self, rule: &Rule) -> Option<i64> {
        let memref = |of| self.ty(of)?.cast::<MemRefType>(self.ir);
        let count = match *rule {
            Rule::Int(value) => return Some(value),
            Rule::Call(Function::Add, [left, right]) => return self.integer(left)?.checked_add(self.integer(right)?),
            Rule::ParameterOf(owner, parameter) => {
                let is_unsigned =
                    matches!(parameter.kind.get().parameters[parameter.parameter].kind, ParamKind::Unsigned(_));
                return match *self.parameter(owner, parameter)? {
                    Param::Int(value @ 0..) if is_unsigned => Some(value),
                    _ => None,
                };
            }
            Rule::Call(Function::Len, [Rule::ParameterOf(owner, parameter)]) => {
                let Param::Exprs(list) = self.parameter(owner, *parameter)? else { return None };
                list.len()
            }
            Rule::Call(Function::Len, [Rule::ParentResults]) => self.op.parent_op(self.ir)?.results(self.ir).len(),
            Rule::Call(Function::Len, [list]) => self.values(list)?.len(),
            Rule::Call(Function::Rank, [of]) => memref(of)?.shape(self.ir).len(),
            Rule::Call(Function::DynamicCount, [of]) => {
                memref(of)?.shape(self.ir).iter().filter(|&&size| size == DYNAMIC).count()
            }
            Rule::Call(Function::SymbolCount, [of]) => memref(of)?.symbol_count(self.ir),
            _ => return None,
        };
        Some(count as i64)
    }

    fn ty(self, rule: &Rule) -> Option<Type> {
        let value = match *rule {
            Rule::Type(ty) => return Some(ty.build(self.ir)),
            Rule::OneType(place) => self.at(place)?.first(),
            Rule::Call(Function::Index, [list, Rule::Int(index)]) => {
                self.values(list)?.get(usize::try_from(*index).ok()?)
            }
            _ => None,
        };
        Some(value?.ty(self.ir))
    }

    /// The values whose types `rule` lists.
    fn values(self, rule: &Rule) -> Option<&'a [Value]> {
        match *rule {
            Rule::Types(place) | Rule::Call(Function::Concat, &[Rule::Types(place)]) => self.at(place),
            _ => None,
        }
    }

    fn at(self, place: Place) -> Option<&'a [Value]> {
        let Self { ir, op } = self;
        match place {
            Place::Operand(id) => Some(field::operands(ir, op, id)),
            Place::Result(id) => Some(field::results(ir, op, id)),
            Place::Arguments(id) => Some(op.regions(ir).get(id.0)?.entry(ir)?.arguments(ir)),
            Place::Attribute(_) | Place::Yields(_) => None,
        }
    }

    /// A parameter of one of the op's attributes.
    fn parameter(self, owner: &Rule, ParameterRef { kind, parameter }: ParameterRef) -> Option<&'a Param<'a>> {
        let Rule::Attribute(slot) = *owner else { return None };
        let attribute: Attribute = self.op.slots(self.ir)[slot]?;
        let found = attribute.uniqued(self.ir);
        std::ptr::eq(found.def, kind.get()).then(|| &found.params[parameter.0])
    }
}
