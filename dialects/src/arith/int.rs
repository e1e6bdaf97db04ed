//! Integers of a fixed width, as the ops of this dialect see them.

use tomlir::number::Integer;

/// A signless integer. `signed` always fits `width`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Int {
    signed: Integer,
    width: u32,
}

/// How an op reads the top bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
}

impl Int {
    pub(crate) fn wrapping(value: &Integer, width: u32) -> Self {
        Self { signed: value.wrap_signed(width), width }
    }

    pub(crate) fn signed(&self) -> &Integer {
        &self.signed
    }

    pub(crate) fn unsigned(&self) -> Integer {
        self.signed.wrap_unsigned(self.width)
    }

    pub(crate) fn read(&self, sign: Sign) -> Integer {
        match sign {
            Sign::Signed => self.signed.clone(),
            Sign::Unsigned => self.unsigned(),
        }
    }

    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.signed.is_zero()
    }

    pub(crate) fn is_one(&self) -> bool {
        self.signed.to_i64() == Some(if self.width == 1 { -1 } else { 1 })
    }

    pub(crate) fn is_all_ones(&self) -> bool {
        self.signed.to_i64() == Some(-1)
    }

    pub(crate) fn is_least(&self, sign: Sign) -> bool {
        !sign.fits(&(self.read(sign) - Integer::from(1)), self.width)
    }

    pub(crate) fn is_greatest(&self, sign: Sign) -> bool {
        !sign.fits(&(self.read(sign) + Integer::from(1)), self.width)
    }

    /// The number of places to shift by, unless that would give poison.
    pub(crate) fn shift_count(&self) -> Option<u32> {
        u32::try_from(self.unsigned().to_u64()?).ok().filter(|&count| count < self.width)
    }
}

impl Sign {
    pub(crate) fn fits(self, value: &Integer, width: u32) -> bool {
        match self {
            Self::Signed => value.fits_signed(width),
            Self::Unsigned => value.fits_unsigned(width),
        }
    }
}
