//! `--mlir-timing`.

use std::fmt;
use std::time::{Duration, Instant};

/// The time of each step, summed over the parts of the input.
pub(super) struct Timing {
    last: Instant,
    steps: Vec<(String, Duration)>,
}

impl Timing {
    pub(super) fn start() -> Self {
        Self { last: Instant::now(), steps: Vec::new() }
    }

    /// Books the time since the last call to `step`.
    pub(super) fn finished(&mut self, step: &str) {
        let spent = std::mem::replace(&mut self.last, Instant::now()).elapsed();
        match self.steps.iter_mut().find(|known| known.0 == step) {
            Some(known) => known.1 += spent,
            None => self.steps.push((step.to_owned(), spent)),
        }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = self.steps.iter().map(|step| step.1).sum();
        write!(f, "Execution time report\n  ----Wall Time----  ----Name----")?;
        for (name, spent) in self.steps.iter().map(|(name, spent)| (name.as_str(), *spent)).chain([("Total", total)]) {
            write!(f, "\n  {:8.4} ({:5.1}%)  {name}", spent.as_secs_f64(), 100.0 * spent.div_duration_f64(total))?;
        }
        Ok(())
    }
}
