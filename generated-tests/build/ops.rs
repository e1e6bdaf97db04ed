//! Random ops, each with an instance for every mix of present, absent, empty and default parts.

use std::fmt::Write;

use crate::formats::{decorated, group, literal};
use crate::{Drawn, Random};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Operands,
    Results,
    Attributes,
    Regions,
    Successors,
}

use Section::{Attributes, Operands, Regions, Results, Successors};

/// A constraint, and what a field of it can hold, as the generic form lists it. Operands are named
/// after their types.
type Kind = (Section, &'static str, &'static [&'static [&'static str]]);

const BODY: &str = r#"{ "x.end"() : () -> () }"#;
const KINDS: [Kind; 26] = [
    (Operands, "I32", &[&["i32"]]),
    (Operands, "Optional<I32>", &[&[], &["i32"]]),
    (Operands, "Variadic<I32>", &[&[], &["i32"], &["i32", "i32", "i32"]]),
    (Operands, "Optional<AnyType>", &[&[], &["f32"], &["!r.tag"], &["(i1) -> i1"]]),
    (Operands, "Variadic<AnyType>", &[&[], &["(i1) -> i1"], &["i32", "!r.tag"]]),
    (Results, "BoxType", &[&["!r.box<1>"]]),
    (Results, "Variadic<AnyType>", &[&[], &["(i1) -> i1"], &["i32", "!r.tag"]]),
    (Attributes, "I64Attr", &[&["-3"], &["3"]]),
    (Attributes, "I32Attr = 1", &[&["1 : i32"], &["-2 : i32"]]),
    (Attributes, "Optional<F32Attr>", &[&[], &["-1.5 : f32"]]),
    (Attributes, "UnitAttr", &[&[], &["unit"]]),
    (Attributes, "BoolAttr = true", &[&["true"], &["false"]]),
    (Attributes, "Optional<StrAttr>", &[&[], &[r#""x.y""#], &[r#""typed" : i8"#]]),
    (Attributes, "Optional<SymbolNameAttr>", &[&[], &[r#""a b""#]]),
    (
        Attributes,
        "Optional<AnyAttr>",
        &[&[], &["[1]"], &["{k}"], &["\"s\""], &["i32"], &["affine_map<() -> (0)>"], &["loc(unknown)"]],
    ),
    (Attributes, "Optional<TypeAttr>", &[&[], &["i32"], &["!r.tag"]]),
    (Attributes, "Optional<ArrayAttr>", &[&[], &["[]"], &["[1, 2]"]]),
    (Attributes, "Optional<DenseI32ArrayAttr>", &[&[], &["array<i32>"], &["array<i32: -1, 2>"]]),
    (Attributes, "Mode = a", &[&["0 : i32"], &["1 : i32"], &["2 : i32"]]),
    (Attributes, "Optional<Mode>", &[&[], &["0 : i32"], &["2 : i32"]]),
    (Attributes, "Bits = none", &[&["#r<bits none>"], &["#r<bits x,y>"]]),
    (Regions, "AnyRegion", &[&["{}"], &[BODY], &[r#"{ ^bb0(%z: i8): "x.end"() : () -> () }"#]]),
    (Regions, "Variadic<AnyRegion>", &[&[], &["{}"], &[BODY, BODY]]),
    (Successors, "AnySuccessor", &[&["^next"]]),
    (Successors, "Variadic<AnySuccessor>", &[&[], &["^next"], &["^next", "^next"]]),
    (Operands, "Variadic<I32>", &[&[], &["i32"], &["i32", "i32"]]),
];

pub(crate) fn draw(random: &mut Random, index: usize) -> Drawn {
    let kinds: Vec<&Kind> = (0..=random.below(4)).map(|_| random.pick(&KINDS)).collect();
    let mut spec = format!("\n[ops.op{index}]\ndefault_builders = false\nformat = '{}'\n", format(random, &kinds));
    let keys = [
        (Operands, "operands"),
        (Results, "results"),
        (Attributes, "attributes"),
        (Regions, "regions"),
        (Successors, "successors"),
    ];
    for (section, key) in keys {
        let fields = kinds.iter().enumerate().filter(|(_, kind)| kind.0 == section);
        let fields: Vec<_> = fields.map(|(at, kind)| format!("f{at}: {}", kind.1)).collect();
        writeln!(spec, "{key} = {fields:?}").expect("a string takes any text");
    }
    let is_terminator = kinds.iter().any(|kind| kind.0 == Successors);
    spec += if is_terminator { "traits = ['Terminator']\n" } else { "" };

    let mixes = kinds.iter().fold(vec![Vec::new()], |mixes, kind| {
        mixes.iter().flat_map(|mix| kind.2.iter().map(move |&held| [&mix[..], &[held]].concat())).collect()
    });
    let line = |(at, mix): (usize, &Vec<_>)| format!("{is_terminator} {}\n", instance(index, &kinds, mix, at % 3 == 1));
    Drawn { spec, test: mixes.iter().enumerate().map(line).collect() }
}

fn format(random: &mut Random, kinds: &[&Kind]) -> String {
    let (mut elements, mut types, mut clauses) = (Vec::<String>::new(), Vec::new(), Vec::new());
    for (at, &&(section, constraint, held)) in kinds.iter().enumerate() {
        let variable = match (section, random.below(3)) {
            (Results, 0) => format!("arrow($f{at})"),
            (Results, _) => format!("type($f{at})"),
            _ => format!("$f{at}"),
        };
        let may_be_absent = held[0].is_empty() || constraint.contains('=') || section == Regions;
        let needs_group = section == Attributes && held[0].is_empty();
        let mut rest = String::new();
        if section == Operands && constraint.contains("AnyType") {
            match random.below(2) {
                0 => rest = format!("{} type($f{at})", literal(random)),
                _ => types.push(decorated(random, &format!("type($f{at})"))),
            }
        }
        match random.below(6) {
            0 if may_be_absent => {
                clauses.push(format!("{} {variable} {rest}", random.pick(&["`a`", "`b`", "`c`", "`nop`"])))
            }
            // The element before becomes a part of this group.
            1 if may_be_absent && !elements.is_empty() => {
                let inner = elements.remove(elements.len() - 1);
                elements.push(group(random, &variable, &format!("{rest} {inner}")));
            }
            choice if needs_group || (may_be_absent && choice < 4) => elements.push(group(random, &variable, &rest)),
            _ => elements.push(decorated(random, &format!("{variable} {rest}"))),
        }
    }
    elements.extend(types);
    let dictionary =
        random.pick(&["attr-dict", "attr-dict", "attr-dict-with-keyword", "prop-dict attr-dict"]).to_string();
    for element in
        (!clauses.is_empty()).then(|| format!("oilist({})", clauses.join(" | "))).into_iter().chain([dictionary])
    {
        elements.insert(random.below(elements.len() + 1), element);
    }
    elements.join(" ")
}

/// The op in the generic form.
fn instance(index: usize, kinds: &[&Kind], mix: &[&[&str]], has_note: bool) -> String {
    let fields = |section| kinds.iter().zip(mix).enumerate().filter(move |(_, (kind, _))| kind.0 == section);
    let all = |section| fields(section).flat_map(|(_, (_, held))| held.iter().copied()).collect::<Vec<_>>();
    let mut properties: Vec<_> =
        fields(Attributes).filter_map(|(at, (_, held))| Some(format!("f{at} = {}", held.first()?))).collect();
    for (section, name) in [(Operands, "operand"), (Results, "result")] {
        if fields(section).filter(|(_, (kind, _))| kind.1.contains('<')).count() > 1 {
            let sizes: Vec<_> = fields(section).map(|(_, (_, held))| held.len().to_string()).collect();
            properties.push(format!("{name}SegmentSizes = array<i32: {}>", sizes.join(", ")));
        }
    }
    let enclosed = |open: &str, items: &[&str], close: &str| {
        if items.is_empty() { String::new() } else { format!("{open}{}{close}", items.join(", ")) }
    };
    let names: Vec<_> =
        all(Operands).iter().map(|ty| format!("%{}", ty.replace(|found: char| !found.is_alphanumeric(), ""))).collect();
    format!(
        "\"r.op{index}\"({}){} <{{{}}}> {} {} : ({}) -> ({})",
        names.join(", "),
        enclosed("[", &all(Successors), "]"),
        properties.join(", "),
        enclosed("(", &all(Regions), ")"),
        if has_note { "{x.note}" } else { "" },
        all(Operands).join(", "),
        all(Results).join(", "),
    )
}
