//! The ops that take offsets, sizes and strides: `memref.subview` and `memref.reinterpret_cast`.

use std::collections::HashMap;

use tomlir::builtin::{DYNAMIC, MemRefType};
use tomlir::{Builder, Context, Fold, Ir, Op, Result, Rewrite, Value};

use super::layout::{Strided, add, different, dynamic_count, memory_space, multiply, plain_error};
use super::{
    CastOp, ReinterpretCastOp, ReinterpretCastOpConstants, ReinterpretCastOpHooks, SubviewOp, SubviewOpConstants,
    SubviewOpHooks, canonicalize,
};

/// Looking through any number of views would be quadratic, and endless where they form a cycle.
const LONGEST_CHAIN: usize = 64;

/// The static lists, with `DYNAMIC` where an operand stands.
#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub(super) offsets: &'a [i64],
    pub(super) sizes: &'a [i64],
    pub(super) strides: &'a [i64],
}

impl Window<'_> {
    /// `operands` are the dynamic offsets, sizes and strides, and `lengths` how long each list must be.
    fn verify(self, ir: &Ir, op: Op, operands: [&[Value]; 3], lengths: [usize; 3]) -> Result<()> {
        let refuse = |message: String| Err(plain_error(ir, op, message));
        let lists = [("offset", self.offsets), ("size", self.sizes), ("stride", self.strides)];
        for index in [1, 2, 0] {
            let (noun, numbers) = lists[index];
            let (given, needed) = (operands[index].len(), dynamic_count(numbers));
            if given != needed {
                return refuse(format!(
                    "expected the number of '{noun}s' to match the number of dynamic entries in 'static_{noun}s' \
                     ({given} vs {needed})"
                ));
            }
        }
        let has_one_offset = lengths[0] == 1 && self.offsets.len() == 1;
        for pair in lists[usize::from(has_one_offset)..].windows(2) {
            let [(first, a), (second, b)] = [0, 1].map(|side| (pair[side].0, pair[side].1.len()));
            if a != b {
                return refuse(format!(
                    "expected mixed {first}s rank to match mixed {second}s rank ({a} vs {b}) so the rank of the \
                     result type is well-formed."
                ));
            }
        }
        for ((noun, numbers), length) in lists.into_iter().zip(lengths) {
            if numbers.len() != length {
                return refuse(format!("expected {length} {noun} values, got {}", numbers.len()));
            }
        }
        for (noun, numbers) in &lists[..2] {
            if let Some(number) = numbers.iter().find(|&&number| number < 0 && number != DYNAMIC) {
                return refuse(format!("expected {noun}s to be non-negative, but got {number}"));
            }
        }
        Ok(())
    }

    /// The layout of this window into a buffer that has the layout `source`.
    pub(super) fn layout(self, source: &Strided) -> Strided {
        let scaled = |numbers: &[i64]| numbers.iter().zip(&source.strides).map(|(&a, &b)| multiply(a, b)).collect();
        let offsets: Vec<i64> = scaled(self.offsets);
        Strided { offset: offsets.into_iter().fold(source.offset, add), strides: scaled(self.strides) }
    }

    /// How it is known to reach past the end of a buffer of this shape, if it is.
    pub(super) fn overrun(self, shape: &[i64]) -> Option<String> {
        shape.iter().enumerate().filter(|&(_, &extent)| extent != DYNAMIC).find_map(|(dimension, &extent)| {
            let (offset, size, stride) = (self.offsets[dimension], self.sizes[dimension], self.strides[dimension]);
            if offset >= extent {
                return Some(format!("offset {dimension} is out-of-bounds: {offset} >= {extent}"));
            }
            let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
            (![offset, size, stride].contains(&DYNAMIC) && last >= i128::from(extent))
                .then(|| format!("slice along dimension {dimension} runs out-of-bounds: {last} >= {extent}"))
        })
    }
}

impl SubviewOp {
    /// The type of a window into `source` that keeps every dimension. The lists have `DYNAMIC` for what
    /// is not constant. `None` unless `source` is strided and they have its rank.
    pub fn full_rank_type(
        cx: &Context,
        source: MemRefType,
        offsets: &[i64],
        sizes: &[i64],
        strides: &[i64],
    ) -> Option<MemRefType> {
        let has_rank = [offsets, sizes, strides].iter().all(|list| list.len() == source.shape(cx).len());
        let layout = Strided::of(cx, source).filter(|_| has_rank)?;
        Window { offsets, sizes, strides }.layout(&layout).to_type(cx, sizes, source).ok()
    }

    pub(super) fn window(self, ir: &Ir) -> Window<'_> {
        Window { offsets: self.static_offsets(ir), sizes: self.static_sizes(ir), strides: self.static_strides(ir) }
    }

    /// Checks the result against the window's own sizes and `layout`.
    fn verify_result(self, ir: &Ir, layout: &Strided) -> Result<()> {
        let (source, result, sizes) = (self.source_type(ir), self.result_type(ir), self.static_sizes(ir));
        let mismatch = |what| -> Result<String> {
            let full = layout.to_type(ir, sizes, source)?.display(ir);
            Ok(format!("result type to be '{full}' or a rank-reduced version. (mismatch of result {what})"))
        };
        let has_layout = |given: Strided| {
            given.offset == layout.offset && are_reduced_strides(sizes, &layout.strides, &given.strides)
        };
        let expected = if result.shape(ir).len() > sizes.len() {
            "result rank to be smaller or equal to the source rank".to_owned()
        } else if !is_reduced_shape(sizes, result.shape(ir)) {
            mismatch("sizes")?
        } else if result.element_type(ir) != source.element_type(ir) {
            format!("result element type to be '{}'", source.element_type(ir).display(ir))
        } else if !Strided::of(ir, result).is_some_and(has_layout) {
            mismatch("layout")?
        } else {
            return Ok(());
        };
        Err(plain_error(ir, *self, format_args!("expected {expected}, but got '{}'", result.display(ir))))
    }
}

