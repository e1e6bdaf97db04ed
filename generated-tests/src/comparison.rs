//! Demanding that two contexts do the same with any text: one with a compiled dialect, and one with its loaded twin.

use tomlir::pass::{Canonicalize, Pipeline};
use tomlir::text::{ParseOptions, PrintOptions, Source};
use tomlir::{Context, Ir, Op};

/// Compares two contexts, and counts what it has compared.
pub struct Comparison {
    contexts: [Context; 2],
    random: u64,
    /// How many texts both accepted.
    pub accepted: usize,
    /// How many texts both refused.
    pub refused: usize,
}

impl Comparison {
    /// The edits that it makes are the same in each run.
    pub fn new(compiled: Context, loaded: Context) -> Self {
        Self { contexts: [compiled, loaded], random: 22, accepted: 0, refused: 0 }
    }

    /// Panics unless both contexts give the same for `text`, and for `edits` edits each of it and of its generic form.
    pub fn check(&mut self, text: &str, edits: usize) {
        let generic = self.check_one(text);
        for text in [Some(text), generic.as_deref()].into_iter().flatten() {
            for _ in 0..edits {
                let edited = self.edit(text);
                self.check_one(&edited);
            }
        }
        if let Some(chain) = generic.as_deref().and_then(chained) {
            self.check_one(&chain);
        }
    }

    /// Gives the generic form, if `text` is valid.
    fn check_one(&mut self, text: &str) -> Option<String> {
        let [compiled, loaded] = self.contexts.each_ref().map(|cx| cx.collect_diagnostics(|| outcome(cx, text)));
        assert_eq!(compiled, loaded, "the compiled dialect (left) and the loaded one differ on\n{text}");
        *if compiled.0.is_ok() { &mut self.accepted } else { &mut self.refused } += 1;
        compiled.0.ok().map(|outcome| outcome.generic)
    }

    /// Drops or repeats a token, or replaces it with one of its sort, which mostly leaves an error to the verifier.
    fn edit(&mut self, text: &str) -> String {
        const SPARE: [&str; 8] = ["f32", "i1", "i64", "index", "tensor<2xf32>", "0", "7", "99999999999"];
        let mut tokens = tokens(text);
        let solid: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at].trim().is_empty()).collect();
        let at = solid[self.below(solid.len())];
        let sort = |token: &str| token.chars().next().map(|first| if first.is_alphabetic() { 'a' } else { first });
        let alike: Vec<&str> = tokens.iter().copied().filter(|&token| sort(token) == sort(tokens[at])).collect();
        match self.below(6) {
            0 => tokens[at] = "",
            1 => tokens.insert(at, tokens[at]),
            2 | 3 => tokens[at] = alike[self.below(alike.len())],
            _ => {
                let all = tokens[at];
                let spare = SPARE[self.below(SPARE.len())];
                tokens.iter_mut().filter(|token| **token == all).for_each(|token| *token = spare);
            }
        }
        tokens.concat()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % bound
    }
}

/// All that can be seen of valid text.
#[derive(PartialEq, Debug)]
struct Outcome {
    custom: String,
    generic: String,
    canonical: Result<String, String>,
}

fn outcome(cx: &Context, text: &str) -> Result<Outcome, String> {
    let mut ir = Ir::new(cx);
    let read = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("in", text));
    let op: Op = read.map_err(|error| error.to_string())?;
    let custom = op.display(&ir).to_string();
    let generic = PrintOptions::new().generic(true).display(&ir, op).to_string();
    let run = Pipeline::default().then(Canonicalize).run(&mut ir, op);
    let canonical = run.map(|()| op.display(&ir).to_string()).map_err(|error| error.to_string());
    Ok(Outcome { custom, generic, canonical })
}

/// Words, and single other characters.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|it: char| !it.is_alphanumeric() && !"_.%^@!#".contains(it)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// Repeats the op that defines `%0` on its own result, and uses that, so that patterns have something to match.
fn chained(generic: &str) -> Option<String> {
    let line = generic.lines().find(|line| line.trim_start().starts_with("%0 = "))?;
    let (op, ty) = (line.split_once(" = ")?.1, line.rsplit_once(") -> ")?.1);
    let more = format!("{line}\n%again = {}\n\"unknown.use\"(%again) : ({ty}) -> ()", op.replace("%arg0", "%0"));
    Some(generic.replacen(line, &more, 1))
}
