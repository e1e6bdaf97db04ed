//! From syntax to the model. Each mistake is reported once; the part that has it is left out or
//! replaced by a placeholder, so that the rest is still checked and can still be emitted.

mod coherence;
mod combinator;
mod constraint;
mod declare;
mod derive;
mod discardable;
mod encoding;
mod enums;
mod format;
mod host;
mod interface;
mod literal;
mod op;
mod op_fields;
mod parametric;
mod pattern;
mod property;
mod relation;
mod rule;
pub(crate) mod template;
mod traits;
mod value_names;
#[cfg(feature = "editor")]
pub(crate) mod vocabulary;

use std::rc::Rc;

use crate::model::{Dialect, Parametric, Scope};
use crate::support::{CollectVec, Mistakes, Text, names};
use crate::syntax::{Key, Keyword, SpecFiles, Table, Undeclared};
use crate::tables::{Docs, Entry, Owner, Section};

pub(crate) use derive::derived_fields;
use format::formats;
pub(crate) use host::Host;
pub(crate) use rule::built_in_functions;

/// How much of a dialect is needed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// What other dialects can refer to. It was checked when it was compiled.
    Names,
    Whole,
}

/// What the later stages share.
pub(crate) struct Checker<'a> {
    pub(crate) scope: &'a Scope,
    /// The types and attributes whose parameters a relation can name.
    pub(crate) parametrics: &'a [Rc<Parametric>],
    pub(crate) mistakes: &'a mut Mistakes,
}

impl Checker<'_> {
    /// The entry of something that a spec declares by using it.
    fn implicit_entry(&self, section: Section, name: &Text, rust_name: String) -> Rc<Entry> {
        Rc::new(Entry { owner: self.scope.owner.clone(), section, name: name.clone(), rust_name, docs: Docs::NONE })
    }
}

/// `prelude` is `None` for the prelude itself.
pub(crate) fn dialect(
    files: SpecFiles,
    prelude: Option<Rc<Dialect>>,
    uses: Vec<Rc<Dialect>>,
    depth: Depth,
    mistakes: &mut Mistakes,
) -> Dialect {
    let name = dialect_name(&files.dialect, mistakes);
    let owner = if prelude.is_some() { Owner::Dialect(name.to_string()) } else { Owner::Prelude };
    let mut scope = Scope::new(owner, prelude.as_deref(), &uses);
    scope.listed_uses = files.dialect.texts(Key::Uses).map(Text::to_string).collect_vec();
    let declared = declare::all(&files, scope, mistakes);
    let scope = Rc::new(declared.scope);

    let mut checker = Checker { scope: &scope, parametrics: &[], mistakes };
    if depth == Depth::Whole {
        for def in &declared.constraints {
            checker.check_constraint(def);
        }
        for def in &declared.traits {
            checker.check_trait(def);
        }
    }
    let mut parametrics =
        declared.parametrics.iter().map(|(entry, table)| Rc::new(checker.parametric(entry, table))).collect_vec();
    parametrics.extend(declared.enums.iter().filter_map(|(def, table)| enums::attribute(def, table)).map(Rc::new));
    let mut reachable_parametrics = parametrics.clone();
    for other in prelude.iter().chain(&Dialect::closure(&uses)) {
        reachable_parametrics.extend(other.parametrics.iter().cloned());
    }
    checker.parametrics = &reachable_parametrics;
    for (def, (_, table)) in parametrics.iter().zip(&declared.parametrics).filter(|_| depth == Depth::Whole) {
        def.checks.get_or_init(|| checker.parametric_checks(def, table));
    }
    let templates = template::Templates::new(&files, checker.mistakes);
    let ops = checker.ops(&files, &templates, &declared.ops, &[]);
    let hooks = files.dialect.hooks();
    let discardable_attributes = checker.discardable_attributes(&files.dialect);
    let (patterns, pattern_hooks) = match depth {
        Depth::Whole => pattern::compile_all(&files, (&ops, &hooks), &uses, &mut checker),
        Depth::Names => Default::default(),
    };

    let mut dialect = Dialect {
        docs: docs(&files.dialect),
        hooks,
        open: files.dialect.texts(Key::Open).filter_map(|word| Undeclared::from_word(word)).collect_vec(),
        discardable_attributes,
        enums: declared.enums.into_iter().map(|(def, _)| def).collect_vec(),
        constraints: declared.constraints,
        directives: declared.directives,
        traits: declared.traits,
        interfaces: declared.interfaces,
        files: files.files.clone(),
        name,
        uses,
        ops,
        patterns,
        pattern_hooks,
        parametrics,
        reachable_parametrics,
        formats: Default::default(),
        scope,
    };
    if depth == Depth::Whole {
        formats(&mut dialect, mistakes);
    }
    dialect
}

fn dialect_name(table: &Table, mistakes: &mut Mistakes) -> Text {
    let Some(name) = table.text(Key::Name) else {
        mistakes
            .add(&table.span, "the dialect has no name")
            .help("start the spec with `[dialect]` and `name = \"...\"`");
        return Text::new("unnamed", table.span.clone());
    };
    names::check_identifier(name, "a dialect's name", mistakes);
    name.clone()
}

fn docs(table: &Table) -> Docs {
    Docs { summary: table.string(Key::Summary), description: table.string(Key::Description) }
}

/// Replaces each `{name}` or `{name:suffix}` for which `argument` has an answer.
fn fill_in(template: &str, argument: impl Fn(&str, &str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(placeholder, rest)| {
            let (name, suffix) = placeholder.split_once(':').unwrap_or((placeholder, ""));
            Some(argument(name, suffix)? + rest)
        });
        out += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    out
}
