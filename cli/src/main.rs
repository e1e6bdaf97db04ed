//! The `tomlir` command.

fn main() -> std::process::ExitCode {
    tomlir_cli::tools::main()
}
