//! Spelling an unlinked table as the Rust expression for the linked one.
//!
//! The structs and enums follow from their definitions. Only references are written out here, and hooks
//! beside the traits that declare them.

use std::rc::Rc;

use super::statics::Referent;
use super::{Emitter, derived_table};
use crate::support::{Joined, names};
use crate::tables::{
    self, AttributeCheck, Field, ForwardRef, InterfaceUse, OpList, ParameterRef, Ref, Shared, TypeCheck,
};

/// The tables that the runtime has a constant `BLANK` for. They are those of which a large dialect has most.
const TABLES_WITH_BLANK: [&str; 4] = ["Docs", "OpDef", "OpFormat", "ValueField"];
/// What a field of each type is there.
const BLANK_FIELDS: [&str; 7] = [
    "&[]",
    "false",
    "__rt::None",
    "__rt::Arity::Single",
    "__rt::Docs::BLANK",
    "__rt::OpHooks::NONE",
    "__rt::Sizing::Even",
];

/// Follows the name of any table.
const EMPTY_LIST: &str = "::EMPTY_LIST";

pub(super) trait Spell {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String;

    /// The name of its type, if a list of these may have a static of its own.
    fn kind() -> Option<&'static str>
    where
        Self: Sized,
    {
        None
    }
}

macro_rules! spell {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty,)* }) => {
        impl Spell for tables::$name {
            fn spell(&self, emitter: &mut Emitter<'_>) -> String {
                emitter.spell_struct(stringify!($name), &[$((stringify!($field), &self.$field)),*])
            }

            fn kind() -> Option<&'static str> {
                Some(stringify!($name))
            }
        }
    };
    ($(#[$doc:meta])* id $name:ident {}) => {
        impl Spell for tables::$name {
            fn spell(&self, _: &mut Emitter<'_>) -> String {
                format!("__rt::{}({})", stringify!($name), self.0)
            }
        }
    };
    ($(#[$doc:meta])* $enum_or_value:ident $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $(($($field:ident: $ty:ty),*))?,)*
    }) => {
        impl Spell for tables::$name {
            fn spell(&self, emitter: &mut Emitter<'_>) -> String {
                match self {$(
                    Self::$variant $(($($field),*))? => {
                        emitter.spell_variant(stringify!($name), stringify!($variant), &[$($($field),*)?])
                    }
                )*}
            }

            fn kind() -> Option<&'static str> {
                Some(stringify!($name))
            }
        }
    };
}
tomlir_tables::for_each_table!(spell);

impl Emitter<'_> {
    fn spell_struct(&mut self, name: &str, fields: &[(&str, &dyn Spell)]) -> String {
        let (has_blank, mut given, mut is_whole) = (TABLES_WITH_BLANK.contains(&name), String::new(), true);
        for (key, value) in fields {
            match value.spell(self) {
                value if has_blank && (BLANK_FIELDS.contains(&&*value) || value.ends_with(EMPTY_LIST)) => {
                    is_whole = false
                }
                value => given += &format!("{key}: {value},"),
            }
        }
        match (is_whole, given.is_empty()) {
            (true, _) => format!("__rt::{name} {{ {given} }}"),
            (false, false) => format!("__rt::{name} {{ {given} ..__rt::{name}::BLANK }}"),
            (false, true) => format!("__rt::{name}::BLANK"),
        }
    }

    fn spell_variant(&mut self, name: &str, variant: &str, fields: &[&dyn Spell]) -> String {
        let path = format!("__rt::{name}::{variant}");
        if fields.is_empty() { path } else { format!("{path}({})", self.spell_each(fields)) }
    }

    fn spell_each(&mut self, items: &[&dyn Spell]) -> String {
        let mut text = String::new();
        for (position, item) in items.iter().enumerate() {
            text += if position == 0 { "" } else { "," };
            text += &item.spell(self);
        }
        text
    }

    fn spell_list(&mut self, kind: Option<&'static str>, items: &[&dyn Spell]) -> String {
        let array = format!("&[{}]", self.spell_each(items));
        match kind {
            Some(kind) if items.is_empty() => format!("__rt::{kind}{EMPTY_LIST}"),
            Some(kind) => self.statics.reference(kind, Referent::List, &array),
            None => array,
        }
    }

    /// What stands for a reference to `constraint`. It is spelt only once.
    fn shared_constraint(&mut self, constraint: &Shared<tables::Constraint>) -> String {
        let of_spelling = self.constraints.get(&constraint.spelling).map_or(&[][..], Vec::as_slice);
        if let Some((_, reference)) = of_spelling.iter().find(|(other, _)| other == constraint) {
            return reference.clone();
        }
        let table = (**constraint).spell(self);
        let reference = self.statics.reference("Constraint", Referent::Table, &format!("&{table}"));
        self.constraints.entry(constraint.spelling.clone()).or_default().push((constraint.clone(), reference.clone()));
        reference
    }

    /// Hooks take a constraint as a plain function, so it gets one.
    fn passed_constraint(&mut self, constraint: &Shared<tables::Constraint>, admits: &str) -> String {
        let name = self.shared_constraint(constraint);
        self.statics.give_static(&name);
        format!("__rt::PassedConstraint {{ constraint: {name}, function: |cx, it| {name}.{admits}(cx, it) }}")
    }
}

