//! Making ops from their constraints and relations, and keeping those that verify.

use super::case::Case;
use super::samples::Samples;
use super::wrapper;
use crate::context::def::{
    Arity, Aspect, AttrRole, AttributeId, OpDef, OperandId, Place, Presence, RegionId, RelationKind, ResultId, Trait,
    TraitUse, ValueField,
};
use crate::context::rule::OpInputs;
use crate::context::{Attribute, Context, Location, OpName, Type};
use crate::graph::field::TypeList;
use crate::graph::{Block, InsertPoint, Ir, Op, OpState, Region, Value};
use crate::prelude::builtin::{DenseArrayAttr, FunctionType};
use crate::prelude::interfaces::FunctionLike;
use crate::prelude::traits::{ParentOneOf, SingleBlockImplicitTerminator};
use crate::support::diagnostic::{Diagnostic, Result};

/// How often types and attributes are drawn for one shape before it is given up.
const ATTEMPTS: u64 = 60;
/// How many levels of required parents are put around an op.
const MOST_PARENTS: usize = 3;

/// How many values, attributes, blocks or successors each field has, in the order of [`bounds`].
type Shape = Vec<usize>;

/// The fewest and the most that each field is tried with.
fn bounds(def: &OpDef) -> Vec<(usize, usize)> {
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

/// Everything present, one of each, everything absent, and each part alone in being present or absent.
fn shapes(def: &OpDef) -> Vec<Shape> {
    let (fewest, most): (Shape, Shape) = bounds(def).into_iter().unzip();
    let mut shapes = vec![most.clone(), most.iter().map(|&count| count.min(1)).collect(), fewest.clone()];
    for field in 0..most.len() {
        for (others, own) in [(&most, &fewest), (&fewest, &most)] {
            let mut shape = others.clone();
            shape[field] = own[field];
            shapes.push(shape);
        }
    }
    let mut seen = hashbrown::HashSet::new();
    shapes.retain(|shape| seen.insert(shape.clone()));
    shapes
}

pub(super) fn all(cx: &Context, def: &'static OpDef, samples: &Samples) -> Vec<Case> {
    let nest = nest(cx, def, samples);
    let valid =
        |shape: &[usize], seed| attempt(cx, &nest, shape, seed).ok().filter(|case| case.root.verify(&case.ir).is_ok());
    // A draw that worked for one shape is likely to work for the next.
    let mut lucky = 0;
    let make = |shape: Shape| {
        std::iter::once(lucky).chain(0..ATTEMPTS).find_map(|seed| valid(&shape, seed).inspect(|_| lucky = seed))
    };
    shapes(def).into_iter().filter_map(make).collect()
}

/// Why [`all`] finds nothing. A draw can fail by bad luck, so this is the reason that comes up most often.
pub(super) fn obstacle(cx: &Context, def: &'static OpDef, samples: &Samples) -> Option<String> {
    let nest = nest(cx, def, samples);
    let (mut counts, mut commonest) = (hashbrown::HashMap::new(), (0, None));
    for shape in shapes(def) {
        for seed in 0..ATTEMPTS {
            let (error, case) = match attempt(cx, &nest, &shape, seed) {
                Ok(case) => (case.root.verify(&case.ir).err()?, Some(case)),
                Err(Unmade::Refused(error)) => (error, None),
                Err(Unmade::NoFit) => continue,
            };
            let (count, _) = counts.entry(error.message().to_owned()).or_insert((0, case));
            *count += 1;
            if *count > commonest.0 {
                commonest = (*count, Some(error));
            }
        }
    }
    let Some(error) = commonest.1 else { return nest.iter().find_map(Candidates::unmet_constraint) };
    Some(match &counts[error.message()].1 {
        Some(case) => format!("the commonest error is: {}\n{}", error.message(), case.generic_text().trim_end()),
        None => format!("the commonest error is: {}", error.message()),
    })
}

/// The candidates of `def`, and of each parent that it needs, from the inside out.
fn nest(cx: &Context, def: &'static OpDef, samples: &Samples) -> Vec<Candidates> {
    let defs = std::iter::successors(Some(def), |def| required_parent(cx, def)).take(MOST_PARENTS + 1);
    defs.map(|def| Candidates::new(cx, def, samples)).collect()
}

/// Why a draw gives no op to verify.
enum Unmade {
    /// No sample suits a field, or a parent has no place for its child.
    NoFit,
    /// A hook gave this error.
    Refused(Diagnostic),
}

fn required_parent(cx: &Context, def: &OpDef) -> Option<&'static OpDef> {
    let parents = TraitUse::find(def.traits, ParentOneOf::def())?.args[0].strs();
    parents.iter().find_map(|name| OpName::registered(cx, name)?.def(cx))
}

