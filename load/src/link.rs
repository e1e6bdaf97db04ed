//! The linker: from a table's unlinked form to its linked one.
//!
//! The structs and enums follow from their definitions. A name is looked up among the tables of the prelude, of
//! the dialects that the spec uses, and of what is linked so far. Linking fails where a table needs Rust that none
//! of those has.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::OnceLock;

use tomlir::__private as linked;
use tomlir::Dialect;
use tomlir_ods::Spec;
use tomlir_ods::tables::{self as unlinked, Entry, Section};

use crate::relay;

/// The Rust that a table needs, in words.
pub(crate) struct Unbound(pub(crate) String);

pub(crate) trait Link {
    type Linked: 'static;

    fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound>;
}

/// What an entry is known by.
#[derive(PartialEq, Eq, Hash)]
struct Symbol<'a> {
    /// `None` for the prelude.
    dialect: Option<&'a str>,
    section: Section,
    name: &'a str,
}

impl<'a> Symbol<'a> {
    fn of(entry: &'a Entry) -> Self {
        Self {
            dialect: (!entry.is_in_prelude()).then(|| entry.dialect_name()),
            section: entry.section,
            name: entry.name(),
        }
    }

    fn leak(&self) -> Symbol<'static> {
        Symbol { dialect: self.dialect.map(leak_text), section: self.section, name: leak_text(self.name) }
    }
}

/// The one parameter of a type or an attribute whose syntax needs a hook. No spec can give one this name.
pub(crate) const TEXT_PARAMETER: &str = "<text>";

type Cell = OnceLock<&'static linked::ParametricDef>;
type LinkedConstraints = Vec<(Rc<unlinked::Constraint>, &'static linked::Constraint)>;

/// Links the tables of one dialect.
pub(crate) struct Linker {
    spec: Spec,
    uses: Vec<Dialect>,
    tables: HashMap<Symbol<'static>, &'static dyn Any>,
    /// For the dialect's own types and attributes, which may refer to each other before they are linked.
    cells: HashMap<Symbol<'static>, &'static Cell>,
    /// The types and attributes that hold their text in place of the parameters that their spec gives them.
    pub(crate) kept_as_text: HashSet<String>,
    /// By their spelling. The verifier remembers what met a constraint, so equal ones should be one.
    constraints: HashMap<String, LinkedConstraints>,
}

impl Linker {
    /// `uses` has all that the dialect uses, directly or not.
    pub(crate) fn new(spec: &Spec, uses: &[Dialect]) -> Self {
        let (tables, cells, kept_as_text, constraints) = Default::default();
        let mut linker = Self { spec: spec.clone(), uses: uses.to_vec(), tables, cells, kept_as_text, constraints };
        linker.import(None, linked::PRELUDE.def());
        for used in uses {
            linker.import(Some(used.name()), used.def());
        }
        linker
    }

    fn import(&mut self, dialect: Option<&'static str>, def: &'static linked::DialectDef) {
        let mut add =
            |section, name, table: &'static dyn Any| self.tables.insert(Symbol { dialect, section, name }, table);
        for op in def.ops.iter() {
            add(Section::Op, op.name.split_once('.').map_or(op.name, |(_, name)| name), op);
        }
        for &kind in def.parametrics {
            if kind.parameters.first().is_some_and(|first| first.name == TEXT_PARAMETER) {
                self.kept_as_text.insert(format!("{}.{}", kind.dialect, kind.mnemonic));
            }
            add(if kind.sort == linked::Sort::Type { Section::Type } else { Section::Attribute }, kind.mnemonic, kind);
        }
        def.enums.iter().for_each(|&it| _ = add(Section::Enum, it.name, it));
        def.traits.iter().for_each(|&it| _ = add(Section::Trait, it.name, it));
        def.interfaces.iter().for_each(|&it| _ = add(Section::Interface, it.name, it));
        def.constraints.iter().for_each(|&it| _ = add(Section::Constraint, it.name, leak(relay::wrap(it))));
    }

    /// Lets tables refer to a type or an attribute that is defined later.
    pub(crate) fn declare(&mut self, entry: &Entry) {
        self.cells.insert(Symbol::of(entry).leak(), leak(Cell::new()));
    }

    /// Makes `table` the one that references to `entry` get.
    pub(crate) fn define(&mut self, entry: &Entry, table: impl Any) {
        let (symbol, table): (_, &'static dyn Any) = (Symbol::of(entry).leak(), leak(table));
        if let Some((cell, kind)) = self.cells.get(&symbol).zip(table.downcast_ref()) {
            cell.get_or_init(|| kind);
        }
        self.tables.insert(symbol, table);
    }

    fn table<Table: Any>(&self, entry: &Entry) -> Result<&'static Table, Unbound> {
        let tables: &HashMap<Symbol<'_>, &'static dyn Any> = &self.tables;
        let found = tables.get(&Symbol::of(entry)).and_then(|&table| table.downcast_ref());
        found.ok_or_else(|| Unbound(format!("the hooks of {}", describe(entry))))
    }

    fn forward(&self, entry: &Entry) -> Result<linked::ForwardRef, Unbound> {
        let cells: &HashMap<Symbol<'_>, &'static Cell> = &self.cells;
        match (self.table(entry), cells.get(&Symbol::of(entry))) {
            (Err(_), Some(cell)) => Ok(linked::ForwardRef::Late(cell)),
            (table, _) => table.map(linked::ForwardRef::Linked),
        }
    }

    fn missing_hook(&self, entry: &Entry) -> Unbound {
        let advice = self.spec.in_place_of_hook(entry).map_or(String::new(), |advice| format!(" ({advice})"));
        Unbound(describe(entry) + &advice)
    }

    fn shared(&mut self, constraint: &Rc<unlinked::Constraint>) -> Result<&'static linked::Constraint, Unbound> {
        let of_spelling = self.constraints.get(&constraint.spelling).map_or(&[][..], Vec::as_slice);
        if let Some(&(_, table)) = of_spelling.iter().find(|(other, _)| other == constraint) {
            return Ok(table);
        }
        let table = leak((**constraint).link(self)?);
        self.constraints.entry(constraint.spelling.clone()).or_default().push((constraint.clone(), table));
        Ok(table)
    }

    fn check<T>(
        &mut self,
        check: &unlinked::PassedConstraint,
        functions: &[relay::Function<T>],
    ) -> Result<linked::PassedConstraint<T>, Unbound> {
        let too_far = || Unbound(format!("to pass a hook a constraint after argument {}", functions.len()));
        Ok(linked::PassedConstraint {
            function: *functions.get(check.position).ok_or_else(too_far)?,
            constraint: self.shared(&check.constraint)?,
        })
    }
}

