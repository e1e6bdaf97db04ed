//! Types as LLVM sees them. Each is checked and spelt once.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use hashbrown::HashMap;
use tomlir::builtin::{IntegerType, VectorType};
use tomlir::number::FloatKind;
use tomlir::{Context, Result, Type};

use super::text::{List, Name, Quoted, Text};
use crate::llvm::{
    LLVMArrayType, LLVMFunctionType, LLVMPPCFP128Type, LLVMPointerType, LLVMStructRefType, LLVMStructType,
    LLVMTargetExtType, LLVMTokenType, LLVMVoidType, LLVMX86AMXType,
};

const MAX_INTEGER_WIDTH: u32 = 1 << 23;

pub(super) struct LlvmType {
    pub(super) text: String,
    pub(super) kind: Kind,
    /// Whether memory can hold it.
    pub(super) is_sized: bool,
    /// Whether its size is known only at run time.
    pub(super) is_scalable: bool,
}

pub(super) enum Kind {
    Integer(u32),
    Float(FloatKind),
    PpcFloat,
    /// With its address space.
    Pointer(u32),
    Vector(Rc<LlvmType>, u64),
    Array(Rc<LlvmType>, u64),
    Struct {
        fields: Vec<Rc<LlvmType>>,
        is_packed: bool,
    },
    Target,
    /// `token` and `x86_amx`, which only intrinsics take and give.
    Intrinsic,
    Function,
    Void,
}

impl LlvmType {
    /// The element type of a vector, or else the type itself.
    pub(super) fn scalar(&self) -> &Self {
        if let Kind::Vector(element, _) = &self.kind { element } else { self }
    }

    /// The length of a vector, and whether that scales.
    pub(super) fn lanes(&self) -> Option<(u64, bool)> {
        if let Kind::Vector(_, count) = self.kind { Some((count, self.is_scalable)) } else { None }
    }

    /// The width of a number, or of a vector of numbers before it is scaled.
    pub(super) fn width(&self) -> Option<u64> {
        match &self.kind {
            Kind::Integer(width) => Some((*width).into()),
            Kind::Float(kind) => Some(kind.width().into()),
            Kind::PpcFloat => Some(128),
            Kind::Vector(element, count) => Some(element.width()? * count),
            _ => None,
        }
    }

    /// A number of bytes that it takes at least, on any target.
    pub(super) fn least_size(&self) -> u64 {
        match &self.kind {
            Kind::Array(element, count) => element.least_size().saturating_mul(*count),
            Kind::Struct { fields, .. } => fields.iter().fold(0, |size, field| field.least_size().saturating_add(size)),
            _ => self.width().unwrap_or(8).div_ceil(8),
        }
    }

    pub(super) fn is_integer(&self) -> bool {
        matches!(self.kind, Kind::Integer(_))
    }

    pub(super) fn is_float(&self) -> bool {
        matches!(self.kind, Kind::Float(_) | Kind::PpcFloat)
    }

    pub(super) fn address_space(&self) -> Option<u32> {
        if let Kind::Pointer(space) = self.kind { Some(space) } else { None }
    }

    /// The number of its elements or fields.
    pub(super) fn len(&self) -> u64 {
        match &self.kind {
            Kind::Vector(_, count) | Kind::Array(_, count) => *count,
            Kind::Struct { fields, .. } => fields.len() as u64,
            _ => 0,
        }
    }

    /// The type of an element or a field.
    pub(super) fn part(&self, index: u64) -> Option<&Rc<Self>> {
        match &self.kind {
            Kind::Vector(element, count) | Kind::Array(element, count) => (index < *count).then_some(element),
            Kind::Struct { fields, .. } => fields.get(usize::try_from(index).ok()?),
            _ => None,
        }
    }

    /// Whether a `call` or a `select` of this type can have fast-math flags.
    pub(super) fn takes_fast_math(&self) -> bool {
        match &self.kind {
            Kind::Array(element, _) if matches!(element.kind, Kind::Array(..)) => element.takes_fast_math(),
            Kind::Array(element, _) => element.scalar().is_float(),
            Kind::Struct { fields, .. } if !self.text.starts_with('%') => {
                !fields.is_empty() && fields.iter().all(|field| *field == fields[0] && field.scalar().is_float())
            }
            _ => self.scalar().is_float(),
        }
    }

