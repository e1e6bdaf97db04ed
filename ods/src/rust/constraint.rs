//! The named constraints that have hooks: a marker, and a trait to implement for it.

use super::{Emitter, Spell, allow_many_arguments, code_if, docs, hook, hooks_struct, typed_names};
use crate::model::NamedConstraint;
use crate::support::{CollectVec, Joined, Text, names};
use crate::syntax::{ConstraintHook, ConstraintParameter, Keyword, Subject};
use crate::tables::{ConstraintHooks, Tables};

/// What a predicate is given: the context or the IR, and its subject.
fn inputs(subject: Subject) -> (&'static str, &'static str) {
    match subject {
        Subject::Type => ("__tomlir::Context", "__tomlir::Type"),
        Subject::Attribute => ("__tomlir::Context", "__tomlir::Attribute"),
        Subject::Region => ("__tomlir::Ir", "__tomlir::Region"),
    }
}

/// A parameter's Rust type, and the method of `ConstraintArg` that gives it.
fn parameter(kind: ConstraintParameter) -> (String, String) {
    let (ty, getter) = match (kind, kind.subject()) {
        (_, Some(subject)) => {
            let (context, erased) = inputs(subject);
            return (format!("fn(&{context}, {erased}) -> bool"), format!("{subject}_check"));
        }
        (ConstraintParameter::Int, _) => ("i64", "int"),
        (ConstraintParameter::Ints, _) => ("&[i64]", "ints"),
        _ => ("&str", "str"),
    };
    (ty.to_owned(), getter.to_owned())
}

impl Emitter<'_> {
    pub(super) fn constraints(&mut self, tables: &Tables) {
        for def in self.dialect.constraints.iter().filter(|def| !def.hooks.is_empty()) {
            self.constraint_items(def);
        }
        self.define("ConstraintDef", &tables.constraints);
    }

    fn constraint_items(&mut self, def: &NamedConstraint) {
        let name = names::ident(&def.entry.rust_name);
        let doc = docs::of_entry(&def.entry.docs, &format!("The `{name}` constraint."));
        // ODS has names such as `BF16`.
        let allow = code_if(def.entry.is_in_prelude(), "#[allow(non_camel_case_types)]");
        self.items += &format!("{doc} {allow} pub struct {name};");

        let Some(sample) = def.sample.get() else { return };
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let (cx, it) = match sample.subject {
            Subject::Type => ("cx", "ty"),
            Subject::Attribute => ("cx", "attr"),
            Subject::Region => ("ir", "region"),
        };
        let (cx, it) = (names::fresh(cx, &taken), names::fresh(it, &taken));
        let (context, erased) = inputs(sample.subject);
        let typed = sample.class.as_ref().map_or_else(|| erased.to_owned(), |class| self.path(class));
        let types = def.parameters.iter().map(|found| parameter(found.1).0).collect_vec();
        let arguments = typed_names(&taken.iter().map(|name| names::ident(name)).collect_vec(), &types);
        let allow = allow_many_arguments(taken.len() + 2);
        let signature = |hook: &ConstraintHook| match hook {
            ConstraintHook::Check => format!(
                "/// Whether it meets the constraint.
                {allow} fn check({cx}: &{context}, {it}: {typed}, {arguments}) -> bool;"
            ),
            ConstraintHook::Build => format!(
                "/// The one type that meets the constraint.
                {allow} fn build({cx}: &__tomlir::Context, {arguments}) -> __tomlir::Type;"
            ),
        };
        self.hooks_trait(&def.entry, &def.hooks.iter().map(signature).joined(""));
    }
}

impl Spell for ConstraintHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let def = emitter.dialect.constraints.iter().find(|def| def.entry == self.of);
        let Some((def, sample)) = def.and_then(|def| Some((def, def.sample.get()?))) else {
            return hooks_struct("ConstraintHooks", &[]);
        };
        let argument = |(position, found): (usize, &(Text, ConstraintParameter))| {
            format!("_args[{position}].{}()", parameter(found.1).1)
        };
        let arguments = def.parameters.iter().enumerate().map(argument).joined(", ");
        let function = |&kind: &ConstraintHook| {
            let hook = hook(&self.of, kind.word());
            if kind == ConstraintHook::Build {
                return (kind.word(), format!("&|cx, _args| {hook}(cx, {arguments})"));
            }
            let (subject, call) = (names::camel(sample.subject.word()), format!("{hook}(cx, it, {arguments})"));
            let holds = if sample.class.is_some() { format!("it.cast(cx).is_some_and(|it| {call})") } else { call };
            let arms = format!("__rt::Subject::{subject}(cx, it) => {holds}, _ => false");
            (kind.word(), format!("&|subject, _args| match subject {{ {arms} }}"))
        };
        hooks_struct("ConstraintHooks", &self.names.iter().map(function).collect_vec())
    }
}
