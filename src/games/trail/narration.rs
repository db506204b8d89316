//! The game in words, for a screen reader.

use super::model::Model;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::hex::Colour;
use arcade_rules::trail::{Board, Bubble, Event, Missile, Outcome, PowerUp, Reward, Round, Target};

/// What the live region holds.
pub fn latest(model: &Model) -> String {
    match (&model.gain, &model.aim_in_words, &model.round) {
        (Some(gain), ..) => fill("trail.say.gain", &[("reward", &reward(**gain))]),
        (_, Some(aim), _) => aim.clone(),
        (.., Some(round)) => {
            let script = model.scripts.last().cloned().unwrap_or_default();
            let turn = turn(&script, round, model.missile(round));
            if model.scripts.is_empty() {
                [&count("trail.level", round.level().id.0), ". ", &turn].concat()
            } else {
                turn
            }
        }
        _ => String::new(),
    }
}

/// Where a cell is, and what a throw there would meet.
pub fn target(target: Target, board: &Board, missile: Missile) -> String {
    let Target { cell, bounces, .. } = target;
    let [row, column] = [cell.row(), cell.column()].map(|index| number(u32::from(index) + 1));
    let key = if bounces { "trail.say.bounce_cell" } else { "trail.say.cell" };
    let mut said = vec![fill(key, &[("row", &row), ("column", &column)])];
    let beside: Vec<_> = cell.neighbours().collect();
    if let Missile::Colour(colour) = missile {
        let group = board.cluster(&beside, &|bubble| bubble.matches(colour)).len() as u32;
        said.extend((group > 0).then(|| count("trail.say.joins", group)));
    }
    let names: Vec<_> = beside.iter().filter_map(|&cell| board.get(cell)).map(bubble).collect();
    if !names.is_empty() {
        said.push(fill("trail.say.beside", &[("bubbles", &names.join(", "))]));
    }
    said.join(" ")
}

pub fn reward(reward: Reward) -> String {
    let mut parts = Vec::new();
    parts.extend((reward.diamonds.0 > 0).then(|| count("trail.diamonds", reward.diamonds.0)));
    parts.extend(reward.power_up.map(power_up));
    parts.join(", ")
}

pub fn power_up(power_up: PowerUp) -> String {
    text(&["trail.power_up.", power_up_id(power_up)].concat())
}

/// Its word in the catalogue's keys, which is also its button's test id.
pub fn power_up_id(power_up: PowerUp) -> &'static str {
    ["bomb", "rainbow", "extra-throws"][power_up as usize]
}

/// What the latest command did, and how things now stand.
fn turn(script: &[Event], round: &Round, missile: Missile) -> String {
    let mut said = Vec::new();
    for event in script {
        said.push(match event {
            Event::Popped { hits, .. } => count("trail.say.popped", hits.len() as u32),
            Event::Fell { bubbles, .. } => count("trail.say.fell", bubbles.len() as u32),
            Event::Thawed(bubbles) => count("trail.say.thawed", bubbles.len() as u32),
            Event::Changed(_) => text("trail.say.changed"),
            Event::Scrolled(_) => text("trail.say.scrolled"),
            _ => continue,
        });
    }
    if said.is_empty() && matches!(script.first(), Some(Event::Thrown { .. })) {
        said.push(text("trail.say.no_match"));
    }
    match round.outcome() {
        Some(Outcome::Won { stars }) => said.push(count("trail.say.won", u32::from(stars))),
        Some(Outcome::Lost) => said.push(text("trail.over.lost")),
        None => {
            let current = match missile {
                Missile::Colour(current) => colour(current),
                Missile::Bomb => power_up(PowerUp::Bomb),
                Missile::Rainbow => power_up(PowerUp::Rainbow),
            };
            let next = colour(round.hand().next);
            said.push(fill("trail.say.hand", &[("current", &current), ("next", &next)]));
            said.push(count("trail.say.throws", round.throws_left()));
            said.push(count("trail.say.left", round.board().bubbles_left()));
        }
    }
    said.join(" ")
}

fn colour(colour: Colour) -> String {
    let name = ["red", "blue", "green", "yellow", "orange", "purple", "pink"][colour as usize];
    text(&["trail.colour.", name].concat())
}

fn bubble(bubble: Bubble) -> String {
    let key = match bubble {
        Bubble::Plain(plain) => return colour(plain),
        Bubble::Ice(_) => "trail.bubble.ice",
        Bubble::Changer(_) => "trail.bubble.changer",
        Bubble::Stone => "trail.bubble.stone",
        Bubble::Bomb => "trail.bubble.bomb",
        Bubble::Lightning => "trail.bubble.lightning",
    };
    fill(key, &[("colour", &bubble.colour().map(colour).unwrap_or_default())])
}
