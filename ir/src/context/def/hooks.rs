//! The functions that tables point to, and what they are given. Each field is named for the hook in a spec.
//!
//! A hook's signature may name a later layer. This is the only file that does so.
//!
//! A hook that takes a parser or a printer is `dyn`. A `fn` type would put the debug information for both
//! into each codegen unit that has a `Context`, which slows every build.

use std::any::Any;

use smallvec::SmallVec;

use super::{ConstraintArg, TraitArg};
use crate::context::{Attribute, Context, NamedAttribute, Param, Type};
use crate::graph::{Builder, Ir, Op, OpState, Region, Value};
use crate::support::diagnostic::Result;
use crate::text::format::{OpDirective, ParametricDirective};
use crate::text::{OpParser, OpPrinter, Parser, Printer};
use crate::transforms::fold::Fold;
use crate::transforms::rewrite::Rewrite;

/// Structs in which each hook is optional, and `NONE` has none.
macro_rules! hooks {
    ($($name:ident { $($(#[$doc:meta])* $hook:ident: $ty:ty,)* })*) => {$(
        #[derive(Clone, Copy)]
        pub struct $name { $($(#[$doc])* pub $hook: Option<$ty>,)* }

        impl $name {
            pub const NONE: Self = Self { $($hook: None,)* };
        }
    )*};
}

hooks! {
    DialectHooks {
        materialize_constant: fn(&mut Builder<'_>, Attribute, Type) -> Option<Op>,
        verify_op_attribute: fn(&Ir, Op, NamedAttribute) -> Result<()>,
        verify_argument_attribute: SignatureAttributeVerifier,
        verify_result_attribute: SignatureAttributeVerifier,
        bytecode: BytecodeHook,
    }
    OpHooks {
        verify: OpVerifier,
        verify_regions: OpVerifier,
        syntax: OpSyntaxHooks,
        /// Gives every result type from the operands, attributes and regions in the state.
        infer: InferHook,
        /// Receives one constant, or `None`, for each operand.
        fold: fn(&mut Ir, Op, &[Option<Attribute>]) -> Option<Fold>,
        canonicalize: fn(&mut Builder<'_>, Op) -> Option<Rewrite>,
        /// Writes a name for the result at an index, or nothing.
        result_name: fn(&Ir, Op, usize, &mut String),
        /// Writes a name for an argument of a block in the op's regions, or nothing.
        argument_name: fn(&Ir, Op, Value, &mut String),
    }
    ParametricHooks {
        verify: fn(&Context, &[Param<'_>]) -> Result<()>,
        normalize: fn(&Context, &mut [Param<'_>]),
        syntax: ParametricSyntaxHooks,
        alias: AliasHook,
    }
    ConstraintHooks {
        check: &'static (dyn Fn(Subject<'_>, &'static [ConstraintArg]) -> bool + Sync),
        build: &'static (dyn Fn(&Context, &'static [ConstraintArg]) -> Type + Sync),
    }
    TraitHooks {
        verify: TraitVerifier,
        verify_regions: TraitVerifier,
    }
    InterfaceHooks {
        verify: OpVerifier,
        verify_regions: OpVerifier,
        /// The methods of an implementer that writes none, if the interface requires none.
        defaults: &'static (dyn Any + Send + Sync),
    }
}

#[cfg(feature = "bytecode")]
pub type BytecodeHook = &'static dyn crate::bytecode::DialectEncoding;
#[cfg(not(feature = "bytecode"))]
pub type BytecodeHook = std::convert::Infallible;
pub type OpVerifier = fn(&Ir, Op) -> Result<()>;
/// Is given a function, and the index of one of its arguments or results.
pub type SignatureAttributeVerifier = fn(&Ir, Op, usize, NamedAttribute) -> Result<()>;
pub type InferHook = fn(&Ir, &OpState) -> Result<Vec<Type>>;
pub type TraitVerifier = fn(&Ir, Op, &'static [TraitArg]) -> Result<()>;

type OpParseHook = dyn Fn(&mut OpParser<'_>, &mut OpState) -> Result<()> + Sync;
type ParseHook<T> = dyn Fn(&mut Parser<'_>) -> Result<T> + Sync;
type PrintHook<T> = dyn Fn(&mut Printer<'_>, T) + Sync;

/// A `parse` hook may run twice for the same text, and on another thread.
#[derive(Clone, Copy)]
pub struct OpSyntaxHooks {
    pub parse: &'static OpParseHook,
    pub print: &'static (dyn Fn(&mut OpPrinter<'_>, Op) + Sync),
}

/// Builtin types and attributes read and write their own leading word too.
#[derive(Clone, Copy)]
pub enum ParametricSyntaxHooks {
    Type { parse: &'static ParseHook<Type>, print: &'static PrintHook<Type> },
    Attribute { parse: &'static ParseHook<Attribute>, print: &'static PrintHook<Attribute> },
}

#[derive(Clone, Copy)]
pub enum AliasHook {
    Type(fn(&Context, Type) -> Option<String>),
    Attribute(fn(&Context, Attribute) -> Option<String>),
}

pub type OpDirectiveRef = &'static OpDirective;
pub type ParametricDirectiveRef = &'static ParametricDirective;
pub type IsNextHook = &'static (dyn Fn(&mut Parser<'_>) -> bool + Sync);

/// Both are given all the registers of a pattern, and give `None` if one is not what the hook takes.
pub type ConditionHook = fn(&Ir, &[PatternValue]) -> Option<bool>;
pub type AttributeHook = fn(&Ir, &[PatternValue]) -> Option<Attribute>;

/// What a register of a pattern holds.
#[derive(PartialEq)]
pub enum PatternValue {
    /// What a step that only checks gives.
    Nothing,
    Op(Op),
    Values(SmallVec<[Value; 2]>),
    Attribute(Option<Attribute>),
    Types(SmallVec<[Type; 4]>),
}

impl PatternValue {
    #[cfg_attr(not(feature = "passes"), expect(dead_code))]
    pub(crate) fn op(&self) -> Option<Op> {
        if let Self::Op(op) = self { Some(*op) } else { None }
    }

    pub fn values(&self) -> &[Value] {
        if let Self::Values(values) = self { values } else { &[] }
    }

    pub fn value(&self) -> Option<Value> {
        only(self.values())
    }

    pub fn attribute(&self) -> Option<Attribute> {
        if let Self::Attribute(attribute) = self { *attribute } else { None }
    }

    pub(crate) fn types(&self) -> &[Type] {
        if let Self::Types(types) = self { types } else { &[] }
    }

    pub fn ty(&self) -> Option<Type> {
        only(self.types())
    }
}

fn only<T: Copy>(items: &[T]) -> Option<T> {
    if let [only] = items { Some(*only) } else { None }
}

/// What a constraint is asked about.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Type(&'a Context, Type),
    Attribute(&'a Context, Attribute),
    Region(&'a Ir, Region),
}
