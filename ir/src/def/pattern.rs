//! A pattern of a spec: a straight list of steps.
//!
//! Each step either fails, which ends the attempt, or adds one item. Steps refer to earlier items by
//! position, and item 0 is the root op.

use smallvec::SmallVec;

use super::{BuildType, Literal, OpDef};
use crate::{Attribute, Context, Ir, Op, Type, Value};

#[cfg_attr(not(feature = "passes"), expect(dead_code))]
pub struct PatternDef {
    pub(crate) name: &'static str,
    pub(crate) benefit: u32,
    pub(crate) is_canonical: bool,
    pub(crate) root: &'static OpDef,
    pub(crate) steps: &'static [PatternStep],
    /// The items whose values, in order, replace the root's results.
    pub(crate) replacement: Items,
}

impl PatternDef {
    pub const fn new(
        name: &'static str,
        benefit: u32,
        is_canonical: bool,
        root: &'static OpDef,
        steps: &'static [PatternStep],
        replacement: Items,
    ) -> Self {
        Self { name, benefit, is_canonical, root, steps, replacement }
    }
}

type Items = &'static [usize];

pub enum PatternStep {
    /// The operands of an op's field.
    Operands(usize, usize),
    /// The results of an op's field, or all its results.
    Results(usize, Option<usize>),
    /// The attribute in an op's slot, or its default.
    Attribute(usize, usize),
    /// The op that defines the first of some values, which must be of this kind.
    Definition(usize, &'static OpDef),
    /// The constant that a value is.
    Constant(usize),
    /// The types of values, or the type of an attribute.
    TypesOf(usize),
    Type(BuildType),
    /// A value as the attribute for a slot of this op.
    Literal(&'static OpDef, usize, Literal),
    /// A number as an attribute of a type, or with no type an attribute in MLIR syntax.
    TypedLiteral(Option<usize>, Literal),
    Equal(usize, usize),
    TypesMeet(usize, fn(&Context, Type) -> bool),
    AttributeMeets(usize, fn(&Context, Attribute) -> bool),
    /// Some values have this many uses in all.
    UseCount(usize, usize),
    Not(&'static PatternStep),
    Condition(fn(&Ir, &[PatternItem]) -> Option<bool>),
    Compute(fn(&Ir, &[PatternItem]) -> Option<Attribute>),
    /// A constant of a type, or of the attribute's own, made by the root's dialect.
    Materialize(usize, Option<usize>),
    /// A new op, from the values of each operand field, attributes by slot, and the result types
    /// where they are not inferred.
    Build(&'static OpDef, &'static [Items], &'static [(usize, usize)], Option<Items>),
}

#[derive(PartialEq)]
pub enum PatternItem {
    /// What a step that only checks gives.
    Nothing,
    Op(Op),
    Values(SmallVec<[Value; 2]>),
    Attribute(Option<Attribute>),
    Types(SmallVec<[Type; 4]>),
}

impl PatternItem {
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
