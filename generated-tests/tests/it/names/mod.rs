//! The names of values, of ops and of enum cases.

mod cases;
mod ops;
mod values;
