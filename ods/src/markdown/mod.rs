//! The Markdown back end: a dialect's reference page.

#[cfg(feature = "editor")]
pub(crate) mod entry;

use crate::model::{
    Check, Constraint, DeclaredDirective, DeclaredFunction, Dialect, Enum, Interface, MethodKind, NamedConstraint, Op,
    ParamKind, Parameter, Parametric, Trait, TraitUse,
};
use crate::support::Text;
use crate::support::markdown::{code, fenced, inline, one_line};
use crate::syntax::{OpHook, ParametricHook};
use crate::tables::{Arity, AttrRole, Entry, EnumStorage, ForwardRef, Owner, Presence, Section};

/// Paragraphs, with a blank line between them.
#[derive(Default)]
struct Page(Vec<String>);

pub(crate) fn page(dialect: &Dialect) -> String {
    let mut page = Page::default();
    let is_prelude = dialect.scope.owner == Owner::Prelude;
    page.add(if is_prelude { "# The prelude".to_owned() } else { format!("# The {} dialect", code(&dialect.name)) });
    page.add(dialect.docs.markdown(""));
    page.list("Uses", dialect.uses.iter().map(|used| code(&used.name)));
    page.list("Open to undeclared", dialect.open.iter().map(ToString::to_string));
    page.table_section(
        "Discardable attributes",
        &["Name", "Constraint", "Meaning"],
        dialect.discardable_attributes.iter().map(|it| {
            vec![code(&format!("{}.{}", dialect.name, it.name)), code(&it.constraint.spelling), doc(it.doc.as_ref())]
        }),
    );
    let of_section = |section| dialect.parametrics.iter().filter(move |def| def.entry.section == section);
    page.section("Ops", dialect.ops.iter(), Page::op);
    page.section("Types", of_section(Section::Type), |page, def| page.parametric(def, '!'));
    page.section("Attributes", of_section(Section::Attribute), |page, def| page.parametric(def, '#'));
    page.section("Enums", dialect.enums.iter(), |page, def| page.enumeration(def));
    page.table_section(
        "Constraints",
        &["Name", "On", "Means"],
        dialect.constraints.iter().map(|def| constraint_row(def)),
    );
    page.table_section("Traits", &["Name", "Means", "Implies"], dialect.traits.iter().map(|def| trait_row(def)));
    page.section("Directives", dialect.directives.iter(), |page, def| page.directive(def));
    page.section("Functions", dialect.scope.functions.iter(), |page, def| page.function(def));
    page.section("Interfaces", dialect.interfaces.iter(), |page, def| page.interface(def));
    page.0.join("\n\n") + "\n"
}

impl Page {
    fn add(&mut self, paragraph: String) {
        self.0.extend(Some(paragraph).filter(|text| !text.trim().is_empty()));
    }

    fn section<T>(&mut self, title: &str, entries: impl Iterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (position, entry) in entries.enumerate() {
            if position == 0 {
                self.add(format!("## {title}"));
            }
            write(self, entry);
        }
    }

    fn table_section(&mut self, title: &str, columns: &[&str], rows: impl Iterator<Item = Vec<String>>) {
        let rows: Vec<_> = rows.collect();
        self.section(title, (!rows.is_empty()).then_some(rows).into_iter(), |page, rows| page.table(columns, rows));
    }

    fn heading(&mut self, name: &str, entry: &Entry) {
        self.add(format!("### {}", code(name)));
        self.add(entry.docs.markdown(""));
    }

    fn list(&mut self, label: &str, items: impl Iterator<Item = String>) {
        let items: Vec<_> = items.collect();
        self.add(if items.is_empty() { String::new() } else { format!("{label}: {}", items.join(", ")) });
    }

    /// Columns that are empty in every row are left out.
    fn table(&mut self, columns: &[&str], rows: Vec<Vec<String>>) {
        let used: Vec<_> =
            (0..columns.len()).filter(|&column| rows.iter().any(|row| !row[column].is_empty())).collect();
        let line = |cell: &dyn Fn(usize) -> String| {
            format!("| {} |", used.iter().map(|&column| cell(column)).collect::<Vec<_>>().join(" | "))
        };
        let mut lines = vec![line(&|column| columns[column].to_owned()), line(&|_| "---".to_owned())];
        lines.extend(rows.iter().map(|row| line(&|column| row[column].replace('|', "\\|"))));
        self.add(if rows.is_empty() { String::new() } else { lines.join("\n") });
    }

