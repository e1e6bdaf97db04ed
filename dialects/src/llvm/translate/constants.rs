//! Constants: what an attribute stands for at a type, and its text.
//!
//! A constant takes no more memory than its source, whatever the size of its type. Only its text can be larger, and
//! that is bounded.

use std::collections::BTreeMap;
use std::rc::Rc;

use tomlir::builtin::{
    ArrayAttr, ComplexType, DenseElementsAttr, DenseResourceElementsAttr, FloatAttr, IntegerAttr, IntegerType,
    Signedness, SparseElementsAttr, StringAttr, SymbolRefAttr,
};
use tomlir::interfaces::ShapedType;
use tomlir::number::{Float, FloatKind, Integer};
use tomlir::{Attribute, Context, Result, Type};

use super::module::Translator;
use super::text::{Quoted, Text};
use super::types::{Kind, LlvmType};
use crate::llvm::{PoisonAttr, UndefAttr, ZeroAttr};

/// The bytes of text that a module's constants may take, beyond what their data accounts for.
const MAX_EXPANSION: usize = 256 << 20;
/// The bytes of text that one byte of data accounts for.
const TEXT_PER_BYTE: usize = 32;

#[derive(Clone)]
pub(super) enum Constant<'a> {
    Zero,
    Undef,
    Poison,
    /// Wrapped to its type, as a signed number.
    Integer(Integer),
    Float(Float),
    /// The text of what only the linker can compute.
    Expression(Rc<str>),
    /// The elements of an array or a vector, or the parts of a complex number.
    Data(Data<'a>),
    Aggregate(Rc<Aggregate<'a>>),
}

/// `base`, with some of its elements or fields replaced.
#[derive(Clone)]
pub(super) struct Aggregate<'a> {
    base: Constant<'a>,
    parts: BTreeMap<u64, Constant<'a>>,
}

/// Numbers in row-major order, each little-endian in whole bytes.
#[derive(Clone, Copy)]
pub(super) struct Data<'a> {
    bytes: &'a [u8],
    number: Number,
    /// Whether there is one element, which stands for them all.
    is_splat: bool,
}

/// How the bytes of one number are read.
#[derive(Clone, Copy)]
enum Number {
    Signed(u32),
    Unsigned(u32),
    Float(FloatKind),
}

impl Number {
    fn of(cx: &Context, ty: Type) -> Option<Self> {
        match ty.cast::<IntegerType>(cx).map(|ty| (ty.width(cx), ty.signedness(cx))) {
            Some((width, Signedness::Unsigned) | (width @ 1, Signedness::Signless)) => Some(Self::Unsigned(width)),
            Some((width, _)) => Some(Self::Signed(width)),
            None if ty == Type::INDEX => Some(Self::Signed(64)),
            None => ty.float_kind(cx).map(Self::Float),
        }
    }

    fn size(self) -> usize {
        let width = match self {
            Self::Signed(width) | Self::Unsigned(width) => width,
            Self::Float(kind) => kind.width(),
        };
        width.div_ceil(8).max(1) as usize
    }

    /// An integer is cut or extended to its type. A float that LLVM has no type for is given as its bits.
    fn fits(self, ty: &LlvmType) -> bool {
        match (self, &ty.kind) {
            (Self::Float(kind), Kind::Float(other)) => kind == *other,
            (Self::Float(kind), Kind::Integer(width)) => kind.width() == *width,
            (_, kind) => matches!(kind, Kind::Integer(_)),
        }
    }

    fn read<'a>(self, bytes: &[u8], ty: &LlvmType) -> Constant<'a> {
        let bits = || bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        match (self, &ty.kind) {
            (Self::Signed(width), _) => Constant::integer(&Integer::from_le_bytes(bytes).wrap_signed(width), ty),
            (Self::Unsigned(width), _) => Constant::integer(&Integer::from_le_bytes(bytes).wrap_unsigned(width), ty),
            (Self::Float(kind), Kind::Float(_)) => Constant::Float(Float::from_bits(kind, bits())),
            (Self::Float(_), _) => Constant::integer(&bits().into(), ty),
        }
    }
}

impl<'a> Data<'a> {
    fn into_constant(self, ty: &LlvmType) -> Constant<'a> {
        match ty.kind {
            Kind::Integer(_) | Kind::Float(_) => self.number.read(self.bytes, ty),
            _ => Constant::Data(self),
        }
    }
}

