//! Addresses and accesses.

use tomlir::builtin::{DenseArrayAttr, FunctionType, IntegerAttr, VectorType};
use tomlir::interfaces::{Effect, EffectKind, MemoryEffectsImpl};
use tomlir::text::{Delimiter, OpParser, OpPrinter, Operand};
use tomlir::{Attribute, Builder, Diagnostic, Fold, Ir, OpState, Result, Type, Value};

use super::syntax::set_type;
use super::*;

/// Stands for an operand among the constant indices of a `getelementptr`.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// The bits of an operand that may become a constant index, as in MLIR.
const FOLDED_INDEX_BITS: u32 = 29;

/// An index of a [`GEPOp`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum GEPArg {
    /// A number, which cannot be `i32::MIN`.
    Constant(i32),
    /// An operand.
    Value(Value),
}

impl From<i32> for GEPArg {
    fn from(index: i32) -> Self {
        Self::Constant(index)
    }
}

impl From<Value> for GEPArg {
    fn from(index: Value) -> Self {
        Self::Value(index)
    }
}

/// The operands, and the attribute `rawConstantIndices`.
fn split(indices: &[GEPArg]) -> (Vec<Value>, Vec<i64>) {
    let (mut values, mut raw) = (Vec::new(), Vec::new());
    for &index in indices {
        match index {
            GEPArg::Constant(number) => raw.push(number.into()),
            GEPArg::Value(value) => {
                values.push(value);
                raw.push(DYNAMIC_INDEX);
            }
        }
    }
    (values, raw)
}

fn join(values: &[Value], raw: &[i64]) -> Vec<GEPArg> {
    let mut values = values.iter().copied();
    let index = |&raw: &i64| match raw {
        DYNAMIC_INDEX => values.next().map(GEPArg::Value),
        number => Some(GEPArg::Constant(number as i32)),
    };
    raw.iter().filter_map(index).collect()
}

impl GEPOp {
    /// Builds the address at `indices` from `base`, which points to an `elem_type`. It has the type of `base`.
    pub fn at(b: &mut Builder<'_>, base: Value, elem_type: impl Into<Type>, indices: &[GEPArg]) -> Self {
        let ((values, raw), ty) = (split(indices), base.ty(b));
        Self::build(b, base, &values, &raw, elem_type, ty)
    }

    /// Its indices, constant or not, in order.
    pub fn indices(self, ir: &Ir) -> Vec<GEPArg> {
        join(self.dynamic_indices(ir), self.raw_constant_indices(ir))
    }
}

impl GEPOpHooks for GEPOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let mut ty = self.elem_type(ir);
        for (place, &index) in self.raw_constant_indices(ir).iter().enumerate().skip(1) {
            ty = if let Some(structure) = ty.cast::<LLVMStructType>(ir) {
                if index == DYNAMIC_INDEX {
                    return Err(self.error(ir, format_args!("expected index {place} indexing a struct to be constant")));
                }
                let field = usize::try_from(index).ok().and_then(|index| structure.body(ir).get(index).copied());
                field.ok_or_else(|| self.error(ir, format_args!("index {place} indexing a struct is out of bounds")))?
            } else if let Some(array) = ty.cast::<LLVMArrayType>(ir) {
                array.element_type(ir)
            } else if let Some(vector) = ty.cast::<VectorType>(ir) {
                vector.element_type(ir)
            } else {
                return Err(
                    self.error(ir, format_args!("type '{}' cannot be indexed (index #{place})", ty.display(ir)))
                );
            };
        }
        Ok(())
    }

    fn fold(self, ir: &mut Ir, _: GEPOpConstants<'_>) -> Option<Fold> {
        let constant = |value: Value| {
            let width = value.ty(ir).bit_width(ir)?.min(64);
            let number = value.constant(ir)?.cast::<IntegerAttr>(ir)?.value(ir);
            let number = Some(number).filter(|number| number.fits_signed(FOLDED_INDEX_BITS))?.wrap_signed(width);
            Some(GEPArg::Constant(number.to_i64()? as i32))
        };
        let old = self.indices(ir);
        let folded = |&index| if let GEPArg::Value(value) = index { constant(value).unwrap_or(index) } else { index };
        let new: Vec<_> = old.iter().map(folded).collect();
        if new == [GEPArg::Constant(0)] && self.base(ir).ty(ir) == self.res(ir).ty(ir) {
            return Some(self.base(ir).into());
        } else if new == old {
            return None;
        }
        let (values, raw) = split(&new);
        self.dynamic_indices_mut().assign(ir, &values);
        self.set_raw_constant_indices(ir, &raw);
        Some(Fold::IN_PLACE)
    }
}

