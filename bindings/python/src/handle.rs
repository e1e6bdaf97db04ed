//! The one native class behind every type, attribute, location, expression, op, block, region and value, and how a
//! function takes one as an argument.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use tomlir::affine::AffineExpr;
use tomlir::{Attribute, Block, Ir, Op, Region, Type, Value};

use crate::context::{Answer, Call, Context, ContextId, State};
use crate::error::Result;
use crate::ownership::Root;
use crate::reply::IntoReply;

/// What a handle stands for. A location, an affine map and an integer set are attributes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Type(Type),
    Attribute(Attribute),
    AffineExpr(AffineExpr),
    Op(Op),
    Block(Block),
    Region(Region),
    Value(Value),
}

impl Item {
    /// What an error calls it, if it has been erased.
    #[inline(always)]
    pub(crate) fn erased_noun(self, ir: &Ir) -> Option<&'static str> {
        match self {
            Self::Op(op) if !op.is_live(ir) => Some("operation"),
            Self::Block(block) if !block.is_live(ir) => Some("block"),
            Self::Region(region) if !region.is_live(ir) => Some("region"),
            Self::Value(value) if !value.is_live(ir) => Some("value"),
            _ => None,
        }
    }

    pub(crate) fn is_interned(self) -> bool {
        matches!(self, Self::Type(_) | Self::Attribute(_) | Self::AffineExpr(_))
    }
}

/// One case of [`Item`], or any.
pub(crate) trait Part: Copy + Into<Item> {
    const NOUN: &str;
    fn of(item: Item) -> Option<Self>;
}

impl Part for Item {
    const NOUN: &str = "handle";
    fn of(item: Item) -> Option<Self> {
        Some(item)
    }
}

macro_rules! parts {
    ($($case:ident: $noun:literal),*) => {$(
        impl From<$case> for Item {
            fn from(part: $case) -> Self {
                Self::$case(part)
            }
        }

        impl Part for $case {
            const NOUN: &str = $noun;
            fn of(item: Item) -> Option<Self> {
                if let Item::$case(part) = item { Some(part) } else { None }
            }
        }
    )*};
}

parts! {
    Type: "type", Attribute: "attribute", AffineExpr: "affine expression",
    Op: "operation", Block: "block", Region: "region", Value: "value"
}

pub(crate) struct Target {
    pub(crate) context: Py<Context>,
    pub(crate) item: Item,
    pub(crate) root: Option<Arc<Root>>,
}

#[pyclass(frozen, subclass, module = "tomlir._native")]
pub(crate) struct Handle(Filling);

enum Filling {
    /// Setting a `OnceLock` is slow, so an object of a native class has none.
    Early(Target),
    /// An object that Python makes starts empty, so that its class can have any `__init__`.
    Late(OnceLock<Target>),
}

#[cold]
fn unfilled() -> PyErr {
    PyTypeError::new_err("the object stands for nothing: its __init__ has not run")
}

impl Handle {
    fn empty() -> Self {
        Self(Filling::Late(OnceLock::new()))
    }

    pub(crate) fn fill(&self, target: Target) -> PyResult<()> {
        let filled = match &self.0 {
            Filling::Late(cell) => cell.set(target).ok(),
            Filling::Early(_) => None,
        };
        filled.ok_or_else(|| PyTypeError::new_err("the object stands for something already"))
    }

    #[inline(always)]
    fn target(&self) -> PyResult<&Target> {
        match &self.0 {
            Filling::Early(target) => Ok(target),
            Filling::Late(cell) => cell.get().ok_or_else(unfilled),
        }
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> PyResult<Key<Item>> {
        self.target().map(|target| Key { context: target.context.get().id, part: target.item })
    }
}

#[pymethods]
impl Handle {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self::empty()
    }

    /// Makes an empty handle stand for the same as `other`.
    fn _adopt(&self, other: &Bound<'_, Self>) -> PyResult<()> {
        let Target { context, item, root } = other.get().target()?;
        self.fill(Target { context: context.clone_ref(other.py()), item: *item, root: root.clone() })
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self, py: Python<'_>) -> PyResult<Py<Context>> {
        Ok(self.target()?.context.clone_ref(py))
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(self.key()? == other.get().key()?)
    }

    fn __hash__(&self) -> PyResult<u64> {
        Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(self.key()?))
    }
}

/// The classes of these names in `tomlir.ir` are these, with their methods added from Python. Nearly every new op needs
/// two or three objects of them, and those of a class that Python defines cost several times as much.
macro_rules! native_classes {
    ($($name:ident: $base:ident = $initializer:expr => { $($methods:tt)* })*) => {$(
        #[pyclass(frozen, subclass, freelist = 64, extends = $base, module = "tomlir.ir")]
        pub(crate) struct $name;

        impl $name {
            #[inline(always)]
            fn of(handle: Handle) -> PyClassInitializer<Self> {
                $initializer(handle).add_subclass(Self)
            }
        }

        impl Native for $name {
            #[inline(always)]
            fn object(py: Python<'_>, target: Target) -> Answer<'_> {
                Bound::new(py, Self::of(Handle(Filling::Early(target)))).map(Bound::into_any)
            }
        }

        #[pymethods]
        impl $name {
            #[new]
            #[pyo3(signature = (*_arguments, **_keywords))]
            fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
                Self::of(Handle::empty())
            }

            $($methods)*
        }
    )*};
}

