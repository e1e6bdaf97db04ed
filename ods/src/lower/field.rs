//! Reading `"name: Constraint = default"`, or the table that says the same.

use super::literal::Written;
use crate::expr::{Expr, Scanner};
use crate::lists::CollectVec;
use crate::mistake::Mistakes;
use crate::names::{self, Namespace};
use crate::node::{Node, Table};
use crate::source::Text;

pub(super) struct FieldSource<'a> {
    pub(super) name: Text,
    pub(super) is: Expr,
    pub(super) default: Option<Written>,
    pub(super) table: Option<&'a Table>,
}

impl<'a> FieldSource<'a> {
    pub(super) fn read(node: &'a Node, mistakes: &mut Mistakes) -> Option<Self> {
        let field = match node {
            Node::Table(table) => Self::from_table(table, mistakes)?,
            node => Self::from_text(node.as_text()?, mistakes)?,
        };
        names::check_identifier(&field.name, "a field's name", mistakes).map(|()| field)
    }

    fn from_text(text: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let mut scanner = Scanner::new(text, mistakes);
        let name = scanner.name()?;
        scanner.expect(':')?;
        let is = scanner.expr()?;
        let default = if scanner.eat('=') { Some(Written::Expr(scanner.expr()?)) } else { None };
        scanner.end().map(|()| Self { name, is, default, table: None })
    }

    fn from_table(table: &'a Table, mistakes: &mut Mistakes) -> Option<Self> {
        let name = required(table, "name", mistakes);
        let is = Expr::parse(required(table, "is", mistakes)?, mistakes)?;
        let default = table.get("default").and_then(|node| match node {
            Node::Text(text) => Some(Written::String(text.clone())),
            other => scalar(other, mistakes).map(Written::Expr),
        });
        Some(Self { name: name?.clone(), is, default, table: Some(table) })
    }

    pub(super) fn text(&self, key: &str) -> Option<&'a Text> {
        self.table?.text(key)
    }

    pub(super) fn doc(&self) -> Option<String> {
        self.table?.string("doc")
    }

    pub(super) fn refuse_default(&self, what: &str, mistakes: &mut Mistakes) {
        if let Some(default) = &self.default {
            mistakes.add(default.span(), format!("{what} cannot have a default"));
        }
    }
}

pub(super) fn required<'a>(table: &'a Table, key: &str, mistakes: &mut Mistakes) -> Option<&'a Text> {
    table.text(key).or_else(|| mistakes.refuse(&table.span, format!("this table needs the key `{key}`")))
}

/// A TOML number or boolean, or the expression in a string.
pub(super) fn scalar(node: &Node, mistakes: &mut Mistakes) -> Option<Expr> {
    match node {
        Node::Text(text) | Node::Number(text) => Expr::parse(text, mistakes),
        Node::Bool(value, span) => Expr::parse(&Text::new(&value.to_string(), span.clone()), mistakes),
        Node::Array(..) | Node::Table(_) => None,
    }
}

/// What `name<...>` wraps, or else `expr` itself, and which of the two it was.
pub(super) fn unwrap<'e>(expr: &'e Expr, name: &str, mistakes: &mut Mistakes) -> (&'e Expr, bool) {
    let Some(args) = expr.arguments_of(name).filter(|args| !args.is_empty()) else { return (expr, false) };
    if let Some(extra) = args.get(1) {
        mistakes.add(extra.span(), format!("`{name}` takes one argument"));
    }
    (&args[0], true)
}

/// The `parameters` of a constraint or a trait, each of one of `kinds`.
pub(super) fn parameters<Kind: Copy>(
    table: &Table,
    kinds: &[(&str, Kind)],
    mistakes: &mut Mistakes,
) -> Vec<(Text, Kind)> {
    let mut taken = Namespace::default();
    let read = |node| {
        let field = FieldSource::read(node, mistakes)?;
        field.refuse_default("this parameter", mistakes);
        let Some(kind) = kinds.iter().find(|kind| *kind.0 == *field.is.text) else {
            let mistake = mistakes.add(field.is.span(), format!("unknown kind of parameter `{}`", field.is.text));
            mistake.suggest(&field.is.text, kinds.iter().map(|kind| kind.0));
            return None;
        };
        taken.claim(&field.name, &[names::accessor(&field.name)], mistakes).then_some((field.name, kind.1))
    };
    table.array("parameters").iter().filter_map(read).collect_vec()
}

/// Shares `args` among parameters, of which those for which `is_list` holds take several. A list
/// is in brackets, but a last one may be all the rest.
pub(super) fn share_arguments<'e>(
    applied: &Expr,
    name: &str,
    args: &'e [Expr],
    parameters: &[(&Text, bool)],
    mistakes: &mut Mistakes,
) -> Option<Vec<&'e [Expr]>> {
    let takes_rest = parameters.last().is_some_and(|last| last.1);
    let least = parameters.len() - usize::from(takes_rest);
    if args.len() < least || (args.len() > least && !takes_rest) {
        let names: Vec<&str> = parameters.iter().map(|parameter| &**parameter.0).collect_vec();
        let message = match names.as_slice() {
            [] => format!("`{name}` takes no arguments"),
            _ => format!("`{name}` is written `{name}<{}>`", names.join(", ")),
        };
        mistakes.add(applied.span(), message);
        return None;
    }
    let share = |(index, &(_, is_list)): (usize, &(&Text, bool))| match &args[index..] {
        rest if index == least && rest.len() != 1 => rest,
        rest if is_list => rest[0].items(),
        rest => &rest[..1],
    };
    Some(parameters.iter().enumerate().map(share).collect_vec())
}
