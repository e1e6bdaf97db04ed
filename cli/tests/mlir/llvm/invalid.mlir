// RUN: --verify-diagnostics --split-input-file

// expected-error @+1 {{invalid array element type: '!llvm.void'}}
func.func private @f(!llvm.array<2 x void>)

// -----

// expected-error @+1 {{invalid LLVM structure element type: '!llvm.token'}}
func.func private @f(!llvm.struct<(token)>)

// -----

// expected-error @+1 {{struct without a body only allowed in a recursive struct}}
func.func private @f(!llvm.struct<"a">)

// -----

func.func private @f(!llvm.struct<"a", (i32)>)
// expected-error @+1 {{identified type already used with a different body}}
func.func private @g(!llvm.array<2 x struct<"a", packed (i32)>>)

// -----

// expected-error @+1 {{identified type already used with a different body}}
func.func private @f(!llvm.struct<"a", opaque>, !llvm.struct<"a", ()>)

// -----

// expected-error @+1 {{only identified structs can be opaque}}
func.func private @f(!llvm.struct<opaque>)

// -----

// expected-error @+1 {{identifier already used for an enclosing struct}}
func.func private @f(!llvm.struct<"a", (struct<"a", (i8)>)>)

// -----

// expected-error @+1 {{invalid function argument type: '!llvm.void'}}
func.func private @f(!llvm.func<void (void)>)

// -----

// expected-error @+1 {{invalid function result type: '!llvm.label'}}
func.func private @f(!llvm.func<label ()>)

// -----

// expected-error @+1 {{unknown LLVM type: word}}
func.func private @f(!llvm.struct<(word)>)

// -----

// expected-error @+1 {{failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(!llvm.struct<(index)>)

// -----

// expected-error @+1 {{failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{variadic arguments must be in the end of the argument list}}
llvm.func @f(..., i8)

// -----

// expected-error @+1 {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @+1 {{functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @+1 {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @+1 {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @+1 {{"llvm.returned" is not a valid result attribute}}
llvm.func @f() -> (i32 {llvm.returned})

// -----

// expected-error @+1 {{expected comdat symbol}}
llvm.func @f() comdat(@a::@b)

// -----

