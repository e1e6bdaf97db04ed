// A dialect with one of each thing that the importer treats in its own way.
// After a change, make kiln.json again with scripts/import-fixture.
include "mlir/Dialect/Arith/IR/ArithBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kiln_Dialect : Dialect {
  let name = "kiln";
  let cppNamespace = "::kiln";
  let summary = "Firing \"pots\"";
  let description = [{
    Text with """, a \ and # stays text.

      This line is indented.
  }];
  let hasConstantMaterializer = 1;
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Clay_Dialect : Dialect {
  let name = "clay";
  let cppNamespace = "::clay";
}
def Clay_Lump : TypeDef<Clay_Dialect, "Lump"> { let mnemonic = "lump"; }

def Kiln_Pot : TypeDef<Kiln_Dialect, "Pot"> {
  let mnemonic = "pot";
  let parameters = (ins "::mlir::Type":$contentType, DefaultValuedParameter<"unsigned", "1">:$handles);
  let assemblyFormat = "`<` $contentType (`,` $handles^)? `>`";
  let genVerifyDecl = 1;
}

def Kiln_Shelf : TypeDef<Kiln_Dialect, "Shelf"> {
  let mnemonic = "shelf";
  let parameters = (ins "ShelfPlan":$plan);
  let hasCustomAssemblyFormat = 1;
}

def Kiln_Nameless : TypeDef<Kiln_Dialect, "Nameless"> { let typeName = "kiln.nameless"; }

// Its class would hide the builtin one.
def Kiln_Array : AttrDef<Kiln_Dialect, "Array"> {
  let mnemonic = "array";
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, StringRefParameter<"What it is called">:$label);
  let assemblyFormat = "`<` `[` $sizes `]` $label `>`";
}

def Kiln_Cone : AttrDef<Kiln_Dialect, "Cone"> {
  let mnemonic = "cone";
  let parameters = (ins "int":$number, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` custom<ConeNumber>($number) `>`";
}

let cppNamespace = "::kiln" in {
  def Kiln_Air : I32EnumAttr<"Air", "The atmosphere", [
      I32EnumAttrCase<"Rich", 0, "rich">, I32EnumAttrCase<"Poor", 4, "poor">]> {
    let genSpecializedAttr = 0;
  }
  def Kiln_Marks : I64BitEnumAttr<"Marks", "What is stamped", [
      I64BitEnumAttrCaseNone<"None", "none">, I64BitEnumAttrCaseBit<"Date", 0, "date">,
      I64BitEnumAttrCaseBit<"Maker", 4, "maker">]>;
}
def Kiln_AirAttr : EnumAttr<Kiln_Dialect, Kiln_Air, "atmosphere">;

def Kiln_Heat : AnyTypeOf<[F32, VectorOfLengthAndType<[2, 4], [F32]>], "heat">;
def IsGlazed : CPred<"::kiln::isGlazed($_self)">;
def Kiln_Glazed : Type<And<[Kiln_Pot.predicate, IsGlazed]>, "glazed pot">;
def Kiln_Bare : Type<And<[Kiln_Pot.predicate, Neg<IsGlazed>]>, "bare pot">;
def Kiln_Pair : Type<VectorOfLengthAndType<[2], [I32]>.predicate, "two numbers">,
    BuildableType<"::mlir::VectorType::get({2}, $_builder.getIntegerType(32))">;
def Fragile : NativeOpTrait<"Fragile">;

class Kiln_Op<string mnemonic, list<Trait> traits = []> : Op<Kiln_Dialect, mnemonic, traits>;

class Kiln_Mixing<string mnemonic, list<Trait> traits = []>
    : Kiln_Op<mnemonic, traits # [Pure, SameOperandsAndResultType]> {
  let arguments = (ins Kiln_Heat:$lhs, Kiln_Heat:$rhs,
      DefaultValuedAttr<Arith_FastMathAttr, "::mlir::arith::FastMathFlags::none">:$fastmath);
  let results = (outs Kiln_Heat:$result);
  let assemblyFormat = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
}
def Kiln_WarmOp : Kiln_Mixing<"warm", [Commutative, Pure]>;
def Kiln_CoolOp : Kiln_Mixing<"cool"> { let hasFolder = 1; }

def Kiln_FireOp : Kiln_Op<"fire", [Fragile, SingleBlockImplicitTerminator<"DoneOp">]> {
  let summary = "Fires a pot";
  let arguments = (ins Arg<Kiln_Bare, "The pot", [MemWrite]>:$pot, Kiln_Pair:$hours,
      DefaultValuedAttr<Kiln_AirAttr, "Air::Rich">:$air, DefaultValuedAttr<Kiln_Marks, "{}">:$marks,
      DefaultValuedAttr<I32Attr, "usualTries()">:$tries);
  let results = (outs Kiln_Glazed);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = [{
    $pot `for` $hours (`in` $air^)? (`marked` $marks^)?
    `:` type($pot) `->` type(results) $body attr-dict
  }];
  let hasVerifier = 1;
}

def Kiln_DoneOp : Kiln_Op<"done", [Terminator, HasParent<"FireOp">]> { let assemblyFormat = "attr-dict"; }

def Kiln_PourOp : Kiln_Op<"pour", [TypesMatchWith<"it gives the content", "pot", "content",
    "::llvm::cast<PotType>($_self).getContentType()">]> {
  let arguments = (ins Kiln_Pot:$pot);
  let results = (outs AnyType:$content);
  let assemblyFormat = "$pot attr-dict `:` type($pot)";
}

def Kiln_StackOp : Kiln_Op<"stack"> {
  let arguments = (ins Kiln_Shelf:$shelf, VariadicOfVariadic<Clay_Lump, "rows">:$lumps, DenseI32ArrayAttr:$rows);
  let assemblyFormat = "$shelf `[` $lumps `]` attr-dict `:` type($shelf) `[` type($lumps) `]`";
}

def Kiln_WeighOp : Kiln_Op<"weigh", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins Kiln_Pot:$pot);
  let results = (outs AnyFloat:$weight);
  let assemblyFormat = "$pot attr-dict `:` type($pot)";
}

def Kiln_VentOp : Kiln_Op<"vent"> {
  let arguments = (ins Index:$width);
  let assemblyFormat = "custom<Width>($width) attr-dict";
}

def Kiln_CrackOp : Kiln_Op<"crack"> { let hasCustomAssemblyFormat = 1; }
