//! Tests in the style of LLVM's `lit` and `FileCheck`, which run under `cargo test` with neither.
//!
//! ```no_run
//! tomlir_cli::lit::Suite::new("tests/lit").tool("my-opt", "target/debug/my-opt").run();
//! ```
//!
//! A test is a file that says how to run it, and what must come out:
//!
//! ```mlir
//! // RUN: my-opt %s --canonicalize | FileCheck %s
//! // CHECK: return %arg0
//! ```

// The FileCheck crates either have another syntax than LLVM's, or need a hundred other crates.
mod check;
mod pattern;
mod script;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub use check::{CheckError, file_check};

/// The tests in a folder, and the programs that they run.
#[derive(Clone, Debug)]
#[must_use]
pub struct Suite {
    folder: PathBuf,
    extensions: Vec<String>,
    tools: HashMap<String, PathBuf>,
}

impl Suite {
    /// The `.mlir` files at any depth of `folder`, but for those in a folder called `Inputs`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), extensions: vec!["mlir".to_owned()], tools: HashMap::new() }
    }

    /// Makes the files with this extension tests too.
    pub fn extension(mut self, extension: &str) -> Self {
        self.extensions.push(extension.to_owned());
        self
    }

    /// Says which program `name` is in a `RUN` line. Cargo gives a test that path as `env!("CARGO_BIN_EXE_name")`.
    pub fn tool(mut self, name: &str, program: impl Into<PathBuf>) -> Self {
        self.tools.insert(name.to_owned(), program.into());
        self
    }

    /// Runs the tests, or those whose paths contain the environment's `LIT_FILTER`.
    ///
    /// # Panics
    /// If any fails, with a report of each that did, or if there is none.
    #[track_caller]
    pub fn run(&self) {
        let mut tests = Vec::new();
        if let Err(error) = self.find_tests(&self.folder, &mut tests) {
            panic!("cannot list `{}`: {error}", self.folder.display());
        }
        let filter = env::var("LIT_FILTER").unwrap_or_default();
        tests.retain(|path| path.to_string_lossy().contains(&filter));
        tests.sort();
        assert!(!tests.is_empty(), "there is no test to run in `{}`", self.folder.display());
        let failures: Vec<_> = tests.iter().filter_map(|path| script::run(path, &self.tools).err()).collect();
        assert!(failures.is_empty(), "{} of {} tests failed\n\n{}", failures.len(), tests.len(), failures.join("\n\n"));
    }

    fn find_tests(&self, folder: &Path, tests: &mut Vec<PathBuf>) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            if entry.file_type()?.is_dir() && entry.file_name() != "Inputs" {
                self.find_tests(&path, tests)?;
            } else if self.extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
                tests.push(path);
            }
        }
        Ok(())
    }
}
