//! Showing, trimming and copying one op among others.

use std::cell::Cell;

use tomlir::text::{Blob, ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Location, Mapping, Op, Region, Result, Type};

tomlir::dialect!(
    spec = r#"
    dialect.name = "toy"

    [ops.group]
    regions = ["body: AnyRegion"]
    traits = ["NoTerminator"]
    format = "$body attr-dict"

    [ops.step]
    attributes = ["size: I64Attr"]
    results = [{ name = "result", is = "I1", hint = "step" }]
    hooks = ["verify"]
    format = "$size attr-dict"

    [ops.pair]
    results = ["left: Variadic<AnyType>", "right: Variadic<AnyType>"]
    "#
);

thread_local!(static VERIFIED: Cell<usize> = const { Cell::new(0) });

impl StepOpHooks for StepOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        VERIFIED.set(VERIFIED.get() + 1);
        if self.size(ir) < 0 { Err(self.error(ir, "goes backwards")) } else { Ok(()) }
    }
}

/// The top-level op and those in it, not verified.
fn read(text: &str) -> (Ir, Vec<Op>) {
    let mut ir = Ir::new(&Context::new([DIALECT]));
    let options = ParseOptions::new().allow_unregistered(true).verify(false);
    let top = options.parse(&mut ir, Source::new("in.mlir", text)).unwrap();
    let ops = top.walk(&ir).collect();
    (ir, ops)
}

#[test]
fn showing_an_op_verifies_only_that() {
    let (mut ir, ops) = read("toy.group { toy.step -1  toy.group { toy.step 2 }  toy.group { toy.step 3 } }");
    assert_eq!(ops[5].display(&ir).to_string(), "%step_0 = toy.step 3");
    assert_eq!(ops[4].display(&ir).to_string(), "toy.group {\n  %step_0 = toy.step 3\n}");
    assert_eq!(VERIFIED.get(), 2);
    assert_eq!(ops[1].display(&ir).to_string(), r#"%0 = "toy.step"() <{size = -1 : i64}> : () -> i1"#);

    // A hook could reach this one, and its accessor would panic.
    ops[1].remove_attribute(&mut ir, "size");
    assert!(ops[5].display(&ir).to_string().contains(r#""toy.step"()"#));
}

#[test]
fn a_pruned_walk_gives_an_op_but_not_what_is_in_it() {
    let (ir, ops) = read("toy.group { toy.group { toy.step 1 }  toy.group { toy.step 2 } }");
    assert_eq!(ops[0].walk_into(&ir, |op| op != ops[1]).collect::<Vec<_>>(), [ops[0], ops[1], ops[3], ops[4]]);
    assert_eq!(ops[0].walk_into(&ir, |_| false).collect::<Vec<_>>(), [ops[0]]);
}

#[test]
fn erasing_a_result_keeps_the_others_in_their_groups() {
    let (mut ir, ops) = read(
        r#"toy.group {
            %r:3 = "toy.pair"() <{resultSegmentSizes = array<i32: 2, 1>}> : () -> (i1, i2, i3)
            "other.use"(%r#2) : (i3) -> ()
        }"#,
    );
    let pair: PairOp = ir.cast(ops[1]).unwrap();
    let results = pair.results(&ir).to_vec();
    let error = pair.erase_result(&mut ir, 2).unwrap_err();
    assert_eq!(error.message(), "'toy.pair' op cannot erase result #2: it is still used");

    pair.erase_result(&mut ir, 0).unwrap();
    ops[0].verify(&ir).unwrap();
    assert!(!results[0].is_live(&ir));
    assert_eq!((pair.left(&ir), pair.right(&ir)), (&results[1..2], &results[2..]));
    assert_eq!(results[2].definition(&ir), tomlir::Definition::Result(ops[1], 1));
}

const WITH_BLOB: &str = r#"
    "other.top"() ({
        %early = "other.use"(%late) <{kept}> {data = [dense_resource<weights> : tensor<1xi8>]} : (i1) -> i1
        %late = toy.step 1
        "other.branch"()[^next] : () -> ()
    ^next(%argument: i8):
        "other.use"(%argument, %early) : (i8, i1) -> ()
    }) : () -> ()
    {-# dialect_resources: { builtin: { weights: "0x0100000007" } } #-}"#;

#[test]
fn a_copy_in_another_ir_reads_the_same() {
    let (ir, ops) = read(WITH_BLOB);
    let mut other = Ir::new(&ir);
    // So that no handle happens to be the same in both.
    tomlir::text::parse(&mut other, "toy.group { toy.step 5 }").unwrap();
    let copy = ops[0].clone_to(&ir, &mut other, &mut Mapping::default()).unwrap();
    let options = PrintOptions::new().debug_info(true);
    assert_eq!(options.display(&other, copy).to_string(), options.display(&ir, ops[0]).to_string());
    assert_eq!(other.blob("weights").unwrap().data(), [7]);
}

#[test]
fn a_copy_in_another_ir_needs_all_that_it_refers_to() {
    let (ir, ops) = read(WITH_BLOB);
    let refusal = |op: Op, target: &mut Ir| {
        let error = op.clone_to(&ir, target, &mut Mapping::default()).unwrap_err();
        error.message().split_once("cannot be cloned into another `Ir`: ").unwrap().1.to_owned()
    };
    assert_eq!(refusal(ops[0], &mut Ir::new(&Context::new([DIALECT]))), "the two have different contexts");
    let mut other = Ir::new(&ir);
    for user in [ops[1], ops[3]] {
        assert_eq!(refusal(user, &mut other), "it uses a value or a block from outside that is not mapped");
    }

    let block = Region::new(&mut other).add_block(&mut other);
    let argument = block.add_argument(&mut other, Type::I1, Location::UNKNOWN);
    let copy = ops[1].clone_to(&ir, &mut other, &mut Mapping::from_iter([(ops[1].operands(&ir)[0], argument)]));
    assert_eq!(copy.unwrap().operands(&other), [argument]);

    other.set_blob("weights", Blob::new(vec![8], 1));
    assert_eq!(refusal(ops[0], &mut other), "that has other data for the resource 'weights'");
}
