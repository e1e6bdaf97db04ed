//! Templates: an op's table, merged with those that it extends.

use std::collections::HashMap;

use crate::support::{Mistakes, Text};
use crate::syntax::{Key, SpecFiles, Table};

/// How deep templates may extend each other.
const MAX_DEPTH: usize = 32;

pub(crate) struct Templates<'a>(HashMap<&'a str, (&'a Text, &'a Table)>);

impl<'a> Templates<'a> {
    /// Also reports the mistakes in `extends` of templates that no op uses.
    pub(crate) fn new(files: &'a SpecFiles, mistakes: &mut Mistakes) -> Self {
        let mut templates = Self(HashMap::new());
        for (name, table) in files.entries(Key::Templates) {
            if let Some((first, _)) = templates.0.insert(name, (name, table)) {
                mistakes
                    .add(name.span(), format!("`{name}` is defined twice"))
                    .note(first.span(), format!("`{name}` is first defined here"));
            }
            if let Some(rust_name) = table.get(Key::RustName) {
                mistakes.add(rust_name.span(), "a template has no Rust name");
            }
        }
        for (name, table) in files.entries(Key::Templates) {
            templates.gather(table, &mut vec![name], &mut Vec::new(), mistakes);
        }
        templates
    }

    /// `table` with its templates: their lists come first, and its other keys win.
    pub(crate) fn merge(&self, table: &'a Table, mistakes: &mut Mistakes) -> Table {
        let mut layers = Vec::new();
        self.gather(table, &mut Vec::new(), &mut layers, mistakes);
        let mut merged = Table::empty(&table.span);
        for layer in layers {
            for (key, node) in &layer.entries {
                merged.set(key.clone(), node.clone());
            }
        }
        merged
    }

    /// Adds each template once, after those that it extends, and then `table`.
    fn gather(&self, table: &'a Table, chain: &mut Vec<&'a str>, layers: &mut Vec<&'a Table>, mistakes: &mut Mistakes) {
        for name in table.texts(Key::Extends) {
            match self.0.get(&**name) {
                None => {
                    mistakes.add(name.span(), format!("unknown template `{name}`")).suggest(name, self.0.keys());
                }
                Some(_) if chain.contains(&&**name) => {
                    mistakes.add(name.span(), format!("template `{name}` extends itself"));
                }
                Some(_) if chain.len() > MAX_DEPTH => {
                    mistakes.add(name.span(), format!("templates extend each other more than {MAX_DEPTH} levels deep"));
                }
                Some(&(_, template)) if layers.iter().any(|&layer| std::ptr::eq(layer, template)) => {}
                Some(&(_, template)) => {
                    chain.push(name);
                    self.gather(template, chain, layers, mistakes);
                    chain.pop();
                }
            }
        }
        layers.push(table);
    }
}
