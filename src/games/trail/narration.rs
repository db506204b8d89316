//! The game in words, for a screen reader.

use super::state::{Announcement, Model};
use crate::games::board_words::{colour_id, row_and_column};
use crate::platform::text::Text;
use crate::shell::state::GameState;
use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::{Board, Bubble, Event, Missile, Outcome, PowerUp, Reward, Round, Target};

/// What the live region holds.
pub fn latest(text: &Text, model: &Model) -> String {
    let turn = |events: &[Event], round: &Round| {
        let mut said = what_happened(text, events);
        said.append(&mut standing(text, round, model.missile(round), still_to_go(text, round)));
        said.join(" ")
    };
    match (model.announcement, model.round(), model.shell.log.commands.last()) {
        (Announcement::Gain(gain), ..) => {
            text.fill("trail.say.gain", &[("reward", &reward(text, gain))])
        }
        (_, None, _) => String::new(),
        (Announcement::Aim(aim), Some(round), _) => {
            let name = |cell| round.board().get(cell).map(|one| bubble(text, one));
            target(text, aim, round.board(), model.missile(round), &name)
        }
        (Announcement::Hand, Some(round), _) => turn(&[], round),
        (Announcement::Turn, Some(round), Some(events)) => turn(events, round),
        // A daily round's level is not one of the trail's, and its number means nothing.
        (Announcement::Turn, Some(round), None) if !round.level().id.exists() => turn(&[], round),
        (Announcement::Turn, Some(round), None) => {
            format!("{}. {}", text.count("trail.level", round.level().id.0), turn(&[], round))
        }
    }
}

/// Where a cell is, and what a throw there would meet. `name` says what is in a cell.
pub fn target(
    text: &Text,
    target: Target,
    board: &Board,
    missile: Missile,
    name: &dyn Fn(Cell) -> Option<String>,
) -> String {
    let Target { cell, bounces, .. } = target;
    let [row, column] = row_and_column(text, cell);
    let key = if bounces { "trail.say.bounce_cell" } else { "trail.say.cell" };
    let mut said = vec![text.fill(key, &[("row", &row), ("column", &column)])];
    let beside: Vec<_> = cell.neighbours().collect();
    if let Missile::Colour(colour) = missile {
        let group = board.cluster(&beside, &|bubble| bubble.matches(colour)).len() as u32;
        said.extend((group > 0).then(|| text.count("trail.say.joins", group)));
    }
    let names: Vec<_> = beside.iter().filter_map(|&cell| name(cell)).collect();
    if !names.is_empty() {
        said.push(text.fill("trail.say.beside", &[("bubbles", &names.join(", "))]));
    }
    said.join(" ")
}

pub fn still_to_go(text: &Text, round: &Round) -> String {
    text.count("trail.say.left", round.board().bubbles_left())
}

pub fn reward(text: &Text, reward: Reward) -> String {
    let mut parts = Vec::new();
    parts.extend((reward.diamonds.0 > 0).then(|| text.count("trail.diamonds", reward.diamonds.0)));
    parts.extend(reward.power_up.map(|one| power_up(text, one)));
    parts.join(", ")
}

pub fn power_up(text: &Text, power_up: PowerUp) -> String {
    text.get(&format!("trail.power_up.{}", power_up_id(power_up)))
}

/// Its word in the catalogue's keys, which is also its button's test id.
pub fn power_up_id(power_up: PowerUp) -> &'static str {
    ["bomb", "rainbow", "extra-throws"][power_up as usize]
}

pub fn what_happened(text: &Text, events: &[Event]) -> Vec<String> {
    let mut said = Vec::new();
    for event in events {
        said.push(match event {
            Event::Popped { hits, .. } => text.count("trail.say.popped", hits.len() as u32),
            Event::Fell { bubbles, .. } => text.count("trail.say.fell", bubbles.len() as u32),
            Event::Thawed(bubbles) => text.count("trail.say.thawed", bubbles.len() as u32),
            Event::Changed(_) => text.get("trail.say.changed"),
            Event::Scrolled(_) => text.get("trail.say.scrolled"),
            _ => continue,
        });
    }
    if said.is_empty() && matches!(events.first(), Some(Event::Thrown { .. })) {
        said.push(text.get("trail.say.no_match"));
    }
    said
}

pub fn standing(text: &Text, round: &Round, missile: Missile, still_to_go: String) -> Vec<String> {
    let mut said = Vec::new();
    match round.outcome() {
        Some(Outcome::Won { stars }) => said.push(text.count("trail.say.won", u32::from(stars))),
        Some(Outcome::Lost) => said.push(text.get("trail.over.lost")),
        None => {
            let current = match missile {
                Missile::Colour(current) => colour(text, current),
                Missile::Bomb => power_up(text, PowerUp::Bomb),
                Missile::Rainbow => power_up(text, PowerUp::Rainbow),
            };
            let next = colour(text, round.hand().next);
            said.push(text.fill("trail.say.hand", &[("current", &current), ("next", &next)]));
            said.push(text.count("trail.say.throws", round.throws_left()));
            said.push(still_to_go);
        }
    }
    said
}

pub fn colour(text: &Text, colour: Colour) -> String {
    text.get(&format!("trail.colour.{}", colour_id(colour)))
}

pub fn bubble(text: &Text, bubble: Bubble) -> String {
    let key = match bubble {
        Bubble::Plain(plain) => return colour(text, plain),
        Bubble::Ice(_) => "trail.bubble.ice",
        Bubble::Changer(_) => "trail.bubble.changer",
        Bubble::Stone => "trail.bubble.stone",
        Bubble::Bomb => "trail.bubble.bomb",
        Bubble::Lightning => "trail.bubble.lightning",
    };
    text.fill(key, &[("colour", &bubble.colour().map(|one| colour(text, one)).unwrap_or_default())])
}
