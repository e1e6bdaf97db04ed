//! Reading `"place = types"` and `"same_type(a, b)"`, or the table that says the same.

use super::{Expr, ExprKind, Key, Node, RuleExpr, Scanner, field};
use crate::support::{Mistakes, Text};

/// A relation before its names are resolved.
pub(crate) struct RelationSource {
    pub(crate) left: Expr,
    /// What follows `=`.
    pub(crate) right: Option<TypesSource>,
    pub(crate) message: Option<String>,
    pub(crate) is_verified: bool,
}

impl RelationSource {
    pub(crate) fn read(node: &Node, mistakes: &mut Mistakes) -> Option<Self> {
        let (rule, message) = match node {
            Node::Table(table) => {
                if let Some((summary, _)) = table.text(Key::Summary).zip(table.text(Key::Message)) {
                    mistakes.add(summary.span(), "a relation has a `summary` or a `message`, not both");
                }
                let summary = table.text(Key::Summary).map(|summary| format!("failed to verify that {summary}"));
                (field::required(table, Key::Rule, mistakes)?, table.string(Key::Message).or(summary))
            }
            node => (node.as_text()?, None),
        };
        let is_verified = !matches!(node, Node::Table(table) if table.flag(Key::Verify) == Some(false));
        let mut scanner = Scanner::new(rule, mistakes);
        let left = scanner.expr()?;
        let right = if scanner.eat('=') { Some(TypesSource::read(&mut scanner)?) } else { None };
        scanner.end().map(|()| Self { left, right, message, is_verified })
    }

    /// What a field's `type` key says.
    pub(crate) fn of_field(name: &Text, ty: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let left = Expr::parse(name, mistakes)?;
        let mut scanner = Scanner::new(ty, mistakes);
        let right = Some(TypesSource::read(&mut scanner)?);
        scanner.end().map(|()| Self { left, right, message: None, is_verified: true })
    }

    pub(crate) fn spelling(&self) -> String {
        self.right
            .as_ref()
            .map_or_else(|| self.left.text.to_string(), |right| format!("{} = {}", self.left.text, right.text()))
    }
}

/// The right side of a relation.
pub(crate) enum TypesSource {
    /// Fields, their parts and fixed types. Here an attribute stands for its type, and a list joins its items.
    Plain(Expr),
    Rule(RuleExpr),
}

impl TypesSource {
    /// Reads to the end of the text.
    fn read(scanner: &mut Scanner<'_>) -> Option<Self> {
        let plain =
            scanner.attempt(|scanner| scanner.expr().filter(|expr| scanner.rest().is_empty() && is_plain(expr)));
        plain.map(Self::Plain).or_else(|| RuleExpr::read(scanner).map(Self::Rule))
    }

    pub(crate) fn text(&self) -> &Text {
        match self {
            Self::Plain(expr) => &expr.text,
            Self::Rule(rule) => &rule.text,
        }
    }
}

fn is_plain(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Call(name, args) => {
            ["arguments", "yields", "element_type", "i1_like"].contains(&&**name) && args.iter().all(is_plain)
        }
        ExprKind::List(items) => items.iter().all(is_plain),
        _ => true,
    }
}
