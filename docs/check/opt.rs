//! `tomlir opt`, for the commands that the manual shows.

fn main() -> std::process::ExitCode {
    tomlir_cli::Opt::new("tomlir opt").allow_load().main()
}
