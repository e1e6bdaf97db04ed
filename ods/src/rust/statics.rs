//! The statics of one expansion.
//!
//! Many ops have the same operands, constraints, traits or format. What is used often enough gets a static of its own, so
//! that rustc compiles it once. That holds a reference, which its users copy: for each `&` in a static, rustc proves again
//! that nothing behind it can change.
//!
//! A static is named after the entry that first needs it. So an edit of one entry renames none of the others' statics, and
//! rustc's incremental build can keep them.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::support::names;

/// Stands on both sides of the number of a reference, until it is known how often that is used.
/// A string literal has it only as an escape.
const MARK: char = '\0';

/// About the length of text that takes rustc as long as one more static does, and as one more `&` does.
const COST_OF_A_STATIC: usize = 500;
const COST_OF_A_BORROW: usize = 170;

#[derive(Default)]
pub(super) struct Statics {
    text: String,
    /// The Rust name of the entry whose table is being spelt.
    entry: String,
    /// How many names start with each stem.
    counts: BTreeMap<String, usize>,
    references: Vec<Reference>,
    /// The position of each reference, by its text. In a macro, which is not optimised, hashing that would be slow.
    positions: BTreeMap<Rc<str>, usize>,
}

/// What a reference leads to.
#[derive(Clone, Copy)]
pub(super) enum Referent {
    Table,
    List,
}

struct Reference {
    /// The entry that first has it.
    entry: String,
    item_type: &'static str,
    referent: Referent,
    text: Rc<str>,
    uses: usize,
    needs_static: bool,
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

    pub(super) fn add(&mut self, item: &str) {
        self.count_uses(item);
        self.text += item;
    }

    /// What stands for the reference `text`, to one or more tables of `item_type`.
    pub(super) fn reference(&mut self, item_type: &'static str, referent: Referent, text: &str) -> String {
        let position = self.positions.get(text).copied().unwrap_or_else(|| {
            self.count_uses(text);
            let text = Rc::<str>::from(text);
            self.positions.insert(text.clone(), self.references.len());
            let (entry, expression) = (self.entry.clone(), String::new());
            self.references.push(Reference {
                entry,
                item_type,
                referent,
                text,
                uses: 0,
                needs_static: false,
                expression,
            });
            self.references.len() - 1
        });
        format!("{MARK}{position}{MARK}")
    }

    /// Makes a [reference](Self::reference) the name of a static, however seldom it is used.
    pub(super) fn give_static(&mut self, reference: &str) {
        self.references[position(reference.trim_matches(MARK))].needs_static = true;
    }

    fn count_uses(&mut self, text: &str) {
        for number in text.split(MARK).skip(1).step_by(2) {
            self.references[position(number)].uses += 1;
        }
    }

    pub(super) fn into_code(mut self) -> String {
        let mut items = String::new();
        // A reference comes after those that are in it.
        for position in 0..self.references.len() {
            let Reference { ref entry, item_type, referent, ref text, uses, needs_static, .. } =
                self.references[position];
            let mut expression = self.with_references(text);
            if needs_static || uses.saturating_sub(1) * (COST_OF_A_BORROW + expression.len()) > COST_OF_A_STATIC {
                let name = self.fresh_name(&format!("{entry}_{item_type}"));
                items += &match referent {
                    Referent::Table => format!("static {name}: &__rt::{item_type} = {expression};"),
                    Referent::List => format!("static {name}: &[__rt::{item_type}] = {expression};"),
                };
                expression = name;
            }
            self.references[position].expression = expression;
        }
        items + &self.with_references(&self.text)
    }

    fn with_references(&self, text: &str) -> String {
        let mut out = String::new();
        for (index, piece) in text.split(MARK).enumerate() {
            out += if index % 2 == 0 { piece } else { &self.references[position(piece)].expression };
        }
        out
    }
}

fn position(number: &str) -> usize {
    number.parse().expect("marks enclose a number")
}
