//! What lies over the canvas: the shot counter, Shuffle, Fire, the level's banner and the hand.

use super::super::prospect::Prospect;
use super::{Action, Model, measured};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::figure;
use crate::components::icon::Icon;
use crate::components::markup::{div, ornament, when, words};
use crate::components::tutorial::hand;
use crate::platform::device::Switch;
use crate::platform::text::{count, number, text};
use arcade_rules::coin_shooter::{Command, Round};
use yew::prelude::*;

/// Fewer shots than this are shown as a warning.
const LOW_SHOTS: u32 = 5;

pub fn furniture(round: &Round, model: &Model, shell: &Shell<Action>) -> Html {
    let (shots, is_by_taps) = (model.shown.shots, Switch::TapToAim.is_on());
    let class = if shots < LOW_SHOTS { "figure plate shots low" } else { "figure plate shots" };
    let is_waiting = model.is_running() && !model.shown.is_busy;
    let parts = vec![
        when(is_waiting && round.shots_fired() == 0, || {
            words("b", "level-banner", count("coin-shooter.level", round.record().level))
        }),
        when(is_waiting && model.shows_hint, || hint(round, model.hints)),
        figure(class, text("coin-shooter.shots_caption"), number(shots).into(), Some("shots")),
        when(model.offers_shuffle, || {
            let shuffle = shell.on(Action::Play(Command::Shuffle));
            Button::new(Look::Main, "coin-shooter.shuffle", shuffle)
                .icon(Icon::SHUFFLE)
                .detail(count("coin-shooter.shuffle_cost", round.settings().shuffle_cost))
                .test_id("shuffle")
                .view()
        }),
        when(is_by_taps, || {
            let fire = Button::new(Look::Main, "coin-shooter.fire", shell.on(Action::Fire));
            fire.icon(Icon::UP).test_id("fire").view()
        }),
    ];
    div(if is_by_taps { "furniture by-taps" } else { "furniture" }, parts)
}

/// A hand that drags to the easiest match. Its place is in hundredths of a bag, across and then down.
fn hint(round: &Round, asked: u32) -> Html {
    let shot = Prospect::easiest(round);
    let stop = shot.trajectory.stop();
    let [x, y] = [stop.x, stop.y].map(|bags| (bags * 100.0).clamp(0.0, 2000.0) as u32);
    let parts = vec![when(shot.is_match(), || ornament("bullseye")), hand()];
    let class = if asked.is_multiple_of(2) { "coach" } else { "coach again" };
    measured(class, x, vec![measured("", y, parts)])
}
