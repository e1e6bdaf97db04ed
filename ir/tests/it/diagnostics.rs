//! What passes, patterns and hooks emit, and where it goes.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use tomlir::pass::{Instrumentation, Pass, PassOutcome, Pipeline, Registry};
use tomlir::rewrite::{Pattern, Patterns};
use tomlir::text::{OpParser, OpPrinter, ParseOptions, Renderer, Source};
use tomlir::{
    Attribute, Builder, Context, Diagnostic, Handled, Ir, Location, LocationKind, Op, OpState, Result, Rewrite,
};

mod toy {
    tomlir::dialect!(
        spec = r#"
        dialect.name = "toy"

        [enums]
        Speed = { summary = "How fast it goes", cases = ["slow", "fast"] }

        [types]
        wide = { parameters = ["bits: u32"], hooks = ["verify"] }

        [ops]
        group = { regions = ["body: AnyRegion"], traits = ["NoTerminator", "IsolatedFromAbove"], format = "$body attr-dict" }
        plain = { results = ["result: AnyType"], format = "attr-dict `:` type($result)" }
        old = { results = ["result: I1"], hooks = ["syntax"] }
        checked = { attributes = ["number: I64Attr"], format = "$number attr-dict", hooks = ["verify"] }
        move = { attributes = ["speed: Speed"] }
        "#
    );
}

impl toy::WideTypeHooks for toy::WideType {
    fn verify(cx: &Context, bits: u32) -> Result<()> {
        if bits > 64 {
            cx.emit(Diagnostic::warning(format_args!("{bits} bits are slow")));
        }
        Ok(())
    }
}

impl toy::OldOpHooks for toy::OldOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        parser.context().emit(parser.warning_at(parser.name_mark(), "it is old"));
        let start = parser.checkpoint();
        parser.ty()?;
        parser.rewind(start);
        parser.ty()?;
        state.add_result_types([tomlir::Type::I1]);
        Ok(())
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        printer.context().emit(Diagnostic::remark("it is printed"));
        printer.text(" i1");
    }
}

impl toy::CheckedOpHooks for toy::CheckedOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        match self.number(ir) {
            0 => {}
            ..0 => return Err(Diagnostic::error("it is negative")),
            number => ir.emit(self.warning(ir, format_args!("has {number}"))),
        }
        Ok(())
    }
}

/// Reads and verifies `text` as the body of a group, from line 2 on.
fn read_on(threads: usize, text: &str) -> (Ir, Result<Op>, Vec<String>) {
    let (cx, handled) = (Context::new([toy::DIALECT]), Arc::new(Mutex::new(Vec::new())));
    let (mut ir, log, caller) = (Ir::new(&cx), handled.clone(), std::thread::current().id());
    let handler = cx.attach_handler(move |_, diagnostic| {
        assert_eq!(std::thread::current().id(), caller);
        log.lock().unwrap().push(diagnostic.to_string());
        Handled::Yes
    });
    ir.set_max_threads(NonZeroUsize::new(threads).unwrap());
    let op = ParseOptions::new().parse(&mut ir, Source::new("in", &format!("toy.group {{\n{text}\n}}")));
    // Printing must add nothing.
    drop(op.as_ref().map(|op| op.display(&ir).to_string()));
    cx.detach_handler(handler);
    (ir, op, std::mem::take(&mut handled.lock().unwrap()))
}

fn read(text: &str) -> (Ir, Op) {
    let (ir, op, _) = read_on(1, text);
    (ir, op.unwrap())
}

/// A pass that is just a function.
struct Plain(fn(&mut Ir, Op) -> Result<()>);

impl Pass for Plain {
    fn name(&self) -> &str {
        "plain"
    }

    fn run(&self, ir: &mut Ir, op: Op) -> Result<()> {
        self.0(ir, op)
    }

    fn with_option(&self, _: &str, _: &str) -> Result<Arc<dyn Pass>> {
        Err(Diagnostic::error("expected a number"))
    }
}

fn texts(diagnostics: &[Diagnostic]) -> Vec<String> {
    diagnostics.iter().map(Diagnostic::to_string).collect()
}

