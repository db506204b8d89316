//! A quest in words, for a screen reader and for its dialogs.

use super::state::Model;
use crate::games::board_words::row_and_column;
use crate::games::trail::narration::{bubble, standing, target, what_happened};
use crate::games::trail::scene::quest::without_items;
use crate::games::trail::state::Announcement;
use crate::platform::text::Text;
use crate::shell::state::GameState;
use arcade_rules::hex::Cell;
use arcade_rules::trail::Event;
use arcade_rules::trail::quest::{
    Boss, FROG_STREAK, Item, Objective, QuestEvent, QuestId, QuestRound, Tile,
};

pub fn goal_name(text: &Text, objective: Objective) -> String {
    text.get(&format!("trail.quest.{}.name", objective.name()))
}

pub fn quest_name(text: &Text, id: QuestId) -> String {
    let values = [("n", &*text.number(id.number())), ("goal", &goal_name(text, id.objective()))];
    text.fill("trail.quest.stop", &values)
}

/// The same for every boss.
pub fn goal_kind(objective: Objective) -> &'static str {
    if objective.boss().is_some() { "boss" } else { objective.name() }
}

pub fn still_to_go(text: &Text, round: &QuestRound) -> String {
    let key = match round.quest().objective {
        Objective::Clear => "trail.say.left",
        Objective::Rescue => "trail.quest.rescue.left",
        Objective::Ceiling | Objective::Lift => "trail.quest.rows_left",
        Objective::Boss(_) => "trail.quest.boss.left",
    };
    text.count(key, round.remaining())
}

pub fn trick(text: &Text, boss: Boss) -> String {
    text.count(&format!("trail.quest.{}.trick", Objective::Boss(boss).name()), boss.period())
}

pub fn tile_name(text: &Text, tile: Tile) -> String {
    text.get(match tile {
        Tile::Bubble(one) => return bubble(text, one),
        Tile::Item(Item::Creature) => "trail.quest.creature",
        Tile::Item(Item::ColourBomb) => "trail.quest.colour_bomb",
        Tile::Item(Item::Clover) => "trail.quest.clover",
        Tile::Firefly => "trail.quest.firefly",
    })
}

/// What the live region holds.
pub fn latest(text: &Text, model: &Model) -> String {
    let Some(round) = model.round() else { return String::new() };
    let (plain, missile) = (round.plain(), model.missile(round));
    let mut said = match (model.announcement, model.shell.log.commands.last()) {
        (Announcement::Aim(aim), _) => {
            return target(text, aim, plain.board(), missile, &|cell| name_at(text, round, cell));
        }
        (Announcement::Turn, Some(events)) => turn(text, round, events),
        (Announcement::Turn, None) => {
            vec![format!("{}.", goal_name(text, round.quest().objective))]
        }
        _ => Vec::new(),
    };
    said.append(&mut standing(text, plain, missile, still_to_go(text, round)));
    if plain.outcome().is_none() {
        said.append(&mut where_the_goal_is(text, round));
    }
    said.join(" ")
}

fn name_at(text: &Text, round: &QuestRound, cell: Cell) -> Option<String> {
    if round.fight().is_some() && Boss::body().contains(&cell) {
        return Some(goal_name(text, round.quest().objective));
    }
    let own = round
        .items()
        .get(cell)
        .map(Tile::Item)
        .or((round.firefly() == Some(cell)).then_some(Tile::Firefly));
    own.or(round.plain().board().get(cell).map(Tile::Bubble)).map(|tile| tile_name(text, tile))
}

fn turn(text: &Text, round: &QuestRound, events: &[QuestEvent]) -> Vec<String> {
    let mut on_board = without_items(events);
    on_board.retain(|event| match event {
        Event::Popped { hits, .. } => !hits.is_empty(),
        Event::Fell { bubbles, .. } => !bubbles.is_empty(),
        // What a boss changes is told as its trick.
        Event::Changed(_) => round.fight().is_none(),
        _ => true,
    });
    let has_clover =
        events.iter().any(|event| matches!(event, QuestEvent::Popped(_, Item::Clover)));
    let own = events.iter().filter_map(|event| match *event {
        QuestEvent::Popped(_, Item::Creature) | QuestEvent::Fell(_, Item::Creature) => {
            Some(text.get("trail.quest.say.freed"))
        }
        // One that a blast takes gives nothing.
        QuestEvent::Board(Event::ThrowsAdded(throws)) if has_clover => {
            Some(text.count("trail.quest.say.clover", throws))
        }
        QuestEvent::Rose(_) => Some(text.get("trail.quest.say.rose")),
        QuestEvent::Hit { by_frog } => {
            Some(text.get(if by_frog { "trail.quest.say.frog" } else { "trail.quest.say.hit" }))
        }
        QuestEvent::Trick => Some(text.get("trail.quest.say.trick")),
        _ => None,
    });
    what_happened(text, &on_board).into_iter().chain(own).collect()
}

/// The lowest creature, or the firefly; or how the fight stands.
fn where_the_goal_is(text: &Text, round: &QuestRound) -> Vec<String> {
    if let Some(fight) = round.fight() {
        return vec![
            text.count("trail.quest.say.trick_in", fight.throws_to_trick),
            text.count("trail.quest.say.frog_in", FROG_STREAK - fight.streak),
        ];
    }
    let creature = round.items().pieces().filter(|&(_, item)| item == Item::Creature).last();
    let sought = creature
        .map(|(cell, item)| (cell, Tile::Item(item)))
        .or(round.firefly().map(|cell| (cell, Tile::Firefly)));
    sought.map(|(cell, tile)| cell_name(text, cell, &tile_name(text, tile))).into_iter().collect()
}

/// Where a cell is, and `what` is in it.
pub fn cell_name(text: &Text, cell: Cell, what: &str) -> String {
    let [row, column] = row_and_column(text, cell);
    text.fill("trail.quest.say.at", &[("what", what), ("row", &row), ("column", &column)])
}
