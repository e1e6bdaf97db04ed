//! Reflection, each time on a compiled dialect and on its loaded twin.

use generated_tests::geo;
use tomlir::reflect::{Arity, AttributeDecl, Data, DataKind, DialectDecl, FieldKind, OpDecl, TypeDecl};
use tomlir::testing::Suite;
use tomlir::text::PrintOptions;
use tomlir::{Attribute, Block, Builder, Context, Dialect, InsertPoint, Ir, Op, Type, Value};

use crate::{loader, read};

fn both() -> [Dialect; 2] {
    [geo::DIALECT, loader().skip_hooks(true).load("../generated-tests/specs/geo.toml").unwrap()]
}

struct Scene {
    ir: Ir,
    block: Block,
    point: Value,
    index: Value,
    float: Value,
    integer: Value,
}

fn scenes() -> [Scene; 2] {
    both().map(|dialect| {
        let text = r#""x.scope"() ({ ^bb0(%p: !geo.point<2, f32>, %i: index, %f: f32, %n: i32): }) : () -> ()"#;
        let (ir, scope) = read(&Context::new([dialect]), text).unwrap();
        let block = scope.regions(&ir)[0].entry(&ir).unwrap();
        let &[point, index, float, integer] = block.arguments(&ir) else { unreachable!() };
        Scene { ir, block, point, index, float, integer }
    })
}

impl Scene {
    fn build(&mut self, name: &str, fields: &[(&str, Data)]) -> tomlir::Result<Op> {
        let op = OpDecl::find(&self.ir, name)?;
        op.build(&mut Builder::at(&mut self.ir, InsertPoint::End(self.block)), fields.to_vec())
    }

    fn read(&self, op: Op, name: &str) -> Data {
        OpDecl::of(&self.ir, op).unwrap().read(&self.ir, op, name).unwrap()
    }

    fn generic(&self, op: Op) -> String {
        PrintOptions::new().generic(true).display(&self.ir, op).to_string()
    }
}

#[test]
fn a_dialect_lists_its_entries() {
    for dialect in both().map(DialectDecl::of) {
        assert_eq!((dialect.name(), dialect.summary(), dialect.description()), ("geo", Some("Points and paths"), None));
        assert_eq!(dialect.ops().take(2).map(OpDecl::name).collect::<Vec<_>>(), ["geo.line", "geo.ruler"]);
        assert_eq!(dialect.types().map(TypeDecl::name).collect::<Vec<_>>(), ["geo.point", "geo.bundle", "geo.token"]);
        assert_eq!(dialect.attributes().map(AttributeDecl::name).collect::<Vec<_>>(), ["geo.pen", "geo.cap"]);
        assert_eq!(dialect.types().nth(1).unwrap().traits().next().unwrap().name(), "Aggregate");
        assert_eq!(dialect.types().next().unwrap().interfaces().collect::<Vec<_>>(), ["Sized"]);

        let [cap, sides] = dialect.enums().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(cap.cases().collect::<Vec<_>>(), [("butt", 0), ("round", 1), ("square", 7)]);
        assert_eq!((cap.is_flags(), cap.keywords(2), cap.value("square")), (false, None, Ok(7)));
        assert_eq!((sides.value("top|left"), sides.keywords(7).unwrap()), (Ok(5), "both | top".to_owned()));
    }
    assert_eq!(DialectDecl::of(tomlir_dialects::memref::DIALECT).uses(), [tomlir_dialects::arith::DIALECT]);
}