// expected-error @+1 {{target features must start with '+' or '-'}}
llvm.func @f() attributes {target_features = #llvm.target_features<["sse"]>}

// -----

// expected-note @+1 {{when returning from function}}
llvm.func @f() -> i8 {
  // expected-error @+1 {{expected 1 operand}}
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @+1 {{duplicate block tag '1' in the same function:}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

// expected-error @+1 {{expected integer type}}
%0 = llvm.mlir.constant(1) : f32

// -----

// expected-error @+1 {{attribute and type have different float semantics}}
%0 = llvm.mlir.constant(1.0 : f32) : f64

// -----

// expected-error @+1 {{expected integer type of width 32}}
%0 = llvm.mlir.constant(1.0 : f32) : i8

// -----

// expected-error @+1 {{expected array type of 2 i8 elements for the string constant}}
%0 = llvm.mlir.constant("ab") : !llvm.array<3 x i8>

// -----

// expected-error @+1 {{type and attribute have a different number of elements: 3 vs. 2}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>

// -----

// expected-error @+1 {{struct element at index 0 is of wrong type}}
%0 = llvm.mlir.constant([1]) : !llvm.struct<(i8)>

// -----

// expected-error @+1 {{for array with an array attribute must have a struct element type}}
%0 = llvm.mlir.constant([1]) : !llvm.array<1 x i64>

// -----

// expected-error @+1 {{nested array attribute size for struct element at index 0 must match struct size: 1 vs. 2}}
%0 = llvm.mlir.constant([[1]]) : !llvm.array<1 x struct<(i8, i8)>>

// -----

// expected-error @+1 {{only supports integer, float, string or elements attributes}}
%0 = llvm.mlir.constant(unit) : i1

// -----

// expected-error @+1 {{result #0 must be LLVM dialect-compatible type, but got 'index'}}
%0 = llvm.mlir.undef : index

// -----

// expected-error @+1 {{target extension type does not support zero-initializer}}
%0 = llvm.mlir.zero : !llvm.target<"a">

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  %0 = llvm.add %x, %x : f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{'less' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "less" %a, %a : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{integer width of the output type is smaller or equal to the integer width of the input type}}
  %0 = llvm.zext %a : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{input type is an integer but output type is a vector}}
  %0 = llvm.sext %a : i32 to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8)>) {
  // expected-error @+1 {{position out of bounds: 1}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i8)>) -> i8
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8)>) {
  // expected-error @+1 {{Type mismatch: extracting from '!llvm.struct<(i8)>' should produce 'i8' but this op returns 'i1'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i8)>) -> i1
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8)>) {
  // expected-error @+1 {{expected LLVM IR structure/array type, got: 'i8'}}
  %0 = "llvm.insertvalue"(%s, %s) <{position = array<i64: 0, 0>}> : (!llvm.struct<(i8)>, !llvm.struct<(i8)>) -> !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  // expected-error @+1 {{expected a splat operation for scalable vectors}}
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{type 'i8' cannot be indexed (index #1)}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{'inbounds_flag' cannot be used directly.}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{result #0 must be LLVM type with size, but got '!llvm.struct<"o", opaque>'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"o", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected alignment for atomic access}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{unsupported type 'i24' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{unsupported ordering 'acquire'}}
  llvm.store %a, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %a monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected LLVM IR integer type}}
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{failure ordering cannot be 'release' or 'acq_rel'}}
  %0 = llvm.cmpxchg %p, %a, %a acquire release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{'g' does not reference a symbol in the current scope}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{incorrect number of operands (0) for callee (expecting: 1)}}
  %0 = llvm.call @g() : () -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{operand type mismatch for operand 0: 'f32' != 'i32'}}
  %0 = llvm.call @g(%x) : (f32) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected function call to produce a value}}
  llvm.call @g(%a) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f() {
  // expected-error @+1 {{missing var_callee_type attribute for vararg call}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{indirect call expects a pointer as callee: 'i32'}}
  llvm.call %a() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{var_callee_type parameter type mismatch: 'f32' != 'i32'}}
  llvm.call %p(%a) vararg(!llvm.func<void (f32, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @+1 {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  // expected-error @+1 {{expected result type to be an homogeneous struct with two elements matching the operand type, but got 'f32'}}
  %0 = llvm.intr.sincos(%x) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @+1 {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.cond_br %c weights([1]), ^a, ^a
^a:
  llvm.return
}

// -----

// expected-error @+1 {{type can only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @+1 {{expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !llvm.void

// -----

// expected-error @+1 {{requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("a") : i8

// -----

// expected-error @+1 {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i8) : i8

// -----

// expected-error @+1 {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @+1 {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3} : i8

// -----

// expected-error @+1 {{initializer region type 'i1' does not match global type 'i8'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i1
  llvm.return %0 : i1
}

// -----

llvm.mlir.global @g() : i8 {
  %p = llvm.mlir.zero : !llvm.ptr
  // expected-error @+1 {{ops with side effects not allowed in global initializers}}
  %0 = llvm.load %p : !llvm.ptr -> i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{initializer region must always return a pointer}}
llvm.mlir.alias @g : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
%0 = llvm.mlir.addressof @g : !llvm.ptr

// -----

llvm.mlir.global @g() : i8
// expected-error @+1 {{pointer address space must match address space of the referenced global or alias}}
%0 = llvm.mlir.addressof @g : !llvm.ptr<1>

// -----

llvm.func @g() -> !llvm.ptr
// expected-error @+1 {{resolver must be a definition}}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @g

// -----

llvm.func @g()
// expected-error @+1 {{'g' does not have a definition}}
llvm.mlir.global_ctors ctors = [@g], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.comdat @c {
  // expected-error @+1 {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}
