//! The Rust that a spec gives: constructors, accessors, builders, traits and interfaces.

use generated_tests::geo::{self, *};
use tomlir::builtin::FloatType;
use tomlir::{Builder, InsertPoint, Ir, Type};

use crate::support::{ir_with, module_with, parse};

fn ir() -> Ir {
    ir_with(&[geo::DIALECT])
}

fn point(ir: &Ir, rank: u32) -> Type {
    *PointType::new(ir, rank, Type::F32.cast::<FloatType>(ir).unwrap())
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    assert_eq!(parse(&mut ir(), text).unwrap_err().message(), message);
}

mod generated {
    tomlir::dialect_tests!(generated_tests::geo);
}

#[test]
fn a_checked_constructor_returns_the_error() {
    let ir = ir();
    let planar: PointType = point(&ir, 2).cast(&ir).unwrap();
    assert_eq!(planar.with_rank(&ir, 3).unwrap().display(&ir).to_string(), "!geo.point<3, f32>");
    assert_eq!(planar.with_rank(&ir, 0).unwrap_err().message(), "a point has at least one coordinate");
    assert_eq!(Type::parse(&ir, "!geo.point<0, f32>").unwrap_err().message(), "a point has at least one coordinate");
}

#[test]
fn normalising_makes_equal_values_one() {
    let ir = ir();
    let pen = PenAttr::new(&ir, -2, &[1, 0, 3], Some("fine"), Cap::Butt);
    assert_eq!(pen, PenAttr::new(&ir, 2, &[1, 3], Some("fine"), Cap::Butt));
    assert_eq!((pen.width(&ir), pen.dashes(&ir), pen.name(&ir)), (2, &[1, 3][..], Some("fine")));
    assert_eq!(pen.display(&ir).to_string(), r#"#geo.pen<width = 2, dashes = 1, 3, name = "fine">"#);
}

#[test]
fn enums_and_flags() {
    let ir = ir();
    assert_eq!((Cap::Square.value(), Cap::from_value(1), Cap::from_value(2)), (7, Some(Cap::Round), None));
    assert_eq!(Cap::Round.to_attribute(&ir).display(&ir).to_string(), "#geo.cap<round>");
    assert_eq!(Cap::cases(), [Cap::Butt, Cap::Round, Cap::Square]);
    let mut sides = Sides::LEFT;
    sides |= Sides::RIGHT;
    assert_eq!([sides, sides.without(Sides::LEFT | Sides::TOP)], [Sides::BOTH, Sides::RIGHT]);
    assert!(!sides.is_empty() && (sides & Sides::TOP).is_empty());
    assert_eq!([Sides::NONE, Sides::BOTH | Sides::TOP].map(|sides| sides.to_string()), ["none", "both | top"]);
    assert_eq!(Sides::TOP.to_attribute(&ir).display(&ir).to_string(), "4 : i32");
    assert_eq!((Sides::from_value(8), Sides::from_attribute(&ir, Cap::Butt.to_attribute(&ir))), (None, None));
}

#[test]
fn attributes_are_rust_values_with_defaults() {
    let mut ir = ir();
    let planar = point(&ir, 2);
    let (module, body, [p, q]) = module_with(&mut ir, [planar; 2]);
    let line = LineOp::build(&mut Builder::at(&mut ir, InsertPoint::End(body)), p, q);
    assert_eq!((line.cap(&ir), line.sides(&ir), line.pen(&ir)), (Cap::Butt, Sides::BOTH, None));
    assert_eq!((line.attribute(&ir, "cap").is_some(), line.attribute(&ir, "sides")), (true, None));
    assert_eq!((line.distance(&ir).ty(&ir), line.from_type(&ir).rank(&ir)), (Type::F32, 2));

    let pen = PenAttr::new(&ir, 1, &[], None, Cap::Butt);
    line.set_cap(&mut ir, Cap::Square);
    line.set_pen(&mut ir, Some(pen));
    line.set_to(&mut ir, p);
    let text = module.display(&ir).to_string();
    assert!(text.starts_with("#pen = #geo.pen<width = 1>\n"), "{text}");
    assert!(text.contains("%len = geo.line %0#0 to %0#0 cap <square> {pen = #pen} : <2, f32>"), "{text}");
}

#[test]
fn editing_a_group_keeps_the_segment_sizes() {
    let mut ir = ir();
    let (module, body, [i, j, x, n]) = module_with(&mut ir, [Type::INDEX, Type::INDEX, Type::F32, Type::I32]);
    let path =
        PathOp::builder(i, &[x], &[&[n, n], &[]], j).limit(j).build(&mut Builder::at(&mut ir, InsertPoint::End(body)));
    path.xs_mut().append(&mut ir, &[x, x]);
    path.limit_mut().assign(&mut ir, &[]);
    path.loops_mut(1).append(&mut ir, &[n]);
    path.set_end(&mut ir, i);
    assert_eq!((path.xs(&ir), path.limit(&ir), path.end(&ir)), (&[x, x, x][..], None, i));
    assert_eq!(path.loops(&ir), [&[n, n][..], &[n]]);
    module.verify(&ir).unwrap();
    let text = path.display(&ir).to_string();
    assert!(
        text.contains("<{loop_sizes = array<i32: 2, 1>, operandSegmentSizes = array<i32: 1, 3, 0, 3, 1>}>"),
        "{text}"
    );
}

#[test]
fn groups_of_one_size_need_no_segments() {
    let mut ir = ir();
    let (module, body, [a, w, c]) = module_with(&mut ir, [Type::I32, Type::F32, Type::I64]);
    let pairs = PairsOp::build(&mut Builder::at(&mut ir, InsertPoint::End(body)), &[a, a], w, &[c, c]);
    assert_eq!((pairs.firsts(&ir), pairs.weight(&ir), pairs.seconds(&ir)), (&[a, a][..], w, &[c, c][..]));
    assert_eq!(pairs.declared_attributes(&ir).count(), 0);
    module.verify(&ir).unwrap();
}

#[test]
fn builders_infer_result_types() {
    let mut ir = ir();
    let types = ["!geo.bundle<[i8, f64]>", "vector<4xf32>", "i16"].map(|text| Type::parse(&ir, text).unwrap());
    let (module, body, [bundle, vector, short]) = module_with(&mut ir, types);
    let b = &mut Builder::at(&mut ir, InsertPoint::End(body));
    let ops = [
        *UnpackOp::build(b, bundle),
        *NearOp::build(b, vector, vector),
        *WidenOp::build(b, short),
        *OriginOp::build(b, 3),
    ];
    let results: Vec<_> =
        ops.iter().flat_map(|op| op.result_types(&ir)).map(|ty| ty.display(&ir).to_string()).collect();
    assert_eq!(results, ["i8", "f64", "vector<4xi1>", "i32", "!geo.point<3, f64>"]);
    module.verify(&ir).unwrap();
}

#[test]
fn an_ill_typed_operand_is_left_to_the_verifier() {
    let mut ir = ir();
    let (module, body, [number]) = module_with(&mut ir, [Type::I32]);
    LineOp::build(&mut Builder::at(&mut ir, InsertPoint::End(body)), number, number);
    assert_eq!(module.verify(&ir).unwrap_err().message(), "'geo.line' op operand #0 must be point, but got 'i32'");
    assert!(module.display(&ir).to_string().contains(r#""geo.line"(%0, %0)"#));
}

#[test]
fn regions_are_filled_by_closures() {
    let mut ir = ir();
    let (module, body, [count, x]) = module_with(&mut ir, [Type::INDEX, Type::F32]);
    let b = &mut Builder::at(&mut ir, InsertPoint::End(body));
    EachOp::builder(count, &[x])
        .body(|b, arguments| {
            EachOp::build(b, arguments[0], &[]);
            NextOp::build(b, &arguments[1..]);
        })
        .build(b);
    let expected = r#"module {
  %0:2 = "test.values"() : () -> (index, f32)
  %1 = geo.each %step in %0#0 with %carried = %0#1 : f32 {
    geo.each %step_0 in %step {
    }
    geo.next %carried : f32
  }
}
"#;
    assert_eq!(module.display(&ir).to_string(), expected);
}

#[test]
fn variadic_regions_and_successors() {
    let mut ir = ir();
    let targets = [(); 3].map(|()| tomlir::Block::new(&mut ir));
    let fork = ForkOp::builder(targets[0], &targets[1..])
        .others(&[], |_, _| {})
        .others(&[Type::I8], |_, _| {})
        .build(&mut Builder::new(&mut ir));
    assert_eq!((fork.usual(&ir), fork.unusual(&ir)), (targets[0], &targets[1..]));
    assert!(fork.first(&ir).is_empty(&ir));
    assert_eq!(fork.others(&ir).iter().map(|region| region.arguments(&ir).len()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn keywords_work_as_names() {
    let mut ir = ir();
    let (_, _, [one, two]) = module_with(&mut ir, [Type::I32; 2]);
    let op = MatchOp::builder(one, two, one, two, 5).build_(6).ir("x").build(&mut Builder::new(&mut ir));
    assert_eq!(
        (op.r#type(&ir), op.self_(&ir), op.r#fn(&ir), op.build_(&ir), op.ir(&ir)),
        (one, two, 5, Some(6), Some("x"))
    );
}

#[test]
fn traits_have_parameters_and_imply_others() {
    let mut ir = ir();
    let text = r#"%p = "t.p"() : () -> !geo.point<2, f32>
        %q = geo.flip %p : <2, f32>"#;
    let flip = parse(&mut ir, text).unwrap().walk(&ir).last().unwrap();
    assert!(flip.has_trait::<tomlir::traits::NoMemoryEffect>(&ir));
    assert_eq!(AtMostUses::limit(&ir, flip), Some(1));
    assert_eq!(Mirrors::source(&ir, flip).unwrap().values(&ir, flip), flip.operands(&ir));
    assert!(BundleType::new(&ir, &[]).has_trait::<Aggregate>(&ir) && !Type::I1.has_trait::<Aggregate>(&ir));

    assert_refused(&format!("{text} geo.line %q to %q : <2, f32>"), "'geo.flip' op has 2 uses, which is over 1");
    assert_refused(
        &text.replace("<2", "<3"),
        "'geo.flip' op operand #0 must be point of rank 2, but got '!geo.point<3, f32>'",
    );
    let unlike =
        text.replace("geo.flip %p : <2, f32>", r#""geo.flip"(%p) : (!geo.point<2, f32>) -> !geo.point<2, f64>"#);
    assert_refused(&unlike, "'geo.flip' op failed to verify that flipped mirrors point");
}

#[test]
fn interfaces_dispatch_with_defaults_and_shared_methods() {
    let mut ir = ir();
    let text = r#"%p = "t.p"() : () -> !geo.point<2, f32>
        geo.line %p to %p : <2, f32>
        geo.ruler 30 {note = "school"}"#;
    let module = parse(&mut ir, text).unwrap();
    let described: Vec<_> =
        module.walk(&ir).filter_map(|op| ir.cast::<Measured>(op)).map(|op| op.describe(&ir)).collect();
    assert_eq!(described, ["geo.line: ? m", "school: 30 cm"]);
    assert_eq!(point(&ir, 3).cast::<Sized>(&ir).map(|ty| ty.bits(&ir)), Some(96));
    assert_eq!(Type::F32.cast::<Sized>(&ir), None);
    assert_refused("geo.ruler -1", "'geo.ruler' op has a negative length");
}

#[test]
fn a_former_name_gives_todays() {
    let error = parse(&mut ir(), "geo.spot").unwrap_err();
    assert!(error.message().contains("geo.dot"), "{error}");
}

#[test]
#[should_panic(expected = "stale handle: this op was erased")]
fn a_stale_handle_is_never_another_op() {
    let mut ir = ir();
    let first = RulerOp::build(&mut Builder::new(&mut ir), 1);
    first.erase(&mut ir).unwrap();
    RulerOp::build(&mut Builder::new(&mut ir), 2);
    first.marks(&ir);
}

mod talkative {
    tomlir::dialect!(spec = "dialect.name = 't'\nops.echo = { format = 'attr-dict', hooks = ['verify'] }");

    impl EchoOpHooks for EchoOp {
        fn verify(self, ir: &tomlir::Ir) -> tomlir::Result<()> {
            Err(self.error(ir, format!("is {}", self.display(ir))))
        }
    }
}

#[test]
fn a_verify_hook_can_show_its_op() {
    let error = parse(&mut ir_with(&[talkative::DIALECT]), "t.echo").unwrap_err();
    assert_eq!(error.message(), r#"'t.echo' op is "t.echo"() : () -> ()"#);
}

mod beside_its_hooks {
    use tomlir::{Ir, Result};

    tomlir::dialect!(
        spec = r#"
            dialect.name = "h"
            interfaces.Lenient.hooks = ["verify"]
            ops.take = { operands = ["x: I32"], interfaces = ["Lenient"], hooks = ["verify"] }
        "#
    );

    impl LenientImpl for TakeOp {}

    impl LenientHooks for Lenient {
        fn verify(self, _: &Ir) -> Result<()> {
            Ok(())
        }
    }

    impl TakeOpHooks for TakeOp {
        fn verify(self, _: &Ir) -> Result<()> {
            Ok(())
        }
    }

    #[test]
    fn verify_on_a_handle_is_the_whole_verifier() {
        let mut ir = super::ir_with(&[DIALECT]);
        let module = super::parse(&mut ir, "%x = arith.constant 1 : i32\n\"h.take\"(%x) : (i32) -> ()").unwrap();
        let take: TakeOp = module.walk(&ir).find_map(|op| ir.cast(op)).unwrap();
        take.x(&ir).set_type(&mut ir, tomlir::Type::F32);
        for outcome in [take.verify(&ir), Lenient::from(take).verify(&ir)] {
            let error = outcome.unwrap_err().to_string();
            assert!(error.contains("operand #0 must be 32-bit signless integer"), "{error}");
        }
    }
}

mod names_in_signatures {
    tomlir::dialect!(
        spec = r#"
            dialect.name = "s"
            enums.Location.cases = ["near", "far"]
            enums.Result.cases = ["won", "lost"]
            interfaces.Played.methods = [{ required = "fn play(self, at: Location, on: self::Region) -> Result" }]
            interfaces.T.methods = [{ required = "fn each(self, r#this: fn(op: Block, value: Value))" }]
            ops.game = { interfaces = ["Played", "T"], rust_name = "Block" }
        "#
    );

    pub struct Region;

    impl TImpl for Block {
        fn each(self, _: fn(Block, tomlir::Value)) {}
    }

    impl PlayedImpl for Block {
        fn play(self, at: Location, _: Region) -> Result {
            if at == Location::Near { Result::Won } else { Result::Lost }
        }
    }

    #[test]
    fn the_specs_own_entries_hide_those_of_tomlir() {
        let mut ir = super::ir_with(&[DIALECT]);
        let module = super::parse(&mut ir, "\"s.game\"() : () -> ()").unwrap();
        let game: Played = module.walk(&ir).find_map(|op| ir.cast(op)).unwrap();
        assert_eq!(game.play(Location::Near, Region), Result::Won);
    }
}