#[test]
fn an_op_lists_its_fields_and_traits() {
    for Scene { ir, point, .. } in scenes() {
        let find = |name| OpDecl::find(&ir, name).unwrap();
        let fields = |name| find(name).fields().map(|it| (it.name(), it.kind(), it.arity())).collect::<Vec<_>>();
        assert_eq!(
            fields("geo.path")[1..],
            [
                ("xs", FieldKind::Operand, Arity::Variadic),
                ("limit", FieldKind::Operand, Arity::Optional),
                ("loops", FieldKind::Operand, Arity::VariadicOfVariadic),
                ("end", FieldKind::Operand, Arity::Single),
                ("token", FieldKind::Result, Arity::Single),
            ]
        );
        assert_eq!(fields("geo.ruler")[3], ("scale", FieldKind::Property, Arity::Single));
        assert_eq!(fields("geo.fork")[1], ("others", FieldKind::Region, Arity::Variadic));
        assert_eq!(fields("geo.fork")[2], ("usual", FieldKind::Successor, Arity::Single));

        let line = |name| find("geo.line").field(name).unwrap();
        assert_eq!([line("cap"), line("pen")].map(|it| it.default(&ir)), [Some("butt".into()), None]);
        assert!(matches!(line("sides").data_kind(), DataKind::Enum(it) if it.name() == "Sides"));
        assert!(line("distance").is_inferred() && !find("geo.origin").field("point").unwrap().is_inferred());
        assert_eq!(find("geo.line").interfaces().next(), Some("Named"));

        let from = line("from").constraint().unwrap();
        assert_eq!((from.spelling(), from.summary()), ("PointType", "point"));
        assert!(from.admits_type(&ir, point.ty(&ir)) && !from.admits_type(&ir, Type::F32));
        let any_type = find("geo.next").field("values").unwrap().constraint().unwrap();
        assert!(any_type.admits_type(&ir, Type::F32) && !any_type.admits_attribute(&ir, Attribute::UNIT));

        let arguments = |op, name| find(op).traits().find(|it| it.name() == name).unwrap().arguments().to_vec();
        assert_eq!(arguments("geo.flip", "AtMostUses"), [1.into()]);
        assert_eq!(arguments("geo.flip", "Mirrors"), ["flipped".into(), "point".into()]);
        assert_eq!(arguments("geo.next", "ParentOneOf"), [["geo.each"].into()]);
    }
}

#[test]
fn one_field_encodes_its_data() {
    for Scene { ir, .. } in scenes() {
        let encode = |op, field, data| {
            let encoded = OpDecl::find(&ir, op).unwrap().field(field).unwrap().encode(&ir, data);
            encoded.map(|it| it.map(|it| it.display(&ir).to_string())).map_err(|error| error.message().to_owned())
        };
        assert_eq!(encode("geo.line", "cap", "round".into()), Ok(Some("#geo.cap<round>".to_owned())));
        assert_eq!(encode("geo.ruler", "metric", false.into()), Ok(None));
        let refusal = |op, field, why| Err(format!("the field '{field}' of '{op}' {why}"));
        assert_eq!(
            encode("geo.ruler", "note", 1.into()),
            refusal("geo.ruler", "note", "must be a string, not an integer")
        );
        assert_eq!(encode("geo.line", "to", 1.into()), refusal("geo.line", "to", "holds no attribute"));
    }
}

#[test]
fn an_op_is_built_with_its_defaults_sizes_and_result_types() {
    for mut scene in scenes() {
        let Scene { point, index, float, integer, .. } = scene;
        let line = scene.build("geo.line", &[("to", point.into()), ("from", point.into())]).unwrap();
        assert!(
            scene.generic(line).contains("<{cap = #geo.cap<butt>}> : (!geo.point<2, f32>, !geo.point<2, f32>) -> f32")
        );
        assert_eq!(
            ["cap", "sides", "pen"].map(|name| scene.read(line, name)),
            ["butt".into(), "both".into(), Data::Absent]
        );
        assert_eq!(scene.read(line, "distance"), line.results(&scene.ir)[0].into());

        let loops = Data::from([vec![integer, integer], vec![]]);
        let fields = [("start", index.into()), ("xs", [float].into()), ("loops", loops), ("end", index.into())];
        let path = scene.build("geo.path", &fields).unwrap();
        let sizes = "<{loop_sizes = array<i32: 2, 0>, operandSegmentSizes = array<i32: 1, 1, 0, 2, 1>}>";
        assert!(scene.generic(path).contains(sizes), "{}", scene.generic(path));
        assert!(fields.iter().all(|(name, data)| scene.read(path, name) == *data));
        assert_eq!(scene.read(path, "limit"), Data::Absent);

        let fields = [("marks", 3.into()), ("note", "é".into()), ("metric", true.into()), ("scale", 2.5.into())];
        let ruler = scene.build("geo.ruler", &fields).unwrap();
        assert!(fields.iter().all(|(name, data)| scene.read(ruler, name) == *data));

        let no_types = Data::List(Vec::new());
        let each = scene.build("geo.each", &[("count", index.into()), ("body", no_types)]).unwrap();
        let Data::Region(body) = scene.read(each, "body") else { panic!() };
        assert_eq!(body.arguments(&scene.ir).len(), 1);
        for op in [line, path, ruler, each] {
            op.verify(&scene.ir).unwrap();
        }
    }
}

