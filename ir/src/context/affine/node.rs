//! The interned expression, and the facts that each node caches about all that is under it.

use std::hash::Hash;

use crate::context::interner::Id;
use crate::context::{Context, QuickHash};

/// An interned affine or semi-affine expression. [`Expr`](super::Expr) builds one with operators.
///
/// One that divides by a dimension, or multiplies two, can be built and evaluated, but its text cannot
/// be read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineExpr(Id);

/// The top node of an expression. In [`AffineExpr::fold`], `T` is what its operands folded to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineExprKind<T = AffineExpr> {
    /// An integer.
    Constant(i64),
    /// A dimension or a symbol.
    Input(AffineInput),
    /// An operator, with its left and right operands.
    Binary(AffineBinaryOp, T, T),
}

/// A variable of an expression, by position. Dimensions sort before symbols.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum AffineInput {
    /// `d0`, `d1`, ...
    Dim(u32),
    /// `s0`, `s1`, ...
    Symbol(u32),
}

/// An operator. There is no subtraction: `a - b` is `a + b * -1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineBinaryOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`, which is never negative and needs a positive right operand.
    Mod,
    /// `floordiv`, which rounds down.
    FloorDiv,
    /// `ceildiv`, which rounds up.
    CeilDiv,
}

impl AffineBinaryOp {
    /// The operator in MLIR text.
    pub(crate) fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }

    /// The result, unless it is undefined or overflows.
    pub(super) fn apply(self, left: i128, right: i128) -> Option<i128> {
        let inexact = || left % right != 0;
        let negative = (left < 0) != (right < 0);
        match self {
            Self::Add => left.checked_add(right),
            Self::Mul => left.checked_mul(right),
            Self::Mod => (right > 0).then(|| left.rem_euclid(right)),
            Self::FloorDiv => Some(left.checked_div(right)? - i128::from(negative && inexact())),
            Self::CeilDiv => Some(left.checked_div(right)? + i128::from(!negative && inexact())),
        }
    }
}

#[derive(PartialEq)]
pub(crate) struct AffineNode {
    kind: AffineExprKind,
    divisor: u64,
    dims: u32,
    symbols: u32,
    depth: u32,
    tree_size: u32,
    pure_affine: bool,
}

impl AffineNode {
    fn new(cx: &Context, kind: AffineExprKind) -> Self {
        let leaf = Self { kind, divisor: 1, dims: 0, symbols: 0, depth: 1, tree_size: 1, pure_affine: true };
        match kind {
            AffineExprKind::Constant(value) => Self { divisor: value.unsigned_abs(), ..leaf },
            AffineExprKind::Input(AffineInput::Dim(position)) => Self { dims: position.saturating_add(1), ..leaf },
            AffineExprKind::Input(AffineInput::Symbol(position)) => {
                Self { symbols: position.saturating_add(1), ..leaf }
            }
            AffineExprKind::Binary(op, left, right) => Self::binary(kind, op, left.node(cx), right.node(cx)),
        }
    }

    fn binary(kind: AffineExprKind, op: AffineBinaryOp, left: &Self, right: &Self) -> Self {
        use AffineBinaryOp::{Add, CeilDiv, FloorDiv, Mod, Mul};
        let divisor = match op {
            Add | Mod => gcd(left.divisor, right.divisor),
            Mul => left.divisor.checked_mul(right.divisor).unwrap_or(left.divisor.max(right.divisor)),
            FloorDiv | CeilDiv => match left.divisor.checked_rem(right.divisor) {
                Some(0) if right.is_constant() => left.divisor / right.divisor,
                _ => 1,
            },
        };
        let linear = op == Add || right.is_constant() || (op == Mul && left.is_constant());
        let extends_sum = op == Add && matches!(left.kind, AffineExprKind::Binary(Add, ..));
        Self {
            kind,
            divisor,
            dims: left.dims.max(right.dims),
            symbols: left.symbols.max(right.symbols),
            depth: (left.depth + u32::from(!extends_sum)).max(right.depth + 1),
            tree_size: left.tree_size.saturating_add(right.tree_size).saturating_add(1),
            pure_affine: linear && left.pure_affine && right.pure_affine,
        }
    }

