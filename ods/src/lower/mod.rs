//! From the model to the tables. This is the last stage that decides anything: a back end only spells the
//! tables, or links them.

mod op;
mod parametric;

use std::rc::Rc;

use crate::model::{Dialect, Interface, TraitUse};
use crate::support::CollectVec;
use crate::syntax::Undeclared;
use crate::tables::{
    self, ConstraintDef, DialectDef, DialectHooks, DiscardableAttr, Entry, Hooks, InterfaceDef, InterfaceHooks,
    InterfaceUse, OpList, Openness, Owner, Ref, SpecFile, Tables, TraitDef,
};

pub(crate) fn tables(dialect: &Dialect) -> Tables {
    let with_hooks = dialect.constraints.iter().filter(|def| !def.hooks.is_empty());
    let constraints = with_hooks.map(|def| {
        let table = ConstraintDef { name: def.entry.rust_name.clone(), hooks: hooks(&def.entry, &def.hooks) };
        (def.entry.clone(), table)
    });
    let traits = dialect.traits.iter().map(|def| {
        (def.entry.clone(), TraitDef { name: def.entry.rust_name.clone(), hooks: hooks(&def.entry, &def.hooks) })
    });
    let interfaces = dialect.interfaces.iter().map(|def| {
        let hooks = InterfaceHooks(hooks(&def.entry, &def.hooks));
        (def.entry.clone(), InterfaceDef { name: def.entry.rust_name.clone(), hooks })
    });
    let (constraints, traits, interfaces) = (constraints.collect_vec(), traits.collect_vec(), interfaces.collect_vec());
    let enums = dialect.enums.iter().map(|def| (def.entry.clone(), parametric::enumeration(def))).collect_vec();
    let parametrics =
        dialect.parametrics.iter().map(|def| (def.entry.clone(), parametric::table(def, dialect))).collect_vec();
    let ops = dialect.ops.iter().map(|def| (def.entry.clone(), op::table(def, dialect))).collect_vec();

    let patterns = dialect.patterns.iter().map(|pattern| pattern.entry.clone()).collect_vec();

    let dialect = DialectDef {
        name: dialect.name.to_string(),
        docs: dialect.docs.clone(),
        uses: dialect.uses.iter().map(|used| tables::Dialect(used.name.to_string())).collect_vec(),
        ops: OpList(references(&ops)),
        parametrics: references(&parametrics),
        enums: references(&enums),
        constraints: references(&constraints),
        traits: references(&traits),
        interfaces: references(&interfaces),
        patterns: dialect.patterns.iter().map(|pattern| pattern.table.clone()).collect_vec(),
        discardable_attributes: dialect
            .discardable_attributes
            .iter()
            .map(|it| DiscardableAttr { name: it.name.to_string(), constraint: it.constraint.table() })
            .collect_vec(),
        open: Openness {
            ops: dialect.open.contains(&Undeclared::Ops),
            types: dialect.open.contains(&Undeclared::Types),
            attributes: dialect.open.contains(&Undeclared::Attributes),
        },
        hooks: DialectHooks(dialect.hooks.clone()),
        files: spec_files(dialect),
    };
    Tables { dialect, traits, interfaces, constraints, enums, parametrics, ops, patterns }
}

/// The generator always has the prelude's files, so its tables need not carry them.
fn spec_files(dialect: &Dialect) -> Vec<SpecFile> {
    let files = dialect.files.iter().filter(|_| dialect.scope.owner != Owner::Prelude);
    files.map(|(path, file)| SpecFile { path: path.clone(), text: file.text.clone() }).collect_vec()
}

fn references<Table>(tables: &[(Rc<Entry>, Table)]) -> Vec<Ref<Table>> {
    tables.iter().map(|(entry, _)| Ref::to(entry)).collect_vec()
}

fn hooks<Hook: Copy>(of: &Rc<Entry>, names: &[Hook]) -> Hooks<Hook> {
    Hooks { of: of.clone(), names: names.to_vec() }
}

fn trait_uses(uses: &[TraitUse]) -> Vec<tables::TraitUse> {
    uses.iter().map(|used| tables::TraitUse { def: Ref::to(&used.def.entry), args: used.args.clone() }).collect_vec()
}

fn interface_uses(interfaces: &[Rc<Interface>], implementer: &Rc<Entry>) -> Vec<InterfaceUse> {
    interfaces
        .iter()
        .map(|def| InterfaceUse { def: Ref::to(&def.entry), implementer: implementer.clone() })
        .collect_vec()
}
