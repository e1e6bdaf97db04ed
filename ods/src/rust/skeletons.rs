//! The `impl` blocks that a spec leaves to its author, with their bodies still to write.

use quote::quote;
use syn::{Item, ItemTrait, TraitItem};

use super::tokens;
use crate::model::Dialect;
use crate::support::names;
use crate::syntax::DialectHook;
use crate::tables::Tables;

pub(crate) fn hook_impls(dialect: &Dialect, tables: &Tables) -> String {
    let expansion: syn::File =
        syn::parse2(super::dialect(dialect, tables, &[], &quote!(::tomlir))).expect("a checked spec expands to Rust");
    let traits = expansion.items.iter().filter_map(|item| if let Item::Trait(item) = item { Some(item) } else { None });
    let impls = traits.filter_map(|hooks| {
        let name = hooks.ident.to_string();
        let implementer = name.strip_suffix("Hooks").or(name.strip_suffix("Directive"))?;
        Some(skeleton(&name, implementer, hooks))
    });
    let emitter = super::Emitter::new(dialect);
    let ops = dialect.ops.iter().map(|op| (&op.entry, &op.interfaces));
    let implementers = ops.chain(dialect.parametrics.iter().map(|def| (&def.entry, &def.interfaces)));
    let of_interfaces =
        implementers.flat_map(|(entry, interfaces)| interfaces.iter().map(move |interface| (entry, interface)));
    let of_interfaces = of_interfaces.map(|(entry, interface)| {
        let (path, declaration) = emitter.implementer_trait(interface);
        skeleton(&path, &entry.rust_name, &syn::parse_str(&declaration).expect("an interface expands to a trait"))
    });
    // This hook is a trait of the runtime, and each of its methods has a default.
    let encoding = dialect
        .hooks
        .contains(&DialectHook::Bytecode)
        .then(|| format!("impl tomlir::bytecode::DialectEncoding for {} {{}}\n", names::dialect_marker(&dialect.name)));
    let text: String = impls.chain(of_interfaces).chain(encoding).map(|text| format!("\n{text}")).collect();
    // The expansion needs full paths only to be safe from shadowing.
    let std_types =
        [("::core::option::Option", "Option"), ("::std::vec::Vec", "Vec"), ("::std::string::String", "String")];
    let unshadowed = std_types.iter().filter(|(_, name)| dialect.scope.entry_of(&dialect.scope.owner, name).is_none());
    unshadowed.fold(text, |text, (path, name)| text.replace(path, name)).replace("__tomlir::", "tomlir::")
}

fn skeleton(path: &str, implementer: &str, declaration: &ItemTrait) -> String {
    let signatures = declaration.items.iter().filter_map(|item| match item {
        TraitItem::Fn(method) if method.default.is_none() => Some(&method.sig),
        _ => None,
    });
    let (path, implementer) = (tokens(path), tokens(&names::ident(implementer)));
    let item = quote!(#[allow(unused_variables)] impl #path for #implementer { #(#signatures { todo!() })* });
    prettyplease::unparse(&syn::parse2(item).expect("signatures make an impl"))
}
