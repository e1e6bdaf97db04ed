# Written by `tomlir pyi`.
# A field may have the name of something that its class inherits.
# mypy: disable-error-code="assignment, override"
"""LLVM IR as a dialect

Its ops are LLVM's instructions, and mean what LLVM's language reference says. They work on signless integers, the floats
that LLVM has, vectors of one dimension, and the types below. Block arguments take the place of phi nodes, and constants
are ops. Debug information, exceptions and metadata are not declared: such ops pass through in the generic form, and such
attributes as text.
"""

from __future__ import annotations

import collections.abc as _abc
import typing as _typing

from tomlir import ir as _ir
from tomlir.dialects import _conveniences, _ods

DIALECT_NAMESPACE: str

class StructKind(_ods.Enum):
    """How the fields of a struct are laid out: with padding, with none, or in a way that is not known"""
    padded = Padded = PADDED = 0
    packed = Packed = PACKED = 1
    opaque = Opaque = OPAQUE = 2

class FastmathFlags(_ods.Flags):
    """What an op on floats may assume, and how it may be rewritten"""
    none = NONE = 0
    nnan = NNAN = 1
    ninf = NINF = 2
    nsz = NSZ = 4
    arcp = ARCP = 8
    contract = CONTRACT = 16
    afn = AFN = 32
    reassoc = REASSOC = 64
    fast = FAST = 127

class IntegerOverflowFlags(_ods.Flags):
    """Makes the result poison if it wraps as a signed number (`nsw`) or as an unsigned one (`nuw`)"""
    none = NONE = 0
    nsw = NSW = 1
    nuw = NUW = 2

class GEPNoWrapFlags(_ods.Flags):
    """What the computation of an address may assume

    `inbounds_flag` is only a part of `inbounds`, which promises that the address stays in its object.
    """
    none = NONE = 0
    inbounds_flag = INBOUNDS_FLAG = 1
    nusw = NUSW = 2
    nuw = NUW = 4
    inbounds = INBOUNDS = 3

class ICmpPredicate(_ods.Enum):
    """How `icmp` compares: `s` is signed, and `u` unsigned"""
    eq = Eq = EQ = 0
    ne = Ne = NE = 1
    slt = Slt = SLT = 2
    sle = Sle = SLE = 3
    sgt = Sgt = SGT = 4
    sge = Sge = SGE = 5
    ult = Ult = ULT = 6
    ule = Ule = ULE = 7
    ugt = Ugt = UGT = 8
    uge = Uge = UGE = 9

class FCmpPredicate(_ods.Enum):
    """How `fcmp` compares: with a NaN, an `o` case is false and a `u` case true"""
    false = False_ = FALSE = 0
    oeq = Oeq = OEQ = 1
    ogt = Ogt = OGT = 2
    oge = Oge = OGE = 3
    olt = Olt = OLT = 4
    ole = Ole = OLE = 5
    one = One = ONE = 6
    ord = Ord = ORD = 7
    ueq = Ueq = UEQ = 8
    ugt = Ugt = UGT = 9
    uge = Uge = UGE = 10
    ult = Ult = ULT = 11
    ule = Ule = ULE = 12
    une = Une = UNE = 13
    uno = Uno = UNO = 14
    true = True_ = TRUE = 15

class RoundingMode(_ods.Enum):
    """How a float is rounded. `dynamic` is the processor's current mode"""
    towardzero = Towardzero = TOWARDZERO = 0
    tonearest = Tonearest = TONEAREST = 1
    upward = Upward = UPWARD = 2
    downward = Downward = DOWNWARD = 3
    tonearestaway = Tonearestaway = TONEARESTAWAY = 4
    dynamic = Dynamic = DYNAMIC = 7

class FPExceptionBehavior(_ods.Enum):
    """How far the exceptions that an op on floats raises must be kept"""
    ignore = Ignore = IGNORE = 0
    maytrap = Maytrap = MAYTRAP = 1
    strict = Strict = STRICT = 2

class AtomicOrdering(_ods.Enum):
    """What an atomic access promises about the order of other accesses"""
    not_atomic = NotAtomic = NOT_ATOMIC = 0
    unordered = Unordered = UNORDERED = 1
    monotonic = Monotonic = MONOTONIC = 2
    acquire = Acquire = ACQUIRE = 4
    release = Release = RELEASE = 5
    acq_rel = AcqRel = ACQ_REL = 6
    seq_cst = SeqCst = SEQ_CST = 7

class AtomicBinOp(_ods.Enum):
    """How `atomicrmw` combines the value in memory with its operand"""
    xchg = Xchg = XCHG = 0
    add = Add = ADD = 1
    sub = Sub = SUB = 2
    and_ = And = AND = 3
    nand = Nand = NAND = 4
    or_ = Or = OR = 5
    xor = Xor = XOR = 6
    max = Max = MAX = 7
    min = Min = MIN = 8
    umax = Umax = UMAX = 9
    umin = Umin = UMIN = 10
    fadd = Fadd = FADD = 11
    fsub = Fsub = FSUB = 12
    fmax = Fmax = FMAX = 13
    fmin = Fmin = FMIN = 14
    uinc_wrap = UincWrap = UINC_WRAP = 15
    udec_wrap = UdecWrap = UDEC_WRAP = 16
    usub_cond = UsubCond = USUB_COND = 17
    usub_sat = UsubSat = USUB_SAT = 18
    fmaximum = Fmaximum = FMAXIMUM = 19
    fminimum = Fminimum = FMINIMUM = 20

class Linkage(_ods.Enum):
    """How the linker treats a symbol"""
    external = External = EXTERNAL = 0
    available_externally = AvailableExternally = AVAILABLE_EXTERNALLY = 1
    linkonce = Linkonce = LINKONCE = 2
    linkonce_odr = LinkonceOdr = LINKONCE_ODR = 3
    weak = Weak = WEAK = 4
    weak_odr = WeakOdr = WEAK_ODR = 5
    appending = Appending = APPENDING = 6
    internal = Internal = INTERNAL = 7
    private = Private = PRIVATE = 8
    extern_weak = ExternWeak = EXTERN_WEAK = 9
    common = Common = COMMON = 10

class Visibility(_ods.Enum):
    """Whether a symbol can be seen, and replaced, from outside its shared object"""
    unnamed = Default = 0
    hidden = Hidden = HIDDEN = 1
    protected = Protected = PROTECTED = 2

class UnnamedAddr(_ods.Enum):
    """Whether the address of a symbol is of no significance, in its module or anywhere"""
    unnamed = None_ = 0
    local_unnamed_addr = Local = LOCAL_UNNAMED_ADDR = 1
    unnamed_addr = Global = UNNAMED_ADDR = 2

class Comdat(_ods.Enum):
    """Which of several sections with one key the linker keeps"""
    any = Any = ANY = 0
    exactmatch = Exactmatch = EXACTMATCH = 1
    largest = Largest = LARGEST = 2
    nodeduplicate = Nodeduplicate = NODEDUPLICATE = 3
    samesize = Samesize = SAMESIZE = 4

class CConv(_ods.Enum):
    """A calling convention"""
    ccc = Ccc = CCC = 0
    fastcc = Fastcc = FASTCC = 8
    coldcc = Coldcc = COLDCC = 9
    cc_10 = Cc10 = CC_10 = 10
    cc_11 = Cc11 = CC_11 = 11
    anyregcc = Anyregcc = ANYREGCC = 13
    preserve_mostcc = PreserveMostcc = PRESERVE_MOSTCC = 14
    preserve_allcc = PreserveAllcc = PRESERVE_ALLCC = 15
    swiftcc = Swiftcc = SWIFTCC = 16
    cxx_fast_tlscc = CxxFastTlscc = CXX_FAST_TLSCC = 17
    tailcc = Tailcc = TAILCC = 18
    cfguard_checkcc = CfguardCheckcc = CFGUARD_CHECKCC = 19
    swifttailcc = Swifttailcc = SWIFTTAILCC = 20
    x86_stdcallcc = X86Stdcallcc = X86_STDCALLCC = 64
    x86_fastcallcc = X86Fastcallcc = X86_FASTCALLCC = 65
    arm_apcscc = ArmApcscc = ARM_APCSCC = 66
    arm_aapcscc = ArmAapcscc = ARM_AAPCSCC = 67
    arm_aapcs_vfpcc = ArmAapcsVfpcc = ARM_AAPCS_VFPCC = 68
    msp430_intrcc = Msp430Intrcc = MSP430_INTRCC = 69
    x86_thiscallcc = X86Thiscallcc = X86_THISCALLCC = 70
    ptx_kernelcc = PtxKernelcc = PTX_KERNELCC = 71
    ptx_devicecc = PtxDevicecc = PTX_DEVICECC = 72
    spir_funccc = SpirFunccc = SPIR_FUNCCC = 75
    spir_kernelcc = SpirKernelcc = SPIR_KERNELCC = 76
    intel_ocl_bicc = IntelOclBicc = INTEL_OCL_BICC = 77
    x86_64_sysvcc = X8664Sysvcc = X86_64_SYSVCC = 78
    win64cc = Win64cc = WIN64CC = 79
    x86_vectorcallcc = X86Vectorcallcc = X86_VECTORCALLCC = 80
    hhvmcc = Hhvmcc = HHVMCC = 81
    hhvm_ccc = HhvmCcc = HHVM_CCC = 82
    x86_intrcc = X86Intrcc = X86_INTRCC = 83
    avr_intrcc = AvrIntrcc = AVR_INTRCC = 84
    avr_builtincc = AvrBuiltincc = AVR_BUILTINCC = 86
    amdgpu_vscc = AmdgpuVscc = AMDGPU_VSCC = 87
    amdgpu_gscc = AmdgpuGscc = AMDGPU_GSCC = 88
    amdgpu_cscc = AmdgpuCscc = AMDGPU_CSCC = 90
    amdgpu_kernelcc = AmdgpuKernelcc = AMDGPU_KERNELCC = 91
    x86_regcallcc = X86Regcallcc = X86_REGCALLCC = 92
    amdgpu_hscc = AmdgpuHscc = AMDGPU_HSCC = 93
    msp430_builtincc = Msp430Builtincc = MSP430_BUILTINCC = 94
    amdgpu_lscc = AmdgpuLscc = AMDGPU_LSCC = 95
    amdgpu_escc = AmdgpuEscc = AMDGPU_ESCC = 96
    aarch64_vectorcallcc = Aarch64Vectorcallcc = AARCH64_VECTORCALLCC = 97
    aarch64_sve_vectorcallcc = Aarch64SveVectorcallcc = AARCH64_SVE_VECTORCALLCC = 98
    wasm_emscripten_invokecc = WasmEmscriptenInvokecc = WASM_EMSCRIPTEN_INVOKECC = 99
    amdgpu_gfxcc = AmdgpuGfxcc = AMDGPU_GFXCC = 100
    m68k_intrcc = M68kIntrcc = M68K_INTRCC = 101

