//! The Rust value that an attribute is read as. It always holds the attribute whole: where no
//! primitive type is known to, it is the attribute's handle.

use std::ops::Range;

use crate::model::{Argument, Constraint, Encoding, NamedConstraint};
use crate::support::{Mistakes, Span, names};
use crate::syntax::{ConstraintHook, EncodingName, Scalar, Subject};
use crate::tables::{ConstraintArg, Owner, Ref, TypeBuilder};

/// A builtin type of numbers, with its width.
#[derive(Clone, Copy)]
pub(super) enum NumberType {
    Signless(u32),
    Signed(u32),
    Unsigned(u32),
    /// With the least magnitude that overflows it.
    Float(u32, f64),
}

impl NumberType {
    /// `None` where only running the hook would tell.
    pub(super) fn of(build: &TypeBuilder) -> Option<Self> {
        let TypeBuilder::Hook(Ref(entry, ..), arguments) = build else { return None };
        let width = match &arguments[..] {
            [ConstraintArg::Int(width)] => u32::try_from(*width).ok()?,
            // The other named floats are narrower than `f32` in both exponent and fraction.
            [ConstraintArg::Str(name)] => name.get(1..).and_then(|digits| digits.parse().ok()).unwrap_or(32),
            _ => 64,
        };
        match if entry.owner == Owner::Prelude { &*entry.name } else { "" } {
            "I" | "Index" => Some(Self::Signless(width)),
            "SI" => Some(Self::Signed(width)),
            "UI" => Some(Self::Unsigned(width)),
            "F" | "FloatNamed" => {
                let name = if let [ConstraintArg::Str(name)] = &arguments[..] { name } else { &format!("f{width}") };
                Some(Self::Float(width, names::float_limit(name).unwrap_or(f64::INFINITY)))
            }
            _ => None,
        }
    }

    fn fits(self, scalar: Scalar) -> bool {
        let bits = scalar.bits();
        match self {
            Self::Signless(width) => (scalar.is_signed() && width <= bits) || (scalar.is_unsigned() && width == bits),
            Self::Signed(width) => scalar.is_signed() && width <= bits,
            Self::Unsigned(width) => (scalar.is_unsigned() && width <= bits) || (scalar.is_signed() && width < bits),
            Self::Float(width, _) => scalar.is_float() && width <= bits,
        }
    }

    /// The integers that MLIR text takes for a type of at most 64 bits.
    pub(super) fn literals(self) -> Range<i128> {
        let count = |width: u32| 1_i128 << width.min(64);
        match self {
            Self::Signless(width) | Self::Float(width, _) => -count(width) / 2..count(width),
            Self::Signed(width) => -count(width) / 2..(count(width) + 1) / 2,
            Self::Unsigned(width) => 0..count(width),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Signless(width) => format!("i{width}"),
            Self::Signed(width) => format!("si{width}"),
            Self::Unsigned(width) => format!("ui{width}"),
            Self::Float(width, _) => format!("f{width}"),
        }
    }
}

fn fits(build: &TypeBuilder, scalar: Scalar) -> bool {
    NumberType::of(build).is_some_and(|ty| ty.fits(scalar))
}

/// What the keys `encoding` and `value` of `def` make of the encoding of `base`, which is its `is`.
pub(super) fn lower(
    def: &NamedConstraint,
    arguments: &[Argument],
    base: &Constraint,
    mistakes: &mut Mistakes,
) -> Encoding {
    let named = def.encoding.as_ref().and_then(|(name, at)| named((*name, at), def, arguments, base, mistakes));
    let encoding = named.unwrap_or_else(|| base.encoding.clone());
    let Some((value, ref at)) = def.value else {
        return encoding;
    };
    let complaint = match &encoding {
        Encoding::Integer(build, _) if fits(build, value) => return Encoding::Integer(build.clone(), value),
        Encoding::Float(build, _) if fits(build, value) => return Encoding::Float(build.clone(), value),
        Encoding::Integer(build, _) | Encoding::Float(build, _) | Encoding::Number(build) => {
            let ty = NumberType::of(build).map_or_else(|| "its type".to_owned(), |ty| format!("`{}`", ty.name()));
            format!("`{value}` cannot hold every value of {ty}")
        }
        _ => "`value` is for an integer or float attribute of one type".to_owned(),
    };
    mistakes.add(at, complaint);
    encoding
}

