//! The trail itself. It is as tall as all its levels, but only the stretches near the viewport exist.

use super::pieces::{coordinates, landscape};
use crate::components::MapSlots;
use crate::games::trail::save::Profile;
use crate::games::trail::state::{Action, Dialog, Model};
use crate::platform::js;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::{LEVEL_COUNT, LevelId, Reward};
use gloo::utils::window;
use std::ops::Range;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// How far each level of a stretch is from the middle of `path.svg`, in tenths of a level's height.
const BENDS: [i8; 10] = [0, 10, 12, 2, -10, -12, -2, 9, 3, -8];
pub const LEVELS_PER_STRETCH: u32 = BENDS.len() as u32;
const STRETCHES: u32 = LEVEL_COUNT.div_ceil(LEVELS_PER_STRETCH);
/// The room before the first level and after the last, in levels, as in the style sheet.
const MARGINS: (f64, f64) = (2.0, 4.0);
const LENGTH: f64 = (STRETCHES * LEVELS_PER_STRETCH) as f64 + MARGINS.0 + MARGINS.1;
/// So many levels exist beyond each edge of the viewport, for a quick scroll and for the Tab key.
const OVERHANG: f64 = 4.0;

/// What is in sight. It is measured once, because a scroll must measure nothing.
#[derive(Clone, Copy, Default)]
struct Viewport {
    pixels_a_level: f64,
    /// The levels in half of it.
    reach: f64,
    /// How far along the trail its middle is, in levels.
    position: f64,
}

impl Viewport {
    /// Measures the scroller, and scrolls it to `position`.
    fn fit(&mut self, scroller: &Element) {
        self.pixels_a_level = f64::from(scroller.scroll_height().max(1)) / LENGTH;
        self.reach = f64::from(scroller.client_height()) / 2.0 / self.pixels_a_level;
        let above = LENGTH - MARGINS.0 - self.position - self.reach;
        scroller.set_scroll_top((above * self.pixels_a_level) as i32);
    }

    fn follow(&mut self, scroller: &Element) {
        let above = f64::from(scroller.scroll_top()) / self.pixels_a_level;
        self.position = LENGTH - MARGINS.0 - above - self.reach;
    }

    fn shows(self, level: LevelId) -> bool {
        (self.position - middle_of(level)).abs() <= self.reach
    }

    fn centre_if_in_sight(&mut self, level: LevelId) {
        if self.shows(level) {
            self.position = middle_of(level);
        }
    }

    fn stretches(self) -> Range<u32> {
        let at = |position: f64| {
            (position.clamp(0.0, LENGTH) as u32 / LEVELS_PER_STRETCH).min(STRETCHES - 1)
        };
        at(self.position - self.reach - OVERHANG)..at(self.position + self.reach + OVERHANG) + 1
    }
}

/// The position of a level's middle.
fn middle_of(level: LevelId) -> f64 {
    f64::from(level.0) - 0.5
}

#[derive(PartialEq, Properties)]
pub struct LevelMapProps {
    pub profile: Rc<Profile>,
    pub place: LevelId,
    pub slots: Option<Rc<MapSlots>>,
    /// Each change scrolls back to `place`.
    pub returns: u32,
    /// Told whether `place` is out of sight.
    pub on_away: Callback<bool>,
}

#[component]
pub fn LevelMap(props: &LevelMapProps) -> Html {
    let (text, node, place) = (use_text(), use_node_ref(), props.place);
    let viewport = use_mut_ref(|| Viewport { position: middle_of(place), ..Viewport::default() });
    let stretches = use_state_eq(|| viewport.borrow().stretches());
    let follow = {
        let (node, viewport) = (node.clone(), viewport.clone());
        let (stretches, on_away) = (stretches.setter(), props.on_away.clone());
        Callback::from(move |must_fit| {
            let Some(scroller) = node.cast() else { return };
            let mut viewport = viewport.borrow_mut();
            if must_fit {
                viewport.fit(&scroller);
            }
            viewport.follow(&scroller);
            stretches.set(viewport.stretches());
            on_away.emit(!viewport.shows(place));
        })
    };
    let onscroll = follow.reform(|_| false);
    let slots = props.slots.clone();
    use_effect_with((place, props.returns), move |_| {
        let opens_at = slots.and_then(|slots| slots.opens_at.take());
        viewport.borrow_mut().position = middle_of(opens_at.map_or(place, LevelId));
        follow.emit(true);
        // Turning a phone rescales the whole trail, which would leave the player many levels away.
        let listener = js::listen(&window(), "resize", move |_| {
            viewport.borrow_mut().centre_if_in_sight(place);
            follow.emit(true);
        });
        || drop(listener)
    });
    html! {
        <nav
            ref={node}
            class="scroller"
            tabindex="0"
            aria-label={text.get("trail.levels")}
            data-testid="map"
            {onscroll}
        >
            <div class="ground" style={coordinates(0, STRETCHES as i32)}>
                for index in (*stretches).clone() {
                    <Stretch key={index} {index} profile={props.profile.clone()} {place} slots={props.slots.clone()} />
                }
            </div>
        </nav>
    }
}

#[derive(PartialEq, Properties)]
struct StretchProps {
    index: u32,
    profile: Rc<Profile>,
    place: LevelId,
    slots: Option<Rc<MapSlots>>,
}

#[component]
fn Stretch(props: &StretchProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let (index, progress) = (props.index, &props.profile.progress);
    let before = index * LEVELS_PER_STRETCH;
    let land = landscape(LevelId(before + 1));
    let is_border = index == 0 || landscape(LevelId(before)) != land;
    let is_last = index + 1 == STRETCHES;
    let class = match index {
        0 => "stretch first",
        _ if is_last => "stretch last",
        _ if is_border => "stretch border",
        _ => "stretch",
    };
    let stop = |(step, bend): (u32, i8)| {
        let id = LevelId(before + step + 1);
        let (stars, is_open) = (progress.stars(id), progress.is_unlocked(id));
        let level = text.count(if id.is_hard() { "trail.hard_level" } else { "trail.level" }, id.0);
        let state =
            text.count(if is_open { "trail.stars" } else { "trail.locked" }, u32::from(stars));
        html! {
            <button
                key={id.0}
                class={if id.is_hard() { "stop hard" } else { "stop" }}
                style={coordinates(bend.into(), step as i32)}
                aria-label={text.fill("trail.stop", &[("level", &level), ("state", &state)])}
                data-testid="stop"
                data-stars={(stars > 0).then(|| stars.to_string())}
                data-tag={(stars == 0 && id.is_hard()).then(|| text.get("trail.hard"))}
                disabled={!is_open}
                onclick={dispatch.on(Action::Start(id)).reform(drop)}
            >
                {text.number(id.0)}
                if stars == 0 && Reward::for_level(id).power_up.is_some() {
                    <i class="piece" />
                }
                if id == props.place {
                    <i class="frog" />
                }
            </button>
        }
    };
    html! {
        <div {class} style={coordinates(0, index as i32)} data-land={land}>
            <>{for (0..LEVEL_COUNT - before).zip(BENDS).map(stop)}</>
            {props.slots.as_ref().map(|slots| slots.ground.emit(index))}
            if is_border {
                <b class="signpost">{text.get(&format!("trail.land.{land}"))}</b>
            }
            if is_last {
                <button
                    class="summit"
                    aria-label={text.get("trail.summit")}
                    data-testid="summit"
                    disabled={!progress.has_finished_trail()}
                    onclick={dispatch.on(Action::Open(Dialog::Ending)).reform(drop)}
                >
                    <i class="piece" />
                </button>
            }
        </div>
    }
}
