//! Which keys a spec can have. One description checks specs and documents them for editors.

use crate::mistake::{self, Mistakes};
use crate::node::{Node, Table};
use crate::source::Text;

pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only the JSON Schema shows it"))]
    pub(crate) doc: &'static str,
}

pub(crate) enum Shape {
    Text,
    Bool,
    /// A number, a boolean, or a string that holds an expression.
    Scalar,
    Word(&'static [&'static str]),
    Array(&'static Shape),
    Table(&'static [Key]),
    TextOrTable(&'static [Key]),
    /// Tables under names that the spec chooses.
    Named(&'static [Key]),
}

const fn key(name: &'static str, shape: Shape, doc: &'static str) -> Key {
    Key { name, shape, doc }
}

const TEXTS: Shape = Shape::Array(&Shape::Text);
const SUMMARY: Key = key("summary", Shape::Text, "One line of documentation.");
const DESCRIPTION: Key = key("description", Shape::Text, "More documentation, in Markdown.");
const RUST_NAME: Key = key("rust_name", Shape::Text, "Its name in Rust, in place of the one made from its key.");
const DOC: Key = key("doc", Shape::Text, "Its documentation.");
const NAME: Key = key("name", Shape::Text, "Its name.");
const IS: Key = key("is", Shape::Text, "Its constraint.");
const TYPE: Key = key("type", Shape::Text, "Its type, in terms of other fields.");
const TRAITS: Key = key("traits", TEXTS, "Its traits, with their arguments.");
const INTERFACES: Key = key("interfaces", TEXTS, "The interfaces that it implements.");
const HOST: Key = key("on", Shape::Word(&["op", "type", "attribute"]), "What can have it. Ops by default.");
const VERIFY_HOOKS: Key = hooks(&Shape::Word(&["verify", "verify_regions"]));

const fn hooks(names: &'static Shape) -> Key {
    key("hooks", Shape::Array(names), "What you write in Rust for it.")
}

const DEFAULTED_FIELDS: Shape =
    Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC, key("default", Shape::Scalar, "Its value when none is given.")]));

const RELATIONS: Key = key(
    "relations",
    Shape::Array(&Shape::TextOrTable(&[
        key("rule", Shape::Text, "Such as `same_type(a, b)` or `result = element_type(source)`."),
        key("summary", Shape::Text, "What follows \"failed to verify that\" in the error."),
        key("message", Shape::Text, "The whole error."),
        key("verify", Shape::Bool, "`false` leaves checking it to an interface or a hook."),
    ])),
    "How the types of an op's parts depend on each other.",
);

const DIALECT: &[Key] = &[
    key("name", Shape::Text, "The prefix of its ops, types and attributes."),
    SUMMARY,
    DESCRIPTION,
    key("include", TEXTS, "More files of this spec, relative to this one."),
    key("uses", TEXTS, "The names of the other dialects that it refers to."),
    hooks(&Shape::Word(&["materialize_constant"])),
];

const PARAMETRIC: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    RUST_NAME,
    key("parameters", DEFAULTED_FIELDS, "What it holds, each as `name: Kind = default`."),
    key("format", Shape::Text, "Its syntax after its name."),
    key("alias", Shape::Text, "The name under which the printer defines it at the top of a file."),
    TRAITS,
    INTERFACES,
    hooks(&Shape::Word(&["verify", "normalize", "syntax", "alias"])),
];

const CASE: &[Key] = &[NAME, key("value", Shape::Scalar, "Its number, or other flags joined by `|`."), RUST_NAME, DOC];

const ENUM: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    key("cases", Shape::Array(&Shape::TextOrTable(CASE)), "Each as `keyword` or `keyword = value`."),
    key("flags", Shape::Bool, "Whether a value is a set of cases."),
    key("separator", Shape::Word(&[" | ", "|", ", ", ","]), "What is printed between flags."),
    key("stored_as", Shape::Word(&["attribute", "i8", "i16", "i32", "i64"]), "A dialect attribute by default."),
    key("mnemonic", Shape::Text, "The name of its attribute."),
    key("format", Shape::Text, "The syntax of its attribute, in which `$value` is the case."),
];

