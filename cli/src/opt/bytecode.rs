//! `--emit-bytecode`.

use std::io::Write;

use tomlir::bytecode::WriteOptions;
use tomlir::text::Renderer;
use tomlir::{Ir, Op};

use super::flags::Flags;
use super::run::Outcome;
use crate::{atomic, terminal};

pub(super) fn emit(ir: &Ir, op: Op, flags: &Flags) -> Result<Outcome, String> {
    let options = flags.bytecode_version.map_or(WriteOptions::new(), |version| WriteOptions::new().version(version));
    let encoded = match options.encode(ir, op) {
        Ok(encoded) => encoded,
        Err(error) => {
            let mut renderer = Renderer::new().read_files(true).colored(terminal::wants_colour());
            terminal::report(renderer.render(&error).trim_end());
            return Ok(Outcome::Refused);
        }
    };
    let write = |out: &mut dyn Write| encoded.write_to(out);
    match &flags.output {
        Some(path) => {
            atomic::write_with(path, write).map_err(|error| format!("cannot write '{}': {error}", path.display()))?;
        }
        None => terminal::write_stdout(write)?,
    }
    Ok(Outcome::Accepted)
}
