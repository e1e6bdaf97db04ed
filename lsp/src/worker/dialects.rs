//! The dialects that a file of IR is read with: those that are compiled in, and the workspace's specs, loaded.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tomlir::reflect::DialectDecl;
use tomlir::{Context, Dialect};
use tomlir_load::{Loader, MissingHook};
use tomlir_ods::editor::{Analysis, Place};

use super::files::Files;
use super::specs::Specs;

/// How many bytes of specs may be loaded and then replaced, before the worker is. Their tables take several times that.
const MAX_REPLACED: usize = 1 << 19;
/// What loading any spec leaks, in the same measure.
const LOADING_OVERHEAD: usize = 1 << 12;
/// Two specs can each take a third for another, so the checker's own limit does not rule out a cycle.
const MAX_USE_DEPTH: usize = 64;

/// Why a spec gives no dialect.
pub(super) struct Unloadable {
    pub(super) reason: String,
    /// Its first mistake.
    pub(super) mistake: Option<(Place, String)>,
}

impl Unloadable {
    fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), mistake: None }
    }
}

struct Loaded {
    analysis: Rc<Analysis>,
    uses: Vec<Dialect>,
    dialect: Dialect,
    skipped: Vec<MissingHook>,
}

pub(super) struct Dialects {
    compiled: Vec<Dialect>,
    /// By their main files.
    loaded: HashMap<PathBuf, Loaded>,
    /// Of all the specs that were ever loaded.
    total_size: usize,
}

impl Dialects {
    pub(super) fn new(compiled: &[Dialect]) -> Self {
        Self { compiled: with_uses(compiled), loaded: HashMap::new(), total_size: 0 }
    }

    pub(super) fn compiled(&self) -> &[Dialect] {
        &self.compiled
    }

    pub(super) fn has_leaked_enough(&self) -> bool {
        let in_use: usize = self.loaded.values().map(|loaded| size(&loaded.analysis)).sum();
        self.total_size - in_use > MAX_REPLACED
    }

    /// The dialect of the spec at `main`. One that is compiled in keeps its hooks while its spec is as it was.
    pub(super) fn load(&mut self, files: &Files, specs: &mut Specs, main: &Path) -> Result<Dialect, Unloadable> {
        self.load_at(files, specs, main, 0)
    }

    fn load_at(&mut self, files: &Files, specs: &mut Specs, main: &Path, depth: usize) -> Result<Dialect, Unloadable> {
        let unreadable = || Unloadable::because("its spec cannot be read");
        let header = specs.headers().find(|(path, _)| *path == main).ok_or_else(unreadable)?.1;
        let (namesake, used_names) =
            (self.compiled.iter().rfind(|it| it.name() == header.name).copied(), header.uses.clone());
        if let Some(compiled) = namesake.filter(|_| files.is_bundled(main)) {
            return Ok(compiled);
        }
        let analysis = specs.analysis(files, main).ok_or_else(unreadable)?;
        let spec = analysis.spec().ok_or_else(|| Unloadable {
            reason: "its spec has mistakes".to_owned(),
            mistake: analysis.findings().first().map(|first| (first.place.clone(), first.message.clone())),
        })?;
        if depth > MAX_USE_DEPTH {
            return Err(Unloadable::because("it uses itself"));
        }
        let (usable, mut uses) = (specs.dialects_for(files, main), Vec::new());
        for (name, used) in used_names.iter().filter_map(|name| usable.get_key_value(name)) {
            let through =
                |why: Unloadable| Unloadable { reason: format!("it uses `{name}`, and {}", why.reason), ..why };
            uses.push(self.load_at(files, specs, used, depth + 1).map_err(through)?);
        }

        let is_unchanged = |compiled: &Dialect| {
            is_compiled_from(*compiled, &analysis)
                && uses.iter().all(|used| DialectDecl::of(*compiled).uses().contains(used))
        };
        let is_current = |loaded: &&Loaded| Rc::ptr_eq(&loaded.analysis, &analysis) && loaded.uses == uses;
        if let Some(dialect) =
            namesake.filter(is_unchanged).or(self.loaded.get(main).filter(is_current).map(|it| it.dialect))
        {
            return Ok(dialect);
        }
        self.total_size += size(&analysis);
        let mut loader = Loader::new().with_dialects(uses.iter().copied()).skip_hooks(true);
        let dialect = loader.load_checked(&spec);
        let dialect = dialect.map_err(|error| Unloadable::because(error.to_string().trim_start_matches("error: ")))?;
        self.loaded
            .insert(main.to_owned(), Loaded { analysis, uses, dialect, skipped: loader.skipped_hooks().to_vec() });
        Ok(dialect)
    }

    /// The hook without which a loaded dialect of `cx` cannot read the custom syntax of `op`.
    pub(super) fn missing_syntax(&self, cx: &Context, op: &str) -> Option<&MissingHook> {
        let in_use = self.loaded.values().filter(|loaded| cx.dialects().any(|dialect| dialect == loaded.dialect));
        in_use.flat_map(|loaded| &loaded.skipped).find(|hook| hook.is_syntax_of(op))
    }

    /// Adds `dialect` and those that it uses, unless a context would then have two of one name.
    pub(super) fn add_to(&self, chosen: &mut Vec<Dialect>, dialect: Dialect) -> Result<(), Unloadable> {
        let all = with_uses(&[&chosen[..], &[dialect]].concat());
        for loaded in all.iter().filter(|dialect| !self.compiled.contains(dialect)) {
            if all.iter().any(|other| other != loaded && other.name() == loaded.name()) {
                return Err(Unloadable::because(format!("it builds on another dialect called `{}`", loaded.name())));
            }
        }
        *chosen = all;
        Ok(())
    }
}

pub(super) fn is_compiled_from(dialect: Dialect, spec: &Analysis) -> bool {
    dialect.def().files.iter().map(|file| file.text).eq(spec.files().iter().map(Place::text))
}

fn size(analysis: &Analysis) -> usize {
    LOADING_OVERHEAD + analysis.files().iter().map(|file| file.text().len()).sum::<usize>()
}

fn with_uses(dialects: &[Dialect]) -> Vec<Dialect> {
    Loader::new().with_dialects(dialects.iter().copied()).dialects().collect()
}
