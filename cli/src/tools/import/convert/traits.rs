//! An op's traits, effects and type relations.

use heck::ToSnakeCase;

use super::super::draft::{Arity, Entry, Item};
use super::super::dump::Record;
use super::op::OpDraft;
use super::{Importer, cpp, leaf};

/// How many traits, with their lists, one op may have.
const MAX_TRAITS: usize = 1000;

/// The generator finds these out from the fields.
const AUTOMATIC: &[&str] = &["AttrSizedOperandSegments", "AttrSizedResultSegments"];

/// Traits that say nothing beside another.
const IMPLIED: &[(&str, &str)] = &[
    ("NoMemoryEffect", "Pure"),
    ("AlwaysSpeculatable", "Pure"),
    ("SingleBlock", "SingleBlockImplicitTerminator<"),
    ("Elementwise", "ElementwiseMappable"),
    ("Scalarizable", "ElementwiseMappable"),
    ("Vectorizable", "ElementwiseMappable"),
    ("Tensorizable", "ElementwiseMappable"),
];

/// Traits that are no more than all of some others.
const GROUPS: &[(&str, &[&str])] = &[
    ("Pure", &["NoMemoryEffect", "AlwaysSpeculatable"]),
    ("ElementwiseMappable", &["Scalarizable", "Vectorizable", "Tensorizable"]),
];

/// Traits that say that an op has no effects of its own.
const TELL_ALL_EFFECTS: &[&str] = &["Pure", "NoMemoryEffect", "RecursiveMemoryEffects"];

const EFFECTS: &[(&str, &str)] =
    &[("Read", "MemRead"), ("Write", "MemWrite"), ("Allocate", "MemAlloc"), ("Free", "MemFree")];

/// The C++ for `i1` in the shape of `$_self`.
const I1_LIKE: &[&str] = &[
    "getI1SameShape($_self)",
    "getUnaryOpResultType($_self)",
    "cast<ShapedType>($_self).clone(IntegerType::get($_self.getContext(),1))",
    "cast<VectorType>($_self).cloneWith({},IntegerType::get($_ctxt,1))",
];

