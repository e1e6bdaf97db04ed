//! Copying an op into another [`Ir`].

use hashbrown::HashSet;

use super::Mapping;
use crate::context::TypeOrAttr;
use crate::graph::resources::Blob;
use crate::graph::{Block, Ir, Op, OpState, Region, Value};
use crate::prelude::builtin::DenseResourceElementsAttr;
use crate::support::diagnostic::Result;

impl Op {
    /// A copy of the op and all that is in it, in `target`, with the [blobs](Ir::blob) that it refers to. The copy
    /// is in no block yet.
    ///
    /// `mapping` leads from the values and blocks of `ir` to those of `target`. It must have all that the op uses
    /// from outside itself, and gains what is copied.
    ///
    /// ```
    /// use tomlir::text::{ParseOptions, Source};
    /// use tomlir::{Context, Ir, Mapping};
    ///
    /// let cx = Context::new([]);
    /// let (mut ir, mut other) = (Ir::new(&cx), Ir::new(&cx));
    /// let text = r#""demo.block"() ({ %x = "demo.make"() : () -> i32 }) : () -> ()"#;
    /// let op = ParseOptions::new().allow_unregistered(true).parse(&mut ir, Source::new("demo.mlir", text))?;
    ///
    /// let copy = op.clone_to(&ir, &mut other, &mut Mapping::default())?;
    /// assert_eq!(copy.display(&other).to_string(), op.display(&ir).to_string());
    /// # Ok::<(), tomlir::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    /// If the two have different contexts, something from outside is not mapped, or `target` has other data under
    /// the key of a blob. Nothing changes then.
    pub fn clone_to(self, ir: &Ir, target: &mut Ir, mapping: &mut Mapping) -> Result<Op> {
        let refuse = |op: Op, why: &str| op.error(ir, format_args!("cannot be cloned into another `Ir`: {why}"));
        if !ir.is_same_context(target) {
            return Err(refuse(self, "the two have different contexts"));
        }
        if let Some(user) = unmapped_user(ir, self, mapping) {
            return Err(refuse(user, "it uses a value or a block from outside that is not mapped"));
        }
        let blobs = blobs_in(ir, self);
        if let Some((key, _)) = blobs.iter().find(|(key, blob)| target.blob(key).is_some_and(|own| own != *blob)) {
            return Err(refuse(self, &format!("that has other data for the resource '{key}'")));
        }
        for (key, blob) in blobs {
            target.set_blob(key, blob.clone());
        }

        let mut copies = Vec::new();
        for original in self.walk(ir) {
            let copy = copy_without_operands(ir, original, target, mapping);
            if let Some(block) = original.parent_block(ir).filter(|_| original != self) {
                copy.link_into(target, mapping.block(block), None);
            }
            copies.push(copy);
        }
        for (original, copy) in self.walk(ir).zip(&copies) {
            let operands: Vec<Value> = original.operands(ir).iter().map(|&value| mapping.value(value)).collect();
            copy.splice_operands(target, 0..0, &operands);
        }
        Ok(copies[0])
    }
}

fn blocks_of(ir: &Ir, op: Op) -> impl Iterator<Item = Block> {
    op.regions(ir).iter().flat_map(|region| region.blocks(ir))
}

/// An op in `root` that uses something which is neither in `root` nor mapped.
fn unmapped_user(ir: &Ir, root: Op, mapping: &Mapping) -> Option<Op> {
    let inside: HashSet<Block> = root.walk(ir).flat_map(|op| blocks_of(ir, op)).collect();
    let is_known = |value: &Value| {
        mapping.values.contains_key(value)
            || value.defining_op(ir) == Some(root)
            || value.parent_block(ir).is_some_and(|block| inside.contains(&block))
    };
    root.walk(ir).find(|op| {
        !op.operands(ir).iter().all(is_known)
            || !op.successors(ir).iter().all(|block| inside.contains(block) || mapping.blocks.contains_key(block))
    })
}

/// The blobs that are named in `root`, at any depth of an attribute or a type.
fn blobs_in(ir: &Ir, root: Op) -> Vec<(&str, &Blob)> {
    let (mut pending, mut seen, mut blobs) = (Vec::new(), HashSet::new(), Vec::new());
    for op in root.walk(ir).take_while(|_| !ir.resources.blobs.is_empty()) {
        let others = [op.discardable_attributes(ir).into(), op.location(ir).to_attribute(ir)];
        pending.extend(op.slots(ir).iter().flatten().copied().chain(others).map(TypeOrAttr::Attribute));
        let values = op.results(ir).iter().chain(blocks_of(ir, op).flat_map(|block| block.arguments(ir)));
        pending.extend(values.map(|value| TypeOrAttr::Type(value.ty(ir))));
    }
    while let Some(node) = pending.pop() {
        if !seen.insert(node) {
            continue;
        }
        if let TypeOrAttr::Attribute(attribute) = node
            && let Some(key) = attribute.cast::<DenseResourceElementsAttr>(ir).map(|elements| elements.key(ir))
        {
            blobs.extend(ir.blob(key).map(|blob| (key, blob)));
        }
        pending.append(&mut node.parts(ir));
    }
    blobs
}

/// A copy with no ops in its blocks. Its operands come later, since a use may precede its definition.
fn copy_without_operands(ir: &Ir, original: Op, target: &mut Ir, mapping: &mut Mapping) -> Op {
    let mut state = OpState::new(ir, original.name(ir), original.location(ir));
    state.add_result_types(original.result_types(ir));
    state.slots = smallvec::SmallVec::from_slice(original.slots(ir));
    state.successors.extend(original.successors(ir).iter().map(|&block| mapping.block(block)));
    for region in original.regions(ir) {
        let new_region = Region::new(target);
        state.add_region(new_region);
        for block in region.blocks(ir) {
            let new_block = new_region.add_block(target);
            mapping.map_block(block, new_block);
            for &argument in block.arguments(ir) {
                mapping.map_value(argument, new_block.add_argument(target, argument.ty(ir), argument.location(ir)));
            }
        }
    }
    let copy = state.create(target);
    copy.set_discardable_attributes(target, original.discardable_attributes(ir));
    for (&from, &to) in original.results(ir).iter().zip(copy.results(target)) {
        mapping.map_value(from, to);
    }
    copy
}
