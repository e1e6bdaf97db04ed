//! The `opt` tool of [tomlir](https://docs.rs/tomlir) as a library: a driver with `mlir-opt`'s flags,
//! for the shipped dialects and passes and your own. The module [`lit`] tests such a tool.
//!
//! ```no_run
//! mod toy {
//!     tomlir::dialect!(name = "toy");
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     tomlir_cli::Opt::new("toy-opt").dialect(toy::DIALECT).main()
//! }
//! ```

mod atomic;
pub mod lit;
mod opt;
mod terminal;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;

pub use opt::Opt;
// Naming it is what makes rustc take the runtime and the dialects from it.
#[cfg(feature = "dynamic")]
use tomlir_dylib as _;