    fn is_constant(&self) -> bool {
        matches!(self.kind, AffineExprKind::Constant(_))
    }
}

pub(super) fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl AffineExpr {
    /// The node just as given, with no simplification.
    pub(super) fn intern(cx: &Context, kind: AffineExprKind) -> Self {
        let (nodes, mut quick_hash) = (cx.affine_nodes(), QuickHash::default());
        kind.hash(&mut quick_hash);
        let cached = nodes.find_cached(quick_hash, |node| node.kind == kind);
        Self(cached.unwrap_or_else(|| nodes.add_to_cache(quick_hash, Self::find_or_add(cx, kind))))
    }

    #[inline(never)]
    fn find_or_add(cx: &Context, kind: AffineExprKind) -> Id {
        let nodes = cx.affine_nodes();
        let hash = nodes.hash(kind);
        let found = nodes.find(hash, |node| node.kind == kind);
        found.unwrap_or_else(|| nodes.insert(hash, AffineNode::new(cx, kind)))
    }

    fn node(self, cx: &Context) -> &AffineNode {
        cx.affine_nodes().get(self.0)
    }

    /// An integer.
    pub fn constant(cx: &Context, value: i64) -> Self {
        Self::intern(cx, AffineExprKind::Constant(value))
    }

    /// The dimension at `position`.
    pub fn dim(cx: &Context, position: u32) -> Self {
        Self::input(cx, AffineInput::Dim(position))
    }

    /// The symbol at `position`.
    pub fn symbol(cx: &Context, position: u32) -> Self {
        Self::input(cx, AffineInput::Symbol(position))
    }

    /// A dimension or a symbol.
    pub fn input(cx: &Context, input: AffineInput) -> Self {
        Self::intern(cx, AffineExprKind::Input(input))
    }

    /// The top node.
    pub fn kind(self, cx: &Context) -> AffineExprKind {
        self.node(cx).kind
    }

    /// The integer, if the expression is just that.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        match self.kind(cx) {
            AffineExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The dimension or symbol, if the expression is just that.
    pub fn as_input(self, cx: &Context) -> Option<AffineInput> {
        match self.kind(cx) {
            AffineExprKind::Input(input) => Some(input),
            _ => None,
        }
    }

    /// The operands, if the top node is `op`.
    pub(super) fn operands_of(self, cx: &Context, op: AffineBinaryOp) -> Option<(Self, Self)> {
        match self.kind(cx) {
            AffineExprKind::Binary(found, left, right) if found == op => Some((left, right)),
            _ => None,
        }
    }

    /// The operands, if the top node is `op` with a constant on its right.
    pub(super) fn with_constant(self, cx: &Context, op: AffineBinaryOp) -> Option<(Self, i64)> {
        let (left, right) = self.operands_of(cx, op)?;
        Some((left, right.as_constant(cx)?))
    }

    /// Whether it is made of symbols and constants alone.
    pub fn is_symbolic(self, cx: &Context) -> bool {
        self.dims_needed(cx) == 0
    }

    /// Whether it multiplies and divides by constants alone. If not, it is *semi-affine*.
    pub fn is_pure_affine(self, cx: &Context) -> bool {
        self.node(cx).pure_affine
    }

    /// The greatest number that its form shows every value to be a multiple of; 0 for zero.
    pub fn largest_known_divisor(self, cx: &Context) -> u64 {
        self.node(cx).divisor
    }

    /// One more than the last position of a dimension in it, or 0.
    pub fn dims_needed(self, cx: &Context) -> u32 {
        self.node(cx).dims
    }

    /// One more than the last position of a symbol in it, or 0.
    pub fn symbols_needed(self, cx: &Context) -> u32 {
        self.node(cx).symbols
    }

    /// Its levels of nesting, where a sum `a + b + c + ...` of any length is one level.
    pub fn depth(self, cx: &Context) -> u32 {
        self.node(cx).depth
    }

    /// Its nodes when written out, up to `u32::MAX`. Repeated substitution can make this
    /// exponential in the memory that the expression takes.
    pub fn tree_size(self, cx: &Context) -> u32 {
        self.node(cx).tree_size
    }
}
