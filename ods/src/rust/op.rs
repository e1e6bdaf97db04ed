//! An op's handle, hooks and table.

use std::rc::Rc;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Emitter, Spell, docs, handle, hook, hooks_struct, shadow_verify_hook};
use crate::model::{DirectiveHost, Op};
use crate::support::{CollectVec, markdown, names};
use crate::syntax::{Keyword, OpHook, VerifyHook};
use crate::tables::{Arity, OpHooks, OperandId, Tables};

impl Emitter<'_> {
    pub(super) fn ops(&mut self, tables: &Tables) {
        for op in &self.dialect.ops {
            self.op_items(op);
        }
        self.directives(DirectiveHost::Op);
        self.define("OpDef", &tables.ops);
    }

    fn op_items(&mut self, op: &Op) {
        let name = names::ident(&op.entry.rust_name);
        self.items.extend(handle(&op.entry, &documentation(op), &quote!(__tomlir::Op)));
        let accessors = self.accessors(op);
        let (constructors, builder) = self.builders(op);
        let is_free = op.field_names().all(|field| names::accessor(field) != "verify");
        // An op whose hook is restated as checks keeps the method, which its users may name by its path.
        let has_verifier = op.has_hook(OpHook::Verify) || !op.checks.is_empty();
        let verify = (has_verifier && is_free).then(shadow_verify_hook);
        let full_name = &op.full_name;
        let constant = quote!(#[doc = " The op's name, with its dialect."] pub const NAME: &'static str = #full_name;);
        self.items.extend(quote!(impl #name { #constant #constructors #accessors #verify } #builder));
        self.items.extend(op.has_hook(OpHook::Fold).then(|| constants_struct(op)));
        self.hooks_trait(&op.entry, &op.hooks.iter().map(|&hook| hook_signature(op, hook)).collect_vec());
    }
}

fn documentation(op: &Op) -> TokenStream {
    let mut text = op.entry.docs.markdown(&format!("`{}`.", op.full_name));
    for example in &op.examples {
        text = format!("{text}\n\n{}", markdown::fenced("mlir", example));
    }
    docs::lines(&text)
}

/// The name of the struct that a `fold` hook is given, and the lifetime that it needs, if any.
fn constants_type(op: &Op, lifetime: TokenStream) -> (Ident, Option<TokenStream>) {
    let borrows = op.operands.iter().any(|field| !matches!(field.arity, Arity::Single | Arity::Optional));
    (format_ident!("{}Constants", op.entry.rust_name), borrows.then(|| quote!(<#lifetime>)))
}

fn constants_struct(op: &Op) -> TokenStream {
    let (name, lifetime) = constants_type(op, quote!('a));
    let fields = op.operands.iter().map(|field| {
        let name = names::ident(&names::accessor(&field.name));
        let one = quote!(::core::option::Option<__tomlir::Attribute>);
        let ty = if matches!(field.arity, Arity::Single | Arity::Optional) { one } else { quote!(&'a [#one]) };
        quote!(pub(crate) #name: #ty)
    });
    let doc = format!(" The values of those operands of a [`{}`] that are constants.", op.entry.rust_name);
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy)]
        #[allow(dead_code)]
        pub(crate) struct #name #lifetime { #(#fields,)* }
    }
}

fn hook_signature(op: &Op, hook: OpHook) -> TokenStream {
    let ir = quote!(ir: &__tomlir::Ir);
    let verify = |kind: VerifyHook| {
        let (doc, name) = (kind.doc(), names::ident(kind.word()));
        quote!(#doc fn #name(self, #ir) -> __tomlir::Result<()>;)
    };
    match hook {
        OpHook::Verify => verify(VerifyHook::BeforeRegions),
        OpHook::VerifyRegions => verify(VerifyHook::AfterRegions),
        OpHook::Syntax => quote! {
            /// Reads what follows the op's name.
            fn parse(parser: &mut __tomlir::text::OpParser<'_>, state: &mut __tomlir::OpState) -> __tomlir::Result<()>;
            /// Writes what follows the name of an op that verifies.
            fn print(self, printer: &mut __tomlir::text::OpPrinter<'_>);
        },
        OpHook::Infer => quote! {
            /// All the result types, from parts that have not been verified.
            fn infer_result_types(#ir, state: &__tomlir::OpState) -> __tomlir::Result<::std::vec::Vec<__tomlir::Type>>;
        },
        OpHook::Fold => {
            let (constants, lifetime) = constants_type(op, quote!('_));
            quote! {
                /// What the op's results are known to be, without making new ops.
                fn fold(self, ir: &mut __tomlir::Ir, constants: #constants #lifetime) -> ::core::option::Option<__tomlir::Fold>;
            }
        }
        OpHook::Canonicalize => quote! {
            /// Rewrites the op to a simpler form, with a builder that stands before it.
            fn canonicalize(self, b: &mut __tomlir::Builder<'_>) -> ::core::option::Option<__tomlir::Rewrite>;
        },
        OpHook::ResultName => quote! {
            /// Writes what the printer calls the result at `index`, or nothing.
            fn result_name(self, #ir, index: usize, name: &mut ::std::string::String);
        },
        OpHook::ArgumentName => quote! {
            /// Writes what the printer calls an argument of a block in the op's regions, or nothing.
            fn argument_name(self, #ir, argument: __tomlir::Value, name: &mut ::std::string::String);
        },
    }
}

impl Spell for OpHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let (handle, hook) = (names::ident(&self.of.rust_name), |name| hook(&self.of, name));
        let function = |&kind: &OpHook| {
            let own = hook(kind.word());
            let function = match kind {
                OpHook::Verify | OpHook::VerifyRegions => quote!(|ir, op| #own(#handle(op), ir)),
                OpHook::Syntax => {
                    let (parse, print) = (hook("parse"), hook("print"));
                    quote!(__rt::OpSyntaxHooks { parse: &#parse, print: &|printer, op| #print(#handle(op), printer) })
                }
                OpHook::Infer => hook("infer_result_types"),
                OpHook::Fold => {
                    let op = emitter.dialect.ops.iter().find(|op| Rc::ptr_eq(&op.entry, &self.of));
                    fold_adapter(op.expect("the tables are those of this dialect"), &handle)
                }
                OpHook::Canonicalize => quote!(|b, op| #own(#handle(op), b)),
                OpHook::ResultName | OpHook::ArgumentName => {
                    quote!(|ir, op, subject, name| #own(#handle(op), ir, subject, name))
                }
            };
            (kind.word(), function)
        };
        hooks_struct("OpHooks", &self.names.iter().map(function).collect_vec())
    }
}

fn fold_adapter(op: &Op, handle: &Ident) -> TokenStream {
    let fold = hook(&op.entry, "fold");
    let (constants, _) = constants_type(op, TokenStream::new());
    let fields = OperandId::all(&op.operands).zip(&op.operands).map(|(position, field)| {
        let name = names::ident(&names::accessor(&field.name));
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
