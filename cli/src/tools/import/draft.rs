//! A spec on its way to being written, with a note for all that it lacks of its source.

use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Section {
    Dialect,
    Enums,
    Types,
    Attributes,
    Constraints,
    Templates,
    Ops,
    Patterns,
}

impl Section {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Dialect => "dialect",
            Self::Enums => "enums",
            Self::Types => "types",
            Self::Attributes => "attributes",
            Self::Constraints => "constraints",
            Self::Templates => "templates",
            Self::Ops => "ops",
            Self::Patterns => "patterns",
        }
    }
}

/// What constraints are about.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Subject {
    Type,
    Attribute,
    Region,
}

impl Subject {
    /// The constraint that everything meets.
    pub(super) fn anything(self) -> &'static str {
        match self {
            Self::Type => "AnyType",
            Self::Attribute => "AnyAttr",
            Self::Region => "AnyRegion",
        }
    }
}

#[derive(Clone, PartialEq, Default)]
pub(super) enum Arity {
    #[default]
    Single,
    Optional,
    Variadic,
    /// With the name of the attribute that holds the sizes.
    Nested(String),
}

/// An operand, result, attribute, region, successor or parameter.
#[derive(Clone, PartialEq, Default)]
pub(super) struct Field {
    pub(super) name: String,
    pub(super) arity: Arity,
    pub(super) constraint: String,
    pub(super) default: Option<String>,
    pub(super) doc: String,
    /// For a result, what the printer calls it.
    pub(super) hint: Option<String>,
}