/// `None` where it is that of `base`.
fn named(
    (name, at): (EncodingName, &Span),
    def: &NamedConstraint,
    arguments: &[Argument],
    base: &Constraint,
    mistakes: &mut Mistakes,
) -> Option<Encoding> {
    let class = match name {
        EncodingName::Unit => "UnitAttr",
        EncodingName::Bool | EncodingName::Integer => "IntegerAttr",
        EncodingName::Float => "FloatAttr",
        EncodingName::String | EncodingName::SymbolName => "StringAttr",
        EncodingName::FlatSymbolRef => "SymbolRefAttr",
        EncodingName::Type => "TypeAttr",
        EncodingName::DenseArray => "DenseArrayAttr",
    };
    if base.subject != Subject::Attribute {
        return mistakes.refuse(at, "only an attribute constraint can have an `encoding`");
    } else if !base.class.as_ref().is_some_and(|found| found.is_prelude(class)) {
        return mistakes.refuse(at, format!("the encoding `{name}` needs `is` to admit only `{class}`"));
    }
    let ty = arguments.iter().find_map(|argument| match argument {
        Argument::Constraint(constraint) if constraint.subject == Subject::Type => Some(constraint.clone()),
        _ => None,
    });
    let mut refuse = |need: &str| mistakes.refuse(at, format!("the encoding `{name}` needs {need}"));
    match (name, &base.encoding) {
        (EncodingName::Unit, _) => Some(Encoding::Unit),
        (EncodingName::String, _) => Some(Encoding::String),
        (EncodingName::SymbolName, _) => Some(Encoding::SymbolName),
        (EncodingName::Bool, Encoding::Bool)
        | (
            EncodingName::Integer | EncodingName::Float,
            Encoding::Integer(..) | Encoding::Float(..) | Encoding::Number(_),
        )
        | (EncodingName::DenseArray, Encoding::IntArray(_) | Encoding::Array(_))
        | (EncodingName::FlatSymbolRef, Encoding::FlatSymbolRef)
        | (EncodingName::Type, Encoding::Type(Some(_))) => None,
        (EncodingName::Bool, Encoding::Integer(build, _))
            if matches!(NumberType::of(build), Some(NumberType::Signless(1))) =>
        {
            Some(Encoding::Bool)
        }
        (EncodingName::Bool, _) => refuse("`is` to admit only `I1Attr`"),
        (EncodingName::Type, _) if ty.is_none() => Some(Encoding::Type(None)),
        (EncodingName::Integer | EncodingName::Float | EncodingName::DenseArray, _) if ty.is_none() => {
            refuse("a `type` parameter")
        }
        _ if !def.hooks.contains(&ConstraintHook::Check) => refuse("a `check` hook that refuses what it cannot hold"),
        (EncodingName::FlatSymbolRef, _) => Some(Encoding::FlatSymbolRef),
        (EncodingName::Type, _) => Some(Encoding::Type(ty)),
        (name, _) => Some(of_numbers(name, ty?.build.clone()?)),
    }
}

fn of_numbers(name: EncodingName, build: TypeBuilder) -> Encoding {
    let [signed, unsigned, float] = [Scalar::I64, Scalar::U64, Scalar::F64];
    match name {
        EncodingName::Integer if fits(&build, signed) => Encoding::Integer(build, signed),
        EncodingName::Integer if fits(&build, unsigned) => Encoding::Integer(build, unsigned),
        EncodingName::Float if fits(&build, float) => Encoding::Float(build, float),
        EncodingName::Integer | EncodingName::Float => Encoding::Number(build),
        _ if fits(&build, signed) => Encoding::IntArray(build),
        _ => Encoding::Array(build),
    }
}
