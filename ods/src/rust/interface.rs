//! Interfaces. A handle is the erased op, type or attribute, with a table of function pointers.

use super::signature::Signature;
use super::{Emitter, SHADOW_VERIFY_HOOK, Spell, code_if, docs, hook, hooks_name, hooks_struct};
use crate::model::{Interface, MethodKind};
use crate::support::{CollectVec, Joined, names};
use crate::syntax::{Host, Keyword, VerifyHook};
use crate::tables::{Hooks, InterfaceHooks, Tables};

/// The names that go with a host.
struct HostNames {
    erased: &'static str,
    view: &'static str,
    cast: &'static str,
    context: &'static str,
    /// The name of a `context` argument.
    cx: &'static str,
    def: &'static str,
}

impl HostNames {
    fn of(host: Host) -> Self {
        let (erased, view, cast) = match host {
            Host::Op => ("__tomlir::Op", "__tomlir::OpView", "from_op"),
            Host::Type => ("__tomlir::Type", "__tomlir::TypeView", "from_type"),
            Host::Attribute => ("__tomlir::Attribute", "__tomlir::AttrView", "from_attribute"),
        };
        let (context, cx, def) = match host {
            Host::Op => ("__tomlir::Ir", "ir", "__rt::OpDef"),
            _ => ("__tomlir::Context", "cx", "__rt::ParametricDef"),
        };
        Self { erased, view, cast, context, cx, def }
    }
}

fn impl_name(def: &Interface) -> String {
    format!("{}Impl", def.entry.rust_name)
}

/// The path of the one body that the interface's author writes for a method.
fn method_hook(def: &Interface, method: &str) -> String {
    format!("<{} as {}>::{method}", names::ident(&def.entry.rust_name), hooks_name(&def.entry))
}

fn table_name(def: &Interface) -> String {
    format!("__{}Methods", def.entry.rust_name)
}

impl Emitter<'_> {
    pub(super) fn interfaces(&mut self, tables: &Tables) {
        for def in &self.dialect.interfaces {
            self.interface(def);
        }
        self.define("InterfaceDef", &tables.interfaces);
    }

    /// The path and the declaration of the trait that an implementer of `def` writes an `impl` of.
    #[cfg(feature = "tools")]
    pub(super) fn implementer_trait(&self, def: &Interface) -> (String, String) {
        (self.sibling_path(&def.entry, &impl_name(def)), self.impl_trait(def, &self.signatures(def)))
    }

    fn interface(&mut self, def: &Interface) {
        let signatures = self.signatures(def);
        self.items += &self.interface_handle(def, &signatures);
        self.items += &self.impl_trait(def, &signatures);
        self.items += &method_table(def, &signatures);

        let written_once = signatures.iter().filter(|signature| signature.kind != MethodKind::Required);
        let methods = written_once.map(|signature| format!("{} {signature};", signature.doc));
        self.hooks_trait(&def.entry, &methods.chain(def.hooks.iter().map(|kind| kind.method())).joined(""));
    }

    fn interface_handle(&self, def: &Interface, signatures: &[Signature]) -> String {
        let HostNames { erased, view, cast, context, cx, .. } = HostNames::of(def.host);
        let (name, implementer, table) = (names::ident(&def.entry.rust_name), impl_name(def), table_name(def));
        let mut in_scope = def.bases.iter().map(|base| base.entry.rust_name.clone()).collect_vec();
        in_scope.push(def.entry.rust_name.clone());
        let any = names::fresh("T", &in_scope);
        let doc = docs::of_entry(&def.entry.docs, &format!("The `{name}` interface."));
        let methods = signatures.iter().map(|signature| {
            let (Signature { doc, name, .. }, arguments) = (signature, signature.arguments.join(", "));
            let call = match signature.kind {
                MethodKind::Shared => format!("{}(self, {arguments})", method_hook(def, name)),
                _ => format!("(self.0.methods.{name})(self.0.erased, {arguments})"),
            };
            format!("{doc} #[inline] pub {signature} {{ {call} }}")
        });
        let verify = code_if(def.hooks.contains(&VerifyHook::BeforeRegions), SHADOW_VERIFY_HOOK);
        let upcasts = def.bases.iter().map(|base| {
            let (method, base) = (names::affixed("as_", &base.entry.rust_name, ""), self.path(&base.entry));
            format!(
                r#"/// The same, through an interface that this one extends.
                pub fn {method}(self, {cx}: &{context}) -> {base} {{
                    {view}::{cast}({cx}, self.0.erased).expect("an implementer has the interface's bases")
                }}"#
            )
        });
        let (methods, upcasts) = (methods.joined(""), upcasts.joined(""));
        let bases = def.bases.iter().map(|base| format!("{}::__use::<{any}>(),", self.path(&base.entry))).joined("");
        format!(
            "{doc}
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
            pub struct {name}(__rt::Dyn<{erased}, {table}>);

            impl {name} {{
                {methods}
                {verify}
                {upcasts}

                /// This interface for an implementer whose own spec does not list it.
                pub fn implementation<{any}: {implementer}>() -> __tomlir::Implementation {{
                    __rt::implementation(<{any} as __rt::Defined>::DEF, const {{ &[{bases} Self::__use::<{any}>()] }})
                }}

                #[doc(hidden)]
                pub const fn __use<{any}: {implementer}>() -> __rt::InterfaceUse {{
                    __rt::InterfaceUse {{ def: <Self as __rt::Defined>::DEF, methods: const {{ &{table}::of::<{any}>() }} }}
                }}
            }}

            impl {view} for {name} {{
                #[inline]
                fn {cast}({cx}: &{context}, erased: {erased}) -> ::core::option::Option<Self> {{
                    __rt::Dyn::<{erased}, _>::find({cx}, erased, <Self as __rt::Defined>::DEF).map(Self)
                }}
            }}

            impl<{any}: {implementer}> ::core::convert::From<{any}> for {name} {{
                #[inline]
                fn from(implementer: {any}) -> Self {{
                    Self(__rt::Dyn {{ erased: *implementer, methods: const {{ &{table}::of::<{any}>() }} }})
                }}
            }}

            impl ::core::ops::Deref for {name} {{
                type Target = {erased};
                #[inline]
                fn deref(&self) -> &{erased} {{ &self.0.erased }}
            }}

            impl ::core::convert::From<{name}> for {erased} {{
                #[inline]
                fn from(handle: {name}) -> Self {{ handle.0.erased }}
            }}"
        )
    }

    fn impl_trait(&self, def: &Interface, signatures: &[Signature]) -> String {
        let (name, implementer) = (names::ident(&def.entry.rust_name), impl_name(def));
        let HostNames { erased, def: def_type, .. } = HostNames::of(def.host);
        let methods = signatures.iter().filter_map(|signature| {
            let (doc, arguments) = (&signature.doc, signature.arguments.join(", "));
            let (default, this) =
                (method_hook(def, &signature.name), format!("<{name} as ::core::convert::From<Self>>::from(self)"));
            match signature.kind {
                MethodKind::Required => Some(format!("{doc} {signature};")),
                MethodKind::Default => Some(format!("{doc} {signature} {{ {default}({this}, {arguments}) }}")),
                MethodKind::Shared => None,
            }
        });
        let bases = def.bases.iter().map(|base| format!(" + {}", self.sibling_path(&base.entry, &impl_name(base))));
        let (methods, bases) = (methods.joined(""), bases.joined(""));
        format!(
            "/// What an implementer of [`{name}`] supplies.
            pub trait {implementer}: __rt::Handle<{erased}> + __rt::Defined<Def = {def_type}>{bases} {{ {methods} }}"
        )
    }
}

