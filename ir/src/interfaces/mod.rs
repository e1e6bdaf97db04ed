//! The interfaces of the prelude.

tomlir_macros::prelude!(interfaces);
