//! The tables of traits and interfaces. Each is known by its address.

use std::any::Any;

use super::{OpDef, ParametricDef};
use crate::{Field, Ir, Op, Result};

/// A trait that a spec declares, for [`Op::has_trait`] and its kin. Only specs implement it.
pub trait Trait {
    #[doc(hidden)]
    fn def() -> &'static TraitDef;
}

/// The checks that run before an op's regions are verified, and after.
pub struct Verifiers<Hook> {
    pub before_regions: Option<Hook>,
    pub after_regions: Option<Hook>,
}

impl<Hook> Verifiers<Hook> {
    pub const NONE: Self = Self { before_regions: None, after_regions: None };
}

type TraitVerifier = fn(&Ir, Op, &'static [TraitArg]) -> Result<()>;

pub struct TraitDef {
    pub name: &'static str,
    pub verifiers: Verifiers<TraitVerifier>,
}

impl TraitDef {
    pub const BLANK: Self = Self { name: "", verifiers: Verifiers::NONE };
}

pub struct TraitUse {
    pub def: &'static TraitDef,
    /// One for each of the trait's parameters.
    pub args: &'static [TraitArg],
}

impl TraitUse {
    pub const fn new(def: &'static TraitDef, args: &'static [TraitArg]) -> Self {
        Self { def, args }
    }

    #[inline]
    pub(crate) fn find(uses: &'static [Self], def: &TraitDef) -> Option<&'static Self> {
        uses.iter().find(|found| std::ptr::eq(found.def, def))
    }
}

pub enum TraitArg {
    Int(i64),
    /// A string, or an op's name.
    Str(&'static str),
    Strs(&'static [&'static str]),
    Field(Field),
    Fields(&'static [Field]),
}

macro_rules! unwrap_args {
    ($($method:ident: $variant:ident($rust:ty);)*) => {
        impl TraitArg {$(
            pub fn $method(&self) -> $rust {
                match *self {
                    Self::$variant(value) => value,
                    _ => unreachable!("the generator checks a trait's arguments"),
                }
            }
        )*}
    };
}

unwrap_args! {
    int: Int(i64);
    str: Str(&'static str);
    strs: Strs(&'static [&'static str]);
    field: Field(Field);
    fields: Fields(&'static [Field]);
}

pub struct InterfaceDef {
    pub name: &'static str,
    pub verifiers: Verifiers<fn(&Ir, Op) -> Result<()>>,
}

impl InterfaceDef {
    pub const BLANK: Self = Self { name: "", verifiers: Verifiers::NONE };
}

#[derive(Clone, Copy)]
pub struct InterfaceUse {
    pub def: &'static InterfaceDef,
    /// The interface's own struct of function pointers.
    pub methods: &'static (dyn Any + Send + Sync),
}

impl InterfaceUse {
    pub const fn new(def: &'static InterfaceDef, methods: &'static (dyn Any + Send + Sync)) -> Self {
        Self { def, methods }
    }

    #[inline]
    pub(crate) fn find<'a>(uses: impl IntoIterator<Item = &'a Self>, def: &InterfaceDef) -> Option<Self> {
        uses.into_iter().find(|found| std::ptr::eq(found.def, def)).copied()
    }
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
