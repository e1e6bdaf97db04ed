//! The `RUN` lines of a test. No shell is involved, so they mean the same on every system.

use std::collections::HashMap;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::file_check;

type Tools = HashMap<String, PathBuf>;

/// The status of a Rust program that has panicked. `not` does not take that for an orderly refusal.
const PANICKED: i32 = 101;

/// With these, lit skips a test or expects it to fail.
const CONDITIONS: [&str; 3] = ["XFAIL:", "REQUIRES:", "UNSUPPORTED:"];

pub(super) fn run(path: &Path, tools: &Tools) -> Result<(), String> {
    let text = read(path)?;
    for (line, number) in text.lines().zip(1..) {
        let mut words = line.split_inclusive(':').filter_map(|part| part.rsplit([' ', '\t', '/', '#', ';']).next());
        if let Some(keyword) = words.find(|word| CONDITIONS.contains(word)) {
            return Err(format!(
                "{}:{number}: `{keyword}` is not supported: each test runs, and must pass",
                path.display()
            ));
        }
    }
    let lines = run_lines(&text);
    if lines.is_empty() {
        return Err(format!("{}: it has no `RUN:` line", path.display()));
    }
    let scratch = tempfile::tempdir().map_err(|error| format!("cannot make a temporary folder: {error}"))?;
    let temporary = scratch.path().join("tmp");
    lines.iter().try_for_each(|(number, line)| {
        run_pipeline(line, path, &temporary, tools)
            .map_err(|why| format!("{}:{number}: RUN: {line}\n{why}", path.display()))
    })
}

fn read(path: &Path) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read `{}`: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Each command line with its line number. One that ends in a backslash goes on in the next.
fn run_lines(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let Some((_, command)) = line.split_once("RUN:") else { continue };
        match lines.last_mut().filter(|(_, earlier)| earlier.ends_with('\\')) {
            Some((_, earlier)) => earlier.replace_range(earlier.len() - 1.., &format!(" {}", command.trim())),
            None => lines.push((number, command.trim().to_owned())),
        }
    }
    lines
}

fn substitute(word: &str, path: &Path, temporary: &Path) -> Result<String, String> {
    let (mut text, mut letters) = (String::new(), word.chars());
    while let Some(letter) = letters.next() {
        if letter != '%' {
            text.push(letter);
            continue;
        }
        text += &match letters.next() {
            Some('s') => path.to_string_lossy(),
            Some('S') => path.parent().unwrap_or(path).to_string_lossy(),
            Some('t') => temporary.to_string_lossy(),
            Some('%') => "%".into(),
            _ => return Err(format!("`{word}` is not supported: the substitutions are `%s`, `%S`, `%t` and `%%`")),
        };
    }
    Ok(text)
}

fn run_pipeline(line: &str, path: &Path, temporary: &Path, tools: &Tools) -> Result<(), String> {
    let words = shlex::split(line).ok_or("a quote is not closed")?;
    let words = words.iter().map(|word| substitute(word, path, temporary)).collect::<Result<Vec<_>, _>>()?;
    if let Some(word) = words.iter().find(|word| ["&&", "||", ";", ">", ">>", "2>", "&"].contains(&word.as_str())) {
        return Err(format!("`{word}` is not supported: a line is commands with ` | ` between them"));
    }
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    words.split(|&word| word == "|").try_fold(Vec::new(), |input, command| run_command(command, &input, tools))?;
    Ok(())
}

/// Gives the command's output.
fn run_command(words: &[&str], input: &[u8], tools: &Tools) -> Result<Vec<u8>, String> {
    let (must_fail, words) = words.strip_prefix(&["not"]).map_or((false, words), |rest| (true, rest));
    let (joins_errors, words) = words.strip_suffix(&["2>&1"]).map_or((false, words), |rest| (true, rest));
    let (input, words) = match words {
        [rest @ .., "<", file] => {
            (&std::fs::read(file).map_err(|error| format!("cannot read `{file}`: {error}"))?[..], rest)
        }
        _ => (input, words),
    };
    match words {
        [] => Err("a command is missing".to_owned()),
        ["FileCheck", ..] if must_fail => Err("`not FileCheck` is not supported: write `CHECK-NOT`".to_owned()),
        ["FileCheck", arguments @ ..] => run_file_check(arguments, input).map(|()| Vec::new()),
        [name, arguments @ ..] => {
            let mut command = Command::new(tools.get(*name).map_or(Path::new(name), PathBuf::as_path));
            let (status, output, errors) = execute(command.args(arguments), input, joins_errors)
                .map_err(|error| format!("cannot run `{name}`: {error}"))?;
            let has_refused = status.code().is_some_and(|code| code != 0 && code != PANICKED);
            if if must_fail { has_refused } else { status.success() } {
                return Ok(output);
            }
            let shown = String::from_utf8_lossy(if joins_errors { &output } else { &errors });
            Err(format!("`{name}` ended with {status}\n{shown}"))
        }
    }
}

/// Gives the status, the output and the errors. Files take the place of pipes, which could fill up.
fn execute(command: &mut Command, input: &[u8], joins_errors: bool) -> io::Result<(ExitStatus, Vec<u8>, Vec<u8>)> {
    let (mut stdin, mut stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    if joins_errors {
        command.stderr(stdout.try_clone()?);
    }
    let (finished, mut output) = (command.stdin(stdin).stdout(stdout.try_clone()?).output()?, Vec::new());
    stdout.rewind()?;
    stdout.read_to_end(&mut output)?;
    Ok((finished.status, output, finished.stderr))
}

fn run_file_check(arguments: &[&str], input: &[u8]) -> Result<(), String> {
    let (mut file, mut prefixes, mut arguments) = (None, Vec::new(), arguments.iter().copied());
    while let Some(argument) = arguments.next() {
        let (flag, value) = argument.split_once('=').map_or((argument, None), |(flag, value)| (flag, Some(value)));
        match flag.trim_start_matches('-') {
            _ if !argument.starts_with('-') && file.is_none() => file = Some(argument),
            "check-prefix" | "check-prefixes" => {
                prefixes.extend(value.or_else(|| arguments.next()).ok_or("a prefix is missing")?.split(','));
            }
            _ => return Err(format!("`{argument}` is not supported: FileCheck takes a file and `--check-prefix`")),
        }
    }
    if input.is_empty() {
        return Err("FileCheck's input is empty".to_owned());
    }
    let (checks, input) =
        (read(file.ok_or("FileCheck needs a file, such as `%s`")?.as_ref())?, String::from_utf8_lossy(input));
    let prefixes = if prefixes.is_empty() { vec!["CHECK"] } else { prefixes };
    file_check(&checks, &prefixes, &input).map_err(|why| format!("{why}\nThe input was:\n{input}"))
}