impl GepIndicesDirective for GepIndices {
    fn parse(parser: &mut OpParser<'_>) -> Result<(Vec<Operand>, DenseArrayAttr)> {
        let mut operands = Vec::new();
        let raw = parser.list(Delimiter::None, |parser| {
            if parser.at_number() {
                return parser.integer::<i32>().map(i64::from);
            }
            operands.push(parser.operand()?);
            Ok(DYNAMIC_INDEX)
        })?;
        Ok((operands, DenseArrayAttr::new(parser.context(), Type::I32, &raw)))
    }

    fn print(printer: &mut OpPrinter<'_>, values: &[Value], raw: DenseArrayAttr) {
        let indices = join(values, raw.words(printer.context()));
        if indices.is_empty() {
            printer.decline();
        }
        printer.list(indices, |printer, index| match index {
            GEPArg::Constant(number) => printer.integer(number),
            GEPArg::Value(value) => printer.operand(value),
        });
    }
}

/// A format could say all of this, but that an alignment of zero is read as none.
impl AllocaOpHooks for AllocaOp {
    fn parse(parser: &mut OpParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        if parser.eat("inalloca") {
            state.set_attribute(cx, "inalloca", Attribute::UNIT);
        }
        let size = parser.operand()?;
        parser.expect("x")?;
        set_type(cx, state, "elem_type", parser.ty()?);
        for entry in parser.optional_dictionary()?.entries(cx) {
            let is_zero = entry.value.cast::<IntegerAttr>(cx).is_some_and(|number| number.value(cx).is_zero());
            if !(is_zero && entry.name.as_str(cx) == "alignment") {
                state.set_attribute(cx, entry.name.as_str(cx), entry.value);
            }
        }
        parser.expect(":")?;
        let (start, ty) = (parser.mark(), parser.ty()?.cast::<FunctionType>(cx));
        let Some((&[input], &[result])) = ty.map(|ty| (ty.inputs(cx), ty.results(cx))) else {
            return Err(parser.error_at(start, "expected trailing function type with one argument and one result"));
        };
        state.add_result_types([result]);
        parser.add_operands(state, &[size], input)
    }

    fn print(self, printer: &mut OpPrinter<'_>) {
        let ir = printer.ir();
        printer.text(if self.inalloca(ir) { " inalloca " } else { " " });
        printer.operand(self.array_size(ir));
        printer.text(" x ");
        printer.ty(self.elem_type(ir));
        let elided = ["alignment", "elem_type", "inalloca"];
        printer.attr_dict(self, &elided[usize::from(self.alignment(ir) != Some(0))..]);
        printer.text(" : ");
        printer.function_type(self.operand_types(ir), self.result_types(ir));
    }
}

/// An access that is volatile, or that orders others, may also read and write anywhere.
fn access_effects(kind: EffectKind, address: Value, is_volatile: bool, ordering: AtomicOrdering) -> Vec<Effect> {
    let mut effects = vec![Effect::new(kind, address)];
    if is_volatile || !matches!(ordering, AtomicOrdering::NotAtomic | AtomicOrdering::Unordered) {
        effects.extend([EffectKind::Write, EffectKind::Read].map(|kind| Effect::new(kind, None)));
    }
    effects
}

impl MemoryEffectsImpl for LoadOp {
    fn memory_effects(self, ir: &Ir) -> Vec<Effect> {
        access_effects(EffectKind::Read, self.addr(ir), self.volatile(ir), self.ordering(ir))
    }
}

impl MemoryEffectsImpl for StoreOp {
    fn memory_effects(self, ir: &Ir) -> Vec<Effect> {
        access_effects(EffectKind::Write, self.addr(ir), self.volatile(ir), self.ordering(ir))
    }
}

impl AtomicCmpXchgOpHooks for AtomicCmpXchgOp {
    fn infer_result_types(ir: &Ir, state: &OpState) -> Result<Vec<Type>> {
        let value = state.operands().last().ok_or_else(|| Diagnostic::error("expected a value to write"))?;
        Ok(vec![LLVMStructType::try_new(ir, None, &[value.ty(ir), Type::I1], StructKind::Padded)?.into()])
    }
}
