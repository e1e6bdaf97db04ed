//! The analyses give what their definitions say, when those are applied naively to random programs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Write;

use tomlir::analysis::{DataFlow, Lattice, Liveness, PostDominance};
use tomlir::builtin::IntegerAttr;
use tomlir::interfaces::{BranchLike, CallLikeImpl, Callee};
use tomlir::pass::{Pass, Sccp};
use tomlir::text::{ParseOptions, Source};
use tomlir::{Block, Context, Ir, MutableOperands, Op, SymbolTables, Value};
use tomlir_dialects::{cf, func, scf};

use crate::random::Random;

const PROGRAMS: u64 = 60;

mod far {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "far"
        ops.constant = { attributes = ["value: AnyAttr"], results = ["result: AnyType"], traits = ["ConstantLike", "Pure"] }
        ops.call = { attributes = ["callee: SymbolRefAttr"], operands = ["arguments: Variadic<AnyType>"], interfaces = ["CallLike"] }
        ops.choose = { operands = ["on: I8"], attributes = ["cases: I64ArrayAttr"], regions = ["arms: Variadic<AnyRegion>"], traits = ["NoTerminator", "SwitchesOn<on, cases>"] }
        "#
    );
}

impl CallLikeImpl for far::CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Symbol(self.callee(ir))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.arguments_mut()
    }
}

fn read(text: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new([tomlir_dialects::ALL, &[far::DIALECT]].concat()));
    let module = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in.mlir", text));
    (ir, module.unwrap_or_else(|error| panic!("{error}\n{text}")))
}

/// Three functions of random blocks, which call each other. Only the first is public.
fn program(seed: u64) -> (Ir, Op) {
    let (random, mut text, mut names) = (&mut Random(seed), String::new(), 0);
    for (function, visibility) in ["", "private", "private"].into_iter().enumerate() {
        let _ = writeln!(text, "func.func {visibility} @f{function}(%a0: i32) -> i32 {{");
        text += "%true = arith.constant true  %false = arith.constant false  %maybe = \"t.flag\"() : () -> i1\n";
        // Blocks form a tree, and branch only to a child of themselves or of an ancestor. So ancestors dominate.
        let count = 1 + random.below(9);
        let parents: Vec<usize> = (0..count).map(|block| random.below(block.max(1))).collect();
        let mut scopes: Vec<(Vec<usize>, Vec<String>)> = Vec::new();
        for block in 0..count {
            let (mut path, mut values) = if block == 0 { Default::default() } else { scopes[parents[block]].clone() };
            if block > 0 {
                let _ = writeln!(text, "^b{block}(%a{block}: i32):");
            }
            path.push(block);
            values.push(format!("%a{block}"));
            let pick = |random: &mut Random, values: &[String]| values[random.below(values.len())].clone();
            let flag = |random: &mut Random| ["%true", "%false", "%maybe", "%maybe"][random.below(4)];
            for _ in 0..random.below(4) {
                let (x, y) = (pick(random, &values), pick(random, &values));
                let op = match random.below(5) {
                    0 | 1 => format!("\"t.source\"() {{id = {names}}} : () -> i32"),
                    2 => format!("\"t.mix\"({x}, {y}) : (i32, i32) -> i32"),
                    3 => format!("func.call @f{}({x}) : (i32) -> i32", random.below(3)),
                    _ => format!(
                        "scf.if {} -> i32 {{ scf.yield {x} : i32 }} else {{ scf.yield {y} : i32 }}",
                        flag(random)
                    ),
                };
                let _ = writeln!(text, "%v{names} = {op}");
                values.push(format!("%v{names}"));
                names += 1;
            }
            let targets: Vec<usize> = (1..count).filter(|&target| path.contains(&parents[target])).collect();
            let edge = |random: &mut Random| {
                format!("^b{}({} : i32)", targets[random.below(targets.len())], pick(random, &values))
            };
            let _ = match if targets.is_empty() { 0 } else { random.below(5) } {
                0 => writeln!(text, "return {} : i32", pick(random, &values)),
                1 => writeln!(text, "cf.br {}", edge(random)),
                _ => writeln!(text, "cf.cond_br {}, {}, {}", flag(random), edge(random), edge(random)),
            };
            scopes.push((path, values));
        }
        text += "}\n";
    }
    read(&text)
}

fn bodies(ir: &Ir, module: Op) -> Vec<Vec<Block>> {
    module.children(ir).map(|function| function.regions(ir)[0].blocks(ir).collect()).collect()
}

/// The blocks on the paths from `start` that do not touch `avoided`.
fn reached(ir: &Ir, start: Block, avoided: Option<Block>) -> HashSet<Block> {
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && seen.insert(block) {
            pending.extend(block.successors(ir));
        }
    }
    seen
}

