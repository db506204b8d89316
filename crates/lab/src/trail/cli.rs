use super::balance::win_rates;
use super::earnings::earnings;
use super::prove::{moves, prove};
use super::{Shelf, Solution, contact_sheet, generate, load_solutions, save_solutions, verify};
use crate::files::write_file;
use arcade_rules::trail::{LEVEL_COUNT, Level, LevelId};
use clap::{Args, Subcommand, value_parser};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Levels {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    shelf: Shelf,
    /// The recorded solutions
    #[arg(long, global = true, value_name = "FILE")]
    #[arg(default_value = "crates/lab/trail-solutions.txt")]
    solutions: PathBuf,
}

#[derive(Subcommand)]
enum Action {
    /// Makes levels, tunes them with the bots, and records their solutions
    Generate {
        /// The same seed gives the same levels
        #[arg(long, default_value_t = 1)]
        seed: u32,
        #[command(flatten)]
        span: Span,
    },
    /// Replays every level's solution, and looks for repeated boards
    Verify {
        /// How many levels there should be
        #[arg(long, default_value_t = LEVEL_COUNT)]
        count: u32,
    },
    /// Has the bots play each level in a pack, or in a file from the editor
    Prove { file: PathBuf },
    /// Tells how the solution in a file from the editor wins, a move a line
    Moves { file: PathBuf },
    /// Says how many days of the casual bot's play each price in diamonds means
    Earnings,
    /// Prints each level's number and revision, and the casual bot's wins in 100 rounds, for the console
    WinRates,
    /// Draws levels side by side, as SVG
    Sheet {
        #[command(flatten)]
        span: Span,
        /// One family only
        #[arg(long)]
        family: Option<String>,
        /// Where to write the sheet
        #[arg(long, value_name = "FILE", default_value = "target/levels.svg")]
        out: PathBuf,
    },
}

#[derive(Args)]
struct Span {
    /// The first level
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100_000))]
    from: u32,
    /// The last level
    #[arg(long, default_value_t = LEVEL_COUNT, value_parser = value_parser!(u32).range(1..=100_000))]
    to: u32,
}

impl Span {
    fn holds(&self, id: LevelId) -> bool {
        (self.from..=self.to).contains(&id.0)
    }
}

impl Levels {
    pub fn run(&self) -> Result<(), String> {
        match &self.action {
            Action::Generate { seed, span } => self.generate(*seed, span),
            Action::Verify { count } => self.verify(*count),
            Action::Prove { file } => prove(file),
            Action::Moves { file } => moves(file),
            Action::Earnings => self.shelf.read().map(|levels| print!("{}", earnings(&levels))),
            Action::WinRates => self.shelf.read().map(|levels| print!("{}", win_rates(&levels))),
            Action::Sheet { span, family, out } => self.sheet(span, family.as_deref(), out),
        }
    }

    fn read(&self) -> Result<(Vec<Level>, Vec<Solution>), String> {
        Ok((self.shelf.read()?, load_solutions(&self.solutions)?))
    }

    fn generate(&self, seed: u32, span: &Span) -> Result<(), String> {
        let (old, mut solutions) =
            if self.shelf.is_empty() { Default::default() } else { self.read()? };
        if span.from > span.to {
            return Err("--from is after --to".into());
        } else if span.from as usize > old.len() + 1 {
            return Err(format!("level {} must be made first", old.len() + 1));
        }
        let ids: Vec<LevelId> = (span.from..=span.to).map(LevelId).collect();
        let (replaced, mut levels): (Vec<Level>, Vec<Level>) =
            old.into_iter().partition(|level| span.holds(level.id));
        solutions.retain(|solution| !span.holds(solution.id));
        for (index, (mut level, solution)) in generate(seed, &ids, &levels)?.into_iter().enumerate()
        {
            // Saved wins name a revision, so a level that changes must not keep its own.
            if let Some(before) = replaced.get(index) {
                level.revision = before.revision;
                level.revision += u32::from(level != *before);
            }
            levels.push(level);
            solutions.push(solution);
        }
        levels.sort_by_key(|level| level.id);
        solutions.sort_by_key(|solution| solution.id);
        self.shelf.write(&levels)?;
        save_solutions(&self.solutions, &solutions)?;
        println!("{} levels generated", ids.len());
        Ok(())
    }

    fn verify(&self, count: u32) -> Result<(), String> {
        let (levels, solutions) = self.read()?;
        let mut faults = verify(&levels, &solutions);
        if levels.len() != count as usize {
            faults.push(format!("the packs hold {} levels in a row, not {count}", levels.len()));
        }
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        println!("{count} levels verified");
        Ok(())
    }

    fn sheet(&self, span: &Span, family: Option<&str>, out: &Path) -> Result<(), String> {
        let (levels, solutions) = self.read()?;
        let family_of = |level: &Level| {
            let solution = solutions.iter().find(|solution| solution.id == level.id);
            solution.map_or("", |solution| &solution.family)
        };
        let mut tiles: Vec<_> = levels.iter().map(|level| (level, family_of(level))).collect();
        tiles.retain(|(level, name)| span.holds(level.id) && family.is_none_or(|one| one == *name));
        if tiles.is_empty() {
            return Err("no level is in that range and family".into());
        }
        write_file(out, &contact_sheet(&tiles))?;
        println!("{} levels drawn in {}", tiles.len(), out.display());
        Ok(())
    }
}
