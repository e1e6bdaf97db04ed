//! Replacing types and attributes at any depth of others, and in the ops and values that have those.

use hashbrown::HashMap;

use crate::context::def::AttributeId;
use crate::context::{Attribute, Context, NamedAttribute, Param, Type, TypeOrAttr, TypeOrAttrCase};
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::DictionaryAttr;
use crate::support::diagnostic::Result;

/// What each type and attribute becomes.
pub(crate) type Done = HashMap<TypeOrAttr, TypeOrAttr>;

/// Gives what a type or an attribute becomes.
pub(crate) type Rebuild<'a> = &'a mut dyn FnMut(TypeOrAttr) -> Result<TypeOrAttr>;

impl TypeOrAttr {
    /// The types and attributes in its parameters.
    pub(crate) fn parts(self, cx: &Context) -> Vec<TypeOrAttr> {
        let mut parts = Vec::new();
        for param in &self.uniqued(cx).params {
            parts.extend(param.types().iter().copied().map(Self::Type));
            parts.extend(param.attributes().map(Self::Attribute));
        }
        parts
    }

    /// Computes a result for it with `visit`, which is called once for each distinct node, `children` first.
    /// `done` has the results so far.
    pub(crate) fn bottom_up(
        self,
        done: &mut Done,
        children: &dyn Fn(TypeOrAttr) -> Vec<TypeOrAttr>,
        visit: &dyn Fn(TypeOrAttr, &Done) -> Result<TypeOrAttr>,
    ) -> Result<TypeOrAttr> {
        let mut pending = Vec::from([self]);
        while let Some(&node) = pending.last() {
            if !done.contains_key(&node) {
                let mut unvisited = children(node);
                unvisited.retain(|child| !done.contains_key(child));
                if !unvisited.is_empty() {
                    pending.append(&mut unvisited);
                    continue;
                }
                done.insert(node, visit(node, done)?);
            }
            pending.pop();
        }
        Ok(done[&self])
    }

    /// Its parameters, with what its [parts](Self::parts) have become.
    pub(crate) fn rebuilt_params(self, cx: &Context, done: &Done) -> Vec<Param<'static>> {
        self.uniqued(cx).params.iter().map(|param| rebuilt_param(done, param)).collect()
    }
}

fn rebuilt_param(done: &Done, param: &Param<'static>) -> Param<'static> {
    let ty = |&ty: &Type| Type::downcast(done[&ty.upcast()]).unwrap_or(ty);
    let attribute = |&attribute: &Attribute| Attribute::downcast(done[&attribute.upcast()]).unwrap_or(attribute);
    let entry = |entry: &NamedAttribute| NamedAttribute { value: attribute(&entry.value), ..*entry };
    match param {
        Param::Type(only) => Param::Type(ty(only)),
        Param::Attr(only) => Param::Attr(attribute(only)),
        Param::Types(list) => Param::Types(list.iter().map(ty).collect()),
        Param::Attrs(list) => Param::Attrs(list.iter().map(attribute).collect()),
        Param::Entries(list) => Param::Entries(list.iter().map(entry).collect()),
        other => other.clone(),
    }
}

/// What `original` becomes, unless it stays as it is.
pub(crate) fn changed<T: TypeOrAttrCase + PartialEq>(original: T, rebuild: Rebuild<'_>) -> Result<Option<T>> {
    Ok(T::downcast(rebuild(original.upcast())?).filter(|new| *new != original))
}

/// New attributes for ops, and new types for values. All are found first, so that a refusal leaves the IR as it was.
#[derive(Default)]
pub(crate) struct Changes {
    /// With no slot, it is the dictionary of discardable attributes.
    attributes: Vec<(Op, Option<AttributeId>, Attribute)>,
    types: Vec<(Value, Type)>,
}

impl Changes {
    pub(crate) fn find_in_attributes(&mut self, ir: &Ir, op: Op, rebuild: Rebuild<'_>) -> Result<()> {
        let declared = AttributeId::all(op.slots(ir)).filter_map(|slot| Some((Some(slot), op.slots(ir)[slot]?)));
        for (slot, attribute) in declared.chain([(None, op.discardable_attributes(ir).into())]) {
            self.attributes.extend(changed(attribute, rebuild)?.map(|new| (op, slot, new)));
        }
        Ok(())
    }

    pub(crate) fn find_in_type(&mut self, ir: &Ir, value: Value, rebuild: Rebuild<'_>) -> Result<()> {
        self.types.extend(changed(value.ty(ir), rebuild)?.map(|new| (value, new)));
        Ok(())
    }

    pub(crate) fn apply(self, ir: &mut Ir) {
        for (value, ty) in self.types {
            value.set_type(ir, ty);
        }
        for (op, slot, attribute) in self.attributes {
            match slot {
                Some(slot) => op.set_slot(ir, slot, Some(attribute)),
                None => op.set_discardable_attributes(ir, DictionaryAttr::from_raw(attribute)),
            }
        }
    }
}
