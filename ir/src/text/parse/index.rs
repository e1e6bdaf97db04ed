//! Where a file defines its values, blocks and ops, for the language server.
//!
//! The parser's scopes have all of that already. They are copied when a region ends, so reading a value or an op
//! costs nothing more.

use std::ops::Range;

use hashbrown::HashMap;

use super::{Mark, OpParser, Parser};
use crate::context::{Location, Type};
use crate::graph::{Ir, Op};
use crate::support::diagnostic::Result;
use crate::text::{ParseOptions, Source};

/// What the parser saw of a file, up to its first error. Places are offsets in the text.
#[derive(Default, Debug)]
pub struct Index {
    /// The regions, each after those in it, and last the file.
    scopes: Vec<Scope>,
    open: Vec<Scope>,
    relocated: HashMap<Op, Location>,
}

#[derive(Debug)]
struct Scope {
    range: Range<usize>,
    /// How many values the scopes around it had when it was opened.
    outer_values: usize,
    definitions: Vec<NameDefinition>,
}

/// The `%name` or `^name` that defines some values or a block.
#[derive(Debug)]
pub struct NameDefinition {
    /// Where the name is, with its sigil.
    pub range: Range<usize>,
    /// One for each value. A block has none.
    pub types: Vec<Type>,
}

/// What the parser is about to read, or has come to.
pub(super) enum Event {
    RegionStart,
    RegionEnd,
    Label,
    /// The `loc(...)` that takes the place of an op's own location.
    Location(Op),
}

impl Index {
    /// Reads `source` on one thread, and does not verify it.
    pub fn parse(ir: &mut Ir, source: Source<'_>, options: ParseOptions) -> (Self, Result<Op>) {
        let (cx, mut index) = (ir.cx(), Self::default());
        let (op, emitted) = cx.collect_diagnostics(|| {
            source.check_encoding()?;
            let mut parser = OpParser::new(Parser::new(&cx, source, options), ir);
            parser.index = Some(&mut index);
            parser.record(Event::RegionStart);
            let block = parser.outermost_ops();
            while parser.index.as_ref().is_some_and(|index| !index.open.is_empty()) {
                parser.record(Event::RegionEnd);
            }
            parser.top_level_op(block?)
        });
        super::emit_each_once(&cx, emitted);
        (index, options.verify(false).end_file(ir, op))
    }

    /// What defines the value or the block whose name is at `name` in `text`.
    pub fn definition(&self, text: &str, name: Range<usize>) -> Option<&NameDefinition> {
        let mut in_scopes = self.scopes.iter().flat_map(|scope| &scope.definitions);
        // The arguments of a region are named before it starts.
        in_scopes.find(|found| found.range == name).or_else(|| {
            let spelling = text.get(name.clone())?;
            let visible = if spelling.starts_with('^') { 1 } else { usize::MAX };
            let around = self.scopes.iter().filter(|scope| scope.range.contains(&name.start)).take(visible);
            around.flat_map(|scope| &scope.definitions).find(|found| text.get(found.range.clone()) == Some(spelling))
        })
    }

    /// The region, or the file, outside which nothing can name what `definition` defines.
    pub fn scope_of(&self, definition: &NameDefinition) -> Option<Range<usize>> {
        let has_it = |scope: &&Scope| scope.definitions.iter().any(|other| other.range == definition.range);
        self.scopes.iter().find(has_it).map(|scope| scope.range.clone())
    }

    /// Where the name of `op` is, if a `loc(...)` has given the op another location.
    pub fn location_in_text(&self, op: Op) -> Option<Location> {
        self.relocated.get(&op).copied()
    }
}

impl OpParser<'_> {
    #[inline]
    pub(super) fn record(&mut self, event: Event) {
        if self.index.is_some() {
            self.add_to_index(event);
        }
    }

    #[cold]
    fn add_to_index(&mut self, event: Event) {
        let Some(index) = self.index.take() else { return };
        let here = self.cursor.offset;
        let name = |mark: Mark| mark.0..mark.0 + self.name_at(mark).len();
        match event {
            Event::RegionStart => {
                let start = if index.open.is_empty() { 0 } else { here };
                let outer_values = self.values.bindings().len();
                index.open.push(Scope { range: start..start, outer_values, definitions: Vec::new() });
            }
            Event::RegionEnd => {
                if let Some(mut scope) = index.open.pop() {
                    // After an error the regions that are open end together, and the inner ones have taken their values.
                    let inner = index.scopes.last().filter(|inner| inner.range.end == here + 1);
                    let end = inner.map_or(usize::MAX, |inner| inner.outer_values);
                    for binding in self.values.bindings().iter().take(end).skip(scope.outer_values) {
                        let values = (0..binding.meaning.count).map(|nth| self.nth_after(binding.meaning.first, nth));
                        let types = values.map(|value| value.ty(self.ir)).collect();
                        scope.definitions.push(NameDefinition { range: name(binding.mark), types });
                    }
                    scope.range.end = here + 1;
                    index.scopes.push(scope);
                }
            }
            Event::Label => {
                if let Some(scope) = index.open.last_mut() {
                    scope.definitions.push(NameDefinition { range: name(self.mark()), types: Vec::new() });
                }
            }
            Event::Location(op) => _ = index.relocated.insert(op, op.location(self.ir)),
        }
        self.index = Some(index);
    }
}
