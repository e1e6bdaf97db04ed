//! The record of a type or an attribute, and its C++ verifier.

use super::parameters::Style;
use super::record::Record;
use super::rule::{Host, field_variable};
use super::text::{self, commas};
use super::{Exporter, names, verifier};
use crate::model::{ParamKind, Parameter, Parametric};
use crate::syntax::ParametricHook;
use crate::tables::{Predicate, Section};

impl Exporter<'_> {
    /// Its record is the last. Those before it are for its parameters.
    pub(super) fn parametric_records(&mut self, def: &Parametric) -> Vec<Record> {
        let (entry, dialect, mut records) = (&def.entry, format!("{}_Dialect", self.prefix), Vec::new());
        let (name, mnemonic, class) = (self.record_name(entry), text::string(&entry.name), &entry.rust_name);
        let format = self.parametric_format(def);
        let held = self.dialect.enums.iter().find(|held| held.attribute() == Some(entry));
        let sort = if entry.section == Section::Type { "Type" } else { "Attr" };
        let parent = match held {
            Some(held) => format!("EnumAttr<{dialect}, {}, {mnemonic}>", self.record_name(&held.entry)),
            None => format!("{sort}Def<{dialect}, \"{}\">", class.strip_suffix(sort).unwrap_or(class)),
        };
        let mut record = Record::new(name, parent);
        if !class.ends_with(sort) {
            record.set("cppClassName", text::string(class));
        }
        if held.is_none() {
            record.set("mnemonic", mnemonic);
            // An error about a field names the constraint by its summary.
            if entry.docs.summary.is_none() {
                record.set("summary", text::summary(class));
            }
            record.set_docs(&entry.docs);
            // A `verify` of our own must know each parameter's C++ type, which for a constraint only ODS knows.
            let body = self.verifier_body(def, true);
            let body = if body.is_empty() { body } else { self.verifier_body(def, false) };
            let mut parameters = Vec::new();
            for (index, parameter) in def.parameters.iter().enumerate() {
                let style = if let Some(Ok(format)) = &format { format.styles[index] } else { Style::default() };
                let spelling = self.parameter(def, index, style, body.is_empty(), &mut records);
                parameters.push(format!("{spelling}:${}", names::parameter(&parameter.name)));
            }
            record.set_dag("parameters", "ins", &parameters);
            if !body.is_empty() && !parameters.is_empty() {
                record.set_flag("genVerifyDecl", true);
                self.functions
                    .push(verifier::function(&format!("{class}::verify({})", self.verifier_parameters(def)), &body));
            }
        }
        match format {
            Some(Ok(format)) => record.set_format(&format.words),
            Some(Err(obstacle)) => self.set_syntax_stubs(&mut record, def, &obstacle, held.is_some()),
            None => {}
        }
        self.note_the_rest_of(def);
        records.push(record);
        records
    }

    fn verifier_parameters(&self, def: &Parametric) -> String {
        let parameters =
            def.parameters.iter().map(|it| format!("{} {}", self.parameter_type(it), field_variable(&it.name)));
        commas(
            ["::llvm::function_ref<::mlir::InFlightDiagnostic()> emitError".to_owned()].into_iter().chain(parameters),
        )
    }

    /// `trusts_ods` leaves out the constraints that ODS can verify.
    fn verifier_body(&mut self, def: &Parametric, trusts_ods: bool) -> String {
        let mut body = String::new();
        for parameter in &def.parameters {
            if !(trusts_ods && self.is_verified_by_ods(parameter)) {
                body.extend(self.constraint_test(parameter));
            }
        }
        for check in def.checks.get().into_iter().flatten().map(|check| &check.table) {
            let refusal = self.refusal(&def.entry, Host::Parameters(def), check);
            body.extend(refusal.map(|refusal| refusal.statement("return emitError() << *error;")));
        }
        if def.has_hook(ParametricHook::Verify) {
            let (name, parameters) = (format!("verify{}", def.entry.rust_name), self.verifier_parameters(def));
            self.stub(
                &def.entry,
                "the `verify` hook",
                ["::llvm::LogicalResult", &name, &parameters],
                "return ::mlir::success();",
            );
            let arguments =
                ["emitError".to_owned()].into_iter().chain(def.parameters.iter().map(|it| field_variable(&it.name)));
            body += &format!(
                "  if (::mlir::failed({}::{name}({})))\n    return ::mlir::failure();\n",
                self.namespace,
                commas(arguments)
            );
        }
        body
    }

    /// The statement that holds a parameter to its constraint, unless its C++ class says it all.
    fn constraint_test(&mut self, parameter: &Parameter) -> Option<String> {
        let ParamKind::Constraint(constraint) = &parameter.kind else { return None };
        match &constraint.predicate {
            Predicate::Always => return None,
            Predicate::Is(kind) if self.class(&kind.0).is_some() => return None,
            _ => {}
        }
        let variable = field_variable(&parameter.name);
        let test = self.test_function(&constraint.predicate, constraint.subject);
        let fails = if parameter.list {
            format!("!::llvm::all_of({variable}, {test})")
        } else {
            format!("{variable} && !{test}({variable})")
        };
        let message = text::cpp_string(&format!("failed to verify '{}': {}", parameter.name, constraint.summary));
        Some(format!("  if ({fails})\n    return emitError() << {message};\n"))
    }

    /// There is no generic form to fall back on.
    fn set_syntax_stubs(&mut self, record: &mut Record, def: &Parametric, obstacle: &str, has_format: bool) {
        let (class, task) = (&def.entry.rust_name, format!("its parser and printer: {obstacle}"));
        let (returns, parameters) = match def.entry.section {
            Section::Type => ("::mlir::Type", "::mlir::AsmParser &parser"),
            _ => ("::mlir::Attribute", "::mlir::AsmParser &parser, ::mlir::Type type"),
        };
        let refusal =
            format!("parser.emitError(parser.getNameLoc(), \"{class}::parse is not written yet\");\n  return {{}};");
        self.stub(&def.entry, &task, [returns, &format!("{class}::parse"), parameters], &refusal);
        self.stubs.push(super::Stub {
            signature: format!("void {class}::print(::mlir::AsmPrinter &printer) const"),
            task,
            body: format!("printer << \"<<{class}::print is not written yet>>\";"),
            is_method: true,
        });
        if has_format {
            record.set("assemblyFormat", "?");
        }
        record.set_flag("hasCustomAssemblyFormat", true);
    }

    fn note_the_rest_of(&mut self, def: &Parametric) {
        for hook in [ParametricHook::Normalize, ParametricHook::Alias].into_iter().filter(|&hook| def.has_hook(hook)) {
            self.note(&def.entry, format!("not exported: the `{hook}` hook"));
        }
        for interface in &def.interfaces {
            self.note(&def.entry, format!("not exported: the interface `{}`", interface.entry.rust_name));
        }
        for parameter in &def.parameters {
            let name = &parameter.name;
            if matches!(parameter.kind, ParamKind::Integer) {
                self.note(&def.entry, format!("narrowed: `{name}` has 64 bits"));
            } else if parameter.list && parameter.optional {
                self.note(&def.entry, format!("narrowed: `{name}` is absent if it is empty"));
            }
        }
    }
}
