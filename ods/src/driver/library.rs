//! Loading a spec together with the prelude and the dialects that it uses.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Spec;
use crate::check::{self, Depth};
use crate::model::Dialect;
use crate::support::{CollectVec, Error, Errors, Mistakes, Text, names};
use crate::syntax::{Key, Node, Origin, SpecFiles};

/// How long a chain of dialects that use each other may be.
const MAX_USE_DEPTH: usize = 32;

pub(crate) const PRELUDE: [(&str, &str); 4] = [
    ("builtin.toml", include_str!("../../prelude/builtin.toml")),
    ("constraints.toml", include_str!("../../prelude/constraints.toml")),
    ("traits.toml", include_str!("../../prelude/traits.toml")),
    ("interfaces.toml", include_str!("../../prelude/interfaces.toml")),
];

/// Loads specs, and knows where to find the dialects that they use.
///
/// A dialect that it was not told about is looked for in `NAME.toml`, beside the spec that uses it.
#[derive(Clone, Default)]
pub struct Library {
    origins: HashMap<String, Origin>,
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("origins", &self.origins.keys()).finish()
    }
}

impl Library {
    /// A library that knows only the prelude.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets other specs use the dialect in the file at `path`.
    ///
    /// # Errors
    /// If the file cannot be read. Its mistakes are reported when it is loaded or used.
    pub fn add(&mut self, path: impl AsRef<Path>) -> Result<&mut Self, Errors> {
        let origin = Origin::on_disk(path.as_ref());
        let files = SpecFiles::read(&origin, &mut Mistakes::default()).map_err(Errors::unreadable)?;
        self.origins.extend(files.dialect.string(Key::Name).map(|name| (name, origin)));
        Ok(self)
    }

    /// Adds a dialect from the files that its expansion carries.
    #[doc(hidden)]
    pub fn add_bundled(&mut self, dialect: &str, files: &[(&str, &str)]) -> &mut Self {
        self.origins.insert(dialect.to_owned(), Origin::bundled(files));
        self
    }

    /// Reads and checks the spec at `path`.
    ///
    /// # Errors
    /// Every mistake in it.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Spec, Errors> {
        Ok(self.load_all([path])?.remove(0))
    }

    /// Checks the spec in `text`, which errors call `file_name`.
    ///
    /// # Errors
    /// Every mistake in it.
    pub fn load_str(&self, file_name: &str, text: &str) -> Result<Spec, Errors> {
        self.load_bundled(&[(file_name, text)])
    }

    /// Checks a spec from the files that its expansion carries.
    #[doc(hidden)]
    pub fn load_bundled(&self, files: &[(&str, &str)]) -> Result<Spec, Errors> {
        Ok(self.load_origins(vec![Origin::bundled(files)])?.remove(0))
    }

    /// Reads and checks specs that may use each other.
    ///
    /// # Errors
    /// Every mistake in any of them. Two specs of one dialect are a mistake.
    pub fn load_all(&self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Vec<Spec>, Errors> {
        self.load_origins(paths.into_iter().map(|path| Origin::on_disk(path.as_ref())).collect_vec())
    }

    /// `paths`, with the main files of the specs in a folder in place of that folder.
    #[doc(hidden)]
    pub fn main_files(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Vec<PathBuf>, String> {
        let mut files = Vec::new();
        for path in paths {
            let path = path.as_ref();
            files.extend(if path.is_dir() { specs_in(path)? } else { vec![path.to_owned()] });
        }
        Ok(files)
    }

    fn load_origins(&self, origins: Vec<Origin>) -> Result<Vec<Spec>, Errors> {
        let mut mistakes = Mistakes::default();
        let mut loading = Loading::new(self, &mut mistakes);
        let (mut names, mut unreadable) = (Vec::new(), Vec::new());
        for origin in origins {
            match SpecFiles::read(&origin, loading.mistakes) {
                Ok(files) => names.extend(loading.request(origin, files)),
                Err(why) => unreadable.push(Error::new(why, None)),
            }
        }
        let specs = names.iter().map(|name| Spec(loading.requested(name))).collect_vec();
        Errors::of(unreadable, mistakes).map_or(Ok(specs), Err)
    }

    #[cfg(feature = "editor")]
    pub(crate) fn add_origin(&mut self, dialect: &str, origin: Origin) {
        self.origins.insert(dialect.to_owned(), origin);
    }

    pub(crate) fn origin(&self, dialect: &str) -> Option<&Origin> {
        self.origins.get(dialect)
    }

    /// The dialect in `files`, without the parts that have mistakes.
    pub(crate) fn check(
        &self,
        origin: &Origin,
        files: SpecFiles,
        depth: Depth,
        mistakes: &mut Mistakes,
    ) -> Rc<Dialect> {
        Loading::new(self, mistakes).check(origin, files, depth)
    }
}

fn specs_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| format!("cannot read `{}`: {error}", folder.display()))?;
    files.retain(|file| file.extension().is_some_and(|end| end == "toml") && file.is_file() && is_main_file(file));
    files.sort();
    if files.is_empty() {
        return Err(format!("`{}` has no .toml file with a `[dialect]` table", folder.display()));
    }
    Ok(files)
}

/// Whether the TOML file at `path` has a `[dialect]` table.
fn is_main_file(path: &Path) -> bool {
    // A file that cannot be read, or is not TOML, may be a main file. It is reported when it is loaded.
    let Ok(text) = std::fs::read_to_string(path) else { return true };
    toml::de::DeTable::parse(&text).map_or(true, |root| root.get_ref().contains_key("dialect"))
}

