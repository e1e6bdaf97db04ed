//! What generated code runs on. Nothing here is for use by hand.

mod handle;

use std::any::Any;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

pub use crate::__handles as handles;
pub use crate::context::def::*;
use crate::context::{AttrView, Attribute, Context, Type, TypeView};
pub use crate::context::{FromParam, Interned, IntoParam, Param, edit_list, edit_value};
pub use crate::graph::field::{
    OpBuilder, attribute, attribute_handle, nested_operands, operand, operand_range, operands, regions_from, result,
    results, set_attribute, successors_from,
};
use crate::graph::{Ir, Op};
pub use crate::text::format::{OpDirective, ParametricDirective};
pub use Option::{None, Some};
pub use handle::{Handle, OpEntry, OpHandle, build_from, debug_handle, nth};
pub use tomlir_macros::{derive_op, dialect, op_tests};

/// Imported with a glob, which several expansions in one module can each do.
pub mod short_names {
    pub use crate as __tomlir;
    pub use crate::__private as __rt;
}

pub mod constraints {
    pub use crate::prelude::constraints::*;
}

/// The builtin types and attributes, and the constraints, traits and interfaces that every spec can name.
pub const PRELUDE: Dialect = crate::prelude::builtin::DIALECT;

impl<T: Defined<Def = TraitDef>> Trait for T {
    fn def() -> &'static TraitDef {
        T::DEF
    }
}

pub fn trait_arguments<T: Trait>(ir: &Ir, op: Op) -> Option<&'static [TraitArg]> {
    op.name(ir).info(ir).find_trait(T::def()).map(|used| used.args)
}

pub fn implementation<Def>(def: &'static Def, interfaces: &'static [InterfaceUse]) -> Implementation
where
    Target: From<&'static Def>,
{
    Implementation { target: def.into(), interfaces }
}

macro_rules! interned {
    ($erased:ident, $view:ident, $from:ident) => {
        impl<T: Handle<$erased> + Defined<Def = ParametricDef>> $view for T {
            fn $from(cx: &Context, erased: $erased) -> Option<Self> {
                std::ptr::eq(erased.def(cx), T::DEF).then(|| T::wrap(erased))
            }
        }

        impl<Methods: Any> Dyn<$erased, Methods> {
            #[inline]
            pub fn find(cx: &Context, erased: $erased, def: &InterfaceDef) -> Option<Self> {
                Self::new(erased, erased.find_interface(cx, def)?)
            }
        }
    };
}

interned!(Type, TypeView, from_type);
interned!(Attribute, AttrView, from_attribute);

/// What an interface's handle holds. Two are equal when they are about the same thing.
pub struct Dyn<Erased, Methods: 'static> {
    pub erased: Erased,
    pub methods: &'static Methods,
}

impl<Erased, Methods: Any> Dyn<Erased, Methods> {
    fn new(erased: Erased, found: InterfaceUse) -> Option<Self> {
        Some(Self { erased, methods: found.methods.downcast_ref()? })
    }
}

impl<Methods: Any> Dyn<Op, Methods> {
    #[inline]
    pub fn find(ir: &Ir, op: Op, def: &InterfaceDef) -> Option<Self> {
        Self::new(op, InterfaceUse::find(&op.name(ir).info(ir).interfaces, def)?)
    }
}

impl<Erased: Copy, Methods> Copy for Dyn<Erased, Methods> {}

impl<Erased: Copy, Methods> Clone for Dyn<Erased, Methods> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Erased: Eq, Methods> Eq for Dyn<Erased, Methods> {}

impl<Erased: Eq, Methods> PartialEq for Dyn<Erased, Methods> {
    fn eq(&self, other: &Self) -> bool {
        self.erased == other.erased
    }
}

impl<Erased: Hash, Methods> Hash for Dyn<Erased, Methods> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.erased.hash(state);
    }
}

impl<Erased: Debug, Methods> Debug for Dyn<Erased, Methods> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.erased.fmt(f)
    }
}
