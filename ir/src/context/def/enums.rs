//! The cases of an enum.

use super::{EnumCase, EnumDef};

impl EnumDef {
    /// Whether `value` is a case, or for a flag enum a union of cases.
    pub fn admits(&self, value: u64) -> bool {
        let mut values = self.cases.iter().map(|case| case.value);
        match self.separator {
            None => values.any(|case| case == value),
            Some(_) => value & !values.fold(0, |all, bits| all | bits) == 0,
        }
    }

    /// The value of the case that is spelt `keyword`.
    pub(crate) fn case(&self, keyword: &str) -> Option<u64> {
        self.cases.iter().find(|case| case.keyword == keyword).map(|case| case.value)
    }

    pub(crate) fn keywords(&self) -> String {
        let shown = self.cases.iter().map(|case| if case.keyword.is_empty() { "\"\"" } else { case.keyword });
        shown.collect::<Vec<_>>().join(", ")
    }

    /// Writes a case's keyword, or the keywords of a set of flags. Primary groups come first, the last
    /// declared leading, and stand for their bits. Other groups are written in their place among the flags.
    pub fn write(&self, value: u64, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
        let Some(separator) = self.separator.filter(|_| value != 0) else {
            let case = self.cases.iter().find(|case| case.value == value);
            return out.write_str(case.map_or("", |case| case.keyword));
        };
        if !self.has_primary_groups {
            let set = self.cases.iter().filter(|case| case.value != 0 && value & case.value == case.value);
            return out.write_str(&set.map(|case| case.keyword).collect::<Vec<_>>().join(separator));
        }
        let groups = self.cases.iter().rev().filter(|case| case.value.count_ones() > 1);
        let single_bits = self.cases.iter().filter(|case| case.value.count_ones() == 1);
        let mut unwritten = value;
        for &EnumCase { keyword, value: bits } in groups.chain(single_bits) {
            if unwritten & bits == bits {
                out.write_str(if unwritten == value { "" } else { separator })?;
                out.write_str(keyword)?;
                unwritten &= !bits;
            }
        }
        Ok(())
    }
}
