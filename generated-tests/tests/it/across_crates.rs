//! A spec that uses the dialects of other crates, and an interface for another crate's op.

use generated_tests::geo;
use tomlir::{Context, Ir};
use tomlir_dialects::arith;

use crate::support::parse;

mod atlas {
    use generated_tests::geo;
    use tomlir_dialects::arith;

    tomlir::dialect!("specs/atlas.toml");

    impl geo::NamedImpl for RoadOp {}

    impl geo::MeasuredImpl for RoadOp {
        fn length(self, _: &tomlir::Ir) -> Option<i64> {
            Some(42)
        }
    }

    impl CostImpl for arith::MulIOp {
        fn cycles(self) -> u32 {
            3
        }
    }
}

mod generated {
    tomlir::dialect_tests!(crate::across_crates::atlas);
}

#[test]
fn a_dialect_brings_the_dialects_that_it_uses() {
    let mut ir = Ir::new(&Context::new([atlas::DIALECT, tomlir_dialects::builtin::DIALECT]));
    let text = r#"%p = "t.p"() : () -> !geo.point<2, f16>
        %h = atlas.road %p, %p fast <nnan> : <2, f16>, !geo.point<2, f16>"#;
    let road = parse(&mut ir, text).unwrap().walk(&ir).find_map(|op| ir.cast::<atlas::RoadOp>(op)).unwrap();
    assert_eq!((road.cap(&ir), road.fast(&ir)), (geo::Cap::Round, arith::FastMathFlags::NNAN));
    assert_eq!((road.height(&ir).ty(&ir), road.along_type(&ir).bits(&ir)), (tomlir::Type::F16, 32));
    assert_eq!(geo::Measured::from(road).describe(&ir), "atlas.road: 42 m");
}

#[test]
fn an_interface_can_be_added_to_another_crates_op() {
    let text = "func.func @f(%a: i8) { %b = arith.muli %a, %a : i8 %c = arith.addi %a, %a : i8 return }";
    let costs = |cx: Context| {
        let mut ir = Ir::new(&cx);
        let ops = parse(&mut ir, text).unwrap().walk(&ir);
        ops.filter_map(|op| ir.cast::<atlas::Cost>(op)).map(atlas::Cost::cycles).collect::<Vec<_>>()
    };
    let dialects = || tomlir_dialects::ALL.iter().copied();
    assert_eq!(costs(Context::with_implementations(dialects(), [atlas::Cost::implementation::<arith::MulIOp>()])), [3]);
    assert_eq!(costs(Context::new(dialects())), [0; 0]);
}
