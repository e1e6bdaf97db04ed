//! Flat lists of numbers: `array<i32: 1, 2>`.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::element::{IntegerKind, Scalar};
use super::*;
use crate::context::{Context, Type};
use crate::support::diagnostic::{Result, refuse, require};
use crate::support::number::{Float, Integer};

impl DenseArrayAttr {
    /// An `array<i32: ...>` of lengths, as segment sizes are.
    pub(crate) fn of_sizes(cx: &Context, sizes: impl IntoIterator<Item = usize>) -> Self {
        let mut words = SmallVec::<[i64; 8]>::new();
        for size in sizes {
            words.push(size as i64);
        }
        Self::new(cx, Type::I32, &words)
    }

    /// The number of elements.
    pub fn len(self, cx: &Context) -> usize {
        self.elements(cx).len()
    }

    /// The elements, if they are integers.
    pub fn integers(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = Integer>> {
        let kind = IntegerKind::of(cx, self.element_type(cx))?;
        Some(self.elements(cx).map(move |words| kind.wrap(&Integer::from_words(words))))
    }

    /// The elements, if they are floats.
    pub fn floats(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = Float>> {
        let kind = self.element_type(cx).float_kind(cx)?;
        let bits =
            |words: &[i64]| words.iter().rev().fold(0, |bits, word| bits << 64 | u128::from(word.cast_unsigned()));
        Some(self.elements(cx).map(move |words| Float::from_bits(kind, bits(words))))
    }

    pub(crate) fn elements(self, cx: &Context) -> std::slice::ChunksExact<'_, i64> {
        self.words(cx).chunks_exact(Scalar::of(cx, self.element_type(cx)).map_or(1, words_in))
    }

    /// The bits of an element's last word that are beyond its width follow from the rest.
    pub(crate) fn normalize(cx: &Context, element_type: &mut Type, words: &mut Cow<'_, [i64]>) {
        let Some(scalar) = Scalar::of(cx, *element_type) else { return };
        let (step, width) = (words_in(scalar), scalar.width() - (words_in(scalar) as u32 - 1) * 64);
        let last_word = match scalar {
            _ if width == 64 => return,
            Scalar::Integer(kind) => IntegerKind { width, ..kind },
            Scalar::Float(_) => IntegerKind { width, signedness: Signedness::Unsigned },
        };
        for index in (step - 1..words.len()).step_by(step) {
            if let Some(wrapped) =
                last_word.wrap(&words[index].into()).to_i64().filter(|&wrapped| wrapped != words[index])
            {
                words.to_mut()[index] = wrapped;
            }
        }
    }

    pub(crate) fn verify(cx: &Context, element_type: Type, words: &[i64]) -> Result<()> {
        let step = words_in(array_scalar(cx, element_type)?);
        require(words.len().is_multiple_of(step), format_args!("each element takes {step} words"))
    }
}

pub(crate) fn words_in(scalar: Scalar) -> usize {
    scalar.size().div_ceil(size_of::<i64>())
}

pub(crate) fn array_scalar(cx: &Context, ty: Type) -> Result<Scalar> {
    let Some(scalar) = Scalar::of(cx, ty) else {
        return refuse(format_args!("expected integer or float type, got: '{}'", ty.display(cx)));
    };
    require(scalar.width() == 1 || scalar.width().is_multiple_of(8), "element type bitwidth must be a multiple of 8")?;
    scalar.check_width().map(|()| scalar)
}
