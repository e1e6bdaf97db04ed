//! The notes that show which op a diagnostic is about.

use super::PrintOptions;
use crate::context::Location;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Diagnostic, Severity};

/// An op with more ops than this in it is shown without its regions.
const MOST_OPS_SHOWN: usize = 16;
/// Printing one op takes time for each value of the whole IR, so only this many errors of a run show theirs.
const MOST_ERRORS_SHOWN: usize = 100;

impl Diagnostic {
    /// Adds `see current operation: ...` to the [hints](Self::hints) of each of its first 100 errors
    /// that is [about an op](Self::op) of `ir`.
    #[must_use]
    pub fn with_current_operation(mut self, ir: &Ir) -> Self {
        self.edit_first(MOST_ERRORS_SHOWN, &|diagnostic| diagnostic.show_op(ir));
        self
    }

    /// The same, only for the errors that have no place in a file to tell the op by.
    #[cold]
    pub(crate) fn with_operation_if_unplaced(mut self, ir: &Ir) -> Self {
        self.edit_first(MOST_ERRORS_SHOWN, &|diagnostic| {
            if diagnostic.position().is_none() {
                diagnostic.show_op(ir);
            }
        });
        self
    }

    fn show_op(&mut self, ir: &Ir) {
        const INTRODUCTION: &str = "see current operation: ";
        let is_shown = self.hints().iter().any(|note| note.message().starts_with(INTRODUCTION));
        let Some(op) = self.op(ir).filter(|_| self.severity() == Severity::Error && !is_shown) else { return };
        let position = self.position().cloned();
        let is_placed = position.is_some();
        self.add_hint(position, format_args!("{INTRODUCTION}{}", op.excerpt(ir)));
        if is_placed {
            return;
        }
        if op.location(ir) != Location::UNKNOWN {
            self.add_hint(None, format_args!("at {}", op.location(ir).display(ir)));
        }
        let tells_where = |around: &Op| around.symbol_name(ir).is_some() || around.location(ir).position(ir).is_some();
        if let Some(around) = op.ancestors(ir).find(tells_where) {
            self.add_hint(around.location(ir).position(ir), format_args!("in {}", around.title(ir)));
        }
    }
}

impl Op {
    /// Its generic form, which is safe for an invalid op, without what is large.
    pub(crate) fn excerpt(self, ir: &Ir) -> String {
        let options = PrintOptions::new().generic(true).local_scope(true).elide_elements_over(Some(16));
        options.skip_regions(self.walk(ir).nth(MOST_OPS_SHOWN + 1).is_some()).display(ir, self).to_string()
    }

    /// Its name, and its symbol's if it is one: `'func.func' @main`.
    pub(crate) fn title(self, ir: &Ir) -> String {
        let name = self.name(ir).as_str(ir);
        match self.symbol_name(ir) {
            Some(symbol) => format!("'{name}' @{}", symbol.as_str(ir)),
            None => format!("'{name}'"),
        }
    }
}
