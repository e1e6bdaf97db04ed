//! Defaults, checked against the kind of value that they are for.

use super::encoding::NumberType;
use crate::model::{Constraint, Encoding, Enum, ParamKind, WrittenLiteral};
use crate::support::names::is_mlir_word;
use crate::support::{CollectVec, Mistakes, Text};
use crate::syntax::{Expr, ExprKind, Scalar, Subject, Written};
use crate::tables::Literal;

/// The kinds of value that a default can be for.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    /// With the type of the attribute that is to hold it, if that is known.
    Scalar(Scalar, Option<NumberType>),
    Str,
    Ints(Option<NumberType>),
    Enum(&'a Enum),
    /// A string of MLIR text.
    Text(Subject),
    Impossible,
}

impl<'a> Wanted<'a> {
    pub(super) fn for_attribute(constraint: &'a Constraint) -> Self {
        match &constraint.encoding {
            Encoding::Unit => Self::Impossible,
            Encoding::Bool => Self::Scalar(Scalar::Bool, None),
            Encoding::Integer(build, scalar) | Encoding::Float(build, scalar) => {
                Self::Scalar(*scalar, NumberType::of(build))
            }
            Encoding::String | Encoding::SymbolName | Encoding::FlatSymbolRef => Self::Str,
            Encoding::IntArray(build) => Self::Ints(NumberType::of(build)),
            Encoding::Enum(def) => Self::Enum(def),
            Encoding::Type(_) => Self::Text(Subject::Type),
            Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => Self::Text(Subject::Attribute),
        }
    }

    pub(super) fn for_parameter(kind: &'a ParamKind, is_list: bool) -> Self {
        match kind {
            ParamKind::Scalar(_) if is_list => Self::Ints(None),
            _ if is_list => Self::Impossible,
            ParamKind::Scalar(scalar) => Self::Scalar(*scalar, None),
            ParamKind::Integer => Self::Scalar(Scalar::I64, None),
            ParamKind::Str | ParamKind::Bytes => Self::Str,
            ParamKind::Enum(def) => Self::Enum(def),
            ParamKind::Constraint(constraint) => Self::Text(constraint.subject),
            ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => Self::Impossible,
        }
    }
}

impl super::Checker<'_> {
    /// A value that a pattern gives for an attribute. For a unit attribute it says whether it is there.
    pub(crate) fn attribute_literal(&mut self, expr: &Expr, constraint: &Constraint) -> Option<WrittenLiteral> {
        let is_unit = matches!(constraint.encoding, Encoding::Unit);
        let wanted = if is_unit { Wanted::Scalar(Scalar::Bool, None) } else { Wanted::for_attribute(constraint) };
        lower_as("attribute", expr, wanted, self.mistakes)
    }
}

pub(super) fn lower(default: &Written, wanted: Wanted<'_>, mistakes: &mut Mistakes) -> Option<WrittenLiteral> {
    let is_string = |text: &str| match wanted {
        Wanted::Enum(def) => !is_mlir_word(text) && def.cases.iter().any(|case| *case.keyword == *text),
        _ => matches!(wanted, Wanted::Str | Wanted::Text(_) | Wanted::Impossible),
    };
    let expr = match default {
        Written::Expr(expr) => expr,
        Written::String(text) if is_string(text) => {
            let quoted = Text::new(&format!("{:?}", &**text), text.span().clone());
            &Expr { kind: ExprKind::Str(text.to_string()), text: quoted }
        }
        Written::String(text) => &Expr::parse(text, mistakes)?,
    };
    lower_as("default", expr, wanted, mistakes)
}

