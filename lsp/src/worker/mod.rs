//! The process that answers questions about specs and IR.

mod dialects;
mod files;
mod mlir;
mod replies;
mod spec;
mod specs;
mod tokens;

use std::io::{self, BufRead, Write};

use serde_json::Value;

use crate::Tool;
use crate::task::{Answer, Answerer, Language, Task};
use dialects::Dialects;
use files::Files;
use specs::Specs;

pub(crate) struct Worker {
    tool: Tool,
    files: Files,
    specs: Specs,
    dialects: Dialects,
}

impl Worker {
    pub(crate) fn new(tool: Tool) -> Self {
        let dialects = Dialects::new(&tool.dialects);
        Self { files: Files::new(dialects.compiled()), specs: Specs::default(), dialects, tool }
    }

    /// Answers the tasks on standard input, until the server closes it.
    pub(crate) fn run(mut self) -> io::Result<()> {
        for line in io::stdin().lock().lines() {
            let result = self.answer(serde_json::from_str(&line?)?)?;
            let answer = serde_json::to_string(&Answer { result, is_spent: self.dialects.has_leaked_enough() })?;
            // A hook may have printed half a line.
            writeln!(io::stdout(), "\n{answer}")?;
        }
        Ok(())
    }
}

impl Answerer for Worker {
    fn remembers(&self) -> bool {
        true
    }

    fn answer(&mut self, task: Task) -> io::Result<Value> {
        let Task { path, question, encoding, revision, documents, spec_files, bundle_folder } = task;
        self.files.update(documents, encoding, bundle_folder);
        self.specs.update(&self.files, spec_files, revision);
        let result = match self.files.language(&path) {
            Some(Language::Toml) => spec::answer(self, &path, question),
            Some(Language::Mlir) => mlir::answer(self, &path, question),
            None => None,
        };
        Ok(result.unwrap_or_default())
    }
}
