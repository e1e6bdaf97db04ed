//! Traits and interfaces, as the API names them.

use super::{ConstraintArg, Field, InterfaceUse, OpDef, ParametricDef, TraitArg, TraitDef, TraitUse};

/// A trait that a spec declares, for [`Op::has_trait`](crate::Op::has_trait) and its kin. Only specs implement it.
pub trait Trait {
    #[doc(hidden)]
    fn def() -> &'static TraitDef;
}

impl TraitUse {
    #[inline]
    pub(crate) fn find(uses: &'static [Self], def: &TraitDef) -> Option<&'static Self> {
        uses.iter().find(|found| std::ptr::eq(found.def, def))
    }
}

macro_rules! unwrap_args {
    ($arg:ident: $($method:ident: $variant:ident($rust:ty);)*) => {
        impl $arg {$(
            pub fn $method(&self) -> $rust {
                match *self {
                    Self::$variant(value) => value,
                    _ => unreachable!("the generator checks the kind of each argument"),
                }
            }
        )*}
    };
}

unwrap_args! {
    ConstraintArg:
    int: Int(i64);
    ints: Ints(&'static [i64]);
    str: Str(&'static str);
}

unwrap_args! {
    TraitArg:
    int: Int(i64);
    str: Str(&'static str);
    strs: Strs(&'static [&'static str]);
    field: Field(Field);
    fields: Fields(&'static [Field]);
}

/// An interface implemented for an op, type or attribute whose spec does not list it.
///
/// Every interface makes these with `implementation::<T>()`, for
/// [`Context::with_implementations`](crate::Context::with_implementations).
#[derive(Clone, Copy)]
pub struct Implementation {
    pub(crate) target: Target,
    /// With those that it extends.
    pub(crate) interfaces: &'static [InterfaceUse],
}

impl std::fmt::Debug for Implementation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let interfaces: Vec<_> = self.interfaces.iter().map(|used| used.def.name).collect();
        f.debug_struct("Implementation").field("interfaces", &interfaces).finish_non_exhaustive()
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    Op(&'static OpDef),
    Parametric(&'static ParametricDef),
}

impl From<&'static OpDef> for Target {
    fn from(def: &'static OpDef) -> Self {
        Self::Op(def)
    }
}

impl From<&'static ParametricDef> for Target {
    fn from(def: &'static ParametricDef) -> Self {
        Self::Parametric(def)
    }
}

/// An entry of a spec, with its table.
#[diagnostic::on_unimplemented(message = "`{Self}` is not declared by a spec or by `#[derive(Op)]`")]
pub trait Defined {
    type Def: 'static;
    const DEF: &'static Self::Def;
}
