//! Types: which kind is next, and the lists that they come in.

use super::{Delimiter, Parser};
use crate::context::{Context, Type, TypeView};
use crate::graph::field::TypeList;
use crate::prelude::builtin::{
    ComplexType, ComplexTypeHooks, DYNAMIC, FloatType, FunctionType, FunctionTypeHooks, IntegerType, Signedness,
    TupleType, TupleTypeHooks, VectorType, VectorTypeHooks,
};
use crate::support::diagnostic::Result;
use crate::support::number::{FloatKind, Integer};
use crate::text::builtin::{parse_memref, parse_tensor};
use crate::text::spelling::run_end;
use crate::text::{ParseOptions, Source};

impl Type {
    /// Reads a type such as `memref<?xf32>`. One of a dialect that is not loaded is kept as text.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        ParseOptions::new().allow_unregistered(true).parse_type(cx, Source::new("<string>", text))
    }
}

type ReadType = fn(&mut Parser<'_>) -> Result<Type>;

/// The types that every context has, which need no look-up.
#[cfg_attr(not(debug_assertions), inline(always))]
fn constant_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        b"i1" => Type::I1,
        b"i8" => Type::I8,
        b"i16" => Type::I16,
        b"i32" => Type::I32,
        b"i64" => Type::I64,
        b"index" => Type::INDEX,
        b"bf16" => Type::BF16,
        b"f16" => Type::F16,
        b"f32" => Type::F32,
        b"f64" => Type::F64,
        b"none" => Type::NONE,
        _ => return None,
    })
}

/// What reads the builtin type that starts with `word` and has parameters.
fn compound_type(word: &[u8]) -> Option<ReadType> {
    Some(match word {
        b"memref" => parse_memref,
        b"tensor" => parse_tensor,
        b"vector" => |parser| <VectorType as VectorTypeHooks>::parse(parser).map(Type::from),
        b"complex" => |parser| <ComplexType as ComplexTypeHooks>::parse(parser).map(Type::from),
        b"tuple" => |parser| <TupleType as TupleTypeHooks>::parse(parser).map(Type::from),
        _ => return None,
    })
}

/// The signedness and the digits of the width, if `word` is an integer type.
fn integer_type(word: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

impl Parser<'_> {
    /// Whether a type can start with the next token.
    pub fn at_type(&self) -> bool {
        let word = self.word();
        matches!(self.byte(), b'(' | b'!')
            || constant_type(word).is_some()
            || compound_type(word).is_some()
            || integer_type(word).is_some()
            || FloatKind::from_name(word).is_some()
    }

    /// Reads a type.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ty(&mut self) -> Result<Type> {
        let word = self.word();
        match constant_type(word) {
            Some(ty) => {
                self.advance(word.len());
                Ok(ty)
            }
            None => self.other_type(word),
        }
    }

    #[inline(never)]
    fn other_type(&mut self, word: &[u8]) -> Result<Type> {
        match (self.byte(), compound_type(word)) {
            (_, Some(read)) => self.cached(word.len(), &read),
            (b'!', _) => self.exclamation_type(),
            (b'(', _) => {
                self.within_depth(&|parser| <FunctionType as FunctionTypeHooks>::parse(parser).map(Type::from))
            }
            _ => self.scalar_type(word),
        }
    }

    fn scalar_type(&mut self, word: &[u8]) -> Result<Type> {
        let ty = if let Some((signedness, digits)) = integer_type(word) {
            let width = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
            let width = width.ok_or_else(|| self.refuse("invalid integer width"))?;
            self.locate(self.mark(), IntegerType::try_new(self.cx, width, signedness))?.into()
        } else {
            let kind = FloatKind::from_name(word).ok_or_else(|| self.missing("expected non-function type"))?;
            FloatType::new(self.cx, kind).into()
        };
        self.advance(word.len());
        Ok(ty)
    }

    /// Reads a type of one kind, or one that has an interface.
    pub fn type_of<T: TypeView>(&mut self) -> Result<T> {
        let start = self.mark();
        self.ty()?.cast(self.cx).ok_or_else(|| self.error_at(start, "invalid kind of type specified"))
    }

    /// Reads `: type`.
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// Reads one or more types, with commas between them.
    pub fn types(&mut self) -> Result<Vec<Type>> {
        self.list(Delimiter::None, Self::ty)
    }

    /// Reads `-> type` or `-> (types)` if an arrow is next.
    pub fn optional_arrow_types(&mut self) -> Result<Vec<Type>> {
        let mut types = TypeList::new();
        if self.eat("->") {
            self.result_types(&mut types)?;
        }
        Ok(types.into_vec())
    }

    /// Reads `(inputs) -> results` without making a function type.
    pub(crate) fn signature(&mut self, inputs: &mut TypeList, results: &mut TypeList) -> Result<()> {
        self.parenthesized_types(inputs)?;
        self.expect_with("->", "in function type")?;
        self.result_types(results)
    }

    fn result_types(&mut self, types: &mut TypeList) -> Result<()> {
        if self.at("(") { self.parenthesized_types(types) } else { self.ty().map(|ty| types.push(ty)) }
    }

    fn parenthesized_types(&mut self, types: &mut TypeList) -> Result<()> {
        self.each(Delimiter::Paren, "", |parser| parser.ty().map(|ty| types.push(ty)))
    }

    /// Reads sizes that are each followed by `x`, as the `4x?x` of `4x?xf32`. There may be none.
    pub fn dimensions(&mut self) -> Result<Vec<i64>> {
        let mut sizes = Vec::new();
        while self.at_dimension() {
            sizes.push(self.dimension()?);
            self.dimension_separator()?;
        }
        Ok(sizes)
    }

    fn at_dimension(&self) -> bool {
        matches!(self.byte(), b'?' | b'0'..=b'9')
    }

    /// Reads one size in decimal, or `?` for [`DYNAMIC`].
    pub(crate) fn dimension(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let digits = &self.rest()[..run_end(self.rest(), 0, |byte| byte.is_ascii_digit())];
        let size = Some(digits).filter(|digits| digits.len() < 64).and_then(Integer::from_decimal);
        let size = size.and_then(|size| size.to_i64()).ok_or_else(|| self.refuse("invalid dimension"))?;
        self.advance(digits.len());
        Ok(size)
    }

    pub(crate) fn dimension_separator(&mut self) -> Result<()> {
        if self.byte() != b'x' {
            return Err(self.missing("expected 'x' in dimension list"));
        }
        self.advance(1);
        Ok(())
    }
}
