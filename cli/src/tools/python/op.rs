//! The class of an op, and the function that builds one and gives its results.
//!
//! The parameters are in the order of MLIR's: result types, operands and required attributes, successors, and the
//! number of variadic regions. Properties with defaults follow, and all else that is optional is a keyword.

use serde_json::Value;

use super::names::Scope;
use super::writer::{Form, Writer, quoted, tuple};
use super::{Module, convenience, docs, items, text};

const ANY: &str = "_typing.Any";

/// A field, and its name in Python.
struct Field<'a> {
    dump: &'a Value,
    name: String,
}

impl Field<'_> {
    fn key(&self) -> String {
        quoted(text(&self.dump["name"]))
    }

    fn is(&self, arity: &str) -> bool {
        self.dump["arity"] == arity
    }

    /// `one` where it stands for one item, and `many` where for a list.
    fn annotation(&self, one: &str, many: &str) -> String {
        match text(&self.dump["arity"]) {
            "single" => one.to_owned(),
            "optional" => format!("{one} | None"),
            _ => many.to_owned(),
        }
    }

    fn parameter(&self, one: &str, many: &str) -> String {
        format!("{}: {}", self.name, self.annotation(one, many))
    }
}

struct Op<'a> {
    dump: &'a Value,
    operands: Vec<Field<'a>>,
    attributes: Vec<Field<'a>>,
    results: Vec<Field<'a>>,
    regions: Vec<Field<'a>>,
    successors: Vec<Field<'a>>,
    /// The parameter for the number of variadic regions.
    region_count: Option<String>,
}

pub(super) fn is_required(attribute: &Value) -> bool {
    attribute["arity"] == "single" && attribute["default"].is_null() && attribute["role"] != "segment_sizes"
}

pub(super) fn infers_results(op: &Value) -> bool {
    let is_derived =
        |result: &Value| items(&op["inferred_results"]).iter().any(|it| it["place"]["field"] == result["name"]);
    let results = items(&op["results"]);
    !results.is_empty()
        && op["result_segment_sizes"].is_null()
        && (items(&op["hooks"]).contains(&"infer".into()) || results.iter().all(is_derived))
}

pub(super) fn write(out: &mut Writer, module: &Module<'_>, dump: &Value, function: &str) {
    let (op, class, convenience) = (Op::new(dump), module.class("op", dump), convenience::of(module, dump));
    let base = convenience.as_ref().map_or("_ods.Op".to_owned(), |it| format!("_conveniences.{}", it.class));
    out.line(0, "");
    out.source_line(0, "@_ods.register");
    out.line(0, &format!("class {class}({base}):"));
    out.docstring(1, &op.docs());
    out.member(1, "OPERATION_NAME", "_typing.ClassVar[str]", &quoted(text(&dump["full_name"])));
    for (name, value) in op.settings().iter().chain(convenience.iter().flat_map(|it| &it.settings)) {
        out.source_line(1, &format!("{name} = {value}"));
    }
    op.write_accessors(out, module, convenience.as_ref().map_or(&[], |it| it.members));
    if convenience.is_none() {
        op.write_builder(out, 1, "__init__", "None", &format!("self._operation = {}", op.call("self")));
    }

    out.line(0, "");
    if let Some(method) = convenience.and_then(|it| it.function) {
        return out.line(0, &format!("{function} = {class}.{method}"));
    }
    let call = op.call(class);
    let (result, body) = match &op.results[..] {
        [] => (class.to_owned(), format!("{class}._of({call})")),
        [result] if result.is("single") => ("_ir.OpResult".to_owned(), format!("_ods.result({call})")),
        all if all.iter().all(|result| result.is("single")) => {
            ("_ir.OpResultList".to_owned(), format!("{call}.results"))
        }
        _ => (format!("_ir.OpResult | _ir.OpResultList | {class}"), format!("_ods.results_or_op({call})")),
    };
    op.write_builder(out, 0, function, &result, &format!("return {body}"));
    out.source_line(0, &format!("{function}.__doc__ = {class}.__doc__"));
}

impl<'a> Op<'a> {
    fn new(dump: &'a Value) -> Self {
        let mut scope = Scope::default();
        let is_given = |field: &&Value| {
            field["name"] != dump["operand_segment_sizes"] && field["name"] != dump["result_segment_sizes"]
        };
        let [operands, attributes, results, regions, successors] =
            ["operands", "attributes", "results", "regions", "successors"].map(|list| {
                let fields = items(&dump[list]).iter().filter(is_given);
                fields.map(|dump| Field { dump, name: scope.claim(text(&dump["name"])) }).collect::<Vec<_>>()
            });
        let variadic = regions.iter().find(|region| region.is("variadic"));
        let region_count = variadic.map(|region| scope.claim(&format!("num_{}", region.name)));
        Self { dump, operands, attributes, results, regions, successors, region_count }
    }

