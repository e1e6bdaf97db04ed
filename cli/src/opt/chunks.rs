//! The parts of an input under `--split-input-file`.

pub(super) const MARKER: &str = "// -----";

pub(super) struct Chunk<'a> {
    pub(super) text: &'a [u8],
    /// The line of the file that it starts on.
    pub(super) first_line: u32,
}

/// The text between the lines that hold just `marker`, or with no marker all of it.
pub(super) fn split<'a>(text: &'a [u8], marker: Option<&str>) -> Vec<Chunk<'a>> {
    let Some(marker) = marker else { return vec![Chunk { text, first_line: 1 }] };
    let (mut chunks, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, 1);
    for (line, next_line) in text.split_inclusive(|&byte| byte == b'\n').zip(2..) {
        if line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii() == marker.trim().as_bytes() {
            chunks.push(Chunk { text: &text[start..end], first_line });
            (start, first_line) = (end + line.len(), next_line);
        }
        end += line.len();
    }
    chunks.push(Chunk { text: &text[start..], first_line });
    chunks
}
