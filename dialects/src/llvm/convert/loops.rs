//! Loops of blocks, in the place of an op.

use tomlir::rewrite::Failure;
use tomlir::traits::SingleBlock;
use tomlir::{Block, Builder, InsertPoint, Ir, Op, Value};

use super::build::Build;
use crate::llvm::{self, ICmpPredicate};

/// Refuses an op whose place cannot be taken by blocks.
pub(super) fn check_place(ir: &Ir, op: Op) -> Result<(), Failure> {
    let has_one_block = op.parent_region(ir).is_some_and(|region| region.single_block(ir).is_some());
    let must_keep_it = |parent: &Op| parent.has_trait::<SingleBlock>(ir) || !parent.name(ir).is_registered(ir);
    match op.parent_op(ir).filter(|parent| has_one_block && must_keep_it(parent)) {
        Some(parent) => {
            let name = parent.name(ir).as_str(ir);
            Err(format!("it becomes several blocks, so the '{name}' around it must be lowered first").into())
        }
        None => Ok(()),
    }
}

/// A loop that is being built, with its test at the top.
pub(super) struct Loop {
    /// What it carries. After the loop these are the values that failed the test.
    pub(super) values: Vec<Value>,
    header: Block,
    /// Ends the body for now, so that there is an op before which an inner loop can be built.
    placeholder: Op,
    /// The op that follows the loop.
    next: Op,
}

impl Loop {
    /// Begins a loop before the op where `b` stands, and leaves `b` where the test is to be computed.
    pub(super) fn begin(b: &mut Builder<'_>, initial: &[Value]) -> Result<Self, Failure> {
        let Some(InsertPoint::Before(next)) = b.insert_point() else { unreachable!("patterns build before an op") };
        check_place(b, next)?;
        let (head, header, body) = (next.split_off_head(b), Block::new(b), Block::new(b));
        let (exit, location) = (block_of(b, next), b.location());
        header.move_before(b, exit);
        body.move_before(b, exit);
        b.inside(head).branch(header, initial);
        let types: Vec<_> = initial.iter().map(|value| value.ty(b)).collect();
        let values = types.into_iter().map(|ty| header.add_argument(b, ty, location)).collect();
        let placeholder = llvm::UnreachableOp::build(&mut b.inside(body)).into();
        b.set_insert_point(InsertPoint::End(header));
        Ok(Self { values, header, placeholder, next })
    }

    /// Ends the test, and leaves `b` in the body.
    pub(super) fn continue_if(&self, b: &mut Builder<'_>, condition: Value) {
        let (body, exit) = (block_of(b, self.placeholder), block_of(b, self.next));
        b.branch_on(condition, body, exit);
        b.set_insert_point(InsertPoint::Before(self.placeholder));
    }

    /// Ends the body, and leaves `b` after the loop.
    pub(super) fn end(&self, b: &mut Builder<'_>, next_values: &[Value]) {
        b.branch(self.header, next_values);
        self.placeholder.erase(b).expect("it has no results");
        b.set_insert_point(InsertPoint::Before(self.next));
    }
}

/// A loop that counts from zero, and is being built.
pub(super) struct CountedLoop(Loop);

impl CountedLoop {
    /// Begins a loop of `count` rounds, and leaves `b` in its body.
    pub(super) fn begin(b: &mut Builder<'_>, count: Value, initial: &[Value]) -> Result<Self, Failure> {
        let zero = b.index(0);
        let inner = Loop::begin(b, &[&[zero], initial].concat())?;
        let has_more = b.compare(ICmpPredicate::Slt, inner.values[0], count);
        inner.continue_if(b, has_more);
        Ok(Self(inner))
    }

    pub(super) fn index(&self) -> Value {
        self.0.values[0]
    }

    /// What it carries beside its index.
    pub(super) fn values(&self) -> &[Value] {
        &self.0.values[1..]
    }

    pub(super) fn end(&self, b: &mut Builder<'_>, next_values: &[Value]) {
        let one = b.index(1);
        let next_index = b.binary(llvm::AddOp::NAME, self.index(), one);
        self.0.end(b, &[&[next_index], next_values].concat());
    }
}

pub(super) fn block_of(ir: &Ir, op: Op) -> Block {
    op.parent_block(ir).expect("a pattern's root, and what is built around it, is in a block")
}
