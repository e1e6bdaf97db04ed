//! Ops, and their fields.

use heck::ToUpperCamelCase;

use super::super::draft::{Arity, Entry, Field, Item, Section, Subject};
use super::super::dump::{Argument, Record};
use super::{CppParts, Importer, cpp, cpp_parts, documented, enums, format, without_prefix};

const OP_CPP: CppParts = &[
    ("hasVerifier", "verifier"),
    ("hasRegionVerifier", "region verifier"),
    ("hasFolder", "folder"),
    ("hasCanonicalizer", "canonicalizer"),
    ("hasCanonicalizeMethod", "canonicalizer"),
    ("builders", "builders"),
    ("extraClassDeclaration", "extra declarations"),
];

/// An op being converted.
pub(super) struct OpDraft<'a> {
    pub(super) entry: Entry,
    /// The memory effects that its fields have.
    pub(super) effects: Vec<(Record<'a>, Option<String>)>,
    /// What it has in C++.
    pub(super) missing: Vec<String>,
    /// The attributes whose text the spec cannot read.
    pub(super) unreadable: Vec<String>,
}

impl<'a> Importer<'a> {
    pub(super) fn ops(&mut self) {
        let records = self.own("Op", "opDialect");
        let mut entries = Vec::new();
        for &record in &records {
            let (name, class) = (record.text("opName"), without_prefix(record.name));
            self.ops.insert(cpp::normalize(&format!("{}::{class}", record.text("cppNamespace"))), name);
            let mut entry = documented(Section::Ops, name, record);
            let usual = format!("{name}_Op").to_upper_camel_case();
            let is_named = !record.is_anonymous() && class.ends_with("Op") && !class.contains('_');
            let rust_name = self.claim(if is_named { class } else { &usual }, &["Builder", "Constants", "Hooks"]);
            if rust_name != usual {
                entry.set_text("rust_name", &rust_name);
            }
            entry.set_text("deprecated", &cpp::one_line(record.text("odsDeprecated")));
            entry.class = record
                .classes()
                .skip_while(|class| *class != "Op")
                .skip(1)
                .last()
                .map(|class| without_prefix(class).to_owned());
            entries.push(entry);
        }
        for (record, mut entry) in records.into_iter().zip(entries) {
            entry.set_text("format", &format::of(record));
            let mut op =
                OpDraft { entry, effects: Vec::new(), missing: cpp_parts(record, OP_CPP), unreadable: Vec::new() };
            self.fields(&mut op, record);
            self.traits(&mut op, record);
            syntax(&mut op, record);
            op.entry.note_missing(&op.missing);
            self.entries.push(op.entry);
        }
    }

    fn fields(&mut self, op: &mut OpDraft<'a>, record: Record<'a>) {
        let dags =
            [("arguments", "argument"), ("results", "result"), ("regions", "region"), ("successors", "successor")];
        let all = dags.map(|dag| record.arguments(dag.0));
        let mut names: Vec<String> = all.iter().flatten().filter_map(|field| field.name).map(str::to_owned).collect();
        let sizes = all[0].iter().filter_map(|field| Some(unwrapped(field.record?).text("segmentAttrName")));
        let sizes: Vec<_> = sizes.filter(|name| !name.is_empty()).collect();
        for ((dag, noun), fields) in dags.into_iter().zip(&all) {
            // The generator adds the attribute with the sizes of a `VariadicOfVariadic` itself.
            for field in fields.iter().filter(|field| field.name.is_none_or(|name| !sizes.contains(&name))) {
                let name = field.name.map_or_else(|| fresh(noun, &mut names), str::to_owned);
                self.field(op, dag, name, field);
            }
        }
    }

    fn field(&mut self, op: &mut OpDraft<'a>, dag: &'static str, name: String, argument: &Argument<'a>) {
        let Some(outer) = argument.record else { return op.entry.leave_out(&format!("`{name}` has no constraint")) };
        let record = unwrapped(outer);
        let is_value = record.is("TypeConstraint");
        op.effects.extend(outer.records("decorators").map(|effect| (effect, is_value.then(|| name.clone()))));
        let doc = if outer.is("OpVariable") { cpp::one_line(outer.text("summary")) } else { String::new() };
        let mut field = Field { name, doc, ..Field::default() };
        let key = match dag {
            "arguments" if record.is("Property") => {
                self.property(op, &mut field, record);
                "properties"
            }
            "arguments" if !is_value => {
                self.attribute(op, &mut field, record);
                "attributes"
            }
            "regions" => {
                field.arity = if record.is("VariadicRegion") { Arity::Variadic } else { Arity::Single };
                field.constraint = self.field_constraint(&mut op.entry, &field.name, record, Subject::Region);
                dag
            }
            "successors" => {
                field.arity = if record.is("VariadicSuccessor") { Arity::Variadic } else { Arity::Single };
                field.constraint = "AnySuccessor".to_owned();
                op.missing.extend(record.record("predicate").map(|_| format!("the constraint of `{}`", field.name)));
                dag
            }
            _ => {
                let key = if dag == "arguments" { "operands" } else { dag };
                self.value(op, &mut field, record, key);
                key
            }
        };
        op.entry.push(key, Item::Field(field));
    }

