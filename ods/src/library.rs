//! Loading a spec together with the prelude and the dialects that it uses.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::rc::Rc;

use crate::files::{Bundle, Origin, SpecFiles};
use crate::lists::CollectVec;
use crate::lower::{self, Depth};
use crate::mistake::Mistakes;
use crate::model::Dialect;
use crate::report::Failure;
use crate::source::Text;
use crate::{Errors, Spec};

/// How long a chain of dialects that use each other may be.
const MAX_USE_DEPTH: usize = 32;

const PRELUDE: [(&str, &str); 4] = [
    ("builtin.toml", include_str!("../prelude/builtin.toml")),
    ("constraints.toml", include_str!("../prelude/constraints.toml")),
    ("traits.toml", include_str!("../prelude/traits.toml")),
    ("interfaces.toml", include_str!("../prelude/interfaces.toml")),
];

/// Loads specs, and knows where to find the dialects that they use.
///
/// A dialect that it was not told about is looked for in `NAME.toml`, beside the spec that uses it.
#[derive(Clone, Default)]
pub struct Library {
    known: HashMap<String, Origin>,
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("known", &self.known.keys()).finish()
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
        let origin = on_disk(path.as_ref());
        let files = SpecFiles::read(&origin, &mut Mistakes::default()).map_err(unreadable)?;
        self.known.extend(files.dialect.string("name").map(|name| (name, origin)));
        Ok(self)
    }

    /// Adds a dialect from the files that its expansion carries.
    #[doc(hidden)]
    pub fn add_bundled(&mut self, dialect: &str, files: &[(&str, &str)]) -> &mut Self {
        self.known.insert(dialect.to_owned(), bundled(files));
        self
    }

    /// Reads and checks the spec at `path`.
    ///
    /// # Errors
    /// Every mistake in it.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Spec, Errors> {
        self.load_from(&on_disk(path.as_ref()))
    }

    /// Checks the spec in `text`, which errors call `file_name`.
    ///
    /// # Errors
    /// Every mistake in it.
    pub fn load_str(&self, file_name: &str, text: &str) -> Result<Spec, Errors> {
        self.load_from(&bundled(&[(file_name, text)]))
    }

    fn load_from(&self, origin: &Origin) -> Result<Spec, Errors> {
        let mut mistakes = Mistakes::default();
        let files = SpecFiles::read(origin, &mut mistakes).map_err(unreadable)?;
        let dialect = self.lower(origin, files, Depth::Whole, &mut mistakes);
        match mistakes.count() {
            0 => Ok(Spec(dialect)),
            _ => Err(Errors(Failure::Mistakes(mistakes.into_sorted()))),
        }
    }

    pub(crate) fn origin(&self, dialect: &str) -> Option<&Origin> {
        self.known.get(dialect)
    }

    /// The dialect in `files`, without the parts that have mistakes.
    pub(crate) fn lower(
        &self,
        origin: &Origin,
        files: SpecFiles,
        depth: Depth,
        mistakes: &mut Mistakes,
    ) -> Rc<Dialect> {
        Loading { library: self, loaded: HashMap::new(), chain: Vec::new(), mistakes }.lower(origin, files, depth)
    }
}

pub(crate) fn prelude(depth: Depth, mistakes: &mut Mistakes) -> Rc<Dialect> {
    let files = SpecFiles::read(&bundled(&PRELUDE), mistakes).expect("the prelude is bundled");
    Rc::new(lower::dialect(files, None, Vec::new(), depth, mistakes))
}

/// The prelude as other specs see it. It is read once for all the macro calls in a crate.
pub(crate) fn prelude_names() -> Rc<Dialect> {
    thread_local!(static NAMES: Rc<Dialect> = prelude(Depth::Names, &mut Mistakes::default()));
    NAMES.with(Rc::clone)
}

struct Loading<'a> {
    library: &'a Library,
    loaded: HashMap<String, Rc<Dialect>>,
    /// The dialects that are waiting for those that they use.
    chain: Vec<String>,
    mistakes: &'a mut Mistakes,
}

impl Loading<'_> {
    fn lower(&mut self, origin: &Origin, files: SpecFiles, depth: Depth) -> Rc<Dialect> {
        self.chain.push(files.dialect.string("name").unwrap_or_default());
        let mut uses: Vec<Rc<Dialect>> = Vec::new();
        for name in files.dialect.texts("uses") {
            if uses.iter().any(|used| *used.name == **name) {
                self.mistakes.add(name.span(), format!("`{name}` is listed twice"));
            } else {
                uses.extend(self.used(origin, name));
            }
        }
        self.chain.pop();
        Rc::new(lower::dialect(files, Some(prelude_names()), uses, depth, self.mistakes))
    }

    fn used(&mut self, user: &Origin, name: &Text) -> Option<Rc<Dialect>> {
        if let Some(dialect) = self.loaded.get(&**name) {
            return Some(dialect.clone());
        }
        let found = self.find(user, name).and_then(|origin| Ok((SpecFiles::read(&origin, self.mistakes)?, origin)));
        let others = self.library.known.keys().filter(|_| !self.library.known.contains_key(&**name));
        let (files, origin) = found.map_err(|why| self.mistakes.add(name.span(), why).suggest(name, others)).ok()?;
        let dialect = self.lower(&origin, files, Depth::Names);
        if *dialect.name != **name {
            self.mistakes.add(name.span(), format!("the spec found for `{name}` declares `{}`", dialect.name));
            return None;
        }
        self.loaded.insert(name.to_string(), dialect.clone());
        Some(dialect)
    }

    fn find(&self, user: &Origin, name: &str) -> Result<Origin, String> {
        if self.chain.iter().any(|waiting| waiting == name) {
            let cycle = self.chain.iter().skip_while(|waiting| *waiting != name).skip(1);
            let through = cycle.map(|other| format!(", through `{other}`")).collect::<String>();
            return Err(format!("dialect `{name}` uses itself{through}"));
        }
        if self.chain.len() > MAX_USE_DEPTH {
            return Err(format!("dialects use each other more than {MAX_USE_DEPTH} levels deep"));
        }
        let beside = || crate::names::is_identifier(name).then(|| user.sibling(&format!("{name}.toml"))).flatten();
        self.library.known.get(name).cloned().or_else(beside).ok_or_else(|| format!("unknown dialect `{name}`"))
    }
}

fn on_disk(path: &Path) -> Origin {
    Origin::Disk { path: path.to_owned(), shown: path.to_owned() }
}

fn bundled(files: &[(&str, &str)]) -> Origin {
    let bundle: Bundle = files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect_vec();
    Origin::Bundled(Rc::new(bundle))
}

fn unreadable(why: String) -> Errors {
    Errors(Failure::Unreadable(why))
}
