use super::design::LESSONS;
use crate::trail::{Solution, check_solution, fingerprint};
use arcade_rules::trail::quest::{Quest, QuestId, QuestRound, Tile};
use std::collections::HashMap;

/// What is wrong with the quests, a line a fault.
pub fn verify(quests: &[(QuestId, Quest)], solutions: &[Solution]) -> Vec<String> {
    let (mut faults, mut boards) = (Vec::new(), HashMap::new());
    for (id, quest) in quests {
        let mut blame = |fault: String| faults.push(format!("quest {}: {fault}", id.number()));
        let solution = solutions.iter().find(|solution| solution.id == quest.id);
        check_solution(QuestRound::new(quest.clone()), QuestRound::plain, solution)
            .unwrap_or_else(&mut blame);
        if quest.objective != id.objective() {
            blame(format!("the map shows it with the goal `{}`", id.objective().name()));
        }
        if let Some(twin) = boards.insert(fingerprint(&quest.board()), id.number()) {
            blame(format!("it is quest {twin} again, perhaps mirrored or recoloured"));
        }
        for (item, taught) in LESSONS {
            if id.number() < taught && !quest.cells_of(Tile::Item(item)).is_empty() {
                blame(format!("it has an element that quest {taught} teaches"));
            }
        }
    }
    faults
}
