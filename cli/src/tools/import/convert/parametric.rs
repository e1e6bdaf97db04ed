//! Types and attributes.

use heck::ToUpperCamelCase;

use super::super::draft::{Arity, Entry, Field, Item, Section, Subject};
use super::super::dump::{Argument, Record};
use super::constraint::{Converted, is_builtin};
use super::term::Term;
use super::{Cpp, CppParts, Importer, cpp, directive, documented, enums, format, traits};

const PARAMETRIC_CPP: CppParts = &[
    ("genVerifyDecl", "verifier", Some("verify")),
    ("builders", "builders", None),
    ("hasStorageCustomConstructor", "storage constructor", None),
    ("extraClassDeclaration", "extra declarations", None),
];

/// Interfaces that a shipped dialect asks for, with the traits that stand for them there.
const MARKERS: &[(&str, &str, &str)] =
    &[("DeviceMappingAttrInterface", "scf", "DeviceMapping"), ("DeviceMaskingAttrInterface", "scf", "DeviceMasking")];

#[rustfmt::skip]
const PLAIN_KINDS: &[(&str, &str)] = &[
    ("bool", "bool"), ("int", "i32"), ("unsigned", "u32"), ("unsignedint", "u32"), ("size_t", "u64"), ("double", "f64"),
    ("int8_t", "i8"), ("int16_t", "i16"), ("int32_t", "i32"), ("int64_t", "i64"),
    ("uint8_t", "u8"), ("uint16_t", "u16"), ("uint32_t", "u32"), ("uint64_t", "u64"),
];