impl<'a> Constant<'a> {
    pub(super) fn integer(value: &Integer, ty: &LlvmType) -> Self {
        Self::Integer(value.wrap_signed(ty.width().unwrap_or_default() as u32))
    }

    pub(super) fn is_zero(&self) -> bool {
        match self {
            Self::Zero => true,
            Self::Integer(value) => value.is_zero(),
            Self::Float(value) => value.to_bits() == 0,
            Self::Data(data) => data.bytes.iter().all(|&byte| byte == 0),
            Self::Aggregate(all) => all.base.is_zero() && all.parts.values().all(Self::is_zero),
            Self::Undef | Self::Poison | Self::Expression(_) => false,
        }
    }

    /// The element or the field `index` of this constant, whose type is `ty`.
    pub(super) fn part(&self, ty: &LlvmType, index: u64) -> Result<Self> {
        let Some(part_type) = ty.part(index) else { refuse!("'{ty}' has no part {index}") };
        Ok(match self {
            Self::Aggregate(all) => match all.parts.get(&index) {
                Some(part) => part.clone(),
                None => all.base.part(ty, index)?,
            },
            Self::Data(data) if data.is_splat && !matches!(ty.kind, Kind::Struct { .. }) => {
                data.into_constant(part_type)
            }
            Self::Data(data) => {
                let size = data.bytes.len() / ty.len() as usize;
                Data { bytes: &data.bytes[index as usize * size..][..size], ..*data }.into_constant(part_type)
            }
            Self::Expression(text) => refuse!("the elements of '{text}' are not known before the program is linked"),
            _ => self.clone(),
        })
    }

    /// Replaces the part that `position` leads down to. Nothing is copied unless it is shared.
    pub(super) fn insert(&mut self, ty: &LlvmType, position: &[u64], value: Self) -> Result<()> {
        let Some((&index, deeper)) = position.split_first() else {
            *self = value;
            return Ok(());
        };
        let mut part = self.part(ty, index)?;
        let mut all = match std::mem::replace(self, Self::Poison) {
            Self::Aggregate(all) => all,
            base => Rc::new(Aggregate { base, parts: BTreeMap::new() }),
        };
        // The old part goes first, so that `part` is the only owner of what it holds.
        let parts = &mut Rc::make_mut(&mut all).parts;
        parts.remove(&index);
        part.insert(ty.part(index).expect("it has that part"), deeper, value)?;
        parts.insert(index, part);
        *self = Self::Aggregate(all);
        Ok(())
    }
}

/// How much more text constants may take.
pub(super) struct Budget(usize);

impl Budget {
    pub(super) fn new() -> Self {
        Self(MAX_EXPANSION)
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.demand(bytes as u64)?;
        self.0 -= bytes;
        Ok(())
    }

    fn demand(&self, bytes: u64) -> Result<()> {
        let limit = MAX_EXPANSION >> 20;
        require!(bytes <= self.0 as u64, "the module's constants repeat their elements in over {limit} MiB of text");
        Ok(())
    }

    /// Writes a constant of the type `ty`, without that type.
    pub(super) fn write(&mut self, out: &mut Text, constant: &Constant<'_>, ty: &LlvmType) -> Result<()> {
        let start = out.0.len();
        match (constant, &ty.kind) {
            (Constant::Undef, _) => out.push("undef"),
            (Constant::Poison, _) => out.push("poison"),
            (Constant::Expression(text), _) => out.push(text),
            (Constant::Float(value), _) => write_float(out, *value),
            (_, Kind::Integer(1)) => out.push(if constant.is_zero() { "false" } else { "true" }),
            (Constant::Integer(value), _) => write!(out, "{value}"),
            (Constant::Zero, Kind::Integer(_)) => out.push("0"),
            (Constant::Zero, Kind::Pointer(_)) => out.push("null"),
            (Constant::Zero, _) => out.push("zeroinitializer"),
            (Constant::Data(_), _) if constant.is_zero() => out.push("zeroinitializer"),
            (Constant::Data(data), Kind::Vector(element, _)) if data.is_splat => {
                write!(out, "splat ({element} ");
                self.write(out, &data.into_constant(element), element)?;
                out.push(")");
            }
            (Constant::Data(data), Kind::Array(element, count))
                if element.text == "i8" && matches!(data.number, Number::Signed(8) | Number::Unsigned(8)) =>
            {
                self.demand(*count)?;
                write!(out, "c{}", Quoted(&data.bytes.repeat(*count as usize / data.bytes.len())));
            }
            (Constant::Data(_) | Constant::Aggregate(_), _) => return self.write_parts(out, constant, ty),
        }
        self.spend(out.0.len() - start)
    }

