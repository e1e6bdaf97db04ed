//! The macros of tomlir.
