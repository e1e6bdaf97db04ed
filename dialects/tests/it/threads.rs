//! A file reads the same on any number of threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

use tomlir::pass::{Pipeline, Registry};
use tomlir::text::{OpParser, OpPrinter, ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, OpState, Result};

tomlir::dialect!(
    spec = r#"
    dialect.name = "spy"
    ops.here.hooks = ["syntax"]
"#
);

/// Each time that a `spy.here` was read, its label and its thread.
static READS: Mutex<Vec<(String, ThreadId)>> = Mutex::new(Vec::new());

fn reads_elsewhere(label: &str) -> usize {
    READS.lock().unwrap().iter().filter(|read| read.0 == label && read.1 != thread::current().id()).count()
}

impl HereOpHooks for HereOp {
    fn parse(parser: &mut OpParser<'_>, _: &mut OpState) -> Result<()> {
        let label = parser.keyword()?;
        READS.lock().unwrap().push((label.to_owned(), thread::current().id()));
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        printer.text(" label");
    }
}

const FUNCTIONS: usize = 30;
const READ: ParseOptions = ParseOptions::new().allow_unregistered(true);
/// About two functions, or a few steps of one.
const PIECE_SIZE: NonZeroUsize = NonZeroUsize::new(700).unwrap();

fn function(index: usize, extra: &str) -> String {
    format!(
        "func.func @f{index}(%a: i32 loc(#late), %c: i1, %i: index) -> i32 {{
  %j = affine.apply #map(%i)
  cf.cond_br %c, ^early, ^late(%a : i32)
^use:
  return %forward : i32 loc(#late)
^early:
  %forward = arith.addi %a, %a : i32
  %twin = arith.addi %a, %a : i32
  {extra}
  cf.cond_br %c, ^use, ^late(%twin : i32)
^late(%b: i32):
  return %b : i32
}}
"
    )
}

const FIRST: &str = "#map = affine_map<(i) -> (i + 1)>\n";
const LAST: &str = "#late = loc(\"late\":1:2)\n";

fn functions(each: impl Fn(usize) -> String) -> String {
    (0..FUNCTIONS).map(each).collect()
}

/// Functions with `first` before them, `extra` in the last, and `last` after them.
fn file(first: &str, extra: &str, last: &str) -> String {
    let body = functions(|index| function(index, if index + 1 == FUNCTIONS { extra } else { "" }));
    format!("{FIRST}{first}\n{body}{last}\n{LAST}")
}

/// One function of one block, with `first` at its start, `each` in every step, and `last` at its end.
fn straight(first: &str, last: &str, each: impl Fn(usize) -> String) -> String {
    let step = |index: usize| {
        let (next, comment, extra) = (index + 1, "-".repeat(200), each(index));
        format!("  %v{next} = arith.addi %v{index}, %two#1 : i32 // {comment}\n  {extra}\n")
    };
    let start = "func.func @f(%a: i32, %v0: i32) -> i32 {\n  %two:2 = arith.mului_extended %a, %a : i32";
    format!("{start}\n  {first}\n{}  {last}\n  return %v{FUNCTIONS} : i32\n}}\n", functions(step))
}

fn in_module(opener: &str, body: &str) -> String {
    let indented: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("{FIRST}{opener} {{\n{indented}}}\n{LAST}")
}

/// The order of all uses, and the text with its locations before and after some passes.
fn outcome(text: &str, options: ParseOptions, threads: usize) -> Result<[String; 3]> {
    let mut ir = Ir::new(&Context::new(tomlir_dialects::ALL.iter().copied().chain([DIALECT])));
    ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
    let op = options.parse(&mut ir, Source::new("in", text).starting_at_line(7))?;
    let shown = |ir: &Ir| PrintOptions::new().debug_info(true).display(ir, op).to_string();
    let operands = op.walk(&ir).flat_map(|op| op.operands(&ir));
    let lines = operands.flat_map(|value| value.uses(&ir)).filter_map(|used| used.op.location(&ir).position(&ir));
    let (uses, before) = (lines.map(|position| format!("{} ", position.line)).collect(), shown(&ir));
    Pipeline::parse("builtin.module(cse,canonicalize)", &Registry::default())?.run(&mut ir, op)?;
    Ok([uses, before, shown(&ir)])
}

#[track_caller]
fn common_outcome(text: &str) -> Result<[String; 3]> {
    let alone = outcome(text, READ, 1);
    assert!(outcome(text, READ.piece_size(PIECE_SIZE), 3) == alone);
    alone
}

#[test]
fn threads_share_the_reading_of_functions() {
    let spying = |label: &str| functions(|index| function(index, &format!("spy.here {label}")));
    let with_aliases = functions(|index| {
        format!(
            "#a{index} = [#map, {index}]\n{}",
            function(index, &format!("spy.here aliases\n\"t.op\"() {{a = [#a0, #a{index}]}} : () -> ()"))
        )
    });
    for (label, text) in [
        ("bare", format!("{FIRST}{}{LAST}", spying("bare"))),
        ("crlf", format!("{FIRST}{}{LAST}", spying("crlf")).replace('\n', "\r\n")),
        ("inside", in_module("module", &spying("inside"))),
        ("aliases", format!("{FIRST}{with_aliases}{LAST}")),
        (
            "blocks",
            straight("", "", |index| {
                let (far, near) = (index * 37 % FUNCTIONS, FUNCTIONS - 1 - index);
                format!("spy.here blocks cf.switch %a : i32, [default: ^b{index}, 1: ^b{far}, 2: ^b{near}]\n^b{index}:")
            })
            .replace("addi %v", "addi %a, %a : i32 // ")
            .replace("return %v", "return %a : i32 // "),
        ),
        (
            "straight",
            straight("", "", |index| {
                format!("%s{index} = scf.execute_region -> i32 {{ spy.here straight scf.yield %a : i32 }}")
            }),
        ),
    ] {
        common_outcome(&text).unwrap();
        let reads = READS.lock().unwrap().iter().filter(|read| read.0 == label).count();
        assert_eq!(reads, 2 * FUNCTIONS, "{label}: nothing is read twice");
        assert!(reads_elsewhere(label) > FUNCTIONS / 2, "{label}");
    }
}