pub(crate) trait Native {
    /// A new object of this class.
    fn object(py: Python<'_>, target: Target) -> Answer<'_>;
}

pub(crate) mod classes {
    use pyo3::prelude::*;

    use super::{Answer, Filling, Handle, Native, PyDict, PyTuple, Subject, Target};

    native_classes! {
        Operation: Handle = PyClassInitializer::from => {
            /// Its result, if it has just one.
            #[getter]
            fn result<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
                crate::graph::result(Subject::of(this.as_super().clone())?)
            }
        }
        Value: Handle = PyClassInitializer::from => {}
        OpResult: Value = Value::of => {}
        Attribute: Handle = PyClassInitializer::from => {}
        IntegerAttr: Attribute = Attribute::of => {}
    }
}

/// An argument, which [`State::get`] checks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key<T> {
    pub(crate) context: ContextId,
    pub(crate) part: T,
}

impl<T: Part> FromPyObject<'_, '_> for Key<T> {
    type Error = PyErr;

    #[inline(always)]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match Self::of(&object) {
            Some(key) => Ok(key),
            None => Subject::extract(object).map(|subject| subject.key),
        }
    }
}

impl<T: Part> Key<T> {
    /// That of a handle to a `T`. It runs no Python code.
    #[inline(always)]
    pub(crate) fn of(object: &Bound<'_, PyAny>) -> Option<Self> {
        Self::of_target(object.cast::<Handle>().ok()?.get().target().ok()?)
    }

    #[inline(always)]
    fn of_target(target: &Target) -> Option<Self> {
        Some(Self { context: target.context.get().id, part: T::of(target.item)? })
    }
}

/// The argument that a call takes its context and its root from.
pub(crate) struct Subject<'py, T> {
    handle: Bound<'py, Handle>,
    pub(crate) key: Key<T>,
}

/// `object`, or the operation of a view or a module.
#[inline]
pub(crate) fn as_handle<'py>(object: &Bound<'py, PyAny>) -> Option<Bound<'py, Handle>> {
    match object.cast::<Handle>() {
        Ok(handle) => Some(handle.clone()),
        Err(_) => object.getattr(intern!(object.py(), "_operation")).ok()?.cast_into().ok(),
    }
}

#[cold]
pub(crate) fn wrong_kind(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    let article = if wanted.starts_with(['a', 'i', 'o']) { "an" } else { "a" };
    let found = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {article} {wanted}, but got {found}"))
}

impl<'py, T: Part> FromPyObject<'_, 'py> for Subject<'py, T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let handle = as_handle(&object).ok_or_else(|| wrong_kind(T::NOUN, &object))?;
        let key = Key::of_target(handle.get().target()?).ok_or_else(|| wrong_kind(T::NOUN, &object))?;
        Ok(Self { handle, key })
    }
}

impl<'py, T: Part> Subject<'py, T> {
    #[inline(always)]
    pub(crate) fn of(handle: Bound<'py, Handle>) -> PyResult<Self> {
        let key = Key::of_target(handle.get().target()?).ok_or_else(|| wrong_kind(T::NOUN, &handle))?;
        Ok(Self { handle, key })
    }

    #[inline(always)]
    pub(crate) fn call(&self) -> Call<'_, 'py> {
        let target = self.handle.get().target().expect("its key was read");
        Call { context: target.context.bind(self.handle.py()), root: target.root.as_ref() }
    }

    /// Does `work` on it, under the lock of its context.
    pub(crate) fn run<R: IntoReply>(&self, mut work: impl FnMut(&mut State, T) -> Result<R>) -> Answer<'py> {
        self.call().run(|state| {
            let part = state.get(self.key)?;
            work(state, part)
        })
    }

    /// The same for work that only reads, and cannot fail.
    pub(crate) fn read<R: IntoReply>(&self, work: impl Fn(&Ir, T) -> R) -> Answer<'py> {
        self.run(|state, part| Ok(work(&state.ir, part)))
    }

    /// The same for work that may take long. Other Python threads go on meanwhile.
    pub(crate) fn run_long<R: IntoReply>(&self, mut work: impl FnMut(&mut State, T) -> Result<R> + Send) -> Answer<'py>
    where
        T: Send,
    {
        let key = self.key;
        self.call().run_long(move |state| {
            let part = state.get(key)?;
            work(state, part)
        })
    }
}
