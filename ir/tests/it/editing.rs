//! Edits, held against a model of plain lists.

use std::collections::{BTreeMap, BTreeSet};

use tomlir::{Block, Context, InsertPoint, Ir, Location, Mapping, Op, OpName, OpState, Region, Type, Value};

use crate::random::Random;

fn create(ir: &mut Ir, operands: &[Value], results: usize, regions: &[Region], successors: &[Block]) -> Op {
    let mut state = OpState::new(ir, OpName::new(ir, "test.op"), Location::UNKNOWN);
    state.add_operands(operands.iter().copied()).add_result_types(vec![Type::I32; results]);
    for &region in regions {
        state.add_region(region);
    }
    for &block in successors {
        state.add_successor(block);
    }
    state.create(ir)
}

fn append(ir: &mut Ir, block: Block, operands: &[Value], regions: &[Region], successors: &[Block]) -> Op {
    let op = create(ir, operands, 1, regions, successors);
    op.move_to(ir, InsertPoint::End(block));
    op
}

struct ModelBlock {
    handle: Block,
    arguments: Vec<Value>,
    ops: Vec<Op>,
}

#[derive(Clone)]
struct ModelOp {
    operands: Vec<Value>,
    results: Vec<Value>,
}

/// One region, in the IR and in the model.
struct World {
    ir: Ir,
    region: Region,
    random: Random,
    blocks: Vec<ModelBlock>,
    ops: BTreeMap<Op, ModelOp>,
    erased_ops: Vec<Op>,
    erased_values: Vec<Value>,
    erased_blocks: Vec<Block>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut ir = Ir::new(&Context::new([]));
        let region = Region::new(&mut ir);
        let handle = region.add_block(&mut ir);
        let arguments = vec![handle.add_argument(&mut ir, Type::I32, Location::UNKNOWN)];
        let (ops, erased_ops, erased_values, erased_blocks) = Default::default();
        let blocks = vec![ModelBlock { handle, arguments, ops: Vec::new() }];
        Self { ir, region, random: Random::new(seed), blocks, ops, erased_ops, erased_values, erased_blocks }
    }

    fn index(&mut self, bound: usize) -> usize {
        self.random.below(bound as u32) as usize
    }

    fn values(&self) -> Vec<Value> {
        let arguments = self.blocks.iter().flat_map(|block| &block.arguments);
        arguments.chain(self.ops.values().flat_map(|op| &op.results)).copied().collect()
    }

    fn some_values(&mut self, count: usize) -> Vec<Value> {
        let values = self.values();
        (0..count).map(|_| self.random.pick(&values)).collect()
    }

    fn uses(&self, value: Value) -> BTreeSet<(Op, usize)> {
        let operands = self.ops.iter().flat_map(|(&op, model)| (0..).zip(&model.operands).map(move |it| (op, it)));
        operands.filter(|(_, (_, used))| **used == value).map(|(op, (index, _))| (op, index)).collect()
    }

    fn position(&self, op: Op) -> (usize, usize) {
        let mut blocks = self.blocks.iter().enumerate();
        blocks.find_map(|(at, block)| Some((at, block.ops.iter().position(|&other| other == op)?))).unwrap()
    }

    /// A place in the model, and one of the ways to name it.
    fn some_place(&mut self) -> (usize, usize, InsertPoint) {
        let block = self.index(self.blocks.len());
        let (index, from_left) = (self.index(self.blocks[block].ops.len() + 1), self.index(2) == 0);
        let ModelBlock { handle, ops, .. } = &self.blocks[block];
        let point = if from_left {
            ops[..index].last().map_or(InsertPoint::Start(*handle), |&op| InsertPoint::After(op))
        } else {
            ops.get(index).map_or(InsertPoint::End(*handle), |&op| InsertPoint::Before(op))
        };
        (block, index, point)
    }

    fn place(&mut self, op: Op) {
        let (block, index, point) = self.some_place();
        op.move_to(&mut self.ir, point);
        self.blocks[block].ops.insert(index, op);
    }

    fn adopt(&mut self, op: Op, operands: Vec<Value>) {
        self.ops.insert(op, ModelOp { operands, results: op.results(&self.ir).to_vec() });
        self.place(op);
    }

    fn unplace(&mut self, op: Op) {
        let (block, index) = self.position(op);
        self.blocks[block].ops.remove(index);
    }

    fn forget(&mut self, op: Op) {
        self.unplace(op);
        self.erased_values.extend(self.ops.remove(&op).unwrap().results);
        self.erased_ops.push(op);
    }

    fn substitute(&mut self, from: &[Value], to: &[Value]) {
        for operand in self.ops.values_mut().flat_map(|op| &mut op.operands) {
            *operand = from.iter().position(|old| old == operand).map_or(*operand, |index| to[index]);
        }
    }

    fn edit(&mut self) {
        let (ops, count) = (Vec::from_iter(self.ops.keys().copied()), self.index(4));
        let values = self.some_values(count);
        if ops.is_empty() || self.index(4) == 0 {
            let op = create(&mut self.ir, &values, self.random.below(3) as usize, &[], &[]);
            return self.adopt(op, values);
        }
        let op = self.random.pick(&ops);
        match self.index(11) {
            0 => self.relocate(op),
            1 | 2 => self.erase(op),
            3 | 4 => self.replace(op),
            5 => self.splice(op, &values),
            6 => self.replace_some_uses(),
            7 => self.copy(op),
            8 => self.split(op),
            9 => self.inline(),
            _ => self.change_arguments(),
        }
    }

    fn relocate(&mut self, op: Op) {
        self.unplace(op);
        self.place(op);
    }

    fn erase(&mut self, op: Op) {
        let is_free = self.ops[&op].results.iter().flat_map(|&result| self.uses(result)).all(|(user, _)| user == op);
        assert_eq!(op.erase(&mut self.ir).is_ok(), is_free);
        if is_free {
            self.forget(op);
        }
    }

    fn replace(&mut self, op: Op) {
        let results = self.ops[&op].results.clone();
        let values = self.some_values(results.len());
        let stays_used =
            |(&old, new): (&Value, &Value)| results.contains(new) && self.uses(old).iter().any(|it| it.0 != op);
        let is_possible = !results.iter().zip(&values).any(stays_used);
        assert_eq!(op.replace_with(&mut self.ir, &values).is_ok(), is_possible);
        if is_possible {
            self.substitute(&results, &values);
            self.forget(op);
        }
    }

    fn splice(&mut self, op: Op, values: &[Value]) {
        let end = self.index(self.ops[&op].operands.len() + 1);
        let range = self.index(end + 1)..end;
        op.splice_operands(&mut self.ir, range.clone(), values);
        self.ops.get_mut(&op).unwrap().operands.splice(range, values.iter().copied());
    }

    fn replace_some_uses(&mut self) {
        let values = self.some_values(2);
        values[0].replace_uses_if(&mut self.ir, values[1], |_, found| found.index % 2 == 0);
        let even = self.ops.values_mut().flat_map(|op| op.operands.iter_mut().step_by(2));
        even.filter(|operand| **operand == values[0]).for_each(|operand| *operand = values[1]);
    }

    fn copy(&mut self, op: Op) {
        let (pair, original) = (self.some_values(2), self.ops[&op].clone());
        let copy = op.clone_with(&mut self.ir, &mut Mapping::from_iter([(pair[0], pair[1])]));
        let mapped = |operand: &Value| match original.results.iter().position(|result| result == operand) {
            Some(index) => copy.results(&self.ir)[index],
            None if *operand == pair[0] => pair[1],
            None => *operand,
        };
        self.adopt(copy, original.operands.iter().map(mapped).collect());
    }

    fn split(&mut self, op: Op) {
        let (block, index) = self.position(op);
        let (handle, ops) = (op.split_block(&mut self.ir), self.blocks[block].ops.split_off(index));
        self.blocks.insert(block + 1, ModelBlock { handle, arguments: Vec::new(), ops });
    }

    /// The entry block stays, so that there is always a value.
    fn inline(&mut self) {
        let (source, (target, index, point)) = (self.index(self.blocks.len()), self.some_place());
        if source == 0 {
            return;
        }
        let arguments = self.blocks[source].arguments.clone();
        let values = self.some_values(arguments.len());
        let results = self.blocks[source].ops.iter().flat_map(|op| &self.ops[op].results);
        let is_possible = source != target && !arguments.iter().chain(results).any(|own| values.contains(own));
        assert_eq!(self.blocks[source].handle.inline_at(&mut self.ir, point, &values).is_ok(), is_possible);
        if is_possible {
            self.substitute(&arguments, &values);
            let ops = std::mem::take(&mut self.blocks[source].ops);
            self.blocks[target].ops.splice(index..index, ops);
            self.erased_values.extend(arguments);
            self.erased_blocks.push(self.blocks.remove(source).handle);
        }
    }

    fn change_arguments(&mut self) {
        let at = self.index(self.blocks.len());
        let (block, index) = (self.blocks[at].handle, self.index(self.blocks[at].arguments.len() + 1));
        let Some(&argument) = self.blocks[at].arguments.get(index).filter(|_| at > 0) else {
            let argument = block.insert_argument(&mut self.ir, index, Type::I32, Location::UNKNOWN);
            return self.blocks[at].arguments.insert(index, argument);
        };
        let is_free = self.uses(argument).is_empty();
        assert_eq!(block.erase_argument(&mut self.ir, index).is_ok(), is_free);
        if is_free {
            self.erased_values.push(self.blocks[at].arguments.remove(index));
        }
    }

    fn check(&self) {
        let ir = &self.ir;
        assert!(self.region.blocks(ir).eq(self.blocks.iter().map(|block| block.handle)));
        for ModelBlock { handle, arguments, ops } in &self.blocks {
            assert_eq!(handle.arguments(ir), arguments);
            assert!(handle.ops(ir).eq(ops.iter().copied()));
            assert!(std::iter::successors(handle.last_op(ir), |op| op.previous(ir)).eq(ops.iter().rev().copied()));
            assert!(ops.iter().all(|op| op.parent_block(ir) == Some(*handle)));
            assert!(ops.windows(2).all(|pair| pair[0].comes_before(ir, pair[1]) && !pair[1].comes_before(ir, pair[0])));
        }
        for (op, model) in &self.ops {
            assert_eq!((op.operands(ir), op.results(ir)), (&*model.operands, &*model.results));
        }
        for value in self.values() {
            let mut uses: Vec<_> = value.uses(ir).map(|found| (found.op, found.index)).collect();
            uses.sort();
            assert_eq!(uses, Vec::from_iter(self.uses(value)));
        }
        assert!(!self.erased_ops.iter().any(|op| op.is_live(ir)));
        assert!(!self.erased_values.iter().any(|value| value.is_live(ir)));
        assert!(!self.erased_blocks.iter().any(|block| block.is_live(ir)));
    }
}

