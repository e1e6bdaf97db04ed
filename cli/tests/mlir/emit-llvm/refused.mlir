// RUN: --emit-llvm --split-input-file --verify-diagnostics --allow-unregistered-dialect
// DIFFERS: MLIR drops much of this, or leaves it to LLVM's verifier.

llvm.func @f(%a: i8) {
  // expected-error @below {{'arith.addi' op cannot be translated to LLVM IR: it must be converted to the 'llvm' dialect first}}
  %0 = arith.addi %a, %a : i8
  llvm.return
}

// -----

llvm.func @f(%a: i64) {
  // expected-error @below {{it is there for 'scf.index_switch', which must be converted to the 'llvm' dialect first}}
  %0 = builtin.unrealized_conversion_cast %a : i64 to index
  scf.index_switch %0 default {
    scf.yield
  }
  llvm.return
}

// -----

llvm.func @f(%a: i64) {
  // expected-error @below {{it is left from a conversion}}
  %0 = builtin.unrealized_conversion_cast %a : i64 to index
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{it is not in the core of the 'llvm' dialect}}
  "llvm.resume"(%a) : (i8) -> ()
  llvm.return
}

// -----

module {
  // expected-error @below {{modules do not nest there}}
  module {}
}

// -----

// expected-error @below {{the attribute 'dlti.dl_spec' has no translation}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{the attribute 'nvvm.kernel' has no translation}}
llvm.func @f() attributes {nvvm.kernel}

// -----

// expected-error @below {{the attribute 'llvm.unheard_of' has no translation}}
llvm.func @f(i32 {llvm.unheard_of})

// -----

// expected-error @below {{"readonly" in 'passthrough' has no translation}}
llvm.func @f() attributes {passthrough = ["readonly"]}

// -----

// expected-error @below {{'alwaysinline' and 'noinline' exclude each other}}
llvm.func @f() attributes {passthrough = ["alwaysinline"], no_inline}

// -----

// expected-error @below {{'signext' and 'zeroext' exclude each other}}
llvm.func @f(i8 {llvm.signext, llvm.zeroext})

// -----

// expected-error @below {{'sret' is for the first or second parameter}}
llvm.func @f(!llvm.ptr {llvm.sret = i8}) -> i8

// -----

// expected-error @below {{a 'fastcc' function cannot take further arguments}}
llvm.func fastcc @f(...)

// -----

// expected-error @below {{a name cannot be empty, or hold a zero byte}}
llvm.func @"a\00b"()

// -----

// expected-error @below {{is an intrinsic's, which has no body}}
llvm.func @llvm.mine() {
  llvm.return
}

// -----

// expected-error @below {{the struct "a" holds itself}}
llvm.func @f(!llvm.struct<"a", (array<1 x struct<"a">>)>)

// -----

// expected-error @below {{the type '!llvm.label' has no translation}}
llvm.func @f(!llvm.label)

// -----

// expected-error @below {{only intrinsics work on the type 'token'}}
llvm.func @f(!llvm.token)

// -----

// expected-error @below {{'llvm.byval' is for less than 4 GiB}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.array<1073741824 x f32>})

// -----

llvm.func @f(%a: i8) {
  %true = llvm.mlir.constant(true) : i1
  // expected-error @below {{LLVM cannot assume "nonnull" of these operands}}
  llvm.intr.assume %true ["nonnull"(%a : i8)] : i1
  llvm.return
}

// -----

// expected-error @below {{is defined elsewhere, and has no value}}
llvm.mlir.global extern_weak @g(0 : i8) : i8

// -----

// expected-error @below {{its value is not a constant of the type 'float'}}
llvm.mlir.global @g(1.0 : f64) : f32

// -----

// expected-error @below {{its value is not a constant of the type '[2 x i8]'}}
llvm.mlir.global @g(dense<1> : tensor<3xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @below {{the resource 'absent' has no data}}
llvm.mlir.global @g(dense_resource<absent> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @below {{repeat their elements in over 256 MiB of text}}
llvm.mlir.global @g(dense<1> : tensor<1000000000000xi32>) : !llvm.array<1000000000000 x i32>

// -----

llvm.mlir.global @g() : i64 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  // expected-error @below {{it cannot be computed before the program runs}}
  %2 = llvm.mul %1, %1 : i64
  llvm.return %2 : i64
}

// -----

// expected-error @below {{the aliases form a cycle}}
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{there is no 'trunc' from 'i8' to 'i16'}}
  %0 = llvm.trunc %a : i8 to i16
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{there is no 'bitcast' from 'i8' to 'float'}}
  %0 = llvm.bitcast %a : i8 to f32
  llvm.return
}

// -----

llvm.func @f(%c: vector<2xi1>, %a: i8) {
  // expected-error @below {{'<2 x i1>' cannot choose between two 'i8'}}
  %0 = llvm.select %c, %a, %a : vector<2xi1>, i8
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @below {{its operands have no lane 4}}
  %0 = llvm.shufflevector %v, %v [4] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the alignment 3 is not a power of two}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%n: i8) {
  // expected-error @below {{the type '%file' has no size}}
  %0 = llvm.alloca %n x !llvm.struct<"file", opaque> : (i8) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{its operands do not give a 'ptr addrspace(1)'}}
  %0 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr<1>, i8
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{it has two cases for 1}}
  llvm.switch %a : i8, ^end [1: ^end, 1: ^end]
^end:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{it passes different values to one block}}
  llvm.indirectbr %p : !llvm.ptr, [^end(%p : !llvm.ptr), ^end(%q : !llvm.ptr)]
^end(%r: !llvm.ptr):
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{the intrinsic has no overload of the type 'i8 (i8)'}}
  %0 = llvm.intr.bswap(%a) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{its operand is not an 'alloca'}}
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @llvm.sqrt.f32()
llvm.func @f(%x: f32) {
  // expected-error @below {{@llvm.sqrt.f32 is already declared with another type}}
  %0 = llvm.intr.sqrt(%x) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{a 'musttail' call is followed by a return of its result}}
  llvm.call musttail @f() : () -> ()
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-warning @below {{has the hint 'tbaa', which is left out}}
  %0 = llvm.load %p {tbaa = []} : !llvm.ptr -> i8
  %1 = llvm.load %p {tbaa = []} : !llvm.ptr -> i8
  llvm.return
}

// -----

// expected-error @below {{"i32:24" is not a valid part of a data layout}}
module attributes {llvm.data_layout = "e-i32:24"} {}

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{its constraints do not match its operands and its result}}
  llvm.inline_asm "", "=r,r" %a : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an operand has an 'elementtype' if, and only if, its constraint has a '*'}}
  llvm.inline_asm "", "*m,~{memory}" %p : (!llvm.ptr) -> ()
  llvm.return
}
