//! The text of types that hold others.
//!
//! Inside one, a type of this dialect has no `!llvm.`, unless it is a float or holds what LLVM does not have. A struct
//! that is open around it is just its name, so the functions here pass on the names of those `Enclosing` structs.

use std::borrow::Cow;

use tomlir::builtin::{DYNAMIC, OpaqueType};
use tomlir::text::{Delimiter, Parser, Printer, Token};
use tomlir::{Context, Result, Type};

use super::types::is_compatible;
use super::*;

type Enclosing<'a> = Vec<Cow<'a, [u8]>>;

fn parse_inner<'a>(parser: &mut Parser<'a>, enclosing: &mut Enclosing<'a>) -> Result<Type> {
    let (cx, start, checkpoint) = (parser.context(), parser.mark(), parser.checkpoint());
    let has_prefix = parser.eat("!llvm.");
    let keyword = parser.optional_keyword();
    let parse_body: fn(&mut Parser<'a>, &mut Enclosing<'a>) -> Result<Type> = match keyword {
        Some("array") => |parser, enclosing| parse_array(parser, enclosing).map(Type::from),
        Some("func") => |parser, enclosing| parse_function(parser, enclosing).map(Type::from),
        Some("struct") => |parser, enclosing| parse_struct_or_reference(parser, enclosing),
        Some("target") => |parser, _| LLVMTargetExtType::parse(parser).map(Type::from),
        Some("ptr") => |parser, _| parse_pointer(parser).map(Type::from),
        Some("void") => return Ok(LLVMVoidType::new(cx).into()),
        Some("token") => return Ok(LLVMTokenType::new(cx).into()),
        Some("label") => return Ok(LLVMLabelType::new(cx).into()),
        Some("metadata") => return Ok(LLVMMetadataType::new(cx).into()),
        Some("ppc_fp128") => return Ok(LLVMPPCFP128Type::new(cx).into()),
        Some("x86_amx") => return Ok(LLVMX86AMXType::new(cx).into()),
        _ => {
            parser.rewind(checkpoint);
            return match keyword {
                Some(keyword) if !has_prefix && !parser.at_type() => {
                    Err(parser.error_at(start, format_args!("unknown LLVM type: {keyword}")))
                }
                _ => parser.ty(),
            };
        }
    };
    parser.nested(|parser| parse_body(parser, enclosing))
}

fn parse_pointer(parser: &mut Parser<'_>) -> Result<LLVMPointerType> {
    let mut address_space = 0;
    if parser.eat("<") {
        address_space = parser.integer()?;
        parser.expect(">")?;
    }
    LLVMPointerType::try_new(parser.context(), address_space)
}

fn parse_array<'a>(parser: &mut Parser<'a>, enclosing: &mut Enclosing<'a>) -> Result<LLVMArrayType> {
    parser.expect("<")?;
    let (start, checkpoint) = (parser.mark(), parser.checkpoint());
    let count = match parser.integer() {
        Ok(count) if parser.eat("x") => count,
        // In `4xi8` the `x` is no token of its own.
        _ => {
            parser.rewind(checkpoint);
            match parser.dimensions()?[..] {
                [count] if count != DYNAMIC => count.unsigned_abs(),
                _ => return Err(parser.error_at(start, "expected one integer, and 'x'")),
            }
        }
    };
    let element = parse_inner(parser, enclosing)?;
    parser.expect(">")?;
    LLVMArrayType::try_new(parser.context(), element, count)
}

fn parse_function<'a>(parser: &mut Parser<'a>, enclosing: &mut Enclosing<'a>) -> Result<LLVMFunctionType> {
    parser.expect("<")?;
    let (result, mut params) = (parse_inner(parser, enclosing)?, Vec::new());
    parser.expect("(")?;
    let mut var_arg = parser.eat("...");
    while !var_arg && (if params.is_empty() { !parser.at(")") } else { parser.eat(",") }) {
        var_arg = parser.eat("...");
        if !var_arg {
            params.push(parse_inner(parser, enclosing)?);
        }
    }
    parser.expect(")")?;
    parser.expect(">")?;
    LLVMFunctionType::try_new(parser.context(), result, &params, var_arg)
}

