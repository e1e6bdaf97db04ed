// A dialect whose import would refuse valid IR, or do less than it can, if the importer were careless.
// After a change, make loom.json again with scripts/import-fixture.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// C++ reads its attributes, and so may know more of them than are here.
def Loom_Dialect : Dialect {
  let name = "loom";
  let cppNamespace = "::loom";
  let useDefaultTypePrinterParser = 1;
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
}

def Dye_Dialect : Dialect {
  let name = "dye";
  let cppNamespace = "::dye";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}
def Dye_Vat : TypeDef<Dye_Dialect, "Vat"> {
  let mnemonic = "vat";
  let parameters = (ins "unsigned":$litres);
  let assemblyFormat = "`<` $litres `>`";
}
def Dye_Shade : AttrDef<Dye_Dialect, "Shade"> {
  let mnemonic = "shade";
  let parameters = (ins "unsigned":$depth);
  let assemblyFormat = "`<` $depth `>`";
}

def Loom_Top : I32BitEnumCaseBit<"Top", 0, "top">;
def Loom_Side : I32BitEnumCaseBit<"Side", 1, "side">;
let cppNamespace = "::loom" in {
  def Loom_Twist : I32Enum<"Twist", "How it is spun", [
      I32EnumCase<"Flat", 0, "">, I32EnumCase<"Left", 1, "left">, I32EnumCase<"Right", 2, "right">]>;
  def Loom_Edges : I32BitEnum<"Edges", "What is hemmed", [
      I32BitEnumCaseNone<"None", "none">, Loom_Top, Loom_Side, BitEnumCaseGroup<"All", [Loom_Top, Loom_Side], "all">]> {
    let printBitEnumQuoted = 1;
  }
}
def Loom_TwistAttr : EnumAttr<Loom_Dialect, Loom_Twist, "twist"> { let assemblyFormat = "`<` $value `>`"; }
def Loom_EdgesAttr : EnumAttr<Loom_Dialect, Loom_Edges, "edges"> { let assemblyFormat = "`<` $value `>`"; }

def Loom_Yarn : AttrDef<Loom_Dialect, "Yarn"> {
  let mnemonic = "yarn";
  let parameters = (ins Loom_TwistAttr:$warp, EnumParameter<Loom_Twist>:$weft);
  let assemblyFormat = "`<` $warp `,` $weft `>`";
  let genVerifyDecl = 1;
}

def Loom_Blank : AttrDef<Loom_Dialect, "Blank", [TypedAttrInterface]> {
  let mnemonic = "blank";
  let parameters = (ins AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "";
}

def Loom_Draft : AttrDef<Loom_Dialect, "Draft"> {
  let mnemonic = "draft";
  let parameters = (ins "::mlir::AffineMap":$map);
  let assemblyFormat = "`<` $map `>`";
}

def Loom_Stripes : AttrDef<Loom_Dialect, "Stripes"> {
  let mnemonic = "stripes";
  let parameters = (ins "StripeList":$stripes, "::mlir::DistinctAttr":$id);
  let assemblyFormat = "`[` $stripes `]` $id";
}

def Loom_Batch : AttrDef<Loom_Dialect, "Batch"> {
  let mnemonic = "batch";
  let parameters = (ins "::mlir::DistinctAttr":$id);
  let assemblyFormat = "`<` $id `>`";
}

def Loom_Cloth : TypeDef<Loom_Dialect, "Cloth", [ShapedTypeInterface]> {
  let mnemonic = "cloth";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$elementType);
  let hasCustomAssemblyFormat = 1;
}

def Loom_Spool : TypeDef<Loom_Dialect, "Spool"> {
  let mnemonic = "spool";
  let parameters = (ins "unsigned":$length, "::mlir::Type":$fibre);
  let assemblyFormat = "`<` $length `,` $fibre `>`";
}

def Loom_Shuttle : Type<CPred<"::llvm::isa<::loom::ShuttleType>($_self)">, "shuttle">;
def Loom_Quantized : Type<CPred<"::llvm::isa<::mlir::quant::UniformQuantizedType>($_self)">, "quantized">;
def Loom_Threads : RankedTensorOf<[F32, Loom_Quantized]>;
def Loom_Even : Type<And<[AnyInteger.predicate, CPred<"::loom::isEven($_self)">]>, "even integer">;

def Loom_Irons : Variadic<Index> { let minSize = 1; }

class Loom_Op<string mnemonic, list<Trait> traits = []> : Op<Loom_Dialect, mnemonic, traits>;

def Loom_WeaveOp : Loom_Op<"weave", [Pure]> {
  let arguments = (ins Loom_Threads:$threads, Optional<Loom_Shuttle>:$shuttle);
  let results = (outs Loom_Threads:$front, TupleOf<[I32, F32]>:$back);
}

def Loom_FrameOp : Loom_Op<"frame", [RegionKindInterface, NoTerminator, HasParent<"::mlir::ModuleOp">]> {
  let regions = (region AnyRegion:$graph, AnyRegion:$steps);
  let hasRegionVerifier = 1;
}

def Loom_KnotOp : Loom_Op<"knot"> {
  let arguments = (ins UnitProp:$tight, OptionalAttr<Loom_TwistAttr>:$twist);
  let assemblyFormat = "(`tight` $tight^)? (`twist` $twist^)? attr-dict";
}

