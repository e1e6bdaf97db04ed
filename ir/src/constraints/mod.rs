//! The hooks of the prelude's constraints.

tomlir_macros::prelude!(constraints);