    fn docs(&self) -> String {
        let mut docs = docs(self.dump);
        if let [example, ..] = items(&self.dump["examples"]) {
            docs += &format!("\n\n```mlir\n{}\n```", text(example).trim());
        }
        docs.trim().to_owned()
    }

    fn fixed_regions(&self) -> usize {
        self.regions.len() - usize::from(self.region_count.is_some())
    }

    /// The class attributes that `build_generic` and the conversion of attributes go by.
    fn settings(&self) -> Vec<(&'static str, String)> {
        let is_fixed = if self.region_count.is_some() { "False" } else { "True" };
        let mut settings = vec![("_ODS_REGIONS", format!("({}, {is_fixed})", self.fixed_regions()))];
        for (name, sizes, fields) in [
            ("_ODS_OPERAND_SEGMENTS", "operand_segment_sizes", &self.operands),
            ("_ODS_RESULT_SEGMENTS", "result_segment_sizes", &self.results),
        ] {
            if !self.dump[sizes].is_null() {
                let code = |field: &Field<'_>| {
                    if field.is("single") {
                        "1"
                    } else if field.is("optional") {
                        "0"
                    } else {
                        "-1"
                    }
                };
                settings.push((name, format!("[{}]", fields.iter().map(code).collect::<Vec<_>>().join(", "))));
            }
        }
        let constraint = |it: &Field<'_>| {
            let is_sizes = it.dump["role"] == "segment_sizes";
            let spelling = if is_sizes { "DenseI32ArrayAttr" } else { text(&it.dump["constraint"]["spelling"]) };
            format!("{}: {}", it.key(), quoted(spelling))
        };
        let constraints: Vec<String> = self.attributes.iter().map(constraint).collect();
        settings.push(("_CONSTRAINTS", format!("{{{}}}", constraints.join(", "))));
        settings
    }

    fn write_accessors(&self, out: &mut Writer, module: &Module<'_>, inherited: &[&str]) {
        let is_plain_result = matches!(&self.results[..], [result] if result.name == "result" && result.is("single"));
        for (part, fields, one, many) in [
            ("operands", &self.operands[..], "_ir.Value", "_ir.OpOperandList"),
            ("results", if is_plain_result { &[] } else { &self.results }, "_ir.OpResult", "_ir.OpResultList"),
            ("regions", &self.regions, "_ir.Region", "_ir.RegionSequence"),
            ("successors", &self.successors, "_ir.Block", "_ir.OpSuccessors"),
        ] {
            for field in fields.iter().filter(|field| !inherited.contains(&&*field.name)) {
                let (arity, doc) = (quoted(text(&field.dump["arity"])), quoted(text(&field.dump["doc"])));
                let accessor = format!("_ods.field(\"{part}\", {}, {arity}, {doc})", field.key());
                out.member(1, &field.name, &field.annotation(one, many), &accessor);
            }
        }
        for field in self.attributes.iter().filter(|field| !inherited.contains(&&*field.name)) {
            let (key, doc, constraint) = (field.key(), quoted(text(&field.dump["doc"])), &field.dump["constraint"]);
            if constraint["encoding"]["kind"] == "unit" {
                out.member(1, &field.name, "bool", &format!("_ods.flag({key}, {doc})"));
            } else {
                let is_optional = if field.is("optional") { "True" } else { "False" };
                let annotation = field.annotation(&module.annotation(constraint), "");
                out.member(1, &field.name, &annotation, &format!("_ods.attribute({key}, {is_optional}, {doc})"));
            }
        }
    }

    /// Writes the constructor at level 1, and the function at level 0.
    ///
    /// A spec can infer more than TableGen can, so MLIR's class for the same op may want the result types first. An op
    /// for which that is likely takes both forms.
    fn write_builder(&self, out: &mut Writer, level: usize, name: &str, result: &str, body: &str) {
        let signature = |takes_types| {
            let receiver = (level > 0).then(|| "self".to_owned());
            receiver.into_iter().chain(self.parameters(takes_types)).collect::<Vec<_>>()
        };
        let is_inferred = infers_results(self.dump);
        let is_simple = |it: &Value| !matches!(text(&it["types"]["kind"]), "rule" | "list");
        let is_inferred_by_tablegen = matches!(&self.results[..], [result] if result.is("single"))
            && matches!(items(&self.dump["inferred_results"]), [relation] if is_simple(relation));
        if is_inferred && !is_inferred_by_tablegen {
            let names: Vec<String> = self.results.iter().map(|result| quoted(&result.name)).collect();
            out.source_line(level, &format!("@_ods.or_types_first({})", names.join(", ")));
            if out.form == Form::Stub {
                out.line(level, "@_typing.overload");
                out.function(level, name, &signature(true), result, body);
                out.line(level, "@_typing.overload");
            }
        }
        out.function(level, name, &signature(!is_inferred), result, body);
    }

    fn parameters(&self, takes_types: bool) -> Vec<String> {
        let mut parameters = Vec::new();
        if takes_types {
            parameters.extend(self.results.iter().map(|it| it.parameter("_ir.Type", "_abc.Sequence[_ir.Type]")));
        }
        parameters.extend(self.required_arguments());
        parameters.extend(self.successors.iter().map(|it| it.parameter("_ir.Block", "_abc.Sequence[_ir.Block]")));
        parameters.extend(self.region_count.iter().map(|name| format!("{name}: int")));
        let optional = self.attributes.iter().filter(|attribute| !is_positional(attribute));
        let (properties, keywords): (Vec<_>, Vec<_>) = optional.partition(|it| it.dump["role"] == "property");
        let with_default = |attribute: &Field<'_>| match accepted(attribute) {
            ANY => format!("{}: {ANY} = None", attribute.name),
            annotation => format!("{}: {annotation} | None = None", attribute.name),
        };
        parameters.extend(properties.into_iter().map(with_default));
        parameters.push("*".to_owned());
        for operand in self.operands.iter().filter(|operand| operand.is("optional")) {
            parameters.push(format!("{}: _ods.Operand | None = None", operand.name));
        }
        parameters.extend(keywords.into_iter().map(with_default));
        if !takes_types {
            parameters.push("results: _ods.Types = None".to_owned());
        }
        parameters.extend(["loc: _ods.Loc = None", "ip: _ods.Ip = None"].map(str::to_owned));
        parameters
    }

    /// TableGen has operands and attributes in one list, and a spec in two. The format tells how they were mixed: an
    /// attribute goes before the first operand that is written after it. One that a directive writes among the operands
    /// goes after them all, as the static halves of lists do.
    fn required_arguments(&self) -> Vec<String> {
        let written = written_fields(text(&self.dump["format"]));
        let place = |field: &Field<'_>| written.iter().position(|it| field.dump["name"] == it.0);
        let mut attributes: Vec<&Field<'_>> = self.attributes.iter().filter(|it| is_positional(it)).collect();
        let parameter = |attribute: &Field<'_>| format!("{}: {}", attribute.name, accepted(attribute));
        let mut parameters = Vec::new();
        for operand in self.operands.iter().filter(|operand| !operand.is("optional")) {
            let is_earlier = |it: &mut &Field<'_>| {
                place(it).is_some_and(|at| (at == 0 || !written[at].1) && Some(at) < place(operand))
            };
            parameters.extend(attributes.extract_if(.., is_earlier).map(parameter));
            parameters.push(operand.parameter("_ods.Operand", "_ods.Operands"));
        }
        parameters.extend(attributes.into_iter().map(parameter));
        parameters
    }

    /// The expression that makes the op. `owner` is its class or its view.
    fn call(&self, owner: &str) -> String {
        let names = |fields: &[Field<'_>]| tuple(&fields.iter().map(|field| field.name.clone()).collect::<Vec<_>>());
        let results = if infers_results(self.dump) { "results".to_owned() } else { names(&self.results) };
        let keys: Vec<String> = self.attributes.iter().map(Field::key).collect();
        let more_regions = self.region_count.as_ref().map(|count| format!(" + {count}")).unwrap_or_default();
        format!(
            "_ods.build({owner}, {}, {results}, {}, {}, {}, {}, {}{more_regions}, loc, ip)",
            quoted(text(&self.dump["full_name"])),
            names(&self.operands),
            tuple(&keys),
            names(&self.attributes),
            names(&self.successors),
            self.fixed_regions(),
        )
    }
}