    pub(super) fn require_sized(&self) -> Result<()> {
        require!(self.is_sized, "the type '{self}' has no size");
        Ok(())
    }

    pub(super) fn require_ordinary(&self) -> Result<()> {
        require!(!matches!(self.kind, Kind::Intrinsic), "only intrinsics work on the type '{self}'");
        Ok(())
    }
}

impl PartialEq for LlvmType {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Display for LlvmType {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A pointer type.
pub(super) struct Pointer(pub(super) u32);

impl Display for Pointer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.write_str("ptr") } else { write!(f, "ptr addrspace({})", self.0) }
    }
}

pub(super) fn address_space(space: impl Into<i64>) -> Result<u32> {
    let space = space.into();
    require!((0..1 << 24).contains(&space), "the address space {space} does not fit in 24 bits");
    Ok(space as u32)
}

/// The types that a module has used so far.
pub(super) struct Types<'a> {
    cx: &'a Context,
    known: HashMap<Type, Rc<LlvmType>>,
    bodies: HashMap<Name<'a>, String>,
    /// A line for each named struct, after those of its fields.
    pub(super) definitions: Text,
}

impl<'a> Types<'a> {
    pub(super) fn new(cx: &'a Context) -> Self {
        Self { cx, known: HashMap::new(), bodies: HashMap::new(), definitions: Text::default() }
    }

    pub(super) fn get(&mut self, ty: impl Into<Type>) -> Result<Rc<LlvmType>> {
        let ty = ty.into();
        if let Some(known) = self.known.get(&ty) {
            return Ok(known.clone());
        }
        let (text, kind) = self.translate(ty)?;
        let (is_sized, is_scalable) = match &kind {
            Kind::Vector(..) => {
                (true, ty.cast(self.cx).is_some_and(|ty: VectorType| !ty.scalable_dims(self.cx).is_empty()))
            }
            Kind::Array(element, _) => (element.is_sized, element.is_scalable),
            Kind::Struct { fields, .. } => {
                let is_opaque = ty.cast(self.cx).is_some_and(|ty: LLVMStructType| ty.is_opaque(self.cx));
                let is_scalable = fields.iter().any(|field| field.is_scalable);
                let is_uniform = || fields.iter().all(|field| *field == fields[0] && field.lanes().is_some());
                let has_size = !is_opaque && fields.iter().all(|field| field.is_sized);
                (has_size && (!is_scalable || is_uniform()), is_scalable)
            }
            Kind::Intrinsic | Kind::Function | Kind::Void => (false, false),
            _ => (true, false),
        };
        Ok(self.known.entry(ty).or_insert(Rc::new(LlvmType { text, kind, is_sized, is_scalable })).clone())
    }

    /// As [`get`](Self::get), for a type that values can have.
    pub(super) fn of_value(&mut self, ty: Type) -> Result<Rc<LlvmType>> {
        let ty = self.get(ty)?;
        require!(!matches!(ty.kind, Kind::Function | Kind::Void), "no value has the type '{ty}'");
        Ok(ty)
    }

    fn all(&mut self, types: &[Type]) -> Result<Vec<Rc<LlvmType>>> {
        types.iter().map(|&ty| self.of_value(ty)).collect()
    }

