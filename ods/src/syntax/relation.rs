//! Reading `"place = types"` and `"same_type(a, b)"`, or the table that says the same.

use super::{Expr, Key, Node, Scanner, field};
use crate::support::{Mistakes, Text};

/// A relation before its names are resolved.
pub(crate) struct RelationSource {
    pub(crate) left: Expr,
    /// What follows `=`.
    pub(crate) right: Option<Expr>,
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
        let right = if scanner.eat('=') { Some(scanner.expr()?) } else { None };
        scanner.end().map(|()| Self { left, right, message, is_verified })
    }

    /// What a field's `type` key says.
    pub(crate) fn of_field(name: &Text, ty: &Text, mistakes: &mut Mistakes) -> Option<Self> {
        let (left, right) = (Expr::parse(name, mistakes)?, Some(Expr::parse(ty, mistakes)?));
        Some(Self { left, right, message: None, is_verified: true })
    }

    pub(crate) fn spelling(&self) -> String {
        self.right
            .as_ref()
            .map_or_else(|| self.left.text.to_string(), |right| format!("{} = {}", self.left.text, right.text))
    }
}
