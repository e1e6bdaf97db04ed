//! Attributes: which kind is next, and dictionaries.

use smallvec::SmallVec;

use super::{Delimiter, Mark, Parser};
use crate::context::{AttrView, Attribute, Context, Entries, NamedAttribute, Type};
use crate::prelude::builtin::{
    AffineMap, AffineMapHooks, ArrayAttr, ArrayAttrHooks, DenseArrayAttr, DenseArrayAttrHooks, DictionaryAttr,
    DistinctAttr, DistinctAttrHooks, IntegerSet, IntegerSetHooks, StridedLayoutAttr, StridedLayoutAttrHooks,
    StringAttr, SymbolRefAttr, SymbolRefAttrHooks, TypeAttr,
};
use crate::support::diagnostic::Result;
use crate::text::builtin::{
    parse_dense, parse_dense_resource, parse_location, parse_number, parse_sparse, parse_string,
};
use crate::text::{ParseOptions, Source};

impl Attribute {
    /// Reads an attribute such as `[1, 2]`. One of a dialect that is not loaded is kept as text.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        ParseOptions::new().allow_unregistered(true).parse_attribute(cx, Source::new("<string>", text))
    }
}

/// Takes the type that the text leaves out, if any.
type ReadAttribute = fn(&mut Parser<'_>, Option<Type>) -> Result<Attribute>;

macro_rules! hook {
    ($kind:ident: $hooks:ident) => {
        |parser| <$kind as $hooks>::parse(parser).map(Attribute::from)
    };
}

/// What reads the builtin attribute that starts with `word`.
fn keyword_attribute(word: &[u8]) -> Option<ReadAttribute> {
    Some(match word {
        b"true" => |parser, _| parser.expect("true").map(|()| Attribute::TRUE),
        b"false" => |parser, _| parser.expect("false").map(|()| Attribute::FALSE),
        b"unit" => |parser, _| parser.expect("unit").map(|()| Attribute::UNIT),
        b"affine_map" => |parser, _| parser.cached("affine_map".len(), &hook!(AffineMap: AffineMapHooks)),
        b"affine_set" => |parser, _| parser.cached("affine_set".len(), &hook!(IntegerSet: IntegerSetHooks)),
        b"array" => |parser, _| parser.cached("array".len(), &hook!(DenseArrayAttr: DenseArrayAttrHooks)),
        b"strided" => |parser, _| parser.within_depth(&hook!(StridedLayoutAttr: StridedLayoutAttrHooks)),
        b"distinct" => |parser, _| parser.within_depth(&hook!(DistinctAttr: DistinctAttrHooks)),
        b"dense" => |parser, ty| parser.within_depth(&|parser| parse_dense(parser, ty)),
        b"dense_resource" => |parser, ty| parser.within_depth(&|parser| parse_dense_resource(parser, ty)),
        b"sparse" => |parser, ty| parser.within_depth(&|parser| parse_sparse(parser, ty)),
        b"loc" => |parser, _| {
            parser.expect("loc")?;
            parser.expect_with("(", "in inline location")?;
            let location = parse_location(parser)?;
            parser.expect_with(")", "in inline location").map(|()| location)
        },
        _ => return None,
    })
}

impl Parser<'_> {
    /// Whether an attribute can start with the next token.
    pub fn at_attribute(&self) -> bool {
        matches!(self.byte(), b'"' | b'#' | b'@' | b'[')
            || self.at("{")
            || self.at_number()
            || keyword_attribute(self.word()).is_some()
            || self.at_type()
    }

    /// Reads an attribute.
    pub fn attribute(&mut self) -> Result<Attribute> {
        self.any_attribute(None)
    }

    /// Reads an attribute whose `: type` is left out, as `5` for `5 : i32`. With [`Type::NONE`], a
    /// string leaves a colon after it unread.
    pub fn attribute_with_type(&mut self, ty: impl Into<Type>) -> Result<Attribute> {
        self.any_attribute(Some(ty.into()))
    }

    /// Reads an attribute of one kind, or one that has an interface.
    pub fn attribute_of<T: AttrView>(&mut self) -> Result<T> {
        let start = self.mark();
        self.attribute()?.cast(self.cx).ok_or_else(|| self.error_at(start, "invalid kind of attribute specified"))
    }

    pub(crate) fn any_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        match self.byte() {
            b'0'..=b'9' | b'-' if self.at_number() => self.within_depth(&|parser| parse_number(parser, ty)),
            b'"' => self.within_depth(&|parser| parse_string(parser, ty)),
            b'#' => self.hash_attribute(ty),
            b'@' => self.within_depth(&hook!(SymbolRefAttr: SymbolRefAttrHooks)),
            b'[' => self.within_depth(&hook!(ArrayAttr: ArrayAttrHooks)),
            b'{' => self.dictionary().map(Attribute::from),
            _ => match keyword_attribute(self.word()) {
                Some(read) => read(self, ty),
                None if self.at_type() => {
                    self.within_depth(&|parser| Ok(TypeAttr::new(parser.cx, parser.ty()?).into()))
                }
                None => Err(self.missing("expected attribute value")),
            },
        }
    }

    /// Reads `{name = value, flag}`.
    pub fn dictionary(&mut self) -> Result<DictionaryAttr> {
        let read = |parser: &mut Self| {
            let mut entries = Entries::new();
            parser.entries(&mut entries)?;
            DictionaryAttr::try_new(parser.cx, &entries).map(Attribute::from)
        };
        self.within_depth(&read).map(DictionaryAttr::from_raw)
    }

    /// Reads a dictionary if one is next, and else gives the empty one.
    pub fn optional_dictionary(&mut self) -> Result<DictionaryAttr> {
        if self.at("{") { self.dictionary() } else { Ok(DictionaryAttr::EMPTY) }
    }

    /// Reads a dictionary's entries, in the order of the text.
    pub(super) fn entries(&mut self, entries: &mut Entries) -> Result<()> {
        let mut keys = SmallVec::<[(StringAttr, Mark); 8]>::new();
        let mut more = self.open_list(Delimiter::Brace, "in attribute dictionary")?;
        while more {
            let (start, name) = (self.mark(), self.entry_name()?);
            keys.push((name, start));
            let value = if self.eat("=") { self.attribute()? } else { Attribute::UNIT };
            entries.push(NamedAttribute { name, value });
            more = self.continue_list(Delimiter::Brace, "in attribute dictionary")?;
        }
        self.check_distinct(&mut keys)
    }

    fn entry_name(&mut self) -> Result<StringAttr> {
        let start = self.mark();
        match self.optional_keyword_or_string()? {
            None => Err(self.missing("expected attribute name")),
            Some(name) if name.is_empty() => Err(self.refuse_at(start, "expected valid attribute name")),
            Some(name) => Ok(StringAttr::new(self.cx, &name, None)),
        }
    }

    fn check_distinct(&self, keys: &mut [(StringAttr, Mark)]) -> Result<()> {
        crate::support::sort::by_key(keys, |&(name, mark)| (Attribute::from(name).0, mark));
        let repeated = keys.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1]);
        repeated.min_by_key(|key| key.1).map_or(Ok(()), |(name, mark)| {
            Err(self.refuse_at(mark, format_args!("duplicate key '{}' in dictionary attribute", name.as_str(self.cx))))
        })
    }
}
