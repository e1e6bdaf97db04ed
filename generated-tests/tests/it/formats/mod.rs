//! Declarative formats: the text of each directive, the checker's mistakes, and random formats.

mod directives;
mod random;