#[test]
fn the_newest_handler_is_first_and_may_pass_a_diagnostic_on() {
    let (cx, log) = (Context::new([]), Arc::new(Mutex::new(Vec::new())));
    let attach = |name: &'static str, takes: &'static str| {
        let log = log.clone();
        cx.attach_handler(move |_, diagnostic| {
            log.lock().unwrap().push(format!("{name} {}", diagnostic.message()));
            if diagnostic.message() == takes { Handled::Yes } else { Handled::No }
        })
    };
    attach("old", "a");
    let new = attach("new", "b");
    cx.emit(Diagnostic::warning("a"));
    cx.emit(Diagnostic::remark("b"));
    cx.detach_handler(new);
    cx.clone().emit(Diagnostic::remark("b"));
    assert_eq!(*log.lock().unwrap(), ["new a", "old a", "new b", "old b"]);
}

#[test]
fn a_collector_takes_only_what_its_thread_emits_in_its_context() {
    let (cx, other, handled) = (Context::new([]), Context::new([]), Arc::new(Mutex::new(Vec::new())));
    let log = handled.clone();
    cx.attach_handler(move |_, diagnostic| {
        log.lock().unwrap().push(diagnostic.clone());
        Handled::Yes
    });
    let ((), outer) = cx.collect_diagnostics(|| {
        let ((), inner) = cx.collect_diagnostics(|| cx.emit(Diagnostic::remark("inner")));
        assert_eq!(texts(&inner), ["remark: inner"]);
        other.emit(Diagnostic::remark("another context"));
        other.collect_diagnostics(|| cx.emit(Diagnostic::remark("outer")));
        std::thread::scope(|scope| _ = scope.spawn(|| cx.emit(Diagnostic::remark("another thread"))));
    });
    assert_eq!(texts(&outer), ["remark: outer"]);

    let panics = std::panic::AssertUnwindSafe(|| cx.collect_diagnostics(|| std::panic::resume_unwind(Box::new(()))));
    assert!(std::panic::catch_unwind(panics).is_err());
    cx.emit(Diagnostic::remark("after a panic"));
    assert_eq!(texts(&handled.lock().unwrap()), ["remark: another thread", "remark: after a panic"]);
}

#[test]
fn hooks_emit_once_for_each_place() {
    let text =
        "toy.checked 7\ntoy.old !toy.wide<65>\ntoy.plain : tuple<!toy.wide<65>>\ntoy.plain : tuple<!toy.wide<65>>";
    let expected = [
        "in:3:1: warning: it is old",
        "in:3:9: warning: 65 bits are slow",
        "in:4:19: warning: 65 bits are slow",
        "in:5:19: warning: 65 bits are slow",
        "in:2:1: warning: 'toy.checked' op has 7",
    ];
    assert_eq!(read_on(1, text).2, expected);
}

#[test]
fn any_number_of_threads_emits_the_same() {
    let line = |n: usize| match n % 1500 {
        300 => format!("  %v{n} = toy.old i1\n"),
        310 => format!("  %v{n} = toy.plain : !toy.wide<99>\n"),
        320 => format!("  toy.checked {n}\n"),
        330 => format!("  %v{n} = \"toy.plian{}\"() : () -> i1\n", n / 9000),
        _ => format!("  %v{n} = toy.plain {{a_long_name_to_fill_the_file}} : i1\n"),
    };
    let lines = |range: std::ops::Range<usize>| range.map(line).collect::<String>();
    let groups = |extra: &str| {
        let group = |n: usize| {
            format!("toy.group {{\n{}{}}}\n", if n == 63 { extra } else { "" }, lines(n * 100..n * 100 + 100))
        };
        (0..150).map(group).collect::<String>()
    };
    let cases = [
        (lines(0..15_000), 32),
        (groups(""), 32),
        // An error ends the check of its own group, and an error in the text ends all.
        (groups("  toy.checked -1\n"), 31),
        (format!("{}  toy.checked -1\n{}", lines(0..6000), lines(6000..15_000)), 26),
        (groups("  nonsense\n"), 9),
    ];
    for (text, count) in cases {
        let ((_, on_one, expected), (_, on_four, emitted)) = (read_on(1, &text), read_on(4, &text));
        assert_eq!(expected.len(), count, "{expected:#?}");
        assert_eq!((on_four.err(), emitted), (on_one.err(), expected));
    }
}

