//! Constraints in ODS: by their own names where ODS has them, and else as records of the dialect.

use std::rc::Rc;

use super::Exporter;
use super::predicate::{base_class, scalar_name};
use super::record::Record;
use super::text::{self, commas};
use crate::model::{Argument, Combinator, Constraint, Definition, Encoding, NamedConstraint, Origin};
use crate::support::names::camel;
use crate::syntax::{ConstraintParameter, Subject};
use crate::tables::TypeBuilder;

/// The constraints of the prelude that ODS lacks, or that cannot stand in ODS wherever they can in a spec.
#[rustfmt::skip]
const NOT_IN_ODS: &[&str] = &[
    "AnyVectorWithAllDimsScalable", "AnyVectorWithTrailingDimScalable", "ArrayAttrOf", "ArrayNthElem", "AttrOfDialect",
    "DenseArrayAttrOf", "DenseArrayNonNegative", "DenseArraySorted", "DenseArrayStrictlyPositive",
    "DenseArrayStrictlySorted", "DenseElementsAttrOf", "ExactType", "F32ElementsAttr", "FixedVectorOfShapeAndType",
    "FloatAttrOf", "FloatNamed", "I64SmallVectorArrayAttr", "IntegerAttrOf", "OpaqueTypeNamed", "ShapedOf",
    "TypeOfDialect", "TypeOrValueSemanticsContainer", "TypedAttrOf",
];

/// How a constraint of the prelude can stand in ODS.
#[derive(PartialEq)]
enum InOds {
    Nowhere,
    Anywhere,
    /// After the base of a `ConfinedAttr`.
    Confining,
    /// It is no `Type`, so only its predicate can stand everywhere.
    AsPredicate,
}

fn in_ods(def: &NamedConstraint) -> InOds {
    let name = &*def.entry.rust_name;
    let is_bound = name.starts_with("Int") && !name.starts_with("IntegerSet") && !name.starts_with("IntElements");
    match name {
        _ if !def.entry.is_in_prelude() || NOT_IN_ODS.contains(&name) || name.starts_with("Has") => InOds::Nowhere,
        "IntValidAlignment" => InOds::Anywhere,
        _ if is_bound || name.ends_with("Count") || name.ends_with("Ct") => InOds::Confining,
        _ if name.ends_with("Like") => InOds::AsPredicate,
        _ => InOds::Anywhere,
    }
}

/// Whether ODS can write `constraint` with no record of the dialect.
pub(super) fn needs_no_record(constraint: &Constraint) -> bool {
    match &constraint.origin {
        Origin::Named { def, arguments, .. } => {
            let is_plain = |argument: &Argument| !matches!(argument, Argument::Constraint(it) if !needs_no_record(it));
            in_ods(def) == InOds::Anywhere && arguments.iter().all(is_plain)
        }
        Origin::Combined(Combinator::Any, parts) => parts.iter().all(|part| needs_no_record(part)),
        _ => false,
    }
}

/// The attribute of ODS that has the value and the short syntax of `encoding`.
pub(super) fn attribute_of_encoding(encoding: &Encoding) -> Option<String> {
    let among = |ty: &TypeBuilder, names: &str| scalar_name(ty).filter(|name| names.split(' ').any(|it| it == name));
    let name = match encoding {
        Encoding::Unit => "Unit".to_owned(),
        Encoding::Bool => "Bool".to_owned(),
        Encoding::String => "Str".to_owned(),
        Encoding::SymbolName => "SymbolName".to_owned(),
        Encoding::FlatSymbolRef => "FlatSymbolRef".to_owned(),
        Encoding::Type(_) => "Type".to_owned(),
        Encoding::Integer(ty, _) => among(ty, "Index I1 I8 I16 I32 I64 SI1 SI8 SI16 SI32 SI64 UI1 UI8 UI16 UI32 UI64")?,
        Encoding::Float(ty, _) => among(ty, "F32 F64")?,
        Encoding::IntArray(ty) | Encoding::Array(ty) => match &*among(ty, "I1 I8 I16 I32 I64 F32 F64")? {
            "I1" => "DenseBoolArray".to_owned(),
            name => format!("Dense{name}Array"),
        },
        Encoding::Handle | Encoding::Number(_) | Encoding::Enum(_) => return None,
    };
    Some(name + "Attr")
}

