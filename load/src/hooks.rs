//! Linking a dialect without the Rust that its spec asks for.
//!
//! Each part of a table that needs a hook is reported, and replaced by one that needs none. The replacement always
//! accepts more, never less: IR that the compiled dialect accepts is accepted in the generic form.

use std::collections::HashSet;
use std::rc::Rc;

use tomlir::Dialect;
use tomlir_ods::tables::*;
use tomlir_ods::{Position, Spec};

use crate::MissingHook;
use crate::link::{Link, Linker, TEXT_PARAMETER, Unbound, describe, leak};

const UNCHECKED: &str = "what that checks is unchecked";
pub(crate) const ONLY_GENERIC: &str = "it has only the generic form";

pub(crate) fn link_without_hooks(
    linker: Linker,
    spec: &Spec,
    missing: &mut Vec<MissingHook>,
) -> Result<Dialect, String> {
    let tables = spec.tables();
    let prelude = tomlir::__private::PRELUDE.def();
    let is_builtin = |def: &ParametricDef| {
        def.dialect == prelude.name && prelude.parametrics.iter().any(|builtin| builtin.mnemonic == def.mnemonic)
    };
    if let Some((entry, _)) = tables.parametrics.iter().find(|(_, def)| is_builtin(def)) {
        return Err(format!("the prelude has {} already", describe(entry)));
    }
    let linked = Skipper { linker, missing }.dialect(tables, &spec.position());
    linked.map_err(|Unbound(what)| format!("cannot load `{}`, which needs {what}", spec.name()))
}

struct Skipper<'a> {
    linker: Linker,
    missing: &'a mut Vec<MissingHook>,
}

