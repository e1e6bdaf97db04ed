// What the spec leaves to Rust. Fill in each function that is marked TODO: `tomlir export` never replaces this file.
#include "@NAME@.h"

#include "mlir/IR/PatternMatch.h"

namespace @NAMESPACE@ {

@BODY@

} // namespace @NAMESPACE@