    fn write_parts(&mut self, out: &mut Text, constant: &Constant<'_>, ty: &LlvmType) -> Result<()> {
        let (open, close) = match ty.kind {
            Kind::Vector(..) if ty.is_scalable => refuse!("a constant of the type '{ty}' must be a splat"),
            Kind::Vector(..) => ("<", ">"),
            Kind::Struct { is_packed: true, .. } => ("<{ ", " }>"),
            Kind::Struct { .. } => ("{ ", " }"),
            _ => ("[", "]"),
        };
        self.demand(ty.len().saturating_mul(", i8 0".len() as u64))?;
        out.push(open);
        for index in 0..ty.len() {
            let part_type = ty.part(index).expect("the index is in range");
            self.spend(", ".len() + part_type.text.len() + " ".len())?;
            out.separate(index as usize);
            out.push(&part_type.text);
            out.push(" ");
            self.write(out, &constant.part(ty, index)?, part_type)?;
        }
        out.push(close);
        Ok(())
    }
}

/// LLVM reads a decimal as a `double`, and takes it for a `float` only if that is exact.
fn write_float(out: &mut Text, value: Float) {
    let bits = value.to_bits();
    match value.kind() {
        FloatKind::F16 => write!(out, "0xH{bits:04X}"),
        FloatKind::BF16 => write!(out, "0xR{bits:04X}"),
        FloatKind::F80 => write!(out, "0xK{bits:020X}"),
        FloatKind::F128 => write!(out, "0xL{:016X}{:016X}", bits as u64, bits >> 64),
        // Widening a NaN by arithmetic would make it quiet.
        FloatKind::F32 if value.is_nan() => {
            write!(out, "0x{:016X}", (bits >> 31) << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29);
        }
        kind => {
            let wide =
                if kind == FloatKind::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
            // Rust writes these with a point and no exponent.
            if wide == 0.0 || (1e-4..1e15).contains(&wide.abs()) {
                write!(out, "{wide:?}");
            } else {
                write!(out, "0x{:016X}", wide.to_bits());
            }
        }
    }
}

