//! One entry's part of the reference page, for an editor to show.

use super::{Page, applied};
use crate::model::{DeclaredFunction, Definition, Dialect};
use crate::support::markdown::code;
use crate::tables::{Entry, Section};

/// `entry` is one of `dialect`'s.
pub(crate) fn of(dialect: &Dialect, entry: &Entry) -> String {
    let (mut page, scope) = (Page::default(), &dialect.scope);
    match (entry.section, scope.entries.get(&entry.rust_name)) {
        (Section::Op, _) => dialect.ops.iter().filter(|op| *op.entry == *entry).for_each(|op| page.op(op)),
        (Section::Type | Section::Attribute, _) => {
            let sigil = if entry.section == Section::Type { '!' } else { '#' };
            dialect.parametrics.iter().filter(|def| *def.entry == *entry).for_each(|def| page.parametric(def, sigil));
        }
        (Section::Directive, _) => scope.directives.get(&entry.rust_name).into_iter().for_each(|it| page.directive(it)),
        (Section::Constraint, _) => {
            if let Some(def) = scope.constraints.get(&entry.rust_name) {
                page.add(format!("### {}", applied(entry, &def.parameters)));
                page.add(entry.docs.markdown(""));
                page.list("Is", def.base.iter().map(|base| code(&base.text)));
            }
        }
        (_, Some(Definition::Trait(def))) => {
            page.add(format!("### {}", applied(entry, &def.parameters)));
            page.add(entry.docs.markdown(""));
            page.list("Implies", def.implies.iter().map(|implied| code(&implied.text)));
        }
        (_, Some(Definition::Enum(def))) => page.enumeration(def),
        (_, Some(Definition::Interface(def))) => page.interface(def),
        _ => {}
    }
    page.0.join("\n\n")
}

pub(crate) fn of_function(def: &DeclaredFunction) -> String {
    let mut page = Page::default();
    page.function(def);
    page.0.join("\n\n")
}