#[test]
fn a_block_post_dominates_if_no_path_ends_without_it() {
    let mut proper = 0;
    for seed in 0..PROGRAMS {
        let ((ir, module), mut analysis) = (program(seed), PostDominance::default());
        let is_exit = |block: &Block| block.successors(&ir).is_empty();
        let is_end = |block: &Block| is_exit(block) || !reached(&ir, *block, None).iter().any(is_exit);
        let holds = |block, other| !reached(&ir, other, Some(block)).iter().any(is_end);
        for blocks in bodies(&ir, module) {
            for &other in &blocks {
                for &block in &blocks {
                    assert_eq!(analysis.block_post_dominates(&ir, block, other), holds(block, other), "seed {seed}");
                    let (first, last) = (block.first_op(&ir).unwrap(), other.last_op(&ir).unwrap());
                    let expected = if block == other { first == last } else { holds(block, other) };
                    assert_eq!(analysis.op_post_dominates(&ir, first, last), expected, "seed {seed}");
                }
                let after: Vec<_> = blocks.iter().copied().filter(|&it| it != other && holds(it, other)).collect();
                let first = after.iter().copied().find(|&first| after.iter().all(|&later| holds(later, first)));
                assert_eq!(analysis.immediate_post_dominator(&ir, other), first, "seed {seed}");
                proper += after.len();
            }
        }
    }
    assert!(proper > 100, "{proper}");
}

/// Whether a path from just before `start` comes to a use of `value` before it comes to its definition.
fn is_used_from(ir: &Ir, value: Value, start: Op) -> bool {
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(op) = pending.pop() {
        if op.walk(ir).any(|inner| inner.operands(ir).contains(&value)) {
            return true;
        } else if seen.insert(op) && value.defining_op(ir) != Some(op) {
            pending.extend(following(ir, value, op));
        }
    }
    false
}

/// The ops that can run right after `op`, but for those in the block that `value` is an argument of.
fn following(ir: &Ir, value: Value, op: Op) -> Vec<Op> {
    let blocks = op.successors(ir).iter().filter(|block| !block.arguments(ir).contains(&value));
    op.next(ir).into_iter().chain(blocks.filter_map(|block| block.first_op(ir))).collect()
}

#[test]
fn a_value_is_live_where_a_path_leads_to_a_use() {
    let mut live = 0;
    for seed in 0..PROGRAMS {
        let (ir, module) = program(seed);
        let liveness = Liveness::new(&ir, module);
        for blocks in bodies(&ir, module) {
            let results = blocks.iter().flat_map(|block| block.ops(&ir)).flat_map(|op| op.results(&ir));
            for &value in blocks.iter().flat_map(|block| block.arguments(&ir)).chain(results) {
                let is_used_after = |op| following(&ir, value, op).into_iter().any(|it| is_used_from(&ir, value, it));
                for &block in &blocks {
                    let (first, last) = (block.first_op(&ir).unwrap(), block.last_op(&ir).unwrap());
                    let is_in = !block.arguments(&ir).contains(&value) && is_used_from(&ir, value, first);
                    let count = |list: &[Value]| list.iter().filter(|&&it| it == value).count();
                    assert_eq!(count(liveness.live_in(block)), usize::from(is_in), "seed {seed}");
                    assert_eq!(count(liveness.live_out(block)), usize::from(is_used_after(last)), "seed {seed}");
                    for op in block.ops(&ir) {
                        assert_eq!(liveness.is_live_after(&ir, value, op), is_used_after(op), "seed {seed}");
                    }
                    live += usize::from(is_in);
                }
            }
        }
    }
    assert!(live > 1000, "{live}");
}

#[test]
fn a_value_stays_live_in_a_loop_that_uses_it_but_not_in_a_conditional() {
    let (ir, module) = read(
        r#"func.func @f(%n: index, %p: i1, %in_loop: i8, %in_if: i8, %after: i8) {
          scf.for %i = %n to %n step %n { "t.use"(%in_loop) : (i8) -> () }
          scf.if %p { "t.use"(%in_if) : (i8) -> () } else { "t.other"(%in_if) : (i8) -> () }
          "t.other"(%after) : (i8) -> ()
          return
        }"#,
    );
    let (liveness, arguments) = (Liveness::new(&ir, module), bodies(&ir, module)[0][0].arguments(&ir));
    let uses = module.walk(&ir).filter(|op| op.name(&ir).as_str(&ir) == "t.use");
    let live = |op| [2, 3, 4].map(|index| liveness.is_live_after(&ir, arguments[index], op));
    assert_eq!(uses.map(live).collect::<Vec<_>>(), [[true, true, true], [false, false, true]]);
}

/// The `t.source` ops that a value may depend on, and -1 for anything else.
#[derive(Clone, PartialEq, Default, Debug)]
struct Sources(BTreeSet<i64>);

