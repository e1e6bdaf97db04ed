//! The parts of arrays, structs and vectors.

use tomlir::builtin::{ArrayAttr, DenseArrayAttr, DenseElementsAttr, VectorType};
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Attribute, Context, Diagnostic, Fold, Ir, OpState, Result, Type};

use super::*;

/// The most `insertvalue`s that one fold looks through. The op then starts where the search stopped.
const MAX_INSERTIONS: usize = 1024;

/// The type of the part of `container` at `position`. The error has no place.
fn part_type(cx: &Context, container: Type, position: &[i64]) -> Result<Type> {
    position.iter().try_fold(container, |ty, &index| {
        let part = if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
            u64::try_from(index).is_ok_and(|index| index < array.num_elements(cx)).then(|| array.element_type(cx))
        } else if let Some(structure) = ty.cast::<LLVMStructType>(cx) {
            usize::try_from(index).ok().and_then(|index| structure.body(cx).get(index).copied())
        } else {
            let ty = ty.display(cx);
            return Err(Diagnostic::error(format_args!("expected LLVM IR structure/array type, got: '{ty}'")));
        };
        part.ok_or_else(|| Diagnostic::error(format_args!("position out of bounds: {index}")))
    })
}

impl PartTypeDirective for PartType {
    fn parse(parser: &mut OpParser<'_>, container: Type, position: DenseArrayAttr) -> Result<Type> {
        let cx = parser.context();
        part_type(cx, container, position.words(cx))
            .map_err(|error| parser.error_at(parser.name_mark(), error.message()))
    }

    fn print(_: &mut OpPrinter<'_>, _: Type, _: Type, _: DenseArrayAttr) {}
}

impl InsertValueOpHooks for InsertValueOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (container, value) = (self.container(ir).ty(ir), self.value(ir).ty(ir));
        if part_type(ir, container, self.position(ir)).map_err(|error| self.error(ir, error.message()))? == value {
            return Ok(());
        }
        let (value, container) = (value.display(ir), container.display(ir));
        Err(self.error(ir, format_args!("Type mismatch: cannot insert '{value}' into '{container}'")))
    }
}

impl ExtractValueOpHooks for ExtractValueOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let (container, found) = (self.container(ir).ty(ir), self.res(ir).ty(ir));
        let part = part_type(ir, container, self.position(ir)).map_err(|error| self.error(ir, error.message()))?;
        if part == found {
            return Ok(());
        }
        let [container, part, found] = [container, part, found].map(|ty| ty.display(ir));
        let should = format_args!("extracting from '{container}' should produce '{part}'");
        Err(self.error(ir, format_args!("Type mismatch: {should} but this op returns '{found}'")))
    }

    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        let position = state.attribute(ir, "position").and_then(|position| position.cast::<DenseArrayAttr>(ir));
        match (state.operands(), position) {
            ([container], Some(position)) => Ok(vec![part_type(ir, container.ty(ir), position.words(ir))?]),
            _ => Err(Diagnostic::error("expected a container and a position")),
        }
    }

    fn fold(self, ir: &mut Ir, _: ExtractValueOpConstants) -> Option<Fold> {
        let (mut container, mut position) = (self.container(ir), self.position(ir).to_vec());
        for _ in 0..MAX_INSERTIONS {
            let Some(source) = container.defining_op(ir) else { break };
            if let Some(outer) = ir.cast::<Self>(source) {
                container = outer.container(ir);
                position.splice(..0, outer.position(ir).iter().copied());
                continue;
            }
            let Some(insertion) = ir.cast::<InsertValueOp>(source) else { break };
            match position.strip_prefix(insertion.position(ir)) {
                Some([]) => return Some(insertion.value(ir).into()),
                Some(rest) => (container, position) = (insertion.value(ir), rest.to_vec()),
                // Only a piece of the wanted part was replaced.
                None if insertion.position(ir).starts_with(&position) => break,
                None => container = insertion.container(ir),
            }
        }
        if let Some(part) = container.constant(ir).and_then(|constant| constant_part(ir, constant, &position)) {
            return Some(part.into());
        }
        if container == self.container(ir) {
            return None;
        }
        self.set_container(ir, container);
        self.set_position(ir, &position);
        Some(Fold::IN_PLACE)
    }
}

fn constant_part(cx: &Context, constant: Attribute, position: &[i64]) -> Option<Attribute> {
    position.iter().try_fold(constant, |whole, &index| {
        let index = usize::try_from(index).ok()?;
        if let Some(dense) = whole.cast::<DenseElementsAttr>(cx) {
            let is_flat = dense.ty(cx).rank(cx) == Some(1);
            return dense.get(cx, index).filter(|_| is_flat);
        }
        let is_uniform = whole.is::<ZeroAttr>(cx) || whole.is::<UndefAttr>(cx) || whole.is::<PoisonAttr>(cx);
        if is_uniform { Some(whole) } else { whole.cast::<ArrayAttr>(cx)?.elements(cx).get(index).copied() }
    })
}

impl ShuffleVectorOpHooks for ShuffleVectorOp {
    fn fold(self, ir: &mut Ir, _: ShuffleVectorOpConstants) -> Option<Fold> {
        let ty = self.v1(ir).ty(ir).cast::<VectorType>(ir)?;
        (ty.shape(ir) == [1] && ty.scalable_dims(ir).is_empty() && self.mask(ir) == [0]).then(|| self.v1(ir).into())
    }
}
