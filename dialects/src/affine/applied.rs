//! A map together with its operands, and its canonical form.
//!
//! In that form no operand comes from `affine.apply`, is a constant, is unused or is repeated, and
//! every operand that can be a symbol is one.

use std::collections::{HashMap, HashSet};

use tomlir::affine::{AffineBinaryOp, AffineExpr, AffineExprKind, AffineInput};
use tomlir::builtin::AffineMap;
use tomlir::text::limits::AFFINE_DEPTH;
use tomlir::{Attribute, Context, Ir, Op, Value};

use super::known::{Known, divisions};
use super::ranges::Ranges;
use super::scope::{Role, Roles};
use super::{ApplyOp, number};

/// A map behind which there are more `affine.apply`s than this, as in a cycle, is not composed.
const MAX_COMPOSED: usize = 64;

/// Composing can double a map at each step, so it stops before a result has this many nodes. That
/// also keeps it within the parser's limit on depth.
pub(super) const MAX_SIZE: u32 = 128;
const _: () = assert!(MAX_SIZE <= AFFINE_DEPTH);

/// A map and its operands: one for each dimension, then one for each symbol.
#[derive(Clone, PartialEq, Debug)]
pub(super) struct Applied {
    pub(super) map: AffineMap,
    pub(super) operands: Vec<Value>,
}

impl Applied {
    pub(super) fn new(map: AffineMap, operands: &[Value]) -> Self {
        Self { map, operands: operands.to_vec() }
    }

    /// The operand that `input` stands for.
    pub(super) fn operand(&self, cx: &Context, input: AffineInput) -> Value {
        operand_for(input, self.map.dims(cx), &self.operands)
    }

    /// The same operands, with other results over them.
    pub(super) fn with_results(&self, cx: &Context, results: &[AffineExpr]) -> Self {
        Self::new(AffineMap::new(cx, self.map.dims(cx), self.map.symbols(cx), results), &self.operands)
    }

    /// The value of each result, where the operands that it uses are constants.
    pub(super) fn constants(&self, ir: &Ir) -> Vec<Option<i64>> {
        self.values(ir, &Known::new(ir, self))
    }

    /// As [`constants`](Self::constants), by what a folder is told of the operands.
    pub(super) fn constants_given(&self, ir: &Ir, operands: &[Option<Attribute>]) -> Vec<Option<i64>> {
        self.values(ir, &Known::given(ir, self, operands.iter().map(|&operand| number(ir, operand))))
    }

    fn values(&self, ir: &Ir, known: &Known<'_>) -> Vec<Option<i64>> {
        let value = |&result: &AffineExpr| known.value(result).filter(|_| !known.overflows_into_division(result));
        self.map.results(ir).iter().map(value).collect()
    }

    /// Whether some values of the operands would make a division or a `mod` undefined.
    pub(super) fn may_trap(&self, ir: &Ir) -> bool {
        let known = Known::new(ir, self);
        let is_safe = |(op, [_, divisor]): (AffineBinaryOp, [AffineExpr; 2])| match known.value(divisor) {
            Some(1..) => true,
            Some(..=-2) => op != AffineBinaryOp::Mod && divisor.as_constant(ir).is_some(),
            _ => false,
        };
        !self.map.results(ir).iter().all(|&result| divisions(ir, result).all(is_safe))
    }

    /// The canonical form for `user`, or the map as it is if that form could not be read back.
    pub(super) fn canonical(&self, ir: &Ir, user: Op) -> Self {
        let mut roles = Roles::for_rewrite();
        let mut role = |value| roles.of(ir, value, user);
        let mut tidy = self.compose(ir, &mut role).rejoin_delinearized(ir).tidy(ir, &mut role);
        tidy.map = tidy.map.simplify(ir);
        if tidy.map == self.map || is_readable(ir, tidy.map.results(ir)) { tidy } else { self.clone() }
    }

    /// As [`canonical`](Self::canonical), and without the divisions that the bounds of the loops around decide.
    pub(super) fn canonical_in_loops(&self, ir: &Ir, user: Op) -> Self {
        let canonical = self.canonical(ir, user);
        let (ranges, old) = (Ranges::in_loops(ir, &canonical), canonical.map.results(ir));
        let new: Vec<_> = old.iter().map(|&result| ranges.simplify(result)).collect();
        if new == old { canonical } else { canonical.with_results(ir, &new) }
    }