#[test]
fn a_compiled_infer_hook_gives_the_result_types() {
    let [mut compiled, mut loaded] = scenes();
    let widen = compiled.build("geo.widen", &[("value", compiled.integer.into())]).unwrap();
    assert_eq!(widen.results(&compiled.ir)[0].ty(&compiled.ir), Type::I64);
    let error = loaded.build("geo.widen", &[("value", loaded.integer.into())]).unwrap_err();
    assert_eq!(error.message(), "the field 'wide' of 'geo.widen' must be a type, but is missing");
}

#[test]
fn wrong_fields_are_errors() {
    for mut scene in scenes() {
        let (p, f, i) = (Data::from(scene.point), Data::from(scene.float), Data::from(scene.integer));
        let line = |more: (&'static str, Data)| ("geo.line", vec![("from", p.clone()), ("to", p.clone()), more]);
        let origin = |rank: Data| ("geo.origin", vec![("rank", rank), ("point", Type::F32.into())]);
        for ((name, fields), expected) in [
            (("geo.lien", vec![]), "the context has no op 'geo.lien'; did you mean 'geo.line'?"),
            (line(("form", p.clone())), "'geo.line' has no field 'form'; did you mean 'from'?"),
            (line(("colour", p.clone())), "no field 'colour'; it has 'from', 'to', 'distance', 'cap', 'sides', 'pen'"),
            (line(("to", p.clone())), "the field 'to' of 'geo.line' is given twice"),
            (("geo.line", vec![("to", p.clone())]), "the field 'from' of 'geo.line' must be a value, but is missing"),
            (("geo.line", vec![("from", [p.clone()].into())]), "must be a value, not a list"),
            (line(("distance", Type::F32.into())), "has an inferred type, so leave it out"),
            (line(("cap", "ronud".into())), "'Cap' has no case 'ronud'; did you mean 'round'?"),
            (line(("cap", 2.into())), "2 is no value of 'Cap'"),
            (line(("pen", 2.into())), "must be an attribute, not an integer"),
            (line(("pen", Attribute::UNIT.into())), ", not 'unit'"),
            (origin((1_i64 << 32).into()), "cannot hold 4294967296, since its type is 'i32'"),
            (origin(1.5.into()), "must be an integer, not a float"),
            (("geo.next", vec![("values", f.clone())]), "must be a list, not a value"),
            (("geo.next", vec![("values", [Type::F32].into())]), "has an item that must be a value, not a type"),
            (("geo.path", vec![("operandSegmentSizes", [1].into())]), "has no field 'operandSegmentSizes'"),
            (("geo.fork", vec![]), "the field 'usual' of 'geo.fork' must be a block, but is missing"),
            (
                ("geo.pairs", vec![("firsts", [i.clone(), i.clone()].into()), ("weight", f.clone())]),
                "the fields 'firsts' and 'seconds' of 'geo.pairs' must have the same length, not 2 and 0",
            ),
        ] {
            let error = scene.build(name, &fields).unwrap_err();
            assert!(error.message().contains(expected), "no `{expected}` in: {error}");
            assert!(scene.block.last_op(&scene.ir).is_none());
        }
    }
}

#[test]
fn a_declaration_is_of_one_dialect() {
    let [compiled, mut loaded] = scenes();
    let (dot, token) =
        (OpDecl::find(&compiled.ir, "geo.dot").unwrap(), TypeDecl::find(&compiled.ir, "geo.token").unwrap());
    let error = dot.build(&mut Builder::new(&mut loaded.ir), []).unwrap_err();
    assert_eq!(error.message(), "the context has another dialect's 'geo.dot'");
    assert_eq!(token.make(&Context::new([]), []).unwrap_err().message(), "the context has no type 'geo.token'");

    let op = loaded.build("geo.dot", &[]).unwrap();
    let error = OpDecl::find(&loaded.ir, "geo.line").unwrap().read(&loaded.ir, op, "from").unwrap_err();
    assert_eq!(error.message(), "cannot read 'from' of 'geo.line' from 'geo.dot'");
    let error = TypeDecl::find(&loaded.ir, "geo.point").unwrap().read(&loaded.ir, Type::F32, "rank").unwrap_err();
    assert_eq!(error.message(), "cannot read 'rank' of 'geo.point' from 'builtin.float'");
}

#[test]
fn an_invalid_op_can_be_read() {
    for mut scene in scenes() {
        let mut state =
            tomlir::OpState::new(&scene.ir, tomlir::OpName::new(&scene.ir, "geo.line"), tomlir::Location::UNKNOWN);
        let op = state.create(&mut scene.ir);
        op.set_attribute(&mut scene.ir, "sides", Attribute::TRUE);
        assert_eq!(
            ["to", "distance", "sides"].map(|name| scene.read(op, name)),
            [Data::Absent, Data::Absent, Attribute::TRUE.into()]
        );
    }
}

#[test]
fn types_and_attributes_by_parameter() {
    for Scene { ir, point, .. } in scenes() {
        let (kind, pen) = (TypeDecl::of(&ir, point.ty(&ir)), AttributeDecl::find(&ir, "geo.pen").unwrap());
        assert_eq!(kind.make(&ir, [("coordinate", Type::F32.into()), ("rank", 2.into())]), Ok(point.ty(&ir)));
        assert_eq!(kind.read(&ir, point.ty(&ir), "rank"), Ok(2.into()));
        assert_eq!(kind.parameter("coordinate").unwrap().constraint().unwrap().spelling(), "AnyFloat");

        let made = pen.make(&ir, [("width", 3.into()), ("cap", 7.into())]).unwrap();
        assert_eq!(made, Attribute::parse(&ir, "#geo.pen<width = 3, cap = square>").unwrap());
        let data: Vec<Data> = pen.parameters().map(|it| pen.read(&ir, made, it.name()).unwrap()).collect();
        assert_eq!(data, [3.into(), Data::List(Vec::new()), Data::Absent, "square".into()]);
        let arities: Vec<Arity> = pen.parameters().map(|it| it.arity()).collect();
        assert_eq!(arities, [Arity::Single, Arity::Variadic, Arity::Optional, Arity::Single]);

        for (given, expected) in [
            (("rnak", 2.into()), "'geo.point' has no parameter 'rnak'; did you mean 'rank'?"),
            (("rank", (-1).into()), "the parameter 'rank' of 'geo.point' cannot hold -1"),
            (("rank", Data::Absent), "the parameter 'rank' of 'geo.point' must be an integer, but is missing"),
            (("rank", 2.into()), "the parameter 'coordinate' of 'geo.point' must be floating-point, not 'i1'"),
        ] {
            assert_eq!(kind.make(&ir, [given, ("coordinate", Type::I1.into())]).unwrap_err().message(), expected);
        }
    }
    let cx = Context::new([geo::DIALECT]);
    let refused =
        TypeDecl::find(&cx, "geo.point").unwrap().make(&cx, [("rank", 0.into()), ("coordinate", Type::F32.into())]);
    assert_eq!(refused.unwrap_err().message(), "a point has at least one coordinate");
}

#[test]
fn each_builtin_is_made_again_from_its_parameters() {
    let cx = &Context::new([]);
    let types =
        "[i7, index, f80, none, complex<f32>, (i1) -> i8, tuple<>, vector<[2]xi1>, tensor<?xi1, 1>, tensor<*xi1>,
        memref<2xi1, strided<[2]>, 3>, memref<*xi1>, !x.y<1>]";
    let others = r#"unit, 18446744073709551617 : i99, 0.5, "\FF", {a = 1}, @a::@b, affine_map<(d0) -> (d0 + 1)>,
        affine_set<(d0) : (d0 == 0)>, strided<[1]>, array<i8: 1>, dense<97> : tensor<i8>, dense<"a"> : tensor<!x.y>, i1,
        dense_resource<key> : tensor<i8>, sparse<0, 1> : tensor<1xi8>, distinct[0]<1>, #x.y<1>, [], loc(unknown),
        loc("a":1:2), loc("a"), loc(callsite("a" at "b")), loc(fused<1>["a", "b"])"#;
    let (ir, op) = read(cx, &format!("\"x.y\"() {{types = {types}, others = [{others}]}} : () -> ()")).unwrap();
    let items = |name| op.attribute(&ir, name).unwrap().cast::<tomlir::builtin::ArrayAttr>(cx).unwrap().elements(cx);

    let mut kinds: Vec<String> = Vec::new();
    for ty in items("types").iter().map(|it| it.cast::<tomlir::builtin::TypeAttr>(cx).unwrap().value(cx)) {
        let kind = TypeDecl::of(cx, ty);
        assert_eq!(
            kind.make(cx, kind.parameters().map(|it| (it.name(), kind.read(cx, ty, it.name()).unwrap()))),
            Ok(ty)
        );
        kinds.push(kind.name());
    }
    for &item in items("others") {
        let kind = AttributeDecl::of(cx, item);
        assert_eq!(
            kind.make(cx, kind.parameters().map(|it| (it.name(), kind.read(cx, item, it.name()).unwrap()))),
            Ok(item)
        );
        kinds.push(kind.name());
    }
    let prelude = DialectDecl::prelude();
    assert_eq!(kinds.len(), prelude.types().count() + prelude.attributes().count(), "{kinds:?}");
}

