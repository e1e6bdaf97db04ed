//! Texts that stand in for files on disk.

use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

/// The files as an editor has them, saved or not.
#[derive(Clone, Default)]
pub struct Overlay(pub HashMap<PathBuf, Rc<str>>);

impl Overlay {
    /// The text at `path`, from the disk unless it is here.
    pub fn read(&self, path: &Path) -> io::Result<Rc<str>> {
        match self.0.get(path) {
            Some(text) => Ok(text.clone()),
            // A path that is half typed may name a device or a pipe, which need never end.
            None if !path.metadata()?.is_file() => Err(io::Error::other("it is not a regular file")),
            None => std::fs::read_to_string(path).map(Rc::from),
        }
    }
}

/// The file that `main` includes as `name`, with no `.` or `..`, as an editor would name it.
pub fn beside(main: &Path, name: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in main.with_file_name(name).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}
