//! Building an op from its fields, for generated builders.
//!
//! It fills in defaults, segment sizes, inferred result types and implicit terminators. It verifies nothing.

use smallvec::SmallVec;

use super::TypeList;
use crate::context::def::{
    Arity, AttributeId, Defined, Derivation, OpDef, OperandId, Place, RegionId, RelationKind, ResultId, Sizing,
};
use crate::context::rule::OpInputs;
use crate::context::{Location, OpName, Param, Type};
use crate::graph::{Block, Builder, Ir, Op, OpState, Region, Value};
use crate::prelude::builtin::DenseArrayAttr;
use crate::support::diagnostic::Result;

type Sizes = SmallVec<[usize; 8]>;
type Fill<'a> = Box<dyn FnOnce(&mut Builder<'_>, &[Value]) + 'a>;

struct Body<'a> {
    field: RegionId,
    /// `None` where a relation gives them.
    argument_types: Option<&'a [Type]>,
    fill: Fill<'a>,
}

/// One value, or a borrowed list.
#[derive(Clone, Copy)]
enum OneOrMany<'a, T> {
    One(T),
    Many(&'a [T]),
}

impl<T> OneOrMany<'_, T> {
    fn as_slice(&self) -> &[T] {
        match self {
            Self::One(item) => std::slice::from_ref(item),
            Self::Many(items) => items,
        }
    }
}

