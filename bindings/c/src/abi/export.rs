//! Exporting functions, so that no panic leaves them.

use std::fmt::Display;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Exports safe functions under their own names. One that panics gives its result's default: null, zero or failure.
///
/// The headers are generated from the signatures as they are spelled here, and from the doc comments.
macro_rules! export {
    ($(
        $(#[doc = $doc:literal])*
        fn $name:ident($($parameter:ident: $ty:ty),* $(,)?) $(-> $result:ty)? $body:block
    )*) => {
        $(const _: () = {
            #[allow(clippy::too_many_arguments)]
            fn body($($parameter: $ty),*) $(-> $result)? $body

            // SAFETY: the name is that of a function of MLIR's C API, which a program links in place of MLIR's, or it
            // starts with `tomlir`.
            #[allow(unsafe_code, non_snake_case, clippy::let_unit_value)]
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($parameter: $ty),*) $(-> $result)? {
                let mut result = Default::default();
                $crate::abi::guard(stringify!($name), &mut || result = body($($parameter),*));
                result
            }
        };)*

        #[cfg(test)]
        inventory::submit!($crate::abi::Declarations {
            module: module_path!(),
            line: line!(),
            functions: &[$($crate::abi::Declaration {
                docs: &[$($doc),*],
                name: stringify!($name),
                parameters: &[$((stringify!($parameter), stringify!($ty))),*],
                result: stringify!($($result)?),
            }),*],
        });
    };
}
pub(crate) use export;

/// The functions of one [`export!`].
#[cfg(test)]
pub(crate) struct Declarations {
    pub(crate) module: &'static str,
    pub(crate) line: u32,
    pub(crate) functions: &'static [Declaration],
}

#[cfg(test)]
inventory::collect!(Declarations);

#[cfg(test)]
pub(crate) struct Declaration {
    pub(crate) docs: &'static [&'static str],
    pub(crate) name: &'static str,
    /// Names and Rust types.
    pub(crate) parameters: &'static [(&'static str, &'static str)],
    pub(crate) result: &'static str,
}

/// Runs the body of `function`, and reports a panic on standard error.
pub(crate) fn guard(function: &str, body: &mut dyn FnMut()) {
    let Err(panic) = catch_unwind(AssertUnwindSafe(body)) else { return };
    let why = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    // There is nowhere else to report that this failed.
    _ = writeln!(std::io::stderr(), "tomlir: {function}: {}", why.unwrap_or("it panicked"));
}

/// Ends a call that breaks the API's contract, where MLIR would assert. It is no bug here, so no panic hook runs.
#[cold]
pub(crate) fn misuse(why: impl Display) -> ! {
    resume_unwind(Box::new(why.to_string()))
}

/// As `expect`, for what the caller must see to.
pub(crate) trait OrMisuse<T> {
    fn or_misuse(self, why: &str) -> T;
}

impl<T> OrMisuse<T> for Option<T> {
    fn or_misuse(self, why: &str) -> T {
        match self {
            Some(value) => value,
            None => misuse(why),
        }
    }
}
