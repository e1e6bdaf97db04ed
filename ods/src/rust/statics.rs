//! The statics of one expansion.
//!
//! Many ops have the same operands, traits or format. Such a list gets a static of its own, so that rustc compiles it once.
//! That holds a reference, which its users copy: for each `&` in a static, rustc proves again that nothing behind it can
//! change.
//!
//! A static is named after the entry that first needs it. So an edit of one entry renames none of the others' statics, and
//! rustc's incremental build can keep them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::support::names;

/// Stands on both sides of the number of a list, until it is known how often that list is used.
/// A string literal has it only as an escape.
const MARK: char = '\0';

/// About the length of text that takes rustc as long as one more static does.
const COST_OF_A_STATIC: usize = 500;

#[derive(Default)]
pub(super) struct Statics {
    text: String,
    /// The Rust name of the entry whose table is being spelt.
    entry: String,
    /// How many names start with each stem.
    counts: HashMap<String, usize>,
    lists: Vec<List>,
    /// The position of each list, by its text.
    positions: HashMap<Rc<str>, usize>,
}

struct List {
    /// The entry that first has it.
    entry: String,
    item_type: &'static str,
    text: Rc<str>,
    uses: usize,
    /// What its marks are replaced with.
    expression: String,
}

impl Statics {
    /// Starts on the table of `entry`.
    pub(super) fn begin(&mut self, entry: &str) {
        entry.clone_into(&mut self.entry);
    }

    pub(super) fn fresh_name(&mut self, stem: &str) -> String {
        let stem = names::shouty(stem);
        let count = self.counts.entry(stem.clone()).or_default();
        *count += 1;
        format!("{stem}_{count}")
    }

    /// Adds a static that refers to `table`, whose type is called `kind`, and gives its name.
    pub(super) fn shared(&mut self, kind: &str, table: &str) -> String {
        let name = self.fresh_name(&format!("{}_{kind}", self.entry));
        self.add(&format!("static {name}: &__rt::{kind} = &{table};"));
        name
    }

    pub(super) fn add(&mut self, item: &str) {
        self.count_uses(item);
        self.text += item;
    }

    /// What stands for the slice `text`, of tables of `item_type`.
    pub(super) fn list(&mut self, item_type: &'static str, text: &str) -> String {
        let position = self.positions.get(text).copied().unwrap_or_else(|| {
            self.count_uses(text);
            let text = Rc::<str>::from(text);
            self.positions.insert(text.clone(), self.lists.len());
            self.lists.push(List { entry: self.entry.clone(), item_type, text, uses: 0, expression: String::new() });
            self.lists.len() - 1
        });
        format!("{MARK}{position}{MARK}")
    }

    fn count_uses(&mut self, text: &str) {
        for number in text.split(MARK).skip(1).step_by(2) {
            self.lists[position(number)].uses += 1;
        }
    }

    pub(super) fn into_code(mut self) -> String {
        let mut items = String::new();
        // A list comes after those that are in it.
        for position in 0..self.lists.len() {
            let List { ref entry, item_type, ref text, uses, .. } = self.lists[position];
            let mut expression = self.with_lists(text);
            if uses.saturating_sub(1) * expression.len() > COST_OF_A_STATIC {
                let name = self.fresh_name(&format!("{entry}_{item_type}"));
                items += &format!("static {name}: &[__rt::{item_type}] = {expression};");
                expression = name;
            }
            self.lists[position].expression = expression;
        }
        items + &self.with_lists(&self.text)
    }

    fn with_lists(&self, text: &str) -> String {
        let mut out = String::new();
        for (index, piece) in text.split(MARK).enumerate() {
            out += if index % 2 == 0 { piece } else { &self.lists[position(piece)].expression };
        }
        out
    }
}

fn position(number: &str) -> usize {
    number.parse().expect("marks enclose a number")
}
