//! An op's traits in ODS. Those that are relations are in `relations`.

use super::Exporter;
use super::text::{self, commas};
use crate::model::{Op, TraitUse};
use crate::syntax::OpHook;
use crate::tables::{Arity, AttrRole, Place, Presence, Sizing, TraitArg};

/// The traits of the prelude that ODS has under the same name, for any op.
#[rustfmt::skip]
const PLAIN: &[&str] = &[
    "AffineScope", "AlwaysSpeculatable", "AutomaticAllocationScope", "Commutative", "Elementwise", "IsolatedFromAbove",
    "MemRefsNormalizable", "NoRegionArguments", "NoTerminator", "RecursivelySpeculatable", "ResultsBroadcastableShape",
    "SameVariadicOperandSize", "SameVariadicResultSize", "Scalarizable", "SingleBlock", "Symbol", "SymbolTable",
    "Tensorizable", "Terminator", "Vectorizable",
];

/// Those that MLIR has only in C++.
#[rustfmt::skip]
const NATIVE: &[&str] = &[
    "OperandsAreFloatLike", "OperandsAreSignlessIntegerLike", "ResultsAreBoolLike", "ResultsAreFloatLike",
    "ResultsAreSignlessIntegerLike",
];

/// Those that only imply others, or that the fields decide.
const REDUNDANT: &[&str] = &[
    "AttrSizedOperandSegments",
    "AttrSizedResultSegments",
    "ElementwiseMappable",
    "GraphRegionNoTerminator",
    "HasParent",
    "Pure",
];

const EFFECTS: [&str; 4] = ["MemRead", "MemWrite", "MemAlloc", "MemFree"];

/// Whether the traits tell all of the op's effects. If not, the export declares none, so that passes assume the worst.
fn tells_all_effects(op: &Op) -> bool {
    let is_elsewhere = |used: &TraitUse| {
        let is_on_attribute = fields_of(used).iter().any(|place| matches!(place, Place::Attribute(_)));
        EFFECTS.iter().any(|name| used.def.entry.is_prelude(name)) && is_on_attribute
    };
    op.interfaces.iter().all(|interface| !interface.entry.is_prelude("MemoryEffects"))
        && !op.traits.iter().any(is_elsewhere)
}

fn fields_of(used: &TraitUse) -> Vec<Place> {
    if let [TraitArg::Fields(fields)] = &used.args[..] {
        fields.iter().map(|field| field.0).collect()
    } else {
        Vec::new()
    }
}

/// The effects that `op` has on a field, or with `None` on nothing in particular.
pub(super) fn effects_on(op: &Op, place: Option<Place>) -> Vec<&'static str> {
    let is_on_it = |used: &TraitUse| place.map_or(fields_of(used).is_empty(), |place| fields_of(used).contains(&place));
    let has = |name: &&str| op.traits.iter().any(|used| used.def.entry.is_prelude(name) && is_on_it(used));
    EFFECTS.into_iter().filter(has).filter(|_| tells_all_effects(op)).collect()
}

/// The attribute that is the value of a `ConstantLike` op with no folder of its own.
pub(super) fn constant_value(op: &Op) -> Option<&str> {
    let only = if let [only] = &op.attributes[..] { Some(only) } else { None };
    let field = op.attribute("value").map(|id| &op.attributes[id]).or(only)?;
    let is_constant = op.prelude_trait("ConstantLike").is_some() && op.operands.is_empty() && has_one_result(op);
    let is_there = field.property.is_none() && matches!(field.presence, Presence::Required | Presence::Defaulted(_));
    (is_constant && is_there).then_some(&field.name)
}

pub(super) fn has_one_result(op: &Op) -> bool {
    matches!(&op.results[..], [only] if only.arity == Arity::Single)
}

