//! The files of a new crate. They are written to a temporary folder, so that a failure leaves nothing behind.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::atomic::TEMPORARY_PREFIX;

/// The files, by their path in the crate.
#[derive(Default)]
pub(super) struct Files {
    contents: BTreeMap<PathBuf, Vec<u8>>,
    specs: Vec<PathBuf>,
}

impl Files {
    pub(super) fn add(&mut self, path: impl Into<PathBuf>, content: impl Into<Vec<u8>>) -> Result<(), String> {
        let path = path.into();
        match self.contents.insert(path.clone(), content.into()) {
            None => Ok(()),
            Some(_) => Err(format!("two files of the new crate would be called `{}`", path.display())),
        }
    }

    pub(super) fn add_spec(&mut self, path: impl AsRef<Path>, content: impl Into<Vec<u8>>) -> Result<(), String> {
        self.specs.push(path.as_ref().to_owned());
        self.add(path.as_ref(), content)
    }

    pub(super) fn specs(&self) -> impl Iterator<Item = &Path> {
        self.specs.iter().map(PathBuf::as_path)
    }

    /// Writes them, with the folders that `place` still lacks, to a temporary folder.
    pub(super) fn stage(&self, place: &Path) -> io::Result<Staged> {
        let (existing, missing) = split_at_missing(place);
        let temporary = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(existing)?;
        for (path, content) in &self.contents {
            let path = temporary.path().join(missing).join(path);
            fs::create_dir_all(path.parent().unwrap_or(existing))?;
            fs::write(path, content)?;
        }
        Ok(Staged { temporary, destination: existing.to_owned() })
    }
}

/// A whole crate, which is deleted unless it is moved into place.
pub(super) struct Staged {
    temporary: TempDir,
    destination: PathBuf,
}

impl Staged {
    /// A new folder takes one rename. An empty one is filled and not replaced, since a shell may stand in it.
    pub(super) fn move_into_place(self) -> io::Result<()> {
        for entry in fs::read_dir(&self.temporary)?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), self.destination.join(entry.file_name()))?;
        }
        Ok(())
    }
}

/// `folder` as an absolute path with no links and no `..`, if a crate can go there.
pub(super) fn place(folder: &Path) -> Result<PathBuf, String> {
    let cannot_use = |error| format!("cannot use `{}`: {error}", folder.display());
    let mut place = PathBuf::new();
    for part in std::path::absolute(folder).map_err(cannot_use)?.components() {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
            place = place.canonicalize().unwrap_or(place);
        }
    }
    if place.exists() && fs::read_dir(&place).map_or(true, |mut entries| entries.next().is_some()) {
        return Err(format!("`{}` already exists, and is not an empty folder", folder.display()));
    }
    Ok(place)
}

/// The longest start of `path` that exists, and the rest.
fn split_at_missing(path: &Path) -> (&Path, &Path) {
    let existing = path.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(path);
    (existing, path.strip_prefix(existing).expect("an ancestor is a prefix"))
}
