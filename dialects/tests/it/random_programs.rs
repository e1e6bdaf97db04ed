//! On random valid programs each pass succeeds, and its output verifies and reads back.

use std::collections::HashSet;

use tomlir::convert::ReconcileUnrealizedCasts;
use tomlir::pass::{Pipeline, Registry};
use tomlir::{Context, Ir};
use tomlir_dialects::affine::LowerAffine;
use tomlir_dialects::scf::ConvertScfToCf;

use crate::random::Random;

const PROGRAMS: u64 = 80;
const PIPELINES: &[&str] = &[
    "canonicalize",
    "canonicalize{region-simplify=aggressive top-down=false}",
    "canonicalize{max-iterations=1 max-num-rewrites=5}",
    "cse",
    "symbol-dce",
    "sccp",
    "func.func(sccp), canonicalize",
    "loop-invariant-code-motion",
    "lower-affine",
    "lower-affine, convert-scf-to-cf, reconcile-unrealized-casts, canonicalize",
    "loop-invariant-code-motion, cse, canonicalize, lower-affine, canonicalize",
];
const BUFFER: &str = "memref<?xindex>";

/// Writes a function. An operand between `~` marks may be invalid where it stands.
struct Program {
    random: Random,
    lines: Vec<String>,
    names: usize,
    /// The index values in scope.
    values: Vec<String>,
    /// Those of the loops around.
    counters: Vec<String>,
    memref: String,
    depth: usize,
    /// Whether ops with effects are left out, so that the region around them can be pure.
    is_pure: bool,
    /// How many functions there are before this one, for it to call.
    callees: usize,
}

