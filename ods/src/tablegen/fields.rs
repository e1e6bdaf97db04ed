//! An op's operands, attributes, properties, results, regions and successors in ODS.

use super::constraint::attribute_of_encoding;
use super::record::Record;
use super::{Exporter, names, text, traits};
use crate::model::{AttrField, Encoding, Op, PropertyKind, ValueField};
use crate::tables::{Arity, AttrRole, AttributeId, Literal, OperandId, Place, Presence, ResultId};

/// `constraint:$name`, as a dag has it.
fn named(op: &Op, constraint: &str, name: &str) -> String {
    format!("{constraint}:${}", names::field(op, name))
}

impl Exporter<'_> {
    pub(super) fn set_fields(&mut self, record: &mut Record, op: &Op) {
        let mut arguments: Vec<_> =
            OperandId::all(&op.operands).map(|id| self.value(op, &op.operands[id], Place::Operand(id))).collect();
        for (id, field) in AttributeId::all(&op.attributes).zip(&op.attributes) {
            // ODS adds the sizes of segments itself, but not those of a list of lists.
            if field.role != AttrRole::SegmentSizes || op.operands.iter().any(|it| it.arity == Arity::Nested(id)) {
                arguments.push(self.attribute(op, field, id));
            }
        }
        let results: Vec<_> =
            ResultId::all(&op.results).map(|id| self.value(op, &op.results[id], Place::Result(id))).collect();
        let regions = op.regions.iter().map(|field| match (self.constraint(&field.constraint), field.arity) {
            (constraint, Arity::Single) => named(op, &constraint, &field.name),
            (constraint, _) => named(op, &format!("VariadicRegion<{constraint}>"), &field.name),
        });
        let successors = op.successors.iter().map(|field| match field.arity {
            Arity::Single => named(op, "AnySuccessor", &field.name),
            _ => named(op, "VariadicSuccessor<AnySuccessor>", &field.name),
        });
        record.set_dag("arguments", "ins", &arguments);
        record.set_dag("results", "outs", &results);
        record.set_dag("regions", "region", &regions.collect::<Vec<_>>());
        record.set_dag("successors", "successor", &successors.collect::<Vec<_>>());
    }

    fn value(&mut self, op: &Op, field: &ValueField, place: Place) -> String {
        let constraint = self.constraint(&field.constraint);
        let constraint = match field.arity {
            Arity::Single => constraint,
            Arity::Optional => format!("Optional<{constraint}>"),
            Arity::Variadic => format!("Variadic<{constraint}>"),
            Arity::Nested(sizes) => {
                format!("VariadicOfVariadic<{constraint}, \"{}\">", names::field(op, &op.attributes[sizes].name))
            }
        };
        named(op, &decorated(op, place, constraint, field.doc.as_deref()), &field.name)
    }

    fn attribute(&mut self, op: &Op, field: &AttrField, id: AttributeId) -> String {
        let (name, in_cpp) = (&field.name, names::field(op, &field.name));
        if in_cpp != **name {
            self.note(
                &op.entry,
                format!("renamed: `{name}` cannot be a name in C++, so a dictionary has it as `{in_cpp}`"),
            );
        }
        if let Some(kind) = &field.property {
            return named(op, &self.property_field(op, field, kind), name);
        }
        let constraint = self.constraint(&field.constraint);
        let constraint = match &field.presence {
            Presence::Optional if !matches!(field.constraint.encoding, Encoding::Unit) => {
                format!("OptionalAttr<{constraint}>")
            }
            Presence::Required | Presence::Optional => constraint,
            Presence::Defaulted(default) => self.with_default(op, field, "DefaultValuedAttr", &constraint, default),
            Presence::OptionalDefaulted(default) => {
                self.with_default(op, field, "DefaultValuedOptionalAttr", &constraint, default)
            }
        };
        named(op, &decorated(op, Place::Attribute(id), constraint, field.doc.as_deref()), name)
    }

    fn with_default(&mut self, op: &Op, field: &AttrField, class: &str, constraint: &str, default: &Literal) -> String {
        let encoding = &field.constraint.encoding;
        let has_plain_value = attribute_of_encoding(encoding).is_some() || matches!(encoding, Encoding::Enum(_));
        let (context, ty) = ("$_builder.getContext()", encoding.number_type());
        let (value, build) = match (default, ty) {
            (Literal::Attribute(text), _) => (text::cpp_string(text), format!("::mlir::parseAttribute($0, {context})")),
            (Literal::Type(text), _) => {
                (text::cpp_string(text), format!("::mlir::TypeAttr::get(::mlir::parseType($0, {context}))"))
            }
            (Literal::Int(value), Some(ty)) if !has_plain_value => {
                (text::cpp_integer(*value), format!("::mlir::IntegerAttr::get({}, $0)", self.build(ty, context)))
            }
            (Literal::Float(value), Some(ty)) if !has_plain_value => {
                (text::cpp_float(*value), format!("::mlir::FloatAttr::get({}, $0)", self.build(ty, context)))
            }
            _ => match self.plain_value(encoding, default).filter(|_| has_plain_value) {
                Some(value) => return format!("{class}<{constraint}, {}>", text::code(&value)),
                None => {
                    self.note(&op.entry, format!("not exported: the default of `{}`", field.name));
                    return format!("OptionalAttr<{constraint}>");
                }
            },
        };
        // The default needs a context, so builders must take the attribute itself.
        let mut record = Record::new(String::new(), format!("ConfinedAttr<{constraint}, []>"));
        record.set("baseAttr", "?");
        let storage = self.class_of(&field.constraint);
        record.set("storageType", text::string(&storage));
        record.set("returnType", text::string(&storage));
        record.set("convertFromStorage", "\"$_self\"");
        record.set("constBuilderCall", text::code(&format!("::llvm::cast<{storage}>({build})")));
        format!(
            "{class}<{}, {}>",
            self.define_as(&format!("Defaulted_{}", field.constraint.spelling), record),
            text::code(&value)
        )
    }

    /// A value that C++ can write with no context.
    fn plain_value(&self, encoding: &Encoding, value: &Literal) -> Option<String> {
        Some(match (value, encoding) {
            (Literal::Int(value), Encoding::Bool | Encoding::Unit) => (*value != 0).to_string(),
            (Literal::Int(value), Encoding::Enum(def)) => self.enum_value(&def.entry, value.cast_unsigned())?,
            (Literal::Int(value), _) => text::cpp_integer(*value),
            (Literal::Float(value), _) => text::cpp_float(*value),
            (Literal::Str(text), _) => text::cpp_string(text),
            (Literal::Ints(values), _) => text::cpp_integers(values),
            (Literal::Type(_) | Literal::Attribute(_), _) => return None,
        })
    }

    fn property_field(&mut self, op: &Op, field: &AttrField, kind: &PropertyKind) -> String {
        let property = self.property(kind);
        let (Presence::Defaulted(default) | Presence::OptionalDefaulted(default)) = &field.presence else {
            return property;
        };
        let value = match (kind, default) {
            (PropertyKind::Unit, Literal::Attribute(_)) => return property,
            (PropertyKind::Enum { def, .. }, Literal::Int(value)) if !self.is_own(&def.entry) => {
                Some(value.to_string())
            }
            (PropertyKind::Enum { def, .. }, _) => self.plain_value(&Encoding::Enum(def.clone()), default),
            _ => self.plain_value(&field.constraint.encoding, default),
        };
        match (value, default) {
            (Some(value), Literal::Ints(_)) => {
                let is_narrow = matches!(kind, PropertyKind::IntArray(32))
                    || matches!(kind, PropertyKind::Array(item) if matches!(**item, PropertyKind::Integer(32)));
                let item = if is_narrow { "int32_t" } else { "int64_t" };
                format!("DefaultValuedProp<{property}, \"::llvm::ArrayRef<{item}>({value})\", \"{value}\">")
                    .replace("({})", "()")
            }
            (Some(value), _) => format!("DefaultValuedProp<{property}, {}>", text::code(&value)),
            (None, _) => {
                self.note(&op.entry, format!("not exported: the default of `{}`", field.name));
                property
            }
        }
    }

    fn property(&mut self, kind: &PropertyKind) -> String {
        match kind {
            PropertyKind::Unit => "UnitProp".to_owned(),
            PropertyKind::Bool => "BoolProp".to_owned(),
            PropertyKind::Integer(bits) => format!("I{bits}Prop"),
            PropertyKind::String => "StringProp".to_owned(),
            PropertyKind::Enum { def, bits, .. } if !self.is_own(&def.entry) => {
                self.note(&def.entry, "loosened: it is another dialect's, so any integer passes for it");
                format!("IntProp<\"int{bits}_t\">")
            }
            PropertyKind::Enum { def, mnemonic: None, .. } => format!("EnumProp<{}>", self.record_name(&def.entry)),
            PropertyKind::Enum { def, mnemonic: Some(word), .. } => {
                format!("NamedEnumProp<{}, {}>", self.record_name(&def.entry), text::string(word))
            }
            PropertyKind::Array(element) => format!("ArrayProp<{}>", self.property(element)),
            PropertyKind::IntArray(bits) => format!("IntArrayProp<I{bits}Prop>"),
            PropertyKind::Optional(value) => format!("OptionalProp<{}>", self.property(value)),
        }
    }
}

impl Encoding {
    /// The type of a number that is written without it.
    pub(super) fn number_type(&self) -> Option<&crate::tables::TypeBuilder> {
        if let Self::Integer(ty, _) | Self::Float(ty, _) | Self::Number(ty) = self { Some(ty) } else { None }
    }
}

/// `constraint` with the field's documentation, and the effects that the op has on it.
fn decorated(op: &Op, place: Place, constraint: String, doc: Option<&str>) -> String {
    let class = if matches!(place, Place::Result(_)) { "Res" } else { "Arg" };
    match (doc, traits::effects_on(op, Some(place)).join(", ")) {
        (None, effects) if effects.is_empty() => constraint,
        (Some(doc), effects) if effects.is_empty() => format!("{class}<{constraint}, {}>", text::summary(doc)),
        (doc, effects) => format!("{class}<{constraint}, {}, [{effects}]>", text::summary(doc.unwrap_or(""))),
    }
}
