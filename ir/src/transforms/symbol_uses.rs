//! Finding and changing references to symbols, at any depth of an op's attributes and of the types of
//! its values, also where those are kept as text.

use hashbrown::HashMap;

use super::symbol_text::references_in;
use crate::context::def::Defined;
use crate::context::{Attribute, Context, Param, TypeOrAttr, TypeOrAttrCase};
use crate::graph::edit::rebuild::{Changes, Done};
use crate::graph::symbol::scope_of;
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::{OpaqueAttr, OpaqueType, StringAttr, SymbolRefAttr};
use crate::support::diagnostic::Result;

impl TypeOrAttr {
    fn children(self, cx: &Context) -> Vec<TypeOrAttr> {
        let mut children = self.parts(cx);
        for (_, reference) in self.text(cx).map_or_else(Vec::new, |(_, text)| references_in(cx, text)) {
            children.push(Self::Attribute(reference.into()));
        }
        children
    }

    /// If it is unregistered or verbatim: which of its parameters is its body, and that body.
    fn text(self, cx: &Context) -> Option<(usize, &[u8])> {
        let def = self.uniqued(cx).def;
        let is_opaque = std::ptr::eq(def, OpaqueType::DEF) || std::ptr::eq(def, OpaqueAttr::DEF);
        let position = if is_opaque { 1 } else { def.is_verbatim().then_some(0)? };
        let Param::Bytes(text) = &self.uniqued(cx).params[position] else { return None };
        Some((position, text))
    }

    fn symbol_ref(self, cx: &Context) -> Option<SymbolRefAttr> {
        Attribute::downcast(self)?.cast(cx)
    }
}

/// Its attributes, and the types of its results and of the arguments of its blocks.
pub(super) fn nodes_of(ir: &Ir, op: Op) -> impl Iterator<Item = TypeOrAttr> {
    let attributes = op.slots(ir).iter().flatten().copied().chain([op.discardable_attributes(ir).into()]);
    let arguments = op.regions(ir).iter().flat_map(|region| region.blocks(ir)).flat_map(|block| block.arguments(ir));
    attributes
        .map(TypeOrAttr::Attribute)
        .chain(op.results(ir).iter().chain(arguments).map(|value| TypeOrAttr::Type(value.ty(ir))))
}

/// Finds the references in the ops of one symbol table, and looks at shared attributes only once.
#[derive(Default)]
#[cfg(feature = "passes")]
pub(crate) struct SymbolRefs {
    seen: hashbrown::HashSet<TypeOrAttr>,
    pending: Vec<TypeOrAttr>,
}

#[cfg(feature = "passes")]
impl SymbolRefs {
    /// The references of `op` that no earlier call gave.
    pub(crate) fn new_in(&mut self, ir: &Ir, op: Op) -> Vec<SymbolRefAttr> {
        self.new_in_except(ir, op, None)
    }

    /// As [`new_in`](Self::new_in), without one attribute of `op` that is `skipped`.
    pub(crate) fn new_in_except(&mut self, ir: &Ir, op: Op, mut skipped: Option<SymbolRefAttr>) -> Vec<SymbolRefAttr> {
        let is_wanted = |node: &TypeOrAttr| skipped.take_if(|it| node.symbol_ref(ir) == Some(*it)).is_none();
        self.new_among(ir, nodes_of(ir, op).filter(is_wanted))
    }

    /// The same, of types and attributes.
    pub(crate) fn new_among(
        &mut self,
        cx: &Context,
        nodes: impl IntoIterator<Item = TypeOrAttr>,
    ) -> Vec<SymbolRefAttr> {
        let mut found = Vec::new();
        self.pending.extend(nodes);
        while let Some(node) = self.pending.pop() {
            if self.seen.insert(node) {
                match node.symbol_ref(cx) {
                    Some(reference) => found.push(reference),
                    None => self.pending.append(&mut node.children(cx)),
                }
            }
        }
        found
    }
}

impl Op {
    /// This op and those in it whose symbol references start from the same table. That takes in the
    /// op of a nested table, but not what it holds.
    #[cfg(feature = "passes")]
    pub(crate) fn walk_symbol_scope(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.walk_into(ir, |op| !op.core_traits(ir).symbol_table)
    }

    /// The ops that refer to the symbol that the op defines, or to one inside it, at any depth of
    /// their attributes or of the types of the values that they define: first those of its own table, then
    /// those of the tables around.
    pub fn symbol_users(self, ir: &Ir) -> Vec<Op> {
        let (mut users, mut path) = (Vec::new(), Vec::new());
        for (table, name) in std::iter::successors(place_in_table(ir, self), |&(table, _)| place_in_table(ir, table)) {
            path.insert(0, name);
            let mut done = HashMap::new();
            let is_user = |&op: &Op| nodes_of(ir, op).any(|node| refers_to(ir, node, &path, &mut done));
            users.extend(scope_of(ir, table).filter(is_user));
        }
        users
    }