impl<'d> Exporter<'d> {
    /// `has_one_type` says whether the op has ODS's `SameOperandsAndResultType`.
    pub(super) fn traits(&mut self, op: &Op, has_one_type: bool) -> Vec<String> {
        let mut traits = Vec::new();
        for used in &op.traits {
            let name = &*used.def.entry.rust_name;
            let is_in_rules = !used.def.relations.is_empty() || !used.def.entry.is_in_prelude();
            if is_in_rules || REDUNDANT.contains(&name) || EFFECTS.contains(&name) {
                continue;
            }
            match self.prelude_trait(op, used, has_one_type) {
                Some(spelling) if traits.contains(&spelling) => {}
                Some(spelling) => traits.push(spelling),
                // The verifier asks for the parent by its name.
                None if name == "ParentOneOf" => {}
                None => self.note(&op.entry, format!("not exported: the trait `{name}`")),
            }
        }
        if traits.iter().any(|it| it == "NoMemoryEffect") && traits.iter().any(|it| it == "AlwaysSpeculatable") {
            traits.retain(|it| it != "NoMemoryEffect" && it != "AlwaysSpeculatable");
            traits.insert(0, "Pure".to_owned());
        }
        if traits.iter().any(|it| it.starts_with("SingleBlockImplicitTerminator")) {
            traits.retain(|it| it != "SingleBlock");
        }
        let effects = effects_on(op, None);
        traits.extend((!effects.is_empty()).then(|| format!("MemoryEffects<[{}]>", effects.join(", "))));
        for (sizing, name) in [(op.operand_sizing, "Operand"), (op.result_sizing, "Result")] {
            traits.extend(matches!(sizing, Sizing::Segments(_)).then(|| format!("AttrSized{name}Segments")));
        }
        for interface in &op.interfaces {
            self.note(&op.entry, format!("not exported: the interface `{}`", interface.entry.rust_name));
        }
        traits
    }

    /// `None` where MLIR has no such trait, or does not allow it on this op.
    fn prelude_trait(&self, op: &Op, used: &TraitUse, has_one_type: bool) -> Option<String> {
        let name = &*used.def.entry.rust_name;
        let takes = |counts: &[usize]| {
            let are_single = op.operands.iter().all(|field| field.arity == Arity::Single);
            has_one_type && has_one_result(op) && are_single && counts.contains(&op.operands.len())
        };
        let is_allowed = match name {
            "ParentOneOf" => {
                let parents = self.own_parents(op)?;
                let classes = commas(parents.iter().map(|parent| text::string(&parent.entry.rust_name)));
                return Some(if parents.len() == 1 {
                    format!("HasParent<{classes}>")
                } else {
                    format!("ParentOneOf<[{classes}]>")
                });
            }
            "SingleBlockImplicitTerminator" => {
                return Some(format!("{name}<\"{}\">", self.implicit_terminator(op)?.entry.rust_name));
            }
            "HasOnlyGraphRegion" => return Some("RegionKindInterface, HasOnlyGraphRegion".to_owned()),
            _ if NATIVE.contains(&name) => return Some(format!("NativeOpTrait<\"{name}\">")),
            "NoMemoryEffect" | "RecursiveMemoryEffects" => tells_all_effects(op),
            "ConstantLike" => constant_value(op).is_some() && !op.has_hook(OpHook::Fold),
            "Idempotent" => takes(&[1, 2]),
            "Involution" => takes(&[1]),
            "ReturnLike" => {
                op.prelude_trait("Terminator").is_some() && op.results.is_empty() && op.successors.is_empty()
            }
            "Symbol" => op.results.is_empty(),
            _ => PLAIN.contains(&name),
        };
        is_allowed.then(|| name.to_owned())
    }

    fn own_op(&self, name: &str) -> Option<&'d Op> {
        self.dialect.ops.iter().find(|op| op.full_name == name)
    }

    /// The parents that `op` may have, if they are all of this dialect.
    pub(super) fn own_parents(&self, op: &Op) -> Option<Vec<&'d Op>> {
        parent_names(op)?.iter().map(|name| self.own_op(name)).collect()
    }

    /// The implicit terminator of `op`, if it is of this dialect and C++ can build it with no arguments.
    pub(super) fn implicit_terminator(&self, op: &Op) -> Option<&'d Op> {
        let [TraitArg::Str(name)] = &op.prelude_trait("SingleBlockImplicitTerminator")?.args[..] else { return None };
        let terminator = self.own_op(name)?;
        let has_only_lists = terminator.attributes.iter().all(|field| field.role == AttrRole::SegmentSizes);
        (has_only_lists || !terminator.operands.is_empty()).then_some(terminator)
    }
}

pub(super) fn parent_names(op: &Op) -> Option<&[String]> {
    if let [TraitArg::Strs(names)] = &op.prelude_trait("ParentOneOf")?.args[..] { Some(names) } else { None }
}
