//! From what was read to the op's state: the types that were left out, and the sizes of groups.

use smallvec::SmallVec;

use super::read::{ALL, Parts};
use crate::builtin::DenseArrayAttr;
use crate::def::{Arity, AttrRole, Derivation, Encoding, Place, Presence, Sizing, TypeExpr, ValueField};
use crate::field::{Groups, TypeList};
use crate::format::{Extent, Item, Step, Values};
use crate::text::{Argument, Mark, OpParser};
use crate::traits::SingleBlock;
use crate::{Context, Diagnostic, Region, Result, Type};

type Sizes = SmallVec<[usize; 8]>;

impl Parts<'_> {
    /// Shares what `operands`, `type(operands)` and `type(results)` read among the fields.
    pub(super) fn share(&mut self, cx: &Context) {
        let def = self.def;
        if let Some(total) = self.operands.find(Values::Operands).map(<[_]>::len) {
            let groups = Groups::new(cx, def.operands, def.operand_sizing, &self.state.slots, total);
            self.operands.share(
                Values::Operands,
                groups.enumerate().map(|(field, range)| (Values::Operand(field), range.len())),
            );
        }
        let fields = (0..def.operands.len()).map(Values::Operand);
        self.types.share(Values::Operands, fields.map(|field| (field, self.operands.get(field).len())));
        if let Some(total) = self.types.find(Values::Results).map(<[_]>::len) {
            let groups = Groups::new(cx, def.results, def.result_sizing, &self.state.slots, total);
            self.types
                .share(Values::Results, groups.enumerate().map(|(field, range)| (Values::Result(field), range.len())));
        }
    }

    fn place_types(&self, cx: &Context, place: Place, out: &mut TypeList) {
        match place {
            Place::Operand(field) => self.types.get(Values::Operand(field)).iter().for_each(|&ty| out.push(ty)),
            Place::Result(field) => self.types.get(Values::Result(field)).iter().for_each(|&ty| out.push(ty)),
            Place::Attribute(slot) => out.extend(self.attribute(cx, slot).and_then(|attr| attr.related_type(cx))),
            Place::Arguments(_) | Place::Yields(_) => {}
        }
    }

    /// The attribute in `slot`, or the default that it is going to get.
    pub(super) fn attribute(&self, cx: &Context, slot: usize) -> Option<crate::Attribute> {
        let is_defaulted = matches!(self.def.attributes[slot].presence, Presence::Defaulted(_));
        self.state.slots[slot].or_else(|| self.state.name.info(cx).slots(cx)[slot].default.filter(|_| is_defaulted))
    }

    pub(super) fn derive(&mut self, parser: &OpParser<'_>, derivations: &[Derivation]) -> Result<()> {
        let cx = parser.context();
        self.share(cx);
        for Derivation { target, source, for_each } in derivations {
            self.check_source(parser, source)?;
            let mut types = TypeList::new();
            let evaluated = source.evaluate(cx, &|place, out| self.place_types(cx, place, out), &mut types);
            let count = match *target {
                Place::Operand(field) if *for_each => self.operands.get(Values::Operand(field)).len(),
                Place::Arguments(region) if *for_each => self.named_arguments(region).count(),
                Place::Result(field) if self.def.results[field].arity == Arity::Single => 1,
                _ => types.len(),
            };
            if evaluated.is_none() || (types.is_empty() && count > 0) {
                return Err(self.cannot_derive(parser, *target, source));
            }
            if *for_each && count != types.len() {
                types = TypeList::from_elem(types[0], count);
            }
            match *target {
                Place::Operand(field) => self.types.set(Values::Operand(field), types),
                Place::Result(field) => self.types.set(Values::Result(field), types),
                Place::Arguments(region) => self.argument_types.set(region, types),
                Place::Attribute(_) | Place::Yields(_) => {}
            }
        }
        Ok(())
    }

    /// A type that is taken apart must first meet its constraint.
    #[inline]
    fn check_source(&self, parser: &OpParser<'_>, source: &TypeExpr) -> Result<()> {
        let (TypeExpr::ElementType(of) | TypeExpr::I1Like(of) | TypeExpr::Parameter(of, ..)) = *source else {
            return Ok(());
        };
        let (field, values) = match *of {
            TypeExpr::Place(Place::Operand(field)) => (&self.def.operands[field], Values::Operand(field)),
            TypeExpr::Place(Place::Result(field)) => (&self.def.results[field], Values::Result(field)),
            _ => return self.check_source(parser, of),
        };
        let cx = parser.context();
        self.types.get(values).iter().find(|&&ty| !(field.constraint.check)(cx, ty)).map_or(Ok(()), |ty| {
            let message =
                format!("'{}' must be {}, but got '{}'", field.name, field.constraint.summary, ty.display(cx));
            Err(parser.error_at(parser.name_mark(), message))
        })
    }

    #[cold]
    fn cannot_derive(&self, parser: &OpParser<'_>, target: Place, source: &TypeExpr) -> Diagnostic {
        let name = |place| match place {
            Place::Operand(field) => self.def.operands[field].name,
            Place::Result(field) => self.def.results[field].name,
            Place::Attribute(slot) => self.def.attributes[slot].name,
            Place::Arguments(field) | Place::Yields(field) => self.def.regions[field].name,
        };
        let from =
            if let TypeExpr::Place(place) = *source { format!(" from '{}'", name(place)) } else { String::new() };
        parser.error_at(parser.name_mark(), format_args!("cannot infer the type of '{}'{from}", name(target)))
    }

    fn named_arguments(&self, region: usize) -> impl Iterator<Item = &Argument> {
        let pieces = self.format.pieces.iter().enumerate().filter(move |(_, piece)| piece.region == region);
        pieces.flat_map(|(index, _)| self.arguments.get(index))
    }

    /// The arguments that were named for `region`, with their types.
    pub(super) fn entry_arguments(&self, parser: &OpParser<'_>, region: usize) -> Result<SmallVec<[Argument; 4]>> {
        let mut all = SmallVec::<[Argument; 4]>::new();
        if self.format.pieces.is_empty() {
            return Ok(all);
        }
        let related = self.argument_types.find(region);
        for (index, piece) in self.format.pieces.iter().enumerate().filter(|(_, piece)| piece.region == region) {
            let arguments = self.arguments.get(index);
            let own = match piece.extent {
                Extent::Each(field) => self.operand_types_for(parser, field, arguments.len())?,
                Extent::One | Extent::Rest => &[],
            };
            let types = related.map_or(own, |related| related.get(all.len()..).unwrap_or_default());
            let typed = |(at, &argument): (usize, &Argument)| match types.get(at) {
                Some(&ty) if !piece.is_typed => argument.with_type(ty),
                _ => argument,
            };
            all.extend(arguments.iter().enumerate().map(typed));
        }
        match related.map(<[_]>::len).filter(|&len| len != all.len()) {
            Some(len) => Err(parser.error_at(
                parser.name_mark(),
                format_args!("expected {len} region arguments, but found {}", all.len()),
            )),
            None => Ok(all),
        }
    }

    /// The types, if they are known yet, of an operand field for which `count` arguments were named.
    fn operand_types_for(&self, parser: &OpParser<'_>, field: usize, count: usize) -> Result<&[Type]> {
        let (operands, types) = (self.operands.get(Values::Operand(field)), self.types.find(Values::Operand(field)));
        let message = match types.map(<[_]>::len) {
            _ if operands.len() != count => {
                format!("incorrect number of {}", self.def.operands[field].name.replace('_', " "))
            }
            Some(len) if len != count => {
                format!("number of operands and types do not match: got {count} operands and {len} types")
            }
            _ => return Ok(types.unwrap_or_default()),
        };
        Err(parser.error_at(parser.name_mark(), message))
    }

    /// `{}` stands for one empty block in an op that has at most one.
    pub(super) fn complete_region(
        &mut self,
        parser: &mut OpParser<'_>,
        start: Mark,
        field: usize,
        region: Region,
    ) -> Result<()> {
        if region.is_empty(parser.ir()) {
            let is_function = |step: &Step| match step {
                Step::One(Item::Signature(signature)) => self.format.pieces[signature.piece].region == field,
                _ => false,
            };
            if self.state.name.has_trait::<SingleBlock>(parser.ir()) {
                region.add_block(parser.ir_mut());
            } else if self.format.steps.iter().any(is_function) {
                return Err(parser.error_at(start, "expected non-empty function body"));
            }
        }
        self.regions.push(field, region);
        Ok(())
    }

    pub(super) fn assemble(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        self.add_implied_arrays(parser.context());
        self.add_operands(parser)?;
        self.add_regions_and_successors(parser)?;
        self.add_results(parser)
    }

    /// The sizes of a list that was in an absent group.
    fn add_implied_arrays(&mut self, cx: &Context) {
        for &slot in self.format.hidden {
            let field = &self.def.attributes[slot];
            if let (None, Encoding::DenseArray(element), Presence::Required) =
                (self.state.slots[slot], field.encoding, &field.presence)
            {
                let is_set_later = [self.def.operand_sizing, self.def.result_sizing].contains(&Sizing::Segments(slot));
                if field.role != AttrRole::SegmentSizes || !is_set_later {
                    self.state.slots[slot] = Some(DenseArrayAttr::new(cx, element(cx), &[]).into());
                }
            }
        }
    }

    fn add_operands(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let fields = (0..self.def.operands.len()).map(Values::Operand);
        let (all_operands, all_types) = (self.operands.find(Values::Operands), self.types.find(Values::Operands));
        if all_operands.is_none() && all_types.is_none() {
            for field in fields.clone() {
                parser.add_typed_operands(self.state, self.operands.get(field), self.types.get(field))?;
            }
        } else {
            let joined = || fields.clone().flat_map(|field| self.operands.get(field)).copied().collect();
            let operands: SmallVec<[_; 8]> = all_operands.map_or_else(joined, SmallVec::from_slice);
            let joined = || fields.clone().flat_map(|field| self.types.get(field)).copied().collect();
            parser.add_typed_operands(self.state, &operands, &all_types.map_or_else(joined, TypeList::from_slice))?;
        }
        if all_operands.is_none() && self.def.operands.len() > 1 {
            let sizes: Sizes = fields.map(|field| self.operands.get(field).len()).collect();
            self.set_sizes(parser, self.def.operands, self.def.operand_sizing, &sizes)?;
        }
        Ok(())
    }

    /// With no attribute for them, lists of other lengths would be shared out anew.
    fn set_sizes(
        &mut self,
        parser: &OpParser<'_>,
        fields: &[ValueField],
        sizing: Sizing,
        sizes: &[usize],
    ) -> Result<()> {
        if let Sizing::Segments(slot) = sizing {
            if self.format.hidden.contains(&slot) {
                self.state.slots[slot] = Some(DenseArrayAttr::of_sizes(parser.context(), sizes.iter().copied()).into());
            }
            return Ok(());
        }
        let mut variable = fields.iter().zip(sizes).filter(|(field, _)| field.arity != Arity::Single);
        let Some((first, len)) = variable.next() else { return Ok(()) };
        variable.find(|(_, other)| *other != len).map_or(Ok(()), |(other, _)| {
            Err(parser.error_at(
                parser.name_mark(),
                format_args!("'{}' and '{}' must have the same length", first.name, other.name),
            ))
        })
    }

    fn add_regions_and_successors(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let def = self.def;
        if def.regions.is_empty() && def.successors.is_empty() && self.regions.is_empty() && self.successors.is_empty()
        {
            return Ok(());
        }
        for field in (0..def.successors.len()).chain([ALL]) {
            self.state.successors.extend_from_slice(self.successors.get(field));
        }
        if let Some(all) = self.regions.find(ALL) {
            self.state.regions.extend_from_slice(all);
            return Ok(());
        }
        for (index, field) in def.regions.iter().enumerate() {
            match self.regions.get(index) {
                [] if field.arity == Arity::Single => self.add_absent_region(parser, index)?,
                regions => self.state.regions.extend_from_slice(regions),
            }
        }
        Ok(())
    }

    /// Arguments that were named need a block to go in.
    fn add_absent_region(&mut self, parser: &mut OpParser<'_>, index: usize) -> Result<()> {
        let is_function = |step: &Step| matches!(step, Step::One(Item::Signature(_)));
        if self.named_arguments(index).next().is_some() && !self.format.steps.iter().any(is_function) {
            return Err(parser.missing("expected '{' to begin a region"));
        }
        self.state.regions.push(Region::new(parser.ir_mut()));
        Ok(())
    }

    fn add_results(&mut self, parser: &OpParser<'_>) -> Result<()> {
        if let Some(infer) = self.def.infer.filter(|_| self.format.infers_results) {
            self.state.fill_defaults(parser.context());
            let types = infer(parser.ir(), self.state)?;
            self.state.result_types.extend(types);
        } else if let Some(all) = self.types.find(Values::Results) {
            self.state.result_types.extend_from_slice(all);
        } else {
            let fields = (0..self.def.results.len()).map(|field| self.types.get(Values::Result(field)));
            fields.clone().flatten().for_each(|&ty| self.state.result_types.push(ty));
            if self.def.results.len() > 1 {
                let sizes: Sizes = fields.map(<[_]>::len).collect();
                self.set_sizes(parser, self.def.results, self.def.result_sizing, &sizes)?;
            }
        }
        Ok(())
    }
}
