//! Global buffers, and references to them.

use tomlir::builtin::{DYNAMIC, DenseElementsAttr, MemRefType, RankedTensorType, TypeAttr};
use tomlir::interfaces::SymbolUserImpl;
use tomlir::text::{OpParser, OpPrinter};
use tomlir::{Attribute, Context, Ir, Result, SymbolTables, Type};

use super::{Contents, ContentsDirective, GetGlobalOp, GlobalOp};
use crate::elements::elements_type;

impl GlobalOp {
    /// Whether it is only declared here, and defined elsewhere.
    pub fn is_external(self, ir: &Ir) -> bool {
        self.initial_value(ir).is_none()
    }
}

/// The elements of `memref`, if it is a constant global with dense ones.
///
/// A folder has no symbol table at hand. To keep its cost fixed it searches only the start of the module.
#[cfg(feature = "affine")]
pub(crate) fn constant_contents(ir: &Ir, memref: tomlir::Value) -> Option<DenseElementsAttr> {
    const MAX_SEARCH: usize = 256;
    let reference = ir.cast::<GetGlobalOp>(memref.defining_op(ir)?)?;
    let mut globals = reference.nearest_symbol_table(ir)?.children(ir).take(MAX_SEARCH).filter_map(|op| ir.cast(op));
    let global: GlobalOp = globals.find(|global: &GlobalOp| global.sym_name(ir) == reference.name(ir))?;
    global.initial_value(ir).filter(|_| global.constant(ir))?.cast(ir)
}

fn static_memref(cx: &Context, ty: Type) -> Option<MemRefType> {
    ty.cast::<MemRefType>(cx).filter(|ty| !ty.shape(cx).contains(&DYNAMIC))
}

/// The type that the text implies for the initial value of a global of type `ty`.
fn implied_type(cx: &Context, ty: MemRefType) -> Result<RankedTensorType> {
    RankedTensorType::try_new(cx, ty.shape(cx), ty.element_type(cx), None)
}

/// `memref<2xf32> = dense<1.0>`. The value's own type follows only if it is not the implied tensor.
impl ContentsDirective for Contents {
    fn parse(parser: &mut OpParser<'_>) -> Result<(TypeAttr, Option<Attribute>)> {
        let (cx, ty) = (parser.context(), parser.ty()?);
        let Some(memref) = static_memref(cx, ty) else {
            let message = format_args!("type should be static shaped memref, but got '{}'", ty.display(cx));
            return Err(parser.error_at(parser.name_mark(), message));
        };
        let value = if parser.eat("=") { Some(parse_initial_value(parser, memref)?) } else { None };
        Ok((TypeAttr::new(cx, ty), value))
    }

    fn print(printer: &mut OpPrinter<'_>, ty: TypeAttr, value: Option<Attribute>) {
        let cx = printer.context();
        printer.ty(ty.value(cx));
        let Some(value) = value else { return };
        printer.text(" = ");
        let implied = static_memref(cx, ty.value(cx)).and_then(|ty| implied_type(cx, ty).ok());
        match elements_type(cx, value) {
            None => printer.text("uninitialized"),
            Some(own) if implied.is_some_and(|implied| *implied == *own) => printer.attribute_without_type(value),
            Some(_) => printer.attribute(value),
        }
    }
}

fn parse_initial_value(parser: &mut OpParser<'_>, ty: MemRefType) -> Result<Attribute> {
    if parser.eat("uninitialized") {
        return Ok(Attribute::UNIT);
    }
    let (cx, start) = (parser.context(), parser.checkpoint());
    let implied = implied_type(cx, ty).map_err(|error| parser.error(error.message()))?;
    let mut value = parser.attribute_with_type(implied)?;
    if parser.at(":") {
        parser.rewind(start);
        value = parser.attribute()?;
    }
    let message = "initial value should be a unit or elements attribute";
    elements_type(cx, value).map(|_| value).ok_or_else(|| parser.error_at(parser.name_mark(), message))
}

impl SymbolUserImpl for GetGlobalOp {
    fn verify_symbol_uses(self, ir: &Ir, symbols: &mut SymbolTables) -> Result<()> {
        let name = self.name(ir);
        let Some(global) = symbols.lookup(ir, *self, name).and_then(|op| ir.cast::<GlobalOp>(op)) else {
            return Err(self.error(ir, format_args!("'{name}' does not reference a valid global memref")));
        };
        let (given, needed) = (self.result(ir).ty(ir), Type::from(global.r#type(ir)));
        if given != needed {
            let (given, needed) = (given.display(ir), needed.display(ir));
            let message = format!("result type '{given}' does not match type '{needed}' of the global memref @{name}");
            return Err(self.error(ir, message));
        }
        Ok(())
    }
}
