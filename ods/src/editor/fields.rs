//! The names that one entry declares. They come from its table, so a mistake elsewhere in it hides none of them.

use std::rc::Rc;

use super::{Analysis, Kind, Symbol};
use crate::check::Checker;
use crate::check::template::Templates;
use crate::model::{Definition, Enum, Parametric};
use crate::support::{Mistakes, Text};
use crate::syntax::{Expr, FieldSource, Key, Node, Table, field};

/// The keys whose items each declare a name.
pub(super) const KEYS: [Key; 10] = [
    Key::Operands,
    Key::Results,
    Key::Attributes,
    Key::Properties,
    Key::Regions,
    Key::Successors,
    Key::Parameters,
    Key::Let,
    Key::Cases,
    Key::DiscardableAttributes,
];

pub(super) struct Field {
    pub(super) symbol: Symbol,
    node: Node,
}

/// Those that `table` itself has.
pub(super) fn declared_in(table: &Table) -> Vec<Field> {
    let mut fields = Vec::new();
    for key in KEYS {
        let kind = if key == Key::Cases { Kind::Case } else { Kind::Field };
        fields.extend(
            table.array(key).iter().filter_map(|node| Some(Field { symbol: symbol(node, kind)?, node: node.clone() })),
        );
    }
    fields
}

fn symbol(node: &Node, kind: Kind) -> Option<Symbol> {
    let Node::Table(table) = node else {
        let text = node.as_text()?;
        return Some(Symbol::declared(&first_word(text)?, kind, text, None));
    };
    let name = table.text(Key::Name)?;
    let declaration = table.text(Key::Is).map_or_else(|| name.to_string(), |is| format!("{name}: {is}"));
    Some(Symbol::declared(name, kind, &declaration, table.text(Key::Doc).map(|doc| &**doc)))
}

pub(super) fn first_word(text: &Text) -> Option<Text> {
    let rest = text.trim_start();
    let (start, after) = (text.len() - rest.len(), rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'));
    (after.len() < rest.len()).then(|| text.slice(start..text.len() - after.len()))
}

impl Field {
    /// Its constraint, without what makes it optional or a list.
    fn constraint(&self) -> Option<Expr> {
        let mistakes = &mut Mistakes::default();
        let mut is = match &self.node {
            // The default may be half typed.
            Node::Text(text) => {
                FieldSource::read(&Node::Text(text.slice(0..text.find('=').unwrap_or(text.len()))), mistakes)?.is
            }
            node => FieldSource::read(node, mistakes)?.is,
        };
        for wrapper in ["Optional", "Variadic", "List", "EnumProp"] {
            is = field::unwrap(&is, wrapper, mistakes).0.clone();
        }
        Some(is)
    }
}

impl Analysis {
    /// The table of an entry of this spec, with its key.
    pub(super) fn table(&self, section: Key, name: &str) -> Option<(&Text, &Table)> {
        self.tables()?.entries(section).find(|entry| **entry.0 == *name)
    }

    /// Those of an entry and of its templates. A template can also name what the ops that extend it declare.
    pub(super) fn fields(&self, section: Key, name: &str) -> Vec<Field> {
        let Some(files) = self.tables() else { return Vec::new() };
        if section == Key::Dialect {
            return declared_in(&files.dialect);
        }
        let Some((_, table)) = self.table(section, name) else { return Vec::new() };
        let mistakes = &mut Mistakes::default();
        let templates = Templates::new(files, mistakes);
        let extends = |op: &&Table| section == Key::Templates && op.texts(Key::Extends).any(|base| **base == *name);
        let tables = std::iter::once(table).chain(files.entries(Key::Ops).map(|op| op.1).filter(extends));
        tables.flat_map(|table| declared_in(&templates.merge(table, mistakes))).collect()
    }

    /// The enum whose cases `field` holds.
    pub(super) fn enum_of(&self, field: &Field) -> Option<Rc<Enum>> {
        match self.dialect.scope.entry(&field.constraint()?.text)? {
            (Definition::Enum(def), _) => Some(def.clone()),
            _ => None,
        }
    }

    /// The one kind of type or attribute that `field` admits.
    pub(super) fn class_of(&self, field: &Field) -> Option<&Rc<Parametric>> {
        let parametrics = &self.dialect.reachable_parametrics;
        let mut checker = Checker { scope: &self.dialect.scope, parametrics, mistakes: &mut Mistakes::default() };
        let constraint = checker.constraint(&field.constraint()?)?;
        parametrics.iter().find(|def| constraint.concrete_class() == Some(&def.entry))
    }
}
