//! Example dialects, written as a user writes them. The tests use them from outside this crate.

pub mod checked;
pub mod calc;
pub mod fortran;