impl<'a> Translator<'a> {
    /// What `value` stands for at the type `ty`.
    pub(super) fn constant(&mut self, value: Attribute, ty: &LlvmType) -> Result<Constant<'a>> {
        let ir = self.ir;
        let constant = if let Some(integer) = value.cast::<IntegerAttr>(ir) {
            ty.is_integer().then(|| Constant::integer(&integer.value(ir), ty))
        } else if let Some(float) = value.cast::<FloatAttr>(ir).map(|float| float.value(ir)) {
            let number = Number::Float(float.kind());
            number.fits(ty).then(|| number.read(&float.to_bits().to_le_bytes(), ty))
        } else if let Some(bytes) = value.cast::<StringAttr>(ir).map(|string| string.bytes(ir)) {
            let fits =
                matches!(&ty.kind, Kind::Array(byte, count) if byte.text == "i8" && *count == bytes.len() as u64);
            fits.then(|| self.data(Data { bytes, number: Number::Signed(8), is_splat: false }, ty))
        } else if let Some(dense) = value.cast::<DenseElementsAttr>(ir) {
            let layout = Layout::of(ir, dense.ty(ir), ty);
            let (bytes, is_splat) = (dense.data(ir), dense.is_splat(ir));
            layout.map(|layout| self.data(Data { bytes, number: layout.number, is_splat }, ty))
        } else if let Some(resource) = value.cast::<DenseResourceElementsAttr>(ir) {
            Layout::of(ir, resource.ty(ir), ty).map(|layout| self.resource(resource, &layout, ty)).transpose()?
        } else if let Some(sparse) = value.cast::<SparseElementsAttr>(ir) {
            Layout::of(ir, sparse.ty(ir), ty).map(|layout| self.sparse(sparse, &layout, ty)).transpose()?
        } else if let Some(array) = value.cast::<ArrayAttr>(ir) {
            self.aggregate(array.elements(ir), ty)?
        } else if let Some(symbol) = value.cast::<SymbolRefAttr>(ir) {
            Some(self.address(symbol, ty)?)
        } else if value.is::<ZeroAttr>(ir) {
            Some(Constant::Zero)
        } else if value.is::<UndefAttr>(ir) {
            Some(Constant::Undef)
        } else {
            value.is::<PoisonAttr>(ir).then_some(Constant::Poison)
        };
        let Some(constant) = constant else { refuse!("its value is not a constant of the type '{ty}'") };
        Ok(constant)
    }

    fn data(&mut self, data: Data<'a>, ty: &LlvmType) -> Constant<'a> {
        self.budget.0 = self.budget.0.saturating_add(data.bytes.len().saturating_mul(TEXT_PER_BYTE));
        data.into_constant(ty)
    }

    fn aggregate(&mut self, elements: &[Attribute], ty: &LlvmType) -> Result<Option<Constant<'a>>> {
        if ty.len() != elements.len() as u64
            || !matches!(ty.kind, Kind::Array(..) | Kind::Struct { .. } | Kind::Vector(..))
        {
            return Ok(None);
        }
        let mut all = Constant::Zero;
        for (index, &element) in (0..).zip(elements) {
            all.insert(ty, &[index], self.constant(element, ty.part(index).expect("the counts are the same"))?)?;
        }
        Ok(Some(all))
    }

    fn resource(
        &mut self,
        resource: DenseResourceElementsAttr,
        layout: &Layout<'_>,
        ty: &LlvmType,
    ) -> Result<Constant<'a>> {
        let key = resource.key(self.ir);
        let Some(bytes) = self.ir.blob(key).map(|blob| blob.data()) else {
            refuse!("the resource '{key}' has no data")
        };
        let size = layout.count.saturating_mul(layout.element_size() as u64);
        require!(bytes.len() as u64 == size, "the resource '{key}' has {} bytes, and not {size}", bytes.len());
        Ok(self.data(Data { bytes, number: layout.number, is_splat: false }, ty))
    }

    fn sparse(&mut self, sparse: SparseElementsAttr, layout: &Layout<'_>, ty: &LlvmType) -> Result<Constant<'a>> {
        let ir = self.ir;
        let (shape, indices) = (sparse.ty(ir).shape(ir).unwrap_or_default(), sparse.indices(ir));
        let values: DenseElementsAttr = sparse.values(ir).cast(ir).expect("elements that are numbers are dense");
        // The first index of a splat stands for them all.
        let count =
            values.ty(ir).element_count(ir).unwrap_or_default().min(if indices.is_splat(ir) { 1 } else { i64::MAX });
        let mut coordinates = indices.integers(ir).expect("indices are integers").filter_map(|index| index.to_u64());
        let mut elements = BTreeMap::new();
        for bytes in values.data(ir).chunks(layout.element_size()).cycle().take(count as usize) {
            let offset =
                shape.iter().zip(&mut coordinates).fold(0, |offset, (&size, index)| offset * size as u64 + index);
            elements.entry(offset).or_insert(Data { bytes, number: layout.number, is_splat: false });
        }
        let (mut all, mut position) = (Constant::Zero, layout.sizes.clone());
        for (mut offset, element) in elements {
            for (index, size) in position.iter_mut().zip(&layout.sizes).rev() {
                (*index, offset) = (offset % size, offset / size);
            }
            all.insert(ty, &position, self.data(element, layout.element))?;
        }
        Ok(all)
    }
}

/// How the elements of a tensor or a vector fill nested arrays, whose shape need not be the same.
struct Layout<'t> {
    sizes: Vec<u64>,
    count: u64,
    element: &'t LlvmType,
    number: Number,
}

impl<'t> Layout<'t> {
    fn of(cx: &Context, source: ShapedType, ty: &'t LlvmType) -> Option<Self> {
        let (mut sizes, mut element) = (Vec::new(), ty);
        while let Kind::Array(inner, size) | Kind::Vector(inner, size) = &element.kind {
            sizes.push(*size);
            element = inner;
        }
        let count = sizes.iter().try_fold(1_u64, |count, &size| count.checked_mul(size))?;
        let complex = source.element_type(cx).cast::<ComplexType>(cx);
        let number = Number::of(cx, complex.map_or(source.element_type(cx), |complex| complex.element_type(cx)))?;
        let fits = match &element.kind {
            Kind::Struct { fields, .. } => {
                complex.is_some() && fields.len() == 2 && fields.iter().all(|part| number.fits(part))
            }
            _ => complex.is_none() && number.fits(element),
        };
        (fits && source.element_count(cx)? as u64 == count).then_some(Self { sizes, count, element, number })
    }

    fn element_size(&self) -> usize {
        self.number.size() * self.element.len().max(1) as usize
    }
}
