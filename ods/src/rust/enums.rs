//! Plain enums and sets of flags.

use super::{Emitter, code_if, docs};
use crate::model::{Case, Enum};
use crate::support::{Joined, markdown, names};

impl Emitter<'_> {
    pub(super) fn enumeration(&mut self, def: &Enum) {
        let (name, table) = (names::ident(&def.entry.rust_name), self.def(&def.entry));
        let doc = docs::of_entry(&def.entry.docs, &format!("The `{name}` enum."));
        let (declaration, value, from_value, from_stored) = if def.separator.is_some() {
            let from_value = format!("{table}.admits(value).then_some(Self(value))");
            (flags(def, &name, &table), "self.0", from_value, "Self(value)")
        } else {
            let arms = def.cases.iter().map(|case| format!("{} => Self::{},", case.value, variant(case))).joined("");
            let from_value = format!("__rt::Some(match value {{ {arms} _ => return __rt::None }})");
            (plain(def, &name), "self as u64", from_value, "Self::from_value(value).expect(\"only cases are stored\")")
        };
        // A derived `Eq` would add a function to compile.
        self.items += &format!(
            "{doc}
            {declaration}

            impl ::core::cmp::Eq for {name} {{}}

            impl {name} {{
                /// Its number.
                #[inline]
                pub const fn value(self) -> u64 {{ {value} }}

                /// The one that has this number.
                #[inline]
                pub fn from_value(value: u64) -> ::core::option::Option<Self> {{ {from_value} }}

                /// The attribute that stores it.
                #[inline]
                pub fn to_attribute(self, cx: &__tomlir::Context) -> __tomlir::Attribute {{
                    {table}.to_attribute(cx, self.value())
                }}

                /// The one that `attr` stores.
                #[inline]
                pub fn from_attribute(cx: &__tomlir::Context, attr: __tomlir::Attribute) -> ::core::option::Option<Self> {{
                    Self::from_value({table}.value_of(cx, attr)?)
                }}
            }}

            impl ::core::fmt::Display for {name} {{
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {{ {table}.write(self.value(), f) }}
            }}

            impl<'a> __rt::IntoParam<'a> for {name} {{
                #[inline]
                fn into_param(self) -> __rt::Param<'a> {{ __rt::IntoParam::into_param(self.value()) }}
            }}

            impl __rt::FromParam<'_> for {name} {{
                #[inline]
                fn from_param(param: &__rt::Param<'_>) -> Self {{
                    let value: u64 = __rt::FromParam::from_param(param);
                    {from_stored}
                }}
            }}"
        );
    }
}

fn variant(case: &Case) -> String {
    names::ident(&case.rust_name)
}

fn case_doc(case: &Case) -> String {
    docs::of_field(case.doc.as_ref(), &markdown::code(case.spelling()))
}

fn plain(def: &Enum, name: &str) -> String {
    // Rust counts on from the case before, and each number that is written is a constant for it to evaluate.
    let implied = std::iter::once(Some(0)).chain(def.cases.iter().map(|case| case.value.checked_add(1)));
    let variants = def.cases.iter().zip(implied).map(|(case, implied)| {
        let value = if implied == Some(case.value) { String::new() } else { format!("= {}", case.value) };
        format!("{} {} {value},", case_doc(case), variant(case))
    });
    let variants = variants.joined("");
    let cases = def.cases.iter().map(|case| format!("Self::{}", variant(case))).joined(", ");
    let allow = code_if(def.cases.iter().any(|case| case.rust_name.contains('_')), "#[allow(non_camel_case_types)]");
    let repr = code_if(def.cases.iter().any(|case| i32::try_from(case.value).is_err()), "#[repr(u64)]");
    format!(
        "#[derive(Clone, Copy, PartialEq, Hash, Debug)]
        #[non_exhaustive]
        {repr} {allow}
        pub enum {name} {{ {variants} }}

        impl {name} {{
            /// Every case, in the order of the spec.
            #[inline]
            pub const fn cases() -> &'static [Self] {{ &[{cases}] }}
        }}"
    )
}

fn flags(def: &Enum, name: &str, table: &str) -> String {
    let constant =
        |case: &Case| format!("{} pub const {}: Self = Self({});", case_doc(case), variant(case), case.value);
    let constants = def.cases.iter().map(constant).joined("");
    let has_lower_case = def.cases.iter().any(|case| case.rust_name.contains(char::is_lowercase));
    let allow = code_if(has_lower_case, "#[allow(non_upper_case_globals)]");
    format!(
        "#[derive(Clone, Copy, PartialEq, Hash, Default)]
        pub struct {name}(u64);

        {allow}
        impl {name} {{
            {constants}

            /// Whether all the flags of `other` are set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {{ self.0 & other.0 == other.0 }}

            /// Whether no flag is set.
            #[inline]
            pub const fn is_empty(self) -> bool {{ self.0 == 0 }}

            /// With the flags of `other` cleared.
            #[inline]
            #[must_use]
            pub const fn without(self, other: Self) -> Self {{ Self(self.0 & !other.0) }}
        }}

        impl ::core::ops::BitOr for {name} {{
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {{ Self(self.0 | other.0) }}
        }}

        impl ::core::ops::BitOrAssign for {name} {{
            #[inline]
            fn bitor_assign(&mut self, other: Self) {{ self.0 |= other.0; }}
        }}

        impl ::core::ops::BitAnd for {name} {{
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {{ Self(self.0 & other.0) }}
        }}

        impl ::core::fmt::Debug for {name} {{
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {{ {table}.write(self.0, f) }}
        }}"
    )
}
