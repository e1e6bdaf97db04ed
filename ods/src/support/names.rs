//! From the names in a spec to names in Rust.

use std::collections::HashMap;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::{Mistakes, Text};

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn", "else", "enum",
    "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro", "match", "mod", "move",
    "mut", "override", "priv", "pub", "ref", "return", "static", "struct", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

/// Keywords that have no raw form.
const RESERVED: &[&str] = &["_", "Self", "crate", "self", "super"];

/// The constructors that generated handles have, which no accessor may be called.
const CONSTRUCTORS: &[&str] = &["build", "builder", "from_raw", "new", "raw_build", "raw_builder", "try_new"];

/// MLIR's keywords for its float types, each with the least magnitude that rounds to none of its finite values.
#[rustfmt::skip]
const FLOAT_TYPES: &[(&str, f64)] = &[
    ("bf16", 3.396_177_529_230_46e38), ("tf32", 3.401_992_901_712_019e38), ("f16", 65520.0),
    ("f32", 3.402_823_567_797_336_6e38), ("f64", f64::INFINITY), ("f80", f64::INFINITY), ("f128", f64::INFINITY),
    ("f4E2M1FN", 7.0), ("f6E2M3FN", 7.75), ("f6E3M2FN", 30.0), ("f8E3M4", 15.75), ("f8E4M3", 248.0),
    ("f8E4M3FN", 464.0_f64.next_up()), ("f8E4M3FNUZ", 248.0), ("f8E4M3B11FNUZ", 31.0), ("f8E5M2", 61440.0),
    ("f8E5M2FNUZ", 61440.0), ("f8E8M0FNU", 2.552_117_751_907_038_5e38),
];

pub(crate) fn is_float_type(name: &str) -> bool {
    float_limit(name).is_some()
}

/// Where the float type called `name` overflows.
pub(crate) fn float_limit(name: &str) -> Option<f64> {
    FLOAT_TYPES.iter().find(|ty| ty.0 == name).map(|ty| ty.1)
}

pub(crate) fn is_identifier(name: &str) -> bool {
    !matches!(name.as_bytes(), [] | [b'0'..=b'9', ..])
        && name.as_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// Reports `name` unless it is an identifier. `what` is what a mistake calls it.
pub(crate) fn check_identifier(name: &Text, what: &str, mistakes: &mut Mistakes) -> Option<()> {
    if is_identifier(name) { Some(()) } else { mistakes.refuse(name.span(), not_an_identifier(what)) }
}

pub(crate) fn not_an_identifier(what: &str) -> String {
    format!("{what} is made of letters, digits and `_`")
}

/// Reports `name` unless the generic form can have it in its quotes.
pub(crate) fn check_op_name(name: &Text, mistakes: &mut Mistakes) -> Option<()> {
    if name.is_empty() || name.contains('\0') {
        return mistakes.refuse(name.span(), "an op's name cannot be empty, or have a null character");
    }
    Some(())
}

/// Whether MLIR reads `name` as one word.
pub(crate) fn is_mlir_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$'))
}

/// Some identifier for any text.
fn legal(name: &str) -> String {
    if is_identifier(name) && !RESERVED.contains(&name) {
        return name.to_owned();
    }
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let name = if is_identifier(&name) { name } else { format!("_{name}") };
    if RESERVED.contains(&name.as_str()) { format!("{name}_") } else { name }
}

/// The identifier for `name`, raw if it is a keyword.
pub(crate) fn ident(name: &str) -> String {
    let name = legal(name);
    if KEYWORDS.contains(&name.as_str()) { format!("r#{name}") } else { name }
}

pub(crate) fn snake(name: &str) -> String {
    legal(&snake_case(name))
}

/// Most names are one word already, and the conversion is slow in a macro, which is not optimised.
fn snake_case(name: &str) -> String {
    let is_one_word = name.as_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    if is_one_word { name.to_owned() } else { name.to_snake_case() }
}

/// The name of a field's accessor, and of the argument that stands for it.
pub(crate) fn accessor(field: &str) -> String {
    let name = snake(field);
    if CONSTRUCTORS.contains(&name.as_str()) { format!("{name}_") } else { name }
}

/// An accessor's name with words around it, as in `set_NAME`.
pub(crate) fn affixed(prefix: &str, field: &str, suffix: &str) -> String {
    legal(&format!("{prefix}{}{suffix}", snake_case(field)))
}

pub(crate) fn camel(name: &str) -> String {
    legal(&name.to_upper_camel_case())
}

pub(crate) fn shouty(name: &str) -> String {
    legal(&name.to_shouty_snake_case())
}

/// The items that the expansion of a dialect may have for the dialect as a whole.
pub(crate) fn of_dialect(name: &str) -> [String; 5] {
    let (marker, patterns) = (dialect_marker(name), patterns_marker(name));
    [format!("{marker}Hooks"), marker, "DIALECT".to_owned(), format!("{patterns}Hooks"), patterns]
}

/// What the hooks of a dialect's patterns are implemented for.
pub(crate) fn patterns_marker(name: &str) -> String {
    format!("{}Patterns", camel(name))
}

/// What the hooks of a dialect are implemented for.
pub(crate) fn dialect_marker(name: &str) -> String {
    format!("{}Dialect", camel(name))
}

/// `wanted`, lengthened until it is none of `taken`.
pub(crate) fn fresh(wanted: &str, taken: &[String]) -> String {
    let mut name = wanted.to_owned();
    while taken.contains(&name) {
        name.push('_');
    }
    ident(&name)
}

/// The Rust names of one namespace, each with the spec name that it came from.
#[derive(Clone, Default)]
pub(crate) struct Namespace(HashMap<String, Text>);

impl Namespace {
    /// Gives `source` all of `rust_names`, or reports both places and gives it none.
    pub(crate) fn claim(&mut self, source: &Text, rust_names: &[String], mistakes: &mut Mistakes) -> bool {
        let Some((rust_name, first)) = rust_names.iter().find_map(|name| self.0.get_key_value(name)) else {
            self.0.extend(rust_names.iter().map(|name| (name.clone(), source.clone())));
            return true;
        };
        let message = if **first == **source {
            format!("`{source}` is defined twice")
        } else {
            format!("`{source}` and `{first}` both need the Rust name `{rust_name}`")
        };
        mistakes.add(source.span(), message).note(first.span(), format!("`{first}` is first defined here"));
        false
    }
}
