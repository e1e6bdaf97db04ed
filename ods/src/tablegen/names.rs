//! From the names in a spec to names in TableGen and C++.

use heck::ToUpperCamelCase;

use super::Exporter;
use crate::model::{Enum, Op, Parametric};
use crate::tables::{Arity, Entry, ParameterRef, Section};

/// C++'s keywords, and macros that its usual headers and compilers define.
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool", "break", "case", "catch", "char",
    "char16_t", "char32_t", "char8_t", "class", "co_await", "co_return", "co_yield", "compl", "concept", "const",
    "const_cast", "consteval", "constexpr", "constinit", "continue", "decltype", "default", "delete", "do", "double",
    "dynamic_cast", "else", "enum", "errno", "explicit", "export", "extern", "false", "float", "for", "friend", "goto",
    "if", "inline", "int", "linux", "long", "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr",
    "operator", "or", "or_eq", "private", "protected", "public", "register", "reinterpret_cast", "requires", "return",
    "short", "signed", "sizeof", "static", "static_assert", "static_cast", "stderr", "stdin", "stdout", "struct",
    "switch", "template", "this", "thread_local", "throw", "true", "try", "typedef", "typeid", "typename", "union",
    "unix", "unsigned", "using", "virtual", "void", "volatile", "wchar_t", "while", "xor", "xor_eq",
];

/// The names that the code from ODS has for its own variables and methods.
#[rustfmt::skip]
const TAKEN_BY_ODS: &[&str] = &[
    "allocator", "assert", "attributeNames", "attribute_names", "attributes", "build", "builder", "context", "create",
    "discardableAttributes", "emitError", "impl", "inferredReturnTypes", "loc", "odsBuilder", "odsState", "operation",
    "operationName", "operation_name", "properties", "resultTypes",
];

/// The accessors of the parameters of builtin types and attributes, where they are not `get` and the name.
const BUILTIN_ACCESSORS: &[(&str, &str)] = &[
    ("AffineMap.dims", "getValue().getNumDims()"),
    ("AffineMap.symbols", "getValue().getNumSymbols()"),
    ("AffineMap.results", "getValue().getResults()"),
    ("ArrayAttr.elements", "getValue()"),
    ("DictionaryAttr.entries", "getValue()"),
    ("IntegerSet.dims", "getValue().getNumDims()"),
    ("IntegerSet.symbols", "getValue().getNumSymbols()"),
    ("IntegerSet.constraints", "getValue().getConstraints()"),
    ("StringAttr.bytes", "getValue()"),
    ("SymbolRefAttr.root", "getRootReference()"),
    ("TypeAttr.value", "getValue()"),
];

/// The parameters of builtin types and attributes that C++ has under their own names.
#[rustfmt::skip]
const PLAIN_BUILTIN_PARAMETERS: &[&str] = &[
    "element_type", "encoding", "inputs", "memory_space", "offset", "results", "shape", "strides", "types", "width",
];

pub(super) fn prefix(dialect: &str) -> String {
    let name = dialect.to_upper_camel_case();
    if name.starts_with(char::is_alphabetic) { name } else { format!("Dialect{name}") }
}

pub(super) fn namespace(dialect: &str) -> String {
    let name = dialect.replace(|char: char| !char.is_ascii_alphanumeric(), "_");
    // C++ has no such word as a namespace, and MLIR's code means something else by the others.
    let is_taken = KEYWORDS.contains(&&*name) || ["detail", "impl", "llvm", "mlir", "rules", "std"].contains(&&*name);
    format!("::mlir::{name}{}", if is_taken { "_" } else { "" })
}

/// The name of a parameter of a type or an attribute.
pub(super) fn parameter(name: &str) -> String {
    renamed_if(name == "mnemonic", name)
}

fn renamed_if(is_taken: bool, name: &str) -> String {
    format!("{name}{}", if is_taken || KEYWORDS.contains(&name) || TAKEN_BY_ODS.contains(&name) { "_" } else { "" })
}

