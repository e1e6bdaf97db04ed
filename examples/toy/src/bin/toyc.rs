//! The compiler: from a Toy program to LLVM IR.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tomlir::Ir;
use tomlir::text::{Renderer, Source};
use tomlir_dialects::llvm;
use toy::Stage;

/// Compiles a Toy program, and prints it as LLVM IR
#[derive(Parser)]
struct Arguments {
    /// The program
    file: PathBuf,
    /// Stop at a stage, and print MLIR
    #[arg(long)]
    emit: Option<Stage>,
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
    let output = toy::compile(&mut ir, source, emit.unwrap_or(Stage::Llvm)).and_then(|module| match emit {
        Some(_) => Ok(module.display(&ir).to_string()),
        None => llvm::to_llvm_ir(&ir, module),
    });
    let output = output.map_err(|error| Renderer::new().source(source).render(&error))?;
    write!(std::io::stdout(), "{output}").map_err(|error| format!("error: cannot write: {error}"))
}