macro_rules! leaves {
    ($($(<$($generic:ident $(: $bound:ident)?)?>)? for $ty:ty, |$this:ident, $emitter:pat_param| $text:expr;)*) => {$(
        impl<$($($generic $(: $bound)?)?)?> Spell for $ty {
            fn spell(&self, $emitter: &mut Emitter<'_>) -> String {
                let $this = self;
                $text.to_string()
            }
        }
    )*};
}

leaves! {
    for bool, |value, _| value;
    for u32, |value, _| value;
    for u64, |value, _| value;
    for i64, |value, _| value;
    for usize, |value, _| value;
    for f64, |value, _| float(*value);
    for String, |text, _| format!("{text:?}");
    <T: Spell> for Option<T>, |value, emitter| match value {
        Some(value) => format!("__rt::Some({})", value.spell(emitter)),
        None => "__rt::None".to_owned(),
    };
    <T: Spell> for Vec<T>, |items, emitter| emitter.spell_list(T::kind(), &erased(items));
    <T: Spell> for Box<T>, |value, emitter| format!("&{}", (**value).spell(emitter));
    <T> for Ref<T>, |table, emitter| emitter.table_of(&table.0);
    for Rc<tables::Constraint>, |constraint, emitter| emitter.shared_constraint(constraint);
    for TypeCheck, |check, emitter| emitter.passed_constraint(&check.0.constraint, "admits_type");
    for AttributeCheck, |check, emitter| emitter.passed_constraint(&check.0.constraint, "admits_attribute");
    for ParameterRef, |it, emitter| {
        emitter.spell_struct("ParameterRef", &[("kind", &it.kind), ("parameter", &it.parameter)])
    };
    for ForwardRef, |kind, emitter| format!("__rt::ForwardRef::Linked({})", emitter.table_of(&kind.0));
    for Field, |field, emitter| format!("__tomlir::Field::new({})", field.0.spell(emitter));
    for tables::Dialect, |used, emitter| format!("{}::DIALECT", emitter.modules[&used.0]);
    for OpList, |_ops, emitter| {
        let own = emitter.op_arrays.iter().map(|array| format!("&{array}"));
        let derived = (0..emitter.derived_ops.len()).map(derived_table);
        format!("__rt::OpList(&[{}])", own.chain(derived).joined(","))
    };
    for InterfaceUse, |used, emitter| {
        format!("{}::__use::<{}>()", emitter.path(&used.def.0), names::ident(&used.implementer.rust_name))
    };
}

fn erased(items: &[impl Spell]) -> Vec<&dyn Spell> {
    let mut erased: Vec<&dyn Spell> = Vec::new();
    for item in items {
        erased.push(item);
    }
    erased
}

/// Rust has no literal for a float that is not finite.
fn float(value: f64) -> String {
    if value.is_finite() {
        format!("{value:?}")
    } else {
        format!("::core::primitive::f64::from_bits({})", value.to_bits())
    }
}
