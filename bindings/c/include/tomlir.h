// Generated from the sources of tomlir-c.
#ifndef TOMLIR_TOMLIR_H
#define TOMLIR_TOMLIR_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

// Loads the spec whose main file is at `path`, and gives a handle that holds for all contexts, until the process
// ends. The spec can use the shipped dialects, those that were loaded before it, and specs beside it.
//
// If the spec is refused, the handle's `ptr` is null and `callback` is told why. A spec with hooks is refused
// unless `skip_hooks` is set. `callback` then gets a warning for each, which says what is unchecked. It may be null.
MlirDialectHandle tomlirLoadDialect(MlirStringRef path, bool skip_hooks, MlirStringCallback callback, void *user_data);

#ifdef __cplusplus
}
#endif

#endif
