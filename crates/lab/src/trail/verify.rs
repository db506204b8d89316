use super::design::element_lesson;
use super::{Solution, fingerprint};
use arcade_rules::Rules;
use arcade_rules::trail::{Command, Level, Outcome, Refusal, Round, read_commands};
use rayon::prelude::*;
use std::collections::HashMap;

/// What is wrong with `levels`, a line a fault.
pub fn verify(levels: &[Level], solutions: &[Solution]) -> Vec<String> {
    let by_id: HashMap<u32, &Solution> = solutions.iter().map(|one| (one.id.0, one)).collect();
    let mut faults: Vec<(u32, String)> = levels
        .par_iter()
        .filter_map(|level| {
            let solution = by_id.get(&level.id.0).copied();
            let fault = check_solution(Round::new(level.clone()), |round| round, solution).err()?;
            Some((level.id.0, fault))
        })
        .collect();

    let (mut boards, mut taught) = (HashMap::new(), Vec::new());
    for level in levels {
        let id = level.id.0;
        if let Some(twin) = boards.insert(fingerprint(&level.board), id) {
            faults.push((id, format!("it is level {twin} again, perhaps mirrored or recoloured")));
        }
        taught.extend(level.lesson);
        let mut needed = level.board.pieces().filter_map(|(_, bubble)| element_lesson(bubble));
        if let Some(lesson) = needed.find(|lesson| !taught.contains(lesson)) {
            faults.push((id, format!("it comes before the lesson \"{}\"", lesson.name())));
        }
    }
    faults.sort();
    faults.into_iter().map(|(id, fault)| format!("level {id}: {fault}")).collect()
}

/// Plays the solution as a player would have to: only at the angles that a tap gives.
pub fn check_solution<R: Rules<Command = Command, Refusal = Refusal>>(
    mut round: R,
    plain: fn(&R) -> &Round,
    solution: Option<&Solution>,
) -> Result<(), String> {
    let text = &solution.ok_or("it has no solution")?.commands;
    let refused = |refusal| format!("its solution is refused: {refusal}");
    for command in read_commands(text).map_err(refused)? {
        if command.power_up().is_some() {
            return Err("its solution uses a power-up".into());
        }
        if let Command::Throw(angle) = command
            && !plain(&round).targets().all().iter().any(|target| target.angle == angle)
        {
            return Err("its solution has a throw that no tap gives".into());
        }
        round.apply(command).map_err(refused)?;
    }
    match plain(&round).outcome() {
        Some(Outcome::Won { stars: 3 }) => Ok(()),
        Some(Outcome::Won { stars }) => Err(format!("its solution earns {stars} of 3 stars")),
        _ => Err("its solution does not win".into()),
    }
}
