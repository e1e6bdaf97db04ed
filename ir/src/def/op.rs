//! An op's table.

use super::{AttrField, Derivation, InterfaceUse, Relation, TraitUse, Verifiers};
use crate::text::{OpParser, OpPrinter, same_short};
use crate::{Attribute, Builder, Context, Fold, Ir, Op, OpState, Region, Result, Rewrite, Type, Value};

pub struct OpDef {
    /// With the dialect, as in `arith.addi`.
    pub name: &'static str,
    pub former_names: &'static [&'static str],
    pub examples: &'static [&'static str],
    pub operands: &'static [ValueField],
    pub results: &'static [ValueField],
    /// One for each slot: declared attributes and properties first, then segment sizes.
    pub attributes: &'static [AttrField],
    pub regions: &'static [RegionField],
    pub successors: &'static [SuccessorField],
    pub operand_sizing: Sizing,
    pub result_sizing: Sizing,
    /// Implied traits included.
    pub traits: &'static [TraitUse],
    pub interfaces: &'static [InterfaceUse],
    /// The op's own, then those of its traits.
    pub relations: &'static [Relation],
    /// How a builder finds the result types that it is not given, in order.
    pub built_results: &'static [Derivation],
    pub syntax: OpSyntax,
    /// The dialect whose prefix is left out directly inside the op's regions.
    pub default_dialect: Option<&'static str>,
    pub verifiers: Verifiers<fn(&Ir, Op) -> Result<()>>,
    /// Gives every result type from the operands, attributes and regions in the state.
    pub infer: Option<InferHook>,
    /// Receives one constant, or `None`, for each operand.
    pub fold: Option<FoldHook>,
    pub canonicalize: Option<fn(&mut Builder<'_>, Op) -> Option<Rewrite>>,
    /// Writes a name for the result at an index, or nothing.
    pub result_name: Option<fn(&Ir, Op, usize, &mut String)>,
    /// Writes a name for an argument of a block in the op's regions, or nothing.
    pub argument_name: Option<fn(&Ir, Op, Value, &mut String)>,
}

type ParseHook = dyn Fn(&mut OpParser<'_>, &mut OpState) -> Result<()> + Sync;
type PrintHook = dyn Fn(&mut OpPrinter<'_>, Op) + Sync;
type InferHook = fn(&Ir, &OpState) -> Result<Vec<Type>>;
type FoldHook = fn(&mut Ir, Op, &[Option<Attribute>]) -> Option<Fold>;

impl OpDef {
    pub const BLANK: Self = Self {
        name: "",
        former_names: &[],
        examples: &[],
        operands: &[],
        results: &[],
        attributes: &[],
        regions: &[],
        successors: &[],
        operand_sizing: Sizing::Even,
        result_sizing: Sizing::Even,
        traits: &[],
        interfaces: &[],
        relations: &[],
        built_results: &[],
        syntax: OpSyntax::Generic,
        default_dialect: None,
        verifiers: Verifiers::NONE,
        infer: None,
        fold: None,
        canonicalize: None,
        result_name: None,
        argument_name: None,
    };

    /// The slot of the attribute or property called `name`.
    #[inline(always)]
    pub(crate) fn slot(&self, name: &[u8]) -> Option<usize> {
        self.attributes.iter().position(|field| same_short(field.name.as_bytes(), name))
    }
}

pub enum OpSyntax {
    Generic,
    Format(crate::format::OpFormat),
    Hooks { parse: &'static ParseHook, print: &'static PrintHook },
}

/// A predicate, and the words for it in an error.
pub struct Constraint<Check> {
    pub summary: &'static str,
    pub check: Check,
}

/// How many operands, results, regions or successors a field stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    /// A list of lists, whose lengths are the dense array in this slot.
    Nested {
        sizes: usize,
    },
}

/// How an op's operands or results are shared among its fields.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Sizing {
    /// The fields of variable length, if any, all have the same length.
    Even,
    /// By the dense array in this slot.
    Segments(usize),
}

pub struct ValueField {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: &'static Constraint<fn(&Context, Type) -> bool>,
    /// What the printer calls a result, in place of a number.
    pub hint: Option<&'static str>,
}

impl ValueField {
    pub const fn new(
        name: &'static str,
        arity: Arity,
        constraint: &'static Constraint<fn(&Context, Type) -> bool>,
    ) -> Self {
        Self { name, arity, constraint, hint: None }
    }

    pub const fn hint(mut self, hint: &'static str) -> Self {
        self.hint = Some(hint);
        self
    }
}

/// Only the last region of an op can be variadic.
pub struct RegionField {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: &'static Constraint<fn(&Ir, Region) -> bool>,
    /// What the printer calls the entry block's arguments. The last goes on for the rest.
    pub argument_hints: &'static [&'static str],
}

impl RegionField {
    pub const fn new(
        name: &'static str,
        arity: Arity,
        constraint: &'static Constraint<fn(&Ir, Region) -> bool>,
    ) -> Self {
        Self { name, arity, constraint, argument_hints: &[] }
    }

    pub const fn argument_hints(mut self, hints: &'static [&'static str]) -> Self {
        self.argument_hints = hints;
        self
    }
}

/// Only the last successor of an op can be variadic.
pub struct SuccessorField {
    pub name: &'static str,
    pub arity: Arity,
}

impl SuccessorField {
    pub const fn new(name: &'static str, arity: Arity) -> Self {
        Self { name, arity }
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
