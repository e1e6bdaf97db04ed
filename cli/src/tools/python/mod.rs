//! A dialect as a Python module: the source that the package `tomlir` runs, and the stub that type checkers read.
//!
//! Both are written by the same code from the spec's JSON, so they cannot differ. The classes follow those that MLIR
//! generates, and what they call is in the package's `dialects/_ods.py`.

mod convenience;
mod enums;
mod names;
mod op;
mod parametric;
mod writer;

use std::path::Path;

use serde_json::Value;
use tomlir::{Context, Dialect};
use tomlir_load::{Loader, MissingHook};
use tomlir_ods::{Errors, Library, Spec};

use super::shipped;
use crate::opt::load;
use names::Scope;
use writer::{Form, Writer, quoted};

/// The source of the module for `dialect`.
///
/// # Errors
/// If the spec that the dialect carries has mistakes.
pub fn source(dialect: Dialect) -> Result<String, Errors> {
    let mut library = Library::new();
    for used in Context::new([dialect]).dialects() {
        library.add_bundled(used.name(), &shipped::files(used));
    }
    Ok(module(&library.load_bundled(&shipped::files(dialect))?, Form::Source))
}

/// Adds the spec at `path` to `dialects` as `--load` would, and gives its dialect and the hooks that it skipped.
///
/// # Errors
/// If the spec cannot be loaded. `dialects` is then as it was.
pub fn load(
    dialects: &mut Vec<Dialect>,
    path: &Path,
    skip_hooks: bool,
) -> Result<(Dialect, Vec<MissingHook>), tomlir_load::Error> {
    let gives_way = |dialect: &Dialect| {
        tomlir_dialects::OPTIONAL.contains(dialect) && load::has_namesake_beside(*dialect, &[path.to_owned()])
    };
    let (optional, usable): (Vec<_>, Vec<_>) = dialects.iter().copied().partition(gives_way);
    let mut loader = Loader::new().with_dialects(usable).skip_hooks(skip_hooks);
    let dialect = loader.load(path)?;
    *dialects = load::with_those_that_fit(&loader, &optional);
    Ok((dialect, loader.skipped_hooks().to_vec()))
}

/// The `.pyi` of the module for `spec`.
pub(super) fn stub(spec: &Spec) -> String {
    module(spec, Form::Stub)
}

const STUB_HEADER: &str = "\
# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code=\"assignment, override\"
";

const IMPORTS: &str = "
from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods
";

fn module(spec: &Spec, form: Form) -> String {
    let dump: Value = serde_json::from_str(&spec.to_json()).expect("a dump is JSON");
    let mut out = Writer::new(form);
    if form == Form::Stub {
        out.text(STUB_HEADER);
    }
    out.docstring(0, &docs(&dump));
    out.text(IMPORTS);
    out.line(0, "");
    out.member(0, "DIALECT_NAMESPACE", "str", &quoted(spec.name()));

    let mut module = Module { dump: &dump, scope: Scope::default(), classes: Vec::new() };
    for (kind, list) in [("enum", "enums"), ("type", "types"), ("attribute", "attributes"), ("op", "ops")] {
        for entry in items(&dump[list]) {
            let class = module.scope.claim(text(&entry["rust_name"]));
            module.classes.push((kind, text(&entry["name"]), class));
        }
    }
    items(&dump["enums"]).iter().for_each(|entry| enums::write(&mut out, &module, entry));
    items(&dump["types"]).iter().for_each(|entry| parametric::write(&mut out, &module, "type", entry));
    items(&dump["attributes"]).iter().for_each(|entry| parametric::write(&mut out, &module, "attribute", entry));
    for entry in items(&dump["ops"]) {
        let function = module.scope.claim(text(&entry["name"]));
        op::write(&mut out, &module, entry, &function);
    }
    out.finish()
}

/// A dialect, and the names in its module.
struct Module<'a> {
    dump: &'a Value,
    scope: Scope,
    /// The kind of each entry, its name in the spec, and its class.
    classes: Vec<(&'static str, &'a str, String)>,
}

impl Module<'_> {
    fn class(&self, kind: &str, entry: &Value) -> &str {
        self.find_class(kind, text(&entry["name"])).expect("each entry has claimed a name")
    }

    /// The class of the entry that a reference leads to, if that is of this dialect.
    fn referenced_class(&self, reference: &Value) -> Option<&str> {
        let is_own = reference["dialect"] == self.dump["name"];
        self.find_class(text(&reference["kind"]), text(&reference["name"])).filter(|_| is_own)
    }

    fn find_class(&self, kind: &str, name: &str) -> Option<&str> {
        self.classes.iter().find(|class| (class.0, class.1) == (kind, name)).map(|class| &*class.2)
    }

    /// The annotation for all that meets `constraint`.
    fn annotation(&self, constraint: &Value) -> String {
        let (class, encoding) = (&constraint["class"], &constraint["encoding"]);
        if let Some(own) = self.referenced_class(class) {
            return own.to_owned();
        }
        let builtin = if class["dialect"] == "builtin" { text(&class["name"]) } else { "" };
        let name = match (text(&constraint["on"]), text(&encoding["kind"]), builtin) {
            ("type", _, "integer") => "IntegerType",
            ("type", _, "float") => "FloatType",
            ("type", _, "function") => "FunctionType",
            ("type", _, "ShapedType" | "vector" | "ranked_tensor" | "memref") => "ShapedType",
            ("type", ..) => "Type",
            (_, "bool", _) => "BoolAttr",
            (_, "integer", _) => "IntegerAttr",
            (_, "float", _) => "FloatAttr",
            (_, "string" | "symbol_name", _) => "StringAttr",
            (_, "flat_symbol_ref", _) => "FlatSymbolRefAttr",
            (_, "type", _) => "TypeAttr",
            (_, "dense_array", _) => "DenseArrayAttr[_typing.Any]",
            (.., "array") => "ArrayAttr",
            (.., "dictionary") => "DictAttr",
            (.., "affine_map") => "AffineMapAttr",
            (.., "dense_elements") => "DenseElementsAttr",
            _ => "Attribute",
        };
        format!("_ir.{name}")
    }
}

/// A string of the dump. It is empty for null.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A list of the dump.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The summary and the description of an entry.
fn docs(entry: &Value) -> String {
    format!("{}\n\n{}", text(&entry["summary"]), text(&entry["description"])).trim().to_owned()
}
