//! Holding one op against its table. An op that passes is safe for its typed accessors.

use super::cache::Cache;
use crate::context::def::{
    Arity, AttrField, AttributeId, Encoding, EnumDef, EnumStorage, OpDef, Presence, Sizing, ValueField,
};
use crate::context::{Attribute, Context, Type};
use crate::graph::field::Groups;
use crate::graph::{Ir, Op, Value};
use crate::prelude::builtin::DenseArrayAttr;
use crate::support::diagnostic::Result;

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check(ir: &Ir, op: Op, cache: &mut Cache) -> Result<()> {
    let Some(def) = op.def(ir) else { return Ok(()) };
    check_counts(ir, op, def)?;
    check_constraints(ir, op, def, cache)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check_counts(ir: &Ir, op: Op, def: &'static OpDef) -> Result<()> {
    FieldKind::Region.check_count(ir, op, def.regions, |field| field.arity, op.regions(ir).len())?;
    FieldKind::Result.check_count(ir, op, def.results, |field| field.arity, op.results(ir).len())?;
    FieldKind::Successor.check_count(ir, op, def.successors, |field| field.arity, op.successors(ir).len())?;
    FieldKind::Operand.check_count(ir, op, def.operands, |field| field.arity, op.operands(ir).len())?;
    if let Sizing::Segments(slot) = def.operand_sizing {
        Values::operands(ir, op, def).check_segments(def, slot)?;
    }
    if let Sizing::Segments(slot) = def.result_sizing {
        Values::results(ir, op, def).check_segments(def, slot)?;
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn check_constraints(ir: &Ir, op: Op, def: &'static OpDef, cache: &mut Cache) -> Result<()> {
    check_attributes(ir, op, def, cache)?;
    Values::operands(ir, op, def).check_types(def, cache)?;
    Values::results(ir, op, def)
        .check_types(def, cache)
        .map_err(|error| super::relations::uncomputed_result(ir, op, def).unwrap_or(error))?;
    check_regions(ir, op, def)
}

#[derive(Clone, Copy)]
enum FieldKind {
    Operand,
    Result,
    Region,
    Successor,
}

impl FieldKind {
    fn noun(self) -> &'static str {
        match self {
            Self::Operand => "operand",
            Self::Result => "result",
            Self::Region => "region",
            Self::Successor => "successor",
        }
    }

    fn check_count<F>(self, ir: &Ir, op: Op, fields: &[F], arity: fn(&F) -> Arity, found: usize) -> Result<()> {
        if found == fields.len() {
            return Ok(());
        }
        let single = fields.iter().filter(|field| arity(field) == Arity::Single).count();
        if found == single || (found > single && single < fields.len()) {
            return Ok(());
        }
        Err(op.error(ir, self.wrong_count(single, single < fields.len(), found)))
    }

    #[cold]
    fn wrong_count(self, wanted: usize, or_more: bool, found: usize) -> String {
        let (noun, more) = (self.noun(), if or_more { " or more" } else { "" });
        match (self, wanted, or_more) {
            (Self::Successor, _, true) => format!("requires at least {wanted} successors but found {found}"),
            (Self::Successor, 1, _) => format!("requires 1 successor but found {found}"),
            (Self::Successor, ..) => format!("requires {wanted} successors but found {found}"),
            (_, 0, _) => format!("requires zero {noun}s"),
            (Self::Operand, 1, false) => "requires a single operand".to_owned(),
            (_, 1, false) => format!("requires one {noun}"),
            (Self::Operand, ..) => format!("expected {wanted}{more} operands, but found {found}"),
            _ => format!("expected {wanted}{more} {noun}s"),
        }
    }
}

/// An op's operands or its results.
#[derive(Clone, Copy)]
struct Values<'a> {
    ir: &'a Ir,
    op: Op,
    kind: FieldKind,
    fields: &'static [ValueField],
    sizing: Sizing,
    values: &'a [Value],
}

impl<'a> Values<'a> {
    fn operands(ir: &'a Ir, op: Op, def: &OpDef) -> Self {
        let values = op.operands(ir);
        Self { ir, op, kind: FieldKind::Operand, fields: def.operands, sizing: def.operand_sizing, values }
    }

    fn results(ir: &'a Ir, op: Op, def: &OpDef) -> Self {
        Self { ir, op, kind: FieldKind::Result, fields: def.results, sizing: def.result_sizing, values: op.results(ir) }
    }

    #[cold]
    fn refuse<T>(self, message: std::fmt::Arguments<'_>) -> Result<T> {
        Err(self.op.error(self.ir, message))
    }

    fn check_segments(self, def: &OpDef, slot: AttributeId) -> Result<()> {
        let (noun, name, wanted) = (self.kind.noun(), def.attributes[slot].name, self.fields.len());
        let sizes = self.sizes(def, slot, noun, self.values.len())?;
        match sizes.map(<[i64]>::len).filter(|&found| found != wanted) {
            None => Ok(()),
            Some(found) => self.refuse(format_args!(
                "'{name}' attribute for specifying {noun} segments must have {wanted} elements, but got {found}"
            )),
        }
    }

    /// The sizes in `slot`, which must add up to `count`. With none there, all are zero.
    fn sizes(self, def: &OpDef, slot: AttributeId, counted: &str, count: usize) -> Result<Option<&'a [i64]>> {
        let (ir, name) = (self.ir, def.attributes[slot].name);
        let sizes = match self.op.slots(ir)[slot].map(|attr| attr.cast::<DenseArrayAttr>(ir)) {
            None => None,
            Some(Some(array)) if array.element_type(ir) == Type::I32 => Some(array.words(ir)),
            Some(_) => return self.refuse(format_args!("requires dense i32 array attribute '{name}'")),
        };
        let mut each = sizes.unwrap_or_default().iter();
        let total: i64 = each.clone().sum();
        if each.any(|&size| size < 0) {
            self.refuse(format_args!("'{name}' attribute cannot have negative elements"))
        } else if total != count as i64 {
            self.refuse(format_args!(
                "{counted} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"
            ))
        } else {
            Ok(sizes)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_types(self, def: &OpDef, cache: &mut Cache) -> Result<()> {
        // Most ops have a value for each field, or one list.
        let is_one_list = matches!(self.fields, [ValueField { arity: Arity::Variadic, .. }]);
        if self.sizing != Sizing::Even || !(is_one_list || self.fields.len() == self.values.len()) {
            return self.check_groups(def, cache);
        }
        for (index, value) in self.values.iter().enumerate() {
            let field = &self.fields[if is_one_list { 0 } else { index }];
            if matches!(field.arity, Arity::Nested(_)) || !cache.ty(self.ir, field.constraint, value.ty(self.ir)) {
                return self.check_groups(def, cache);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn check_groups(self, def: &OpDef, cache: &mut Cache) -> Result<()> {
        let (ir, noun, mut end) = (self.ir, self.kind.noun(), 0);
        let groups = Groups::new(ir, self.fields, self.sizing, self.op.slots(ir), self.values.len());
        for (field, range) in self.fields.iter().zip(groups) {
            let (start, len) = (range.start, range.len());
            match field.arity {
                Arity::Single if len != 1 => self.wrong_length(start, "1 element", len)?,
                Arity::Optional if len > 1 => self.wrong_length(start, "0 or 1 element", len)?,
                Arity::Nested(sizes) => drop(self.sizes(def, sizes, field.name, len)?),
                _ => {}
            }
            end = range.end;
            if let Some(index) = range.into_iter().find(|&at| !cache.ty(ir, field.constraint, self.values[at].ty(ir))) {
                return self.wrong_type(field, index);
            }
        }
        if end < self.values.len() {
            return self.refuse(format_args!("requires its {noun} groups of variable length to have the same length"));
        }
        Ok(())
    }

    #[cold]
    fn wrong_length(self, start: usize, wanted: &str, found: usize) -> Result<()> {
        let noun = self.kind.noun();
        self.refuse(format_args!("{noun} group starting at #{start} requires {wanted}, but found {found}"))
    }

    #[cold]
    fn wrong_type(self, field: &ValueField, index: usize) -> Result<()> {
        let variadic = if matches!(field.arity, Arity::Single | Arity::Optional) { "" } else { "variadic of " };
        let (noun, summary, found) = (self.kind.noun(), field.constraint.summary, self.values[index].ty(self.ir));
        self.refuse(format_args!("{noun} #{index} must be {variadic}{summary}, but got '{}'", found.display(self.ir)))
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn check_attributes(ir: &Ir, op: Op, def: &OpDef, cache: &mut Cache) -> Result<()> {
    let holds_segments = |slot| [def.operand_sizing, def.result_sizing].contains(&Sizing::Segments(AttributeId(slot)));
    let (mut missing, mut broken) = (None::<&str>, None);
    for (slot, (field, &attr)) in def.attributes.iter().zip(op.slots(ir)).enumerate() {
        match attr {
            Some(attr) if !cache.attribute(ir, field.constraint, attr) => broken = broken.or(Some((field, attr))),
            // Of several, `mlir-opt` reports the first by name.
            None if matches!(field.presence, Presence::Required) && !holds_segments(slot) => {
                missing = Some(missing.map_or(field.name, |other| other.min(field.name)));
            }
            _ => {}
        }
    }
    match (missing, broken) {
        (None, None) => Ok(()),
        (Some(name), _) => Err(op.error(ir, format_args!("requires attribute '{name}'"))),
        (_, Some((field, attr))) => {
            let (name, summary) = (field.name, field.demand(ir, attr));
            Err(op.error(ir, format_args!("attribute '{name}' failed to satisfy constraint: {summary}")))
        }
    }
}

impl AttrField {
    /// What the field demands, in words, of an `attr` that it refuses.
    #[cold]
    pub(crate) fn demand(&self, cx: &Context, attr: Attribute) -> String {
        match self.encoding {
            // The summary of an enum says what it means, and not what to write.
            Encoding::Enum(def) if def.value_of(cx, attr).is_none() => allowed_cases(def),
            _ => self.constraint.summary.to_owned(),
        }
    }
}

fn allowed_cases(def: &EnumDef) -> String {
    let (keywords, noun) = (def.keywords(), if def.separator.is_some() { "flags" } else { "cases" });
    match def.storage {
        EnumStorage::Integer(width) => {
            let values: Vec<_> = def.cases.iter().map(|case| case.value.to_string()).collect();
            format!("allowed {width}-bit signless integer {noun}: {} ({keywords})", values.join(", "))
        }
        EnumStorage::Attribute(def) => {
            format!("allowed #{}.{} {noun}: {keywords}", def.get().dialect, def.get().mnemonic)
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn check_regions(ir: &Ir, op: Op, def: &OpDef) -> Result<()> {
    for (index, &region) in op.regions(ir).iter().enumerate() {
        let field = &def.regions[index.min(def.regions.len() - 1)];
        if !field.constraint.admits_region(ir, region) {
            let (name, summary) = (field.name, field.constraint.summary);
            return Err(op.error(ir, format_args!("region #{index} ('{name}') failed to verify constraint: {summary}")));
        }
    }
    Ok(())
}
