//! The C++ functions that follow from rules: verifiers, and the inference of result types.

use std::fmt::Write;

use super::record::Record;
use super::rule::{Host, RuleWriter, field_variable, terminator_variable};
use super::text::{commas, cpp_string};
use super::{Exporter, names, traits};
use crate::model::Op;
use crate::support::markdown::one_line;
use crate::syntax::{OpHook, VerifyHook};
use crate::tables::{Aspect, Check, Derivation, Entry, Place, RegionId, Relation, RelationKind, TypeExpr};

/// An `if` that refuses its subject where a rule is false.
pub(super) struct Refusal {
    /// The rule, for an error that has no message.
    text: String,
    condition: String,
    /// Empty if there is none.
    message: String,
    /// The regions whose terminators it reads.
    yields: Vec<RegionId>,
}

impl Refusal {
    /// `refuse` is the statement for when there is an `error`.
    pub(super) fn statement(&self, refuse: &str) -> String {
        let Self { text, condition, message, .. } = self;
        let message =
            if message.is_empty() { String::new() } else { format!(",\n        [&] {{ return {message}; }}") };
        format!(
            "  if (auto error = check({},\n        [&] {{ return {condition}; }}{message}))\n    {refuse}\n",
            cpp_string(text)
        )
    }
}

/// A function with the rules in scope, which succeeds unless `body` returns.
pub(super) fn function(signature: &str, body: &str) -> String {
    format!(
        "::llvm::LogicalResult {signature} {{\n  using namespace ::mlir::rules;\n{body}  return ::mlir::success();\n}}"
    )
}

/// The bodies of `verify` and `verifyRegions`.
#[derive(Default)]
struct Bodies {
    op: String,
    regions: String,
}

impl Bodies {
    fn add(&mut self, op: &Op, refusal: &Refusal, has_prefix: bool) {
        let statement =
            refusal.statement(if has_prefix { "return emitOpError(*error);" } else { "return emitError(*error);" });
        if refusal.yields.is_empty() {
            return self.op += &statement;
        }
        for &region in &refusal.yields {
            let (variable, getter) = (terminator_variable(op, region), names::getter(op, &op.regions[region].name));
            let _ = writeln!(self.regions, "  for (::mlir::Operation *{variable} : leaving({getter}()))");
        }
        self.regions.extend(statement.lines().flat_map(|line| ["  ", line, "\n"]));
    }
}

impl Exporter<'_> {
    /// Writes the verifiers of `op`, for its checks and hooks, and for `relations`, which no trait says.
    pub(super) fn set_verifiers(&mut self, record: &mut Record, op: &Op, relations: &[&Relation]) {
        let (mut bodies, class) = (Bodies::default(), &op.entry.rust_name);
        if let Some(parents) = traits::parent_names(op).filter(|_| self.own_parents(op).is_none()) {
            bodies.op += &parent_test(parents);
        }
        // Computed types may rest on what the checks make sure of.
        let is_computed = |it: &&&Relation| {
            matches!(it.kind, RelationKind::Derived(Derivation { source: TypeExpr::Computed(_), .. }))
        };
        let (computed, plain): (Vec<&&Relation>, Vec<_>) = relations.iter().partition(is_computed);
        plain.into_iter().for_each(|relation| self.add_relation(&mut bodies, op, relation));
        for check in op.checks.iter().map(|check| &check.table) {
            if let Some(refusal) = self.refusal(&op.entry, Host::Verifier(op), check) {
                bodies.add(op, &refusal, check.has_prefix);
            }
        }
        computed.into_iter().for_each(|relation| self.add_relation(&mut bodies, op, relation));

        let own_traits =
            op.traits.iter().map(|used| (&used.def.entry, &used.def.hooks)).filter(|it| !it.0.is_in_prelude());
        for (entry, hooks) in own_traits {
            for (hook, body, name) in [
                (VerifyHook::BeforeRegions, &mut bodies.op, "verify"),
                (VerifyHook::AfterRegions, &mut bodies.regions, "verifyRegionsOf"),
            ] {
                if hooks.contains(&hook) {
                    *body +=
                        &self.hook_call(entry, hook, &format!("{name}{}", entry.rust_name), "::mlir::Operation *op");
                }
            }
        }
        for (hook, body, name) in [
            (OpHook::Verify, &mut bodies.op, "verify"),
            (OpHook::VerifyRegions, &mut bodies.regions, "verifyRegionsOf"),
        ] {
            if op.has_hook(hook) {
                *body += &self.hook_call(&op.entry, hook, &format!("{name}{class}"), &format!("{class} op"));
            }
        }
        for (body, flag, method) in
            [(bodies.op, "hasVerifier", "verify"), (bodies.regions, "hasRegionVerifier", "verifyRegions")]
        {
            if !body.is_empty() {
                record.set_flag(flag, true);
                self.functions.push(function(&format!("{class}::{method}()"), &self.with_variables(&body)));
            }
        }
        self.variables.clear();
    }

    /// `body`, after the declarations of the variables that it uses.
    fn with_variables(&self, body: &str) -> String {
        let used = self.variables.iter().filter(|(variable, _)| body.contains(variable));
        used.map(|(variable, value)| format!("  RuleValue {variable} = {value};\n")).collect::<String>() + body
    }

    fn hook_call(&mut self, entry: &Entry, hook: impl std::fmt::Display, name: &str, parameter: &str) -> String {
        self.stub(
            entry,
            &format!("the `{hook}` hook"),
            ["::llvm::LogicalResult", name, parameter],
            "return ::mlir::success();",
        );
        format!("  if (::mlir::failed({}::{name}(*this)))\n    return ::mlir::failure();\n", self.namespace)
    }

    /// `None`, with a note, for a check that C++ cannot run.
    pub(super) fn refusal(&mut self, entry: &Entry, host: Host<'_>, check: &Check) -> Option<Refusal> {
        let refusal = self.try_refusal(host, check);
        if refusal.is_none() {
            self.note(entry, format!("not exported: the check `{}`", one_line(&check.text)));
        }
        refusal
    }

    fn try_refusal(&mut self, host: Host<'_>, check: &Check) -> Option<Refusal> {
        let mut writer = RuleWriter::new(self, host);
        let (condition, message) = (writer.rule(&check.condition)?, writer.message(check).unwrap_or_default());
        Some(Refusal { text: check.text.clone(), condition, message, yields: writer.yields })
    }

    fn add_relation(&mut self, bodies: &mut Bodies, op: &Op, relation: &Relation) {
        match relation_refusal(RuleWriter::new(self, Host::Verifier(op)), op, relation) {
            Some(refusal) => bodies.add(op, &refusal, true),
            None => self.note(&op.entry, "not exported: a relation that reads what C++ has no name for"),
        }
    }

    /// Writes `inferReturnTypes`, unless a rule reads what its adaptor does not have.
    pub(super) fn add_inference(&mut self, op: &Op) -> Option<()> {
        let function = self.inference(op);
        self.variables.clear();
        function.map(|function| self.functions.push(function))
    }

    fn inference(&mut self, op: &Op) -> Option<String> {
        let mut body = String::new();
        for step in &op.built_results {
            let types = RuleWriter::new(self, Host::Inference(op)).type_expr(&step.source)?;
            let variable = field_variable(op.field_name(step.target));
            let _ = writeln!(body, "  RuleValue {variable} = evaluate([&] {{ return {types}; }});");
        }
        let appends = op.results.iter().map(|field| format!("appendTypes({}, types)", field_variable(&field.name)));
        let _ = writeln!(body, "  if ({})\n    return ::mlir::success();", appends.collect::<Vec<_>>().join(" && "));
        // The first check that fails says best why there are no types.
        let prefix = cpp_string(&format!("'{}' op ", op.full_name));
        for check in op.checks.iter().map(|check| &check.table) {
            let refuse = format!("return ::mlir::emitOptionalError(location, {prefix}, *error);");
            body.extend(self.try_refusal(Host::Inference(op), check).map(|refusal| refusal.statement(&refuse)));
        }
        let body = self.with_variables(&body);
        Some(format!(
            "::llvm::LogicalResult {}::inferReturnTypes(::mlir::MLIRContext *context,\n    \
             std::optional<::mlir::Location> location, Adaptor adaptor, ::llvm::SmallVectorImpl<::mlir::Type> &types) {{\n  \
             using namespace ::mlir::rules;\n{body}  \
             return ::mlir::emitOptionalError(location, {prefix}, \"failed to infer returned types\");\n}}",
            op.entry.rust_name
        ))
    }
}

