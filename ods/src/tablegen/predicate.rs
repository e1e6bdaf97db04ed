//! Predicates and buildable types, as C++ expressions.

use super::Exporter;
use super::text::{self, commas};
use crate::model::{Definition, Meaning, Parametric};
use crate::syntax::{ConstraintParameter, Host, Subject};
use crate::tables::{AttributeCheck, ConstraintArg, Entry, Predicate, Section, TypeBuilder, TypeCheck};

/// The C++ class of anything that a constraint on `subject` is asked about.
pub(super) fn base_class(subject: Subject) -> &'static str {
    match subject {
        Subject::Type => "::mlir::Type",
        Subject::Attribute => "::mlir::Attribute",
        Subject::Region => "::mlir::Region &",
    }
}

/// The name that ODS has for a built integer, float or index type, such as `SI8`.
pub(super) fn scalar_name(ty: &TypeBuilder) -> Option<String> {
    match ty {
        TypeBuilder::Hook(def, args) if def.0.is_in_prelude() => match (&*def.0.rust_name, &args[..]) {
            (name @ ("I" | "SI" | "UI" | "F"), [ConstraintArg::Int(width)]) => Some(format!("{name}{width}")),
            ("Index", []) => Some("Index".to_owned()),
            _ => None,
        },
        TypeBuilder::Plain(kind) => kind.0.is_prelude("IndexType").then(|| "Index".to_owned()),
        TypeBuilder::Hook(..) => None,
    }
}

impl<'d> Exporter<'d> {
    /// Whether `it`, a C++ expression, meets `predicate`.
    pub(super) fn test(&mut self, predicate: &Predicate, subject: Subject, it: &str) -> String {
        let mut join = |parts: &[Predicate], operator| {
            let parts: Vec<_> = parts.iter().map(|part| self.test(part, subject, it)).collect();
            format!("({})", parts.join(operator))
        };
        match predicate {
            Predicate::Always => "true".to_owned(),
            Predicate::All(parts) => join(parts, " && "),
            Predicate::Any(parts) => join(parts, " || "),
            Predicate::Not(inner) => format!("!{}", self.test(inner, subject, it)),
            Predicate::Is(kind) => self.is_kind(&kind.0, subject, it),
            Predicate::HasTrait(def) => {
                self.is_one_of(&def.0, subject, it, &|kind| kind.traits.iter().any(|used| used.def.entry == def.0))
            }
            Predicate::Implements(def) => self.is_one_of(&def.0, subject, it, &|kind| {
                kind.interfaces.iter().any(|interface| interface.entry == def.0)
            }),
            Predicate::Enum(def) if self.is_own(&def.0) => {
                format!("::llvm::isa<{}::{}Attr>({it})", self.namespace, def.0.rust_name)
            }
            Predicate::Enum(def) => {
                self.note(&def.0, "loosened: it is another dialect's, so any integer passes for it");
                format!("::llvm::isa<::mlir::IntegerAttr>({it})")
            }
            Predicate::Hook(def, args) => {
                let arguments = self.hook_arguments(it, args);
                if def.0.is_in_prelude() {
                    return format!("::mlir::rules::check{}({arguments})", def.0.rust_name);
                }
                let first = format!("{} subject", base_class(subject));
                format!("{}({arguments})", self.constraint_stub(&def.0, "check", ["bool", &first], "return true;"))
            }
        }
    }

    /// `predicate` as a lambda.
    pub(super) fn test_function(&mut self, predicate: &Predicate, subject: Subject) -> String {
        format!("[]({} it) {{ return {}; }}", base_class(subject), self.test(predicate, subject, "it"))
    }

    fn is_kind(&self, kind: &Entry, subject: Subject, it: &str) -> String {
        let noun = if subject == Subject::Type { "Type" } else { "Attribute" };
        match self.class(kind) {
            Some(class) => format!("::llvm::isa<{class}>({it})"),
            None => format!("({it}.getAbstract{noun}().getName() == {})", text::cpp_string(&kind.full_name())),
        }
    }

    /// A spec's own trait or interface has no C++ class, so the kinds that have it are listed.
    fn is_one_of(&self, def: &Entry, subject: Subject, it: &str, has_it: &dyn Fn(&Parametric) -> bool) -> String {
        if let Some(class) = self.class(def) {
            return format!("::llvm::isa<{class}>({it})");
        }
        let kinds = self.dialect.reachable_parametrics.iter().filter(|kind| has_it(kind));
        let tests: Vec<_> = kinds.map(|kind| self.is_kind(&kind.entry, subject, it)).collect();
        if tests.is_empty() { "false".to_owned() } else { format!("({})", tests.join(" || ")) }
    }

