//! The dialect's own record, and its C++ methods.

use std::fmt::Write;

use super::Exporter;
use super::record::Record;
use super::text::{self, cpp_string};
use crate::syntax::{Subject, Undeclared};
use crate::tables::Section;

impl Exporter<'_> {
    pub(super) fn dialect_record(&mut self) -> Record {
        let dialect = self.dialect;
        let mut record = Record::new(format!("{}_Dialect", self.prefix), "Dialect".to_owned());
        record.set("name", text::string(&dialect.name));
        record.set_docs(&dialect.docs);
        record.set("cppNamespace", text::string(&self.namespace));
        record.set_flag("useDefaultTypePrinterParser", self.has(Section::Type));
        record.set_flag("useDefaultAttributePrinterParser", self.has(Section::Attribute));
        self.set_attribute_verifiers(&mut record);
        for hook in &dialect.hooks {
            self.notes.push(format!("dialect: not exported: the `{hook}` hook"));
        }
        for open in dialect.open.iter().filter(|&&open| open != Undeclared::Ops) {
            self.notes.push(format!("dialect: not exported: that it is open to {open}"));
        }
        for pattern in &dialect.patterns {
            self.note(&pattern.entry, "not exported");
        }
        record
    }

    pub(super) fn has(&self, section: Section) -> bool {
        self.dialect.parametrics.iter().any(|def| def.entry.section == section)
    }

    fn set_attribute_verifiers(&mut self, record: &mut Record) {
        let (dialect, class, mut body) = (self.dialect, format!("{}Dialect", self.prefix), String::new());
        for def in &dialect.discardable_attributes {
            let name = format!("{}.{}", dialect.name, def.name);
            let test = self.test(&def.constraint.predicate, Subject::Attribute, "attribute.getValue()");
            let message =
                cpp_string(&format!("attribute '{name}' failed to satisfy constraint: {}", def.constraint.summary));
            let _ = writeln!(
                body,
                "  if (attribute.getName() == {} && !{test})\n    return op->emitOpError({message});",
                cpp_string(&name)
            );
        }
        if body.is_empty() {
            return;
        }
        let (op, attribute) = ("::mlir::Operation *op", "::mlir::NamedAttribute attribute");
        record.set_flag("hasOperationAttrVerify", true);
        self.functions
            .push(super::verifier::function(&format!("{class}::verifyOperationAttribute({op}, {attribute})"), &body));
        for (flag, part) in [("hasRegionArgAttrVerify", "Arg"), ("hasRegionResultAttrVerify", "Result")] {
            record.set_flag(flag, true);
            self.functions.push(format!(
                "::llvm::LogicalResult {class}::verifyRegion{part}Attribute({op}, unsigned, unsigned,\n    {attribute}) {{\n  \
                 return verifyOperationAttribute(op, attribute);\n}}"
            ));
        }
    }

    /// The method that registers all that the dialect has.
    pub(super) fn initialize(&self) -> String {
        let (dialect, prefix, mut body) = (self.dialect, &self.prefix, String::new());
        for used in &dialect.uses {
            let _ = writeln!(body, "  getContext()->getOrLoadDialect({});", cpp_string(&used.name));
        }
        for (method, list, file) in
            [("Types", "TYPEDEF", "Types"), ("Attributes", "ATTRDEF", "Attrs"), ("Operations", "OP", "Ops")]
        {
            let _ = writeln!(
                body,
                "  add{method}<\n#define GET_{list}_LIST\n#include \"{prefix}{file}.cpp.inc\"\n      >();"
            );
        }
        if dialect.open.contains(&Undeclared::Ops) {
            body += "  allowUnknownOperations();\n";
        }
        let aliases = self.aliases();
        if !aliases.is_empty() {
            body += "  addInterfaces<Aliases>();\n";
        }
        format!("{aliases}void {prefix}Dialect::initialize() {{\n{body}}}")
    }

    /// The interface that names types and attributes at the top of a file, if any has an alias.
    fn aliases(&self) -> String {
        let mut methods = String::new();
        for (section, class) in [(Section::Type, "Type"), (Section::Attribute, "Attribute")] {
            let of_section = self.dialect.parametrics.iter().filter(|def| def.entry.section == section);
            let tests = of_section.filter_map(|def| {
                let (class, alias) = (&def.entry.rust_name, cpp_string(def.alias.as_ref()?));
                Some(format!("    if (::llvm::isa<{class}>(it)) {{\n      os << {alias};\n      return AliasResult::FinalAlias;\n    }}\n"))
            });
            let tests: String = tests.collect();
            if !tests.is_empty() {
                let signature =
                    format!("AliasResult getAlias(::mlir::{class} it, ::llvm::raw_ostream &os) const override");
                let _ = writeln!(methods, "  {signature} {{\n{tests}    return AliasResult::NoAlias;\n  }}");
            }
        }
        if methods.is_empty() {
            return methods;
        }
        format!(
            "namespace {{\nstruct Aliases : ::mlir::OpAsmDialectInterface {{\n  \
             using OpAsmDialectInterface::OpAsmDialectInterface;\n{methods}}};\n}} // namespace\n\n"
        )
    }
}
