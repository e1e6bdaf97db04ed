//! Ops and constraints whose parts are each right, but which nothing could meet. These rules know
//! what some of the prelude's hooks demand.

use crate::model::{Constraint, Op};
use crate::support::{CollectVec, Mistakes, names};
use crate::syntax::{Key, Table};
use crate::tables::{
    Aspect, ConstraintArg, Derivation, Field, Literal, Owner, Place, Predicate, Presence, Ref, RelationKind, TraitArg,
    TypeBuilder, TypeExpr,
};

/// `table` is the op's, with its templates. `ops` are all those of its dialect.
pub(super) fn check(op: &Op, table: &Table, ops: &[&Op], mistakes: &mut Mistakes) {
    if op.has_mistakes {
        return;
    }
    defaults_meet_their_bounds(op, mistakes);
    related_types_can_be_equal(op, mistakes);
    for used in op.traits.iter().filter(|used| used.def.entry.owner == Owner::Prelude) {
        let name = used.def.entry.rust_name.as_str();
        if let Some(need) = unmet_need(op, name, &used.args, ops) {
            let written = table.texts(Key::Traits).find(|text| Some(text.trim()) == used.spelling.as_deref());
            mistakes.add(written.unwrap_or(&op.entry.name).span(), format!("`{name}` needs {need}"));
        }
    }
}

/// Why `predicate` names a builtin type that does not exist, if it does.
pub(super) fn impossible_type(predicate: &Predicate) -> Option<String> {
    let Predicate::Hook(Ref(entry, ..), arguments) = predicate else {
        return predicate.parts().into_iter().find_map(impossible_type);
    };
    let widths = match &arguments[..] {
        [ConstraintArg::Int(width)] => std::slice::from_ref(width),
        [ConstraintArg::Ints(widths)] => widths,
        _ => &[],
    };
    let missing = |kind: &str, exists: fn(i64) -> bool| {
        widths.iter().find(|&&width| !exists(width)).map(|width| format!("no {kind} type is {width} bits wide"))
    };
    match (if entry.owner == Owner::Prelude { &*entry.name } else { "" }, &arguments[..]) {
        ("I" | "SI" | "UI" | "AnyIntOfWidths", _) => missing("integer", |width| (0..1 << 24).contains(&width)),
        ("F" | "FloatOfWidths", _) => missing("standard float", |width| names::is_float_type(&format!("f{width}"))),
        ("FloatNamed", [ConstraintArg::Str(name)]) if !names::is_float_type(name) => {
            Some(format!("no float type is called `{name}`"))
        }
        _ => predicate.parts().into_iter().find_map(impossible_type),
    }
}

fn unmet_need(op: &Op, trait_name: &str, args: &[TraitArg], ops: &[&Op]) -> Option<String> {
    match (trait_name, args) {
        ("Symbol", _) if !op.attributes.iter().any(|field| *field.name == *"sym_name") => {
            Some("the attribute `sym_name: SymbolNameAttr`".to_owned())
        }
        ("SymbolTable", _) if op.regions.len() != 1 => Some("the op to have exactly one region".to_owned()),
        ("ParentOneOf", [TraitArg::Strs(parents)]) if parents.is_empty() => Some("at least one op".to_owned()),
        ("ParentOneOf", [TraitArg::Strs(parents)]) => {
            let has_no_region = |name: &&String| {
                ops.iter().any(|other| other.full_name == **name && other.regions.is_empty() && !other.has_mistakes)
            };
            parents.iter().find(has_no_region).map(|name| format!("ops with regions, and `{name}` has none"))
        }
        ("NoInlineIf", [TraitArg::Field(Field(place))]) if !matches!(place, Place::Attribute(_)) => {
            Some("an attribute".to_owned())
        }
        ("InlineAsBranch", [TraitArg::Str(name)]) => {
            let branch = ops.iter().find(|other| other.full_name == *name && !other.has_mistakes)?;
            (branch.successors.len() != 1).then(|| format!("`{name}` to have one successor"))
        }
        ("InlineWithCast", [TraitArg::Str(name)]) => {
            let cast = ops.iter().find(|other| other.full_name == *name && !other.has_mistakes)?;
            (cast.operands.is_empty() || cast.results.is_empty())
                .then(|| format!("`{name}` to have an operand and a result"))
        }
        ("SingleBlockImplicitTerminator", [TraitArg::Str(name)]) => {
            let terminator = ops.iter().find(|other| other.full_name == *name && !other.has_mistakes)?;
            terminator.prelude_trait("Terminator").is_none().then(|| format!("`{name}` to have the trait `Terminator`"))
        }
        _ => None,
    }
}

/// Every op that is made without the attribute would be refused.
fn defaults_meet_their_bounds(op: &Op, mistakes: &mut Mistakes) {
    for field in &op.attributes {
        if let Presence::Defaulted(default) | Presence::OptionalDefaulted(default) = &field.presence
            && let Literal::Int(value) = *default
            // A `u64` above `i64::MAX` is held by its bits.
            && field.default_spelling.as_ref().is_some_and(|text| text.starts_with('-')) == (value < 0)
            && !is_within_bounds(value, &field.constraint.predicate)
        {
            let message = format!("the default of `{}` is not a {}", field.name, field.constraint.summary);
            mistakes.add(field.name.span(), message);
        }
    }
}

fn is_within_bounds(value: i64, predicate: &Predicate) -> bool {
    match predicate {
        Predicate::All(parts) => parts.iter().all(|part| is_within_bounds(value, part)),
        Predicate::Hook(Ref(entry, ..), arguments) => match arguments[..] {
            [ConstraintArg::Int(min)] if entry.is_prelude("IntMinValue") => value >= min,
            [ConstraintArg::Int(max)] if entry.is_prelude("IntMaxValue") => value <= max,
            [] if entry.is_prelude("IntPowerOf2") => value > 0 && value.count_ones() == 1,
            _ => true,
        },
        _ => true,
    }
}

fn related_types_can_be_equal(op: &Op, mistakes: &mut Mistakes) {
    for relation in &op.relations {
        let places: &[Place] = match &relation.kind {
            RelationKind::Same(Aspect::Type, places) => places,
            RelationKind::Derived(Derivation { target, source: TypeExpr::Place(source), .. }) => &[*source, *target],
            _ => continue,
        };
        let single = places.iter().filter(|&&place| op.has_one_type(place));
        let fields = single.filter_map(|&place| op.value_field(place)).collect_vec();
        let Some((first, rest)) = fields.split_first() else { continue };
        if let Some(other) = rest.iter().find(|other| are_disjoint(&first.constraint, &other.constraint)) {
            let message = format!(
                "`{}` must have the type of `{}`, but no type is both `{}` and `{}`",
                other.name, first.name, other.constraint.spelling, first.constraint.spelling
            );
            mistakes
                .add(other.name.span(), message)
                .note(first.name.span(), format!("`{}` is defined here", first.name));
        }
    }
}

/// Whether they are of different kinds, or of one of the prelude's kinds at different widths.
fn are_disjoint(left: &Constraint, right: &Constraint) -> bool {
    let differ_in_kind = left.concrete_class().zip(right.concrete_class()).is_some_and(|(left, right)| left != right);
    differ_in_kind
        || match (&left.build, &right.build) {
            (Some(TypeBuilder::Hook(left, these)), Some(TypeBuilder::Hook(right, those)))
                if left == right && left.0.owner == Owner::Prelude =>
            {
                matches!((&these[..], &those[..]), ([ConstraintArg::Int(_)], [ConstraintArg::Int(_)])) && these != those
            }
            _ => false,
        }
}
