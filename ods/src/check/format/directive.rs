//! Custom directives: each name has one signature for each number of arguments, which its first use settles.

use std::collections::HashMap;

use super::FormatChecker;

use super::step::{Step, StepKind};
use crate::model::{
    Dialect, Directive, DirectiveHost, DirectiveParameter, DirectiveValue, FieldValue, ParamKind, Parameter,
};
use crate::support::{CollectVec, Text, names};
use crate::syntax::format::ElementKind;
use crate::tables::{Arity, DirectiveArg, Entry, Guard, IsNextHook, Item, Section, Token};

impl DirectiveParameter {
    pub(super) fn text(text: &str) -> (DirectiveArg, Self) {
        let argument = DirectiveArg { item: Item::Text(text.to_owned()), is_given: true };
        (argument, Self { name: "text".to_owned(), value: DirectiveValue::Text, is_given: true })
    }

    /// Words that are the same for two parameters if their Rust types are.
    fn description(&self) -> String {
        let (what, arity) = match &self.value {
            DirectiveValue::Text => return "a string".to_owned(),
            DirectiveValue::Field(value, arity) => (value.description(), *arity),
            DirectiveValue::Parameter(parameter) => {
                let list = if parameter.list { "list of " } else { "" };
                let arity = if parameter.optional { Arity::Optional } else { Arity::Single };
                (format!("{list}{}", kind_description(parameter)), arity)
            }
        };
        let arity = match arity {
            Arity::Single => "one",
            Arity::Optional => "an optional",
            Arity::Variadic => "a variadic",
            Arity::Nested(_) => "a doubly variadic",
        };
        format!("{}{arity} {what}", if self.is_given { "a `ref` to " } else { "" })
    }
}

fn kind_description(parameter: &Parameter) -> String {
    match &parameter.kind {
        ParamKind::Scalar(scalar) => scalar.to_string(),
        ParamKind::Enum(def) => def.entry.full_name(),
        ParamKind::Constraint(constraint) => match &constraint.class {
            Some(class) if !parameter.list && class.section != Section::Interface => class.full_name(),
            _ => constraint.subject.to_string(),
        },
        ParamKind::Integer => "int".to_owned(),
        ParamKind::Str => "str".to_owned(),
        ParamKind::Bytes => "bytes".to_owned(),
        ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute => "builtin value".to_owned(),
    }
}

impl FieldValue {
    fn description(&self) -> String {
        let words = match self {
            Self::Attribute(Some(class)) => return format!("`{}` attribute", class.full_name()),
            Self::Attribute(None) => "attribute",
            Self::Operand => "operand",
            Self::Type => "type",
            Self::Region => "region",
            Self::Successor => "successor",
            Self::Argument => "region argument",
            Self::DictionaryEntry => "dictionary entry",
        };
        words.to_owned()
    }
}

impl FormatChecker<'_, '_> {
    /// Must come before any format is checked, since the Rust name of a directive depends on its other uses.
    pub(super) fn find_overloaded_directives(&mut self, dialect: &Dialect) {
        let of_ops = dialect.ops.iter().filter_map(|op| op.format_text.as_ref());
        let of_parametrics = dialect.parametrics.iter().filter_map(|def| def.format_text.as_ref());
        // Mistakes are reported when the format is checked.
        let saved = std::mem::take(self.checker.mistakes);
        let mut pending = Vec::new();
        for text in of_ops.chain(of_parametrics).filter(|text| text.contains("custom")) {
            pending.extend(self.parse(text).unwrap_or_default());
        }
        *self.checker.mistakes = saved;
        let mut counts = HashMap::new();
        while let Some(mut element) = pending.pop() {
            if let ElementKind::Custom(name, arguments) = &element.kind
                && *counts.entry(name.to_string()).or_insert(arguments.len()) != arguments.len()
            {
                self.overloaded.insert(name.to_string());
            }
            element.children_mut().into_iter().for_each(|children| pending.append(children));
        }
    }

    /// A step that calls the directive `name`, which its first use defines.
    pub(super) fn directive(
        &mut self,
        name: &Text,
        host: DirectiveHost,
        arguments: Vec<(DirectiveArg, DirectiveParameter)>,
    ) -> Option<StepKind> {
        let mut rust_name = names::camel(name);
        if self.overloaded.contains(&**name) {
            rust_name += &arguments.len().to_string();
        }
        let entry = self.checker.implicit_entry(Section::Directive, name, rust_name);
        let (arguments, parameters): (Vec<_>, Vec<_>) = arguments.into_iter().unzip();
        let call = StepKind::Custom(host, entry.clone(), arguments);
        let Some(first) = self
            .directives
            .iter()
            .find(|earlier| earlier.entry == entry && earlier.parameters.len() == parameters.len())
        else {
            self.directives.push(Directive { entry, host, parameters, opens_a_group: false });
            return Some(call);
        };
        let list = |parameters: &[DirectiveParameter]| match parameters {
            [] => "nothing".to_owned(),
            _ => parameters.iter().map(DirectiveParameter::description).collect_vec().join(", "),
        };
        let (here, there) = (list(&parameters), list(&first.parameters));
        let (message, note) = if host != first.host {
            ("is used both for an op and for a type or attribute".to_owned(), "first used here".to_owned())
        } else if here != there {
            (format!("is given other kinds of arguments here: {here}"), format!("here it takes {there}"))
        } else {
            return Some(call);
        };
        self.checker
            .mistakes
            .add(name.span(), format!("the directive `{name}` {message}"))
            .note(first.entry.name.span(), note)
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
                    for directive in &mut self.directives {
                        directive.opens_a_group |= tokens.contains(&Token::Custom(IsNextHook(directive.entry.clone())));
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
        for Entry { name, rust_name, .. } in self.directives.iter().map(|directive| &*directive.entry) {
            for rust_name in [rust_name.clone(), format!("{rust_name}Directive")] {
                if let Some(first) = taken.insert(rust_name.clone(), name) {
                    self.checker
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
