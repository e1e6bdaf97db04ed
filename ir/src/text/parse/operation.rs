//! One op: its results, its name, the generic form, and its location.

use smallvec::SmallVec;

use super::op::Located;
use super::{Argument, Delimiter, Mark, OpParser, Operand, Token};
use crate::context::{Attribute, Location, OpName, TypeOrAttr};
use crate::graph::field::TypeList;
use crate::graph::{Block, Op, OpState};
use crate::prelude::builtin::FunctionType;
use crate::prelude::traits::TopLevel;
use crate::support::diagnostic::{Diagnostic, Result};
use crate::text::builtin::parse_location;
use crate::text::spelling::{continues_keyword, likely_word_len, run_end};

type Operands = SmallVec<[Operand; 6]>;

const LONGEST_RUN: usize = 64;
/// Keeps the blank ops that are never used few beside the others.
const BYTES_FOR_EACH_BLANK: usize = 4096;

pub(super) const UNREGISTERED_DIALECT: &str = "operation being parsed with an unregistered dialect. If this is \
    intended, please use -allow-unregistered-dialect with the MLIR tool used";

/// `spelling` as the name of an op, or why it is none.
pub(super) fn check_op_name(spelling: &[u8]) -> Result<&str, &'static str> {
    match str::from_utf8(spelling) {
        Ok("") => Err("empty operation name is invalid"),
        Ok(name) if name.contains('\0') => Err("null character not allowed in operation name"),
        Ok(name) => Ok(name),
        Err(_) => Err("operation name is not UTF-8"),
    }
}

/// What `loc(...)` gave.
enum Trailing {
    Resolved(Location),
    /// An alias that is not defined yet.
    Late(Mark),
}