const ENCODINGS: &[&str] =
    &["unit", "bool", "integer", "float", "string", "symbol_name", "flat_symbol_ref", "type", "dense_array"];

const CONSTRAINT: &[Key] = &[
    key("summary", Shape::Text, "The words for it in a verifier's error. `{name}` stands for an argument."),
    DESCRIPTION,
    key("is", Shape::Text, "What it is, or with a `check` hook what it narrows."),
    key("on", Shape::Word(&["type", "attribute", "region"]), "What it is about, where there is no `is`."),
    key(
        "parameters",
        TEXTS,
        "Each as `name: kind`, of `int`, `ints`, `str`, `type`, `types`, `attribute`, `attributes`.",
    ),
    key("encoding", Shape::Word(ENCODINGS), "The kind of Rust value that an attribute is read as."),
    key("value", Shape::Word(&crate::model::Scalar::NAMES), "The Rust type of an `integer` or `float` encoding."),
    hooks(&Shape::Word(&["check", "build"])),
];

const TRAIT: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    HOST,
    key("parameters", TEXTS, "Each as `name: kind`, of `int`, `str`, `op`, `ops`, `field`, `fields`."),
    key("implies", TEXTS, "The traits that come with it."),
    RELATIONS,
    VERIFY_HOOKS,
];

const METHOD: &[Key] = &[
    key("required", Shape::Text, "The signature of a method that every implementer writes."),
    key("default", Shape::Text, "The signature of a method that an implementer may override."),
    key("shared", Shape::Text, "The signature of a method that is written once, for all."),
    DOC,
];

const INTERFACE: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    HOST,
    key("extends", TEXTS, "The interfaces that an implementer has too."),
    key("methods", Shape::Array(&Shape::Table(METHOD)), "Its methods."),
    VERIFY_HOOKS,
];

const RESULT: &[Key] = &[NAME, IS, DOC, TYPE, key("hint", Shape::Text, "What the printer calls it.")];
const REGION: &[Key] = &[NAME, IS, DOC, key("hints", TEXTS, "What the printer calls the entry block's arguments.")];

const OP: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    RUST_NAME,
    key("extends", TEXTS, "The templates that it starts from."),
    key("operands", Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC, TYPE])), "Each as `name: Constraint`."),
    key("results", Shape::Array(&Shape::TextOrTable(RESULT)), "Each as `name: Constraint`."),
    key("attributes", DEFAULTED_FIELDS, "Each as `name: Constraint = default`."),
    key("properties", DEFAULTED_FIELDS, "Attributes that `prop-dict` prints in place of `attr-dict`."),
    key("regions", Shape::Array(&Shape::TextOrTable(REGION)), "Each as `name: Constraint`."),
    key("successors", Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC])), "Each as `name: AnySuccessor`."),
    TRAITS,
    INTERFACES,
    RELATIONS,
    key("format", Shape::Text, "Its syntax after its name."),
    key("examples", TEXTS, "MLIR text, for the docs and the generated tests."),
    key("former_names", TEXTS, "Full names that it once had."),
    key("default_dialect", Shape::Text, "The dialect whose prefix is left out directly inside its regions."),
    key("default_builders", Shape::Bool, "`false` makes the generated builders private, for your own to wrap."),
    key("deprecated", Shape::Text, "Why not to use it."),
    hooks(&Shape::Word(&[
        "verify",
        "verify_regions",
        "syntax",
        "infer",
        "fold",
        "canonicalize",
        "result_name",
        "argument_name",
    ])),
];

