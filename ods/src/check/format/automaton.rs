//! All the texts that a format can print, as a graph of atoms, with the places where the parser
//! has to choose.

use super::step::{Branch, Count, Group, Lead, Step, StepKind, Struct, Value};
use super::token::Atom;
use crate::support::{CollectVec, Span};
use crate::tables::{Anchor, Guard, IsNextHook, Item, OperandId, StructGuards, Token};

pub(super) struct Node {
    /// `None` where the graph only forks.
    pub(super) atom: Option<Atom>,
    pub(super) next: Vec<usize>,
    pub(super) span: Span,
    pub(super) role: Role,
}

/// What a node is a part of, where that changes a check or its advice.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Other,
    AttrDict,
    /// A `<` with no space before it, which would open the body of a dialect's type or attribute.
    ClingingAngle,
}

/// A place where the parser takes a branch or skips it.
pub(super) struct Choice<'a> {
    pub(super) guard: &'a mut Guard,
    pub(super) span: Span,
    pub(super) take: usize,
    /// `None` where the printer never skips it.
    pub(super) skip: Option<usize>,
    /// The operand whose number of values settles it.
    pub(super) counted_by: Option<OperandId>,
    pub(super) question: Question,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Presence,
    Continuation,
}

pub(super) struct Automaton {
    pub(super) nodes: Vec<Node>,
    pub(super) start: usize,
}

impl Automaton {
    /// The choices come in the order of the format.
    pub(super) fn new<'a>(steps: &'a mut [Step], end: Token, span: &Span) -> (Self, Vec<Choice<'a>>) {
        let mut builder = Builder { nodes: Vec::new(), choices: Vec::new() };
        let end = builder.node(Some(Atom::unknown([end])), Vec::new(), span);
        let start = builder.sequence(steps, end);
        builder.choices.reverse();
        (Self { nodes: builder.nodes, start }, builder.choices)
    }

    /// The nodes with atoms that are reached from `from` by forks alone.
    pub(super) fn closure(&self, from: &[usize]) -> Vec<usize> {
        let mut seen = vec![false; self.nodes.len()];
        let mut pending = from.to_vec();
        let mut found = Vec::new();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                match &self.nodes[index] {
                    Node { atom: Some(_), .. } => found.push(index),
                    fork => pending.extend(fork.next.iter().rev()),
                }
            }
        }
        found
    }

    pub(super) fn after(&self, node: usize) -> Vec<usize> {
        self.closure(&self.nodes[node].next)
    }

    pub(super) fn atom(&self, node: usize) -> &Atom {
        self.nodes[node].atom.as_ref().expect("a closure has only nodes with atoms")
    }
}

/// Works from the end of the format to its start. Each method gives the entry of what it added.
struct Builder<'a> {
    nodes: Vec<Node>,
    choices: Vec<Choice<'a>>,
}

impl<'a> Builder<'a> {
    fn node(&mut self, atom: Option<Atom>, next: Vec<usize>, span: &Span) -> usize {
        self.nodes.push(Node { atom, next, span: span.clone(), role: Role::Other });
        self.nodes.len() - 1
    }

    fn atoms(&mut self, atoms: &[Atom], next: usize, span: &Span) -> usize {
        atoms.iter().rev().fold(next, |next, atom| self.node(Some(atom.clone()), vec![next], span))
    }

