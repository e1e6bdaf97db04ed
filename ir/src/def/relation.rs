//! Relations between an op's types. The verifier checks them; parsers and builders solve them.

use super::ParametricDef;
use crate::{Context, Type};

pub type BuildType = fn(&Context) -> Type;

/// A part of an op that has a list of types. Numbers count fields, not values.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    Operand(usize),
    Result(usize),
    /// The type of a typed attribute, or the value of a type attribute. Empty if it is absent.
    Attribute(usize),
    /// The arguments of a region's entry block.
    Arguments(usize),
    /// The operands of each terminator that leaves a region.
    Yields(usize),
}

/// A list of types, computed from places. The steps that take a list apply to each of its types.
pub enum TypeExpr {
    Place(Place),
    Fixed(BuildType),
    /// The element type of a shaped type, and any other type itself.
    ElementType(&'static TypeExpr),
    /// `i1` in the same shape.
    I1Like(&'static TypeExpr),
    /// The type, or the list of types, in the parameter at this index.
    Parameter(&'static TypeExpr, &'static ParametricDef, usize),
    Concat(&'static [TypeExpr]),
}

/// Says which types a place has.
pub struct Derivation {
    pub target: Place,
    pub source: TypeExpr,
    /// Whether the source is one type that every value of the target has, however many there are.
    pub for_each: bool,
}

impl Derivation {
    pub const fn list(target: Place, source: TypeExpr) -> Self {
        Self { target, source, for_each: false }
    }

    pub const fn for_each(target: Place, source: TypeExpr) -> Self {
        Self { target, source, for_each: true }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Aspect {
    Type,
    ElementType,
    /// Dynamic sizes and unranked types agree with anything.
    Shape,
    Rank,
    ElementCount,
}

pub enum Rule {
    /// All the types in these places agree in one aspect.
    Same(Aspect, &'static [Place]),
    Derived(Derivation),
}

pub struct Relation {
    pub rule: Rule,
    /// What follows `'name' op ` in the error. For a region's place it can be `None`: the error
    /// then says which argument or operand is wrong.
    pub message: Option<&'static str>,
    /// If not, it only serves builders, and something else checks it.
    pub is_verified: bool,
}

impl Relation {
    pub const fn new(rule: Rule, message: Option<&'static str>) -> Self {
        Self { rule, message, is_verified: true }
    }

    pub const fn unverified(mut self) -> Self {
        self.is_verified = false;
        self
    }
}
