//! The generator behind tomlir.
