//! Declarative rewrite rules (DRR). A pattern that has C++ in it, or an inexact constraint, is left out.

use std::collections::{HashMap, HashSet};

use heck::ToSnakeCase;

use super::super::draft::{Entry, Item, Section, Subject, Value};
use super::super::dump::{Argument, Dag, Record};
use super::op::unwrapped;
use super::{Importer, cpp};

/// The C++ of a constraint with `$0` and `$1` for its arguments, and the condition that means the same.
const CONDITIONS: &[(&str, &str)] =
    &[("$0.use_empty()", "is_unused"), ("$0.hasOneUse()", "has_one_use"), ("$0.getType()==$1.getType()", "same_type")];

/// Why a pattern is left out.
type Converted<T = String> = Result<T, String>;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Match,
    Replace,
}

struct Translator<'t, 'a> {
    importer: &'t mut Importer<'a>,
    /// The ops whose results have a name.
    bound: HashMap<&'a str, Record<'a>>,
    matched_ops: i64,
}

impl<'a> Importer<'a> {
    pub(super) fn patterns(&mut self) {
        let mut names = HashSet::new();
        for record in self.dump.instances("Pattern") {
            let Some(source) = record.dag("sourcePattern") else { continue };
            if !record.dags("resultPatterns").chain([source]).any(|dag| self.mentions_own_op(dag)) {
                continue;
            }
            let root = source.operator().map_or("pattern", |root| root.text("opName"));
            let wanted = if record.is_anonymous() { format!("rewrite_{root}") } else { record.name.to_owned() };
            let wanted = wanted.to_snake_case();
            let mut candidates =
                std::iter::once(wanted.clone()).chain((2..).map(|number| format!("{wanted}_{number}")));
            let mut entry =
                Entry::new(Section::Patterns, &candidates.find(|name| names.insert(name.clone())).unwrap_or_default());
            let uses = self.uses.clone();
            let mut translator = Translator { importer: self, bound: HashMap::new(), matched_ops: 0 };
            if let Err(why) = translator.pattern(&mut entry, record, source) {
                entry.leave_out(&why);
                self.uses = uses;
            }
            self.entries.push(entry);
        }
    }

    fn mentions_own_op(&self, dag: Dag<'a>) -> bool {
        let dialect = dag.operator().and_then(|op| op.record("opDialect"));
        dialect.is_some_and(|dialect| dialect.text("name") == self.name())
            || dag.arguments().iter().filter_map(|argument| argument.dag).any(|inner| self.mentions_own_op(inner))
    }
}

