//! The calling convention: how arguments are spread over parameters, and results packed into one.

use tomlir::builtin::{ArrayAttr, DYNAMIC, DictionaryAttr, FunctionType, MemRefType, TypeAttr, UnrankedMemRefType};
use tomlir::convert::TypeConverter;
use tomlir::rewrite::Failure;
use tomlir::{Attribute, Builder, Context, Ir, NamedAttribute, Op, Type, Value};

use super::build::{Build, field_type};
use super::memref::MemRefDescriptor;
use super::types;
use crate::llvm::{CConv, LLVMFunctionType};

/// What the attributes of a function say about calling it.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Convention {
    /// A memref is passed and returned as its aligned pointer alone.
    pub(super) has_bare_pointers: bool,
    pub(super) is_variadic: bool,
    pub(super) cconv: Option<CConv>,
}

impl Convention {
    pub(super) fn of(ir: &Ir, function: Op) -> Self {
        Self {
            has_bare_pointers: function.attribute(ir, "llvm.bareptr").is_some(),
            is_variadic: function.attribute(ir, "func.varargs") == Some(Attribute::TRUE),
            cconv: function.attribute(ir, "CConv").and_then(|cconv| CConv::from_attribute(ir, cconv)),
        }
    }
}

/// How one argument or result crosses a call.
pub(super) enum Passing {
    /// As the values that its type becomes.
    Converted(Vec<Type>),
    /// As the fields of a descriptor of this type, which are at these positions.
    Fields(Type, Vec<Vec<i64>>),
    /// As the aligned pointer of this memref, whose type says all the rest.
    BarePointer(MemRefType, Type),
}

impl Passing {
    fn of_result(cx: &Context, types: &TypeConverter, ty: Type, convention: Convention) -> Result<Self, Failure> {
        if !(convention.has_bare_pointers && ty.is_memref(cx)) {
            return Ok(Self::Converted(types.convert_all([ty])?));
        }
        let is_static = |memref: &MemRefType| {
            let layout = memref.strides_and_offset(cx);
            layout.is_some_and(|(strides, offset)| ![memref.shape(cx), &strides, &[offset]].concat().contains(&DYNAMIC))
        };
        let refusal = || format!("a bare pointer does not say the sizes and the layout of '{}'", ty.display(cx));
        let memref = ty.cast(cx).filter(is_static).ok_or_else(refusal)?;
        Ok(Self::BarePointer(memref, field_type(cx, types.convert(ty)?, &[0])))
    }

    fn of_argument(cx: &Context, types: &TypeConverter, ty: Type, convention: Convention) -> Result<Self, Failure> {
        match ty.cast::<MemRefType>(cx) {
            _ if convention.has_bare_pointers => Self::of_result(cx, types, ty, convention),
            Some(memref) => {
                Ok(Self::Fields(types.convert(ty)?, MemRefDescriptor::positions(memref.rank(cx)).collect()))
            }
            None if ty.is::<UnrankedMemRefType>(cx) => Ok(Self::Fields(types.convert(ty)?, vec![vec![0], vec![1]])),
            None => Self::of_result(cx, types, ty, convention),
        }
    }

    /// The types of what crosses.
    pub(super) fn types(&self, cx: &Context) -> Vec<Type> {
        match self {
            Self::Converted(types) => types.clone(),
            Self::Fields(ty, positions) => positions.iter().map(|position| field_type(cx, *ty, position)).collect(),
            Self::BarePointer(_, pointer) => vec![*pointer],
        }
    }

    /// How many values cross.
    pub(super) fn count(&self) -> usize {
        match self {
            Self::Converted(types) => types.len(),
            Self::Fields(_, positions) => positions.len(),
            Self::BarePointer(..) => 1,
        }
    }

    /// What crosses for the converted `values`.
    pub(super) fn send(&self, b: &mut Builder<'_>, values: &[Value]) -> Vec<Value> {
        match self {
            Self::Converted(_) => values.to_vec(),
            Self::Fields(_, positions) => positions.iter().map(|position| b.extract(values[0], position)).collect(),
            Self::BarePointer(..) => vec![b.extract(values[0], &[1])],
        }
    }

