// Generated from the sources of tomlir-c.
#ifndef TOMLIR_MLIR_C_TRANSFORMS_H
#define TOMLIR_MLIR_C_TRANSFORMS_H

#include <mlir-c/RegisterEverything.h>

#endif
