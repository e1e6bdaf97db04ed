//! What rules cannot check: floats, symbols, the ops in a region, and nested tuples.

use std::collections::HashSet;

use super::*;

fn require(holds: bool, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Diagnostic::error(message)) }
}

impl VerifiableTensorEncodingImpl for BoundsAttr {
    fn verify_encoding(self, cx: &Context, shape: &[i64], _: Type) -> Result<()> {
        let bounds = self.bounds(cx);
        let fits = bounds.len() == shape.len() && shape.iter().zip(bounds).all(|(&a, &b)| a == DYNAMIC || b == DYNAMIC);
        require(fits, "a tensor needs a bound for each dimension, which is `?` where the size is static")
    }
}

impl ResultAccuracyAttrHooks for ResultAccuracyAttr {
    fn verify(cx: &Context, atol: f64, rtol: f64, ulps: i64, mode: ResultAccuracyModeAttr) -> Result<()> {
        require(atol >= 0.0 && rtol >= 0.0 && ulps >= 0, "a tolerance cannot be negative")?;
        let is_exact = (atol, rtol, ulps) == (0.0, 0.0, 0);
        require(is_exact || mode.value(cx) == ResultAccuracyMode::Tolerance, "only the mode TOLERANCE has tolerances")
    }
}

macro_rules! with_replica_groups {
    ($($op:ty),*) => {$(
        impl SymbolUserImpl for $op {
            fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
                let groups = self.replica_groups(ir).cast::<ReplicaGroupMeshAxesAttr>(ir);
                let mesh = groups.and_then(|groups| groups.mesh(ir).cast::<SymbolRefAttr>(ir));
                let missing = mesh.filter(|&mesh| symbols.resolve(ir, self, mesh).is_none());
                missing.map_or(Ok(()), |_| Err(self.error(ir, "names a mesh that is not defined")))
            }
        }
    )*};
}

with_replica_groups!(AllGatherOp, AllReduceOp, AllToAllOp, CollectiveBroadcastOp, CollectiveReduceOp, ReduceScatterOp);

impl SymbolUserImpl for CompositeOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
        let is_qualified = self.name(ir).contains('.') && self.name(ir).split('.').all(is_word);
        is_qualified.then_some(()).ok_or_else(|| self.error(ir, "needs a name such as \"my.op\""))?;
        let function = symbols.lookup(ir, self, self.decomposition(ir)).and_then(|op| ir.cast::<FuncOp>(op));
        let ty = FunctionType::new(ir, &Vec::from_iter(self.operand_types(ir)), &Vec::from_iter(self.result_types(ir)));
        let fits = function.is_some_and(|function| function.function_type(ir) == ty);
        fits.then_some(()).ok_or_else(|| self.error(ir, "needs a decomposition that is a function of its own type"))
    }
}

impl AsyncStartOpHooks for AsyncStartOp {
    fn verify_regions(self, ir: &Ir) -> Result<()> {
        const ALLOWED: &str = "all_gather all_reduce all_to_all collective_broadcast collective_permute \
            reduce_scatter slice dynamic_slice dynamic_update_slice";
        let ops = self.body(ir).blocks(ir).flat_map(|block| block.ops(ir));
        match Vec::from_iter(ops.map(|op| op.name(ir).as_str(ir).strip_prefix("stablehlo.")))[..] {
            [Some(name), _] if ALLOWED.split(' ').any(|allowed| allowed == name) => Ok(()),
            _ => Err(self.error(ir, "needs a body of one collective or slice op, and a return")),
        }
    }
}

/// The part of nested tuples that `path` leads to.
fn part(cx: &Context, whole: Type, path: &[i64]) -> Option<Type> {
    path.iter().try_fold(whole, |ty, &at| ty.cast::<TupleType>(cx)?.types(cx).get(usize::try_from(at).ok()?).copied())
}

fn buffer_count(cx: &Context, ty: Type) -> usize {
    let parts = ty.cast::<TupleType>(cx).map_or(&[][..], |tuple| tuple.types(cx));
    usize::from(ty.is::<MemRefType>(cx)) + parts.iter().map(|&part| buffer_count(cx, part)).sum::<usize>()
}

impl CustomCallOpHooks for CustomCallOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let input = TupleType::new(ir, &Vec::from_iter(self.operand_types(ir))).into();
        let results = Vec::from_iter(self.result_types(ir));
        let output = if let [only] = results[..] { only } else { TupleType::new(ir, &results).into() };
        let (mut sources, mut targets) = (HashSet::new(), HashSet::new());
        for alias in self.output_operand_aliases(ir).elements(ir) {
            let Some(alias) = alias.cast::<OutputOperandAliasAttr>(ir) else { continue };
            let from = [&[alias.operand_index(ir)], alias.operand_tuple_indices(ir)].concat();
            let to = alias.output_tuple_indices(ir);
            let Some(ty) = part(ir, input, &from).filter(|&ty| part(ir, output, to) == Some(ty)) else {
                return Err(self.error(ir, "needs each alias to join an operand and a result of one type"));
            };
            if ty.is::<MemRefType>(ir) && targets.insert(to) & !sources.insert(from) {
                return Err(self.error(ir, "has a buffer operand in two aliases"));
            }
        }
        let makes_buffer = ["CreateBuffer", "Pin"].contains(&self.call_target_name(ir));
        let is_whole = makes_buffer || targets.len() == buffer_count(ir, output);
        is_whole.then_some(()).ok_or_else(|| self.error(ir, "needs an alias for each buffer that it gives"))
    }
}
