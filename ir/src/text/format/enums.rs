//! An enum's cases as keywords.

use crate::context::def::EnumDef;
use crate::support::diagnostic::Result;
use crate::text::{Parser, Printer};

impl EnumDef {
    /// A case, or for a flag enum any number of them with their separator between.
    fn value_spelt(&self, text: &[u8]) -> Option<u64> {
        let text = str::from_utf8(text).ok()?;
        match self.separator {
            None => self.case(text),
            Some(_) if text.is_empty() => Some(0),
            Some(separator) => {
                text.split(separator.trim()).try_fold(0, |all, flag| Some(all | self.case(flag.trim())?))
            }
        }
    }

    fn spelling(&self, value: u64) -> String {
        let mut text = String::new();
        self.write(value, &mut text).expect("a string takes any text");
        text
    }

    /// Reads the value of an op's attribute `field`: a keyword, or a string.
    pub(super) fn read_field(&self, parser: &mut Parser<'_>, field: &str) -> Result<u64> {
        let start = parser.mark();
        if parser.byte() == b'"' {
            let text = parser.string()?;
            return self.value_spelt(&text).ok_or_else(|| {
                let text = String::from_utf8_lossy(&text);
                let mut error =
                    parser.error_at(start, format_args!("invalid {field} attribute specification: \"{text}\""));
                error.add_hint(None, format_args!("expected one of [{}]", self.keywords()));
                error
            });
        }
        parser.optional_keyword().and_then(|keyword| self.case(keyword)).ok_or_else(|| {
            let expected = "expected string or keyword containing one of the following enum values";
            parser.error_at(start, format_args!("{expected} for attribute '{field}' [{}]", self.keywords()))
        })
    }

    /// Of a flag enum, only a single flag is written bare.
    pub(super) fn write_field(&self, printer: &mut Printer<'_>, value: u64) {
        let case = self.cases.iter().find(|case| case.value == value);
        match case.filter(|_| self.separator.is_none() || value.is_power_of_two()) {
            Some(case) => printer.keyword_or_string(case.keyword),
            None => printer.string(self.spelling(value)),
        }
    }

    /// Whether a parameter is written as a list of flags, and not as one keyword or string.
    pub(super) fn is_list(&self) -> bool {
        self.separator.is_some() && !self.is_quoted
    }

    /// Reads one case of a parameter.
    pub(super) fn read_case(&self, parser: &mut Parser<'_>) -> Result<u64> {
        let start = parser.mark();
        parser.optional_keyword_or_string()?.and_then(|text| self.value_spelt(&text)).ok_or_else(|| {
            parser.error_at(start, format_args!("expected {} to be one of: {}", self.name, self.keywords()))
        })
    }

    pub(super) fn write_parameter(&self, printer: &mut Printer<'_>, value: u64) {
        match self.spelling(value) {
            flags if self.is_list() && !flags.is_empty() => printer.text(&flags),
            case => printer.keyword_or_string(case),
        }
    }
}