pub(crate) fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn leak_text(text: &str) -> &'static str {
    Box::leak(text.into())
}

/// As in ``the op `poly.add` ``.
pub(crate) fn describe(entry: &Entry) -> String {
    let has_prefix = matches!(entry.section, Section::Op | Section::Type | Section::Attribute | Section::Pattern);
    let name = if has_prefix { entry.full_name() } else { entry.name().to_owned() };
    format!("the {} `{name}`", entry.section.noun())
}

macro_rules! link {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty,)* }) => {
        links! {
            unlinked::$name => linked::$name, |it, linker| linked::$name { $($field: it.$field.link(linker)?),* };
        }
    };
    ($(#[$doc:meta])* id $name:ident {}) => {
        links! { unlinked::$name => linked::$name, |id, _| linked::$name(id.0); }
    };
    ($(#[$doc:meta])* $enum_or_value:ident $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $(($($field:ident: $ty:ty),*))?,)*
    }) => {
        links! {
            unlinked::$name => linked::$name, |it, _linker| match it {$(
                unlinked::$name::$variant $(($($field),*))? => linked::$name::$variant $(($($field.link(_linker)?),*))?,
            )*};
        }
    };
}

macro_rules! links {
    ($($from:ty => $to:ty, |$this:ident, $linker:pat_param| $linked:expr;)*) => {$(
        impl Link for $from {
            type Linked = $to;

            fn link(&self, $linker: &mut Linker) -> Result<$to, Unbound> {
                let $this = self;
                Ok($linked)
            }
        }
    )*};
}

tomlir_tables::for_each_table!(link);

