//! Runs the `RUN` lines of each file in `tests/lit`.

#[test]
fn lit() {
    tomlir_cli::lit::Suite::new("tests/lit")
        .extension("toy")
        .tool("toyc", env!("CARGO_BIN_EXE_toyc"))
        .tool("toy-opt", env!("CARGO_BIN_EXE_toy-opt"))
        .run();
}
