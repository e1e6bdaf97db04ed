//! An op's handle, hooks and table.

use std::rc::Rc;

use super::{Emitter, SHADOW_VERIFY_HOOK, Spell, code_if, docs, hook, hooks_struct, standard_traits};
use crate::model::{DirectiveHost, Op};
use crate::support::{CollectVec, Joined, markdown, names};
use crate::syntax::{Keyword, OpHook, VerifyHook};
use crate::tables::{Arity, Entry, OpDef, OpHooks, Tables};

/// rustc has work to do for each static, and after an edit it compiles the whole of one again.
const OPS_IN_A_STATIC: usize = 32;

impl Emitter<'_> {
    pub(super) fn ops(&mut self, tables: &Tables) {
        for op in &self.dialect.ops {
            self.op_items(op);
        }
        self.items += &standard_traits("Op", self.dialect.ops.iter().map(|op| &op.entry));
        self.directives(DirectiveHost::Op);
        for ops in tables.ops.chunks(OPS_IN_A_STATIC) {
            self.define_ops(ops);
        }
    }

    fn define_ops(&mut self, ops: &[(Rc<Entry>, OpDef)]) {
        let array = self.statics.fresh_name("ops");
        let elements = ops.iter().map(|(entry, table)| {
            self.statics.begin(&entry.rust_name);
            table.spell(self)
        });
        let elements = elements.joined(", ");
        self.statics.add(&format!("static {array}: [__rt::OpDef; {}] = [{elements}];", ops.len()));
        // Only an array can be named from inside itself, but rustc is quicker with an element of a slice.
        self.statics.add(&format!("static {array}_SLICE: &[__rt::OpDef] = &{array};"));
        for (position, (entry, _)) in ops.iter().enumerate() {
            let (handle, table) = (names::ident(&entry.rust_name), format!("__rt::nth({array}_SLICE, {position})"));
            self.statics.add(&format!(
                "impl __rt::OpHandle for {handle} {{ const OP: __rt::OpEntry<Self> = ({table}, Self); }}"
            ));
            self.own_statics.insert(Rc::as_ptr(entry), format!("{array}[{position}]"));
        }
        self.op_arrays.push(array);
    }

    fn op_items(&mut self, op: &Op) {
        let (name, full_name) = (names::ident(&op.entry.rust_name), &*op.full_name);
        let doc = documentation(op);
        let accessors = self.accessors(op);
        let (constructors, builder) = self.builders(op);
        // An op whose hook is restated as checks keeps the method, which its users may name by its path.
        let has_verifier = op.has_hook(OpHook::Verify) || !op.checks.is_empty();
        let is_free = || op.field_names().all(|field| names::accessor(field) != "verify");
        let verify = code_if(has_verifier && is_free(), SHADOW_VERIFY_HOOK);
        self.items += &format!(
            "{doc}
            pub struct {name}(__tomlir::Op);

            impl {name} {{
                /// The op's name, with its dialect.
                pub const NAME: &'static str = {full_name:?};
                {constructors}
                {accessors}
                {verify}
            }}
            {builder}"
        );
        if op.has_hook(OpHook::Fold) {
            self.items += &constants_struct(op);
        }
        self.hooks_trait(&op.entry, &op.hooks.iter().map(|&hook| hook_signature(op, hook)).joined(""));
    }
}

fn documentation(op: &Op) -> String {
    let mut text = op.entry.docs.markdown(&format!("`{}`.", op.full_name));
    for example in &op.examples {
        text = format!("{text}\n\n{}", markdown::fenced("mlir", example));
    }
    docs::comment(&text)
}

/// The struct that a `fold` hook is given, with `generics` if it needs a lifetime.
fn constants_type(op: &Op, generics: &str) -> String {
    let borrows = op.operands.iter().any(|field| !matches!(field.arity, Arity::Single | Arity::Optional));
    format!("{}Constants{}", op.entry.rust_name, code_if(borrows, generics))
}

fn constants_struct(op: &Op) -> String {
    let (handle, constants) = (&op.entry.rust_name, constants_type(op, "<'a>"));
    let fields = op.operands.iter().map(|field| {
        let (name, one) = (names::ident(&names::accessor(&field.name)), "::core::option::Option<__tomlir::Attribute>");
        match field.arity {
            Arity::Single | Arity::Optional => format!("pub(crate) {name}: {one},"),
            _ => format!("pub(crate) {name}: &'a [{one}],"),
        }
    });
    let fields = fields.joined("");
    format!(
        "/// The values of those operands of a [`{handle}`] that are constants.
        #[derive(Clone, Copy)]
        #[allow(dead_code)]
        pub(crate) struct {constants} {{ {fields} }}"
    )
}

