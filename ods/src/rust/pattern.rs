//! The hooks of a dialect's patterns.

use super::{Emitter, Spell, allow_many_arguments};
use crate::model::{Dialect, HookInput, HookOutput, PatternHook};
use crate::support::{Joined, names};
use crate::tables::{AttributeHook, ConditionHook, HookCall};

impl Emitter<'_> {
    pub(super) fn pattern_hooks(&mut self) {
        if self.dialect.pattern_hooks.is_empty() {
            return;
        }
        let marker = names::patterns_marker(&self.dialect.name);
        let methods = self.dialect.pattern_hooks.iter().map(signature).joined("");
        self.items += &format!(
            "/// What the hooks of the spec's patterns are implemented for.
            pub(crate) struct {marker};
            /// The conditions and computed attributes of the spec's patterns.
            pub(crate) trait {marker}Hooks {{ {methods} }}"
        );
    }
}

fn signature(hook: &PatternHook) -> String {
    let attribute = "::core::option::Option<__tomlir::Attribute>";
    let inputs = hook.inputs.iter().enumerate().map(|(position, input)| {
        let (stem, ty) = match input {
            HookInput::Value => ("value", "__tomlir::Value"),
            HookInput::Values => ("values", "&[__tomlir::Value]"),
            HookInput::Attribute => ("attribute", "__tomlir::Attribute"),
            HookInput::OptionalAttribute => ("attribute", attribute),
            HookInput::Type => ("ty", "__tomlir::Type"),
        };
        format!("{stem}_{position}: {ty}")
    });
    let (doc, output) = match hook.output {
        HookOutput::Condition => ("Whether a pattern may apply.", "bool"),
        HookOutput::Attribute => ("An attribute for a pattern, or `None` if the pattern is not to apply.", attribute),
    };
    let (name, inputs) = (names::ident(&hook.entry.rust_name), inputs.joined(", "));
    let allow = allow_many_arguments(hook.inputs.len() + 1);
    format!(
        "/// {doc}
        {allow} fn {name}(ir: &__tomlir::Ir, {inputs}) -> {output};"
    )
}

/// A call of a hook on `registers`, which gives `None` early where one is not what the hook takes.
fn call(call: &HookCall, dialect: &Dialect) -> String {
    let hook = dialect.pattern_hooks.iter().find(|hook| hook.entry == call.hook).expect("its first use declared it");
    let arguments = hook.inputs.iter().zip(&call.inputs).map(|(input, register)| {
        let getter = match input {
            HookInput::Value => "value()?",
            HookInput::Values => "values()",
            HookInput::Attribute => "attribute()?",
            HookInput::OptionalAttribute => "attribute()",
            HookInput::Type => "ty()?",
        };
        format!("_registers[{}].{getter}", register.0)
    });
    let (marker, name) = (names::patterns_marker(&dialect.name), names::ident(&hook.entry.rust_name));
    format!("<{marker} as {marker}Hooks>::{name}(ir, {})", arguments.joined(", "))
}

impl Spell for ConditionHook {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        format!("|ir, _registers| __rt::Some({})", call(&self.0, emitter.dialect))
    }
}

impl Spell for AttributeHook {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        format!("|ir, _registers| {}", call(&self.0, emitter.dialect))
    }
}
