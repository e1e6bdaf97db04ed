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

/// It starts empty, so that a subclass can have any `__init__`.
#[pyclass(frozen, subclass, module = "tomlir._native")]
pub(crate) struct Handle(pub(crate) OnceLock<Target>);

impl Handle {
    fn target(&self) -> PyResult<&Target> {
        self.0.get().ok_or_else(|| PyTypeError::new_err("the object stands for nothing: its __init__ has not run"))
    }

    pub(crate) fn key(&self) -> PyResult<Key<Item>> {
        self.target().map(|target| Key { context: target.context.get().id, part: target.item })
    }
}

#[pymethods]
impl Handle {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self(OnceLock::new())
    }

    /// Makes an empty handle stand for the same as `other`.
    fn _adopt(&self, other: &Bound<'_, Self>) -> PyResult<()> {
        let Target { context, item, root } = other.get().target()?;
        let target = Target { context: context.clone_ref(other.py()), item: *item, root: root.clone() };
        self.0.set(target).map_err(|_| PyTypeError::new_err("the object stands for something already"))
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

/// `ir.Operation`, `ir.Value` and `ir.OpResult` are these classes, with their methods added from Python. Nearly every new
/// op needs two objects of them, and those of a class that Python defines cost several times as much.
macro_rules! native_classes {
    ($($name:ident: $base:ident = $initializer:expr;)*) => {$(
        #[pyclass(frozen, subclass, extends = $base, module = "tomlir.ir")]
        pub(crate) struct $name;

        impl $name {
            pub(crate) fn of(handle: Handle) -> PyClassInitializer<Self> {
                $initializer(handle).add_subclass(Self)
            }
        }

        #[pymethods]
        impl $name {
            #[new]
            #[pyo3(signature = (*_arguments, **_keywords))]
            fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> PyClassInitializer<Self> {
                Self::of(Handle(OnceLock::new()))
            }
        }
    )*};
}

pub(crate) mod classes {
    use super::{Bound, Handle, OnceLock, PyClassInitializer, PyDict, PyTuple, pyclass, pymethods};

    native_classes! {
        Operation: Handle = PyClassInitializer::from;
        Value: Handle = PyClassInitializer::from;
        OpResult: Value = Value::of;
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

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Subject::extract(object).map(|subject| subject.key)
    }
}

/// The argument that a call takes its context and its root from.
pub(crate) struct Subject<'py, T> {
    handle: Bound<'py, Handle>,
    pub(crate) key: Key<T>,
}

/// `object`, or the operation of a view or a module.
pub(crate) fn as_handle<'py>(object: &Bound<'py, PyAny>) -> Option<Bound<'py, Handle>> {
    match object.cast::<Handle>() {
        Ok(handle) => Some(handle.clone()),
        Err(_) => object.getattr(intern!(object.py(), "_operation")).ok()?.cast_into().ok(),
    }
}

pub(crate) fn wrong_kind(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    let article = if wanted.starts_with(['a', 'i', 'o']) { "an" } else { "a" };
    let found = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {article} {wanted}, but got {found}"))
}

impl<'py, T: Part> FromPyObject<'_, 'py> for Subject<'py, T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let handle = as_handle(&object).ok_or_else(|| wrong_kind(T::NOUN, &object))?;
        let Key { context, part } = handle.get().key()?;
        let part = T::of(part).ok_or_else(|| wrong_kind(T::NOUN, &object))?;
        Ok(Self { handle, key: Key { context, part } })
    }
}

impl<'py, T: Part> Subject<'py, T> {
    pub(crate) fn call(&self) -> Call<'_, 'py> {
        let target = self.handle.get().0.get().expect("its key was read");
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
