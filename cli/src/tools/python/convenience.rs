//! Which ops get one of the classes in the package's `dialects/_conveniences.py`.
//!
//! MLIR writes friendlier constructors by hand for a few ops. Here an op gets the same for its traits, its interfaces
//! and the shape of its fields, whatever its dialect.

use serde_json::Value;

use super::writer::quoted;
use super::{Module, items, text};

/// A base class with a constructor of its own.
pub(super) struct Convenience {
    pub(super) class: &'static str,
    /// Its properties, which take the place of the accessors of those names.
    pub(super) members: &'static [&'static str],
    /// The class method that takes the place of the op's function.
    pub(super) function: Option<&'static str>,
    /// What it needs to know of the op: class attributes, and the expressions for them.
    pub(super) settings: Vec<(&'static str, String)>,
}

pub(super) fn of(module: &Module<'_>, op: &Value) -> Option<Convenience> {
    let shape = [shape(&op["operands"]), shape(&op["results"]), shape(&op["regions"]), shape(&op["successors"])];
    let required: Vec<&Value> = items(&op["attributes"]).iter().filter(|it| super::op::is_required(it)).collect();
    let names: Vec<&str> = required.iter().map(|attribute| text(&attribute["name"])).collect();
    let plain = |class, members, function| Convenience { class, members, function, settings: Vec::new() };
    let is_inferred = super::op::infers_results(op);
    Some(match (shape.each_ref().map(String::as_str), &required[..]) {
        (["", "", "1", ""], []) if has(op, "TopLevel") => plain("TopLevel", &["body"], None),
        (["", "", "1", ""], [_, ty]) if has(op, "FunctionLike") && is_signature(&names, ty) => Convenience {
            settings: function_settings(module, op),
            ..plain("Function", &["arg_attrs", "body", "name", "visibility"], Some("from_py_func"))
        },
        (["*", "*", "", ""], _) if is_direct_call(op) && !is_inferred => {
            Convenience { settings: vec![("_CALLEE", quoted(names[0]))], ..plain("Call", &[], None) }
        }
        (["", "1", "", ""], [value]) if has(op, "ConstantLike") && is_inferred && is_any_attribute(value) => {
            Convenience { settings: vec![("_VALUE", quoted(names[0]))], ..plain("Constant", &[], Some("_result_of")) }
        }
        (["111*", "*", "1", ""], []) if has(op, "LoopLike") && is_inferred => plain("For", &["body"], Some("_iterate")),
        (["1", "*", "11", ""], []) if has(op, "BranchesOn") && !is_inferred => plain("If", &[], None),
        (["1", "*", "1*", ""], [_]) if has(op, "SwitchesOn") && !is_inferred => {
            Convenience { settings: vec![("_CASES", quoted(names[0]))], ..plain("Switch", &[], Some("_results_of")) }
        }
        _ => return None,
    })
}

/// A character for each field: `1`, `?` or `*`.
fn shape(fields: &Value) -> String {
    let mark = |field: &Value| match text(&field["arity"]) {
        "single" => '1',
        "optional" => '?',
        _ => '*',
    };
    items(fields).iter().map(mark).collect()
}

/// Whether `op` has the prelude's trait or interface called `name`.
fn has(op: &Value, name: &str) -> bool {
    let mut entries = items(&op["traits"]).iter().map(|used| &used["entry"]).chain(items(&op["interfaces"]));
    entries.any(|entry| entry["dialect"] == "builtin" && entry["name"] == name)
}

fn is_signature(names: &[&str], ty: &Value) -> bool {
    let class = &ty["constraint"]["encoding"]["constraint"]["class"];
    names == ["sym_name", "function_type"] && class["dialect"] == "builtin" && class["name"] == "function"
}

fn is_any_attribute(attribute: &Value) -> bool {
    attribute["constraint"]["encoding"]["kind"] == "attribute"
        && attribute["constraint"]["class"]["kind"] != "attribute"
}

fn is_direct_call(op: &Value) -> bool {
    let required: Vec<&Value> = items(&op["attributes"]).iter().filter(|it| super::op::is_required(it)).collect();
    has(op, "CallLike")
        && matches!(required[..], [callee] if callee["constraint"]["encoding"]["kind"] == "flat_symbol_ref")
}

/// The ops of the dialect that return from `function` and that call it, if it has them.
fn function_settings(module: &Module<'_>, function: &Value) -> Vec<(&'static str, String)> {
    let names_it =
        |argument: &Value| *argument == function["full_name"] || items(argument).contains(&function["full_name"]);
    let is_inside = |op: &Value| items(&op["traits"]).iter().flat_map(|used| items(&used["arguments"])).any(names_it);
    let ops = items(&module.dump["ops"]);
    let returns = ops.iter().find(|op| has(op, "ReturnLike") && is_inside(op));
    let calls = ops.iter().find(|op| is_direct_call(op) && of(module, op).is_some());
    let found = [("_RETURN", returns), ("_CALL", calls)].into_iter();
    found.filter_map(|(setting, op)| Some((setting, quoted(text(&op?["full_name"]))))).collect()
}
