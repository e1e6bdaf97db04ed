//! Each mistake in a format, with its message and the part that is underlined.

use tomlir_ods::Library;

const FIELDS: &str = r#"
[ops.a]
operands = ["x: I32", "xs: Variadic<I32>"]
attributes = ["n: I64Attr", "s: Optional<StrAttr>", "any: AnyAttr", "flag: BoolAttr"]
results = ["out: I32"]
"#;

/// Each error as `underlined part => message`, and each help as it is.
fn report(spec: &str) -> String {
    let errors = Library::new().load_str("t.toml", &format!("dialect.name = 't'\n{spec}")).expect_err(spec).to_string();
    let lines: Vec<_> = errors.lines().collect();
    let summary = |(at, line): (usize, &&str)| match line.split_once(": error: ") {
        Some((_, message)) => {
            let (source, carets) = (lines[at + 1], lines[at + 2]);
            Some(format!("{} => {message}", source.get(carets.find('^')?..carets.len()).unwrap_or("")))
        }
        None => line.starts_with("help: ").then(|| line.to_string()),
    };
    lines.iter().enumerate().filter_map(summary).collect::<Vec<_>>().join("\n")
}

/// `cases` has a paragraph for each format: the format, and then its report.
#[track_caller]
fn check(entry: &str, cases: &str) {
    let reported = |case: &str| {
        let format = case.lines().next().unwrap();
        format!("{format}\n{}", report(&format!("{entry}\nformat = '{format}'")))
    };
    let found = cases.trim().split("\n\n").map(reported).collect::<Vec<_>>().join("\n\n");
    assert!(found == cases.trim(), "the reports are:\n{found}\n");
}

#[test]
fn in_the_syntax_and_the_fields_of_an_op() {
    check(FIELDS, include_str!("mistakes/fields.txt"));
}

#[test]
fn in_reading_back() {
    check(
        "[ops.a]\noperands = ['xs: Variadic<I32>', 'ys: Variadic<I32>']\nattributes = ['any: AnyAttr']",
        include_str!("mistakes/lookahead.txt"),
    );
}

#[test]
fn in_types_and_regions() {
    let entry =
        "[ops.a]\noperands = ['xs: Variadic<AnyType>']\nregions = ['body: AnyRegion']\nproperties = ['p: I64Attr']";
    check(entry, include_str!("mistakes/regions.txt"));
}

#[test]
fn in_the_format_of_a_type() {
    check(
        "[types.a]\nparameters = ['n: i32', 'm: Optional<i32>', 'ns: List<i64>']",
        include_str!("mistakes/parameters.txt"),
    );
}
