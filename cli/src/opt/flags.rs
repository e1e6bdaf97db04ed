//! `mlir-opt`'s flags. They take one dash or two and include the passes, which no argument
//! parser's grammar allows for.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::PathBuf;

use tomlir::pass::{Pass, Registry};

use super::dumps::{DumpFlags, Selection};
use super::expectations::Strictness;

#[derive(Default)]
pub(super) struct Flags {
    pub(super) input: Option<PathBuf>,
    pub(super) output: Option<PathBuf>,
    pub(super) specs: Vec<PathBuf>,
    pub(super) skip_hooks: bool,
    pub(super) emit_llvm: bool,
    pub(super) serve: bool,
    pub(super) split_marker: Option<String>,
    pub(super) verify_diagnostics: Option<Strictness>,
    pub(super) elide_elements_above: Option<usize>,
    /// The passes that were given as flags, in order, each with its options.
    pub(super) passes: Vec<(String, String)>,
    pub(super) pipeline: Option<String>,
    pub(super) allow_unregistered: bool,
    pub(super) accept_former_names: bool,
    pub(super) no_implicit_module: bool,
    pub(super) emit_bytecode: bool,
    pub(super) bytecode_version: Option<u32>,
    pub(super) generic: bool,
    pub(super) debug_info: bool,
    pub(super) local_scope: bool,
    pub(super) verify_roundtrip: bool,
    pub(super) verify_each: bool,
    pub(super) op_on_diagnostic: bool,
    pub(super) dumps: DumpFlags,
    pub(super) single_thread: bool,
    pub(super) timing: bool,
    pub(super) trace_patterns: bool,
    pub(super) show_dialects: bool,
    pub(super) help: bool,
    pub(super) version: bool,
}

enum Action {
    /// Takes `=true` or `=false` too.
    Switch(fn(&mut Flags) -> &mut bool),
    /// Takes `=VALUE`, or the next argument.
    Value(&'static str, fn(&mut Flags, OsString) -> Result<(), String>),
    /// May take `=VALUE`.
    MaybeValue(&'static str, fn(&mut Flags, Option<&str>) -> Result<(), String>),
}

use Action::{MaybeValue, Switch, Value};

/// A name, what it does, and its help.
type Flag = (&'static str, Action, &'static str);

#[rustfmt::skip]
const FLAGS: &[Flag] = &[
    ("o", Value("FILE", set_output), "Write to FILE, which a failed run leaves as it was"),
    ("allow-unregistered-dialect", Switch(|flags| &mut flags.allow_unregistered), "Pass other dialects through"),
    ("accept-former-names", Switch(|flags| &mut flags.accept_former_names), "Read the names that ops once had"),
    ("no-implicit-module", Switch(|flags| &mut flags.no_implicit_module), "Do not wrap the input in a module"),
    ("split-input-file", MaybeValue("MARKER", set_split_marker), "Take each part between `// -----` lines on its own"),
    ("verify-diagnostics", MaybeValue("only-expected", set_strictness), "Hold diagnostics against `expected-error` comments"),
    ("verify-roundtrip", Switch(|flags| &mut flags.verify_roundtrip), "Check that the printed input reads back the same"),
    ("pass-pipeline", Value("PIPELINE", set_pipeline), "Run passes, as in 'builtin.module(func.func(cse))'"),
    ("verify-each", Switch(|flags| &mut flags.verify_each), "Verify after each pass; on unless =false"),
    ("mlir-print-ir-before-all", Switch(|flags| &mut flags.dumps.before.all), "Print the IR to stderr before each pass"),
    ("mlir-print-ir-after-all", Switch(|flags| &mut flags.dumps.after.all), "Print the IR to stderr after each pass"),
    ("mlir-print-ir-before", Value("PASSES", |flags, names| select(&mut flags.dumps.before, names)), "Print it before these passes"),
    ("mlir-print-ir-after", Value("PASSES", |flags, names| select(&mut flags.dumps.after, names)), "Print it after these passes"),
    ("mlir-print-ir-after-change", Switch(|flags| &mut flags.dumps.only_after_change), "Skip those after a pass that changed nothing"),
    ("mlir-print-ir-after-failure", Switch(|flags| &mut flags.dumps.only_after_failure), "Print it only after a pass that failed"),
    ("trace-patterns", Switch(|flags| &mut flags.trace_patterns), "Say which pattern rewrote each op, and why others did not"),
    ("mlir-print-op-on-diagnostic", Switch(|flags| &mut flags.op_on_diagnostic), "Show the op of an error; on unless =false"),
    ("mlir-print-op-generic", Switch(|flags| &mut flags.generic), "Print the generic form"),
    ("mlir-print-debuginfo", Switch(|flags| &mut flags.debug_info), "Print locations"),
    ("mlir-print-local-scope", Switch(|flags| &mut flags.local_scope), "Print no aliases"),
    ("mlir-elide-elementsattrs-if-larger", Value("COUNT", set_elision), "Leave out the data of larger constants"),
    ("emit-bytecode", Switch(|flags| &mut flags.emit_bytecode), "Write bytecode in place of text"),
    ("emit-bytecode-version", Value("VERSION", set_bytecode_version), "Write an older version of it, from 0"),
    ("mlir-disable-threading", Switch(|flags| &mut flags.single_thread), "Use one thread"),
    ("mlir-timing", Switch(|flags| &mut flags.timing), "Report the time of each step to stderr"),
    ("show-dialects", Switch(|flags| &mut flags.show_dialects), "List the dialects"),
    ("version", Switch(|flags| &mut flags.version), "Print the version"),
    ("help", Switch(|flags| &mut flags.help), "Print this help"),
];

/// For a tool that can load specs.
#[rustfmt::skip]
const LOAD_FLAGS: &[Flag] = &[
    ("load", Value("PATH", add_spec), "Load a spec, or a folder of specs; can be repeated"),
    ("skip-hooks", Switch(|flags| &mut flags.skip_hooks), "Load specs that have hooks of their own, without them"),
];

/// For a tool that can translate.
const EMIT_LLVM: &Flag = &("emit-llvm", Switch(|flags| &mut flags.emit_llvm), "Print LLVM IR in place of MLIR");

/// For a tool that offers the language server.
const LSP: &Flag = &("lsp", Switch(|flags| &mut flags.serve), "Be a language server for specs and MLIR files");

/// What a tool takes besides the usual flags.
#[derive(Clone, Copy)]
pub(super) struct Extras<'a> {
    pub(super) passes: &'a Registry,
    pub(super) can_load: bool,
    pub(super) can_emit_llvm: bool,
    pub(super) can_serve: bool,
}

impl Extras<'_> {
    fn flags(self) -> impl Iterator<Item = &'static Flag> {
        let offered = self.can_emit_llvm.then_some(EMIT_LLVM).into_iter().chain(self.can_serve.then_some(LSP));
        LOAD_FLAGS.iter().filter(move |_| self.can_load).chain(offered).chain(FLAGS)
    }
}

