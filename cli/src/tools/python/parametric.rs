//! The class of a type or an attribute.

use serde_json::Value;

use super::names::Scope;
use super::writer::{Writer, quoted};
use super::{Module, docs, items, text};

/// `sort` is `type` or `attribute`.
pub(super) fn write(out: &mut Writer, module: &Module<'_>, sort: &str, entry: &Value) {
    let (class, full_name) = (module.class(sort, entry), text(&entry["full_name"]));
    let (base, name_member) = if sort == "type" { ("Type", "type_name") } else { ("Attribute", "attr_name") };
    out.line(0, "");
    out.line(0, &format!("class {class}(_ir.{base}, kind={}):", quoted(&format!("{sort}/{full_name}"))));
    out.docstring(1, &docs(entry));
    out.source_line(1, "__slots__ = ()");
    out.member(1, name_member, "_typing.ClassVar[str]", &quoted(full_name));

    let mut scope = Scope::with(&["get", "maybe_downcast", "typeid", name_member]);
    let (mut signature, mut arguments, mut has_defaults) = (vec!["cls".to_owned()], Vec::new(), false);
    let mut keywords = vec!["*".to_owned()];
    for parameter in items(&entry["parameters"]) {
        let (name, key) = (scope.claim(text(&parameter["name"])), quoted(text(&parameter["name"])));
        let (read, given) = annotations(module, parameter);
        let enumeration = module.referenced_class(&parameter["entry"]).unwrap_or("None");
        let accessor = format!("_ods.parameter({key}, {enumeration}, {})", quoted(text(&parameter["doc"])));
        out.member(1, &name, &read, &accessor);

        // Python lets a required parameter follow one with a default only as a keyword.
        if parameter["optional"] == true || !parameter["default"].is_null() {
            has_defaults = true;
            let list = if keywords.len() > 1 { &mut keywords } else { &mut signature };
            list.push(format!("{name}: {given} | None = None"));
        } else {
            (if has_defaults { &mut keywords } else { &mut signature }).push(format!("{name}: {given}"));
        }
        arguments.push(format!("{key}: {name}"));
    }
    signature.append(&mut keywords);
    signature.push("context: _ir.Context | None = None".to_owned());
    out.line(1, "@classmethod");
    let body = format!("return cls._make({}, context, {{{}}})", quoted(full_name), arguments.join(", "));
    out.function(1, "get", &signature, "_typing.Self", &body);
}

/// What a parameter is read as, and what it can be given as.
fn annotations(module: &Module<'_>, parameter: &Value) -> (String, String) {
    let same = |annotation: &str| (annotation.to_owned(), annotation.to_owned());
    let (read, given) = match text(&parameter["kind"]) {
        kind @ ("bool" | "str" | "bytes") => same(kind),
        "f64" => same("float"),
        "float_kind" => same("str"),
        "affine_expr" => same("_ir.AffineExpr"),
        "enum" => (module.referenced_class(&parameter["entry"]).unwrap_or("str").to_owned(), "int | str".to_owned()),
        "type" => (module.annotation(&parameter["constraint"]), "_ir.Type".to_owned()),
        "attribute" => (module.annotation(&parameter["constraint"]), "_ir.Attribute".to_owned()),
        "named_attribute" => same("tuple[_ir.StringAttr, _ir.Attribute]"),
        _ => same("int"),
    };
    let (read, given) = match parameter["list"] == true {
        true if parameter["kind"] == "named_attribute" => {
            (format!("list[{read}]"), "dict[str, _ir.Attribute]".to_owned())
        }
        true => (format!("list[{read}]"), format!("_abc.Sequence[{given}]")),
        false => (read, given),
    };
    (if parameter["optional"] == true { format!("{read} | None") } else { read }, given)
}