#[test]
fn parts_that_depend_on_each_other_read_the_same() {
    let with_lookalike = |body: &str| {
        let op = format!("\"t.op\"() {{a = #t.a<{body}>}} : () -> ()");
        format!("{FIRST}{}{LAST}", functions(|index| function(index, if index % 3 == 0 { &op } else { "" })))
    };
    let distinct = "\"t.op\"() {a = distinct[0]<1>} : () -> ()";
    for text in [
        file(distinct, distinct, ""),
        file("%top = \"t.op\"() : () -> i32", "", "\"t.op\"(%top) : (i32) -> ()"),
        file("\"t.op\"(%top) : (i32) -> ()", "", "%top = \"t.op\"() : () -> i32"),
        file(" #indented = 1", "\"t.op\"() {a = #t.a<#indented>} : () -> ()", ""),
        file("\"t.op\"() {a = #t.a<\n#fake = 1>} : () -> ()", "\"t.op\"() {a = #t.a<#fake>} : () -> ()", ""),
        file("module {", "", "}"),
        straight("", "", |index| format!("%c{index} = call @f(%v{index}, %a) : (i32, i32) -> i32")),
        straight("", "cf.br ^next\n^next:", |_| String::new()),
        straight("", "", |index| {
            format!(
                "%g{index} = \"t.graph\"() ({{ %x = \"t.op\"(%y, %a) : (i1, i32) -> i1 %y = \"t.op\"() : () -> i1 }}) : () -> i1"
            )
        }),
        // Lines in an attribute look like the start of an op, and like an alias.
        with_lookalike("{\n}\n\"t.op\"() : () -> ()"),
        with_lookalike("{\n}\n\"t.op\"() : () -> ()\n#fake = 1\n"),
    ] {
        common_outcome(&text).unwrap();
    }
}

#[test]
fn errors_are_the_same() {
    for (text, expected) in [
        (file("", "%z = arith.addi %a : i32", ""), "expected ','"),
        (file("", "%z = arith.addi %a, %nowhere : i32", ""), "use of undeclared SSA value name"),
        (file("", "", "#map = 1"), "redefinition of attribute alias id 'map'"),
        (
            file("%only = \"t.op\"() : () -> i32", "%only = arith.constant 1 : i32", ""),
            "redefinition of SSA value '%only'",
        ),
        (straight("", "%v3 = arith.constant 1 : i32", |_| String::new()), "redefinition of SSA value '%v3'"),
        (
            straight("", "scf.execute_region { %v3 = arith.constant 1 : i32 scf.yield }", |_| String::new()),
            "redefinition of SSA value '%v3'",
        ),
        (straight("", "%z = arith.addi %two#2, %a : i32", |_| String::new()), "reference to invalid result number"),
        (
            straight("%k = arith.constant 1 : i8", "%z = arith.addi %k, %a : i32", |_| String::new()),
            "use of value '%k' expects different type than prior uses: 'i32' vs 'i8'",
        ),
        (
            straight("cf.br ^twice\n^twice:", "cf.br ^twice\n^twice:", |_| String::new()),
            "redefinition of block '^twice'",
        ),
        (
            straight("cf.br ^early\n^other:", "cf.br ^late\n^last:", |_| String::new()),
            "reference to an undefined block",
        ),
        (file("", "", "}"), "expected operation name in quotes"),
        (file("", "%z = arith.addi %c, %c : i1 loc(#never)", ""), "operation location alias was never defined"),
        (
            in_module("func.func @outer()", &functions(|index| format!("module {{\n{}}}\n", function(index, "")))),
            "custom op 'module' is unknown (tried 'func.module' as well)",
        ),
    ] {
        assert_eq!(common_outcome(&text).unwrap_err().message(), expected);
    }
}

#[test]
fn many_small_functions_get_the_same_names() {
    let small = |index| {
        let constants = format!("%a = arith.constant {} : i8 %b = arith.constant 1 : i8", index % 7);
        format!(
            "func.func @f{index}() -> i8 {{ {constants} %c:2 = arith.mului_extended %a, %b : i8 return %c#1 : i8 }}\n"
        )
    };
    // With no piece size, the workers race with the main thread as they do for a user.
    let text: String = (0..2400).map(small).collect();
    let alone = outcome(&text, READ, 1).unwrap();
    assert!(outcome(&text, READ, 3).unwrap() == alone);
    let [_, printed, _] = alone;
    assert!(printed.contains("%low, %high = arith.mului_extended %c1_i8, %c1_i8_0 : i8"));
}