impl<'a> Importer<'a> {
    pub(super) fn traits(&mut self, op: &mut OpDraft<'a>, record: Record<'a>) {
        let mut pending: Vec<_> = record.records("traits").rev().collect();
        let mut spellings: Vec<String> = Vec::new();
        let mut interfaces = Vec::new();
        for _ in 0..MAX_TRAITS {
            let Some(record) = pending.pop() else { break };
            interfaces.push(record.text("cppInterfaceName"));
            if let Some(spelling) = self.prelude_trait(record) {
                spellings.push(spelling);
            } else if record.is("TraitList") {
                pending.extend(record.records("traits").rev());
            } else if record.is("MemoryEffects") {
                op.effects.extend(record.records("effects").map(|effect| (effect, None)));
            } else if let Some(rule) = self.relation(op, record) {
                op.entry.push(
                    "relations",
                    Item::Table(vec![("rule", rule), ("summary", cpp::one_line(record.text("summary")))]),
                );
            } else if let Some(check) = self.check(&op.entry, record) {
                op.entry.push("checks", check);
            } else if record.text("cppInterfaceName") != "RegionKindInterface" {
                op.missing.push(describe(record));
            }
        }
        op.missing.extend((!pending.is_empty()).then(|| format!("the traits after the first {MAX_TRAITS}")));
        if interfaces.contains(&"RegionKindInterface") {
            region_kinds(&mut op.entry, record, &mut spellings);
        }

        if !interfaces.contains(&"OpAsmOpInterface") {
            name_results(&mut op.entry, record);
        }
        constant_like(op, &mut spellings);
        let is_placed = |effect: &Record<'_>| {
            !effect.text("resource").is_empty() && !effect.text("resource").ends_with("DefaultResource")
        };
        if op.effects.iter().any(|effect| is_placed(&effect.0) || effect.0.has("stage")) {
            op.missing.push("the resources and stages of its effects".to_owned());
        }
        // Some of its effects would pass for all of them.
        match effects(op).filter(|_| !interfaces.contains(&"MemoryEffectOpInterface")) {
            Some(effects) => spellings.extend(effects),
            None => {
                op.missing.push("memory effects".to_owned());
                spellings.retain(|spelling| !TELL_ALL_EFFECTS.contains(&spelling.as_str()));
            }
        }
        add_briefly(op, spellings);
    }

    /// The trait as a spec writes it, if the prelude has it.
    fn prelude_trait(&mut self, record: Record<'a>) -> Option<String> {
        let is_mlirs = ["", "OpTrait", "mlir"].contains(&&*cpp::normalize(record.text("cppNamespace")));
        if !is_mlirs {
            return None;
        }
        if let Some((class, ops)) = cpp::hole(record.text("trait"), "@>::Impl").and_then(|inner| inner.split_once('<'))
        {
            let ops = ops.split(',').map(|class| self.op_of_class(class)).collect::<Option<Vec<_>>>()?;
            let name = if class == "HasParent" && ops.len() > 1 { "ParentOneOf" } else { class };
            return self.prelude.traits.contains(name).then(|| format!("{name}<{}>", ops.join(", ")));
        }
        let known = |name: &str| self.prelude.traits.contains(name).then(|| name.to_owned());
        if record.has("values") {
            let name = record.classes().rev().find_map(known)?;
            return Some(format!("{name}<{}>", record.texts("values").collect::<Vec<_>>().join(", ")));
        }
        match record.text("cppInterfaceName") {
            "SymbolOpInterface" => known("Symbol"),
            _ if record.is("MemoryEffects") && !record.has("effects") => known("NoMemoryEffect"),
            "" => known(record.name).or_else(|| known(record.text("trait"))),
            _ => None,
        }
    }

    /// The name of the op that has a C++ class. The checker refuses one of another dialect that does not exist.
    fn op_of_class(&mut self, class: &str) -> Option<String> {
        let inside = format!("{}::{}", self.dialect.text("cppNamespace"), class.trim());
        if let Some(op) = [&inside, class].into_iter().find_map(|path| self.ops.get(&cpp::normalize(path)).copied()) {
            return self.op_name(op);
        }
        let class = cpp::normalize(class);
        let (namespace, name) = if class == "ModuleOp" { ("builtin", &*class) } else { class.split_once("::")? };
        let (dialect, name) =
            (self.dialect_in(namespace).unwrap_or(namespace), name.strip_suffix("Op")?.to_snake_case());
        let name = name.strip_prefix(&format!("{dialect}_")).unwrap_or(&name);
        if dialect == self.name() { None } else { self.foreign_op(dialect, name) }
    }

    /// The rule for a `TypesMatchWith` whose transformer and comparison are known.
    fn relation(&mut self, op: &OpDraft<'a>, record: Record<'a>) -> Option<String> {
        if record.is("ShapedTypeMatchesElementCountAndTypes") {
            let (shaped, elements) = (record.verbatim("shaped")?, record.verbatim("elements")?);
            return Some(format!("{elements} = [element_type({shaped}) for index in range(product(shape({shaped})))]"));
        }
        let (from, to) = (record.verbatim("lhs")?, record.verbatim("rhs")?);
        let comparison = cpp::normalize(record.record("predicate")?.text("predExpr"));
        let mut values = op.entry.fields("operands").chain(op.entry.fields("results"));
        // It holds if either is absent, but a relation takes an absent source for an empty list.
        let lacks_source = record.is("OptionalTypesMatchWith")
            && values.any(|field| field.name == from && field.arity != Arity::Single);
        if lacks_source || !(comparison.contains("std::equal_to<>()(") || comparison.starts_with("equal(")) {
            return None;
        }
        let code = cpp::normalize(record.text("transformer"));
        Some(format!("{to} = {}", self.transformed(from, &code).or_else(|| self.rule_on(&op.entry, from, &code))?))
    }

    fn transformed(&self, field: &str, code: &str) -> Option<String> {
        if ["$_self", "cast<Type>($_self)"].contains(&code) {
            return Some(field.to_owned());
        }
        if I1_LIKE.contains(&code) {
            return Some(format!("i1_like({field})"));
        }
        let (class, call) =
            if code == "getElementTypeOrSelf($_self)" { ("ShapedType", "getElementType()") } else { cpp::cast(code)? };
        let getter = cpp::hole(call, "get@()").filter(|getter| cpp::is_path(getter))?.to_snake_case();
        match (class, &*getter) {
            (_, "element_type") if leaf::is_shaped(class) => Some(format!("element_type({field})")),
            ("ComplexType", "element_type") | ("FunctionType", "inputs" | "results") => {
                Some(format!("{field}.{getter}"))
            }
            _ => {
                let mut parameters = self
                    .class_record(class)?
                    .arguments("parameters")
                    .into_iter()
                    .filter_map(|parameter| parameter.name);
                parameters.find(|name| name.to_snake_case() == getter).map(|name| format!("{field}.{name}"))
            }
        }
    }
}

/// Only C++ says which regions are graphs. Unless it is inline and names none, any may be one.
fn region_kinds(op: &mut Entry, record: Record<'_>, spellings: &mut Vec<String>) {
    let code = record.text("extraClassDeclaration");
    let has_none = code.contains("RegionKind::SSACFG") && !code.contains("RegionKind::Graph");
    if !has_none
        && !spellings.iter().any(|spelling| ["HasOnlyGraphRegion", "GraphRegionNoTerminator"].contains(&&**spelling))
    {
        spellings.push("MayHaveGraphRegions".to_owned());
        op.note("loosened: the kinds of its regions are C++, so each that has one block is a graph");
    }
}

