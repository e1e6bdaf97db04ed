//! What this module uses of the package's `_registry.py`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

pub(crate) struct Package {
    /// The class for each kind of handle.
    pub(crate) classes: Py<PyAny>,
    /// The casters that users have registered. While it is empty, `cast` need not be called.
    pub(crate) casters: Py<PyDict>,
    pub(crate) cast: Py<PyAny>,
    /// What `with` statements have set on each thread.
    pub(crate) scope: Py<PyAny>,
}

impl Package {
    pub(crate) fn get(py: Python<'_>) -> PyResult<&'static Self> {
        static PACKAGE: PyOnceLock<Package> = PyOnceLock::new();
        PACKAGE.get_or_try_init(py, || {
            let registry = py.import("tomlir._registry")?;
            Ok(Self {
                classes: registry.getattr("CLASSES")?.unbind(),
                casters: registry.getattr("CASTERS")?.cast_into()?.unbind(),
                cast: registry.getattr("cast")?.unbind(),
                scope: registry.getattr("SCOPE")?.unbind(),
            })
        })
    }
}
