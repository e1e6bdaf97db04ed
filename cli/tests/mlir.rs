//! Each file under `tests/mlir` is a test. Its first line is `// RUN: flags`. With
//! `--verify-diagnostics` it passes on status 0; otherwise it must print its `.expected` file, which
//! `BLESS=1` writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mlir");
    let trial =
        |path: PathBuf| Trial::test(path.strip_prefix(&root).unwrap().display().to_string(), move || run(&path));
    let trials: Vec<_> = mlir_files(&root).into_iter().map(trial).collect();
    assert!(!trials.is_empty(), "no tests in {}", root.display());
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn mlir_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files = paths.into_iter().flat_map(|path| if path.is_dir() { mlir_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")).collect()
}

fn run(path: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(path)?;
    let flags =
        text.lines().next().and_then(|line| line.strip_prefix("// RUN:")).ok_or("the first line is not `// RUN:`")?;
    let mut opt = Command::new(env!("CARGO_BIN_EXE_tomlir"));
    let arguments = flags.split_whitespace().map(|flag| flag.replace(['\'', '"'], ""));
    let output = opt.arg("opt").args(arguments).stdin(Stdio::from(fs::File::open(path)?)).output()?;
    if !output.status.success() {
        return Err(format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into());
    }
    if flags.contains("-verify-diagnostics") {
        return if text.contains("expected-") { Ok(()) } else { Err("it expects no diagnostic".into()) };
    }
    let (printed, expected_path) = (String::from_utf8(output.stdout)?, path.with_extension("expected"));
    if std::env::var_os("BLESS").is_some() {
        return Ok(fs::write(expected_path, printed)?);
    }
    let expected = fs::read_to_string(expected_path)?;
    match printed.lines().zip(expected.lines()).zip(1..).find(|(pair, _)| pair.0 != pair.1) {
        Some(((printed, expected), line)) => {
            Err(format!("line {line}\n printed: {printed}\nexpected: {expected}").into())
        }
        None if printed.lines().count() != expected.lines().count() => Err("the output has another length".into()),
        None => Ok(()),
    }
}
