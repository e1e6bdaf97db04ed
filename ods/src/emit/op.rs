//! An op's handle, hooks and table.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::traits::verifiers;
use super::{Emitter, docs, handle, hook, index, list_field, shadow_verify_hook, some, value};
use crate::lists::CollectVec;
use crate::model::{Arity, AttrField, AttrRole, Op, OpHook, Presence, RegionField, Sizing, ValueField, VerifyHook};
use crate::names;

impl Emitter<'_> {
    pub(super) fn op(&mut self, op: &Op) {
        let name = names::ident(&op.item.rust_name);
        self.items.extend(handle(&op.item, &documentation(op), &quote!(::tomlir::Op)));
        let accessors = self.accessors(op);
        let (constructors, builder) = self.builders(op);
        let is_free = op.field_names().all(|field| names::accessor(field) != "verify");
        let verify = (op.has_hook(OpHook::Verify) && is_free).then(shadow_verify_hook);
        let full_name = &op.full_name;
        let constant = quote!(#[doc = " The op's name, with its dialect."] pub const NAME: &'static str = #full_name;);
        self.items.extend(quote!(impl #name { #constant #constructors #accessors #verify } #builder));
        self.items.extend(op.has_hook(OpHook::Fold).then(|| constants_struct(op)));
        self.hooks_trait(&op.item, &op.hooks.iter().map(|&hook| hook_signature(op, hook)).collect_vec());
        let table = self.op_table(op, &name);
        self.define(&op.item, "OpDef", &table);
    }

    fn op_table(&mut self, op: &Op, handle: &Ident) -> TokenStream {
        let name = &op.full_name;
        let successors = op.successors.iter().map(|field| {
            let (name, arity) = (&*field.name, arity(field.arity));
            quote!(__rt::SuccessorField::new(#name, #arity))
        });
        let verify_hooks =
            [(OpHook::Verify, VerifyHook::BeforeRegions), (OpHook::VerifyRegions, VerifyHook::AfterRegions)];
        let verify_hooks = verify_hooks.into_iter().filter(|pair| op.has_hook(pair.0)).map(|pair| pair.1).collect_vec();
        let fields = [
            list_field("former_names", op.former_names.iter().map(|name| &**name)),
            list_field("examples", op.examples.iter().map(|example| &**example)),
            list_field("operands", op.operands.iter().map(|field| self.value_field(field))),
            list_field("results", op.results.iter().map(|field| self.value_field(field))),
            list_field("attributes", op.attributes.iter().map(|field| self.attr_field(field))),
            list_field("regions", op.regions.iter().map(|field| self.region_field(field))),
            list_field("successors", successors),
            sizing("operand_sizing", op.operand_sizing),
            sizing("result_sizing", op.result_sizing),
            self.trait_uses(&op.traits),
            self.interface_uses(&op.interfaces, handle),
            list_field("relations", op.relations.iter().map(|relation| self.relation(relation))),
            list_field("built_results", op.built_results().iter().map(|step| self.derivation(step))),
            crate::format::op_syntax(self, op).map(|syntax| quote!(syntax: #syntax,)),
            op.default_dialect.as_ref().map(some).map(|dialect| quote!(default_dialect: #dialect,)),
            verifiers(&op.item, &verify_hooks, |hook| quote!(|ir, op| #hook(#handle(op), ir))),
        ];
        let hooks = op.hooks.iter().map(|&hook| hook_field(op, hook, handle));
        quote!(__rt::OpDef { name: #name, #(#fields)* #(#hooks)* ..__rt::OpDef::BLANK })
    }

    fn value_field(&mut self, field: &ValueField) -> TokenStream {
        let name = &*field.name;
        let arity = arity(field.arity);
        let constraint = self.constraint(&field.constraint);
        let hint = field.hint.as_ref().map(|hint| quote!(.hint(#hint)));
        quote!(__rt::ValueField::new(#name, #arity, #constraint) #hint)
    }

    fn attr_field(&mut self, field: &AttrField) -> TokenStream {
        let name = &*field.name;
        let constraint = self.constraint(&field.constraint);
        let encoding = self.encoding(&field.constraint);
        let (presence, default) = match &field.presence {
            Presence::Required => ("Required", None),
            Presence::Optional => ("Optional", None),
            Presence::Defaulted(default) => ("Defaulted", Some(default)),
            Presence::OptionalDefaulted(default) => ("OptionalDefaulted", Some(default)),
        };
        let presence = names::ident(presence);
        let default = default.map(value::literal).map(|default| quote!((#default)));
        let role = (field.role != AttrRole::Attribute).then(|| format_ident!("{}", format!("{:?}", field.role)));
        let role = role.map(|role| quote!(.role(__rt::AttrRole::#role)));
        quote!(__rt::AttrField::new(#name, #constraint, #encoding, __rt::Presence::#presence #default) #role)
    }

    fn region_field(&mut self, field: &RegionField) -> TokenStream {
        let name = &*field.name;
        let arity = arity(field.arity);
        let constraint = self.constraint(&field.constraint);
        let hints = &field.argument_hints;
        let hints = (!hints.is_empty()).then(|| quote!(.argument_hints(&[#(#hints),*])));
        quote!(__rt::RegionField::new(#name, #arity, #constraint) #hints)
    }
}

fn arity(arity: Arity) -> TokenStream {
    match arity {
        Arity::Single => quote!(__rt::Arity::Single),
        Arity::Optional => quote!(__rt::Arity::Optional),
        Arity::Variadic => quote!(__rt::Arity::Variadic),
        Arity::Nested { sizes } => quote!(__rt::Arity::Nested { sizes: #sizes }),
    }
}

fn sizing(name: &str, sizing: Sizing) -> Option<TokenStream> {
    let Sizing::Segments(slot) = sizing else { return None };
    let (name, slot) = (names::ident(name), index(slot));
    Some(quote!(#name: __rt::Sizing::Segments(#slot),))
}

fn documentation(op: &Op) -> TokenStream {
    let mut text = docs::markdown(&op.item.docs, &format!("`{}`.", op.full_name));
    for example in &op.examples {
        text = format!("{text}\n\n{}", docs::fenced("mlir", example));
    }
    docs::lines(&text)
}

/// The name of the struct that a `fold` hook is given, and the lifetime that it needs, if any.
fn constants_type(op: &Op, lifetime: TokenStream) -> (Ident, Option<TokenStream>) {
    let borrows = op.operands.iter().any(|field| !matches!(field.arity, Arity::Single | Arity::Optional));
    (format_ident!("{}Constants", op.item.rust_name), borrows.then(|| quote!(<#lifetime>)))
}

fn constants_struct(op: &Op) -> TokenStream {
    let (name, lifetime) = constants_type(op, quote!('a));
    let fields = op.operands.iter().map(|field| {
        let name = names::ident(&names::accessor(&field.name));
        let one = quote!(::core::option::Option<::tomlir::Attribute>);
        let ty = if matches!(field.arity, Arity::Single | Arity::Optional) { one } else { quote!(&'a [#one]) };
        quote!(pub(crate) #name: #ty)
    });
    let doc = format!(" The values of those operands of a [`{}`] that are constants.", op.item.rust_name);
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy)]
        #[allow(dead_code)]
        pub(crate) struct #name #lifetime { #(#fields,)* }
    }
}

fn hook_signature(op: &Op, hook: OpHook) -> TokenStream {
    let ir = quote!(ir: &::tomlir::Ir);
    let verify = |kind: VerifyHook| {
        let (doc, name) = (kind.doc(), names::ident(kind.name()));
        quote!(#doc fn #name(self, #ir) -> ::tomlir::Result<()>;)
    };
    match hook {
        OpHook::Verify => verify(VerifyHook::BeforeRegions),
        OpHook::VerifyRegions => verify(VerifyHook::AfterRegions),
        OpHook::Syntax => quote! {
            /// Reads what follows the op's name.
            fn parse(parser: &mut ::tomlir::text::OpParser<'_>, state: &mut ::tomlir::OpState) -> ::tomlir::Result<()>;
            /// Writes what follows the name of an op that verifies.
            fn print(self, printer: &mut ::tomlir::text::OpPrinter<'_>);
        },
        OpHook::Infer => quote! {
            /// All the result types, from parts that have not been verified.
            fn infer_result_types(#ir, state: &::tomlir::OpState) -> ::tomlir::Result<::std::vec::Vec<::tomlir::Type>>;
        },
        OpHook::Fold => {
            let (constants, lifetime) = constants_type(op, quote!('_));
            quote! {
                /// What the op's results are known to be, without making new ops.
                fn fold(self, ir: &mut ::tomlir::Ir, constants: #constants #lifetime) -> ::core::option::Option<::tomlir::Fold>;
            }
        }
        OpHook::Canonicalize => quote! {
            /// Rewrites the op to a simpler form, with a builder that stands before it.
            fn canonicalize(self, b: &mut ::tomlir::Builder<'_>) -> ::core::option::Option<::tomlir::Rewrite>;
        },
        OpHook::ResultName => quote! {
            /// Writes what the printer calls the result at `index`, or nothing.
            fn result_name(self, #ir, index: usize, name: &mut ::std::string::String);
        },
        OpHook::ArgumentName => quote! {
            /// Writes what the printer calls an argument of a block in the op's regions, or nothing.
            fn argument_name(self, #ir, argument: ::tomlir::Value, name: &mut ::std::string::String);
        },
    }
}

fn hook_field(op: &Op, kind: OpHook, handle: &Ident) -> Option<TokenStream> {
    let hook = |name| hook(&op.item, name);
    let naming = |name| {
        let hook = hook(name);
        (name, some(quote!(|ir, op, subject, name| #hook(#handle(op), ir, subject, name))))
    };
    let (name, value) = match kind {
        OpHook::Verify | OpHook::VerifyRegions => return None,
        OpHook::Syntax => {
            let (parse, print) = (hook("parse"), hook("print"));
            (
                "syntax",
                quote!(__rt::OpSyntax::Hooks { parse: &#parse, print: &|printer, op| #print(#handle(op), printer) }),
            )
        }
        OpHook::Infer => ("infer", some(hook("infer_result_types"))),
        OpHook::Fold => ("fold", some(fold_adapter(op, handle))),
        OpHook::Canonicalize => {
            let canonicalize = hook("canonicalize");
            ("canonicalize", some(quote!(|b, op| #canonicalize(#handle(op), b))))
        }
        OpHook::ResultName => naming("result_name"),
        OpHook::ArgumentName => naming("argument_name"),
    };
    let name = names::ident(name);
    Some(quote!(#name: #value,))
}

fn fold_adapter(op: &Op, handle: &Ident) -> TokenStream {
    let fold = hook(&op.item, "fold");
    let (constants, _) = constants_type(op, TokenStream::new());
    let fields = op.operands.iter().enumerate().map(|(position, field)| {
        let (name, position) = (names::ident(&names::accessor(&field.name)), index(position));
        let group = quote!(all[__rt::operand_range(ir, op, #position)]);
        if matches!(field.arity, Arity::Single | Arity::Optional) {
            quote!(#name: #group.first().copied().flatten())
        } else {
            quote!(#name: &#group)
        }
    });
    let all = if op.operands.is_empty() { quote!(_) } else { quote!(all) };
    quote!(|ir, op, #all| {
        let constants = #constants { #(#fields),* };
        #fold(#handle(op), ir, constants)
    })
}
