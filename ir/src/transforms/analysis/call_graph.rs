//! Which callables call which.

use hashbrown::HashMap;

use crate::graph::symbol::SymbolTables;
use crate::graph::{Ir, Op};
use crate::prelude::interfaces::{CallLike, Callable};

/// The [`Callable`] ops inside an op, and the calls between them. Editing the IR does not update it.
///
/// It takes linear time to make, and no chain of calls is too long for it. A question about a callable that is not
/// in the graph has an empty answer.
///
/// ```
/// use tomlir::analysis::CallGraph;
/// use tomlir::{Ir, Op};
///
/// /// The names of the functions that never lead back to themselves, each after those that it calls.
/// fn callees_first(ir: &Ir, module: Op) -> Vec<&str> {
///     let graph = CallGraph::new(ir, module);
///     let functions = graph.bottom_up().flatten().filter(|&&function| !graph.is_recursive(function));
///     functions.filter_map(|function| Some(function.symbol_name(ir)?.as_str(ir))).collect()
/// }
/// ```
#[derive(Clone, Debug)]
pub struct CallGraph {
    /// In the order of the IR.
    nodes: Vec<Node>,
    positions: HashMap<Callable, usize>,
    /// The strongly connected components, callees first.
    components: Vec<Vec<Callable>>,
}

#[derive(Clone, Debug)]
struct Node {
    callable: Callable,
    calls_in: Vec<CallLike>,
    calls_to: Vec<CallLike>,
    callees: Vec<usize>,
    callers: Vec<usize>,
    /// The callables that are defined in it, with no other between.
    nested: Vec<usize>,
    has_unknown_callee: bool,
    is_recursive: bool,
}

impl CallGraph {
    /// The graph of `root` and all that is in it. Declarations are in it too, and call nothing.
    pub fn new(ir: &Ir, root: impl Into<Op>) -> Self {
        let root = root.into();
        let nodes: Vec<Node> = root.walk(ir).filter_map(|op| ir.cast(op)).map(Node::new).collect();
        let positions = nodes.iter().map(|node| node.callable).zip(0..).collect();
        let mut graph = Self { nodes, positions, components: Vec::new() };
        let mut symbols = SymbolTables::default();
        for op in root.walk(ir) {
            if let Some(call) = ir.cast::<CallLike>(op) {
                let callee = call.resolve(ir, &mut symbols).and_then(|callee| graph.position(callee));
                graph.add_call(call, graph.owner(ir, op), callee);
            }
            if let Some(inner) = ir.cast(op).and_then(|callable| graph.position(callable))
                && let Some(outer) = graph.owner(ir, op)
            {
                graph.nodes[outer].nested.push(inner);
            }
        }
        graph.link_callers();
        graph.find_components();
        graph
    }

    /// All its callables, in the order of the IR.
    pub fn callables(&self) -> impl Iterator<Item = Callable> {
        self.nodes.iter().map(|node| node.callable)
    }

    /// The callables that `caller` is known to call, each once, in the order of the IR.
    pub fn callees(&self, caller: Callable) -> impl Iterator<Item = Callable> {
        self.node(caller).into_iter().flat_map(|node| &node.callees).map(|&callee| self.nodes[callee].callable)
    }

    /// The callables that are known to call `callee`, each once, in the order of the IR.
    pub fn callers(&self, callee: Callable) -> impl Iterator<Item = Callable> {
        self.node(callee).into_iter().flat_map(|node| &node.callers).map(|&caller| self.nodes[caller].callable)
    }

    /// The calls in `caller`, without those of the callables nested in it.
    pub fn calls_in(&self, caller: Callable) -> &[CallLike] {
        self.node(caller).map_or(&[], |node| &node.calls_in)
    }

    /// The calls that are known to go to `callee`, also from outside any callable. There may be others, if it is
    /// public or is used as a value.
    pub fn calls_to(&self, callee: Callable) -> &[CallLike] {
        self.node(callee).map_or(&[], |node| &node.calls_to)
    }

