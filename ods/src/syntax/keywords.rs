//! The words that a spec chooses from, as types.

/// One of a fixed set of words.
pub trait Keyword: Copy + PartialEq + 'static {
    /// The whole set.
    const ALL: &[Self];
    /// The word for each of [`ALL`](Self::ALL).
    const WORDS: &[&str];

    /// As a spec writes it.
    fn word(self) -> &'static str;

    /// The one that is written `word`.
    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|other| *other == word).map(|index| Self::ALL[index])
    }
}

macro_rules! keywords {
    ($($(#[$doc:meta])* $visibility:vis enum $name:ident { $($variant:ident = $word:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        $visibility enum $name { $(#[doc = $word] $variant,)* }

        impl Keyword for $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const WORDS: &[&str] = &[$($word),*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }
    )*};
}

keywords! {
    /// A key of any table in a spec. The schema says which tables have it.
    pub(crate) enum Key {
        Alias = "alias",
        Attributes = "attributes",
        Benefit = "benefit",
        Canonical = "canonical",
        Cases = "cases",
        Checks = "checks",
        Constraints = "constraints",
        Conversion = "conversion",
        Default = "default",
        DefaultBuilders = "default_builders",
        DefaultDialect = "default_dialect",
        Deprecated = "deprecated",
        Description = "description",
        Dialect = "dialect",
        Directives = "directives",
        DiscardableAttributes = "discardable_attributes",
        Doc = "doc",
        Encoding = "encoding",
        Enums = "enums",
        Examples = "examples",
        Extends = "extends",
        Flags = "flags",
        Format = "format",
        FormerNames = "former_names",
        Functions = "functions",
        Hint = "hint",
        Hints = "hints",
        Hooks = "hooks",
        Implies = "implies",
        Include = "include",
        Interfaces = "interfaces",
        Is = "is",
        Let = "let",
        Match = "match",
        Message = "message",
        Methods = "methods",
        Mnemonic = "mnemonic",
        Name = "name",
        NameFrom = "name_from",
        NamesFrom = "names_from",
        On = "on",
        Open = "open",
        Operands = "operands",
        Ops = "ops",
        Parameters = "parameters",
        Patterns = "patterns",
        PrimaryGroups = "primary_groups",
        Prefix = "prefix",
        Properties = "properties",
        Quoted = "quoted",
        Regions = "regions",
        Relations = "relations",
        Replace = "replace",
        Required = "required",
        Results = "results",
        Rule = "rule",
        RustName = "rust_name",
        Separator = "separator",
        Shared = "shared",
        StoredAs = "stored_as",
        Successors = "successors",
        Summary = "summary",
        Templates = "templates",
        Traits = "traits",
        Type = "type",
        Types = "types",
        Uses = "uses",
        Value = "value",
        Verify = "verify",
        Where = "where",
    }

    /// A hook of a dialect as a whole.
    pub enum DialectHook {
        MaterializeConstant = "materialize_constant",
        VerifyOpAttribute = "verify_op_attribute",
        VerifyArgumentAttribute = "verify_argument_attribute",
        VerifyResultAttribute = "verify_result_attribute",
        Bytecode = "bytecode",
    }

    /// What a dialect can be open to.
    pub(crate) enum Undeclared {
        Ops = "ops",
        Types = "types",
        Attributes = "attributes",
    }

    /// A hook of an op.
    pub enum OpHook {
        Verify = "verify",
        VerifyRegions = "verify_regions",
        Syntax = "syntax",
        Infer = "infer",
        Fold = "fold",
        Canonicalize = "canonicalize",
        ResultName = "result_name",
        ArgumentName = "argument_name",
    }

    /// A hook of a type or an attribute.
    pub enum ParametricHook {
        Verify = "verify",
        Normalize = "normalize",
        Syntax = "syntax",
        Alias = "alias",
    }

    /// A hook of a named constraint.
    pub enum ConstraintHook {
        Check = "check",
        Build = "build",
    }

    /// A hook of a trait or an interface.
    pub enum VerifyHook {
        BeforeRegions = "verify",
        AfterRegions = "verify_regions",
    }

    /// What a trait or an interface is on.
    pub(crate) enum Host {
        Op = "op",
        Type = "type",
        Attribute = "attribute",
    }

    /// What a constraint is about.
    pub(crate) enum Subject {
        Type = "type",
        Attribute = "attribute",
        Region = "region",
    }

    /// The kind of a named constraint's parameter.
    pub(crate) enum ConstraintParameter {
        Int = "int",
        Ints = "ints",
        Str = "str",
        Type = "type",
        Types = "types",
        Attribute = "attribute",
        Attributes = "attributes",
    }

    /// The kind of a trait's parameter.
    pub(crate) enum TraitParameter {
        Int = "int",
        Str = "str",
        Op = "op",
        Ops = "ops",
        Field = "field",
        Fields = "fields",
    }

    /// The kind of Rust value that a named constraint asks for.
    pub(crate) enum EncodingName {
        Unit = "unit",
        Bool = "bool",
        Integer = "integer",
        Float = "float",
        String = "string",
        SymbolName = "symbol_name",
        FlatSymbolRef = "flat_symbol_ref",
        Type = "type",
        DenseArray = "dense_array",
    }

    /// What holds the value of an enum.
    pub(crate) enum Storage {
        Attribute = "attribute",
        I8 = "i8",
        I16 = "i16",
        I32 = "i32",
        I64 = "i64",
    }

    /// One of Rust's primitive types.
    pub(crate) enum Scalar {
        Bool = "bool",
        I8 = "i8",
        I16 = "i16",
        I32 = "i32",
        I64 = "i64",
        U8 = "u8",
        U16 = "u16",
        U32 = "u32",
        U64 = "u64",
        F32 = "f32",
        F64 = "f64",
    }
}

impl Host {
    pub(crate) fn plural(self) -> String {
        format!("{self}s")
    }
}

impl Subject {
    pub(crate) fn with_article(self) -> String {
        format!("{} {self}", if self == Self::Attribute { "an" } else { "a" })
    }
}

impl ConstraintParameter {
    /// What its arguments are about, if they are constraints.
    pub(crate) fn subject(self) -> Option<Subject> {
        match self {
            Self::Int | Self::Ints | Self::Str => None,
            Self::Type | Self::Types => Some(Subject::Type),
            Self::Attribute | Self::Attributes => Some(Subject::Attribute),
        }
    }
}

impl Storage {
    /// The width of the integer, if it is one.
    pub(crate) fn bits(self) -> Option<u32> {
        self.word().strip_prefix('i')?.parse().ok()
    }
}

impl Scalar {
    pub(crate) fn bits(self) -> u32 {
        self.word()[1..].parse().unwrap_or(1)
    }

    pub(crate) fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    pub(crate) fn is_unsigned(self) -> bool {
        matches!(self, Self::U8 | Self::U16 | Self::U32 | Self::U64)
    }

    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}
