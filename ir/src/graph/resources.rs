//! What a file keeps in its `{-# ... #-}` section.

use hashbrown::{HashMap, HashSet};

use crate::context::{Attribute, Context, Location, TypeOrAttr, TypeOrAttrCase};
use crate::graph::edit::rebuild::{Changes, Done, changed};
use crate::graph::{Ir, Op};
use crate::prelude::builtin::DenseResourceElementsAttr;
use crate::support::diagnostic::{Result, require};

/// The data of a `dense_resource` attribute.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Blob {
    pub(crate) data: Vec<u8>,
    pub(crate) alignment: u32,
}

impl Blob {
    /// A blob of `data`.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn new(data: Vec<u8>, alignment: u32) -> Self {
        assert!(alignment.is_power_of_two(), "an alignment is a power of two");
        Self { data, alignment }
    }

    /// The elements, little-endian.
    pub fn data(&self) -> &[u8] {
        &self.data
    }

    /// The power of two that a loader should align the data to, or 0 where the text gives that.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }
}

#[derive(Default)]
pub(crate) struct Resources {
    /// Those of the builtin dialect, by key.
    pub(crate) blobs: HashMap<String, Resource>,
    /// Those of other dialects and of tools, which are passed through in order.
    pub(crate) groups: Vec<ResourceGroup>,
    /// The keys of the blobs that the file being read has added.
    new_keys: HashSet<String>,
    /// The blobs of that file whose keys already stand for other data.
    displaced: HashMap<String, Blob>,
}

impl Resources {
    /// Ends the reading of a file. With no top-level op it was refused, and leaves nothing.
    pub(crate) fn end_file(&mut self, top_level: Option<Op>) {
        let earlier = self.groups.partition_point(|group| group.file.is_some());
        self.groups[earlier..].iter_mut().for_each(|group| group.file = top_level);
        if top_level.is_none() {
            self.groups.truncate(earlier);
            self.new_keys.iter().for_each(|key| _ = self.blobs.remove(key));
        }
        self.new_keys.clear();
        self.displaced.clear();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Dialect,
    External,
}

impl Section {
    pub(crate) const ALL: [Self; 2] = [Self::Dialect, Self::External];

    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Dialect => "dialect_resources",
            Self::External => "external_resources",
        }
    }
}

pub(crate) struct ResourceGroup {
    /// The top-level op of the file that has it, once that is read.
    pub(crate) file: Option<Op>,
    pub(crate) section: Section,
    pub(crate) owner: String,
    pub(crate) entries: Vec<(Vec<u8>, Resource)>,
}

pub(crate) enum Resource {
    Bool(bool),
    String(Vec<u8>),
    Blob(Blob),
}

impl Ir {
    /// The data that `dense_resource<key>` stands for.
    pub fn blob(&self, key: &str) -> Option<&Blob> {
        if let Resource::Blob(blob) = self.resources.blobs.get(key)? { Some(blob) } else { None }
    }

    /// Sets the data that `dense_resource<key>` stands for. It is printed if such an attribute is.
    pub fn set_blob(&mut self, key: &str, blob: Blob) {
        self.resources.blobs.insert(key.to_owned(), Resource::Blob(blob));
    }

    /// Adds a blob of the file that is being read. Another file may have given the same one, or used its key.
    pub(crate) fn add_blob_of_file(&mut self, key: &str, blob: Blob) -> Result<()> {
        let Some(earlier) = self.blob(key) else {
            self.resources.new_keys.insert(key.to_owned());
            self.set_blob(key, blob);
            return Ok(());
        };
        if *earlier != blob {
            let Resources { new_keys, displaced, .. } = &self.resources;
            let is_of_file = new_keys.contains(key) || displaced.get(key).is_some_and(|other| *other != blob);
            require(!is_of_file, format_args!("redefinition of resource '{key}' with other data"))?;
            self.resources.displaced.insert(key.to_owned(), blob);
        }
        Ok(())
    }

    /// Gives a free key to each blob of the file at `top_level` whose own stands for other data.
    pub(crate) fn place_displaced_blobs(&mut self, top_level: Op) -> Result<()> {
        if self.resources.displaced.is_empty() {
            return Ok(());
        }
        let mut keys = HashMap::new();
        for (old, blob) in std::mem::take(&mut self.resources.displaced) {
            let mut numbered = (1..).map(|number| format!("{old}_{number}"));
            let new = numbered.find(|key| self.blob(key).is_none()).expect("the keys never end");
            self.add_blob_of_file(&new, blob)?;
            keys.insert(old, new);
        }

        let (cx, mut done, mut changes) = (&self.cx(), Done::new(), Changes::default());
        let mut rebuild = |node: TypeOrAttr| {
            node.bottom_up(&mut done, &|node| node.parts(cx), &|node, done| with_keys(cx, node, &keys, done))
        };
        for op in top_level.walk(self).collect::<Vec<_>>() {
            changes.find_in_attributes(self, op, &mut rebuild)?;
            let blocks = op.regions(self).iter().flat_map(|region| region.blocks(self));
            for &value in op.results(self).iter().chain(blocks.flat_map(|block| block.arguments(self))) {
                changes.find_in_type(self, value, &mut rebuild)?;
            }
            let location = changed(op.location(self).to_attribute(cx), &mut rebuild)?;
            if let Some(location) = location.and_then(|location| Location::from_attribute(cx, location)) {
                op.set_location(self, location);
            }
        }
        changes.apply(self);
        Ok(())
    }

    /// The groups of the files whose top-level op is `op`, or is in it.
    pub(crate) fn resource_groups_in(&self, op: Op) -> impl Iterator<Item = &ResourceGroup> {
        let is_inside = move |file: Op| file.is_live(self) && op.contains(self, file);
        self.resources.groups.iter().filter(move |group| group.file.is_some_and(is_inside))
    }
}

/// `node`, with the new `keys` in place of the old. All that is inside it is in `done`.
fn with_keys(cx: &Context, node: TypeOrAttr, keys: &HashMap<String, String>, done: &Done) -> Result<TypeOrAttr> {
    if let Some(elements) = Attribute::downcast(node).and_then(|it| it.cast::<DenseResourceElementsAttr>(cx))
        && let Some(key) = keys.get(elements.key(cx))
    {
        return Ok(TypeOrAttr::Attribute(DenseResourceElementsAttr::try_new(cx, elements.ty(cx), key)?.into()));
    }
    if node.parts(cx).iter().all(|part| done[part] == *part) {
        return Ok(node);
    }
    TypeOrAttr::intern(cx, node.uniqued(cx).def, &mut node.rebuilt_params(cx, done))
}
