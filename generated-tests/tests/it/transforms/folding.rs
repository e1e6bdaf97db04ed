use generated_tests::calc::{AddOp, DivideOp, FuncOp, GiveOp, NumberOp, SubOp};
use tomlir::builtin::IntegerAttr;
use tomlir::pass::Canonicalize;
use tomlir::{Builder, InsertPoint, Type};

use super::*;

#[test]
fn hooks_fold_to_values_and_constants() {
    assert_body(
        Canonicalize,
        "%0 = number 0 : i32  %7 = number 7 : i32  %2 = number 2 : i32
         %a = add %x, %0 : i32  %q, %r = divide %7, %2 : i32
         give %a, %q, %r : i32, i32, i32",
        "%3 = number 3 : i32  %1 = number 1 : i32  give %x, %3, %1 : i32, i32, i32",
    );
}

#[test]
fn a_hook_may_decline() {
    assert_kept(Canonicalize, "%0 = number 0 : i32  %q, %r = divide %0, %0 : i32  give %q : i32");
}

#[test]
fn commutative_ops_get_their_constants_last() {
    assert_body(
        Canonicalize,
        "%3 = number 3 : i32  %a = add %3, %x : i32  %s = sub %3, %x : i32  give %a, %s : i32, i32",
        "%3 = number 3 : i32  %a = add %x, %3 : i32  %s = sub %3, %x : i32  give %a, %s : i32, i32",
    );
}

#[test]
fn traits_fold_by_their_definitions() {
    assert_body(
        Canonicalize,
        "%n = neg %x : i32  %nn = neg %n : i32  %a = abs %nn : i32  %aa = abs %a : i32
         %m = max %aa, %a : i32  %r = resize %m : i32 to i32  give %r : i32",
        "%a = abs %x : i32  give %a : i32",
    );
    assert_kept(Canonicalize, "%m = max %x, %y : i32  %r = resize %m : i32 to i8  give %r : i8");
}

#[test]
fn building_can_fold() {
    let (mut ir, module) = valid(&function("give"));
    let entry = all::<FuncOp>(&ir, module)[0].body(&ir).entry(&ir).unwrap();
    let (x, give) = (entry.arguments(&ir)[0], all::<GiveOp>(&ir, module)[0]);
    let b = &mut Builder::at(&mut ir, InsertPoint::Start(entry));
    let [zero, four] = [0, 4].map(|value| {
        let value = IntegerAttr::new(b, Type::I32, value);
        NumberOp::build(b, value).or_fold(b)
    });

    assert_eq!(AddOp::build(b, zero, x).or_fold(b), x);
    let eight = AddOp::build(b, four, four).or_fold(b);
    let halves = DivideOp::build(b, eight, four).or_fold_all(b);
    let difference = SubOp::build(b, x, halves[0]).or_fold(b);
    assert_eq!([eight, halves[1], difference].map(|value| value.constant_i64(b)), [Some(8), Some(0), None]);

    give.values_mut().append(&mut ir, &[difference]);
    let expected = "%0 = number 0 : i32  %4 = number 4 : i32  %8 = number 8 : i32  %2 = number 2 : i32
                    %r = number 0 : i32  %d = sub %x, %2 : i32  give %d : i32";
    assert_is(&ir, module, &function(expected));
}
