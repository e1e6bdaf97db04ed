//! Loading a spec, which is the one thing here that MLIR does not have.

use std::sync::Mutex;

use tomlir::Dialect;
use tomlir_load::Loader;

use super::ir::{DialectHandle, MlirDialectHandle};
use super::prelude::*;
use super::shipped;

/// The dialects that were loaded, oldest first. Their tables are never freed, so their handles need not be.
static LOADED: Mutex<Vec<Owned<DialectHandle>>> = Mutex::new(Vec::new());

export!(
    /// Loads the spec whose main file is at `path`, and gives a handle that holds for all contexts, until the process
    /// ends. The spec can use the shipped dialects, those that were loaded before it, and specs beside it.
    ///
    /// If the spec is refused, the handle's `ptr` is null and `callback` is told why. A spec with hooks is refused
    /// unless `skip_hooks` is set. `callback` then gets a warning for each, which says what is unchecked. It may be null.
    fn tomlirLoadDialect(
        path: MlirStringRef,
        skip_hooks: bool,
        callback: MlirStringCallback,
        user_data: UserData,
    ) -> MlirDialectHandle {
        let earlier: Vec<Dialect> = lock(&LOADED).iter().map(|loaded| loaded.handle().get().dialect).collect();
        let mut loader = Loader::new().with_dialects(shipped::dialects()).with_dialects(earlier).skip_hooks(skip_hooks);
        let tell = |message: String| _ = callback.non_null().map(|callback| callback.send(message, user_data));
        let Ok(dialect) = loader.load(path.path()).map_err(|error| tell(format!("{error}\n"))) else {
            return Handle::NULL;
        };
        let handle = Handle::new(DialectHandle { dialect, c_name: format!("{}\0", dialect.name()).into() });
        lock(&LOADED).push(handle.take());
        for hook in loader.skipped_hooks() {
            tell(format!("{}: warning: {hook}, so {}\n", hook.position(), hook.effect()));
        }
        handle
    }
);
