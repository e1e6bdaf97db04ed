//! Building `cf` ops.

use tomlir::{Builder, Context, InsertPoint, Ir};
use tomlir_dialects::cf::SwitchOp;

#[test]
fn a_switch_is_built_from_its_cases() {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied()));
    let text = "func.func @f(%k: i8) { return ^plain: return ^taking(%v: i8): return }";
    let function = tomlir::text::parse(&mut ir, text).unwrap().children(&ir).next().unwrap();
    let blocks: Vec<_> = function.regions(&ir)[0].blocks(&ir).collect();
    let (&[entry, plain, taking], flag) = (&blocks[..], blocks[0].arguments(&ir)[0]) else { unreachable!() };
    for block in [entry, plain] {
        block.last_op(&ir).unwrap().erase(&mut ir).unwrap();
    }
    let cases = [(4.into(), taking, &[flag][..]), (7.into(), plain, &[])];
    SwitchOp::build(&mut Builder::at(&mut ir, InsertPoint::End(entry)), flag, plain, &[], &cases);
    let bare = SwitchOp::build(&mut Builder::at(&mut ir, InsertPoint::End(plain)), flag, taking, &[flag], &[]);
    assert_eq!(bare.name(&ir).as_str(&ir), SwitchOp::NAME);
    function.verify(&ir).unwrap();
    let printed = function.display(&ir).to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(printed.contains("[ default: ^bb1, 4: ^bb2(%arg0 : i8), 7: ^bb1 ]"), "{printed}");
    assert!(printed.contains("[ default: ^bb2(%arg0 : i8)]"), "{printed}");
}