impl Program {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.below(choices.len())].to_owned()
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    /// Mostly a recent value, or the innermost counter.
    fn operand(&mut self) -> String {
        if !self.counters.is_empty() && self.below(5) == 0 {
            return self.counters[self.counters.len() - 1].clone();
        }
        let reach = [2, 4, self.values.len()][self.below(3)];
        let back = self.below(reach);
        format!("~{}~", self.values[self.values.len() - 1 - back])
    }

    fn map(&mut self) -> String {
        let results = ["d0", "s0", "d0 + s0", "d0 * s0", "d0 floordiv s0", "d0 mod 4 - s0", "s0 ceildiv 2", "d0, s0"];
        self.pick(&results)
    }

    fn statements(&mut self, most: usize) {
        for _ in 0..=self.below(most) {
            if self.depth < 4 && self.below(self.depth + 1) == 0 { self.nest() } else { self.simple() }
        }
    }

    fn simple(&mut self) {
        if self.below(6) == 0 {
            return self.chain();
        }
        let (x, y, map, memref) = (self.operand(), self.operand(), self.map(), self.memref.clone());
        let text = match self.below(if self.is_pure { 10 } else { 13 + 3 * self.callees }) {
            0 => format!("arith.{} {x}, {y} : index", self.pick(&["addi", "subi", "muli", "remsi", "divui"])),
            1 => format!("arith.addi {x}, %c0 : index"),
            2 => format!("arith.select {}, {x}, {y} : index", self.pick(&["%p", "%true"])),
            3 | 4 => "arith.index_cast %narrow : i32 to index".to_owned(),
            5..=7 if !map.contains(',') => format!("affine.apply affine_map<(d0)[s0] -> ({map})>({x})[{y}]"),
            5..=7 => format!("affine.min affine_map<(d0)[s0] -> ({map})>({x})[{y}]"),
            8 => format!(
                "affine.linearize_index {} : index",
                self.pick(&[&format!("[{x}] by ()"), &format!("[{x}, {y}] by (4)")])
            ),
            9 => format!("memref.dim {memref}, %c0 : {BUFFER}"),
            10 => format!("affine.load {memref}[symbol({x})] : {BUFFER}"),
            11 => format!("func.call @opaque({x}) : (index) -> index"),
            13.. => format!(
                "func.call @f{}({x}, {y}, %narrow, %p, {memref}) : (index, index, i32, i1, {BUFFER}) -> index",
                self.below(self.callees)
            ),
            12 => return self.lines.push(format!("affine.store %n, {memref}[{x}] : {BUFFER}")),
        };
        let name = self.name();
        self.lines.push(format!("{name} = {text}"));
        // Only while `name` is no dimension may it be a symbol here.
        if text.starts_with("affine.apply") && self.below(2) == 0 {
            let next = self.name();
            self.lines.push(format!("{next} = affine.apply affine_map<()[s0] -> (8 mod s0)>()[~{name}~]"));
            self.observe(next);
        }
        self.observe(name);
    }

    /// A few ops of which one may undo or absorb another.
    fn chain(&mut self) {
        let (x, y, memref, [a, b, result]) =
            (self.operand(), self.operand(), self.memref.clone(), [(); 3].map(|()| self.name()));
        let size = self.pick(&["1", "4", "%k", &y]);
        let window = "memref<?xindex, strided<[1], offset: ?>>";
        let (first, second) = match self.below(5) {
            0 => (
                format!("{a}, {b} = affine.delinearize_index {x} into (2, {size}) : index, index"),
                format!("affine.linearize_index [{y}, {a}, {b}] by (2, {size}) : index"),
            ),
            1 => (
                format!("{a} = affine.linearize_index disjoint [{x}, {y}] by ({size}) : index"),
                format!("{b}, {result} = affine.delinearize_index {a} into ({size}) : index, index"),
            ),
            2 => (
                format!("{a} = affine.min affine_map<(d0)[s0] -> (d0, s0 * 2)>({x})[{y}]"),
                format!("affine.min affine_map<(d0) -> (d0, 7)>({a})"),
            ),
            3 => (
                format!("{a} = memref.subview {memref}[%c0] [{x}] [1] : {BUFFER} to {window}"),
                format!("memref.dim {a}, %c0 : {window}"),
            ),
            _ => (format!("{a} = memref.alloc({x}) : {BUFFER}"), format!("memref.dim {a}, %c0 : {BUFFER}")),
        };
        self.lines.push(first);
        self.lines.push(if second.starts_with('%') { second } else { format!("{result} = {second}") });
        self.observe(result);
    }

    /// Brings a value into scope, and often uses it in the strictest way.
    fn observe(&mut self, value: String) {
        let memref = &self.memref.clone();
        match self.below(4) {
            _ if self.is_pure => {}
            0 | 1 => self.lines.push(format!("affine.store %n, {memref}[symbol(~{value}~)] : {BUFFER}")),
            2 => self.lines.push(format!("memref.store ~{value}~, {memref}[%c0] : {BUFFER}")),
            _ => {}
        }
        self.values.push(value);
    }

    fn nest(&mut self) {
        let (result, counter, carried) = (self.name(), self.name(), self.name());
        let (x, y, both) = (self.operand(), self.operand(), [counter.clone(), carried.clone()]);
        let iter_args = format!("iter_args({carried} = {}) -> (index)", self.pick(&["%n", "%k", &y]));
        match self.below(12) {
            0 | 1 => {
                let to = self.pick(&["0", "1", "4", &x]);
                self.region(format!("{result} = affine.for {counter} = 0 to {to} {iter_args}"), &both, "affine");
            }
            2 | 3 => {
                let to = self.pick(&["%c0", "%c1", "%c1", &x]);
                self.region(format!("{result} = scf.for {counter} = %c0 to {to} step %c1 {iter_args}"), &both, "scf");
            }
            9 => {
                self.region(format!("{counter} = scf.if %p -> index"), &[], "scf");
                self.region("else".to_owned(), &[], "scf");
                self.values.push(counter);
                let condition = self.pick(&["%p", "%not_p"]);
                self.region(format!("{result} = scf.if {condition} -> index"), &[], "scf");
                self.region("else".to_owned(), &[], "scf");
            }
            10 => {
                let guarded = self.name();
                self.lines.push(format!("{result} = scf.while ({carried} = {x}) : (index) -> index {{"));
                self.lines.push(format!("{counter} = arith.muli {y}, %n : index"));
                self.region(format!("{guarded} = scf.if %p -> index"), &both, "scf");
                self.lines.push(format!("else {{ scf.yield {carried} : index }} scf.condition(%p) {guarded} : index"));
                self.lines.push(format!("}} do {{ ^bb0({carried}: index): scf.yield {carried} : index }}"));
            }
            11 => {
                self.region(format!("{result} = scf.index_switch {x} -> index case 1"), &[], "scf");
                self.region("default".to_owned(), &[], "scf");
            }
            4 => {
                let condition = self.pick(&["%p", "%not_p", "%true"]);
                self.region(format!("{result} = scf.if {condition} -> index"), &[], "scf");
                self.region("else".to_owned(), &[], "scf");
            }
            5 => {
                let point = self.pick(&["%c1", &x]);
                self.region(
                    format!("{result} = affine.if affine_set<(i) : (i >= 0)>({point}) -> index"),
                    &[],
                    "affine",
                );
                self.region("else".to_owned(), &[], "affine");
            }
            6 => {
                let bounds = format!("({counter}) = (0) to ({x})");
                let opening = format!("{result} = affine.parallel {bounds} reduce (\"assign\") -> (index)");
                self.region(opening, &both[..1], "affine");
            }
            7 => self.blocks(format!("{result} = scf.execute_region -> index"), "scf.yield"),
            _ => {
                let outer = std::mem::replace(&mut self.memref, carried.clone());
                let opening = format!("{result} = affine.execute_region [{carried}] = ({outer}) : ({BUFFER}) -> index");
                self.blocks(opening, "affine.yield");
                self.memref = outer;
            }
        }
        self.observe(result);
    }

    fn region(&mut self, opening: String, arguments: &[String], dialect: &str) {
        let visible = self.values.len();
        self.lines.push(opening + " {");
        self.values.extend_from_slice(arguments);
        let loops = self.counters.len();
        self.counters.extend(arguments.first().map(|counter| format!("~{counter}~")));
        self.depth += 1;
        let was_pure = self.is_pure;
        self.is_pure |= self.depth > 2 && self.below(2) == 0;
        if self.depth == 2 || self.below(3) > 0 {
            self.statements(if self.depth == 2 { 8 } else { 3 });
        }
        self.is_pure = was_pure;
        // No affine op takes this one as an input, unless it is at the top level.
        let (other, cast) = (self.operand(), self.name());
        self.lines.push(format!("{cast} = arith.index_cast %narrow : i32 to index"));
        let yielded = self.pick(&[&other, &other, &cast]);
        self.lines.extend([format!("{dialect}.yield {yielded} : index"), "}".to_owned()]);
        self.counters.truncate(loops);
        self.values.truncate(visible);
        self.depth -= 1;
    }

    /// A region with random branches, whose last block cannot be reached and uses a value too early.
    fn blocks(&mut self, opening: String, exit: &str) {
        let (visible, count) = (self.values.len(), self.below(4));
        self.lines.push(opening + " {");
        self.depth += 1;
        self.statements(4);
        let of_entry = self.values.len();
        self.terminator(count, exit);
        for block in 0..count {
            let (argument, late) = (self.name(), self.name());
            self.lines.push(format!("^b{block}({argument}: index):"));
            self.values.push(argument);
            let is_unreachable = block + 1 == count;
            if is_unreachable {
                let (early, result) = (self.name(), self.pick(&["d0", "d0 * 2"]));
                self.lines.push(format!("{early} = affine.apply affine_map<(d0) -> ({result})>({late})"));
                self.values.extend([late.clone(), early]);
            }
            if self.below(3) > 0 {
                self.statements(2);
            }
            let operand = self.operand();
            self.lines.push(format!("{late} = affine.apply affine_map<(d0) -> (d0 + 1)>({operand})"));
            self.terminator(count, exit);
            self.values.truncate(of_entry);
        }
        self.lines.push("}".to_owned());
        self.values.truncate(visible);
        self.depth -= 1;
    }

    fn terminator(&mut self, blocks: usize, exit: &str) {
        let edge = |this: &mut Self| format!("^b{}({} : index)", this.below(blocks - 1), this.operand());
        let text = match if blocks < 2 { 0 } else { self.below(5) } {
            0 => format!("{exit} {} : index", self.operand()),
            1 => format!("cf.br {}", edge(self)),
            2 => format!("cf.switch %narrow : i32, [default: {}, 1: {}, 2: {}]", edge(self), edge(self), edge(self)),
            _ => format!("cf.cond_br {}, {}, {}", self.pick(&["%p", "%p", "%true"]), edge(self), edge(self)),
        };
        self.lines.push(text);
    }
}

