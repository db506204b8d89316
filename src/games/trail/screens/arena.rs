//! The board, with the HUD above it and the power-ups below.

use super::coach::{self, Hint};
use super::pieces::{self, Tile};
use super::{Action, Model, narration};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, mute_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, ornament, tag_with, when, words};
use crate::components::pause::PauseChange;
use crate::components::tutorial::hand;
use crate::games::trail::scene::sheet;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::trail::{Command, MAX_EXTRA_THROWS_USES, PowerUp, Round};
use yew::Html;

/// Fewer throws than this are shown as a warning.
const LOW_THROWS: u32 = 4;
const EXIT: Icon = Icon("M13 4h7v16h-7M14 12H3M7 8l-4 4 4 4");
const SWAP: Icon = Icon("M3 8a10 10 0 0 1 17-2M21 2v5h-5M21 16a10 10 0 0 1-17 2M3 22v-5h5");

/// It is there behind the map too, not laid out, because the canvas must keep its place.
pub fn screen(model: &Model, shell: &Shell<Action>, canvas: Html) -> Html {
    let hint = coach::hint(model);
    let part = |view: &dyn Fn(&Round) -> Html| model.round.as_deref().map(view).unwrap_or_default();
    let field = vec![
        ornament("launcher"),
        ornament(if is_low(model) { "frog sad" } else { "frog" }),
        canvas,
        part(&|round| over_field(model, round, hint, shell)),
    ];
    let parts = vec![
        part(&|round| hud(model, round, shell)),
        div("glade", field),
        part(&|round| tray(model, round, hint, shell)),
    ];
    let mut arena = tag_with("div", "arena", parts);
    if let Some(round) = &model.round {
        arena.add_attribute("data-land", pieces::landscape(round.level().id));
    }
    arena.add_attribute("data-show", if model.shown.is_busy { "moving" } else { "still" });
    arena.into()
}

fn is_low(model: &Model) -> bool {
    model.shown.throws < LOW_THROWS && model.shown.bubbles > 0
}

fn hud(model: &Model, round: &Round, shell: &Shell<Action>) -> Html {
    let (score, level) = (model.shown.score, round.level());
    let pause = shell.on(Action::Pause(PauseChange::Choose));
    let exit = Button::new(Look::Round, "trail.exit", pause).icon(EXIT).test_id("pause");
    // Any win earns the first star, so it lights with the first points.
    let stars = if score.0 == 0 { 0 } else { level.stars_for(score) };
    // The stars stand evenly along the meter, at 10, 55 and 100, whatever scores they take.
    let [two, three] = [level.star_scores[0].0, level.star_scores[1].0];
    let filled = i32::from(stars > 0) * 10
        + pieces::share(score.0, two, 45)
        + pieces::share(score.0.saturating_sub(two), three - two, 45);
    let standing = vec![
        figure("score", text("result.score"), number(score).into(), Some("points")),
        pieces::placed("meter", filled, 0, vec![pieces::stars(stars, "stars")]),
    ];
    let left = number(model.shown.bubbles).into();
    let columns = vec![
        exit.view(),
        div("plate standing", standing),
        figure("figure plate remaining", text("trail.left_caption"), left, Some("left")),
        mute_button(),
    ];
    element("header", "hud", columns)
}

fn over_field(model: &Model, round: &Round, hint: Option<Hint>, shell: &Shell<Action>) -> Html {
    let (throws, rows) = (model.shown.throws, model.shown.rows_above);
    let class = if is_low(model) { "figure plate throws few" } else { "figure plate throws" };
    let swap = Tile {
        class: "swap",
        label: text("trail.swap"),
        test_id: "swap",
        on_press: Some(shell.on(Action::Play(Command::Swap))),
    };
    let id = round.level().id;
    let level =
        vec![words("small", "", text("trail.level_caption") + " "), words("b", "", number(id.0))];
    let above = count("trail.rows_above", u32::from(rows));
    let parts = [
        pieces::span("figure plate tag", "data-testid", "level".into(), level),
        when(id.is_hard(), || words("b", "hard-tag", text("trail.hard"))),
        when(rows > 0, || div("above", vec![Icon::UP.view(), above.into()])),
        figure(class, text("trail.throws_caption"), number(throws).into(), Some("shots")),
        swap.view(vec![SWAP.view(), when(hint == Some(Hint::Swap), hand)]),
        match hint {
            Some(Hint::Tap(at)) => {
                let ghost = pieces::picture(sheet::of_missile(model.missile(round)));
                pieces::on_field("pointer", at, vec![ghost, hand()])
            }
            _ => Html::default(),
        },
    ];
    parts.into_iter().collect()
}

fn tray(model: &Model, round: &Round, hint: Option<Hint>, shell: &Shell<Action>) -> Html {
    let button = |&power_up: &PowerUp| {
        let (stock, is_thrown) = (model.stock(power_up), power_up != PowerUp::ExtraThrows);
        let name = narration::power_up(power_up);
        let is_allowed = is_thrown || round.used(power_up) < MAX_EXTRA_THROWS_USES;
        let tile = Tile {
            class: "button power",
            label: fill("trail.in_stock", &[("name", &name), ("n", &number(stock))]),
            test_id: narration::power_up_id(power_up),
            on_press: is_allowed.then(|| shell.on(Action::Arm(power_up))),
        };
        let mut button = tag_with(
            "button",
            "",
            vec![
                pieces::power_up(power_up),
                words("b", "badge", if stock == 0 { "+".into() } else { number(stock) }),
                when(hint == Some(Hint::Arm(power_up)), hand),
            ],
        );
        if is_thrown {
            let is_down = model.armed == Some(power_up);
            button.add_attribute("aria-pressed", if is_down { "true" } else { "false" });
        }
        tile.view_on(button)
    };
    div("tray", PowerUp::ALL.iter().map(button).collect())
}
