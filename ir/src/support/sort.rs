//! The crate's one sort. The standard library's is compiled again for each closure that it is given,
//! and twenty copies of it are a good part of a user's clean build.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// As [`slice::sort_by_key`]. Items that are already in order cost one pass.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if items.len() > 1 {
        let partners = swaps(items.len(), &|left, right| key(&items[left]).cmp(&key(&items[right])));
        for (index, &partner) in partners.iter().enumerate() {
            items.swap(index, partner);
        }
    }
}

/// For each position in turn, the one to swap it with.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> SmallVec<[usize; 8]> {
    if (1..len).all(|index| compare(index - 1, index).is_le()) {
        return SmallVec::new();
    }
    let mut sources: SmallVec<[usize; 8]> = (0..len).collect();
    sources.sort_unstable_by(|&left, &right| compare(left, right).then(left.cmp(&right)));
    let mut targets = sources.clone();
    for (target, &source) in sources.iter().enumerate() {
        targets[source] = target;
    }
    // A swap moves the item at `index` to `source`, where the position that wants it must now look.
    for index in 0..len {
        let (source, target) = (sources[index], targets[index]);
        (sources[target], targets[source]) = (source, target);
    }
    sources
}
