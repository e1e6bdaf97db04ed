//! `tomlir export`: a spec as TableGen, with the C++ and the CMake that build it.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use super::{Failure, OneSpec};
use crate::{atomic, terminal};

#[derive(Args)]
#[command(after_help = "\
Example:
  tomlir export poly.toml -o poly-cpp
  cmake -S poly-cpp -B build -DMLIR_DIR=/usr/lib/llvm-22/lib/cmake/mlir && cmake --build build
  mlir-opt --load-dialect-plugin=build/libPolyDialect.so input.mlir")]
pub(super) struct Arguments {
    #[command(flatten)]
    spec: OneSpec,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

/// Writes the files, and prints what they leave out.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let export = arguments.spec.load()?.to_tablegen();
    let mut report: String = export.notes.iter().flat_map(|note| [note, "\n"]).collect();
    for file in &export.files {
        let path = arguments.output.join(&file.path);
        if file.is_for_users && path.exists() {
            report += &format!("Kept {}. To get new stubs, move it away and export again.\n", path.display());
            continue;
        }
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| atomic::write(&path, file.text.as_bytes()))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let (count, plural) = (export.notes.len(), if export.notes.len() == 1 { "" } else { "s" });
    report += &format!("Wrote the dialect to {}, with {count} note{plural}.\n", arguments.output.display());
    Ok(terminal::print(&report)?)
}
