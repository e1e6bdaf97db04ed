//! An op as plain data. Rules can be asked about it, and it can be changed, at less cost than IR.

use super::construct::attributes_of_type;
use super::wrapper;
use crate::context::def::{
    Arity, Aspect, AttrRole, Derivation, OpDef, OperandId, Place, Presence, RegionId, RelationKind, ResultId, Trait,
    TypeExpr, ValueField,
};
use crate::context::rule::OpInputs;
use crate::context::{Attribute, Context, Location, OpName, Type};
use crate::graph::field::{self, TypeList};
use crate::graph::{Ir, Op, OpState, Region};
use crate::prelude::builtin::DenseArrayAttr;
use crate::prelude::interfaces::ShapedType;
use crate::prelude::traits::SingleBlockImplicitTerminator;
use crate::support::diagnostic::Result;

/// How many values, attributes, blocks or successors each field has, in the order of [`bounds`].
pub(super) type Shape = Vec<usize>;

/// The fewest and the most that each field starts with.
pub(super) fn bounds(def: &OpDef) -> Vec<(usize, usize)> {
    let of_arity = |arity| match arity {
        Arity::Single => (1, 1),
        Arity::Optional => (0, 1),
        Arity::Variadic | Arity::Nested(_) => (0, 2),
    };
    let values = def.operands.iter().chain(def.results).map(|field| of_arity(field.arity));
    let attributes = def.attributes.iter().map(|field| (usize::from(matches!(field.presence, Presence::Required)), 1));
    // A single region counts its blocks.
    let regions = def.regions.iter().map(|field| (0, if field.arity == Arity::Single { 1 } else { 2 }));
    values.chain(attributes).chain(regions).chain(def.successors.iter().map(|field| of_arity(field.arity))).collect()
}

/// The operands and the results, and then the arguments and the yields of each region.
pub(super) fn places(def: &OpDef) -> impl Iterator<Item = Place> + use<> {
    let values = OperandId::all(def.operands).map(Place::Operand).chain(ResultId::all(def.results).map(Place::Result));
    let regions = RegionId::all(def.regions).flat_map(|field| [Place::Arguments(field), Place::Yields(field)]);
    values.chain(regions).collect::<Vec<_>>().into_iter()
}

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) def: &'static OpDef,
    pub(super) name: OpName,
    /// In the order of [`places`].
    pub(super) types: Vec<TypeList>,
    /// The sizes of segments are left out.
    pub(super) slots: Vec<Option<Attribute>>,
    /// The number of blocks of a single region, and of regions of a variadic one.
    pub(super) regions: Vec<usize>,
    pub(super) successors: Vec<usize>,
    /// The name of the op that ends each block.
    pub(super) terminator: &'static str,
}

impl Draft {
    /// One with nothing in any field.
    pub(super) fn empty(cx: &Context, def: &'static OpDef) -> Self {
        let name = OpName::of(cx, def);
        let implicit = name.info(cx).find_trait(SingleBlockImplicitTerminator::def());
        let reads_yields = def.checks.iter().any(|check| !check.yields.is_empty());
        let otherwise = if reads_yields { wrapper::YIELD } else { wrapper::TERMINATOR };
        Self {
            def,
            name,
            types: places(def).map(|_| TypeList::new()).collect(),
            slots: vec![None; def.attributes.len()],
            regions: vec![0; def.regions.len()],
            successors: vec![0; def.successors.len()],
            terminator: implicit.map_or(otherwise, |used| used.args[0].str()),
        }
    }

    /// The draft of an op that verifies.
    pub(super) fn of(ir: &Ir, op: Op, def: &'static OpDef) -> Self {
        let mut draft = Self::empty(ir, def);
        with_inputs_of(ir, op, |inputs| {
            for (place, types) in places(def).zip(&mut draft.types).filter(|(place, _)| (inputs.is_known)(*place)) {
                (inputs.types)(place, types);
            }
        });
        for ((slot, &value), field) in draft.slots.iter_mut().zip(op.slots(ir)).zip(def.attributes) {
            *slot = value.filter(|_| field.role != AttrRole::SegmentSizes);
        }
        for (index, field) in def.regions.iter().enumerate() {
            let rest = field::regions_from(ir, op, RegionId(index));
            draft.regions[index] = if field.arity == Arity::Single { rest[0].blocks(ir).count() } else { rest.len() };
        }
        for (index, field) in def.successors.iter().enumerate() {
            draft.successors[index] = if field.arity == Arity::Single { 1 } else { op.successors(ir).len() - index };
        }
        let mut leaving = op.regions(ir).iter().flat_map(|&region| field::leaving_terminators(ir, region));
        draft.terminator = leaving.find_map(|last| last.def(ir)).map_or(draft.terminator, |last| last.name);
        draft
    }

    pub(super) fn shape(&self) -> Shape {
        let values = self.types[..self.def.operands.len() + self.def.results.len()].iter().map(TypeList::len);
        let attributes = self.slots.iter().map(|slot| usize::from(slot.is_some()));
        values.chain(attributes).chain(self.regions.iter().chain(&self.successors).copied()).collect()
    }