impl Field {
    /// Its constraint, in the wrapper for its arity.
    pub(super) fn is(&self) -> String {
        let constraint = &self.constraint;
        match &self.arity {
            Arity::Single => constraint.clone(),
            Arity::Optional => format!("Optional<{constraint}>"),
            Arity::Variadic => format!("Variadic<{constraint}>"),
            Arity::Nested(sizes) => format!("VariadicOfVariadic<{constraint}, {sizes}>"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Case {
    pub(super) keyword: String,
    pub(super) value: u64,
    /// For a keyword that makes no good name.
    pub(super) rust_name: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Item {
    Text(String),
    Case(Case),
    Field(Field),
    Table(Vec<(&'static str, String)>),
    /// A relation that only the parser and the builders use.
    UnverifiedRelation(String),
}

impl Item {
    /// What a note calls it.
    pub(super) fn title(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Case(case) => format!("the case `{}`", case.keyword),
            Self::Field(field) => format!("`{}`", field.name),
            Self::Table(pairs) => pairs.first().map(|pair| pair.1.clone()).unwrap_or_default(),
            Self::UnverifiedRelation(rule) => rule.clone(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Value {
    Bool(bool),
    Integer(i64),
    Text(String),
    List(Vec<Item>),
}

/// One table of the spec.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) section: Section,
    pub(super) name: String,
    keys: Vec<(&'static str, Value)>,
    pub(super) notes: Vec<String>,
    /// Whether only its notes are written.
    pub(super) is_left_out: bool,
    /// For an op, the TableGen class that it may share a template with.
    pub(super) class: Option<String>,
    /// For an op, whether an overlay gives it a format or the `syntax` hook.
    pub(super) has_overlaid_syntax: bool,
    /// For a constraint, what it is about.
    pub(super) subject: Option<Subject>,
    /// The hooks that it may declare if its format will not do without them.
    pub(super) spare_hooks: Vec<&'static str>,
}

/// The order in which keys are written.
#[rustfmt::skip]
const KEY_ORDER: &[&str] = &[
    "name", "summary", "rust_name", "uses", "open", "extends", "is", "parameters", "flags", "cases", "separator",
    "quoted", "primary_groups", "stored_as",
    "mnemonic", "operands", "attributes", "properties", "results", "regions", "successors", "traits", "relations",
    "checks", "format", "default_dialect", "hooks", "alias", "deprecated", "match", "where", "replace", "benefit",
    "canonical", "description",
];

impl Entry {
    pub(super) fn new(section: Section, name: &str) -> Self {
        let name = name.to_owned();
        Self {
            section,
            name,
            keys: Vec::new(),
            notes: Vec::new(),
            is_left_out: false,
            class: None,
            has_overlaid_syntax: false,
            subject: None,
            spare_hooks: Vec::new(),
        }
    }

    /// As the report calls it: `ops.add`.
    pub(super) fn path(&self) -> String {
        if self.section == Section::Dialect {
            "dialect".to_owned()
        } else {
            format!("{}.{}", self.section.key(), self.name)
        }
    }

    pub(super) fn keys(&self) -> &[(&'static str, Value)] {
        &self.keys
    }

    pub(super) fn get(&self, key: &str) -> Option<&Value> {
        self.keys.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
    }

    pub(super) fn set(&mut self, key: &'static str, value: Value) {
        self.remove(key);
        self.keys.push((key, value));
        self.keys.sort_by_key(|entry| KEY_ORDER.iter().position(|known| *known == entry.0));
    }

    /// Sets `key`, unless `text` is empty.
    pub(super) fn set_text(&mut self, key: &'static str, text: &str) {
        if !text.is_empty() {
            self.set(key, Value::Text(text.to_owned()));
        }
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<Value> {
        let index = self.keys.iter().position(|entry| entry.0 == key)?;
        Some(self.keys.remove(index).1)
    }

    pub(super) fn items(&self, key: &str) -> &[Item] {
        if let Some(Value::List(items)) = self.get(key) { items } else { &[] }
    }

    pub(super) fn items_mut(&mut self, key: &str) -> Option<&mut Vec<Item>> {
        self.keys.iter_mut().find_map(|entry| match entry {
            (found, Value::List(items)) if *found == key => Some(items),
            _ => None,
        })
    }

    pub(super) fn push(&mut self, key: &'static str, item: Item) {
        match self.items_mut(key) {
            Some(items) => items.push(item),
            None => self.set(key, Value::List(vec![item])),
        }
    }

    pub(super) fn fields(&self, key: &str) -> impl Iterator<Item = &Field> {
        self.items(key).iter().filter_map(|item| if let Item::Field(field) = item { Some(field) } else { None })
    }

    /// Makes the dialect keep as text, or in the generic form, what it does not declare of a section.
    pub(super) fn open_to(&mut self, section: Section) {
        let key = section.key();
        if !self.items("open").contains(&Item::Text(key.to_owned())) {
            self.push("open", Item::Text(key.to_owned()));
            self.note(format!("loosened: it is open to {key} that are not declared here"));
        }
    }

    pub(super) fn has_hook(&self, hook: &str) -> bool {
        self.items("hooks").iter().any(|item| matches!(item, Item::Text(text) if text == hook))
    }

    pub(super) fn add_hook(&mut self, hook: &str) {
        if !self.has_hook(hook) {
            self.push("hooks", Item::Text(hook.to_owned()));
        }
    }

    /// Declares `hook`, if it is one of the spare ones. Each can be taken once.
    pub(super) fn take_spare_hook(&mut self, hook: &str) -> bool {
        let Some(index) = self.spare_hooks.iter().position(|spare| *spare == hook) else { return false };
        self.spare_hooks.remove(index);
        self.add_hook(hook);
        true
    }

    /// Adds a note, on one line.
    pub(super) fn note(&mut self, note: impl AsRef<str>) {
        let words: Vec<_> = note.as_ref().split(|c: char| c.is_whitespace() || c.is_control()).collect();
        let note = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Notes that a field has a named constraint that is loosened. All such fields share one note.
    pub(super) fn note_loosened(&mut self, field: &str) {
        const START: &str = "loosened: see the constraints of";
        match self.notes.iter_mut().find(|note| note.starts_with(START)) {
            Some(note) => *note += &format!(", `{field}`"),
            None => self.note(format!("{START} `{field}`")),
        }
    }

    /// Notes that `parts` are only in C++.
    pub(super) fn note_missing(&mut self, parts: &[String]) {
        let mut seen = BTreeSet::new();
        let parts: Vec<_> = parts.iter().map(String::as_str).filter(|part| seen.insert(*part)).collect();
        if !parts.is_empty() {
            self.note(format!("{MISSING}{}", parts.join(", ")));
        }
    }

    /// Takes the parts that are `supplied` out of what is noted as missing, and gives them.
    pub(super) fn take_missing(&mut self, supplied: impl Fn(&str) -> bool) -> Vec<String> {
        let mut taken = Vec::new();
        self.notes.retain_mut(|note| {
            let Some(parts) = note.strip_prefix(MISSING) else { return true };
            let (gone, left): (Vec<_>, Vec<_>) = parts.split(", ").map(str::to_owned).partition(|part| supplied(part));
            taken.extend(gone);
            *note = format!("{MISSING}{}", left.join(", "));
            !left.is_empty()
        });
        taken
    }

    pub(super) fn leave_out(&mut self, why: &str) {
        self.is_left_out = true;
        self.note(format!("left out: {why}"));
    }

    pub(super) fn format(&self) -> Option<&str> {
        if let Some(Value::Text(format)) = self.get("format") { Some(format) } else { None }
    }

    /// Whether its format names the field.
    pub(super) fn prints(&self, field: &str) -> bool {
        let mut after =
            self.format().unwrap_or_default().split('$').skip(1).filter_map(|rest| rest.strip_prefix(field));
        after.any(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    }

    /// Gives up its own syntax, to the `syntax` hook if it may have that. Else an op gets the generic form, and a type
    /// or attribute keeps its body as text.
    pub(super) fn give_up_syntax(&mut self, why: &str) {
        let format = self.remove("format");
        if self.take_spare_hook("syntax") {
            self.note(format!("{SYNTAX_HOOK}{why}"));
        } else if self.section == Section::Ops {
            self.note(format!("{GENERIC_FORM}{why}"));
        } else {
            self.note(format!("{KEPT_AS_TEXT}{why}"));
            if self.has_hook("verify") {
                self.note("not imported: verifier");
            }
            self.remove("hooks");
            let body = Field { name: "body".to_owned(), constraint: "str".to_owned(), ..Field::default() };
            self.set("parameters", Value::List(vec![Item::Field(body)]));
            self.set_text("format", TEXT_BODY);
        }
        if let Some(Value::Text(format)) = format.filter(|_| self.lost_format().is_none()) {
            self.note(format!("{LOST_FORMAT}{format}"));
        }
    }

    /// Keeps only `rest` of its format. Each of `losses` names attributes that are then in its dictionary, and says why.
    pub(super) fn give_up_clauses(&mut self, rest: &str, losses: &[String]) {
        losses.iter().for_each(|loss| self.note(format!("{IN_DICTIONARY}{loss}")));
        self.note(format!("{LOST_FORMAT}{}", self.format().unwrap_or_default()));
        self.set_text("format", rest);
    }

    /// The format that it gave up.
    pub(super) fn lost_format(&self) -> Option<&str> {
        self.notes.iter().find_map(|note| note.strip_prefix(LOST_FORMAT))
    }

    /// Drops the notes on the syntax that it gave up, and gives the format that it had.
    pub(super) fn regain_syntax(&mut self) -> Option<String> {
        let format = self.lost_format().map(str::to_owned);
        self.notes.retain(|note| {
            ![GENERIC_FORM, IN_DICTIONARY, SYNTAX_HOOK, KEPT_AS_TEXT, LOST_FORMAT]
                .iter()
                .any(|kind| note.starts_with(kind))
        });
        format
    }

    pub(super) fn has_text_body(&self) -> bool {
        self.format() == Some(TEXT_BODY)
    }
}

const TEXT_BODY: &str = "verbatim";

// How the notes start that an overlay can answer.
const MISSING: &str = "not imported: ";
const GENERIC_FORM: &str = "generic form: ";
const IN_DICTIONARY: &str = "in the dictionary: ";
const SYNTAX_HOOK: &str = "syntax hook: ";
const KEPT_AS_TEXT: &str = "body kept as text: ";
const LOST_FORMAT: &str = "its format was: ";
