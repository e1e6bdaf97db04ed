//! Ops and constraints whose parts are each right, but which nothing could meet. These rules know
//! what some of the prelude's hooks demand.

use crate::lists::CollectVec;
use crate::mistake::Mistakes;
use crate::model::{
    Argument, Aspect, Build, Constraint, Derivation, LiteralValue, Op, Owner, Place, Predicate, Presence, Rule,
    TraitArg, TypeExpr,
};
use crate::names::FLOAT_TYPES;
use crate::node::Table;

/// `table` is the op's, with its templates. `ops` are all those of its dialect.
pub(super) fn check(op: &Op, table: &Table, ops: &[Op], mistakes: &mut Mistakes) {
    if op.is_damaged {
        return;
    }
    defaults_meet_their_bounds(op, mistakes);
    related_types_can_be_equal(op, mistakes);
    for used in op.traits.iter().filter(|used| used.def.item.owner == Owner::Prelude) {
        let name = used.def.item.rust_name.as_str();
        if let Some(need) = unmet_need(op, name, &used.args, ops) {
            let written = table.texts("traits").find(|text| Some(text.trim()) == used.spelling.as_deref());
            mistakes.add(written.unwrap_or(&op.item.name).span(), format!("`{name}` needs {need}"));
        }
    }
}

/// Why `predicate` names a builtin type that does not exist, if it does.
pub(super) fn impossible_type(predicate: &Predicate) -> Option<String> {
    let Predicate::Hook(item, arguments) = predicate else {
        return predicate.parts().into_iter().find_map(impossible_type);
    };
    let widths = match &arguments[..] {
        [Argument::Int(width)] => std::slice::from_ref(width),
        [Argument::Ints(widths)] => widths,
        _ => &[],
    };
    let missing = |kind: &str, exists: fn(i64) -> bool| {
        widths.iter().find(|&&width| !exists(width)).map(|width| format!("no {kind} type is {width} bits wide"))
    };
    match (if item.owner == Owner::Prelude { &*item.name } else { "" }, &arguments[..]) {
        ("I" | "SI" | "UI" | "AnyIntOfWidths", _) => missing("integer", |width| (0..1 << 24).contains(&width)),
        ("F" | "FloatOfWidths", _) => missing("standard float", |width| FLOAT_TYPES.contains(&&*format!("f{width}"))),
        ("FloatNamed", [Argument::Str(name)]) if !FLOAT_TYPES.contains(&&**name) => {
            Some(format!("no float type is called `{name}`"))
        }
        _ => predicate.parts().into_iter().find_map(impossible_type),
    }
}

fn unmet_need(op: &Op, trait_name: &str, args: &[TraitArg], ops: &[Op]) -> Option<String> {
    match (trait_name, args) {
        ("Symbol", _) if !op.attributes.iter().any(|field| *field.name == *"sym_name") => {
            Some("the attribute `sym_name: SymbolNameAttr`".to_owned())
        }
        ("SymbolTable", _) if op.regions.len() != 1 => Some("the op to have exactly one region".to_owned()),
        ("ParentOneOf", [TraitArg::Strs(parents)]) if parents.is_empty() => Some("at least one op".to_owned()),
        ("ParentOneOf", [TraitArg::Strs(parents)]) => {
            let has_no_region = |name: &&String| {
                ops.iter().any(|other| other.full_name == **name && other.regions.is_empty() && !other.is_damaged)
            };
            parents.iter().find(has_no_region).map(|name| format!("ops with regions, and `{name}` has none"))
        }
        ("SingleBlockImplicitTerminator", [TraitArg::Str(name)]) => {
            let terminator = ops.iter().find(|other| other.full_name == *name && !other.is_damaged)?;
            terminator.prelude_trait("Terminator").is_none().then(|| format!("`{name}` to have the trait `Terminator`"))
        }
        _ => None,
    }
}

/// Every op that is made without the attribute would be refused.
fn defaults_meet_their_bounds(op: &Op, mistakes: &mut Mistakes) {
    for field in &op.attributes {
        if let Presence::Defaulted(default) | Presence::OptionalDefaulted(default) = &field.presence
            && let LiteralValue::Int(value) = default.value
            // A `u64` above `i64::MAX` is held by its bits.
            && default.spelling.starts_with('-') == (value < 0)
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
        Predicate::Hook(item, arguments) => match arguments[..] {
            [Argument::Int(min)] if item.is_prelude("IntMinValue") => value >= min,
            [Argument::Int(max)] if item.is_prelude("IntMaxValue") => value <= max,
            [] if item.is_prelude("IntPowerOf2") => value > 0 && value.count_ones() == 1,
            _ => true,
        },
        _ => true,
    }
}

fn related_types_can_be_equal(op: &Op, mistakes: &mut Mistakes) {
    for relation in &op.relations {
        let places: &[Place] = match &relation.rule {
            Rule::Same(Aspect::Type, places) => places,
            Rule::Derived(Derivation { target, source: TypeExpr::Place(source), .. }) => &[*source, *target],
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
            (Some(Build::Hook(left, these)), Some(Build::Hook(right, those)))
                if left == right && left.owner == Owner::Prelude =>
            {
                matches!((&these[..], &those[..]), ([Argument::Int(this)], [Argument::Int(that)]) if this != that)
            }
            _ => false,
        }
}
