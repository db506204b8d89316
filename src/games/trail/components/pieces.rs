//! The small pictures that the screens share.

use crate::games::trail::scene::sheet::{self, SIDE};
use crate::platform::text::Text;
use crate::render::Sprite;
use arcade_rules::hex::Point;
use arcade_rules::trail::{LevelId, PowerUp};
use yew::prelude::*;

const LEVELS_PER_LANDSCAPE: u32 = 20;
/// Each has a picture in `assets/trail`, colours in the style sheet and a name in the catalogue.
const LANDSCAPES: [&str; 6] = ["meadow", "shore", "autumn", "desert", "snow", "night"];

pub fn landscape(level: LevelId) -> &'static str {
    LANDSCAPES[((level.0 - 1) / LEVELS_PER_LANDSCAPE) as usize % LANDSCAPES.len()]
}

/// A `style` that hands the style sheet two numbers.
pub fn coordinates(x: i32, y: i32) -> String {
    format!("--x:{x};--y:{y}")
}

/// [`coordinates`] of a point of the field, in hundredths of a diameter.
pub fn on_field(at: Point) -> String {
    coordinates((at.x * 100.0) as i32, (at.y * 100.0) as i32)
}

pub fn piece(sprite: Sprite) -> Html {
    html! { <span class="piece" style={coordinates((sprite.x / SIDE).into(), (sprite.y / SIDE).into())} /> }
}

pub fn power_up(power_up: PowerUp) -> Html {
    piece([sheet::BOMB, sheet::RAINBOW, sheet::EXTRA_THROWS][power_up as usize])
}

/// Three stars, of which `earned` are lit.
pub fn stars(text: &Text, earned: u8, test_id: &'static str) -> Html {
    let star = |index| piece(if index < earned { sheet::STAR } else { sheet::NO_STAR });
    html! {
        <span class="stars" role="img" aria-label={text.count("trail.stars", u32::from(earned))} data-testid={test_id}>
            {star(0)}{star(1)}{star(2)}
        </span>
    }
}

/// How many of something the player has. `key` names it in the catalogue.
pub fn counter(text: &Text, sprite: Sprite, key: &str, amount: u32, test_id: &'static str) -> Html {
    html! {
        <span class="plate owned" role="img" aria-label={text.count(key, amount)} data-testid={test_id}>
            {piece(sprite)}<b>{text.number(amount)}</b>
        </span>
    }
}

/// `done` out of `needed`, as a share of `whole`.
pub fn share(done: u32, needed: u32, whole: u32) -> i32 {
    (done.min(needed).saturating_mul(whole) / needed.max(1)) as i32
}
