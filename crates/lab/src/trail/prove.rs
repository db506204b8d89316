//! For each level of a file: what the editor's bots say of it, or how its solution goes.

use crate::files::file_error;
use arcade_bots::trail::{Prover, Suggestion};
use arcade_rules::share::Shared;
use arcade_rules::trail::Event;
use arcade_rules::trail::quest::{
    MAX_FILE_BYTES, Quest, QuestEntry, QuestEvent, QuestRound, read_quests,
};
use rayon::prelude::*;
use std::fs::File;
use std::io::Read;
use std::path::Path;

fn read(path: &Path) -> Result<Vec<QuestEntry>, String> {
    let mut bytes = Vec::new();
    let file = File::open(path).map(|file| file.take(2 * MAX_FILE_BYTES as u64 + 4));
    file.and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(|error| file_error(path, error))?;
    read_quests(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| file_error(path, error))
}

/// Rows and columns are counted from 1, as the game tells them to a screen reader.
pub fn moves(path: &Path) -> Result<(), String> {
    for entry in read(path)? {
        let solution = entry.solution.as_ref().filter(|_| entry.is_solved());
        let round =
            solution.and_then(|commands| QuestRound::replay(entry.quest.clone(), commands).ok());
        let round = round.ok_or_else(|| {
            file_error(path, format!("level {} has no solution that wins it", entry.quest.id.0))
        })?;
        let mut again = round.restarted();
        for command in round.history().commands {
            match again.apply(command).unwrap_or_default().first().and_then(QuestEvent::on_board) {
                Some(Event::Thrown { trajectory, .. }) => {
                    let cell = trajectory.landing();
                    println!("row {}, column {}", cell.row() + 1, cell.column() + 1);
                }
                _ => println!("swap"),
            }
        }
        println!("level {} is won with {} points", entry.quest.id.0, round.plain().score().0);
    }
    Ok(())
}

/// Prints a line a level, and how many are winnable.
pub fn prove(path: &Path) -> Result<(), String> {
    let entries = read(path)?;
    let verdicts: Vec<_> = entries.par_iter().map(|entry| verdict(&entry.quest)).collect();
    verdicts.iter().for_each(|(_, line)| println!("{line}"));
    let winnable = verdicts.iter().filter(|(is_winnable, _)| *is_winnable).count();
    println!("{winnable} of {} levels winnable", entries.len());
    Ok(())
}

fn verdict(quest: &Quest) -> (bool, String) {
    let (proof, throws) = (Prover::new(quest).finish(), quest.throws);
    let is_winnable = proof.solution(throws).is_some();
    let finding = match is_winnable {
        true => format!("winnable; the casual bot wins {}%", proof.casual_win_percent(throws)),
        false => "no bot won".into(),
    };
    let advice = proof.suggestion().map(|Suggestion { throws, star_scores: [two, three] }| {
        format!("; suggested: throws {throws}, stars {} {}", two.0, three.0)
    });
    let line =
        format!("level {}, {throws} throws: {finding}{}", quest.id.0, advice.unwrap_or_default());
    (is_winnable, line)
}
