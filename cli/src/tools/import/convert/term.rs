//! Constraint expressions, kept as short as a person would write them.

use super::super::draft::Subject;

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    Anything,
    /// A constraint, or a number.
    Word(String),
    Applied(&'static str, Vec<Term>),
    List(Vec<Term>),
    All(Vec<Term>),
    Any(Vec<Term>),
}

/// The constraint on a shaped type's elements.
pub(super) const ELEMENTS: &str = "HasElementType";

/// Kinds of shaped type, with the constraint that says their elements too.
const CONTAINERS: &[(&str, &str)] = &[
    ("AnyVectorOfNonZeroRank", "VectorOfNonZeroRankOf"),
    ("AnyVectorOfAnyRank", "VectorOfAnyRankOf"),
    ("AnyFixedVectorOfAnyRank", "FixedVectorOfAnyRank"),
    ("AnyScalableVectorOfAnyRank", "ScalableVectorOfAnyRank"),
    ("HasValueSemantics", "ValueSemanticsContainerOf"),
    ("AnyShaped", "ShapedOf"),
    ("AnyRankedOrUnrankedMemRef", "RankedOrUnrankedMemRefOf"),
    ("AnyTensor", "TensorOf"),
    ("RankedTensorType", "RankedTensorOf"),
    ("UnrankedTensorType", "UnrankedTensorOf"),
    ("AnyMemRef", "MemRefOf"),
    ("UnrankedMemRefType", "UnrankedMemRefOf"),
];

/// Two constraints, and the one that takes both their lists.
const PAIRS: &[(&str, &str, &str)] = &[
    ("HasAnyLengthOf", "VectorOfNonZeroRankOf", "VectorOfLengthAndType"),
    ("HasAnyRankOf", "VectorOfNonZeroRankOf", "VectorOfRankAndType"),
    ("HasAnyLengthOf", "FixedVectorOfAnyRank", "FixedVectorOfLengthAndType"),
    ("MemRefOf", "HasAnyRankOf", "MemRefRankOf"),
    ("RankedTensorOf", "HasAnyRankOf", "TensorRankOf"),
];

/// Constraints whose argument is a list of alternatives.
const LISTING: &[&str] = &["HasAnyLengthOf", "HasAnyRankOf", "IntIsOneOf"];

impl Term {
    pub(super) fn word(word: &str) -> Self {
        Self::Word(word.to_owned())
    }

    pub(super) fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(found) if found == word)
    }

    /// The constraint that it names, with or without arguments.
    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Word(name) => Some(name),
            Self::Applied(name, _) => Some(name),
            _ => None,
        }
    }

    pub(super) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = distinct(parts.into_iter().flat_map(|part| match part {
            Self::Anything => Vec::new(),
            Self::All(inner) => inner,
            part => vec![part],
        }));
        if let Some(elements) = parts.iter().position(|part| matches!(part, Self::Applied(ELEMENTS, _)))
            && let Some((kind, name)) =
                CONTAINERS.iter().find_map(|(kind, name)| Some((parts.iter().position(|part| part.is(kind))?, name)))
            && let Self::Applied(_, arguments) = parts[elements].clone()
        {
            parts[kind] = Self::Applied(name, arguments);
            parts.remove(elements);
        }
        let implied: Vec<_> = parts.iter().flat_map(Self::implied).collect();
        parts.retain(|part| !implied.iter().any(|word| part.is(word)));
        let arguments = |wanted| {
            parts.iter().find_map(|part| match part {
                Self::Applied(name, arguments) if *name == wanted => Some(Self::List(arguments.clone())),
                _ => None,
            })
        };
        let paired = |&(first, second, both)| Some(Self::Applied(both, vec![arguments(first)?, arguments(second)?]));
        if let Some(both) = PAIRS.iter().find_map(paired).filter(|_| parts.len() == 2) {
            return both;
        }
        match parts.len() {
            0 => Self::Anything,
            1 => parts.remove(0),
            _ => Self::All(parts),
        }
    }

    pub(super) fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let flat = parts.into_iter().flat_map(|part| if let Self::Any(inner) = part { inner } else { vec![part] });
        let mut parts: Vec<Self> = Vec::new();
        for part in distinct(flat) {
            match (parts.last_mut(), part) {
                (_, Self::Anything) => return Self::Anything,
                (Some(Self::Applied(last, values)), Self::Applied(name, more))
                    if *last == name && LISTING.contains(&name) =>
                {
                    values.extend(more);
                }
                (_, part) => parts.push(part),
            }
        }
        if parts.len() == 1 { parts.remove(0) } else { Self::Any(parts) }
    }

    /// Its alternatives, as the arguments of a constraint that takes a list.
    pub(super) fn alternatives(self) -> Vec<Self> {
        match self {
            Self::Any(parts) => parts,
            Self::Anything => vec![Self::word(Subject::Type.anything())],
            term => vec![term],
        }
    }

    /// The constraints that go without saying beside this one.
    fn implied(&self) -> Vec<&'static str> {
        match self {
            Self::Applied("TypeAttrOf", _) => vec!["TypeAttr"],
            Self::Applied("ArrayAttrOf", _) => vec!["ArrayAttr"],
            Self::Applied("TupleOf" | "NestedTupleOf", _) => vec!["AnyTuple", "TupleType"],
            Self::Applied("Complex", _) => vec!["AnyComplex"],
            Self::Applied("HasAnyRankOf", _) => vec!["HasRank"],
            Self::Applied(name, _) => CONTAINERS.iter().filter(|known| known.1 == *name).map(|known| known.0).collect(),
            Self::Word(word) => {
                match word.strip_suffix("Attr").map(|ty| ty.trim_end_matches(|c: char| c.is_ascii_digit())) {
                    Some("I" | "SI" | "UI" | "Index") => vec!["APIntAttr"],
                    Some("F") => vec!["FloatAttr"],
                    _ if word == "AnyVectorOfNonZeroRank" => vec!["AnyVectorOfAnyRank"],
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn spell(&self, subject: Subject) -> String {
        let list =
            |parts: &[Self], subject| parts.iter().map(|part| part.spell(subject)).collect::<Vec<_>>().join(", ");
        let applied = |name: &str, parts: &[Self], subject| format!("{name}<{}>", list(parts, subject));
        match (self, subject) {
            (Self::Anything, _) => subject.anything().to_owned(),
            (Self::Word(word), _) => word.clone(),
            (Self::List(parts), _) => format!("[{}]", list(parts, subject)),
            (Self::Applied(name @ ("TypeAttrOf" | "TypedAttrOf"), parts), _) => applied(name, parts, Subject::Type),
            (Self::Applied(name, parts), _) => applied(name, parts, subject),
            (Self::All(parts), Subject::Attribute) => applied("ConfinedAttr", parts, subject),
            (Self::Any(parts), Subject::Attribute) => applied("AnyAttrOf", parts, subject),
            (Self::All(parts), _) => applied("AllOfType", parts, subject),
            (Self::Any(parts), _) => applied("AnyTypeOf", parts, subject),
        }
    }
}

fn distinct(parts: impl Iterator<Item = Term>) -> Vec<Term> {
    parts.fold(Vec::new(), |mut kept, part| {
        if !kept.contains(&part) {
            kept.push(part);
        }
        kept
    })
}