class TailCallKind(_ods.Enum):
    """Whether a call may, must or must not reuse its caller's frame"""
    none = None_ = NONE = 0
    tail = Tail = TAIL = 1
    musttail = Musttail = MUSTTAIL = 2
    notail = Notail = NOTAIL = 3

class AsmDialect(_ods.Enum):
    """The syntax of inline assembly for x86"""
    att = Att = ATT = 0
    intel = Intel = INTEL = 1

class FramePointerKind(_ods.Enum):
    """Which functions keep a frame pointer"""
    none = None_ = NONE = 0
    non_leaf = NonLeaf = NON_LEAF = 1
    all = All = ALL = 2
    reserved = Reserved = RESERVED = 3
    non_leaf_no_reserve = NonLeafNoReserve = NON_LEAF_NO_RESERVE = 4

class UWTableKind(_ods.Enum):
    """Whether a function has an unwind table, and if that is right at each instruction"""
    none = None_ = NONE = 0
    sync = Sync = SYNC = 1
    async_ = Async = ASYNC = 2

class ModRefInfo(_ods.Enum):
    """What may be done to some memory"""
    none = None_ = NONE = 0
    read = Read = READ = 1
    write = Write = WRITE = 2
    readwrite = Readwrite = READWRITE = 3

class LLVMPointerType(_ir.Type, kind="type/llvm.ptr"):
    """An address in memory: `!llvm.ptr`, or `!llvm.ptr<3>` in another address space"""
    type_name: _typing.ClassVar[str]
    addressSpace: int
    @classmethod
    def get(cls, addressSpace: int | None = None, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMArrayType(_ir.Type, kind="type/llvm.array"):
    """A fixed number of elements of one type: `!llvm.array<4 x ptr>`

    Inside an array, a struct or a function type, a type of this dialect needs no `!llvm.`.
    """
    type_name: _typing.ClassVar[str]
    elementType: _ir.Type
    numElements: int
    @classmethod
    def get(cls, elementType: _ir.Type, numElements: int, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMFunctionType(_ir.Type, kind="type/llvm.func"):
    """A signature: `!llvm.func<i32 (ptr, ...)>`

    There is one result, which may be `void`. `...` stands for any further arguments.
    """
    type_name: _typing.ClassVar[str]
    returnType: _ir.Type
    params: list[_ir.Type]
    varArg: bool
    @classmethod
    def get(
        cls, returnType: _ir.Type, params: _abc.Sequence[_ir.Type], varArg: bool, *, context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class LLVMStructType(_ir.Type, kind="type/llvm.struct"):
    """Fields of any types: `!llvm.struct<(i32, ptr)>`

    A struct may have a name, and be packed: `!llvm.struct<\"pair\", packed (i8, i32)>`. One with a name may leave its fields
    unknown, as `!llvm.struct<\"file\", opaque>` does. Inside it, `struct<\"pair\">` stands for the struct itself.
    """
    type_name: _typing.ClassVar[str]
    name: bytes | None
    writtenBody: list[_ir.Type]
    kind: StructKind
    @classmethod
    def get(
        cls, name: bytes | None = None, *, writtenBody: _abc.Sequence[_ir.Type], kind: int | str,
        context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class LLVMStructRefType(_ir.Type, kind="type/llvm.struct_ref"):
    """Stands for the struct of this name that it is inside of

    There it is written `struct<\"name\">`. A type never changes, so this is how one can hold itself.
    """
    type_name: _typing.ClassVar[str]
    name: bytes
    @classmethod
    def get(cls, name: bytes, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMTargetExtType(_ir.Type, kind="type/llvm.target"):
    """A type that only a target understands: `!llvm.target<\"spirv.Image\", f32, 1, 0>`"""
    type_name: _typing.ClassVar[str]
    extTypeName: str
    typeParams: list[_ir.Type]
    intParams: list[int]
    @classmethod
    def get(
        cls, extTypeName: str, typeParams: _abc.Sequence[_ir.Type], intParams: _abc.Sequence[int], *,
        context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class LLVMVoidType(_ir.Type, kind="type/llvm.void"):
    """The result type of a function that returns nothing"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMTokenType(_ir.Type, kind="type/llvm.token"):
    """A value whose origin must stay visible"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMLabelType(_ir.Type, kind="type/llvm.label"):
    """The type of a block"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMMetadataType(_ir.Type, kind="type/llvm.metadata"):
    """The type of metadata as an argument"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMPPCFP128Type(_ir.Type, kind="type/llvm.ppc_fp128"):
    """PowerPC's float of 128 bits, which is a pair of `f64`"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LLVMX86AMXType(_ir.Type, kind="type/llvm.x86_amx"):
    """A tile register of x86"""
    type_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class UndefAttr(_ir.Attribute, kind="attribute/llvm.undef"):
    """The value of `mlir.undef`"""
    attr_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class PoisonAttr(_ir.Attribute, kind="attribute/llvm.poison"):
    """The value of `mlir.poison`"""
    attr_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class ZeroAttr(_ir.Attribute, kind="attribute/llvm.zero"):
    """The value of `mlir.zero`"""
    attr_name: _typing.ClassVar[str]
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _typing.Self: ...

class MemoryEffectsAttr(_ir.Attribute, kind="attribute/llvm.memory_effects"):
    """What a function may do to each kind of memory"""
    attr_name: _typing.ClassVar[str]
    other: ModRefInfo
    argMem: ModRefInfo
    inaccessibleMem: ModRefInfo
    errnoMem: ModRefInfo
    targetMem0: ModRefInfo
    targetMem1: ModRefInfo
    @classmethod
    def get(
        cls, other: int | str, argMem: int | str, inaccessibleMem: int | str, errnoMem: int | str,
        targetMem0: int | str, targetMem1: int | str, *, context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class DereferenceableAttr(_ir.Attribute, kind="attribute/llvm.dereferenceable"):
    """Promises that so many bytes can be read at a pointer, unless it may be null and is"""
    attr_name: _typing.ClassVar[str]
    bytes_: int
    mayBeNull: bool
    @classmethod
    def get(cls, bytes_: int, mayBeNull: bool | None = None, *, context: _ir.Context | None = None) -> _typing.Self: ...

class VScaleRangeAttr(_ir.Attribute, kind="attribute/llvm.vscale_range"):
    """The bounds of the factor by which scalable vectors grow"""
    attr_name: _typing.ClassVar[str]
    minRange: _ir.Attribute
    maxRange: _ir.Attribute
    @classmethod
    def get(
        cls, minRange: _ir.Attribute, maxRange: _ir.Attribute, *, context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class VecTypeHintAttr(_ir.Attribute, kind="attribute/llvm.vec_type_hint"):
    """The type that an OpenCL kernel mostly computes with"""
    attr_name: _typing.ClassVar[str]
    hint: _ir.TypeAttr
    is_signed: bool
    @classmethod
    def get(
        cls, hint: _ir.Attribute, is_signed: bool | None = None, *, context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class TargetFeaturesAttr(_ir.Attribute, kind="attribute/llvm.target_features"):
    """Features of the processor, each turned on with `+` or off with `-`"""
    attr_name: _typing.ClassVar[str]
    features: list[_ir.Attribute]
    @classmethod
    def get(cls, features: _abc.Sequence[_ir.Attribute], *, context: _ir.Context | None = None) -> _typing.Self: ...

class BlockTagAttr(_ir.Attribute, kind="attribute/llvm.blocktag"):
    """A number that marks a block within its function"""
    attr_name: _typing.ClassVar[str]
    id: int
    @classmethod
    def get(cls, id: int, *, context: _ir.Context | None = None) -> _typing.Self: ...

class BlockAddressAttr(_ir.Attribute, kind="attribute/llvm.blockaddress"):
    """A marked block of a function"""
    attr_name: _typing.ClassVar[str]
    function: _ir.FlatSymbolRefAttr
    tag: BlockTagAttr
    @classmethod
    def get(
        cls, function: _ir.Attribute, tag: _ir.Attribute, *, context: _ir.Context | None = None,
    ) -> _typing.Self: ...

class FastmathFlagsAttr(_ir.Attribute, kind="attribute/llvm.fastmath"):
    """What an op on floats may assume, and how it may be rewritten"""
    attr_name: _typing.ClassVar[str]
    value: FastmathFlags
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class IntegerOverflowFlagsAttr(_ir.Attribute, kind="attribute/llvm.overflow"):
    """Makes the result poison if it wraps as a signed number (`nsw`) or as an unsigned one (`nuw`)"""
    attr_name: _typing.ClassVar[str]
    value: IntegerOverflowFlags
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class LinkageAttr(_ir.Attribute, kind="attribute/llvm.linkage"):
    """How the linker treats a symbol"""
    attr_name: _typing.ClassVar[str]
    value: Linkage
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class CConvAttr(_ir.Attribute, kind="attribute/llvm.cconv"):
    """A calling convention"""
    attr_name: _typing.ClassVar[str]
    value: CConv
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class TailCallKindAttr(_ir.Attribute, kind="attribute/llvm.tailcallkind"):
    """Whether a call may, must or must not reuse its caller's frame"""
    attr_name: _typing.ClassVar[str]
    value: TailCallKind
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class FramePointerKindAttr(_ir.Attribute, kind="attribute/llvm.framePointerKind"):
    """Which functions keep a frame pointer"""
    attr_name: _typing.ClassVar[str]
    value: FramePointerKind
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class UWTableKindAttr(_ir.Attribute, kind="attribute/llvm.uwtableKind"):
    """Whether a function has an unwind table, and if that is right at each instruction"""
    attr_name: _typing.ClassVar[str]
    value: UWTableKind
    @classmethod
    def get(cls, value: int | str, *, context: _ir.Context | None = None) -> _typing.Self: ...

class ConstantOp(_ods.Op):
    """A number, or a vector, an array or a struct of constants

    An integer is cut or extended to the result's type, so it may be written as an `index`. A float may give an integer of
    its width. A string is an array of `i8`, and an array attribute an array or a struct.

    ```mlir
    %n = llvm.mlir.constant(42 : i32) : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    value: _ir.Attribute
    def __init__(self, res: _ir.Type, value: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def mlir_constant(res: _ir.Type, value: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class UndefOp(_ods.Op):
    """A value that may have any bits, and other ones at each use

    ```mlir
    %u = llvm.mlir.undef : !llvm.struct<(i32, f32)>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def mlir_undef(res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class PoisonOp(_ods.Op):
    """A value that stands for the result of something undefined

    ```mlir
    %p = llvm.mlir.poison : vector<4xi32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def mlir_poison(res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ZeroOp(_ods.Op):
    """The value whose bits are all zero, such as the null pointer

    ```mlir
    %null = llvm.mlir.zero : !llvm.ptr
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def mlir_zero(res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class NoneTokenOp(_ods.Op):
    """The empty token

    ```mlir
    %t = llvm.mlir.none : !llvm.token
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    def __init__(self, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def mlir_none(*, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class AddOp(_ods.Op):
    """The sum of two integers"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def add(
    lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SubOp(_ods.Op):
    """The difference of two integers"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sub(
    lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MulOp(_ods.Op):
    """The product of two integers"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mul(
    lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UDivOp(_ods.Op):
    """The unsigned quotient"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def udiv(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SDivOp(_ods.Op):
    """The signed quotient, rounded toward zero"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def sdiv(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class URemOp(_ods.Op):
    """The unsigned remainder"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def urem(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SRemOp(_ods.Op):
    """The signed remainder, with the sign of the dividend"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def srem(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AndOp(_ods.Op):
    """The bits that both operands have"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def and_(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class XOrOp(_ods.Op):
    """The bits that just one operand has"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def xor(
    lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShlOp(_ods.Op):
    """Shifts to the left"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def shl(
    lhs: _ods.Operand, rhs: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LShrOp(_ods.Op):
    """Shifts to the right, and fills with zeros"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def lshr(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AShrOp(_ods.Op):
    """Shifts to the right, and fills with the sign"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    isExact: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def ashr(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isExact: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FAddOp(_ods.Op):
    """The sum of two floats"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fadd(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FSubOp(_ods.Op):
    """The difference of two floats"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fsub(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FMulOp(_ods.Op):
    """The product of two floats"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fmul(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FDivOp(_ods.Op):
    """The quotient of two floats"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fdiv(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FRemOp(_ods.Op):
    """The remainder of two floats, with the sign of the dividend"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def frem(
    lhs: _ods.Operand, rhs: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SExtOp(_ods.Op):
    """Widens an integer with copies of its sign"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def sext(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ZExtOp(_ods.Op):
    """Widens an integer with zeros"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    nonNeg: bool
    def __init__(
        self, res: _ir.Type, arg: _ods.Operand, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def zext(
    res: _ir.Type, arg: _ods.Operand, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SIToFPOp(_ods.Op):
    """The float nearest to a signed integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def sitofp(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class UIToFPOp(_ods.Op):
    """The float nearest to an unsigned integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    nonNeg: bool
    def __init__(
        self, res: _ir.Type, arg: _ods.Operand, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def uitofp(
    res: _ir.Type, arg: _ods.Operand, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FPToSIOp(_ods.Op):
    """Rounds a float toward zero, to a signed integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fptosi(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class FPToUIOp(_ods.Op):
    """Rounds a float toward zero, to an unsigned integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fptoui(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class FPExtOp(_ods.Op):
    """Widens a float"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fpext(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class FPTruncOp(_ods.Op):
    """Rounds a float to a narrower type"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def fptrunc(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class PtrToIntOp(_ods.Op):
    """An address as an integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def ptrtoint(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class OrOp(_ods.Op):
    """The bits that either operand has

    ```mlir
    %r = llvm.or disjoint %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    isDisjoint: bool
    def __init__(
        self, lhs: _ods.Operand, rhs: _ods.Operand, *, isDisjoint: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def or_(
    lhs: _ods.Operand, rhs: _ods.Operand, *, isDisjoint: bool | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FNegOp(_ods.Op):
    """A float with its sign flipped

    ```mlir
    %r = llvm.fneg %x {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    operand: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, operand: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fneg(
    operand: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ICmpOp(_ods.Op):
    """Compares integers or pointers

    ```mlir
    %less = llvm.icmp \"slt\" %a, %b : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    predicate: _ir.Attribute
    def __init__(
        self, predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def icmp(
    predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FCmpOp(_ods.Op):
    """Compares floats

    ```mlir
    %less = llvm.fcmp \"olt\" %a, %b : vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    predicate: _ir.Attribute
    def __init__(
        self, predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def fcmp(
    predicate: int | str | _ir.Attribute, lhs: _ods.Operand, rhs: _ods.Operand, *,
    fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SelectOp(_ods.Op):
    """One of two values, by a condition

    ```mlir
    %r = llvm.select %c, %a, %b : i1, f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    trueValue: _ir.Value
    falseValue: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, condition: _ods.Operand, trueValue: _ods.Operand, falseValue: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def select(
    condition: _ods.Operand, trueValue: _ods.Operand, falseValue: _ods.Operand, *,
    fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FreezeOp(_ods.Op):
    """Its operand, with any fixed bits in place of those that are undefined or poison

    ```mlir
    %r = llvm.freeze %x : i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, val: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def freeze(
    val: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TruncOp(_ods.Op):
    """The low bits of an integer

    ```mlir
    %r = llvm.trunc %x overflow<nsw> : i64 to i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    overflowFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, arg: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def trunc(
    res: _ir.Type, arg: _ods.Operand, overflowFlags: int | str | _ir.Attribute | None = None, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IntToPtrOp(_ods.Op):
    """An integer as an address

    ```mlir
    %p = llvm.inttoptr %n : i64 to !llvm.ptr
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    dereferenceable: DereferenceableAttr | None
    def __init__(
        self, res: _ir.Type, arg: _ods.Operand, *, dereferenceable: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def inttoptr(
    res: _ir.Type, arg: _ods.Operand, *, dereferenceable: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AddrSpaceCastOp(_ods.Op):
    """A pointer to the same place, in another address space

    ```mlir
    %q = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def addrspacecast(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class BitcastOp(_ods.Op):
    """The same bits as another type

    ```mlir
    %bits = llvm.bitcast %x : f32 to i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def bitcast(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class ExtractElementOp(_ods.Op):
    """One element of a vector

    ```mlir
    %x = llvm.extractelement %v[%i : i32] : vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    vector: _ir.Value
    position: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, vector: _ods.Operand, position: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def extractelement(
    vector: _ods.Operand, position: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InsertElementOp(_ods.Op):
    """A vector with one element replaced

    ```mlir
    %w = llvm.insertelement %x, %v[%i : i32] : vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    vector: _ir.Value
    value: _ir.Value
    position: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, vector: _ods.Operand, value: _ods.Operand, position: _ods.Operand, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def insertelement(
    vector: _ods.Operand, value: _ods.Operand, position: _ods.Operand, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ShuffleVectorOp(_ods.Op):
    """A vector of chosen elements of two others

    The mask counts through `v1` and then `v2`. -1 gives poison.

    ```mlir
    %w = llvm.shufflevector %a, %b [0, 5, -1] : vector<4xf32>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    v1: _ir.Value
    v2: _ir.Value
    res: _ir.OpResult
    mask: _ir.DenseArrayAttr[_typing.Any]
    @_typing.overload
    def __init__(
        self, res: _ir.Type, v1: _ods.Operand, v2: _ods.Operand, mask: _abc.Sequence[float] | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, v1: _ods.Operand, v2: _ods.Operand, mask: _abc.Sequence[float] | _ir.Attribute, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def shufflevector(
    res: _ir.Type, v1: _ods.Operand, v2: _ods.Operand, mask: _abc.Sequence[float] | _ir.Attribute, *,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
@_typing.overload
def shufflevector(
    v1: _ods.Operand, v2: _ods.Operand, mask: _abc.Sequence[float] | _ir.Attribute, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExtractValueOp(_ods.Op):
    """A part of an array or a struct

    The position has an index for each level that it goes down.

    ```mlir
    %x = llvm.extractvalue %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    container: _ir.Value
    res: _ir.OpResult
    position: _ir.DenseArrayAttr[_typing.Any]
    @_typing.overload
    def __init__(
        self, res: _ir.Type, container: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, container: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def extractvalue(
    res: _ir.Type, container: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...
@_typing.overload
def extractvalue(
    container: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InsertValueOp(_ods.Op):
    """An array or a struct with one part replaced

    The position has an index for each level that it goes down.

    ```mlir
    %t = llvm.insertvalue %x, %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    container: _ir.Value
    value: _ir.Value
    res: _ir.OpResult
    position: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, container: _ods.Operand, value: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def insertvalue(
    container: _ods.Operand, value: _ods.Operand, position: _abc.Sequence[float] | _ir.Attribute, *,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AllocaOp(_ods.Op):
    """Room on the stack for some values of one type

    It lasts until the function returns.

    ```mlir
    %p = llvm.alloca %n x f32 {alignment = 16 : i64} : (i64) -> !llvm.ptr
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arraySize: _ir.Value
    res: _ir.OpResult
    alignment: _ir.IntegerAttr | None
    elem_type: _ir.TypeAttr
    inalloca: bool
    def __init__(
        self, res: _ir.Type, arraySize: _ods.Operand, elem_type: _ir.Type | _ir.Attribute, *,
        alignment: int | _ir.Attribute | None = None, inalloca: bool | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def alloca(
    res: _ir.Type, arraySize: _ods.Operand, elem_type: _ir.Type | _ir.Attribute, *,
    alignment: int | _ir.Attribute | None = None, inalloca: bool | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class GEPOp(_ods.Op):
    """The address of an element or a field

    The first index counts whole values of `elem_type` from the base. Each further one goes down into an array, a vector or a
    struct. One into a struct must be a constant. No memory is touched.

    ```mlir
    %q = llvm.getelementptr inbounds %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, f32)>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    base: _ir.Value
    dynamicIndices: _ir.OpOperandList
    res: _ir.OpResult
    rawConstantIndices: _ir.DenseArrayAttr[_typing.Any]
    elem_type: _ir.TypeAttr
    noWrapFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, base: _ods.Operand, dynamicIndices: _ods.Operands,
        rawConstantIndices: _abc.Sequence[float] | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute,
        noWrapFlags: int | str | _ir.Attribute | None = None, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def getelementptr(
    res: _ir.Type, base: _ods.Operand, dynamicIndices: _ods.Operands,
    rawConstantIndices: _abc.Sequence[float] | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute,
    noWrapFlags: int | str | _ir.Attribute | None = None, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LoadOp(_ods.Op):
    """Reads a value from memory

    ```mlir
    %x = llvm.load %p : !llvm.ptr -> f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    addr: _ir.Value
    res: _ir.OpResult
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    nontemporal: bool
    invariantGroup: bool
    ordering: _ir.Attribute
    invariant: bool
    dereferenceable: DereferenceableAttr | None
    def __init__(
        self, res: _ir.Type, addr: _ods.Operand, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
        noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
        volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
        nontemporal: bool | _ir.Attribute | None = None, invariantGroup: bool | _ir.Attribute | None = None,
        ordering: int | str | _ir.Attribute | None = None, invariant: bool | _ir.Attribute | None = None,
        dereferenceable: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def load(
    res: _ir.Type, addr: _ods.Operand, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
    noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
    volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
    nontemporal: bool | _ir.Attribute | None = None, invariantGroup: bool | _ir.Attribute | None = None,
    ordering: int | str | _ir.Attribute | None = None, invariant: bool | _ir.Attribute | None = None,
    dereferenceable: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class StoreOp(_ods.Op):
    """Writes a value to memory

    ```mlir
    llvm.store volatile %x, %p : f32, !llvm.ptr
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    addr: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    nontemporal: bool
    invariantGroup: bool
    ordering: _ir.Attribute
    def __init__(
        self, value: _ods.Operand, addr: _ods.Operand, *, access_groups: _typing.Any = None,
        alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None,
        alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None,
        syncscope: str | _ir.Attribute | None = None, nontemporal: bool | _ir.Attribute | None = None,
        invariantGroup: bool | _ir.Attribute | None = None, ordering: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def store(
    value: _ods.Operand, addr: _ods.Operand, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
    noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
    volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
    nontemporal: bool | _ir.Attribute | None = None, invariantGroup: bool | _ir.Attribute | None = None,
    ordering: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> StoreOp: ...

class AtomicRMWOp(_ods.Op):
    """Combines a value with one in memory, at once, and gives what was there

    ```mlir
    %old = llvm.atomicrmw add %p, %one monotonic : !llvm.ptr, i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    val: _ir.Value
    res: _ir.OpResult
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    bin_op: _ir.Attribute
    ordering: _ir.Attribute
    def __init__(
        self, bin_op: int | str | _ir.Attribute, ptr: _ods.Operand, val: _ods.Operand,
        ordering: int | str | _ir.Attribute, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
        noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
        volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def atomicrmw(
    bin_op: int | str | _ir.Attribute, ptr: _ods.Operand, val: _ods.Operand, ordering: int | str | _ir.Attribute, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
    volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AtomicCmpXchgOp(_ods.Op):
    """Writes a value if memory holds the expected one, at once

    It gives a struct of what was there, and whether it wrote. A `weak` one may fail for no reason.

    ```mlir
    %pair = llvm.cmpxchg %p, %old, %new acq_rel monotonic : !llvm.ptr, i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    cmp: _ir.Value
    val: _ir.Value
    res: _ir.OpResult
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    success_ordering: _ir.Attribute
    failure_ordering: _ir.Attribute
    weak: bool
    @_typing.overload
    def __init__(
        self, res: _ir.Type, ptr: _ods.Operand, cmp: _ods.Operand, val: _ods.Operand,
        success_ordering: int | str | _ir.Attribute, failure_ordering: int | str | _ir.Attribute, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
        volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
        weak: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...
    @_typing.overload
    def __init__(
        self, ptr: _ods.Operand, cmp: _ods.Operand, val: _ods.Operand, success_ordering: int | str | _ir.Attribute,
        failure_ordering: int | str | _ir.Attribute, *, access_groups: _typing.Any = None,
        alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None,
        alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None,
        syncscope: str | _ir.Attribute | None = None, weak: bool | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

@_typing.overload
def cmpxchg(
    res: _ir.Type, ptr: _ods.Operand, cmp: _ods.Operand, val: _ods.Operand, success_ordering: int | str | _ir.Attribute,
    failure_ordering: int | str | _ir.Attribute, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
    noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
    volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
    weak: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
@_typing.overload
def cmpxchg(
    ptr: _ods.Operand, cmp: _ods.Operand, val: _ods.Operand, success_ordering: int | str | _ir.Attribute,
    failure_ordering: int | str | _ir.Attribute, *, access_groups: _typing.Any = None, alias_scopes: _typing.Any = None,
    noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None, alignment: int | _ir.Attribute | None = None,
    volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None,
    weak: bool | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FenceOp(_ods.Op):
    """Orders the accesses before it against those after it

    ```mlir
    llvm.fence syncscope(\"agent\") seq_cst
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    ordering: _ir.Attribute
    syncscope: _ir.StringAttr | None
    def __init__(
        self, ordering: int | str | _ir.Attribute, *, syncscope: str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def fence(
    ordering: int | str | _ir.Attribute, *, syncscope: str | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> FenceOp: ...

class VaArgOp(_ods.Op):
    """Takes the next of a list of arguments

    ```mlir
    %n = llvm.va_arg %list : (!llvm.ptr) -> i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def va_arg(res: _ir.Type, arg: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class BrOp(_ods.Op):
    """Goes to a block

    ```mlir
    llvm.br ^next(%a : i32)
    ^next(%b: i32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    destOperands: _ir.OpOperandList
    dest: _ir.Block
    loop_annotation: _ir.Attribute | None
    def __init__(
        self, destOperands: _ods.Operands, dest: _ir.Block, *, loop_annotation: _typing.Any = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def br(
    destOperands: _ods.Operands, dest: _ir.Block, *, loop_annotation: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> BrOp: ...

class CondBrOp(_ods.Op):
    """Goes to the first block if a condition is true, and else to the second

    ```mlir
    llvm.cond_br %c weights([9, 1]), ^join(%a : f32), ^join(%b : f32)
    ^join(%chosen: f32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    condition: _ir.Value
    trueDestOperands: _ir.OpOperandList
    falseDestOperands: _ir.OpOperandList
    trueDest: _ir.Block
    falseDest: _ir.Block
    branch_weights: _ir.DenseArrayAttr[_typing.Any] | None
    loop_annotation: _ir.Attribute | None
    def __init__(
        self, condition: _ods.Operand, trueDestOperands: _ods.Operands, falseDestOperands: _ods.Operands,
        trueDest: _ir.Block, falseDest: _ir.Block, *,
        branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None, loop_annotation: _typing.Any = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def cond_br(
    condition: _ods.Operand, trueDestOperands: _ods.Operands, falseDestOperands: _ods.Operands, trueDest: _ir.Block,
    falseDest: _ir.Block, *, branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None,
    loop_annotation: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> CondBrOp: ...

class SwitchOp(_ods.Op):
    """Goes to the block that is listed for an integer, or else to the default

    ```mlir
    llvm.switch %k : i64, ^join(%a : f32) [
      -1: ^join(%b : f32)
    ]
    ^join(%chosen: f32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    value: _ir.Value
    defaultOperands: _ir.OpOperandList
    caseOperands: _ir.OpOperandList
    defaultDestination: _ir.Block
    caseDestinations: _ir.OpSuccessors
    branch_weights: _ir.DenseArrayAttr[_typing.Any] | None
    case_values: _ir.DenseElementsAttr | None
    case_operand_segments: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, value: _ods.Operand, defaultOperands: _ods.Operands, caseOperands: _ods.Operands,
        case_operand_segments: _abc.Sequence[float] | _ir.Attribute, defaultDestination: _ir.Block,
        caseDestinations: _abc.Sequence[_ir.Block], *,
        branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None, case_values: _typing.Any = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def switch(
    value: _ods.Operand, defaultOperands: _ods.Operands, caseOperands: _ods.Operands,
    case_operand_segments: _abc.Sequence[float] | _ir.Attribute, defaultDestination: _ir.Block,
    caseDestinations: _abc.Sequence[_ir.Block], *, branch_weights: _abc.Sequence[float] | _ir.Attribute | None = None,
    case_values: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> SwitchOp: ...

class IndirectBrOp(_ods.Op):
    """Goes to the block at an address, which must be one of those listed

    ```mlir
    llvm.indirectbr %p : !llvm.ptr, [^next(%a : i32)]
    ^next(%b: i32):
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    addr: _ir.Value
    succOperands: _ir.OpOperandList
    destinations: _ir.OpSuccessors
    indbr_operand_segments: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, addr: _ods.Operand, succOperands: _ods.Operands,
        indbr_operand_segments: _abc.Sequence[float] | _ir.Attribute, destinations: _abc.Sequence[_ir.Block], *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def indirectbr(
    addr: _ods.Operand, succOperands: _ods.Operands, indbr_operand_segments: _abc.Sequence[float] | _ir.Attribute,
    destinations: _abc.Sequence[_ir.Block], *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> IndirectBrOp: ...

class BlockTagOp(_ods.Op):
    """Marks its block, so that `blockaddress` can name it

    ```mlir
    llvm.blocktag <id = 1>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    tag: BlockTagAttr
    def __init__(self, tag: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def blocktag(tag: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> BlockTagOp: ...

class ReturnOp(_ods.Op):
    """Leaves a function, or gives a global its value

    ```mlir
    builtin.module {
      llvm.func @same(%a: i8) -> i8 {
        llvm.return %a : i8
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg: _ir.Value | None
    def __init__(self, *, arg: _ods.Operand | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def return_(*, arg: _ods.Operand | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ReturnOp: ...

class UnreachableOp(_ods.Op):
    """Ends a block that control never gets to the end of

    ```mlir
    builtin.module {
      llvm.func @never() {
        llvm.unreachable
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    def __init__(self, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def unreachable(*, loc: _ods.Loc = None, ip: _ods.Ip = None) -> UnreachableOp: ...

class CallOp(_ods.Op):
    """Calls a function, by name or through a pointer

    With no `callee`, the first operand is the pointer. A call of a function that takes further arguments gives that
    function's type in `vararg(...)`.

    ```mlir
    builtin.module {
      llvm.func @again(%a: i8) -> i8 {
        %r = llvm.call @again(%a) : (i8) -> i8
        llvm.return %r : i8
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    callee_operands: _ir.OpOperandList
    op_bundle_operands: _ir.OpOperandList
    result: _ir.OpResult | None
    fastmathFlags: _ir.Attribute
    op_bundle_tags: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    var_callee_type: _ir.TypeAttr | None
    callee: _ir.FlatSymbolRefAttr | None
    CConv: _ir.Attribute
    TailCallKind: _ir.Attribute
    memory_effects: MemoryEffectsAttr | None
    convergent: bool
    no_unwind: bool
    will_return: bool
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    op_bundle_sizes: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, result: _ir.Type | None, callee_operands: _ods.Operands, op_bundle_operands: _ods.Operands,
        op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, op_bundle_tags: _typing.Any = None,
        arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, access_groups: _typing.Any = None,
        alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None, tbaa: _typing.Any = None,
        var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: str | _ir.Attribute | None = None,
        CConv: int | str | _ir.Attribute | None = None, TailCallKind: int | str | _ir.Attribute | None = None,
        memory_effects: _typing.Any = None, convergent: bool | _ir.Attribute | None = None,
        no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None,
        no_inline: bool | _ir.Attribute | None = None, always_inline: bool | _ir.Attribute | None = None,
        inline_hint: bool | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def call(
    result: _ir.Type | None, callee_operands: _ods.Operands, op_bundle_operands: _ods.Operands,
    op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    op_bundle_tags: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, var_callee_type: _ir.Type | _ir.Attribute | None = None,
    callee: str | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None,
    TailCallKind: int | str | _ir.Attribute | None = None, memory_effects: _typing.Any = None,
    convergent: bool | _ir.Attribute | None = None, no_unwind: bool | _ir.Attribute | None = None,
    will_return: bool | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None,
    always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | CallOp: ...

class CallIntrinsicOp(_ods.Op):
    """Calls an intrinsic by its name in LLVM

    ```mlir
    %r = llvm.call_intrinsic \"llvm.canonicalize.f32\"(%x) : (f32) -> f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    args: _ir.OpOperandList
    op_bundle_operands: _ir.OpOperandList
    res: _ir.OpResult | None
    fastmathFlags: _ir.Attribute
    op_bundle_tags: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    intrin: _ir.StringAttr
    op_bundle_sizes: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, res: _ir.Type | None, args: _ods.Operands, op_bundle_operands: _ods.Operands, intrin: str | _ir.Attribute,
        op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, op_bundle_tags: _typing.Any = None,
        arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def call_intrinsic(
    res: _ir.Type | None, args: _ods.Operands, op_bundle_operands: _ods.Operands, intrin: str | _ir.Attribute,
    op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    op_bundle_tags: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | CallIntrinsicOp: ...

class InlineAsmOp(_ods.Op):
    """Runs assembly code

    The constraints say where each operand and the result are, as in LLVM.

    ```mlir
    %r = llvm.inline_asm \"bswap $0\", \"=r,0\" %x : (i32) -> i32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    args: _ir.OpOperandList
    res: _ir.OpResult | None
    asm_string: _ir.StringAttr
    constraints: _ir.StringAttr
    has_side_effects: bool
    is_align_stack: bool
    tail_call_kind: _ir.Attribute
    asm_dialect: _ir.Attribute | None
    operand_attrs: _ir.ArrayAttr | None
    def __init__(
        self, res: _ir.Type | None, args: _ods.Operands, asm_string: str | _ir.Attribute,
        constraints: str | _ir.Attribute, *, has_side_effects: bool | _ir.Attribute | None = None,
        is_align_stack: bool | _ir.Attribute | None = None, tail_call_kind: int | str | _ir.Attribute | None = None,
        asm_dialect: int | str | _ir.Attribute | None = None, operand_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def inline_asm(
    res: _ir.Type | None, args: _ods.Operands, asm_string: str | _ir.Attribute, constraints: str | _ir.Attribute, *,
    has_side_effects: bool | _ir.Attribute | None = None, is_align_stack: bool | _ir.Attribute | None = None,
    tail_call_kind: int | str | _ir.Attribute | None = None, asm_dialect: int | str | _ir.Attribute | None = None,
    operand_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult | _ir.OpResultList | InlineAsmOp: ...

class LLVMFuncOp(_ods.Op):
    """A function

    With no body it is defined elsewhere. Its linkage, visibility, `unnamed_addr` and calling convention stand before its name, in
    that order, and `...` after its arguments lets it take more. LLVM's attributes of parameters are written as `{llvm.noalias}`.

    ```mlir
    builtin.module {
      llvm.func internal fastcc @first(%a: f32, %b: !llvm.ptr {llvm.noalias}) -> f32 {
        llvm.return %a : f32
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    body: _ir.Region
    sym_name: _ir.StringAttr
    dso_local: bool
    visibility_: _ir.Attribute
    unnamed_addr: _ir.Attribute | None
    alignment: _ir.IntegerAttr | None
    section: _ir.StringAttr | None
    comdat: _ir.Attribute | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    function_type: _ir.TypeAttr
    sym_visibility: _ir.StringAttr | None
    linkage: _ir.Attribute
    CConv: _ir.Attribute
    convergent: bool
    personality: _ir.FlatSymbolRefAttr | None
    garbageCollector: _ir.StringAttr | None
    passthrough: _ir.ArrayAttr | None
    function_entry_count: _ir.IntegerAttr | None
    memory_effects: MemoryEffectsAttr | None
    arm_streaming: bool
    arm_locally_streaming: bool
    arm_streaming_compatible: bool
    arm_new_za: bool
    arm_in_za: bool
    arm_out_za: bool
    arm_inout_za: bool
    arm_preserves_za: bool
    vscale_range: VScaleRangeAttr | None
    frame_pointer: _ir.Attribute | None
    target_cpu: _ir.StringAttr | None
    tune_cpu: _ir.StringAttr | None
    reciprocal_estimates: _ir.StringAttr | None
    prefer_vector_width: _ir.StringAttr | None
    target_features: TargetFeaturesAttr | None
    no_infs_fp_math: _ir.BoolAttr | None
    no_nans_fp_math: _ir.BoolAttr | None
    no_signed_zeros_fp_math: _ir.BoolAttr | None
    denormal_fp_math: _ir.StringAttr | None
    denormal_fp_math_f32: _ir.StringAttr | None
    fp_contract: _ir.StringAttr | None
    instrument_function_entry: _ir.StringAttr | None
    instrument_function_exit: _ir.StringAttr | None
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    no_unwind: bool
    will_return: bool
    optimize_none: bool
    vec_type_hint: VecTypeHintAttr | None
    work_group_size_hint: _ir.DenseArrayAttr[_typing.Any] | None
    reqd_work_group_size: _ir.DenseArrayAttr[_typing.Any] | None
    intel_reqd_sub_group_size: _ir.IntegerAttr | None
    uwtable_kind: _ir.Attribute | None
    def __init__(
        self, sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *,
        dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
        unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
        section: str | _ir.Attribute | None = None, comdat: _typing.Any = None, arg_attrs: _typing.Any = None,
        res_attrs: _typing.Any = None, sym_visibility: str | _ir.Attribute | None = None,
        linkage: int | str | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None,
        convergent: bool | _ir.Attribute | None = None, personality: str | _ir.Attribute | None = None,
        garbageCollector: str | _ir.Attribute | None = None, passthrough: _typing.Any = None,
        function_entry_count: int | _ir.Attribute | None = None, memory_effects: _typing.Any = None,
        arm_streaming: bool | _ir.Attribute | None = None, arm_locally_streaming: bool | _ir.Attribute | None = None,
        arm_streaming_compatible: bool | _ir.Attribute | None = None, arm_new_za: bool | _ir.Attribute | None = None,
        arm_in_za: bool | _ir.Attribute | None = None, arm_out_za: bool | _ir.Attribute | None = None,
        arm_inout_za: bool | _ir.Attribute | None = None, arm_preserves_za: bool | _ir.Attribute | None = None,
        vscale_range: _typing.Any = None, frame_pointer: int | str | _ir.Attribute | None = None,
        target_cpu: str | _ir.Attribute | None = None, tune_cpu: str | _ir.Attribute | None = None,
        reciprocal_estimates: str | _ir.Attribute | None = None, prefer_vector_width: str | _ir.Attribute | None = None,
        target_features: _typing.Any = None, no_infs_fp_math: bool | _ir.Attribute | None = None,
        no_nans_fp_math: bool | _ir.Attribute | None = None,
        no_signed_zeros_fp_math: bool | _ir.Attribute | None = None,
        denormal_fp_math: str | _ir.Attribute | None = None, denormal_fp_math_f32: str | _ir.Attribute | None = None,
        fp_contract: str | _ir.Attribute | None = None, instrument_function_entry: str | _ir.Attribute | None = None,
        instrument_function_exit: str | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None,
        always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None,
        no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None,
        optimize_none: bool | _ir.Attribute | None = None, vec_type_hint: _typing.Any = None,
        work_group_size_hint: _abc.Sequence[float] | _ir.Attribute | None = None,
        reqd_work_group_size: _abc.Sequence[float] | _ir.Attribute | None = None,
        intel_reqd_sub_group_size: int | _ir.Attribute | None = None,
        uwtable_kind: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def func(
    sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *,
    dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
    unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
    section: str | _ir.Attribute | None = None, comdat: _typing.Any = None, arg_attrs: _typing.Any = None,
    res_attrs: _typing.Any = None, sym_visibility: str | _ir.Attribute | None = None,
    linkage: int | str | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None,
    convergent: bool | _ir.Attribute | None = None, personality: str | _ir.Attribute | None = None,
    garbageCollector: str | _ir.Attribute | None = None, passthrough: _typing.Any = None,
    function_entry_count: int | _ir.Attribute | None = None, memory_effects: _typing.Any = None,
    arm_streaming: bool | _ir.Attribute | None = None, arm_locally_streaming: bool | _ir.Attribute | None = None,
    arm_streaming_compatible: bool | _ir.Attribute | None = None, arm_new_za: bool | _ir.Attribute | None = None,
    arm_in_za: bool | _ir.Attribute | None = None, arm_out_za: bool | _ir.Attribute | None = None,
    arm_inout_za: bool | _ir.Attribute | None = None, arm_preserves_za: bool | _ir.Attribute | None = None,
    vscale_range: _typing.Any = None, frame_pointer: int | str | _ir.Attribute | None = None,
    target_cpu: str | _ir.Attribute | None = None, tune_cpu: str | _ir.Attribute | None = None,
    reciprocal_estimates: str | _ir.Attribute | None = None, prefer_vector_width: str | _ir.Attribute | None = None,
    target_features: _typing.Any = None, no_infs_fp_math: bool | _ir.Attribute | None = None,
    no_nans_fp_math: bool | _ir.Attribute | None = None, no_signed_zeros_fp_math: bool | _ir.Attribute | None = None,
    denormal_fp_math: str | _ir.Attribute | None = None, denormal_fp_math_f32: str | _ir.Attribute | None = None,
    fp_contract: str | _ir.Attribute | None = None, instrument_function_entry: str | _ir.Attribute | None = None,
    instrument_function_exit: str | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None,
    always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None,
    no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None,
    optimize_none: bool | _ir.Attribute | None = None, vec_type_hint: _typing.Any = None,
    work_group_size_hint: _abc.Sequence[float] | _ir.Attribute | None = None,
    reqd_work_group_size: _abc.Sequence[float] | _ir.Attribute | None = None,
    intel_reqd_sub_group_size: int | _ir.Attribute | None = None, uwtable_kind: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> LLVMFuncOp: ...

class GlobalOp(_ods.Op):
    """A variable or a constant that lasts as long as the program

    Its first value is an attribute, or what its region returns. With neither it is defined elsewhere. The type of a string need
    not be written.

    ```mlir
    builtin.module { llvm.mlir.global internal constant @greeting(\"hello\\00\") }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    initializer: _ir.Region
    sym_name: _ir.StringAttr
    dso_local: bool
    visibility_: _ir.Attribute
    unnamed_addr: _ir.Attribute | None
    alignment: _ir.IntegerAttr | None
    section: _ir.StringAttr | None
    comdat: _ir.Attribute | None
    global_type: _ir.TypeAttr
    linkage: _ir.Attribute
    constant: bool
    thread_local_: bool
    externally_initialized: bool
    value: _ir.Attribute | None
    addr_space: _ir.IntegerAttr
    dbg_exprs: _ir.ArrayAttr | None
    target_specific_attrs: _ir.ArrayAttr | None
    def __init__(
        self, sym_name: str | _ir.Attribute, global_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute,
        *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
        unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
        section: str | _ir.Attribute | None = None, comdat: _typing.Any = None,
        constant: bool | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None,
        externally_initialized: bool | _ir.Attribute | None = None, value: _typing.Any = None,
        addr_space: int | _ir.Attribute | None = None, dbg_exprs: _typing.Any = None,
        target_specific_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mlir_global(
    sym_name: str | _ir.Attribute, global_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *,
    dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
    unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None,
    section: str | _ir.Attribute | None = None, comdat: _typing.Any = None,
    constant: bool | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None,
    externally_initialized: bool | _ir.Attribute | None = None, value: _typing.Any = None,
    addr_space: int | _ir.Attribute | None = None, dbg_exprs: _typing.Any = None,
    target_specific_attrs: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> GlobalOp: ...

class AliasOp(_ods.Op):
    """Another name for the address that its region returns

    ```mlir
    builtin.module {
      llvm.func @stop()
      llvm.mlir.alias external @halt : !llvm.func<void ()> {
        %p = llvm.mlir.addressof @stop : !llvm.ptr
        llvm.return %p : !llvm.ptr
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    initializer: _ir.Region
    sym_name: _ir.StringAttr
    dso_local: bool
    visibility_: _ir.Attribute
    alias_type: _ir.TypeAttr
    linkage: _ir.Attribute
    thread_local_: bool
    unnamed_addr: _ir.Attribute | None
    def __init__(
        self, sym_name: str | _ir.Attribute, alias_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute,
        *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
        thread_local_: bool | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mlir_alias(
    sym_name: str | _ir.Attribute, alias_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *,
    dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
    thread_local_: bool | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> AliasOp: ...

class IFuncOp(_ods.Op):
    """A function whose address another one picks when the program is loaded

    ```mlir
    builtin.module {
      llvm.mlir.ifunc external @best : !llvm.func<f32 (f32)>, !llvm.ptr @pick
      llvm.func @pick() -> !llvm.ptr {
        %null = llvm.mlir.zero : !llvm.ptr
        llvm.return %null : !llvm.ptr
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    sym_name: _ir.StringAttr
    dso_local: bool
    visibility_: _ir.Attribute
    i_func_type: _ir.TypeAttr
    resolver: _ir.FlatSymbolRefAttr
    resolver_type: _ir.TypeAttr
    linkage: _ir.Attribute
    address_space: _ir.IntegerAttr
    unnamed_addr: _ir.Attribute
    def __init__(
        self, sym_name: str | _ir.Attribute, i_func_type: _ir.Type | _ir.Attribute, resolver: str | _ir.Attribute,
        resolver_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *,
        dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
        address_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mlir_ifunc(
    sym_name: str | _ir.Attribute, i_func_type: _ir.Type | _ir.Attribute, resolver: str | _ir.Attribute,
    resolver_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *,
    dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None,
    address_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> IFuncOp: ...

class AddressOfOp(_ods.Op):
    """The address of a global, a function or an alias

    ```mlir
    builtin.module {
      llvm.mlir.global @count(0 : i32) : i32
      %p = llvm.mlir.addressof @count : !llvm.ptr
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    global_name: _ir.FlatSymbolRefAttr
    def __init__(
        self, res: _ir.Type, global_name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def mlir_addressof(
    res: _ir.Type, global_name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class BlockAddressOp(_ods.Op):
    """The address of a block that has a `blocktag`, for `indirectbr`

    ```mlir
    builtin.module {
      llvm.func @again() {
        %p = llvm.blockaddress <function = @again, tag = <id = 1>> : !llvm.ptr
        llvm.br ^top
      ^top:
        llvm.blocktag <id = 1>
        llvm.indirectbr %p : !llvm.ptr, [^top]
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    block_addr: BlockAddressAttr
    def __init__(self, res: _ir.Type, block_addr: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def blockaddress(
    res: _ir.Type, block_addr: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ComdatOp(_ods.Op):
    """Holds the module's `comdat_selector`s

    ```mlir
    builtin.module {
      llvm.comdat @groups {
        llvm.comdat_selector @once any
      }
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    body: _ir.Region
    sym_name: _ir.StringAttr
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def comdat(sym_name: str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> ComdatOp: ...

class ComdatSelectorOp(_ods.Op):
    """A group of sections of which the linker keeps one copy"""
    OPERATION_NAME: _typing.ClassVar[str]
    sym_name: _ir.StringAttr
    comdat: _ir.Attribute
    def __init__(
        self, sym_name: str | _ir.Attribute, comdat: int | str | _ir.Attribute, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def comdat_selector(
    sym_name: str | _ir.Attribute, comdat: int | str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> ComdatSelectorOp: ...

class GlobalCtorsOp(_ods.Op):
    """Functions that run before `main`, the lowest priority first

    ```mlir
    builtin.module {
      llvm.func @start() {
        llvm.return
      }
      llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    priorities: _ir.ArrayAttr
    data: _ir.ArrayAttr
    ctors: _ir.ArrayAttr
    def __init__(
        self, priorities: _typing.Any, data: _typing.Any, ctors: _typing.Any, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def mlir_global_ctors(
    priorities: _typing.Any, data: _typing.Any, ctors: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> GlobalCtorsOp: ...

class GlobalDtorsOp(_ods.Op):
    """Functions that run after `main`, the highest priority first

    ```mlir
    builtin.module {
      llvm.func @stop() {
        llvm.return
      }
      llvm.mlir.global_dtors dtors = [@stop], priorities = [0 : i32], data = [#llvm.zero]
    }
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    priorities: _ir.ArrayAttr
    data: _ir.ArrayAttr
    dtors: _ir.ArrayAttr
    def __init__(
        self, priorities: _typing.Any, data: _typing.Any, dtors: _typing.Any, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def mlir_global_dtors(
    priorities: _typing.Any, data: _typing.Any, dtors: _typing.Any, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> GlobalDtorsOp: ...

class ACosOp(_ods.Op):
    """The arc cosine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_acos(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ASinOp(_ods.Op):
    """The arc sine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_asin(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ATanOp(_ods.Op):
    """The arc tangent"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_atan(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CosOp(_ods.Op):
    """The cosine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_cos(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CoshOp(_ods.Op):
    """The hyperbolic cosine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_cosh(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SinOp(_ods.Op):
    """The sine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sin(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SinhOp(_ods.Op):
    """The hyperbolic sine"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sinh(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanOp(_ods.Op):
    """The tangent"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_tan(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class TanhOp(_ods.Op):
    """The hyperbolic tangent"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_tanh(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpOp(_ods.Op):
    """e to a power"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_exp(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Exp2Op(_ods.Op):
    """2 to a power"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_exp2(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Exp10Op(_ods.Op):
    """10 to a power"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_exp10(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LogOp(_ods.Op):
    """The natural logarithm"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_log(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log2Op(_ods.Op):
    """The logarithm to base 2"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_log2(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class Log10Op(_ods.Op):
    """The logarithm to base 10"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_log10(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SqrtOp(_ods.Op):
    """The square root"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sqrt(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FAbsOp(_ods.Op):
    """A float with its sign cleared"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_fabs(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FCeilOp(_ods.Op):
    """Rounds up"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ceil(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FFloorOp(_ods.Op):
    """Rounds down"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_floor(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FTruncOp(_ods.Op):
    """Rounds toward zero"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_trunc(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RoundOp(_ods.Op):
    """Rounds to the nearest, and a half away from zero"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_round(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RoundEvenOp(_ods.Op):
    """Rounds to the nearest, and a half to even"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_roundeven(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class RintOp(_ods.Op):
    """Rounds in the current mode"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_rint(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class NearbyintOp(_ods.Op):
    """Rounds in the current mode, and raises no exception for that"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_nearbyint(
    in_: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ATan2Op(_ods.Op):
    """The angle of the point with height `a` and width `b`"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_atan2(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CopySignOp(_ods.Op):
    """`a` with the sign of `b`"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_copysign(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaxNumOp(_ods.Op):
    """The greater float, and of a NaN and a number the number"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_maxnum(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinNumOp(_ods.Op):
    """The lesser float, and of a NaN and a number the number"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_minnum(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MaximumOp(_ods.Op):
    """The greater float, or NaN if either is"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_maximum(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MinimumOp(_ods.Op):
    """The lesser float, or NaN if either is"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_minimum(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PowOp(_ods.Op):
    """`a` to the power `b`"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_pow(
    a: _ods.Operand, b: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FMAOp(_ods.Op):
    """`a * b + c`, rounded once"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    c: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_fma(
    a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FMulAddOp(_ods.Op):
    """`a * b + c`, rounded once or twice"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    c: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_fmuladd(
    a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class PowIOp(_ods.Op):
    """A float to an integer power"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    power: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, val: _ods.Operand, power: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_powi(
    res: _ir.Type, val: _ods.Operand, power: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LoadExpOp(_ods.Op):
    """A float times 2 to a power"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    power: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, val: _ods.Operand, power: _ods.Operand, *,
        fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ldexp(
    res: _ir.Type, val: _ods.Operand, power: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FractionExpOp(_ods.Op):
    """A struct of the fraction and the exponent of a float"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, val: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_frexp(
    res: _ir.Type, val: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class LroundOp(_ods.Op):
    """`intr.round`, as a `long`"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_lround(res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class LlroundOp(_ods.Op):
    """`intr.round`, as a `long long`"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_llround(res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class LrintOp(_ods.Op):
    """`intr.rint`, as a `long`"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_lrint(res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class LlrintOp(_ods.Op):
    """`intr.rint`, as a `long long`"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_llrint(res: _ir.Type, val: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class BitReverseOp(_ods.Op):
    """The bits in reverse order"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_bitreverse(
    in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ByteSwapOp(_ods.Op):
    """The bytes in reverse order"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_bswap(
    in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CtPopOp(_ods.Op):
    """The number of bits that are set"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ctpop(
    in_: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CountLeadingZerosOp(_ods.Op):
    """The number of zeros above the highest bit that is set"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    is_zero_poison: _ir.BoolAttr
    def __init__(
        self, in_: _ods.Operand, is_zero_poison: bool | _ir.Attribute, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ctlz(
    in_: _ods.Operand, is_zero_poison: bool | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class CountTrailingZerosOp(_ods.Op):
    """The number of zeros below the lowest bit that is set"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    is_zero_poison: _ir.BoolAttr
    def __init__(
        self, in_: _ods.Operand, is_zero_poison: bool | _ir.Attribute, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_cttz(
    in_: _ods.Operand, is_zero_poison: bool | _ir.Attribute, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SMaxOp(_ods.Op):
    """The greater signed integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_smax(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SMinOp(_ods.Op):
    """The lesser signed integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_smin(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UMaxOp(_ods.Op):
    """The greater unsigned integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_umax(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UMinOp(_ods.Op):
    """The lesser unsigned integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_umin(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SAddSat(_ods.Op):
    """The signed sum, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sadd_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UAddSat(_ods.Op):
    """The unsigned sum, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_uadd_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SSubSat(_ods.Op):
    """The signed difference, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ssub_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class USubSat(_ods.Op):
    """The unsigned difference, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_usub_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SSHLSat(_ods.Op):
    """The signed left shift, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sshl_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class USHLSat(_ods.Op):
    """The unsigned left shift, held within its type"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ushl_sat(
    a: _ods.Operand, b: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SAddWithOverflowOp(_ods.Op):
    """A struct of the signed sum, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sadd_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UAddWithOverflowOp(_ods.Op):
    """A struct of the unsigned sum, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_uadd_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SSubWithOverflowOp(_ods.Op):
    """A struct of the signed difference, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ssub_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class USubWithOverflowOp(_ods.Op):
    """A struct of the unsigned difference, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_usub_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SMulWithOverflowOp(_ods.Op):
    """A struct of the signed product, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_smul_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UMulWithOverflowOp(_ods.Op):
    """A struct of the unsigned product, and whether it wrapped"""
    OPERATION_NAME: _typing.ClassVar[str]
    lhs: _ir.Value
    rhs: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_umul_with_overflow(
    res: _ir.Type, lhs: _ods.Operand, rhs: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SCmpOp(_ods.Op):
    """-1, 0 or 1, as signed integers compare"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, a: _ods.Operand, b: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_scmp(
    res: _ir.Type, a: _ods.Operand, b: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class UCmpOp(_ods.Op):
    """-1, 0 or 1, as unsigned integers compare"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, res: _ir.Type, a: _ods.Operand, b: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_ucmp(
    res: _ir.Type, a: _ods.Operand, b: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FshlOp(_ods.Op):
    """The high half of `a` and `b`, joined and shifted left by `c`"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    c: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_fshl(
    a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class FshrOp(_ods.Op):
    """The low half of `a` and `b`, joined and shifted right by `c`"""
    OPERATION_NAME: _typing.ClassVar[str]
    a: _ir.Value
    b: _ir.Value
    c: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_fshr(
    a: _ods.Operand, b: _ods.Operand, c: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class MemcpyOp(_ods.Op):
    """Copies bytes between places that do not overlap"""
    OPERATION_NAME: _typing.ClassVar[str]
    dst: _ir.Value
    src: _ir.Value
    len: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    isVolatile: _ir.BoolAttr
    def __init__(
        self, dst: _ods.Operand, src: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_memcpy(
    dst: _ods.Operand, src: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> MemcpyOp: ...

class MemmoveOp(_ods.Op):
    """Copies bytes between places that may overlap"""
    OPERATION_NAME: _typing.ClassVar[str]
    dst: _ir.Value
    src: _ir.Value
    len: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    isVolatile: _ir.BoolAttr
    def __init__(
        self, dst: _ods.Operand, src: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_memmove(
    dst: _ods.Operand, src: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> MemmoveOp: ...

class MemcpyInlineOp(_ods.Op):
    """`intr.memcpy` that never becomes a call"""
    OPERATION_NAME: _typing.ClassVar[str]
    dst: _ir.Value
    src: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    isVolatile: _ir.BoolAttr
    len: _ir.Attribute
    def __init__(
        self, dst: _ods.Operand, src: _ods.Operand, isVolatile: bool | _ir.Attribute, len: _typing.Any, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_memcpy_inline(
    dst: _ods.Operand, src: _ods.Operand, isVolatile: bool | _ir.Attribute, len: _typing.Any, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> MemcpyInlineOp: ...

class MemsetOp(_ods.Op):
    """Fills memory with a byte"""
    OPERATION_NAME: _typing.ClassVar[str]
    dst: _ir.Value
    val: _ir.Value
    len: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    isVolatile: _ir.BoolAttr
    def __init__(
        self, dst: _ods.Operand, val: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_memset(
    dst: _ods.Operand, val: _ods.Operand, len: _ods.Operand, isVolatile: bool | _ir.Attribute, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> MemsetOp: ...

class MemsetInlineOp(_ods.Op):
    """`intr.memset` that never becomes a call"""
    OPERATION_NAME: _typing.ClassVar[str]
    dst: _ir.Value
    val: _ir.Value
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    isVolatile: _ir.BoolAttr
    len: _ir.Attribute
    def __init__(
        self, dst: _ods.Operand, val: _ods.Operand, isVolatile: bool | _ir.Attribute, len: _typing.Any, *,
        access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
        tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_memset_inline(
    dst: _ods.Operand, val: _ods.Operand, isVolatile: bool | _ir.Attribute, len: _typing.Any, *,
    access_groups: _typing.Any = None, alias_scopes: _typing.Any = None, noalias_scopes: _typing.Any = None,
    tbaa: _typing.Any = None, arg_attrs: _typing.Any = None, res_attrs: _typing.Any = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> MemsetInlineOp: ...

class LifetimeStartOp(_ods.Op):
    """Marks where the contents of an `alloca` start to matter"""
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    def __init__(self, ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_lifetime_start(ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> LifetimeStartOp: ...

class LifetimeEndOp(_ods.Op):
    """Marks where the contents of an `alloca` cease to matter"""
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    def __init__(self, ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_lifetime_end(ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> LifetimeEndOp: ...

class StackRestoreOp(_ods.Op):
    """Frees what was allocated on the stack since an `intr.stacksave`"""
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    def __init__(self, ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_stackrestore(ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> StackRestoreOp: ...

class VaStartOp(_ods.Op):
    """Starts a list of the function's further arguments"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg_list: _ir.Value
    def __init__(self, arg_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_vastart(arg_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> VaStartOp: ...

class VaEndOp(_ods.Op):
    """Ends a list of arguments"""
    OPERATION_NAME: _typing.ClassVar[str]
    arg_list: _ir.Value
    def __init__(self, arg_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_vaend(arg_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> VaEndOp: ...

class Trap(_ods.Op):
    """Stops the program"""
    OPERATION_NAME: _typing.ClassVar[str]
    def __init__(self, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_trap(*, loc: _ods.Loc = None, ip: _ods.Ip = None) -> Trap: ...

class DebugTrap(_ods.Op):
    """Stops in a debugger"""
    OPERATION_NAME: _typing.ClassVar[str]
    def __init__(self, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_debugtrap(*, loc: _ods.Loc = None, ip: _ods.Ip = None) -> DebugTrap: ...

class AbsOp(_ods.Op):
    """The magnitude of a signed integer"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    is_int_min_poison: _ir.BoolAttr
    def __init__(
        self, res: _ir.Type, in_: _ods.Operand, is_int_min_poison: bool | _ir.Attribute, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_abs(
    res: _ir.Type, in_: _ods.Operand, is_int_min_poison: bool | _ir.Attribute, *, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IsFPClass(_ods.Op):
    """Whether a float is of one of the classes whose bits are set"""
    OPERATION_NAME: _typing.ClassVar[str]
    in_: _ir.Value
    res: _ir.OpResult
    bit: _ir.IntegerAttr
    def __init__(
        self, res: _ir.Type, in_: _ods.Operand, bit: int | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_is_fpclass(
    res: _ir.Type, in_: _ods.Operand, bit: int | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class IsConstantOp(_ods.Op):
    """Whether the compiler finds a value to be constant"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, val: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_is_constant(
    val: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class SincosOp(_ods.Op):
    """A struct of the sine and the cosine

    ```mlir
    %r = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    res: _ir.OpResult
    fastmathFlags: _ir.Attribute
    def __init__(
        self, res: _ir.Type, val: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_sincos(
    res: _ir.Type, val: _ods.Operand, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpectOp(_ods.Op):
    """An integer, with the value that it most likely has"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    expected: _ir.Value
    res: _ir.OpResult
    def __init__(
        self, val: _ods.Operand, expected: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_expect(
    val: _ods.Operand, expected: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class ExpectWithProbabilityOp(_ods.Op):
    """An integer, with a value and how likely it is to have that"""
    OPERATION_NAME: _typing.ClassVar[str]
    val: _ir.Value
    expected: _ir.Value
    res: _ir.OpResult
    prob: _ir.FloatAttr
    def __init__(
        self, val: _ods.Operand, expected: _ods.Operand, prob: float | _ir.Attribute, *, results: _ods.Types = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_expect_with_probability(
    val: _ods.Operand, expected: _ods.Operand, prob: float | _ir.Attribute, *, results: _ods.Types = None,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class AssumeOp(_ods.Op):
    """Promises that a condition holds, and what its operand bundles say

    ```mlir
    llvm.intr.assume %true [\"align\"(%p, %n : !llvm.ptr, i64)] : i1
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    cond: _ir.Value
    op_bundle_operands: _ir.OpOperandList
    op_bundle_tags: _ir.ArrayAttr | None
    op_bundle_sizes: _ir.DenseArrayAttr[_typing.Any]
    def __init__(
        self, cond: _ods.Operand, op_bundle_operands: _ods.Operands,
        op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *, op_bundle_tags: _typing.Any = None,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_assume(
    cond: _ods.Operand, op_bundle_operands: _ods.Operands, op_bundle_sizes: _abc.Sequence[float] | _ir.Attribute, *,
    op_bundle_tags: _typing.Any = None, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> AssumeOp: ...

class Prefetch(_ods.Op):
    """Asks for memory to be brought into a cache"""
    OPERATION_NAME: _typing.ClassVar[str]
    addr: _ir.Value
    rw: _ir.IntegerAttr
    hint: _ir.IntegerAttr
    cache: _ir.IntegerAttr
    def __init__(
        self, addr: _ods.Operand, rw: int | _ir.Attribute, hint: int | _ir.Attribute, cache: int | _ir.Attribute, *,
        loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_prefetch(
    addr: _ods.Operand, rw: int | _ir.Attribute, hint: int | _ir.Attribute, cache: int | _ir.Attribute, *,
    loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> Prefetch: ...

class StackSaveOp(_ods.Op):
    """The state of the stack, for `intr.stackrestore`

    ```mlir
    %top = llvm.intr.stacksave : !llvm.ptr
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_stacksave(res: _ir.Type, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> _ir.OpResult: ...

class VaCopyOp(_ods.Op):
    """Copies the state of a list of arguments"""
    OPERATION_NAME: _typing.ClassVar[str]
    dest_list: _ir.Value
    src_list: _ir.Value
    def __init__(
        self, dest_list: _ods.Operand, src_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_vacopy(
    dest_list: _ods.Operand, src_list: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> VaCopyOp: ...

class ThreadlocalAddressOp(_ods.Op):
    """The address of this thread's copy of a global"""
    OPERATION_NAME: _typing.ClassVar[str]
    global_: _ir.Value
    res: _ir.OpResult
    def __init__(self, res: _ir.Type, global_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None) -> None: ...

def intr_threadlocal_address(
    res: _ir.Type, global_: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InvariantStartOp(_ods.Op):
    """Promises that some bytes do not change, until an `intr.invariant.end` of its result"""
    OPERATION_NAME: _typing.ClassVar[str]
    ptr: _ir.Value
    res: _ir.OpResult
    size: _ir.IntegerAttr
    def __init__(
        self, size: int | _ir.Attribute, ptr: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_invariant_start(
    size: int | _ir.Attribute, ptr: _ods.Operand, *, results: _ods.Types = None, loc: _ods.Loc = None,
    ip: _ods.Ip = None,
) -> _ir.OpResult: ...

class InvariantEndOp(_ods.Op):
    """Ends the promise of an `intr.invariant.start`"""
    OPERATION_NAME: _typing.ClassVar[str]
    start: _ir.Value
    ptr: _ir.Value
    size: _ir.IntegerAttr
    def __init__(
        self, start: _ods.Operand, size: int | _ir.Attribute, ptr: _ods.Operand, *, loc: _ods.Loc = None,
        ip: _ods.Ip = None,
    ) -> None: ...

def intr_invariant_end(
    start: _ods.Operand, size: int | _ir.Attribute, ptr: _ods.Operand, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> InvariantEndOp: ...

class ConstrainedFPTruncIntr(_ods.Op):
    """`fptrunc`, in a given rounding mode

    ```mlir
    %r = llvm.intr.experimental.constrained.fptrunc %x upward ignore : f64 to f32
    ```
    """
    OPERATION_NAME: _typing.ClassVar[str]
    arg_0: _ir.Value
    res: _ir.OpResult
    roundingmode: _ir.Attribute
    fpExceptionBehavior: _ir.Attribute
    def __init__(
        self, res: _ir.Type, arg_0: _ods.Operand, roundingmode: int | str | _ir.Attribute,
        fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
    ) -> None: ...

def intr_experimental_constrained_fptrunc(
    res: _ir.Type, arg_0: _ods.Operand, roundingmode: int | str | _ir.Attribute,
    fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ods.Loc = None, ip: _ods.Ip = None,
) -> _ir.OpResult: ...