pub(crate) fn prelude(depth: Depth, mistakes: &mut Mistakes) -> Rc<Dialect> {
    let files = SpecFiles::read(&Origin::bundled(&PRELUDE), mistakes).expect("the prelude is bundled");
    Rc::new(check::dialect(files, None, Vec::new(), depth, mistakes))
}

/// The prelude as other specs see it. It is read once for all the macro calls in a crate.
pub(crate) fn prelude_names() -> Rc<Dialect> {
    thread_local!(static NAMES: Rc<Dialect> = prelude(Depth::Names, &mut Mistakes::default()));
    NAMES.with(Rc::clone)
}

struct Loading<'a> {
    library: &'a Library,
    /// The specs that were asked for, until they are checked. These come before those of the library.
    requested: HashMap<String, (Origin, SpecFiles)>,
    loaded: HashMap<String, Rc<Dialect>>,
    /// The dialects that are waiting for those that they use.
    chain: Vec<String>,
    mistakes: &'a mut Mistakes,
}

impl<'a> Loading<'a> {
    fn new(library: &'a Library, mistakes: &'a mut Mistakes) -> Self {
        Self { library, requested: HashMap::new(), loaded: HashMap::new(), chain: Vec::new(), mistakes }
    }

    /// Gives the name of the dialect, unless that was asked for already.
    fn request(&mut self, origin: Origin, files: SpecFiles) -> Option<String> {
        let name = files.dialect.string(Key::Name).unwrap_or_else(|| files.files[0].1.name.clone());
        let Some((_, first)) = self.requested.get(&name) else {
            self.requested.insert(name.clone(), (origin, files));
            return Some(name);
        };
        let real_path = |files: &SpecFiles| files.files[0].1.path.as_ref()?.canonicalize().ok();
        if real_path(first) != real_path(&files) {
            let at = |files: &SpecFiles| files.dialect.get(Key::Name).map_or(&files.dialect.span, Node::span).clone();
            self.mistakes
                .add(&at(&files), format!("two specs declare the dialect `{name}`"))
                .note(&at(first), "the first is here");
        }
        None
    }

    /// A spec that was asked for, checked in full the first time that it is needed.
    fn requested(&mut self, name: &str) -> Rc<Dialect> {
        if let Some((origin, files)) = self.requested.remove(name) {
            let dialect = self.check(&origin, files, Depth::Whole);
            self.loaded.insert(name.to_owned(), dialect);
        }
        self.loaded[name].clone()
    }

    fn check(&mut self, origin: &Origin, files: SpecFiles, depth: Depth) -> Rc<Dialect> {
        self.chain.push(files.dialect.string(Key::Name).unwrap_or_default());
        let mut uses: Vec<Rc<Dialect>> = Vec::new();
        for name in files.dialect.texts(Key::Uses) {
            if uses.iter().any(|used| *used.name == **name) {
                self.mistakes.add(name.span(), format!("`{name}` is listed twice"));
            } else {
                uses.extend(self.used(origin, name));
            }
        }
        self.chain.pop();
        Rc::new(check::dialect(files, Some(prelude_names()), uses, depth, self.mistakes))
    }

    fn used(&mut self, user: &Origin, name: &Text) -> Option<Rc<Dialect>> {
        if self.loaded.contains_key(&**name)
            || (self.requested.contains_key(&**name) && self.chain.len() <= MAX_USE_DEPTH)
        {
            return Some(self.requested(name));
        }
        self.mistakes.check(name.span(), self.may_follow(name))?;
        let origin = self.find(user, name)?;
        let files = SpecFiles::read(&origin, self.mistakes);
        let files = self.mistakes.check(name.span(), files)?;
        let dialect = self.check(&origin, files, Depth::Names);
        if *dialect.name != **name {
            self.mistakes.add(name.span(), format!("the spec found for `{name}` declares `{}`", dialect.name));
            return None;
        }
        self.loaded.insert(name.to_string(), dialect.clone());
        Some(dialect)
    }

    /// Whether the chain can go on with the dialect `name`.
    fn may_follow(&self, name: &str) -> Result<(), String> {
        if self.chain.iter().any(|waiting| waiting == name) {
            let cycle = self.chain.iter().skip_while(|waiting| *waiting != name).skip(1);
            let through = cycle.map(|other| format!(", through `{other}`")).collect::<String>();
            return Err(format!("dialect `{name}` uses itself{through}"));
        }
        if self.chain.len() > MAX_USE_DEPTH {
            return Err(format!("dialects use each other more than {MAX_USE_DEPTH} levels deep"));
        }
        Ok(())
    }

    fn find(&mut self, user: &Origin, name: &Text) -> Option<Origin> {
        let file = (names::is_identifier(name) && matches!(user, Origin::Disk { .. })).then(|| format!("{name}.toml"));
        let found = self.library.origins.get(&**name).cloned().or_else(|| user.sibling(file.as_ref()?));
        if found.is_none() {
            let mistake = self.mistakes.add(name.span(), format!("unknown dialect `{name}`"));
            mistake.suggest(name, self.library.origins.keys());
            if let Some(file) = file {
                let others = mistake.help.take().map_or(String::new(), |others| format!("; {others}"));
                mistake.help(format!("there is no `{file}` beside this spec{others}"));
            }
        }
        found
    }
}