/// `noun` is what a mistake calls it.
fn lower_as(noun: &str, expr: &Expr, wanted: Wanted<'_>, mistakes: &mut Mistakes) -> Option<WrittenLiteral> {
    let value = match (wanted, &expr.kind) {
        (Wanted::Enum(def), _) => Some(Literal::Int(case(noun, expr, def, mistakes)?.cast_signed())),
        (Wanted::Scalar(scalar, _), _) => scalar_value(expr, scalar),
        (Wanted::Str, ExprKind::Str(text)) => Some(Literal::Str(text.clone())),
        (Wanted::Ints(_), ExprKind::List(items)) => {
            items.iter().map(|item| integer(item, Scalar::I64)).try_collect_vec().map(Literal::Ints)
        }
        (Wanted::Text(Subject::Type), ExprKind::Str(text)) => Some(Literal::Type(text.clone())),
        (Wanted::Text(_), ExprKind::Str(text)) => Some(Literal::Attribute(text.clone())),
        _ => None,
    };
    if value.is_none() {
        mistakes.add(expr.span(), complaint(noun, wanted));
    } else if let (Wanted::Scalar(_, Some(NumberType::Float(_, limit))), Some(Literal::Float(value))) = (wanted, &value)
    {
        if value.is_finite() && value.abs() >= limit {
            return mistakes.refuse(expr.span(), format!("this {noun} is too large for its float type"));
        }
    } else if let Wanted::Scalar(_, Some(ty)) | Wanted::Ints(Some(ty)) = wanted {
        for item in expr.items() {
            if matches!(item.kind, ExprKind::Int(value) if !ty.literals().contains(&value)) {
                return mistakes.refuse(item.span(), format!("this does not fit `{}`", ty.name()));
            }
        }
    }
    Some(WrittenLiteral { value: value?, spelling: expr.text.to_string() })
}

fn complaint(noun: &str, wanted: Wanted<'_>) -> String {
    let what = match wanted {
        Wanted::Impossible => return "this kind of value cannot have a default".to_owned(),
        Wanted::Scalar(Scalar::Bool, _) => "`true` or `false`".to_owned(),
        Wanted::Scalar(Scalar::F32 | Scalar::F64, _) => "a number".to_owned(),
        Wanted::Scalar(scalar, _) => format!("an integer that fits `{scalar}`"),
        Wanted::Str => "a string in quotes".to_owned(),
        Wanted::Ints(_) => "a list of integers".to_owned(),
        Wanted::Enum(def) => format!("a case of `{}`", def.entry.name),
        Wanted::Text(subject) => format!("{} in MLIR syntax, in quotes", subject.with_article()),
    };
    format!("this {noun} must be {what}")
}

fn scalar_value(expr: &Expr, scalar: Scalar) -> Option<Literal> {
    match scalar {
        Scalar::Bool => expr.text.parse::<bool>().ok().map(|value| Literal::Int(value.into())),
        Scalar::F32 | Scalar::F64 => expr.as_float().map(Literal::Float),
        _ => integer(expr, scalar).map(Literal::Int),
    }
}

/// A `u64` above `i64::MAX` is given by its bits.
fn integer(expr: &Expr, scalar: Scalar) -> Option<i64> {
    let bits = scalar.bits();
    let range = if scalar.is_signed() { -(1_i128 << (bits - 1))..1 << (bits - 1) } else { 0..1 << bits };
    match expr.kind {
        ExprKind::Int(value) if range.contains(&value) => Some(value as i64),
        _ => None,
    }
}

fn case(noun: &str, expr: &Expr, def: &Enum, mistakes: &mut Mistakes) -> Option<u64> {
    let keyword = match &expr.kind {
        ExprKind::Union(parts) if def.separator.is_some() => {
            return parts.iter().try_fold(0, |bits, part| Some(bits | case(noun, part, def, mistakes)?));
        }
        ExprKind::Int(0) if def.separator.is_some() => return Some(0),
        ExprKind::Str(keyword) => keyword,
        _ => &*expr.text,
    };
    def.cases.iter().find(|case| *case.keyword == *keyword).map(|case| case.value).or_else(|| {
        let keywords = def.cases.iter().map(|case| &*case.keyword);
        mistakes.add(expr.span(), complaint(noun, Wanted::Enum(def))).suggest(keyword, keywords);
        None
    })
}