/// Hooks see what the typed constructors would give them, so any data is refused or made.
#[test]
fn no_data_makes_a_builtin_panic() {
    let cx = &Context::new([]);
    let parsed = |text| Data::from(Attribute::parse(cx, text).unwrap());
    let types = ["i0", "i8", "f32", "tensor<2xi8>", "tensor<?xf32>", "tensor<*xi8>"]
        .map(|ty| Type::parse(cx, ty).unwrap().into());
    let attributes = ["1", "\"a\"", "dense<0> : tensor<1x1xi64>", "loc(unknown)", "strided<[1]>"].map(parsed);
    let lists = [Data::List(Vec::new()), [-7].into(), [2, 1].into(), [Type::NONE].into(), [parsed("\"a\"")].into()];
    let plain = [Data::Absent, (-1).into(), 0.into(), 70.into(), "".into(), "abc".into()];
    let pool = [&types[..], &attributes, &lists, &plain].concat();
    let draws = |names: Vec<&'static str>| {
        let (pool, count) = (&pool, pool.len().pow(names.len().min(3) as u32));
        let pick = move |seed: usize, at: usize| pool[seed / pool.len().pow(at as u32 % 3) % pool.len()].clone();
        (0..count)
            .map(move |seed| names.iter().enumerate().map(|(at, &name)| (name, pick(seed, at))).collect::<Vec<_>>())
    };
    let mut made = Vec::new();
    for kind in DialectDecl::prelude().types() {
        let all = draws(kind.parameters().map(|it| it.name()).collect()).filter_map(|given| kind.make(cx, given).ok());
        made.extend(all.map(|ty| ty.display(cx).to_string()));
    }
    for kind in DialectDecl::prelude().attributes() {
        let all = draws(kind.parameters().map(|it| it.name()).collect()).filter_map(|given| kind.make(cx, given).ok());
        made.extend(all.map(|attribute| attribute.display(cx).to_string()));
    }
    assert!(made.len() > 100 && made.contains(&"tensor<2x1xf32>".to_owned()), "{made:?}");
}