    /// Whether `caller` has a call that leads to no callable of the graph, as one through an argument does.
    pub fn has_unknown_callee(&self, caller: Callable) -> bool {
        self.node(caller).is_some_and(|node| node.has_unknown_callee)
    }

    /// Whether `callable` calls itself, or shares its [component](Self::bottom_up) with another.
    pub fn is_recursive(&self, callable: Callable) -> bool {
        self.node(callable).is_some_and(|node| node.is_recursive)
    }

    /// The strongly connected components: the largest groups of callables that all lead to each other. Each comes
    /// after those that it leads to, so `.rev()` gives callers first. A callable leads to its callees, and to the
    /// callables that are nested in it.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = &[Callable]> {
        self.components.iter().map(Vec::as_slice)
    }

    fn position(&self, callable: Callable) -> Option<usize> {
        self.positions.get(&callable).copied()
    }

    fn node(&self, callable: Callable) -> Option<&Node> {
        self.position(callable).map(|position| &self.nodes[position])
    }

    /// The innermost callable around `op`.
    fn owner(&self, ir: &Ir, op: Op) -> Option<usize> {
        self.position(op.ancestors(ir).find_map(|around| ir.cast(around))?)
    }

    fn add_call(&mut self, call: CallLike, caller: Option<usize>, callee: Option<usize>) {
        if let Some(callee) = callee {
            self.nodes[callee].calls_to.push(call);
        }
        if let Some(caller) = caller {
            let caller = &mut self.nodes[caller];
            caller.calls_in.push(call);
            caller.callees.extend(callee);
            caller.has_unknown_callee |= callee.is_none();
        }
    }

    fn link_callers(&mut self) {
        for caller in 0..self.nodes.len() {
            let mut callees = std::mem::take(&mut self.nodes[caller].callees);
            callees.sort_unstable();
            callees.dedup();
            for &callee in &callees {
                self.nodes[callee].callers.push(caller);
            }
            self.nodes[caller].callees = callees;
        }
    }

    /// By Tarjan's algorithm, with a stack of its own in place of recursion.
    fn find_components(&mut self) {
        /// The number of a node that is in a finished component, which lowers no other.
        const FINISHED: usize = usize::MAX;
        struct Visit {
            node: usize,
            next_edge: usize,
            /// The least number of an unfinished node that it leads to.
            lowest: usize,
        }
        // A node's number is its place in `unfinished`.
        let mut numbers: Vec<Option<usize>> = vec![None; self.nodes.len()];
        let (mut unfinished, mut path) = (Vec::new(), Vec::new());
        for start in 0..self.nodes.len() {
            if numbers[start].is_none() {
                path.push(Visit { node: start, next_edge: 0, lowest: FINISHED });
            }
            while let Some(visit) = path.last_mut() {
                let number = *numbers[visit.node].get_or_insert_with(|| {
                    unfinished.push(visit.node);
                    unfinished.len() - 1
                });
                if let Some(target) = self.nodes[visit.node].edge(visit.next_edge) {
                    visit.next_edge += 1;
                    match numbers[target] {
                        Some(reached) => visit.lowest = visit.lowest.min(reached),
                        None => path.push(Visit { node: target, next_edge: 0, lowest: FINISHED }),
                    }
                    continue;
                }
                let lowest = visit.lowest;
                path.pop();
                match path.last_mut() {
                    Some(parent) if lowest < number => parent.lowest = parent.lowest.min(lowest),
                    _ => {
                        let members = unfinished.split_off(number);
                        for &member in &members {
                            numbers[member] = Some(FINISHED);
                            self.nodes[member].is_recursive = lowest == number;
                        }
                        self.components.push(members.iter().map(|&member| self.nodes[member].callable).collect());
                    }
                }
            }
        }
    }
}

impl Node {
    fn new(callable: Callable) -> Self {
        let (calls_in, calls_to, callees, callers, nested) = Default::default();
        Self { callable, calls_in, calls_to, callees, callers, nested, has_unknown_callee: false, is_recursive: false }
    }

    fn edge(&self, index: usize) -> Option<usize> {
        self.callees.get(index).or_else(|| self.nested.get(index - self.callees.len())).copied()
    }
}
