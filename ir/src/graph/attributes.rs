//! An op's attributes: the declared ones in slots, the rest in a dictionary.

use super::{Ir, Op};
use crate::context::def::AttributeId;
use crate::context::{Attribute, Context, NamedAttribute};
use crate::prelude::builtin::{DictionaryAttr, StringAttr};

impl Op {
    /// The attribute called `name`, declared or discardable.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn attribute(self, ir: &Ir, name: &str) -> Option<Attribute> {
        let Some(def) = self.def(ir) else { return self.undeclared_attribute(ir, name) };
        match def.slot(name.as_bytes()).and_then(|slot| self.slots(ir)[slot]) {
            None if self.discardable_attributes(ir) != DictionaryAttr::EMPTY => self.undeclared_attribute(ir, name),
            declared => declared,
        }
    }

    fn undeclared_attribute(self, ir: &Ir, name: &str) -> Option<Attribute> {
        self.undeclared_properties(ir).get(ir, name).or_else(|| self.discardable_attributes(ir).get(ir, name))
    }

    /// Those of an op that no loaded dialect defines, if they are a dictionary.
    fn undeclared_properties(self, ir: &Ir) -> DictionaryAttr {
        let properties = if self.def(ir).is_none() { self.properties_of_unregistered(ir) } else { None };
        properties.and_then(|all| all.cast(ir)).unwrap_or(DictionaryAttr::EMPTY)
    }

    /// Sets the attribute called `name`: the declared one if there is one, else a discardable one.
    pub fn set_attribute(self, ir: &mut Ir, name: &str, value: impl Into<Attribute>) {
        self.replace_attribute(ir, name, Some(value.into()));
    }

    /// Removes the attribute called `name`. One with a default goes back to that.
    pub fn remove_attribute(self, ir: &mut Ir, name: &str) {
        self.replace_attribute(ir, name, None);
    }

    fn replace_attribute(self, ir: &mut Ir, name: &str, value: Option<Attribute>) {
        if let Some(slot) = self.def(ir).and_then(|def| def.slot(name.as_bytes())) {
            return self.set_slot(ir, slot, value);
        }
        let properties = self.undeclared_properties(ir);
        if properties.get(ir, name).is_some() {
            return self.set_slot(ir, AttributeId(0), Some(with_entry(ir, properties, name, value).into()));
        }
        self.set_discardable_attributes(ir, with_entry(ir, self.discardable_attributes(ir), name, value));
    }

    /// The attributes that its spec declares and that it has, in the order of the spec. With no spec, its
    /// properties count as declared.
    pub fn declared_attributes(self, ir: &Ir) -> impl Iterator<Item = NamedAttribute> {
        let slots = self.name(ir).info(ir).slots(ir).iter().zip(self.slots(ir));
        let declared = slots.filter_map(|(slot, &value)| Some(NamedAttribute { name: slot.name, value: value? }));
        declared.chain(self.undeclared_properties(ir).entries(ir).iter().copied())
    }

    /// The attributes that its spec does not declare.
    #[inline]
    pub fn discardable_attributes(self, ir: &Ir) -> DictionaryAttr {
        DictionaryAttr::from_raw(ir.ops[self].discardable)
    }

    /// Replaces the attributes that its spec does not declare.
    pub fn set_discardable_attributes(self, ir: &mut Ir, attributes: DictionaryAttr) {
        ir.record_edit(self);
        ir.ops[self].discardable = attributes.into();
    }

    /// What stands between `<` and `>` in the generic form of an op that no loaded dialect defines.
    pub(crate) fn properties_of_unregistered(self, ir: &Ir) -> Option<Attribute> {
        debug_assert!(self.def(ir).is_none());
        self.slots(ir).first().copied().flatten()
    }

    #[inline]
    pub(crate) fn slots(self, ir: &Ir) -> &[Option<Attribute>] {
        &ir.slots[ir.ops[self].slots]
    }

    pub(crate) fn set_slot(self, ir: &mut Ir, slot: AttributeId, value: Option<Attribute>) {
        ir.record_edit(self);
        let value = value.or_else(|| self.name(ir).info(ir).stored_default(ir, slot));
        let list = ir.ops[self].slots;
        ir.slots[list][slot] = value;
    }
}

/// `dictionary` with `name` set to `value`, or without it.
fn with_entry(cx: &Context, dictionary: DictionaryAttr, name: &str, value: Option<Attribute>) -> DictionaryAttr {
    let name = StringAttr::of(cx, name);
    let others = dictionary.entries(cx).iter().filter(|entry| entry.name != name);
    let entries: Vec<_> = others.copied().chain(value.map(|value| NamedAttribute { name, value })).collect();
    DictionaryAttr::new(cx, &entries)
}
