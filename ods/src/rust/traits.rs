//! Traits.

use super::{Emitter, Spell, allow_many_arguments, docs, hook, hooks_struct, typed_names};
use crate::model::Trait;
use crate::support::{CollectVec, Joined, names};
use crate::syntax::{Keyword, TraitParameter, VerifyHook};
use crate::tables::{Tables, TraitHooks};

impl VerifyHook {
    fn doc(self) -> &'static str {
        match self {
            Self::BeforeRegions => "/// Checks an op whose constraints hold, before the ops in its regions.\n",
            Self::AfterRegions => "/// Checks an op after the ops in its regions.\n",
        }
    }

    /// Its signature where it is a method of a handle.
    pub(super) fn method(self) -> String {
        format!("{} fn {}(self, ir: &__tomlir::Ir) -> __tomlir::Result<()>;", self.doc(), self.word())
    }
}

/// A parameter's Rust type, and the method of `TraitArg` that gives it.
fn parameter(kind: TraitParameter) -> (&'static str, &'static str) {
    match kind {
        TraitParameter::Int => ("i64", "int"),
        TraitParameter::Str | TraitParameter::Op => ("&'static str", "str"),
        TraitParameter::Ops => ("&'static [&'static str]", "strs"),
        TraitParameter::Field => ("__tomlir::Field", "field"),
        TraitParameter::Fields => ("&'static [__tomlir::Field]", "fields"),
    }
}

impl Emitter<'_> {
    pub(super) fn traits(&mut self, tables: &Tables) {
        for def in &self.dialect.traits {
            self.trait_items(def);
        }
        self.define("TraitDef", &tables.traits);
    }

    fn trait_items(&mut self, def: &Trait) {
        let name = names::ident(&def.entry.rust_name);
        let doc = docs::of_entry(&def.entry.docs, &format!("The `{name}` trait."));
        self.items += &format!("{doc} #[derive(Clone, Copy, Debug)] pub struct {name};");

        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.0)).collect_vec();
        let getters = taken.iter().zip(&def.parameters).enumerate().map(|(position, (spelt, found))| {
            let (method, (ty, getter)) = (names::ident(spelt), parameter(found.1));
            format!(
                "/// The `{spelt}` that the spec of `op` gives, if it has the trait.
                pub fn {method}(ir: &__tomlir::Ir, op: __tomlir::Op) -> ::core::option::Option<{ty}> {{
                    __rt::trait_arguments::<Self>(ir, op).map(|args| args[{position}].{getter}())
                }}"
            )
        });
        if !taken.is_empty() {
            self.items += &format!("impl {name} {{ {} }}", getters.joined(""));
        }

        let (ir, op) = (names::fresh("ir", &taken), names::fresh("op", &taken));
        let types = def.parameters.iter().map(|found| parameter(found.1).0).collect_vec();
        let arguments = typed_names(&taken.iter().map(|name| names::ident(name)).collect_vec(), &types);
        let allow = allow_many_arguments(taken.len() + 2);
        let signature = |kind: &VerifyHook| {
            let (doc, method) = (kind.doc(), kind.word());
            format!(
                "{doc} {allow} fn {method}({ir}: &__tomlir::Ir, {op}: __tomlir::Op, {arguments}) -> __tomlir::Result<()>;"
            )
        };
        self.hooks_trait(&def.entry, &def.hooks.iter().map(signature).joined(""));
    }
}

impl Spell for TraitHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let parameters =
            emitter.dialect.traits.iter().filter(|def| def.entry == self.of).flat_map(|def| &def.parameters);
        let arguments =
            parameters.enumerate().map(|(position, found)| format!("_args[{position}].{}()", parameter(found.1).1));
        let arguments = arguments.joined(", ");
        let function = |kind: &VerifyHook| {
            (kind.word(), format!("|ir, op, _args| {}(ir, op, {arguments})", hook(&self.of, kind.word())))
        };
        hooks_struct("TraitHooks", &self.names.iter().map(function).collect_vec())
    }
}
