//! References to symbols in the body of a type or an attribute that is kept as text.

use std::ops::Range;

use crate::context::{Attribute, Context};
use crate::prelude::builtin::SymbolRefAttr;

/// Each `@name` or `@outer::@inner` that is not in a string, with its place.
pub(super) fn references_in(cx: &Context, text: &[u8]) -> Vec<(Range<usize>, SymbolRefAttr)> {
    let (mut found, mut offset) = (Vec::new(), 0);
    while let Some(&byte) = text.get(offset) {
        let start = offset;
        offset = match byte {
            b'"' => string_end(text, start),
            b'@' => reference_end(text, start),
            _ => start + 1,
        };
        if byte == b'@'
            && let Ok(spelling) = str::from_utf8(&text[start..offset])
            && let Some(reference) = Attribute::parse(cx, spelling).ok().and_then(|it| it.cast(cx))
        {
            found.push((start..offset, reference));
        }
    }
    found
}

fn reference_end(text: &[u8], start: usize) -> usize {
    let skip =
        |from: usize, is_skipped: fn(&u8) -> bool| from + text[from..].iter().take_while(|it| is_skipped(it)).count();
    let mut sigil = start;
    loop {
        let end = match text.get(sigil + 1) {
            Some(b'"') => string_end(text, sigil + 1),
            _ => skip(sigil + 1, |byte| byte.is_ascii_alphanumeric() || b"_$.".contains(byte)),
        };
        let separator = skip(end, u8::is_ascii_whitespace);
        if !text[separator..].starts_with(b"::") {
            return end;
        }
        sigil = skip(separator + 2, u8::is_ascii_whitespace);
        if text.get(sigil) != Some(&b'@') {
            return end;
        }
    }
}

fn string_end(text: &[u8], start: usize) -> usize {
    let mut offset = start + 1;
    while let Some(&byte) = text.get(offset) {
        match byte {
            b'"' => return offset + 1,
            b'\\' => offset += 2,
            _ => offset += 1,
        }
    }
    text.len()
}
