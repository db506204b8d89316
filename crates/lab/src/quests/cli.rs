use super::balance::balance;
use super::generate::generate;
use super::verify::verify;
use crate::files::{file_error, read_file, write_file};
use crate::trail::{Solution, load_solutions, quest_sheet, save_solutions};
use arcade_rules::trail::quest::{Quest, QuestEntry, QuestId, read_quests, write_quests};
use clap::{Args, Subcommand, value_parser};
use std::path::PathBuf;

#[derive(Args)]
pub struct Quests {
    #[command(subcommand)]
    action: Action,
    /// The folder that the packs are below
    #[arg(long, global = true, value_name = "DIR", default_value = "assets")]
    assets: PathBuf,
    /// The recorded solutions
    #[arg(long, global = true, value_name = "FILE")]
    #[arg(default_value = "crates/lab/quest-solutions.txt")]
    solutions: PathBuf,
    /// The last quest [default: all]
    #[arg(long, global = true, value_parser = value_parser!(u32).range(1..))]
    to: Option<u32>,
}

#[derive(Subcommand)]
enum Action {
    /// Makes the quests, tunes them with the bots, and records their solutions
    Generate {
        /// The same seed gives the same quests
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Replays every quest's solution, and looks for repeated boards
    Verify,
    /// Has the casual bot play for the goal and for pops, and fails if a quest misses a target
    Balance {
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=100_000))]
        rounds: u32,
    },
    /// Draws the quests side by side, as SVG
    Sheet {
        /// Where to write the sheet
        #[arg(long, value_name = "FILE", default_value = "target/quests.svg")]
        out: PathBuf,
    },
}

impl Quests {
    pub fn run(&self) -> Result<(), String> {
        match &self.action {
            &Action::Generate { seed } => self.write(generate(seed, &self.ids())?),
            Action::Verify => self.verify(),
            &Action::Balance { rounds } => balance(&self.read()?, rounds).print(),
            Action::Sheet { out } => {
                let tile = |(id, quest): (QuestId, Quest)| {
                    let caption = format!("{} {}", id.number(), quest.objective.name());
                    (quest, caption)
                };
                write_file(
                    out,
                    &quest_sheet(&self.read()?.into_iter().map(tile).collect::<Vec<_>>()),
                )
            }
        }
    }

    fn ids(&self) -> Vec<QuestId> {
        QuestId::all().take_while(|id| self.to.is_none_or(|last| id.number() <= last)).collect()
    }

    /// Each from the pack where a player looks for it.
    fn read(&self) -> Result<Vec<(QuestId, Quest)>, String> {
        let find = |id: QuestId| {
            let path = self.assets.join(id.file());
            let entries =
                read_quests(&read_file(&path)?).map_err(|error| file_error(&path, error))?;
            let entry = entries.into_iter().find(|entry| entry.quest.id == id.level());
            let missing = || file_error(&path, format!("quest {} is missing", id.number()));
            Ok((id, entry.ok_or_else(missing)?.quest))
        };
        self.ids().into_iter().map(find).collect()
    }

    fn write(&self, made: Vec<(Quest, Solution)>) -> Result<(), String> {
        let (quests, solutions): (Vec<Quest>, Vec<Solution>) = made.into_iter().unzip();
        let placed: Vec<_> = self.ids().into_iter().map(QuestId::file).zip(quests).collect();
        for pack in placed.chunk_by(|a, b| a.0 == b.0) {
            let entry =
                |(_, quest): &(_, Quest)| QuestEntry { quest: quest.clone(), solution: None };
            let entries: Vec<QuestEntry> = pack.iter().map(entry).collect();
            write_file(&self.assets.join(&pack[0].0), &write_quests(&entries))?;
        }
        save_solutions(&self.solutions, &solutions)?;
        println!("{} quests generated", solutions.len());
        Ok(())
    }

    fn verify(&self) -> Result<(), String> {
        let solutions = load_solutions(&self.solutions)?;
        let quests = self.read()?;
        let faults = verify(&quests, &solutions);
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        println!("{} quests verified", quests.len());
        Ok(())
    }
}
