//! The parts of an input under `--split-input-file`.

pub(super) const MARKER: &str = "// -----";

pub(super) struct Chunk<'a> {
    pub(super) text: &'a [u8],
    /// The line of the file that it starts on.
    pub(super) first_line: u32,
}

/// The text between the markers, or with no `marker` all of it.
pub(super) fn split<'a>(text: &'a [u8], marker: Option<&str>) -> Vec<Chunk<'a>> {
    let Some(marker) = marker else { return vec![Chunk { text, first_line: 1 }] };
    let (mut chunks, mut start, mut line_start, mut first_line) = (Vec::new(), 0, 0, 1);
    for (line, number) in text.split_inclusive(|&byte| byte == b'\n').zip(1..) {
        let line_end = line_start + line.len();
        if let Some((before, comment)) = around_marker(line, marker.trim().as_bytes()) {
            chunks.push(Chunk { text: &text[start..line_start + before.len()], first_line });
            (start, first_line) = (line_end - comment.len(), if comment.is_empty() { number + 1 } else { number });
        }
        line_start = line_end;
    }
    chunks.push(Chunk { text: &text[start..], first_line });
    chunks
}

/// What is before a marker on `line`, and the comment after it. With anything else after it, as in
/// `// ----- loops -----`, it is no marker.
fn around_marker<'a>(line: &'a [u8], marker: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let start = line.windows(marker.len()).position(|window| window == marker)?;
    let after = line[start + marker.len()..].trim_ascii_start();
    (after.is_empty() || after.starts_with(b"//")).then_some((&line[..start], after))
}