    /// Where `place` is among the `types`. An attribute has its type in itself.
    pub(super) fn index(&self, place: Place) -> Option<usize> {
        let (operands, results) = (self.def.operands.len(), self.def.results.len());
        match place {
            Place::Operand(field) => Some(field.0),
            Place::Result(field) => Some(operands + field.0),
            Place::Arguments(field) => Some(operands + results + 2 * field.0),
            Place::Yields(field) => Some(operands + results + 2 * field.0 + 1),
            Place::Attribute(_) => None,
        }
    }

    /// The operand or result at this index of the `types`.
    pub(super) fn field(&self, index: usize) -> Option<&'static ValueField> {
        self.def.operands.iter().chain(self.def.results).nth(index)
    }

    pub(super) fn types_at(&self, cx: &Context, place: Place) -> TypeList {
        let Place::Attribute(slot) = place else {
            return self.index(place).map(|index| self.types[index].clone()).unwrap_or_default();
        };
        let attribute = self.slots[slot.0].or(self.name.info(cx).slots(cx)[slot].default);
        attribute.and_then(|attribute| attribute.related_type(cx)).into_iter().collect()
    }

    pub(super) fn with_inputs<T>(&self, cx: &Context, read: impl FnOnce(OpInputs<'_>) -> T) -> T {
        let types = |place, out: &mut TypeList| out.extend(self.types_at(cx, place));
        let is_known = |place| match place {
            Place::Arguments(field) | Place::Yields(field) => self.regions[field.0] > 0,
            _ => true,
        };
        let successor_count = Some(self.successors.iter().sum());
        read(OpInputs { is_known: &is_known, successor_count, ..OpInputs::new(self.name, &self.slots, &types) })
    }

    /// The types that `derivation` gives, for a target that has `count` values.
    pub(super) fn derive(&self, cx: &Context, derivation: &Derivation, count: usize) -> Option<TypeList> {
        let mut types = TypeList::new();
        self.with_inputs(cx, |inputs| derivation.source.evaluate(cx, inputs, &mut types))?;
        if derivation.for_each { Some(TypeList::from_elem(*types.first()?, count)) } else { Some(types) }
    }

    /// Sets the types at `index`, if its field can have them.
    pub(super) fn set_types(&mut self, cx: &Context, index: usize, types: TypeList) -> Option<()> {
        let fits = self.field(index).is_none_or(|field| {
            let is_counted = match field.arity {
                Arity::Single => types.len() == 1,
                Arity::Optional => types.len() <= 1,
                Arity::Variadic | Arity::Nested(_) => true,
            };
            is_counted && types.iter().all(|&ty| field.constraint.admits_type(cx, ty))
        });
        fits.then(|| self.types[index] = types)
    }

    /// Makes the other places follow `changed`, as far as the relations say how and their constraints allow.
    pub(super) fn follow(&mut self, cx: &Context, changed: Option<Place>) {
        let mut leaders: Vec<_> = changed.into_iter().collect();
        // Twice, since a relation may read what a later one gives.
        for relation in self.def.relations.iter().chain(self.def.relations) {
            // An op may depart from a relation that is not verified, and a check may be there to say how far.
            let may_depart = |place| !relation.is_verified && changed == Some(place);
            match &relation.kind {
                RelationKind::Same(_, places) if places.iter().copied().any(may_depart) => {}
                RelationKind::Derived(derivation) if may_depart(derivation.target) => {}
                RelationKind::Same(aspect, places) => {
                    let mut models = leaders.iter().filter(|place| places.contains(place)).chain(*places);
                    let Some(model) = models.find_map(|&place| self.types_at(cx, place).first().copied()) else {
                        continue;
                    };
                    for &place in *places {
                        let types =
                            self.types_at(cx, place).iter().map(|&ty| conform(cx, *aspect, ty, model)).collect();
                        leaders.extend(self.update(cx, place, types));
                    }
                }
                RelationKind::Derived(derivation) => {
                    let types = self.derive(cx, derivation, self.types_at(cx, derivation.target).len());
                    leaders.extend(self.update(cx, derivation.target, types));
                }
            }
        }
    }

    /// Gives `place` back if it changes.
    fn update(&mut self, cx: &Context, place: Place, types: Option<TypeList>) -> Option<Place> {
        let types = types.filter(|types| self.types_at(cx, place) != *types)?;
        if let Place::Attribute(slot) = place {
            let (constraint, ty) = (self.def.attributes[slot].constraint, *types.first()?);
            let suits = |&attr: &Attribute| attr.related_type(cx) == Some(ty) && constraint.admits_attribute(cx, attr);
            *self.slots[slot.0].as_mut()? = attributes_of_type(cx, ty).find(suits)?;
        } else {
            self.set_types(cx, self.index(place)?, types)?;
        }
        Some(place)
    }

    /// How many operands and results differ from the types that relations give them. The verifier looks at computed
    /// types only after the checks, and at some relations never, so those can be left out.
    pub(super) fn underived_count(&self, cx: &Context, with_computed: bool) -> usize {
        let is_underived = |derivation: &Derivation| {
            let found = self.types_at(cx, derivation.target);
            match derivation.source {
                TypeExpr::Computed(_) if !with_computed => false,
                TypeExpr::Computed(types) if matches!(self.with_inputs(cx, |op| types.evaluate(cx, op)), Ok(None)) => {
                    false
                }
                _ => self.derive(cx, derivation, found.len()).is_none_or(|wanted| wanted != found) && !found.is_empty(),
            }
        };
        let derivations = self.def.relations.iter().filter_map(|relation| match &relation.kind {
            RelationKind::Derived(derivation) => (with_computed || relation.is_verified).then_some(derivation),
            RelationKind::Same(..) => None,
        });
        let of_values =
            derivations.filter(|derivation| matches!(derivation.target, Place::Operand(_) | Place::Result(_)));
        of_values.filter(|derivation| is_underived(derivation)).count()
    }

    /// An op in no block, whose operands and successors are added to `outer`.
    ///
    /// # Errors
    /// That of the `infer` hook.
    pub(super) fn build(&self, ir: &mut Ir, outer: Region) -> Result<Op> {
        let (def, mut state) = (self.def, OpState::new(ir, self.name, Location::UNKNOWN));
        let entry = outer.entry(ir).unwrap_or_else(|| outer.add_block(ir));
        let (operands, rest) = self.types.split_at(def.operands.len());
        let (results, of_regions) = rest.split_at(def.results.len());
        state.slots.copy_from_slice(&self.slots);
        for (field, types) in def.operands.iter().zip(operands) {
            state.add_operands(types.iter().map(|&ty| entry.add_argument(ir, ty, Location::UNKNOWN)));
            if let Arity::Nested(sizes) = field.arity {
                state.slots[sizes] = Some(DenseArrayAttr::of_sizes(ir, types.iter().map(|_| 1)).into());
            }
        }
        let lengths = |lists: &[TypeList]| lists.iter().map(TypeList::len).collect::<Vec<_>>();
        state.add_result_types(results.iter().flatten().copied());
        state.set_operand_group_sizes(ir, &lengths(operands)).set_result_group_sizes(ir, &lengths(results));
        for ((field, &count), types) in def.regions.iter().zip(&self.regions).zip(of_regions.chunks(2)) {
            for blocks in if field.arity == Arity::Single { vec![count] } else { vec![1; count] } {
                state.add_region(self.build_region(ir, blocks, &types[0], &types[1]));
            }
        }
        for _ in 0..self.successors.iter().sum() {
            state.add_successor(outer.add_block(ir));
        }
        if let Some(infer) = def.hooks.infer {
            state.fill_defaults(ir);
            state.result_types = infer(ir, &state)?.into();
        }
        Ok(state.create(ir))
    }

    fn build_region(&self, ir: &mut Ir, blocks: usize, arguments: &[Type], yields: &[Type]) -> Region {
        let region = Region::new(ir);
        for index in 0..blocks {
            let block = region.add_block(ir);
            for &ty in arguments.iter().filter(|_| index == 0) {
                block.add_argument(ir, ty, Location::UNKNOWN);
            }
            let source = (!yields.is_empty()).then(|| wrapper::append(ir, block, "unknown.values", &[], yields));
            let values = source.map(|op| op.results(ir).to_vec()).unwrap_or_default();
            wrapper::append(ir, block, self.terminator, &values, &[]);
        }
        region
    }
}

