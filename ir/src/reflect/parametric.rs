//! Kinds of type and of attribute.

use super::{Data, ParameterDecl, TraitUse, names};
use crate::context::def::{ParametricDef, Sort};
use crate::context::{Attribute, Context, Interned, Param, Type};
use crate::support::diagnostic::{Diagnostic, Result};

macro_rules! declaration {
    ($name:ident, $erased:ident, $noun:literal, $example:literal) => {
        #[doc = concat!("A kind of ", $noun, ".")]
        #[derive(Clone, Copy)]
        pub struct $name(pub(super) &'static ParametricDef);

        identity!($name);

        impl $name {
            #[doc = concat!("The ", $noun, " that a dialect of `cx` calls `name`, such as `", $example, "`.")]
            ///
            /// # Errors
            /// If there is none.
            pub fn find(cx: &Context, name: &str) -> Result<Self> {
                find(cx, Sort::$erased, name).map(Self)
            }

            /// The kind of `item`. That of a dialect which the context lacks is `builtin.opaque`.
            pub fn of(cx: &Context, item: impl Into<$erased>) -> Self {
                Self(item.into().def(cx))
            }

            #[doc = concat!("With its dialect, as in `", $example, "`.")]
            pub fn name(self) -> String {
                self.0.full_name()
            }

            docs!();

            /// Its parameters, in order.
            pub fn parameters(self) -> impl ExactSizeIterator<Item = ParameterDecl> {
                self.0.parameters.iter().map(ParameterDecl)
            }

            /// The parameter called `name`.
            ///
            /// # Errors
            /// If there is none.
            pub fn parameter(self, name: &str) -> Result<ParameterDecl> {
                self.0.position_of(name).map(|index| ParameterDecl(&self.0.parameters[index]))
            }

            /// Its traits, each after those that it implies.
            pub fn traits(self) -> impl Iterator<Item = TraitUse> {
                self.0.traits.iter().map(|used| TraitUse::new(used, None))
            }

            /// The names of the interfaces in its spec, each after those that it extends.
            pub fn interfaces(self) -> impl Iterator<Item = &'static str> {
                self.0.interfaces.iter().map(|used| used.def.name)
            }

            /// What the parameter called `name` holds in `item`.
            ///
            /// # Errors
            /// If there is no such parameter, or `item` is of another kind.
            pub fn read(self, cx: &Context, item: impl Into<$erased>, name: &str) -> Result<Data> {
                let item = item.into();
                read(self.0, item.def(cx), item.params(cx), name)
            }

            /// Makes one from its parameters, in any order. One that is left out or [`Data::Absent`] has its default,
            /// or is absent if it is optional, or is empty if it is a list.
            ///
            /// # Errors
            /// If a name is unknown or repeated, a parameter is missing or has data that does not suit it, the
            /// `verify` hook refuses, or the context lacks this kind.
            pub fn make<'a>(
                self,
                cx: &Context,
                parameters: impl IntoIterator<Item = (&'a str, Data)>,
            ) -> Result<$erased> {
                $erased::intern(cx, self.0, &mut store(cx, self.0, parameters.into_iter().collect())?)
            }
        }
    };
}

declaration!(TypeDecl, Type, "type", "builtin.vector");
declaration!(AttributeDecl, Attribute, "attribute", "arith.fastmath");

impl ParametricDef {
    fn full_name(&self) -> String {
        format!("{}.{}", self.dialect, self.mnemonic)
    }

    fn parameter_names(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|parameter| parameter.name).collect()
    }

    fn position_of(&self, parameter: &str) -> Result<usize> {
        names::position(&self.full_name(), "parameter", parameter, &self.parameter_names())
    }
}

fn find(cx: &Context, sort: Sort, name: &str) -> Result<&'static ParametricDef> {
    name.split_once('.').and_then(|(dialect, mnemonic)| cx.parametric_def(sort, dialect, mnemonic)).ok_or_else(|| {
        let all = cx.dialect_defs().iter().flat_map(|dialect| dialect.parametrics);
        let declared: Vec<String> = all.filter(|def| def.sort == sort).map(|def| def.full_name()).collect();
        let noun = if sort == Sort::Type { "type" } else { "attribute" };
        names::unknown("the context", noun, name, &declared.iter().map(String::as_str).collect::<Vec<_>>())
    })
}

fn read(def: &'static ParametricDef, found: &ParametricDef, params: &[Param<'_>], name: &str) -> Result<Data> {
    if !std::ptr::eq(def, found) {
        let (found, wanted) = (found.full_name(), def.full_name());
        return Err(Diagnostic::error(format!("cannot read '{name}' of '{wanted}' from '{found}'")));
    }
    def.position_of(name).map(|index| ParameterDecl(&def.parameters[index]).read(&params[index]))
}

fn store(cx: &Context, def: &'static ParametricDef, given: Vec<(&str, Data)>) -> Result<Vec<Param<'static>>> {
    let owner = def.full_name();
    if !std::ptr::eq(find(cx, def.sort, &owner)?, def) {
        return Err(Diagnostic::error(format!("the context has another dialect's '{owner}'")));
    }
    let mut params = Vec::new();
    let given = names::arrange(&owner, "parameter", given, &def.parameter_names())?;
    for (parameter, data) in def.parameters.iter().zip(given) {
        let refuse = |why| Diagnostic::error(format!("the parameter '{}' of '{owner}' {why}", parameter.name));
        params.push(ParameterDecl(parameter).store(cx, data.unwrap_or(Data::Absent)).map_err(refuse)?);
    }
    Ok(params)
}
