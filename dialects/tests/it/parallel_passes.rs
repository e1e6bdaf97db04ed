//! A parallel pipeline gives the same IR, handles and diagnostics on any number of threads.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tomlir::builtin::StringAttr;
use tomlir::pass::{Canonicalize, Cse, LoopInvariantCodeMotion, Pass, Pipeline};
use tomlir::text::PrintOptions;
use tomlir::{Attribute, Builder, Context, Ir, Op, Result, Type};
use tomlir_dialects::affine::LowerAffine;
use tomlir_dialects::arith::ConstantOp;
use tomlir_dialects::scf::ConvertScfToCf;

/// Enough for threads to be started.
const FUNCTIONS: usize = 280;

fn program() -> String {
    let function = |index: usize| {
        let (callee, trips) = ((index + 1) % FUNCTIONS, index % 5);
        format!(
            "func.func @f{index}(%m: memref<8xi32>, %x: i32, %c: i1) -> i32 {{
  %table = memref.get_global @table : memref<2xi32>
  %known = affine.load %table[1] : memref<2xi32>
  %sum = affine.for %i = 0 to {trips} iter_args(%so_far = %x) -> i32 {{
    %a = arith.addi %x, %known : i32
    %b = arith.addi %known, %x : i32
    %v = affine.load %m[%i + 1] : memref<8xi32>
    %p = arith.muli %a, %b : i32
    %q = arith.addi %p, %v : i32
    %r = arith.addi %q, %so_far : i32
    affine.yield %r : i32
  }}
  cf.cond_br %c, ^call, ^end(%x, %x : i32, i32)
^call:
  %called = call @f{callee}(%m, %sum, %c) : (memref<8xi32>, i32, i1) -> i32
  cf.br ^end(%called, %sum : i32, i32)
^end(%result: i32, %unused: i32):
  return %result : i32
}}
"
        )
    };
    let functions: String = (0..FUNCTIONS).map(function).collect();
    format!("memref.global constant @table : memref<2xi32> = dense<[3, 4]>\n{functions}")
}

/// Does something to the function `@f200`, and counts the functions that it sees in another `Ir` than the caller's.
#[derive(Clone)]
struct Probe {
    is_local: bool,
    action: fn(&mut Ir, Op) -> Result<()>,
    /// The address of the caller's `Ir`.
    home: Arc<AtomicUsize>,
    copies_seen: Arc<AtomicUsize>,
}

impl Probe {
    fn local(action: fn(&mut Ir, Op) -> Result<()>) -> Self {
        Self { is_local: true, action, home: Arc::default(), copies_seen: Arc::default() }
    }

    fn copies_seen(&self) -> usize {
        self.copies_seen.load(Ordering::Relaxed)
    }
}

impl Pass for Probe {
    fn name(&self) -> &str {
        "probe"
    }

    fn is_local(&self) -> bool {
        self.is_local
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        if std::ptr::from_ref(ir).addr() != self.home.load(Ordering::Relaxed) {
            self.copies_seen.fetch_add(1, Ordering::Relaxed);
        }
        if op.symbol_name(ir) == Some(StringAttr::of(ir, "f200")) { (self.action)(ir, op) } else { Ok(()) }
    }
}

fn parse(threads: usize) -> (Ir, Op) {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
    let module = tomlir::text::parse(&mut ir, &program()).unwrap();
    (ir, module)
}

fn in_functions(inner: Pipeline) -> Pipeline {
    Pipeline::on("builtin.module").nest(inner).parallel(true)
}

fn functions() -> Pipeline {
    Pipeline::on("func.func")
}

#[derive(PartialEq)]
struct Observed {
    text: String,
    /// For each value, the place of each user in a walk.
    uses: Vec<Vec<usize>>,
    /// Where each op that was there at the start is now.
    ops: Vec<Option<usize>>,
    /// Which of their results, regions, blocks and arguments are still there.
    others: Vec<bool>,
    /// What was emitted and then the error, each with the place of its op.
    diagnostics: Vec<(String, Option<usize>)>,
}

fn observe(pipeline: &Pipeline, probe: &Probe, threads: usize) -> Observed {
    let (mut ir, module) = parse(threads);
    let ops: Vec<Op> = module.walk(&ir).collect();
    let regions: Vec<_> = ops.iter().flat_map(|op| op.regions(&ir)).copied().collect();
    let blocks: Vec<_> = regions.iter().flat_map(|region| region.blocks(&ir)).collect();
    let arguments = blocks.iter().flat_map(|block| block.arguments(&ir));
    let values: Vec<_> = ops.iter().flat_map(|op| op.results(&ir)).chain(arguments).copied().collect();

    probe.home.store(std::ptr::from_ref(&ir).addr(), Ordering::Relaxed);
    let (result, emitted) = ir.cx().collect_diagnostics(|| pipeline.run(&mut ir, module));

    let ir = &ir;
    let places: HashMap<Op, usize> = module.walk(ir).zip(0..).collect();
    let place = |op: &Op| op.is_live(ir).then(|| places[op]);
    let operands = module.walk(ir).flat_map(|op| op.operands(ir));
    let others = values.iter().map(|value| value.is_live(ir)).chain(blocks.iter().map(|block| block.is_live(ir)));
    let diagnostics = emitted.into_iter().chain(result.err());
    Observed {
        text: PrintOptions::new().debug_info(true).display(ir, module).to_string(),
        uses: operands.map(|value| value.uses(ir).map(|found| places[&found.op]).collect()).collect(),
        ops: ops.iter().map(place).collect(),
        others: others.chain(regions.iter().map(|region| region.is_live(ir))).collect(),
        diagnostics: diagnostics.map(|it| (it.message().to_owned(), it.op(ir).as_ref().and_then(place))).collect(),
    }
}

