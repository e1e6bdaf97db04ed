//! What a format expands to. Numbers count fields, slots or parameters.

use super::{Guard, OpDirective, ParametricDirective};
use crate::def::{BuildType, Derivation, ParametricDef};

pub struct OpFormat {
    pub steps: &'static [Step],
    pub pieces: &'static [Piece],
    /// The slots that no dictionary shows.
    pub hidden: &'static [usize],
    pub has_prop_dict: bool,
    /// Whether the `infer` hook gives the result types.
    pub infers_results: bool,
    /// The steps with which some valid op cannot be written. If there are `pieces`, there is one.
    pub partial: &'static [usize],
}

impl OpFormat {
    pub const BLANK: Self =
        Self { steps: &[], pieces: &[], hidden: &[], has_prop_dict: false, infers_results: false, partial: &[] };
}

pub enum Step {
    Literal(&'static str),
    /// With a space before it.
    SpacedLiteral(&'static str),
    Space,
    /// A space, if a word was printed last.
    Gap,
    Newline,
    One(Item),
    Maybe(Item, Guard),
    /// With the guards of the first item, and of each separator.
    List(Item, Guard, Guard),
    /// Sets the unit attribute in this slot, which has no text.
    Flag(usize),
    /// With the steps for when the branch is not taken.
    Group(Anchor, Branch, &'static [Step]),
    /// Read in any order. Each starts with a literal.
    Clauses(&'static [Branch]),
    /// With what leads the first member, and guards as for a list.
    Struct(&'static [Step], &'static [Member], Guard, Guard),
    /// Finds types that are not written.
    Derive(&'static [Derivation]),
    OpDirective(&'static OpDirective, &'static [Argument]),
    ParametricDirective(&'static ParametricDirective, &'static [Argument]),
}

impl Step {
    pub const ATTR_DICT: Self = Self::Maybe(Item::AttrDict, Guard::Literal("{"));
}

/// The parser reads one item at a time. The printer writes all that an item stands for.
pub enum Item {
    Operand(usize),
    Operands,
    /// One list of a `VariadicOfVariadic`.
    OperandList(usize),
    Type(Values),
    TypeOfKind(Values, &'static ParametricDef),
    /// With no dialect and name.
    StrippedType(Values, &'static ParametricDef),
    /// The types of one list of a `VariadicOfVariadic`.
    TypeList(usize),
    /// Present if it is not the default.
    TypeOtherThan(Values, BuildType),
    FunctionalType(Values, Values),
    Arrow(Values),
    /// With parentheses around one type too.
    ArrowList(Values),
    Attribute(usize),
    StrippedAttribute(usize),
    Keyword(usize, &'static [&'static str]),
    /// An operand field, and the slot of the integers that have holes for its values.
    Mixed(usize, usize),
    Region(usize),
    Regions,
    Successor(usize),
    Successors,
    /// An argument of the piece at this index.
    Argument(usize),
    LocatedArgument(usize),
    TypedArgument(usize),
    /// An argument of a piece, and a value of an operand field.
    Assignment(usize, usize),
    Signature(&'static Signature),
    /// All the named arguments of a region, for a custom directive.
    EntryArguments(usize),
    AttrDict,
    KeywordAttrDict,
    PropDict,
    Parameter(usize),
    StrippedParameter(usize),
    /// A string for a custom directive.
    Text(&'static str),
}

/// Operands or results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Values {
    Operand(usize),
    Result(usize),
    Operands,
    Results,
}

/// When the branch of a group is printed.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// The step at this index in it is present.
    Then(usize),
    /// The step at this index among the others is absent.
    Otherwise(usize),
    /// Anything in it is present.
    Any,
    /// Nothing among the others is present.
    AnyOtherwise,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    One,
    /// One for each value of this operand field.
    Each(usize),
    /// What the region's other pieces leave.
    Rest,
}

/// Tables with private fields and a `new` that takes them in order.
macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),* })*) => {$(
        $(#[$doc])*
        pub struct $name { $(pub(super) $field: $ty),* }

        impl $name {
            pub const fn new($($field: $ty),*) -> Self {
                Self { $($field),* }
            }
        }
    )*};
}

pub(super) use tables;

tables! {
    Branch { guard: Guard, steps: &'static [Step] }

    /// `name = value`, in a `struct`.
    Member { name: &'static str, is_required: bool, value: &'static [Step] }

    /// An argument of a custom directive, which reads it unless it is given.
    Argument { item: Item, is_given: bool }

    /// Some consecutive arguments of a region's entry block.
    Piece { region: usize, extent: Extent, is_typed: bool }

    /// A function type in `slot`, with the slots of the attributes of its inputs and of its results.
    Signature { piece: usize, slot: usize, dictionaries: Option<[usize; 2]> }
}
