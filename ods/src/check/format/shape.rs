//! What the text of a type or an attribute can start with, as far as its constraint tells.

use std::rc::Rc;

use super::FormatChecker;

use super::token::{Atom, common};
use crate::model::{Constraint, Encoding, Enum, Parametric};
use crate::support::names::is_mlir_word;
use crate::syntax::ParametricHook;
use crate::tables::{
    AtomKind, ConstraintArg, Entry, EnumStorage, Item, Owner, Ref, Section, Token, TypeBuilder, Values,
};

/// How deep the formats of stripped types are followed into one another.
const MAX_DEPTH: usize = 3;

/// What the builtin attribute with this mnemonic starts with, when it has no alias.
fn builtin_start(mnemonic: &str) -> Vec<Token> {
    let word = match mnemonic {
        "integer" => return vec![Token::Number, Token::literal("true"), Token::literal("false")],
        "float" => return vec![Token::Number],
        "string" => return vec![Token::String],
        "symbol_ref" => return vec![Token::Symbol],
        "type" => return vec![Token::Bang, Token::TypeKeyword, Token::literal("(")],
        "array" => "[",
        "dictionary" => "{",
        "dense_array" => "array",
        "dense_elements" | "dense_string_elements" => "dense",
        "dense_resource_elements" => "dense_resource",
        "sparse_elements" => "sparse",
        "integer_set" => "affine_set",
        "strided_layout" => "strided",
        "unit" | "affine_map" | "distinct" => mnemonic,
        "opaque" => return Vec::new(),
        _ => "loc",
    };
    vec![Token::literal(word)]
}

/// The one kind of type or attribute that `constraint` admits, or the interface that all have.
pub(super) fn class_of(constraint: &Constraint) -> Option<&Rc<Entry>> {
    match &constraint.encoding {
        Encoding::Enum(def) => def.attribute().or(constraint.class.as_ref()),
        _ => constraint.class.as_ref(),
    }
}

/// A case of `def`, or a string that holds one.
pub(super) fn enum_case(def: &Enum, may_be_quoted: bool) -> Atom {
    let words = def.cases.iter().filter(|case| is_mlir_word(&case.keyword)).map(|case| Token::literal(&case.keyword));
    let is_quoted = may_be_quoted || def.cases.iter().any(|case| !is_mlir_word(&case.keyword));
    Atom::new(words.chain(is_quoted.then_some(Token::String)), AtomKind::Token).accepting(Token::String)
}

pub(super) fn boolean() -> Atom {
    Atom::new([Token::literal("true"), Token::literal("false")], AtomKind::Token)
}

pub(super) fn number() -> Atom {
    Atom::new([Token::Number], AtomKind::Number)
}

impl FormatChecker<'_, '_> {
    fn admitted<'s>(&'s self, constraint: &'s Constraint, section: Section) -> impl Iterator<Item = &'s Parametric> {
        let all = self.checker.parametrics.iter().map(|def| &**def);
        all.filter(move |def| def.entry.section == section && constraint.predicate.may_admit(def))
    }

    /// A type in its full form.
    pub(super) fn type_atom(&self, constraint: Option<&Constraint>) -> Atom {
        let may_be = |wanted: fn(&Parametric) -> bool| {
            constraint.is_none_or(|constraint| self.admitted(constraint, Section::Type).any(wanted))
        };
        let mut printed = vec![Token::Bang];
        printed.extend(may_be(|def| def.entry.owner == Owner::Prelude).then_some(Token::TypeKeyword));
        printed.extend(may_be(|def| def.entry.is_prelude("FunctionType")).then(|| Token::literal("(")));
        Atom::new(printed, AtomKind::Type).accepting(Token::Type)
    }

