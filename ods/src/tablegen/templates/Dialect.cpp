// Written by `tomlir export`, which writes it anew each time.
#include "@NAME@.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "support/Syntax.h"
#include "support/Rules.h"
#include "llvm/ADT/TypeSwitch.h"

// Some constraints of ODS name MLIR's classes without their namespace.
using namespace mlir;

#include "@NAME@Dialect.cpp.inc"
#include "@NAME@Enums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "@NAME@Attrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "@NAME@Types.cpp.inc"
#define GET_OP_CLASSES
#include "@NAME@Ops.cpp.inc"

namespace @NAMESPACE@ {

@BODY@

} // namespace @NAMESPACE@

extern "C" LLVM_ATTRIBUTE_WEAK ::mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "@NAME@", LLVM_VERSION_STRING,
          [](::mlir::DialectRegistry *registry) { registry->insert<::@NAMESPACE@::@NAME@Dialect>(); }};
}