/// The struct of function pointers, and how to fill it for an implementer.
fn method_table(def: &Interface, signatures: &[Signature]) -> String {
    let (erased, table, implementer) = (HostNames::of(def.host).erased, table_name(def), impl_name(def));
    let handle = names::ident(&def.entry.rust_name);
    let (mut fields, mut values, mut defaults) = (String::new(), String::new(), String::new());
    for Signature { kind, name, lifetimes, arguments, types, output, .. } in signatures {
        if *kind == MethodKind::Shared {
            continue;
        }
        let this = names::fresh("this", &arguments.iter().map(|name| name.replace("r#", "")).collect_vec());
        let (arguments, types) = (arguments.join(", "), types.join(", "));
        let binder = code_if(!lifetimes.is_empty(), "for");
        fields += &format!("{name}: {binder}{lifetimes} fn({erased}, {types}) {output},");
        let closure = format!("{name}: |{this}, {arguments}|");
        values += &format!("{closure} <T as {implementer}>::{name}(__rt::Handle::wrap({this}), {arguments}),");
        if *kind == MethodKind::Default {
            let handle = format!("{handle}(__rt::Dyn {{ erased: {this}, methods: &Self::DEFAULTS }})");
            defaults += &format!("{closure} {}({handle}, {arguments}),", method_hook(def, name));
        }
    }
    let defaults = format!("const DEFAULTS: Self = Self {{ {defaults} }};");
    let defaults = code_if(def.has_defaults_for_all(), &defaults);
    format!(
        "#[allow(clippy::type_complexity)]
        struct {table} {{ {fields} }}

        impl {table} {{
            {defaults}
            const fn of<T: {implementer}>() -> Self {{ Self {{ {values} }} }}
        }}"
    )
}

impl Spell for InterfaceHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let Hooks { of, names } = &self.0;
        let verifier = |kind: &VerifyHook| {
            let hook = hook(of, kind.word());
            (kind.word(), format!("|ir, op| ir.cast(op).map_or(::core::result::Result::Ok(()), |op| {hook}(op, ir))"))
        };
        let mut functions = names.iter().map(verifier).collect_vec();
        let with_defaults =
            emitter.dialect.interfaces.iter().find(|def| def.entry == *of && def.has_defaults_for_all());
        functions.extend(with_defaults.map(|def| ("defaults", format!("&{}::DEFAULTS", table_name(def)))));
        hooks_struct("InterfaceHooks", &functions)
    }
}
