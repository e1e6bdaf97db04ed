//! A dialect as a whole.

use serde_json::{Value, json};

use super::entry::{each, entry, position, texts, words};
use super::{constraint, op, parametric, pattern, traits};
use crate::model::{DeclaredDirective, DeclaredFunction, Dialect, Directive, DirectiveHost, DiscardableAttr};
use crate::tables::Section;

/// It rises only if a key goes or changes its meaning.
const VERSION: u32 = 1;

pub(crate) fn dump(dialect: &Dialect) -> String {
    let parametrics = |section| {
        each(dialect.parametrics.iter().filter(|def| def.entry.section == section), |def| parametric::parametric(def))
    };
    let dump = json!({
        "version": VERSION,
        "name": *dialect.name,
        "summary": dialect.docs.summary,
        "description": dialect.docs.description,
        "position": position(&dialect.name),
        "files": each(&dialect.files, |(_, file)| json!(file.name)),
        "uses": each(&dialect.uses, |used| json!(*used.name)),
        "hooks": words(&dialect.hooks),
        "open": words(&dialect.open),
        "discardable_attributes": each(&dialect.discardable_attributes, discardable_attribute),
        "ops": each(&dialect.ops, op::op),
        "types": parametrics(Section::Type),
        "attributes": parametrics(Section::Attribute),
        "enums": each(&dialect.enums, |def| parametric::enumeration(def)),
        "constraints": each(&dialect.constraints, |def| constraint::declaration(def)),
        "traits": each(&dialect.traits, |def| traits::trait_declaration(def)),
        "interfaces": each(&dialect.interfaces, |def| traits::interface(def)),
        "directives": each(&dialect.directives, |def| declared_directive(def)),
        "directive_hooks": each(&dialect.formats.directives, directive_hook),
        "functions": each(&dialect.scope.functions, |def| declared_function(def)),
        "patterns": each(&dialect.patterns, pattern::pattern),
        "pattern_hooks": each(&dialect.pattern_hooks, pattern::hook),
    });
    format!("{dump:#}\n")
}

fn discardable_attribute(DiscardableAttr { name, doc, constraint }: &DiscardableAttr) -> Value {
    json!({ "name": **name, "doc": doc, "position": position(name), "constraint": constraint::constraint(constraint) })
}

fn declared_function(def: &DeclaredFunction) -> Value {
    json!({
        "name": &*def.name,
        "summary": def.docs.summary,
        "description": def.docs.description,
        "parameters": texts(&def.parameters),
        "rule": def.rule.as_ref().map(|rule| &*rule.text),
    })
}

fn declared_directive(def: &DeclaredDirective) -> Value {
    entry(
        &def.entry,
        json!({ "parameters": texts(&def.parameters), "is_variadic": def.is_variadic, "format": def.format_text }),
    )
}

fn directive_hook(directive: &Directive) -> Value {
    let on = match directive.host {
        DirectiveHost::Op => "op",
        DirectiveHost::Parametric => "type_or_attribute",
    };
    let parameters =
        each(&directive.parameters, |parameter| json!({ "name": parameter.name, "is_read": !parameter.is_given }));
    entry(&directive.entry, json!({ "on": on, "parameters": parameters }))
}
