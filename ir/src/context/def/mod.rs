//! The tables that describe a dialect, in their linked form: `'static` data that points to other tables
//! and to hooks. `tomlir-tables` defines and documents them.
//!
//! Generated code holds no logic of its own. It describes each op, type and attribute in a table, and one
//! verifier, one parser and one printer act on the description, whether it was compiled or loaded.

mod blank;
mod constraint;
mod dialect;
mod encoding;
mod enums;
mod hooks;
pub(crate) mod property;
mod references;
mod traits;

pub use constraint::{AttributeCheck, PassedConstraint, TypeCheck};
pub use dialect::Dialect;
pub use hooks::*;
pub use references::{Field, ForwardRef, InterfaceUse, OpList, ParameterRef};
pub use traits::{Defined, Implementation, Target, Trait};

macro_rules! declare {
    ($($definition:tt)*) => { tomlir_tables::declare! { (Clone, Copy) $($definition)* } };
}
tomlir_tables::for_each_table!(declare);

type Str = &'static str;
type List<T> = &'static [T];
type Boxed<T> = &'static T;
type Ref<T> = &'static T;
type Shared<T> = &'static T;

impl OpDef {
    /// The name of the field that has `place`.
    pub(crate) fn field_name(&self, place: Place) -> &'static str {
        match place {
            Place::Operand(field) => self.operands[field].name,
            Place::Result(field) => self.results[field].name,
            Place::Attribute(field) => self.attributes[field].name,
            Place::Arguments(field) | Place::Yields(field) => self.regions[field].name,
        }
    }

    /// The attribute that has the length of each list of a `VariadicOfVariadic` field.
    pub(crate) fn sizes_slot(&self, field: OperandId) -> AttributeId {
        let Arity::Nested(sizes) = self.operands[field].arity else { unreachable!("the field is a list of lists") };
        sizes
    }

    /// The attribute or property called `name`.
    #[inline(always)]
    pub(crate) fn slot(&self, name: &[u8]) -> Option<AttributeId> {
        self.attributes.iter().position(|field| field.name.as_bytes() == name).map(AttributeId)
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

macro_rules! index_small_vectors {
    ($($id:ident)*) => {$(
        impl<A: smallvec::Array> std::ops::Index<$id> for smallvec::SmallVec<A> {
            type Output = A::Item;

            fn index(&self, id: $id) -> &A::Item {
                &self[id.0]
            }
        }

        impl<A: smallvec::Array> std::ops::IndexMut<$id> for smallvec::SmallVec<A> {
            fn index_mut(&mut self, id: $id) -> &mut A::Item {
                &mut self[id.0]
            }
        }
    )*};
}

index_small_vectors!(AttributeId OperandId ParameterId ResultId);
