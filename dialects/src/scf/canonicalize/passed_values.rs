//! Simplifying the values that an op passes into and out of its regions: iter args, yields and results.
//!
//! One that always has the same value, or always equals another, loses its uses, and one with no uses is dropped.
//! Each step looks at all of them together, so that its cost is linear in their number.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use tomlir::{Ir, Op, Region, Rewrite, Value};

use super::{is_defined_inside, keep_arguments, keep_results};
use crate::scf::YieldOp;

/// A list of values that some ops send, as their last operands, to the same places.
pub(super) struct Channel {
    pub(super) width: usize,
    pub(super) senders: Vec<Op>,
    /// The region whose last arguments receive them.
    pub(super) region: Option<Region>,
    /// The op whose results receive them.
    pub(super) exit: Option<Op>,
}

impl Channel {
    /// From the yields in the regions of `op` to its results. `None` if it has none, or another op may give them.
    pub(super) fn of_yields(ir: &Ir, op: Op) -> Option<Self> {
        let width = Some(op.results(ir).len()).filter(|&width| width > 0)?;
        let terminators = op.regions(ir).iter().flat_map(|region| region.blocks(ir)).filter_map(|it| it.last_op(ir));
        let senders: Vec<Op> = terminators.filter(|last| last.successors(ir).is_empty()).collect();
        senders.iter().all(|last| last.is::<YieldOp>(ir)).then_some(Self {
            width,
            senders,
            region: None,
            exit: Some(op),
        })
    }

    fn last<'a>(&self, values: &'a [Value]) -> &'a [Value] {
        &values[values.len() - self.width..]
    }

    /// Each list of values that receives what is sent.
    fn receivers<'ir>(&self, ir: &'ir Ir) -> impl Iterator<Item = &'ir [Value]> {
        let arguments = self.region.map(|region| self.last(region.arguments(ir)));
        arguments.into_iter().chain(self.exit.map(|op| op.results(ir)))
    }

    /// What each sender has at `position`.
    fn sent(&self, ir: &Ir, position: usize) -> impl Iterator<Item = Value> {
        self.senders.iter().map(move |sender| self.last(sender.operands(ir))[position])
    }

    /// Keeps only these positions, in this order. That replaces the op `exit`.
    pub(super) fn keep(&self, ir: &mut Ir, positions: &[usize]) {
        let kept = |values: &[Value]| -> Vec<Value> {
            let (before, own) = values.split_at(values.len() - self.width);
            before.iter().copied().chain(positions.iter().map(|&position| own[position])).collect()
        };
        for sender in &self.senders {
            let (count, operands) = (sender.operands(ir).len(), kept(sender.operands(ir)));
            sender.splice_operands(ir, 0..count, &operands);
        }
        if let Some(region) = self.region {
            keep_arguments(ir, region, &kept(region.arguments(ir)));
        }
        if let Some(op) = self.exit {
            keep_results(ir, op, &kept(op.results(ir)));
        }
    }
}

/// `channels` are all those of `op`, and only the last may lead to its results.
pub(super) fn simplify(ir: &mut Ir, op: Op, channels: &[Channel]) -> Option<Rewrite> {
    let mut sent = channels.iter().flat_map(|channel| &channel.senders).flat_map(|sender| sender.operands(ir));
    // In a graph region an op can pass on its own result.
    if sent.any(|value| value.defining_op(ir) == Some(op)) {
        return None;
    }
    let places = Places::new(ir, channels);
    let has_changed = replace_invariants(ir, op, &places) | replace_duplicates(ir, channels);
    (drop_unused(ir, op, &places) | has_changed).then_some(Rewrite::DONE)
}

/// One position of one channel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    channel: usize,
    position: usize,
}

struct Places<'a> {
    channels: &'a [Channel],
    /// Each value that receives something, in order.
    receivers: Vec<Value>,
    of_receiver: HashMap<Value, Place>,
}

impl<'a> Places<'a> {
    fn new(ir: &Ir, channels: &'a [Channel]) -> Self {
        let (mut receivers, mut of_receiver) = (Vec::new(), HashMap::new());
        for (channel, list) in channels.iter().enumerate().flat_map(|(at, it)| it.receivers(ir).map(move |l| (at, l))) {
            receivers.extend(list);
            of_receiver.extend(list.iter().zip(0..).map(|(&value, position)| (value, Place { channel, position })));
        }
        Self { channels, receivers, of_receiver }
    }

