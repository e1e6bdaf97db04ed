//! Gathering the files of one spec.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::{Key, Node, Table, schema};
use crate::support::{File, Mistakes, Text};

/// Where a spec's files come from.
#[derive(Clone)]
pub(crate) enum Origin {
    /// The main file, and how errors name it.
    Disk { path: PathBuf, shown: PathBuf },
    /// The name of the main file, and the text of each file by its path from that one's folder.
    Bundled { main: String, files: Rc<HashMap<String, String>> },
    /// The main file, in an editor.
    #[cfg(feature = "editor")]
    Edited { path: PathBuf, overlay: Rc<super::Overlay> },
}

/// The files of a spec, read and held against the schema.
#[derive(Clone)]
pub(crate) struct SpecFiles {
    /// The `[dialect]` table of the main file.
    pub(crate) dialect: Table,
    /// The root table of each file, the main one first.
    pub(crate) roots: Vec<Table>,
    /// The same files, by their path in a bundle.
    pub(crate) files: Vec<(String, Rc<File>)>,
}

impl SpecFiles {
    /// Fails only if the main file cannot be read.
    pub(crate) fn read(origin: &Origin, mistakes: &mut Mistakes) -> Result<Self, String> {
        let main_name = origin.main_name();
        let main = origin.read(&main_name)?;
        let root = parse(&main, mistakes);
        let dialect = root.get(Key::Dialect).and_then(Node::as_table).cloned();
        let dialect = dialect.unwrap_or_else(|| Table::empty(&root.span));
        let mut paths = HashSet::from([without_dots(&main_name)]);
        let mut spec = Self { dialect: dialect.clone(), roots: vec![root], files: vec![(main_name, main)] };
        for name in dialect.texts(Key::Include) {
            if paths.insert(without_dots(name)) {
                spec.include(origin, name, mistakes);
            } else {
                mistakes.add(name.span(), format!("`{name}` is already part of this spec"));
            }
        }
        Ok(spec)
    }

    fn include(&mut self, origin: &Origin, name: &Text, mistakes: &mut Mistakes) {
        let Some(file) = mistakes.check(name.span(), origin.read(name)) else { return };
        let root = parse(&file, mistakes);
        if let Some(table) = root.get(Key::Dialect) {
            mistakes.add(table.span(), "only the main file of a spec has a `[dialect]` table");
        }
        self.roots.push(root);
        self.files.push((name.to_string(), file));
    }

    /// The entries of one section, from all the files.
    pub(crate) fn entries(&self, section: Key) -> impl Iterator<Item = (&Text, &Table)> {
        self.roots.iter().flat_map(move |root| root.tables(section))
    }
}

fn without_dots(path: &str) -> PathBuf {
    Path::new(path).components().filter(|part| *part != Component::CurDir).collect()
}

fn parse(file: &Rc<File>, mistakes: &mut Mistakes) -> Table {
    let mut root = super::node::parse_toml(file, mistakes);
    schema::apply(&mut root, schema::SPEC, mistakes);
    root
}

impl Origin {
    pub(crate) fn on_disk(path: &Path) -> Self {
        Self::Disk { path: path.to_owned(), shown: path.to_owned() }
    }

    /// `files` are paths and texts, the main one first.
    pub(crate) fn bundled(files: &[(&str, &str)]) -> Self {
        let main = files.first().map_or("", |file| file.0).to_owned();
        Self::Bundled { main, files: Rc::new(files.iter().map(|&(path, text)| (path.into(), text.into())).collect()) }
    }
    fn main_name(&self) -> String {
        match self {
            Self::Disk { path, .. } => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Self::Bundled { main, .. } => main.clone(),
            #[cfg(feature = "editor")]
            Self::Edited { path, .. } => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    /// The spec in the file `name` beside this one's main file, if there is such a file.
    pub(crate) fn sibling(&self, name: &str) -> Option<Self> {
        let Self::Disk { path, shown } = self else { return None };
        let path = path.with_file_name(name);
        path.is_file().then(|| Self::Disk { path, shown: shown.with_file_name(name) })
    }

    fn read(&self, name: &str) -> Result<Rc<File>, String> {
        let (name, text, path) = match self {
            Self::Disk { path, shown } => {
                let path = path.with_file_name(name);
                let shown = shown.with_file_name(name).display().to_string();
                let text = std::fs::read_to_string(&path).map_err(|error| format!("cannot read `{shown}`: {error}"))?;
                (shown, text, Some(path))
            }
            Self::Bundled { files, .. } => {
                let text = files.get(name).ok_or_else(|| format!("there is no file `{name}`"))?;
                (name.to_owned(), text.clone(), None)
            }
            #[cfg(feature = "editor")]
            Self::Edited { path, overlay } => {
                let path = super::beside(path, name);
                let text = overlay.read(&path).map_err(|error| format!("cannot read `{name}`: {error}"))?;
                (name.to_owned(), text.to_string(), Some(path))
            }
        };
        Ok(File::new(name, text.strip_prefix('\u{feff}').unwrap_or(&text).replace("\r\n", "\n"), path))
    }
}