/// Makes the first op of `nest` in this shape, inside one of each of the others. It may not verify.
fn attempt(cx: &Context, nest: &[Candidates], shape: &[usize], seed: u64) -> Result<Case, Unmade> {
    let mut ir = Ir::new(cx);
    let outer = Region::new(&mut ir);
    let entry = outer.add_block(&mut ir);
    let op =
        Maker { ir: &mut ir, candidates: &nest[0], seed, chosen: Vec::new(), slots: Vec::new() }.make(shape, outer)?;
    let mut inner = op;
    for candidates in &nest[1..] {
        let (shape, free_count) = (parent_shape(candidates.def, seed), entry.arguments(&ir).len());
        let parent =
            Maker { ir: &mut ir, candidates, seed, chosen: Vec::new(), slots: Vec::new() }.make(&shape, outer)?;
        let body = put_inside(&mut ir, inner, parent).ok_or(Unmade::NoFit)?;
        if let Some(function) = ir.cast::<FunctionLike>(parent) {
            fit_signature(&mut ir, function, inner, entry, free_count).map_err(Unmade::Refused)?;
        } else if parent.core_traits(&ir).isolated_from_above && free_count > 0 {
            let types = free_types(&ir, entry, free_count);
            let source = wrapper::append(&mut ir, body, "unknown.values", &[], &types);
            source.move_to(&mut ir, InsertPoint::Start(body));
            let values = source.results(&ir).to_vec();
            replace_free_values(&mut ir, entry, &values).map_err(Unmade::Refused)?;
        }
        inner = parent;
    }
    inner.move_to(&mut ir, InsertPoint::End(entry));
    let root = wrapper::wrap(&mut ir, outer);
    Ok(Case { ir, root, op })
}

/// Moves `inner` to the end of the first block of `parent`, and gives that block.
fn put_inside(ir: &mut Ir, inner: Op, parent: Op) -> Option<Block> {
    let body = parent.regions(ir).first()?.entry(ir)?;
    let terminator = body.last_op(ir)?;
    inner.move_to(ir, InsertPoint::Before(terminator));
    if inner.core_traits(ir).terminator {
        terminator.erase(ir).ok()?;
    }
    Some(body)
}

/// Makes `function` take the free values of `inner`, and return the operands of `inner` if that is a terminator.
fn fit_signature(ir: &mut Ir, function: FunctionLike, inner: Op, entry: Block, free_count: usize) -> Result<()> {
    let results = if inner.core_traits(ir).terminator {
        inner.operand_types(ir).collect()
    } else {
        function.as_callable(ir).signature(ir).results(ir).to_vec()
    };
    function.set_signature(ir, FunctionType::new(ir, &free_types(ir, entry, free_count), &results))?;
    let arguments = function.arguments(ir).to_vec();
    replace_free_values(ir, entry, &arguments)
}

/// The values that the ops so far use are the first `count` arguments of `entry`.
fn free_types(ir: &Ir, entry: Block, count: usize) -> Vec<Type> {
    entry.arguments(ir)[..count].iter().map(|value| value.ty(ir)).collect()
}

fn replace_free_values(ir: &mut Ir, entry: Block, values: &[Value]) -> Result<()> {
    values.iter().try_for_each(|&value| {
        let free = entry.arguments(ir)[0];
        free.replace_uses_with(ir, value);
        entry.erase_argument(ir, 0)
    })
}

/// A parent has its regions, and lists of each length in turn, since a terminator may mirror them.
fn parent_shape(def: &OpDef, seed: u64) -> Shape {
    let first_region = def.operands.len() + def.results.len() + def.attributes.len();
    let regions = first_region..first_region + def.regions.len();
    let count =
        |(field, (fewest, most))| if regions.contains(&field) { 1 } else { (seed as usize % 3).clamp(fewest, most) };
    bounds(def).into_iter().enumerate().map(count).collect()
}

/// The samples that meet the constraints of an op's fields.
struct Candidates {
    def: &'static OpDef,
    /// For each operand, and then each result.
    types: Vec<Vec<Type>>,
    attributes: Vec<Vec<Attribute>>,
}

