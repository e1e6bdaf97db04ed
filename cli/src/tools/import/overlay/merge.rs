//! Laying one entry of an overlay over the entry that it names.

use tomlir_ods::catalog::Findings;

use super::table::{Named, Table, Value};

/// The lists whose items have names and an order, which an overlay changes but does not add to.
pub(super) const NAMED_LISTS: [&str; 8] =
    ["operands", "results", "attributes", "properties", "regions", "successors", "parameters", "cases"];

/// The lists in which an item that is there already is not added again.
const SETS: [&str; 6] = ["extends", "hooks", "interfaces", "open", "traits", "uses"];

pub(super) fn merge(base: &mut Table, mut overlay: Table, findings: &mut Findings) {
    let path = base.path();
    match overlay.take("replace") {
        Some((_, Value::List(keys))) => {
            for key in keys {
                if base.take(&key.name).is_none() {
                    let known: Vec<_> = base.pairs.iter().map(|pair| &*pair.0.name).collect();
                    let message = format!("`{path}` has no `{}` to replace", key.name);
                    findings.add_unknown(&key.at, &message, &key.name, &known, "take it out of `replace`");
                }
            }
        }
        Some((key, Value::One(_))) => findings.add(&key.at, "`replace` must be a list of keys", None),
        None => {}
    }
    for (key, value) in overlay.pairs {
        match (base.pairs.iter_mut().find(|pair| pair.0.name == key.name), value) {
            (Some((_, Value::List(items))), Value::List(changes)) if NAMED_LISTS.contains(&&*key.name) => {
                changes.into_iter().for_each(|change| change_item(items, change, &path, &key.name, findings));
            }
            (Some((_, Value::List(items))), Value::List(mut more)) => {
                if SETS.contains(&&*key.name) {
                    more.retain(|new| items.iter().all(|item| item.name != new.name));
                }
                items.extend(more);
            }
            (Some(pair), value) => *pair = (key, value),
            (None, value) => base.pairs.push((key, value)),
        }
    }
}

fn change_item(items: &mut [Named], change: Named, path: &str, key: &str, findings: &mut Findings) {
    if let Some(item) = items.iter_mut().find(|item| item.name == change.name) {
        *item = change;
        return;
    }
    let known: Vec<_> = items.iter().map(|item| &*item.name).collect();
    let message = format!("`{path}` has no `{}` among its {key}", change.name);
    let help = format!("to give the whole list, add `replace = [\"{key}\"]`");
    findings.add_unknown(&change.at, &message, &change.name, &known, &help);
}
