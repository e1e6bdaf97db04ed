//! The table of a type or an attribute.

use super::{Constraint, EnumDef, InterfaceUse, Literal, TraitUse};
use crate::context::Param;
use crate::text::{Parser, Printer};
use crate::{Attribute, Context, Diagnostic, Result, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Sort {
    Type,
    Attribute,
}

// Hooks that take a parser or a printer are `dyn`, here and in the other tables. A `fn` type would put
// the debug information for both into each codegen unit that has a `Context`, which slows every build.
type ParseHook<T> = dyn Fn(&mut Parser<'_>) -> Result<T> + Sync;
type PrintHook<T> = dyn Fn(&mut Printer<'_>, T) + Sync;
type VerifyHook = fn(&Context, &[Param<'_>]) -> Result<()>;

pub struct ParametricDef {
    pub sort: Sort,
    pub dialect: &'static str,
    pub mnemonic: &'static str,
    pub parameters: &'static [Parameter],
    pub syntax: ParametricSyntax,
    pub alias: Alias,
    pub traits: &'static [TraitUse],
    pub interfaces: &'static [InterfaceUse],
    pub normalize: Option<fn(&Context, &mut [Param<'_>])>,
    pub verify: Option<VerifyHook>,
}

impl ParametricDef {
    pub const BLANK: Self = Self {
        sort: Sort::Type,
        dialect: "",
        mnemonic: "",
        parameters: &[],
        syntax: ParametricSyntax::Bare,
        alias: Alias::None,
        traits: &[],
        interfaces: &[],
        normalize: None,
        verify: None,
    };

    pub(crate) fn check(&self, cx: &Context, params: &[Param<'_>]) -> Result<()> {
        for (parameter, param) in self.parameters.iter().zip(params) {
            if let Some(summary) = parameter.kind.broken_constraint(cx, param) {
                return Err(Diagnostic::error(format!("failed to verify '{}': {summary}", parameter.name)));
            }
        }
        if let [Param::Bytes(body), ..] = params
            && self.is_verbatim()
        {
            self.check_verbatim(cx, body)?;
        }
        self.verify.map_or(Ok(()), |verify| verify(cx, params))
    }
}

/// What follows the mnemonic. Builtin types and attributes write their own leading word too.
pub enum ParametricSyntax {
    /// Nothing.
    Bare,
    Format(&'static [crate::format::Step]),
    /// Any text, which is the first parameter. A second is the type after an attribute.
    Verbatim,
    TypeHooks {
        parse: &'static ParseHook<Type>,
        print: &'static PrintHook<Type>,
    },
    AttrHooks {
        parse: &'static ParseHook<Attribute>,
        print: &'static PrintHook<Attribute>,
    },
}

/// The name under which the printer defines it once, at the top of the file.
pub enum Alias {
    None,
    Named(&'static str),
    TypeHook(fn(&Context, Type) -> Option<String>),
    AttrHook(fn(&Context, Attribute) -> Option<String>),
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: ParamKind,
    /// Whether it holds a list of its kind.
    pub list: bool,
    /// Whether it can be `Param::Absent`.
    pub optional: bool,
    pub default: Option<Literal>,
}

impl Parameter {
    pub const fn new(name: &'static str, kind: ParamKind) -> Self {
        Self { name, kind, list: false, optional: false, default: None }
    }

    pub const fn list(mut self) -> Self {
        self.list = true;
        self
    }

    pub const fn optional(mut self) -> Self {
        self.optional = true;
        self
    }

    pub const fn default(mut self, literal: Literal) -> Self {
        self.default = Some(literal);
        self
    }
}

pub enum ParamKind {
    Bool,
    Signed {
        bits: u32,
    },
    Unsigned {
        bits: u32,
    },
    /// Of any size.
    Integer,
    F64,
    /// Text or bytes.
    String,
    Enum(&'static EnumDef),
    /// With the one kind of type that the constraint admits, if it names one.
    Type(&'static Constraint<fn(&Context, Type) -> bool>, Option<&'static ParametricDef>),
    /// With the one kind of attribute that the constraint admits, if it names one.
    Attribute(&'static Constraint<fn(&Context, Attribute) -> bool>, Option<&'static ParametricDef>),
    /// A kind that only hooks can read and write: float kinds, affine expressions, entries.
    Opaque,
}

impl ParamKind {
    fn broken_constraint(&self, cx: &Context, param: &Param<'_>) -> Option<&'static str> {
        match self {
            Self::Type(constraint, _) => {
                param.types().iter().any(|&ty| !(constraint.check)(cx, ty)).then_some(constraint.summary)
            }
            Self::Attribute(constraint, _) => {
                param.attributes().any(|attr| !(constraint.check)(cx, attr)).then_some(constraint.summary)
            }
            _ => None,
        }
    }
}
