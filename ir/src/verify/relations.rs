//! Checking the relations between an op's types, and its `checks`.
//!
//! A relation says nothing about a region that has no block, or that no terminator leaves.

use super::plain;
use crate::context::def::{
    Arity, Aspect, Check, ComputedTypes, Derivation, OpDef, Place, RegionId, Relation, RelationKind, Rule, TypeExpr,
    ValueField,
};
use crate::context::rule::{Inputs, OpInputs};
use crate::context::{Context, Type};
use crate::graph::field::{self, TypeList, leaving_terminators};
use crate::graph::{Ir, Op, Region, Value};
use crate::prelude::interfaces::ShapedType;
use crate::prelude::traits::shapes_agree;
use crate::support::diagnostic::{Diagnostic, Result};

pub(super) fn is_about_yields(relation: &Relation) -> bool {
    let mut found = false;
    visit_places(&relation.kind, &mut |place| found |= matches!(place, Place::Yields(_)));
    found
}

pub(super) fn is_computed(relation: &Relation) -> bool {
    matches!(relation.kind, RelationKind::Derived(Derivation { source: TypeExpr::Computed(_), .. }))
}

/// As [`reads_only_fields`], for a relation.
pub(super) fn relates_only_fields(relation: &Relation) -> bool {
    fn holds_of(expr: &TypeExpr) -> bool {
        match *expr {
            TypeExpr::Place(_) | TypeExpr::Fixed(_) => true,
            TypeExpr::Computed(types) => reads_only_fields(&types.rule),
            TypeExpr::ElementType(of) | TypeExpr::I1Like(of) | TypeExpr::Parameter(of, ..) => holds_of(of),
            TypeExpr::Concat(parts) => parts.iter().all(holds_of),
        }
    }
    match &relation.kind {
        RelationKind::Same(..) => true,
        RelationKind::Derived(derivation) => holds_of(&derivation.source),
    }
}

/// Whether `rule` asks nothing about other ops.
pub(super) fn reads_only_fields(rule: &Rule) -> bool {
    match *rule {
        Rule::ParentResults | Rule::Constant(_) => false,
        Rule::Int(_) | Rule::Bool(_) | Rule::Str(_) | Rule::Case(..) | Rule::Type(_) | Rule::Local(_) => true,
        Rule::OneType(_) | Rule::Types(_) | Rule::Attribute(_) | Rule::HasBlock(_) | Rule::Successors(_) => true,
        Rule::Parameter(_) | Rule::Register(_) => true,
        Rule::ParameterOf(inner, _)
        | Rule::Decode(inner, _)
        | Rule::Is(inner, _)
        | Rule::Cast(inner, _)
        | Rule::Invariant(inner) => reads_only_fields(inner),
        Rule::Apply(arguments, body) => arguments.iter().all(reads_only_fields) && reads_only_fields(body),
        Rule::Call(_, arguments) => arguments.iter().all(reads_only_fields),
        Rule::Comprehension(item, source, filter) => {
            reads_only_fields(item) && reads_only_fields(source) && filter.is_none_or(reads_only_fields)
        }
    }
}

pub(super) fn run_check(ir: &Ir, op: Op, def: &'static OpDef, check: &'static Check) -> Result<()> {
    if plain::holds(ir, op, &check.condition) {
        debug_assert!(evaluate_check(ir, op, def, check).is_ok(), "the evaluators differ on {}", check.text);
        return Ok(());
    }
    evaluate_check(ir, op, def, check)
}

/// Runs a check with each terminator in turn, and the first of every other region.
#[inline(never)]
fn evaluate_check(ir: &Ir, op: Op, def: &'static OpDef, check: &'static Check) -> Result<()> {
    let run = |terminators: &[Chosen]| {
        Instance { ir, op, def, terminators }
            .with_inputs(|inputs| check.run(ir, Inputs::Op(inputs)))
            .map_err(|why| if check.has_prefix { op.error(ir, why) } else { Diagnostic::error(why).at_op(ir, op) })
    };
    let instance = Instance { ir, op, def, terminators: &[] };
    let mut firsts: Vec<_> =
        check.yields.iter().filter_map(|&field| Some((field, instance.leaving(field).next()?))).collect();
    instance.with_each_terminator(&mut firsts, &run)
}

