//! Ops that are declared with a struct behave as their twins in TOML do.

use tomlir::text::PrintOptions;
use tomlir::{Builder, Dialect, Type};

use crate::support::{ir_with, module_with, parse};

macro_rules! blend_hooks {
    () => {
        impl BlendOpHooks for BlendOp {
            fn verify(self, ir: &tomlir::Ir) -> tomlir::Result<()> {
                if self.weights(ir).len() > 2 { Err(self.error(ir, "has too many weights")) } else { Ok(()) }
            }
        }
    };
}

mod in_toml {
    tomlir::dialect!("specs/twins.toml");
    blend_hooks!();
}

mod base {
    use super::derived::{BlendOp, GuardOp};

    tomlir::dialect!("specs/twin_base.toml", ops = [BlendOp, GuardOp]);
}

mod derived {
    use tomlir::{Block, Op, Region, Value};

    use super::base::{self, Mode};

    /// Mixes numbers
    #[derive(Op, PartialEq, Debug)]
    #[op(dialect = base, traits = ["Pure", "AllTypesMatch<base, extras>"], hooks = ["verify"])]
    #[op(format = "$mode $base `[` $extras `]` (`seed` $seed^)? $weights attr-dict `:` type($base)")]
    pub struct Blend {
        #[operand("AnyFloat")]
        pub base: Value,
        #[operand("AnyFloat")]
        pub extras: Vec<Value>,
        #[operand("I32")]
        pub seed: Option<Value>,
        #[result("AnyFloat", type = "base", hint = "mix")]
        pub mixed: Value,
        #[attribute("ConfinedAttr<I64Attr, IntPositive>", default = 3)]
        pub rounds: i64,
        pub mode: Mode,
        pub label: Option<String>,
        pub weights: Vec<i64>,
        #[attribute("UnitAttr")]
        pub strict: bool,
    }

    blend_hooks!();

    #[derive(Op)]
    #[op(dialect = base, traits = ["Terminator", "NoTerminator"], format = "$condition $body `then` $next attr-dict")]
    struct Guard {
        #[operand("I1")]
        condition: Value,
        #[region("SizedRegion<1>")]
        body: Region,
        next: Block,
    }
}

/// A dialect with no spec file.
mod own {
    use tomlir::interfaces::CastLikeImpl;
    use tomlir::{Op, Value};

    tomlir::dialect!(name = "own", ops = [ReinterpretOp, TableOp]);

    #[derive(Op)]
    #[op(name = "as", interfaces = ["CastLike"], format = "$source attr-dict `:` type($source) `to` type($result)")]
    #[op(examples = ["%f = own.as %i : i32 to f32"])]
    struct Reinterpret {
        source: Value,
        #[result]
        result: Value,
    }

    #[derive(Op)]
    pub struct Table {
        #[operand("I32, widths")]
        pub rows: Vec<Vec<Value>>,
    }

    impl CastLikeImpl for ReinterpretOp {
        fn can_cast(self, _: &tomlir::Ir, from: &[tomlir::Type], to: &[tomlir::Type]) -> bool {
            from != to
        }
    }
}

mod generated {
    tomlir::dialect_tests!(crate::derive::base);
}

/// Both printed forms of `ops` in a function, or the error.
fn outcome(dialect: Dialect, ops: &str) -> Result<String, String> {
    let mut ir = ir_with(&[dialect]);
    let text = format!("func.func @f(%x: f32, %n: i32, %c: i1) {{\n{ops}\nreturn\n}}");
    let module = parse(&mut ir, &text).map_err(|error| error.to_string())?;
    Ok(format!("{}{}", module.display(&ir), PrintOptions::new().generic(true).display(&ir, module)))
}

#[test]
fn twins_print_alike() {
    for ops in [
        "%m = twin.blend <fast> %x[] [] : f32",
        r#"%m = twin.blend <exact> %x[%x, %x] seed %n [1, 2] {label = "l", rounds = 9, strict} : f32"#,
        "twin.guard %c { ^bb0: } then ^next\n^next:",
    ] {
        assert_eq!(outcome(base::DIALECT, ops).unwrap(), outcome(in_toml::DIALECT, ops).unwrap());
    }
}

#[test]
fn twins_refuse_alike() {
    for (ops, message) in [
        (r#"twin.blend <fast> %x[] [] {label = 1} : f32"#, "attribute 'label' failed to satisfy constraint"),
        ("twin.blend <fast> %x[] [] {rounds = 0} : f32", "attribute 'rounds' failed to satisfy constraint"),
        ("twin.blend <fast> %x[] [1, 2, 3] : f32", "has too many weights"),
        ("twin.guard %c {} then ^next\n^next:", "region with 1 blocks"),
    ] {
        let error = outcome(base::DIALECT, ops).unwrap_err();
        assert!(error.contains(message), "{error}");
        assert_eq!(error, outcome(in_toml::DIALECT, ops).unwrap_err());
    }
}

#[test]
fn the_struct_holds_a_copy_of_the_fields() {
    let mut ir = ir_with(&[base::DIALECT]);
    let (_, _, [x]) = module_with(&mut ir, [Type::F32]);
    let op = derived::BlendOp::builder(x, &[x], base::Mode::Exact, &[7]).label("l").build(&mut Builder::new(&mut ir));
    let (mixed, mode, label) = (op.mixed(&ir), base::Mode::Exact, Some("l".to_owned()));
    let expected = derived::Blend {
        base: x,
        extras: vec![x],
        seed: None,
        mixed,
        rounds: 3,
        mode,
        label,
        weights: vec![7],
        strict: false,
    };
    assert_eq!(derived::Blend::of(&ir, op), expected);
}

#[test]
fn derived_ops_can_form_their_own_dialect() {
    assert!(outcome(own::DIALECT, "%f = own.as %n : i32 to f32").unwrap().contains("%0 = own.as %arg1 : i32 to f32"));
    assert!(outcome(own::DIALECT, "%f = own.as %n : i32 to i32").unwrap_err().contains("are cast incompatible"));
}

#[test]
fn the_struct_holds_a_list_of_lists() {
    let mut ir = ir_with(&[own::DIALECT]);
    let (_, body, [a, b]) = module_with(&mut ir, [Type::I32; 2]);
    let op = own::TableOp::build(&mut Builder::at(&mut ir, tomlir::InsertPoint::End(body)), &[&[a, b], &[], &[b]]);
    assert_eq!(own::Table::of(&ir, op).rows, [vec![a, b], vec![], vec![b]]);
}
