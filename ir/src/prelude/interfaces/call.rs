//! Calls, what they call, and functions.

use super::{CallLike, CallLikeHooks, Callable, CallableHooks, FunctionLike, FunctionLikeHooks};
use crate::context::def::AttributeId;
use crate::context::{Attribute, Type};
use crate::graph::symbol::SymbolTables;
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::builtin::{ArrayAttr, DictionaryAttr, FunctionType, SymbolRefAttr, TypeAttr};
use crate::support::diagnostic::Result;

/// What a [`CallLike`] calls.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Callee {
    /// The op that defines a symbol.
    Symbol(SymbolRefAttr),
    /// A function that is a value.
    Value(Value),
}

impl CallLikeHooks for CallLike {
    fn set_callee(self, ir: &mut Ir, callee: Callee) -> Result<()> {
        let is_set = |ir: &Ir| self.callee(ir) == callee;
        let is_done = match (self.callee(ir), callee) {
            (Callee::Symbol(old), Callee::Symbol(new)) => replace_attribute(ir, *self, old.into(), new.into(), &is_set),
            (Callee::Value(old), Callee::Value(new)) => replace_operand(ir, *self, old, new, &is_set),
            _ => false,
        };
        match callee {
            _ if is_done => Ok(()),
            Callee::Symbol(symbol) => {
                Err(self.error(ir, format_args!("has no attribute that can hold the callee {}", symbol.display(ir))))
            }
            Callee::Value(_) => Err(self.error(ir, "has no operand that can hold the callee")),
        }
    }

    fn arguments(self, ir: &Ir) -> &[Value] {
        self.arguments_mut(ir).values(ir)
    }

    fn resolve(self, ir: &Ir, symbols: &mut SymbolTables) -> Option<Callable> {
        ir.cast(match self.callee(ir) {
            Callee::Symbol(symbol) => symbols.resolve(ir, *self, symbol)?,
            Callee::Value(value) => value.defining_op(ir)?,
        })
    }
}

/// Puts `new` in the declared attribute that an interface reads `old` from, and says whether there is one that
/// takes it. Several may equal `old`, so each is tried until `is_set` holds.
fn replace_attribute(ir: &mut Ir, op: Op, old: Attribute, new: Attribute, is_set: &dyn Fn(&Ir) -> bool) -> bool {
    let fields = op.def(ir).map_or(&[][..], |def| def.attributes);
    for (slot, field) in AttributeId::all(fields).zip(fields) {
        let stored = op.slots(ir)[slot];
        if stored.or_else(|| field.default(ir)) == Some(old) && field.constraint.admits_attribute(ir, new) {
            op.set_slot(ir, slot, Some(new));
            if is_set(ir) {
                return true;
            }
            op.set_slot(ir, slot, stored);
        }
    }
    false
}

/// As [`replace_attribute`], for an operand.
fn replace_operand(ir: &mut Ir, op: Op, old: Value, new: Value, is_set: &dyn Fn(&Ir) -> bool) -> bool {
    for index in 0..op.operands(ir).len() {
        if op.operands(ir)[index] == old {
            op.set_operand(ir, index, new);
            if is_set(ir) {
                return true;
            }
            op.set_operand(ir, index, old);
        }
    }
    false
}

impl CallableHooks for Callable {
    fn callable_region(self, ir: &Ir) -> Option<Region> {
        self.regions(ir).first().copied().filter(|region| !region.is_empty(ir))
    }
}

impl FunctionLikeHooks for FunctionLike {
    fn is_external(self, ir: &Ir) -> bool {
        self.as_callable(ir).callable_region(ir).is_none()
    }

    fn arguments(self, ir: &Ir) -> &[Value] {
        self.as_callable(ir).callable_region(ir).map_or(&[], |body| body.arguments(ir))
    }

    fn argument_attributes(self, ir: &Ir, index: usize) -> DictionaryAttr {
        Side::Arguments.get(ir, self, index)
    }

    fn result_attributes(self, ir: &Ir, index: usize) -> DictionaryAttr {
        Side::Results.get(ir, self, index)
    }

    fn set_argument_attributes(self, ir: &mut Ir, index: usize, attributes: DictionaryAttr) {
        Side::Arguments.set(ir, self, index, attributes);
    }

    fn set_result_attributes(self, ir: &mut Ir, index: usize, attributes: DictionaryAttr) {
        Side::Results.set(ir, self, index, attributes);
    }

    fn set_signature(self, ir: &mut Ir, signature: FunctionType) -> Result<()> {
        let cx = &ir.cx();
        let inputs = signature.inputs(cx);
        for (index, argument) in self.arguments(ir).iter().enumerate().skip(inputs.len()) {
            if let Some(user) = argument.uses(ir).next() {
                let error = self.error(ir, format_args!("cannot drop argument #{index}: it is still used"));
                return Err(error.note_at(ir, user.op.location(ir), "used here"));
            }
        }
        self.store_signature(ir, signature)?;
        for side in [Side::Arguments, Side::Results] {
            side.store(ir, self, side.fitted_list(ir, self));
        }
        let entry = self.as_callable(ir).callable_region(ir).and_then(|body| body.entry(ir));
        entry.map_or(Ok(()), |entry| retype_arguments(ir, self, entry, inputs))
    }

