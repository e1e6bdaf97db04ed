// RUN: --symbol-dce --allow-unregistered-dialect
// DIFFERS: mlir-opt erases symbols that only types and unregistered attributes name.
func.func private @in_attribute()
func.func private @"in quotes"()
func.func private @in_alias()
func.func private @in_result_type()
func.func private @in_argument_type()
func.func private @dead_in_string()
func.func private @dead()
module @table attributes {sym_visibility = "private"} {
  func.func nested @nested()
  func.func nested @dead()
}

#alias = [@in_alias]
func.func @main() attributes {x.all = #x.list<@in_attribute, (@"in quotes"), "@dead_in_string", @table::@nested, #alias, @>} {
  %0 = "x.make"() : () -> !x.closure<@in_result_type>
  return
^bb1(%1: tensor<2xf32, @in_argument_type>):
  return
}
