//! The Rust value that an attribute is read as. It always holds the attribute whole: where no
//! primitive type is known to, it is the attribute's handle.

use std::ops::Range;

use crate::mistake::Mistakes;
use crate::model::{Argument, Build, Constraint, ConstraintDef, Encoding, Owner, Scalar, Subject};
use crate::source::Text;

/// A builtin type of numbers, with its width.
#[derive(Clone, Copy)]
pub(super) enum NumberType {
    Signless(u32),
    Signed(u32),
    Unsigned(u32),
    Float(u32),
}

impl NumberType {
    /// `None` where only running the hook would tell.
    pub(super) fn of(build: &Build) -> Option<Self> {
        let Build::Hook(item, arguments) = build else { return None };
        let width = match &arguments[..] {
            [Argument::Int(width)] => u32::try_from(*width).ok()?,
            // The other named floats are narrower than `f32` in both exponent and fraction.
            [Argument::Str(name)] => name.get(1..).and_then(|digits| digits.parse().ok()).unwrap_or(32),
            _ => 64,
        };
        match if item.owner == Owner::Prelude { &*item.name } else { "" } {
            "I" | "Index" => Some(Self::Signless(width)),
            "SI" => Some(Self::Signed(width)),
            "UI" => Some(Self::Unsigned(width)),
            "F" | "FloatNamed" => Some(Self::Float(width)),
            _ => None,
        }
    }

    fn fits(self, scalar: Scalar) -> bool {
        match (self, scalar) {
            (Self::Signless(width) | Self::Signed(width), Scalar::Signed(bits))
            | (Self::Unsigned(width), Scalar::Unsigned(bits))
            | (Self::Float(width), Scalar::Float(bits)) => width <= bits,
            (Self::Signless(width), Scalar::Unsigned(bits)) => width == bits,
            (Self::Unsigned(width), Scalar::Signed(bits)) => width < bits,
            _ => false,
        }
    }

    /// The integers that MLIR text takes for a type of at most 64 bits.
    pub(super) fn literals(self) -> Range<i128> {
        let count = |width: u32| 1_i128 << width.min(64);
        match self {
            Self::Signless(width) | Self::Float(width) => -count(width) / 2..count(width),
            Self::Signed(width) => -count(width) / 2..(count(width) + 1) / 2,
            Self::Unsigned(width) => 0..count(width),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Signless(width) => format!("i{width}"),
            Self::Signed(width) => format!("si{width}"),
            Self::Unsigned(width) => format!("ui{width}"),
            Self::Float(width) => format!("f{width}"),
        }
    }
}

fn fits(build: &Build, scalar: Scalar) -> bool {
    NumberType::of(build).is_some_and(|ty| ty.fits(scalar))
}

/// What the keys `encoding` and `value` of `def` make of the encoding of `base`, which is its `is`.
pub(super) fn lower(
    def: &ConstraintDef,
    arguments: &[Argument],
    base: &Constraint,
    mistakes: &mut Mistakes,
) -> Encoding {
    let named = def.encoding.as_ref().and_then(|name| named(name, def, arguments, base, mistakes));
    let encoding = named.unwrap_or_else(|| base.encoding.clone());
    let Some((written, value)) = def.value.as_ref().and_then(|name| Some((name, Scalar::from_name(name)?))) else {
        return encoding;
    };
    let complaint = match &encoding {
        Encoding::Integer(build, _) if fits(build, value) => return Encoding::Integer(build.clone(), value),
        Encoding::Float(build, _) if fits(build, value) => return Encoding::Float(build.clone(), value),
        Encoding::Integer(build, _) | Encoding::Float(build, _) | Encoding::Number(build) => {
            let ty = NumberType::of(build).map_or_else(|| "its type".to_owned(), |ty| format!("`{}`", ty.name()));
            format!("`{written}` cannot hold every value of {ty}")
        }
        _ => "`value` is for an integer or float attribute of one type".to_owned(),
    };
    mistakes.add(written.span(), complaint);
    encoding
}

/// `None` where it is that of `base`.
fn named(
    name: &Text,
    def: &ConstraintDef,
    arguments: &[Argument],
    base: &Constraint,
    mistakes: &mut Mistakes,
) -> Option<Encoding> {
    let class = match &**name {
        "unit" => "UnitAttr",
        "bool" | "integer" => "IntegerAttr",
        "float" => "FloatAttr",
        "string" | "symbol_name" => "StringAttr",
        "flat_symbol_ref" => "SymbolRefAttr",
        "type" => "TypeAttr",
        _ => "DenseArrayAttr",
    };
    if base.subject != Subject::Attribute {
        return mistakes.refuse(name.span(), "only an attribute constraint can have an `encoding`");
    } else if !base.class.as_ref().is_some_and(|found| found.is_prelude(class)) {
        return mistakes.refuse(name.span(), format!("the encoding `{name}` needs `is` to admit only `{class}`"));
    }
    let ty = arguments.iter().find_map(|argument| match argument {
        Argument::Constraint(constraint) if constraint.subject == Subject::Type => Some(constraint.clone()),
        _ => None,
    });
    let mut refuse = |need: &str| mistakes.refuse(name.span(), format!("the encoding `{name}` needs {need}"));
    match (&**name, &base.encoding) {
        ("unit", _) => Some(Encoding::Unit),
        ("string", _) => Some(Encoding::String),
        ("symbol_name", _) => Some(Encoding::SymbolName),
        ("bool", Encoding::Bool)
        | ("integer" | "float", Encoding::Integer(..) | Encoding::Float(..) | Encoding::Number(_))
        | ("dense_array", Encoding::IntArray(_) | Encoding::Array(_))
        | ("flat_symbol_ref", Encoding::FlatSymbolRef)
        | ("type", Encoding::Type(Some(_))) => None,
        ("bool", Encoding::Integer(build, _)) if matches!(NumberType::of(build), Some(NumberType::Signless(1))) => {
            Some(Encoding::Bool)
        }
        ("bool", _) => refuse("`is` to admit only `I1Attr`"),
        ("type", _) if ty.is_none() => Some(Encoding::Type(None)),
        ("integer" | "float" | "dense_array", _) if ty.is_none() => refuse("a `type` parameter"),
        _ if !def.has_check => refuse("a `check` hook that refuses what it cannot hold"),
        ("flat_symbol_ref", _) => Some(Encoding::FlatSymbolRef),
        ("type", _) => Some(Encoding::Type(ty)),
        (name, _) => Some(of_numbers(name, ty?.build.clone()?)),
    }
}

fn of_numbers(name: &str, build: Build) -> Encoding {
    let [signed, unsigned, float] = [Scalar::Signed(64), Scalar::Unsigned(64), Scalar::Float(64)];
    match name {
        "integer" if fits(&build, signed) => Encoding::Integer(build, signed),
        "integer" if fits(&build, unsigned) => Encoding::Integer(build, unsigned),
        "float" if fits(&build, float) => Encoding::Float(build, float),
        "integer" | "float" => Encoding::Number(build),
        _ if fits(&build, signed) => Encoding::IntArray(build),
        _ => Encoding::Array(build),
    }
}
