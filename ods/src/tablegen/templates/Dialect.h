// Written by `tomlir export`, which writes it anew each time.
#ifndef @GUARD@_H
#define @GUARD@_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "support/Constraints.h"

#include "@NAME@Dialect.h.inc"
#include "@NAME@Enums.h.inc"
#define GET_ATTRDEF_CLASSES
#define GET_TYPEDEF_CLASSES
@CLASSES@#include "@NAME@Attrs.h.inc"
#include "@NAME@Types.h.inc"
#define GET_OP_CLASSES
#include "@NAME@Ops.h.inc"
@BODY@
#endif
