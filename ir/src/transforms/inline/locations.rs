//! Adding a call to the locations of an inlined body.

use hashbrown::HashMap;

use crate::context::{Context, Location, LocationKind};
use crate::graph::{Block, Ir, Op, Value};
use crate::text::limits::ATTRIBUTE_DEPTH;

/// A location that would nest deeper gains no more callers. That leaves room below the depth that can be read back.
const MAX_DEPTH: u32 = ATTRIBUTE_DEPTH / 2;

pub(super) struct CallSite {
    call: Location,
    /// The ops that came through one earlier call share all but the first part of their locations.
    done: HashMap<Location, Location>,
}

impl CallSite {
    pub(super) fn new(call: Location) -> Self {
        Self { call, done: HashMap::new() }
    }

    /// Changes the location of each op and block argument in `blocks`.
    pub(super) fn add_to(mut self, ir: &mut Ir, blocks: &[Block]) {
        if self.call == Location::UNKNOWN {
            return;
        }
        let ops: Vec<Op> = blocks.iter().flat_map(|block| block.walk(ir)).collect();
        let inner = ops.iter().flat_map(|op| op.regions(ir)).flat_map(|region| region.blocks(ir));
        let arguments: Vec<Value> =
            blocks.iter().copied().chain(inner).flat_map(|block| block.arguments(ir)).copied().collect();
        for op in ops {
            let location = self.called(ir, op.location(ir));
            op.set_location(ir, location);
        }
        for argument in arguments {
            let location = self.called(ir, argument.location(ir));
            argument.set_argument_location(ir, location);
        }
    }

    fn called(&mut self, cx: &Context, location: Location) -> Location {
        let depth = |location: Location| location.to_attribute(cx).uniqued(cx).depth;
        if depth(location) + depth(self.call) > MAX_DEPTH { location } else { self.append(cx, location) }
    }

    /// `a at b` becomes `a at (b at call)`, so that a stack of calls reads from the inside out.
    fn append(&mut self, cx: &Context, location: Location) -> Location {
        let LocationKind::CallSite { callee, caller } = location.kind(cx) else {
            return Location::call_site(cx, location, self.call);
        };
        let callers = self.done.get(&caller).copied().unwrap_or_else(|| self.append(cx, caller));
        self.done.insert(caller, callers);
        Location::call_site(cx, callee, callers)
    }
}
