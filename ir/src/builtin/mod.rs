//! The builtin types, attributes and locations.

tomlir_macros::prelude!(builtin);
