//! The writer. It goes over the IR once, and numbers each string, type and attribute where it first meets it. So the
//! same IR always gives the same bytes.

mod buffer;
mod builtin;
mod entries;
mod ops;
mod properties;
mod sections;

use std::io::{self, BufWriter, Write};

pub use entries::Writer;

use super::format::VERSION;
use crate::graph::{Ir, Op};
use crate::support::diagnostic::{Result, require};
use buffer::Buffer;

/// The bytecode of `op`, with the default [`WriteOptions`]. The errors are those of [`WriteOptions::encode`].
pub fn write(ir: &Ir, op: impl Into<Op>) -> Result<Vec<u8>> {
    WriteOptions::new().encode(ir, op).map(|encoded| encoded.to_vec())
}

/// How bytecode is written.
///
/// ```
/// # use tomlir::bytecode::WriteOptions;
/// fn save(ir: &tomlir::Ir, module: tomlir::Op) -> Result<(), Box<dyn std::error::Error>> {
///     let encoded = WriteOptions::new().version(5).encode(ir, module)?;
///     Ok(encoded.write_to(&mut std::fs::File::create("model.mlirbc")?)?)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct WriteOptions {
    version: u32,
}

impl Default for WriteOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl WriteOptions {
    /// The newest [`VERSION`].
    pub const fn new() -> Self {
        Self { version: VERSION }
    }

    /// The version of the format, for readers that know only an older one.
    pub const fn version(self, version: u32) -> Self {
        Self { version }
    }

    /// Encodes `op`, with all that is in it and the resources that it uses. It is not verified.
    ///
    /// # Errors
    /// If there is no such version, or the bytecode could not be read back whole: `op` uses a value or a block from
    /// outside, is past the [limits](super::limits), lacks a required attribute, or has what the version has no place for.
    pub fn encode(self, ir: &Ir, op: impl Into<Op>) -> Result<Encoded<'_>> {
        encode(ir, op.into(), self.version)
    }
}

fn encode(ir: &Ir, root: Op, version: u32) -> Result<Encoded<'_>> {
    let known = format_args!("unsupported version requested {version}, must be in range [0, {VERSION}]");
    require(version <= VERSION, known)?;
    let mut writer = Writer::new(ir, version);
    let file = ops::write(ir, root, &mut writer).and_then(|ops| writer.file(ir, root, ops));
    file.map(Encoded).map_err(|error| error.or_at_op(ir, root))
}

/// Bytecode that is ready to be written. It borrows dense elements and resources, so it takes little memory.
pub struct Encoded<'a>(Buffer<'a>);

impl Encoded<'_> {
    /// Writes it. `out` needs no buffer of its own.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        self.0.write_to(&mut out).and_then(|()| out.flush())
    }

    /// Its bytes.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.0.len());
        self.0.write_to(&mut bytes).expect("a vector takes any bytes");
        bytes
    }
}

impl std::fmt::Debug for Encoded<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Encoded({} bytes)", self.0.len())
    }
}