    fn value(&mut self, op: &mut OpDraft<'a>, field: &mut Field, record: Record<'a>, key: &str) {
        field.arity = match () {
            () if record.is("VariadicOfVariadic") => Arity::Nested(record.text("segmentAttrName").to_owned()),
            () if record.is("Variadic") => Arity::Variadic,
            () if record.is("Optional") => Arity::Optional,
            () => Arity::Single,
        };
        if record.has("minSize") {
            op.missing.push(format!("the least length of `{}`", field.name));
        }
        let inner = record.record("baseType").filter(|_| field.arity != Arity::Single).unwrap_or(record);
        if field.arity == Arity::Single && self.needs_qualifying(inner, Subject::Type) {
            format::qualify(&mut op.entry, &format!("type(${})", field.name));
        }
        // A format that does not write the type can hold only the one that the constraint builds.
        let is_unwritten = op.entry.format().is_some_and(|text| !format::writes_type(text, &field.name, key));
        field.constraint = match self.built_type(inner).filter(|_| is_unwritten && !self.builds_itself(inner)) {
            Some(text) => format!("ExactType<'{text}'>"),
            None => self.field_constraint(&mut op.entry, &field.name, inner, Subject::Type),
        };
    }

    fn attribute(&mut self, op: &mut OpDraft<'a>, field: &mut Field, record: Record<'a>) {
        field.constraint = self.field_constraint(&mut op.entry, &field.name, record, Subject::Attribute);
        if self.needs_qualifying(record, Subject::Attribute) {
            format::qualify(&mut op.entry, &format!("${}", field.name));
        }
        let base = record.chain("baseAttr").last().unwrap_or(record);
        // Such an attribute is written without its name, which only its own dialect could supply.
        if base.is("AttrDef") && field.constraint == Subject::Attribute.anything() {
            op.unreadable.push(field.name.clone());
        }
        if field.constraint == "UnitAttr" {
            return;
        }
        if record.has("isOptional") {
            field.arity = Arity::Optional;
        }
        if record.has("defaultValue") {
            field.default = self.default(record, base);
            if field.default.is_none() {
                field.arity = Arity::Optional;
                op.missing.push(format!(
                    "the default of `{}` ({})",
                    field.name,
                    cpp::excerpt(record.text("defaultValue"))
                ));
            }
        }
    }

    fn default(&self, record: Record<'a>, base: Record<'a>) -> Option<String> {
        let code = cpp::normalize(record.text("defaultValue"));
        if let Some(info) = base.record("enum").or(Some(base)).filter(|info| info.has("enumerants")) {
            return enums::default(info, &code);
        }
        let builder = cpp::normalize(record.text("constBuilderCall"));
        if let Some(class) = cpp::hole(&builder, "@::get($_builder.getContext())") {
            let attribute = self.class_record(class).filter(|attribute| self.known.contains_key(attribute.name))?;
            let is_bare = attribute.arguments("parameters").is_empty();
            return is_bare.then(|| format!("\"#{}.{}\"", self.name(), attribute.text("mnemonic")));
        }
        match (&*cpp::normalize(record.text("storageType")), &*code) {
            ("ArrayAttr", "{}") => Some("\"[]\"".to_owned()),
            ("DictionaryAttr", "{}") => Some("\"{}\"".to_owned()),
            ("DenseI8ArrayAttr" | "DenseI16ArrayAttr" | "DenseI32ArrayAttr" | "DenseI64ArrayAttr", _) => {
                let items = cpp::hole(&code, "{@}")?.split_terminator(',').map(cpp::scalar);
                Some(format!("[{}]", items.collect::<Option<Vec<_>>>()?.join(", ")))
            }
            ("StringAttr", _) => cpp::string(record.text("defaultValue")),
            (_, "0" | "1") if record.record("valueType").is_some_and(|ty| ty.name == "I1") => {
                Some((code == "1").to_string())
            }
            ("BoolAttr" | "IntegerAttr" | "FloatAttr", _) => cpp::scalar(&code),
            _ => None,
        }
    }
}

/// The constraint inside an `Arg` or a `Res`.
fn unwrapped(record: Record<'_>) -> Record<'_> {
    record.record("constraint").filter(|_| record.is("OpVariable")).unwrap_or(record)
}

/// A name for a field that has none.
fn fresh(noun: &str, names: &mut Vec<String>) -> String {
    let mut candidates = std::iter::once(noun.to_owned()).chain((2..).map(|number| format!("{noun}{number}")));
    let name = candidates.find(|name| !names.contains(name)).unwrap_or_default();
    names.push(name.clone());
    name
}

fn syntax(op: &mut OpDraft<'_>, record: Record<'_>) {
    let format = &format::of(record);
    let unreadable = op.unreadable.iter().find(|name| op.entry.prints(name));
    let why = if format.is_empty() {
        record.has("hasCustomAssemblyFormat").then(|| "its parser and printer are C++".to_owned())
    } else {
        format::custom_directive(format)
            .or_else(|| unreadable.map(|name| format!("the syntax of `{name}` is not known")))
    };
    if let Some(why) = why {
        op.entry.give_up_syntax(&why);
    }
}