fn parse_struct_or_reference<'a>(parser: &mut Parser<'a>, enclosing: &mut Enclosing<'a>) -> Result<Type> {
    let (cx, depth) = (parser.context(), enclosing.len());
    parser.expect("<")?;
    let start = parser.mark();
    let name = if parser.peek() == Token::String { Some(parser.string()?) } else { None };
    if let Some(name) = &name {
        match (enclosing.contains(name), parser.eat(">")) {
            (true, true) => return Ok(LLVMStructRefType::new(cx, name).into()),
            (true, false) => return Err(parser.error_at(start, "identifier already used for an enclosing struct")),
            (false, true) => {
                return Err(parser.error_at(start, "struct without a body only allowed in a recursive struct"));
            }
            (false, false) => parser.expect(",")?,
        }
        enclosing.push(name.clone());
    }
    let (kind, body) = if parser.eat("opaque") {
        (StructKind::Opaque, Vec::new())
    } else {
        let kind = if parser.eat("packed") { StructKind::Packed } else { StructKind::Padded };
        (kind, parser.list(Delimiter::Paren, |parser| parse_inner(parser, enclosing))?)
    };
    enclosing.truncate(depth);
    parser.expect(">")?;
    let structure = LLVMStructType::try_new(cx, name.as_deref(), &body, kind)?;
    if let Some(name) = name {
        parser.define_type(start, LLVMStructRefType::new(cx, &name).into(), outline(cx, structure))?;
    }
    Ok(structure.into())
}

/// `structure`, with a reference for each named struct in it. Which of those are spelled out depends on where it stands.
fn outline(cx: &Context, structure: LLVMStructType) -> Type {
    fn of_field(cx: &Context, ty: Type) -> Type {
        if let Some(array) = ty.cast::<LLVMArrayType>(cx) {
            LLVMArrayType::new(cx, of_field(cx, array.element_type(cx)), array.num_elements(cx)).into()
        } else if let Some(inner) = ty.cast::<LLVMStructType>(cx) {
            inner.name(cx).map_or_else(|| outline(cx, inner), |name| LLVMStructRefType::new(cx, name).into())
        } else {
            ty
        }
    }
    let body: Vec<_> = structure.written_body(cx).iter().map(|&field| of_field(cx, field)).collect();
    LLVMStructType::new(cx, structure.name(cx), &body, structure.kind(cx)).into()
}

fn print_inner<'a>(printer: &mut Printer<'a>, ty: Type, enclosing: &mut Vec<&'a [u8]>) {
    let cx = printer.context();
    if ty.dialect(cx) != "llvm" || ty.is::<OpaqueType>(cx) || ty.is::<LLVMPPCFP128Type>(cx) {
        return printer.ty(ty);
    } else if !is_compatible(cx, ty) {
        printer.text("!llvm.");
    }
    if let Some(pointer) = ty.cast::<LLVMPointerType>(cx) {
        match pointer.address_space(cx) {
            0 => printer.text("ptr"),
            address_space => write!(printer, "ptr<{address_space}>"),
        }
    } else if let Some(array) = ty.cast(cx) {
        printer.text("array");
        print_array(printer, array, enclosing);
    } else if let Some(structure) = ty.cast(cx) {
        printer.text("struct");
        print_struct(printer, structure, enclosing);
    } else if let Some(function) = ty.cast(cx) {
        printer.text("func");
        print_function(printer, function, enclosing);
    } else if let Some(target) = ty.cast::<LLVMTargetExtType>(cx) {
        printer.text("target");
        target.print(printer);
    } else if let Some(reference) = ty.cast::<LLVMStructRefType>(cx) {
        if !enclosing.contains(&reference.name(cx)) {
            return printer.ty(ty);
        }
        printer.text("struct<");
        printer.string(reference.name(cx));
        printer.text(">");
    } else {
        // The other types have no parameters.
        printer.text(ty.display(cx).to_string().trim_start_matches("!llvm."));
    }
}

