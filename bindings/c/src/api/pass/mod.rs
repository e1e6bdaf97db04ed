//! Pass managers.

mod dumps;
mod external;
mod steps;

use std::sync::{Arc, Mutex};

use tomlir::pass::Pipeline;

use super::ir::{MlirOpPrintingFlags, PrintingFlags};
use super::prelude::*;
use dumps::Dumps;
use steps::{Nest, Runner, Step, registry};

struct PassManager {
    context: MlirContext,
    root: Mutex<Nest>,
    runner: Mutex<Runner>,
}

type MlirPassManager = Handle<PassManager>;
type MlirOpPassManager = Handle<Mutex<Nest>>;
pub(super) type MlirPass = Handle<Step>;

/// The shipped pass that a pipeline calls `name`.
pub(super) fn create_pass(name: &str) -> MlirPass {
    Handle::new(Step::Text(name.to_owned()))
}

fn create(context: MlirContext, anchor: &str) -> MlirPassManager {
    Handle::new(PassManager { context, root: Mutex::new(Nest::on(anchor)), runner: Mutex::default() })
}

fn nest(outer: &Mutex<Nest>, anchor: MlirStringRef) -> MlirOpPassManager {
    let inner = Arc::new(Mutex::new(Nest::on(&anchor.text())));
    lock(outer).steps.push(Step::Nested(inner.clone()));
    Handle::to(&inner)
}

fn add(nest: &Mutex<Nest>, pass: MlirPass) {
    lock(nest).steps.push(pass.get().clone());
    pass.destroy();
}

/// What `text` says, which has its anchor around it. If it is refused, `callback` is told why.
fn parse(text: &str, callback: MlirStringCallback, user_data: UserData) -> Option<Nest> {
    let parsed = Pipeline::parse(text, &registry()).map_err(|error| callback.send(error.message(), user_data)).ok()?;
    // The core prints no options, so text that has some is kept as it came.
    let text = if text.contains('{') { text.trim().to_owned() } else { parsed.to_string() };
    let (anchor, steps) = text.strip_suffix(')')?.split_once('(')?;
    let steps = (!parsed.is_empty()).then(|| Step::Text(steps.trim().to_owned()));
    Some(Nest { steps: steps.into_iter().collect(), ..Nest::on(anchor.trim()) })
}

export!(
    fn mlirPassManagerCreate(context: MlirContext) -> MlirPassManager {
        create(context, steps::ANY)
    }

    fn mlirPassManagerCreateOnOperation(context: MlirContext, anchor: MlirStringRef) -> MlirPassManager {
        create(context, &anchor.text())
    }

    fn mlirPassManagerDestroy(manager: MlirPassManager) {
        manager.destroy();
    }

    fn mlirPassManagerGetAsOpPassManager(manager: MlirPassManager) -> MlirOpPassManager {
        Handle::to(&manager.get().root)
    }

    /// A pipeline that lowers first loads all the shipped dialects.
    fn mlirPassManagerRunOnOp(manager: MlirPassManager, op: MlirOperation) -> MlirLogicalResult {
        let PassManager { context, root, runner } = manager.get();
        let (root, runner) = (lock(root).clone(), *lock(runner));
        (root.prepare(*context) && runner.run(&root, op)).into()
    }

    /// The IR always goes to standard error, also if `directory` is given.
    fn mlirPassManagerEnableIRPrinting(
        manager: MlirPassManager,
        before: bool,
        after: bool,
        whole: bool,
        only_after_change: bool,
        only_after_failure: bool,
        flags: MlirOpPrintingFlags,
        _directory: MlirStringRef,
    ) {
        let options = PrintingFlags::of(flags).options();
        lock(&manager.get().runner).dumps =
            Some(Dumps { before, after, whole, only_after_change, only_after_failure, options });
    }

    fn mlirPassManagerEnableVerifier(manager: MlirPassManager, enable: bool) {
        lock(&manager.get().runner).skips_verifier = !enable;
    }

    fn mlirPassManagerGetNestedUnder(manager: MlirPassManager, anchor: MlirStringRef) -> MlirOpPassManager {
        nest(&manager.get().root, anchor)
    }

    fn mlirOpPassManagerGetNestedUnder(manager: MlirOpPassManager, anchor: MlirStringRef) -> MlirOpPassManager {
        nest(manager.get(), anchor)
    }

    fn mlirPassManagerAddOwnedPass(manager: MlirPassManager, pass: MlirPass) {
        add(&manager.get().root, pass);
    }

    fn mlirOpPassManagerAddOwnedPass(manager: MlirOpPassManager, pass: MlirPass) {
        add(manager.get(), pass);
    }

    fn mlirOpPassManagerAddPipeline(
        manager: MlirOpPassManager,
        steps: MlirStringRef,
        callback: MlirStringCallback,
        user_data: UserData,
    ) -> MlirLogicalResult {
        let parsed = parse(&format!("{}({})", steps::ANY, steps.text()), callback, user_data);
        parsed.map(|parsed| lock(manager.get()).steps.extend(parsed.steps)).is_some().into()
    }

    /// A pass is printed with the options that it was given, and not with its defaults.
    fn mlirPrintPassPipeline(manager: MlirOpPassManager, callback: MlirStringCallback, user_data: UserData) {
        let text = lock(manager.get()).to_string();
        callback.send(text, user_data);
    }

    fn mlirParsePassPipeline(
        manager: MlirOpPassManager,
        pipeline: MlirStringRef,
        callback: MlirStringCallback,
        user_data: UserData,
    ) -> MlirLogicalResult {
        let parsed = parse(&pipeline.text(), callback, user_data);
        parsed.map(|parsed| std::mem::replace(&mut *lock(manager.get()), parsed)).is_some().into()
    }
);
