use rand::Rng;
use rand_pcg::Pcg32;

/// Seeded randomness that is the same on every platform.
///
/// Ranges are cut from the generator's raw output here, because `rand` may
/// change its own sampling between versions, and saved rounds replay on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    /// One seed gives an independent run of numbers for each `stream`.
    pub fn new(seed: u32, stream: u32) -> Self {
        // Spread the seed, so that seeds 1 and 2 do not start alike.
        let state = u64::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(state, stream.into()))
    }

    /// A number in `0..bound`, or 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Removes one of `items`, unless there are none.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.below(items.len() as u32) as usize;
        (index < items.len()).then(|| items.swap_remove(index))
    }
}