/// Calls `read` with `op` as rules see it, with the first terminator that leaves each region.
pub(super) fn with_inputs_of<T>(ir: &Ir, op: Op, read: impl FnOnce(OpInputs<'_>) -> T) -> T {
    op.with_inputs(ir, &|field| field::leaving_terminators(ir, *op.regions(ir).get(field.0)?).next(), read)
}

/// `ty`, changed to agree with `model` in one aspect.
fn conform(cx: &Context, aspect: Aspect, ty: Type, model: Type) -> Option<Type> {
    let (shaped, shaped_model) = (ty.cast::<ShapedType>(cx), model.cast::<ShapedType>(cx));
    match (aspect, shaped) {
        (Aspect::Type, _) => Some(model),
        (Aspect::ElementType, None) => Some(model.element_type_or_self(cx)),
        (Aspect::ElementType, Some(shaped)) => shaped.with_element_type(cx, model.element_type_or_self(cx)).ok(),
        (Aspect::Rank, Some(shaped)) if shaped.rank(cx) == shaped_model?.rank(cx) => Some(ty),
        (Aspect::ElementCount, Some(shaped)) if shaped.element_count(cx) == shaped_model?.element_count(cx) => Some(ty),
        (_, Some(shaped)) => shaped.with_shape(cx, shaped_model?.shape(cx)?).ok(),
        (_, None) => None,
    }
}
