//! Text, on its way in and out.

use std::borrow::Cow;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;

use super::{Array, OrMisuse, UserData, misuse};

/// Bytes that something else owns.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub(crate) struct MlirStringRef {
    data: Array<u8>,
    length: usize,
}

impl MlirStringRef {
    /// It holds for as long as `bytes` stay where they are.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self { data: Array::of(bytes), length: bytes.len() }
    }

    /// All of `bytes` but the zero that they end in. Clients count on a zero after MLIR's strings.
    pub(crate) fn before_zero(bytes: &[u8]) -> Self {
        Self::of(&bytes[..bytes.len() - 1])
    }

    pub(crate) fn bytes<'a>(self) -> &'a [u8] {
        self.data.items(self.length)
    }

    /// For a name, which the core keeps as UTF-8.
    pub(crate) fn text<'a>(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }

    /// On Unix a path need not be UTF-8.
    pub(crate) fn path(self) -> PathBuf {
        #[cfg(unix)]
        return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(self.bytes()).into();
        #[cfg(not(unix))]
        return self.text().into_owned().into();
    }
}

impl From<&'static CStr> for MlirStringRef {
    fn from(text: &'static CStr) -> Self {
        Self::of(text.to_bytes())
    }
}

/// A `const char *` that ends in a zero.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct CString(*const c_char);

impl CString {
    pub(crate) fn bytes<'a>(self) -> &'a [u8] {
        if self.0.is_null() {
            misuse("a string is null");
        }
        // SAFETY: the caller says that it ends in a zero.
        unsafe { CStr::from_ptr(self.0) }.to_bytes()
    }
}

/// Where printed text goes.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct MlirStringCallback(Option<extern "C" fn(MlirStringRef, UserData)>);

impl MlirStringCallback {
    pub(crate) fn non_null(self) -> Option<Self> {
        self.0.map(|_| self)
    }

    /// No context may be locked, since the callback can call the API.
    pub(crate) fn send(self, text: impl AsRef<[u8]>, user_data: UserData) {
        self.0.or_misuse("a callback is null")(MlirStringRef::of(text.as_ref()), user_data);
    }
}
