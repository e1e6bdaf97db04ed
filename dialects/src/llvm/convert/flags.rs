//! The attributes that an `llvm` op takes over from the op that it replaces.

use tomlir::builtin::DictionaryAttr;
use tomlir::{Attribute, Context, Ir, Op};

use crate::arith::{self, FastMathFlags, RoundingMode};
use crate::index::IndexCmpPredicate;
use crate::llvm::{self, FastmathFlags, ICmpPredicate};

pub(super) const FASTMATH: &str = "fastmathFlags";

/// Gives `None` for a value that is the default.
type Translate = fn(&Context, Attribute) -> Option<Attribute>;

/// Each attribute's name, its name in `llvm`, and its value there. The enums number their cases alike.
const CARRIED: [(&str, &str, Translate); 5] = [
    ("fastmath", FASTMATH, fastmath),
    ("overflowFlags", "overflowFlags", overflow),
    ("isExact", "isExact", |_, unit| Some(unit)),
    ("predicate", "predicate", |_, number| Some(number)),
    ("pred", "predicate", index_predicate),
];

const FASTMATH_FLAGS: [(FastMathFlags, FastmathFlags); 7] = [
    (FastMathFlags::REASSOC, FastmathFlags::REASSOC),
    (FastMathFlags::NNAN, FastmathFlags::NNAN),
    (FastMathFlags::NINF, FastmathFlags::NINF),
    (FastMathFlags::NSZ, FastmathFlags::NSZ),
    (FastMathFlags::ARCP, FastmathFlags::ARCP),
    (FastMathFlags::CONTRACT, FastmathFlags::CONTRACT),
    (FastMathFlags::AFN, FastmathFlags::AFN),
];

/// The flags and the predicate of `op`, as `llvm` has them.
pub(super) fn carried(ir: &Ir, op: Op) -> Vec<(&'static str, Attribute)> {
    let translate = |&(from, to, translate): &(_, _, Translate)| Some((to, translate(ir, declared(ir, op, from)?)?));
    CARRIED.iter().filter_map(translate).collect()
}

pub(super) fn fastmath_of(ir: &Ir, op: Op) -> Option<Attribute> {
    fastmath(ir, declared(ir, op, "fastmath")?)
}

pub(super) fn rounding_mode(ir: &Ir, op: Op) -> Option<RoundingMode> {
    RoundingMode::from_attribute(ir, declared(ir, op, "roundingmode")?)
}

/// A discardable attribute of that name would mean nothing here.
fn declared(ir: &Ir, op: Op, name: &str) -> Option<Attribute> {
    op.attribute(ir, name).filter(|_| op.discardable_attributes(ir).get(ir, name).is_none())
}

/// One whose name `to` declares becomes that attribute, which is how a branch says `loop_annotation`.
pub(super) fn copy_discardable(ir: &mut Ir, from: Op, to: Op) {
    let attributes = from.discardable_attributes(ir);
    if attributes != DictionaryAttr::EMPTY {
        let cx = &ir.cx();
        attributes.entries(cx).iter().for_each(|entry| to.set_attribute(ir, entry.name.as_str(cx), entry.value));
    }
}

fn fastmath(cx: &Context, flags: Attribute) -> Option<Attribute> {
    let flags = FastMathFlags::from_attribute(cx, flags)?;
    let same = FASTMATH_FLAGS.iter().filter(|pair| flags.contains(pair.0)).map(|pair| pair.1);
    Some(same.reduce(|all, flag| all | flag)?.to_attribute(cx))
}

fn overflow(cx: &Context, flags: Attribute) -> Option<Attribute> {
    let flags = arith::IntegerOverflowFlags::from_attribute(cx, flags).filter(|flags| !flags.is_empty())?;
    Some(llvm::IntegerOverflowFlags::from_value(flags.value())?.to_attribute(cx))
}

fn index_predicate(cx: &Context, predicate: Attribute) -> Option<Attribute> {
    Some(ICmpPredicate::from_value(IndexCmpPredicate::from_attribute(cx, predicate)?.value())?.to_attribute(cx))
}
