//! Ops, and their fields.

use heck::ToUpperCamelCase;

use super::super::draft::{Arity, Entry, Field, Item, Section, Subject};
use super::super::dump::{Argument, Record};
use super::{Cpp, CppParts, Importer, cpp, directive, documented, enums, format, upstream, without_prefix};

const OP_CPP: CppParts = &[
    ("hasVerifier", "verifier", Some("verify")),
    ("hasRegionVerifier", "region verifier", Some("verify_regions")),
    ("hasFolder", "folder", Some("fold")),
    ("hasCanonicalizer", "canonicalizer", Some("canonicalize")),
    ("hasCanonicalizeMethod", "canonicalizer", Some("canonicalize")),
    ("builders", "builders", None),
    ("extraClassDeclaration", "extra declarations", None),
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
            entry.set_text("default_dialect", &default_dialect(record).unwrap_or_default());
            upstream::complete(&mut entry, &format!("{}.{}", self.name(), record.text("opName")));
            entry.spare_hooks.extend(["syntax", "infer"].into_iter().filter(|_| self.cpp == Cpp::AsHooks));
            let missing = self.cpp_parts(&mut entry, record, OP_CPP);
            let mut op = OpDraft { entry, effects: Vec::new(), missing, unreadable: Vec::new() };
            self.fields(&mut op, record);
            self.traits(&mut op, record);
            op.missing.extend(self.implementers.spare(&mut op.entry));
            syntax(&mut op, record, self.cpp);
            op.entry.note_missing(&op.missing);
            self.entries.push(op.entry);
        }
    }

    /// The op's name as this spec writes it, unless its dialect has no spec.
    pub(super) fn op_name(&mut self, op: Record<'a>) -> Option<String> {
        let (dialect, name) = (op.record("opDialect")?.text("name"), op.text("opName"));
        if dialect == self.name() { Some(name.to_owned()) } else { self.foreign_op(dialect, name) }
    }

    pub(super) fn foreign_op(&mut self, dialect: &str, name: &str) -> Option<String> {
        self.catalog(dialect)?;
        self.uses.insert(dialect.to_owned());
        Some(format!("{dialect}.{name}"))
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
        if let Some(least) = record.integer("minSize").filter(|least| *least > 0) {
            op.entry.push("checks", Item::Text(format!("len({}) >= {least}", field.name)));
        }
        let inner = record.record("baseType").filter(|_| field.arity != Arity::Single).unwrap_or(record);
        if field.arity == Arity::Single && self.needs_qualifying(inner, Subject::Type) {
            format::qualify(&mut op.entry, &format!("type(${})", field.name));
        }
        field.constraint = self.field_constraint(&mut op.entry, &field.name, inner, Subject::Type);
        let is_stripped = |format: &str| {
            format::writes_type(format, &field.name, key)
                && !format.contains(&format!("qualified(type(${}))", field.name))
        };
        if self.unbracketed.contains(inner.name) && op.entry.format().is_some_and(is_stripped) {
            op.missing.push(format!("the syntax of the type of `{}` without its name", field.name));
        }
        // Where the format does not write the type, the parser builds one. The constraint may admit others.
        let is_unwritten = op.entry.format().is_some_and(|text| !format::writes_type(text, &field.name, key));
        if !is_unwritten || !inner.has("builderCall") || self.builds_itself(inner) {
            return;
        }
        if let Some(text) = self.built_type(inner) {
            op.entry.push("relations", Item::UnverifiedRelation(format!("{} = ExactType<'{text}'>", field.name)));
        } else if self.cpp == Cpp::AsHooks {
            let is_its_own =
                |entry: &&mut Entry| entry.section == Section::Constraints && entry.name == field.constraint;
            self.entries.iter_mut().filter(is_its_own).for_each(|constraint| constraint.add_hook("build"));
        }
    }

    fn attribute(&mut self, op: &mut OpDraft<'a>, field: &mut Field, record: Record<'a>) {
        field.constraint = self.field_constraint(&mut op.entry, &field.name, record, Subject::Attribute);
        if self.needs_qualifying(record, Subject::Attribute) {
            format::qualify(&mut op.entry, &format!("${}", field.name));
        }
        let base = record.chain("baseAttr").last().unwrap_or(record);
        // Such an attribute is written without its name, which only its own dialect could supply.
        let is_unknown =
            field.constraint == Subject::Attribute.anything() || field.constraint.starts_with("AttrOfDialect<");
        if (base.is("AttrDef") && is_unknown) || self.unbracketed.contains(base.name) {
            op.unreadable.push(field.name.clone());
        }
        if field.constraint == "UnitAttr" {
            return;
        }
        if record.has("isOptional") {
            field.arity = Arity::Optional;
        }
        if record.has("defaultValue") {
            field.default = self.constant(record, record.text("defaultValue"));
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

    /// The attribute that the constraint `record` makes of a C++ value, as a spec writes it.
    pub(super) fn constant(&self, record: Record<'a>, value: &str) -> Option<String> {
        let (base, code) = (record.chain("baseAttr").last().unwrap_or(record), cpp::normalize(value));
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
            ("StringAttr", _) => cpp::string(value),
            (_, "0" | "1") if record.record("valueType").is_some_and(|ty| ty.name == "I1") => {
                Some((code == "1").to_string())
            }
            ("BoolAttr" | "IntegerAttr" | "FloatAttr", _) => cpp::scalar(&code),
            _ => None,
        }
    }
}