    fn op(&mut self, op: &Op) {
        self.heading(&op.full_name, &op.entry);
        self.add(op.deprecated.as_ref().map(|why| format!("**Deprecated:** {}", text(why))).unwrap_or_default());
        self.add(match &op.format_text {
            Some(format) => fenced("text", &format!("{} {}", op.full_name, one_line(format))),
            None if op.has_hook(OpHook::Syntax) => String::new(),
            None => "It has only the generic form.".to_owned(),
        });
        self.table(&["Field", "Kind", "Constraint", "Default", "Meaning"], field_rows(op));
        self.add(format!("Rust: {}", code(&op.entry.rust_name)));
        self.traits_and_interfaces(&op.traits, &op.interfaces);
        self.list("Relations", op.relation_spellings.iter().map(|relation| code(relation)));
        let results = op.results.iter().map(|field| (&field.name, field.name_from));
        let kept = results.chain(op.regions.iter().map(|field| (&field.name, field.names_from)));
        self.list(
            "SSA names",
            kept.filter_map(|(field, slot)| Some(format!("{} from {}", code(field), code(&op.attributes[slot?].name)))),
        );
        self.checks(&op.checks);
        self.list(
            "Where",
            op.shorthands.iter().map(|def| code(&format!("{} = {}", def.name, one_line(&def.rule.text)))),
        );
        self.list("Former names", op.former_names.iter().map(|name| code(name)));
        for example in &op.examples {
            self.add(fenced("mlir", example));
        }
    }

    fn checks(&mut self, checks: &[Check]) {
        let item = |check: &Check| match check.message_text.as_deref().map(one_line).filter(|text| !text.is_empty()) {
            Some(message) => format!("- {}, or else {}", code(&check.table.text), code(&message)),
            None => format!("- {}", code(&check.table.text)),
        };
        let items: Vec<_> = checks.iter().map(item).collect();
        self.add(if items.is_empty() { String::new() } else { format!("Checks:\n\n{}", items.join("\n")) });
    }

    fn directive(&mut self, def: &DeclaredDirective) {
        self.heading(&format!("custom<{}>({})", def.entry.name, def.signature()), &def.entry);
        self.add(fenced("text", &one_line(&def.format_text)));
    }

    fn function(&mut self, def: &DeclaredFunction) {
        let parameters: Vec<_> = def.parameters.iter().map(|name| &**name).collect();
        self.add(format!("### {}", code(&format!("{}({})", def.name, parameters.join(", ")))));
        self.add(def.docs.markdown(""));
        self.add(def.rule.as_ref().map(|rule| fenced("text", &one_line(&rule.text))).unwrap_or_default());
    }

    fn traits_and_interfaces(&mut self, traits: &[TraitUse], interfaces: &[std::rc::Rc<Interface>]) {
        self.list("Traits", traits.iter().filter_map(|used| used.spelling.as_deref()).map(code));
        self.list("Interfaces", interfaces.iter().map(|def| code(&def.entry.rust_name)));
    }

    fn parametric(&mut self, def: &Parametric, sigil: char) {
        let name = format!("{sigil}{}", def.entry.full_name());
        self.heading(&def.entry.rust_name, &def.entry);
        let usual = if def.parameters.is_empty() { "" } else { "`<` params `>`" };
        if !def.has_hook(ParametricHook::Syntax) {
            self.add(fenced("text", &format!("{name} {}", one_line(def.format_text.as_deref().unwrap_or(usual)))));
        }
        let row = |parameter: &Parameter| {
            vec![
                code(&parameter.name),
                code(&parameter_kind(parameter)),
                default(parameter.default.as_ref().map(|default| &default.spelling)),
                doc(parameter.doc.as_ref()),
            ]
        };
        self.table(&["Parameter", "Kind", "Default", "Meaning"], def.parameters.iter().map(row).collect());
        self.traits_and_interfaces(&def.traits, &def.interfaces);
        self.checks(def.checks.get().map_or(&[], Vec::as_slice));
    }

    fn enumeration(&mut self, def: &Enum) {
        self.heading(&def.entry.rust_name, &def.entry);
        let kind = if def.separator.is_some() { "A set of flags" } else { "One case" };
        self.add(match &def.storage {
            EnumStorage::Integer(bits) => format!("{kind}, stored as an `i{bits}`."),
            EnumStorage::Attribute(ForwardRef(entry)) => {
                format!("{kind}, stored as a {}.", code(&format!("#{}", entry.full_name())))
            }
        });
        if def.is_quoted {
            self.add("Several flags are written as one string.".to_owned());
        }
        if !def.has_primary_groups {
            self.add("A group is printed along with its flags.".to_owned());
        }
        let rows =
            def.cases.iter().map(|case| vec![code(case.spelling()), case.value.to_string(), doc(case.doc.as_ref())]);
        self.table(&["Case", "Value", "Meaning"], rows.collect());
    }