/// So reading and building agree with each other, and with the parser, for each kind of field that is shipped.
#[test]
fn each_shipped_op_is_built_again_from_its_fields() {
    let (all, mut count) = (tomlir_dialects::ALL, 0);
    let cx = Context::new(all.iter().copied());
    for (mut ir, root) in
        all.iter().flat_map(|&it| Suite::new(it, all).instances()).filter_map(|text| read(&cx, &text).ok())
    {
        for (op, decl) in root.walk(&ir).filter_map(|op| Some((op, OpDecl::of(&ir, op)?))).collect::<Vec<_>>() {
            fn types(ir: &Ir, data: Data) -> Data {
                match data {
                    Data::Value(value) => value.ty(ir).into(),
                    Data::List(items) => items.into_iter().map(|item| types(ir, item)).collect(),
                    other => other,
                }
            }
            let given = decl.fields().filter(|field| field.kind() != FieldKind::Region && !field.is_inferred());
            let fields = given.map(|field| match (field.kind(), field.read(&ir, op).unwrap()) {
                (FieldKind::Result, data) => (field.name(), types(&ir, data)),
                (_, data) => (field.name(), data),
            });
            let fields: Vec<_> = fields.collect();
            let copy = decl.build(&mut Builder::new(&mut ir), fields).unwrap();
            let parts = |op: Op| {
                let own = decl.fields().filter(|field| field.kind() != FieldKind::Region);
                (
                    op.operands(&ir).to_vec(),
                    own.map(|field| types(&ir, field.read(&ir, op).unwrap())).collect::<Vec<_>>(),
                )
            };
            assert_eq!(parts(copy), parts(op), "{}", decl.name());
            count += 1;
        }
    }
    assert!(count > 300, "{count}");
}