const PATTERN: &[Key] = &[
    SUMMARY,
    DESCRIPTION,
    key("match", Shape::Text, "The ops that it looks for, such as `sub(add($x, $y), $y)`."),
    key("where", TEXTS, "Conditions, such as `has_one_use($x)`. Names that are not built in are hooks."),
    key("replace", Shape::Text, "What takes the place of the root's results, such as `$x`."),
    key("benefit", Shape::Scalar, "Higher ones are tried first. By default, the number of ops that it matches."),
    key("canonical", Shape::Bool, "`false` keeps it out of the `canonicalize` pass."),
];

pub(crate) const SPEC: &[Key] = &[
    key("dialect", Shape::Table(DIALECT), "The dialect as a whole."),
    key("types", Shape::Named(PARAMETRIC), "Types, by mnemonic."),
    key("attributes", Shape::Named(PARAMETRIC), "Attributes, by mnemonic."),
    key("enums", Shape::Named(ENUM), "Enums, by Rust name."),
    key("constraints", Shape::Named(CONSTRAINT), "Named constraints."),
    key("traits", Shape::Named(TRAIT), "Traits, by Rust name."),
    key("interfaces", Shape::Named(INTERFACE), "Interfaces, by Rust name."),
    key("templates", Shape::Named(OP), "Parts that several ops share."),
    key("ops", Shape::Named(OP), "Ops, by name without the dialect's prefix."),
    key("patterns", Shape::Named(PATTERN), "Rewrite patterns, by name."),
];

/// Reports and removes all that does not fit `keys`. A misspelt key is taken as the one meant,
/// so that what depends on it is checked too, and raises no false errors.
pub(crate) fn apply(table: &mut Table, keys: &[Key], mistakes: &mut Mistakes) {
    let is_known = |name: &str| keys.iter().any(|key| key.name == name);
    let names = || keys.iter().map(|key| key.name);
    let mut absent: Vec<String> = Vec::new();
    if !table.entries.iter().all(|entry| is_known(&entry.0)) {
        absent.extend(names().filter(|name| table.get(name).is_none()).map(str::to_owned));
    }
    table.entries.retain_mut(|(name, node)| {
        if !is_known(name) {
            mistakes.add(name.span(), format!("unknown key `{name}`")).suggest(name, names());
            let Some(meant) = mistake::nearest(name, &absent) else { return false };
            *name = Text::new(meant, name.span().clone());
        }
        keys.iter().any(|key| key.name == &**name && fits(node, &key.shape, mistakes))
    });
}

fn fits(node: &mut Node, shape: &Shape, mistakes: &mut Mistakes) -> bool {
    match (shape, node) {
        (Shape::Text | Shape::TextOrTable(_) | Shape::Scalar, Node::Text(_))
        | (Shape::Bool | Shape::Scalar, Node::Bool(..))
        | (Shape::Scalar, Node::Number(_)) => {}
        (Shape::Word(words), Node::Text(text)) if words.contains(&&**text) => {}
        (Shape::Word(words), Node::Text(text)) => {
            mistakes.add(text.span(), format!("`{text}` is not allowed here")).suggest(text, *words);
            return false;
        }
        (Shape::Array(shape), Node::Array(items, _)) => items.retain_mut(|item| fits(item, shape, mistakes)),
        (Shape::Table(keys) | Shape::TextOrTable(keys), Node::Table(table)) => apply(table, keys, mistakes),
        (Shape::Named(keys), Node::Table(table)) => {
            table.entries.retain_mut(|entry| fits(&mut entry.1, &Shape::Table(keys), mistakes));
        }
        (shape, node) => {
            mistakes.add(node.span(), format!("expected {}", shape.noun()));
            return false;
        }
    }
    true
}

impl Shape {
    fn noun(&self) -> &'static str {
        match self {
            Self::Text | Self::Word(_) => "a string",
            Self::Bool => "`true` or `false`",
            Self::Scalar => "a number, a boolean or a string",
            Self::Array(_) => "an array",
            Self::Table(_) | Self::Named(_) => "a table",
            Self::TextOrTable(_) => "a string or a table",
        }
    }
}
