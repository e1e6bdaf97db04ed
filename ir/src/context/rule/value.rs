//! The values of rules, and why one may have none.

use std::fmt::{self, Write};
use std::rc::Rc;

use super::TypeList;
use crate::context::def::EnumDef;
use crate::context::{Attribute, Context, Type};
use crate::prelude::builtin::DYNAMIC;

#[derive(Clone)]
pub(crate) enum Value<'a> {
    /// A `?` size, the shape of an unranked type, an absent field, or anything that is computed from one.
    Unknown,
    Int(i64),
    Bool(bool),
    Str(&'a [u8]),
    Case(&'static EnumDef, u64),
    Type(Type),
    Attribute(Attribute),
    List(Rc<[Value<'a>]>),
}

/// Why a rule cannot be evaluated.
pub(crate) enum Failure {
    Overflow,
    DivisionByZero,
    OutOfRange {
        index: i64,
        len: usize,
    },
    TooManySteps,
    /// A value is not of the kind that an operation needs, or a type cannot be made.
    Other(Box<str>),
}

impl Failure {
    #[cold]
    pub(super) fn of(cx: &Context, value: &Value<'_>, complaint: &str) -> Self {
        let mut text = String::new();
        let _ = value.write(cx, &mut text);
        Self::Other(format!("'{text}' {complaint}").into())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overflow => f.write_str("integer overflow"),
            Self::DivisionByZero => f.write_str("division by zero"),
            Self::OutOfRange { index, len } => write!(f, "index {index} is out of range for a list of {len}"),
            Self::TooManySteps => f.write_str("the rule takes too many steps"),
            Self::Other(text) => f.write_str(text),
        }
    }
}

impl From<Option<bool>> for Value<'_> {
    fn from(truth: Option<bool>) -> Self {
        truth.map_or(Self::Unknown, Self::Bool)
    }
}

impl Value<'_> {
    /// `None` if it is unknown.
    pub(super) fn truth(&self) -> Option<bool> {
        if let Self::Bool(truth) = *self { Some(truth) } else { None }
    }

    /// Its type or types, if they are all known.
    pub(crate) fn to_types(&self) -> Option<TypeList> {
        let items = if let Self::List(items) = self { items } else { std::slice::from_ref(self) };
        items.iter().map(|item| if let Self::Type(ty) = *item { Some(ty) } else { None }).collect()
    }

    /// Writes it for a message.
    pub(super) fn write(&self, cx: &Context, out: &mut String) -> fmt::Result {
        match self {
            Self::Unknown | Self::Int(DYNAMIC) => out.write_char('?'),
            Self::Int(value) => write!(out, "{value}"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Str(text) => out.write_str(&String::from_utf8_lossy(text)),
            Self::Case(def, value) => def.write(*value, out),
            Self::Type(ty) => write!(out, "{}", ty.display(cx)),
            Self::Attribute(attribute) => write!(out, "{}", attribute.display(cx)),
            Self::List(_) => {
                out.push('[');
                self.write_items(cx, out)?;
                out.write_char(']')
            }
        }
    }

    /// Writes a list with no brackets. The end of a very long one is left out.
    pub(super) fn write_items(&self, cx: &Context, out: &mut String) -> fmt::Result {
        const MAX_LENGTH: usize = 2000;
        let Self::List(items) = self else { return self.write(cx, out) };
        for (index, item) in items.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { ", " });
            if out.len() > MAX_LENGTH {
                return out.write_str("...");
            }
            item.write(cx, out)?;
        }
        Ok(())
    }
}
