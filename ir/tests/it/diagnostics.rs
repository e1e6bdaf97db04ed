//! What passes, patterns and hooks emit, and where it goes.

use std::sync::{Arc, Mutex};

use tomlir::{Context, Diagnostic, Handled};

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
