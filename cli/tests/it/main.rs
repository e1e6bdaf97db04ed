//! Tests of the `tomlir` command, run as a user runs it.

mod bytecode;
mod diagnostics;
mod export;
#[cfg(unix)]
mod files;
mod import;
mod lit;
mod loading;
mod lsp;
mod new;
mod opt;
mod overlay;
mod pages;
mod tools;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Debug)]
struct Finished {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Finished {
    #[track_caller]
    fn printed(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    fn assert_refused(self, expected: &str) {
        assert!(self.status == Some(1) && self.stderr.contains(expected), "no `{expected}` in {self:#?}");
    }
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tomlir"));
    command.current_dir(folder).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn tomlir(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut child = command(folder, arguments).spawn().unwrap();
    // A run that refuses its flags never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { status: output.status.code(), stdout, stderr }
}

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
