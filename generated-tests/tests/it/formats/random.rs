//! Any accepted format compiles, and reads back what it prints. The build script draws the formats.

use generated_tests::comparison::Comparison;
use tomlir::builtin::TupleType;
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Type};
use tomlir_load::Loader;

#[allow(dead_code, unreachable_pub, reason = "only the syntax of these ops is used")]
mod r {
    include!(concat!(env!("OUT_DIR"), "/random.rs"));
}

const INSTANCES: &str = include_str!(concat!(env!("OUT_DIR"), "/instances.txt"));

/// The values that the instances use.
const ARGUMENTS: &str = "%i32: i32, %f32: f32, %rtag: !r.tag, %i1i1: (i1) -> i1";

/// What can follow an op. In an `r.scope`, the ops of `r` lose their prefix.
const FOLLOWERS: [&str; 5] = ["r.nop", r#""x.y"() : () -> ()"#, "r.def : i1", "r.def : i1, i1", ""];

/// Gives the custom text, or why it does not read back.
fn round_trip(cx: &Context, text: &str, has_locations: bool) -> Result<String, String> {
    let print = |text: &str, options: PrintOptions| {
        let mut ir = Ir::new(cx);
        let parsed = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in", text));
        let op = parsed.map_err(|error| format!("{error}\n{text}"))?;
        Ok::<_, String>(
            [options, PrintOptions::new().generic(true)].map(|options| options.display(&ir, op).to_string()),
        )
    };
    let [custom, generic] = print(text, PrintOptions::new().debug_info(has_locations))?;
    let [_, again] = print(&custom, PrintOptions::new())?;
    let difference = generic.lines().zip(again.lines()).find(|(before, after)| before != after);
    if again == generic { Ok(custom) } else { Err(format!("{difference:?}\n{custom}")) }
}

#[test]
fn ops_read_back_whatever_follows_them() {
    let (cx, mut in_custom_form, mut failures) = (Context::new([r::DIALECT]), 0, Vec::new());
    for (index, line) in INSTANCES.lines().enumerate() {
        let (is_terminator, op) = line.split_once(' ').unwrap();
        let followers = if is_terminator == "true" { &[r#"^next: "x.end"() : () -> ()"#][..] } else { &FOLLOWERS };
        let ops = followers.iter().map(|follower| format!("{op}\n{follower}\n")).collect::<Vec<_>>().concat();
        let text = format!("r.scope {{\n^bb0({ARGUMENTS}):\n{ops}}}");
        match round_trip(&cx, &text, index % 4 == 3) {
            Ok(custom) => in_custom_form += usize::from(!custom.contains("\"r.op")),
            Err(failure) => failures.push(format!("FAILED {op}\n{failure}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let total = INSTANCES.lines().count();
    assert!(total > 1000 && in_custom_form * 4 > total * 3, "{in_custom_form} of {total} were printed in their format");
}

#[test]
fn types_read_back_alone_and_before_other_text() {
    let cx = Context::new([r::DIALECT]);
    let all = r::all_types(&cx);
    assert!(all.len() > 200, "only {} types were accepted", all.len());
    let pair = |&ty: &Type| *TupleType::new(&cx, &[ty, ty]);
    let all = all.iter().copied().chain(all.iter().map(pair)).map(|ty| (ty, ty.display(&cx).to_string()));
    let failures: Vec<_> = all.filter(|(ty, text)| Type::parse(&cx, text) != Ok(*ty)).map(|(_, text)| text).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_loaded_dialect_does_the_same() {
    let loaded = Loader::new().load(concat!(env!("OUT_DIR"), "/random.toml")).unwrap();
    let cx = Context::new([r::DIALECT]);
    let mut comparison = Comparison::new(cx.clone(), Context::new([loaded]));
    for (index, line) in INSTANCES.lines().enumerate() {
        let (is_terminator, op) = line.split_once(' ').unwrap();
        let follower = if is_terminator == "true" { r#"^next: "x.end"() : () -> ()"# } else { "" };
        let text = format!("r.scope {{\n^bb0({ARGUMENTS}):\n{op}\n{follower}\n}}");
        // The instances are in the generic form.
        comparison.check(&round_trip(&cx, &text, false).unwrap(), usize::from(index % 4 == 0));
    }
    for ty in r::all_types(&cx) {
        comparison.check(&format!("r.def : {}", ty.display(&cx)), 1);
    }
    let Comparison { accepted, refused, .. } = comparison;
    assert!(accepted > 1200 && refused > 300, "{accepted} texts were accepted, and {refused} refused");
}
