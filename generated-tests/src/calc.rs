//! A small language with folders, patterns and interfaces, and no pass of its own.

use tomlir::builtin::{FunctionType, IntegerAttr, IntegerType};
use tomlir::interfaces::{
    BranchLikeImpl, CallLikeImpl, CallableImpl, Callee, CastLikeImpl, ConditionallySpeculatableImpl, Effect,
    EffectKind, FunctionLikeImpl, MemoryEffectsImpl, RegionBranchImpl, RegionSuccessor, Speculatability,
    SymbolUserImpl,
};
use tomlir::{Attribute, Builder, Fold, Ir, MutableOperands, Op, Region, Result, Rewrite, SymbolTables, Type, Value};

tomlir::dialect!("specs/calc.toml");

fn number(ir: &Ir, attribute: Attribute) -> Option<i64> {
    attribute.cast::<IntegerAttr>(ir)?.value(ir).to_i64()
}

impl CalcDialectHooks for CalcDialect {
    fn materialize_constant(b: &mut Builder<'_>, value: Attribute, _: Type) -> Option<Op> {
        Some(NumberOp::build(b, value).into())
    }
}

impl CalcPatternsHooks for CalcPatterns {
    fn sum(ir: &Ir, left: Attribute, right: Attribute) -> Option<Attribute> {
        let ty = left.cast::<IntegerAttr>(ir)?.ty(ir);
        Some(IntegerAttr::new(ir, ty, number(ir, left)?.wrapping_add(number(ir, right)?)).into())
    }

    fn is_small(ir: &Ir, factor: Attribute) -> bool {
        number(ir, factor).is_some_and(|factor| factor < 4)
    }

    fn log2(ir: &Ir, factor: Attribute) -> Option<Attribute> {
        let factor = number(ir, factor).filter(|factor| factor.count_ones() == 1)?;
        Some(IntegerAttr::new(ir, Type::I64, factor.checked_ilog2()?).into())
    }
}

impl AddOpHooks for AddOp {
    fn fold(self, ir: &mut Ir, constants: AddOpConstants) -> Option<Fold> {
        if number(ir, constants.right?) == Some(0) {
            return Some(self.left(ir).into());
        }
        Some(CalcPatterns::sum(ir, constants.left?, constants.right?)?.into())
    }
}

impl DivideOpHooks for DivideOp {
    fn fold(self, ir: &mut Ir, constants: DivideOpConstants) -> Option<Fold> {
        let (left, right) = (number(ir, constants.left?)?, number(ir, constants.right?)?);
        let results = [left.checked_div(right)?, left.checked_rem(right)?];
        Some(results.into_iter().map(|result| IntegerAttr::new(ir, self.left(ir).ty(ir), result)).collect())
    }
}

impl ConditionallySpeculatableImpl for DivideOp {
    fn speculatability(self, ir: &Ir) -> Speculatability {
        let is_safe = self.right(ir).constant_i64(ir).is_some_and(|divisor| divisor > 0);
        if is_safe { Speculatability::Yes } else { Speculatability::No }
    }
}

impl CastLikeImpl for ResizeOp {
    fn can_cast(self, ir: &Ir, from: &[Type], to: &[Type]) -> bool {
        from.iter().chain(to).all(|ty| ty.is::<IntegerType>(ir))
    }
}

impl MemoryEffectsImpl for GetOp {
    fn memory_effects(self, ir: &Ir) -> Vec<Effect> {
        Vec::from_iter(self.volatile(ir).then(|| Effect::new(EffectKind::Write, None)))
    }
}

impl CallableImpl for FuncOp {
    fn signature(self, ir: &Ir) -> FunctionType {
        self.function_type(ir)
    }
}

impl FunctionLikeImpl for FuncOp {}

impl CallLikeImpl for CallOp {
    fn callee(self, ir: &Ir) -> Callee {
        Callee::Symbol(self.function(ir))
    }

    fn arguments_mut(self, _: &Ir) -> MutableOperands {
        self.inputs_mut()
    }
}

impl SymbolUserImpl for CallOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let callee = symbols.resolve(ir, *self, self.function(ir));
        callee.map(drop).ok_or_else(|| self.error(ir, "calls an unknown function"))
    }
}

impl BranchLikeImpl for GotoOp {
    fn successor_operands_mut(self, _: &Ir, _: usize) -> MutableOperands {
        self.values_mut()
    }
}

impl BranchLikeImpl for BranchOp {
    fn successor_operands_mut(self, _: &Ir, successor: usize) -> MutableOperands {
        [self.first_values_mut(), self.second_values_mut()][successor]
    }
}

impl BranchOpHooks for BranchOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        let taken = usize::from(self.condition(b).constant_i64(b)? == 0);
        let (values, target) = (self.successor_operands_mut(b, taken).values(b).to_vec(), self.successors(b)[taken]);
        Some(GotoOp::build(b, &values, target).into())
    }
}

impl RegionBranchImpl for ScopeOp {
    fn region_successors(self, ir: &Ir, from: Option<Region>) -> Vec<RegionSuccessor> {
        match from {
            None => vec![RegionSuccessor::region(self.body(ir), self.body(ir).arguments(ir))],
            Some(_) => vec![RegionSuccessor::parent(self.outputs(ir))],
        }
    }

    fn entry_operands(self, ir: &Ir, _: Option<Region>) -> &[Value] {
        self.inputs(ir)
    }
}
