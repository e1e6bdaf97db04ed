//! The call graph, on small programs, on random ones against a closure of their calls, and on a long chain.

use tomlir::Ir;
use tomlir::analysis::CallGraph;
use tomlir::interfaces::Callable;

use crate::inlining::read;
use crate::random::Random;

fn names(ir: &Ir, callables: impl Iterator<Item = Callable>) -> String {
    callables.map(|it| it.symbol_name(ir).map_or("lambda", |name| name.as_str(ir))).collect::<Vec<_>>().join(" ")
}

/// A function for each list of callees.
fn program(callees: &[Vec<usize>]) -> String {
    let function = |(caller, callees): (usize, &Vec<usize>)| {
        let calls: String = callees.iter().map(|callee| format!("call @f{callee}() : () -> ()\n")).collect();
        format!("func.func @f{caller}() {{ {calls} return }}\n")
    };
    callees.iter().enumerate().map(function).collect()
}

#[test]
fn a_call_belongs_to_the_innermost_callable() {
    let (ir, module) = read(
        "func.func @main(%unknown: () -> ()) {
            call @leaf() : () -> ()
            %g = lang.lambda : () -> () { func.call @declared() : () -> ()  lang.give }
            call @leaf() : () -> ()
            call_indirect %unknown() : () -> ()
            return
        }
        func.func @leaf() { return }
        func.func private @declared()
        func.call @leaf() : () -> ()",
    );
    let graph = CallGraph::new(&ir, module);
    let [main, lambda, leaf, declared] = graph.callables().collect::<Vec<_>>()[..] else { panic!("there are four") };
    assert_eq!(names(&ir, graph.bottom_up().flatten().copied()), "leaf declared lambda main");
    assert_eq!(names(&ir, graph.callees(main)), "leaf");
    assert_eq!(names(&ir, graph.callers(declared)), "lambda");
    assert_eq!((graph.calls_in(main).len(), graph.calls_to(leaf).len()), (3, 3));
    assert!(graph.has_unknown_callee(main) && !graph.has_unknown_callee(lambda));
}

#[test]
fn components_are_the_functions_that_reach_each_other() {
    const COUNT: usize = 7;
    for seed in 1..200_u64 {
        let mut random = Random(seed);
        let callees: Vec<Vec<_>> = (0..COUNT).map(|_| (0..COUNT).filter(|_| random.below(5) == 0).collect()).collect();
        let pairs = || (0..COUNT).flat_map(|from| (0..COUNT).map(move |to| (from, to)));
        let mut reaches: [[bool; COUNT]; COUNT] =
            std::array::from_fn(|from| std::array::from_fn(|to| callees[from].contains(&to)));
        for via in 0..COUNT {
            pairs().for_each(|(from, to)| reaches[from][to] |= reaches[from][via] && reaches[via][to]);
        }

        let (ir, module) = read(&program(&callees));
        let graph = CallGraph::new(&ir, module);
        let functions: Vec<_> = graph.callables().collect();
        let place = |n: usize| graph.bottom_up().position(|component| component.contains(&functions[n])).unwrap();
        assert_eq!(graph.bottom_up().flatten().count(), COUNT);
        for (from, to) in pairs() {
            let are_together = from == to || (reaches[from][to] && reaches[to][from]);
            assert_eq!(place(from) == place(to), are_together, "{callees:?}");
            assert!(!reaches[from][to] || place(to) <= place(from), "{callees:?}");
            assert_eq!(graph.is_recursive(functions[from]), reaches[from][from], "{callees:?}");
        }
    }
}

#[test]
fn a_long_cycle_needs_no_stack() {
    const LENGTH: usize = 5000;
    let (ir, module) = read(&program(&(1..=LENGTH).map(|next| vec![next % LENGTH]).collect::<Vec<_>>()));
    let sizes = || CallGraph::new(&ir, module).bottom_up().map(<[_]>::len).collect::<Vec<_>>();
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    assert_eq!(std::thread::scope(|scope| small_stack.spawn_scoped(scope, sizes).unwrap().join().unwrap()), [LENGTH]);
}