impl<'a> Translator<'_, 'a> {
    fn pattern(&mut self, entry: &mut Entry, record: Record<'a>, source: Dag<'a>) -> Converted<()> {
        if record.has("supplementalPatterns") {
            return Err("it has supplemental patterns".to_owned());
        }
        entry.set_text("match", &self.node(source, Side::Match)?);
        for constraint in record.dags("constraints") {
            entry.push("where", Item::Text(self.condition(constraint)?));
        }
        let results = record.dags("resultPatterns").map(|dag| self.node(dag, Side::Replace));
        match &results.collect::<Converted<Vec<_>>>()?[..] {
            [only] => entry.set_text("replace", only),
            several => entry.set_text("replace", &format!("[{}]", several.join(", "))),
        }
        let added = record.dag("benefitDelta").and_then(|delta| delta.arguments().first()?.integer);
        if let Some(added) = added.filter(|added| *added != 0) {
            entry.set("benefit", Value::Integer(self.matched_ops.saturating_add(added)));
        }
        // C++ decides where a pattern runs. One that lowers an op must not run in `canonicalize`.
        if !source.operator().is_some_and(|root| root.has("hasCanonicalizer")) {
            entry.set("canonical", Value::Bool(false));
        }
        Ok(())
    }

    fn node(&mut self, dag: Dag<'a>, side: Side) -> Converted {
        let operator = dag.operator().ok_or("a part of it has no operator")?;
        let term = match (operator.name, &dag.arguments()[..]) {
            ("replaceWithValue", [value]) => self.term(value, side)?,
            ("ConstantLikeMatcher", [value]) => format!("const({})", self.term(value, side)?),
            (_, arguments) if operator.is("Op") => self.op(operator, arguments, side)?,
            _ if operator.is("NativeCodeCall") => {
                return Err(format!("{} is C++", cpp::excerpt(operator.text("expression"))));
            }
            _ => return Err(format!("`{}` has no counterpart", operator.title())),
        };
        let Some(name) = dag.name() else { return Ok(term) };
        let (name, result) = name.split_once("__").map_or((name, None), |(name, index)| (name, Some(index)));
        self.bound.insert(name, operator);
        match result {
            Some(index) => Ok(format!("{term}.{}", result_name(operator, index)?)),
            None => Ok(format!("${name} @ {term}")),
        }
    }

    fn op(&mut self, op: Record<'a>, arguments: &[Argument<'a>], side: Side) -> Converted {
        let name = self.importer.op_name(op).ok_or_else(|| format!("the dialect of `{}` has no spec", op.name))?;
        self.matched_ops += i64::from(side == Side::Match);
        let directive = |argument: &Argument<'a>| argument.dag.and_then(Dag::operator).map(|operator| operator.name);
        let (directives, arguments): (Vec<_>, Vec<_>) =
            arguments.iter().partition(|argument| matches!(directive(argument), Some("location" | "returnType")));
        let fields = op.arguments("arguments");
        let (mut operands, mut attributes) = (Vec::new(), Vec::new());
        for (field, argument) in fields.iter().zip(&arguments) {
            let term = self.term(argument, side)?;
            if field.record.is_some_and(|record| unwrapped(record).is("TypeConstraint")) {
                operands.push(term);
            } else if term != "_" {
                attributes.push(format!("{} = {term}", field.name.ok_or("an attribute has no name")?));
            }
        }
        if fields.len() != arguments.len() {
            return Err(format!("it does not give each argument of `{name}`"));
        }
        let types = directives.into_iter().filter(|argument| directive(argument) == Some("returnType"));
        let types = types.filter_map(|argument| argument.dag).flat_map(Dag::arguments).map(|ty| self.result_type(&ty));
        let arrow = match &types.collect::<Converted<Vec<_>>>()?[..] {
            [] => String::new(),
            [only] => format!(" -> {only}"),
            several => format!(" -> [{}]", several.join(", ")),
        };
        Ok(format!("{name}({}){arrow}", [operands, attributes].concat().join(", ")))
    }

    fn result_type(&self, argument: &Argument<'a>) -> Converted {
        match (argument.name, self.importer.built(&cpp::normalize(argument.text))) {
            (Some(name), _) => Ok(format!("type({})", self.variable(name)?)),
            (_, Some(text)) => Ok(format!("ExactType<'{text}'>")),
            _ => Err("a result type is C++".to_owned()),
        }
    }

    fn term(&mut self, argument: &Argument<'a>, side: Side) -> Converted {
        if let Some(dag) = argument.dag {
            return self.node(dag, side);
        }
        let variable = self.variable(argument.name.unwrap_or("_"))?;
        match argument.record {
            None if argument.name.is_some() => Ok(variable),
            None => Err("an argument is neither a variable nor a constraint".to_owned()),
            Some(record) if variable == "_" && (record.is("ConstantAttr") || record.is("EnumCase")) => {
                self.literal(record)
            }
            Some(record) => Ok(format!("{variable}: {}", self.constraint(record)?)),
        }
    }

    /// `$x__1` is the second result of the op that `$x` names.
    fn variable(&self, name: &str) -> Converted {
        match name.split_once("__").and_then(|(op, index)| Some((op, self.bound.get(op)?, index))) {
            Some((name, op, index)) => Ok(format!("${name}.{}", result_name(*op, index)?)),
            None if name == "_" => Ok(name.to_owned()),
            None => Ok(format!("${name}")),
        }
    }

    fn literal(&self, record: Record<'a>) -> Converted {
        if record.is("EnumCase") {
            return Ok(super::enums::literal(record));
        }
        let code = record.text("value");
        let value = record.record("attr").and_then(|attribute| self.importer.constant(attribute, code));
        value.ok_or_else(|| format!("{} is C++", cpp::excerpt(code)))
    }

    fn constraint(&mut self, record: Record<'a>) -> Converted {
        let subject = if record.is("TypeConstraint") { Subject::Type } else { Subject::Attribute };
        let term = self.importer.exactly(|importer| Some(importer.constraint(record, subject)));
        term.map(|term| term.spell(subject)).ok_or_else(|| format!("the constraint `{}` is C++", record.title()))
    }

    fn condition(&mut self, dag: Dag<'a>) -> Converted {
        let constraint = dag.operator().ok_or("a constraint has no operator")?;
        let names = dag.name().into_iter().chain(dag.arguments().into_iter().filter_map(|argument| argument.name));
        let variables = names.map(|name| self.variable(name)).collect::<Converted<Vec<_>>>()?.join(", ");
        if constraint.is("TypeConstraint") || constraint.is("AttrConstraint") {
            return Ok(format!("(is({variables}, {}))", self.constraint(constraint)?));
        }
        let code = constraint.record("predicate").map_or("", |predicate| predicate.text("predExpr"));
        let normal = cpp::normalize(code).replace("$_self", "$0");
        let known = CONDITIONS.iter().find(|known| known.0 == normal);
        known
            .map(|known| format!("{}({variables})", known.1))
            .ok_or_else(|| format!("the constraint `{}` is C++", constraint.title()))
    }
}

fn result_name<'a>(op: Record<'a>, index: &str) -> Converted<&'a str> {
    let name = index.parse().ok().and_then(|index: usize| op.arguments("results").get(index)?.name);
    name.ok_or_else(|| format!("result {index} of `{}` has no name", op.name))
}
