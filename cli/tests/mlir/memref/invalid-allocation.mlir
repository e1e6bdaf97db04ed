// RUN: --split-input-file --verify-diagnostics

func.func @alloc_sizes() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xi8>
  return
}

// -----

func.func @alloc_symbols() {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count: expected 2, got 0}}
  %0 = memref.alloc() : memref<4xi8, strided<[?], offset: ?>>
  return
}

// -----

func.func @alloca_sizes(%i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = memref.alloca(%i) : memref<4xi8>
  return
}

// -----

// expected-error @+1 {{requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<4xi8>

// -----

func.func @alignment() {
  // expected-error @+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloc() {alignment = 12} : memref<4xi8>
  return
}

// -----

func.func @realloc_source(%m: memref<4xi8, strided<[2]>>) {
  // expected-error @+1 {{unsupported layout for source memref type 'memref<4xi8, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<4xi8, strided<[2]>> to memref<4xi8>
  return
}

// -----

func.func @realloc_result(%m: memref<4xi8>) {
  // expected-error @+1 {{unsupported layout for result memref type 'memref<4xi8, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<4xi8> to memref<4xi8, strided<[2]>>
  return
}

// -----

func.func @realloc_space(%m: memref<4xi8>) {
  // expected-error @+1 {{different memory spaces specified for source memref type 'memref<4xi8>' and result memref type 'memref<4xi8, 1>'}}
  %0 = memref.realloc %m : memref<4xi8> to memref<4xi8, 1>
  return
}

// -----

func.func @realloc_element(%m: memref<4xi8>) {
  // expected-error @+1 {{different element types specified for source memref type 'memref<4xi8>' and result memref type 'memref<4xi1>'}}
  %0 = memref.realloc %m : memref<4xi8> to memref<4xi1>
  return
}

// -----

func.func @realloc_no_size(%m: memref<4xi8>) {
  // expected-error @+1 {{missing dimension operand for result type 'memref<?xi8>'}}
  %0 = memref.realloc %m : memref<4xi8> to memref<?xi8>
  return
}

// -----

func.func @realloc_extra_size(%m: memref<4xi8>, %i: index) {
  // expected-error @+1 {{unnecessary dimension operand for result type 'memref<4xi8>'}}
  %0 = memref.realloc %m(%i) : memref<4xi8> to memref<4xi8>
  return
}

// -----

func.func @scope_result(%x: i8) {
  // expected-error @+1 {{along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'i8' should match successor input type #0 'i1'}}
  %0 = memref.alloca_scope -> i1 {
    // expected-note @+1 {{region branch point}}
    memref.alloca_scope.return %x : i8
  }
  return
}

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'memref<?xi8>'}}
memref.global @g : memref<?xi8>

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'memref<?xi8>'}}
"memref.global"() <{sym_name = "g", type = memref<?xi8>}> : () -> ()

// -----

// expected-error @+1 {{initial value should be a unit or elements attribute}}
memref.global @g : memref<i8> = [1]

// -----

// expected-error @+1 {{initial value should be a unit or elements attribute, but got "one"}}
"memref.global"() <{sym_name = "g", type = memref<i8>, initial_value = "one"}> : () -> ()

// -----

// expected-error @+1 {{initial value element expected to be of type 'i8', but was of type 'i16'}}
"memref.global"() <{sym_name = "g", type = memref<i8>, initial_value = dense<1> : tensor<i16>}> : () -> ()

// -----

// expected-error @+1 {{initial value shape expected to be 2, 3 but was 6}}
"memref.global"() <{sym_name = "g", type = memref<2x3xi8>, initial_value = dense<1> : tensor<6xi8>}> : () -> ()

// -----

// expected-error @+1 {{'missing' does not reference a valid global memref}}
%0 = memref.get_global @missing : memref<4xi8>

// -----

memref.global @g : memref<i8>
// expected-error @+1 {{result type 'memref<4xi8>' does not match type 'memref<i8>' of the global memref @g}}
%0 = memref.get_global @g : memref<4xi8>

// -----

func.func @promise(%m: memref<4xi8>) {
  // expected-error @+1 {{alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 6 : memref<4xi8>
  return
}

// -----

func.func @nothing_distinct() {
  // expected-error @+1 {{expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @distinct_types(%m: memref<4xi8>) {
  // expected-error @+1 {{operand types and result types must match}}
  %0 = "memref.distinct_objects"(%m) : (memref<4xi8>) -> memref<i8>
  return
}

// -----

func.func @metadata(%m: memref<4xi8>) {
  // expected-error @+2 {{inferred type(s) 'memref<i8>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<i8>', 'index'}}
  // expected-error @+1 {{failed to infer returned types}}
  %0:2 = memref.extract_strided_metadata %m : memref<4xi8> -> memref<i8>, index
  return
}
