//! What a spec can be turned into outside a macro.

mod json_schema;
mod markdown;
mod skeletons;

use std::path::Path;

pub use json_schema::json_schema;

use crate::lower::Depth;
use crate::mistake::Mistakes;
use crate::{Spec, emit, library};

impl Spec {
    /// The prelude: the builtin types and attributes, and the constraints, traits and interfaces
    /// that every spec can name.
    pub fn prelude() -> Self {
        Self(library::prelude(Depth::Whole, &mut Mistakes::default()))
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
        let mut tokens = emit::dialect(&self.0, &[]);
        tokens.extend(emit::spec_macro(&self.0, ""));
        spaced(&prettyplease::unparse(&syn::parse2(tokens).expect("a checked spec expands to Rust")))
    }

    /// A reference in Markdown, with each entry's syntax, fields, traits and examples.
    pub fn to_markdown(&self) -> String {
        markdown::page(&self.0)
    }

    /// An `impl` for each trait of hooks that it declares and each interface that it lists, with
    /// `todo!()` for the bodies.
    pub fn hook_skeletons(&self) -> String {
        skeletons::hook_impls(&self.0)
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

/// With a blank line after each item, which the formatter leaves out. Strings are on one line.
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