    /// As [`canonical`](Self::canonical), but leaves `affine.apply`s and the form of results alone.
    pub(super) fn with_canonical_operands(&self, ir: &Ir, user: Op) -> Self {
        let mut roles = Roles::for_rewrite();
        let tidy = self.tidy(ir, &mut |value| roles.of(ir, value, user));
        if is_readable(ir, tidy.map.results(ir)) { tidy } else { self.clone() }
    }

    /// Replaces operands that come from `affine.apply` by its map. They stay behind, unused.
    fn compose(&self, ir: &Ir, role: &mut dyn FnMut(Value) -> Role) -> Self {
        let (dims, symbols) = self.operands.split_at(self.map.dims(ir) as usize);
        let (mut dims, mut symbols) = (dims.to_vec(), symbols.to_vec());
        let (mut results, mut seen) = (self.map.results(ir).to_vec(), HashSet::<AffineInput>::new());
        for tried in 0.. {
            let inputs = (0..).map(AffineInput::Dim).zip(&dims).chain((0..).map(AffineInput::Symbol).zip(&symbols));
            let unseen = inputs.filter(|(input, _)| !seen.contains(input));
            let mut applies =
                unseen.filter_map(|(input, value)| Some((input, ir.cast::<ApplyOp>(value.defining_op(ir)?)?)));
            let Some((first, apply)) = applies.next() else { break };
            if tried == MAX_COMPOSED {
                return self.clone();
            }
            let others = applies.filter(|&(_, other)| other == apply).map(|(input, _)| input);
            let fed: HashSet<_> = others.chain([first]).collect();
            seen.extend(&fed);
            if !has_room(ir, &results, &fed, apply) {
                continue;
            }
            let inner = Self::new(apply.map(ir), apply.map_operands(ir)).tidy(ir, role);
            let feed = shifted(ir, inner.map.results(ir)[0], dims.len() as u32, symbols.len() as u32);
            let substitute =
                |result: &AffineExpr| result.substitute_with(ir, |input| fed.contains(&input).then_some(feed));
            let composed: Vec<_> = results.iter().map(substitute).collect();
            if is_readable(ir, &composed) {
                let (inner_dims, inner_symbols) = inner.operands.split_at(inner.map.dims(ir) as usize);
                dims.extend(inner_dims);
                symbols.extend(inner_symbols);
                results = composed;
            }
        }
        let map = AffineMap::new(ir, dims.len() as u32, symbols.len() as u32, &results);
        Self { map, operands: [dims, symbols].concat() }
    }

    /// Gives each used operand one input of the right kind, and puts constants into the map.
    fn tidy(&self, ir: &Ir, role: &mut dyn FnMut(Value) -> Role) -> Self {
        let mut used = Vec::new();
        self.map.results(ir).iter().for_each(|result| result.for_each_input(ir, |input| used.push(input)));
        used.sort_unstable();
        used.dedup();
        let mut placed: Vec<_> = used.iter().map(|&input| (input, role(self.operand(ir, input)))).collect();
        // Dimensions that become symbols go after the symbols that were there.
        placed.sort_by_key(|&(input, role)| matches!(input, AffineInput::Dim(_)) && role == Role::Symbol);

        // With its constants in it, such a map would simplify to what its lowered form does not compute.
        let known = Known::new(ir, self);
        let overflows = self.map.results(ir).iter().any(|&result| known.overflows_into_division(result));

        let (mut inputs, mut replacements) = (Inputs::default(), HashMap::new());
        for (input, role) in placed {
            let operand = self.operand(ir, input);
            let replacement = match (operand.constant_i64(ir).filter(|_| !overflows), role, input) {
                (Some(number), ..) => AffineExpr::constant(ir, number),
                (_, Role::Dimension, _) | (_, Role::Neither, AffineInput::Dim(_)) => inputs.dim(ir, operand),
                _ => inputs.symbol(ir, operand),
            };
            replacements.insert(input, replacement);
        }
        let replace = |result: &AffineExpr| result.substitute_with(ir, |input| replacements.get(&input).copied());
        let (map, operands) = inputs.finish(ir, &self.map.results(ir).iter().map(replace).collect::<Vec<_>>());
        Self { map, operands }
    }
}