/// A builder gives `none` for a type that it cannot compute. This is the reason, if a result has that type for it.
#[cold]
pub(super) fn uncomputed_result(ir: &Ir, op: Op, def: &OpDef) -> Option<Diagnostic> {
    let is_computed = def.built_results.iter().any(|derivation| matches!(derivation.source, TypeExpr::Computed(_)));
    (is_computed && op.result_types(ir).any(|ty| ty == Type::NONE)).then(|| op.infer_result_types(ir).err())?
}

pub(super) fn check(ir: &Ir, op: Op, def: &'static OpDef, relation: &Relation) -> Result<()> {
    if plainly_holds(ir, op, def, &relation.kind) { Ok(()) } else { check_lists(ir, op, def, relation) }
}

/// Most rules ask that places with one type each have the same one.
fn plainly_holds(ir: &Ir, op: Op, def: &OpDef, rule: &RelationKind) -> bool {
    let (operands, results) = (op.operands(ir), op.results(ir));
    let only_type = |place| match place {
        Place::Operand(index) => leading_single(def.operands, operands, index.0).map(|value| value.ty(ir)),
        Place::Result(index) => leading_single(def.results, results, index.0).map(|value| value.ty(ir)),
        Place::Attribute(slot) => op.slots(ir)[slot]?.related_type(ir),
        Place::Arguments(_) | Place::Yields(_) => None,
    };
    match rule {
        RelationKind::Same(_, places) if places.iter().all(is_of_values) && has_one_type(ir, operands, results) => true,
        RelationKind::Same(_, places) => {
            let mut first = None;
            places.iter().all(|&place| only_type(place).is_some_and(|ty| *first.get_or_insert(ty) == ty))
        }
        RelationKind::Derived(Derivation { target, source, .. }) => {
            only_type(*target).is_some_and(|ty| source.only_type(ir, &only_type) == Some(ty))
        }
    }
}

fn is_of_values(place: &Place) -> bool {
    matches!(place, Place::Operand(_) | Place::Result(_))
}

fn has_one_type(ir: &Ir, operands: &[Value], results: &[Value]) -> bool {
    let Some(ty) = results.first().map(|first| first.ty(ir)) else { return false };
    operands.iter().all(|value| value.ty(ir) == ty) && results[1..].iter().all(|value| value.ty(ir) == ty)
}

#[inline(never)]
fn check_lists(ir: &Ir, op: Op, def: &'static OpDef, relation: &Relation) -> Result<()> {
    let instance = Instance { ir, op, def, terminators: &[] };
    if def.regions.is_empty() { instance.check(relation) } else { instance.check_with_regions(relation) }
}

fn visit_places(rule: &RelationKind, visit: &mut dyn FnMut(Place)) {
    fn visit_expr(expr: &TypeExpr, visit: &mut dyn FnMut(Place)) {
        match *expr {
            TypeExpr::Place(place) => visit(place),
            TypeExpr::Fixed(_) => {}
            TypeExpr::Computed(types) => types.inputs.iter().for_each(|&place| visit(place)),
            TypeExpr::ElementType(of) | TypeExpr::I1Like(of) | TypeExpr::Parameter(of, ..) => visit_expr(of, visit),
            TypeExpr::Concat(parts) => parts.iter().for_each(|part| visit_expr(part, visit)),
        }
    }
    match rule {
        RelationKind::Same(_, places) => places.iter().for_each(|&place| visit(place)),
        RelationKind::Derived(derivation) => {
            visit(derivation.target);
            visit_expr(&derivation.source, visit);
        }
    }
}

/// A region field, and one of the terminators that leave it.
type Chosen = (RegionId, Op);

