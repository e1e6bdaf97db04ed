//! Finding specs and what they use, and linking them in order.

use std::path::Path;

use tomlir::Dialect;
use tomlir_ods::{Library, Spec};

use crate::link::Linker;
use crate::{Error, MissingHook, hooks};

/// Loads specs, and knows the dialects that they can use.
///
/// A name in a spec's `uses` means a spec of the same call, else a dialect that the loader has, else the file
/// `NAME.toml` beside the spec.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    dialects: Vec<Dialect>,
    skips_hooks: bool,
    skipped: Vec<MissingHook>,
}

impl Loader {
    /// A loader that knows only the prelude.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets specs use these dialects, with their hooks, and those that they use.
    #[must_use]
    pub fn with_dialects(mut self, dialects: impl IntoIterator<Item = Dialect>) -> Self {
        for dialect in with_uses(dialects.into_iter().collect()) {
            if !self.dialects.contains(&dialect) {
                self.dialects.push(dialect);
            }
        }
        self
    }

    /// Whether to load a spec that has hooks of its own, without them. By default it is refused.
    /// [`skipped_hooks`](Self::skipped_hooks) then says what is unchecked.
    #[must_use]
    pub fn skip_hooks(self, skip: bool) -> Self {
        Self { skips_hooks: skip, ..self }
    }

    /// Loads the spec whose main file is at `path`.
    ///
    /// # Errors
    /// If it, or a spec that it uses, has mistakes or hooks. The loader is then as it was.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Dialect, Error> {
        Ok(self.link_all(&[self.library().load(path)?])?[0])
    }

    /// Loads the spec in `text`, which errors call `file_name`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_str(&mut self, file_name: &str, text: &str) -> Result<Dialect, Error> {
        Ok(self.link_all(&[self.library().load_str(file_name, text)?])?[0])
    }

    /// Loads specs that may use each other. A path is a spec's main file, or a folder, which stands for each
    /// `.toml` file directly in it that has a `[dialect]` table.
    ///
    /// # Errors
    /// As for [`load`](Self::load); and if a folder has no spec, or two specs declare one dialect.
    pub fn load_all(&mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Vec<Dialect>, Error> {
        let files = Library::main_files(paths).map_err(Error::Other)?;
        self.link_all(&self.library().load_all(files)?)
    }

    /// Loads a spec that is checked already. The loader must have the dialects that it uses.
    #[doc(hidden)]
    pub fn load_checked(&mut self, spec: &Spec) -> Result<Dialect, Error> {
        Ok(self.link_all(std::slice::from_ref(spec))?[0])
    }

    /// The dialects that it was given and those that it loaded, for [`Context::new`](tomlir::Context::new).
    /// A loaded dialect takes the place of an earlier one of its name, and of all that use that one.
    pub fn dialects(&self) -> impl Iterator<Item = Dialect> {
        self.dialects.iter().copied()
    }

    /// What the loaded dialects lack, in the order of their specs.
    pub fn skipped_hooks(&self) -> &[MissingHook] {
        &self.skipped
    }

    fn library(&self) -> Library {
        let mut library = Library::new();
        for dialect in &self.dialects {
            let files: Vec<_> = dialect.def().files.iter().map(|file| (file.path, file.text)).collect();
            library.add_bundled(dialect.name(), &files);
        }
        library
    }

    fn link_all(&mut self, specs: &[Spec]) -> Result<Vec<Dialect>, Error> {
        let mut next = self.clone();
        let is_replaced = |dialect: &Dialect| specs.iter().any(|spec| spec.name() == dialect.name());
        next.dialects.retain(|&dialect| !with_uses(vec![dialect]).iter().any(is_replaced));
        let loaded = specs.iter().map(|spec| next.link(spec, specs)).collect::<Result<_, _>>()?;

        let mut missing = next.skipped.split_off(self.skipped.len());
        missing.sort_by(|a, b| (a.position.file(), a.position.line()).cmp(&(b.position.file(), b.position.line())));
        if !self.skips_hooks && !missing.is_empty() {
            return Err(Error::Hooks(missing));
        }
        next.skipped.append(&mut missing);
        *self = next;
        Ok(loaded)
    }

    fn find(&self, name: &str) -> Option<Dialect> {
        self.dialects.iter().rfind(|dialect| dialect.name() == name).copied()
    }

    /// Links `spec` after those that it uses, unless one of `others` has needed it already.
    fn link(&mut self, spec: &Spec, others: &[Spec]) -> Result<Dialect, Error> {
        if let Some(linked) = self.find(spec.name()) {
            return Ok(linked);
        }
        let mut uses = Vec::new();
        for (name, file) in spec.used_files() {
            uses.push(match (self.find(name), others.iter().find(|other| other.name() == name), file) {
                (Some(linked), ..) => linked,
                (_, Some(other), _) => self.link(other, others)?,
                (_, _, Some(file)) => {
                    let mut library = self.library();
                    // Those that are not linked yet may be among what it uses.
                    for path in others.iter().filter_map(Spec::main_file) {
                        library.add(path)?;
                    }
                    self.link(&library.load(file)?, others)?
                }
                (None, None, None) => {
                    let user = spec.name();
                    return Err(Error::Other(format!(
                        "`{user}` uses `{name}`, which uses a dialect that a loaded spec replaces"
                    )));
                }
            });
        }
        let linker = Linker::new(spec, &with_uses(uses));
        let dialect = hooks::link_without_hooks(linker, spec, &mut self.skipped).map_err(Error::Other)?;
        self.dialects.push(dialect);
        Ok(dialect)
    }
}

/// `dialects` and all that they use, each once and after what it uses.
fn with_uses(dialects: Vec<Dialect>) -> Vec<Dialect> {
    fn add(dialect: Dialect, all: &mut Vec<Dialect>) {
        if !all.contains(&dialect) {
            dialect.def().uses.iter().for_each(|&used| add(used, all));
            all.push(dialect);
        }
    }
    let mut all = Vec::new();
    dialects.into_iter().for_each(|dialect| add(dialect, &mut all));
    all
}