def Loom_ConstantOp : Loom_Op<"constant", [ConstantLike, Pure, AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let hasFolder = 1;
}

def Loom_CountOp : Loom_Op<"count", [ConstantLike, Pure]> {
  let arguments = (ins I32Attr:$value);
  let results = (outs I32:$result);
  let assemblyFormat = "$value attr-dict";
  let hasFolder = 1;
}

// Its value is that of its folder, which is not `dozens`.
def Loom_GrossOp : Loom_Op<"gross", [ConstantLike, Pure]> {
  let arguments = (ins I32Attr:$dozens);
  let results = (outs I32:$result);
  let assemblyFormat = "$dozens attr-dict";
  let hasFolder = 1;
}

def Loom_CutOp : Loom_Op<"cut", [AllElementTypesMatch<["source", "piece"]>]> {
  let arguments = (ins AnyShaped:$source, Variadic<Index>:$sizes, DenseI64ArrayAttr:$static_sizes);
  let results = (outs AnyRankedTensor:$piece);
  let assemblyFormat = [{
    $source custom<DynamicIndexList>($sizes, $static_sizes) attr-dict `:` type($source) `to` type($piece)
  }];
  let hasVerifier = 1;
}

def Loom_WindOp : Loom_Op<"wind", [
    PredOpTrait<"the spool is long enough", CPred<
        "::llvm::cast<::loom::SpoolType>($spool.getType()).getLength() >= "
        # "::llvm::cast<::mlir::ShapedType>($turns.getType()).getNumElements()">>,
    PredOpTrait<"the turns are of floats", TCopVTEtIs<1, AnyFloat>>,
    PredOpTrait<"it is lucky", CPred<"::loom::isLucky($_op)">>,
    AllMatchSameOperatorTrait<["starts", "ends"], "$_self.size()", "size">,
    TypesMatchWith<"it gives the fibre", "spool", "fibre", "::llvm::cast<::loom::SpoolType>($_self).getFibre()">]> {
  let arguments = (ins Loom_Spool:$spool, AnyRankedTensor:$turns, DenseI64ArrayAttr:$starts, DenseI64ArrayAttr:$ends);
  let results = (outs AnyType:$fibre);
  let assemblyFormat = "$spool `,` $turns $starts `to` $ends attr-dict `:` type($spool) `,` type($turns)";
}

def Loom_Reed : Type<AnyVectorOfAnyRank.predicate, "reed">,
    BuildableType<"::mlir::VectorType::get({2}, $_builder.getIntegerType(32))">;
def Loom_BeatOp : Loom_Op<"beat"> {
  let arguments = (ins Loom_Reed:$reed);
  let assemblyFormat = "$reed attr-dict";
}

def Loom_DipOp : Loom_Op<"dip"> {
  let arguments = (ins Dye_Vat:$vat, OptionalAttr<Dye_Shade>:$shade);
  let assemblyFormat = "$vat (`shade` $shade^)? attr-dict `:` type($vat)";
}

def Loom_StitchOp : Loom_Op<"stitch", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins Loom_Even:$count, I64Attr:$gap);
  let results = (outs AnyInteger:$seam);
  let assemblyFormat = "$count custom<Gap>($gap) attr-dict `:` type($count)";
  let hasCanonicalizeMethod = 1;
}

def Loom_PressOp : Loom_Op<"press", [TypesMatchWith<"it gives the spool's elements", "spool", "result",
    "::llvm::cast<::mlir::ShapedType>(::llvm::cast<::loom::SpoolType>($_self).getFibre()).getElementType()">]> {
  let arguments = (ins Loom_Spool:$spool, Loom_Irons:$irons, OptionalAttr<I64Attr>:$heat, UnitAttr:$damp,
      OptionalAttr<Loom_Stripes>:$stripes);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $spool `[` $irons `]` oilist(`heat` `(` custom<Heat>($heat) `)` | `damp` $damp | `in` $stripes)
    attr-dict `:` type($spool)
  }];
}

def Loom_Needle : Type<CPred<"::loom::isNeedle($_self)">, "needle">, BuildableType<"::loom::getNeedle($_builder)">;
def Loom_DarnOp : Loom_Op<"darn"> {
  let arguments = (ins Loom_Needle:$needle, StrAttr:$gap);
  let assemblyFormat = "$needle custom<Gap>($gap) attr-dict";
}

def Loom_TearOp : Loom_Op<"tear"> { let hasCustomAssemblyFormat = 1; }

def Loom_TurnOp : Loom_Op<"turn", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$input, I32Attr:$times);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input `by` $times attr-dict `:` type($input)";
  let hasCanonicalizer = 1;
}

def HasOneUse : Constraint<CPred<"$0.hasOneUse()">, "has one use">;
def TurnNever : Pat<(Loom_TurnOp $x, ConstantAttr<I32Attr, "0">), (replaceWithValue $x)>;
def TurnTwice : Pat<(Loom_TurnOp (Loom_TurnOp:$inner F32:$x, $n), $n), (Loom_TurnOp $x, ConstantAttr<I32Attr, "7">),
    [(HasOneUse $inner)]>;
def TurnByCpp : Pat<(Loom_TurnOp $x, $n), (Loom_TurnOp $x, (NativeCodeCall<"halve($0)"> $n))>;
def LowerGross : Pat<(Loom_GrossOp $n), (Loom_CountOp $n)>;
