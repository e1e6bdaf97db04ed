//! An op's attribute fields, and how each stands for a Rust value.

use super::{BuildType, Constraint, ParametricDef};
use crate::{Attribute, Context};

pub struct AttrField {
    pub name: &'static str,
    pub constraint: &'static Constraint<fn(&Context, Attribute) -> bool>,
    pub encoding: Encoding,
    pub presence: Presence,
    pub role: AttrRole,
}

impl AttrField {
    pub const fn new(
        name: &'static str,
        constraint: &'static Constraint<fn(&Context, Attribute) -> bool>,
        encoding: Encoding,
        presence: Presence,
    ) -> Self {
        Self { name, constraint, encoding, presence, role: AttrRole::Attribute }
    }

    pub const fn role(mut self, role: AttrRole) -> Self {
        self.role = role;
        self
    }

    pub(crate) fn default(&self, cx: &Context) -> Option<Attribute> {
        match &self.presence {
            Presence::Required | Presence::Optional => None,
            Presence::Defaulted(literal) | Presence::OptionalDefaulted(literal) => {
                self.encoding.encode(cx, literal.to_param(cx))
            }
        }
    }
}

/// Where a slot shows in custom syntax that does not name it. The generic form has all in `<{}>`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AttrRole {
    /// In `attr-dict`.
    Attribute,
    /// In `prop-dict`.
    Property,
    /// Nowhere: it follows from the lengths of operand or result groups.
    SegmentSizes,
}

pub enum Presence {
    Required,
    Optional,
    /// An op that is made without it gets the default.
    Defaulted(Literal),
    /// It may stay absent, and then reads as the default.
    OptionalDefaulted(Literal),
}

/// A default, as a spec writes it.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    /// An integer, a boolean or an enum case.
    Int(i64),
    Float(f64),
    Str(&'static str),
    Ints(&'static [i64]),
    /// A type in MLIR syntax.
    Type(&'static str),
    /// An attribute in MLIR syntax.
    Attribute(&'static str),
}

/// What kind of attribute a field holds. It decides the Rust value, and the short syntax in a
/// format: `5` in place of `5 : i32`.
#[derive(Clone, Copy)]
pub enum Encoding {
    /// Any attribute, as itself.
    Attribute,
    /// One kind of attribute, as itself.
    Of(&'static ParametricDef),
    /// Present or absent, as a `bool`.
    Unit,
    Bool,
    Integer(BuildType),
    Float(BuildType),
    /// An integer or a float of this type, as itself.
    Number(BuildType),
    String,
    /// A string that is written `@name`.
    SymbolName,
    /// A symbol reference with no nested part, as its name.
    FlatSymbolRef,
    Type,
    /// A dense array of this element type, as `&[i64]`.
    IntArray(BuildType),
    /// A dense array of this element type, as itself.
    Array(BuildType),
    Enum(&'static EnumDef),
}

pub struct EnumDef {
    pub name: &'static str,
    /// In the order of the spec. A case of a flag enum may have no bit, or several.
    pub cases: &'static [(&'static str, u64)],
    /// What is printed between the cases of a flag enum. `None` for a plain enum.
    pub separator: Option<&'static str>,
    pub storage: EnumStorage,
}

impl EnumDef {
    pub const fn new(
        name: &'static str,
        cases: &'static [(&'static str, u64)],
        separator: Option<&'static str>,
        storage: EnumStorage,
    ) -> Self {
        Self { name, cases, separator, storage }
    }

    /// Whether `value` is a case, or for a flag enum a union of cases.
    pub fn admits(&self, value: u64) -> bool {
        let mut values = self.cases.iter().map(|case| case.1);
        match self.separator {
            None => values.any(|case| case == value),
            Some(_) => value & !values.fold(0, |all, bits| all | bits) == 0,
        }
    }

    /// The value of the case that is spelt `keyword`.
    pub(crate) fn case(&self, keyword: &str) -> Option<u64> {
        self.cases.iter().find(|case| case.0 == keyword).map(|case| case.1)
    }

    /// Writes a case's keyword, or the keywords of a set of flags. Cases of several bits come
    /// first, the last declared leading, and stand for their bits.
    pub fn write(&self, value: u64, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
        let Some(separator) = self.separator.filter(|_| value != 0) else {
            let case = self.cases.iter().find(|case| case.1 == value);
            return out.write_str(case.map_or("", |case| case.0));
        };
        let groups = self.cases.iter().rev().filter(|case| case.1.count_ones() > 1);
        let single_bits = self.cases.iter().filter(|case| case.1.count_ones() == 1);
        let mut unwritten = value;
        for &(keyword, bits) in groups.chain(single_bits) {
            if unwritten & bits == bits {
                out.write_str(if unwritten == value { "" } else { separator })?;
                out.write_str(keyword)?;
                unwritten &= !bits;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum EnumStorage {
    Integer(BuildType),
    /// A dialect attribute whose one parameter is the value. It refers back to the enum, and
    /// the function breaks that cycle of constants.
    Attribute(fn() -> &'static ParametricDef),
}
