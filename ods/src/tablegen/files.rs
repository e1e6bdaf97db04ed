//! The files of an export, from the templates and what the other modules have written.

use super::record::Record;
use super::{ExportedFile, Exporter, Stub};

const SUPPORT: [(&str, &str); 3] = [
    ("Constraints.h", include_str!("support/Constraints.h")),
    ("Syntax.h", include_str!("support/Syntax.h")),
    ("Rules.h", include_str!("support/Rules.h")),
];

/// The TableGen classes that ops use, each with its name after the prefix.
const CLASSES: [(&str, &str); 3] = [
    ("Op", "class @NAME@_Op<string mnemonic, list<Trait> traits = []> : Op<@NAME@_Dialect, mnemonic, traits>;"),
    (
        "InferredFrom",
        "// Lets the parser find the type of `target`. The verifier checks it in C++.
class @NAME@_InferredFrom<string source, string target, string transform>
    : TypesMatchWith<\"\", source, target, transform> {
  let predicate = TruePred;
}",
    ),
    (
        "InfersResults",
        "// The verifier compares the result types in C++, where a `?` size agrees with any.
def @NAME@_InfersResults : InferTypeOpAdaptorBase<[{
  template <typename... Arguments>
  static ::llvm::LogicalResult refineReturnTypes(Arguments &&...) { return ::mlir::success(); }
}]>;",
    ),
];

impl Exporter<'_> {
    /// The first of `records` is the dialect's.
    pub(super) fn files(&self, records: &[Record]) -> Vec<ExportedFile> {
        let (prefix, namespace) = (&self.prefix, self.namespace.trim_start_matches(':'));
        // The body goes in last, since it has users' text.
        let fill = |template: &str, body: &str| {
            let named =
                template.replace("@NAME@", prefix).replace("@GUARD@", &format!("{}_DIALECT", prefix.to_uppercase()));
            named
                .replace("@NAMESPACE@", namespace)
                .replace("@CLASSES@", &self.forward_declarations())
                .replace("@BODY@", body)
        };
        let file =
            |path: String, template, body: &str| ExportedFile { path, text: fill(template, body), is_for_users: false };

        let mut records: Vec<_> = records.iter().map(Record::to_string).collect();
        let is_used = |name| records.iter().any(|record| record.contains(&format!("{prefix}_{name}")));
        let classes: Vec<_> = CLASSES.iter().filter(|class| is_used(class.0)).map(|class| fill(class.1, "")).collect();
        records.splice(1..1, classes);
        let functions = [std::slice::from_ref(&self.initialize()), &self.functions].concat();
        let hooks = format!("{prefix}Hooks.cpp");
        let sources = if self.stubs.is_empty() { format!("{prefix}.cpp") } else { format!("{prefix}.cpp {hooks}") };

        let mut files = vec![
            file(format!("{prefix}.td"), include_str!("templates/Dialect.td"), &records.join("\n\n")),
            file(format!("{prefix}.h"), include_str!("templates/Dialect.h"), &self.hook_declarations()),
            file(format!("{prefix}.cpp"), include_str!("templates/Dialect.cpp"), &functions.join("\n\n")),
            file("CMakeLists.txt".to_owned(), include_str!("templates/CMakeLists.txt"), &sources),
        ];
        if !self.stubs.is_empty() {
            let define =
                |Stub { signature, task, body, .. }: &Stub| format!("{signature} {{\n  // TODO: {task}.\n  {body}\n}}");
            let body = self.stubs.iter().map(define).collect::<Vec<_>>().join("\n\n");
            files.push(ExportedFile { is_for_users: true, ..file(hooks, include_str!("templates/Hooks.cpp"), &body) });
        }
        files.extend(SUPPORT.map(|(name, text)| file(format!("support/{name}"), text, "")));
        files
    }

    /// Attributes are declared before types, and can have them as parameters.
    fn forward_declarations(&self) -> String {
        let types = self.dialect.parametrics.iter().filter(|def| def.entry.section == crate::tables::Section::Type);
        self.in_namespace(&types.map(|def| format!("class {};\n", def.entry.rust_name)).collect::<String>())
    }

    fn hook_declarations(&self) -> String {
        let functions = self.stubs.iter().filter(|stub| !stub.is_method);
        self.in_namespace(&functions.map(|stub| format!("{};\n", stub.signature)).collect::<String>())
    }

    fn in_namespace(&self, lines: &str) -> String {
        let namespace = self.namespace.trim_start_matches(':');
        if lines.is_empty() {
            String::new()
        } else {
            format!("namespace {namespace} {{\n{lines}}} // namespace {namespace}\n")
        }
    }
}
