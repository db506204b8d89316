//! The closing screen: the score, two years of revenue, and who left and why.

use super::super::marks::face;
use super::wording::{self, join, listed};
use super::{Action, Model, Shell, with};
use crate::components::button::{Button, Look};
use crate::components::count_up::CountUp;
use crate::components::hud::{figure, statistic};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::components::modal::{burst, modal};
use crate::platform::text::{count, fill, number, text};
use crate::platform::{clipboard, js};
use arcade_rules::renewals::{Customer, GAME_DAYS, Mind, Mode, Outcome, Reason, Round};
use gloo::utils::window;
use yew::prelude::*;

pub fn dialog(model: &Model, round: &Round, shell: &Shell) -> Html {
    let (mode, books) = (round.mode(), round.books());
    let has_survived = round.outcome() == Some(Outcome::Survived);
    let is_best = model.ending.is_some_and(|ending| ending.is_best);
    let caption = text(if is_best { "result.new_best" } else { "result.score" });
    let total = vec![
        when(has_survived, || burst("sprite face green")),
        figure("figure", caption, html! { <CountUp to={round.score().0} /> }, None),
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
    let summary =
        vec![div("total", total), accounts, revenue_chart(round), div("figures", figures)];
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
        None,
        vec![div("halves", vec![div("stack", summary), div("stack", next)])],
    )
}

fn link_to(seed: &str) -> String {
    let location = window().location();
    let part = |name| js::get_text(&location, name).unwrap_or_default();
    [&part("origin"), &part("pathname"), "?seed=", seed].concat()
}

fn revenue_chart(round: &Round) -> Html {
    let daily = &round.books().daily_revenue;
    let peak = daily.iter().copied().max().unwrap_or(0).max(1);
    let height_of = |revenue: u32| 100 - revenue * 94 / peak;
    // Revenue moves in steps, so only the days on which it changed are drawn.
    let (mut line, mut last) = (String::new(), None);
    for (day, &revenue) in daily.iter().enumerate() {
        let height = height_of(revenue);
        match last.replace(revenue) {
            None => line = format!("M0 {height}"),
            Some(before) if before != revenue => line += &format!("H{day}V{height}"),
            Some(_) => {}
        }
    }
    line += &format!("H{GAME_DAYS}");
    let mut dots = String::new();
    for departure in round.customers().iter().filter_map(|customer| customer.departure) {
        let revenue = daily.get(departure.day as usize).or(daily.last());
        dots += &format!("M{} {}h.1", departure.day, height_of(*revenue.unwrap_or(&0)));
    }
    let path = |class, outline: String| with(tag_with("path", class, Vec::new()), "d", outline);
    let paths = vec![
        path("area", [&line, "V100H0z"].concat()),
        path("line", line),
        path("line dots", dots),
    ];
    let mut picture = tag_with("svg", "", paths);
    picture.add_attribute("viewBox", "0 0 720 100");
    picture.add_attribute("preserveAspectRatio", "none");
    picture.add_attribute("role", "img");
    // Over the lower end of the line.
    let side = if daily.first() < daily.last() { "peak" } else { "peak late" };
    let [first, last] = [daily.first(), daily.last()].map(|day| number(*day.unwrap_or(&0)));
    let summary = fill("renewals.over.chart", &[("first", &first), ("last", &last)]);
    let years = [1, 2].map(|year: u32| words("small", "", count("renewals.over.year", year)));
    let parts = vec![
        words("small", "", summary.clone()),
        div(
            "graph",
            vec![
                with(picture, "aria-label", summary),
                words("small", side, count("renewals.over.peak", peak)),
            ],
        ),
        div("pair", years.into()),
    ];
    with(tag_with("div", "revenue", parts), "data-testid", "revenue")
}

fn leavers(round: &Round) -> Html {
    let mut rows = Vec::new();
    // Losses come before those who were let go.
    for is_let_go in [false, true] {
        for day in 0..=round.day() {
            rows.extend(round.customers().iter().filter_map(|one| leaver(one, day, is_let_go)));
        }
    }
    if rows.is_empty() {
        return words("p", "", text("renewals.over.nobody_left"));
    }
    let mut list = tag_with("ul", "leavers", rows);
    // It scrolls, so the keys must be able to reach it.
    list.add_attribute("tabindex", "0");
    list.add_attribute("data-testid", "leavers");
    with(list, "aria-label", text("renewals.over.leavers"))
}

/// The row of `customer`, if it left on `day`, and in that way.
fn leaver(customer: &Customer, day: u32, is_let_go: bool) -> Option<Html> {
    let departure = customer.departure.filter(|departure| {
        departure.day == day && (departure.reason == Reason::LetGo) == is_let_go
    })?;
    let wanted = match customer.mind() {
        Mind::Known(need) if departure.reason == Reason::Unhappy => {
            let action = listed("action", need.remedy() as usize);
            Some(fill("renewals.over.wanted", &[("action", &action)]))
        }
        _ => None,
    };
    let why = [Some(listed("reason", departure.reason as usize)), wanted];
    let name = vec![words("b", "", wording::firm(customer)), words("small", "", join(&why, " · "))];
    let parts = vec![
        face(customer.health.band()),
        element("span", "name", name),
        words("small", "", count("renewals.over.day", day)),
    ];
    Some(element("li", "", parts))
}
