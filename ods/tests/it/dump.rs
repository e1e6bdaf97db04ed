//! The JSON of a checked spec.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use tomlir_ods::{Library, Spec};

fn dump(spec: &Spec) -> Value {
    serde_json::from_str(&spec.to_json()).unwrap()
}

fn sample() -> Value {
    dump(&Library::new().load_str("dump.toml", include_str!("dump.toml")).unwrap())
}

/// Every object in `value`.
fn objects(value: &Value) -> Vec<&serde_json::Map<String, Value>> {
    match value {
        Value::Object(object) => object.values().flat_map(objects).chain([object]).collect(),
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

/// Users' back ends rely on the keys, so a change to this file may only add to it. `BLESS=1` rewrites it.
#[test]
fn the_dump_stays_as_it_is() {
    const PATH: &str = "tests/it/dump.json";
    let sample = sample();
    if std::env::var_os("BLESS").is_some() {
        let line =
            |(key, value): (&String, &Value)| match value.as_array().filter(|items| items.iter().any(Value::is_object))
            {
                Some(items) => {
                    format!("{key:?}: [\n{}\n]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
                }
                None => format!("{key:?}: {value}"),
            };
        let lines: Vec<String> = sample.as_object().unwrap().iter().map(line).collect();
        fs::write(PATH, format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
    }
    assert_eq!(sample, serde_json::from_str::<Value>(&fs::read_to_string(PATH).unwrap()).unwrap());
}

#[test]
fn names_are_resolved() {
    let sample = sample();
    let (open, copy) = (&sample["ops"][0], &sample["ops"][1]);
    assert_eq!((&sample["version"], &open["full_name"]), (&json!(1), &json!("t.open")));
    assert_eq!(open["position"], json!({ "file": "dump.toml", "line": 36, "column": 6 }));
    assert_eq!(open["attributes"][0]["default"], json!({ "kind": "integer", "value": 7, "spelling": "exact" }));
    assert_eq!(open["operands"][1]["sizes"], "row_sizes");
    assert_eq!(open["inferred_results"][0]["types"]["of"], json!({ "kind": "operand", "field": "box" }));
    let hook = &open["operands"][0]["constraint"]["predicate"]["parts"][1];
    assert_eq!(
        hook["arguments"][0]["predicate"]["entry"],
        json!({ "kind": "type", "dialect": "builtin", "name": "index" })
    );
    assert_eq!(copy["traits"][0]["arguments"], json!(["output", "input"]));
    assert_eq!(copy["relations"][0]["place"], json!({ "kind": "result", "field": "output" }));
    assert_eq!(sample["attributes"][0]["parameters"][0]["default"]["value"], "-inf");
    assert_eq!(sample["patterns"][0]["match"]["arguments"][0]["term"]["binding"], "$inner");
}

#[test]
fn each_reference_leads_to_an_entry() {
    let dumps = [sample(), dump(&Spec::prelude())];
    let references: Vec<_> = dumps.iter().flat_map(objects).filter(|object| object.contains_key("dialect")).collect();
    assert!(references.len() > 100);
    for reference in references {
        let dialect = dumps.iter().find(|dump| dump["name"] == reference["dialect"]).unwrap();
        let entries = dialect[format!("{}s", reference["kind"].as_str().unwrap())].as_array().unwrap();
        assert!(entries.iter().any(|entry| entry["name"] == reference["name"]), "{reference:?}");
    }
}

#[test]
fn the_manual_has_each_key_and_kind() {
    let (dumps, page) = ([sample(), dump(&Spec::prelude())], fs::read_to_string("../docs/dump.md").unwrap());
    let mut words = BTreeSet::new();
    for object in dumps.iter().flat_map(objects) {
        words.extend(object.keys().map(String::as_str).chain(object.get("kind").and_then(Value::as_str)));
    }
    words.retain(|word| !page.contains(&format!("`{word}`")));
    assert_eq!(words, BTreeSet::new());
}
