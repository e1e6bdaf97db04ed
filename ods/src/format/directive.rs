//! Custom directives: each name has one signature, which its first use settles.

use std::collections::HashMap;
use std::rc::Rc;

use super::Checker;
use super::lookahead::Guard;
use super::step::{Argument, Item, Step, StepKind};
use super::token::Token;
use crate::lists::CollectVec;
use crate::model::{self, Arity, Dialect, ParamKind};
use crate::names;
use crate::source::Text;

pub(super) struct Directive {
    pub(super) name: Text,
    pub(super) rust_name: String,
    pub(super) host: Host,
    pub(super) parameters: Vec<Parameter>,
    /// Whether the parser must ask it if it is next.
    pub(super) opens_a_group: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Host {
    Op,
    Parametric,
}

pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) is_given: bool,
}

pub(super) enum Kind {
    Text,
    Field(Thing, Arity),
    Parameter(model::Parameter),
}

#[derive(PartialEq)]
pub(super) enum Thing {
    Operand,
    Type,
    /// With its handle, if it has one.
    Attribute(Option<Rc<model::Item>>),
    Region,
    Successor,
    Argument,
    Entry,
}

impl Parameter {
    pub(super) fn text(text: &str) -> (Argument, Self) {
        let argument = Argument { item: Item::Text(text.to_owned()), is_given: true };
        (argument, Self { name: "text".to_owned(), kind: Kind::Text, is_given: true })
    }

    /// Words that are the same for two parameters if their Rust types are.
    fn description(&self) -> String {
        let (what, arity) = match &self.kind {
            Kind::Text => return "a string".to_owned(),
            Kind::Field(thing, arity) => (thing.description(), *arity),
            Kind::Parameter(parameter) => {
                let list = if parameter.list { "list of " } else { "" };
                let arity = if parameter.optional { Arity::Optional } else { Arity::Single };
                (format!("{list}{}", kind_description(parameter)), arity)
            }
        };
        let arity = match arity {
            Arity::Single => "one",
            Arity::Optional => "an optional",
            Arity::Variadic => "a variadic",
            Arity::Nested { .. } => "a doubly variadic",
        };
        format!("{}{arity} {what}", if self.is_given { "a `ref` to " } else { "" })
    }
}

fn kind_description(parameter: &model::Parameter) -> String {
    match &parameter.kind {
        ParamKind::Scalar(scalar) => scalar.name(),
        ParamKind::Enum(def) => def.item.full_name(),
        ParamKind::Constraint(constraint) => match &constraint.class {
            Some(class) if !parameter.list && class.section != model::Section::Interface => class.full_name(),
            _ => format!("{:?}", constraint.subject).to_lowercase(),
        },
        ParamKind::Integer => "int".to_owned(),
        ParamKind::Str => "str".to_owned(),
        ParamKind::Bytes => "bytes".to_owned(),
        ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => "builtin value".to_owned(),
    }
}

impl Thing {
    fn description(&self) -> String {
        let words = match self {
            Self::Attribute(Some(class)) => return format!("`{}` attribute", class.full_name()),
            Self::Attribute(None) => "attribute",
            Self::Operand => "operand",
            Self::Type => "type",
            Self::Region => "region",
            Self::Successor => "successor",
            Self::Argument => "region argument",
            Self::Entry => "dictionary entry",
        };
        words.to_owned()
    }
}

impl Checker<'_, '_> {
    /// The index of the directive `name`, which its first use defines.
    pub(super) fn directive(&mut self, name: &Text, host: Host, parameters: Vec<Parameter>) -> Option<usize> {
        let rust_name = names::camel(name);
        let Some(index) = self.directives.iter().position(|known| known.rust_name == rust_name) else {
            self.directives.push(Directive { name: name.clone(), rust_name, host, parameters, opens_a_group: false });
            return Some(self.directives.len() - 1);
        };
        let first = &self.directives[index];
        let list = |parameters: &[Parameter]| match parameters {
            [] => "nothing".to_owned(),
            _ => parameters.iter().map(Parameter::description).collect_vec().join(", "),
        };
        let (here, there) = (list(&parameters), list(&first.parameters));
        let (message, note) = if host != first.host {
            ("is used both for an op and for a type or attribute".to_owned(), "first used here".to_owned())
        } else if here != there {
            (format!("is given other kinds of arguments here: {here}"), format!("here it takes {there}"))
        } else {
            return Some(index);
        };
        self.lowering
            .mistakes
            .add(name.span(), format!("the directive `{name}` {message}"))
            .note(first.name.span(), note)
            .help("a directive has one Rust signature, so give this one another name");
        None
    }

    pub(super) fn note_directives_that_open(&mut self, steps: &[Step]) {
        for step in steps {
            let (branches, otherwise) = match &step.kind {
                StepKind::Group(group) => (std::slice::from_ref(&group.then), &group.otherwise[..]),
                StepKind::Clauses(clauses) => (&clauses[..], &[][..]),
                _ => continue,
            };
            for branch in branches {
                if let Guard::On(tokens) | Guard::UnlessEnd(tokens) = &branch.guard {
                    for token in tokens {
                        if let Token::Custom(directive) = *token {
                            self.directives[directive].opens_a_group = true;
                        }
                    }
                }
                self.note_directives_that_open(&branch.steps);
            }
            self.note_directives_that_open(otherwise);
        }
    }

    /// A directive's struct and trait stand beside the dialect's other items.
    pub(super) fn check_directive_names(&mut self, dialect: &Dialect) {
        if self.directives.is_empty() {
            return;
        }
        let mut taken = HashMap::new();
        for item in dialect.scope.items() {
            for suffix in ["", "Hooks", "Impl", "Builder", "Constants"] {
                taken.insert(format!("{}{suffix}", item.rust_name), &item.name);
            }
        }
        for reserved in names::of_dialect(&dialect.name) {
            taken.insert(reserved, &dialect.name);
        }
        for Directive { name, rust_name, .. } in &self.directives {
            for rust_name in [rust_name.clone(), format!("{rust_name}Directive")] {
                if let Some(first) = taken.insert(rust_name.clone(), name) {
                    self.lowering
                        .mistakes
                        .add(
                            name.span(),
                            format!("the directive `{name}` needs the Rust name `{rust_name}`, which is taken"),
                        )
                        .note(first.span(), format!("`{first}` is defined here"));
                }
            }
        }
    }
}
