//! Where a new op goes, and where it comes from.

use std::cell::RefCell;

use pyo3::exceptions::PyRuntimeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyBool;
use tomlir::{Attribute, InsertPoint, Location};

use crate::context::{Call, State};
use crate::edit::{check_nesting, check_not_terminated, place};
use crate::error::Result;
use crate::handle::{Handle, Item, Subject, wrong_kind};
use crate::interned::as_location;
use crate::package::Package;

type Object<'py> = Bound<'py, PyAny>;

/// A copy of what the `with` statements of a thread have set, which is quicker to read than Python's.
struct Scope {
    location: Option<Py<Handle>>,
    anchor: Option<Py<Handle>>,
}

thread_local! {
    static SCOPE: RefCell<Scope> = const { RefCell::new(Scope { location: None, anchor: None }) };
}

/// Sets the site of the ops that this thread makes with no `loc` or `ip`.
#[pyfunction]
pub(crate) fn set_site(location: Option<Py<Handle>>, anchor: Option<Py<Handle>>) {
    // Dropping the old one may run Python code, so the cell must not be borrowed then.
    drop(SCOPE.replace(Scope { location, anchor }));
}

pub(crate) struct Site<'py> {
    location: Subject<'py, Attribute>,
    /// The op goes before this op, or at the end of this block.
    anchor: Option<Subject<'py, Item>>,
}

impl<'py> Site<'py> {
    /// What is not given is that of the `with` statements around. An `ip` of `False` means no block.
    #[inline(always)]
    pub(crate) fn new(py: Python<'py>, loc: Option<&Object<'py>>, ip: Option<&Object<'py>>) -> PyResult<Self> {
        let bind = |handle: &Option<Py<Handle>>| handle.as_ref().map(|handle| handle.bind(py).clone());
        let (location, anchor) = SCOPE.with_borrow(|scope| (bind(&scope.location), bind(&scope.anchor)));
        let location = match (loc, location) {
            (Some(loc), _) => loc.extract()?,
            (None, Some(location)) => Subject::of(location)?,
            (None, None) => {
                return Err(PyRuntimeError::new_err(Package::get(py)?.scope.getattr(py, "NO_LOCATION")?));
            }
        };
        let anchor = match (ip, anchor) {
            (None, None) => None,
            (None, Some(anchor)) => Some(Subject::of(anchor)?),
            (Some(ip), _) if ip.is(PyBool::new(py, false)) => None,
            (Some(ip), _) => match ip.getattr(intern!(py, "_anchor")) {
                Ok(anchor) => Some(anchor.extract()?),
                Err(_) => return Err(wrong_kind("insertion point", ip)),
            },
        };
        Ok(Self { location, anchor })
    }

    pub(crate) fn call(&self) -> Call<'_, 'py> {
        self.anchor.as_ref().map_or_else(|| self.location.call(), Subject::call)
    }

    /// It fails if no op can go there.
    #[inline(always)]
    pub(crate) fn resolve(&self, state: &mut State, has_regions: bool) -> Result<(Location, Option<InsertPoint>)> {
        let location = match state.last_location {
            Some((key, location)) if key == self.location.key => location,
            _ => {
                let location = as_location(state, self.location.key)?;
                state.last_location = Some((self.location.key, location));
                location
            }
        };
        let Some(anchor) = &self.anchor else { return Ok((location, None)) };
        let ir = &state.ir;
        let (point, block) = place(ir, state.get(anchor.key)?)?;
        check_not_terminated(ir, point)?;
        if has_regions {
            check_nesting(ir, block.parent_region(ir), 1, &|_| false)?;
        }
        Ok((location, Some(point)))
    }
}
