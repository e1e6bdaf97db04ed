//! Building and asking about functions, branches and arithmetic.

use tomlir::builtin::FunctionType;
use tomlir::interfaces::{BranchLike, CallLike};
use tomlir::{Builder, Context, InsertPoint, Ir, SymbolTables, Type};
use tomlir_dialects::arith::{AddIOp, CmpIOp, CmpIPredicate, ConstantOp, MulIOp};
use tomlir_dialects::builtin::ModuleOp;
use tomlir_dialects::func::{CallOp, FuncOp, ReturnOp};

fn new_ir() -> Ir {
    Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()))
}

#[test]
fn a_built_function_calls_a_declared_one() {
    let mut ir = new_ir();
    let module = ModuleOp::builder().body_region(|_, _| {}).build(&mut Builder::new(&mut ir));
    let (end, signature) = (InsertPoint::End(module.body(&ir)), FunctionType::new(&ir, &[Type::I32], &[Type::I32]));
    let mut b = Builder::at(&mut ir, end);
    let declared = FuncOp::declare(&mut b, "next", signature);
    let defined = FuncOp::define(&mut b, "twice_next", signature, |b, arguments| {
        let next = CallOp::build(b, arguments, "next", &[Type::I32]).outputs(b)[0];
        let one = ConstantOp::integer(b, Type::I32, 1).result(b);
        let two = AddIOp::build(b, one, one).or_fold(b);
        let twice = MulIOp::build(b, next, two).or_fold(b);
        ReturnOp::build(b, &[twice]);
    });

    module.verify(&ir).unwrap();
    assert!(declared.is_external(&ir) && declared.arguments(&ir).is_empty());
    assert!(!defined.is_external(&ir));
    assert_eq!((defined.sym_name(&ir), defined.function_type(&ir)), ("twice_next", signature));
    let call = defined.walk(&ir).find_map(|op| ir.cast::<CallLike>(op)).unwrap();
    assert_eq!(call.arguments(&ir), defined.arguments(&ir));
    assert_eq!(call.resolve(&ir, &mut SymbolTables::default()).map(|callee| *callee), Some(*declared));
    let product = defined.walk(&ir).find_map(|op| ir.cast::<MulIOp>(op)).unwrap();
    assert_eq!(product.rhs(&ir).constant_i64(&ir), Some(2));
}

#[test]
fn editing_one_case_of_a_switch_leaves_the_others() {
    let mut ir = new_ir();
    let text = "func.func @f(%k: i8, %a: i32, %b: i32) {
        cf.switch %k : i8, [default: ^one(%a : i32), 1: ^none, 2: ^one(%b : i32)]
      ^one(%x: i32):
        return
      ^none:
        return
    }";
    let module = tomlir::text::parse(&mut ir, text).unwrap();
    let switch = module.walk(&ir).find_map(|op| ir.cast::<BranchLike>(op)).unwrap();
    let &[_, a, b] = switch.operands(&ir) else { panic!("the switch has three operands") };

    switch.successor_operands_mut(&ir, 1).append(&mut ir, &[a, b]);
    let passed = [0, 1, 2].map(|successor| switch.successor_operands(&ir, successor));
    assert_eq!(passed, [&[a][..], &[a, b], &[b]]);
}

#[test]
fn predicates_invert_and_swap() {
    let mut ir = new_ir();
    let module = ModuleOp::builder().body_region(|_, _| {}).build(&mut Builder::new(&mut ir));
    let end = InsertPoint::End(module.body(&ir));
    let b = &mut Builder::at(&mut ir, end);
    let values = [-1, 0, 1].map(|value| ConstantOp::index(b, value).result(b));
    let mut holds = |predicate, x, y| CmpIOp::build(b, x, y, predicate).or_fold(b).constant_i64(b).unwrap() == 1;
    for predicate in (0..).map_while(CmpIPredicate::from_value) {
        for (x, y) in values.into_iter().flat_map(|x| values.map(|y| (x, y))) {
            assert_ne!(holds(predicate, x, y), holds(predicate.inverted(), x, y), "{predicate}");
            assert_eq!(holds(predicate, x, y), holds(predicate.swapped(), y, x), "{predicate}");
        }
    }
}

#[test]
fn an_empty_module_has_a_block_to_build_in() {
    let mut ir = tomlir::Ir::new(&tomlir::Context::new([tomlir_dialects::builtin::DIALECT]));
    let module = tomlir_dialects::builtin::ModuleOp::empty(&mut tomlir::Builder::new(&mut ir));
    let body = module.body(&ir);
    tomlir_dialects::builtin::ModuleOp::empty(&mut tomlir::Builder::at(&mut ir, tomlir::InsertPoint::End(body)));
    module.verify(&ir).unwrap();
    assert_eq!(module.display(&ir).to_string(), "module {\n  module {\n  }\n}\n");
}
