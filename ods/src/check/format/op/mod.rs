//! The format of an op: its structure here, its elements in the submodules.

mod arguments;
mod custom;
mod directives;
mod fields;
mod property;
mod types;

use std::collections::HashMap;

use fields::Bindable;

use super::spacing::{self, Style};
use super::step::{Branch, Count, Step, StepKind, Value};
use super::{FormatChecker, lookahead, table};
use crate::model::{Encoding, Op};
use crate::support::{CollectVec, Span};
use crate::syntax::format::{Element, ElementKind};
use crate::tables::{
    Anchor, ArgumentRange, Arity, AttributeId, Derivation, DimensionStyle, Item, OpFormat, OperandId, Presence, Sizing,
    StepId, Token, TypeExpr,
};

impl FormatChecker<'_, '_> {
    pub(super) fn op(&mut self, op: &Op) -> Option<OpFormat> {
        let text = op.format_text.as_ref()?;
        let before = self.checker.mistakes.count();
        let elements = self.parse(text)?;
        self.refuse_anchors(&elements);
        let mut resolver = Resolver::new(self, op);
        let mut steps = resolver.sequence(&elements, Nesting::Top);
        // After a mistake, a part may only seem to be missing.
        (resolver.formats.checker.mistakes.count() == before).then_some(())?;
        let start = text.len() - text.trim_start().len();
        let span = text.span_of(start..start + text.trim().len());
        resolver.check_all_are_written(&span);
        let (derivations, infers_results) = resolver.solve_types(&span);
        // A valid op need not meet a relation that is not verified.
        let may_differ = op.relations.iter().any(|relation| !relation.is_verified);
        steps.extend(derive(&span, derivations).map(|step| Step { is_partial: step.is_partial || may_differ, ..step }));

        let hidden = resolver.hidden_attributes();
        let has_prop_dict = resolver.is_bound(Bindable::PropDict);
        let argument_ranges = resolver.ranges.iter().map(|(range, _)| range.clone()).collect_vec();
        spacing::decide(&mut steps, Style::Op);
        lookahead::decide(&mut steps, Token::OpEnd, &span, self.checker.mistakes)?;
        self.note_directives_that_open(&steps);
        let partial =
            StepId::all(&steps).filter(|&at| steps[at].is_partial).map(|at| table::position(&steps, at)).collect_vec();
        let format = OpFormat {
            steps: table::steps(&steps),
            argument_ranges,
            hidden,
            has_prop_dict,
            infers_results,
            keeps_names: op.keeps_names(),
            partial,
        };
        self.elements.insert(op.entry.rust_name.clone(), elements);
        (self.checker.mistakes.count() == before).then_some(format)
    }
}

fn derive(span: &Span, derivations: Vec<Derivation>) -> Option<Step> {
    // A valid op may have a `?` where the computed type has a size, or the reverse.
    let is_partial = derivations.iter().any(|step| matches!(step.source, TypeExpr::Computed(_)));
    (!derivations.is_empty()).then(|| Step { is_partial, ..Step::new(span, StepKind::Derive(derivations)) })
}

#[derive(Clone, Copy, PartialEq)]
enum Nesting {
    Top,
    /// In an optional group or a clause.
    Optional,
}

struct Resolver<'r, 'a, 'l> {
    formats: &'r mut FormatChecker<'a, 'l>,
    op: &'r Op,
    /// Where each part is written, so far.
    bound: HashMap<Bindable, Span>,
    ranges: Vec<(ArgumentRange, Span)>,
    /// What must be derived before the element at hand is read.
    prerequisites: Vec<Derivation>,
    /// For `type($x, Index)`: what to derive if the group at hand is absent.
    fallback: Option<Derivation>,
    /// Of the top-level element at hand.
    is_partial: bool,
}

impl<'r, 'a, 'l> Resolver<'r, 'a, 'l> {
    fn new(formats: &'r mut FormatChecker<'a, 'l>, op: &'r Op) -> Self {
        let (bound, ranges, prerequisites) = Default::default();
        Self { formats, op, bound, ranges, prerequisites, fallback: None, is_partial: false }
    }

    fn sequence(&mut self, elements: &[Element], nesting: Nesting) -> Vec<Step> {
        self.branch(elements, nesting).0
    }