    /// The expression that makes a type, given one for the `MLIRContext *`.
    pub(super) fn build(&mut self, ty: &TypeBuilder, context: &str) -> String {
        let parsed = |text: &str| format!("::mlir::parseType({}, {context})", text::cpp_string(text));
        let (def, args) = match ty {
            TypeBuilder::Plain(kind) => {
                let of_text = || parsed(&format!("!{}", kind.0.full_name()));
                return self.class(&kind.0).map_or_else(of_text, |class| format!("{class}::get({context})"));
            }
            TypeBuilder::Hook(def, args) => (&def.0, args),
        };
        let integer = |width, sign| format!("::mlir::IntegerType::get({context}, {width}{sign})");
        match (def.is_in_prelude().then_some(&*def.rust_name), &args[..]) {
            (Some("I"), [ConstraintArg::Int(width)]) => integer(width, ""),
            (Some("SI"), [ConstraintArg::Int(width)]) => integer(width, ", ::mlir::IntegerType::Signed"),
            (Some("UI"), [ConstraintArg::Int(width)]) => integer(width, ", ::mlir::IntegerType::Unsigned"),
            (Some("F"), [ConstraintArg::Int(width)]) => format!("::mlir::Float{width}Type::get({context})"),
            (Some("Index"), []) => format!("::mlir::IndexType::get({context})"),
            (Some("FloatNamed" | "ExactType"), [ConstraintArg::Str(text)]) => parsed(text),
            (Some("OpaqueTypeNamed"), [ConstraintArg::Str(dialect), ConstraintArg::Str(name)]) => {
                let [dialect, name] = [dialect, name].map(|text| text::cpp_string(text));
                format!("::mlir::OpaqueType::get(::mlir::StringAttr::get({context}, {dialect}), {name})")
            }
            _ => {
                let (start, body) =
                    (["::mlir::Type", "::mlir::MLIRContext *context"], "return ::mlir::NoneType::get(context);");
                format!("{}({})", self.constraint_stub(def, "build", start, body), self.hook_arguments(context, args))
            }
        }
    }

    fn hook_arguments(&mut self, first: &str, args: &[ConstraintArg]) -> String {
        let rest = args.iter().map(|arg| match arg {
            ConstraintArg::Int(value) => text::cpp_integer(*value),
            ConstraintArg::Ints(values) => text::cpp_integers(values),
            ConstraintArg::Str(text) => text::cpp_string(text),
            ConstraintArg::Type(TypeCheck(it)) => self.test_function(&it.constraint.predicate, Subject::Type),
            ConstraintArg::Attribute(AttributeCheck(it)) => {
                self.test_function(&it.constraint.predicate, Subject::Attribute)
            }
        });
        commas([first.to_owned()].into_iter().chain(rest))
    }

    /// Gives the path of the function to fill in for a constraint's `hook`.
    fn constraint_stub(&mut self, entry: &Entry, hook: &str, [returns, first]: [&str; 2], body: &str) -> String {
        let def = if let Some(Meaning::Constraint(def, _)) = self.meaning(entry) { Some(def) } else { None };
        let parameters = def.iter().flat_map(|def| &def.parameters).map(|(name, kind)| {
            let ty = match (kind, kind.subject()) {
                (_, Some(subject)) => format!("::llvm::function_ref<bool({})>", base_class(subject)),
                (ConstraintParameter::Int, _) => "int64_t".to_owned(),
                (ConstraintParameter::Ints, _) => "::llvm::ArrayRef<int64_t>".to_owned(),
                _ => "::llvm::StringRef".to_owned(),
            };
            format!("{ty} {name}_")
        });
        let parameters = commas([first.to_owned()].into_iter().chain(parameters));
        let name = format!("{hook}{}", entry.rust_name);
        self.stub(entry, &format!("the `{hook}` hook"), [returns, &name, &parameters], body);
        format!("{}::{name}", self.namespace)
    }

    fn meaning(&self, entry: &Entry) -> Option<Meaning<'d>> {
        self.dialect.scope.meaning(&format!("{}.{}", entry.dialect_name(), entry.rust_name), None)
    }

    /// What `predicate` is about, unless it asks nothing.
    pub(super) fn subject(&self, predicate: &Predicate) -> Option<Subject> {
        let of_host = |host| if host == Host::Type { Subject::Type } else { Subject::Attribute };
        let entry = match predicate {
            Predicate::Is(kind) if kind.0.section == Section::Type => return Some(Subject::Type),
            Predicate::Is(_) | Predicate::Enum(_) => return Some(Subject::Attribute),
            Predicate::HasTrait(def) => &def.0,
            Predicate::Implements(def) => &def.0,
            Predicate::Hook(def, _) => &def.0,
            _ => return predicate.parts().into_iter().find_map(|part| self.subject(part)),
        };
        match self.meaning(entry)? {
            _ if entry.is_prelude("LocationAttr") => Some(Subject::Attribute),
            Meaning::Constraint(def, _) => def.on.or(def.sample.get().map(|sample| sample.subject)),
            Meaning::Definition(Definition::Trait(def)) => Some(of_host(def.host)),
            Meaning::Definition(Definition::Interface(def)) => Some(of_host(def.host)),
            Meaning::Definition(_) => None,
        }
    }
}