/// An op's parts by field, gathered in any order and with no need of the IR.
pub struct OpBuilder<'a> {
    def: &'static OpDef,
    operands: SmallVec<[OneOrMany<'a, Value>; 4]>,
    nested_operands: Vec<(OperandId, &'a [&'a [Value]])>,
    result_types: SmallVec<[OneOrMany<'a, Type>; 2]>,
    attributes: SmallVec<[(AttributeId, Param<'a>); 2]>,
    successors: SmallVec<[Block; 2]>,
    bodies: Vec<Body<'a>>,
}

impl<'a> OpBuilder<'a> {
    #[inline]
    pub fn of<Handle: Defined<Def = OpDef>>() -> Self {
        Self::new(Handle::DEF)
    }

    pub(crate) fn new(def: &'static OpDef) -> Self {
        Self {
            def,
            operands: SmallVec::from_elem(OneOrMany::Many(&[]), def.operands.len()),
            nested_operands: Vec::new(),
            result_types: SmallVec::from_elem(OneOrMany::Many(&[]), def.results.len()),
            attributes: SmallVec::new(),
            successors: SmallVec::new(),
            bodies: Vec::new(),
        }
    }

    pub(crate) fn singles(&mut self, operands: &[Value], result_types: &[Type]) {
        OperandId::all(operands).for_each(|field| self.operand(field, operands[field]));
        ResultId::all(result_types).for_each(|field| self.result_type(field, result_types[field]));
    }

    pub fn operand(&mut self, field: OperandId, value: Value) {
        self.operands[field] = OneOrMany::One(value);
    }

    pub fn operands(&mut self, field: OperandId, values: &'a [Value]) {
        self.operands[field] = OneOrMany::Many(values);
    }

    pub fn nested_operands(&mut self, field: OperandId, lists: &'a [&'a [Value]]) {
        self.nested_operands.push((field, lists));
    }

    pub fn result_type(&mut self, field: ResultId, ty: Type) {
        self.result_types[field] = OneOrMany::One(ty);
    }

    pub fn result_types(&mut self, field: ResultId, types: &'a [Type]) {
        self.result_types[field] = OneOrMany::Many(types);
    }

    pub fn attribute(&mut self, slot: AttributeId, value: Param<'a>) {
        self.attributes.push((slot, value));
    }

    /// Successors are given in order.
    pub fn successors(&mut self, blocks: &[Block]) {
        self.successors.extend_from_slice(blocks);
    }

    /// For a variadic field, each call adds a region.
    pub fn body(&mut self, field: RegionId, argument_types: Option<&'a [Type]>, fill: Fill<'a>) {
        if self.def.regions[field].arity == Arity::Single {
            self.bodies.retain(|body| body.field != field);
        }
        self.bodies.push(Body { field, argument_types, fill });
    }

    pub fn build(self, b: &mut Builder<'_>) -> Op {
        self.build_inferring(b).0
    }

    /// With the error of the op's `infer` hook, which the verifier would report.
    pub(crate) fn build_inferring(mut self, b: &mut Builder<'_>) -> (Op, Result<()>) {
        let mut state = OpState::new(b, OpName::of(b, self.def), b.location());
        for (slot, value) in self.attributes.drain(..) {
            state.slots[slot] = self.def.attributes[slot].encoding.encode(b, value);
        }
        state.fill_defaults(b);
        let operand_sizes = self.add_operands(b, &mut state);
        self.successors.iter().for_each(|&block| state.successors.push(block));

        let fixed_regions = self.def.regions.iter().filter(|field| field.arity == Arity::Single).count();
        let more_regions = self.bodies.iter().filter(|body| body.field.0 >= fixed_regions).count();
        for _ in 0..fixed_regions + more_regions {
            state.regions.push(Region::new(b));
        }
        let inference = self.add_result_types(b, &mut state, &operand_sizes);
        let op = b.create(&mut state);
        if !state.regions.is_empty() {
            self.fill_regions(b, op, fixed_regions);
        }
        (op, inference)
    }

    fn add_operands(&self, ir: &Ir, state: &mut OpState) -> Sizes {
        let mut sizes = Sizes::new();
        for (id, field) in OperandId::all(self.def.operands).zip(self.def.operands) {
            let start = state.operands.len();
            self.operands[id].as_slice().iter().for_each(|&value| state.operands.push(value));
            if let Arity::Nested(slot) = field.arity {
                let given = self.nested_operands.iter().find(|nested| nested.0 == id);
                let lists = given.map_or(&[][..], |nested| nested.1);
                lists.iter().for_each(|list| state.operands.extend_from_slice(list));
                state.slots[slot] = Some(DenseArrayAttr::of_sizes(ir, lists.iter().map(|list| list.len())).into());
            }
            sizes.push(state.operands.len() - start);
        }
        state.set_operand_group_sizes(ir, &sizes);
        sizes
    }

    /// A type that cannot be inferred from ill-typed operands becomes `none`, for the verifier to
    /// report along with its cause.
    fn add_result_types(&self, ir: &Ir, state: &mut OpState, operand_sizes: &[usize]) -> Result<()> {
        if let Some(ty) = self.only_result_type(ir, state, operand_sizes) {
            state.result_types.push(ty);
            return Ok(());
        }
        let mut derived = Vec::<(ResultId, TypeList)>::new();
        for Derivation { target, source, .. } in self.def.built_results {
            let places = |place, out: &mut TypeList| match place {
                Place::Operand(field) => {
                    let start = operand_sizes[..field.0].iter().sum();
                    out.extend(state.operands[start..][..operand_sizes[field]].iter().map(|value| value.ty(ir)));
                }
                Place::Result(field) => out.extend_from_slice(self.result_group(field, &derived)),
                Place::Attribute(slot) => out.extend(state.slots[slot].and_then(|attr| attr.related_type(ir))),
                Place::Arguments(_) | Place::Yields(_) => {}
            };
            let mut types = TypeList::new();
            source.evaluate(ir, OpInputs::new(state.name, &state.slots, &places), &mut types);
            if let Place::Result(field) = *target {
                derived.push((field, types));
            }
        }
        let inferred = self.def.hooks.infer.map(|infer| infer(ir, state)).transpose();
        if let Ok(Some(types)) = inferred {
            state.result_types.extend_from_slice(&types);
            return Ok(());
        }
        let mut sizes = Sizes::new();
        for (index, field) in ResultId::all(self.def.results).zip(self.def.results) {
            let group = self.result_group(index, &derived);
            let group = if field.arity == Arity::Single && group.is_empty() { &[Type::NONE] } else { group };
            state.result_types.extend_from_slice(group);
            sizes.push(group.len());
        }
        state.set_result_group_sizes(ir, &sizes);
        inferred.map(drop)
    }

    /// A short cut for most ops: they have one result, which takes its type from one operand or attribute.
    fn only_result_type(&self, ir: &Ir, state: &OpState, operand_sizes: &[usize]) -> Option<Type> {
        let OpDef { results: [_], result_sizing: Sizing::Even, built_results: [derivation], .. } = self.def else {
            return None;
        };
        let only_type = |place| match place {
            Place::Operand(field) if operand_sizes[field] == 1 => {
                Some(state.operands[operand_sizes[..field.0].iter().sum::<usize>()].ty(ir))
            }
            Place::Attribute(slot) => state.slots[slot]?.related_type(ir),
            _ => None,
        };
        let is_derived = matches!(derivation.target, Place::Result(_)) && self.def.hooks.infer.is_none();
        is_derived.then(|| derivation.source.only_type(ir, &only_type))?
    }

    /// The types that were last derived for a field, or else those that were given.
    fn result_group<'s>(&'s self, field: ResultId, derived: &'s [(ResultId, TypeList)]) -> &'s [Type] {
        derived.iter().rfind(|group| group.0 == field).map_or(self.result_types[field].as_slice(), |group| &group.1)
    }

    fn fill_regions(self, b: &mut Builder<'_>, op: Op, fixed_regions: usize) {
        let mut variadic = fixed_regions..;
        for Body { field, argument_types, fill } in self.bodies {
            let index = if field.0 < fixed_regions { field.0 } else { variadic.next().unwrap_or(field.0) };
            let types =
                argument_types.map_or_else(|| related_arguments(b, op, self.def, field), |types| Some(types.into()));
            let block = add_entry(b, op, index, &types.unwrap_or_default());
            let arguments = block.arguments(b).to_vec();
            fill(&mut b.inside(block), &arguments);
        }
        for (index, field) in self.def.regions[..fixed_regions].iter().enumerate() {
            let region = op.regions(b)[index];
            if region.is_empty(b)
                && !field.constraint.admits_region(b, region)
                && let Some(types) = related_arguments(b, op, self.def, RegionId(index))
            {
                add_entry(b, op, index, &types);
            }
        }
        let (name, location) = (op.name(b), b.location());
        for index in 0..op.regions(b).len() {
            if let Some(block) = op.regions(b)[index].single_block(b) {
                ensure_terminator(b, name, block, location);
            }
        }
    }
}

/// The argument types that a relation gives the region at `field`.
fn related_arguments(ir: &Ir, op: Op, def: &OpDef, field: RegionId) -> Option<TypeList> {
    def.relations.iter().find_map(|relation| match &relation.kind {
        RelationKind::Derived(rule) if rule.target == Place::Arguments(field) => {
            let mut types = TypeList::new();
            op.with_inputs(ir, &|_| None, |inputs| rule.source.evaluate(ir, inputs, &mut types));
            Some(types)
        }
        _ => None,
    })
}

fn add_entry(b: &mut Builder<'_>, op: Op, region: usize, types: &[Type]) -> Block {
    let (region, location) = (op.regions(b)[region], b.location());
    let block = region.add_block(b);
    for &ty in types {
        block.add_argument(b, ty, location);
    }
    block
}

/// Ends `block` with the implicit terminator of the op called `parent`, if that has one and the
/// block has no terminator.
pub(crate) fn ensure_terminator(ir: &mut Ir, parent: OpName, block: Block, location: Location) {
    let Some(terminator) = parent.info(ir).implicit_terminator(ir) else { return };
    if block.last_op(ir).is_none_or(|last| !last.core_traits(ir).terminator) {
        let mut state = OpState::new(ir, terminator, location);
        let regions = state.def.map_or(&[][..], |def| def.regions);
        for field in regions.iter().filter(|field| field.arity == Arity::Single) {
            let region = Region::new(ir);
            if !field.constraint.admits_region(ir, region) {
                region.add_block(ir);
            }
            state.regions.push(region);
        }
        state.create(ir).link_into(ir, block, None);
    }
}
