//! Symbols: their names and visibility, and finding them by name.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::graph::{Ir, Op};
use crate::prelude::builtin::{StringAttr, SymbolRefAttr};

pub(crate) const NAME: &str = "sym_name";
pub(crate) const VISIBILITY: &str = "sym_visibility";

/// Who may refer to a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Visibility {
    /// Anyone, also from outside the IR.
    #[default]
    Public,
    /// Only the ops in its own table.
    Private,
    /// The ops in its own table and in those around, but no one outside the IR.
    Nested,
}

impl Visibility {
    /// The visibility that MLIR writes as `keyword`.
    pub fn from_keyword(keyword: &str) -> Option<Self> {
        [Self::Public, Self::Private, Self::Nested].into_iter().find(|visibility| visibility.keyword() == keyword)
    }

    /// How MLIR writes it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }
}

impl Op {
    /// The name of the symbol that it defines: its `sym_name`.
    pub fn symbol_name(self, ir: &Ir) -> Option<StringAttr> {
        self.attribute(ir, NAME)?.cast(ir)
    }

    /// What its `sym_visibility` says. Without one it is public.
    pub fn symbol_visibility(self, ir: &Ir) -> Visibility {
        let stated = self.attribute(ir, VISIBILITY).and_then(|attr| attr.cast::<StringAttr>(ir));
        stated.and_then(|keyword| Visibility::from_keyword(keyword.as_str(ir))).unwrap_or_default()
    }

    /// Changes its `sym_visibility`, which for a public symbol is left out.
    pub fn set_symbol_visibility(self, ir: &mut Ir, visibility: Visibility) {
        match visibility {
            Visibility::Public => self.remove_attribute(ir, VISIBILITY),
            _ => self.set_attribute(ir, VISIBILITY, StringAttr::of(ir, visibility.keyword())),
        }
    }

    /// The innermost symbol table that it is, or is in.
    ///
    /// There is no answer past an op with one region that no dialect defines: that might be a table.
    pub fn nearest_symbol_table(self, ir: &Ir) -> Option<Op> {
        let around = std::iter::once(self).chain(self.ancestors(ir));
        let mut reachable = around.take_while(|op| op.def(ir).is_some() || op.regions(ir).len() != 1);
        reachable.find(|op| op.core_traits(ir).symbol_table)
    }
}

/// Finds symbols by name. It reads each table once, on the first look-up there, so make a new one
/// after symbols are added, renamed or erased.
#[derive(Default, Debug)]
pub struct SymbolTables {
    /// One is made for each table that is verified, so it draws no random seed.
    tables: HashMap<Op, HashMap<StringAttr, Op>, FixedState>,
}

impl SymbolTables {
    /// The symbol called `name` in the [nearest table](Op::nearest_symbol_table) of `from`.
    pub fn lookup(&mut self, ir: &Ir, from: impl Into<Op>, name: &str) -> Option<Op> {
        self.symbols_in(ir, from.into().nearest_symbol_table(ir)?).get(&StringAttr::of(ir, name)).copied()
    }

    /// The symbol that `reference` names, starting in the nearest table of `from`.
    pub fn resolve(&mut self, ir: &Ir, from: impl Into<Op>, reference: SymbolRefAttr) -> Option<Op> {
        let from = from.into();
        reference.path(ir).try_fold(from.nearest_symbol_table(ir)?, |table, name| {
            table.core_traits(ir).symbol_table.then(|| self.symbols_in(ir, table).get(&name).copied())?
        })
    }

    /// The first two symbols of `table` that have one name.
    pub(crate) fn first_clash(&mut self, ir: &Ir, table: Op) -> Option<[Op; 2]> {
        // Among modules nested in one another, most hold one op.
        table.children(ir).nth(1)?;
        let (symbols, clash) = read(ir, table);
        self.tables.insert(table, symbols);
        clash
    }

    pub(crate) fn symbols_in(&mut self, ir: &Ir, table: Op) -> &HashMap<StringAttr, Op> {
        self.tables.entry(table).or_insert_with(|| read(ir, table).0)
    }
}

/// Of two symbols with one name, the first counts. The first such pair is given too.
fn read(ir: &Ir, table: Op) -> (HashMap<StringAttr, Op>, Option<[Op; 2]>) {
    let (mut symbols, mut clash) = (HashMap::new(), None);
    for op in table.children(ir) {
        let Some(name) = op.symbol_name(ir) else { continue };
        let first = *symbols.entry(name).or_insert(op);
        clash = clash.or((first != op).then_some([first, op]));
    }
    (symbols, clash)
}

/// The ops whose references start in `table`.
pub(crate) fn scope_of(ir: &Ir, table: Op) -> impl Iterator<Item = Op> {
    let mut ops = table.walk_into(ir, move |op| op == table || !op.core_traits(ir).symbol_table);
    ops.next();
    ops
}