    /// The converted values, from what has crossed.
    pub(super) fn receive(
        &self,
        b: &mut Builder<'_>,
        types: &TypeConverter,
        crossed: &[Value],
    ) -> Result<Vec<Value>, Failure> {
        Ok(match self {
            Self::Converted(_) => crossed.to_vec(),
            Self::Fields(ty, positions) => {
                let empty = b.poison(*ty);
                vec![crossed.iter().zip(positions).fold(empty, |whole, (&field, at)| b.insert_value(whole, field, at))]
            }
            Self::BarePointer(ty, _) => vec![MemRefDescriptor::of_static(b, types, *ty, [crossed[0]; 2])?],
        })
    }
}

/// A function type, and what it becomes.
pub(super) struct Signature {
    pub(super) arguments: Vec<Passing>,
    pub(super) results: Vec<Passing>,
    pub(super) converted: LLVMFunctionType,
}

impl Signature {
    pub(super) fn new(
        cx: &Context,
        types: &TypeConverter,
        ty: FunctionType,
        convention: Convention,
    ) -> Result<Self, Failure> {
        let arguments = ty.inputs(cx).iter().map(|&ty| Passing::of_argument(cx, types, ty, convention));
        let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
        let results = ty.results(cx).iter().map(|&ty| Passing::of_result(cx, types, ty, convention));
        let results = results.collect::<Result<Vec<_>, _>>()?;
        let [inputs, outputs] =
            [&arguments, &results].map(|all| all.iter().flat_map(|it| it.types(cx)).collect::<Vec<_>>());
        Ok(Self { arguments, results, converted: types::function(cx, &inputs, &outputs, convention.is_variadic)? })
    }

    pub(super) fn result_count(&self) -> usize {
        self.results.iter().map(Passing::count).sum()
    }

    /// Gives `to` the attributes that `from` has for its arguments and results. Those of one that has become several
    /// values are dropped, since they need not suit each.
    pub(super) fn copy_attributes(&self, ir: &mut Ir, types: &TypeConverter, from: Op, to: Op) {
        let spread = |(dictionary, passing): (Attribute, &Passing)| match passing.count() {
            1 => vec![dictionary],
            count => vec![DictionaryAttr::EMPTY.into(); count],
        };
        let arguments = dictionaries(ir, types, from, "arg_attrs").into_iter().zip(&self.arguments);
        set_dictionaries(ir, to, "arg_attrs", &arguments.flat_map(spread).collect::<Vec<_>>());
        if self.result_count() == 1 {
            let results = dictionaries(ir, types, from, "res_attrs").into_iter().zip(&self.results);
            set_dictionaries(ir, to, "res_attrs", &results.flat_map(spread).collect::<Vec<_>>());
        }
    }
}

/// The list `name` of `op`, with the types in such attributes as `llvm.byval` converted.
pub(super) fn dictionaries(ir: &Ir, types: &TypeConverter, op: Op, name: &str) -> Vec<Attribute> {
    let convert_entry = |entry: &NamedAttribute| {
        let ty = entry.value.cast::<TypeAttr>(ir).filter(|_| entry.name.as_str(ir).starts_with("llvm."));
        let converted = ty.and_then(|ty| types.convert(ty.value(ir)).ok());
        NamedAttribute::new(ir, entry.name.as_str(ir), converted.map_or(entry.value, |ty| TypeAttr::new(ir, ty).into()))
    };
    let convert = |dictionary: DictionaryAttr| {
        DictionaryAttr::new(ir, &dictionary.entries(ir).iter().map(convert_entry).collect::<Vec<_>>()).into()
    };
    let list = op.attribute(ir, name).and_then(|list| list.cast::<ArrayAttr>(ir));
    list.iter().flat_map(|list| list.elements(ir)).filter_map(|it| it.cast(ir)).map(convert).collect()
}

pub(super) fn set_dictionaries(ir: &mut Ir, op: Op, name: &str, dictionaries: &[Attribute]) {
    if dictionaries.iter().any(|&dictionary| dictionary != DictionaryAttr::EMPTY.into()) {
        op.set_attribute(ir, name, ArrayAttr::new(ir, dictionaries));
    }
}
