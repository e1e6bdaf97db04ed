//! Properties that are not attributes.

use super::super::draft::{Arity, Field, Subject};
use super::super::dump::Record;
use super::op::OpDraft;
use super::{Importer, cpp, enums};

/// The kinds that hold no other, with the C++ type that stores each.
const PLAIN: [(&str, &str); 5] = [
    ("BoolProp", "bool"),
    ("UnitProp", "bool"),
    ("I32Prop", "int32_t"),
    ("I64Prop", "int64_t"),
    ("StringProp", "std::string"),
];

impl<'a> Importer<'a> {
    pub(super) fn property(&mut self, op: &mut OpDraft<'a>, field: &mut Field, record: Record<'a>) {
        let base = record.record("baseProperty").filter(|_| record.is("DefaultValuedProp")).unwrap_or(record);
        let code = record.text("defaultValue");
        let has_default = !code.is_empty() && base.name != "UnitProp" && code != "std::nullopt";
        let default = match base.record("enum") {
            Some(info) => enums::default(info, &cpp::normalize(code)),
            None => cpp::scalar(code).or_else(|| cpp::string(code)),
        };
        let default = default.filter(|_| has_default && !base.is("OptionalProp"));
        if has_default == default.is_some()
            && let Some(kind) = self.property_kind(base)
        {
            field.arity = if base.is("OptionalProp") { Arity::Optional } else { Arity::Single };
            (field.constraint, field.default) = (kind, default);
            return;
        }
        field.constraint = Subject::Attribute.anything().to_owned();
        field.arity = if record.has("defaultValue") { Arity::Optional } else { Arity::Single };
        op.entry.note(format!("loosened: `{}` is a C++ {}", field.name, cpp::excerpt(record.text("interfaceType"))));
        op.unreadable.push(field.name.clone());
    }

    /// As a spec writes it. Of an optional property, the kind of its value.
    fn property_kind(&mut self, record: Record<'a>) -> Option<String> {
        if let Some(info) = record.record("enum") {
            // An enum that has an attribute of its own states no width in a spec.
            if info.integer("bitwidth") != Some(32) || record.integer("storeInCustomAttribute") == Some(1) {
                return None;
            }
            let name = self.enum_parameter(info).term.spell(Subject::Attribute);
            return Some(match record.text("mnemonic") {
                "" => format!("EnumProp<{name}>"),
                mnemonic => format!("NamedEnumProp<{name}, {mnemonic:?}>"),
            });
        }
        // A record does not keep the property that it wraps, so only its C++ type tells that.
        let inner = record.text("storageType").split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
        let inner = PLAIN.iter().find(|plain| Some(plain.1) == inner).map(|plain| plain.0);
        match ["IntArrayProp", "ArrayProp", "OptionalProp"].into_iter().find(|class| record.is(class)) {
            Some("OptionalProp") => inner.map(str::to_owned),
            Some(array) => Some(format!("{array}<{}>", inner?)),
            None => PLAIN.iter().any(|plain| plain.0 == record.name).then(|| record.name.to_owned()),
        }
    }
}
