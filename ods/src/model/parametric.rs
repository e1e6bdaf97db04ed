//! Types, attributes and enums.

use std::rc::Rc;

use super::{Constraint, Interface, Item, TraitUse};
use crate::source::Text;

/// A type or an attribute, as its item's section says.
pub(crate) struct Parametric {
    pub(crate) item: Rc<Item>,
    pub(crate) parameters: Vec<Parameter>,
    /// `None` with the `syntax` hook, and for the default: nothing, or `` `<` params `>` ``.
    pub(crate) format_text: Option<Text>,
    pub(crate) alias: Option<String>,
    pub(crate) hooks: Vec<ParametricHook>,
    pub(crate) traits: Vec<TraitUse>,
    pub(crate) interfaces: Vec<Rc<Interface>>,
}

impl Parametric {
    /// Whether what follows its name is kept as text.
    pub(crate) fn is_verbatim(&self) -> bool {
        self.format_text.as_ref().is_some_and(|format| format.trim() == "verbatim")
    }

    /// Whether `: type` may follow it.
    pub(crate) fn takes_a_type(&self) -> bool {
        self.is_verbatim() && self.parameters.len() == 2
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum ParametricHook {
    Verify,
    Normalize,
    Syntax,
    Alias,
}

#[derive(Clone)]
pub(crate) struct Parameter {
    pub(crate) name: Text,
    pub(crate) doc: Option<String>,
    pub(crate) kind: ParamKind,
    pub(crate) list: bool,
    pub(crate) optional: bool,
    pub(crate) default: Option<Literal>,
}

#[derive(Clone)]
pub(crate) enum ParamKind {
    Scalar(Scalar),
    Integer,
    Str,
    Bytes,
    Enum(Rc<Enum>),
    /// On types or on attributes.
    Constraint(Rc<Constraint>),
    FloatKind,
    AffineExpr,
    NamedAttribute,
}

/// One of Rust's primitive types.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Scalar {
    Bool,
    Signed(u32),
    Unsigned(u32),
    Float(u32),
}

impl Scalar {
    pub(crate) const NAMES: [&str; 11] = ["bool", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f32", "f64"];

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        if !Self::NAMES.contains(&name) {
            return None;
        }
        Some(match (&name[..1], name[1..].parse()) {
            ("i", Ok(bits)) => Self::Signed(bits),
            ("u", Ok(bits)) => Self::Unsigned(bits),
            ("f", Ok(bits)) => Self::Float(bits),
            _ => Self::Bool,
        })
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Bool => "bool".to_owned(),
            Self::Signed(bits) => format!("i{bits}"),
            Self::Unsigned(bits) => format!("u{bits}"),
            Self::Float(bits) => format!("f{bits}"),
        }
    }
}

/// A default.
#[derive(Clone)]
pub(crate) struct Literal {
    pub(crate) value: LiteralValue,
    /// As the spec writes it.
    pub(crate) spelling: String,
}

#[derive(Clone)]
pub(crate) enum LiteralValue {
    /// An integer, a boolean or an enum case.
    Int(i64),
    Float(f64),
    Str(String),
    Ints(Vec<i64>),
    /// MLIR text.
    Type(String),
    /// MLIR text.
    Attribute(String),
}

pub(crate) struct Enum {
    pub(crate) item: Rc<Item>,
    pub(crate) cases: Vec<Case>,
    /// What is printed between flags. `None` for a plain enum.
    pub(crate) separator: Option<String>,
    pub(crate) storage: EnumStorage,
}

pub(crate) struct Case {
    pub(crate) keyword: Text,
    pub(crate) rust_name: String,
    pub(crate) value: u64,
    pub(crate) doc: Option<String>,
}

pub(crate) enum EnumStorage {
    Integer {
        bits: u32,
    },
    /// An attribute of the same dialect, whose one parameter is `value`.
    Attribute(Rc<Item>),
}