impl<'a> Importer<'a> {
    pub(super) fn types_attributes_and_enums(&mut self) {
        // All get their names first, as they may hold each other.
        let mut pending = Vec::new();
        for record in self.own("AttrOrTypeDef", "dialect").into_iter().filter(|record| !is_builtin(*record)) {
            match self.enum_attribute(record) {
                Some(entry) => self.add_with_traits(entry, record),
                None => pending.push((record, self.declare(record))),
            }
        }
        for (record, entry) in pending.iter_mut().filter(|pending| !pending.1.is_left_out) {
            if let Err(why) = self.syntax(entry, *record) {
                self.keep_as_text(entry, *record, &why);
            }
        }
        // The printer numbers `distinct` attributes anew, but not those in text, so that two could get one number.
        let holds_distinct = |record: Record<'_>| {
            record.arguments("parameters").iter().any(|parameter| cpp_type(parameter).ends_with("DistinctAttr"))
        };
        let has_distinct_in_text =
            pending.iter().any(|(record, entry)| entry.has_text_body() && holds_distinct(*record));
        for (record, mut entry) in pending {
            let may_be_distinct = |field: &Field| ["DistinctAttr", "AnyAttr"].contains(&&*field.constraint);
            if has_distinct_in_text && entry.fields("parameters").any(may_be_distinct) {
                entry.remove("hooks");
                entry.spare_hooks.clear();
                self.keep_as_text(&mut entry, record, "it may share a `distinct` attribute with another text body");
            }
            self.add_with_traits(entry, record);
        }
        let namespace = cpp::normalize(self.dialect.text("cppNamespace"));
        for info in self.dump.instances("EnumInfo").into_iter().chain(self.dump.instances("EnumAttrInfo")) {
            if cpp::normalize(info.text("cppNamespace")) == namespace {
                self.enum_parameter(info);
            }
        }
    }

    fn keep_as_text(&mut self, entry: &mut Entry, record: Record<'a>, why: &str) {
        let format = format::of(record);
        if !format.is_empty() && !format.trim_start_matches(['(', ' ']).starts_with("`<`") {
            self.unbracketed.insert(record.name);
        }
        entry.give_up_syntax(why);
        if has_own_type(record) {
            let (name, constraint) = ("type".to_owned(), Subject::Type.anything().to_owned());
            entry.push(
                "parameters",
                Item::Field(Field { name, constraint, arity: Arity::Optional, ..Field::default() }),
            );
        }
    }

    fn declare(&mut self, record: Record<'a>) -> Entry {
        let (section, suffix, sigil) =
            if record.is("TypeDef") { (Section::Types, "Type", '!') } else { (Section::Attributes, "Attr", '#') };
        let (mnemonic, class) = (record.text("mnemonic"), record.text("cppClassName"));
        if mnemonic.is_empty() {
            let mut entry = Entry::new(section, class);
            entry.leave_out("it has no mnemonic, so its name is in C++");
            return entry;
        }
        let mut entry = documented(section, mnemonic, record);
        let shipped = self.shipped_name(sigil, mnemonic);
        let name = self.claim(shipped.as_deref().unwrap_or(class), &[]);
        self.implementers.add(&name, record);
        if name != format!("{mnemonic}_{suffix}").to_upper_camel_case() {
            entry.set_text("rust_name", &name);
        }
        if record.has("genMnemonicAlias") {
            entry.set_text("alias", mnemonic);
        }
        self.known.insert(record.name, Converted::exact(Term::Word(name)));
        entry
    }

    /// Sets its format and parameters, or says what about them is C++.
    fn syntax(&mut self, entry: &mut Entry, record: Record<'a>) -> Result<(), String> {
        let format = format::of(record);
        let parameters = record.arguments("parameters");
        entry.set_text("format", &format);
        let is_cpp = format.is_empty() && (record.has("hasCustomAssemblyFormat") || !parameters.is_empty());
        let mut in_cpp = is_cpp.then(|| "its parser and printer are C++".to_owned());
        if self.cpp == Cpp::GivenUp {
            in_cpp.take().or_else(|| directive::first_in_cpp(&format)).map_or(Ok(()), Err)?;
        }
        if has_own_type(record) {
            return Err("it has a type of its own".to_owned());
        }
        let mut whole = entry.clone();
        whole.spare_hooks.extend((self.cpp == Cpp::AsHooks).then_some("syntax"));
        for parameter in parameters {
            if let Some(why) = self.cpp_syntax(&parameter) {
                if self.cpp == Cpp::GivenUp {
                    return Err(why);
                }
                in_cpp.get_or_insert(why);
            }
            let field = self.parameter(&mut whole, &parameter);
            self.note_unknown(&mut whole, &format!("`{}`", parameter.name.unwrap_or_default()));
            whole.push("parameters", Item::Field(field?));
        }
        if let Some(why) = in_cpp {
            whole.give_up_syntax(&why);
        }
        *entry = whole;
        Ok(())
    }

    /// Says why only C++ can read the parameter, if that is so.
    fn cpp_syntax(&self, parameter: &Argument<'a>) -> Option<String> {
        let name = parameter.name.unwrap_or_default();
        let is_plain = |record: &Record<'_>| {
            ["EnumParameter", "StringRefParameter", "Constraint"].iter().any(|class| record.is(class))
        };
        if parameter.record.is_some_and(|record| (record.has("parser") || record.has("printer")) && !is_plain(&record))
        {
            return Some(format!("the parser or printer of `{name}` is C++"));
        }
        // Without its name, a text body can be told from what follows only by its angle brackets.
        let class = cpp_type(parameter);
        let format = format::of(self.class_record(cpp::hole(&class, "ArrayRef<@>").unwrap_or(&class))?);
        let is_text = self.cpp == Cpp::GivenUp && directive::first_in_cpp(&format).is_some();
        (is_text && !format.starts_with("`<`")).then(|| format!("the syntax of `{name}` is not known"))
    }

    fn parameter(&mut self, entry: &mut Entry, parameter: &Argument<'a>) -> Result<Field, String> {
        let name = parameter.name.ok_or("a parameter has no name")?;
        let mut field = Field { name: name.to_owned(), ..Field::default() };
        let Some(record) = parameter.record else { return self.with_kind(field, parameter.text, "") };
        if record.is("Constraint") && !record.is("EnumInfo") {
            let subject = if record.is("TypeConstraint") { Subject::Type } else { Subject::Attribute };
            field.constraint = self.field_constraint(entry, name, record, subject);
            field.constraint += enum_suffix(record, &field.constraint);
            if self.needs_qualifying(record, subject) {
                format::qualify(entry, &format!("${name}"));
            }
            return Ok(field);
        }
        let is_string = record.is("StringRefParameter");
        if !record.is("EnumParameter") && !record.is("EnumInfo") {
            field.doc = cpp::one_line(record.text("summary"));
        }
        if record.has("comparator") && record.has("defaultValue") && !is_string {
            entry.note(format!("not imported: the comparator of `{name}`"));
        }
        self.with_kind(field, record.text("cppType"), record.text("defaultValue"))
    }

    /// `field` with the kind for a C++ type, and the default for a C++ value.
    fn with_kind(&mut self, mut field: Field, cpp_type: &str, default: &str) -> Result<Field, String> {
        let whole = cpp::normalize(cpp_type);
        let optional = cpp::hole(&whole, "std::optional<@>");
        let element = cpp::hole(optional.unwrap_or(&whole), "ArrayRef<@>");
        let class = element.or(optional).unwrap_or(&whole);
        let info = self.class_record(class).filter(|record| record.has("enumerants"));
        let plain = PLAIN_KINDS.iter().find(|known| known.0 == class).map(|known| known.1);
        let is_string = ["StringRef", "std::string"].contains(&class);
        let kind = match (plain.or(is_string.then_some("str")), info) {
            (Some(kind), _) => Some(kind.to_owned()),
            (_, Some(info)) => Some(self.enum_parameter(info).term.spell(Subject::Attribute)),
            _ => self.handle(class),
        };
        let kind = kind.ok_or_else(|| format!("`{}` is a C++ {}", field.name, cpp::excerpt(cpp_type)))?;
        field.constraint = if element.is_some() { format!("List<{kind}>") } else { kind };

        let code = cpp::normalize(default);
        let is_empty = ["{}", "nullptr", "std::nullopt"].contains(&&*code)
            || [&whole, "SmallVector", "string", "Attribute", "Type"].iter().any(|class| cpp::constructs(&code, class));
        match (info, plain) {
            _ if code.is_empty() => {}
            _ if is_empty && optional.is_some() => field.arity = Arity::Optional,
            (_, Some("i64")) if is_empty && element.is_some() => field.default = Some("[]".to_owned()),
            (Some(info), _) => field.default = enums::default(info, &code),
            (_, Some(kind)) if is_empty => field.default = Some(if kind == "bool" { "false" } else { "0" }.to_owned()),
            (_, Some(_)) => field.default = cpp::scalar(&code),
            _ if is_string => field.default = if is_empty { Some("\"\"".to_owned()) } else { cpp::string(default) },
            _ if is_empty => field.arity = Arity::Optional,
            _ => {}
        }
        if !code.is_empty() && field.default.is_none() && field.arity == Arity::Single {
            return Err(format!("the default of `{}` is the C++ {}", field.name, cpp::excerpt(default)));
        }
        Ok(field)
    }

    /// The constraint for a C++ class of types or attributes.
    fn handle(&mut self, class: &str) -> Option<String> {
        // These are attributes here, but plain values in C++, where a format writes them without a name.
        if ["AffineMap", "IntegerSet"].contains(&class) {
            return None;
        }
        let is_type = self.class_record(class).map_or(class.ends_with("Type"), |record| record.is("TypeConstraint"));
        let subject = if is_type { Subject::Type } else { Subject::Attribute };
        self.visits = 0;
        let spelling = self.class(class, subject)?.term.spell(subject);
        let suffix = self.class_record(class).map_or("", |record| enum_suffix(record, &spelling));
        Some(spelling + suffix)
    }

    fn add_with_traits(&mut self, mut entry: Entry, record: Record<'a>) {
        let mut missing = self.cpp_parts(&mut entry, record, PARAMETRIC_CPP);
        for listed in traits::flattened(record) {
            let marker = MARKERS.iter().find(|known| known.0 == listed.text("cppInterfaceName"));
            match marker.filter(|known| entry.section == Section::Attributes && known.1 != self.name()) {
                Some((_, dialect, name)) => {
                    entry.push("traits", Item::Text(self.used(dialect, name).term.spell(Subject::Attribute)))
                }
                None => missing.push(traits::describe(listed)),
            }
        }
        entry.note_missing(&missing);
        self.entries.push(entry);
    }

    /// The record for a C++ name, looked up from inside the dialect's namespace.
    pub(super) fn class_record(&self, class: &str) -> Option<Record<'a>> {
        let inside = cpp::normalize(&format!("{}::{class}", self.dialect.text("cppNamespace")));
        // A builtin class is far more often meant than one of the dialect that has its name.
        let is_builtin = self.prelude.constraints.contains(class);
        self.classes.get(class).or_else(|| self.classes.get(&inside).filter(|_| !is_builtin)).copied()
    }
}

fn cpp_type(parameter: &Argument<'_>) -> String {
    cpp::normalize(parameter.record.map_or(parameter.text, |record| record.text("cppType")))
}

/// Whether it is an attribute that is written with `: type` after it.
fn has_own_type(record: Record<'_>) -> bool {
    let mut parameters = record.arguments("parameters").into_iter().filter_map(|parameter| parameter.record);
    parameters.any(|parameter| parameter.is("AttributeSelfTypeParameter"))
        || traits::flattened(record).iter().any(|listed| listed.text("cppInterfaceName") == "TypedAttr")
}

/// As a parameter, an enum's name stands for the bare case. Its attribute, which has a format of its own, ends in `Attr`.
fn enum_suffix(record: Record<'_>, spelling: &str) -> &'static str {
    let is_enum = record.chain("baseAttr").any(|base| base.is("EnumAttr") && enums::is_declarative(base));
    if is_enum && !spelling.contains('<') && !spelling.ends_with("Attr") { "Attr" } else { "" }
}
