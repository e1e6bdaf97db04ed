//! The compiler: from a Toy program to MLIR text.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tomlir::Ir;
use tomlir::text::{Renderer, Source};
use toy::Stage;

/// Compiles a Toy program, and prints it as MLIR
#[derive(Parser)]
struct Arguments {
    /// The program
    file: PathBuf,
    /// How far to compile it
    #[arg(long, default_value = "affine")]
    emit: Stage,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{}", message.trim_end());
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { file, emit }: &Arguments) -> Result<(), String> {
    let name = file.to_string_lossy();
    let text = std::fs::read(file).map_err(|error| format!("error: cannot read `{name}`: {error}"))?;
    let (source, mut ir) = (Source::new(&name, &text), Ir::new(&toy::context()));
    let module = toy::compile(&mut ir, source, *emit).map_err(|error| Renderer::new().source(source).render(&error))?;
    write!(std::io::stdout(), "{}", module.display(&ir)).map_err(|error| format!("error: cannot write: {error}"))
}
