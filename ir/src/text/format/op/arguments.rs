//! The arguments that an op's text names before their region.

use smallvec::SmallVec;

use super::read::ParsedOp;
use crate::context::Type;
use crate::context::def::{ArgumentRange, Extent, OpFormat, OperandId, RangeId, RegionId, Values};
use crate::support::diagnostic::Result;
use crate::text::{Argument, OpParser};

pub(super) type EntryArguments = SmallVec<[Argument; 4]>;

impl OpFormat {
    pub(super) fn ranges_of(
        &self,
        region: RegionId,
    ) -> impl Iterator<Item = (RangeId, &'static ArgumentRange)> + use<> {
        RangeId::all(self.argument_ranges).zip(self.argument_ranges).filter(move |(_, range)| range.region == region)
    }
}

impl ParsedOp<'_> {
    pub(super) fn named_arguments(&self, region: RegionId) -> impl Iterator<Item = &Argument> {
        self.format.ranges_of(region).flat_map(|(index, _)| self.fields.arguments.get(index))
    }

    /// Fills `all` with the arguments that were named for `region`, with their types.
    pub(super) fn entry_arguments(
        &self,
        parser: &OpParser<'_>,
        region: Option<RegionId>,
        all: &mut EntryArguments,
    ) -> Result<()> {
        let Some(region) = region.filter(|_| !self.format.argument_ranges.is_empty()) else { return Ok(()) };
        let related = self.fields.argument_types.find(region);
        for (index, range) in self.format.ranges_of(region) {
            let arguments = self.fields.arguments.get(index);
            let own = match range.extent {
                Extent::Each(field) => self.operand_types_for(parser, field, arguments.len())?,
                Extent::One | Extent::Rest => &[],
            };
            let types = related.map_or(own, |related| related.get(all.len()..).unwrap_or_default());
            for (at, &argument) in arguments.iter().enumerate() {
                all.push(match types.get(at) {
                    Some(&ty) if !range.is_typed => argument.with_type(ty),
                    _ => argument,
                });
            }
        }
        match related.map(<[_]>::len).filter(|&len| len != all.len()) {
            Some(len) => Err(parser.error_at(
                parser.name_mark(),
                format_args!("expected {len} region arguments, but found {}", all.len()),
            )),
            None => Ok(()),
        }
    }

    /// The types, if they are known yet, of an operand field for which `count` arguments were named.
    fn operand_types_for(&self, parser: &OpParser<'_>, field: OperandId, count: usize) -> Result<&[Type]> {
        let (operands, types) =
            (self.fields.operands.get(Values::Operand(field)), self.fields.types.find(Values::Operand(field)));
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
}
