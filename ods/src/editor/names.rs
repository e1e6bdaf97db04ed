//! The symbols of each set of names.

use std::rc::Rc;

use super::analysis::starts;
use super::fields::first_word;
use super::site::{Names, Site};
use super::{Analysis, Kind, Place, Symbol, glossary};
use crate::model::{Definition, Dialect, Enum, Meaning, ParamKind, Parametric};
use crate::support::{File, Span, Text};
use crate::syntax::{Host, Key, Keyword, Table};
use crate::tables::Entry;

/// Looks up the words of one string.
pub(super) struct Lookup<'a> {
    pub(super) analysis: &'a Analysis,
    pub(super) site: &'a Site<'a>,
    pub(super) file: &'a Rc<File>,
    /// Where the string starts in the file.
    pub(super) start: usize,
}

impl Lookup<'_> {
    /// The symbol called `name` in the first of `sets` that has one.
    pub(super) fn find(&self, sets: &[Names<'_>], name: &str) -> Option<Symbol> {
        sets.iter().find_map(|&names| match self.entry(names, name) {
            Some(entry) => Some(Symbol::of_entry(name, entry)),
            None => self.others(names).into_iter().find(|symbol| symbol.name == name),
        })
    }

    pub(super) fn all(&self, names: Names<'_>) -> Vec<Symbol> {
        let (scope, host) = (&self.analysis.dialect.scope, self.host());
        let spellings = match names {
            Names::Constraints => {
                let is_about_ops = |def: &Definition| matches!(def, Definition::Interface(def) if def.host == Host::Op);
                let mut all = scope.constraint_names();
                all.retain(
                    |name| !matches!(scope.meaning(name, None), Some(Meaning::Definition(def)) if is_about_ops(def)),
                );
                all
            }
            Names::Traits => scope.entry_names(&|def| matches!(def, Definition::Trait(def) if def.host == host)),
            Names::Interfaces => {
                scope.entry_names(&|def| matches!(def, Definition::Interface(def) if def.host == host))
            }
            Names::Ops => scope.op_names(),
            Names::DeclaredDirectives => scope.directive_names(),
            _ => return self.others(names),
        };
        spellings.iter().filter_map(|name| Some(Symbol::of_entry(name, self.entry(names, name)?))).collect()
    }

    /// The parameters that can follow `path` and a dot, where `path` starts with a field.
    pub(super) fn members(&self, path: &str) -> Option<Vec<Symbol>> {
        let (analysis, mut steps) = (self.analysis, path.split('.'));
        let first = steps.next()?;
        let fields = analysis.fields(self.site.section, self.site.entry);
        let mut class = analysis.class_of(fields.iter().find(|field| field.symbol.name == first)?)?;
        for step in steps {
            let ParamKind::Constraint(constraint) = &class.parameters.iter().find(|it| *it.name == *step)?.kind else {
                return None;
            };
            let is_its = |def: &&Rc<Parametric>| constraint.concrete_class() == Some(&def.entry);
            class = analysis.dialect.reachable_parametrics.iter().find(is_its)?;
        }
        let symbol =
            |name: &Text, doc| Symbol::declared(name, Kind::Field, &format!("{}.{name}", class.entry.rust_name), doc);
        Some(class.parameters.iter().map(|parameter| symbol(&parameter.name, parameter.doc.as_deref())).collect())
    }

    /// What the traits and interfaces of the entry are on.
    fn host(&self) -> Host {
        match self.site.section {
            Key::Types => Host::Type,
            Key::Attributes => Host::Attribute,
            _ => self.table().and_then(|table| table.word(Key::On)).unwrap_or(Host::Op),
        }
    }

    fn table(&self) -> Option<&Table> {
        self.analysis.table(self.site.section, self.site.entry).map(|entry| entry.1)
    }

    /// For the sets that the checker keeps in its scope.
    fn entry(&self, names: Names<'_>, name: &str) -> Option<&Rc<Entry>> {
        let scope = &self.analysis.dialect.scope;
        match names {
            Names::Constraints => {
                let inside = scope.constraints.get(self.site.entry).filter(|_| self.site.section == Key::Constraints);
                match scope.meaning(name, inside)? {
                    Meaning::Constraint(def, _) => Some(&def.entry),
                    Meaning::Definition(def) => Some(def.entry()),
                }
            }
            Names::Traits | Names::Interfaces => Some(scope.entry(name)?.0.entry()),
            Names::Ops => scope.op(name),
            Names::DeclaredDirectives => Some(&scope.directive(name)?.0.entry),
            _ => None,
        }
    }

    /// For all the other sets.
    fn others(&self, names: Names<'_>) -> Vec<Symbol> {
        let (analysis, dialect) = (self.analysis, &self.analysis.dialect);
        let fields = || analysis.fields(self.site.section, self.site.entry);
        match names {
            Names::Fields => fields().into_iter().map(|field| field.symbol).collect(),
            Names::LoopVariables => self.loop_variables(),
            Names::PatternVariables => self.table().map(pattern_variables).unwrap_or_default(),
            Names::AttributesOf(op) => self.attributes_of(op).unwrap_or_default(),
            Names::Cases if self.site.section == Key::Patterns => {
                let dialects = std::iter::once(dialect).chain(&dialect.uses);
                dialects.flat_map(|dialect| &dialect.enums).flat_map(|def| cases(def)).collect()
            }
            Names::Cases => fields().iter().filter_map(|it| analysis.enum_of(it)).flat_map(|def| cases(&def)).collect(),
            Names::CasesOf(name) => {
                let def = fields().iter().find(|field| field.symbol.name == name).and_then(|it| analysis.enum_of(it));
                def.map(|def| cases(&def)).unwrap_or_default()
            }
            Names::Templates => {
                let templates = analysis.tables().into_iter().flat_map(|files| files.entries(Key::Templates));
                templates.map(|(name, table)| plain_entry(Key::Templates, name, table)).collect()
            }
            Names::Functions => dialect.scope.functions.iter().map(Symbol::of_function).collect(),
            Names::Dialects => dialect.uses.iter().map(|used| of_dialect(used)).collect(),
            Names::Files => {
                let symbol = |((name, _), start): (&(String, _), Place)| Symbol {
                    definition: Some(start),
                    ..Symbol::built_in(name, Kind::Dialect, "")
                };
                dialect.files.iter().zip(starts(dialect)).skip(1).map(symbol).collect()
            }
            Names::BuiltIn(set) => glossary::symbols(set),
            Names::Constraints | Names::Traits | Names::Interfaces | Names::Ops | Names::DeclaredDirectives => {
                Vec::new()
            }
        }
    }

    fn loop_variables(&self) -> Vec<Symbol> {
        let range = self.start..self.start + self.site.text.len();
        let text = Text::new(self.site.text, Span { file: self.file.clone(), range });
        let variable = |(at, keyword): (usize, &str)| first_word(&text.slice(at + keyword.len()..text.len()));
        let variables = text.match_indices(" for ").filter_map(variable);
        variables.map(|name| Symbol::declared(&name, Kind::Field, &format!("for {name}"), None)).collect()
    }

    fn attributes_of(&self, op: &str) -> Option<Vec<Symbol>> {
        let entry = self.analysis.dialect.scope.op(op)?;
        let owner = self.analysis.owner_of(entry)?;
        let attributes = owner.ops.iter().find(|op| op.entry == *entry)?.attributes.iter();
        let written = attributes.filter(|field| field.role != crate::tables::AttrRole::SegmentSizes);
        let declaration = |name: &Text, constraint: &str| format!("{name}: {constraint}");
        let symbols = written.map(|it| {
            Symbol::declared(&it.name, Kind::Field, &declaration(&it.name, &it.constraint.spelling), it.doc.as_deref())
        });
        Some(symbols.collect())
    }
}

