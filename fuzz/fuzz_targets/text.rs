//! Any bytes are refused or read, with no panic. What is read prints, in both forms, as text that
//! reads back as the same IR, or as an equivalent where MLIR's own syntax cannot tell two apart.
//! Several threads read the same as one.

#![no_main]

use std::num::NonZeroUsize;

use tomlir::builtin::{AffineMap, IntegerSet};
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Attribute, Context, Ir, Op};

const READ: ParseOptions = ParseOptions::new().allow_unregistered(true).accept_former_names(true);
const WRITE: PrintOptions = PrintOptions::new().assume_verified(true);

/// Their custom syntax leaves out the unused or repeated inputs of a map, or the shape of an attribute.
const NORMALISED: [&str; 7] = [
    "\"affine.load\"",
    "\"affine.store\"",
    "\"affine.vector_",
    "\"affine.prefetch\"",
    "\"affine.dma_",
    "\"affine.parallel\"",
    "\"cf.switch\"",
];

fn print(options: PrintOptions, ir: &Ir, op: Op) -> Vec<u8> {
    let mut text = Vec::new();
    options.write(ir, op, &mut text).unwrap();
    text
}

fn read(cx: &Context, text: &[u8]) -> (Ir, Op) {
    let mut ir = Ir::new(cx);
    let op = READ.parse(&mut ir, Source::new("printed", text));
    (ir, op.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(text))))
}

/// The values of a map or set at a few points.
fn values(cx: &Context, text: &str) -> Option<String> {
    let attribute = Attribute::parse(cx, text).ok()?;
    let (dims, symbols, results): (_, _, Vec<_>) = match attribute.cast::<IntegerSet>(cx) {
        Some(set) => {
            (set.dims(cx), set.symbols(cx), set.conditions(cx).map(|(expr, is_eq)| (expr, Some(is_eq))).collect())
        }
        None => {
            let map = attribute.cast::<AffineMap>(cx)?;
            (map.dims(cx), map.symbols(cx), map.results(cx).iter().map(|&expr| (expr, None)).collect())
        }
    };
    let at = |first: i64| {
        let point: Vec<_> = (first..).step_by(7).take((dims + symbols) as usize).collect();
        let (dims, symbols) = point.split_at(dims as usize);
        results.iter().map(|(expr, is_eq)| (expr.evaluate(cx, dims, symbols), *is_eq)).collect::<Vec<_>>()
    };
    Some(format!("{dims} {symbols} {:?}", [1, 5, 102].map(at)))
}

/// A sum on the right of a sum is printed with no parentheses, and so reads back regrouped.
fn with_maps_evaluated(cx: &Context, mut line: &str) -> String {
    let mut evaluated = String::new();
    while let Some(start) = line.find("affine_") {
        let (before, rest) = line.split_at(start);
        let is_end = |&end: &usize| !rest[..end].ends_with("->") && !rest[end..].starts_with('=');
        let end = rest.match_indices('>').map(|(at, _)| at + 1).find(is_end);
        let (len, text) = end.and_then(|end| Some((end, values(cx, &rest[..end])?))).unwrap_or((1, "a".to_owned()));
        evaluated += &format!("{before}{text}");
        line = &rest[len..];
    }
    evaluated + line
}

/// The generic form with no aliases, and then the resources.
fn spelt_out((ir, op): &(Ir, Op)) -> String {
    let whole = WRITE.generic(true).display(ir, *op).to_string();
    let resources = whole.rfind("\n{-#").map_or("", |start| &whole[start..]);
    WRITE.generic(true).local_scope(true).display(ir, *op).to_string() + resources
}

/// Both are the same IR, but for how sums are grouped and for the ops that are `exempt`.
#[track_caller]
fn assert_same(before: &(Ir, Op), after: &(Ir, Op), exempt: &[&str]) {
    let (cx, [old_text, new_text]) = (before.0.context(), [before, after].map(spelt_out));
    if old_text == new_text {
        let [old, new] = [before, after].map(|(ir, op)| WRITE.display(ir, *op).to_string());
        return assert_eq!(old, new);
    }
    assert_eq!(old_text.lines().count(), new_text.lines().count(), "{old_text}\n{new_text}");
    // For each op whose region is open, whether it is exempt. Its types follow the region.
    let mut open = Vec::new();
    for (old, new) in old_text.lines().zip(new_text.lines()) {
        let is_exempt = match old.trim_start().starts_with('}') {
            true => open.pop().unwrap_or(false),
            false => exempt.iter().any(|name| old.contains(name)),
        };
        open.extend(old.ends_with('{').then_some(is_exempt));
        let agree = old == new || is_exempt || with_maps_evaluated(cx, old) == with_maps_evaluated(cx, new);
        assert!(agree, "{old}\n{new}\nin\n{old_text}");
    }
}

/// All that reading gives: the text with its locations and the order of each value's uses, or the
/// error; and the warnings.
fn outcome(cx: &Context, source: Source<'_>, threads: usize) -> impl PartialEq + std::fmt::Debug {
    let mut ir = Ir::new(cx);
    ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
    // The size varies with the input, so that the cuts fall in different places.
    let options = READ.piece_size(NonZeroUsize::new(48 + source.text().len() % 128).unwrap());
    let (op, warnings) = cx.collect_diagnostics(|| options.parse(&mut ir, source));
    let describe = |op: Op| {
        let uses = op.walk(&ir).flat_map(|op| op.operands(&ir)).flat_map(|value| value.uses(&ir));
        let uses: Vec<_> = uses.map(|used| (used.op.location(&ir).position(cx), used.index)).collect();
        (WRITE.generic(true).debug_info(true).display(&ir, op).to_string(), uses)
    };
    (op.map(describe), warnings)
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied().chain([tomlir_dialects::llvm::DIALECT]));
    let (mut ir, source) = (Ir::new(&cx), Source::new("input", text));
    assert_eq!(outcome(&cx, source, 1), outcome(&cx, source, 3));
    let op = match READ.parse(&mut ir, source) {
        Ok(op) => op,
        Err(error) => return drop(source.render(&error).to_string()),
    };
    let original = (ir, op);
    let round_trip = |options| read(&cx, &print(options, &original.0, op));
    assert_same(&original, &round_trip(WRITE.generic(true)), &[]);
    for again in [WRITE, WRITE.debug_info(true)].map(round_trip) {
        assert_same(&original, &again, &NORMALISED);
    }
});
