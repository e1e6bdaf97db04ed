//! The types of rules, and the values that attributes stand for in them.

use std::fmt;
use std::rc::Rc;

use super::{RuleCompiler, Typed};
use crate::model::{Constraint, Encoding, Enum, ParamKind, Parameter};
use crate::syntax::{Scalar, Subject};
use crate::tables::{Decoding, Ref, Rule};

#[derive(Clone)]
pub(crate) enum Ty {
    Int,
    Bool,
    Str,
    Enum(Rc<Enum>),
    /// With what it is known to meet.
    Type(Option<Rc<Constraint>>),
    Attribute(Option<Rc<Constraint>>),
    List(Box<Ty>),
    /// A value that rules cannot look into, such as a float.
    Opaque,
    /// The type of the items of `[]`.
    Never,
}

impl Ty {
    pub(crate) fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }

    pub(super) fn item(&self) -> Option<&Self> {
        if let Self::List(item) = self { Some(item) } else { None }
    }

    /// The type that values of both have, if they can be compared.
    pub(super) fn join(&self, other: &Self) -> Option<Self> {
        let common = |left: &Option<Rc<Constraint>>, right: &Option<Rc<Constraint>>| {
            left.clone().filter(|left| right.as_ref().is_some_and(|right| left.predicate == right.predicate))
        };
        Some(match (self, other) {
            (Self::Never, known) | (known, Self::Never) => known.clone(),
            (Self::Int, Self::Int) | (Self::Bool, Self::Bool) | (Self::Str, Self::Str) => self.clone(),
            (Self::Enum(left), Self::Enum(right)) if left.entry == right.entry => self.clone(),
            (Self::Type(left), Self::Type(right)) => Self::Type(common(left, right)),
            (Self::Attribute(left), Self::Attribute(right)) => Self::Attribute(common(left, right)),
            (Self::List(left), Self::List(right)) => Self::list(left.join(right)?),
            _ => return None,
        })
    }

    pub(super) fn of_parameter(parameter: &Parameter) -> Self {
        let item = match &parameter.kind {
            ParamKind::Scalar(Scalar::Bool) => Self::Bool,
            ParamKind::Scalar(Scalar::F32 | Scalar::F64) => Self::Opaque,
            ParamKind::Scalar(_) | ParamKind::Integer => Self::Int,
            ParamKind::Str | ParamKind::Bytes => Self::Str,
            ParamKind::Enum(def) => Self::Enum(def.clone()),
            ParamKind::Constraint(of) if of.subject == Subject::Type => Self::Type(Some(of.clone())),
            ParamKind::Constraint(of) => Self::Attribute(Some(of.clone())),
            ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => Self::Opaque,
        };
        if parameter.list { Self::list(item) } else { item }
    }

    /// What a rule must give for a field with this constraint: the value that the field's encoding takes.
    pub(crate) fn of_encoded(constraint: &Rc<Constraint>) -> Self {
        match constraint.encoding {
            Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => Self::Attribute(None),
            _ => decoding(Some(constraint)).1,
        }
    }

    fn noun(&self) -> String {
        match self {
            Self::Int => "integer".to_owned(),
            Self::Bool => "condition".to_owned(),
            Self::Str => "string".to_owned(),
            Self::Enum(def) => format!("`{}` case", def.entry.name),
            Self::Type(_) => "type".to_owned(),
            Self::Attribute(_) => "attribute".to_owned(),
            Self::List(item) if matches!(**item, Self::List(_)) => "nested list".to_owned(),
            Self::List(item) => format!("list of {}s", item.noun()),
            Self::Opaque => "opaque value".to_owned(),
            Self::Never => "value".to_owned(),
        }
    }
}

/// With its article.
impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.noun();
        write!(f, "{} {noun}", if noun.starts_with(['a', 'i', 'o']) { "an" } else { "a" })
    }
}

/// What an attribute that meets `constraint` stands for.
fn decoding(constraint: Option<&Rc<Constraint>>) -> (Decoding, Ty) {
    let Some(constraint) = constraint else { return (Decoding::Attribute, Ty::Attribute(None)) };
    let is = |name| constraint.class.as_ref().is_some_and(|class| class.is_prelude(name));
    match &constraint.encoding {
        Encoding::Unit => (Decoding::Presence, Ty::Bool),
        Encoding::Bool => (Decoding::Bool, Ty::Bool),
        Encoding::Type(held) => (Decoding::Type, Ty::Type(held.clone())),
        Encoding::IntArray(_) => (Decoding::IntArray, Ty::list(Ty::Int)),
        Encoding::Enum(def) => (Decoding::Enum(Ref::to(&def.entry)), Ty::Enum(def.clone())),
        Encoding::FlatSymbolRef => (Decoding::String, Ty::Str),
        _ if is("StringAttr") => (Decoding::String, Ty::Str),
        _ if is("IntegerAttr") => (Decoding::Integer, Ty::Int),
        _ if is("TypeAttr") => (Decoding::Type, Ty::Type(None)),
        _ if is("ArrayAttr") => {
            let (element, ty) = decoding(constraint.element.as_ref());
            (Decoding::Array(Box::new(element)), Ty::list(ty))
        }
        _ => (Decoding::Attribute, Ty::Attribute(Some(constraint.clone()))),
    }
}

/// `stored`, or the value that it stands for if it is an attribute.
pub(super) fn decoded(stored: Typed) -> Typed {
    let Ty::Attribute(constraint) = &stored.ty else { return stored };
    match decoding(constraint.as_ref()) {
        (Decoding::Attribute, _) => stored,
        (decoding, ty) => Typed { rule: Rule::Decode(Box::new(stored.rule), decoding), ty },
    }
}

impl RuleCompiler<'_, '_> {
    /// An attribute that may be an integer is taken as one where an integer is `wanted`.
    pub(super) fn as_integer_for(&self, found: Typed, wanted: &Ty) -> Typed {
        match (&found.ty, wanted) {
            (Ty::Attribute(constraint), Ty::Int)
                if self.may_be(constraint.as_deref(), &|def| def.entry.is_prelude("IntegerAttr")) =>
            {
                Typed { rule: Rule::Decode(Box::new(found.rule), Decoding::Integer), ty: Ty::Int }
            }
            _ => found,
        }
    }

    /// Whether `constraint` may admit one of the types or attributes that are `wanted`.
    pub(super) fn may_be(
        &self,
        constraint: Option<&Constraint>,
        wanted: &dyn Fn(&crate::model::Parametric) -> bool,
    ) -> bool {
        constraint.is_none_or(|constraint| {
            self.checker.parametrics.iter().any(|def| wanted(def) && constraint.predicate.may_admit(def))
        })
    }
}