fn add_spec(flags: &mut Flags, path: OsString) -> Result<(), String> {
    flags.specs.push(path.into());
    Ok(())
}

fn set_output(flags: &mut Flags, path: OsString) -> Result<(), String> {
    flags.output = (path != "-").then(|| path.into());
    Ok(())
}

fn set_pipeline(flags: &mut Flags, text: OsString) -> Result<(), String> {
    flags.pipeline = Some(text.to_string_lossy().into_owned());
    Ok(())
}

fn select(selection: &mut Selection, names: OsString) -> Result<(), String> {
    selection.names.extend(names.to_string_lossy().split(',').map(str::to_owned));
    Ok(())
}

fn set_elision(flags: &mut Flags, count: OsString) -> Result<(), String> {
    let count = count.to_string_lossy();
    flags.elide_elements_above = Some(count.parse().map_err(|_| format!("'{count}' is not a count"))?);
    Ok(())
}

fn set_bytecode_version(flags: &mut Flags, text: OsString) -> Result<(), String> {
    let (text, newest) = (text.to_string_lossy(), tomlir::bytecode::VERSION);
    let version = text.parse().ok().filter(|&version| version <= newest);
    let refusal = || format!("unsupported version requested {text}, must be in range [0, {newest}]");
    flags.bytecode_version = Some(version.ok_or_else(refusal)?);
    Ok(())
}

fn set_split_marker(flags: &mut Flags, marker: Option<&str>) -> Result<(), String> {
    flags.split_marker =
        Some(marker.filter(|marker| !marker.trim().is_empty()).unwrap_or(super::chunks::MARKER).to_owned());
    Ok(())
}

fn set_strictness(flags: &mut Flags, level: Option<&str>) -> Result<(), String> {
    flags.verify_diagnostics = Some(match level {
        None | Some("" | "all") => Strictness::All,
        Some("only-expected") => Strictness::OnlyExpected,
        Some(other) => return Err(format!("'{other}' is neither 'all' nor 'only-expected'")),
    });
    Ok(())
}

