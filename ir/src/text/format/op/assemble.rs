//! From what was read to the op's state, with the sizes of its groups.

use super::lists::ParsedFields;
use super::read::ParsedOp;
use crate::context::Context;
use crate::context::def::{
    Arity, AttrRole, Encoding, Item, OperandId, Presence, RegionId, ResultId, Sizing, Step, SuccessorId, ValueField,
    Values,
};
use crate::graph::Region;
use crate::prelude::builtin::DenseArrayAttr;
use crate::support::diagnostic::Result;
use crate::text::{Mark, OpParser};

impl ParsedOp<'_> {
    /// `{}` stands for one empty block in an op that has at most one.
    pub(super) fn complete_region(
        &mut self,
        parser: &mut OpParser<'_>,
        start: Mark,
        field: Option<RegionId>,
        region: Region,
    ) -> Result<()> {
        if region.is_empty(parser.ir) {
            let is_function = |step: &Step| match step {
                Step::One(Item::Signature(signature)) => {
                    Some(self.format.argument_ranges[signature.arguments].region) == field
                }
                _ => false,
            };
            if self.state.name.info(parser.ir).core_traits.single_block {
                region.add_block(parser.ir);
            } else if self.format.steps.iter().any(is_function) {
                return Err(parser.error_at(start, "expected non-empty function body"));
            }
        }
        self.fields.regions.push(field, region);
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
            if let (Encoding::IntArray(element), Presence::Required) = (&field.encoding, &field.presence)
                && self.state.slots[slot].is_none()
            {
                let is_set_later = [self.def.operand_sizing, self.def.result_sizing].contains(&Sizing::Segments(slot));
                if field.role != AttrRole::SegmentSizes || !is_set_later {
                    self.state.slots[slot] = Some(DenseArrayAttr::new(cx, element.build(cx), &[]).into());
                }
            }
        }
    }

    fn add_operands(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let fields = OperandId::all(self.def.operands).map(Values::Operand);
        let (def, ParsedFields { operands, types, .. }) = (self.def, &*self.fields);
        let are_joined = operands.has(Values::Operands);
        if are_joined || types.has(Values::Operands) {
            self.add_joined_operands(parser)?;
        } else {
            for field in fields {
                parser.add_typed_operands(self.state, operands.get(field), types.get(field))?;
            }
        }
        if are_joined || def.operands.len() < 2 {
            return Ok(());
        }
        self.set_sizes(parser, def.operands, def.operand_sizing, |found, field| {
            found.operands.len(Values::Operand(OperandId(field)))
        })
    }

    #[inline(never)]
    fn add_joined_operands(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let (fields, ParsedFields { operands, types, .. }) = (self.def.operands.len(), &*self.fields);
        parser.add_typed_operands(self.state, &operands.of_all_operands(fields), &types.of_all_operands(fields))
    }

    /// Stores the length of each field. If the op has no attribute for that, its variadic fields must have the same
    /// length, since that is how its values will be divided among them.
    fn set_sizes(
        &mut self,
        parser: &OpParser<'_>,
        fields: &[ValueField],
        sizing: Sizing,
        len: fn(&ParsedFields, usize) -> usize,
    ) -> Result<()> {
        let len = |field| len(self.fields, field);
        if let Sizing::Segments(slot) = sizing {
            if self.format.hidden.contains(&slot) {
                self.state.slots[slot] =
                    Some(DenseArrayAttr::of_sizes(parser.context(), (0..fields.len()).map(len)).into());
            }
            return Ok(());
        }
        let mut variable = (0..fields.len()).filter(|&field| fields[field].arity != Arity::Single);
        let Some(first) = variable.next() else { return Ok(()) };
        variable.find(|&other| len(other) != len(first)).map_or(Ok(()), |other| {
            let message = format!("'{}' and '{}' must have the same length", fields[first].name, fields[other].name);
            Err(parser.error_at(parser.name_mark(), message))
        })
    }

    fn add_regions_and_successors(&mut self, parser: &mut OpParser<'_>) -> Result<()> {
        let def = self.def;
        if !self.fields.successors.is_empty() {
            for field in SuccessorId::all(def.successors).map(Some).chain([None]) {
                self.fields.successors.get(field).iter().for_each(|&block| self.state.successors.push(block));
            }
        }
        if let Some(all) = self.fields.regions.find(None) {
            self.state.regions.extend_from_slice(all);
            return Ok(());
        }
        for (index, field) in RegionId::all(def.regions).zip(def.regions) {
            match self.fields.regions.get(Some(index)) {
                [] if field.arity == Arity::Single => self.add_absent_region(parser, index)?,
                regions => regions.iter().for_each(|&region| self.state.regions.push(region)),
            }
        }
        Ok(())
    }

    /// Arguments that were named need a block to go in.
    fn add_absent_region(&mut self, parser: &mut OpParser<'_>, index: RegionId) -> Result<()> {
        let is_function = |step: &Step| matches!(step, Step::One(Item::Signature(_)));
        if self.named_arguments(index).next().is_some() && !self.format.steps.iter().any(is_function) {
            return Err(parser.missing("expected '{' to begin a region"));
        }
        self.state.regions.push(Region::new(parser.ir));
        Ok(())
    }

    fn add_results(&mut self, parser: &OpParser<'_>) -> Result<()> {
        if let Some(infer) = self.def.hooks.infer.filter(|_| self.format.infers_results) {
            self.state.fill_defaults(parser.context());
            let types = infer(parser.ir(), self.state)?;
            self.state.result_types.extend_from_slice(&types);
        } else if let Some(all) = self.fields.types.find(Values::Results) {
            self.state.result_types.extend_from_slice(all);
        } else {
            let def = self.def;
            for field in ResultId::all(def.results).map(Values::Result) {
                for &ty in self.fields.types.get(field) {
                    self.state.result_types.push(ty);
                }
            }
            if def.results.len() > 1 {
                self.set_sizes(parser, def.results, def.result_sizing, |found, field| {
                    found.types.len(Values::Result(ResultId(field)))
                })?;
            }
        }
        Ok(())
    }
}
