//! How a round ended, and how the trail does.

use super::{Action, Dialog, Model, pieces};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::{figure, statistic};
use crate::components::icon::Icon;
use crate::components::markup::{div, ornament, when, words};
use crate::components::modal::{burst, modal};
use crate::games::trail::model::Finish;
use crate::games::trail::scene::sheet;
use crate::platform::text::{count, number, text};
use arcade_rules::trail::LEVEL_COUNT;
use yew::Html;

const MAP: Icon = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");

pub fn dialog(model: &Model, finish: &Finish, shell: &Shell<Action>) -> Html {
    let (round, settlement, stars) = (&finish.round, finish.settlement, finish.stars());
    let level = round.level();
    let is_new_best = settlement.is_best_win && !settlement.is_first_win;
    let caption = text(if is_new_best { "result.new_best" } else { "result.score" });
    // The stagehand writes its digits.
    let counter = pieces::described("digits", number(round.score()), "total", Vec::new());
    let score = figure("figure total", caption, counter, None);
    let menu = Button::new(Look::Plain, "trail.menu", shell.on(Action::ToMap)).icon(MAP);
    let menu = menu.test_id("menu").view();
    let retry = |look| {
        Button::new(look, "trail.retry", shell.on(Action::Retry)).icon(Icon::AGAIN).test_id("retry")
    };
    let (title, summary, actions) = if stars == 0 {
        let left = words("p", "", count("trail.say.left", round.board().bubbles_left()));
        let summary = vec![div("hero", vec![ornament("frog sad")]), left, score];
        (text("trail.over.lost"), summary, vec![retry(Look::Main).view(), menu])
    } else {
        let onward = match level.id.next() {
            Some(next) => pieces::start_button(text("trail.next"), next, model, shell),
            None => {
                Button::new(Look::Main, "result.continue", shell.on(Action::Open(Dialog::Ending)))
            }
        };
        let next_star = level.star_scores.get(usize::from(stars) - 1);
        let summary = vec![
            div("hero award", vec![burst("sprite spark"), pieces::stars(stars, "result-stars")]),
            score,
            words(
                "small",
                "",
                next_star.map(|&at| count("trail.next_star", at)).unwrap_or_default(),
            ),
            settlement
                .reward
                .map(|won| div("prize", vec![ornament("frog"), pieces::reward(won)]))
                .unwrap_or_default(),
        ];
        let others = vec![when(stars < 3, || retry(Look::Plain).view()), menu];
        let actions = vec![onward.test_id("next-level").view(), div("pair", others)];
        (count("trail.over.won", level.id.0), summary, actions)
    };
    let halves = vec![div("stack", summary), div("stack", actions)];
    modal("game-over", title, Some(shell.on(Action::ToMap)), vec![div("halves", halves)])
}

pub fn ending(model: &Model, shell: &Shell<Action>) -> Html {
    let party = vec![burst("sprite spark"), ornament("frog"), pieces::picture(sheet::TROPHY)];
    let figures = vec![
        statistic("trail.levels", number(LEVEL_COUNT)),
        statistic("trail.stars_caption", number(model.progress().total_stars())),
    ];
    let menu = Button::new(Look::Main, "trail.menu", shell.on(Action::ToMap)).icon(MAP);
    let halves = vec![
        div("stack", vec![div("hero", party), words("p", "", text("trail.ending.text"))]),
        div("stack", vec![div("figures", figures), menu.test_id("menu").view()]),
    ];
    let close = Some(shell.on(Action::ToMap));
    modal("ending", text("trail.ending.title"), close, vec![div("halves", halves)])
}
