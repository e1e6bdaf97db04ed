//! Which keys a spec can have. One description checks specs and documents them for editors.

use super::{
    ConstraintHook, DialectHook, EncodingName, Host, Key, Keyword, Node, OpHook, ParametricHook, Scalar, Storage,
    Subject, Table, Undeclared, VerifyHook,
};
use crate::support::{Mistakes, Text};

/// A key that a table can have.
pub(crate) struct Property {
    pub(crate) key: Key,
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
    Table(&'static [Property]),
    TextOrTable(&'static [Property]),
    /// Tables under names that the spec chooses.
    Named(&'static [Property]),
}

const fn key(key: Key, shape: Shape, doc: &'static str) -> Property {
    Property { key, shape, doc }
}

const TEXTS: Shape = Shape::Array(&Shape::Text);
const SUMMARY: Property = key(Key::Summary, Shape::Text, "One line of documentation.");
const DESCRIPTION: Property = key(Key::Description, Shape::Text, "More documentation, in Markdown.");
const RUST_NAME: Property = key(Key::RustName, Shape::Text, "Its name in Rust, in place of the one made from its key.");
const DOC: Property = key(Key::Doc, Shape::Text, "Its documentation.");
const NAME: Property = key(Key::Name, Shape::Text, "Its name.");
const IS: Property = key(Key::Is, Shape::Text, "Its constraint.");
const TYPE: Property = key(Key::Type, Shape::Text, "Its type, in terms of other fields.");
const TRAITS: Property = key(Key::Traits, TEXTS, "Its traits, with their arguments.");
const INTERFACES: Property = key(Key::Interfaces, TEXTS, "The interfaces that it implements.");
const HOST: Property = key(Key::On, Shape::Word(Host::WORDS), "What can have it. Ops by default.");
const VERIFY_HOOKS: Property = hooks(&Shape::Word(VerifyHook::WORDS));

const fn hooks(names: &'static Shape) -> Property {
    key(Key::Hooks, Shape::Array(names), "What you write in Rust for it.")
}

const DEFAULTED_FIELDS: Shape = Shape::Array(&Shape::TextOrTable(&[
    NAME,
    IS,
    DOC,
    key(Key::Default, Shape::Scalar, "Its value when none is given."),
]));

const RELATIONS: Property = key(
    Key::Relations,
    Shape::Array(&Shape::TextOrTable(&[
        key(Key::Rule, Shape::Text, "Such as `same_type(a, b)` or `result = element_type(source)`."),
        key(Key::Summary, Shape::Text, "What follows \"failed to verify that\" in the error."),
        key(Key::Message, Shape::Text, "The whole error."),
        key(Key::Verify, Shape::Bool, "`false` leaves checking it to an interface or a hook."),
    ])),
    "How the types of an op's parts depend on each other.",
);

const CHECKS: Property = key(
    Key::Checks,
    Shape::Array(&Shape::TextOrTable(&[
        key(Key::Rule, Shape::Text, "A condition, such as `len(indices) == rank(source)`."),
        key(Key::Message, Shape::Text, "The error. `{rule}` stands for the value of a rule."),
        key(Key::Prefix, Shape::Bool, "`false` leaves `'name' op` out of an op's error."),
    ])),
    "Conditions that it must meet, in order.",
);

const DIRECTIVE: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    key(Key::Parameters, TEXTS, "The names of its arguments. A last `name...` takes all that remain."),
    key(Key::Format, Shape::Text, "What `custom<Name>(...)` stands for, in which `$name` is an argument."),
];

const FUNCTION: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    key(Key::Parameters, TEXTS, "The names of its arguments."),
    key(Key::Rule, Shape::Text, "Its value, in terms of its parameters."),
];

const DIALECT: &[Property] = &[
    key(Key::Name, Shape::Text, "The prefix of its ops, types and attributes."),
    SUMMARY,
    DESCRIPTION,
    key(Key::Include, TEXTS, "More files of this spec, relative to this one."),
    key(Key::Uses, TEXTS, "The names of the other dialects that it refers to."),
    key(Key::Traits, TEXTS, "The traits that each of its ops has."),
    key(Key::Open, Shape::Array(&Shape::Word(Undeclared::WORDS)), "What it accepts without declaring it."),
    key(
        Key::DiscardableAttributes,
        Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC])),
        "What any op can have under the dialect's prefix, each as `name: Constraint`.",
    ),
    hooks(&Shape::Word(DialectHook::WORDS)),
];

