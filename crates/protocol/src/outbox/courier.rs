use super::Verdict;

/// How long a request may take before it counts as failed.
pub const REQUEST_TIMEOUT_MS: u32 = 15_000;

const FIRST_DELAY_MS: f64 = 2_000.0;
const LONGEST_DELAY_MS: f64 = 120_000.0;
/// A wrong `Retry-After` must not stop a page for longer than a day.
const LONGEST_HOLD_SECONDS: u32 = 86_400;

/// Decides when to send. It is not stored, so every start sends at once.
///
/// Times are milliseconds on any clock that does not go back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Courier {
    in_flight: bool,
    failures: u32,
    /// The end of our own backoff, which the player or the network's return cuts short.
    retry_at_ms: f64,
    /// The end of the server's `Retry-After`, which nothing cuts short.
    held_until_ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Send the oldest request now, and report back to [`Courier::answered`].
    Send,
    /// Ask again after this long.
    Wait { ms: u32 },
    /// A request is in flight.
    Busy,
}

impl Courier {
    /// What to do about an outbox that is not empty.
    pub fn next(&mut self, now_ms: f64) -> Step {
        let wait_ms = self.retry_at_ms.max(self.held_until_ms) - now_ms;
        if self.in_flight {
            Step::Busy
        } else if wait_ms > 0.0 {
            Step::Wait { ms: wait_ms.ceil() as u32 }
        } else {
            self.in_flight = true;
            Step::Send
        }
    }

    /// `jitter` is a random number in `0.0..1.0`. It spreads the retries of
    /// players who all lost the same server at the same moment.
    pub fn answered<T>(&mut self, verdict: &Verdict<T>, now_ms: f64, jitter: f64) {
        if verdict.is_final() {
            *self = Self::default();
            return;
        }
        let delay_ms =
            (FIRST_DELAY_MS * f64::from(1u32 << self.failures.min(16))).min(LONGEST_DELAY_MS);
        if let Verdict::TryAgain { after_seconds: Some(seconds), .. } = *verdict {
            self.held_until_ms = now_ms + f64::from(seconds.min(LONGEST_HOLD_SECONDS)) * 1000.0;
        }
        self.retry_at_ms =
            (now_ms + delay_ms / 2.0).max(self.held_until_ms) + delay_ms / 2.0 * jitter;
        self.failures += 1;
        self.in_flight = false;
    }

    /// Ends the backoff: the player asked, the network is back, or there is a new token.
    pub fn hurry(&mut self) {
        self.retry_at_ms = 0.0;
    }
}
