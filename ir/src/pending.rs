//! Stand-ins for hooks that are still to be written.
#![allow(missing_docs, unused)]
use crate::{affine::*, builtin::*, interfaces::*, number::*, text::*, *};
use std::borrow::Cow;

impl IntegerTypeHooks for IntegerType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: u32, _: Signedness) -> Result<()> {
        Ok(())
    }
}
impl IndexTypeHooks for IndexType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl FloatTypeHooks for FloatType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl NoneTypeHooks for NoneType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl ComplexTypeHooks for ComplexType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: Type) -> Result<()> {
        Ok(())
    }
}
impl FunctionTypeHooks for FunctionType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl TupleTypeHooks for TupleType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn alias(self, _: &Context) -> Option<String> {
        None
    }
}
impl VectorTypeHooks for VectorType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: &[i64], _: Type, _: &[i64]) -> Result<()> {
        Ok(())
    }
}
impl ShapedTypeImpl for VectorType {
    fn element_type(self, _: &Context) -> Type {
        todo!()
    }
    fn shape(self, _: &Context) -> Option<&[i64]> {
        todo!()
    }
    fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
        todo!()
    }
}
impl RankedTensorTypeHooks for RankedTensorType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: &[i64], _: Type, _: Option<Attribute>) -> Result<()> {
        Ok(())
    }
}
impl ShapedTypeImpl for RankedTensorType {
    fn element_type(self, _: &Context) -> Type {
        todo!()
    }
    fn shape(self, _: &Context) -> Option<&[i64]> {
        todo!()
    }
    fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
        todo!()
    }
}
impl UnrankedTensorTypeHooks for UnrankedTensorType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: Type) -> Result<()> {
        Ok(())
    }
}
impl ShapedTypeImpl for UnrankedTensorType {
    fn element_type(self, _: &Context) -> Type {
        todo!()
    }
    fn shape(self, _: &Context) -> Option<&[i64]> {
        todo!()
    }
    fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
        todo!()
    }
}
impl MemRefTypeHooks for MemRefType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: &[i64], _: Type, _: Option<Attribute>, _: Option<Attribute>) -> Result<()> {
        Ok(())
    }
    fn normalize(
        _: &Context,
        _: &mut Cow<'_, [i64]>,
        _: &mut Type,
        _: &mut Option<Attribute>,
        _: &mut Option<Attribute>,
    ) {
    }
}
impl ShapedTypeImpl for MemRefType {
    fn element_type(self, _: &Context) -> Type {
        todo!()
    }
    fn shape(self, _: &Context) -> Option<&[i64]> {
        todo!()
    }
    fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
        todo!()
    }
}
impl UnrankedMemRefTypeHooks for UnrankedMemRefType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: Type, _: Option<Attribute>) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Type, _: &mut Option<Attribute>) {}
}
impl ShapedTypeImpl for UnrankedMemRefType {
    fn element_type(self, _: &Context) -> Type {
        todo!()
    }
    fn shape(self, _: &Context) -> Option<&[i64]> {
        todo!()
    }
    fn with_element_type(self, _: &Context, _: Type) -> Result<Type> {
        todo!()
    }
}
impl OpaqueTypeHooks for OpaqueType {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl UnitAttrHooks for UnitAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl IntegerAttrHooks for IntegerAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: Type, _: Integer) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Type, _: &mut Integer) {}
}
impl TypedAttrImpl for IntegerAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl FloatAttrHooks for FloatAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: FloatType, _: Integer) -> Result<()> {
        Ok(())
    }
}
impl TypedAttrImpl for FloatAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl StringAttrHooks for StringAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn normalize(_: &Context, _: &mut Cow<'_, [u8]>, _: &mut Option<Type>) {}
}
impl TypedAttrImpl for StringAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl TypeAttrHooks for TypeAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl ArrayAttrHooks for ArrayAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl DictionaryAttrHooks for DictionaryAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: &[NamedAttribute]) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Cow<'_, [NamedAttribute]>) {}
}
impl SymbolRefAttrHooks for SymbolRefAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl AffineMapHooks for AffineMap {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: u32, _: u32, _: &[AffineExpr]) -> Result<()> {
        Ok(())
    }
}
impl IntegerSetHooks for IntegerSet {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: u32, _: u32, _: &[AffineExpr], _: &[i64]) -> Result<()> {
        Ok(())
    }
}
impl StridedLayoutAttrHooks for StridedLayoutAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl DenseArrayAttrHooks for DenseArrayAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: Type, _: &[i64]) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Type, _: &mut Cow<'_, [i64]>) {}
}
impl DenseElementsAttrHooks for DenseElementsAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: ShapedType, _: &[u8]) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Type, _: &mut Cow<'_, [u8]>) {}
}
impl TypedAttrImpl for DenseElementsAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl DenseStringElementsAttrHooks for DenseStringElementsAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: ShapedType, _: &[Attribute]) -> Result<()> {
        Ok(())
    }
    fn normalize(_: &Context, _: &mut Type, _: &mut Cow<'_, [Attribute]>) {}
}
impl TypedAttrImpl for DenseStringElementsAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl DenseResourceElementsAttrHooks for DenseResourceElementsAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl TypedAttrImpl for DenseResourceElementsAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl SparseElementsAttrHooks for SparseElementsAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn verify(_: &Context, _: ShapedType, _: DenseElementsAttr, _: Attribute) -> Result<()> {
        Ok(())
    }
}
impl TypedAttrImpl for SparseElementsAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl DistinctAttrHooks for DistinctAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
    fn alias(self, _: &Context) -> Option<String> {
        None
    }
}
impl OpaqueAttrHooks for OpaqueAttr {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl TypedAttrImpl for OpaqueAttr {
    fn ty(self, _: &Context) -> Type {
        todo!()
    }
}
impl UnknownLocHooks for UnknownLoc {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl FileLineColRangeHooks for FileLineColRange {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl NameLocHooks for NameLoc {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl CallSiteLocHooks for CallSiteLoc {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl FusedLocHooks for FusedLoc {
    fn parse(_: &mut Parser<'_>) -> Result<Self> {
        todo!()
    }
    fn print(self, _: &mut Printer<'_>) {}
}
impl ShapedTypeHooks for ShapedType {
    fn rank(self, _: &Context) -> Option<usize> {
        todo!()
    }
    fn has_static_shape(self, _: &Context) -> bool {
        todo!()
    }
    fn element_count(self, _: &Context) -> Option<i64> {
        todo!()
    }
}
impl Type {
    pub fn parse(_: &Context, _: &str) -> Result<Self> {
        todo!()
    }
}
impl Attribute {
    pub fn parse(_: &Context, _: &str) -> Result<Self> {
        todo!()
    }
}
impl StringAttr {
    pub fn of(cx: &Context, text: &str) -> Self {
        Self::new(cx, text.as_bytes(), None)
    }
    pub fn as_str(self, _: &Context) -> &str {
        todo!()
    }
}
impl DictionaryAttr {
    pub fn get(self, _: &Context, _: &str) -> Option<Attribute> {
        todo!()
    }
}
impl DenseArrayAttr {
    pub fn of_sizes(_: &Context, _: impl IntoIterator<Item = usize>) -> Self {
        todo!()
    }
}
impl Type {
    pub fn display(self, _: &Context) -> impl std::fmt::Display {
        format!("{self:?}")
    }
}
impl Attribute {
    pub fn display(self, _: &Context) -> impl std::fmt::Display {
        format!("{self:?}")
    }
}
impl Op {
    pub fn display(self, _: &Ir) -> impl std::fmt::Display {
        format!("{self:?}")
    }
}
