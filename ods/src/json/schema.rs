//! The keys of a spec, as a JSON Schema.

use serde_json::{Map, Value, json};

use crate::syntax::schema::{self, Property, Shape};

/// A JSON Schema with descriptions, by which TOML editors complete and check specs.
pub fn json_schema() -> String {
    let mut root = table(schema::SPEC);
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("A tomlir dialect spec");
    format!("{root:#}\n")
}

fn table(keys: &[Property]) -> Value {
    let property = |key: &Property| {
        let mut value = shape(&key.shape);
        value["description"] = json!(key.doc);
        (key.key.to_string(), value)
    };
    json!({ "type": "object", "properties": keys.iter().map(property).collect::<Map<_, _>>(), "additionalProperties": false })
}

fn shape(of: &Shape) -> Value {
    match of {
        Shape::Text => json!({ "type": "string" }),
        Shape::Bool => json!({ "type": "boolean" }),
        Shape::Scalar => json!({ "type": ["string", "number", "boolean"] }),
        Shape::Word(words) => json!({ "enum": words }),
        Shape::Array(entry) => json!({ "type": "array", "items": shape(entry) }),
        Shape::Table(keys) => table(keys),
        Shape::TextOrTable(keys) => json!({ "anyOf": [shape(&Shape::Text), table(keys)] }),
        Shape::Named(keys) => json!({ "type": "object", "additionalProperties": table(keys) }),
    }
}