fn parent_test(parents: &[String]) -> String {
    let names = commas(parents.iter().map(|name| cpp_string(name)));
    let wanted = if parents.len() == 1 { "" } else { "to be one of " };
    let message = cpp_string(&format!("expects parent op {wanted}'{}'", parents.join(", ")));
    format!("  if (!hasParent(getOperation(), {{{names}}}))\n    return emitOpError({message});\n")
}

fn relation_refusal(mut writer: RuleWriter<'_, '_>, op: &Op, relation: &Relation) -> Option<Refusal> {
    let given = relation.message.as_ref().map(|message| format!("std::string({})", cpp_string(message)));
    let (text, condition, message) = match &relation.kind {
        RelationKind::Same(aspect, places) => {
            let function = match aspect {
                Aspect::Type => "sameType",
                Aspect::ElementType => "sameElementType",
                Aspect::Shape => "sameShape",
                Aspect::Rank => "sameRank",
                Aspect::ElementCount => "sameElementCount",
            };
            let lists = places.iter().map(|&place| writer.types(place)).collect::<Option<Vec<_>>>()?;
            ("the types agree".to_owned(), format!("{function}(concat({{{}}}))", commas(lists)), given?)
        }
        RelationKind::Derived(Derivation { target, source, for_each }) => {
            let (name, found, wanted) = (op.field_name(*target), writer.types(*target)?, writer.type_expr(source)?);
            let compare = if matches!(source, TypeExpr::Computed(_)) { "couldBe" } else { "equal" };
            let condition = if op.has_one_type(*target) {
                format!("{compare}({}, {wanted})", writer.type_expr(&TypeExpr::Place(*target))?)
            } else if *for_each {
                format!("all(each({found}, [&](Operand type) {{ return {compare}(type, {wanted}); }}))")
            } else {
                format!("{compare}({found}, {})", writer.type_list(source)?)
            };
            let (start, but) = match target {
                Place::Arguments(_) => (format!("region '{name}' must take"), "takes"),
                Place::Yields(_) => (format!("region '{name}' must yield"), "yields"),
                _ => (format!("the type of '{name}' must be"), "is"),
            };
            let usual =
                format!("\"{start} '\" + showItems({wanted}) + \"', but {but} '\" + showItems({found}) + \"'\"");
            (format!("'{name}' has its types"), condition, given.unwrap_or(usual))
        }
    };
    Some(Refusal { text, condition, message, yields: writer.yields })
}
