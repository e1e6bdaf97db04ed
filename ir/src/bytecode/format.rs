//! The numbers that the format fixes.

pub(super) const MAGIC: &[u8] = b"ML\xefR";

/// What fills the gap before aligned data.
pub(super) const PADDING: u8 = 0xcb;

/// The newest version of the format, which is written by default. The oldest is 0.
pub const VERSION: u32 = 6;

/// Whether `start` is the start of a file of bytecode. Four bytes decide it.
pub fn is_bytecode(start: &[u8]) -> bool {
    start.starts_with(MAGIC)
}

/// The first version that has each feature.
pub(super) mod since {
    pub(crate) const DIALECT_VERSIONS: u32 = 1;
    /// The regions of an isolated op are a section of their own.
    pub(crate) const NESTED_SECTIONS: u32 = 2;
    pub(crate) const USE_ORDERS: u32 = 3;
    pub(crate) const OPTIONAL_ARGUMENT_LOCATIONS: u32 = 4;
    pub(crate) const OP_NAME_COUNT: u32 = 4;
    /// Before it, an op's declared attributes are in its dictionary.
    pub(crate) const PROPERTIES: u32 = 5;
    pub(crate) const NATIVE_SEGMENT_SIZES: u32 = 6;
}

/// The byte that starts each section.
pub(super) mod section {
    pub(crate) const STRINGS: u8 = 0;
    pub(crate) const DIALECTS: u8 = 1;
    /// The attributes, then the types.
    pub(crate) const ENTRIES: u8 = 2;
    pub(crate) const ENTRY_SIZES: u8 = 3;
    pub(crate) const OPS: u8 = 4;
    pub(crate) const RESOURCES: u8 = 5;
    pub(crate) const RESOURCE_SIZES: u8 = 6;
    /// Only inside that of the dialects.
    pub(crate) const DIALECT_VERSION: u8 = 7;
    pub(crate) const PROPERTIES: u8 = 8;

    /// A bit beside the number.
    pub(crate) const IS_ALIGNED: u8 = 0x80;

    pub(crate) const NAMES: [&str; 9] = [
        "string",
        "dialect",
        "attribute and type",
        "attribute and type offset",
        "IR",
        "resource",
        "resource offset",
        "dialect version",
        "properties",
    ];
}

/// The bits that say which parts an op has.
pub(super) mod has {
    pub(crate) const ATTRIBUTES: u8 = 1;
    pub(crate) const RESULTS: u8 = 1 << 1;
    pub(crate) const OPERANDS: u8 = 1 << 2;
    pub(crate) const SUCCESSORS: u8 = 1 << 3;
    pub(crate) const REGIONS: u8 = 1 << 4;
    pub(crate) const USE_ORDERS: u8 = 1 << 5;
    pub(crate) const PROPERTIES: u8 = 1 << 6;
}

/// The kinds of resource.
pub(super) mod resource {
    pub(crate) const BLOB: u8 = 0;
    pub(crate) const BOOL: u8 = 1;
    pub(crate) const STRING: u8 = 2;
}

/// MLIR numbers the `distinct` attributes in each entry that is text from 0, and so loses which are the same. We
/// call each by this plus the index of its own entry, which MLIR reads as it would any number.
pub(super) const FIRST_SHARED_DISTINCT: u64 = 1 << 31;
