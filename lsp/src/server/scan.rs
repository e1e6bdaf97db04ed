//! Finding the files on disk that may be specs.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// The most files and folders that are looked at under one root, the shallowest first.
const MAX_ENTRIES: usize = 200_000;
const MAX_FILE_SIZE: u64 = 1 << 24;

/// The TOML files that have the word `dialect`. Which of them are specs is for the worker to say.
#[derive(Default)]
pub(super) struct SpecFiles(pub(super) BTreeSet<PathBuf>);

impl SpecFiles {
    /// Adds those under `root`, and follows no link to a folder.
    pub(super) fn add_tree(&mut self, root: &Path) {
        let (mut folders, mut seen) = (VecDeque::from([root.to_owned()]), 0);
        while let Some(folder) = folders.pop_front() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                seen += 1;
                if seen > MAX_ENTRIES {
                    return;
                } else if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    self.update(&entry.path());
                } else if !is_skipped(&entry.path()) {
                    folders.push_back(entry.path());
                }
            }
        }
    }

    /// Adds those in the folder of `document` and in the one above. They may be new, or outside the workspace.
    pub(super) fn add_around(&mut self, document: &Path) {
        for folder in document.ancestors().skip(1).take(2) {
            for entry in folder.read_dir().into_iter().flatten().flatten().take(MAX_ENTRIES) {
                self.update(&entry.path());
            }
        }
    }

    /// Takes note of a file or a folder under `root` that was made, changed or deleted.
    pub(super) fn update_under(&mut self, root: &Path, path: &Path) {
        let mut folders = path.ancestors().take_while(|folder| *folder != root);
        if path.starts_with(root) && !folders.any(|folder| folder.is_dir() && is_skipped(folder)) {
            self.update(path);
            self.add_tree(path);
        }
    }

    pub(super) fn update(&mut self, path: &Path) {
        if path.extension().is_none_or(|extension| extension != "toml") || path.to_str().is_none() {
            return;
        }
        let is_small_file = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_SIZE);
        if is_small_file && std::fs::read_to_string(path).is_ok_and(|text| text.contains("dialect")) {
            self.0.insert(path.to_owned());
        } else {
            self.0.remove(path);
        }
    }
}

/// Whether `folder` is hidden, or holds what a build or a package manager made.
fn is_skipped(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name == "target"
        || name == "node_modules"
        || ["CACHEDIR.TAG", "CMakeCache.txt", "pyvenv.cfg"].iter().any(|marker| folder.join(marker).exists())
}
