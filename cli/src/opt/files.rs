//! The input and the output file.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

/// With no `path`, standard input.
pub(super) fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let Some(path) = path else {
        let mut text = Vec::new();
        return io::stdin().read_to_end(&mut text).map(|_| text);
    };
    fs::read(path)
}

/// Makes `path` hold `text`. A plain file is left as it was if that fails: it may be the input.
pub(super) fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    if !fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
        return fs::write(path, text);
    }
    // Renaming would not ask whether the file may be written.
    let permissions = fs::File::options().append(true).open(path)?.metadata()?.permissions();
    let draft = path.with_file_name(format!(".tomlir-{}.tmp", std::process::id()));
    let write = || {
        fs::write(&draft, text)?;
        fs::set_permissions(&draft, permissions)?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft))
}
