//! Sparse conditional constant propagation, after Wegman and Zadeck.

use hashbrown::HashMap;

use super::Pass;
use crate::context::{Attribute, Location, OpName, Type};
use crate::graph::edit::Mapping;
use crate::graph::{Block, Builder, InsertPoint, Ir, Op, Region, Value};
use crate::prelude::builtin::SymbolRefAttr;
use crate::support::diagnostic::Result;
use crate::transforms::analysis::dataflow::{Reach, Solver};
use crate::transforms::analysis::{DataFlow, Lattice};
use crate::transforms::fold::Folded;
use crate::transforms::rewrite::home_of_constants;

/// Replaces each value that is always the same constant, on the paths that constants allow.
///
/// It follows branches, regions and calls, and computes with the ops' folders. It erases the ops whose results are all
/// constants, if they have no effects. It leaves branches and dead code to `canonicalize`.
#[derive(Clone, Copy, Default, Debug)]
pub struct Sccp;

impl Pass for Sccp {
    fn name(&self) -> &str {
        "sccp"
    }

    fn summary(&self) -> &str {
        "Propagate constants through branches, regions and calls"
    }

    fn run(&self, ir: &mut Ir, root: Op) -> Result<()> {
        let mut replacer = Replacer { root, constants: find_constants(ir, root), made: HashMap::new() };
        let (mut pending, mut dead) = (Vec::new(), Vec::new());
        push_blocks(ir, root, &mut pending);
        while let Some(block) = pending.pop() {
            for op in block.ops(ir).collect::<Vec<_>>() {
                let results = op.results(ir).to_vec();
                let replaced = results.iter().filter(|&&result| replacer.replace(ir, block, result)).count();
                if replaced > 0 && replaced == results.len() && op.is_dead_if_unused(ir) {
                    dead.push(op);
                } else {
                    push_blocks(ir, op, &mut pending);
                }
            }
            for argument in block.arguments(ir).to_vec() {
                replacer.replace(ir, block, argument);
            }
        }
        // Until now, they were needed as the sources of constants.
        dead.iter().try_for_each(|op| op.erase(ir))?;
        if !replacer.made.is_empty() {
            root.repair_nested(ir);
        }
        Ok(())
    }
}

/// The order of the blocks decides that of the constants. This one gives the text that MLIR gives.
fn push_blocks(ir: &Ir, op: Op, pending: &mut Vec<Block>) {
    for region in op.regions(ir) {
        pending.extend(std::iter::successors(region.last_block(ir), |block| block.previous(ir)));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Constant {
    /// `source` is the op that gave the constant. Its dialect can make an op of it.
    Known {
        value: Attribute,
        source: Op,
    },
    Varies,
}

impl Constant {
    fn value(&self) -> Option<Attribute> {
        if let Self::Known { value, .. } = *self { Some(value) } else { None }
    }
}

impl Lattice for Constant {
    fn unknown(_: &Ir, _: Value) -> Self {
        Self::Varies
    }

    fn join(&self, other: &Self) -> Self {
        if self.value() == other.value() { *self } else { Self::Varies }
    }

    fn constant(&self, _: &Ir, _: Value) -> Option<Attribute> {
        self.value()
    }
}

fn find_constants(ir: &mut Ir, root: Op) -> DataFlow<Constant> {
    let mut solver = Solver::<Constant>::new(ir, root, Reach::WhatMayRun);
    while let Some((op, operands)) = solver.next_op(ir) {
        let constants: Vec<_> = operands.iter().map(Constant::value).collect();
        let Some(folded) = op.fold_assuming(ir, &constants) else {
            solver.join_results(ir, op, Vec::new());
            continue;
        };
        for (&result, folded) in op.results(ir).iter().zip(folded) {
            match folded {
                Folded::Constant(value) => solver.join(ir, result, Constant::Known { value, source: op }),
                // Nothing would give a fact to the op's own result, or to an unused value from outside.
                Folded::Value(value) if value.defining_op(ir) == Some(op) || !value.is_defined_inside(ir, root) => {
                    solver.join(ir, result, Constant::Varies);
                }
                Folded::Value(value) => solver.connect(ir, value, result),
            }
        }
    }
    solver.finish()
}

struct Replacer {
    root: Op,
    constants: DataFlow<Constant>,
    /// The constants at the start of each region, both by the name of their source and by their own.
    made: HashMap<(Region, OpName, Attribute, Type), Value>,
}

impl Replacer {
    /// Says whether `old`, which is defined in `block`, is a constant that could be made.
    fn replace(&mut self, ir: &mut Ir, block: Block, old: Value) -> bool {
        self.constant_for(ir, block, old).map(|new| old.replace_uses_with(ir, new)).is_some()
    }

    fn constant_for(&mut self, ir: &mut Ir, block: Block, old: Value) -> Option<Value> {
        let (&Constant::Known { value, source }, ty) = (self.constants.fact(old)?, old.ty(ir)) else { return None };
        // In another symbol table, a name means something else.
        let table = |op: Op| op.nearest_symbol_table(ir);
        if value.is::<SymbolRefAttr>(ir) && table(source) != table(block.parent_op(ir)?) {
            return None;
        }
        let home = home_of_constants(ir, self.root, block.parent_region(ir)?, ty)?;
        let key = (home, source.name(ir), value, ty);
        if let Some(&made) = self.made.get(&key) {
            return Some(made);
        }
        let start = InsertPoint::Start(home.entry(ir)?);
        let mut made = None;
        Builder::at(ir, start).attempt(|b| {
            let new = source.materialize_constant(b, value, ty).or_else(|| copy_constant(b, source, ty))?;
            let name = new.defining_op(b)?.name(b);
            made = Some(*self.made.entry((home, name, value, ty)).or_insert(new));
            // If there was an equal op already, the new one is taken back.
            made.filter(|&made| made == new)
        });
        self.made.insert(key, made?);
        made
    }
}

/// For a dialect that has no `materialize_constant` hook, as one that is loaded has not.
fn copy_constant(b: &mut Builder<'_>, source: Op, ty: Type) -> Option<Value> {
    if source.constant_value(b).is_none() || !source.operands(b).is_empty() || !source.result_types(b).eq([ty]) {
        return None;
    }
    let copy = source.clone_with(b, &mut Mapping::default());
    copy.set_location(b, Location::UNKNOWN);
    b.insert(copy);
    Some(copy.results(b)[0])
}