/// As in MLIR, a list of lists of operands is given flat, and so its lengths are an argument.
fn is_positional(attribute: &Field<'_>) -> bool {
    is_required(attribute.dump) || attribute.dump["role"] == "segment_sizes"
}

/// What an attribute can be given as.
fn accepted(attribute: &Field<'_>) -> &'static str {
    match text(&attribute.dump["constraint"]["encoding"]["kind"]) {
        "unit" | "bool" => "bool | _ir.Attribute",
        "integer" => "int | _ir.Attribute",
        "float" | "number" => "float | _ir.Attribute",
        "string" | "symbol_name" | "flat_symbol_ref" => "str | _ir.Attribute",
        "type" => "_ir.Type | _ir.Attribute",
        "dense_array" => "_abc.Sequence[float] | _ir.Attribute",
        "enum" => "int | str | _ir.Attribute",
        _ => ANY,
    }
}

/// The fields in `format`, in order, each with whether it is an argument of a directive.
fn written_fields(format: &str) -> Vec<(&str, bool)> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    // For each open parenthesis, whether it is that of a directive.
    let (mut fields, mut open) = (Vec::new(), Vec::new());
    for outside_literals in format.split('`').step_by(2) {
        for (at, c) in outside_literals.char_indices() {
            match c {
                '(' => open.push(outside_literals[..at].ends_with(|c| c == '>' || is_word(c))),
                ')' => drop(open.pop()),
                '$' => {
                    let name = outside_literals[at + 1..].split(|c| !is_word(c)).next().unwrap_or_default();
                    fields.push((name, open.contains(&true)));
                }
                _ => {}
            }
        }
    }
    fields
}
