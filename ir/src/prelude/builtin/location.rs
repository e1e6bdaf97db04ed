//! Fusing locations.

use hashbrown::HashSet;

use super::*;
use crate::context::{Attribute, Context, Location};

impl Location {
    /// One location for all of `locations`: without repeats and unknown ones, and with no wrapper
    /// if just one is left and there is no `metadata`.
    pub fn fused(cx: &Context, locations: impl IntoIterator<Item = Self>, metadata: Option<Attribute>) -> Self {
        let locations: Vec<_> = locations.into_iter().map(|location| location.to_attribute(cx)).collect();
        Self::from_attribute(cx, fuse(cx, &locations, metadata)).unwrap_or(Self::UNKNOWN)
    }
}

/// What `location` adds to a fused location that has `metadata`.
pub(crate) fn fused_parts<'a>(
    cx: &'a Context,
    location: &'a Attribute,
    metadata: Option<Attribute>,
) -> &'a [Attribute] {
    let alike = location.cast::<FusedLoc>(cx).filter(|fused| fused.metadata(cx) == metadata);
    alike.map_or(std::slice::from_ref(location), |fused| fused.locations(cx))
}

pub(crate) fn fuse(cx: &Context, locations: &[Attribute], metadata: Option<Attribute>) -> Attribute {
    let mut seen = HashSet::new();
    let parts = locations.iter().flat_map(|location| fused_parts(cx, location, metadata)).copied();
    let kept: Vec<_> = parts.filter(|&part| part != Attribute::UNKNOWN_LOCATION && seen.insert(part)).collect();
    match (&kept[..], metadata) {
        ([], None) => Attribute::UNKNOWN_LOCATION,
        (&[only], None) => only,
        ([], Some(_)) => FusedLoc::new(cx, &[Attribute::UNKNOWN_LOCATION], metadata).into(),
        _ => FusedLoc::new(cx, &kept, metadata).into(),
    }
}
