//! Writing many parts of one op, with names that are given out once.

use std::io::{self, Write};

use super::lines::Line;
use super::namer::Focus;
use super::names::Names;
use super::{OpPrinter, PrintOptions};
use crate::graph::{Block, Ir, Op, Value};
use crate::support::parallel::Threads;

/// The names that values and blocks have in the text of one op, to write its parts with.
///
/// It holds for the IR as it was. After an edit, make a new one.
///
/// ```
/// use tomlir::text::{AsmState, ParseOptions, PrintOptions, Source};
/// use tomlir::{Context, Ir};
///
/// let mut ir = Ir::new(&Context::new([]));
/// let text = r#""demo.scope"() ({ %pair:2 = "demo.make"() : () -> (i1, i8) }) : () -> ()"#;
/// let scope = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("demo.mlir", text))?;
/// let second = scope.children(&ir).next().unwrap().results(&ir)[1];
///
/// let state = AsmState::new(&ir, scope, PrintOptions::new());
/// assert_eq!(state.value_name(second), "%0#1");
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
pub struct AsmState {
    options: PrintOptions,
    names: Names,
}

impl AsmState {
    /// Names the results of `root` and all that is in it. If `root` does not verify, all has the generic form.
    pub fn new(ir: &Ir, root: impl Into<Op>, mut options: PrintOptions) -> Self {
        let op = root.into();
        ir.silently(|| {
            let around: Vec<_> = std::iter::successors(op.parent_region(ir), |it| it.parent_region(ir)).collect();
            let may_be_invalid = || ir.is_being_verified() || !op.is_valid_among(ir, &around);
            options.generic = options.generic || (!options.assume_verified && may_be_invalid());
            Self { options, names: Names::new(ir, op, Focus { op, around: &[] }, options.generic, ir.threads) }
        })
    }

    /// How an operand names `value`, such as `%0#1`. For one from outside the root it is `<<UNKNOWN SSA VALUE>>`.
    pub fn value_name(&self, value: Value) -> String {
        let mut text = Vec::new();
        self.names.write_use(value, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Writes the root, or an op in it, as [`PrintOptions::write`] does but for the names.
    pub fn write_op(&self, ir: &Ir, op: impl Into<Op>, out: &mut dyn Write) -> io::Result<()> {
        ir.silently(|| self.options.write_named(ir, op.into(), &self.names, out))
    }

    /// Writes a block in the root: its label, and its ops on lines of their own.
    pub fn write_block(&self, ir: &Ir, block: Block, out: &mut dyn Write) -> io::Result<()> {
        let mut printer = OpPrinter::new(ir, self.options, &self.names, Threads::ONE);
        printer.line(Line::Label(block));
        ir.silently(|| block.ops(ir).for_each(|op| printer.line(Line::Op(op))));
        printer.newline();
        // Each line starts with a line break, which the first does not need.
        out.write_all(&printer.out[1..])
    }
}

impl std::fmt::Debug for AsmState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AsmState").field("options", &self.options).finish_non_exhaustive()
    }
}
