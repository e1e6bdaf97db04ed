//! What the errors about specs and the errors about IR have in common. Only the crates of
//! [tomlir](https://docs.rs/tomlir) may depend on this one.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// The candidate that `wrong` is most likely a misspelling of, if any is close enough.
pub fn nearest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_LENGTH: usize = 200;
    let wrong = wrong.to_lowercase();
    let allowed = (wrong.len() / 3).clamp(1, 4);
    let of_like_length =
        candidates.into_iter().filter(|name| name.len().abs_diff(wrong.len()) <= allowed && name.len() < MAX_LENGTH);
    let distances = of_like_length.map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name));
    distances.min().filter(|&(distance, _)| distance <= allowed && distance < wrong.len()).map(|(_, name)| name)
}

/// The code and the name of a character that shows as nothing or as a space, such as
/// `U+00A0 (no-break space)`. `None` for any other, and for ordinary white space.
pub fn invisible(character: char) -> Option<String> {
    let name = match character {
        ' ' | '\t' | '\n' => return None,
        '\r' => "carriage return",
        '\u{a0}' => "no-break space",
        '\u{ad}' => "soft hyphen",
        '\u{200b}' => "zero-width space",
        '\u{200c}' => "zero-width non-joiner",
        '\u{200d}' => "zero-width joiner",
        '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => "direction mark",
        '\u{2028}' | '\u{2029}' => "line separator",
        '\u{202f}' => "narrow no-break space",
        '\u{2060}'..='\u{2064}' => "word joiner",
        '\u{fe00}'..='\u{fe0f}' => "variation selector",
        '\u{feff}' => "byte order mark",
        _ if character.is_whitespace() => "Unicode space",
        _ if character.is_control() => "control character",
        _ => return None,
    };
    Some(format!("U+{:04X} ({name})", u32::from(character)))
}

/// A line of source, with what it takes to mark a part of it on the next line of a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    /// The line, cut short if it is long.
    pub text: String,
    /// Blanks that are as wide as the text before the part.
    pub indent: String,
    /// The columns that the part takes, and at least one.
    pub width: usize,
}

impl Snippet {
    /// The most characters of a line that are shown.
    pub const LONGEST: usize = 192;

    /// `part` is a range of bytes that starts at a character of `line`, and may end past it.
    pub fn new(line: &str, part: Range<usize>) -> Self {
        let (before, rest) = line.split_at(part.start.min(line.len()));
        // Of a line that does not fit, at most half the room goes to the text before the part.
        let room = if line.chars().nth(Self::LONGEST).is_some() { Self::LONGEST / 2 } else { Self::LONGEST };
        let cut = before.char_indices().nth_back(room - 1).map_or(0, |(at, _)| at);
        let room = Self::LONGEST - before[cut..].chars().count();
        let before = format!("{}{}", if cut > 0 { "..." } else { "" }, &before[cut..]);
        let shown = rest.char_indices().nth(room).map_or(rest, |(at, _)| &rest[..at]);
        let marked = shown.get(..part.len()).unwrap_or(shown);
        // A tab stays one, since only the terminal knows how wide it is.
        let blanks: Vec<String> = before.split('\t').map(|text| " ".repeat(text.width())).collect();
        Self {
            text: format!("{before}{shown}{}", if shown.len() < rest.len() { "..." } else { "" }),
            indent: blanks.join("\t"),
            width: marked.width().max(1),
        }
    }
}
