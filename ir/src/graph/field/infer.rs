//! Evaluating an op's relations and rules, and saying why its types cannot be inferred.

use super::{place_types, results};
use crate::context::def::{AttrRole, Derivation, OpDef, OperandId, Place, Presence, RegionId, ResultId, TypeExpr};
use crate::context::rule::{Inputs, OpInputs, TypeList};
use crate::context::{Context, Type};
use crate::graph::{Ir, Op, OpState};
use crate::support::diagnostic::Result;

impl Op {
    /// Calls `read` with the op as relations and rules see it. `terminator` chooses the one that leaves a region.
    pub(crate) fn with_inputs<T>(
        self,
        ir: &Ir,
        terminator: &dyn Fn(RegionId) -> Option<Op>,
        read: impl FnOnce(OpInputs<'_>) -> T,
    ) -> T {
        let types = |place, out: &mut TypeList| match place {
            Place::Yields(field) => out.extend(terminator(field).into_iter().flat_map(|last| last.operand_types(ir))),
            _ => place_types(ir, self, place, out),
        };
        let is_known = |place| match place {
            Place::Arguments(field) => self.regions(ir).get(field.0).is_some_and(|region| !region.is_empty(ir)),
            Place::Yields(field) => terminator(field).is_some(),
            _ => true,
        };
        read(OpInputs {
            name: self.name(ir),
            slots: self.slots(ir),
            types: &types,
            is_known: &is_known,
            successor_count: Some(self.successors(ir).len()),
            parent_results: &|| Some(self.parent_op(ir)?.result_types(ir).collect()),
            constant: &|field| super::operands(ir, self, field).first()?.constant(ir),
        })
    }

    /// The types that its spec gives its results, from its operands and attributes as they are now. That is by the
    /// `infer` hook, or else by relations and rules. A result that nothing gives a type keeps the one that it has.
    ///
    /// A pass that infers shapes can set each result to its type, and go on to the users.
    ///
    /// # Errors
    /// If a type cannot be computed: the op's first failing check, or else what went wrong.
    pub fn infer_result_types(self, ir: &Ir) -> Result<Vec<Type>> {
        let Some(def) = self.def(ir) else { return Ok(self.result_types(ir).collect()) };
        if let Some(infer) = def.hooks.infer {
            return infer(ir, &OpState::of(ir, self));
        }
        let types_of = |field| results(ir, self, field).iter().map(|value| value.ty(ir)).collect();
        let mut fields: Vec<TypeList> = ResultId::all(def.results).map(types_of).collect();
        for derivation in def.built_results {
            let types = |place, out: &mut TypeList| match place {
                Place::Result(field) => out.extend_from_slice(&fields[field]),
                _ => place_types(ir, self, place, out),
            };
            let (inputs, mut derived) = (OpInputs::new(self.name(ir), self.slots(ir), &types), TypeList::new());
            match (derivation.source.evaluate(ir, inputs, &mut derived), derivation.target) {
                (Some(()), Place::Result(field)) => fields[field] = derived,
                _ => return Err(self.error(ir, def.why_not_derived(ir, derivation, inputs))),
            }
        }
        Ok(fields.concat())
    }
}

impl OpDef {
    /// Why `derivation` gives no types. A broken constraint or check says that best, so those come first.
    #[cold]
    pub(crate) fn why_not_derived(&'static self, cx: &Context, derivation: &Derivation, op: OpInputs<'_>) -> String {
        for (id, field) in OperandId::all(self.operands).zip(self.operands) {
            let mut types = TypeList::new();
            (op.types)(Place::Operand(id), &mut types);
            if let Some(ty) = types.iter().find(|&&ty| !field.constraint.admits_type(cx, ty)) {
                return format!("'{}' must be {}, but got '{}'", field.name, field.constraint.summary, ty.display(cx));
            }
        }
        for (field, slot) in
            self.attributes.iter().zip(op.slots).filter(|(field, _)| field.role != AttrRole::SegmentSizes)
        {
            match slot {
                Some(attribute) if !field.constraint.admits_attribute(cx, *attribute) => {
                    return format!(
                        "attribute '{}' failed to satisfy constraint: {}",
                        field.name, field.constraint.summary
                    );
                }
                None if matches!(field.presence, Presence::Required) => {
                    return format!("requires attribute '{}'", field.name);
                }
                _ => {}
            }
        }
        let is_known = |place| {
            matches!(place, Place::Operand(_) | Place::Attribute(_))
                && place != derivation.target
                && (op.is_known)(place)
        };
        let before = Inputs::Op(OpInputs { is_known: &is_known, ..op });
        self.checks.iter().find_map(|check| check.run(cx, before).err()).unwrap_or_else(|| {
            let reason = match derivation.source {
                TypeExpr::Place(source) => format!(" from '{}'", self.field_name(source)),
                TypeExpr::Computed(types) => {
                    types.evaluate(cx, op).err().map(|failure| format!(": {failure}")).unwrap_or_default()
                }
                _ => String::new(),
            };
            format!("cannot infer the type of '{}'{reason}", self.field_name(derivation.target))
        })
    }
}
