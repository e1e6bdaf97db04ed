//! A dialect that uses each part of the spec language, in a module that shadows what it can.

use std::borrow::Cow;

use tomlir::builtin::{FloatType, IntegerType, Signedness};
use tomlir::{Builder, Context, Diagnostic, Ir, Op, OpState, Type};

tomlir::dialect!("specs/geo.toml");

/// Generated code must not be taken in by these.
#[allow(dead_code)]
mod shadows {
    pub(super) struct Option;
    pub(super) struct Result;
    pub(super) struct Some;
    pub(super) struct None;
    pub(super) struct Vec;
    pub(super) struct Box;
    pub(super) struct Into;
}
#[allow(unused_imports)]
use shadows::{Box, Into, None, Option, Result, Some, Vec};

impl PointTypeHooks for PointType {
    fn verify(_: &Context, rank: u32, _: FloatType) -> tomlir::Result<()> {
        if rank == 0 { Err(Diagnostic::error("a point has at least one coordinate")) } else { Ok(()) }
    }
}

impl SizedImpl for PointType {
    fn bits(self, cx: &Context) -> u32 {
        self.rank(cx) * self.coordinate(cx).kind(cx).width()
    }
}

impl PenAttrHooks for PenAttr {
    fn normalize(
        _: &Context,
        width: &mut i64,
        dashes: &mut Cow<'_, [i64]>,
        _: core::option::Option<&mut Cow<'_, [u8]>>,
        _: &mut Cap,
    ) {
        *width = width.saturating_abs();
        if dashes.contains(&0) {
            dashes.to_mut().retain(|&dash| dash != 0);
        }
    }
}

impl PointOfRankHooks for PointOfRank {
    fn check(cx: &Context, ty: PointType, rank: i64) -> bool {
        i64::from(ty.rank(cx)) == rank
    }
}

impl AtMostUsesHooks for AtMostUses {
    fn verify(ir: &Ir, op: Op, limit: i64) -> tomlir::Result<()> {
        let uses = op.results(ir).iter().flat_map(|result| result.uses(ir)).count();
        if uses as i64 > limit { Err(op.error(ir, format!("has {uses} uses, which is over {limit}"))) } else { Ok(()) }
    }
}

impl NamedHooks for Named {
    fn label(self, ir: &Ir) -> String {
        self.name(ir).as_str(ir).to_owned()
    }
}

impl MeasuredHooks for Measured {
    fn unit(self) -> &'static str {
        "m"
    }

    fn describe(self, ir: &Ir) -> String {
        let length = self.length(ir).map_or_else(|| "?".to_owned(), |length| length.to_string());
        format!("{}: {length} {}", self.as_named(ir).label(ir), self.unit())
    }

    fn verify(self, ir: &Ir) -> tomlir::Result<()> {
        if self.length(ir).is_some_and(|length| length < 0) {
            Err(self.error(ir, "has a negative length"))
        } else {
            Ok(())
        }
    }
}

impl NamedImpl for LineOp {}

impl MeasuredImpl for LineOp {
    fn length(self, _: &Ir) -> core::option::Option<i64> {
        core::option::Option::None
    }
}

impl NamedImpl for RulerOp {
    fn label(self, ir: &Ir) -> String {
        self.note(ir).unwrap_or("ruler").to_owned()
    }
}

impl MeasuredImpl for RulerOp {
    fn length(self, ir: &Ir) -> core::option::Option<i64> {
        self.marks(ir).into()
    }

    fn unit(self) -> &'static str {
        "cm"
    }
}

impl WidenOpHooks for WidenOp {
    fn infer_result_types(ir: &Ir, state: &OpState) -> tomlir::Result<std::vec::Vec<Type>> {
        let narrow = state.operands().first().and_then(|value| value.ty(ir).cast::<IntegerType>(ir));
        let narrow = narrow.ok_or_else(|| Diagnostic::error("only an integer can be widened"))?;
        Ok(vec![*IntegerType::try_new(ir, narrow.width(ir) * 2, Signedness::Signless)?])
    }
}

impl OriginOp {
    /// The origin of a space of `f64`.
    pub fn build(b: &mut Builder<'_>, rank: u8) -> Self {
        let coordinate = FloatType::new(b, tomlir::number::FloatKind::F64);
        let point = PointType::new(b, rank.into(), coordinate);
        Self::raw_build(b, rank.into(), point)
    }
}