impl Flags {
    pub(super) fn parse(mut args: impl Iterator<Item = OsString>, extras: Extras<'_>) -> Result<Self, String> {
        let mut flags = Self { verify_each: true, op_on_diagnostic: true, ..Self::default() };
        let mut inputs = Vec::new();
        while let Some(arg) = args.next() {
            match arg.to_str() {
                Some("--") => inputs.extend(args.by_ref()),
                Some("-h") => flags.help = true,
                Some(flag) if flag.len() > 1 && flag.starts_with('-') => flags.apply(flag, &mut args, extras)?,
                _ => inputs.push(arg),
            }
        }
        if let Some(second) = inputs.get(1) {
            return Err(format!("there is one input at most, but '{}' is a second", second.display()));
        }
        if flags.pipeline.is_some() && !flags.passes.is_empty() {
            return Err("'--pass-pipeline' cannot be used with single passes".to_owned());
        }
        if flags.emit_bytecode && flags.emit_llvm {
            return Err("'--emit-bytecode' cannot be used with '--emit-llvm'".to_owned());
        }
        if flags.bytecode_version.is_some() && !flags.emit_bytecode {
            return Err("bytecode version while not emitting bytecode: add '--emit-bytecode'".to_owned());
        }
        for (when, selection) in [("before", &flags.dumps.before), ("after", &flags.dumps.after)] {
            if let Some(name) = selection.names.iter().find(|name| extras.passes.get(name).is_none()) {
                return Err(format!("for '--mlir-print-ir-{when}': there is no pass '{name}'; '--help' lists them"));
            }
        }
        flags.input = inputs.pop().filter(|input| input != "-").map(PathBuf::from);
        Ok(flags)
    }

    fn apply(
        &mut self,
        flag: &str,
        rest: &mut impl Iterator<Item = OsString>,
        extras: Extras<'_>,
    ) -> Result<(), String> {
        let (written, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        let name = written.strip_prefix("--").unwrap_or(&written[1..]);
        let outcome = match (extras.flags().find(|known| known.0 == name).map(|known| &known.1), value) {
            // A pass comes first, so that a new flag never takes its name.
            _ if extras.passes.get(name).is_some() => {
                self.passes.push((name.to_owned(), value.unwrap_or_default().to_owned()));
                Ok(())
            }
            (Some(Switch(field)), _) => boolean(value).map(|value| *field(self) = value),
            (Some(Value(_, set)), _) => match value.map(OsString::from).or_else(|| rest.next()) {
                Some(value) => set(self, value),
                None => Err("it needs a value".to_owned()),
            },
            (Some(MaybeValue(_, set)), _) => set(self, value),
            (None, _) => return Err(format!("unsupported flag '{written}'; '--help' lists the flags and passes")),
        };
        outcome.map_err(|why| format!("for '{written}': {why}"))
    }
}

fn boolean(value: Option<&str>) -> Result<bool, String> {
    match value {
        None | Some("true" | "True" | "TRUE" | "1") => Ok(true),
        Some("false" | "False" | "FALSE" | "0") => Ok(false),
        Some(other) => Err(format!("'{other}' is neither 'true' nor 'false'")),
    }
}

pub(super) fn help(tool: &str, extras: Extras<'_>) -> String {
    let spell = |(name, action, about): &Flag| {
        let dashes = if name.len() == 1 { "-" } else { "--" };
        let flag = match action {
            Switch(_) => format!("{dashes}{name}"),
            Value(value, _) => format!("{dashes}{name} {value}"),
            MaybeValue(value, _) => format!("{dashes}{name}[={value}]"),
        };
        (flag, (*about).to_owned())
    };
    let sections: [(&str, Vec<_>); 2] = [
        ("Flags, with one dash or two", extras.flags().map(spell).collect()),
        (
            "Passes, run in the order given, with options as in --PASS='key=value key=value'",
            extras.passes.passes().flat_map(pass_rows).collect(),
        ),
    ];
    let mut text = format!("Reads, verifies, transforms and prints MLIR.\n\nUsage: {tool} [FLAGS] [FILE|-]\n");
    for (title, rows) in sections {
        let _ = writeln!(text, "\n{title}:");
        for (flag, about) in rows {
            let _ = writeln!(text, "  {flag:43} {about}");
        }
    }
    text + &format!(
        "\nExamples:\n  {tool} input.mlir --canonicalize --cse -o output.mlir\n  \
         {tool} --split-input-file --verify-diagnostics errors.mlir\n"
    )
}

/// The help for a pass, and under it for each of its options.
fn pass_rows(pass: &dyn Pass) -> Vec<(String, String)> {
    let anchor = if pass.anchor().is_any() { String::new() } else { format!(" (on each {})", pass.anchor()) };
    let mut rows = vec![(format!("--{}", pass.name()), format!("{}{anchor}", pass.summary()))];
    for option in pass.options() {
        let default = if option.current().is_empty() { String::new() } else { format!(" [{}]", option.current()) };
        rows.push((format!("    {}={}", option.name(), option.syntax()), format!("{}{default}", option.summary())));
    }
    rows
}
