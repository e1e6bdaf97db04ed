//! Affine expressions: integer arithmetic over dimensions and symbols.
//!
//! Expressions are interned, and simplified as they are built by the same local rules as MLIR's, so
//! they print alike. No simplification changes a value or wraps: constants whose sum or product
//! would overflow `i64` stay apart. As in MLIR, a divisor that is not a constant is taken to be
//! positive. Nothing here recurses on the depth of an expression.
//!
//! ```
//! use tomlir::Context;
//! use tomlir::affine::Expr;
//!
//! let cx = Context::new([]);
//! let (d0, s0) = (Expr::dim(&cx, 0), Expr::symbol(&cx, 0));
//! let tile = (d0 + s0 * 8).floor_div(4);
//! assert_eq!(tile.to_string(), "d0 floordiv 4 + s0 * 2");
//! assert_eq!(tile.finish().evaluate(&cx, &[-1], &[5]), Some(9));
//! ```

mod flatten;
mod node;
mod operators;
mod rules;
mod semi_affine;
mod walk;
mod write;

pub(crate) use node::AffineNode;
pub use node::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
pub use operators::{Expr, IntoAffineExpr};
