//! Enums.

use super::data::Unfit;
use super::{Data, names};
use crate::context::def::EnumDef;
use crate::support::diagnostic::Result;

/// An enum, or a set of flags.
#[derive(Clone, Copy)]
pub struct EnumDecl(pub(super) &'static EnumDef);

identity!(EnumDecl);

impl EnumDecl {
    /// Its name in the spec, such as `FastMathFlags`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    docs!();

    /// Whether a value is any union of its cases.
    pub fn is_flags(self) -> bool {
        self.0.separator.is_some()
    }

    /// The keyword and the value of each case.
    pub fn cases(self) -> impl ExactSizeIterator<Item = (&'static str, u64)> {
        self.0.cases.iter().map(|case| (case.keyword, case.value))
    }

    /// The value of a keyword, or of the keywords of flags with `|` or `,` between them.
    ///
    /// # Errors
    /// If one is no case.
    pub fn value(self, keywords: &str) -> Result<u64> {
        let case = |keyword: &str| {
            let declared: Vec<&str> = self.cases().map(|case| case.0).collect();
            names::position(self.name(), "case", keyword, &declared).map(|index| self.0.cases[index].value)
        };
        if !self.is_flags() || self.0.case(keywords).is_some() {
            return case(keywords);
        }
        let mut flags = keywords.split(['|', ',']).filter(|_| !keywords.is_empty());
        flags.try_fold(0, |value, keyword| Ok(value | case(keyword.trim())?))
    }

    /// The keywords that `value` is printed as. `None` if it is no value of this enum.
    pub fn keywords(self, value: u64) -> Option<String> {
        let mut text = String::new();
        (self.0.admits(value) && self.0.write(value, &mut text).is_ok()).then_some(text)
    }

    pub(super) fn to_data(self, value: u64) -> Data {
        self.keywords(value).map_or_else(|| value.into(), Data::String)
    }

    pub(super) fn value_of(self, data: Data) -> Result<u64, Unfit> {
        match data {
            Data::String(keywords) => self.value(&keywords).map_err(|error| format!("is wrong: {}", error.message())),
            Data::Integer(value) => (value.to_u64().filter(|&value| self.0.admits(value)))
                .ok_or_else(|| format!("is wrong: {value} is no value of '{}'", self.name())),
            _ => Err(data.is_not(&format!("a keyword or a value of '{}'", self.name()))),
        }
    }
}