impl Skipper<'_> {
    /// Each kind of table refers only to those before it here, or through a forward reference.
    fn dialect(mut self, tables: Tables, position: &Position) -> Result<Dialect, Unbound> {
        let Tables { mut dialect, traits, interfaces, constraints, enums, parametrics, ops, patterns } = tables;
        for (entry, def) in &parametrics {
            self.linker.declare(entry);
            if def.hooks.names.contains(&ParametricHook::Syntax) || def.syntax.link(&mut self.linker).is_err() {
                self.linker.kept_as_text.insert(entry.full_name());
            }
        }
        for (_, def) in &constraints {
            self.listed(&def.hooks, |_| UNCHECKED);
        }
        dialect.constraints.clear();
        for (entry, def) in &traits {
            self.listed(&def.hooks, |_| UNCHECKED);
            self.define(entry, def)?;
        }
        for (entry, def) in &interfaces {
            self.listed(&def.hooks.0, |_| UNCHECKED);
            self.define(entry, def)?;
        }
        for (entry, def) in &enums {
            self.define(entry, def)?;
        }
        for (entry, def) in parametrics {
            self.parametric(&entry, def)?;
        }
        self.ops(ops)?;

        for DiscardableAttr { name, constraint } in &mut dialect.discardable_attributes {
            if let Err(Unbound(what)) = constraint.link(&mut self.linker) {
                let description = format!("the discardable attribute `{}.{name}` needs {what}", dialect.name);
                self.missing.push(MissingHook { position: position.clone(), description, effect: UNCHECKED });
                self.relax(&mut Rc::make_mut(constraint).predicate, true);
            }
        }

        for hook in &dialect.hooks.0 {
            let description = format!("the dialect `{}` needs its `{hook}` hook", dialect.name);
            let effect = match hook {
                DialectHook::MaterializeConstant => "it cannot make constants",
                DialectHook::Bytecode => "bytecode with its version or its binary encodings is refused",
                _ => UNCHECKED,
            };
            self.missing.push(MissingHook { position: position.clone(), description, effect });
        }
        let mut entries = patterns.iter();
        dialect
            .patterns
            .retain(|pattern| entries.next().is_some_and(|entry| self.can_link(entry, pattern, "it is left out")));
        Ok(Dialect::new(leak(dialect.link(&mut self.linker)?)))
    }

    fn define(&mut self, entry: &Entry, table: &impl Link) -> Result<(), Unbound> {
        table.link(&mut self.linker).map(|linked| self.linker.define(entry, linked))
    }

    fn report(&mut self, entry: &Entry, what: &str, effect: &'static str) {
        let description = format!("{} needs {what}", describe(entry));
        if self.missing.last().is_none_or(|last| (&last.description, last.effect) != (&description, effect)) {
            self.missing.push(MissingHook { position: entry.position(), description, effect });
        }
    }

    fn listed<Hook: Keyword>(&mut self, hooks: &Hooks<Hook>, effect: impl Fn(Hook) -> &'static str) {
        for &hook in &hooks.names {
            self.report(&hooks.of, &format!("its `{}` hook", hook.word()), effect(hook));
        }
    }

    /// Whether `part` of the table of `entry` can be linked. If not, that is reported with `effect`.
    fn can_link(&mut self, entry: &Entry, part: &impl Link, effect: &'static str) -> bool {
        part.link(&mut self.linker).map_err(|Unbound(what)| self.report(entry, &what, effect)).is_ok()
    }

    fn parametric(&mut self, entry: &Entry, mut def: ParametricDef) -> Result<(), Unbound> {
        const KEPT_AS_TEXT: &str = "its parameters are kept as text, and are unchecked";
        self.listed(&def.hooks, |hook| match hook {
            ParametricHook::Verify => UNCHECKED,
            ParametricHook::Normalize => "two spellings of one value are different values",
            ParametricHook::Syntax => KEPT_AS_TEXT,
            ParametricHook::Alias => "it is printed with no alias",
        });
        if def.hooks.names.contains(&ParametricHook::Syntax) || !self.can_link(entry, &def.syntax, KEPT_AS_TEXT) {
            let text = Parameter {
                name: TEXT_PARAMETER.into(),
                doc: None,
                kind: ParamKind::String,
                list: false,
                optional: false,
                default: None,
            };
            def.checks.clear();
            (def.syntax, def.parameters) = if def.parameters.is_empty() {
                (ParametricSyntax::Bare, Vec::new())
            } else {
                (ParametricSyntax::Verbatim, vec![text])
            };
        }
        for parameter in &mut def.parameters {
            if let ParamKind::Type(constraint, _) | ParamKind::Attribute(constraint, _) = &mut parameter.kind {
                self.constraint(entry, constraint);
            }
        }
        def.checks.retain(|check| self.can_link(entry, check, UNCHECKED));
        self.interfaces(entry, &mut def.interfaces);
        self.define(entry, &def)
    }

    /// An example that has the custom syntax of an op that lost it cannot be read, so it is left out.
    fn ops(&mut self, ops: Vec<(Rc<Entry>, OpDef)>) -> Result<(), Unbound> {
        let (mut tables, mut only_generic) = (Vec::new(), HashSet::new());
        for (entry, def) in ops {
            let had_syntax = def.format.is_some() || def.hooks.names.contains(&OpHook::Syntax);
            let table = self.op(&entry, def)?;
            only_generic.extend((had_syntax && table.format.is_none()).then_some(table.name));
            tables.push((entry, table));
        }
        let is_in_word = |character: char| character.is_alphanumeric() || "_.$\"".contains(character);
        let is_readable = |example: &&str| !example.split(|it| !is_in_word(it)).any(|word| only_generic.contains(word));
        for (entry, mut table) in tables {
            table.examples = table.examples.iter().copied().filter(is_readable).collect::<Vec<_>>().leak();
            self.linker.define(&entry, table);
        }
        Ok(())
    }

    fn op(&mut self, entry: &Entry, mut def: OpDef) -> Result<<OpDef as Link>::Linked, Unbound> {
        let needs_inference = def.format.take_if(|format| format.infers_results).is_some();
        self.listed(&def.hooks, |hook| match hook {
            OpHook::Verify | OpHook::VerifyRegions => UNCHECKED,
            OpHook::Syntax => ONLY_GENERIC,
            OpHook::Infer if needs_inference => "its result types are unchecked, and it has only the generic form",
            OpHook::Infer => "its result types are unchecked",
            OpHook::Fold | OpHook::Canonicalize => "it is simplified less",
            OpHook::ResultName | OpHook::ArgumentName => "values are printed with other names",
        });
        // Trying each part alone would link every op twice.
        if let Ok(table) = def.link(&mut self.linker) {
            return Ok(table);
        }
        if !self.can_link(entry, &def.format, ONLY_GENERIC) {
            def.format = None;
        }
        for field in &mut def.attributes {
            self.constraint(entry, &mut field.constraint);
            if !self.can_link(entry, &field.encoding, ONLY_GENERIC) {
                (field.encoding, def.format) = (Encoding::Attribute, None);
                if field.presence != Presence::Required {
                    field.presence = Presence::Optional;
                }
            }
        }
        def.operands.iter_mut().chain(&mut def.results).for_each(|field| self.constraint(entry, &mut field.constraint));
        def.regions.iter_mut().for_each(|field| self.constraint(entry, &mut field.constraint));
        def.relations.retain(|relation| self.can_link(entry, relation, UNCHECKED));
        if !self.can_link(entry, &def.built_results, "a builder must be given its result types") {
            def.built_results.clear();
        }
        def.checks.retain(|check| self.can_link(entry, check, UNCHECKED));
        self.interfaces(entry, &mut def.interfaces);
        def.link(&mut self.linker)
    }

    fn interfaces(&mut self, entry: &Entry, interfaces: &mut Vec<InterfaceUse>) {
        interfaces
            .retain(|used| self.can_link(entry, used, "it lacks the interface, and what that checks is unchecked"));
    }

    fn constraint(&mut self, entry: &Entry, constraint: &mut Shared<Constraint>) {
        if !self.can_link(entry, constraint, UNCHECKED) {
            self.relax(&mut Rc::make_mut(constraint).predicate, true);
        }
    }

    /// Puts `assumed` in place of each hook that cannot be linked. Under a `Not` that is `false`.
    fn relax(&mut self, predicate: &mut Predicate, assumed: bool) {
        match predicate {
            Predicate::All(parts) | Predicate::Any(parts) => {
                parts.iter_mut().for_each(|part| self.relax(part, assumed))
            }
            Predicate::Not(inner) => self.relax(inner, !assumed),
            leaf if leaf.link(&mut self.linker).is_ok() => {}
            leaf => *leaf = if assumed { Predicate::Always } else { Predicate::Any(Vec::new()) },
        }
    }
}
