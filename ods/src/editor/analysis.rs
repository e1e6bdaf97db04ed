//! A spec as it is being edited, and its mistakes.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use crate::check::Depth;
use crate::driver::{Library, Spec, library};
use crate::model::Dialect;
use crate::support::{Error, Mistake, Mistakes, Span};
use crate::syntax::{Key, Origin, Overlay, SpecFiles};

/// The name and the text of each file of the prelude, the main one first.
pub fn prelude_files() -> &'static [(&'static str, &'static str)] {
    &library::PRELUDE
}

/// A range of bytes in a file of a spec.
#[derive(Clone)]
pub struct Place(pub(super) Span);

impl Place {
    /// For a file of the prelude, only its name.
    pub fn path(&self) -> &Path {
        self.0.file.path.as_deref().unwrap_or(Path::new(&self.0.file.name))
    }

    /// The text of the whole file.
    pub fn text(&self) -> &str {
        &self.0.file.text
    }

    pub fn range(&self) -> Range<usize> {
        self.0.range.clone()
    }
}

/// Places are compared by their paths, since each analysis reads its own copy of a file.
impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.path() == other.path() && self.0.range == other.0.range
    }
}

/// A mistake, at a place in one of the spec's own files.
pub struct Finding {
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
    pub notes: Vec<(Place, String)>,
    /// Each is a way to mend it: what to replace, and with what.
    pub fixes: Vec<(Place, String)>,
}

/// A checked spec, without the parts that have mistakes.
pub struct Analysis {
    pub(super) dialect: Rc<Dialect>,
    origin: Origin,
    /// The checker consumes the tables, and most analyses are only asked for their mistakes.
    tables: OnceCell<Option<SpecFiles>>,
    findings: Vec<Finding>,
}

impl Analysis {
    /// Checks the spec whose main file is `main`. It can use `dialects`, each given by its name and its main file.
    /// `None` if `main` cannot be read.
    pub fn new(main: &Path, dialects: &[(&str, &Path)], overlay: &Rc<Overlay>) -> Option<Self> {
        let edited = |path: &Path| Origin::Edited { path: path.to_owned(), overlay: overlay.clone() };
        let (origin, mut library, mut mistakes) = (edited(main), Library::new(), Mistakes::default());
        for (name, path) in dialects {
            library.add_origin(name, edited(path));
        }
        let files = SpecFiles::read(&origin, &mut mistakes).ok()?;
        let uses: Vec<_> = files.dialect.texts(Key::Uses).cloned().collect();
        let dialect = if files.files[0].1.text == library::PRELUDE[0].1 {
            Rc::new(crate::check::dialect(files, None, Vec::new(), Depth::Whole, &mut mistakes))
        } else {
            library.check(&origin, files, Depth::Whole, &mut mistakes)
        };
        // A mistake in a dialect that it uses is shown where it names that dialect.
        let blame = |span: &Span| {
            let leads_there = |used: &&Rc<Dialect>| {
                Dialect::closure(std::slice::from_ref(used)).iter().any(|other| has_file(other, span))
            };
            let used = dialect.uses.iter().find(leads_there);
            uses.iter().find(|name| used.is_some_and(|used| *used.name == ***name)).unwrap_or(&dialect.name).span()
        };
        let finding = |mistake: &Mistake| {
            let mut finding = finding(mistake);
            if !has_file(&dialect, &mistake.span) {
                let noted = mistake.notes.iter().map(|note| &note.0).find(|span| has_file(&dialect, span));
                let own = Place(noted.unwrap_or_else(|| blame(&mistake.span)).clone());
                finding.notes.insert(0, (std::mem::replace(&mut finding.place, own), "it is found here".to_owned()));
                finding.message = format!("in `{}`: {}", mistake.span.file.name, finding.message);
                finding.fixes.clear();
            }
            finding
        };
        let findings = mistakes.into_sorted().iter().map(finding).collect();
        Some(Self { dialect, origin, tables: OnceCell::new(), findings })
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// `None` if it has mistakes.
    pub fn spec(&self) -> Option<Spec> {
        self.findings.is_empty().then(|| Spec(self.dialect.clone()))
    }

    /// The start of each of its own files, the main one first.
    pub fn files(&self) -> Vec<Place> {
        starts(&self.dialect).collect()
    }

    /// The same for the dialects that it uses, directly or not.
    pub fn used_files(&self) -> Vec<Place> {
        Dialect::closure(&self.dialect.uses).iter().flat_map(|used| starts(used)).collect()
    }

    pub(super) fn tables(&self) -> Option<&SpecFiles> {
        self.tables.get_or_init(|| SpecFiles::read(&self.origin, &mut Mistakes::default()).ok()).as_ref()
    }
}

pub(super) fn starts(dialect: &Dialect) -> impl Iterator<Item = Place> {
    dialect.files.iter().map(|(_, file)| Place(Span { file: file.clone(), range: 0..0 }))
}

fn has_file(dialect: &Dialect, span: &Span) -> bool {
    dialect.files.iter().any(|(_, file)| Rc::ptr_eq(file, &span.file))
}

fn finding(mistake: &Mistake) -> Finding {
    let Span { file, range } = &mistake.span;
    let mut notes: Vec<_> = mistake.notes.iter().map(|(span, note)| (Place(span.clone()), note.clone())).collect();
    // The report may add a note of its own before those.
    let error = Error::of(mistake);
    if let Some((at, note)) = error.notes().next().filter(|_| error.notes().count() > notes.len()) {
        notes.insert(0, (Place(Span { file: file.clone(), range: at.offset..at.offset + at.len }), note.to_owned()));
    }
    let mut fixes = Vec::new();
    for replacement in &mistake.replacements {
        if let Some(at) = file.text.get(range.clone()).and_then(|written| written.find(&replacement.wrong)) {
            let range = range.start + at..range.start + at + replacement.wrong.len();
            fixes.push((Place(Span { file: file.clone(), range }), replacement.right.clone()));
        }
    }
    let (message, help) = (mistake.message.clone(), mistake.help.clone());
    Finding { place: Place(mistake.span.clone()), message, help, notes, fixes }
}
