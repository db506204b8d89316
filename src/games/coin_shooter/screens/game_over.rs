use super::{Action, Model, Props, collect};
use crate::components::button::{Button, Look};
use crate::components::count_up::CountUp;
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, statistic};
use crate::components::icon::Icon;
use crate::components::markup::{div, ornament, when, words};
use crate::components::modal::{burst, modal};
use crate::platform::text::{count, number, text};
use arcade_rules::Points;
use arcade_rules::coin_shooter::Outcome;
use yew::prelude::*;

#[component]
pub fn GameOver(Props { model, shell }: &Props) -> Html {
    let Some(round) = model.round() else { return Html::default() };
    let (score, best) = (round.score(), model.save.best_of(round.record().level));
    let is_cleared = round.outcome() == Some(Outcome::Cleared);
    let title = match round.outcome() {
        Some(Outcome::Cleared) => "coin-shooter.over.cleared",
        Some(Outcome::ReachedLine) => "coin-shooter.over.reached_line",
        _ => "coin-shooter.over.out_of_shots",
    };
    let caption =
        if score == best && score > Points(0) { "result.new_best" } else { "result.score" };
    let figures = vec![
        statistic("coin-shooter.over.shots_used", number(round.shots_fired())),
        statistic("coin-shooter.over.accuracy", count("percent", round.accuracy_percent())),
        statistic("result.best", number(best)),
    ];
    let summary = vec![
        div(
            "total",
            vec![
                when(is_cleared, || burst("sprite coin")),
                figure("figure", text(caption), html! { <CountUp to={score.0} /> }, None),
            ],
        ),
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
        text(title),
        None,
        vec![div("halves", vec![div("stack", summary), div("stack", actions)])],
    )
}

/// Asks before Play Again gives up the purse.
pub fn forfeit(model: &Model, shell: &Shell<Action>) -> Html {
    let keep = Button::new(Look::Main, "coin-shooter.forfeit.keep", shell.on(Action::CloseDialog));
    let give_up =
        Button::new(Look::Plain, "coin-shooter.forfeit.confirm", shell.on(Action::Forfeit));
    let body = vec![
        ornament("sprite yellow large"),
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
