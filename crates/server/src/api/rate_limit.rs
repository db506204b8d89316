use crate::Timestamp;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

const SECOND_NS: i64 = 1_000_000_000;
const MINUTE_NS: i64 = 60 * SECOND_NS;

/// Gives each key, such as a player, a minute's requests at once, and refills them evenly.
pub struct RateLimiter<K> {
    request_cost_ns: i64,
    state: Mutex<State<K>>,
}

struct State<K> {
    /// When each key's allowance will be whole again.
    full_at_ns: HashMap<K, i64>,
    swept_at_ns: i64,
}

impl<K: Clone + Eq + Hash> RateLimiter<K> {
    pub fn new(requests_per_minute: u32) -> Self {
        let request_cost_ns = MINUTE_NS / i64::from(requests_per_minute.max(1));
        Self { request_cost_ns, state: State { full_at_ns: HashMap::new(), swept_at_ns: 0 }.into() }
    }

    /// Counts a request, or gives the seconds until one would be admitted.
    pub fn admit(&self, key: &K, now: Timestamp) -> Result<(), u64> {
        let now_ns = now.0.saturating_mul(1_000_000);
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if (now_ns - state.swept_at_ns).abs() > MINUTE_NS {
            state.full_at_ns.retain(|_, full_at| *full_at > now_ns);
            state.swept_at_ns = now_ns;
        }
        let full_at = state.full_at_ns.entry(key.clone()).or_insert(now_ns);
        // Only a clock that has since been set back can have put it so far ahead.
        if *full_at > now_ns + 2 * MINUTE_NS {
            *full_at = now_ns;
        }
        *full_at = (*full_at).clamp(now_ns, now_ns + MINUTE_NS);
        let overdraft_ns = *full_at + self.request_cost_ns - (now_ns + MINUTE_NS);
        if overdraft_ns > 0 {
            return Err(overdraft_ns.unsigned_abs().div_ceil(SECOND_NS.unsigned_abs()));
        }
        *full_at += self.request_cost_ns;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_who_have_left_are_forgotten() {
        let limiter = RateLimiter::new(10);
        for (player, at_ms) in [("first", 0), ("second", 0), ("third", 61_000)] {
            limiter.admit(&player, Timestamp(at_ms)).unwrap();
        }
        assert_eq!(limiter.state.lock().unwrap().full_at_ns.len(), 1);
    }

    #[test]
    fn a_clock_set_back_costs_no_wait() {
        let (limiter, player) = (RateLimiter::new(10), "player");
        assert_eq!(limiter.admit(&player, Timestamp(3_600_000)), Ok(()));
        assert_eq!(limiter.admit(&player, Timestamp(0)), Ok(()));
    }
}
