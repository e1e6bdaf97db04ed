//! What a pass manager holds, and running it.
//!
//! The core runs all that it can, from its text. Only a pass that is written in C is run from here, since the context
//! must be unlocked for that.

use std::fmt;
use std::sync::{Arc, Mutex};

use tomlir::pass::{Pipeline, Registry};
use tomlir::traits::IsolatedFromAbove;
use tomlir::{Diagnostic, Ir, Op};

use super::dumps::{Dumps, Watcher};
use super::external::ExternalPass;
use crate::api::ir::{load_those_that_fit, verify};
use crate::api::prelude::*;
use crate::api::shipped;

/// The anchor that stands for every op that is isolated from above.
pub(super) const ANY: &str = "any";

pub(super) fn registry() -> Registry {
    let mut registry = Registry::default();
    tomlir_dialects::passes(&shipped::dialects()).into_iter().for_each(|pass| _ = registry.register(pass));
    registry
}

/// The steps for the ops of one name.
#[derive(Clone)]
pub(crate) struct Nest {
    pub(super) anchor: String,
    pub(super) steps: Vec<Step>,
}

#[derive(Clone)]
pub(crate) enum Step {
    /// Passes and nested pipelines, with commas between them.
    Text(String),
    External(Arc<ExternalPass>),
    Nested(Arc<Mutex<Nest>>),
}

impl Nest {
    pub(super) fn on(anchor: &str) -> Self {
        Self { anchor: anchor.to_owned(), steps: Vec::new() }
    }

    fn external_passes(&self) -> Vec<Arc<ExternalPass>> {
        self.steps.iter().flat_map(Step::external_passes).collect()
    }

    /// Loads what its passes may build, and initialises those in C. It tells whether that worked.
    pub(super) fn prepare(&self, context: MlirContext) -> bool {
        let (text, dialects) = (self.to_string(), shipped::dialects());
        if tomlir_dialects::passes(&dialects).iter().any(|pass| text.contains(pass.name())) {
            load_those_that_fit(&mut context.lock(), &dialects);
        }
        self.external_passes().iter().all(|pass| pass.initialize(context))
    }

    fn is_for(&self, op: Op, ir: &Ir) -> bool {
        self.anchor == ANY || self.anchor == op.name(ir).as_str(ir)
    }
}

impl Step {
    fn external_passes(&self) -> Vec<Arc<ExternalPass>> {
        match self {
            Self::Text(_) => Vec::new(),
            Self::External(pass) => vec![pass.clone()],
            Self::Nested(inner) => lock(inner).external_passes(),
        }
    }
}

impl fmt::Display for Nest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.anchor, self.steps.iter().map(Step::to_string).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::External(pass) => f.write_str(&pass.name),
            Self::Nested(inner) => lock(inner).fmt(f),
        }
    }
}

/// How steps are run. Each method tells whether all went well, and has reported it if not.
#[derive(Clone, Copy, Default)]
pub(super) struct Runner {
    pub(super) skips_verifier: bool,
    pub(super) dumps: Option<Dumps>,
}

impl Runner {
    pub(super) fn run(self, nest: &Nest, op: MlirOperation) -> bool {
        is_scheduled_on(&nest.anchor, op)
            && nest.steps.iter().all(|step| match step {
                Step::External(pass) => self.run_external(pass, op),
                Step::Nested(inner) if !step.external_passes().is_empty() => self.run_inside(inner, op),
                _ => self.run_text(&step.to_string(), op),
            })
    }

    fn run_text(self, text: &str, op: MlirOperation) -> bool {
        let (mut ir, op) = op.open();
        let run = |ir: &mut Locked| {
            let pipeline = Pipeline::parse(&format!("{ANY}({text})"), &registry())?.verify_each(!self.skips_verifier);
            match self.dumps {
                Some(dumps) => pipeline.run_instrumented(ir, op, &mut Watcher::new(dumps)),
                None => pipeline.run(ir, op),
            }
        };
        ir.reporting(run).is_some()
    }

    fn run_inside(self, nest: &Mutex<Nest>, parent: MlirOperation) -> bool {
        let nest = lock(nest).clone();
        let anchors: Vec<MlirOperation> = parent.read(|parent, ir| {
            let suits = |op: &Op| nest.is_for(*op, ir) && (nest.anchor != ANY || op.has_trait::<IsolatedFromAbove>(ir));
            parent.children(ir).filter(suits).map(|op| ir.wrap(op)).collect()
        });
        anchors.into_iter().all(|op| self.run(&nest, op)) && self.verify(parent)
    }

    fn run_external(self, pass: &ExternalPass, op: MlirOperation) -> bool {
        let mut watcher = self.dumps.map(Watcher::new);
        op.read(|op, ir| watcher.iter_mut().for_each(|watcher| watcher.before(ir, &pass.name, op)));
        let is_success = is_scheduled_on(&pass.anchor, op) && pass.run(op) && self.verify(op);
        op.read(|op, ir| watcher.iter_mut().for_each(|watcher| watcher.after(ir, &pass.name, op, is_success)));
        is_success
    }

    fn verify(self, op: MlirOperation) -> bool {
        let (mut ir, op) = op.open();
        self.skips_verifier || ir.reporting(|ir| verify(ir, op)).is_some()
    }
}

fn is_scheduled_on(anchor: &str, op: MlirOperation) -> bool {
    let (ir, op) = op.open();
    let name = op.name(&ir).as_str(&ir);
    if anchor != ANY && anchor != name {
        ir.report(
            Diagnostic::error(format!("can't run '{anchor}' pass manager on '{name}' op")).at(&ir, op.location(&ir)),
        );
    } else if !op.name(&ir).is_registered(&ir) {
        ir.report(op.error(&ir, "trying to schedule a pass on an unregistered operation"));
    } else if !op.has_trait::<IsolatedFromAbove>(&ir) {
        ir.report(op.error(&ir, "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'"));
    } else {
        return true;
    }
    false
}
