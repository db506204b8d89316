//! The map's buttons, around the ground on which `way` lays the trail.

use super::pieces::{self, Tile};
use super::{Action, Dialog, Model, wallet, way};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::{exit_button, mute_button};
use crate::components::icon::Icon;
use crate::components::markup::{div, element, tag_with, when, words};
use crate::components::settings;
use crate::components::tutorial::hand;
use crate::games::trail::scene::sheet;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::trail::Mission;
use yew::Html;

const PIN: Icon = Icon("M12 21C-3 6 9 2 12 3c3-1 15 3 0 18zM12 9.5v.01");

pub fn screen(model: &Model, shell: &Shell<Action>) -> Html {
    let ground = pieces::placed("way", 0, way::STRETCHES as i32, Vec::new());
    let mut scroller = tag_with("nav", "scroller", vec![ground]);
    scroller.add_attribute("tabindex", "0");
    scroller.add_attribute("aria-label", text("trail.levels"));
    scroller.add_attribute("data-testid", "map");
    let locate = Button::new(Look::Round, "trail.locate", shell.on(Action::ToMap)).icon(PIN);
    let aside = vec![
        when(model.dialog.is_none(), || wallet::pending(model)),
        locate.test_id("locate").view(),
    ];
    div(
        "map",
        vec![header(model, shell), footer(model, shell), div("locate", aside), scroller.into()],
    )
}

fn header(model: &Model, shell: &Shell<Action>) -> Html {
    let stars = model.progress().total_stars();
    let label = count("trail.stars", stars);
    let parts = vec![
        words("h1", "unseen", text("trail.name")),
        exit_button(shell.exit.clone()),
        pieces::described("plate purse", label, "total-stars", pieces::amount(sheet::STAR, stars)),
        pieces::diamonds(model, "diamonds"),
        mute_button(),
        settings::button(Look::Round),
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
        Tile { class: "button door", label, test_id, on_press }.view(vec![
            pieces::picture(sprite),
            words("span", "", name),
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
        when(progress.levels_won() == 0, hand),
    ];
    div("doors", parts)
}
