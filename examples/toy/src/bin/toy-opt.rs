//! An `opt` tool with the `array` dialect and its lowering, to try and test one pass at a time.

fn main() -> std::process::ExitCode {
    tomlir_cli::Opt::new("toy-opt").dialect(toy::array::DIALECT).pass(toy::lower::LowerArray).main()
}