/// The name of a field, whose accessor must not hide one that the op has anyway.
pub(super) fn field(op: &Op, name: &str) -> String {
    let hides_a_method = match name {
        "type" => op.attribute(name).is_none(),
        "operands" => !matches!(&op.operands[..], [only] if *only.name == *name && only.arity == Arity::Variadic),
        "regions" => !matches!(&op.regions[..], [only] if *only.name == *name && only.arity == Arity::Variadic),
        _ => false,
    };
    renamed_if(hides_a_method, name)
}

pub(super) fn getter(op: &Op, name: &str) -> String {
    getter_of(&field(op, name))
}

/// The accessor that ODS makes from a name.
fn getter_of(name: &str) -> String {
    let mut out = String::from("get");
    let mut chars = name.chars().peekable();
    out.extend(chars.next().map(|first| first.to_ascii_uppercase()));
    while let Some(char) = chars.next() {
        let lower = chars.next_if(|next| char == '_' && next.is_ascii_lowercase());
        out.push(lower.map_or(char, |lower| lower.to_ascii_uppercase()));
    }
    out
}

/// The C++ name of a case. A flag's Rust name is in capitals, and so could be a macro.
pub(super) fn case(def: &Enum, index: usize) -> String {
    let symbol = |index: usize| prefix(&def.cases[index].rust_name).replacen("Dialect", "Case", 1);
    let is_taken = (0..index).any(|earlier| symbol(earlier) == symbol(index));
    if is_taken { format!("{}_{index}", symbol(index)) } else { symbol(index) }
}

impl<'d> Exporter<'d> {
    pub(super) fn is_own(&self, entry: &Entry) -> bool {
        entry.owner == self.dialect.scope.owner
    }

    /// The name of the record for an entry of this dialect.
    pub(super) fn record_name(&self, entry: &Entry) -> String {
        format!("{}_{}", self.prefix, entry.rust_name)
    }

    /// The C++ class of an entry. Those of other dialects are not known, and a spec's own interfaces have none.
    pub(super) fn class(&self, entry: &Entry) -> Option<String> {
        if entry.is_in_prelude() {
            return match &*entry.rust_name {
                "Signedness" => None,
                "DenseElementsAttr" => Some("::mlir::DenseIntOrFPElementsAttr".to_owned()),
                name @ ("AffineMap" | "IntegerSet") => Some(format!("::mlir::{name}Attr")),
                name => Some(format!("::mlir::{name}")),
            };
        }
        let has_class = self.is_own(entry) && !matches!(entry.section, Section::Interface | Section::Trait);
        has_class.then(|| format!("{}::{}", self.namespace, entry.rust_name))
    }

    pub(super) fn own_enum(&self, entry: &Entry) -> Option<&'d Enum> {
        self.dialect.enums.iter().find(|def| *def.entry == *entry).map(|def| &**def)
    }

    pub(super) fn parametric(&self, entry: &Entry) -> Option<&'d Parametric> {
        self.dialect.reachable_parametrics.iter().find(|def| *def.entry == *entry).map(|def| &**def)
    }

    /// A value of one of this dialect's enums.
    pub(super) fn enum_value(&self, entry: &Entry, value: u64) -> Option<String> {
        let (def, class) = (self.own_enum(entry)?, self.class(entry)?);
        Some(match def.cases.iter().position(|case| case.value == value) {
            Some(index) => format!("{class}::{}", case(def, index)),
            None => format!("static_cast<{class}>({value:#x})"),
        })
    }

    /// The class that has a parameter, and the call that reads it.
    pub(super) fn accessor(&self, of: &ParameterRef) -> Option<(String, String)> {
        let kind = &of.kind.0;
        let name = &*self.parametric(kind)?.parameters[of.parameter].name;
        let path = format!("{}.{name}", kind.rust_name);
        let call = match BUILTIN_ACCESSORS.iter().find(|(known, _)| *known == path) {
            _ if self.is_own(kind) => format!("{}()", getter_of(&parameter(name))),
            Some((_, call)) => (*call).to_owned(),
            None if name == "ty" => "getType()".to_owned(),
            None => PLAIN_BUILTIN_PARAMETERS.contains(&name).then(|| format!("{}()", getter_of(&parameter(name))))?,
        };
        Some((self.class(kind)?, call))
    }
}
