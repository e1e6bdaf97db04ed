//! `memref.view` and `memref.transpose`.

use tomlir::affine::{AffineInput, Expr};
use tomlir::builtin::{AffineMap, DYNAMIC, MemRefType};
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Builder, Context, Fold, Ir, Result, Rewrite};

use super::layout::Strided;
use super::{
    BareMap, BareMapDirective, TransposeOp, TransposeOpConstants, TransposeOpHooks, ViewOp, ViewOpConstants,
    ViewOpHooks, canonicalize,
};

impl ViewOpHooks for ViewOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::fold_constant_sizes(b, self.sizes_mut())
    }

    fn fold(self, ir: &mut Ir, _: ViewOpConstants) -> Option<Fold> {
        let is_whole = self.source_type(ir) == self.result_type(ir) && self.sizes(ir).is_empty();
        (is_whole && self.byte_shift(ir).constant_i64(ir) == Some(0)).then(|| self.source(ir).into())
    }
}

/// `(i, j) -> (j, i)`, with no `affine_map<>` around it.
impl BareMapDirective for BareMap {
    fn parse(parser: &mut OpParser<'_>) -> Result<AffineMap> {
        parser.affine_map()
    }

    fn print(printer: &mut OpPrinter<'_>, map: AffineMap) {
        printer.affine_map(map);
    }
}

impl TransposeOpHooks for TransposeOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (map, source, result) = (self.permutation(ir), self.source_type(ir), self.result_type(ir));
        if !map.is_permutation(ir) {
            return Err(self.error(ir, "expected a permutation map"));
        }
        let layout = Strided::of(ir, source).filter(|layout| layout.strides.len() == map.dims(ir) as usize);
        let Some(Strided { offset, strides }) = layout else {
            return Err(self.error(ir, "expected a permutation map of same rank as the input"));
        };
        let (shape, layout) =
            (permute(ir, map, source.shape(ir)), Strided { offset, strides: permute(ir, map, &strides) });
        if result.shape(ir) == shape
            && result.element_type(ir) == source.element_type(ir)
            && result.memory_space(ir) == source.memory_space(ir)
            && Strided::of(ir, result).as_ref() == Some(&layout)
        {
            return Ok(());
        }
        let needed = with_layout_as_map(ir, layout.to_type(ir, &shape, source)?, &layout);
        let (result, needed) = (result.display(ir), needed.display(ir));
        Err(self.error(
            ir,
            format!("result type '{result}' is not equivalent to the canonical transposed input type '{needed}'"),
        ))
    }

    fn fold(self, ir: &mut Ir, _: TransposeOpConstants) -> Option<Fold> {
        let map = self.permutation(ir);
        if map.is_identity(ir) && self.source_type(ir) == self.result_type(ir) {
            return Some(self.source(ir).into());
        }
        let inner = ir.cast::<Self>(self.source(ir).defining_op(ir)?).filter(|&inner| inner != self)?;
        self.set_permutation(ir, map.compose(ir, inner.permutation(ir))?);
        self.set_source(ir, inner.source(ir));
        Some(Fold::IN_PLACE)
    }
}

fn permute(cx: &Context, permutation: AffineMap, numbers: &[i64]) -> Vec<i64> {
    let pick = |input: AffineInput| input.select(numbers, &[]);
    permutation.results(cx).iter().filter_map(|result| pick(result.as_input(cx)?)).collect()
}

/// `ty`, whose layout is `layout`, as errors show it: with a map, or with nothing if it is row-major.
fn with_layout_as_map(cx: &Context, ty: MemRefType, layout: &Strided) -> MemRefType {
    let with_layout = |layout| MemRefType::try_new(cx, ty.shape(cx), ty.element_type(cx), layout, ty.memory_space(cx));
    if let Some(plain) = with_layout(None).ok().filter(|&plain| Strided::of(cx, plain).as_ref() == Some(layout)) {
        return plain;
    }
    let (mut dims, mut symbols) = (0, 0);
    let mut number = |number| {
        symbols += u32::from(number == DYNAMIC);
        if number == DYNAMIC { Expr::symbol(cx, symbols - 1) } else { Expr::new(cx, number) }
    };
    let mut address = number(layout.offset);
    for &stride in &layout.strides {
        address = address + Expr::dim(cx, dims) * number(stride);
        dims += 1;
    }
    let map = AffineMap::try_new(cx, dims, symbols, &[address.finish()]);
    map.and_then(|map| with_layout(Some(map.simplify(cx).into()))).unwrap_or(ty)
}