    /// The steps, and the index of the anchor among them.
    fn branch(&mut self, elements: &[Element], nesting: Nesting) -> (Vec<Step>, Option<usize>) {
        let (mut steps, mut anchor) = (Vec::new(), None);
        for element in elements {
            let Some(mut step) = self.element(element) else { continue };
            step.is_partial = nesting == Nesting::Top && std::mem::take(&mut self.is_partial);
            self.check_nesting(&step, element, nesting);
            steps.extend(derive(&element.span, std::mem::take(&mut self.prerequisites)));
            anchor = anchor.or(element.is_anchor.then_some(steps.len()));
            steps.push(step);
        }
        (steps, anchor)
    }

    fn element(&mut self, element: &Element) -> Option<Step> {
        let span = &element.span;
        match &element.kind {
            ElementKind::Literal(text) => Some(Step::literal(span, text)),
            ElementKind::White(white) => Some(Step::new(span, StepKind::White(*white))),
            ElementKind::Variable(_) => self.variable(element, false),
            ElementKind::String(_) => {
                self.formats.refuse(span, "a string can only be an argument of a custom directive")
            }
            ElementKind::Call(name, _) => self.directive(element, name),
            ElementKind::Custom(name, arguments) => self.custom(span, name, arguments),
            ElementKind::Group(then, otherwise) => self.group(element, then, otherwise),
            ElementKind::Clauses(clauses) => self.clauses(span, clauses),
        }
    }

    /// What may be absent needs a group, and what cannot be absent must not be in one.
    fn check_nesting(&mut self, step: &Step, element: &Element, nesting: Nesting) {
        let StepKind::Value(value) = &step.kind else { return };
        let span = &element.span;
        if let Some(slot) = attribute_of(&value.item) {
            let field = &self.op.attributes[slot];
            // A property has a word for being absent.
            let needs_a_value = !matches!(value.item, Item::Property(_));
            if nesting == Nesting::Top && needs_a_value && matches!(field.presence, Presence::Optional) {
                self.formats
                    .mistake(span, format!("`{}` may be absent, so it must be in an optional group", field.name))
                    .help(format!("write `({}^)?`", element.spelling));
            }
            return;
        }
        match (&value.item, nesting) {
            (Item::TypeOtherThan(..), _) if !element.is_anchor => {
                self.formats.mistake(span, "a type with a default must be the anchor of an optional group");
            }
            (Item::AttrDict | Item::KeywordAttrDict | Item::PropDict, Nesting::Optional) => {
                self.formats.mistake(span, "a dictionary is optional by itself, and cannot be in a group or a clause");
            }
            (_, Nesting::Top) => {}
            (_, Nesting::Optional) if self.may_be_absent(value) => {}
            (_, Nesting::Optional) => {
                self.formats.mistake(span, "this is always present, so it cannot be in an optional group or a clause");
            }
        }
    }

    fn may_be_absent(&self, value: &Value) -> bool {
        if let Some(slot) = attribute_of(&value.item) {
            return !matches!(self.op.attributes[slot].presence, Presence::Required);
        }
        match value.item {
            Item::FunctionalType(inputs, outputs) => !self.is_single(inputs) && !self.is_single(outputs),
            Item::Arrow(values) | Item::ArrowList(values) => !self.is_single(values),
            Item::Region(_) | Item::TypeOtherThan(..) => true,
            _ => value.count != Count::One,
        }
    }

    fn group(&mut self, group: &Element, then: &[Element], otherwise: &[Element]) -> Option<Step> {
        let has_anchor = self.formats.anchor(group, then, otherwise).is_some();
        let outer_fallback = self.fallback.take();
        let (mut then, in_then) = self.branch(then, Nesting::Optional);
        let (mut otherwise, in_otherwise) = self.branch(otherwise, Nesting::Optional);
        let fallback = std::mem::replace(&mut self.fallback, outer_fallback);
        let (anchor, index, anchored, plain) = match (in_then, in_otherwise) {
            (Some(index), _) if has_anchor => (Anchor::Then(StepId(index)), index, &mut then, &mut otherwise),
            (_, Some(index)) if has_anchor => (Anchor::Otherwise(StepId(index)), index, &mut otherwise, &mut then),
            _ => return None,
        };
        match &anchored[index].kind {
            StepKind::Value(value) if self.may_be_absent(value) => {}
            StepKind::Value(value) if attribute_of(&value.item).is_some() => {
                return self
                    .formats
                    .refuse(&anchored[index].span, "an attribute that is always present cannot be an anchor");
            }
            StepKind::Value(_) | StepKind::Custom(..) => {}
            _ => return self.formats.refuse(&anchored[index].span, "only a field or a directive can be an anchor"),
        }
        let is_first = anchored[..index].iter().all(Step::is_silent);
        if !is_first {
            self.hide_if_unit(&mut anchored[index]);
        }
        self.mark_implied(anchored, index);
        self.is_partial |= plain.iter().any(holds_something);
        plain.extend(derive(&group.span, fallback.into_iter().collect_vec()));
        Some(Step::group(&group.span, then, otherwise, anchor))
    }