/// The item for `input` in a list of `dims` dimensions and then the symbols.
pub(super) fn operand_for<T: Copy>(input: AffineInput, dims: u32, operands: &[T]) -> T {
    match input {
        AffineInput::Dim(position) => operands[position as usize],
        AffineInput::Symbol(position) => operands[dims as usize + position as usize],
    }
}

/// Whether `results` stay below [`MAX_SIZE`] with the map of `apply` for each of the inputs `fed`.
/// This costs nothing of that map's size, which each of its many users would pay again.
fn has_room(ir: &Ir, results: &[AffineExpr], fed: &HashSet<AffineInput>, apply: ApplyOp) -> bool {
    let feed_size = apply.map(ir).results(ir)[0].tree_size(ir);
    let size_once_fed = |kind: AffineExprKind<u32>| match kind {
        AffineExprKind::Input(input) if fed.contains(&input) => feed_size,
        AffineExprKind::Binary(_, left, right) => left + right + 1,
        _ => 1,
    };
    let fits = |result: &AffineExpr| result.tree_size(ir) < MAX_SIZE && result.fold(ir, size_once_fed) < MAX_SIZE;
    feed_size < MAX_SIZE && apply.map_operands(ir).len() < MAX_SIZE as usize && results.iter().all(fits)
}

pub(super) fn shifted(cx: &Context, expr: AffineExpr, dims: u32, symbols: u32) -> AffineExpr {
    expr.substitute_with(cx, |input| match input {
        AffineInput::Dim(position) => Some(AffineExpr::dim(cx, dims + position)),
        AffineInput::Symbol(position) => Some(AffineExpr::symbol(cx, symbols + position)),
    })
}

/// Whether the parser takes these: they are small, and multiply and divide by symbolic values alone.
fn is_readable(cx: &Context, results: &[AffineExpr]) -> bool {
    // `Some(true)` for a symbolic part, `None` for one that is not even semi-affine.
    let symbolic = |kind: AffineExprKind<Option<bool>>| match kind {
        AffineExprKind::Constant(_) | AffineExprKind::Input(AffineInput::Symbol(_)) => Some(true),
        AffineExprKind::Input(AffineInput::Dim(_)) => Some(false),
        AffineExprKind::Binary(op, left, right) => {
            let (left, right) = (left?, right?);
            (op == AffineBinaryOp::Add || right || (op == AffineBinaryOp::Mul && left)).then_some(left && right)
        }
    };
    results.iter().all(|&result| result.tree_size(cx) < MAX_SIZE && result.fold(cx, symbolic).is_some())
}

/// Numbers the distinct dimensions and symbols of a map that is being made, as they come.
#[derive(Default)]
pub(super) struct Inputs {
    dims: HashMap<Value, u32>,
    symbols: HashMap<Value, u32>,
}

impl Inputs {
    pub(super) fn dim(&mut self, cx: &Context, operand: Value) -> AffineExpr {
        let next = self.dims.len() as u32;
        AffineExpr::dim(cx, *self.dims.entry(operand).or_insert(next))
    }

    pub(super) fn symbol(&mut self, cx: &Context, operand: Value) -> AffineExpr {
        let next = self.symbols.len() as u32;
        AffineExpr::symbol(cx, *self.symbols.entry(operand).or_insert(next))
    }

    pub(super) fn finish(self, cx: &Context, results: &[AffineExpr]) -> (AffineMap, Vec<Value>) {
        let (dims, symbols) = (self.dims.len() as u32, self.symbols.len() as u32);
        let symbols_after_dims = self.symbols.into_iter().map(|(operand, position)| (operand, dims + position));
        let mut operands: Vec<_> = self.dims.into_iter().chain(symbols_after_dims).collect();
        operands.sort_unstable_by_key(|&(_, position)| position);
        (AffineMap::new(cx, dims, symbols, results), operands.into_iter().map(|(operand, _)| operand).collect())
    }
}
