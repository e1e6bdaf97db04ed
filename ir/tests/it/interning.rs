//! Equal attributes have one handle, and different ones have different handles.

use std::collections::HashSet;
use std::sync::Barrier;
use std::thread;

use tomlir::builtin::{ArrayAttr, StringAttr};
use tomlir::{Attribute, Context};

const THREADS: usize = 4;
const PARTS: usize = 2000;

#[test]
fn threads_agree_on_attributes_that_share_a_part() {
    let (cx, start) = (&Context::new([]), &Barrier::new(THREADS));
    // Each thread makes the arrays of a part in another order.
    let make_all = |thread: usize| {
        start.wait();
        let mut arrays = Vec::new();
        for part in 0..PARTS {
            let part = Attribute::from(StringAttr::of(cx, &part.to_string()));
            let make = |turn| ArrayAttr::new(cx, &vec![part; 1 + (thread + turn) % THREADS]);
            let mut made: Vec<_> = (0..THREADS).map(make).collect();
            made.rotate_right(thread);
            arrays.extend(made);
        }
        arrays
    };
    let made = thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|thread| scope.spawn(move || make_all(thread))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    assert!(made.iter().all(|arrays| *arrays == made[0]));
    assert_eq!(made[0].iter().collect::<HashSet<_>>().len(), PARTS * THREADS);
    assert!(made[0].iter().all(|&array| ArrayAttr::new(cx, array.elements(cx)) == array));
}
