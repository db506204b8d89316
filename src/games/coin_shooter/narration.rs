//! The game in words, for a screen reader.

use super::preview::Preview;
use super::scene::caption::total;
use super::state::Model;
use crate::games::board_words::{colour_id, row_and_column};
use crate::platform::text::Text;
use crate::shell::state::GameState;
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Ball, Cause, Event, Outcome, Round, Special};
use arcade_rules::hex::Angle;

/// What the live region holds. It is empty while a shot is shown, so that a repeat is read too.
pub fn latest(text: &Text, model: &Model) -> String {
    let Some(round) = model.round().filter(|_| !model.shown.is_busy) else { return String::new() };
    let mut said = Vec::new();
    for events in model.shell.log.commands.since(model.narrated_from) {
        tell_command(text, events, &mut said);
    }
    if let Some(outcome) = round.outcome() {
        said.push(text.get(ending_key(outcome)));
        return said.join(" ");
    }
    if model.aimed.is_none() || !said.is_empty() {
        let [current, next] = [round.loaded_ball(), round.next_ball()].map(|one| ball(text, one));
        said.push(text.fill("coin-shooter.say.hand", &[("current", &current), ("next", &next)]));
        said.push(text.count("coin-shooter.say.shots", round.shots_left()));
        if model.offers_shuffle {
            said.push(text.get("coin-shooter.say.shuffle"));
        }
    }
    if let Some(angle) = model.aimed {
        aim(text, round, angle, &mut said);
    }
    said.join(" ")
}

pub fn ending_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Cleared => "coin-shooter.over.cleared",
        Outcome::ReachedLine => "coin-shooter.over.reached_line",
        Outcome::OutOfShots | Outcome::Quit => "coin-shooter.over.out_of_shots",
    }
}

/// What one command did.
fn tell_command(text: &Text, events: &[Event], said: &mut Vec<String>) {
    let (mut bags, mut points, mut shots) = (0, Points(0), 0);
    for event in events {
        match event {
            Event::KnockedDown(link) => {
                (bags, points) = (bags + link.bags.len() as u32, points + link.points);
                if let Cause::Special(kind, _) = link.cause {
                    said.push(special(text, kind));
                }
            }
            Event::AccuracyBonus { points: bonus, .. } => points += *bonus,
            Event::BonusShots(bonus) => shots += bonus,
            Event::Shuffled { .. } => return said.push(text.get("coin-shooter.say.shuffled")),
            _ => {}
        }
    }
    said.push(if bags == 0 {
        text.get("coin-shooter.say.no_match")
    } else {
        total(text, bags, points)
    });
    if shots > 0 {
        said.push(text.count("coin-shooter.popup.shots", shots) + ".");
    }
}

/// Where a shot would land, and what it would meet there.
fn aim(text: &Text, round: &Round, angle: Angle, said: &mut Vec<String>) {
    let Preview { trajectory, joins } = Preview::of(round, angle);
    let cell = trajectory.landing();
    let [row, column] = row_and_column(text, cell);
    let is_straight = trajectory.bounces().is_empty();
    let key = if is_straight { "coin-shooter.say.cell" } else { "coin-shooter.say.bounce_cell" };
    said.push(text.fill(key, &[("row", &row), ("column", &column)]));
    if round.loaded_ball() != Ball::Area {
        let key = if joins > 0 { "coin-shooter.say.joins" } else { "coin-shooter.say.alone" };
        said.push(text.count(key, joins));
    }
    for (_, bag) in trajectory.touched(round.board()) {
        if let Some(kind) = bag.special {
            said.push(special(text, kind));
        }
    }
}

fn special(text: &Text, special: Special) -> String {
    text.get(if special == Special::Bomb {
        "coin-shooter.say.bomb"
    } else {
        "coin-shooter.say.row"
    })
}

fn ball(text: &Text, ball: Ball) -> String {
    let name = match ball {
        Ball::Plain(colour) => colour_id(colour),
        Ball::Area => "rainbow",
    };
    text.get(&format!("coin-shooter.colour.{name}"))
}