impl Exporter<'_> {
    /// The TableGen for `constraint`.
    pub(super) fn constraint(&mut self, constraint: &Constraint) -> String {
        match &constraint.origin {
            Origin::Named { def, arguments, base } => match in_ods(def) {
                InOds::Anywhere => self.applied(def, arguments),
                InOds::AsPredicate => self.narrowed(constraint, &format!("{}.predicate", def.entry.rust_name)),
                _ => match base.as_ref().filter(|_| def.hooks.is_empty() && def.encoding.is_none()) {
                    Some(base) => self.renamed(constraint, base),
                    None => self.tested(constraint),
                },
            },
            Origin::Combined(combinator, parts) => self.combined(constraint, *combinator, parts),
            Origin::Definition(Definition::Parametric { entry, .. }) if self.is_own(entry) => self.record_name(entry),
            Origin::Definition(Definition::Enum(def)) if self.is_own(&def.entry) => {
                self.record_name(def.attribute().unwrap_or(&def.entry))
            }
            Origin::Definition(_) | Origin::Predicate => self.tested(constraint),
        }
    }

    /// The C++ class of all that meets `constraint`.
    pub(super) fn class_of(&self, constraint: &Constraint) -> String {
        let class = constraint.class.as_ref().and_then(|class| self.class(class));
        class.unwrap_or_else(|| base_class(constraint.subject).to_owned())
    }

    fn applied(&mut self, def: &NamedConstraint, arguments: &[Argument]) -> String {
        let spell = |((_, kind), argument): (&(_, ConstraintParameter), &Argument)| match argument {
            Argument::Int(value) => value.to_string(),
            Argument::Ints(values) => format!("[{}]", commas(values.iter().map(i64::to_string))),
            Argument::Str(text) => text::string(text),
            Argument::Constraint(one) if matches!(kind, ConstraintParameter::Type | ConstraintParameter::Attribute) => {
                self.constraint(one)
            }
            Argument::Constraint(any) => match &any.origin {
                Origin::Combined(Combinator::Any, parts) => self.list(parts),
                _ => self.list(std::slice::from_ref(any)),
            },
        };
        let (name, arguments) = (&def.entry.rust_name, commas(def.parameters.iter().zip(arguments).map(spell)));
        if arguments.is_empty() { name.clone() } else { format!("{name}<{arguments}>") }
    }

    fn list(&mut self, parts: &[Rc<Constraint>]) -> String {
        format!("[{}]", commas(parts.iter().map(|part| self.constraint(part))))
    }

    fn combined(&mut self, whole: &Constraint, combinator: Combinator, parts: &[Rc<Constraint>]) -> String {
        let (summary, class) = (text::summary(&whole.summary), text::string(&self.class_of(whole)));
        match (whole.subject, combinator) {
            // Only a class of the dialect changes how a format writes the type.
            (Subject::Type, Combinator::Any) if whole.class.as_ref().is_none_or(|class| class.is_in_prelude()) => {
                format!("AnyTypeOf<{}>", self.list(parts))
            }
            (Subject::Type, Combinator::Any) => format!("AnyTypeOf<{}, {summary}, {class}>", self.list(parts)),
            (Subject::Type, _) if whole.build.is_none() => {
                format!("AllOfType<{}, {summary}, {class}>", self.list(parts))
            }
            (Subject::Attribute, Combinator::Any) if whole.class.is_none() => {
                format!("AnyAttrOf<{}>", self.list(parts))
            }
            (Subject::Attribute, Combinator::All | Combinator::Confined) if whole.class == parts[0].class => {
                let bound = |part: &Rc<Constraint>| match &part.origin {
                    // These cast their subject without asking.
                    Origin::Named { def, arguments, .. }
                        if in_ods(def) == InOds::Confining && part.class == whole.class =>
                    {
                        self.applied(def, arguments)
                    }
                    _ => self.constraint(part),
                };
                let bounds = commas(parts[1..].iter().map(bound));
                format!("ConfinedAttr<{}, [{bounds}]>", self.constraint(&parts[0]))
            }
            _ => self.tested(whole),
        }
    }

    /// A record that is `base` under another name and summary.
    fn renamed(&mut self, constraint: &Constraint, base: &Constraint) -> String {
        let summary = text::summary(&constraint.summary);
        match (&base.origin, constraint.subject) {
            (Origin::Combined(Combinator::Any, parts), Subject::Type) => {
                let parent = format!("AnyTypeOf<{}, {summary}, \"{}\">", self.list(parts), self.class_of(base));
                self.define(constraint, Record::new(String::new(), parent))
            }
            (_, Subject::Attribute) => {
                let mut record = Record::new(String::new(), format!("ConfinedAttr<{}, []>", self.constraint(base)));
                record.set("summary", summary);
                self.define(constraint, record)
            }
            _ => {
                let predicate = format!("{}.predicate", self.constraint(base));
                self.narrowed(constraint, &predicate)
            }
        }
    }

    /// A record that has the test of `constraint` in C++.
    fn tested(&mut self, constraint: &Constraint) -> String {
        let test = self.test(&constraint.predicate, constraint.subject, "$_self");
        self.narrowed(constraint, &format!("CPred<{}>", text::code(&test)))
    }

    /// A record for all that meets `predicate`, which is TableGen.
    fn narrowed(&mut self, constraint: &Constraint, predicate: &str) -> String {
        let (summary, class) = (text::summary(&constraint.summary), text::string(&self.class_of(constraint)));
        let record = |parent| Record::new(String::new(), parent);
        let base = match &constraint.encoding {
            Encoding::Enum(def) if self.is_own(&def.entry) => {
                Some(self.record_name(def.attribute().unwrap_or(&def.entry)))
            }
            encoding => attribute_of_encoding(encoding),
        };
        let record = match (constraint.subject, base) {
            (Subject::Region, _) => record(format!("Region<{predicate}, {summary}>")),
            (Subject::Type, _) => {
                let mut record = record(format!("Type<{predicate}, {summary}, {class}>"));
                if let Some(ty) = &constraint.build {
                    record.set("builderCall", text::code(&self.build(ty, "$_builder.getContext()")));
                }
                record
            }
            (Subject::Attribute, Some(base)) => {
                let mut record = record(format!("ConfinedAttr<{base}, [AttrConstraint<{predicate}>]>"));
                record.set("summary", summary);
                record
            }
            (Subject::Attribute, None) => {
                let mut record = record(format!("Attr<{predicate}, {summary}>"));
                record.set("storageType", class.clone());
                record.set("returnType", class);
                record.set("convertFromStorage", "\"$_self\"");
                if let Some(ty) = constraint.encoding.number_type() {
                    let mut of_value = Record::new(String::new(), "Type<TruePred>".to_owned());
                    of_value.set("builderCall", text::code(&self.build(ty, "$_builder.getContext()")));
                    record.set("valueType", self.define_as(&format!("{}Type", constraint.spelling), of_value));
                }
                record
            }
        };
        self.define(constraint, record)
    }

    fn define(&mut self, constraint: &Constraint, record: Record) -> String {
        self.define_as(&constraint.spelling, record)
    }

    /// Gives `record` a name that is made from `words`, unless an equal one has a name already.
    pub(super) fn define_as(&mut self, words: &str, mut record: Record) -> String {
        let definition = record.definition();
        if let Some(name) = self.constraint_names.get(&definition) {
            return name.clone();
        }
        let is_word = words.chars().all(|char| char.is_ascii_alphanumeric());
        let words =
            if is_word { words.to_owned() } else { camel(&words.replace(|it: char| !it.is_ascii_alphanumeric(), "_")) };
        let wanted: String = words.chars().take(40).collect();
        let is_free = |name: &String| {
            let scope = &self.dialect.scope;
            let is_entry = name == "Dialect"
                || name == "Op"
                || scope.entries.contains_key(name)
                || scope.ops.values().any(|op| op.rust_name == *name);
            !is_entry && self.constraints.iter().all(|other| other.name != format!("{}_{name}", self.prefix))
        };
        let mut candidates = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}_{number}")));
        record.name = format!("{}_{}", self.prefix, candidates.find(is_free).unwrap_or_default());
        let name = record.name.clone();
        self.constraint_names.insert(definition, name.clone());
        self.constraints.push(record);
        name
    }
}
