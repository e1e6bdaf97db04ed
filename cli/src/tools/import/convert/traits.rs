//! An op's traits, effects and type relations.

use heck::ToSnakeCase;

use super::super::draft::{Arity, Item};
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
    "cast<ShapedType>($_self).clone(IntegerType::get($_self.getContext(),1))",
    "cast<VectorType>($_self).cloneWith({},IntegerType::get($_ctxt,1))",
];

impl<'a> Importer<'a> {
    pub(super) fn traits(&mut self, op: &mut OpDraft<'a>, record: Record<'a>) {
        let mut pending: Vec<_> = record.records("traits").rev().collect();
        let mut spellings: Vec<String> = Vec::new();
        let mut has_cpp_effects = false;
        for _ in 0..MAX_TRAITS {
            let Some(record) = pending.pop() else { break };
            has_cpp_effects |= record.text("cppInterfaceName") == "MemoryEffectOpInterface";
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
            } else {
                op.missing.push(describe(record));
            }
        }
        op.missing.extend((!pending.is_empty()).then(|| format!("the traits after the first {MAX_TRAITS}")));
        // Some of its effects would pass for all of them.
        match effects(op).filter(|_| !has_cpp_effects) {
            Some(effects) => spellings.extend(effects),
            None => {
                op.missing.push("memory effects".to_owned());
                spellings.retain(|spelling| !TELL_ALL_EFFECTS.contains(&spelling.as_str()));
            }
        }
        add_briefly(op, spellings);
    }

    /// The trait as a spec writes it, if the prelude has it.
    fn prelude_trait(&self, record: Record<'a>) -> Option<String> {
        let known = |name: &str| self.prelude.traits.contains(name).then(|| name.to_owned());
        let is_mlirs = ["", "OpTrait", "mlir"].contains(&&*cpp::normalize(record.text("cppNamespace")));
        if !is_mlirs {
            return None;
        }
        if let Some((class, ops)) = cpp::hole(record.text("trait"), "@>::Impl").and_then(|inner| inner.split_once('<'))
        {
            let ops = ops.split(',').map(|class| self.op_of_class(class)).collect::<Option<Vec<_>>>()?;
            let name = if class == "HasParent" && ops.len() > 1 { "ParentOneOf" } else { class };
            return known(name).map(|name| format!("{name}<{}>", ops.join(", ")));
        }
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

    fn op_of_class(&self, class: &str) -> Option<&'a str> {
        let inside = format!("{}::{}", self.dialect.text("cppNamespace"), class.trim());
        [class, &inside].into_iter().find_map(|path| self.ops.get(&cpp::normalize(path)).copied())
    }

    /// The rule for a `TypesMatchWith` whose transformer and comparison are known.
    fn relation(&self, op: &OpDraft<'a>, record: Record<'a>) -> Option<String> {
        let (from, to) = (record.verbatim("lhs")?, record.verbatim("rhs")?);
        let comparison = cpp::normalize(record.record("predicate")?.text("predExpr"));
        let mut values = op.entry.fields("operands").chain(op.entry.fields("results"));
        // It holds if either is absent, but a relation takes an absent source for an empty list.
        let lacks_source = record.is("OptionalTypesMatchWith")
            && values.any(|field| field.name == from && field.arity != Arity::Single);
        if lacks_source || !(comparison.contains("std::equal_to<>()(") || comparison.starts_with("equal(")) {
            return None;
        }
        Some(format!("{to} = {}", self.transformed(from, &cpp::normalize(record.text("transformer")))?))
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
