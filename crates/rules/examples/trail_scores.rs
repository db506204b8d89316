//! Shows that a round comes to the same in wasm, where it is played, as natively, where it is paid.
//!
//! Built without `EXPECTED_SCORES`, it prints each level's score for its recorded solution. Built
//! with that output, it fails unless it finds the same. Wasm has no other way to be told them.

use arcade_rules::trail::{LEVEL_COUNT, Outcome, Round, read_pack};
use std::process::ExitCode;

const SOLUTIONS: &str = include_str!("../../lab/trail-solutions.txt");

macro_rules! packs {
    ($($number:literal)+) => {
        [$(include_str!(concat!("../../../assets/trail/levels/", $number, ".txt"))),+]
    };
}

fn main() -> ExitCode {
    let packs = packs!(
        1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
        26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50
    );
    let levels = packs.into_iter().flat_map(|pack| read_pack(pack).unwrap());
    let score = |(level, solution): (_, &str)| {
        let round = Round::replay(level, solution.rsplit(' ').next().unwrap()).unwrap();
        assert_eq!(round.outcome(), Some(Outcome::Won { stars: 3 }));
        round.score().0.to_string()
    };
    let scores: Vec<String> = levels.zip(SOLUTIONS.lines().skip(1)).map(score).collect();
    assert_eq!(scores.len(), LEVEL_COUNT as usize, "list the new packs above");
    match option_env!("EXPECTED_SCORES") {
        Some(expected) if expected != scores.join(" ") => return ExitCode::FAILURE,
        Some(_) => {}
        None => println!("{}", scores.join(" ")),
    }
    ExitCode::SUCCESS
}