    /// Marks the anchor, and the lists that are as long as it, as never empty. Anything else in
    /// the group can be present while the anchor is not.
    fn mark_implied(&mut self, steps: &mut [Step], anchor: usize) {
        let owner = |step: &Step| match &step.kind {
            StepKind::Value(value) => fields::values_of(&value.item),
            _ => None,
        };
        let of_anchor = owner(&steps[anchor]);
        for (index, step) in steps.iter_mut().enumerate() {
            if index == anchor || (of_anchor.is_some() && owner(step) == of_anchor) {
                step.mark_never_empty();
            } else {
                self.is_partial |= holds_something(step);
            }
        }
    }

    fn hide_if_unit(&self, step: &mut Step) {
        if let StepKind::Value(value) = &step.kind
            && let Some(slot) = attribute_of(&value.item)
            && matches!(self.op.attributes[slot].constraint.encoding, Encoding::Unit)
        {
            step.kind = StepKind::Flag(slot);
        }
    }

    fn clauses(&mut self, span: &Span, clauses: &[Vec<Element>]) -> Option<Step> {
        let mut branches = Vec::new();
        for clause in clauses {
            self.formats.refuse_anchors(clause);
            let mut steps = self.sequence(clause, Nesting::Optional);
            if !matches!(clause.first(), Some(Element { kind: ElementKind::Literal(_), .. })) {
                let at = clause.first().map_or(span, |first| &first.span);
                self.formats.mistake(at, "a clause of `oilist` starts with a literal");
                continue;
            }
            if let [_, only] = &mut steps[..] {
                self.hide_if_unit(only);
            }
            match steps.iter().position(holds_something) {
                Some(first) if steps[first + 1..].iter().any(holds_something) => self.is_partial = true,
                Some(only) => steps[only].mark_never_empty(),
                None => {}
            }
            self.is_partial |= steps.iter().any(|step| matches!(step.kind, StepKind::Group(_)));
            branches.push(Branch::new(steps));
        }
        Some(Step::new(span, StepKind::Clauses(branches)))
    }

    /// The attributes that are written in the format, or that follow from it.
    fn hidden_attributes(&self) -> Vec<AttributeId> {
        let op = self.op;
        let is_hidden = |&slot: &AttributeId| {
            let is_sized_by_it = |id: OperandId| {
                op.operands[id].arity == Arity::Nested(slot) && self.is_bound_alone(Bindable::Operand(id))
            };
            self.is_bound(Bindable::Attribute(slot))
                || OperandId::all(&op.operands).any(is_sized_by_it)
                || (op.operand_sizing == Sizing::Segments(slot) && !self.is_bound(Bindable::Operands))
                || (op.result_sizing == Sizing::Segments(slot) && !self.is_bound(Bindable::ResultTypes))
        };
        AttributeId::all(&op.attributes).filter(is_hidden).collect_vec()
    }
}

/// The attribute of which `item` writes some text, whatever its value.
fn attribute_of(item: &Item) -> Option<AttributeId> {
    match *item {
        Item::Attribute(slot)
        | Item::StrippedAttribute(slot)
        | Item::Property(slot)
        | Item::Keyword(slot, _)
        | Item::Cases(slot, _)
        | Item::Dimensions(slot, DimensionStyle::Crossed) => Some(slot),
        _ => None,
    }
}

fn holds_something(step: &Step) -> bool {
    !matches!(step.kind, StepKind::Literal(_) | StepKind::White(_) | StepKind::Derive(_))
}
