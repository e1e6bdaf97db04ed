//! An op's record, and the C++ methods that it declares.

use super::record::{self, Record};
use super::relations::infers_in_cpp;
use super::text::{self, commas};
use super::{Exporter, names, traits};
use crate::model::Op;
use crate::syntax::OpHook;

impl Exporter<'_> {
    pub(super) fn op_record(&mut self, op: &Op) -> Record {
        let mut relations = self.relations(op);
        let is_inferred = infers_in_cpp(op) && self.add_inference(op).is_some();
        let format = self.dialect.formats.ops.get(&op.entry.rust_name);
        let format = match format.map(|format| self.op_format(op, format, is_inferred, &mut relations)) {
            None if op.has_hook(OpHook::Syntax) => Some(Err("its parser and printer are written in Rust".to_owned())),
            format => format,
        };

        let mut traits = self.traits(op, relations.traits.iter().any(|name| name == "SameOperandsAndResultType"));
        traits.append(&mut relations.traits);
        traits.extend(is_inferred.then(|| format!("{}_InfersResults", self.prefix)));
        traits.extend(self.asm_interface(op));
        let name = self.record_name(&op.entry);
        let start = format!("{}_Op<{}", self.prefix, text::string(&text::cpp_escaped(&op.entry.name)));
        let parent = match &traits[..] {
            [] => start + ">",
            traits => record::list(&format!("{start}, ["), traits, "]>", name.len() + 9, ""),
        };

        let mut record = Record::new(name, parent);
        record.set_docs(&op.entry.docs);
        self.set_fields(&mut record, op);
        match format {
            Some(Ok(words)) => {
                record.set_format(&words);
                for name in self.bare_type_lists(op) {
                    self.note(&op.entry, format!("narrowed: ODS cannot read `type(${name})` if it is empty"));
                }
            }
            Some(Err(obstacle)) => self.note(&op.entry, format!("generic form: {obstacle}")),
            None => {}
        }
        let is_implicit = |parent| self.implicit_terminator(parent).is_some_and(|it| it.entry == op.entry);
        if !op.operands.is_empty() && self.dialect.ops.iter().any(is_implicit) {
            record.set("builders", "[OpBuilder<(ins), [{ /* An implicit terminator has no operands. */ }]>]");
        }
        self.set_verifiers(&mut record, op, &relations.for_verifier);
        self.set_rewrites(&mut record, op);
        self.note_the_rest(op);
        record
    }

    /// The trait that declares the methods for printed names and the default dialect, if the op needs one.
    fn asm_interface(&mut self, op: &Op) -> Option<String> {
        let (class, mut methods) = (&op.entry.rust_name, Vec::new());
        // Without this method, ODS names several results after their fields.
        if op.results.len() > 1 || op.results.iter().any(|field| field.hint.is_some()) {
            let hints = op.results.iter().enumerate().filter_map(|(index, field)| {
                let hint = text::cpp_string(field.hint.as_ref()?);
                Some(format!(
                    "  if (!getODSResults({index}).empty())\n    setName(getODSResults({index}).front(), {hint});\n"
                ))
            });
            let body: String = hints.collect();
            self.functions
                .push(format!("void {class}::getAsmResultNames(::mlir::OpAsmSetValueNameFn setName) {{\n{body}}}"));
            methods.push("getAsmResultNames");
        }
        let hinted = op.regions.iter().enumerate().filter(|(_, field)| !field.argument_hints.is_empty());
        let name_arguments = |(index, field): (usize, &crate::model::RegionField)| {
            let hints = commas(field.argument_hints.iter().map(|hint| text::cpp_string(hint)));
            let operator = if index + 1 == op.regions.len() { ">=" } else { "==" };
            format!(
                "  if (region.getRegionNumber() {operator} {index})\n    ::mlir::rules::nameArguments(region, {{{hints}}}, setName);\n"
            )
        };
        let body: String = hinted.map(name_arguments).collect();
        if !body.is_empty() {
            let parameters = "::mlir::Region &region, ::mlir::OpAsmSetValueNameFn setName";
            self.functions.push(format!("void {class}::getAsmBlockArgumentNames({parameters}) {{\n{body}}}"));
            methods.push("getAsmBlockArgumentNames");
        }
        if let Some(dialect) = op.default_dialect.as_deref().map(text::cpp_string) {
            self.functions.push(format!("::llvm::StringRef {class}::getDefaultDialect() {{ return {dialect}; }}"));
            methods.push("getDefaultDialect");
        }
        let methods = commas(methods.into_iter().map(text::string));
        (!methods.is_empty()).then(|| format!("DeclareOpInterfaceMethods<OpAsmOpInterface, [{methods}]>"))
    }

    fn set_rewrites(&mut self, record: &mut Record, op: &Op) {
        let (class, constant) = (&op.entry.rust_name, traits::constant_value(op));
        let (fold, task) = (format!("{class}::fold"), "the `fold` hook");
        match constant {
            _ if op.has_hook(OpHook::Fold) && traits::has_one_result(op) => {
                self.stub(&op.entry, task, ["::mlir::OpFoldResult", &fold, "FoldAdaptor adaptor"], "return {};");
            }
            _ if op.has_hook(OpHook::Fold) => {
                let parameters = "FoldAdaptor adaptor, ::llvm::SmallVectorImpl<::mlir::OpFoldResult> &results";
                self.stub(&op.entry, task, ["::llvm::LogicalResult", &fold, parameters], "return ::mlir::failure();");
            }
            Some(value) => {
                let getter = names::getter(op, value);
                self.functions.push(format!("::mlir::OpFoldResult {fold}(FoldAdaptor) {{ return {getter}Attr(); }}"));
            }
            None => {}
        }
        record.set_flag("hasFolder", op.has_hook(OpHook::Fold) || constant.is_some());
        if op.has_hook(OpHook::Canonicalize) {
            let (name, parameters) =
                (format!("{class}::canonicalize"), format!("{class} op, ::mlir::PatternRewriter &rewriter"));
            let signature = ["::llvm::LogicalResult", &name, &parameters];
            self.stub(&op.entry, "the `canonicalize` hook", signature, "return ::mlir::failure();");
            record.set_flag("hasCanonicalizeMethod", true);
        }
    }

    fn note_the_rest(&mut self, op: &Op) {
        for hook in [OpHook::Infer, OpHook::ResultName, OpHook::ArgumentName] {
            if op.has_hook(hook) {
                self.note(&op.entry, format!("not exported: the `{hook}` hook"));
            }
        }
        let rest = [
            (op.keeps_names(), "the SSA names that an attribute keeps"),
            (!op.former_names.is_empty(), "its former names"),
            (op.deprecated.is_some(), "that it is deprecated"),
        ];
        for (_, what) in rest.into_iter().filter(|(has_it, _)| *has_it) {
            self.note(&op.entry, format!("not exported: {what}"));
        }
    }
}