#[test]
fn random_edits_agree_with_the_model() {
    for seed in 0..12 {
        let mut world = World::new(seed);
        for _ in 0..200 {
            world.edit();
            world.check();
        }
        assert!(!world.erased_ops.is_empty() && !world.erased_blocks.is_empty());
    }
}

#[test]
fn a_copy_has_its_own_blocks_and_values_even_where_a_use_comes_first() {
    let ir = &mut Ir::new(&Context::new([]));
    let (outer, region) = (create(ir, &[], 1, &[], &[]).results(ir)[0], Region::new(ir));
    let [first, second] = [(); 2].map(|()| region.add_block(ir));
    let argument = second.add_argument(ir, Type::I32, Location::UNKNOWN);
    let late = append(ir, second, &[argument], &[], &[first]).results(ir)[0];
    append(ir, first, &[outer, late], &[], &[second]);

    let (target, mut mapping) = (Region::new(ir), Mapping::default());
    for _ in 0..2 {
        region.clone_blocks_to(ir, target, &mut mapping);
        let [early, last] = [first, second].map(|block| mapping.block(block).first_op(ir).unwrap());
        assert_eq!(early.operands(ir), [outer, last.results(ir)[0]]);
        assert_eq!(last.operands(ir), mapping.block(second).arguments(ir));
        assert_eq!([early.successors(ir), last.successors(ir)], [[mapping.block(second)], [mapping.block(first)]]);
    }
    assert_eq!((target.blocks(ir).count(), late.uses(ir).count(), second.uses(ir).count()), (4, 1, 1));

    let copies: Vec<_> = target.blocks(ir).collect();
    target.inline_before(ir, second);
    assert!(target.is_empty(ir));
    assert_eq!(Vec::from_iter(region.blocks(ir)), [&[first], &*copies, &[second]].concat());
}