    /// An attribute in its full form.
    pub(super) fn attribute_atom(&self, constraint: &Constraint) -> Atom {
        let (mut printed, mut takes_a_type) = (Vec::new(), false);
        for def in self.admitted(constraint, Section::Attribute) {
            takes_a_type |= def.takes_a_type();
            let has_alias = def.alias.is_some() || def.has_hook(ParametricHook::Alias);
            if has_alias || def.entry.owner != Owner::Prelude || *def.entry.name == *"opaque" {
                printed.push(Token::Hash);
            }
            if def.entry.owner == Owner::Prelude {
                printed.extend(builtin_start(&def.entry.name));
                takes_a_type |= ["string", "opaque"].contains(&&*def.entry.name);
            }
        }
        // Other crates can add attributes that meet a constraint which names no single kind.
        if class_of(constraint).is_none_or(|class| class.section != Section::Attribute) {
            printed.push(Token::Hash);
        }
        let atom = Atom::new(printed, AtomKind::Attribute).accepting(Token::Attribute);
        if takes_a_type { atom.swallowing(":") } else { atom }
    }

    /// The text of an op's attribute, and whether it is stripped of its dialect and name.
    pub(super) fn field_atom(&mut self, constraint: &Constraint, is_qualified: bool) -> (Atom, bool) {
        let any = |atom: Atom| (atom.accepting(Token::Attribute), false);
        match &constraint.encoding {
            Encoding::Unit => (Atom::literal("unit"), false),
            Encoding::Bool => any(boolean()),
            Encoding::Integer(TypeBuilder::Hook(_, width), _) if matches!(width[..], [ConstraintArg::Int(1)]) => {
                any(Atom::unknown(builtin_start("integer")))
            }
            Encoding::Integer(..) | Encoding::Float(..) => any(number()),
            // A type that a hook builds may be `i1`.
            Encoding::Number(_) => any(Atom::unknown(builtin_start("integer"))),
            Encoding::String => any(Atom::token(Token::String)),
            Encoding::SymbolName => (Atom::token(Token::Symbol), false),
            Encoding::FlatSymbolRef => any(Atom::token(Token::Symbol)),
            Encoding::Type(held) => any(self.type_atom(held.as_deref())),
            Encoding::IntArray(_) | Encoding::Array(_) if !is_qualified => (Atom::unknown([Token::literal("[")]), true),
            Encoding::Enum(def) if matches!(def.storage, EnumStorage::Integer(_)) => {
                (enum_case(def, def.separator.is_some()), false)
            }
            _ => match self.stripped(constraint).filter(|_| !is_qualified) {
                Some(atom) => (atom, true),
                None => (self.attribute_atom(constraint), false),
            },
        }
    }

    /// The type of a single operand or result, and its text.
    pub(super) fn single_type(&mut self, of: Values, constraint: &Constraint) -> (Item, Atom) {
        let kind = constraint.class.as_ref().filter(|class| class.section == Section::Type).map(Ref::to);
        match (kind, self.stripped(constraint)) {
            (Some(kind), Some(atom)) => (Item::StrippedType(of, kind), atom),
            (Some(kind), None) => (Item::TypeOfKind(of, kind), self.type_atom(Some(constraint))),
            (None, _) => (Item::Type(of), self.type_atom(Some(constraint))),
        }
    }

    /// The text without dialect and name, if the constraint says them and that text can be told
    /// from the full form, which an alias or an empty body still takes.
    pub(super) fn stripped(&mut self, constraint: &Constraint) -> Option<Atom> {
        let class = class_of(constraint)?;
        let def = self.checker.parametrics.iter().find(|def| def.entry == *class)?.clone();
        if class.owner == Owner::Prelude || def.parameters.is_empty() || def.takes_a_type() {
            return None;
        }
        let is_bracketed = |text: &str| text.trim().starts_with("`<`") && text.trim().ends_with("`>`");
        let mut atom = match def.format_text.as_deref().filter(|text| !is_bracketed(text) && !def.is_verbatim()) {
            None => Atom::unknown([Token::literal("<")]),
            Some(_) if self.depth == MAX_DEPTH => return None,
            Some(_) => self.outline(&def)?,
        };
        let sigil = if class.section == Section::Type { Token::Bang } else { Token::Hash };
        if common(&atom.printed, std::slice::from_ref(&sigil)).is_some() {
            return None;
        }
        atom.printed.push(sigil.clone());
        Some(atom.accepting(sigil))
    }
}
