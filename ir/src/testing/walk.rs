//! A seeded random walk that goes downhill. It is how the tests look for values that meet rules.

/// The same seed gives the same numbers on every machine.
pub(super) struct Random(u64);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// 0 if `end` is.
    pub(super) fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed >> 32) % end.max(1) as u64) as usize
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }
}

/// How good a state is.
pub(super) enum Verdict<T> {
    Found(T),
    /// How far it is from meeting the rules.
    Far(u64),
    /// It meets the rules, and something else refuses it. That gives no direction, and is dear to find out.
    Refused,
}

pub(super) trait Problem {
    type State: Clone;
    type Answer;

    /// The state to begin round `round` with.
    fn start(&mut self, round: usize) -> Option<Self::State>;
    /// Makes one small change. Gives `None` if the change that it chose cannot be made.
    fn change(&mut self, state: &mut Self::State, random: &mut Random) -> Option<()>;
    fn judge(&mut self, state: &Self::State) -> Verdict<Self::Answer>;
}

/// After this many steps that come no closer, the walk starts anew.
const PATIENCE: usize = 250;
/// How many steps a refused state counts for.
const REFUSAL_STEPS: usize = 8;

/// Gives an answer, or else the state that came closest in `steps` steps.
pub(super) fn solve<P: Problem>(problem: &mut P, steps: usize) -> Result<P::Answer, Option<P::State>> {
    let (mut random, mut spent) = (Random::new(0), 0);
    let mut closest: Option<(u64, P::State)> = None;
    for round in 0.. {
        spent += REFUSAL_STEPS;
        if spent >= steps {
            break;
        }
        let Some(mut current) = problem.start(round) else { continue };
        let (mut next, mut distance, mut least, mut progressed_at) = (current.clone(), u64::MAX, u64::MAX, spent);
        while spent < steps.min(progressed_at + PATIENCE) {
            let (found, cost) = match problem.judge(&next) {
                Verdict::Found(answer) => return Ok(answer),
                Verdict::Far(found) => (found, 1),
                Verdict::Refused => (0, REFUSAL_STEPS),
            };
            spent += cost;
            if found < least {
                (least, progressed_at) = (found, spent);
            }
            if closest.as_ref().is_none_or(|closest| found < closest.0) {
                closest = Some((found, next.clone()));
            }
            // A step uphill now and then gets out of a hollow.
            if found <= distance || random.one_in(40) {
                (current, distance) = (next, found);
            }
            next = neighbour(problem, &current, &mut random);
        }
    }
    Err(closest.map(|closest| closest.1))
}

/// Two things that must agree have to change together, so this makes up to three changes.
fn neighbour<P: Problem>(problem: &mut P, state: &P::State, random: &mut Random) -> P::State {
    let (mut next, wanted) = (state.clone(), [1, 1, 1, 2, 2, 3][random.below(6)]);
    (0..12).filter_map(|_| problem.change(&mut next, random)).take(wanted).for_each(drop);
    next
}