fn hook_signature(op: &Op, hook: OpHook) -> String {
    match hook {
        OpHook::Verify => VerifyHook::BeforeRegions.method(),
        OpHook::VerifyRegions => VerifyHook::AfterRegions.method(),
        OpHook::Syntax => "
            /// Reads what follows the op's name.
            fn parse(parser: &mut __tomlir::text::OpParser<'_>, state: &mut __tomlir::OpState) -> __tomlir::Result<()>;
            /// Writes what follows the name of an op that verifies.
            fn print(self, printer: &mut __tomlir::text::OpPrinter<'_>);"
            .to_owned(),
        OpHook::Infer => "
            /// All the result types, from parts that have not been verified.
            fn infer_result_types(ir: &__tomlir::Ir, state: &__tomlir::OpState)
                -> __tomlir::Result<::std::vec::Vec<__tomlir::Type>>;"
            .to_owned(),
        OpHook::Fold => format!(
            "/// What the op's results are known to be, without making new ops.
            fn fold(self, ir: &mut __tomlir::Ir, constants: {}) -> ::core::option::Option<__tomlir::Fold>;",
            constants_type(op, "<'_>")
        ),
        OpHook::Canonicalize => "
            /// Rewrites the op to a simpler form, with a builder that stands before it.
            fn canonicalize(self, b: &mut __tomlir::Builder<'_>) -> ::core::option::Option<__tomlir::Rewrite>;"
            .to_owned(),
        OpHook::ResultName => "
            /// Writes what the printer calls the result at `index`, or nothing.
            fn result_name(self, ir: &__tomlir::Ir, index: usize, name: &mut ::std::string::String);"
            .to_owned(),
        OpHook::ArgumentName => "
            /// Writes what the printer calls an argument of a block in the op's regions, or nothing.
            fn argument_name(self, ir: &__tomlir::Ir, argument: __tomlir::Value, name: &mut ::std::string::String);"
            .to_owned(),
    }
}

impl Spell for OpHooks {
    fn spell(&self, emitter: &mut Emitter<'_>) -> String {
        let function = |&kind: &OpHook| {
            let (handle, hook) = (names::ident(&self.of.rust_name), |name| hook(&self.of, name));
            let own = hook(kind.word());
            let function = match kind {
                OpHook::Verify | OpHook::VerifyRegions => format!("|ir, op| {own}({handle}(op), ir)"),
                OpHook::Syntax => {
                    let (parse, print) = (hook("parse"), hook("print"));
                    format!(
                        "__rt::OpSyntaxHooks {{ parse: &{parse}, print: &|printer, op| {print}({handle}(op), printer) }}"
                    )
                }
                OpHook::Infer => hook("infer_result_types"),
                OpHook::Fold => {
                    let op = emitter.dialect.ops.iter().find(|op| Rc::ptr_eq(&op.entry, &self.of));
                    fold_adapter(op.expect("the tables are those of this dialect"), &handle)
                }
                OpHook::Canonicalize => format!("|b, op| {own}({handle}(op), b)"),
                OpHook::ResultName | OpHook::ArgumentName => {
                    format!("|ir, op, subject, name| {own}({handle}(op), ir, subject, name)")
                }
            };
            (kind.word(), function)
        };
        hooks_struct("OpHooks", &self.names.iter().map(function).collect_vec())
    }
}

fn fold_adapter(op: &Op, handle: &str) -> String {
    let (fold, constants) = (hook(&op.entry, "fold"), constants_type(op, ""));
    let fields = op.operands.iter().enumerate().map(|(position, field)| {
        let name = names::ident(&names::accessor(&field.name));
        let group = format!("all[__rt::operand_range(ir, op, __rt::OperandId({position}))]");
        match field.arity {
            Arity::Single | Arity::Optional => format!("{name}: {group}.first().copied().flatten()"),
            _ => format!("{name}: &{group}"),
        }
    });
    let (fields, all) = (fields.joined(", "), if op.operands.is_empty() { "_" } else { "all" });
    format!(
        "|ir, op, {all}| {{
            let constants = {constants} {{ {fields} }};
            {fold}({handle}(op), ir, constants)
        }}"
    )
}