/// The text of a random program, with a sure operand in each line where the verifier refuses a risky one.
fn valid_program(cx: &Context, seed: u64, functions: usize) -> String {
    let values = ["%c0", "%c1", "%n", "%k"].map(str::to_owned).into();
    let mut program = Program {
        random: Random(seed),
        lines: Vec::new(),
        names: 0,
        values,
        counters: Vec::new(),
        memref: "%m".to_owned(),
        depth: 0,
        is_pure: false,
        callees: 0,
    };
    for number in 0..functions {
        let (start, visibility) = (program.lines.len(), if number + 1 < functions { "private" } else { "" });
        let arguments = format!("%n: index, %k: index, %narrow: i32, %p: i1, %m: {BUFFER}");
        program.blocks(format!("func.func {visibility} @f{number}({arguments}) -> index"), "return");
        let constants = "%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %true = arith.constant true";
        program.lines.insert(start + 1, format!("{constants}  %not_p = arith.xori %p, %true : i1"));
        program.callees += 1;
    }
    program.lines.push("func.func private @opaque(index) -> index".to_owned());

    let mut refused = HashSet::new();
    loop {
        let line = |(line, number): (&String, u32)| -> String {
            let is_sure = refused.contains(&number);
            line.split('~').enumerate().map(|(at, part)| if is_sure && at % 2 == 1 { "%n" } else { part }).collect()
        };
        let text = program.lines.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n");
        let Err(error) = tomlir::text::parse(&mut Ir::new(cx), &text) else { return text };
        assert!(refused.insert(error.position().unwrap().line), "seed {seed}: {error}\n{text}");
    }
}

