//! Specs that are too deep or too large are refused quickly, on a test thread's small stack.

use std::fs;

use tomlir_ods::Library;

use crate::{assert_refused, load};

/// What is accepted must also fit the stack when it is expanded, parsed and formatted.
#[track_caller]
fn assert_expands(body: &str) {
    assert!(load(body).unwrap().to_rust().contains("DIALECT"));
}

fn nested(depth: usize, open: &str, inner: &str, close: &str) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn chain(length: usize, link: impl Fn(usize, usize) -> String) -> String {
    (0..length).map(|index| link(index, index + 1)).collect()
}

#[test]
fn nested_brackets() {
    let spec = |depth| format!("[ops.a]\noperands = ['x: {}']", nested(depth, "Not<", "I32", ">"));
    assert_expands(&spec(32));
    assert_refused(&spec(33), "at most 32 levels of brackets");
    assert_refused(&spec(100_000), "at most 32 levels of brackets");
}

#[test]
fn nested_relation() {
    let spec = |rule: String| {
        format!("[ops.a]\noperands = ['x: AnyType']\nresults = ['y: AnyType']\nrelations = ['y = {rule}']")
    };
    assert_expands(&spec(nested(32, "element_type(", "x", ")")));
    assert_refused(&spec(nested(100_000, "element_type(", "x", ")")), "at most 32 levels of brackets");
    assert_refused(&spec(nested(33, "", "x", ".inner")), "a path has at most 32 parameters");
}

#[test]
fn nested_pattern() {
    let spec = |depth| {
        let op = "[ops.neg]\noperands = ['x: I32']\nresults = ['y: I32']";
        format!("{op}\n[patterns.p]\nmatch = '{}'\nreplace = '$x'", nested(depth, "neg(", "$x", ")"))
    };
    assert_expands(&spec(32));
    assert_refused(&spec(100_000), "at most 32 levels of brackets");
}

#[test]
fn nested_format() {
    let spec = |depth| {
        let attributes = chain(depth, |this, _| format!("'a{this}: Optional<I32Attr>',"));
        let groups = chain(depth, |this, _| format!("(`k{this}` $a{this}^ ")) + &")?".repeat(depth);
        format!("[ops.a]\nattributes = [{attributes}]\nformat = '{groups} attr-dict'")
    };
    assert_expands(&spec(32));
    assert_refused(&spec(33), "a format has at most 32 levels of brackets");
    let endless = nested(100_000, "qualified(", "$a", ")");
    assert_refused(&format!("[ops.a]\nformat = '{endless}'"), "a format has at most 32 levels of brackets");
}

#[test]
fn long_format() {
    let spec = |length| format!("[ops.a]\nformat = '{}attr-dict'", "`x` ".repeat(length));
    assert_expands(&spec(999));
    assert_refused(&spec(1000), "a format has at most 1000 elements");
    assert_refused(&format!("[ops.a]\nformat = 'oilist({})'", "|".repeat(2000)), "a format has at most 1000 elements");
}

#[test]
fn many_parameters() {
    let spec = |count| format!("[types.a]\nparameters = [{}]", chain(count, |this, _| format!("'p{this}: i64 = 0',")));
    assert_expands(&spec(32));
    assert_refused(&spec(33), "the optional parameters nest more than 32 groups in each other");
    assert_expands(&(spec(256) + "\nformat = '`<` struct(params) `>`'"));
    assert_refused(&spec(10_000), "a type or an attribute has at most 256 parameters");
}

#[test]
fn constraints_nested_through_arguments() {
    let spec = |length, wrapper| {
        let argument = nested(10, wrapper, "t", ">");
        let links = chain(length, |this, next| {
            format!("C{this} = {{ parameters = ['t: type'], is = 'C{next}<{argument}>' }}\n")
        });
        format!(
            "[constraints]\n{links}C{length} = {{ parameters = ['t: type'], is = 't' }}\n[ops.a]\noperands = ['x: C0<I32>']"
        )
    };
    assert_expands(&spec(6, "Not<"));
    assert_expands(&spec(3, "TupleOf<"));
    assert_refused(&spec(7, "Not<"), "this constraint expands to over 2000 parts or 64 levels");
}

#[test]
fn chain_of_interfaces() {
    let spec = |length| {
        chain(length, |this, next| format!("[interfaces.Kind{this}]\nextends = ['Kind{next}']\n"))
            + &format!("[interfaces.Kind{length}]")
    };
    load(&spec(32)).unwrap();
    assert_refused(&spec(33), "an interface extends at most 32 others");
    assert_refused(&spec(5000), "an interface extends at most 32 others");
}

#[test]
fn chain_of_dialects() {
    let folder = tempfile::tempdir().unwrap();
    for this in 0..=33 {
        let uses = if this < 33 { format!("uses = ['d{}']", this + 1) } else { String::new() };
        fs::write(folder.path().join(format!("d{this}.toml")), format!("[dialect]\nname = 'd{this}'\n{uses}")).unwrap();
    }
    Library::new().load(folder.path().join("d1.toml")).unwrap();
    let errors = Library::new().load(folder.path().join("d0.toml")).unwrap_err().to_string();
    assert!(errors.contains("d32.toml:3:10: error: dialects use each other more than 32 levels deep"), "{errors}");
}

