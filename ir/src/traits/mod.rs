//! The traits of the prelude.

tomlir_macros::prelude!(traits);