#[test]
fn passes_keep_random_programs_valid() {
    check_passes(PIPELINES, PROGRAMS, 1);
}

#[test]
fn inlining_keeps_random_programs_valid() {
    check_passes(&["inline", "inline{default-pipeline=}"], PROGRAMS / 10, 3);
}

fn check_passes(pipelines: &[&str], programs: u64, functions: usize) {
    let cx = Context::new(tomlir_dialects::ALL.iter().copied());
    let mut registry = Registry::default();
    registry.register(LowerAffine);
    registry.register(ConvertScfToCf);
    registry.register(ReconcileUnrealizedCasts);
    for seed in 0..programs {
        let text = valid_program(&cx, seed, functions);
        for passes in pipelines {
            let check = || -> tomlir::Result<()> {
                let mut ir = Ir::new(&cx);
                let module = tomlir::text::parse(&mut ir, &text)?;
                // A pipeline verifies after each pass.
                Pipeline::parse(&format!("builtin.module({passes})"), &registry)?.run(&mut ir, module)?;
                let printed = module.display(&ir).to_string();
                assert!(!passes.contains("lower-affine") || !printed.contains("affine."), "seed {seed}:\n{printed}");
                assert!(!passes.contains("scf-to-cf") || !printed.contains("scf."), "seed {seed}:\n{printed}");
                tomlir::text::parse(&mut ir, &printed).map(drop)
            };
            check().unwrap_or_else(|error| panic!("seed {seed}, {passes}: {error}\n{text}"));
        }
    }
}
