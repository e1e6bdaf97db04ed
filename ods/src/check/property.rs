//! Properties that are not attributes in MLIR, such as `UnitProp` and `ArrayProp<I64Prop>`.
//!
//! An op stores each as the attribute that is nearest to it. So accessors, builders, rules and patterns treat it as
//! that attribute, and only its text differs.

use std::rc::Rc;

use super::Checker;
use crate::model::{Constraint, Encoding, PropertyKind};
use crate::support::Text;
use crate::support::names::is_mlir_word;
use crate::syntax::{Expr, ExprKind, Subject};
use crate::tables::EnumStorage;

/// Each kind's name, and how it is written.
pub(super) const KINDS: [(&str, &str); 11] = [
    ("UnitProp", "UnitProp"),
    ("UnitAttrProp", "UnitAttrProp"),
    ("BoolProp", "BoolProp"),
    ("I32Prop", "I32Prop"),
    ("I64Prop", "I64Prop"),
    ("StringProp", "StringProp"),
    ("EnumProp", "EnumProp<Enum>"),
    ("NamedEnumProp", "NamedEnumProp<Enum, \"keyword\">"),
    ("ArrayProp", "ArrayProp<I64Prop>"),
    ("IntArrayProp", "IntArrayProp<I64Prop>"),
    ("OptionalProp", "Optional<I64Prop>"),
];

/// What stands for a `UnitProp` in a dictionary.
const UNIT_OR_FALSE: &str = "AnyAttrOf<builtin.UnitAttr, ConfinedAttr<builtin.BoolAttr, builtin.IntMaxValue<0>>>";

impl Checker<'_> {
    /// Whether `expr` is meant as a kind of property. A constraint of the same name comes first.
    pub(super) fn names_a_property(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, ExprKind::Name(name, _) if name.ends_with("Prop") && self.scope.meaning(name, None).is_none())
    }

    /// The kind that `expr` spells, and the constraint on the attribute that stores it.
    pub(super) fn property(&mut self, expr: &Expr, is_optional: bool) -> Option<(PropertyKind, Rc<Constraint>)> {
        let (kind, stored) = if is_optional { self.inner_kind(expr) } else { self.property_kind(expr) }?;
        let stored = Expr::parse(&Text::new(&stored, expr.span().clone()), self.mistakes)?;
        let constraint = Constraint { spelling: expr.text.to_string(), ..(*self.constraint(&stored)?).clone() };
        Some((if is_optional { PropertyKind::Optional(Box::new(kind)) } else { kind }, Rc::new(constraint)))
    }

    /// With the spelling of the constraint.
    fn property_kind(&mut self, expr: &Expr) -> Option<(PropertyKind, String)> {
        let ExprKind::Name(name, arguments) = &expr.kind else {
            return self.mistakes.refuse(expr.span(), "expected a kind of property, such as `I64Prop`");
        };
        let dense = |bits| format!("builtin.DenseI{bits}ArrayAttr");
        Some(match (&**name, &arguments[..]) {
            ("UnitProp", []) => (PropertyKind::Unit, "builtin.UnitAttr".to_owned()),
            ("UnitAttrProp", []) => (PropertyKind::Unit, UNIT_OR_FALSE.to_owned()),
            ("BoolProp", []) => (PropertyKind::Bool, "builtin.BoolAttr".to_owned()),
            ("I32Prop", []) => (PropertyKind::Integer(32), "builtin.I32Attr".to_owned()),
            ("I64Prop", []) => (PropertyKind::Integer(64), "builtin.I64Attr".to_owned()),
            ("StringProp", []) => (PropertyKind::String, "builtin.StrAttr".to_owned()),
            ("EnumProp", [of]) => (self.enum_kind(of, None)?, of.text.to_string()),
            ("NamedEnumProp", [of, Expr { kind: ExprKind::Str(word), .. }]) if is_mlir_word(word) => {
                (self.enum_kind(of, Some(word.clone()))?, of.text.to_string())
            }
            ("ArrayProp", [element]) => {
                let (element, stored) = self.inner_kind(element)?;
                let stored = match element {
                    PropertyKind::Integer(bits) => dense(bits),
                    _ => format!("builtin.ArrayAttrOf<{stored}>"),
                };
                (PropertyKind::Array(Box::new(element)), stored)
            }
            ("IntArrayProp", [element]) => match self.property_kind(element)?.0 {
                PropertyKind::Integer(bits) => (PropertyKind::IntArray(bits), dense(bits)),
                _ => return self.mistakes.refuse(element.span(), "expected `I32Prop` or `I64Prop`"),
            },
            _ => return self.refuse_kind(expr, name),
        })
    }

    fn refuse_kind<T>(&mut self, expr: &Expr, name: &Text) -> Option<T> {
        if let Some((_, usage)) = KINDS.iter().find(|kind| *kind.0 == **name) {
            return self.mistakes.refuse(expr.span(), format!("this is written as in `{usage}`"));
        }
        let mistake = self.mistakes.add(name.span(), format!("unknown kind of property `{name}`"));
        mistake.suggest(name, KINDS.iter().map(|kind| kind.0));
        None
    }

    /// The kind of an array's elements, or of an optional property's value.
    fn inner_kind(&mut self, expr: &Expr) -> Option<(PropertyKind, String)> {
        if expr.arguments_of("Optional").or(expr.arguments_of("OptionalProp")).is_some() {
            return self
                .mistakes
                .refuse(expr.span(), "only a whole property can be optional, as in `Optional<I64Prop>`");
        }
        match self.property_kind(expr)? {
            (PropertyKind::Unit, _) => {
                self.mistakes
                    .add(expr.span(), "a `UnitProp` cannot be optional, or in an array")
                    .help("use `BoolProp`");
                None
            }
            found => Some(found),
        }
    }

    fn enum_kind(&mut self, of: &Expr, mnemonic: Option<String>) -> Option<PropertyKind> {
        let Encoding::Enum(def) = self.constraint_on(of, Subject::Attribute, "a property")?.encoding.clone() else {
            return self.mistakes.refuse(of.span(), format!("`{}` is not an enum", of.text));
        };
        let bits = match def.storage {
            EnumStorage::Integer(bits) => bits,
            EnumStorage::Attribute(_) if def.cases.iter().all(|case| u32::try_from(case.value).is_ok()) => 32,
            EnumStorage::Attribute(_) => 64,
        };
        Some(PropertyKind::Enum { def, bits, mnemonic })
    }
}
