//! The classes of bytes that MLIR's tokens are made of.

const KEYWORD: u8 = 1;
const SUFFIX: u8 = 2;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut index = 0;
    while index < classes.len() {
        classes[index] = match index as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | b'.' => KEYWORD | SUFFIX,
            b'-' => SUFFIX,
            _ => 0,
        };
        index += 1;
    }
    classes
};

#[inline]
pub(super) fn starts_keyword(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
pub(super) fn continues_keyword(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & KEYWORD != 0
}

/// Whether it can be in the name that follows `%`, `^`, `#` or `!`.
#[inline]
pub(super) fn continues_suffix(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & SUFFIX != 0
}

pub(super) fn is_keyword(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| starts_keyword(first)) && text.iter().all(|&byte| continues_keyword(byte))
}

/// The end of the bytes from `start` on that are all `accepted`.
#[inline]
pub(super) fn run_end(text: &[u8], start: usize, accepted: impl Fn(u8) -> bool) -> usize {
    let mut end = start;
    while end < text.len() && accepted(text[end]) {
        end += 1;
    }
    end
}

/// The end of the name that starts at `start`, after its sigil: digits alone, or a word.
#[inline]
pub(super) fn suffix_end(text: &[u8], start: usize) -> usize {
    if text.get(start).is_some_and(u8::is_ascii_digit) {
        run_end(text, start, |byte| byte.is_ascii_digit())
    } else {
        run_end(text, start, continues_suffix)
    }
}

/// Appends `hint`, changed as little as it takes to follow a sigil without reading as a number.
pub(super) fn sanitize(hint: &[u8], allowed: impl Fn(u8) -> bool, out: &mut Vec<u8>) {
    let start = out.len();
    for &byte in hint {
        match byte {
            b' ' => out.push(b'_'),
            _ if allowed(byte) => out.push(byte),
            _ => out.extend_from_slice(format!("{byte:X}").as_bytes()),
        }
    }
    if out.get(start).is_some_and(u8::is_ascii_digit) {
        out.insert(start, b'_');
    }
}

/// Where an opaque body has `#name` or `!name` outside strings, and so may name an alias.
pub(super) fn alias_names(body: &[u8]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let (mut offset, mut in_string) = (0, false);
    std::iter::from_fn(move || {
        while let Some(&byte) = body.get(offset) {
            let start = offset;
            offset += 1;
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => offset += 1,
                b'#' | b'!' if !in_string => {
                    offset = suffix_end(body, offset);
                    if !body[start..offset].contains(&b'.') && body.get(offset) != Some(&b'<') {
                        return Some(start..offset);
                    }
                }
                _ => {}
            }
        }
        None
    })
}

/// `==` for names and keywords, which are shorter than a call to `memcmp` is long.
#[inline]
pub(crate) fn same_short(left: &[u8], right: &[u8]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(left, right)| left == right)
}
