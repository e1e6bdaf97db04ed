//! An op inside the parents that it needs.

use super::case::Case;
use super::draft::{Draft, Shape, bounds};
use super::draw::Candidates;
use super::samples::Samples;
use super::wrapper;
use crate::context::def::{OpDef, Trait, TraitUse};
use crate::context::{Context, OpName, Type};
use crate::graph::{Block, InsertPoint, Ir, Op, Region, Value};
use crate::prelude::builtin::FunctionType;
use crate::prelude::interfaces::FunctionLike;
use crate::prelude::traits::ParentOneOf;
use crate::support::diagnostic::{Diagnostic, Result};

/// How many levels of required parents are put around an op.
const MOST_PARENTS: usize = 3;

/// The candidates of an op, and of each parent that it needs, from the inside out.
pub(super) struct Nest(pub(super) Vec<Candidates>);

impl Nest {
    pub(super) fn new(cx: &Context, def: &'static OpDef, samples: &Samples) -> Self {
        let defs = std::iter::successors(Some(def), |def| required_parent(cx, def)).take(MOST_PARENTS + 1);
        Self(defs.map(|def| Candidates::new(cx, def, samples)).collect())
    }

    /// `innermost`, and a draft of each parent.
    pub(super) fn around(&self, cx: &Context, innermost: Draft, seed: u64) -> Option<Vec<Draft>> {
        let parents = self.0[1..].iter().map(|parent| parent.draw(cx, &parent_shape(parent.def, seed), seed));
        std::iter::once(Some(innermost)).chain(parents).collect()
    }

    pub(super) fn draw(&self, cx: &Context, shape: &[usize], seed: u64) -> Option<Vec<Draft>> {
        self.around(cx, self.0[0].draw(cx, shape, seed)?, seed)
    }
}

fn required_parent(cx: &Context, def: &OpDef) -> Option<&'static OpDef> {
    let parents = TraitUse::find(def.traits, ParentOneOf::def())?.args[0].strs();
    parents.iter().find_map(|name| OpName::registered(cx, name)?.def(cx))
}

/// Makes each of `drafts` inside the next. The first is the op under test, and it may not verify.
pub(super) fn build(cx: &Context, drafts: &[Draft]) -> Result<Case> {
    let mut ir = Ir::new(cx);
    let outer = Region::new(&mut ir);
    let entry = outer.add_block(&mut ir);
    let op = drafts[0].build(&mut ir, outer)?;
    let mut inner = op;
    for draft in &drafts[1..] {
        let free_count = entry.arguments(&ir).len();
        let parent = draft.build(&mut ir, outer)?;
        let no_body = || Diagnostic::error(format!("its parent '{}' has no block to hold it", draft.def.name));
        let body = put_inside(&mut ir, inner, parent).ok_or_else(no_body)?;
        if let Some(function) = ir.cast::<FunctionLike>(parent) {
            fit_signature(&mut ir, function, inner, entry, free_count)?;
        } else if parent.core_traits(&ir).isolated_from_above && free_count > 0 {
            let types = free_types(&ir, entry, free_count);
            let source = wrapper::append(&mut ir, body, "unknown.values", &[], &types);
            source.move_to(&mut ir, InsertPoint::Start(body));
            let values = source.results(&ir).to_vec();
            replace_free_values(&mut ir, entry, &values)?;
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
