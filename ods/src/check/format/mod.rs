//! Declarative formats, from their text to the runtime's tables.
//!
//! `op` and `parametric` give a format's elements their meaning as steps, and check that every field is
//! written once. `spacing` and `lookahead` then decide all that the runtime would otherwise have to, and
//! the latter refuses a format that could not read back what it prints. `table` writes the result down.

mod automaton;
mod brackets;
mod declared;
mod dimensions;
mod directive;
mod lookahead;
mod op;
mod parametric;
mod shape;
mod spacing;
mod step;
mod table;
mod token;

use std::collections::{HashMap, HashSet};

pub(super) use declared::declare;

use super::Checker;
use crate::model::{Dialect, Directive, Formats};
use crate::support::{Mistake, Mistakes, Span};
use crate::syntax::format::{Element, ElementKind};

/// Checks the formats of a dialect, and keeps those that are sound.
pub(crate) fn formats(dialect: &mut Dialect, mistakes: &mut Mistakes) {
    let mut checker = Checker { scope: &dialect.scope, parametrics: &dialect.reachable_parametrics, mistakes };
    let mut formats = FormatChecker {
        checker: &mut checker,
        directives: Vec::new(),
        overloaded: HashSet::new(),
        elements: HashMap::new(),
        depth: 0,
    };
    formats.find_overloaded_directives(dialect);
    let (mut parametrics, mut ops) = (HashMap::new(), HashMap::new());
    for def in &dialect.parametrics {
        if let Some((steps, ..)) = formats.parametric(def) {
            parametrics.insert(def.entry.rust_name.clone(), table::steps(&steps));
        }
    }
    for op in &dialect.ops {
        if let Some(format) = formats.op(op) {
            ops.insert(op.entry.rust_name.clone(), format);
        }
    }
    formats.check_directive_names(dialect);
    dialect.formats = Formats { ops, parametrics, elements: formats.elements, directives: formats.directives };
}

/// What the formats of a dialect share while they are checked.
struct FormatChecker<'a, 'l> {
    checker: &'a mut Checker<'l>,
    directives: Vec<Directive>,
    /// The names of the custom directives that are used with several numbers of arguments.
    overloaded: HashSet<String>,
    /// The expanded formats so far, by the Rust names of their owners.
    elements: HashMap<String, Vec<Element>>,
    /// How many formats of stripped types enclose the one at hand.
    depth: usize,
}

impl FormatChecker<'_, '_> {
    fn mistake(&mut self, span: &Span, message: impl Into<String>) -> &mut Mistake {
        self.checker.mistakes.add(span, message)
    }

    fn refuse<T>(&mut self, span: &Span, message: impl Into<String>) -> Option<T> {
        self.checker.mistakes.refuse(span, message)
    }

    /// The one element of a group that has a `^`, by its index in both branches together.
    fn anchor(&mut self, group: &Element, then: &[Element], otherwise: &[Element]) -> Option<usize> {
        let mut anchors = then.iter().chain(otherwise).enumerate().filter(|(_, element)| element.is_anchor);
        let Some((index, first)) = anchors.next() else {
            self.mistake(&group.span, "this optional group has no anchor")
                .help("put `^` after the element whose presence decides whether the group is printed");
            return None;
        };
        if let Some((_, second)) = anchors.next() {
            self.mistake(&second.span, "an optional group has only one anchor").note(&first.span, "the first is here");
            return None;
        }
        if then.iter().all(|element| matches!(element.kind, ElementKind::White(_))) {
            return self.refuse(&group.span, "the first branch of an optional group cannot be empty");
        }
        Some(index)
    }

    fn refuse_anchors(&mut self, elements: &[Element]) {
        for element in elements.iter().filter(|element| element.is_anchor) {
            self.mistake(&element.span, "`^` marks an anchor only directly inside an optional group");
        }
    }

    /// The arguments of a directive that takes `N`, which `usage` shows.
    fn arguments<'e, const N: usize>(&mut self, call: &'e Element, usage: &str) -> Option<&'e [Element; N]> {
        let ElementKind::Call(_, arguments) = &call.kind else { return None };
        self.refuse_anchors(arguments);
        arguments[..].try_into().ok().or_else(|| self.refuse(&call.span, format!("expected `{usage}`")))
    }
}
