//! Symbols and their tables.

use tomlir::{Attribute, SymbolTables, Visibility};

use super::structure::{END, around};
use super::{accepts, read, refuses};

fn global(attributes: &str) -> String {
    format!("\"t.global\"() {{{attributes}}} : () -> ()\n")
}

const A: &str = r#"sym_name = "a""#;

#[test]
fn a_symbol_has_a_name_a_visibility_and_a_table() {
    let refused = |text: &str, message| refuses(text, &format!("'t.global' op {message}"));
    refused(&global("sym_name = 1"), "requires string attribute 'sym_name'");
    refused(
        &global(&format!(r#"{A}, sym_visibility = "own""#)),
        r#"visibility expected to be one of ["public", "private", "nested"], but got "own""#,
    );
    refused(
        &global(&format!("{A}, sym_visibility = 1")),
        "requires visibility attribute 'sym_visibility' to be a string attribute, but got 1 : i64",
    );
    refused(&format!(r#""t.global"() {{{A}}} : () -> i1"#), "symbols must not have results");
    refused(&around("t.func", &(global(A) + END)), "symbol's parent must have the SymbolTable trait");
    accepts(&around("x.table", &global(A)));
}

#[test]
fn a_table_has_one_block_of_distinct_names() {
    accepts(&(global(A) + &around("t.module", &global(A))));
    refuses(&global(A).repeat(2), "redefinition of symbol named 'a'\nsee existing symbol definition here");
    refuses(&around("t.module", ""), "'t.module' op Operations with a 'SymbolTable' must have exactly one block");
}

#[test]
fn references_start_in_the_nearest_table() {
    let inner = format!(r#""t.module"() ({{ {} }}) {{sym_name = "m"}} : () -> ()"#, global(A));
    let (ir, root) = read(&(global(A) + &inner + &around("x.table", END)));
    let [_, outer, module, nested, _, unknown] = root.walk(&ir).collect::<Vec<_>>()[..] else { panic!("six ops") };
    let mut symbols = SymbolTables::default();
    assert_eq!(symbols.lookup(&ir, outer, "a"), Some(outer));
    assert_eq!(symbols.lookup(&ir, nested, "a"), Some(nested));
    assert_eq!(symbols.lookup(&ir, nested, "m"), None);
    assert_eq!(symbols.lookup(&ir, unknown, "a"), None);
    let mut resolve = |text| symbols.resolve(&ir, outer, Attribute::parse(&ir, text).unwrap().cast(&ir).unwrap());
    assert_eq!(["@m", "@m::@a", "@a::@a", "@b"].map(&mut resolve), [Some(module), Some(nested), None, None]);
}

#[test]
fn public_is_the_absence_of_a_visibility() {
    let (mut ir, root) = read(&global(A));
    let symbol = root.children(&ir).next().unwrap();
    for visibility in [Visibility::Private, Visibility::Nested, Visibility::Public] {
        symbol.set_symbol_visibility(&mut ir, visibility);
        assert_eq!(symbol.symbol_visibility(&ir), visibility);
    }
    assert_eq!(symbol.attribute(&ir, "sym_visibility"), None);
}

#[test]
fn a_table_checks_the_users_in_its_scope() {
    let address = r#""t.address"() {of = @a} : () -> ()"#;
    accepts(&(around("t.func", &format!("{address} {END}")) + &global(A)));
    refuses(&around("t.func", &format!("{address} {END}")), "'t.address' op refers to nothing");
    refuses(&(around("t.module", address) + &global(A)), "'t.address' op refers to nothing");
}

#[test]
fn users_are_found_through_nested_attributes_and_outer_tables() {
    let user = |attribute| format!(r#""t.value"() {{to = {attribute}}} : () -> ()"#);
    let inner = [global(A), user("[{deep = @a}]"), user("@b")].concat();
    let module = format!(r#""t.module"() ({{ {inner} }}) {{sym_name = "m"}} : () -> ()"#);
    let (ir, root) = read(&[module, user("@a"), user("tensor<1xi1, @m::@a>")].concat());
    let [_, module, symbol, near, _, _, far] = root.walk(&ir).collect::<Vec<_>>()[..] else { panic!("seven ops") };
    assert_eq!(symbol.symbol_users(&ir), [near, far]);
    assert_eq!(module.symbol_users(&ir), [far]);
}
