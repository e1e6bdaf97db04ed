//! The one type that a `BuildableType` stands for, read off its C++ builder.

use super::super::dump::Record;
use super::cpp::{self, hole};
use super::{Importer, upstream};

/// How long a builder that is read may be, which bounds its nesting too.
const LONGEST: usize = 400;

const PLAIN: &[(&str, &str)] = &[
    ("$_builder.getIndexType()", "index"),
    ("$_builder.getBF16Type()", "bf16"),
    ("$_builder.getType<BFloat16Type>()", "bf16"),
];

/// Builders with a width, and the prefix of their types.
const WIDTHS: &[(&str, &str)] = &[
    ("$_builder.getIntegerType(@)", "i"),
    ("$_builder.getI@Type()", "i"),
    ("$_builder.getF@Type()", "f"),
    ("IntegerType::get($_builder.getContext(),@)", "i"),
];

/// The formats of a type that is only a number in angle brackets, called `@`.
const NUMBER_FORMATS: &[&str] = &["`<`$@`>`", "(`<`$@^`>`)?"];

impl<'a> Importer<'a> {
    /// Whether the constraint that the record becomes has one type already.
    pub(super) fn builds_itself(&self, record: Record<'a>) -> bool {
        let is_own_type =
            |class: Record<'_>| self.known.contains_key(class.name) && class.arguments("parameters").is_empty();
        let builder = cpp::normalize(record.text("builderCall"));
        self.is_in_prelude(record)
            || hole(&builder, "$_builder.getType<@>()")
                .and_then(|class| self.class_record(class))
                .is_some_and(is_own_type)
            || scalar(&builder).is_some()
    }

    /// The MLIR text of the type that the record builds.
    pub(super) fn built_type(&self, record: Record<'a>) -> Option<String> {
        let builder = cpp::normalize(record.text("builderCall"));
        (builder.len() <= LONGEST).then(|| self.built(&builder))?
    }

    pub(super) fn built(&self, code: &str) -> Option<String> {
        if let Some((shape, element)) = hole(code, "VectorType::get({@)").and_then(|inner| inner.split_once("},")) {
            let sizes = shape.split(',').map(|size| cpp::decimal::<u32>(size).map(|size| format!("{size}x")));
            return Some(format!("vector<{}{}>", sizes.collect::<Option<String>>()?, self.built(element)?));
        }
        scalar(code).or_else(|| self.of_dialect(code)).or_else(|| upstream::built_type(code))
    }

    fn of_dialect(&self, code: &str) -> Option<String> {
        let (class, argument) = code.strip_prefix("$_builder.getType<")?.strip_suffix(')')?.split_once(">(")?;
        let record = self.class_record(class).filter(|record| record.has("mnemonic"))?;
        let name = format!("!{}.{}", record.record("dialect")?.text("name"), record.text("mnemonic"));
        let format: String = record.text("assemblyFormat").split_whitespace().collect();
        match &record.arguments("parameters")[..] {
            [] if argument.is_empty() && format.is_empty() && !record.has("hasCustomAssemblyFormat") => Some(name),
            [only]
                if NUMBER_FORMATS
                    .iter()
                    .any(|known| hole(&format, known).is_some_and(|name| Some(name) == only.name)) =>
            {
                let number: i64 = argument.parse().ok()?;
                let is_left_out =
                    format.ends_with('?') && only.record.is_some_and(|only| only.text("defaultValue") == argument);
                Some(if is_left_out { name } else { format!("{name}<{number}>") })
            }
            _ => None,
        }
    }
}

fn scalar(code: &str) -> Option<String> {
    let sized =
        WIDTHS.iter().find_map(|known| Some(format!("{}{}", known.1, cpp::decimal::<u32>(hole(code, known.0)?)?)));
    sized.or_else(|| PLAIN.iter().find(|known| known.0 == code).map(|known| known.1.to_owned()))
}
