//! What bytecode takes from the parser: the types and attributes that it holds as text, and the rules for names.

use hashbrown::HashMap;

use super::operation::{UNREGISTERED_DIALECT, check_op_name};
use super::{ParseOptions, Parser};
use crate::context::def::Sort;
use crate::context::{Context, OpName, TypeOrAttr};
use crate::prelude::builtin::DistinctAttr;
use crate::support::diagnostic::{Diagnostic, Result, refuse, require};
use crate::text::Source;

impl ParseOptions {
    /// Reads all of `text`, which is inside `depth` other types and attributes. `distinct` has the numbers in use.
    pub(crate) fn parse_standalone(
        self,
        cx: &Context,
        sort: Sort,
        text: &[u8],
        depth: u32,
        distinct: &mut HashMap<u64, DistinctAttr>,
    ) -> Result<TypeOrAttr> {
        let mut parser = Parser::new(cx, Source::new("<bytecode>", text), self);
        (parser.depth, parser.distinct) = (depth, std::mem::take(distinct));
        let item = parser.read_to_end(|parser| match sort {
            Sort::Type => parser.ty().map(TypeOrAttr::Type),
            Sort::Attribute => parser.attribute().map(TypeOrAttr::Attribute),
        });
        *distinct = parser.distinct;
        item
    }

    /// The op that a file which nobody can edit calls `spelling`. So a former name needs no option, unless it could be
    /// meant as it stands.
    pub(crate) fn stored_op_name(self, cx: &Context, spelling: &[u8]) -> Result<OpName> {
        let name = check_op_name(spelling).or_else(refuse)?;
        let dialect = name.split_once('.').map_or(name, |parts| parts.0);
        let is_loaded = cx.dialect(dialect).is_some();
        let passes_through = self.allow_unregistered && !is_loaded;
        let former = OpName::formerly(cx, name).filter(|_| self.accept_former_names || !passes_through);
        if let Some(found) = OpName::registered(cx, name).or(former) {
            return Ok(found);
        }
        require(passes_through || is_loaded, format_args!("'{name}': {UNREGISTERED_DIALECT}"))?;
        if is_loaded && !cx.dialect_defs().iter().any(|def| def.open.ops && def.name == dialect) {
            let message = format!("unregistered operation '{name}' found in dialect ('{dialect}')");
            cx.emit(Diagnostic::warning(message).into_lint());
        }
        Ok(OpName::new(cx, name))
    }
}
