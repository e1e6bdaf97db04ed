//! The specs of the workspace: which there are, which one a name means, and their analyses.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use tomlir_ods::editor::{self, Analysis, Header, Overlay};

use super::files::Files;

/// The main file of each dialect, by the dialect's name.
pub(super) type MainFiles = BTreeMap<String, PathBuf>;

/// What tells that a file is as it was.
#[derive(PartialEq)]
enum Stamp {
    InMemory(Rc<str>),
    OnDisk(SystemTime, u64),
}

struct Candidate {
    stamp: Stamp,
    /// `None` if it is no main file.
    header: Option<Header>,
    is_compiled: bool,
    is_prelude: bool,
}

struct Checked {
    analysis: Rc<Analysis>,
    dialects: MainFiles,
    revision: u64,
}

#[derive(Default)]
pub(super) struct Specs {
    candidates: BTreeMap<PathBuf, Candidate>,
    checked: HashMap<PathBuf, Checked>,
    revision: u64,
}

impl Specs {
    pub(super) fn update(&mut self, files: &Files, on_disk: Vec<PathBuf>, revision: u64) {
        let mut earlier = std::mem::take(&mut self.candidates);
        for path in on_disk.into_iter().chain(files.possible_specs()) {
            if let Some(candidate) =
                (!self.candidates.contains_key(&path)).then(|| read(files, &path, earlier.remove(&path))).flatten()
            {
                self.candidates.insert(path, candidate);
            }
        }
        self.checked.retain(|path, _| self.candidates.contains_key(path));
        self.revision = revision;
    }

    pub(super) fn headers(&self) -> impl Iterator<Item = (&PathBuf, &Header)> {
        self.candidates.iter().filter_map(|(path, candidate)| Some((path, candidate.header.as_ref()?)))
    }

    /// The main file of the spec that `path` is a file of.
    pub(super) fn main_file_of(&self, path: &Path) -> Option<PathBuf> {
        let has_it = |(main, header): &(&PathBuf, &Header)| {
            *main == path || header.includes.iter().any(|name| editor::beside(main, name) == path)
        };
        self.headers().filter(has_it).max_by_key(|(main, _)| shared_depth(main, path)).map(|(main, _)| main.clone())
    }

    /// What the names of dialects mean in the file at `user`.
    pub(super) fn dialects_for(&self, files: &Files, user: &Path) -> MainFiles {
        let mut specs: Vec<_> = self.headers().filter(|(main, _)| !self.candidates[*main].is_prelude).collect();
        specs.retain(|(main, header)| main.is_absolute() && !header.name.is_empty());
        // The best of each name comes last, and stays.
        specs.sort_by_cached_key(|&(main, header)| {
            let is_beside = main.parent() == user.parent();
            let has_its_name = main.file_stem().is_some_and(|stem| *stem == *header.name);
            let nearness = (shared_depth(main, user), has_its_name, Reverse(main.components().count()));
            (is_beside, !files.is_bundled(main), self.candidates[main].is_compiled, nearness, Reverse(main))
        });
        let mut dialects = MainFiles::new();
        dialects.extend(specs.into_iter().map(|(main, header)| (header.name.clone(), main.clone())));
        dialects
    }

    /// The spec at `main` as it is now. It is checked again only if something that it read has changed.
    pub(super) fn analysis(&mut self, files: &Files, main: &Path) -> Option<Rc<Analysis>> {
        let dialects = self.dialects_for(files, main);
        let is_current = |checked: &&Checked| {
            let mut read = checked.analysis.files().into_iter().chain(checked.analysis.used_files());
            // A mistake may be about a file that was not there.
            (checked.revision == self.revision || checked.analysis.findings().is_empty())
                && checked.dialects == dialects
                && read.all(|file| files.text(file.path()).is_some_and(|text| *text == *file.text()))
        };
        if let Some(checked) = self.checked.get(main).filter(is_current) {
            return Some(checked.analysis.clone());
        }
        let analysis = Rc::new(analyse(main, &dialects, &files.overlay)?);
        self.checked.insert(main.to_owned(), Checked { analysis: analysis.clone(), dialects, revision: self.revision });
        Some(analysis)
    }

    /// The same, with the strings and brackets closed that its files leave open.
    ///
    /// Otherwise the rest of such a file is inside the bracket, where it has no names and a mistake in each word.
    pub(super) fn closed_analysis(&mut self, files: &Files, main: &Path) -> Option<Rc<Analysis>> {
        let as_written = self.analysis(files, main)?;
        let mut closed = Vec::new();
        for file in as_written.files().iter().filter(|_| !as_written.findings().is_empty()) {
            if let Cow::Owned(text) = editor::closed(file.text()) {
                closed.push((file.path().to_owned(), Rc::<str>::from(text)));
            }
        }
        if closed.is_empty() {
            return Some(as_written);
        }
        let mut overlay = Overlay::clone(&files.overlay);
        overlay.0.extend(closed);
        analyse(main, &self.dialects_for(files, main), &Rc::new(overlay)).map(Rc::new)
    }
}

fn read(files: &Files, path: &Path, earlier: Option<Candidate>) -> Option<Candidate> {
    let stamp = match files.overlay.0.get(path) {
        Some(text) => Stamp::InMemory(text.clone()),
        None => path.metadata().and_then(|file| Ok(Stamp::OnDisk(file.modified()?, file.len()))).ok()?,
    };
    if let Some(earlier) = earlier.filter(|earlier| earlier.stamp == stamp) {
        return Some(earlier);
    }
    let text = files.text(path)?;
    let is_prelude = *text == *editor::prelude_files()[0].1;
    Some(Candidate { stamp, header: Header::read(&text), is_compiled: files.is_compiled(&text), is_prelude })
}

fn analyse(main: &Path, dialects: &MainFiles, overlay: &Rc<Overlay>) -> Option<Analysis> {
    let dialects: Vec<_> = dialects.iter().map(|(name, main)| (name.as_str(), main.as_path())).collect();
    Analysis::new(main, &dialects, overlay)
}

/// How many of their first components two paths have in common.
fn shared_depth(a: &Path, b: &Path) -> usize {
    a.components().zip(b.components()).take_while(|(a, b)| a == b).count()
}
