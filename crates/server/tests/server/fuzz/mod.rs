//! Feeds damaged copies of real files and requests to all that we parse, and uses whatever is
//! accepted. Nothing may panic or overflow: in a browser, a panic ends the game.
//!
//! Each test tries the same few cases every time. `ARCADE_FUZZ_SECONDS` has each run for that
//! long instead, and `ARCADE_FUZZ_SEED` gives other cases.

mod addresses;
mod code_files;
mod console;
mod demo;
mod json;
mod levels;
mod links;
mod mutate;
mod play;
mod requests;
mod saves;
mod settings;
mod tokens;

use arcade_rules::Dice;
use std::env;
use std::time::{Duration, Instant};

/// How many accepted cases are kept to be damaged further, which leads far from the samples.
const MAX_KEPT: usize = 200;

/// A run of cases. If the test panics, it prints the one that was being tried.
struct Fuzzer {
    dice: Dice,
    seed: u32,
    samples: Vec<Vec<u8>>,
    kept: Vec<Vec<u8>>,
    case: Vec<u8>,
    tried: u32,
    accepted: u32,
    quick_cases: u32,
    deadline: Option<Instant>,
}

impl Fuzzer {
    fn new(samples: &[impl AsRef<[u8]>], quick_cases: u32) -> Self {
        let number = |name| env::var(name).ok().map(|text| text.parse::<u32>().expect(name));
        let (seed, seconds) =
            (number("ARCADE_FUZZ_SEED").unwrap_or(0), number("ARCADE_FUZZ_SECONDS"));
        Self {
            dice: Dice::new(seed, 0),
            seed,
            samples: samples.iter().map(|sample| sample.as_ref().into()).collect(),
            kept: Vec::new(),
            case: Vec::new(),
            tried: 0,
            accepted: 0,
            quick_cases,
            deadline: seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.into())),
        }
    }

    fn next_case(&mut self) -> Option<Vec<u8>> {
        let has_time = self.deadline.is_some_and(|end| Instant::now() < end);
        if self.tried >= self.quick_cases && !has_time {
            let Self { tried, accepted, seed, .. } = *self;
            let test = std::thread::current();
            println!("{}: {accepted} of {tried} accepted, seed {seed}", test.name().unwrap_or(""));
            assert!(0 < accepted && accepted < tried, "the cases reach only one of the outcomes");
            return None;
        }
        let is_deeper = !self.kept.is_empty() && self.dice.chance(60);
        let parents = if is_deeper { &self.kept } else { &self.samples };
        self.case = self.dice.pick(parents).unwrap().clone();
        for _ in 0..[1, 1, 2, 4][self.dice.below(4) as usize] {
            let donor = self.dice.pick(&self.samples).unwrap();
            mutate::damage(&mut self.case, donor, &mut self.dice);
        }
        self.tried += 1;
        Some(self.case.clone())
    }

    fn accept(&mut self) {
        self.accepted += 1;
        if self.kept.len() == MAX_KEPT {
            self.dice.take(&mut self.kept);
        }
        self.kept.push(self.case.clone());
    }

    /// `check` gives `None` for a case that is refused.
    fn run(mut self, check: impl Fn(&[u8], &mut Dice) -> Option<()>) {
        while let Some(case) = self.next_case() {
            if check(&case, &mut self.dice).is_some() {
                self.accept();
            }
        }
    }

    /// As [`Self::run`], with bytes decoded as a browser decodes them.
    fn run_on_text(self, check: impl Fn(&str, &mut Dice) -> Option<()>) {
        self.run(|bytes, dice| check(&String::from_utf8_lossy(bytes), dice));
    }
}

impl Drop for Fuzzer {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("case {} of seed {}: {}", self.tried, self.seed, self.case.escape_ascii());
        }
    }
}