/// Where an op has several results and does not name them itself, ODS prints them under their own names.
fn name_results(op: &mut Entry, record: Record<'_>) {
    let declared = record.arguments("results");
    let Some(results) = op.items_mut("results").filter(|_| declared.len() > 1) else { return };
    for (item, declared) in results.iter_mut().zip(declared) {
        if let Item::Field(field) = item {
            field.hint = declared.name.map(str::to_owned);
        }
    }
}

/// In ODS a folder gives a constant's value, and in a spec an attribute does. So the trait is kept only for an op
/// whose one attribute can be nothing else: it has the result's type, or is a `value` with a type of its own.
fn constant_like(op: &mut OpDraft<'_>, spellings: &mut Vec<String>) {
    if !spellings.iter().any(|spelling| spelling == "ConstantLike") {
        return;
    }
    let is_tied = |name: &str| {
        let mut lists = spellings.iter().filter_map(|spelling| cpp::hole(spelling, "AllTypesMatch<@>"));
        lists.any(|list| list.split(", ").any(|field| field == name))
    };
    let is_value = match op.entry.fields("attributes").chain(op.entry.fields("properties")).collect::<Vec<_>>()[..] {
        [only] if only.arity == Arity::Single => {
            let is_typed = only.constraint == "TypedAttr" || only.constraint.ends_with("ElementsAttr");
            let has_result_type =
                op.entry.fields("results").all(|result| only.constraint == format!("{}Attr", result.constraint));
            is_tied(&only.name) || (only.name == "value" && (is_typed || has_result_type))
        }
        _ => false,
    };
    if !is_value {
        spellings.retain(|spelling| spelling != "ConstantLike");
        op.missing.push("ConstantLike, as only its folder knows the value".to_owned());
    } else if let Some(hooks) = op.entry.items_mut("hooks") {
        hooks.retain(|hook| *hook != Item::Text("fold".to_owned()));
    }
}

/// Adds the traits, each once, and none that goes without saying.
fn add_briefly(op: &mut OpDraft<'_>, mut spellings: Vec<String>) {
    for (group, members) in GROUPS {
        if members.iter().all(|member| spellings.iter().any(|spelling| spelling == member)) {
            spellings.push((*group).to_owned());
        }
    }
    for spelling in &spellings {
        let is_implied =
            |known: &(&str, &str)| known.0 == spelling && spellings.iter().any(|other| other.starts_with(known.1));
        let item = Item::Text(spelling.clone());
        if !IMPLIED.iter().any(is_implied) && !is_automatic(op, spelling) && !op.entry.items("traits").contains(&item) {
            op.entry.push("traits", item);
        }
    }
}

fn is_automatic(op: &OpDraft<'_>, name: &str) -> bool {
    let varying = |key| op.entry.fields(key).filter(|field| field.arity != Arity::Single).count();
    AUTOMATIC.iter().zip(["operands", "results"]).any(|(known, key)| *known == name && varying(key) > 1)
}

/// The traits for the op's effects, unless one of them is of an unknown kind.
fn effects(op: &OpDraft<'_>) -> Option<Vec<String>> {
    let spell = |(effect, field): &(Record<'_>, Option<String>)| {
        let kind = cpp::normalize(effect.text("effect"));
        let name = EFFECTS.iter().find(|known| kind.strip_prefix("MemoryEffects::") == Some(known.0))?.1;
        Some(field.as_ref().map_or_else(|| name.to_owned(), |field| format!("{name}<{field}>")))
    };
    op.effects.iter().map(spell).collect()
}

/// The traits of a type or an attribute, with those in their lists.
pub(super) fn flattened(record: Record<'_>) -> Vec<Record<'_>> {
    let (mut pending, mut found): (Vec<_>, _) = (record.records("traits").rev().collect(), Vec::new());
    for _ in 0..MAX_TRAITS {
        match pending.pop() {
            Some(list) if list.is("TraitList") => pending.extend(list.records("traits").rev()),
            Some(listed) => found.push(listed),
            None => break,
        }
    }
    found
}

/// A trait or an interface, as a note calls it.
pub(super) fn describe(record: Record<'_>) -> String {
    if record.has("cppInterfaceName") {
        record.text("cppInterfaceName").to_owned()
    } else if record.is("PredTrait") {
        format!("the check \"{}\"", record.text("summary"))
    } else if record.is_anonymous() && record.has("trait") {
        record.text("trait").trim_end_matches("::Impl").to_owned()
    } else {
        record.title().to_owned()
    }
}