    fn choose(&mut self, guard: &'a mut Guard, span: &Span, take: usize, skip: Option<usize>) -> &mut Choice<'a> {
        let index = self.choices.len();
        self.choices.push(Choice {
            guard,
            span: span.clone(),
            take,
            skip,
            counted_by: None,
            question: Question::Presence,
        });
        &mut self.choices[index]
    }

    fn sequence(&mut self, steps: &'a mut [Step], next: usize) -> usize {
        steps.iter_mut().rev().fold(next, |next, step| self.step(step, next))
    }

    fn step(&mut self, step: &'a mut Step, next: usize) -> usize {
        let span = &step.span;
        match &mut step.kind {
            StepKind::White(_) | StepKind::Flag(_) | StepKind::Derive(_) => next,
            StepKind::Literal(text) => {
                let node = self.atoms(&[Atom::literal(text)], next, span);
                if text == "<" && step.lead == Lead::Nothing {
                    self.nodes[node].role = Role::ClingingAngle;
                }
                node
            }
            StepKind::Custom(_, directive, _) => {
                self.atoms(&[Atom::unknown([Token::Custom(IsNextHook(directive.clone()))])], next, span)
            }
            StepKind::Value(value) => self.value(value, next, span),
            StepKind::Group(group) => self.group(group, next, span),
            StepKind::Clauses(clauses) => self.clauses(clauses, next, span),
            StepKind::Struct(fields) => self.structure(fields, next, span),
        }
    }

    fn value(&mut self, value: &'a mut Value, next: usize, span: &Span) -> usize {
        let Value { item, count, atoms, is_never_empty, counted_by, any, more } = value;
        let after = self.node(None, vec![next], span);
        let entry = self.atoms(atoms, after, span);
        if matches!(item, Item::AttrDict) {
            self.nodes[entry].role = Role::AttrDict;
        }
        let separator = match *count {
            Count::One | Count::Maybe | Count::Greedy => None,
            Count::List => Some(","),
            Count::Separated(separator) => Some(separator),
        };
        if let Some(separator) = separator {
            let again = self.atoms(&[Atom::literal(separator)], entry, span);
            self.nodes[after].next.push(again);
            let choice = self.choose(more, span, again, Some(next));
            (choice.counted_by, choice.question) = (*counted_by, Question::Continuation);
        }
        if !matches!(count, Count::Maybe | Count::List | Count::Greedy) {
            return entry;
        }
        let skip = (!*is_never_empty).then_some(next);
        self.choose(any, span, entry, skip).counted_by = *counted_by;
        self.node(None, [entry].into_iter().chain(skip).collect_vec(), span)
    }

    fn group(&mut self, group: &'a mut Group, next: usize, span: &Span) -> usize {
        let Group { then: Branch { guard, steps }, otherwise, anchor } = group;
        let counted_by = match (*anchor, &steps[..]) {
            (Anchor::Then(index), steps) => match &steps[index].kind {
                StepKind::Value(value) => value.counted_by,
                _ => None,
            },
            _ => None,
        };
        let skip = self.sequence(otherwise, next);
        let take = self.sequence(steps, next);
        self.choose(guard, span, take, Some(skip)).counted_by = counted_by;
        self.node(None, vec![take, skip], span)
    }

    /// Any clause may follow any other, since that is what the parser allows.
    fn clauses(&mut self, clauses: &'a mut [Branch], next: usize, span: &Span) -> usize {
        let hub = self.node(None, vec![next], span);
        let mut skip = next;
        for Branch { guard, steps } in clauses.iter_mut().rev() {
            let span = steps[0].span.clone();
            let take = self.sequence(steps, hub);
            self.nodes[hub].next.push(take);
            self.choose(guard, &span, take, Some(skip));
            skip = self.node(None, vec![take, skip], &span);
        }
        hub
    }

    fn structure(&mut self, fields: &'a mut Struct, next: usize, span: &Span) -> usize {
        let Struct { members, is_never_empty, guards: StructGuards { has_first, has_more, has_trailing_comma } } =
            fields;
        let mut end = next;
        if let Some(guard) = has_trailing_comma {
            let comma = self.atoms(&[Atom::literal(",")], next, span);
            self.choose(guard, span, comma, Some(next)).question = Question::Continuation;
            end = self.node(None, vec![comma, next], span);
        }
        let entry = self.node(None, Vec::new(), span);
        let after = self.node(None, vec![end], span);
        let again = self.atoms(&[Atom::literal(",")], entry, span);
        self.nodes[after].next.push(again);
        for member in members {
            let key = [Atom::literal(&member.name).accepting(Token::Keyword), Atom::literal("=")];
            let value = self.sequence(&mut member.value, after);
            let first = self.atoms(&key, value, span);
            self.nodes[entry].next.push(first);
        }
        self.choose(has_more, span, again, Some(end)).question = Question::Continuation;
        let skip = (!*is_never_empty).then_some(next);
        self.choose(has_first, span, entry, skip);
        self.node(None, [entry].into_iter().chain(skip).collect_vec(), span)
    }
}
