//! The trail. It is as tall as all its levels, but only the stretches near the viewport exist.

use super::pieces::{self, Tile};
use super::{Action, Dialog, Model, wallet};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::{ScreenProps, Shell};
use crate::components::hud::{exit_button, help_button, mute_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, ornament, tag_with, when, words};
use crate::components::settings;
use crate::games::trail::scene::sheet;
use crate::platform::js;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::trail::{LEVEL_COUNT, Lesson, LevelId, Mission, Reward};
use gloo::events::EventListener;
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// The picture of the path repeats after this many levels.
const LEVELS_PER_STRETCH: u32 = 10;
const STRETCHES: u32 = LEVEL_COUNT.div_ceil(LEVELS_PER_STRETCH);
/// The room before the first level and after the last, in levels, as in the style sheet.
const MARGINS: (f64, f64) = (2.0, 4.0);
const LENGTH: f64 = (STRETCHES * LEVELS_PER_STRETCH) as f64 + MARGINS.0 + MARGINS.1;
const PIN: Icon = Icon("M12 21C-3 6 9 2 12 3c3-1 15 3 0 18zM12 9.5v.01");

#[component]
pub fn Map(ScreenProps { model, shell }: &ScreenProps<Model>) -> Html {
    let place = model.place();
    let home = (place.0 - 1) / LEVELS_PER_STRETCH;
    let (scroller, middle) = (use_node_ref(), use_state_eq(|| home));
    let (node, set_middle) = (scroller.clone(), middle.setter());
    use_effect_with(place.0, move |_| {
        let listeners = node.cast().map(|scroller| watch(scroller, place, set_middle));
        || drop(listeners)
    });

    let near = middle.saturating_sub(1)..STRETCHES.min(*middle + 2);
    let stretches = near.map(|index| stretch(index, model, shell)).collect();
    let node = scroller.clone();
    let go_home =
        move |()| node.cast().iter().for_each(|scroller| scroll_to(scroller, position_of(place)));
    let locate = Button::new(Look::Round, "trail.locate", Callback::from(go_home));
    let parts = vec![
        header(model, shell),
        footer(model, shell),
        div(
            "locate",
            vec![
                settings::button(Look::Round),
                when(model.dialog.is_none(), || wallet::pending(model)),
                when(*middle != home, || locate.icon(PIN).test_id("locate").view()),
            ],
        ),
        html! {
            <nav ref={scroller} class="scroller" tabindex="0" aria-label={text("trail.levels")} data-testid="map">
                {pieces::placed("way", 0, STRETCHES as i32, stretches)}
            </nav>
        },
    ];
    div("map", parts)
}

/// Opens the map at `place`, and then reports the stretch at the middle of the viewport.
fn watch(scroller: Element, place: LevelId, set_middle: UseStateSetter<u32>) -> [EventListener; 2] {
    let position = Rc::new(Cell::new(position_of(place)));
    scroll_to(&scroller, position.get());
    let (watched, seen) = (scroller.clone(), position.clone());
    let on_scroll = js::listen(
        &scroller,
        "scroll",
        Box::new(move |_| {
            let middle = f64::from(watched.scroll_top() + watched.client_height() / 2);
            seen.set(
                (1.0 - middle / f64::from(watched.scroll_height().max(1))) * LENGTH - MARGINS.0,
            );
            set_middle
                .set(seen.get().clamp(0.0, (LEVEL_COUNT - 1).into()) as u32 / LEVELS_PER_STRETCH);
        }),
    );
    // Turning a phone rescales the whole trail, which would leave the player many levels away.
    let keep_place = Box::new(move |_: &web_sys::Event| scroll_to(&scroller, position.get()));
    [on_scroll, js::listen(&window(), "resize", keep_place)]
}

/// How far along the trail a level is, in levels.
fn position_of(level: LevelId) -> f64 {
    f64::from(level.0) - 0.5
}

fn scroll_to(scroller: &Element, position: f64) {
    let middle = (1.0 - (position + MARGINS.0) / LENGTH) * f64::from(scroller.scroll_height());
    scroller.set_scroll_top(middle as i32 - scroller.client_height() / 2);
}

