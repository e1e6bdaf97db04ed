//! The fields of a derived op: the Rust type of each must be what its constraint reads as.

use syn::ext::IdentExt;

use crate::model::{AttrField, Constraint, Encoding, Op};
use crate::support::Mistakes;
use crate::syntax::Subject;
use crate::syntax::derive::{Count, Declared, RustType};
use crate::tables::Presence;

pub(crate) fn derived_fields(op: &Op, fields: &[Declared], mistakes: &mut Mistakes) {
    for field in fields.iter().filter(|_| !op.has_mistakes) {
        if let Some(proper) = field.proper_type(op) {
            let (kind, name) = (field.kind.marker(), field.ident.unraw());
            mistakes.add(field.written.span(), format!("the {kind} `{name}` is a `{}` in Rust", proper.spelling()));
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
        Encoding::Integer(_, scalar) | Encoding::Float(_, scalar) => scalar.to_string(),
        Encoding::String | Encoding::SymbolName | Encoding::FlatSymbolRef => "String".to_owned(),
        Encoding::Type(held) => held.as_deref().map_or_else(|| "Type".to_owned(), handle),
        Encoding::IntArray(_) => "Vec<i64>".to_owned(),
        Encoding::Enum(def) => def.entry.rust_name.clone(),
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
}
