use super::{Action, Model, colour_row};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, words};
use crate::components::modal::modal;
use crate::platform::text::{count, fill, number, text};
use yew::prelude::*;

pub fn prompt(model: &Model, shell: &Shell<Action>) -> Html {
    let (level, next) = (model.save.level, model.save.level.saturating_add(1));
    let [now, then] = [level, next].map(|level| model.setup.settings.level(level));
    let card = |class, level: u32| {
        let settings = model.setup.settings.level(level);
        let facts = vec![
            words("b", "", count("coin-shooter.level", level)),
            colour_row(settings.colours),
            words("small", "", count("coin-shooter.per_bag", settings.points_per_bag)),
            words("small", "", count("coin-shooter.prompt.guide", settings.guide_reach_percent)),
        ];
        div(class, facts)
    };
    let incentive = if then.points_per_bag > now.points_per_bag {
        let per_bag = count("coin-shooter.per_bag", then.points_per_bag);
        let values = [
            ("next", &*number(next)),
            ("per_bag", &per_bag),
            ("before", &number(now.points_per_bag)),
            ("level", &number(level)),
        ];
        fill("coin-shooter.prompt.incentive", &values)
    } else {
        text("coin-shooter.prompt.no_incentive")
    };
    let up = Button::new(Look::Main, "coin-shooter.prompt.level_up", shell.on(Action::LevelUp));
    let stay = Button::labelled(
        Look::Plain,
        count("coin-shooter.prompt.stay", level),
        Some(shell.on(Action::Start)),
    );
    let exit = Button::new(Look::Round, "result.exit", shell.on(Action::Exit));
    let choices = vec![
        words("p", "", incentive),
        up.icon(Icon::UP).test_id("level-up").view(),
        div(
            "stay",
            vec![exit.icon(Icon::HOME).test_id("exit").view(), stay.test_id("stay").view()],
        ),
    ];
    let body = div(
        "halves",
        vec![
            div("ladder", vec![card("facts", level), card("facts showcase won", next)]),
            div("stack", choices),
        ],
    );
    modal(
        "level-prompt",
        count("coin-shooter.prompt.title", next),
        Some(shell.on(Action::Exit)),
        vec![body],
    )
}
