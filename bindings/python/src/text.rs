//! Reading and writing IR.

use std::sync::OnceLock;

use pyo3::prelude::*;
use tomlir::bytecode::{self, ReadOptions, WriteOptions};
use tomlir::text::{AsmState, ParseOptions, PrintOptions, Source};
use tomlir::{Block, Op, Value};

use crate::context::{Answer, Call, Context, State};
use crate::data::bytes;
use crate::error::Error;
use crate::handle::{Handle, Item, Key, Subject};
use crate::reply::Reply;

fn parse_options(state: &State) -> ParseOptions {
    ParseOptions::new().allow_unregistered(state.allows_unregistered)
}

#[pyfunction]
pub(crate) fn parse_type<'py>(context: &Bound<'py, Context>, text: &str) -> Answer<'py> {
    Call::on(context).run(|state| {
        let read = parse_options(state).parse_type(&state.ir, Source::new(text, text));
        read.map_err(Error::refused("Unable to parse type"))
    })
}

#[pyfunction]
pub(crate) fn parse_attribute<'py>(context: &Bound<'py, Context>, text: &str) -> Answer<'py> {
    Call::on(context).run(|state| {
        let read = parse_options(state).parse_attribute(&state.ir, Source::new(text, text));
        read.map_err(Error::refused("Unable to parse attribute"))
    })
}

/// `source` is text or bytecode. For a module, what it has is put in one unless it is one.
#[pyfunction]
pub(crate) fn parse_op<'py>(
    context: &Bound<'py, Context>,
    source: &Bound<'py, PyAny>,
    name: &str,
    is_module: bool,
) -> Answer<'py> {
    let source = bytes(source)?;
    let failure = if is_module { "Unable to parse module assembly" } else { "Unable to parse operation assembly" };
    Call::on(context).run_long(|state| {
        let options = parse_options(state).implicit_top_level(is_module);
        let read = match bytecode::is_bytecode(source) {
            true => ReadOptions::from(options).read(&mut state.ir, name, &mut &*source),
            false => options.parse(&mut state.ir, Source::new(name, source)),
        };
        let op = read.map_err(Error::refused(failure))?;
        state.reply_root = Some(state.roots.add(op));
        Ok(op)
    })
}

/// The text of a type, an attribute or an affine expression.
#[pyfunction]
pub(crate) fn to_text(item: Subject<'_, Item>) -> Answer<'_> {
    item.read(|ir, item| match item {
        Item::Type(ty) => Some(ty.display(ir).to_string()),
        Item::Attribute(attribute) => Some(attribute.display(ir).to_string()),
        Item::AffineExpr(expr) => Some(expr.display(ir).to_string()),
        _ => None,
    })
}

/// The package's `PrintFlags`.
#[derive(FromPyObject)]
pub(crate) struct PrintFlags {
    large_elements_limit: Option<usize>,
    large_resource_limit: Option<usize>,
    enable_debug_info: bool,
    print_generic_op_form: bool,
    use_local_scope: bool,
    assume_verified: bool,
    skip_regions: bool,
}

impl PrintFlags {
    pub(crate) fn options(&self) -> PrintOptions {
        PrintOptions::new()
            .elide_elements_over(self.large_elements_limit)
            .elide_resources_over(self.large_resource_limit)
            .debug_info(self.enable_debug_info)
            .generic(self.print_generic_op_form)
            .local_scope(self.use_local_scope)
            .assume_verified(self.assume_verified)
            .skip_regions(self.skip_regions)
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<Reply, Error> {
    let mut text = Vec::new();
    write(&mut text)?;
    Ok(Reply::Bytes(text))
}

#[pyfunction]
pub(crate) fn print_op(op: Subject<'_, Op>, flags: PrintFlags) -> Answer<'_> {
    op.run_long(|state, op| written(|out| flags.options().write(&state.ir, op, out)))
}

#[pyfunction]
pub(crate) fn write_bytecode(op: Subject<'_, Op>, version: Option<u32>) -> Answer<'_> {
    op.run_long(|state, op| match version.unwrap_or(bytecode::VERSION) {
        version @ ..=bytecode::VERSION => {
            let encoded = WriteOptions::new().version(version).encode(&state.ir, op);
            Ok(Reply::Bytes(encoded.map_err(Error::refused("Unable to write bytecode"))?.to_vec()))
        }
        version => Err(Error::value(format!("Unable to honor desired bytecode version {version}"))),
    })
}

/// The names that values and blocks have in the text of one op.
#[pyclass(frozen, module = "tomlir._native")]
pub(crate) struct Names {
    op: Py<Handle>,
    options: PrintOptions,
    /// It is made at the first use.
    names: OnceLock<AsmState>,
}

impl Names {
    fn with<'py>(&self, py: Python<'py>, work: &dyn Fn(&State, &AsmState) -> Result<Reply, Error>) -> Answer<'py> {
        self.op
            .bind(py)
            .extract::<Subject<'_, Op>>()?
            .run(|state, op| work(state, self.names.get_or_init(|| AsmState::new(&state.ir, op, self.options))))
    }
}

#[pymethods]
impl Names {
    #[new]
    fn new(op: Py<Handle>, flags: PrintFlags) -> Self {
        Self { op, options: flags.options(), names: OnceLock::new() }
    }

    fn value<'py>(&self, py: Python<'py>, value: Key<Value>) -> Answer<'py> {
        self.with(py, &|state, names| Ok(Reply::Text(names.value_name(state.get(value)?))))
    }

    fn operation<'py>(&self, py: Python<'py>, op: Key<Op>) -> Answer<'py> {
        self.with(py, &|state, names| state.get(op).and_then(|op| written(|out| names.write_op(&state.ir, op, out))))
    }

    fn block<'py>(&self, py: Python<'py>, block: Key<Block>) -> Answer<'py> {
        self.with(py, &|state, names| {
            state.get(block).and_then(|block| written(|out| names.write_block(&state.ir, block, out)))
        })
    }
}
