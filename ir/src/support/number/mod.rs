//! Exact numbers, for attributes and folders.
//!
//! An [`Integer`] is unbounded and has no width: a type gives it one, through
//! [`wrap_signed`](Integer::wrap_signed) and [`fits_signed`](Integer::fits_signed) and their
//! unsigned twins. A [`Float`] is a bit pattern in one of MLIR's float formats, a [`FloatKind`].
//! Every float operation works out the exact result and rounds it once.
//!
//! ```
//! use tomlir::number::{Float, FloatKind, Integer};
//!
//! let sum = Integer::from(100) + Integer::from(100);
//! assert_eq!(sum.wrap_signed(8), Integer::from(-56));
//!
//! let tenth = Float::from_decimal(FloatKind::BF16, "0.1").unwrap();
//! assert_eq!((tenth + tenth).to_string(), "2.001950e-01");
//! ```

mod digits;
mod encoding;
mod float;
mod float_ops;
mod float_read;
mod float_write;
mod integer;
mod integer_ops;
mod kind;

pub(crate) use digits::write_u64;
pub use float::{Float, Rounded, Rounding};
pub use integer::Integer;
pub(crate) use integer::bytes_of_words;
pub use kind::FloatKind;
