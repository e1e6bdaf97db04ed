//! Reading `"name: Constraint = default"`, or the table that says the same.

use super::{Expr, Key, Keyword, Node, Scanner, Table};
use crate::support::{CollectVec, Mistakes, Namespace, Span, Text, names};

/// A default, as the spec has it.
pub(crate) enum Written {
    Expr(Expr),
    /// A string in a table, which needs no quotes of its own.
    String(Text),
}

impl Written {
    pub(crate) fn span(&self) -> &Span {
        match self {
            Self::Expr(expr) => expr.span(),
            Self::String(text) => text.span(),
        }
    }
}

pub(crate) struct FieldSource<'a> {
    pub(crate) name: Text,
    pub(crate) is: Expr,
    pub(crate) default: Option<Written>,
    pub(crate) table: Option<&'a Table>,
}

impl<'a> FieldSource<'a> {
    pub(crate) fn read(node: &'a Node, mistakes: &mut Mistakes) -> Option<Self> {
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
        let name = required(table, Key::Name, mistakes);
        let is = Expr::parse(required(table, Key::Is, mistakes)?, mistakes)?;
        let default = table.get(Key::Default).and_then(|node| match node {
            Node::Text(text) => Some(Written::String(text.clone())),
            other => scalar(other, mistakes).map(Written::Expr),
        });
        Some(Self { name: name?.clone(), is, default, table: Some(table) })
    }

    pub(crate) fn text(&self, key: Key) -> Option<&'a Text> {
        self.table?.text(key)
    }

    pub(crate) fn doc(&self) -> Option<String> {
        self.table?.string(Key::Doc)
    }

    pub(crate) fn refuse_default(&self, what: &str, mistakes: &mut Mistakes) {
        if let Some(default) = &self.default {
            mistakes.add(default.span(), format!("{what} cannot have a default"));
        }
    }
}

pub(crate) fn required<'a>(table: &'a Table, key: Key, mistakes: &mut Mistakes) -> Option<&'a Text> {
    table.text(key).or_else(|| mistakes.refuse(&table.span, format!("this table needs the key `{key}`")))
}

/// A TOML number or boolean, or the expression in a string.
pub(crate) fn scalar(node: &Node, mistakes: &mut Mistakes) -> Option<Expr> {
    match node {
        Node::Text(text) | Node::Number(text) => Expr::parse(text, mistakes),
        Node::Bool(value, span) => Expr::parse(&Text::new(&value.to_string(), span.clone()), mistakes),
        Node::Array(..) | Node::Table(_) => None,
    }
}

/// What `name<...>` wraps, or else `expr` itself, and which of the two it was.
pub(crate) fn unwrap<'e>(expr: &'e Expr, name: &str, mistakes: &mut Mistakes) -> (&'e Expr, bool) {
    let Some(args) = expr.arguments_of(name).filter(|args| !args.is_empty()) else { return (expr, false) };
    if let Some(extra) = args.get(1) {
        mistakes.add(extra.span(), format!("`{name}` takes one argument"));
    }
    (&args[0], true)
}

/// The `parameters` of a constraint or a trait.
pub(crate) fn parameters<Kind: Keyword>(table: &Table, mistakes: &mut Mistakes) -> Vec<(Text, Kind)> {
    let mut taken = Namespace::default();
    let read = |node| {
        let field = FieldSource::read(node, mistakes)?;
        field.refuse_default("this parameter", mistakes);
        let Some(kind) = Kind::from_word(&field.is.text) else {
            let mistake = mistakes.add(field.is.span(), format!("unknown kind of parameter `{}`", field.is.text));
            mistake.suggest(&field.is.text, Kind::WORDS);
            return None;
        };
        taken.claim(&field.name, &[names::accessor(&field.name)], mistakes).then_some((field.name, kind))
    };
    table.array(Key::Parameters).iter().filter_map(read).collect_vec()
}

/// Shares `args` among parameters, of which those for which `is_list` holds take several. A list
/// is in brackets, but a last one may be all the rest.
pub(crate) fn share_arguments<'e>(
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