#[test]
fn passes_and_patterns_emit_and_verifiers_do_not_repeat_themselves() {
    fn drop_checks(op: toy::CheckedOp, b: &mut Builder<'_>) -> Option<Rewrite> {
        (op.number(b) == 0).then(|| {
            b.emit(op.remark(b, "is dropped").note("it is zero"));
            Rewrite::ERASE
        })
    }
    let pass = Plain(|ir, op| {
        ir.emit(op.warning(ir, "is visited"));
        Patterns::default().with(Pattern::new("drop_checks", drop_checks)).apply(ir, op).map(drop)
    });
    let (mut ir, op) = read("toy.checked 0\ntoy.checked 1");
    let (result, emitted) =
        ir.context().clone().collect_diagnostics(|| Pipeline::default().then(pass).run(&mut ir, op));
    result.unwrap();
    assert_eq!(
        texts(&emitted),
        ["in:1:1: warning: 'toy.group' op is visited", "in:2:1: remark: 'toy.checked' op is dropped\nnote: it is zero"]
    );
    assert_eq!([emitted[0].op(&ir), emitted[1].op(&ir)], [Some(op), None]);
}

#[test]
fn an_unknown_op_of_a_loaded_dialect_is_read_with_one_warning() {
    let (_, op, emitted) = read_on(1, &("\"toy.plian\"() : () -> ()\n".repeat(2) + "\"toy.xyz\"() : () -> ()"));
    op.unwrap();
    let expected = [
        "in:2:1: warning: unregistered operation 'toy.plian' found in dialect ('toy'); did you mean 'toy.plain'?",
        "in:4:1: warning: unregistered operation 'toy.xyz' found in dialect ('toy')",
    ];
    assert_eq!(emitted, expected);
    assert_eq!(
        read_on(1, "toy.plan").1.unwrap_err().to_string(),
        "in:2:1: error: custom op 'toy.plan' is unknown\nnote: did you mean 'toy.plain'?"
    );
}

