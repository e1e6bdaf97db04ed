//! Types and attributes.

use super::value::{self, RustValue, option_if};
use super::{Emitter, Spell, allow_many_arguments, docs, hook, hooks_struct, standard_traits};
use crate::model::{DirectiveHost, Parameter, Parametric};
use crate::support::{CollectVec, Joined, names};
use crate::syntax::{Keyword, ParametricHook, Subject};
use crate::tables::{Owner, ParametricHooks, Section, Tables};

/// A parameter with its Rust name and value.
struct RustParameter<'a> {
    parameter: &'a Parameter,
    name: String,
    value: RustValue,
}

impl RustParameter<'_> {
    fn input(&self) -> String {
        format!("{}: {}", self.name, self.value.input(self.parameter.optional, ""))
    }

    fn output(&self) -> String {
        self.value.output(self.parameter.optional)
    }

    fn store(&self) -> String {
        self.value.store(&self.name, self.parameter.optional)
    }

    /// From a `&Param` to what the accessor gives.
    fn load(&self, param: &str, cx: &str) -> String {
        self.value.load_param(param, self.parameter.optional, cx)
    }

    /// What a `normalize` hook sees a list of. A string is its bytes.
    fn list_item(&self) -> Option<&'static str> {
        match self.value {
            RustValue::Slice(entry) => Some(entry),
            RustValue::Str => Some("u8"),
            _ => None,
        }
    }

    /// The type that a `normalize` hook takes.
    fn editable(&self) -> String {
        match self.list_item() {
            Some(entry) => option_if(self.parameter.optional, &format!("&mut ::std::borrow::Cow<'_, [{entry}]>")),
            None => format!("&mut {}", self.value.stored(self.parameter.optional)),
        }
    }

    /// From a `&mut Param` to that type.
    fn edit(&self, param: &str) -> String {
        match self.list_item() {
            Some(_) if self.parameter.optional => format!("__rt::edit_list({param})"),
            Some(_) => format!("__rt::edit_list({param}).expect(\"it is required\")"),
            None => format!("&mut *__rt::edit_value({param})"),
        }
    }
}

/// The Rust handle of one type or attribute.
struct Handle<'a> {
    def: &'a Parametric,
    name: String,
    erased: &'static str,
    parameters: Vec<RustParameter<'a>>,
    /// A name for the context that no parameter has.
    cx: String,
}

impl Emitter<'_> {
    /// Enums, types and attributes.
    pub(super) fn parametrics(&mut self, tables: &Tables) {
        for def in &self.dialect.enums {
            self.enumeration(def);
        }
        for def in &self.dialect.parametrics {
            self.parametric_items(def);
        }

        for (erased, section) in [("Type", Section::Type), ("Attribute", Section::Attribute)] {
            let entries = self.dialect.parametrics.iter().map(|def| &def.entry);
            self.items += &standard_traits(erased, entries.filter(|entry| entry.section == section));
        }
        self.directives(DirectiveHost::Parametric);
        self.declare(&tables.parametrics);
        self.define("EnumDef", &tables.enums);
        self.define("ParametricDef", &tables.parametrics);
    }

    fn parametric_handle<'d>(&self, def: &'d Parametric) -> Handle<'d> {
        let taken = def.parameters.iter().map(|parameter| names::accessor(&parameter.name)).collect_vec();
        let rust = |(parameter, name): (_, &String)| RustParameter {
            parameter,
            name: names::ident(name),
            value: self.parameter_value(parameter),
        };
        Handle {
            def,
            name: names::ident(&def.entry.rust_name),
            erased: value::erased(if def.entry.section == Section::Type { Subject::Type } else { Subject::Attribute }),
            parameters: def.parameters.iter().zip(&taken).map(rust).collect_vec(),
            cx: names::fresh("cx", &taken),
        }
    }

    fn parametric_items(&mut self, def: &Parametric) {
        let generated = self.parametric_handle(def);
        let sigil = if def.entry.section == Section::Type { '!' } else { '#' };
        let doc = docs::of_entry(&def.entry.docs, &format!("`{sigil}{}`.", def.entry.full_name()));
        self.items += &generated.declaration(&doc);
        self.items += &generated.methods();
        self.hooks_trait(&def.entry, &def.hooks.iter().map(|&hook| generated.hook_signature(hook)).joined(""));
    }
}