    fn store_signature(self, ir: &mut Ir, signature: FunctionType) -> Result<()> {
        let callable = self.as_callable(ir);
        let [old, new] = [callable.signature(ir), signature].map(|ty| TypeAttr::new(ir, ty).into());
        if replace_attribute(ir, *self, old, new, &|ir| callable.signature(ir) == signature) {
            return Ok(());
        }
        Err(self.error(ir, format_args!("has no attribute that can hold the signature '{}'", signature.display(ir))))
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        Side::Arguments.verify(ir, self)?;
        Side::Results.verify(ir, self)?;
        if self.regions(ir).len() != 1 {
            return Err(self.error(ir, "expects one region"));
        }
        verify_entry_block(ir, self)
    }
}

fn retype_arguments(ir: &mut Ir, function: FunctionLike, entry: Block, types: &[Type]) -> Result<()> {
    for (index, &ty) in types.iter().enumerate() {
        match entry.arguments(ir).get(index).copied() {
            Some(argument) => argument.set_type(ir, ty),
            None => _ = entry.add_argument(ir, ty, function.location(ir)),
        }
    }
    (types.len()..entry.arguments(ir).len()).rev().try_for_each(|index| entry.erase_argument(ir, index))
}

fn verify_entry_block(ir: &Ir, function: FunctionLike) -> Result<()> {
    if function.is_external(ir) {
        return Ok(());
    }
    let (inputs, arguments) = (function.as_callable(ir).signature(ir).inputs(ir), function.arguments(ir));
    if inputs.len() != arguments.len() {
        let message = format!("entry block must have {} arguments to match function signature", inputs.len());
        return Err(function.error(ir, message));
    }
    let Some(index) = (0..inputs.len()).find(|&index| arguments[index].ty(ir) != inputs[index]) else { return Ok(()) };
    let (found, expected) = (arguments[index].ty(ir).display(ir), inputs[index].display(ir));
    let message = format!(
        "type of entry block argument #{index}('{found}') must match the type of the corresponding argument \
         in function signature('{expected}')"
    );
    Err(function.error(ir, message))
}

/// One of a function's two lists of dictionaries.
#[derive(Clone, Copy)]
enum Side {
    Arguments,
    Results,
}

impl Side {
    fn attribute_name(self) -> &'static str {
        match self {
            Self::Arguments => "arg_attrs",
            Self::Results => "res_attrs",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Arguments => "argument",
            Self::Results => "result",
        }
    }

    fn count(self, ir: &Ir, function: FunctionLike) -> usize {
        let signature = function.as_callable(ir).signature(ir);
        match self {
            Self::Arguments => signature.inputs(ir).len(),
            Self::Results => signature.results(ir).len(),
        }
    }

    fn list(self, ir: &Ir, function: FunctionLike) -> Option<&[Attribute]> {
        Some(function.attribute(ir, self.attribute_name())?.cast::<ArrayAttr>(ir)?.elements(ir))
    }

    fn get(self, ir: &Ir, function: FunctionLike, index: usize) -> DictionaryAttr {
        let stored = self.list(ir, function).and_then(|list| list.get(index)?.cast(ir));
        stored.unwrap_or(DictionaryAttr::EMPTY)
    }

    /// The stored list, cut or padded to what the signature has.
    fn fitted_list(self, ir: &Ir, function: FunctionLike) -> Vec<Attribute> {
        let mut list = self.list(ir, function).unwrap_or_default().to_vec();
        list.resize(self.count(ir, function), Attribute::EMPTY_DICTIONARY);
        list
    }

    fn set(self, ir: &mut Ir, function: FunctionLike, index: usize, attributes: DictionaryAttr) {
        let mut list = self.fitted_list(ir, function);
        assert!(index < list.len(), "the function has no {} {index}", self.noun());
        list[index] = attributes.into();
        self.store(ir, function, list);
    }

    /// A list of empty dictionaries is dropped, so that equal functions have equal attributes.
    fn store(self, ir: &mut Ir, function: FunctionLike, list: Vec<Attribute>) {
        if list.iter().all(|&dictionary| dictionary == Attribute::EMPTY_DICTIONARY) {
            function.remove_attribute(ir, self.attribute_name());
        } else {
            let list = ArrayAttr::new(ir, &list);
            function.set_attribute(ir, self.attribute_name(), list);
        }
    }

    fn verify(self, ir: &Ir, function: FunctionLike) -> Result<()> {
        let Some(list) = self.list(ir, function) else { return Ok(()) };
        let (noun, expected) = (self.noun(), self.count(ir, function));
        if list.len() != expected {
            let message = format!(
                "expects {noun} attribute array to have the same number of elements as the number of function \
                 {noun}s, got {}, but expected {expected}",
                list.len()
            );
            return Err(function.error(ir, message));
        }
        for element in list {
            let Some(dictionary) = element.cast::<DictionaryAttr>(ir) else {
                let found = element.display(ir);
                let message = format!("expects {noun} attribute dictionary to be a DictionaryAttr, but got `{found}`");
                return Err(function.error(ir, message));
            };
            if dictionary.entries(ir).iter().any(|entry| !entry.name.bytes(ir).contains(&b'.')) {
                return Err(function.error(ir, format_args!("{noun}s may only have dialect attributes")));
            }
        }
        Ok(())
    }
}
