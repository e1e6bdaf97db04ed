//! Declarative formats: the text of each directive, the checker's mistakes, and random formats.

mod by_hand;
mod directives;
mod random;
