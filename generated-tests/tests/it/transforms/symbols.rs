use generated_tests::calc::FuncOp;
use tomlir::pass::SymbolDce;

use super::*;

#[test]
fn symbol_dce_keeps_what_public_symbols_reach() {
    let live = "calc.func @main() attributes {also = [{deep = @in_attribute}]} { call @direct()  give }
                calc.func private @direct() { scope() { call @inner::@reached()  give }  give }
                calc.func private @in_attribute()";
    let dead = "calc.func private @ping() { call @pong()  give }  calc.func private @pong() { call @ping()  give }";
    let inner =
        |more: &str| format!("module @inner {{ calc.func nested @reached()  calc.func @open() {{ give }} {more} }}");
    let before = format!("{live}\n{dead}\n{}", inner("calc.func nested @unreached()"));
    assert_pass(SymbolDce, &before, &format!("{live}\n{}", inner("")));
}

#[test]
fn symbol_dce_on_an_inner_table_keeps_what_outer_ops_may_name() {
    let text = |more: &str| format!("module {{ module @inner {{ calc.func nested @seen() {more} }} }}");
    let (mut ir, module) = valid(&text("calc.func private @unseen()"));
    Pipeline::default().nest(Pipeline::on("builtin.module").then(SymbolDce)).run(&mut ir, module).unwrap();
    assert_is(&ir, module, &text(""));
}

#[test]
fn symbol_dce_needs_a_table() {
    let (mut ir, module) = valid(&function("give"));
    let function = all::<FuncOp>(&ir, module)[0];
    assert_eq!(
        SymbolDce.run(&mut ir, *function).unwrap_err().message(),
        "'calc.func' op was scheduled to run under SymbolDCE, but does not define a symbol table"
    );
}

/// Three tables, each with an `@f`. That of `@middle` is called `name`.
fn tables(name: &str) -> String {
    format!(
        "calc.func @f() attributes {{deep = [{{ty = tensor<1xi8, @middle::@{name}>}}]}} {{
           call @f()  call @middle::@{name}()  call @middle::@inner::@f()  give
         }}
         module @middle {{
           calc.func @{name}() {{ call @{name}()  call @inner::@f()  give }}
           module @inner attributes {{calc.outer = @{name}}} {{ calc.func @f() {{ call @f()  give }} }}
         }}"
    )
}

#[test]
fn renaming_changes_the_references_to_that_symbol_only() {
    let (mut ir, module) = valid(&tables("f"));
    all::<FuncOp>(&ir, module)[1].rename_symbol(&mut ir, "g").unwrap();
    assert_is(&ir, module, &tables("g"));
}

#[test]
fn renaming_is_refused_where_it_cannot_work() {
    let (mut ir, module) = valid(&tables("f"));
    assert_eq!(
        all::<FuncOp>(&ir, module)[1].rename_symbol(&mut ir, "inner").unwrap_err().message(),
        "'calc.func' op cannot be renamed: there is already a symbol named 'inner'"
    );
    assert_eq!(
        module.rename_symbol(&mut ir, "top").unwrap_err().message(),
        "'builtin.module' op cannot be renamed: it is not a symbol in a symbol table"
    );
    assert_is(&ir, module, &tables("f"));
}

#[test]
fn renaming_reaches_the_types_of_values() {
    let text = |name: &str| {
        format!(
            r#"calc.func @{name}(%a: tensor<4xf32, @{name}>) {{
                 %b = "some.op"(%a) : (tensor<4xf32, @{name}>) -> tuple<tensor<1xi8, @{name}>>
                 give
               }}"#
        )
    };
    let (mut ir, module) = valid(&text("f"));
    all::<FuncOp>(&ir, module)[0].rename_symbol(&mut ir, "g").unwrap();
    assert_is(&ir, module, &text("g"));
}

#[test]
fn users_and_renaming_reach_into_unregistered_types_and_attributes() {
    let text = |name: &str| {
        format!(
            r#"calc.func private @{name}()
               "some.op"() {{hook = #some.hook<"@f", @{name}, @ff, @other::@f>}} : () -> ()
               %closure = "some.op"() : () -> !some.closure<@{name}>
               "some.op"() {{hook = #some.hook<"@f", @ff>}} : () -> ()"#
        )
    };
    let (mut ir, module) = valid(&text("f"));
    let ops: Vec<Op> = module.children(&ir).collect();
    assert_eq!(ops[0].symbol_users(&ir), ops[1..3]);
    ops[0].rename_symbol(&mut ir, "a b").unwrap();
    assert_is(&ir, module, &text("\"a b\""));
}
