//! The custom directives of MLIR whose syntax a format can say.

use super::cpp;

struct Known {
    name: &'static str,
    /// The dialect that has its C++, or `None` if any dialect can use it.
    dialect: Option<&'static str>,
    /// Its arguments: `_` for a field, or else the end of a string of C++.
    arguments: &'static [&'static str],
    /// With `$0` and `$1` for the arguments, and `@` for where the `^` goes if it is an anchor.
    format: &'static str,
}

#[rustfmt::skip]
const KNOWN: &[Known] = &[
    Known { name: "DynamicIndexList", dialect: None, arguments: &["_", "_"], format: "`[` mixed($0, $1)@ `]`" },
    Known { name: "DynamicIndexList", dialect: None, arguments: &["_", "_", "{}", "Square"], format: "`[` mixed($0, $1)@ `]`" },
    Known { name: "DynamicIndexList", dialect: None, arguments: &["_", "_", "{}", "Paren"], format: "`(` mixed($0, $1)@ `)`" },
    Known { name: "DimensionList", dialect: None, arguments: &["_"], format: "dimensions($0)@" },
    Known { name: "AllReduceOperation", dialect: Some("gpu"), arguments: &["_"], format: "(`` $0^)?" },
    Known { name: "SymbolVisibility", dialect: Some("ml_program"), arguments: &["_"], format: "keyword($0, `public`, `private`, `nested`)@" },
    Known { name: "ElseRegion", dialect: Some("wasmssa"), arguments: &["_"], format: "(`else` $0^)?" },
];

/// After these, ODS prints no space before a directive.
const NO_SPACE_AFTER: &[&str] = &["``", "` `", "`(`", "`[`", "`<`", "`{`", "`\\n`"];

/// A `custom<Name>(...)` in a format.
struct Use<'a> {
    before: &'a str,
    name: &'a str,
    arguments: &'a str,
    after: &'a str,
}

fn uses(format: &str) -> impl Iterator<Item = Use<'_>> {
    format.match_indices("custom").filter_map(|(start, word)| {
        let before = Some(&format[..start]).filter(|before| before.matches('`').count() % 2 == 0)?;
        let (name, rest) = format[start + word.len()..].trim_start().strip_prefix('<')?.split_once('>')?;
        let rest = rest.trim_start();
        let mut ends = rest.match_indices(')').map(|(end, _)| rest.split_at(end + 1));
        let (arguments, after) = ends.find_map(|(call, after)| Some((cpp::hole(call, "(@)")?, after)))?;
        Some(Use { before, name: name.trim(), arguments, after })
    })
}

/// Names the first custom directive in `format`.
pub(super) fn first_in_cpp(format: &str) -> Option<String> {
    uses(format).next().map(|found| format!("custom<{}> is C++", found.name))
}

/// Where the first custom directive in `format` starts.
pub(super) fn first_place(format: &str) -> Option<usize> {
    uses(format).next().map(|found| found.before.len())
}

/// `format` with each known directive replaced by its syntax.
pub(super) fn expand(mut format: String, dialect: &str) -> String {
    loop {
        let Some(expanded) = uses(&format).find_map(|found| found.expanded(dialect)) else { return format };
        format = expanded;
    }
}

impl Use<'_> {
    /// The whole format, with this directive replaced.
    fn expanded(&self, dialect: &str) -> Option<String> {
        let arguments: Vec<_> = cpp::split(self.arguments, ",").into_iter().map(str::trim).collect();
        let fits = |(wanted, given): (&&str, &&str)| match *wanted {
            "_" => given.strip_prefix('$').is_some_and(cpp::is_path),
            code => given.trim_end_matches('"').ends_with(code),
        };
        let known = KNOWN.iter().find(|known| {
            known.name == self.name
                && known.dialect.is_none_or(|owner| owner == dialect)
                && known.arguments.len() == arguments.len()
                && known.arguments.iter().zip(&arguments).all(fits)
        })?;
        let (anchor, after) = self.after.trim_start().strip_prefix('^').map_or(("", self.after), |after| ("^", after));
        let fill = |text: String, (index, argument): (usize, &&str)| text.replace(&format!("${index}"), argument);
        let text = arguments.iter().enumerate().fold(known.format.replace('@', anchor), fill);
        // A directive gets a space before it, which a literal bracket would not.
        let needs_space =
            text.starts_with('`') && !NO_SPACE_AFTER.iter().any(|last| self.before.trim_end().ends_with(last));
        Some(format!("{}{}{text}{after}", self.before, if needs_space { "` ` " } else { "" }))
    }
}
