// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_DIALECT_LLVM_H
#define TOMLIR_MLIR_C_DIALECT_LLVM_H

#include <mlir-c/RegisterEverything.h>

#endif