#[test]
fn the_head_of_a_block_takes_its_arguments_and_predecessors() {
    let ir = &mut Ir::new(&Context::new([]));
    let region = Region::new(ir);
    let block = region.add_block(ir);
    let argument = block.add_argument(ir, Type::I32, Location::UNKNOWN);
    let first = append(ir, block, &[argument], &[], &[]);
    let branch = append(ir, block, &[argument], &[], &[block]);

    let head = branch.split_off_head(ir);
    assert_eq!(region.blocks(ir).collect::<Vec<_>>(), [head, block]);
    assert_eq!((head.ops(ir).collect::<Vec<_>>(), block.ops(ir).collect::<Vec<_>>()), (vec![first], vec![branch]));
    assert_eq!((head.arguments(ir), block.arguments(ir)), (&[argument][..], &[][..]));
    assert_eq!((argument.parent_block(ir), branch.successors(ir)), (Some(head), &[head][..]));
}

#[test]
fn cloning_needs_no_stack() {
    let ir = &mut Ir::new(&Context::new([]));
    let mut op = create(ir, &[], 0, &[], &[]);
    for _ in 0..50_000 {
        let region = Region::new(ir);
        let block = region.add_block(ir);
        op.move_to(ir, InsertPoint::End(block));
        op = create(ir, &[], 0, &[region], &[]);
    }
    assert_eq!(op.clone_with(ir, &mut Mapping::default()).walk(ir).count(), 50_001);
}

