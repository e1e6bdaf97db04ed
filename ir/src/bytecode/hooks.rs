//! What a dialect can add to the format.

use super::{Reader, Writer};
use crate::context::{Attribute, Context, Type};
use crate::graph::{Ir, Op, OpState};
use crate::support::diagnostic::{Result, refuse};

/// The `bytecode` hook of a dialect: its version, and binary encodings for its types and attributes. It is MLIR's
/// `BytecodeDialectInterface`. Implement the methods that you need.
///
/// ```
/// mod units {
///     use tomlir::bytecode::{DialectEncoding, Reader, Writer};
///     use tomlir::{Result, Type};
///
///     tomlir::dialect!(spec = r#"
///         dialect = { name = "units", hooks = ["bytecode"] }
///         types.metres = { parameters = ["power: i64"], format = "`<` $power `>`" }
///     "#);
///
///     impl DialectEncoding for UnitsDialect {
///         fn write_type(&self, writer: &mut Writer<'_>, ty: Type) -> bool {
///             let cx = writer.context();
///             ty.cast::<MetresType>(cx).map(|ty| writer.signed(ty.power(cx))).is_some()
///         }
///
///         fn read_type(&self, reader: &mut Reader<'_>) -> Result<Type> {
///             Ok(MetresType::try_new(reader.context(), reader.signed()?)?.into())
///         }
///     }
/// }
/// # fn main() {}
/// ```
#[expect(unused_variables, reason = "the defaults name their parameters for implementers")]
pub trait DialectEncoding: Sync {
    /// The version that is written with the dialect, such as `[1, 2]`. It has none if this is empty. Versions
    /// compare number by number, and a file with a newer one is refused.
    fn version(&self) -> &[u64] {
        &[]
    }

    /// Brings what was read from an `older` version up to date, before it is verified. `older` is empty for a file
    /// that gives the dialect no version.
    fn upgrade(&self, ir: &mut Ir, root: Op, older: &[u64]) -> Result<()> {
        Ok(())
    }

    /// Writes a type of the dialect, or gives `false` to have it written as text.
    fn write_type(&self, writer: &mut Writer<'_>, ty: Type) -> bool {
        false
    }

    /// Reads all that [`write_type`](Self::write_type) wrote.
    fn read_type(&self, reader: &mut Reader<'_>) -> Result<Type> {
        refuse("it has no binary encoding for its types")
    }

    /// Writes an attribute of the dialect, or gives `false` to have it written as text.
    fn write_attribute(&self, writer: &mut Writer<'_>, attribute: Attribute) -> bool {
        false
    }

    /// Reads all that [`write_attribute`](Self::write_attribute) wrote.
    fn read_attribute(&self, reader: &mut Reader<'_>) -> Result<Attribute> {
        refuse("it has no binary encoding for its attributes")
    }

    /// Reads the properties of an op whose declared attributes were others in an
    /// [older version](Reader::dialect_version), and sets them in `state`. `name` is the one in the file. With `false`,
    /// nothing was read, and the properties are taken to be as the spec declares them today.
    fn read_old_properties(&self, reader: &mut Reader<'_>, name: &str, state: &mut OpState) -> Result<bool> {
        Ok(false)
    }
}

pub(super) type Hooks = Option<&'static dyn DialectEncoding>;

pub(super) fn hooks_of(cx: &Context, dialect: &[u8]) -> Hooks {
    cx.dialect_defs().iter().find_map(|def| def.hooks.bytecode.filter(|_| def.name.as_bytes() == dialect))
}
