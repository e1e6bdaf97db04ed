//! What the Rust type of a struct's field says about the op's field.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{DeriveInput, GenericArgument, Ident, PathArguments};

use crate::mistake::Mistakes;
use crate::model::{AttrField, Constraint, Encoding, Op, Presence, Subject};
use crate::names;
use crate::source::Text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Operand,
    Result,
    Attribute,
    Property,
    Region,
    Successor,
}

impl Kind {
    pub(super) const ALL: [Self; 6] =
        [Self::Operand, Self::Result, Self::Attribute, Self::Property, Self::Region, Self::Successor];

    /// The attribute that marks such a field, and the key of the op's list of them.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Operand => ("operand", "operands"),
            Self::Result => ("result", "results"),
            Self::Attribute => ("attribute", "attributes"),
            Self::Property => ("property", "properties"),
            Self::Region => ("region", "regions"),
            Self::Successor => ("successor", "successors"),
        }
    }

    pub(super) fn marker(self) -> &'static str {
        self.words().0
    }

    pub(super) fn list(self) -> &'static str {
        self.words().1
    }

    /// The handle that a field of this kind holds, and the constraint that admits all of them.
    fn handle(self) -> Option<(&'static str, &'static str)> {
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
enum Count {
    One,
    Option,
    Vec,
    VecOfVecs,
}

pub(super) struct RustType {
    count: Count,
    /// Without its path.
    item: String,
}

pub(super) struct Declared {
    pub(super) ident: Ident,
    pub(super) kind: Kind,
    pub(super) ty: RustType,
    pub(super) written: Text,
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
    pub(super) fn read(ty: &syn::Type) -> syn::Result<Self> {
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

    pub(super) fn spelling(&self) -> String {
        let item = &self.item;
        match self.count {
            Count::One => item.clone(),
            Count::Option => format!("Option<{item}>"),
            Count::Vec => format!("Vec<{item}>"),
            Count::VecOfVecs => format!("Vec<Vec<{item}>>"),
        }
    }

    pub(super) fn usual_kind(&self) -> Kind {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.handle().is_some_and(|handle| handle.0 == self.item))
            .unwrap_or(Kind::Attribute)
    }

    /// Whether it is a list that no attribute is read as.
    pub(super) fn is_variadic(&self) -> bool {
        matches!(self.count, Count::Vec | Count::VecOfVecs)
    }

    /// An enum or an attribute's handle is its own constraint.
    pub(super) fn usual_constraint(&self, kind: Kind) -> String {
        let usual = kind.handle().or_else(|| USUAL_ATTRIBUTES.iter().copied().find(|usual| usual.0 == self.item));
        usual.map_or(&*self.item, |usual| usual.1).to_owned()
    }

    /// `VariadicOfVariadic` names its sizes, so a list of lists gives `"Constraint, sizes"`.
    pub(super) fn wrap(&self, constraint: &str) -> String {
        match self.count {
            Count::One => constraint.to_owned(),
            Count::Option => format!("Optional<{constraint}>"),
            Count::Vec => format!("Variadic<{constraint}>"),
            Count::VecOfVecs => format!("VariadicOfVariadic<{constraint}>"),
        }
    }
}

/// The owned form of what an attribute's accessor gives.
fn owned_type(field: &AttrField) -> RustType {
    let handle = |constraint: &Constraint| match &constraint.class {
        Some(class) => class.rust_name.clone(),
        None => if constraint.subject == Subject::Type { "Type" } else { "Attribute" }.to_owned(),
    };
    let item = match &field.constraint.encoding {
        Encoding::Handle | Encoding::Number(_) | Encoding::Array(_) => handle(&field.constraint),
        Encoding::Unit => return RustType { count: Count::One, item: "bool".to_owned() },
        Encoding::Bool => "bool".to_owned(),
        Encoding::Integer(_, scalar) | Encoding::Float(_, scalar) => scalar.name(),
        Encoding::String | Encoding::SymbolName | Encoding::FlatSymbolRef => "String".to_owned(),
        Encoding::Type(held) => held.as_deref().map_or_else(|| "Type".to_owned(), handle),
        Encoding::IntArray(_) => "Vec<i64>".to_owned(),
        Encoding::Enum(def) => def.item.rust_name.clone(),
    };
    RustType { count: if matches!(field.presence, Presence::Optional) { Count::Option } else { Count::One }, item }
}

impl Declared {
    /// The Rust type that the field must have, where it has another.
    fn proper_type(&self, op: &Op) -> Option<RustType> {
        let proper = match self.kind.handle() {
            Some((handle, _)) => RustType { count: self.ty.count, item: handle.to_owned() },
            None => owned_type(op.attributes.iter().find(|field| self.ident.unraw() == *field.name)?),
        };
        // With a default the accessor always has a value, but the attribute may be absent.
        let is_optional_with_default = self.ty.count == Count::Option && proper.count == Count::One;
        (proper.item != self.ty.item || (proper.count != self.ty.count && !is_optional_with_default)).then_some(proper)
    }

    fn read(&self) -> TokenStream {
        let ident = &self.ident;
        let accessor = names::ident(&names::accessor(&self.ident.unraw().to_string()));
        let (value, into) = (quote!(op.#accessor(ir)), quote!(::core::convert::Into::into));
        let is_borrowed = ["String", "Vec<i64>"].contains(&self.ty.item.as_str());
        match self.ty.count {
            Count::Option if is_borrowed => quote!(#ident: ::core::option::Option::<&_>::from(#value).map(#into)),
            Count::VecOfVecs => quote!(#ident: #value.into_iter().map(#into).collect()),
            _ => quote!(#ident: #into(#value)),
        }
    }
}

/// `Struct::of(ir, op)`, which copies an op's fields into the struct that declared it.
pub(super) fn snapshot(
    item: &DeriveInput,
    op: &Op,
    fields: &[Declared],
    mistakes: &mut Mistakes,
) -> Option<TokenStream> {
    let name = &item.ident;
    let handle = names::ident(&op.item.rust_name);
    let idents = fields.iter().map(|field| &field.ident);
    for field in fields.iter().filter(|_| !op.is_damaged) {
        if let Some(proper) = field.proper_type(op) {
            let message =
                format!("the {} `{}` is a `{}` in Rust", field.kind.marker(), field.ident.unraw(), proper.spelling());
            mistakes.add(field.written.span(), message);
        }
    }
    let (reads, visibility) = (fields.iter().map(Declared::read), &item.vis);
    let unused = fields.is_empty().then(|| quote!(let _ = (ir, op);));
    (mistakes.count() == 0).then(|| {
        quote! {
            impl #name {
                /// A copy of the fields of `op`.
                #[inline]
                #visibility fn of(ir: &::tomlir::Ir, op: #handle) -> Self { #unused Self { #(#reads),* } }
            }

            // Declaring the op is a use of the struct and of each field.
            const _: fn(&::tomlir::Ir, #handle) = |ir, op| {
                let _fields = #name::of(ir, op);
                #(let _ = &_fields.#idents;)*
            };
        }
    })
}