impl Lattice for Sources {
    const MAX_CHANGES: usize = usize::MAX;

    fn unknown(_: &Ir, _: Value) -> Self {
        Self([-1].into())
    }

    fn join(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }
}

fn sources_of(ir: &Ir, op: Op, operands: &[Sources]) -> Sources {
    let own = op.attribute(ir, "id").and_then(|id| id.cast::<IntegerAttr>(ir)?.to_i64(ir));
    operands.iter().fold(Sources(own.into_iter().collect()), |all, more| all.join(more))
}

/// Goes over all ops again and again.
fn naive_sources(ir: &Ir, module: Op) -> (HashMap<Value, Sources>, HashSet<Block>) {
    let entry = |function: Op| function.regions(ir)[0].entry(ir).unwrap();
    let main = entry(module.children(ir).next().unwrap());
    let mut facts = HashMap::from([(main.arguments(ir)[0], Sources([-1].into()))]);
    let mut reachable = HashSet::from([main]);
    let ways = |condition: Value| condition.constant_i64(ir).map_or(0..2, |truth| if truth == 0 { 1..2 } else { 0..1 });
    loop {
        let (before, was_reachable) = (facts.clone(), reachable.clone());
        let mut add = |to: Value, fact: Option<Sources>| {
            if let Some(fact) = fact {
                facts.entry(to).or_default().0.extend(fact.0);
            }
        };
        let of = |value: Value| before.get(&value).cloned();
        for op in was_reachable.iter().flat_map(|block| block.ops(ir)) {
            let (operands, results) = (op.operands(ir), op.results(ir));
            if let Some(branch) = ir.cast::<BranchLike>(op) {
                let targets = op.successors(ir);
                let taken = &targets[if op.is::<cf::CondBranchOp>(ir) { ways(operands[0]) } else { 0..1 }];
                for way in (0..targets.len()).filter(|&way| taken.contains(&targets[way])) {
                    reachable.insert(targets[way]);
                    add(targets[way].arguments(ir)[0], of(branch.successor_operands(ir, way)[0]));
                }
            } else if op.is::<scf::IfOp>(ir) {
                for block in ways(operands[0]).map(|way| op.regions(ir)[way].entry(ir).unwrap()) {
                    reachable.insert(block);
                    add(results[0], of(block.last_op(ir).unwrap().operands(ir)[0]));
                }
            } else if let Some(call) = ir.cast::<func::CallOp>(op) {
                let callee = SymbolTables::default().lookup(ir, op, call.callee(ir)).unwrap();
                reachable.insert(entry(callee));
                add(entry(callee).arguments(ir)[0], of(operands[0]));
                let runs = |op: &Op| was_reachable.contains(&op.parent_block(ir).unwrap());
                for last in callee.children(ir).filter(|op| op.is::<func::ReturnOp>(ir)).filter(runs) {
                    add(results[0], of(last.operands(ir)[0]));
                }
            } else if let [result] = *results {
                let known: Option<Vec<_>> = operands.iter().map(|&operand| of(operand)).collect();
                add(result, known.map(|known| sources_of(ir, op, &known)));
            }
        }
        if (&facts, &reachable) == (&before, &was_reachable) {
            return (facts, reachable);
        }
    }
}

#[test]
fn the_solver_finds_the_least_fixed_point() {
    let mut mixed = 0;
    for seed in 0..PROGRAMS {
        let (ir, module) = program(seed);
        let flow = DataFlow::solve(&ir, module, |op, operands| vec![sources_of(&ir, op, operands)]);
        let (facts, reachable) = naive_sources(&ir, module);
        for block in module.walk(&ir).skip(1).flat_map(|op| op.regions(&ir)).flat_map(|region| region.blocks(&ir)) {
            assert_eq!(flow.is_reachable(block), reachable.contains(&block), "seed {seed}");
            for &value in block.arguments(&ir).iter().chain(block.ops(&ir).flat_map(|op| op.results(&ir))) {
                assert_eq!(flow.fact(value), facts.get(&value), "seed {seed}\n{}", module.display(&ir));
            }
        }
        mixed += facts.values().filter(|fact| fact.0.len() > 1).count();
    }
    assert!(mixed > 50, "{mixed}");
}

/// How many ops a value has been through, at most.
#[derive(Clone, Copy, PartialEq, Debug)]
struct Depth(u32);

impl Lattice for Depth {
    fn unknown(_: &Ir, _: Value) -> Self {
        Self(u32::MAX)
    }

    fn join(&self, other: &Self) -> Self {
        Self(self.0.max(other.0))
    }
}

