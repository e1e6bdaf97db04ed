//! The references between tables that are more than a pointer.

use std::any::Any;
use std::sync::OnceLock;

use super::{InterfaceDef, OpDef, ParameterId, ParametricDef, Place};

/// The table of a type or an attribute, from a table that it may itself refer to.
#[derive(Clone, Copy)]
pub enum ForwardRef {
    Linked(&'static ParametricDef),
    /// Tables that are made at run time can only form a cycle through a cell that is filled later.
    Late(&'static OnceLock<&'static ParametricDef>),
}

impl ForwardRef {
    pub(crate) fn get(self) -> &'static ParametricDef {
        match self {
            Self::Linked(def) => def,
            Self::Late(cell) => cell.get().expect("the linker fills each cell before it hands out a dialect"),
        }
    }
}

/// The ops of a dialect, in the arrays that hold their tables.
#[derive(Clone, Copy)]
pub struct OpList(pub &'static [&'static [OpDef]]);

impl OpList {
    pub fn iter(self) -> impl Iterator<Item = &'static OpDef> + Clone {
        self.0.iter().copied().flatten()
    }
}

/// A parameter of a type or an attribute.
#[derive(Clone, Copy)]
pub struct ParameterRef {
    pub kind: ForwardRef,
    pub parameter: ParameterId,
}

/// An operand, result or attribute of an op, as the argument of a trait names it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Field(pub(crate) Place);

impl Field {
    #[doc(hidden)]
    pub const fn new(place: Place) -> Self {
        Self(place)
    }
}

#[derive(Clone, Copy)]
pub struct InterfaceUse {
    pub def: &'static InterfaceDef,
    /// The interface's own struct of function pointers.
    pub methods: &'static (dyn Any + Send + Sync),
}

impl InterfaceUse {
    pub(crate) fn find<'a>(uses: impl IntoIterator<Item = &'a Self>, def: &InterfaceDef) -> Option<Self> {
        uses.into_iter().find(|found| std::ptr::eq(found.def, def)).copied()
    }
}