impl OpParser<'_> {
    /// Reads an op, and puts it at the end of `block`.
    pub(super) fn operation(&mut self, block: Block) -> Result<()> {
        let (start, outer_names) = (self.mark(), self.result_names.len());
        if self.byte() == b'%' {
            self.read_result_names()?;
        }
        (self.op_start, self.first_result_name) = ((self.mark(), self.location()), outer_names);
        let (at_name, is_generic) = (self.mark(), self.byte() == b'"');
        let name = if is_generic { self.generic_name() } else { self.custom_name() }?;
        let op = if self.region_depth == 0 { self.start_outermost(name) } else { Op::blank(self.ir, name) };
        let mut state = OpState::new(self.ir, name, self.op_start.1);
        if is_generic {
            self.generic_operation(&mut state)?;
        } else if let Err(error) = self.custom_operation(&mut state) {
            self.reread_as_former(at_name, &mut state, error)?;
        }
        state.fill_in(self.ir, op);
        self.finish_operation(block, op, start, outer_names)
    }

    /// Allocates a file's outermost ops side by side, a run at a time. Many passes go from one to the next, and
    /// would miss the processor's cache at each step if the nested ops lay between them.
    fn start_outermost(&mut self, name: OpName) -> Op {
        self.is_in_top_level = name.has_trait::<TopLevel>(self.ir);
        if self.blank_ops.is_empty() {
            let run = (self.rest().len() / BYTES_FOR_EACH_BLANK).min(LONGEST_RUN);
            for _ in 0..run {
                self.blank_ops.push(Op::blank(self.ir, name));
            }
            self.blank_ops.reverse();
        }
        self.blank_ops.pop().unwrap_or_else(|| Op::blank(self.ir, name))
    }

    fn finish_operation(&mut self, block: Block, op: Op, start: Mark, outer_names: usize) -> Result<()> {
        op.link_into(self.ir, block, None);
        if self.eat("loc") {
            #[cfg(feature = "editor")]
            self.record(super::index::Event::Location(op));
            match self.location_in_parentheses()? {
                Trailing::Resolved(location) => op.set_location(self.ir, location),
                Trailing::Late(alias) => self.late_locations.push((Located::Op(op), alias)),
            }
        }
        match (&self.result_names[outer_names..], op.results(self.ir)) {
            ([], _) => {}
            (&[(name, 1)], &[result]) => self.define(name, result, 1)?,
            _ => self.name_results(op, start, outer_names)?,
        }
        self.result_names.truncate(outer_names);
        Ok(())
    }

    fn read_result_names(&mut self) -> Result<()> {
        loop {
            if self.byte() != b'%' {
                return Err(self.missing("expected valid ssa identifier"));
            }
            let name = self.value_name()?;
            let count = if self.eat(":") { self.result_count()? } else { 1 };
            self.result_names.push((name, count));
            if !self.eat(",") {
                return self.expect_with("=", "after SSA name");
            }
        }
    }

    fn result_count(&mut self) -> Result<u32> {
        let start = self.mark();
        match self.optional_unsigned() {
            Some(0) => Err(self.refuse_at(start, "expected named operation to have at least 1 result")),
            Some(count) => Ok(count),
            None => Err(self.missing("expected integer number of results")),
        }
    }

    #[inline(never)]
    fn name_results(&mut self, op: Op, start: Mark, outer_names: usize) -> Result<()> {
        let names = self.result_names.split_off(outer_names);
        let (defined, named) = (op.results(self.ir).len() as u64, names.iter().map(|name| u64::from(name.1)).sum());
        if defined != named {
            let message = match defined {
                0 => "cannot name an operation with no results".to_owned(),
                _ => format!("operation defines {defined} results but was provided {named} to bind"),
            };
            return Err(self.refuse_at(start, message));
        }
        let mut first = 0;
        for (name, count) in names {
            self.define(name, op.results(self.ir)[first], count)?;
            first += count as usize;
        }
        Ok(())
    }

    fn custom_name(&mut self) -> Result<OpName> {
        let mut len = likely_word_len(self.rest());
        let name = match self.cached_op_name(len, self.default_dialect) {
            Some(name) => name,
            None => {
                len = self.word().len();
                self.cached_op_name(len, self.default_dialect).map_or_else(|| self.cache_custom_name(), Ok)?
            }
        };
        self.advance(len);
        Ok(name)
    }

    /// The op that the next `len` bytes were found to name before, where the default was `dialect` too.
    #[inline(always)]
    pub(super) fn cached_op_name(&mut self, len: usize, dialect: &str) -> Option<OpName> {
        let (name, default) = self.op_names.get(self.parser.rest(), len)?;
        default.is_none_or(|default| default == dialect).then_some(name)
    }

    #[cold]
    fn cache_custom_name(&mut self) -> Result<OpName> {
        let (word, name) = (self.word(), self.look_up_custom_name()?);
        let default_dialect = (!word.contains(&b'.')).then_some(self.default_dialect);
        self.op_names.insert(self.parser.rest(), word.len(), (name, default_dialect));
        Ok(name)
    }

    fn look_up_custom_name(&self) -> Result<OpName> {
        let word = self.peek_keyword().ok_or_else(|| self.missing("expected operation name in quotes"))?;
        let full = if word.contains('.') { word.to_owned() } else { format!("{}.{word}", self.default_dialect) };
        if let Some(name) = OpName::registered(self.ir, &full) {
            return Ok(name);
        }
        self.former_name(word).unwrap_or_else(|| Err(self.unknown_custom_op(word, &full)))
    }

    /// A word can name one op today and have named another: in a function, `constant` is short for
    /// `func.constant`, and was `arith.constant`. What the first refused with `error` may be the second.
    #[cold]
    fn reread_as_former(&mut self, at_name: Mark, state: &mut OpState, error: Diagnostic) -> Result<()> {
        let word = &self.text[at_name.0..run_end(self.text, at_name.0, continues_keyword)];
        let word = str::from_utf8(word).unwrap_or_default();
        // Reading a region twice would define its values twice.
        let has_no_regions = |name: OpName| name.def(self.ir).is_some_and(|def| def.regions.is_empty());
        let is_other = |&name: &OpName| name != state.name && has_no_regions(name) && has_no_regions(state.name);
        let Some(name) = OpName::formerly(self.ir, word).filter(is_other) else { return Err(error) };
        let position = self.position(at_name);
        (self.cursor.line, self.cursor.line_start) = (position.line, at_name.0 + 1 - position.column as usize);
        self.advance_to(at_name.0 + word.len());
        *state = OpState::new(self.ir, name, state.location);
        self.custom_operation(state).map_err(|_| error)?;
        self.former_name(word).transpose().map(drop)
    }

    fn former_name(&self, former: &str) -> Option<Result<OpName>> {
        let name = OpName::formerly(self.ir, former)?;
        Some(if self.options.accept_former_names {
            Ok(name)
        } else {
            let message = format!("custom op '{former}' is unknown: it is now called '{}'", name.as_str(self.ir));
            let error = self.refuse_at(self.name_mark(), message);
            Err(error.note("--accept-former-names reads it as it stands"))
        })
    }

    #[cold]
    fn unknown_custom_op(&self, word: &str, full: &str) -> Diagnostic {
        let dialect = full.split_once('.').map_or(full, |parts| parts.0);
        let tried = if word == full { String::new() } else { format!(" (tried '{full}' as well)") };
        if self.is_loaded(dialect) {
            let mut error = self.refuse(format_args!("custom op '{word}' is unknown{tried}"));
            if let Some(near) = self.nearest_op(full) {
                error.add_hint(None, format_args!("did you mean '{near}'?"));
            }
            return error;
        }
        let loaded: Vec<_> = self.ir.dialects().map(|dialect| dialect.name()).collect();
        self.refuse(format_args!("Dialect `{dialect}' not found for custom op '{word}'{tried}"))
            .note(format_args!("Available dialects: {}", loaded.join(", ")))
    }

    #[inline]
    fn custom_operation(&mut self, state: &mut OpState) -> Result<()> {
        let def = state.def.expect("only registered ops have custom names");
        let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect.unwrap_or(""));
        let outer_siblings = std::mem::replace(&mut self.sibling_dialect, outer_dialect);
        self.parser.custom_op = Some(state.name);
        let start = self.name_mark();
        let result = def.parse(self, state);
        (self.default_dialect, self.sibling_dialect, self.parser.custom_op) = (outer_dialect, outer_siblings, None);
        self.locate(start, result)
    }

    fn generic_name(&mut self) -> Result<OpName> {
        let (start, rest) = (self.cursor.offset, self.rest());
        let spelling = self.string()?;
        // With its quotes, so that it is never taken for a custom name.
        let len = self.cursor.previous_end - start;
        if let Some((name, _)) = self.op_names.get(rest, len) {
            return Ok(name);
        }
        let name = self.look_up_generic_name(&spelling)?;
        let dialect = name.dialect(self.ir);
        // A thread that reads ahead keeps its table of names, and must notice this one in each piece.
        if !name.is_registered(self.ir) && self.is_loaded(dialect) && !self.is_open(dialect, |open| open.ops) {
            self.warn_of_unknown_op(name);
        } else {
            self.op_names.insert(rest, len, (name, None));
        }
        Ok(name)
    }

    /// Warns at the first use of `name`, which its loaded dialect does not define.
    #[cold]
    fn warn_of_unknown_op(&mut self, name: OpName) {
        if self.unknown_ops.insert(name) {
            let (cx, mark) = (self.context(), self.name_mark());
            let (name, dialect) = (name.as_str(cx), name.dialect(cx));
            let advice = self.nearest_op(name).map_or(String::new(), |near| format!("; did you mean '{near}'?"));
            let message = format!("unregistered operation '{name}' found in dialect ('{dialect}'){advice}");
            cx.emit(self.warning_at(mark, message).into_lint());
        }
    }

    /// The op of the same dialect that `name` is most likely a slip for.
    fn nearest_op(&self, name: &str) -> Option<String> {
        let (dialect, mnemonic) = name.split_once('.')?;
        let mnemonics = OpName::all_registered(self.ir)
            .filter_map(|name| name.def(self.ir)?.name.strip_prefix(dialect)?.strip_prefix('.'));
        tomlir_report::nearest(mnemonic, mnemonics).map(|near| format!("{dialect}.{near}"))
    }

    #[cold]
    fn look_up_generic_name(&self, spelling: &[u8]) -> Result<OpName> {
        let refusal = |message| self.refuse_at(self.name_mark(), message);
        let name = check_op_name(spelling).map_err(refusal)?;
        if let Some(registered) = OpName::registered(self.ir, name) {
            return Ok(registered);
        }
        let is_loaded = self.is_loaded(name.split_once('.').map_or(name, |parts| parts.0));
        // A name with no dialect may well be meant as it stands.
        let passes_through = self.options.allow_unregistered && !is_loaded;
        match self.former_name(name) {
            Some(found) if found.is_ok() || !passes_through => found,
            _ if passes_through || is_loaded => Ok(OpName::new(self.ir, name)),
            _ => Err(refusal(UNREGISTERED_DIALECT)),
        }
    }

    #[inline(never)]
    fn generic_operation(&mut self, state: &mut OpState) -> Result<()> {
        let mut operands = Operands::new();
        self.generic_head(state, &mut operands)?;
        if self.eat("(") {
            loop {
                state.regions.push(self.region_as_written(&[])?);
                if !self.eat(",") {
                    break self.expect_with(")", "to end region list")?;
                }
            }
        }
        self.attr_dict(state)?;
        self.generic_signature(state, &operands)
    }

    fn generic_head(&mut self, state: &mut OpState, operands: &mut Operands) -> Result<()> {
        self.expect_with("(", "to start operand list")?;
        if self.byte() == b'%' {
            self.each(Delimiter::None, "", |parser| parser.operand().map(|operand| operands.push(operand)))?;
        }
        self.expect_with(")", "to end operand list")?;
        if self.at("[") {
            if state.def.is_some() && !state.name.info(self.ir).core_traits.terminator {
                return Err(self.refuse("successors in non-terminator"));
            }
            self.advance(1);
            if self.at("]") {
                return Err(self.missing("expected list element"));
            }
            self.each(Delimiter::None, "", |parser| parser.successor().map(|block| state.successors.push(block)))?;
            if !self.eat("]") {
                return Err(self.missing("expected ',' or ']'"));
            }
        }
        self.prop_dict(state)
    }

    fn generic_signature(&mut self, state: &mut OpState, operands: &[Operand]) -> Result<()> {
        self.expect_with(":", "followed by operation type")?;
        let (start, mut inputs, mut results) = (self.mark(), TypeList::new(), TypeList::new());
        if self.at("(") {
            self.signature(&mut inputs, &mut results)?;
        } else {
            let ty = self.ty()?.cast::<FunctionType>(self.ir);
            let ty = ty.ok_or_else(|| self.refuse_at(start, "expected function type"))?;
            (inputs, results) = (ty.inputs(self.ir).into(), ty.results(self.ir).into());
        }
        if inputs.len() != operands.len() {
            let (count, plural) = (operands.len(), if operands.len() == 1 { " " } else { "s" });
            let message = format!("expected {count} operand type{plural} but had {}", inputs.len());
            return Err(self.refuse_at(start, message));
        }
        state.result_types.extend_from_slice(&results);
        self.add_typed_operands(state, operands, &inputs)
    }

    /// `argument`, with the location that is next if one is.
    pub(super) fn argument_location(&mut self, argument: Argument) -> Result<Argument> {
        if !self.eat("loc") {
            return Ok(argument);
        }
        Ok(match self.location_in_parentheses()? {
            Trailing::Resolved(location) => Argument { location, ..argument },
            Trailing::Late(alias) => Argument { late_location: Some(alias), ..argument },
        })
    }

    fn location_in_parentheses(&mut self) -> Result<Trailing> {
        self.expect_with("(", "in location")?;
        let start = self.mark();
        let name = if self.peek() == Token::Attribute { self.peek_sigil_name()? } else { &[] };
        let trailing = if name.is_empty() || name.contains(&b'.') {
            let attribute = parse_location(self)?;
            Trailing::Resolved(self.as_location(start, attribute)?)
        } else {
            self.advance(name.len());
            self.aliased_location(start)?.map_or(Trailing::Late(start), Trailing::Resolved)
        };
        self.expect_with(")", "in location").map(|()| trailing)
    }

    /// The location of the alias whose name is at `mark`, if that is defined.
    fn aliased_location(&self, mark: Mark) -> Result<Option<Location>> {
        match self.aliases.get(self.name_at(mark)).map(|resolved| resolved.item) {
            Some(TypeOrAttr::Attribute(attribute)) => self.as_location(mark, attribute).map(Some),
            _ => Ok(None),
        }
    }

    fn as_location(&self, mark: Mark, attribute: Attribute) -> Result<Location> {
        Location::from_attribute(self.ir, attribute).ok_or_else(|| {
            self.refuse_at(mark, format_args!("expected location, but found '{}'", attribute.display(self.ir)))
        })
    }

    /// At the end of the file, every location alias must have been defined.
    pub(super) fn finish_locations(&mut self) -> Result<()> {
        for (located, mark) in std::mem::take(&mut self.late_locations) {
            let location = self.aliased_location(mark)?;
            let location =
                location.ok_or_else(|| self.refuse_at(mark, "operation location alias was never defined"))?;
            match located {
                Located::Op(op) => op.set_location(self.ir, location),
                Located::Argument(value) => value.set_argument_location(self.ir, location),
            }
        }
        Ok(())
    }
}
