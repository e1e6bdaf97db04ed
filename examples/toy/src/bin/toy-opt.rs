//! An `opt` tool with the `array` dialect and its lowerings, to try and test one pass at a time.

fn main() -> std::process::ExitCode {
    let tool = tomlir_cli::Opt::new("toy-opt").dialect(toy::array::DIALECT).dialect(tomlir_dialects::llvm::DIALECT);
    tool.pass(toy::lower::LowerArray).pass(toy::to_llvm::ToyToLlvm).allow_emit_llvm().main()
}