links! {
    bool => bool, |value, _| *value;
    u32 => u32, |value, _| *value;
    u64 => u64, |value, _| *value;
    i64 => i64, |value, _| *value;
    usize => usize, |value, _| *value;
    f64 => f64, |value, _| *value;
    String => &'static str, |text, _| leak_text(text);
    Rc<unlinked::Constraint> => &'static linked::Constraint, |constraint, linker| linker.shared(constraint)?;
    unlinked::ForwardRef => linked::ForwardRef, |kind, linker| linker.forward(&kind.0)?;
    unlinked::OpList => linked::OpList, |ops, linker| {
        linked::OpList(ops.0.link(linker)?.iter().map(|&op| std::slice::from_ref(op)).collect::<Vec<_>>().leak())
    };
    unlinked::Field => linked::Field, |field, linker| linked::Field::new(field.0.link(linker)?);
    unlinked::TypeCheck => linked::TypeCheck, |check, linker| linker.check(&check.0, &relay::TYPE_FUNCTIONS)?;
    unlinked::AttributeCheck => linked::AttributeCheck, |check, linker| {
        linker.check(&check.0, &relay::ATTRIBUTE_FUNCTIONS)?
    };
    unlinked::Dialect => Dialect, |used, linker| {
        let found = linker.uses.iter().find(|dialect| dialect.name() == used.0);
        *found.ok_or_else(|| Unbound(format!("the dialect `{}`", used.0)))?
    };
    unlinked::ParameterRef => linked::ParameterRef, |it, linker| {
        if linker.kept_as_text.contains(&it.kind.0.full_name()) {
            return Err(Unbound(format!("the parameters of {}", describe(&it.kind.0))));
        }
        linked::ParameterRef { kind: it.kind.link(linker)?, parameter: it.parameter.link(linker)? }
    };
    unlinked::InterfaceUse => linked::InterfaceUse, |used, linker| {
        let def = used.def.link(linker)?;
        let methods = def.hooks.defaults.ok_or_else(|| Unbound(format!("its methods of {}", describe(&used.def.0))))?;
        linked::InterfaceUse { def, methods }
    };
}

// `hooks` has reported the hooks that an entry lists. The linked table has none of them.
links! {
    unlinked::DialectHooks => linked::DialectHooks, |_hooks, _| linked::DialectHooks::NONE;
    unlinked::OpHooks => linked::OpHooks, |_hooks, _| linked::OpHooks::NONE;
    unlinked::ParametricHooks => linked::ParametricHooks, |_hooks, _| linked::ParametricHooks::NONE;
    unlinked::ConstraintHooks => linked::ConstraintHooks, |_hooks, _| linked::ConstraintHooks::NONE;
    unlinked::TraitHooks => linked::TraitHooks, |_hooks, _| linked::TraitHooks::NONE;
    // No Rust can name a loaded interface to call its methods, so any entry can have it.
    unlinked::InterfaceHooks => linked::InterfaceHooks, |_hooks, _| {
        linked::InterfaceHooks { defaults: Some(&()), ..linked::InterfaceHooks::NONE }
    };
}

/// The calls of hooks that a table cannot do without.
macro_rules! never_bound {
    ($($name:ident: |$this:ident| $entry:expr;)*) => {$(
        impl Link for unlinked::$name {
            type Linked = linked::$name;

            fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound> {
                let $this = self;
                Err(linker.missing_hook(&$entry))
            }
        }
    )*};
}

never_bound! {
    OpDirectiveRef: |directive| directive.0;
    ParametricDirectiveRef: |directive| directive.0;
    IsNextHook: |directive| directive.0;
    ConditionHook: |call| call.0.hook;
    AttributeHook: |call| call.0.hook;
}

impl<T: Link> Link for Option<T> {
    type Linked = Option<T::Linked>;

    fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound> {
        self.as_ref().map(|value| value.link(linker)).transpose()
    }
}

impl<T: Link> Link for Vec<T> {
    type Linked = &'static [T::Linked];

    fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound> {
        Ok(Box::leak(self.iter().map(|item| item.link(linker)).collect::<Result<Box<[_]>, _>>()?))
    }
}

impl<T: Link> Link for Box<T> {
    type Linked = &'static T::Linked;

    fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound> {
        (**self).link(linker).map(leak)
    }
}

impl<T: Link> Link for unlinked::Ref<T> {
    type Linked = &'static T::Linked;

    fn link(&self, linker: &mut Linker) -> Result<Self::Linked, Unbound> {
        linker.table(&self.0)
    }
}