impl Candidates {
    fn new(cx: &Context, def: &'static OpDef, samples: &Samples) -> Self {
        let types = def.operands.iter().chain(def.results).map(|field| samples.types_meeting(cx, field.constraint));
        let attributes = def.attributes.iter().map(|field| samples.attributes_meeting(cx, field.constraint));
        Self { def, types: types.collect(), attributes: attributes.collect() }
    }

    /// Names a field that every instance has, and that no sample suits.
    fn unmet_constraint(&self) -> Option<String> {
        let values = self.def.operands.iter().chain(self.def.results).zip(&self.types);
        let values = values.filter(|(field, types)| field.arity == Arity::Single && types.is_empty());
        let attributes = self.def.attributes.iter().zip(&self.attributes);
        let attributes =
            attributes.filter(|(field, all)| matches!(field.presence, Presence::Required) && all.is_empty());
        let mut unmet = values
            .map(|(field, _)| (field.name, field.constraint.summary))
            .chain(attributes.map(|(field, _)| (field.name, field.constraint.summary)));
        unmet.next().map(|(name, summary)| format!("no sample suits '{name}' of '{}': {summary}", self.def.name))
    }
}

struct Maker<'a> {
    ir: &'a mut Ir,
    candidates: &'a Candidates,
    seed: u64,
    chosen: Vec<(Place, TypeList)>,
    slots: Vec<Option<Attribute>>,
}