/// The constraint inside an `Arg` or a `Res`.
pub(super) fn unwrapped(record: Record<'_>) -> Record<'_> {
    record.record("constraint").filter(|_| record.is("OpVariable")).unwrap_or(record)
}

/// A name for a field that has none.
fn fresh(noun: &str, names: &mut Vec<String>) -> String {
    let mut candidates = std::iter::once(noun.to_owned()).chain((2..).map(|number| format!("{noun}{number}")));
    let name = candidates.find(|name| !names.contains(name)).unwrap_or_default();
    names.push(name.clone());
    name
}

/// The name that an inline `getDefaultDialect` returns.
fn default_dialect(record: Record<'_>) -> Option<String> {
    let code = cpp::normalize(&[record.text("extraClassDeclaration"), record.text("extraClassDefinition")].concat());
    let (name, _) = code.split_once("getDefaultDialect(){return\"")?.1.split_once("\";}")?;
    Some(name.to_owned())
}

/// Gives up as little of the op's syntax as will do.
fn syntax(op: &mut OpDraft<'_>, record: Record<'_>, cpp: Cpp) {
    let Some(whole) = op.entry.format().map(str::to_owned) else {
        if record.has("hasCustomAssemblyFormat") {
            op.entry.give_up_syntax("its parser and printer are C++");
        }
        return;
    };
    // Where a format first needs C++, and why.
    let obstacle = |format: &str| {
        let custom = directive::first_place(format).zip(directive::first_in_cpp(format));
        custom.filter(|_| cpp == Cpp::GivenUp).or_else(|| {
            let (place, name) =
                format::variables(format).find(|found| op.unreadable.iter().any(|name| name == found.1))?;
            Some((place, format!("the syntax of `{name}` is not known")))
        })
    };
    // The original reads an attribute from the dictionary too, so an optional part that has only attributes can go.
    let is_attribute = |name: &str| op.entry.fields("attributes").any(|field| field.name == name);
    let can_go = |part: &str| {
        let has_more =
            ["operands", "results", "regions", "successors"].iter().any(|all| part.contains(&format!("({all}")));
        cpp == Cpp::GivenUp
            && !whole.contains("prop-dict")
            && !has_more
            && format::variables(part).all(|found| is_attribute(found.1))
    };
    let (mut rest, mut losses) = (whole.clone(), Vec::new());
    while let Some((place, why)) = obstacle(&rest) {
        let Some(part) = format::optional_part(&rest, place).filter(|part| can_go(&rest[part.clone()])) else {
            return op.entry.give_up_syntax(&why);
        };
        let names: Vec<_> = format::variables(&rest[part.clone()]).map(|found| format!("`{}`", found.1)).collect();
        losses.push(format!("{} ({why})", names.join(", ")));
        rest = format!("{} {}", rest[..part.start].trim_end(), rest[part.end..].trim_start());
    }
    if !losses.is_empty() {
        op.entry.give_up_clauses(rest.trim(), &losses);
    }
}
