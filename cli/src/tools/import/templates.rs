//! Moving what the ops of one TableGen class have in common into a template. No op changes its meaning.

use std::collections::BTreeMap;

use heck::ToSnakeCase;

use super::draft::{Entry, Item, Section, Value};

/// The keys that are shared only if they are the same throughout.
const WHOLE: [&str; 8] =
    ["operands", "attributes", "properties", "results", "regions", "successors", "relations", "format"];

pub(super) fn extract(entries: &mut Vec<Entry>) {
    let mut classes: BTreeMap<String, Vec<&mut Entry>> = BTreeMap::new();
    for op in entries.iter_mut().filter(|entry| !entry.is_left_out) {
        if let Some(class) = &op.class {
            classes.entry(class.to_snake_case()).or_default().push(op);
        }
    }
    let templates: Vec<_> = classes.into_iter().filter_map(|(name, mut ops)| template(&name, &mut ops)).collect();
    entries.extend(templates);
    entries.sort_by_key(|entry| entry.section);
}

/// The template for `ops`, if they share enough to make it worth looking up.
fn template(name: &str, ops: &mut [&mut Entry]) -> Option<Entry> {
    let (first, others) = ops.split_first().filter(|(_, others)| !others.is_empty())?;
    let mut template = Entry::new(Section::Templates, name);
    for (key, value) in first.keys() {
        if WHOLE.contains(key) && others.iter().all(|op| op.get(key) == Some(value)) {
            template.set(key, value.clone());
        }
    }
    let is_shared = |item: &&Item| others.iter().all(|op| op.items("traits").contains(item));
    let traits: Vec<_> = first.items("traits").iter().filter(is_shared).cloned().collect();
    if template.keys().len() + usize::from(!traits.is_empty()) < 2 {
        return None;
    }
    for op in ops {
        for (key, _) in template.keys() {
            op.remove(key);
        }
        if let Some(own) = op.items_mut("traits") {
            own.retain(|item| !traits.contains(item));
        }
        op.push("extends", Item::Text(name.to_owned()));
    }
    template.set("traits", Value::List(traits));
    Some(template)
}