    fn all(&self) -> impl Iterator<Item = Place> {
        let widths = self.channels.iter().map(|channel| channel.width).enumerate();
        widths.flat_map(|(channel, width)| (0..width).map(move |position| Place { channel, position }))
    }
}

/// Replaces the receivers that only one value from outside can reach, directly or through other receivers.
fn replace_invariants(ir: &mut Ir, op: Op, places: &Places<'_>) -> bool {
    // `None` stands for several values.
    let mut pending: Vec<(Place, Option<Value>)> = Vec::new();
    let mut fed_by: HashMap<Place, Vec<Place>> = HashMap::new();
    for place in places.all() {
        for value in places.channels[place.channel].sent(ir, place.position) {
            match places.of_receiver.get(&value) {
                Some(&source) => fed_by.entry(source).or_default().push(place),
                None => pending.push((place, Some(value))),
            }
        }
    }
    let mut reaching: HashMap<Place, Option<Value>> = HashMap::new();
    while let Some((place, value)) = pending.pop() {
        let joined = match reaching.get(&place) {
            Some(&known) if known.is_none() || known == value => continue,
            Some(_) => None,
            None => value,
        };
        reaching.insert(place, joined);
        pending.extend(fed_by.get(&place).into_iter().flatten().map(|&next| (next, joined)));
    }
    let mut has_changed = false;
    for receiver in &places.receivers {
        let only = reaching.get(&places.of_receiver[receiver]).copied().flatten();
        if let Some(value) = only.filter(|&value| receiver.is_used(ir) && !is_defined_inside(ir, value, op)) {
            receiver.replace_uses_with(ir, value);
            has_changed = true;
        }
    }
    has_changed
}

/// Where every sender has the same values at two positions, replaces the receivers of the second.
fn replace_duplicates(ir: &mut Ir, channels: &[Channel]) -> bool {
    let mut replacements = Vec::new();
    for channel in channels.iter().filter(|channel| channel.width > 1) {
        let mut first_with: HashMap<Vec<Value>, usize> = HashMap::new();
        for position in 0..channel.width {
            match first_with.entry(channel.sent(ir, position).collect()) {
                Entry::Vacant(vacant) => drop(vacant.insert(position)),
                Entry::Occupied(first) => {
                    replacements.extend(channel.receivers(ir).map(|list| (list[position], list[*first.get()])));
                }
            }
        }
    }
    replacements.retain(|(duplicate, _)| duplicate.is_used(ir));
    replacements.iter().for_each(|&(duplicate, first)| duplicate.replace_uses_with(ir, first));
    !replacements.is_empty()
}

/// Drops the places whose receivers are unused, with the ops and the other places that only served those.
fn drop_unused(ir: &mut Ir, op: Op, places: &Places<'_>) -> bool {
    let mut is_kept: Vec<Vec<bool>> = places.channels.iter().map(|channel| vec![true; channel.width]).collect();
    let mut pending = places.receivers.clone();
    while let Some(value) = pending.pop() {
        if !value.is_live(ir) || value.is_used(ir) {
            continue;
        }
        if let Some(&Place { channel, position }) = places.of_receiver.get(&value) {
            let (is_kept, channel) = (&mut is_kept[channel][position], &places.channels[channel]);
            if *is_kept && channel.receivers(ir).all(|list| !list[position].is_used(ir)) {
                *is_kept = false;
                pending.extend(channel.sent(ir, position));
                // This releases what was sent. The operands themselves go below, all at once.
                for sender in &channel.senders {
                    sender.set_operand(ir, sender.operands(ir).len() - channel.width + position, value);
                }
            }
        } else if let Some(dead) = value.defining_op(ir).filter(|&it| op.contains(ir, it) && it.is_trivially_dead(ir)) {
            pending.extend(dead.operands(ir));
            dead.erase(ir).expect("the op is unused");
        }
    }
    let mut has_changed = false;
    for (channel, is_kept) in places.channels.iter().zip(is_kept).filter(|(_, is_kept)| is_kept.contains(&false)) {
        channel.keep(ir, &(0..channel.width).filter(|&position| is_kept[position]).collect::<Vec<_>>());
        has_changed = true;
    }
    has_changed
}
