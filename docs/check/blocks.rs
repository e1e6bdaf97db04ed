//! The code blocks of a page.

/// The text of each block whose fence names `language`.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let page = page.replace("\r\n", "\n");
    let fenced = page.split("\n```").skip(1).step_by(2);
    let bodies = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    bodies.map(|body| format!("{body}\n")).collect()
}
