//! Example dialects, written as a user writes them. The tests use them from outside this crate.

pub mod calc;
pub mod checked;
pub mod comparison;
pub mod formats;
pub mod fortran;
pub mod geo;