const PARAMETRIC: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    RUST_NAME,
    key(Key::Parameters, DEFAULTED_FIELDS, "What it holds, each as `name: Kind = default`."),
    key(Key::Format, Shape::Text, "Its syntax after its name."),
    key(Key::Alias, Shape::Text, "The name under which the printer defines it at the top of a file."),
    TRAITS,
    INTERFACES,
    CHECKS,
    hooks(&Shape::Word(ParametricHook::WORDS)),
];

const CASE: &[Property] =
    &[NAME, key(Key::Value, Shape::Scalar, "Its number, or other flags joined by `|`."), RUST_NAME, DOC];

const ENUM: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    key(Key::Cases, Shape::Array(&Shape::TextOrTable(CASE)), "Each as `keyword` or `keyword = value`."),
    key(Key::Flags, Shape::Bool, "Whether a value is a set of cases."),
    key(Key::Separator, Shape::Word(&[" | ", "|", ", ", ","]), "What is printed between flags."),
    key(Key::Quoted, Shape::Bool, "Whether a parameter with several flags is written as one string."),
    key(Key::PrimaryGroups, Shape::Bool, "`false` prints a group along with its flags, and not in their place."),
    key(Key::StoredAs, Shape::Word(Storage::WORDS), "A dialect attribute by default."),
    key(Key::Mnemonic, Shape::Text, "The name of its attribute."),
    key(Key::Format, Shape::Text, "The syntax of its attribute, in which `$value` is the case."),
];

const CONSTRAINT: &[Property] = &[
    key(Key::Summary, Shape::Text, "The words for it in a verifier's error. `{name}` stands for an argument."),
    DESCRIPTION,
    key(Key::Is, Shape::Text, "What it is, or with a `check` hook what it narrows."),
    key(Key::On, Shape::Word(Subject::WORDS), "What it is about, where there is no `is`."),
    key(
        Key::Parameters,
        TEXTS,
        "Each as `name: kind`, of `int`, `ints`, `str`, `type`, `types`, `attribute`, `attributes`.",
    ),
    key(Key::Encoding, Shape::Word(EncodingName::WORDS), "The kind of Rust value that an attribute is read as."),
    key(Key::Value, Shape::Word(Scalar::WORDS), "The Rust type of an `integer` or `float` encoding."),
    hooks(&Shape::Word(ConstraintHook::WORDS)),
];

const TRAIT: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    HOST,
    key(Key::Parameters, TEXTS, "Each as `name: kind`, of `int`, `str`, `op`, `ops`, `field`, `fields`."),
    key(Key::Implies, TEXTS, "The traits that come with it."),
    RELATIONS,
    CHECKS,
    VERIFY_HOOKS,
];

const METHOD: &[Property] = &[
    key(Key::Required, Shape::Text, "The signature of a method that every implementer writes."),
    key(Key::Default, Shape::Text, "The signature of a method that an implementer may override."),
    key(Key::Shared, Shape::Text, "The signature of a method that is written once, for all."),
    DOC,
];

const INTERFACE: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    HOST,
    key(Key::Extends, TEXTS, "The interfaces that an implementer has too."),
    key(Key::Methods, Shape::Array(&Shape::Table(METHOD)), "Its methods."),
    VERIFY_HOOKS,
];

const RESULT: &[Property] = &[
    NAME,
    IS,
    DOC,
    TYPE,
    key(Key::Hint, Shape::Text, "What the printer calls it."),
    key(Key::NameFrom, Shape::Text, "The attribute that keeps its SSA name."),
];
const REGION: &[Property] = &[
    NAME,
    IS,
    DOC,
    key(Key::Hints, TEXTS, "What the printer calls the entry block's arguments."),
    key(Key::NamesFrom, Shape::Text, "The attribute that keeps the SSA names of those arguments."),
];

