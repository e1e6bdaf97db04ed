//! `--verify-roundtrip`: the IR must read back from its text. If not, the error is at the op to blame.

use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Ir, Location, Op, Result};

const PRINTED: &str = "<printed>";
const EXACT: PrintOptions = PrintOptions::new().debug_info(true).assume_verified(true);

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Custom,
    Generic,
}

/// `root` is valid, and is left as it was.
pub(super) fn verify(ir: &mut Ir, root: Op, reading: ParseOptions) -> Result<()> {
    for (form, name) in [(Form::Custom, "custom"), (Form::Generic, "generic")] {
        let trip = RoundTrip { root, form, reading, printing: EXACT };
        let Err(failure) = trip.run(ir) else { continue };
        // With no aliases, each line belongs to an op. Only a fault in an alias's own name goes away then.
        let (op, problem) = match (RoundTrip { printing: EXACT.local_scope(true), ..trip }).run(ir) {
            Err(local) => (op_on_line(ir, root, local.form, local.line), local.problem),
            Ok(()) => (None, failure.problem),
        };
        return Err(op.unwrap_or(root).error(ir, format_args!("does not round-trip in the {name} form")).note(problem));
    }
    Ok(())
}

struct RoundTrip {
    root: Op,
    form: Form,
    reading: ParseOptions,
    printing: PrintOptions,
}

struct Failure {
    /// The text in which it shows, and the line there, from zero.
    form: Form,
    line: usize,
    problem: String,
}

impl RoundTrip {
    fn run(&self, ir: &Ir) -> Result<(), Failure> {
        let is_generic = self.form == Form::Generic;
        let text = self.printing.generic(is_generic).display(ir, self.root).to_string();
        let mut again = Ir::new(ir);
        // Its warnings were reported for the input. It need not be verified, since it must equal valid IR.
        let (read, _) =
            ir.collect_diagnostics(|| self.reading.verify(false).parse(&mut again, Source::new(PRINTED, &text)));
        let read = read.map_err(|error| {
            let line = error.position().map_or(0, |position| position.line.saturating_sub(1) as usize);
            let printed = text.lines().nth(line).unwrap_or_default().trim();
            Failure { form: self.form, line, problem: format!("`{printed}` cannot be read: {}", error.message()) }
        })?;
        // Custom forms have no place for some locations, such as those of implicit terminators.
        let compared = self.printing.generic(true).debug_info(is_generic);
        let (before, after) = (compared.display(ir, self.root).to_string(), compared.display(&again, read).to_string());
        if before == after {
            return Ok(());
        }
        let line = before.lines().zip(after.lines()).take_while(|(before, after)| before == after).count();
        let changed = after.lines().nth(line).unwrap_or_default().trim();
        Err(Failure { form: Form::Generic, line, problem: format!("it reads back as other IR: `{changed}`") })
    }
}

/// The op that prints `line` in local scope. Each op is printed with its number as its location,
/// which ends its last line; the lines between that and its first are indented more.
fn op_on_line(ir: &mut Ir, root: Op, form: Form, line: usize) -> Option<Op> {
    let ops: Vec<_> = root.walk(ir).map(|op| (op, op.location(ir))).collect();
    for (number, &(op, _)) in ops.iter().enumerate() {
        let numbered = Location::named(ir, &number.to_string(), Location::UNKNOWN);
        op.set_location(ir, numbered);
    }
    let text = EXACT.local_scope(true).generic(form == Form::Generic).display(ir, root).to_string();
    for &(op, location) in &ops {
        op.set_location(ir, location);
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let own_indent = indent(text.lines().nth(line)?);
    let mut last_lines = text.lines().skip(line).filter(|later| indent(later) <= own_indent);
    let number: usize = last_lines.find_map(|last| last.strip_suffix("\")")?.rsplit_once(" loc(\"")?.1.parse().ok())?;
    Some(ops.get(number)?.0)
}