/// An op, with one terminator chosen for each region field whose yields are in question.
#[derive(Clone, Copy)]
struct Instance<'a> {
    ir: &'a Ir,
    op: Op,
    def: &'static OpDef,
    terminators: &'a [Chosen],
}

impl Instance<'_> {
    fn check_with_regions(self, relation: &Relation) -> Result<()> {
        let (mut chosen, mut is_vacuous) = (Vec::new(), false);
        visit_places(&relation.kind, &mut |place| match place {
            Place::Arguments(field) => is_vacuous |= self.regions(field).first().is_none_or(|r| r.is_empty(self.ir)),
            Place::Yields(field) => match self.leaving(field).next() {
                Some(first) => chosen.push((field, first)),
                None => is_vacuous = true,
            },
            _ => {}
        });
        if is_vacuous {
            return Ok(());
        }
        self.with_each_terminator(&mut chosen, &|terminators| Instance { terminators, ..self }.check(relation))
    }

    /// `chosen` has the first terminator of each region in question.
    fn with_each_terminator(self, chosen: &mut [Chosen], check: &dyn Fn(&[Chosen]) -> Result<()>) -> Result<()> {
        check(chosen)?;
        for index in 0..chosen.len() {
            let (field, first) = chosen[index];
            for other in self.leaving(field).skip(1) {
                chosen[index].1 = other;
                check(chosen)?;
            }
            chosen[index].1 = first;
        }
        Ok(())
    }

    fn with_inputs<T>(&self, read: impl FnOnce(OpInputs<'_>) -> T) -> T {
        self.op.with_inputs(self.ir, &|field| self.terminator(field), read)
    }

    /// Types that are unknown agree with any, and a `?` size with any size.
    fn check_computed(
        &self,
        relation: &Relation,
        derivation: &Derivation,
        types: &'static ComputedTypes,
    ) -> Result<()> {
        let (Self { ir, op, def, .. }, mut found) = (*self, TypeList::new());
        self.types(derivation.target, &mut found);
        let mut wanted = match self.with_inputs(|inputs| types.evaluate(ir, inputs)) {
            Ok(Some(wanted)) => wanted,
            Ok(None) => return Ok(()),
            Err(_) => return Err(op.error(ir, self.with_inputs(|inputs| def.why_not_derived(ir, derivation, inputs)))),
        };
        if derivation.for_each {
            wanted = found.iter().flat_map(|_| wanted.first().copied()).collect();
        }
        if found.len() == wanted.len() && found.iter().zip(&wanted).all(|(found, &wanted)| found.could_be(ir, wanted)) {
            return Ok(());
        }
        let quoted = |types: &[Type]| {
            format!("'{}'", types.iter().map(|ty| ty.display(ir).to_string()).collect::<Vec<_>>().join(", "))
        };
        let (name, found, wanted) = (def.field_name(derivation.target), quoted(&found), quoted(&wanted));
        Err(match (relation.message, derivation.target) {
            (Some(message), _) => op.error(ir, message),
            (_, Place::Arguments(_)) => {
                op.error(ir, format_args!("region '{name}' must take {wanted}, but takes {found}"))
            }
            (_, Place::Yields(_)) => {
                op.error(ir, format_args!("region '{name}' must yield {wanted}, but yields {found}"))
            }
            _ => op.error(ir, format_args!("the type of '{name}' must be {wanted}, but is {found}")),
        })
    }

    fn regions(&self, field: RegionId) -> &[Region] {
        let rest = field::regions_from(self.ir, self.op, field);
        if self.def.regions[field].arity == Arity::Single { &rest[..1] } else { rest }
    }

    fn leaving(&self, field: RegionId) -> impl Iterator<Item = Op> {
        self.regions(field).iter().flat_map(|&region| leaving_terminators(self.ir, region))
    }

    fn terminator(&self, field: RegionId) -> Option<Op> {
        self.terminators.iter().find(|chosen| chosen.0 == field).map(|chosen| chosen.1)
    }

    fn types(&self, place: Place, out: &mut TypeList) {
        match self.terminators.iter().find(|chosen| Place::Yields(chosen.0) == place) {
            Some((_, terminator)) => out.extend(terminator.operand_types(self.ir)),
            None => field::place_types(self.ir, self.op, place, out),
        }
    }

    fn check(&self, relation: &Relation) -> Result<()> {
        let (mut found, mut wanted) = (TypeList::new(), TypeList::new());
        let holds = match &relation.kind {
            RelationKind::Same(aspect, places) => {
                for &place in *places {
                    self.types(place, &mut found);
                }
                agree(self.ir, *aspect, &found)
            }
            RelationKind::Derived(derivation @ Derivation { source: TypeExpr::Computed(types), .. }) => {
                return self.check_computed(relation, derivation, types);
            }
            RelationKind::Derived(Derivation { target, source, for_each }) => {
                self.types(*target, &mut found);
                let is_known = self.with_inputs(|inputs| source.evaluate(self.ir, inputs, &mut wanted)).is_some();
                if *for_each {
                    found.iter().all(|&ty| is_known && *wanted == [ty])
                } else {
                    is_known && found == wanted
                }
            }
        };
        if holds { Ok(()) } else { Err(self.fault(relation, &found, &wanted)) }
    }

    #[cold]
    fn fault(&self, relation: &Relation, found: &[Type], wanted: &[Type]) -> Diagnostic {
        let Self { ir, op, .. } = *self;
        let target = match &relation.kind {
            RelationKind::Derived(derivation) => Some(derivation.target),
            RelationKind::Same(..) => None,
        };
        let differing = found.iter().zip(wanted).position(|(a, b)| a != b).filter(|_| found.len() == wanted.len());
        let message = match (relation.message, target, differing) {
            (Some(message), ..) => return op.error(ir, message),
            (_, Some(Place::Yields(field)), None) => {
                let (name, found, wanted) = (self.def.regions[field].name, found.len(), wanted.len());
                format!("region '{name}' yields {found} values, but expected {wanted}")
            }
            (_, Some(Place::Yields(field)), Some(index)) => {
                let (name, found, wanted) = (self.def.regions[field].name, found[index], wanted[index]);
                let (found, wanted) = (found.display(ir), wanted.display(ir));
                format!("region '{name}' yields '{found}' as value #{index}, but expected '{wanted}'")
            }
            (.., None) => "region argument count does not match operand count".to_owned(),
            (.., Some(index)) => format!("region argument {index} does not match corresponding operand"),
        };
        let note = |error: Diagnostic, chosen: &Chosen| error.note_at(ir, chosen.1.location(ir), "yielded here");
        self.terminators.iter().fold(op.error(ir, message), note)
    }
}

/// The value of a field that, like all before it, has just one. That is most fields.
fn leading_single(fields: &[ValueField], values: &[Value], index: usize) -> Option<Value> {
    fields[..=index].iter().all(|field| field.arity == Arity::Single).then(|| values[index])
}

fn agree(cx: &Context, aspect: Aspect, types: &[Type]) -> bool {
    let shaped = |ty: Type| ty.cast::<ShapedType>(cx);
    types.iter().all(|&ty| ty == types[0])
        || match aspect {
            Aspect::Type => false,
            Aspect::ElementType => {
                types.iter().all(|ty| ty.element_type_or_self(cx) == types[0].element_type_or_self(cx))
            }
            Aspect::Shape => shapes_agree(cx, types),
            Aspect::Rank => agree_where_static(types, &|ty| shaped(ty)?.rank(cx).map(|rank| rank as i64)),
            Aspect::ElementCount => agree_where_static(types, &|ty| shaped(ty)?.element_count(cx)),
        }
}

fn agree_where_static(types: &[Type], measure: &dyn Fn(Type) -> Option<i64>) -> bool {
    let mut first = None;
    types.iter().all(|&ty| measure(ty).is_none_or(|found| *first.get_or_insert(found) == found))
}
