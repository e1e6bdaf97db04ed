//! MLIR text.

/// Reads types and attributes.
pub struct Parser<'a>(std::marker::PhantomData<&'a ()>);
/// Reads ops.
pub struct OpParser<'a>(std::marker::PhantomData<&'a ()>);
/// Writes types and attributes.
pub struct Printer<'a>(std::marker::PhantomData<&'a ()>);
/// Writes ops.
pub struct OpPrinter<'a>(std::marker::PhantomData<&'a ()>);
