//! The arguments of a region's entry block, written before the region.

use super::Resolver;
use super::fields::{Field, Part, count};
use crate::format::step::{Count, Extent, Item, Piece, Step};
use crate::format::syntax::Element;
use crate::format::token::{Atom, Token};
use crate::lists::CollectVec;
use crate::model::{Arity, Encoding, Place, Rule, TypeExpr};
use crate::source::Span;

impl Resolver<'_, '_, '_> {
    pub(super) fn region_arguments(&mut self, element: &Element, name: &str) -> Option<Step> {
        let span = &element.span;
        if name == "assignments" || element.call("arguments").is_some_and(|arguments| arguments.len() == 2) {
            let [region, operands] = self.checker.arguments(element, &format!("{name}($region, $operands)"))?;
            let operand = match self.field(operands)? {
                Field::Operand(index) if !matches!(self.op.operands[index].arity, Arity::Nested { .. }) => index,
                _ => return self.checker.refuse(&operands.span, "expected an operand that is not a list of lists"),
            };
            let piece = self.piece(span, region, Extent::Each(operand), false)?;
            let count = count(self.op.operands[operand].arity);
            if name == "arguments" {
                return Some(Step::value(span, Item::Argument(piece), count, vec![Atom::operand()]));
            }
            self.bind(Part::Operand(operand), &operands.span)?;
            let atoms = vec![Atom::operand(), Atom::literal("="), Atom::operand()];
            return Some(Step::value(span, Item::Assignment { piece, operand }, count, atoms));
        }
        let [region] = self.checker.arguments(element, &format!("{name}($region)"))?;
        let (extent, count) =
            if name.ends_with("argument") { (Extent::One, Count::One) } else { (Extent::Rest, Count::List) };
        let piece = self.piece(span, region, extent, name == "typed-arguments")?;
        if name != "typed-arguments" {
            let item = if name == "located-argument" { Item::LocatedArgument(piece) } else { Item::Argument(piece) };
            return Some(Step::value(span, item, count, vec![Atom::operand()]));
        }
        let atoms = vec![Atom::operand(), Atom::literal(":"), Atom::unknown([Token::Type]).swallowing("loc")];
        Some(Step::value(span, Item::TypedArgument(piece), count, atoms))
    }

    pub(super) fn signature(&mut self, element: &Element) -> Option<Step> {
        let (ty, region, dictionaries) = match element.call("signature")? {
            [ty, region] => (ty, region, None),
            [ty, region, inputs, outputs] => (ty, region, Some([inputs, outputs])),
            _ => {
                return self
                    .checker
                    .refuse(&element.span, "expected `signature($type, $region, $arg_attrs, $res_attrs)`");
            }
        };
        let slot =
            self.attribute(ty, "an attribute that holds a function type", |found| matches!(found, Encoding::Type(_)))?;
        let mut array =
            |element| self.attribute(element, "an array of dictionaries", |found| matches!(found, Encoding::Handle));
        let dictionaries = match dictionaries {
            Some([inputs, outputs]) => Some((array(inputs)?, array(outputs)?)),
            None => None,
        };
        let piece = self.piece(&element.span, region, Extent::Rest, true)?;
        let atoms = vec![
            Atom::literal("("),
            Atom::unknown([Token::Operand, Token::Type, Token::literal(")")]).swallowing("->"),
        ];
        Some(Step::value(&element.span, Item::Signature { piece, slot, dictionaries }, Count::One, atoms))
    }

    pub(super) fn single_region(&mut self, element: &Element) -> Option<usize> {
        match self.field(element)? {
            Field::Region(index) if self.op.regions[index].arity == Arity::Single => Some(index),
            _ => self.checker.refuse(&element.span, "expected a region that is not variadic"),
        }
    }

    /// Adds a piece of the arguments of `region`, and gives its index.
    pub(super) fn piece(&mut self, span: &Span, region: &Element, extent: Extent, is_typed: bool) -> Option<usize> {
        let region = self.single_region(region)?;
        if self.is_bound(Part::Region(region)) {
            return self.checker.refuse(span, "a region's arguments must be written before the region");
        }
        let is_open = |piece: &&Piece| piece.region == region && piece.extent == Extent::Rest;
        if let Some(first) = self.pieces.iter().find(is_open).filter(|_| extent == Extent::Rest) {
            self.checker
                .mistake(span, "the printer cannot know how many arguments this stands for")
                .note(&first.span, "this stands for any number too")
                .help("tie one of them to an operand, as `arguments($region, $operands)`");
            return None;
        }
        self.is_partial = true;
        self.pieces.push(Piece { span: span.clone(), region, extent, is_typed });
        Some(self.pieces.len() - 1)
    }

    pub(super) fn bind_region(&mut self, region: usize, span: &Span) -> Option<()> {
        // A region with no block, or with an empty one, may read back as the other.
        self.is_partial = true;
        self.bind(Part::Region(region), span)?;
        self.type_the_arguments(region, span)
    }

    /// Makes sure that the types of the region's named arguments are known at `span`.
    pub(super) fn type_the_arguments(&mut self, region: usize, span: &Span) -> Option<()> {
        let op = self.op;
        let untyped = self.pieces.iter().filter(|piece| piece.region == region && !piece.is_typed);
        let untyped = untyped.map(|piece| (piece.extent, piece.span.clone())).collect_vec();
        if untyped.is_empty() || op.is_damaged {
            return Some(());
        }
        let relation = op.relations.iter().find_map(|relation| match &relation.rule {
            Rule::Derived(rule) if rule.target == Place::Arguments(region) => Some(rule),
            _ => None,
        });
        let mut sources = Vec::new();
        for (extent, at) in &untyped {
            match *extent {
                Extent::Each(operand) if !self.is_bound(Part::Operand(operand)) => {
                    let message = format!("`{}` must be written before the region", op.operands[operand].name);
                    return self.checker.refuse(at, message);
                }
                _ if relation.is_some() => {}
                Extent::Each(operand) => sources.push(TypeExpr::Place(Place::Operand(operand))),
                Extent::One | Extent::Rest => {
                    let name = &op.regions[region].name;
                    self.checker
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
        let attributes = (0..self.op.attributes.len()).filter(|&slot| self.is_bound(Part::Attribute(slot)));
        known.extend(attributes.map(Place::Attribute));
        wanted.retain(|place| !matches!(*place, Place::Operand(index) if !self.is_bound(Part::Operand(index))));
        let mut steps = self.op.solve(&known, &wanted).into_iter();
        while !source.depends_only_on(&known) {
            let Some(step) = steps.next() else {
                self.checker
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