    fn interface(&mut self, def: &Interface) {
        self.heading(&def.entry.rust_name, &def.entry);
        self.add(format!("On {}.", def.host.plural()));
        self.list("Extends", def.bases.iter().map(|base| code(&base.entry.rust_name)));
        let rows = def.methods.iter().map(|method| {
            let kind = match method.kind {
                MethodKind::Required => "required",
                MethodKind::Default => "default",
                MethodKind::Shared => "shared",
            };
            vec![code(&method.source), kind.to_owned(), doc(method.doc.as_ref())]
        });
        self.table(&["Method", "Kind", "Meaning"], rows.collect());
    }
}

fn text(text: &str) -> String {
    inline(&one_line(text))
}

fn doc(doc: Option<&String>) -> String {
    doc.map(|doc| text(doc)).unwrap_or_default()
}

fn default(spelling: Option<&String>) -> String {
    spelling.map(|spelling| code(spelling)).unwrap_or_default()
}

fn field_rows(op: &Op) -> Vec<Vec<String>> {
    let row = |name: &str, arity, noun: &str, constraint: Option<&Constraint>, literal, meaning| {
        let kind = match arity {
            Arity::Single => noun.to_owned(),
            Arity::Optional => format!("optional {noun}"),
            Arity::Variadic => format!("{noun}s"),
            Arity::Nested(_) => format!("lists of {noun}s"),
        };
        vec![
            code(name),
            kind,
            constraint.map(|constraint| code(&constraint.spelling)).unwrap_or_default(),
            default(literal),
            doc(meaning),
        ]
    };
    let mut rows = Vec::new();
    for (noun, fields) in [("operand", &op.operands), ("result", &op.results)] {
        rows.extend(
            fields
                .iter()
                .map(|field| row(&field.name, field.arity, noun, Some(&field.constraint), None, field.doc.as_ref())),
        );
    }
    for field in op.attributes.iter().filter(|field| field.role != AttrRole::SegmentSizes) {
        let may_be_absent = matches!(field.presence, Presence::Optional | Presence::OptionalDefaulted(_));
        let (arity, literal) =
            (if may_be_absent { Arity::Optional } else { Arity::Single }, field.default_spelling.as_ref());
        let noun = if field.role == AttrRole::Property { "property" } else { "attribute" };
        rows.push(row(&field.name, arity, noun, Some(&field.constraint), literal, field.doc.as_ref()));
    }
    rows.extend(
        op.regions
            .iter()
            .map(|field| row(&field.name, field.arity, "region", Some(&field.constraint), None, field.doc.as_ref())),
    );
    rows.extend(
        op.successors.iter().map(|field| row(&field.name, field.arity, "successor", None, None, field.doc.as_ref())),
    );
    rows
}

fn parameter_kind(parameter: &Parameter) -> String {
    let kind = match &parameter.kind {
        ParamKind::Scalar(scalar) => scalar.to_string(),
        ParamKind::Enum(def) => def.entry.rust_name.clone(),
        ParamKind::Constraint(constraint) => constraint.spelling.clone(),
        ParamKind::Integer => "int".to_owned(),
        ParamKind::Str => "str".to_owned(),
        ParamKind::Bytes => "bytes".to_owned(),
        ParamKind::FloatKind => "FloatKind".to_owned(),
        ParamKind::AffineExpr => "AffineExpr".to_owned(),
        ParamKind::NamedAttribute => "NamedAttribute".to_owned(),
    };
    let kind = if parameter.list { format!("List<{kind}>") } else { kind };
    if parameter.optional { format!("Optional<{kind}>") } else { kind }
}

fn applied<Kind>(entry: &Entry, parameters: &[(Text, Kind)]) -> String {
    let names: Vec<&str> = parameters.iter().map(|parameter| &*parameter.0).collect();
    code(&if names.is_empty() { entry.rust_name.clone() } else { format!("{}<{}>", entry.rust_name, names.join(", ")) })
}

fn constraint_row(def: &NamedConstraint) -> Vec<String> {
    let subject = def.sample.get().map(|sample| sample.subject.with_article()).unwrap_or_default();
    let meaning =
        def.entry.docs.summary.as_deref().map(text).or_else(|| def.base.as_ref().map(|base| code(&base.text)));
    vec![applied(&def.entry, &def.parameters), subject, meaning.unwrap_or_default()]
}

fn trait_row(def: &Trait) -> Vec<String> {
    let implies: Vec<_> = def.implies.iter().map(|implied| code(&implied.text)).collect();
    vec![applied(&def.entry, &def.parameters), doc(def.entry.docs.summary.as_ref()), implies.join(", ")]
}
