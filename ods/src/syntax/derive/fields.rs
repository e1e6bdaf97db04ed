//! What the Rust type of a struct's field says about the op's field.

use syn::spanned::Spanned;
use syn::{GenericArgument, Ident, PathArguments};

use crate::support::Text;
use crate::syntax::Key;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Operand,
    Result,
    Attribute,
    Property,
    Region,
    Successor,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Operand, Self::Result, Self::Attribute, Self::Property, Self::Region, Self::Successor];

    /// The attribute that marks such a field, and the key of the op's list of them.
    fn words(self) -> (&'static str, Key) {
        match self {
            Self::Operand => ("operand", Key::Operands),
            Self::Result => ("result", Key::Results),
            Self::Attribute => ("attribute", Key::Attributes),
            Self::Property => ("property", Key::Properties),
            Self::Region => ("region", Key::Regions),
            Self::Successor => ("successor", Key::Successors),
        }
    }

    pub(crate) fn marker(self) -> &'static str {
        self.words().0
    }

    pub(crate) fn list(self) -> Key {
        self.words().1
    }

    /// The handle that a field of this kind holds, and the constraint that admits all of them.
    pub(crate) fn handle(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Operand | Self::Result => Some(("Value", "AnyType")),
            Self::Region => Some(("Region", "AnyRegion")),
            Self::Successor => Some(("Block", "AnySuccessor")),
            Self::Attribute | Self::Property => None,
        }
    }
}

/// The constraint that an attribute of each Rust type has unless it names another.
const USUAL_ATTRIBUTES: &[(&str, &str)] = &[
    ("bool", "BoolAttr"),
    ("i8", "I8Attr"),
    ("i16", "I16Attr"),
    ("i32", "I32Attr"),
    ("i64", "I64Attr"),
    ("u8", "UI8Attr"),
    ("u16", "UI16Attr"),
    ("u32", "UI32Attr"),
    ("u64", "UI64Attr"),
    ("f32", "F32Attr"),
    ("f64", "F64Attr"),
    ("String", "StrAttr"),
    ("Vec<i64>", "DenseI64ArrayAttr"),
    ("Type", "TypeAttr"),
    ("Attribute", "AnyAttr"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Count {
    One,
    Option,
    Vec,
    VecOfVecs,
}

pub(crate) struct RustType {
    pub(crate) count: Count,
    /// Without its path.
    pub(crate) item: String,
}

pub(crate) struct Declared {
    pub(crate) ident: Ident,
    pub(crate) kind: Kind,
    pub(crate) ty: RustType,
    pub(crate) written: Text,
}

/// The last segment of a path type, and its one type argument if it has any.
fn split(ty: &syn::Type) -> syn::Result<(String, Option<&syn::Type>)> {
    let last = match ty {
        syn::Type::Group(group) => return split(&group.elem),
        syn::Type::Path(path) => path.path.segments.last(),
        _ => None,
    };
    let last = last.ok_or_else(|| {
        syn::Error::new(ty.span(), "expected an owned type, such as `Value`, `Vec<Value>` or `String`")
    })?;
    let argument = match &last.arguments {
        PathArguments::AngleBracketed(arguments) => arguments.args.first(),
        _ => None,
    };
    Ok((
        last.ident.to_string(),
        argument.and_then(|found| if let GenericArgument::Type(ty) = found { Some(ty) } else { None }),
    ))
}

impl RustType {
    pub(crate) fn read(ty: &syn::Type) -> syn::Result<Self> {
        let (name, Some(argument)) = split(ty)? else { return Ok(Self { count: Count::One, item: split(ty)?.0 }) };
        let Self { count, item } = Self::read(argument)?;
        match (name.as_str(), count) {
            ("Vec", Count::One) if item == "i64" => Ok(Self { count, item: "Vec<i64>".to_owned() }),
            ("Vec", Count::One) => Ok(Self { count: Count::Vec, item }),
            ("Vec", Count::Vec) => Ok(Self { count: Count::VecOfVecs, item }),
            ("Option", Count::One) => Ok(Self { count: Count::Option, item }),
            _ => Err(syn::Error::new(ty.span(), "a field is a value, or an `Option` or a `Vec` of one")),
        }
    }

    pub(crate) fn spelling(&self) -> String {
        let item = &self.item;
        match self.count {
            Count::One => item.clone(),
            Count::Option => format!("Option<{item}>"),
            Count::Vec => format!("Vec<{item}>"),
            Count::VecOfVecs => format!("Vec<Vec<{item}>>"),
        }
    }

    pub(crate) fn usual_kind(&self) -> Kind {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.handle().is_some_and(|handle| handle.0 == self.item))
            .unwrap_or(Kind::Attribute)
    }

    /// Whether it is a list that no attribute is read as.
    pub(crate) fn is_variadic(&self) -> bool {
        matches!(self.count, Count::Vec | Count::VecOfVecs)
    }

    /// An enum or an attribute's handle is its own constraint.
    pub(crate) fn usual_constraint(&self, kind: Kind) -> String {
        let usual = kind.handle().or_else(|| USUAL_ATTRIBUTES.iter().copied().find(|usual| usual.0 == self.item));
        usual.map_or(&*self.item, |usual| usual.1).to_owned()
    }

    /// `VariadicOfVariadic` names its sizes, so a list of lists gives `"Constraint, sizes"`.
    pub(crate) fn wrap(&self, constraint: &str) -> String {
        match self.count {
            Count::One => constraint.to_owned(),
            Count::Option => format!("Optional<{constraint}>"),
            Count::Vec => format!("Variadic<{constraint}>"),
            Count::VecOfVecs => format!("VariadicOfVariadic<{constraint}>"),
        }
    }
}
