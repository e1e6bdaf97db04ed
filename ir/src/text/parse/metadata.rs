//! The `{-# ... #-}` section.

use super::{Delimiter, Mark, OpParser, ParseOptions, Parser};
use crate::context::Context;
use crate::graph::resources::{Resource, ResourceGroup, Section};
use crate::support::diagnostic::{Result, require};
use crate::text::spelling::is_keyword;
use crate::text::{Blob, decode_hex};

impl ParseOptions {
    /// Refuses a group of resources that cannot be passed through.
    pub(crate) fn check_resource_owner(self, cx: &Context, section: Section, owner: &[u8]) -> Result<()> {
        require(is_keyword(owner), "expected identifier key for 'resource' entry")?;
        let (owner, is_of_tool) = (String::from_utf8_lossy(owner), section == Section::External);
        let is_loaded = cx.dialect(&owner).is_some();
        require(is_of_tool || !is_loaded, format_args!("unexpected 'resource' section for dialect '{owner}'"))?;
        require(is_of_tool || self.allow_unregistered, format_args!("dialect '{owner}' is unknown"))
    }
}

impl<'a> Parser<'a> {
    pub(crate) fn resource_key(&mut self) -> Result<std::borrow::Cow<'a, [u8]>> {
        self.optional_keyword_or_string()?.ok_or_else(|| self.refuse("expected identifier key for 'resource' entry"))
    }
}

impl OpParser<'_> {
    /// Reads what follows `{-#`.
    pub(super) fn metadata(&mut self) -> Result<()> {
        if !self.at("#-}") {
            self.each(Delimiter::None, "", Self::section)?;
        }
        if self.eat("#-}") { Ok(()) } else { Err(self.missing("expected ',' or '#-}'")) }
    }

    fn section(&mut self) -> Result<()> {
        let start = self.mark();
        let key = self.optional_keyword();
        let key = key.ok_or_else(|| self.refuse("expected identifier key in file metadata dictionary"))?;
        self.expect(":")?;
        let section = Section::ALL.into_iter().find(|section| section.keyword() == key);
        let section = section
            .ok_or_else(|| self.refuse_at(start, format_args!("unknown key '{key}' in file metadata dictionary")))?;
        self.each(Delimiter::Brace, "", |parser| parser.group(section))
    }

    fn group(&mut self, section: Section) -> Result<()> {
        let start = self.mark();
        let owner =
            self.optional_keyword().ok_or_else(|| self.refuse("expected identifier key for 'resource' entry"))?;
        self.expect(":")?;
        if section == Section::Dialect && owner == "builtin" {
            return self.each(Delimiter::Brace, "", Self::builtin_blob);
        }
        let checked = self.options.check_resource_owner(self.ir, section, owner.as_bytes());
        checked.map_err(|error| self.refuse_at(start, error.message()))?;
        let entries = self.list(Delimiter::Brace, |parser| parser.resource().map(|(_, key, value)| (key, value)))?;
        self.ir.resources.groups.push(ResourceGroup { file: None, section, owner: owner.to_owned(), entries });
        Ok(())
    }

    fn builtin_blob(&mut self) -> Result<()> {
        let (start, key, value) = self.resource()?;
        let key = str::from_utf8(&key).map_err(|_| self.refuse_at(start, "expected a resource key in UTF-8"))?;
        let Resource::Blob(blob) = value else {
            return Err(self.refuse_at(start, format_args!("expected hex string blob for key '{key}'")));
        };
        self.ir.add_blob_of_file(key, blob).map_err(|error| self.refuse_at(start, error.message()))
    }

    /// Reads `key: value`.
    fn resource(&mut self) -> Result<(Mark, Vec<u8>, Resource)> {
        let start = self.mark();
        let key = self.resource_key()?;
        self.expect(":")?;
        let value = if self.eat("true") {
            Resource::Bool(true)
        } else if self.eat("false") {
            Resource::Bool(false)
        } else {
            match self.string()? {
                text if text.starts_with(b"0x") => Resource::Blob(self.blob(start, &key, &text)?),
                text => Resource::String(text.into_owned()),
            }
        };
        Ok((start, key.into_owned(), value))
    }

    fn blob(&self, start: Mark, key: &[u8], text: &[u8]) -> Result<Blob> {
        let key = String::from_utf8_lossy(key);
        let refuse = |more: &str| self.refuse_at(start, format_args!("expected hex string blob for key '{key}'{more}"));
        let mut data = decode_hex(text).ok_or_else(|| refuse(""))?;
        let alignment =
            u32::from_le_bytes(*data.first_chunk().ok_or_else(|| refuse(" to encode alignment in first 4 bytes"))?);
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(refuse(&format!(
                " to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}"
            )));
        }
        data.drain(..size_of::<u32>());
        Ok(Blob { data, alignment })
    }
}