fn print_array<'a>(printer: &mut Printer<'a>, array: LLVMArrayType, enclosing: &mut Vec<&'a [u8]>) {
    let cx = printer.context();
    write!(printer, "<{} x ", array.num_elements(cx));
    print_inner(printer, array.element_type(cx), enclosing);
    printer.text(">");
}

fn print_function<'a>(printer: &mut Printer<'a>, function: LLVMFunctionType, enclosing: &mut Vec<&'a [u8]>) {
    let cx = printer.context();
    printer.text("<");
    print_inner(printer, function.return_type(cx), enclosing);
    printer.text(" (");
    printer.list(function.params(cx), |printer, &param| print_inner(printer, param, enclosing));
    if function.var_arg(cx) {
        printer.text(if function.params(cx).is_empty() { "..." } else { ", ..." });
    }
    printer.text(")>");
}

fn print_struct<'a>(printer: &mut Printer<'a>, structure: LLVMStructType, enclosing: &mut Vec<&'a [u8]>) {
    let (cx, depth) = (printer.context(), enclosing.len());
    printer.text("<");
    if let Some(name) = structure.name(cx) {
        printer.string(name);
        if enclosing.contains(&name) {
            return printer.text(">");
        }
        printer.text(", ");
        enclosing.push(name);
    }
    if structure.is_opaque(cx) {
        printer.text("opaque>");
    } else {
        printer.text(if structure.is_packed(cx) { "packed (" } else { "(" });
        printer.list(structure.written_body(cx), |printer, &field| print_inner(printer, field, enclosing));
        printer.text(")>");
    }
    enclosing.truncate(depth);
}

impl LLVMArrayTypeHooks for LLVMArrayType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parse_array(parser, &mut Vec::new())
    }

    fn print(self, printer: &mut Printer<'_>) {
        print_array(printer, self, &mut Vec::new());
    }
}

impl LLVMFunctionTypeHooks for LLVMFunctionType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parse_function(parser, &mut Vec::new())
    }

    fn print(self, printer: &mut Printer<'_>) {
        print_function(printer, self, &mut Vec::new());
    }
}

impl LLVMStructTypeHooks for LLVMStructType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        let ty = parse_struct_or_reference(parser, &mut Vec::new())?;
        Ok(ty.cast(parser.context()).expect("a reference needs a struct around it"))
    }

    fn print(self, printer: &mut Printer<'_>) {
        print_struct(printer, self, &mut Vec::new());
    }
}

impl LLVMTargetExtTypeHooks for LLVMTargetExtType {
    fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        parser.expect("<")?;
        let (start, name) = (parser.mark(), parser.string()?);
        let name = str::from_utf8(&name).map_err(|_| parser.error_at(start, "expected a name in UTF-8"))?;
        let (mut types, mut numbers) = (Vec::new(), Vec::new());
        while parser.eat(",") {
            if numbers.is_empty() && !parser.at_number() {
                types.push(parse_inner(parser, &mut Vec::new())?);
            } else {
                numbers.push(parser.integer()?);
            }
        }
        parser.expect(">")?;
        Self::try_new(parser.context(), name, &types, &numbers)
    }

    fn print(self, printer: &mut Printer<'_>) {
        let cx = printer.context();
        printer.text("<");
        printer.string(self.ext_type_name(cx));
        for &ty in self.type_params(cx) {
            printer.text(", ");
            printer.ty(ty);
        }
        for number in self.int_params(cx) {
            write!(printer, ", {number}");
        }
        printer.text(">");
    }
}
