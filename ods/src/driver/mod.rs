//! What runs the stages: the library API, and the macros.

#[cfg(feature = "tools")]
pub mod catalog;
mod derive;
#[cfg(feature = "tools")]
mod excerpt;
pub(crate) mod library;
pub mod macros;
mod passed;
mod spec;

pub use library::Library;
pub use spec::Spec;
