use super::super::narration::ending_key;
use super::{Action, Model, collect, pieces};
use crate::components::button::{Button, Look};
use crate::components::count_up::CountUp;
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, statistic};
use crate::components::icon::Icon;
use crate::components::markup::{div, when, words};
use crate::components::modal::{burst, modal};
use crate::platform::text::{count, number, text};
use arcade_rules::coin_shooter::{Outcome, Round};
use yew::prelude::*;

/// A cleared board has one star, and one more for each of these accuracies.
const STAR_PERCENTS: [u32; 3] = [0, 50, 75];

pub fn result(round: &Round, outcome: Outcome, model: &Model, shell: &Shell<Action>) -> Html {
    let (score, best) = (round.score(), model.save.best_of(round.record().level));
    let (is_cleared, accuracy) = (outcome == Outcome::Cleared, round.accuracy_percent());
    let (class, caption) = if is_cleared && score == best {
        ("figure new-best", "result.new_best")
    } else {
        ("figure", "result.score")
    };
    let figures = vec![
        statistic("coin-shooter.over.shots_used", number(round.shots_fired())),
        statistic("coin-shooter.over.accuracy", count("percent", accuracy)),
        statistic("result.best", number(best)),
    ];
    let picture = if is_cleared {
        let star = |least| if accuracy >= least { "sprite star" } else { "sprite star unlit" };
        pieces("rating", &STAR_PERCENTS.map(star))
    } else {
        pieces("heap", &["sprite blue", "sprite green", "sprite"])
    };
    let total = vec![
        when(is_cleared, || burst("sprite coin")),
        picture,
        figure(class, text(caption), html! { <CountUp to={score.0} /> }, None),
    ];
    let summary = vec![
        div(if is_cleared { "total showcase won" } else { "total showcase" }, total),
        div("figures", figures),
    ];

    let has_points = collect::has_coins(model);
    let exit = Button::new(Look::Plain, "result.exit", shell.on(Action::Exit))
        .icon(Icon::HOME)
        .test_id("exit");
    let actions = if is_cleared {
        let carry_on = Button::new(
            if has_points && model.setup.player.is_some() { Look::Plain } else { Look::Main },
            "result.continue",
            shell.on(Action::Continue),
        );
        vec![
            when(has_points, || collect::controls(model, shell)),
            carry_on.icon(Icon::FORWARD).test_id("continue").view(),
        ]
    } else {
        let again = Button::new(
            if has_points { Look::Plain } else { Look::Main },
            "result.again",
            shell.on(Action::PlayAgain),
        );
        vec![
            when(has_points, || {
                collect::controls_for(
                    "coin-shooter.collect_and_exit",
                    Action::CollectAndExit,
                    model,
                    shell,
                )
            }),
            div("pair", vec![again.icon(Icon::AGAIN).test_id("play-again").view(), exit.view()]),
        ]
    };
    modal(
        "game-over",
        text(ending_key(outcome)),
        Some(shell.on(Action::Exit)),
        vec![div("halves", vec![div("stack", summary), div("stack", actions)])],
    )
}

/// Asks before Play Again gives up the purse.
pub fn forfeit(model: &Model, shell: &Shell<Action>) -> Html {
    let keep = Button::new(Look::Main, "coin-shooter.forfeit.keep", shell.on(Action::CloseDialog));
    let give_up =
        Button::new(Look::Plain, "coin-shooter.forfeit.confirm", shell.on(Action::Forfeit));
    let body = vec![
        collect::hoard("showcase", Html::default()),
        words("p", "", count("coin-shooter.forfeit.warning", model.save.purse())),
        keep.icon(Icon::BACK).test_id("keep").view(),
        give_up.icon(Icon::AGAIN).test_id("forfeit").view(),
    ];
    modal(
        "forfeit-prompt",
        text("coin-shooter.forfeit.title"),
        Some(shell.on(Action::CloseDialog)),
        body,
    )
}