#[test]
fn an_error_with_no_place_shows_its_op() {
    let error = |text| read_on(1, text).1.unwrap_err();
    let unplaced = error(r#"toy.checked -1 loc("third layer")"#);
    let expected = r#"error: it is negative
note: see current operation: "toy.checked"() <{number = -1 : i64}> : () -> ()
note: at loc("third layer")
in:1:1: note: in 'toy.group'"#;
    assert_eq!((unplaced.to_string().as_str(), unplaced.notes()), (expected, &[][..]));
    assert_eq!(error("toy.checked -1").to_string(), "in:2:1: error: it is negative");
    let many = read_on(1, &"toy.group { toy.checked -1 loc(unknown) }\n".repeat(150)).1.unwrap_err();
    assert_eq!((many.all().count(), many.all().filter(|error| !error.hints().is_empty()).count()), (150, 100));

    let (mut ir, op) = read(&"toy.checked 0\n".repeat(17));
    let failed = Pipeline::default().then(Plain(|_, _| Err(Diagnostic::error("it gave up")))).run(&mut ir, op);
    assert_eq!(
        failed.unwrap_err().to_string(),
        "error: it gave up\nin:1:1: note: while running the pass 'plain' on 'toy.group'"
    );
    let large = op.error(&ir, "is large").with_current_operation(&ir).with_current_operation(&ir);
    assert_eq!(texts(large.hints()), [r#"in:1:1: note: see current operation: "toy.group"() ({...}) : () -> ()"#]);
}

#[test]
fn a_call_site_shows_its_callers() {
    let cx = Context::new([]);
    let at = |line| Location::file_line_column(&cx, "f", line, 1);
    let call = |callee, caller| Location::call_site(&cx, callee, caller);
    let inner = call(call(at(1), at(2)), call(Location::UNKNOWN, Location::named(&cx, "main", at(3))));
    let location = Location::fused(&cx, [Location::named(&cx, "x", Location::UNKNOWN), inner], None);
    let error = Diagnostic::error("no").at(&cx, location);
    assert_eq!(error.to_string(), "f:1:1: error: no\nf:2:1: note: called from\nf:3:1: note: called from");
    assert_eq!(error.location(&cx), location);

    let text = Renderer::new().source(Source::new("f", "one\r\ntwo")).render(&error);
    assert_eq!(text, "f:1:1: error: no\none\n^\nf:2:1: note: called from\ntwo\n^\nf:3:1: note: called from\n");

    let doubled = |leaf| (0..100).fold(leaf, |location, _| call(location, location));
    assert_eq!(Diagnostic::error("no").at(&cx, doubled(at(1))).hints().len(), 10);
    assert_eq!(Diagnostic::error("no").at(&cx, doubled(Location::UNKNOWN)).to_string(), "error: no");
}

#[test]
fn locations_are_made_and_taken_apart() {
    let cx = Context::new([]);
    let (point, range) = (Location::file_line_column(&cx, "f", 1, 2), Location::file_range(&cx, "f", (1, 2), (3, 4)));
    assert_eq!(Location::file_range(&cx, "f", (1, 2), (1, 2)), point);
    for (location, text, kind) in [
        (Location::UNKNOWN, "unknown", LocationKind::Unknown),
        (point, r#""f":1:2"#, LocationKind::File { file: "f", start: (1, 2), end: (1, 2) }),
        (range, r#""f":1:2 to 3:4"#, LocationKind::File { file: "f", start: (1, 2), end: (3, 4) }),
        (Location::named(&cx, "n", point), r#""n"("f":1:2)"#, LocationKind::Named { name: "n", child: point }),
        (
            Location::call_site(&cx, point, Location::UNKNOWN),
            r#"callsite("f":1:2 at unknown)"#,
            LocationKind::CallSite { callee: point, caller: Location::UNKNOWN },
        ),
        (
            Location::fused(&cx, [point], Some(Attribute::TRUE)),
            r#"fused<true>["f":1:2]"#,
            LocationKind::Fused { locations: vec![point], metadata: Some(Attribute::TRUE) },
        ),
    ] {
        let text = format!("loc({text})");
        assert_eq!((location.display(&cx).to_string(), location.kind(&cx)), (text.clone(), kind));
        assert_eq!(Location::from_attribute(&cx, Attribute::parse(&cx, &text).unwrap()), Some(location));
    }
}

#[test]
fn a_bad_enum_attribute_lists_the_cases() {
    let error = read_on(1, r#""toy.move"() {speed = 7} : () -> ()"#).1.unwrap_err();
    assert!(error.message().ends_with("failed to satisfy constraint: allowed #toy.speed cases: slow, fast"), "{error}");
}

#[test]
fn a_bad_option_names_its_pass() {
    let error = Pipeline::parse("any(plain{times=x})", Registry::default().register(Plain(|_, _| Ok(())))).unwrap_err();
    assert_eq!(error.to_string(), "error: expected a number\nnote: in the option 'times' of the pass 'plain'");
}

#[test]
fn instrumentation_learns_how_each_pass_ended() {
    struct Log(Vec<Option<PassOutcome>>);

    impl Instrumentation for Log {
        fn before_pass(&mut self, _: &Ir, _: &dyn Pass, _: Op) {
            self.0.push(None);
        }

        fn after_pass(&mut self, _: &Ir, _: &dyn Pass, _: Op, outcome: PassOutcome) {
            self.0.push(Some(outcome));
        }
    }

    let refuses = Plain(|_, _| Err(Diagnostic::error("it gave up")));
    let breaks = Plain(|ir, op| {
        let checked: toy::CheckedOp = op.children(ir).find_map(|child| ir.cast(child)).unwrap();
        checked.set_number(ir, -1);
        Ok(())
    });
    for (pass, outcome, message) in
        [(refuses, PassOutcome::Failed, "it gave up"), (breaks, PassOutcome::LeftInvalid, "it is negative")]
    {
        let ((mut ir, op), mut log) = (read("toy.checked 0"), Log(Vec::new()));
        let pipeline = Pipeline::default().then(Plain(|_, _| Ok(()))).then(pass).then(Plain(|_, _| Ok(())));
        assert_eq!(pipeline.run_instrumented(&mut ir, op, &mut log).unwrap_err().message(), message);
        assert_eq!(log.0, [None, Some(PassOutcome::Succeeded), None, Some(outcome)]);
    }
}