#[test]
fn a_fact_that_would_grow_for_ever_becomes_unknown() {
    let (ir, module) = read(
        "func.func @f() -> (i32, i32) {
          %one = arith.constant 1 : i32
          %two = arith.addi %one, %one : i32
          %r:2 = affine.for %i = 0 to 9 iter_args(%grows = %one, %stays = %two) -> (i32, i32) {
            %next = arith.addi %grows, %one : i32
            affine.yield %next, %stays : i32, i32
          }
          return %r#0, %r#1 : i32, i32
        }",
    );
    let flow = DataFlow::solve(&ir, module, |_, operands: &[Depth]| {
        vec![Depth(operands.iter().map(|depth| depth.0.saturating_add(1)).max().unwrap_or(0))]
    });
    let returned = module.walk(&ir).last().unwrap().operands(&ir);
    assert_eq!([flow.fact(returned[0]), flow.fact(returned[1])], [Some(&Depth(u32::MAX)), Some(&Depth(1))]);
}

#[test]
fn values_from_around_the_root_are_unknown() {
    let (mut ir, module) = read(
        "func.func @f(%x: i32, %p: i1) -> i32 {
          %one = arith.constant 1 : i32
          %outer = scf.execute_region -> i32 {
            %two = arith.constant 2 : i32
            %sum = arith.addi %x, %two : i32
            %r = scf.if %p -> i32 { scf.yield %sum : i32 } else { scf.yield %two : i32 }
            scf.yield %r : i32
          }
          return %outer : i32
        }",
    );
    let root = module.walk(&ir).find(|op| op.is::<scf::ExecuteRegionOp>(&ir)).unwrap();
    Sccp.run(&mut ir, root).unwrap();
    module.verify(&ir).unwrap();
    let yielded = root.children(&ir).last().unwrap().operands(&ir)[0];
    assert!(yielded.defining_op(&ir).unwrap().is::<scf::IfOp>(&ir));
}

#[test]
fn a_trait_alone_selects_a_region() {
    let (ir, module) = read(
        r#"%on = arith.constant -3 : i8
        "far.choose"(%on) <{cases = [1, 253]}> ({ ^default: }, { ^one: }, { ^other: }) : (i8) -> ()"#,
    );
    let flow = DataFlow::<Depth>::solve(&ir, module, |_, _| Vec::new());
    let arms = module.children(&ir).last().unwrap().regions(&ir).iter();
    assert_eq!(arms.map(|arm| flow.is_reachable(arm.entry(&ir).unwrap())).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_constant_is_copied_if_its_dialect_cannot_make_it_but_a_symbol_stays_in_its_table() {
    let (mut ir, module) = read(
        r#"module @inner {
          func.func nested @f(%number: i32, %name: () -> ()) { "t.use"(%number, %name) : (i32, () -> ()) -> ()  return }
        }
        func.func @main() {
          %number = "far.constant"() <{value = 7 : i32}> : () -> i32
          %name = constant @main : () -> ()
          "far.call"(%number, %name) <{callee = @inner::@f}> : (i32, () -> ()) -> ()
          return
        }"#,
    );
    Sccp.run(&mut ir, module).unwrap();
    module.verify(&ir).unwrap();
    let used = module.walk(&ir).find(|op| op.name(&ir).as_str(&ir) == "t.use").unwrap().operands(&ir);
    assert_eq!((used[0].constant_i64(&ir), used[1].constant(&ir)), (Some(7), None));
}

#[test]
fn long_chains_of_calls_and_blocks_need_no_deep_stack() {
    const LENGTH: usize = 3000;
    let mut text = String::from("func.func @main() -> i32 {\n%x = arith.constant 7 : i32\ncf.br ^b0\n");
    for link in 0..LENGTH {
        let _ = writeln!(text, "^b{link}: cf.br ^b{}", link + 1);
    }
    let _ = writeln!(text, "^b{LENGTH}: %r = call @f0(%x) : (i32) -> i32  return %r : i32 }}");
    for link in 0..LENGTH {
        let call = format!("%r = call @f{}(%x) : (i32) -> i32", link + 1);
        let _ = writeln!(text, "func.func private @f{link}(%x: i32) -> i32 {{ {call}  return %r : i32 }}");
    }
    let _ = writeln!(text, "func.func private @f{LENGTH}(%x: i32) -> i32 {{ return %x : i32 }}");
    let (mut ir, module) = read(&text);
    let check = move || {
        let blocks = bodies(&ir, module).swap_remove(0);
        assert!(PostDominance::default().block_post_dominates(&ir, blocks[LENGTH + 1], blocks[0]));
        assert_eq!(Liveness::new(&ir, module).live_out(blocks[0]).len(), 1);
        Sccp.run(&mut ir, module).unwrap();
        assert_eq!(blocks[LENGTH + 1].last_op(&ir).unwrap().operands(&ir)[0].constant_i64(&ir), Some(7));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
}
