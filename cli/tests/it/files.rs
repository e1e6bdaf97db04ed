//! A command replaces a file in one step.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output};

use crate::{command, tomlir, workspace};

const EMPTY_MODULE: &str = "module {\n}\n\n";

/// Runs the command after `setup`, with a limit of a kilobyte or two on the size of files.
fn limited(folder: &Path, setup: &str, arguments: &[&str]) -> Output {
    let script = format!("{setup} ulimit -c 0; ulimit -f 2; exec \"$0\" \"$@\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_tomlir")]).args(arguments).current_dir(folder).output().unwrap()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o7777
}

#[test]
fn a_command_that_is_killed_while_it_writes_leaves_the_old_file() {
    let kiln = workspace().join("cli/tests/import/kiln.json");
    let runs = [
        (["opt", "file", "-o", "file"], "module {}\n".repeat(2000)),
        (["import", kiln.to_str().unwrap(), "-o", "file"], "# finished by hand".to_owned()),
    ];
    for (arguments, old) in runs {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), &old).unwrap();
        assert_eq!(limited(folder.path(), "", &arguments).status.code(), None, "a signal ends it");
        assert_eq!(fs::read_to_string(folder.path().join("file")).unwrap(), old);
    }
}

#[test]
fn a_failed_new_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["demo", "deep/down/demo"] {
        let stderr = String::from_utf8(limited(folder.path(), "trap '' XFSZ;", &["new", name]).stderr).unwrap();
        assert!(stderr.contains(&format!("cannot write to `{name}`: File too large")), "{stderr}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
    assert_eq!(limited(folder.path(), "", &["new", "demo"]).status.code(), None, "a signal ends it");
    assert!(!folder.path().join("demo").exists());
}

#[test]
fn links_are_followed_and_the_mode_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    symlink("sub/second", path("first")).unwrap();
    symlink("real", path("sub/second")).unwrap();
    let write = |text| assert_eq!(tomlir(folder.path(), &["opt", "-o", "first"], text).printed(), "");

    write("module @old {}");
    fs::write(path("plain"), "").unwrap();
    assert_eq!(mode(&path("sub/real")), mode(&path("plain")));

    fs::set_permissions(path("sub/real"), Permissions::from_mode(0o751)).unwrap();
    write("");
    assert_eq!(fs::read_to_string(path("sub/real")).unwrap(), EMPTY_MODULE);
    assert_eq!(mode(&path("sub/real")), 0o751);
    assert!(path("first").is_symlink() && path("sub/second").is_symlink());
    assert_eq!(fs::read_dir(path("sub")).unwrap().count(), 2);
}

#[test]
fn a_circle_of_links_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    symlink("circle", folder.path().join("circle")).unwrap();
    tomlir(folder.path(), &["opt", "-o", "circle"], "").assert_refused("cannot write 'circle': Too many levels");
}

#[test]
fn a_pipe_is_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    // Opened both ways, it waits for no writer.
    let mut reader = File::options().read(true).write(true).open(&pipe).unwrap();
    assert_eq!(tomlir(folder.path(), &["opt", "-o", "pipe"], "").printed(), "");
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    let mut received = [0; EMPTY_MODULE.len()];
    reader.read_exact(&mut received).unwrap();
    assert_eq!(received, EMPTY_MODULE.as_bytes());
}

#[test]
fn an_open_descriptor_is_written_to() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(tomlir(folder.path(), &["opt", "-o", "/dev/stdout"], "").printed(), EMPTY_MODULE);

    let file = tempfile::NamedTempFile::new_in(&folder).unwrap();
    let mut opt = command(folder.path(), &["opt", "-o", "/dev/stdout"]);
    assert!(opt.stdout(file.reopen().unwrap()).status().unwrap().success());
    assert_eq!(std::io::read_to_string(file).unwrap(), EMPTY_MODULE);
}
