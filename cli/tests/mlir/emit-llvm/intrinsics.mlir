// RUN: --emit-llvm

llvm.mlir.global thread_local @own(0 : i32) : i32

llvm.func @numbers(%x: f32, %v: vector<4xbf16>, %s: vector<[2]xf64>, %n: i32) {
  %0 = llvm.intr.sqrt(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
  %1 = llvm.intr.sqrt(%0) : (f32) -> f32
  %2 = llvm.intr.sqrt(%v) : (vector<4xbf16>) -> vector<4xbf16>
  %3 = llvm.intr.fma(%s, %s, %s) : (vector<[2]xf64>, vector<[2]xf64>, vector<[2]xf64>) -> vector<[2]xf64>
  %4 = llvm.intr.powi(%v, %n) : (vector<4xbf16>, i32) -> vector<4xbf16>
  %5 = llvm.intr.frexp(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> !llvm.struct<(f32, i32)>
  %6 = llvm.intr.sincos(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> !llvm.struct<(f32, f32)>
  %7 = llvm.intr.lround(%x) : (f32) -> i64
  %8 = "llvm.intr.is.fpclass"(%x) <{bit = 3 : i32}> : (f32) -> i1
  %9 = "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (i32) -> i32
  %10 = "llvm.intr.abs"(%n) <{is_int_min_poison = false}> : (i32) -> i32
  %11 = "llvm.intr.umul.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %12 = llvm.intr.scmp(%n, %n) : (i32, i32) -> i2
  %13 = llvm.intr.expect.with.probability %n, %n, 0.75 : i32
  %14 = llvm.call_intrinsic "llvm.canonicalize"(%x) : (f32) -> f32
  %15 = llvm.call_intrinsic "llvm.canonicalize"(%v) : (vector<4xbf16>) -> vector<4xbf16>
  %16 = llvm.intr.experimental.constrained.fptrunc %x upward maytrap : f32 to f16
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %q: !llvm.ptr<1>, %n: i64, %byte: i8, ...) {
  %slot = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  "llvm.intr.memcpy"(%p, %q, %n) <{isVolatile = false, arg_attrs = [{llvm.align = 8}, {}, {}]}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memset.inline"(%p, %byte) <{isVolatile = true, len = 12 : i32}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  %top = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.stackrestore %top : !llvm.ptr
  llvm.intr.vastart %slot : !llvm.ptr
  llvm.intr.vacopy %slot to %p : !llvm.ptr, !llvm.ptr
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %n : !llvm.ptr, i64)] : i1
  %own = llvm.mlir.addressof @own : !llvm.ptr
  %mine = "llvm.intr.threadlocal.address"(%own) : (!llvm.ptr) -> !llvm.ptr
  %promise = llvm.intr.invariant.start 16, %q : !llvm.ptr<1>
  llvm.intr.invariant.end %promise, 16, %q : !llvm.ptr<1>
  %none = llvm.mlir.none : !llvm.token
  %ready = llvm.call_intrinsic "llvm.coro.alloc"(%none) : (!llvm.token) -> i1
  llvm.intr.trap
  llvm.return
}