#[test]
fn includes_do_not_nest() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.toml"), "[dialect]\nname = 't'\ninclude = ['part.toml']").unwrap();
    fs::write(folder.path().join("part.toml"), "[dialect]\ninclude = ['part.toml']").unwrap();
    let errors = Library::new().load(folder.path().join("t.toml")).unwrap_err().to_string();
    assert!(errors.contains("part.toml:1:1: error: only the main file of a spec has a `[dialect]` table"), "{errors}");
}

#[test]
fn nested_toml() {
    assert_refused(&format!("[ops.a]\noperands = {}{}", "[".repeat(100_000), "]".repeat(100_000)), "t.toml:4:");
    assert_refused(&format!("[ops{}]", ".a".repeat(100_000)), "t.toml:");
}

#[test]
fn chain_of_constraints() {
    let spec = |length| {
        chain(length, |this, next| format!("[constraints.C{this}]\nis = 'C{next}'\n"))
            + &format!("[constraints.C{length}]\nis = 'I32'")
    };
    load(&spec(40)).unwrap();
    assert_refused(&spec(300), "this constraint expands to over 2000 parts or 64 levels");
}

#[test]
fn wide_constraint() {
    let spec = |count| format!("[ops.a]\noperands = ['x: AnyTypeOf<{}>']", "IndexType,".repeat(count));
    assert_expands(&spec(1999));
    assert_refused(&spec(2000), "expands to over 2000 parts");
}

#[test]
fn constraints_that_double() {
    let named = chain(40, |this, next| format!("[constraints.C{this}]\nis = 'AnyTypeOf<C{next}, C{next}>'\n"));
    assert_refused(&(named + "[constraints.C40]\nis = 'I32'"), "expands to over 2000 parts");
    let applied = chain(40, |this, next| {
        format!("[constraints.C{this}]\nparameters = ['t: type']\nis = 'C{next}<AnyTypeOf<t, t>>'\n")
    });
    assert_refused(&(applied + "[constraints.C40]\nparameters = ['t: type']\nis = 't'"), "expands to over 2000 parts");
}

#[test]
fn chain_of_templates() {
    let spec = chain(500, |this, next| format!("[templates.t{this}]\nextends = ['t{next}', 't{next}']\n"));
    assert_refused(&(spec + "[templates.t500]"), "templates extend each other more than 32 levels deep");
}

#[test]
fn chain_of_traits() {
    let spec = chain(200, |this, next| format!("[traits.T{this}]\nimplies = ['T{next}', 'T{next}']\n"));
    assert_refused(
        &(spec + "[traits.T200]\n[ops.a]\ntraits = ['T0']"),
        "traits imply over 256 others or 32 levels here",
    );
}

#[test]
fn many_fields() {
    let fields = chain(10_000, |this, _| format!("'x{this}: I32',"));
    assert_refused(&format!("[ops.a]\noperands = [{fields}]"), "an op has at most 256 fields");
}

#[test]
fn nested_signature() {
    let signature = format!("fn f(self) -> {}u8{}", "Vec<".repeat(10_000), ">".repeat(10_000));
    assert_refused(&format!("[interfaces.Deep]\nmethods = [{{ required = '{signature}' }}]"), "at most 32 brackets");
}

#[test]
fn a_long_line_is_shown_in_part() {
    let errors = load(&format!("[ops.a]\noperands = [{}'x: Indx']", " ".repeat(100_000))).unwrap_err();
    assert!(errors.starts_with("t.toml:4:100017: error: unknown constraint `Indx`\n4 | ..."), "{errors}");
    assert!(errors.len() < 400, "{errors}");
}

#[test]
fn many_mistakes_are_all_reported() {
    let errors = load(&chain(600, |this, _| format!("[ops.a{this}]\noperands = ['x: Indx']\n"))).unwrap_err();
    assert_eq!(errors.matches("unknown constraint `Indx`").count(), 600);
    assert_eq!(errors.matches("did you mean `Index`?").count(), 500);
    assert!(errors.contains("t.toml:1202:17: error"), "{errors}");
}

#[test]
fn many_enum_cases() {
    let spec = |last: &str| format!("[enums.E]\ncases = [{}'{last}']", chain(50_000, |this, _| format!("'c{this}',")));
    load(&spec("last")).unwrap();
    assert_refused(&spec("c7"), "`c7` is defined twice");
}

#[test]
fn many_includes() {
    const COUNT: usize = 3000;
    let folder = tempfile::tempdir().unwrap();
    for index in 0..COUNT {
        fs::write(folder.path().join(format!("{index}.toml")), format!("[ops.a{index}]")).unwrap();
    }
    let main = format!("[dialect]\nname = 't'\ninclude = [{}]", chain(COUNT, |this, _| format!("'{this}.toml',")));
    fs::write(folder.path().join("t.toml"), main).unwrap();
    assert_eq!(Library::new().load(folder.path().join("t.toml")).unwrap().files().count(), COUNT + 1);
}
