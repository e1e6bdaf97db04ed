//! Sharing an op's operands and results among its fields.

use std::ops::Range;

use crate::context::def::{
    Arity, AttributeId, Field, OpDef, OperandId, Place, RegionId, ResultId, Sizing, SuccessorId, ValueField,
};
use crate::context::{Attribute, Context, Type};
use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::builtin::DenseArrayAttr;

/// The range of values that each field has. It stays within the values even for a malformed op.
#[derive(Clone)]
pub(crate) struct Groups<'a> {
    fields: std::slice::Iter<'static, ValueField>,
    segments: Option<std::slice::Iter<'a, i64>>,
    variable_len: usize,
    rest: Range<usize>,
}

impl<'a> Groups<'a> {
    pub(crate) fn new(
        cx: &'a Context,
        fields: &'static [ValueField],
        sizing: Sizing,
        slots: &[Option<Attribute>],
        total: usize,
    ) -> Self {
        Self::with_segments(fields, sizing.segments(cx, slots), total)
    }

    fn with_segments(fields: &'static [ValueField], segments: Option<&'a [i64]>, total: usize) -> Self {
        let variable_len = match segments {
            Some(_) => 0,
            None if total == fields.len() => 1,
            None => {
                let variable = fields.iter().filter(|field| field.arity != Arity::Single).count();
                let spare = (total + variable).saturating_sub(fields.len());
                if variable > 1 { spare / variable } else { spare }
            }
        };
        Self { fields: fields.iter(), segments: segments.map(<[i64]>::iter), variable_len, rest: 0..total }
    }

    /// The range of one field. Most ops have one value for each, and then nothing need be counted.
    #[inline]
    pub(crate) fn range(
        fields: &'static [ValueField],
        segments: Option<&[i64]>,
        field: usize,
        total: usize,
    ) -> Range<usize> {
        match segments {
            None if total == fields.len() && field < total => field..field + 1,
            None => even_range(fields, field, total),
            Some(sizes) => segment_range(sizes, field, total),
        }
    }

    pub(crate) fn of_operands(ir: &'a Ir, op: Op, def: &'static OpDef) -> Self {
        Self::new(ir, def.operands, def.operand_sizing, op.slots(ir), op.operands(ir).len())
    }

    #[inline]
    pub(crate) fn of_results(ir: &'a Ir, op: Op, def: &'static OpDef) -> Self {
        Self::new(ir, def.results, def.result_sizing, op.slots(ir), op.results(ir).len())
    }
}

impl Iterator for Groups<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let arity = self.fields.next()?.arity;
        let len = match &mut self.segments {
            Some(segments) => segments.next().map_or(0, |&size| size.max(0) as usize),
            None if arity == Arity::Single => 1,
            None => self.variable_len,
        };
        Some(take(&mut self.rest, len))
    }
}

fn even_range(fields: &'static [ValueField], field: usize, total: usize) -> Range<usize> {
    match fields {
        // Mostly, only the last field has a variable length.
        [leading @ .., last]
            if last.arity != Arity::Single
                && leading.len() <= total
                && leading.iter().all(|field| field.arity == Arity::Single) =>
        {
            field..if field < leading.len() { field + 1 } else { total }
        }
        _ => Groups::with_segments(fields, None, total).nth(field).unwrap_or_default(),
    }
}

fn segment_range(sizes: &[i64], field: usize, total: usize) -> Range<usize> {
    let (mut rest, len) = (0..total, |field| sizes.get(field).map_or(0, |&size: &i64| size.max(0) as usize));
    (0..field).for_each(|before| _ = take(&mut rest, len(before)));
    take(&mut rest, len(field))
}

impl Sizing {
    /// The length of each field, where an attribute among `slots` says it.
    pub(crate) fn segments<'a>(self, cx: &'a Context, slots: &[Option<Attribute>]) -> Option<&'a [i64]> {
        if let Self::Segments(slot) = self { Some(sizes(cx, slots[slot])) } else { None }
    }
}

fn take(rest: &mut Range<usize>, len: usize) -> Range<usize> {
    let start = rest.start;
    rest.start += len.min(rest.len());
    start..rest.start
}

/// The numbers in a slot of sizes, or none if something else is there.
pub(super) fn sizes(cx: &Context, slot: Option<Attribute>) -> &[i64] {
    slot.and_then(|attr| attr.cast::<DenseArrayAttr>(cx)).map_or(&[], |array| array.words(cx))
}

#[inline]
pub(super) fn def_of(ir: &Ir, op: Op) -> &'static OpDef {
    op.def(ir).expect("only a registered op has fields")
}

/// The positions of the operands of the field at index `field`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn operand_range(ir: &Ir, op: Op, field: OperandId) -> Range<usize> {
    let def = def_of(ir, op);
    Groups::range(def.operands, def.operand_sizing.segments(ir, op.slots(ir)), field.0, op.operands(ir).len())
}

fn result_range(ir: &Ir, op: Op, field: ResultId) -> Range<usize> {
    let def = def_of(ir, op);
    Groups::range(def.results, def.result_sizing.segments(ir, op.slots(ir)), field.0, op.results(ir).len())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub fn operands(ir: &Ir, op: Op, field: OperandId) -> &[Value] {
    &op.operands(ir)[operand_range(ir, op, field)]
}

pub fn results(ir: &Ir, op: Op, field: ResultId) -> &[Value] {
    &op.results(ir)[result_range(ir, op, field)]
}

/// The value of a single field that only such fields come before.
#[inline]
pub fn operand(ir: &Ir, op: Op, position: usize) -> Value {
    op.operands(ir)[position]
}

/// As [`operand`].
#[inline]
pub fn result(ir: &Ir, op: Op, position: usize) -> Value {
    op.results(ir)[position]
}

/// The lists of a `VariadicOfVariadic` field, whose lengths are in `slot`.
pub fn nested_operands(ir: &Ir, op: Op, field: OperandId, slot: AttributeId) -> Vec<&[Value]> {
    let values = operands(ir, op, field);
    let mut rest = 0..values.len();
    sizes(ir, op.slots(ir)[slot]).iter().map(|&size| &values[take(&mut rest, size.max(0) as usize)]).collect()
}

pub fn regions_from(ir: &Ir, op: Op, first: RegionId) -> &[Region] {
    op.regions(ir).get(first.0..).unwrap_or_default()
}

pub fn successors_from(ir: &Ir, op: Op, first: SuccessorId) -> &[Block] {
    op.successors(ir).get(first.0..).unwrap_or_default()
}

impl Field {
    /// Its name in the spec of `op`.
    pub fn name(self, ir: &Ir, op: Op) -> &'static str {
        def_of(ir, op).field_name(self.0)
    }

    /// Its values in `op`. An attribute has none.
    pub fn values(self, ir: &Ir, op: Op) -> &[Value] {
        match self.0 {
            Place::Operand(index) => operands(ir, op, index),
            Place::Result(index) => results(ir, op, index),
            _ => &[],
        }
    }

    /// Its value in `op`, if it is an attribute and is there.
    pub fn attribute(self, ir: &Ir, op: Op) -> Option<Attribute> {
        match self.0 {
            Place::Attribute(slot) => op.slots(ir)[slot],
            _ => None,
        }
    }

    /// The types of its values in `op`, or the type of an attribute's value.
    pub fn types(self, ir: &Ir, op: Op) -> impl Iterator<Item = Type> + use<> {
        let mut types = super::TypeList::new();
        super::place_types(ir, op, self.0, &mut types);
        types.into_iter()
    }
}