/// Whether `reduced` is `full` without some of its ones.
fn is_reduced_shape(full: &[i64], reduced: &[i64]) -> bool {
    let mut rest = reduced.iter().peekable();
    full.iter().all(|size| rest.next_if_eq(&size).is_some() || *size == 1) && rest.next().is_none()
}

/// Whether `reduced` is `full` without the strides of some dimensions of size one.
pub(super) fn are_reduced_strides(sizes: &[i64], full: &[i64], reduced: &[i64]) -> bool {
    if full.len() == reduced.len() {
        return full == reduced;
    }
    let mut surplus = HashMap::<i64, isize>::new();
    full.iter().for_each(|&stride| *surplus.entry(stride).or_default() += 1);
    reduced.iter().for_each(|&stride| *surplus.entry(stride).or_default() -= 1);
    let is_kept = |&(&stride, &size): &(&i64, &i64)| match surplus.get_mut(&stride) {
        Some(count) if size == 1 && *count > 0 => {
            *count -= 1;
            false
        }
        _ => true,
    };
    full.iter().zip(sizes).filter(is_kept).map(|(stride, _)| stride).eq(reduced)
}

impl SubviewOpHooks for SubviewOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::window::simplify_subview(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let (source, result, window) = (self.source_type(ir), self.result_type(ir), self.window(ir));
        let shape = source.shape(ir);
        window.verify(ir, *self, [self.offsets(ir), self.sizes(ir), self.strides(ir)], [shape.len(); 3])?;
        if source.memory_space(ir) != result.memory_space(ir) {
            let (base, subview) = (("base memref type", *source), ("subview memref type", *result));
            return Err(different(ir, *self, "memory spaces", base, subview));
        }
        let Some(layout) = Strided::of(ir, source) else {
            return Err(plain_error(ir, *self, format_args!("base type '{}' is not strided", source.display(ir))));
        };
        self.verify_result(ir, &window.layout(&layout))?;
        window.overrun(shape).map_or(Ok(()), |message| Err(plain_error(ir, *self, message)))
    }

    fn fold(self, ir: &mut Ir, _: SubviewOpConstants) -> Option<Fold> {
        let Window { offsets, sizes, strides } = self.window(ir);
        let is_whole = self.source_type(ir) == self.result_type(ir)
            && !sizes.contains(&DYNAMIC)
            && offsets.iter().all(|&offset| offset == 0)
            && strides.iter().all(|&stride| stride == 1);
        is_whole.then(|| self.source(ir).into())
    }
}

impl ReinterpretCastOp {
    /// Whatever the result's type says statically, the op must say too.
    fn verify_result(self, ir: &Ir, window: Window<'_>) -> Result<()> {
        let result = self.result_type(ir);
        let Some(layout) = Strided::of(ir, result) else { return Ok(()) };
        let lists = [
            ("size", result.shape(ir), window.sizes),
            ("offset", &[layout.offset], window.offsets),
            ("stride", &layout.strides, window.strides),
        ];
        for (noun, in_type, in_op) in lists {
            let differs = |(&found, &needed): (&i64, &i64)| found != DYNAMIC && found != needed;
            let Some(dimension) = in_type.iter().zip(in_op).position(differs) else { continue };
            let needed = if in_op[dimension] == DYNAMIC { "dynamic".to_owned() } else { in_op[dimension].to_string() };
            let place = if noun == "offset" { String::new() } else { format!(" in dim = {dimension}") };
            let message =
                format!("expected result type with {noun} = {needed} instead of {}{place}", in_type[dimension]);
            return Err(plain_error(ir, *self, message));
        }
        Ok(())
    }
}

impl ReinterpretCastOpHooks for ReinterpretCastOp {
    fn canonicalize(self, b: &mut Builder<'_>) -> Option<Rewrite> {
        canonicalize::window::simplify_reinterpret_cast(self, b)
    }

    fn verify(self, ir: &Ir) -> Result<()> {
        let (source, result) = (self.source(ir).ty(ir), self.result_type(ir));
        let window =
            Window { offsets: self.static_offsets(ir), sizes: self.static_sizes(ir), strides: self.static_strides(ir) };
        let rank = result.shape(ir).len();
        window.verify(ir, *self, [self.offsets(ir), self.sizes(ir), self.strides(ir)], [1, rank, rank])?;
        let differ = |what| Err(different(ir, *self, what, ("source type", source), ("result memref type", *result)));
        if memory_space(ir, source) != result.memory_space(ir) {
            return differ("memory spaces");
        }
        if source.element_type_or_self(ir) != result.element_type(ir) {
            return differ("element types");
        }
        self.verify_result(ir, window)
    }

    /// Only the allocation matters, which these ops pass on unchanged.
    fn fold(self, ir: &mut Ir, _: ReinterpretCastOpConstants) -> Option<Fold> {
        let starts_at_zero = |subview: SubviewOp| subview.static_offsets(ir).iter().all(|&offset| offset == 0);
        let is_transparent =
            |op: &Op| op.is::<Self>(ir) || op.is::<CastOp>(ir) || ir.cast(*op).is_some_and(starts_at_zero);
        let behind = |view: &Value| view.defining_op(ir).filter(is_transparent)?.operands(ir).first().copied();
        let mut sources = std::iter::successors(behind(&self.source(ir)), behind);
        let source = sources.by_ref().take(LONGEST_CHAIN).last().filter(|_| sources.next().is_none())?;
        self.set_source(ir, source);
        Some(Fold::IN_PLACE)
    }
}
