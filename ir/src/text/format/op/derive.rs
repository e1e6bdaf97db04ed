//! Finding the types that an op's text leaves out.

use super::lists::ParsedFields;
use super::read::ParsedOp;
use crate::context::def::{Arity, AttributeId, Derivation, OperandId, Place, ResultId, TypeExpr, Values};
use crate::context::rule::OpInputs;
use crate::context::{Context, Type};
use crate::graph::field::{Groups, TypeList};
use crate::support::diagnostic::Result;
use crate::text::OpParser;

impl ParsedOp<'_> {
    /// Shares what `operands`, `type(operands)` and `type(results)` read among the fields.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn share(&mut self, cx: &Context) {
        let ParsedFields { operands, types, .. } = &*self.fields;
        if operands.has(Values::Operands) || types.has(Values::Operands) || types.has(Values::Results) {
            self.share_wholes(cx);
        }
    }

    #[inline(never)]
    fn share_wholes(&mut self, cx: &Context) {
        let def = self.def;
        if let Some(total) = self.fields.operands.find(Values::Operands).map(<[_]>::len) {
            let groups = Groups::new(cx, def.operands, def.operand_sizing, &self.state.slots, total);
            let fields = OperandId::all(def.operands).map(Values::Operand);
            self.fields.operands.share(Values::Operands, fields.zip(groups.map(|range| range.len())));
        }
        let fields = OperandId::all(def.operands).map(Values::Operand);
        self.fields.types.share(Values::Operands, fields.map(|field| (field, self.fields.operands.len(field))));
        if let Some(total) = self.fields.types.find(Values::Results).map(<[_]>::len) {
            let groups = Groups::new(cx, def.results, def.result_sizing, &self.state.slots, total);
            let fields = ResultId::all(def.results).map(Values::Result);
            self.fields.types.share(Values::Results, fields.zip(groups.map(|range| range.len())));
        }
    }

    fn place_types(&self, cx: &Context, place: Place, out: &mut TypeList) {
        match place {
            Place::Attribute(_) => out.extend(self.only_type(cx, place)),
            _ => self.value_types(place).iter().for_each(|&ty| out.push(ty)),
        }
    }

    #[inline(always)]
    fn value_types(&self, place: Place) -> &[Type] {
        match place {
            Place::Operand(field) => self.fields.types.get(Values::Operand(field)),
            Place::Result(field) => self.fields.types.get(Values::Result(field)),
            _ => &[],
        }
    }

    /// The attribute in `slot`, or the default that it is going to get.
    pub(super) fn attribute(&self, cx: &Context, slot: AttributeId) -> Option<crate::context::Attribute> {
        self.state.slots[slot].or_else(|| self.state.name.info(cx).stored_default(cx, slot))
    }

    pub(super) fn derive(&mut self, parser: &OpParser<'_>, derivations: &[Derivation]) -> Result<()> {
        let cx = parser.context();
        self.share(cx);
        for derivation in derivations {
            self.check_source(parser, &derivation.source)?;
            let only = derivation.source.only_type(cx, &|place| self.only_type(cx, place));
            match (only, derivation.target) {
                (Some(ty), Place::Operand(field)) if derivation.for_each => {
                    let field = Values::Operand(field);
                    self.fields.types.set(field, std::iter::repeat_n(ty, self.fields.operands.len(field)));
                }
                (Some(ty), Place::Result(field)) => self.fields.types.set(Values::Result(field), [ty]),
                _ => self.derive_list(parser, derivation)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn only_type(&self, cx: &Context, place: Place) -> Option<Type> {
        match (place, self.value_types(place)) {
            (Place::Attribute(slot), _) => self.attribute(cx, slot)?.related_type(cx),
            (_, &[only]) => Some(only),
            _ => None,
        }
    }

    #[inline(never)]
    fn derive_list(&mut self, parser: &OpParser<'_>, derivation: &Derivation) -> Result<()> {
        let Derivation { target, source, for_each } = derivation;
        let cx = parser.context();
        let mut types = TypeList::new();
        let places = |place, out: &mut TypeList| self.place_types(cx, place, out);
        let is_known = |place| match place {
            Place::Operand(field) => {
                self.fields.types.has(Values::Operand(field)) || self.fields.operands.len(Values::Operand(field)) == 0
            }
            _ => true,
        };
        let inputs = OpInputs { is_known: &is_known, ..OpInputs::new(self.state.name, &self.state.slots, &places) };
        let evaluated = source.evaluate(cx, inputs, &mut types);
        let count = match *target {
            Place::Operand(field) if *for_each => self.fields.operands.len(Values::Operand(field)),
            Place::Arguments(region) if *for_each => self.named_arguments(region).count(),
            Place::Result(field) if self.def.results[field].arity == Arity::Single => 1,
            _ => types.len(),
        };
        if evaluated.is_none() || (types.is_empty() && count > 0) {
            let why = self.def.why_not_derived(cx, derivation, inputs);
            // A check reads the same whether the parser or the verifier finds that it fails.
            return Err(match source {
                TypeExpr::Computed(_) => {
                    parser.refuse_at(parser.name_mark(), format_args!("'{}' op {why}", self.def.name))
                }
                _ => parser.error_at(parser.name_mark(), why),
            });
        }
        if *for_each && count != types.len() {
            types = TypeList::from_elem(types[0], count);
        }
        match *target {
            Place::Operand(field) => self.fields.types.set(Values::Operand(field), types.iter().copied()),
            Place::Result(field) => self.fields.types.set(Values::Result(field), types.iter().copied()),
            Place::Arguments(region) => self.fields.argument_types.set(region, types.iter().copied()),
            Place::Attribute(_) | Place::Yields(_) => {}
        }
        Ok(())
    }

    /// A type that is taken apart must first meet its constraint.
    fn check_source(&self, parser: &OpParser<'_>, source: &TypeExpr) -> Result<()> {
        match *source {
            TypeExpr::ElementType(of) | TypeExpr::I1Like(of) | TypeExpr::Parameter(of, ..) => {
                self.check_whole(parser, of)
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn check_whole(&self, parser: &OpParser<'_>, of: &TypeExpr) -> Result<()> {
        let (field, values) = match *of {
            TypeExpr::Place(Place::Operand(field)) => (&self.def.operands[field], Values::Operand(field)),
            TypeExpr::Place(Place::Result(field)) => (&self.def.results[field], Values::Result(field)),
            _ => return self.check_source(parser, of),
        };
        let cx = parser.context();
        self.fields.types.get(values).iter().find(|&&ty| !field.constraint.admits_type(cx, ty)).map_or(Ok(()), |ty| {
            let message =
                format!("'{}' must be {}, but got '{}'", field.name, field.constraint.summary, ty.display(cx));
            Err(parser.error_at(parser.name_mark(), message))
        })
    }
}
