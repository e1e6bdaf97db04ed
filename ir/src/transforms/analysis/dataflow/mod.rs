//! Sparse forward data-flow analysis: a fact for each value, found by following its uses.

mod calls;
mod control_flow;
mod queue;
mod solver;

pub(crate) use calls::Callers;
pub(crate) use queue::OpQueue;
pub(crate) use solver::{Reach, Solver};

use hashbrown::{HashMap, HashSet};

use crate::context::Attribute;
use crate::graph::{Block, Ir, Op, Value};

/// A fact about a value, for [`DataFlow`] to find.
///
/// Facts only grow vaguer as the solver goes on, up to [`unknown`](Self::unknown). There is no need for a least
/// fact: a value that nothing has reached has none.
pub trait Lattice: Clone + PartialEq {
    /// After its fact has changed this often, a value is [`unknown`](Self::unknown). So the solver ends in linear
    /// time even if facts could grow for ever, as a range does in a loop.
    const MAX_CHANGES: usize = 64;

    /// What holds of `value` wherever it comes from, such as the range of its type.
    fn unknown(ir: &Ir, value: Value) -> Self;

    /// What holds of a value that either fact may describe.
    #[must_use]
    fn join(&self, other: &Self) -> Self;

    /// The one constant that the fact allows `value` to be, if it knows of one. That decides which way a branch on
    /// the value goes. By default only `ConstantLike` ops decide branches.
    fn constant(&self, ir: &Ir, value: Value) -> Option<Attribute> {
        value.constant(ir)
    }
}

/// A fact for each value inside an op, and which blocks can be reached.
///
/// The solver carries facts along branches, between regions, and through calls. You say how an op without regions
/// makes the facts of its results from those of its operands.
///
/// ```
/// use tomlir::analysis::{DataFlow, Lattice};
/// use tomlir::{Context, Ir, Value};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.program = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "SingleBlock"], format = "$body attr-dict" }
///     ops.read = { results = ["result: I32"], format = "attr-dict" }
///     ops.mix = { operands = ["inputs: Variadic<I32>"], results = ["result: I32"], format = "`(` $inputs `)` attr-dict" }
/// "#);
///
/// #[derive(Clone, PartialEq, Debug)]
/// struct MayDependOnInput(bool);
///
/// impl Lattice for MayDependOnInput {
///     fn unknown(_: &Ir, _: Value) -> Self {
///         Self(true)
///     }
///
///     fn join(&self, other: &Self) -> Self {
///         Self(self.0 || other.0)
///     }
/// }
///
/// fn main() -> tomlir::Result<()> {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let program = tomlir::text::parse(&mut ir, "toy.program { %a = toy.read  %b = toy.mix()  %c = toy.mix(%a, %b) }")?;
///     let flow = DataFlow::solve(&ir, program, |op, operands: &[MayDependOnInput]| {
///         vec![MayDependOnInput(op.is::<ReadOp>(&ir) || operands.iter().any(|operand| operand.0))]
///     });
///     let found: Vec<_> = program.children(&ir).map(|op| flow.fact(op.results(&ir)[0]).unwrap().0).collect();
///     assert_eq!(found, [true, false, true]);
///     Ok(())
/// }
/// ```
#[derive(Debug)]
pub struct DataFlow<L> {
    /// Each with how often it has changed.
    facts: HashMap<Value, (L, usize)>,
    reachable: HashSet<Block>,
}

impl<L: Lattice> DataFlow<L> {
    /// Finds the facts inside `root`.
    ///
    /// `transfer` gets an op and a fact for each operand, and gives a fact for each result. Results that it leaves
    /// out are [unknown](Lattice::unknown). It is called again when the fact of an operand changes, and its answers are
    /// joined. It is not called for an op with regions, or for a call of a function whose body is inside `root`.
    pub fn solve(ir: &Ir, root: impl Into<Op>, mut transfer: impl FnMut(Op, &[L]) -> Vec<L>) -> Self {
        let mut solver = Solver::new(ir, root.into(), Reach::WhatMayRun);
        while let Some((op, operands)) = solver.next_op(ir) {
            solver.join_results(ir, op, transfer(op, &operands));
        }
        solver.finish()
    }

    /// What holds of `value`. It has no fact if the program never computes it.
    pub fn fact(&self, value: Value) -> Option<&L> {
        self.facts.get(&value).map(|(fact, _)| fact)
    }

    /// Whether `block` may run.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.reachable.contains(&block)
    }
}
