//! When a search should start again. A bad early choice can hide under a great many later ones,
//! and a fresh start can go straight to where the trouble was.

pub struct Patience {
    dead_ends: u32,
    limit: u32,
}

impl Patience {
    /// Allows `limit` dead ends at first.
    pub fn new(limit: u32) -> Self {
        Self { dead_ends: 0, limit }
    }

    /// Counts a dead end, and says whether to restart. The limit grows each time, so that some run
    /// is long enough to finish.
    pub fn runs_out(&mut self) -> bool {
        self.dead_ends += 1;
        let out = self.dead_ends > self.limit;
        if out {
            *self = Self::new(self.limit + self.limit / 2);
        }
        out
    }
}
