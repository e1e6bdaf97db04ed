//! Each way in which TOML writes a number, and numbers that do not fit.

use tomlir::reflect::{Data, DialectDecl};
use tomlir::{Builder, Context, Dialect, InsertPoint, Ir, Op, Type};
use tomlir_load::Loader;

use crate::support::{ir_with, module_with, parse};

tomlir::dialect!("specs/numbers.toml", ops = [DerivedOp]);

#[derive(Op)]
struct Derived {
    #[attribute(default = 0b100)]
    binary: i64,
    #[attribute(default = 0o17)]
    octal: i64,
    #[attribute(default = "+1")]
    plus: i64,
    #[attribute(default = "inf")]
    high: f64,
    #[attribute(default = "-inf")]
    low: f32,
    #[attribute(default = "nan")]
    neither: f64,
}

fn compiled_and_loaded() -> [Dialect; 2] {
    [DIALECT, Loader::new().load("specs/numbers.toml").unwrap()]
}

fn printed(dialect: Dialect, text: &str) -> String {
    let mut ir = Ir::new(&Context::new([dialect]));
    let op = parse(&mut ir, text).unwrap();
    op.display(&ir).to_string().trim_end().to_owned()
}

#[test]
fn defaults() {
    let expected =
        [("binary", "4"), ("octal", "15"), ("plus", "1"), ("high", "inf"), ("low", "-inf"), ("neither", "NaN")];
    let show = |data| match data {
        Some(Data::Integer(value)) => value.to_string(),
        Some(Data::Float(value)) => value.to_string(),
        other => panic!("{other:?} is no number"),
    };
    let mut checked = 0;
    for dialect in compiled_and_loaded() {
        let (cx, declared) = (Context::new([dialect]), DialectDecl::of(dialect));
        for (name, value) in expected {
            let ops = declared.ops().filter_map(|op| op.field(name).ok()).map(|field| field.default(&cx));
            for default in ops.chain([declared.types().next().unwrap().parameter(name).unwrap().default(&cx)]) {
                assert_eq!(show(default), value, "{name}");
                checked += 1;
            }
        }
    }
    assert_eq!(checked, (4 + 3) * expected.len());
}

#[test]
fn enum_values() {
    for dialect in compiled_and_loaded() {
        let cases: Vec<_> = DialectDecl::of(dialect).enums().flat_map(|it| it.cases()).collect();
        assert_eq!(cases, [("one", 1), ("four", 4), ("fifteen", 15), ("inf", 16), ("nan", 255), ("many", 1000)]);
    }
    assert_eq!(Level::Fifteen as u64, 15);
}

#[test]
fn the_highest_benefit_wins() {
    for dialect in compiled_and_loaded() {
        let mut ir = ir_with(&[dialect]);
        let module = parse(&mut ir, "num.start").unwrap();
        tomlir::pass::Pipeline::default().then(tomlir::pass::Canonicalize).run(&mut ir, module).unwrap();
        assert_eq!(module.display(&ir).to_string(), "module {\n  num.chosen 15\n}\n");
    }
}

#[test]
fn a_default_is_printed_where_its_comma_would_be_stranded() {
    for dialect in compiled_and_loaded() {
        for written in ["<4, 5, 6>", "<4,, 6>"] {
            let text = printed(dialect, &format!("\"x.y\"() : () -> !num.triple{written}"));
            assert_eq!(text, "%0 = \"x.y\"() : () -> !num.triple<4, 5, 6>");
        }
    }
}

#[test]
fn the_verifier_refuses_a_number_that_is_too_wide() {
    const WIDE: i64 = 1 << 40;
    type Make = fn(&mut Builder<'_>) -> NarrowOp;
    fn valid(b: &mut Builder<'_>) -> NarrowOp {
        NarrowOp::build(b, i32::MAX.into(), &[i32::MIN.into()], f32::MAX.into())
    }
    fn edited(b: &mut Builder<'_>, edit: fn(NarrowOp, &mut Ir)) -> NarrowOp {
        let op = valid(b);
        edit(op, b);
        op
    }
    let cases: [(Make, &str, &str); 7] = [
        (|b| NarrowOp::build(b, WIDE, &[], 0.0), "integer", "1099511627776"),
        (|b| NarrowOp::build(b, 0, &[1, WIDE], 0.0), "array", "1099511627776"),
        (|b| NarrowOp::build(b, 0, &[], 1e300), "float", "1.000000e+300"),
        (|b| NarrowOp::builder(0, &[], 0.0).byte(-1).build(b), "byte", "-1"),
        (|b| edited(b, |op, ir| op.set_integer(ir, -WIDE)), "integer", "-1099511627776"),
        (|b| edited(b, |op, ir| op.set_array(ir, &[WIDE])), "array", "1099511627776"),
        (|b| edited(b, |op, ir| op.set_float(ir, -1e300)), "float", "-1.000000e+300"),
    ];
    for (make, field, number) in cases {
        let mut ir = ir_with(&[DIALECT]);
        let (module, body, _) = module_with(&mut ir, [Type::I1]);
        valid(&mut Builder::at(&mut ir, InsertPoint::End(body)));
        module.verify(&ir).unwrap();
        let op = make(&mut Builder::at(&mut ir, InsertPoint::End(body)));
        let error = module.verify(&ir).unwrap_err();
        assert!(error.message().contains(&format!("attribute '{field}' failed to satisfy constraint")), "{error}");
        let kept = op.attribute(&ir, field).unwrap().display(&ir).to_string();
        assert!(kept.contains(number), "{kept}");
    }
}
