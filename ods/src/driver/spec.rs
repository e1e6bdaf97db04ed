//! A checked spec, and what it can be turned into outside a macro.

use std::path::Path;
use std::rc::Rc;

use crate::model::Dialect;
use crate::support::Position;
use crate::tables::{Entry, Section, Tables};
use crate::{check, lower};

/// A spec that has no mistakes.
#[derive(Clone)]
pub struct Spec(pub(crate) Rc<Dialect>);

impl std::fmt::Debug for Spec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Spec").field(&self.name()).finish()
    }
}

impl Spec {
    /// The dialect's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    #[doc(hidden)]
    pub fn position(&self) -> Position {
        Position::of(self.0.name.span())
    }

    #[doc(hidden)]
    pub fn main_file(&self) -> Option<&Path> {
        self.0.files[0].1.path.as_deref()
    }

    #[doc(hidden)]
    pub fn tables(&self) -> Tables {
        lower::tables(&self.0)
    }

    /// What may have been meant by a name that is taken for the hook `entry`.
    #[doc(hidden)]
    pub fn in_place_of_hook(&self, entry: &Entry) -> Option<String> {
        let name = entry.name();
        match entry.section {
            Section::Directive => {
                let near = tomlir_report::nearest(name, self.0.directives.iter().map(|def| def.entry.name()))?;
                Some(format!("did you mean `{near}`?"))
            }
            Section::PatternHook if check::built_in_functions().any(|function| function == name) => {
                Some(format!("for the built-in function, put the call in parentheses: `({name}(...))`"))
            }
            Section::PatternHook => {
                let near = tomlir_report::nearest(name, self.0.scope.functions.iter().map(|def| &*def.name))?;
                Some(format!("did you mean `{near}`?"))
            }
            _ => None,
        }
    }

    /// The dialects that it uses directly, each with its main file if that is on disk.
    #[doc(hidden)]
    pub fn used_files(&self) -> impl Iterator<Item = (&str, Option<&Path>)> {
        self.0.uses.iter().map(|used| (&*used.name, used.files[0].1.path.as_deref()))
    }
}

#[cfg(feature = "tools")]
impl Spec {
    /// The prelude: the builtin types and attributes, and the constraints, traits and interfaces
    /// that every spec can name.
    pub fn prelude() -> Self {
        Self(super::library::prelude(crate::check::Depth::Whole, &mut crate::support::Mistakes::default()))
    }

    /// The formatted Rust that `dialect!` expands to, for `include!` or to check in.
    ///
    /// ```no_run
    /// // build.rs
    /// let spec = tomlir_ods::Library::new().load("poly.toml")?;
    /// spec.files().for_each(|file| println!("cargo::rerun-if-changed={}", file.display()));
    /// let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    /// std::fs::write(out.join("poly.rs"), spec.to_rust())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_rust(&self) -> String {
        let runtime = quote::quote!(::tomlir);
        let mut tokens = crate::rust::dialect(&self.0, &self.tables(), &[], &runtime);
        tokens.extend(crate::rust::spec_macro(&self.0, "", &runtime, &Default::default()));
        spaced(&prettyplease::unparse(
            &syn::parse2(crate::rust::with_plain_paths(tokens)).expect("a checked spec expands to Rust"),
        ))
    }

    /// A reference in Markdown, with each entry's syntax, fields, traits and examples.
    pub fn to_markdown(&self) -> String {
        crate::markdown::page(&self.0)
    }

    /// All that it declares as JSON, with names resolved and templates applied, for a back end of your own.
    /// The manual's page `dump.md` lists the keys.
    pub fn to_json(&self) -> String {
        crate::json::dump(&self.0)
    }

    #[doc(hidden)]
    pub fn to_tablegen(&self) -> crate::tablegen::Export {
        crate::tablegen::export(&self.0)
    }

    /// An `impl` for each trait of hooks that it declares and each interface that it lists, with
    /// `todo!()` for the bodies.
    pub fn hook_skeletons(&self) -> String {
        crate::rust::skeletons::hook_impls(&self.0, &self.tables())
    }

    /// The files on disk that it was read from, without those of the dialects that it uses.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.files.iter().filter_map(|(_, file)| file.path.as_deref())
    }

    /// The names of the dialects that it uses directly.
    pub fn uses(&self) -> impl Iterator<Item = &str> {
        self.0.uses.iter().map(|used| &*used.name)
    }
}

/// With a blank line after each entry, which the formatter leaves out. Strings are on one line.
#[cfg(feature = "tools")]
fn spaced(rust: &str) -> String {
    let starts_item =
        |line: &str| ["///", "#[", "impl", "pub", "static"].iter().any(|start| line.trim_start().starts_with(start));
    let mut out = String::new();
    let mut follows_item = false;
    for line in rust.lines() {
        out += if follows_item && starts_item(line) { "\n" } else { "" };
        out += line;
        out += "\n";
        follows_item = line.ends_with([';', '}']) && !line.trim_start().starts_with("///");
    }
    out
}
