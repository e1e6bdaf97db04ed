//! Enums in ODS.

use super::record::{self, Record};
use super::{Exporter, names, text};
use crate::model::Enum;
use crate::tables::EnumStorage;

impl Exporter<'_> {
    pub(super) fn enum_record(&self, def: &Enum) -> Record {
        let (bits, attr) = match def.storage {
            EnumStorage::Integer(bits) => (bits, "Attr"),
            EnumStorage::Attribute(_) if def.cases.iter().all(|case| u32::try_from(case.value).is_ok()) => (32, ""),
            EnumStorage::Attribute(_) => (64, ""),
        };
        let kind = if def.separator.is_some() { "BitEnum" } else { "Enum" };
        // ODS has no short name for a narrow plain enum.
        let is_narrow = def.separator.is_none() && bits < 32;
        let case = |index: usize| {
            let (symbol, case) = (text::string(&names::case(def, index)), &def.cases[index]);
            let (keyword, value) = (text::string(&text::cpp_escaped(&case.keyword)), case.value.cast_signed());
            let class = format!("I{bits}{kind}{attr}Case");
            // ODS prints a flag only if its class says what kind of case it is.
            match case.value.count_ones() {
                _ if is_narrow => format!("IntEnumAttrCaseBase<I{bits}, {symbol}, {keyword}, {value}>"),
                _ if def.separator.is_none() => format!("{class}<{symbol}, {value}, {keyword}>"),
                0 => format!("{class}None<{symbol}, {keyword}>"),
                1 => format!("{class}Bit<{symbol}, {}, {keyword}>", value.trailing_zeros()),
                _ if attr.is_empty() => format!("BitEnumCaseGroup<{symbol}, [{class}<{symbol}, {value}>], {keyword}>"),
                _ => format!("{class}Group<{symbol}, [{class}<{symbol}, {value}>], {keyword}>"),
            }
        };
        let cases: Vec<_> = (0..def.cases.len()).map(case).collect();
        let class = if is_narrow { format!("IntEnumAttr<I{bits}, ") } else { format!("I{bits}{kind}{attr}<") };
        let name = &def.entry.rust_name;
        let start = format!("{class}\"{name}\", {}, [", text::summary(def.entry.docs.summary.as_ref().unwrap_or(name)));
        let mut record = Record::new(self.record_name(&def.entry), record::list(&start, &cases, "]>", 30, ""));
        record.set("cppNamespace", text::string(&self.namespace));
        if let Some(separator) = &def.separator {
            record.set("separator", text::string(separator));
            record.set("printBitEnumQuoted", u8::from(def.is_quoted).to_string());
            record.set_flag("printBitEnumPrimaryGroups", def.has_primary_groups);
        }
        record
    }
}