const OP: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    RUST_NAME,
    key(Key::Extends, TEXTS, "The templates that it starts from."),
    key(Key::Operands, Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC, TYPE])), "Each as `name: Constraint`."),
    key(Key::Results, Shape::Array(&Shape::TextOrTable(RESULT)), "Each as `name: Constraint`."),
    key(Key::Attributes, DEFAULTED_FIELDS, "Each as `name: Constraint = default`."),
    key(
        Key::Properties,
        DEFAULTED_FIELDS,
        "What `prop-dict` prints. Each is an attribute, or a kind such as `UnitProp`, `EnumProp<Enum>` or `ArrayProp<I64Prop>`.",
    ),
    key(Key::Regions, Shape::Array(&Shape::TextOrTable(REGION)), "Each as `name: Constraint`."),
    key(Key::Successors, Shape::Array(&Shape::TextOrTable(&[NAME, IS, DOC])), "Each as `name: AnySuccessor`."),
    TRAITS,
    INTERFACES,
    key(Key::Let, TEXTS, "Names for its checks and relations to use, each as `name = rule`."),
    RELATIONS,
    CHECKS,
    key(Key::Format, Shape::Text, "Its syntax after its name."),
    key(Key::Examples, TEXTS, "MLIR text, for the docs and the generated tests."),
    key(Key::FormerNames, TEXTS, "Full names that it once had."),
    key(Key::DefaultDialect, Shape::Text, "The dialect whose prefix is left out directly inside its regions."),
    key(Key::DefaultBuilders, Shape::Bool, "`false` makes the generated builders private, for your own to wrap."),
    key(Key::Deprecated, Shape::Text, "Why not to use it."),
    hooks(&Shape::Word(OpHook::WORDS)),
];

const PATTERN: &[Property] = &[
    SUMMARY,
    DESCRIPTION,
    key(Key::Match, Shape::Text, "The ops that it looks for, such as `sub(add($x, $y), $y)`."),
    key(Key::Where, TEXTS, "Conditions: rules, hooks, or such as `has_one_use($x)`."),
    key(Key::Replace, Shape::Text, "What takes the place of the root's results, such as `$x`."),
    key(Key::Benefit, Shape::Scalar, "Higher ones are tried first. By default, the number of ops that it matches."),
    key(Key::Canonical, Shape::Bool, "`false` keeps it out of the `canonicalize` pass."),
    key(Key::Conversion, Shape::Text, "The conversion that it is a part of. `replace` then sees converted values."),
];

pub(crate) const SPEC: &[Property] = &[
    key(Key::Dialect, Shape::Table(DIALECT), "The dialect as a whole."),
    key(Key::Types, Shape::Named(PARAMETRIC), "Types, by mnemonic."),
    key(Key::Attributes, Shape::Named(PARAMETRIC), "Attributes, by mnemonic."),
    key(Key::Enums, Shape::Named(ENUM), "Enums, by Rust name."),
    key(Key::Constraints, Shape::Named(CONSTRAINT), "Named constraints."),
    key(Key::Traits, Shape::Named(TRAIT), "Traits, by Rust name."),
    key(Key::Interfaces, Shape::Named(INTERFACE), "Interfaces, by Rust name."),
    key(Key::Directives, Shape::Named(DIRECTIVE), "Syntax that several formats share, as `custom<Name>(...)`."),
    key(Key::Functions, Shape::Named(FUNCTION), "Rules that other rules call by name."),
    key(Key::Templates, Shape::Named(OP), "Parts that several ops share."),
    key(Key::Ops, Shape::Named(OP), "Ops, by name without the dialect's prefix."),
    key(Key::Patterns, Shape::Named(PATTERN), "Rewrite patterns, by name."),
];

/// Reports and removes all that does not fit `properties`. A misspelt key is taken as the one meant,
/// so that what depends on it is checked too, and raises no false errors.
pub(crate) fn apply(table: &mut Table, properties: &[Property], mistakes: &mut Mistakes) {
    let find = |name: &str| properties.iter().find(|property| property.key.word() == name);
    let keys = || properties.iter().map(|property| property.key);
    let mut absent = Vec::new();
    if table.entries.iter().any(|entry| find(&entry.0).is_none()) {
        absent.extend(keys().filter(|&key| table.get(key).is_none()).map(Key::word));
    }
    table.entries.retain_mut(|(name, node)| {
        if find(name).is_none() {
            mistakes.add(name.span(), format!("unknown key `{name}`")).suggest(name, keys().map(Key::word));
            let Some(meant) = tomlir_report::nearest(name, absent.iter().copied()) else { return false };
            *name = Text::new(meant, name.span().clone());
        }
        find(name).is_some_and(|property| fits(node, &property.shape, mistakes))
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
