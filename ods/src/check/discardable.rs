//! The attributes that a dialect declares for any op.

use super::Checker;
use crate::model::DiscardableAttr;
use crate::support::{CollectVec, Namespace};
use crate::syntax::{FieldSource, Key, Subject, Table};

impl Checker<'_> {
    pub(super) fn discardable_attributes(&mut self, dialect: &Table) -> Vec<DiscardableAttr> {
        const ROLE: &str = "a discardable attribute";
        let mut taken = Namespace::default();
        let read = |node| {
            let field = FieldSource::read(node, self.mistakes)?;
            field.refuse_default(ROLE, self.mistakes);
            let constraint = self.constraint_on(&field.is, Subject::Attribute, ROLE)?;
            let is_free = taken.claim(&field.name, &[field.name.to_string()], self.mistakes);
            is_free.then(|| DiscardableAttr { doc: field.doc(), name: field.name, constraint })
        };
        dialect.array(Key::DiscardableAttributes).iter().filter_map(read).collect_vec()
    }
}