impl Maker<'_> {
    /// An op in no block, whose operands and successors are added to `outer`.
    fn make(mut self, shape: &[usize], outer: Region) -> Result<Op, Unmade> {
        let mut state = self.state(shape, outer).ok_or(Unmade::NoFit)?;
        if let Some(infer) = self.candidates.def.hooks.infer {
            state.fill_defaults(self.ir);
            state.result_types = infer(self.ir, &state).map_err(Unmade::Refused)?.into();
        }
        Ok(state.create(self.ir))
    }

    fn state(&mut self, shape: &[usize], outer: Region) -> Option<OpState> {
        let def = self.candidates.def;
        let (value_counts, rest) = shape.split_at(self.candidates.types.len());
        let (attribute_counts, rest) = rest.split_at(def.attributes.len());
        let (region_counts, successor_counts) = rest.split_at(def.regions.len());
        let mut state = OpState::new(self.ir, OpName::of(self.ir, def), Location::UNKNOWN);
        let entry = outer.entry(self.ir)?;

        self.add_attributes(&mut state, attribute_counts)?;
        self.slots = state.slots.to_vec();
        self.choose_types(value_counts)?;
        self.add_values(&mut state, entry)?;
        for (index, (field, &count)) in def.regions.iter().zip(region_counts).enumerate() {
            let blocks = if field.arity == Arity::Single { vec![count] } else { vec![1; count] };
            for blocks in blocks {
                let region = self.region(RegionId(index), blocks, state.name)?;
                state.add_region(region);
            }
        }
        for _ in 0..successor_counts.iter().sum() {
            state.add_successor(outer.add_block(self.ir));
        }
        Some(state)
    }

    /// The first seeds take the first samples, which are the plainest; later ones range wider.
    fn draw<T: Copy>(&self, items: &[T], salt: usize) -> Option<T> {
        let mixed = (self.seed * 64 + salt as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33;
        items.get((mixed % (1 + self.seed * self.seed / 4)) as usize % items.len().max(1)).copied()
    }

    fn add_attributes(&mut self, state: &mut OpState, counts: &[usize]) -> Option<()> {
        let fields = self.candidates.def.attributes;
        for (slot, field) in AttributeId::all(fields).zip(fields) {
            let default = field.default(self.ir);
            if counts[slot] > 0 && field.role != AttrRole::SegmentSizes {
                let others: Vec<_> =
                    self.candidates.attributes[slot].iter().copied().filter(|&attr| Some(attr) != default).collect();
                state.slots[slot] = Some(self.draw(&others, 32 + slot.0).or(default)?);
            }
            let ty = state.slots[slot].or(default).and_then(|attr| attr.related_type(self.ir));
            self.chosen.push((Place::Attribute(slot), ty.into_iter().collect()));
        }
        Some(())
    }

    /// The places that no relation derives are drawn first, so that the others can follow.
    fn choose_types(&mut self, counts: &[usize]) -> Option<()> {
        let def = self.candidates.def;
        let places =
            OperandId::all(def.operands).map(Place::Operand).chain(ResultId::all(def.results).map(Place::Result));
        let mut places: Vec<_> = places.enumerate().collect();
        let derives = |rule: &RelationKind, place| matches!(rule, RelationKind::Derived(rule) if rule.target == place);
        places.sort_by_key(|&(_, place)| def.relations.iter().any(|relation| derives(&relation.kind, place)));
        for (field, place) in places {
            let types = self.related(place, counts[field]).or_else(|| self.draw_types(field, counts[field]))?;
            self.chosen.push((place, types));
        }
        Some(())
    }

    /// Most hooks want types that agree, so every other seed repeats the last one that suits.
    fn draw_types(&self, field: usize, count: usize) -> Option<TypeList> {
        let suitable = &self.candidates.types[field];
        let mut earlier = self.chosen.iter().flat_map(|chosen| &chosen.1).copied();
        let repeated = earlier.rfind(|ty| self.seed.is_multiple_of(2) && suitable.contains(ty));
        let ty = repeated.or_else(|| self.draw(suitable, field));
        if count == 0 { Some(TypeList::new()) } else { Some(TypeList::from_elem(ty?, count)) }
    }

    fn types_at(&self, place: Place) -> Option<&TypeList> {
        self.chosen.iter().find(|chosen| chosen.0 == place).map(|chosen| &chosen.1)
    }

    /// The types that a relation gives `place`, from those that were chosen.
    fn related(&self, place: Place, count: usize) -> Option<TypeList> {
        self.candidates.def.relations.iter().find_map(|relation| match &relation.kind {
            RelationKind::Same(Aspect::Type, places) if places.contains(&place) => {
                places.iter().find_map(|&other| self.types_at(other)?.first()).map(|&ty| TypeList::from_elem(ty, count))
            }
            RelationKind::Derived(rule) if rule.target == place => {
                let mut types = TypeList::new();
                let chosen =
                    |place, out: &mut TypeList| out.extend(self.types_at(place).into_iter().flatten().copied());
                rule.source.evaluate(
                    self.ir,
                    OpInputs::new(OpName::of(self.ir, self.candidates.def), &self.slots, &chosen),
                    &mut types,
                )?;
                if rule.for_each { Some(TypeList::from_elem(*types.first()?, count)) } else { Some(types) }
            }
            _ => None,
        })
    }

    fn add_values(&mut self, state: &mut OpState, entry: Block) -> Option<()> {
        let lists = |fields: &[ValueField], place: fn(usize) -> Place| {
            (0..fields.len()).map(|field| self.types_at(place(field)).cloned()).collect::<Option<Vec<_>>>()
        };
        let operands = lists(self.candidates.def.operands, |field| Place::Operand(OperandId(field)))?;
        let results = lists(self.candidates.def.results, |field| Place::Result(ResultId(field)))?;
        for (field, types) in self.candidates.def.operands.iter().zip(&operands) {
            state.add_operands(types.iter().map(|&ty| entry.add_argument(self.ir, ty, Location::UNKNOWN)));
            if let Arity::Nested(sizes) = field.arity {
                state.slots[sizes] = Some(DenseArrayAttr::of_sizes(self.ir, types.iter().map(|_| 1)).into());
            }
        }
        let lengths = |lists: &[TypeList]| lists.iter().map(TypeList::len).collect::<Vec<_>>();
        state.add_result_types(results.iter().flatten().copied());
        state.set_operand_group_sizes(self.ir, &lengths(&operands)).set_result_group_sizes(self.ir, &lengths(&results));
        Some(())
    }

    fn region(&mut self, field: RegionId, blocks: usize, owner: OpName) -> Option<Region> {
        let region = Region::new(self.ir);
        if blocks == 0 {
            return Some(region);
        }
        let block = region.add_block(self.ir);
        for ty in self.related(Place::Arguments(field), 1).unwrap_or_default() {
            block.add_argument(self.ir, ty, Location::UNKNOWN);
        }
        let yielded = self.related(Place::Yields(field), 1).unwrap_or_default();
        let source: Option<Op> =
            (!yielded.is_empty()).then(|| wrapper::append(self.ir, block, "unknown.values", &[], &yielded));
        let values = source.map(|op| op.results(self.ir).to_vec()).unwrap_or_default();
        let implicit = owner.info(self.ir).find_trait(SingleBlockImplicitTerminator::def());
        wrapper::append(self.ir, block, implicit.map_or("unknown.end", |used| used.args[0].str()), &values, &[]);
        Some(region)
    }
}
