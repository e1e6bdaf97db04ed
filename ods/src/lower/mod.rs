//! From tables to the model. Each mistake is reported once; the part that has it is left out or
//! stood in for, so that the rest is still checked and can still be emitted.

mod coherence;
mod combinator;
mod constraint;
mod declare;
mod encoding;
mod enums;
mod field;
mod interface;
mod literal;
mod op;
mod op_fields;
mod parametric;
mod relation;
mod scope;
mod signature;
mod template;
mod traits;

use std::rc::Rc;

pub(crate) use relation::RelationSource;
pub(crate) use scope::Scope;

use crate::files::SpecFiles;
use crate::lists::CollectVec;
use crate::mistake::Mistakes;
use crate::model::{Dialect, Docs, Owner, Parametric};
use crate::names;
use crate::node::Table;
use crate::source::Text;

/// How much of a dialect is needed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// What other dialects can refer to. It was checked when it was compiled.
    Names,
    Whole,
}

/// What the later stages share.
pub(crate) struct Lowering<'a> {
    pub(crate) scope: &'a Scope,
    /// The types and attributes whose parameters a relation can name.
    pub(crate) parametrics: Vec<Rc<Parametric>>,
    pub(crate) mistakes: &'a mut Mistakes,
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
    let declared = declare::all(&files, Scope::new(owner, prelude.as_deref(), &uses), mistakes);
    let scope = Rc::new(declared.scope);

    let mut lowering = Lowering { scope: &scope, parametrics: Vec::new(), mistakes };
    if depth == Depth::Whole {
        for def in &declared.constraints {
            lowering.check_constraint(def);
        }
        for def in &declared.traits {
            lowering.check_trait(def);
        }
    }
    let mut parametrics =
        declared.parametrics.iter().map(|(item, table)| Rc::new(lowering.parametric(item, table))).collect_vec();
    parametrics.extend(declared.enums.iter().filter_map(|(def, table)| enums::attribute(def, table)).map(Rc::new));
    lowering.parametrics = parametrics.clone();
    for other in prelude.iter().chain(&Dialect::closure(&uses)) {
        lowering.parametrics.extend(other.parametrics.iter().cloned());
    }
    let ops = lowering.ops(&files, &declared.ops);
    let materializes_constants = files.dialect.has_hook("materialize_constant");
    let patterns = match depth {
        Depth::Whole => crate::pattern::lower_all(&files, (&ops, materializes_constants), &uses, &mut lowering),
        Depth::Names => Default::default(),
    };

    let mut dialect = Dialect {
        docs: docs(&files.dialect),
        materializes_constants,
        enums: declared.enums.into_iter().map(|(def, _)| def).collect_vec(),
        constraints: declared.constraints,
        traits: declared.traits,
        interfaces: declared.interfaces,
        files: files.files.clone(),
        name,
        uses,
        ops,
        patterns,
        parametrics,
        reachable_parametrics: lowering.parametrics,
        formats: Default::default(),
        scope,
    };
    if depth == Depth::Whole {
        crate::format::check(&mut dialect, mistakes);
    }
    dialect
}

fn dialect_name(table: &Table, mistakes: &mut Mistakes) -> Text {
    let Some(name) = table.text("name") else {
        mistakes
            .add(&table.span, "the dialect has no name")
            .help("start the spec with `[dialect]` and `name = \"...\"`");
        return Text::new("unnamed", table.span.clone());
    };
    names::check_identifier(name, "a dialect's name", mistakes);
    name.clone()
}

fn docs(table: &Table) -> Docs {
    Docs { summary: table.string("summary"), description: table.string("description") }
}

/// The hooks that `table` lists, out of those in `known`.
fn hooks<Hook: Copy>(table: &Table, known: &[(&str, Hook)]) -> Vec<Hook> {
    known.iter().filter(|hook| table.has_hook(hook.0)).map(|hook| hook.1).collect_vec()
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
