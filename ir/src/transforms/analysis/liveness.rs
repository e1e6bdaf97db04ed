//! Where each value may still be used.
//!
//! Values are taken one at a time. From each use, a search goes back along the branches until it comes
//! to the definition, or to a block where the value is known to be live. So nothing is iterated, and the
//! work is that of listing the answer.

use hashbrown::{HashMap, HashSet};

use crate::graph::{Block, Ir, Op, Region, Value};
use crate::prelude::interfaces::RegionBranch;
use crate::verify::is_unordered;

/// The values that are live at the start and at the end of each block inside an op.
///
/// A use in a nested region also counts as a use by each op around it. The lists of a block speak of
/// the paths within its own region, as in MLIR, while [`is_live_after`](Self::is_live_after) also looks
/// at what follows the region. It describes the IR as it was: make a new one after an edit.
///
/// ```
/// use tomlir::analysis::Liveness;
/// use tomlir::text::{ParseOptions, Source};
/// use tomlir::{Context, Ir};
///
/// let text = r#"
///     "demo.body"() ({
///     ^entry(%x: i32):
///       "demo.branch"()[^next] : () -> ()
///     ^next:
///       "demo.return"(%x) : (i32) -> ()
///     }) : () -> ()"#;
/// let mut ir = Ir::new(&Context::new([]));
/// let root = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("demo.mlir", text))?;
/// let (body, ops) = (root.regions(&ir)[0], root.children(&ir).collect::<Vec<_>>());
/// let x = body.arguments(&ir)[0];
///
/// let liveness = Liveness::new(&ir, root);
/// assert_eq!(liveness.live_in(body.last_block(&ir).unwrap()), [x]);
/// assert!(liveness.is_live_after(&ir, x, ops[0]) && !liveness.is_live_after(&ir, x, ops[1]));
/// # Ok::<(), tomlir::Diagnostic>(())
/// ```
#[derive(Debug)]
pub struct Liveness {
    root: Op,
    /// The place of each value in the order of all lists.
    numbers: HashMap<Value, usize>,
    live_in: Lists,
    live_out: Lists,
    /// The last op of a block that uses a value, itself or in its regions.
    last_users: HashMap<(Value, Block), Op>,
    /// Each op with the values from outside that its regions use.
    captures: HashSet<(Op, Value)>,
}

impl Liveness {
    /// Finds it for the blocks inside `root`, in time that is linear in the size of the IR and of the lists.
    pub fn new(ir: &Ir, root: impl Into<Op>) -> Self {
        let root = root.into();
        let mut liveness = Self {
            root,
            numbers: HashMap::new(),
            live_in: Lists::default(),
            live_out: Lists::default(),
            last_users: HashMap::new(),
            captures: HashSet::new(),
        };
        let (mut values, mut users) = (Vec::new(), Vec::<Vec<Op>>::new());
        for op in root.walk(ir).skip(1) {
            for &value in op.operands(ir) {
                let number = *liveness.numbers.entry(value).or_insert(values.len());
                if number == values.len() {
                    values.push(value);
                    users.push(Vec::new());
                }
                users[number].push(op);
            }
        }
        for (value, users) in values.into_iter().zip(users) {
            users.into_iter().for_each(|user| liveness.add_use(ir, value, user));
        }
        liveness
    }

    /// The values from before `block` that a path from its start uses, in the order of their first uses.
    /// Its own arguments are not among them.
    pub fn live_in(&self, block: Block) -> &[Value] {
        self.live_in.get(block)
    }

    /// The values that are live at the start of a successor of `block`, in the same order.
    pub fn live_out(&self, block: Block) -> &[Value] {
        self.live_out.get(block)
    }

    /// Whether `value` has been defined when `op` ends, and may be used later.
    ///
    /// A region may run again, or be followed by another of its op, unless `RegionBranch` rules that out. In a
    /// graph region, a value that is used there is live throughout.
    pub fn is_live_after(&self, ir: &Ir, value: Value, op: impl Into<Op>) -> bool {
        let (start, definition) = (op.into(), value.defining_op(ir));
        let mut op = start;
        while op != self.root
            && let Some(block) = op.parent_block(ir)
        {
            let last_user = self.last_users.get(&(value, block));
            let is_defined_later = |source: Op| op.comes_before(ir, source) || (source == op && op != start);
            if is_unordered(ir, block) && last_user.is_some() {
                return true;
            } else if value.parent_block(ir) == Some(block) && definition.is_some_and(is_defined_later) {
                return false;
            } else if last_user.is_some_and(|&last| op.comes_before(ir, last)) || self.is_live_out(value, block) {
                return true;
            }
            let outside = block.parent_region(ir).filter(|&region| value.parent_region(ir) != Some(region));
            let Some((region, parent)) = outside.zip(block.parent_op(ir)) else { break };
            if self.captures.contains(&(parent, value)) && !is_last_to_run(ir, parent, region) {
                return true;
            }
            op = parent;
        }
        false
    }

    fn is_live_out(&self, value: Value, block: Block) -> bool {
        let position = |number| self.live_out(block).binary_search_by_key(&number, |live| &self.numbers[live]).ok();
        self.numbers.get(&value).and_then(position).is_some()
    }

    /// The uses of a value come in the order of a walk, so the last to be added in a block is its last.
    fn add_use(&mut self, ir: &Ir, value: Value, mut user: Op) {
        while let Some(block) = user.parent_block(ir) {
            if self.last_users.insert((value, block), user).is_none() {
                self.extend_back_from(ir, value, block);
            }
            let parent = block.parent_op(ir).filter(|_| block.parent_region(ir) != value.parent_region(ir));
            match parent {
                Some(parent) if self.captures.insert((parent, value)) && parent != self.root => user = parent,
                _ => break,
            }
        }
    }

    fn extend_back_from(&mut self, ir: &Ir, value: Value, block: Block) {
        let (home, mut pending) = (value.parent_block(ir), vec![block]);
        while let Some(block) = pending.pop() {
            if Some(block) != home && self.live_in.add(block, value) {
                pending.extend(block.predecessors(ir).filter(|&source| self.live_out.add(source, value)));
            }
        }
    }
}

/// Whether control is sure to leave `op` when it leaves `region`.
fn is_last_to_run(ir: &Ir, op: Op, region: Region) -> bool {
    let successors = ir.cast::<RegionBranch>(op).map(|op| op.region_successors(ir, Some(region)));
    successors.is_some_and(|all| all.iter().all(|successor| successor.region.is_none()))
}

/// A list of values for each block.
#[derive(Default, Debug)]
struct Lists(HashMap<Block, Vec<Value>>);

impl Lists {
    fn get(&self, block: Block) -> &[Value] {
        self.0.get(&block).map_or(&[], Vec::as_slice)
    }

    /// Says whether `value` is new. One value is finished before the next, so it could only be the last.
    fn add(&mut self, block: Block, value: Value) -> bool {
        let list = self.0.entry(block).or_default();
        let is_new = list.last() != Some(&value);
        list.extend(is_new.then_some(value));
        is_new
    }
}
