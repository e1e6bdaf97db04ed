//! The arguments of a region's entry block, written before the region.

use super::Resolver;
use super::fields::{Bindable, Field, count};
use crate::check::format::step::{Count, Step};
use crate::check::format::token::Atom;
use crate::model::Encoding;
use crate::support::{CollectVec, Span};
use crate::syntax::format::Element;
use crate::tables::{
    self, ArgumentRange, Arity, AttributeId, Extent, Item, Place, RangeId, RegionId, RelationKind, Token, TypeExpr,
};

impl Resolver<'_, '_, '_> {
    pub(super) fn region_arguments(&mut self, element: &Element, name: &str) -> Option<Step> {
        let span = &element.span;
        if name == "assignments" || element.call("arguments").is_some_and(|arguments| arguments.len() == 2) {
            let [region, operands] = self.formats.arguments(element, &format!("{name}($region, $operands)"))?;
            let operand = match self.field(operands)? {
                Field::Operand(index) if !matches!(self.op.operands[index].arity, Arity::Nested(_)) => index,
                _ => return self.formats.refuse(&operands.span, "expected an operand that is not a list of lists"),
            };
            let range = self.range(span, region, Extent::Each(operand), false)?;
            let count = count(self.op.operands[operand].arity);
            if name == "arguments" {
                return Some(Step::value(span, Item::Argument(range), count, vec![Atom::operand()]));
            }
            self.bind(Bindable::Operand(operand), &operands.span)?;
            let atoms = vec![Atom::operand(), Atom::literal("="), Atom::operand()];
            return Some(Step::value(span, Item::Assignment(range, operand), count, atoms));
        }
        let [region] = self.formats.arguments(element, &format!("{name}($region)"))?;
        let (extent, count) =
            if name.ends_with("argument") { (Extent::One, Count::One) } else { (Extent::Rest, Count::List) };
        let range = self.range(span, region, extent, name == "typed-arguments")?;
        if name != "typed-arguments" {
            let item = if name == "located-argument" { Item::LocatedArgument(range) } else { Item::Argument(range) };
            return Some(Step::value(span, item, count, vec![Atom::operand()]));
        }
        let atoms = vec![Atom::operand(), Atom::literal(":"), Atom::unknown([Token::Type]).swallowing("loc")];
        Some(Step::value(span, Item::TypedArgument(range), count, atoms))
    }

    pub(super) fn signature(&mut self, element: &Element) -> Option<Step> {
        let (ty, region, dictionaries) = match element.call("signature")? {
            [ty, region] => (ty, region, None),
            [ty, region, inputs, outputs] => (ty, region, Some([inputs, outputs])),
            _ => {
                return self
                    .formats
                    .refuse(&element.span, "expected `signature($type, $region, $arg_attrs, $res_attrs)`");
            }
        };
        let slot =
            self.attribute(ty, "an attribute that holds a function type", |found| matches!(found, Encoding::Type(_)))?;
        let mut array =
            |element| self.attribute(element, "an array of dictionaries", |found| matches!(found, Encoding::Handle));
        let (input_attributes, result_attributes) = match dictionaries {
            Some([inputs, outputs]) => (Some(array(inputs)?), Some(array(outputs)?)),
            None => (None, None),
        };
        let range = self.range(&element.span, region, Extent::Rest, true)?;
        let atoms = vec![
            Atom::literal("("),
            Atom::unknown([Token::Operand, Token::Type, Token::literal(")")]).swallowing("->"),
        ];
        let signature =
            tables::Signature { arguments: range, function_type: slot, input_attributes, result_attributes };
        Some(Step::value(&element.span, Item::Signature(Box::new(signature)), Count::One, atoms))
    }

    pub(super) fn single_region(&mut self, element: &Element) -> Option<RegionId> {
        match self.field(element)? {
            Field::Region(index) if self.op.regions[index].arity == Arity::Single => Some(index),
            _ => self.formats.refuse(&element.span, "expected a region that is not variadic"),
        }
    }

    /// Adds a range of the arguments of `region`.
    pub(super) fn range(&mut self, span: &Span, region: &Element, extent: Extent, is_typed: bool) -> Option<RangeId> {
        let region = self.single_region(region)?;
        if self.is_bound(Bindable::Region(region)) {
            return self.formats.refuse(span, "a region's arguments must be written before the region");
        }
        let is_open = |(range, _): &&(ArgumentRange, Span)| range.region == region && range.extent == Extent::Rest;
        if let Some((_, first)) = self.ranges.iter().find(is_open).filter(|_| extent == Extent::Rest) {
            self.formats
                .mistake(span, "the printer cannot know how many arguments this stands for")
                .note(first, "this stands for any number too")
                .help("tie one of them to an operand, as `arguments($region, $operands)`");
            return None;
        }
        self.is_partial = true;
        self.ranges.push((ArgumentRange { region, extent, is_typed }, span.clone()));
        Some(RangeId(self.ranges.len() - 1))
    }

    pub(super) fn bind_region(&mut self, region: RegionId, span: &Span) -> Option<()> {
        // A region with no block, or with an empty one, may read back as the other.
        self.is_partial = true;
        self.bind(Bindable::Region(region), span)?;
        self.type_the_arguments(region, span)
    }

    /// Makes sure that the types of the region's named arguments are known at `span`.
    pub(super) fn type_the_arguments(&mut self, region: RegionId, span: &Span) -> Option<()> {
        let op = self.op;
        let untyped = self.ranges.iter().filter(|(range, _)| range.region == region && !range.is_typed);
        let untyped = untyped.map(|(range, at)| (range.extent, at.clone())).collect_vec();
        if untyped.is_empty() || op.has_mistakes {
            return Some(());
        }
        let relation = op.relations.iter().find_map(|relation| match &relation.kind {
            RelationKind::Derived(rule) if rule.target == Place::Arguments(region) => Some(rule),
            _ => None,
        });
        let mut sources = Vec::new();
        for (extent, at) in &untyped {
            match *extent {
                Extent::Each(operand) if !self.is_bound(Bindable::Operand(operand)) => {
                    let message = format!("`{}` must be written before the region", op.operands[operand].name);
                    return self.formats.refuse(at, message);
                }
                _ if relation.is_some() => {}
                Extent::Each(operand) => sources.push(TypeExpr::Place(Place::Operand(operand))),
                Extent::One | Extent::Rest => {
                    let name = &op.regions[region].name;
                    self.formats
                        .mistake(at, "the parser cannot know the types of these arguments")
                        .help(format!("add the relation `arguments({name}) = ...`, or use `typed-arguments(${name})`"));
                    return None;
                }
            }
        }
        let source = relation.map_or(TypeExpr::Concat(sources), |rule| rule.source.clone());
        self.derive_before(&source, span)?;
        self.prerequisites.extend(relation.cloned());
        Some(())
    }

    /// Derives, from what is written so far, the types that `source` is computed from.
    fn derive_before(&mut self, source: &TypeExpr, span: &Span) -> Option<()> {
        let (mut known, mut wanted) = self.known_and_wanted();
        let attributes = AttributeId::all(&self.op.attributes).filter(|&slot| self.is_bound(Bindable::Attribute(slot)));
        known.extend(attributes.map(Place::Attribute));
        wanted.retain(|place| !matches!(*place, Place::Operand(index) if !self.is_bound(Bindable::Operand(index))));
        let mut steps = self.op.solve(&known, &wanted).into_iter();
        while !source.depends_only_on(&known) {
            let Some(step) = steps.next() else {
                self.formats
                    .mistake(span, "the parser cannot know the types of this region's arguments yet")
                    .help("write the types that they follow from before the region");
                return None;
            };
            known.push(step.target);
            self.prerequisites.push(step);
        }
        Some(())
    }
}
