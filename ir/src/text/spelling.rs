//! The classes of bytes that MLIR's tokens are made of.

const KEYWORD: u8 = 1;
const SUFFIX: u8 = 2;
const LONE: u8 = 4;
const ANGLE_OR_NEWLINE: u8 = 8;
const UNESCAPED: u8 = 16;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut index = 0;
    while index < classes.len() {
        classes[index] = match index as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | b'.' => KEYWORD | SUFFIX,
            b'-' => SUFFIX,
            b'{' => 0,
            b'\n' => ANGLE_OR_NEWLINE,
            b'<' | b'>' => LONE | ANGLE_OR_NEWLINE,
            b'!'..=b'~' => LONE,
            _ => 0,
        };
        if !matches!(index as u8, 0..b' ' | b'"' | b'\\' | 0x7f..) {
            classes[index] |= UNESCAPED;
        }
        index += 1;
    }
    classes
};

pub(super) fn starts_keyword(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

pub(super) fn continues_keyword(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & KEYWORD != 0
}

/// Whether it can be in the name that follows `%`, `^`, `#` or `!`.
pub(super) fn continues_suffix(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & SUFFIX != 0
}

/// Whether it is the same punctuation whatever follows it.
pub(super) fn stands_alone(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & LONE != 0
}

pub(super) fn is_angle_or_newline(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & ANGLE_OR_NEWLINE != 0
}

/// Whether it stands for itself in a string that is printed.
pub(super) fn needs_no_escape(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & UNESCAPED != 0
}

pub(super) fn is_keyword(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| starts_keyword(first)) && text.iter().all(|&byte| continues_keyword(byte))
}

/// The end of the bytes from `start` on that are all `accepted`.
#[inline(always)]
pub(super) fn run_end(text: &[u8], start: usize, accepted: impl Fn(u8) -> bool) -> usize {
    let mut end = start;
    // A window of fixed size is unrolled, with no check of the length for each byte.
    while let Some(window) = text.get(end..).and_then(<[u8]>::first_chunk::<8>) {
        match window.iter().position(|&byte| !accepted(byte)) {
            Some(len) => return end + len,
            None => end += window.len(),
        }
    }
    last_run_end(text, end, &accepted)
}

#[inline(never)]
fn last_run_end(text: &[u8], mut end: usize, accepted: &dyn Fn(u8) -> bool) -> usize {
    while end < text.len() && accepted(text[end]) {
        end += 1;
    }
    end
}

/// Where a word at the start of `text` ends, if it has under 16 bytes and a blank or `(` follows it, as with most
/// op names. The text up to there need not be a word. This takes no branch for each byte.
pub(super) fn likely_word_len(text: &[u8]) -> usize {
    const EACH: u128 = u128::from_le_bytes([1; 16]);
    let Some(&window) = text.first_chunk() else { return 0 };
    // The subtraction sets the high bit of the first byte that is below `)`.
    let len = (u128::from_le_bytes(window).wrapping_sub(EACH * u128::from(b')')) & (EACH << 7)).trailing_zeros() / 8;
    if window.get(len as usize).is_some_and(|&next| !continues_keyword(next)) { len as usize } else { 0 }
}

/// The end of the name that starts at `start`, after its sigil: digits alone, or a word.
#[inline(always)]
pub(super) fn suffix_end(text: &[u8], start: usize) -> usize {
    if text.get(start).is_some_and(u8::is_ascii_digit) {
        run_end(text, start, |byte| byte.is_ascii_digit())
    } else {
        run_end(text, start, continues_suffix)
    }
}

/// Appends `hint`, changed as little as it takes to follow a sigil without reading as a number.
pub(super) fn sanitize(hint: &[u8], allowed: impl Fn(u8) -> bool, out: &mut Vec<u8>) {
    let (start, (clean, rest)) = (out.len(), hint.split_at(run_end(hint, 0, &allowed)));
    out.extend_from_slice(clean);
    for &byte in rest {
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
