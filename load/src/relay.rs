//! Passing a loaded constraint to a compiled hook.
//!
//! The hook of `TensorOf<F32>` takes `F32` as a plain `fn`, and a program cannot make a new one while it runs. So
//! there is a fixed function for each position of argument, which finds its constraint among the arguments of the
//! hook that is running on this thread.

use std::cell::Cell;

use tomlir::__private::{Constraint, ConstraintArg, ConstraintDef, ConstraintHooks, Subject};
use tomlir::{Attribute, Context, Type};

use crate::link::leak;

type Arguments = &'static [ConstraintArg];

thread_local!(static RUNNING: Cell<Arguments> = const { Cell::new(&[]) });

/// `def`, with hooks that let the fixed functions see their arguments.
pub(crate) fn wrap(def: &ConstraintDef) -> ConstraintDef {
    let check =
        def.hooks.check.map(|hook| leak(move |subject: Subject<'_>, args| run(args, || hook(subject, args))) as _);
    let build = def.hooks.build.map(|hook| leak(move |cx: &Context, args| run(args, || hook(cx, args))) as _);
    ConstraintDef { name: def.name, hooks: ConstraintHooks { check, build } }
}

fn run<T>(args: Arguments, hook: impl FnOnce() -> T) -> T {
    let outer = RUNNING.replace(args);
    let result = hook();
    RUNNING.set(outer);
    result
}

fn argument(position: usize) -> Option<&'static Constraint> {
    match RUNNING.get().get(position)? {
        ConstraintArg::Type(check) => Some(check.constraint),
        ConstraintArg::Attribute(check) => Some(check.constraint),
        _ => None,
    }
}

pub(crate) type Function<T> = fn(&Context, T) -> bool;

macro_rules! functions {
    ($admits:ident) => { functions!($admits: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($admits:ident: $($position:literal)*) => {
        [$(|cx, subject| argument($position).is_some_and(|constraint| constraint.$admits(cx, subject))),*]
    };
}

pub(crate) static TYPE_FUNCTIONS: [Function<Type>; 16] = functions!(admits_type);
pub(crate) static ATTRIBUTE_FUNCTIONS: [Function<Attribute>; 16] = functions!(admits_attribute);