/// Each use, those of `match` first. So the first of a name is the one that binds it.
fn pattern_variables(pattern: &Table) -> Vec<Symbol> {
    let mut variables = Vec::new();
    for text in [Key::Match, Key::Replace].into_iter().filter_map(|key| pattern.text(key)) {
        let names = text.match_indices('$').filter_map(|(at, _)| first_word(&text.slice(at + 1..text.len())));
        variables.extend(names.map(|name| Symbol::declared(&name, Kind::Field, text, None)));
    }
    variables
}

fn cases(def: &Enum) -> Vec<Symbol> {
    let named = def.cases.iter().filter(|case| !case.keyword.is_empty());
    let symbols = named.map(|case| {
        Symbol::declared(&case.keyword, Kind::Case, &format!("{} = {}", case.keyword, case.value), case.doc.as_deref())
    });
    symbols.collect()
}

/// A template or a pattern, which have no part in the reference page.
pub(super) fn plain_entry(section: Key, name: &Text, table: &Table) -> Symbol {
    let fields: Vec<String> = super::fields::declared_in(table).into_iter().map(|field| field.symbol.summary).collect();
    let (kind, declaration) = match section {
        Key::Templates => (Kind::Op, format!("{}.{name}({})", section.word(), fields.join(", "))),
        _ => (Kind::Function, format!("{}.{name}", section.word())),
    };
    let docs = [Key::Summary, Key::Description].map(|key| table.string(key).unwrap_or_default());
    Symbol::declared(name, kind, &declaration, Some(&docs.join("\n\n")))
}

fn of_dialect(dialect: &Dialect) -> Symbol {
    Symbol::declared(&dialect.name, Kind::Dialect, &dialect.name, dialect.docs.summary.as_deref())
}