    /// Changes the name of the symbol that the op defines, and every reference to it, from its own
    /// table and from those around, in attributes and in the types of values.
    ///
    /// # Errors
    /// If the op is not a symbol in a table, the name is taken, or a type or an attribute refuses the new
    /// reference. Nothing changes then.
    pub fn rename_symbol(self, ir: &mut Ir, name: &str) -> Result<()> {
        let Some((table, old)) = place_in_table(ir, self) else {
            return Err(self.error(ir, "cannot be renamed: it is not a symbol in a symbol table"));
        };
        let new = StringAttr::of(ir, name);
        if let Some(other) = table.children(ir).find(|&op| op != self && op.symbol_name(ir) == Some(new)) {
            let error = self.error(ir, format_args!("cannot be renamed: there is already a symbol named '{name}'"));
            return Err(error.note_at(ir, other.location(ir), "see existing symbol definition here"));
        }
        let (mut changes, mut path) = (Changes::default(), Vec::new());
        for (table, name) in std::iter::successors(Some((table, old)), |&(table, _)| place_in_table(ir, table)) {
            path.insert(0, name);
            Renamer { cx: ir, path: &path, new }.find_changes(ir, table, &mut changes)?;
        }
        changes.apply(ir);
        self.set_attribute(ir, crate::graph::symbol::NAME, new);
        Ok(())
    }

    /// Makes the references in its regions that start with the symbol `old` start with `new`. It goes into no nested
    /// symbol table, and renames no symbol.
    ///
    /// # Errors
    /// If a type or an attribute refuses the new reference. Nothing changes then.
    pub fn replace_symbol_uses(self, ir: &mut Ir, old: StringAttr, new: StringAttr) -> Result<()> {
        let mut changes = Changes::default();
        Renamer { cx: ir, path: &[old], new }.find_changes(ir, self, &mut changes)?;
        changes.apply(ir);
        Ok(())
    }
}

/// The values whose types' references start in `table`.
fn values_in_scope(ir: &Ir, table: Op) -> Vec<Value> {
    let mut values = Vec::new();
    for op in std::iter::once(table).chain(scope_of(ir, table)) {
        if op != table {
            values.extend_from_slice(op.results(ir));
        }
        for region in op.regions(ir).iter().filter(|_| op == table || !op.core_traits(ir).symbol_table) {
            values.extend(region.blocks(ir).flat_map(|block| block.arguments(ir)));
        }
    }
    values
}

fn starts_with(cx: &Context, reference: SymbolRefAttr, path: &[StringAttr]) -> bool {
    reference.path(cx).take(path.len()).eq(path.iter().copied())
}

/// Whether a reference in `node` starts with `path`. `done` keeps the answers for all its parts.
fn refers_to(cx: &Context, node: TypeOrAttr, path: &[StringAttr], done: &mut Done) -> bool {
    let matches = |node: TypeOrAttr| node.symbol_ref(cx).is_some_and(|reference| starts_with(cx, reference, path));
    // The result for a node is a matching reference inside it, or else the node itself.
    let found = node.bottom_up(done, &|node| node.children(cx), &|node, done| {
        let inner = node.children(cx).iter().map(|child| done[child]).find(|&inner| matches(inner));
        Ok(inner.unwrap_or(node))
    });
    found.is_ok_and(matches)
}

/// The table that `op` is a symbol of, and its name there.
fn place_in_table(ir: &Ir, op: Op) -> Option<(Op, StringAttr)> {
    op.parent_op(ir).filter(|parent| parent.core_traits(ir).symbol_table).zip(op.symbol_name(ir))
}

/// Rebuilds attributes so that references which start with `path` have `new` for its last name.
struct Renamer<'a> {
    cx: &'a Context,
    path: &'a [StringAttr],
    new: StringAttr,
}

impl Renamer<'_> {
    fn find_changes(&self, ir: &Ir, table: Op, changes: &mut Changes) -> Result<()> {
        let mut done = Done::new();
        let mut rebuild = |node: TypeOrAttr| {
            node.bottom_up(&mut done, &|node| node.children(ir), &|node, done| self.rebuild(node, done))
        };
        scope_of(ir, table).try_for_each(|op| changes.find_in_attributes(ir, op, &mut rebuild))?;
        values_in_scope(ir, table).into_iter().try_for_each(|value| changes.find_in_type(ir, value, &mut rebuild))
    }

    /// All that is inside `node` is in `done`.
    fn rebuild(&self, node: TypeOrAttr, done: &Done) -> Result<TypeOrAttr> {
        let cx = self.cx;
        if let Some(reference) = node.symbol_ref(cx) {
            return Ok(TypeOrAttr::Attribute(self.rename(reference).into()));
        }
        if node.children(cx).iter().all(|child| done[child] == *child) {
            return Ok(node);
        }
        let mut params = node.rebuilt_params(cx, done);
        if let Some((position, text)) = node.text(cx) {
            params[position] = Param::Bytes(self.rename_in(text).into());
        }
        TypeOrAttr::intern(cx, node.uniqued(cx).def, &mut params)
    }

    fn rename_in(&self, text: &[u8]) -> Vec<u8> {
        let (mut renamed, mut copied) = (Vec::new(), 0);
        for (place, reference) in references_in(self.cx, text) {
            if starts_with(self.cx, reference, self.path) {
                renamed.extend_from_slice(&text[copied..place.start]);
                renamed.extend(Attribute::from(self.rename(reference)).display(self.cx).to_string().bytes());
                copied = place.end;
            }
        }
        renamed.extend_from_slice(&text[copied..]);
        renamed
    }

    fn rename(&self, reference: SymbolRefAttr) -> SymbolRefAttr {
        if !starts_with(self.cx, reference, self.path) {
            return reference;
        }
        let mut names: Vec<Attribute> = reference.path(self.cx).map(Attribute::from).collect();
        names[self.path.len() - 1] = self.new.into();
        SymbolRefAttr::new(self.cx, StringAttr::from_raw(names[0]), &names[1..])
    }
}
