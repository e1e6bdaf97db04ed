//! The syntax tree. Its nodes carry the locations that their ops will have.

use tomlir::Location;

#[derive(Clone, Copy)]
pub(super) struct Name<'s> {
    pub(super) text: &'s str,
    pub(super) location: Location,
}

/// The sizes that a `pub fn` declares.
pub(super) type Shape = Vec<i64>;

pub(super) struct Function<'s> {
    pub(super) name: Name<'s>,
    pub(super) is_public: bool,
    pub(super) parameters: Vec<(Name<'s>, Option<Shape>)>,
    pub(super) result_shape: Option<Shape>,
    pub(super) body: Vec<Statement<'s>>,
    pub(super) returned: Option<Expr<'s>>,
}

pub(super) enum Statement<'s> {
    Let(Name<'s>, Expr<'s>),
    Print(Location, Expr<'s>),
    Call(Name<'s>, Vec<Expr<'s>>),
}

pub(super) struct Expr<'s> {
    pub(super) kind: ExprKind<'s>,
    pub(super) operands: Vec<Expr<'s>>,
    pub(super) location: Location,
    /// The levels of the tree from here down.
    pub(super) depth: usize,
}

#[derive(Clone, Copy)]
pub(super) enum ExprKind<'s> {
    Number(i64),
    Range(i64),
    Variable(Name<'s>),
    Call(Name<'s>),
    Stack,
    Add,
    Sub,
    Mul,
    Matmul,
    Transpose,
    Sum,
}
