//! What a name in a spec stands for.

use std::rc::Rc;

use super::{Analysis, Place};
use crate::check::Checker;
use crate::driver::library;
use crate::markdown;
use crate::model::{DeclaredFunction, Dialect};
use crate::support::markdown::{document, fenced, inline, one_line};
use crate::support::{Mistakes, Text};
use crate::syntax::Expr;
use crate::tables::{Entry, Section};

/// What an editor picks an icon by.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Key,
    /// One of the values that a key allows, or a built-in directive.
    Keyword,
    /// A dialect, or a file of one.
    Dialect,
    /// An op, or a template.
    Op,
    /// A type or an attribute.
    Parametric,
    Enum,
    Case,
    Constraint,
    /// A trait or an interface.
    Trait,
    /// A function, a declared directive or a pattern.
    Function,
    /// A field, a parameter, or a variable of a rule or a pattern.
    Field,
}

#[derive(Clone)]
pub struct Symbol {
    /// As it is written where it was asked for.
    pub name: String,
    pub kind: Kind,
    /// One line of plain text.
    pub summary: String,
    /// `None` for what is built in.
    pub definition: Option<Place>,
    pub(super) docs: Docs,
}

/// Completion lists hundreds of symbols, so an entry's page is only made for a hover.
#[derive(Clone)]
pub(super) enum Docs {
    Markdown(String),
    Entry(Rc<Entry>),
    Function(Rc<DeclaredFunction>),
}

impl Symbol {
    /// `docs` is Markdown of our own.
    pub(super) fn built_in(name: &str, kind: Kind, docs: &str) -> Self {
        let (name, summary) = (name.to_owned(), docs.replace('`', ""));
        Self { name, kind, summary, definition: None, docs: Docs::Markdown(docs.to_owned()) }
    }

    /// What a spec declares as `declaration`, in which `name` stands.
    pub(super) fn declared(name: &Text, kind: Kind, declaration: &str, doc: Option<&str>) -> Self {
        let summary = one_line(declaration);
        let docs = format!("{}\n\n{}", fenced("text", &summary), document(None, doc, "").trim());
        let (definition, docs) = (Some(Place(name.span().clone())), Docs::Markdown(docs.trim_end().to_owned()));
        Self { name: name.to_string(), kind, summary, definition, docs }
    }

    pub(super) fn of_entry(name: &str, entry: &Rc<Entry>) -> Self {
        let kind = match entry.section {
            Section::Op => Kind::Op,
            Section::Type | Section::Attribute => Kind::Parametric,
            Section::Enum => Kind::Enum,
            Section::Constraint => Kind::Constraint,
            Section::Trait | Section::Interface => Kind::Trait,
            Section::Pattern | Section::Directive | Section::PatternHook => Kind::Function,
        };
        let summary = one_line(entry.docs.summary.as_deref().unwrap_or_default());
        let definition = Some(Place(entry.name.span().clone()));
        Self { name: name.to_owned(), kind, summary, definition, docs: Docs::Entry(entry.clone()) }
    }

    pub(super) fn of_function(def: &Rc<DeclaredFunction>) -> Self {
        let summary = def.docs.summary.as_deref().unwrap_or_default();
        Self { docs: Docs::Function(def.clone()), ..Self::declared(&def.name, Kind::Function, summary, None) }
    }

    /// Whether the spec of the dialect `name`, which uses `uses`, can refer to it from outside its own spec.
    pub fn is_visible_to(&self, name: &str, uses: &[String]) -> bool {
        let Docs::Entry(entry) = &self.docs else { return false };
        entry.is_in_prelude() || entry.dialect_name() == name || uses.iter().any(|used| used == entry.dialect_name())
    }
}

impl Analysis {
    /// The documentation of one of its symbols, in Markdown.
    pub fn docs(&self, symbol: &Symbol) -> String {
        match &symbol.docs {
            Docs::Markdown(text) => text.clone(),
            Docs::Function(def) => markdown::entry::of_function(def),
            Docs::Entry(entry) => {
                let Some(owner) = self.owner_of(entry) else { return String::new() };
                markdown::entry::of(&owner, entry) + &admitted(&owner, entry).unwrap_or_default()
            }
        }
    }

    pub(super) fn owner_of(&self, entry: &Entry) -> Option<Rc<Dialect>> {
        let reachable = Dialect::closure(std::slice::from_ref(&self.dialect));
        reachable.into_iter().chain([library::prelude_names()]).find(|dialect| dialect.scope.owner == entry.owner)
    }
}

/// For a constraint that only names another, such as `I32`, the verifier's words for it.
fn admitted(owner: &Dialect, entry: &Entry) -> Option<String> {
    let is_plain = entry.section == Section::Constraint && entry.docs.summary.is_none();
    let mistakes = &mut Mistakes::default();
    let name = Expr::parse(&entry.name, mistakes).filter(|_| is_plain)?;
    let constraint = Checker { scope: &owner.scope, parametrics: &[], mistakes }.constraint(&name)?;
    Some(format!("\n\nAdmits: {}", inline(&constraint.summary)))
}