fn stretch(index: u32, model: &Model, shell: &Shell<Action>) -> Html {
    let first = index * LEVELS_PER_STRETCH + 1;
    let ids = (first..first + LEVELS_PER_STRETCH).map(LevelId).filter(|id| id.exists());
    let land = pieces::landscape(LevelId(first));
    let is_border = first == 1 || pieces::landscape(LevelId(first - 1)) != land;
    let is_last = index + 1 == STRETCHES;
    let parts = vec![
        div("stops", ids.map(|id| stop(id, model, shell)).collect()),
        when(is_border, || words("b", "signpost", text(&["trail.land.", land].concat()))),
        when(is_last, || summit(model, shell)),
    ];
    let class = match (index, is_border) {
        (0, _) => "stretch first",
        _ if is_last => "stretch last",
        (_, true) => "stretch border",
        _ => "stretch",
    };
    let mut stretch = tag_with("div", class, parts);
    stretch.add_attribute("style", format!("--y:{index}"));
    stretch.add_attribute("data-land", land);
    stretch.key = Some(number(index).into());
    stretch.into()
}

fn stop(id: LevelId, model: &Model, shell: &Shell<Action>) -> Html {
    let (stars, is_open) = (model.progress().stars(id), model.progress().is_unlocked(id));
    let level = count(if id.is_hard() { "trail.hard_level" } else { "trail.level" }, id.0);
    let state = if is_open { count("trail.stars", u32::from(stars)) } else { text("trail.locked") };
    let tile = Tile {
        class: if id.is_hard() { "stop hard" } else { "stop" },
        label: fill("trail.stop", &[("level", &level), ("state", &state)]),
        test_id: "stop",
        on_press: is_open.then(|| shell.on(Action::Start(id))),
        is_down: None,
    };
    let has_gift = stars == 0 && Reward::for_level(id).power_up.is_some();
    tile.view(vec![
        words("b", "", id.0.to_string()),
        when(stars > 0, || pieces::stars(stars, "earned")),
        when(has_gift, || pieces::picture(sheet::GIFT)),
        when(id == model.place(), || ornament("frog")),
    ])
}

fn summit(model: &Model, shell: &Shell<Action>) -> Html {
    let tile = Tile {
        class: "summit",
        label: text("trail.summit"),
        test_id: "summit",
        on_press: model
            .progress()
            .has_finished_trail()
            .then(|| shell.on(Action::Open(Dialog::Ending))),
        is_down: None,
    };
    tile.view(vec![pieces::picture(sheet::TROPHY)])
}

fn header(model: &Model, shell: &Shell<Action>) -> Html {
    let stars = model.progress().total_stars();
    let label = count("trail.stars", stars);
    let parts = vec![
        words("h1", "speech", text("trail.name")),
        exit_button(shell.exit.clone()),
        pieces::described("plate purse", label, "total-stars", pieces::amount(sheet::STAR, stars)),
        pieces::diamonds(model, "diamonds"),
        mute_button(),
        help_button(shell.on(Action::Open(Dialog::Lesson(Lesson::Match)))),
    ];
    element("header", "hud", parts)
}

fn footer(model: &Model, shell: &Shell<Action>) -> Html {
    let door = |dialog, test_id, sprite, waiting: u32| {
        let name = text(&["trail.", test_id].concat());
        let label = match waiting {
            0 => name.clone(),
            _ => fill("trail.to_claim", &[("name", &name), ("n", &number(waiting))]),
        };
        let on_press = Some(shell.on(Action::Open(dialog)));
        Tile { class: "button door", label, test_id, on_press, is_down: None }.view(vec![
            pieces::picture(sprite),
            name.into(),
            when(waiting > 0, || words("b", "badge due", number(waiting))),
        ])
    };
    let (progress, place) = (model.progress(), model.place());
    let missions = progress.missions(model.today).into_iter().filter(Mission::is_claimable).count();
    let has_daily = progress.daily_reward(model.today).is_some();
    let start = pieces::start_button(count("trail.level", place.0), place, model, shell);
    let parts = vec![
        door(Dialog::Missions, "missions", sheet::CHECKLIST, missions as u32),
        start.test_id("start").view(),
        door(Dialog::Rewards, "rewards", sheet::GIFT, has_daily.into()),
    ];
    div("doors", parts)
}
