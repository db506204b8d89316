//! The small parts that the screens share.

use super::{Action, Model, narration};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, on_click, ornament, tag_with, with, words};
use crate::components::modal::burst;
use crate::games::trail::scene::sheet::{self, SIDE};
use crate::platform::sprites::Sprite;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::hex::Point;
use arcade_rules::trail::{LevelId, PowerUp, Reward};
use yew::virtual_dom::VTag;
use yew::{Callback, Html};

const LEVELS_PER_LANDSCAPE: u32 = 20;
/// Each has a picture in `assets/trail`, colours in the style sheet and a name in the catalogue.
const LANDSCAPES: [&str; 6] = ["meadow", "shore", "autumn", "desert", "snow", "night"];

pub fn landscape(level: LevelId) -> &'static str {
    LANDSCAPES[((level.0 - 1) / LEVELS_PER_LANDSCAPE) as usize % LANDSCAPES.len()]
}

/// An element with one attribute beside its class.
pub fn span(class: &'static str, name: &'static str, value: String, children: Vec<Html>) -> Html {
    with(tag_with("span", class, children), name, value)
}

/// Hands the style sheet two numbers, as `--x` and `--y`.
pub fn placed(class: &'static str, x: i32, y: i32, children: Vec<Html>) -> Html {
    span(class, "style", coordinates(x, y), children)
}

pub fn coordinates(x: i32, y: i32) -> String {
    format!("--x:{x};--y:{y}")
}

/// [`placed`] at a point of the field, in hundredths of a diameter.
pub fn on_field(class: &'static str, at: Point, children: Vec<Html>) -> Html {
    placed(class, (at.x * 100.0) as i32, (at.y * 100.0) as i32, children)
}

pub fn picture(sprite: Sprite) -> Html {
    placed("piece", (sprite.x / SIDE).into(), (sprite.y / SIDE).into(), Vec::new())
}

pub fn power_up(power_up: PowerUp) -> Html {
    picture([sheet::BOMB, sheet::RAINBOW, sheet::EXTRA_THROWS][power_up as usize])
}

/// Pictures that a screen reader reads as `label`.
pub fn described(
    class: &'static str,
    label: String,
    test_id: &'static str,
    parts: Vec<Html>,
) -> Html {
    let mut element = tag_with("span", class, parts);
    element.add_attribute("role", "img");
    element.add_attribute("aria-label", label);
    element.add_attribute("data-testid", test_id);
    element.into()
}

/// Three stars, of which `earned` are lit.
pub fn stars(earned: u8, test_id: &'static str) -> Html {
    let star = |index| picture(if index < earned { sheet::STAR } else { sheet::NO_STAR });
    described("stars", count("trail.stars", u32::from(earned)), test_id, (0..3).map(star).collect())
}

pub fn amount(sprite: Sprite, amount: u32) -> Vec<Html> {
    vec![picture(sprite), words("b", "", number(amount))]
}

pub fn diamonds(model: &Model, test_id: &'static str) -> Html {
    let owned = model.progress().diamonds().0;
    described("plate purse", count("trail.diamonds", owned), test_id, amount(sheet::DIAMOND, owned))
}

pub fn reward(reward: Reward) -> Html {
    let mut parts = amount(sheet::DIAMOND, reward.diamonds.0);
    parts.extend(reward.power_up.map(power_up));
    described("reward", narration::reward(reward), "reward", parts)
}

/// The player's diamonds at the head of a dialog, with a flourish for each gain.
pub fn balance(model: &Model, shell: &Shell<Action>) -> Html {
    let owned = model.progress().diamonds().0;
    // Each gain moves the flourish to a new key, which starts it again.
    let mut flourish =
        tag_with("div", "", model.gain.iter().map(|_| burst("sprite gem")).collect());
    flourish.key = Some(number(owned).into());
    let close = Button::new(Look::Round, "dialog.close", shell.on(Action::Close));
    let parts = vec![
        diamonds(model, "balance"),
        div("", vec![flourish.into()]),
        close.icon(Icon::CLOSE).test_id("close").view(),
    ];
    div("corners", parts)
}

pub fn meter(done: u32, needed: u32) -> Html {
    placed("meter", share(done, needed, 100), 0, Vec::new())
}

/// `done` out of `needed`, as a part of `whole`.
pub fn share(done: u32, needed: u32, whole: u32) -> i32 {
    (done.min(needed).saturating_mul(whole) / needed.max(1)) as i32
}

/// A line of a list: a picture, what it is about, and what can be done.
pub fn entry(picture: Html, about: Vec<Html>, action: Html) -> Html {
    element("li", "entry", vec![picture, div("about", about), action])
}

/// A button that shows what `name` costs.
pub fn price(
    name: &str,
    price: u32,
    test_id: &'static str,
    on_press: Option<Callback<()>>,
) -> Html {
    let label =
        fill("trail.buy.for", &[("name", name), ("price", &count("trail.diamonds", price))]);
    Tile { class: "button gold price", label, test_id, on_press }
        .view(amount(sheet::DIAMOND, price))
}

/// A button that starts `level`, and spins while its pack is fetched.
pub fn start_button(label: String, level: LevelId, model: &Model, shell: &Shell<Action>) -> Button {
    let icon = if model.wanted.is_some() { ornament("spinner") } else { Icon::PLAY.view() };
    let button = Button::labelled(Look::Main, label, Some(shell.on(Action::Start(level))));
    if level.is_hard() { button.detail(text("trail.hard")) } else { button }.picture(icon)
}

/// A button whose whole look is its class and its pictures.
pub struct Tile {
    pub class: &'static str,
    pub label: String,
    pub test_id: &'static str,
    pub on_press: Option<Callback<()>>,
}

impl Tile {
    pub fn view(self, children: Vec<Html>) -> Html {
        self.view_on(tag_with("button", "", children))
    }

    /// For a `button` that has attributes of its own.
    pub fn view_on(self, mut button: VTag) -> Html {
        button.add_attribute("class", self.class);
        button.add_attribute("aria-label", self.label);
        button.add_attribute("data-testid", self.test_id);
        match self.on_press {
            Some(on_press) => on_click(button, on_press),
            None => {
                button.add_attribute("disabled", "");
                button.into()
            }
        }
    }
}
