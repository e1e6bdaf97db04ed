//! Where new ops go.

use super::{Block, InsertPoint, Ir, Op, OpState};
use crate::context::Location;

/// An [`Ir`], a place in it for new ops, and the location that they get. Dereferences to the `Ir`.
///
/// Ops land in the order in which they are built.
///
/// A call that edits takes the builder mutably, so its other arguments cannot borrow it. Start with
/// [`let cx = &b.cx();`](Ir::cx), and make and read types and attributes through `cx`:
/// `function.set_function_type(b, FunctionType::new(cx, inputs, &[]))`.
///
/// ```
/// use tomlir::{Block, Builder, Context, InsertPoint, Ir};
///
/// tomlir::dialect!(spec = r#"
///     dialect.name = "toy"
///     ops.say.attributes = ["word: StrAttr"]
/// "#);
///
/// fn main() {
///     let mut ir = Ir::new(&Context::new([DIALECT]));
///     let block = Block::new(&mut ir);
///     let b = &mut Builder::at(&mut ir, InsertPoint::End(block));
///     SayOp::build(b, "three");
///     b.set_insert_point(InsertPoint::Start(block));
///     SayOp::build(b, "one");
///     SayOp::build(b, "two");
///
///     let said = block.ops(&ir).filter_map(|op| ir.cast::<SayOp>(op)).map(|op| op.word(&ir));
///     assert_eq!(said.collect::<Vec<_>>(), ["one", "two", "three"]);
/// }
/// ```
#[derive(Debug)]
pub struct Builder<'ir> {
    ir: &'ir mut Ir,
    point: Option<InsertPoint>,
    location: Location,
}

impl<'ir> Builder<'ir> {
    /// A builder whose ops are in no block, as a top-level module is.
    pub fn new(ir: &'ir mut Ir) -> Self {
        Self { ir, point: None, location: Location::UNKNOWN }
    }

    /// A builder that inserts at `point`.
    pub fn at(ir: &'ir mut Ir, point: InsertPoint) -> Self {
        Self { point: Some(point), ..Self::new(ir) }
    }

    /// A builder that inserts before `op`, and gives new ops its location.
    pub fn before(ir: &'ir mut Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        Self { location: op.location(ir), ..Self::at(ir, InsertPoint::Before(op)) }
    }

    /// A builder for the end of `block`, with this one's location. This one keeps its place.
    pub fn inside(&mut self, block: Block) -> Builder<'_> {
        Builder { location: self.location, ..Builder::at(self.ir, InsertPoint::End(block)) }
    }

    /// Where the next op goes.
    pub fn insert_point(&self) -> Option<InsertPoint> {
        self.point
    }

    /// Changes where the next op goes.
    pub fn set_insert_point(&mut self, point: InsertPoint) {
        self.point = Some(point);
    }

    /// The location that new ops get.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Changes the location that new ops get.
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    /// Makes an op from its parts, and inserts it.
    pub fn create(&mut self, state: &mut OpState) -> Op {
        let op = state.create(self.ir);
        self.insert(op);
        op
    }

    /// Moves `op` to where the next op goes.
    pub fn insert(&mut self, op: impl Into<Op>) {
        let op = op.into();
        let Some(point) = self.point else { return };
        op.move_to(self.ir, point);
        if let InsertPoint::Start(_) | InsertPoint::After(_) = point {
            self.point = Some(InsertPoint::After(op));
        }
    }
}

impl std::ops::Deref for Builder<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl std::ops::DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}