impl Handle<'_> {
    fn declaration(&self, doc: &str) -> String {
        let Self { name, erased, .. } = self;
        format!(
            "{doc}
            #[derive(PartialEq)]
            pub struct {name}({erased});

            impl __rt::Handle<{erased}> for {name} {{
                #[inline]
                fn wrap(erased: {erased}) -> Self {{ Self(erased) }}
            }}"
        )
    }

    fn methods(&self) -> String {
        let Self { name, erased, cx, parameters, .. } = self;
        let inputs = parameters.iter().map(RustParameter::input).joined(", ");
        let arguments = parameters.iter().map(|rust| &rust.name).joined(", ");
        let stored = parameters.iter().map(RustParameter::store).joined(", ");
        let mut methods =
            parameters.iter().enumerate().map(|(position, rust)| self.accessors(position, rust)).joined("");
        if self.def.entry.owner == Owner::Prelude {
            methods += &format!("#[inline] pub(crate) const fn from_raw(erased: {erased}) -> Self {{ Self(erased) }}");
        }
        let allow = allow_many_arguments(parameters.len() + 1);
        format!(
            r#"impl {name} {{
                /// The one with these parameters.
                ///
                /// # Panics
                /// Where [`try_new`](Self::try_new) gives an error.
                #[inline]
                #[track_caller]
                {allow}
                pub fn new({cx}: &__tomlir::Context, {inputs}) -> Self {{
                    Self::try_new({cx}, {arguments}).expect("the parameters are valid")
                }}

                /// The one with these parameters.
                ///
                /// # Errors
                /// If they break a constraint, or its verifier refuses them.
                #[inline]
                {allow}
                pub fn try_new({cx}: &__tomlir::Context, {inputs}) -> __tomlir::Result<Self> {{
                    __rt::Interned::intern({cx}, <Self as __rt::Defined>::DEF, &mut [{stored}]).map(Self)
                }}

                {methods}
            }}"#
        )
    }

    fn accessors(&self, position: usize, rust: &RustParameter<'_>) -> String {
        let (cx, name, spelt) = (&self.cx, &rust.name, &rust.parameter.name);
        let doc = docs::of_field(rust.parameter.doc.as_ref(), &format!("Its `{spelt}`."));
        let (input, output, store) = (rust.input(), rust.output(), rust.store());
        let load = rust.load(&format!("__rt::Interned::param(self.0, {cx}, {position})"), cx);
        let with = names::affixed("with_", spelt, "");
        let mut with_doc = docs::comment(&format!(
            "A copy with another `{spelt}`, or why there is none. The other parameters stay as they are."
        ));
        if rust.parameter.doc.is_some() {
            with_doc = format!("{with_doc}///\n{doc}");
        }
        format!(
            "{doc}
            #[inline]
            pub fn {name}(self, {cx}: &__tomlir::Context) -> {output} {{ {load} }}

            {with_doc}
            #[inline]
            pub fn {with}(self, {cx}: &__tomlir::Context, {input}) -> __tomlir::Result<Self> {{
                __rt::Interned::with_param(self.0, {cx}, {position}, {store}).map(Self)
            }}"
        )
    }

    fn hook_signature(&self, hook: ParametricHook) -> String {
        let allow = allow_many_arguments(self.parameters.len() + 1);
        let inputs = |type_of: fn(&_) -> String| {
            let inputs = self.parameters.iter().map(|rust| format!("{}: {}", rust.name, type_of(rust)));
            format!("{}: &__tomlir::Context, {}", self.cx, inputs.joined(", "))
        };
        match hook {
            ParametricHook::Verify => format!(
                "/// Refuses parameters that meet their constraints and still make no sense.
                {allow} fn verify({}) -> __tomlir::Result<()>;",
                inputs(RustParameter::output)
            ),
            ParametricHook::Normalize => format!(
                "/// Gives equal values one form. It runs first, so the parameters may be invalid.
                {allow} fn normalize({});",
                inputs(RustParameter::editable)
            ),
            ParametricHook::Syntax => "
                /// Reads what follows its name.
                fn parse(parser: &mut __tomlir::text::Parser<'_>) -> __tomlir::Result<Self>;
                /// Writes what follows its name.
                fn print(self, printer: &mut __tomlir::text::Printer<'_>);"
                .to_owned(),
            ParametricHook::Alias => "
                /// The name under which the printer defines it at the top of a file, if any.
                fn alias(self, cx: &__tomlir::Context) -> ::core::option::Option<::std::string::String>;"
                .to_owned(),
        }
    }

    /// What the table holds for a hook.
    fn hook_function(&self, kind: ParametricHook) -> String {
        let sort = if self.def.entry.section == Section::Type { "Type" } else { "Attribute" };
        let (name, hook) = (&self.name, |name| hook(&self.def.entry, name));
        let params = (0..self.parameters.len()).map(|position| format!("p{position}")).collect_vec();
        let unpack = format!(
            "let [{}] = params else {{ ::core::unreachable!(\"one for each parameter\") }};",
            params.join(", ")
        );
        let all = self.parameters.iter().zip(&params);
        match kind {
            ParametricHook::Syntax => {
                let (parse, print) = (hook("parse"), hook("print"));
                format!(
                    "__rt::ParametricSyntaxHooks::{sort} {{
                        parse: &|parser| {parse}(parser).map(|parsed| parsed.0),
                        print: &|printer, erased| {print}({name}(erased), printer),
                    }}"
                )
            }
            ParametricHook::Verify => {
                let values = all.map(|(rust, param)| rust.load(param, "cx")).joined(", ");
                format!("|cx, params| {{ {unpack} {}(cx, {values}) }}", hook("verify"))
            }
            ParametricHook::Normalize => {
                let values = all.map(|(rust, param)| rust.edit(param)).joined(", ");
                format!("|cx, params| {{ {unpack} {}(cx, {values}); }}", hook("normalize"))
            }
            ParametricHook::Alias => {
                format!("__rt::AliasHook::{sort}(|cx, erased| {}({name}(erased), cx))", hook("alias"))
            }
        }
    }
}

impl Spell for ParametricHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let function = |&kind: &ParametricHook| {
            let def = emitter.dialect.parametrics.iter().find(|def| def.entry == self.of);
            (
                kind.word(),
                emitter.parametric_handle(def.expect("the tables are those of this dialect")).hook_function(kind),
            )
        };
        hooks_struct("ParametricHooks", &self.names.iter().map(function).collect_vec())
    }
}