    fn translate(&mut self, ty: Type) -> Result<(String, Kind)> {
        let cx = self.cx;
        if let Some(width @ 1..=MAX_INTEGER_WIDTH) = ty.cast::<IntegerType>(cx).map(|ty| ty.width(cx)) {
            Ok((format!("i{width}"), Kind::Integer(width)))
        } else if let Some((name, kind)) = ty.float_kind(cx).and_then(|kind| Some((float_name(kind)?, kind))) {
            Ok((name.to_owned(), Kind::Float(kind)))
        } else if let Some(pointer) = ty.cast::<LLVMPointerType>(cx) {
            let space = address_space(pointer.address_space(cx))?;
            Ok((Pointer(space).to_string(), Kind::Pointer(space)))
        } else if let Some(vector) = ty.cast::<VectorType>(cx)
            && let &[count @ 1..=0xffff_ffff] = vector.shape(cx)
            && let element = self.get(vector.element_type(cx))?
            && (element.width().is_some() || element.address_space().is_some())
        {
            let scale = if vector.scalable_dims(cx).is_empty() { "" } else { "vscale x " };
            Ok((format!("<{scale}{count} x {element}>"), Kind::Vector(element, count as u64)))
        } else if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
            let (element, count) = (self.get(array.element_type(cx))?, array.num_elements(cx));
            element.require_ordinary()?;
            Ok((format!("[{count} x {element}]"), Kind::Array(element, count)))
        } else if let Some(structure) = ty.cast(cx) {
            self.structure(structure)
        } else if let Some(reference) = ty.cast::<LLVMStructRefType>(cx) {
            refuse!("the struct {} holds itself, and not just a pointer", Quoted(reference.name(cx)))
        } else if let Some(function) = ty.cast::<LLVMFunctionType>(cx) {
            let (result, parameters) = (self.get(function.return_type(cx))?, self.all(function.params(cx))?);
            let more = ellipsis(function.var_arg(cx), parameters.len());
            Ok((format!("{result} ({}{more})", List(&parameters)), Kind::Function))
        } else if let Some(target) = ty.cast::<LLVMTargetExtType>(cx) {
            let mut text = Text(format!("target({}", Quoted(target.ext_type_name(cx).as_bytes())));
            for &parameter in target.type_params(cx) {
                write!(text, ", {}", self.get(parameter)?);
            }
            target.int_params(cx).iter().for_each(|number| write!(text, ", {number}"));
            Ok((text.0 + ")", Kind::Target))
        } else if ty.is::<LLVMVoidType>(cx) {
            Ok(("void".to_owned(), Kind::Void))
        } else if ty.is::<LLVMPPCFP128Type>(cx) {
            Ok(("ppc_fp128".to_owned(), Kind::PpcFloat))
        } else if ty.is::<LLVMTokenType>(cx) {
            Ok(("token".to_owned(), Kind::Intrinsic))
        } else if ty.is::<LLVMX86AMXType>(cx) {
            Ok(("x86_amx".to_owned(), Kind::Intrinsic))
        } else {
            refuse!("the type '{}' has no translation", ty.display(cx))
        }
    }

    fn structure(&mut self, ty: LLVMStructType) -> Result<(String, Kind)> {
        let (fields, is_packed) = (self.all(ty.written_body(self.cx))?, ty.is_packed(self.cx));
        let body = match fields.len() {
            0 if ty.is_opaque(self.cx) => "opaque".to_owned(),
            0 => "{}".to_owned(),
            _ => format!("{{ {} }}", List(&fields)),
        };
        let (body, kind) = (if is_packed { format!("<{body}>") } else { body }, Kind::Struct { fields, is_packed });
        let Some(name) = ty.name(self.cx).map(Name::new).transpose()? else { return Ok((body, kind)) };
        match self.bodies.get(&name) {
            Some(other) => require!(*other == body, "the struct %{name} is both '{other}' and '{body}'"),
            None => {
                writeln!(self.definitions, "%{name} = type {body}");
                self.bodies.insert(name, body);
            }
        }
        Ok((format!("%{name}"), kind))
    }
}

/// What ends a list of `count` parameters.
pub(super) fn ellipsis(is_variadic: bool, count: usize) -> &'static str {
    match (is_variadic, count) {
        (false, _) => "",
        (true, 0) => "...",
        (true, _) => ", ...",
    }
}

fn float_name(kind: FloatKind) -> Option<&'static str> {
    Some(match kind {
        FloatKind::F16 => "half",
        FloatKind::BF16 => "bfloat",
        FloatKind::F32 => "float",
        FloatKind::F64 => "double",
        FloatKind::F80 => "x86_fp80",
        FloatKind::F128 => "fp128",
        _ => return None,
    })
}
