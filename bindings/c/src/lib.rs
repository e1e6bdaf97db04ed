//! MLIR's C API, on tomlir. `docs/c.md` is its manual.
//!
//! Each layer uses only those before it:
//!
//! | Module | Job |
//! |---|---|
//! | `abi` | C's pointers and strings, and exporting a function. All the `unsafe` is here. |
//! | `host` | What an `MlirContext` owns: the IR, what its handles point to, and the diagnostic handlers. |
//! | `api` | The functions, in a module for each header. |

mod abi;
mod host;

mod api;

#[cfg(test)]
mod headers;
