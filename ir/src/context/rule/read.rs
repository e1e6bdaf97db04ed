//! The values that a rule reads from the IR: fields, parameters, and what attributes stand for.

use super::evaluate::{Evaluator, Outcome};
use super::{Failure, Inputs, OpInputs, TypeList, Value};
use crate::context::def::{Decoding, ParamKind, Parameter, ParameterRef, Place, Rule};
use crate::context::{Attribute, FromParam, Param};
use crate::prelude::builtin::{
    ArrayAttr, DenseArrayAttr, DenseElementsAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr,
};

impl<'a> Evaluator<'a> {
    pub(super) fn read(&mut self, rule: &'static Rule) -> Outcome<'a> {
        let cx = self.cx;
        match (*rule, self.inputs) {
            (Rule::OneType(place), _) => {
                Ok(self.types(place).and_then(|types| types.first().copied()).map_or(Value::Unknown, Value::Type))
            }
            (Rule::Types(place), _) => {
                self.types(place).map_or(Ok(Value::Unknown), |types| self.stored_list(&types, |&ty| Value::Type(ty)))
            }
            (Rule::Attribute(field), Inputs::Op(op)) => Ok(op.slots[field]
                .or_else(|| op.name.info(cx).slots(cx)[field].default)
                .map_or(Value::Unknown, Value::Attribute)),
            (Rule::HasBlock(region), Inputs::Op(op)) => Ok(Value::Bool((op.is_known)(Place::Arguments(region)))),
            (Rule::Successors(field), Inputs::Op(OpInputs { successor_count: Some(count), .. })) => {
                self.stored_list(&vec![(); count.saturating_sub(field.0)], |()| Value::Unknown)
            }
            (Rule::ParentResults, Inputs::Op(op)) => (op.parent_results)()
                .map_or(Ok(Value::Unknown), |types| self.stored_list(&types, |&ty| Value::Type(ty))),
            (Rule::Constant(field), Inputs::Op(op)) => {
                Ok((op.constant)(field).map_or(Value::Unknown, Value::Attribute))
            }
            (Rule::Parameter(id), Inputs::Parameters(parameters, values)) => {
                self.parameter(&parameters[id], &values[id])
            }
            (Rule::Register(register), Inputs::Registers(read)) => match read(register) {
                Value::List(items) => self.stored_list(&items, Value::clone),
                value => Ok(value),
            },
            (Rule::ParameterOf(owner, parameter), _) => {
                self.evaluate(owner).and_then(|owner| self.parameter_of(&owner, parameter))
            }
            (Rule::Decode(attribute, decoding), _) => match (self.evaluate(attribute)?, decoding) {
                (Value::Attribute(attribute), _) => self.decode(attribute, decoding),
                (_, Decoding::Presence) => Ok(Value::Bool(false)),
                _ => Ok(Value::Unknown),
            },
            (Rule::Is(subject, constraint), _) => Ok(match self.evaluate(subject)? {
                Value::Type(ty) => Value::Bool(constraint.admits_type(cx, ty)),
                Value::Attribute(attribute) => Value::Bool(constraint.admits_attribute(cx, attribute)),
                _ => Value::Unknown,
            }),
            (Rule::Cast(subject, constraint), _) => Ok(match self.evaluate(subject)? {
                Value::Type(ty) if constraint.admits_type(cx, ty) => Value::Type(ty),
                Value::Attribute(attribute) if constraint.admits_attribute(cx, attribute) => {
                    Value::Attribute(attribute)
                }
                _ => Value::Unknown,
            }),
            _ => Ok(Value::Unknown),
        }
    }

    /// A splat gives at most `repeats` items.
    pub(super) fn elements(&mut self, attribute: Attribute, repeats: usize) -> Outcome<'a> {
        let cx = self.cx;
        let refused = || Failure::of(cx, &Value::Attribute(attribute), "is not a dense attribute of integers");
        let dense = attribute.cast::<DenseElementsAttr>(cx).ok_or_else(refused)?;
        let (mut items, is_stored) = (Vec::new(), !dense.is_splat(cx));
        for integer in dense.integers(cx).ok_or_else(refused)?.take(if is_stored { usize::MAX } else { repeats }) {
            // A splat only claims its length, so that must not raise the budget.
            if is_stored {
                self.allow_for(items.len());
            }
            self.spend(1)?;
            items.push(Value::Int(integer.to_i64().ok_or(Failure::Overflow)?));
        }
        Ok(Value::List(items.into()))
    }

