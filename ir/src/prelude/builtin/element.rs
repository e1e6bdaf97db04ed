//! One number of a given type: what its literals mean, and how it is stored and written.

use super::{ComplexType, IntegerType, Signedness};
use crate::context::{Context, Type};
use crate::support::diagnostic::Result;
use crate::support::number::{Float, FloatKind, Integer};
use crate::text::{Number, Parser, Printer, limits};

/// An integer type, or `index`.
#[derive(Clone, Copy)]
pub(super) struct IntegerKind {
    pub(super) width: u32,
    pub(super) signedness: Signedness,
}

impl IntegerKind {
    #[inline]
    pub(super) fn of(cx: &Context, ty: Type) -> Option<Self> {
        if ty == Type::INDEX {
            return Some(Self { width: 64, signedness: Signedness::Signed });
        }
        ty.cast::<IntegerType>(cx).map(|ty| Self { width: ty.width(cx), signedness: ty.signedness(cx) })
    }

    pub(super) fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
    }

    /// The one value that stands for these low bits.
    #[inline]
    pub(super) fn wrap(self, value: &Integer) -> Integer {
        let is_boolean = self.width == 1 && self.signedness == Signedness::Signless;
        if self.is_unsigned() || is_boolean { value.wrap_unsigned(self.width) } else { value.wrap_signed(self.width) }
    }

    /// The value of a literal, or `None` if it is out of range. A signless type takes both ranges.
    #[inline]
    pub(super) fn literal(self, parser: &Parser<'_>, number: Number<'_>) -> Result<Option<Integer>> {
        let magnitude = parser.magnitude(number)?;
        Ok(if number.negative {
            Some(-magnitude).filter(|value| value.is_negative() && value.fits_signed(self.width))
        } else if self.signedness == Signedness::Signed {
            Some(magnitude).filter(|value| value.fits_signed(self.width))
        } else {
            Some(magnitude).filter(|value| value.fits_unsigned(self.width))
        })
    }
}

/// Reads `true` or `false` if one is next.
pub(super) fn optional_boolean(parser: &mut Parser<'_>) -> Option<bool> {
    if parser.eat("true") { Some(true) } else { parser.eat("false").then_some(false) }
}

/// A type of numbers that are stored as bytes.
#[derive(Clone, Copy)]
pub(super) enum Scalar {
    Integer(IntegerKind),
    Float(FloatKind),
}

impl Scalar {
    pub(super) fn of(cx: &Context, ty: Type) -> Option<Self> {
        IntegerKind::of(cx, ty).map(Self::Integer).or_else(|| ty.float_kind(cx).map(Self::Float))
    }

    #[inline]
    pub(super) fn width(self) -> u32 {
        match self {
            Self::Integer(kind) => kind.width,
            Self::Float(kind) => kind.width(),
        }
    }

    /// The bytes that one takes.
    #[inline]
    pub(super) fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    pub(super) fn check_width(self) -> Result<()> {
        let limit = limits::ELEMENT_BITS;
        super::require(self.width() <= limit, format_args!("elements are wider than the limit of {limit} bits"))
    }

    #[inline]
    pub(super) fn push_integer(self, value: &Integer, data: &mut Vec<u8>) {
        let start = data.len();
        data.resize(start + self.size(), 0);
        value.write_le_bytes(&mut data[start..]);
    }

    #[inline]
    pub(super) fn push_float(value: Float, data: &mut Vec<u8>) {
        data.extend_from_slice(&value.to_bits().to_le_bytes()[..Self::Float(value.kind()).size()]);
    }

    #[inline]
    pub(super) fn load_float(kind: FloatKind, bytes: &[u8]) -> Float {
        Float::from_bits(kind, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    /// Writes the number in `bytes`. Bits beyond its width are ignored.
    #[inline]
    pub(super) fn print(self, printer: &mut Printer<'_>, bytes: &[u8]) {
        match self {
            Self::Integer(IntegerKind { width: 1, .. }) => {
                printer.text(if bytes[0] & 1 == 0 { "false" } else { "true" })
            }
            Self::Integer(kind) => printer.integer(kind.wrap(&Integer::from_le_bytes(bytes))),
            Self::Float(kind) => printer.float(Self::load_float(kind, bytes)),
        }
    }
}

/// An element of a `dense` attribute: one scalar, or two for a complex number.
#[derive(Clone, Copy)]
pub(super) struct Element {
    pub(super) scalar: Scalar,
    pub(super) is_complex: bool,
}

impl Element {
    pub(super) fn of(cx: &Context, ty: Type) -> Option<Self> {
        let part = ty.cast::<ComplexType>(cx).map(|complex| complex.element_type(cx));
        Some(Self { scalar: Scalar::of(cx, part.unwrap_or(ty))?, is_complex: part.is_some() })
    }

    #[inline]
    pub(super) fn size(self) -> usize {
        self.scalar.size() << usize::from(self.is_complex)
    }

    /// Whether hexadecimal text has eight of them in a byte.
    pub(super) fn is_bit(self) -> bool {
        self.scalar.width() == 1 && !self.is_complex
    }

    #[inline]
    pub(super) fn print(self, printer: &mut Printer<'_>, bytes: &[u8]) {
        if !self.is_complex {
            return self.scalar.print(printer, bytes);
        }
        for (before, part) in ["(", ","].into_iter().zip(bytes.chunks(self.scalar.size())) {
            printer.text(before);
            self.scalar.print(printer, part);
        }
        printer.text(")");
    }
}
