//! The closing screen: the score, the revenue, and who left and why.

use super::super::marks::{Mark, face};
use super::wording::{self, listed};
use super::{Action, Model, Shell, chart, revenue, with};
use crate::components::button::{Button, Look};
use crate::components::count_up::CountUp;
use crate::components::hud::{figure, statistic};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::components::modal::{burst, modal};
use crate::platform::text::{count, fill, number, text};
use crate::platform::{clipboard, js};
use arcade_rules::renewals::{Customer, Mind, Mode, Outcome, Reason, Round};
use gloo::utils::window;
use yew::prelude::*;

const STAR: Icon = Icon("M12 2l3 6.4 7 .9-5.1 4.8 1.3 7L12 17.7l-6.2 3.4 1.3-7L2 9.3l7-.9z");
/// The bots that play at random retain about 40%, and those that prioritise about 70%.
const STAR_PERCENTS: [u32; 3] = [0, 45, 65];
const REASONS: usize = Reason::LetGo as usize + 1;

pub fn dialog(model: &Model, round: &Round, shell: &Shell) -> Html {
    let (mode, books) = (round.mode(), round.books());
    let has_survived = round.outcome() == Some(Outcome::Survived);
    let is_best = model.ending.is_some_and(|ending| ending.is_best);
    let caption = text(if is_best { "result.new_best" } else { "result.score" });
    let total = vec![
        when(has_survived, || burst("sprite face green")),
        figure("figure", caption, html! { <CountUp to={round.score().0} /> }, None),
        stars(round, has_survived),
    ];
    let figures = vec![
        statistic("renewals.retained", count("percent", round.retained_percent())),
        statistic("renewals.customers", number(round.active().count() as u32)),
        statistic("result.best", number(model.save.best_of(mode))),
    ];
    let accounts = when(mode == Mode::Advanced, || {
        let [revenue, costs] = [books.revenue, books.costs].map(number);
        let goodwill = number(f64::from(books.goodwill));
        let sums = [("revenue", &*revenue), ("costs", &costs), ("goodwill", &goodwill)];
        words("small", "", fill("renewals.over.accounts", &sums))
    });
    let button = |look, key, action| Button::new(look, key, shell.on(action));
    let again = button(Look::Main, "result.again", Action::Start(mode, None));
    let same = button(Look::Plain, "renewals.over.same", Action::Start(mode, Some(round.seed())));
    let exit = button(Look::Round, "result.exit", Action::Exit).icon(Icon::HOME);
    let copy =
        shell.dispatch.reform(|()| Action::LinkCopied(clipboard::copy(".link", 0).is_some()));
    let label = if model.is_link_copied == Some(true) {
        "renewals.over.copied"
    } else {
        "renewals.over.copy"
    };
    let seed = round.seed().to_string();
    let portfolio = fill("renewals.portfolio", &[("seed", &seed)]);
    let buttons = vec![
        // Under its own link, playing again is already the same portfolio.
        when(model.setup.fixed_seed != Some(round.seed()), || {
            same.test_id("same-portfolio").view()
        }),
        Button::new(Look::Plain, label, copy).detail(portfolio).test_id("copy-link").view(),
        exit.test_id("exit").view(),
    ];
    // Where copying is refused, the link is shown for the player to copy.
    let link = if model.is_link_copied == Some(false) { "link" } else { "link unseen" };
    let graph = with(tag_with("div", "", vec![revenue::graph(round)]), "data-testid", "revenue");
    let summary = vec![
        div("total", total),
        chart::slow_clock(model),
        accounts,
        graph,
        div("figures", figures),
    ];
    let next = vec![
        leavers(round),
        again.icon(Icon::AGAIN).test_id("play-again").view(),
        div("button-row", buttons),
        words("small", link, link_to(&seed)),
    ];
    let title =
        text(if has_survived { "renewals.over.survived" } else { "renewals.over.all_gone" });
    modal(
        "game-over",
        title,
        Some(shell.on(Action::Exit)),
        vec![div("halves", vec![div("stack", summary), div("stack", next)])],
    )
}

fn link_to(seed: &str) -> String {
    let location = window().location();
    let part = |name| js::get_text(&location, name).unwrap_or_default();
    [&part("origin"), &part("pathname"), "?seed=", seed].concat()
}

/// One for lasting the two years, and the others for the revenue retained.
fn stars(round: &Round, has_survived: bool) -> Html {
    let is_won = STAR_PERCENTS.map(|percent| has_survived && round.retained_percent() >= percent);
    let stars = is_won.map(|is_won| div(if is_won { "won" } else { "" }, vec![STAR.view()]));
    let mut row = tag_with("div", "stars", stars.into());
    row.add_attribute("role", "img");
    let won: u32 = is_won.into_iter().map(u32::from).sum();
    with(row, "aria-label", count("renewals.over.stars", won))
}

/// Under each reason, those who left for it, in the order of their leaving.
fn leavers(round: &Round) -> Html {
    let mut groups = Vec::new();
    for reason in 0..REASONS {
        let mut rows = Vec::new();
        for day in 0..=round.day() {
            rows.extend(round.customers().iter().filter_map(|one| leaver(one, day, reason)));
        }
        if !rows.is_empty() {
            let day = words("small", "", text("renewals.day"));
            groups.push(element("h3", "", vec![listed("reason", reason).into(), day]));
            groups.push(element("ul", "", rows));
        }
    }
    if groups.is_empty() {
        return words("p", "", text("renewals.over.nobody_left"));
    }
    let mut list = tag_with("section", "leavers", groups);
    // It may scroll, so the keys must be able to reach it.
    list.add_attribute("tabindex", "0");
    list.add_attribute("data-testid", "leavers");
    with(list, "aria-label", text("renewals.over.leavers"))
}

/// The row of `customer`, if it left on `day` for `reason`.
fn leaver(customer: &Customer, day: u32, reason: usize) -> Option<Html> {
    let departure =
        customer.departure.filter(|one| (one.day, one.reason as usize) == (day, reason))?;
    let picture = match customer.mind() {
        Mind::Known(need) if departure.reason == Reason::Unhappy => {
            let action = listed("action", need.remedy() as usize);
            let wanted = fill("renewals.over.wanted", &[("action", &action)]);
            let mut badge = tag_with("span", "", vec![Mark::of_action(need.remedy()).view()]);
            badge.add_attribute("role", "img");
            with(badge, "title", wanted)
        }
        _ => face(customer.health.band()),
    };
    let name = words("b", "", wording::firm(customer));
    Some(element("li", "", vec![picture, name, words("small", "", number(day))]))
}