    pub(super) fn types(&self, place: Place) -> Option<TypeList> {
        let (Inputs::Op(op), mut types) = (self.inputs, TypeList::new()) else { return None };
        (op.is_known)(place).then(|| (op.types)(place, &mut types)).map(|()| types)
    }

    fn parameter_of(&mut self, owner: &Value<'a>, ParameterRef { kind, parameter }: ParameterRef) -> Outcome<'a> {
        let (cx, kind) = (self.cx, kind.get());
        let found = match *owner {
            Value::Type(ty) => ty.uniqued(cx),
            Value::Attribute(attribute) => attribute.uniqued(cx),
            _ => return Ok(Value::Unknown),
        };
        if !std::ptr::eq(found.def, kind) {
            return Err(Failure::of(cx, owner, &format!("has no parameter '{}'", kind.parameters[parameter].name)));
        }
        self.parameter(&kind.parameters[parameter], &found.params[parameter.0])
    }

    fn parameter(&mut self, parameter: &Parameter, value: &'a Param<'a>) -> Outcome<'a> {
        Ok(match (parameter.kind, value) {
            (ParamKind::Bool, Param::Int(truth)) => Value::Bool(*truth != 0),
            (ParamKind::Enum(def), Param::Int(_)) => Value::Case(def, u64::from_param(value)),
            // These hold the bits of a number that is too large.
            (ParamKind::Unsigned(_), Param::Int(..0)) | (ParamKind::Integer, Param::Ints(_)) => {
                return Err(Failure::Overflow);
            }
            (ParamKind::F64, Param::Int(bits)) => {
                Value::Attribute(FloatAttr::of(self.cx, f64::from_bits(bits.cast_unsigned())).into())
            }
            (_, Param::Absent) => Value::Unknown,
            (_, Param::Int(integer)) => Value::Int(*integer),
            (_, Param::Bytes(text)) => Value::Str(text),
            (_, Param::Type(ty)) => Value::Type(*ty),
            (_, Param::Attr(attribute)) => Value::Attribute(*attribute),
            (_, Param::Ints(list)) => self.stored_list(list, |&integer| Value::Int(integer))?,
            (_, Param::Types(list)) => self.stored_list(list, |&ty| Value::Type(ty))?,
            (_, Param::Attrs(list)) => self.stored_list(list, |&attribute| Value::Attribute(attribute))?,
            // A rule can only count these.
            (_, Param::Entries(list)) => self.stored_list(list, |_| Value::Unknown)?,
            (_, Param::Exprs(list)) => self.stored_list(list, |_| Value::Unknown)?,
        })
    }

    fn decode(&mut self, attribute: Attribute, decoding: Decoding) -> Outcome<'a> {
        let cx = self.cx;
        let decoded = match decoding {
            Decoding::Attribute => Some(Value::Attribute(attribute)),
            Decoding::Presence => Some(Value::Bool(true)),
            Decoding::Bool => Some(Value::Bool(attribute == Attribute::TRUE)),
            Decoding::Integer => {
                let splat = attribute.cast::<DenseElementsAttr>(cx).and_then(|dense| dense.splat_value(cx));
                let integer = splat.unwrap_or(attribute).cast::<IntegerAttr>(cx);
                integer.map(|integer| integer.to_i64(cx).map(Value::Int).ok_or(Failure::Overflow)).transpose()?
            }
            Decoding::String => {
                let symbol = attribute.cast::<SymbolRefAttr>(cx).map(|symbol| symbol.root(cx));
                symbol.or_else(|| attribute.cast::<StringAttr>(cx)).map(|text| Value::Str(text.bytes(cx)))
            }
            Decoding::Type => attribute.cast::<TypeAttr>(cx).map(|held| Value::Type(held.value(cx))),
            Decoding::Enum(def) => def.value_of(cx, attribute).map(|value| Value::Case(def, value)),
            Decoding::IntArray => {
                let array = attribute.cast::<DenseArrayAttr>(cx);
                array.map(|array| self.stored_list(array.words(cx), |&integer| Value::Int(integer))).transpose()?
            }
            Decoding::Array(element) => {
                attribute.cast(cx).map(|array| self.decode_array(array, *element)).transpose()?
            }
        };
        decoded.ok_or_else(|| Failure::of(cx, &Value::Attribute(attribute), "is not of the kind that the rule needs"))
    }

    fn decode_array(&mut self, array: ArrayAttr, element: Decoding) -> Outcome<'a> {
        let elements = array.elements(self.cx);
        self.spend_on_stored(elements.len())?;
        elements.iter().map(|&attribute| self.decode(attribute, element)).collect::<Result<_, _>>().map(Value::List)
    }
}
