//! The unlinked form of the tables that `tomlir-tables` defines: owned data, with names in place of
//! pointers and functions. Only the back ends and `tomlir-load` may depend on it.

mod entry;

use std::marker::PhantomData;
use std::rc::Rc;

pub use crate::syntax::{ConstraintHook, DialectHook, Keyword, OpHook, ParametricHook, VerifyHook};
pub(crate) use entry::Owner;
pub use entry::{Entry, Section};

macro_rules! declare {
    ($($definition:tt)*) => { tomlir_tables::declare! { (Clone, PartialEq) $($definition)* } };
}
tomlir_tables::for_each_table!(declare);

/// All the tables of one dialect, each with the entry that it describes.
pub struct Tables {
    pub dialect: DialectDef,
    pub traits: Vec<(Rc<Entry>, TraitDef)>,
    pub interfaces: Vec<(Rc<Entry>, InterfaceDef)>,
    pub constraints: Vec<(Rc<Entry>, ConstraintDef)>,
    pub enums: Vec<(Rc<Entry>, EnumDef)>,
    pub parametrics: Vec<(Rc<Entry>, ParametricDef)>,
    pub ops: Vec<(Rc<Entry>, OpDef)>,
    /// The entry of each of the dialect's patterns.
    pub patterns: Vec<Rc<Entry>>,
}

type Str = String;
type List<T> = Vec<T>;
type Boxed<T> = Box<T>;

/// A table that has no name. A back end makes one for all that are equal.
pub type Shared<T> = Rc<T>;

/// The table of an entry, of this dialect or of another.
#[derive(Clone, PartialEq)]
pub struct Ref<Table>(pub Rc<Entry>, pub(crate) PhantomData<fn() -> Table>);

impl<Table> Ref<Table> {
    pub fn to(entry: &Rc<Entry>) -> Self {
        Self(entry.clone(), PhantomData)
    }
}

/// The table of a type or an attribute, from where it may not be linked yet: they can refer to each other
/// in a cycle.
#[derive(Clone, PartialEq)]
pub struct ForwardRef(pub Rc<Entry>);

/// A parameter of a type or an attribute.
#[derive(Clone, PartialEq)]
pub struct ParameterRef {
    pub kind: ForwardRef,
    pub parameter: ParameterId,
    /// Whether it may hold more values than one, or none.
    pub(crate) is_list: bool,
}

/// A dialect, by its name.
#[derive(Clone, PartialEq)]
pub struct Dialect(pub String);

/// The ops of a spec. In Rust, the derived ops join them.
#[derive(Clone, PartialEq)]
pub struct OpList(pub Vec<Ref<OpDef>>);

/// An operand, result or attribute, as the argument of a trait.
#[derive(Clone, Copy, PartialEq)]
pub struct Field(pub Place);

/// A constraint that is passed to a hook.
#[derive(Clone, PartialEq)]
pub struct PassedConstraint {
    pub constraint: Shared<Constraint>,
    /// Among the hook's arguments.
    pub position: usize,
}

#[derive(Clone, PartialEq)]
pub struct TypeCheck(pub PassedConstraint);

#[derive(Clone, PartialEq)]
pub struct AttributeCheck(pub PassedConstraint);

/// An interface, with the methods that one op, type or attribute implements it by.
#[derive(Clone, PartialEq)]
pub struct InterfaceUse {
    pub def: Ref<InterfaceDef>,
    pub implementer: Rc<Entry>,
}

/// The hooks that an entry lists.
#[derive(Clone, PartialEq)]
pub struct Hooks<Hook> {
    pub of: Rc<Entry>,
    pub names: Vec<Hook>,
}

pub type OpHooks = Hooks<OpHook>;
pub type ParametricHooks = Hooks<ParametricHook>;
pub type ConstraintHooks = Hooks<ConstraintHook>;
pub type TraitHooks = Hooks<VerifyHook>;

#[derive(Clone, PartialEq)]
pub struct InterfaceHooks(pub Hooks<VerifyHook>);

#[derive(Clone, PartialEq)]
pub struct DialectHooks(pub Vec<DialectHook>);

/// A custom directive of ops, by its name.
#[derive(Clone, PartialEq)]
pub struct OpDirectiveRef(pub Rc<Entry>);

/// A custom directive of types and attributes, by its name.
#[derive(Clone, PartialEq)]
pub struct ParametricDirectiveRef(pub Rc<Entry>);

/// The hook that tells whether a custom directive's text is next.
#[derive(Clone, PartialEq)]
pub struct IsNextHook(pub Rc<Entry>);

/// A pattern's call of one of the dialect's pattern hooks.
#[derive(Clone, PartialEq)]
pub struct HookCall {
    pub hook: Rc<Entry>,
    pub inputs: Vec<Register>,
}

#[derive(Clone, PartialEq)]
pub struct ConditionHook(pub HookCall);

#[derive(Clone, PartialEq)]
pub struct AttributeHook(pub HookCall);

impl Docs {
    pub(crate) const NONE: Self = Self { summary: None, description: None };

    /// `fallback` is Markdown of our own, for an entry with no summary.
    pub(crate) fn markdown(&self, fallback: &str) -> String {
        crate::support::markdown::document(self.summary.as_deref(), self.description.as_deref(), fallback)
    }
}
