//! Types and attributes.

use std::rc::Rc;

use super::Checker;
use super::literal::{self, Wanted};
use crate::model::{Constraint, Definition, ParamKind, Parameter, Parametric};
use crate::support::{Namespace, names};
use crate::syntax::{Expr, FieldSource, Host, Key, Keyword, ParametricHook, Scalar, Subject, Table, field};
use crate::tables::{Entry, Section};

/// How many parameters a type or an attribute may have.
const MAX_PARAMETERS: usize = 256;

pub(super) const OTHER_KINDS: [&str; 6] = ["int", "str", "bytes", "FloatKind", "AffineExpr", "NamedAttribute"];

impl Checker<'_> {
    pub(super) fn parametric(&mut self, entry: &Rc<Entry>, table: &Table) -> Parametric {
        let hooks = table.hooks();
        let has_syntax_hook = hooks.contains(&ParametricHook::Syntax);
        let mut taken = Namespace::default();
        let mut parameters = Vec::new();
        let nodes = table.array(Key::Parameters);
        if let Some(extra) = nodes.get(MAX_PARAMETERS) {
            self.mistakes.add(extra.span(), format!("a type or an attribute has at most {MAX_PARAMETERS} parameters"));
        }
        for node in nodes.iter().take(MAX_PARAMETERS) {
            let Some(field) = FieldSource::read(node, self.mistakes) else { continue };
            if taken.claim(
                &field.name,
                &[names::accessor(&field.name), names::affixed("with_", &field.name, "")],
                self.mistakes,
            ) {
                parameters.push(self.parameter(&field, has_syntax_hook));
            }
        }
        for (key, hook) in [(Key::Format, ParametricHook::Syntax), (Key::Alias, ParametricHook::Alias)] {
            if let Some(text) = table.text(key).filter(|_| hooks.contains(&hook)) {
                self.mistakes.add(text.span(), format!("`{key}` and the `{hook}` hook exclude each other"));
            }
        }
        if let Some(alias) = table.text(Key::Alias) {
            names::check_identifier(alias, "an alias", self.mistakes);
        }
        let host = if entry.section == Section::Type { Host::Type } else { Host::Attribute };
        // With a parameter missing, its format would only repeat that mistake.
        let is_whole = parameters.len() == nodes.len();
        Parametric {
            entry: entry.clone(),
            parameters,
            format_text: table.text(Key::Format).filter(|_| is_whole && !has_syntax_hook).cloned(),
            checks: Default::default(),
            alias: table.string(Key::Alias).filter(|_| !hooks.contains(&ParametricHook::Alias)),
            hooks,
            traits: self.marker_traits(table, host),
            interfaces: self.interfaces(table, host),
        }
    }

    fn parameter(&mut self, field: &FieldSource<'_>, has_syntax_hook: bool) -> Parameter {
        let (inner, optional) = field::unwrap(&field.is, "Optional", self.mistakes);
        let (inner, list) = field::unwrap(inner, "List", self.mistakes);
        let kind = self.parameter_kind(inner).filter(|kind| {
            let complaint = complaint(kind, list, has_syntax_hook);
            complaint.map(|complaint| self.mistakes.add(field.is.span(), complaint)).is_none()
        });
        if optional {
            field.refuse_default("an optional parameter", self.mistakes);
        }
        let default = field.default.as_ref().filter(|_| !optional).zip(kind.as_ref());
        let default =
            default.and_then(|(expr, kind)| literal::lower(expr, Wanted::for_parameter(kind, list), self.mistakes));
        let placeholder = || ParamKind::Constraint(Rc::new(Constraint::anything(Subject::Attribute, "any attribute")));
        Parameter {
            name: field.name.clone(),
            doc: field.doc(),
            kind: kind.unwrap_or_else(placeholder),
            list,
            optional,
            default,
        }
    }

    fn parameter_kind(&mut self, expr: &Expr) -> Option<ParamKind> {
        let word = expr.as_word().map_or("", |word| word);
        let is_plain_kind = word.starts_with(char::is_lowercase) && !word.contains('.');
        Some(match (word, Scalar::from_word(word), self.scope.entry(word)) {
            (_, Some(scalar), _) => ParamKind::Scalar(scalar),
            ("int", ..) => ParamKind::Integer,
            ("str", ..) => ParamKind::Str,
            ("bytes", ..) => ParamKind::Bytes,
            (_, _, Some((Definition::Enum(def), _))) => ParamKind::Enum(def.clone()),
            ("FloatKind", ..) => ParamKind::FloatKind,
            ("AffineExpr", ..) => ParamKind::AffineExpr,
            ("NamedAttribute", ..) => ParamKind::NamedAttribute,
            _ if is_plain_kind => {
                let kinds = Scalar::WORDS.iter().chain(&OTHER_KINDS);
                self.mistakes.add(expr.span(), format!("unknown kind of parameter `{word}`")).suggest(word, kinds);
                return None;
            }
            _ => ParamKind::Constraint(self.constraint(expr)?),
        })
    }
}

fn complaint(kind: &ParamKind, is_list: bool, has_syntax_hook: bool) -> Option<&'static str> {
    match kind {
        ParamKind::Constraint(constraint) if constraint.subject == Subject::Region => {
            Some("a parameter cannot be a region")
        }
        ParamKind::Scalar(Scalar::F32) => Some("a float parameter is an `f64`"),
        ParamKind::FloatKind | ParamKind::AffineExpr | ParamKind::NamedAttribute if !has_syntax_hook => {
            Some("only the `syntax` hook can read and write this kind of parameter")
        }
        ParamKind::AffineExpr | ParamKind::NamedAttribute => {
            (!is_list).then_some("this kind of parameter must be in a `List<...>`")
        }
        ParamKind::Scalar(Scalar::I64) | ParamKind::Constraint(_) => None,
        _ => is_list.then_some("a list holds `i64`, types or attributes"),
    }
}