#[test]
fn refusals_say_why() {
    let ir = &mut Ir::new(&Context::new([]));
    let [first, second] = [(); 2].map(|()| Block::new(ir));
    let op = append(ir, first, &[], &[], &[second]);
    let result = op.results(ir)[0];
    append(ir, second, &[result], &[], &[]);
    let third = Block::new(ir);
    let argument = third.add_argument(ir, result.ty(ir), op.location(ir));
    let inner = append(ir, third, &[argument], &[], &[]).results(ir)[0];
    let errors = [
        (third.inline_at(ir, InsertPoint::End(second), &[inner]), "cannot inline a block with a value that it defines"),
        (op.replace_with(ir, &[]), "'test.op' op has 1 results, but is replaced with 0 values"),
        (op.replace_with(ir, &[result]), "'test.op' op cannot be erased: it is still used"),
        (second.inline_at(ir, InsertPoint::End(first), &[]), "cannot inline a block that is branched to"),
        (first.inline_at(ir, InsertPoint::Before(op), &[]), "cannot inline a block into itself"),
        (
            first.inline_at(ir, InsertPoint::End(second), &[result]),
            "cannot inline a block of 0 arguments with 1 values",
        ),
    ];
    for (outcome, message) in errors {
        assert_eq!(outcome.unwrap_err().message(), message);
    }
}

#[test]
fn the_properties_of_an_unregistered_op_are_its_declared_attributes() {
    let mut ir = Ir::new(&Context::new([]));
    let source = tomlir::text::Source::new("in", r#""x.y"() <{p = 1, q = !z.t}> : () -> ()"#);
    let op = tomlir::text::ParseOptions::new().allow_unregistered(true).parse(&mut ir, source).unwrap();
    assert_eq!(op.declared_attributes(&ir).map(|entry| entry.name.as_str(&ir)).collect::<Vec<_>>(), ["p", "q"]);
    op.set_attribute(&mut ir, "p", true);
    op.set_attribute(&mut ir, "r", false);
    op.remove_attribute(&mut ir, "q");
    assert_eq!(op.display(&ir).to_string(), "\"x.y\"() <{p = true}> {r = false} : () -> ()\n");
    assert_eq!(Type::parse(&ir, "!z.t").unwrap().dialect(&ir), "z");
}
