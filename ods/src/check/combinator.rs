//! The built-in constraints that join others: `AnyTypeOf`, `ConfinedAttr` and their like.

use std::rc::Rc;

use crate::model::{Combinator, Constraint, Origin};
use crate::support::CollectVec;
use crate::syntax::Subject;
use crate::tables::Predicate;

pub(super) const COMBINATORS: &[(&str, Combinator, Subject)] = &[
    ("AnyTypeOf", Combinator::Any, Subject::Type),
    ("AllOfType", Combinator::All, Subject::Type),
    ("ConfinedType", Combinator::Confined, Subject::Type),
    ("AnyAttrOf", Combinator::Any, Subject::Attribute),
    ("AllAttrOf", Combinator::All, Subject::Attribute),
    ("ConfinedAttr", Combinator::Confined, Subject::Attribute),
];

pub(super) fn combine(combinator: Combinator, subject: Subject, parts: &[Rc<Constraint>]) -> Constraint {
    let predicates = parts.iter().map(|part| part.predicate.clone()).collect_vec();
    let summaries: Vec<&str> = parts.iter().map(|part| part.summary.as_str()).collect_vec();
    let first = Constraint::clone(&parts[0]);
    let origin = Origin::Combined(combinator, parts.to_vec());
    match combinator {
        Combinator::Any if parts.len() == 1 => first,
        Combinator::Any => Constraint {
            predicate: Predicate::Any(predicates),
            class: first.class.filter(|class| parts.iter().all(|part| part.class.as_ref() == Some(class))),
            origin,
            ..Constraint::anything(subject, &summaries.join(" or "))
        },
        Combinator::All | Combinator::Confined => Constraint {
            predicate: Predicate::all(predicates),
            summary: summaries.join(if matches!(combinator, Combinator::All) { " and " } else { " " }),
            class: parts.iter().find_map(|part| part.class.clone()),
            origin,
            ..first
        },
    }
}
