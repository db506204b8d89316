//! Chooses each game's daily rounds with the bots, and checks them with other luck.

mod boards;
mod check;
mod seeds;

pub use check::check;

use crate::files::write_file;
use crate::trail::Shelf;
use clap::{Args, Subcommand, value_parser};
use std::path::PathBuf;

/// From Monday: the share of its rounds that the casual bot should win.
const WIN_PERCENTS: [f64; 7] = [92.0, 82.0, 72.0, 62.0, 52.0, 40.0, 72.0];
/// From Monday: the share of Renewal Rush's revenue that the best bot should retain.
const RETAINED_PERCENTS: [f64; 7] = [84.0, 78.0, 72.0, 66.0, 60.0, 54.0, 72.0];

#[derive(Args)]
pub struct Dailies {
    #[command(subcommand)]
    action: Action,
    /// The repository's folder
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    root: PathBuf,
}

#[derive(Subcommand)]
enum Action {
    /// Chooses them all again. A release must never change a round that an earlier one had
    Generate,
    /// Has the bots play each one, and fails if a game misses a target
    Check {
        /// For each bot on each date
        #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..=10_000))]
        rounds: u32,
    },
}

impl Dailies {
    pub fn run(&self) -> Result<(), String> {
        match self.action {
            Action::Generate => self.generate(),
            Action::Check { rounds } => check(&self.root.join("assets"), rounds)?.print(),
        }
    }

    fn generate(&self) -> Result<(), String> {
        let rules = self.root.join("crates/rules/src");
        write_file(&rules.join("coin_shooter/daily.txt"), &seeds::coin_shooter()?)?;
        write_file(&rules.join("renewals/daily.txt"), &seeds::renewals()?)?;
        let assets = self.root.join("assets");
        let trail = Shelf { packs: assets.join("trail/levels") }.read()?;
        for (file, text) in boards::packs(&trail)? {
            write_file(&assets.join(file), &text)?;
        }
        Ok(())
    }
}

fn by_weekday<T: Copy>(values: [T; 7], index: u32) -> T {
    values[index as usize % values.len()]
}