#[track_caller]
fn observe_on_any_threads(pipeline: &Pipeline, probe: &Probe) -> Observed {
    let alone = observe(pipeline, probe, 1);
    assert_eq!(probe.copies_seen(), 0);
    assert!(observe(pipeline, probe, 3) == alone);
    alone
}

#[test]
fn the_shipped_passes_are_shared_among_threads() {
    let probe = Probe::local(|ir, function| {
        function.set_attribute(ir, "probe.was_here", Attribute::UNIT);
        Ok(())
    });
    let optimised = functions().then(LowerAffine).then(LoopInvariantCodeMotion).then(Cse).then(Canonicalize);
    let lowered = optimised.then(ConvertScfToCf).then(Canonicalize).then(probe.clone());
    let Observed { text, ops, diagnostics, .. } = observe_on_any_threads(&in_functions(lowered), &probe);
    assert_eq!((probe.copies_seen(), diagnostics), (FUNCTIONS, vec![]));
    assert!(!text.contains("memref.get_global"), "a folder finds the global");
    assert_eq!(text.matches("probe.was_here").count(), 1);
    assert!(ops.contains(&None) && ops.iter().flatten().count() > 5 * FUNCTIONS);
}

/// What comes of `action` between two passes, of which the second must then change `changed` functions.
#[track_caller]
fn messages_after(action: fn(&mut Ir, Op) -> Result<()>, changed: usize) -> (String, Vec<String>) {
    let probe = Probe::local(action);
    let observed = observe_on_any_threads(&in_functions(functions().then(probe.clone()).then(Cse)), &probe);
    assert!(probe.copies_seen() > 200);
    let additions = observed.text.matches("arith.addi").count();
    assert_eq!(additions, 4 * FUNCTIONS - changed);
    assert!(observed.diagnostics.iter().all(|diagnostic| diagnostic.1.is_some()), "each names an op of the IR");
    (observed.text, observed.diagnostics.into_iter().map(|diagnostic| diagnostic.0).collect())
}

#[test]
fn a_warning_comes_once() {
    let warn = |ir: &mut Ir, function: Op| {
        ir.emit(function.warning(ir, "is odd"));
        Ok(())
    };
    assert_eq!(messages_after(warn, FUNCTIONS).1, ["'func.func' op is odd"]);
}

#[test]
fn a_failure_leaves_the_later_functions_alone() {
    assert_eq!(messages_after(|ir, function| Err(function.error(ir, "is bad")), 200).1, ["'func.func' op is bad"]);
}

#[test]
fn invalid_ir_is_found_after_the_pass_that_left_it() {
    let retype = |ir: &mut Ir, function: Op| {
        let product = function.walk(ir).find(|op| op.name(ir).as_str(ir) == "arith.muli").unwrap();
        product.results(ir)[0].set_type(ir, Type::I64);
        Ok(())
    };
    let expected = "'arith.muli' op requires the same type for all operands and results";
    assert_eq!(messages_after(retype, 200).1, [expected]);
}

#[test]
fn the_uses_of_symbols_are_verified_at_the_end() {
    let rename = |ir: &mut Ir, function: Op| {
        function.set_attribute(ir, "sym_name", StringAttr::of(ir, "other"));
        Ok(())
    };
    assert_eq!(messages_after(rename, FUNCTIONS).1, ["'func.call' op 'f200' does not reference a valid function"]);
}

#[test]
fn an_op_that_is_added_outside_is_not_lost() {
    let add = |ir: &mut Ir, function: Op| {
        ConstantOp::index(&mut Builder::before(ir, function), 4242);
        Ok(())
    };
    assert_eq!(messages_after(add, FUNCTIONS).0.matches("arith.constant 4242").count(), 1);
}

#[test]
#[should_panic(expected = "a bug in the pass")]
fn a_panic_reaches_the_caller() {
    let probe = Probe::local(|_, _| panic!("a bug in the pass"));
    observe(&in_functions(functions().then(probe.clone())), &probe, 3);
}

#[test]
fn threads_need_the_word_of_the_pass_and_of_the_pipeline() {
    for (is_local, is_parallel) in [(false, true), (true, false)] {
        let probe = Probe { is_local, ..Probe::local(|_, _| Ok(())) };
        observe(&in_functions(functions().then(probe.clone())).parallel(is_parallel), &probe, 3);
        assert_eq!(probe.copies_seen(), 0);
    }
}

#[test]
fn instrumentation_sees_every_pass_in_order() {
    let ((mut ir, module), mut seen) = (parse(3), Vec::new());
    in_functions(functions().then(Cse)).run_with(&mut ir, module, |_, _, op| seen.push(op)).unwrap();
    assert_eq!(seen, module.children(&ir).skip(1).collect::<Vec<_>>());
}

#[test]
fn a_small_op_of_a_large_ir_prints_as_it_does_alone() {
    let small = "func.func @g(%c: i1) -> i1 {\n  %true = arith.constant true\n  cf.br ^bb1(%c : i1)\n^bb1(%0: i1):\n  return %0 : i1\n}";
    let show = |ir: &mut Ir| {
        let function = tomlir::text::parse(ir, small).unwrap().children(ir).next().unwrap();
        function.walk(ir).map(|op| op.display(ir).to_string()).collect::<Vec<_>>()
    };
    let (mut large, _) = parse(1);
    assert_eq!(show(&mut Ir::new(&large.cx())), show(&mut large));
}
