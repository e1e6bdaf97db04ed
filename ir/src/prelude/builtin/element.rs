//! One number of a given type, and how it is stored in a dense attribute.

use std::borrow::Cow;

use super::{ComplexType, IntegerType, Signedness};
use crate::context::{Context, Type};
use crate::support::diagnostic::{Result, require};
use crate::support::number::{Float, FloatKind, Integer};

/// The widest element of a `dense` or `array` attribute.
pub(crate) const MOST_BITS: u32 = 4096;

/// An integer type, or `index`.
#[derive(Clone, Copy)]
pub(crate) struct IntegerKind {
    pub(crate) width: u32,
    pub(crate) signedness: Signedness,
}

impl IntegerKind {
    #[inline]
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        if ty == Type::INDEX {
            return Some(Self { width: 64, signedness: Signedness::Signed });
        }
        ty.cast::<IntegerType>(cx).map(|ty| Self { width: ty.width(cx), signedness: ty.signedness(cx) })
    }

    pub(crate) fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
    }

    /// The one value that stands for these low bits.
    pub(crate) fn wrap(self, value: &Integer) -> Integer {
        let is_boolean = self.width == 1 && self.signedness == Signedness::Signless;
        if self.is_unsigned() || is_boolean { value.wrap_unsigned(self.width) } else { value.wrap_signed(self.width) }
    }
}

/// A type of numbers that are stored as bytes.
#[derive(Clone, Copy)]
pub(crate) enum Scalar {
    Integer(IntegerKind),
    Float(FloatKind),
}

impl Scalar {
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        IntegerKind::of(cx, ty).map(Self::Integer).or_else(|| ty.float_kind(cx).map(Self::Float))
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer(kind) => kind.width,
            Self::Float(kind) => kind.width(),
        }
    }

    /// The bytes that one takes.
    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    pub(crate) fn check_width(self) -> Result<()> {
        require(self.width() <= MOST_BITS, format_args!("elements are wider than the limit of {MOST_BITS} bits"))
    }

    pub(crate) fn push_integer(self, value: &Integer, data: &mut Vec<u8>) {
        let start = data.len();
        data.resize(start + self.size(), 0);
        value.write_le_bytes(&mut data[start..]);
    }

    #[inline]
    pub(crate) fn push_float(value: Float, data: &mut Vec<u8>) {
        data.extend_from_slice(&value.to_bits().to_le_bytes()[..Self::Float(value.kind()).size()]);
    }

    pub(crate) fn load_float(kind: FloatKind, bytes: &[u8]) -> Float {
        Float::from_bits(kind, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }
}

/// An element of a `dense` attribute: one scalar, or two for a complex number.
#[derive(Clone, Copy)]
pub(crate) struct Element {
    pub(crate) scalar: Scalar,
    pub(crate) is_complex: bool,
}

impl Element {
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        let part = ty.cast::<ComplexType>(cx).map(|complex| complex.element_type(cx));
        Some(Self { scalar: Scalar::of(cx, part.unwrap_or(ty))?, is_complex: part.is_some() })
    }

    pub(crate) fn size(self) -> usize {
        self.scalar.size() << usize::from(self.is_complex)
    }

    /// Whether MLIR's raw data, which hexadecimal text and bytecode hold, has eight of them in a byte.
    pub(crate) fn is_bit(self) -> bool {
        self.scalar.width() == 1 && !self.is_complex
    }

    /// The raw data of elements that are [bits](Self::is_bit).
    pub(crate) fn pack_bits(data: &[u8]) -> Vec<u8> {
        data.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect()
    }

    /// What a dense attribute stores for `raw` data, if that is one element or all `count` of them.
    pub(crate) fn unpack(self, raw: Cow<'_, [u8]>, count: Option<i64>) -> Option<Cow<'_, [u8]>> {
        let count = count.map_or(usize::MAX, |count| count as usize);
        if !self.is_bit() {
            (raw.len() == self.size() || Some(raw.len()) == count.checked_mul(self.size())).then_some(raw)
        } else if let [0 | 0xff] = *raw {
            Some(raw)
        } else {
            (raw.len() == count.div_ceil(8)).then(|| (0..count).map(|index| raw[index / 8] >> (index % 8)).collect())
        }
    }
}
