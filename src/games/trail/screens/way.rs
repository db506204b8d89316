//! The trail on the map. It is as tall as all its levels, but only the stretches near the viewport
//! exist. They are plain elements, made and removed one at a time, so that scrolling renders nothing.

use super::{Action, Dialog, Model, pieces};
use crate::platform::js;
use crate::platform::page::find;
use crate::platform::text::{count, fill, text};
use arcade_rules::trail::{LEVEL_COUNT, LevelId, Reward};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, Event, HtmlElement};
use yew::Callback;

/// How far each level of a stretch is from the middle of `path.svg`, in tenths of a level's height.
const BENDS: [i8; 10] = [0, 10, 12, 2, -10, -12, -2, 9, 3, -8];
const LEVELS_PER_STRETCH: u32 = BENDS.len() as u32;
pub const STRETCHES: u32 = LEVEL_COUNT.div_ceil(LEVELS_PER_STRETCH);
/// The room before the first level and after the last, in levels, as in the style sheet.
const MARGINS: (f64, f64) = (2.0, 4.0);
const LENGTH: f64 = (STRETCHES * LEVELS_PER_STRETCH) as f64 + MARGINS.0 + MARGINS.1;
/// So many levels exist beyond each edge of the viewport, for a quick scroll and for the Tab key.
const OVERHANG: f64 = 4.0;

struct Way {
    model: Rc<Model>,
    map: HtmlElement,
    scroller: HtmlElement,
    ground: HtmlElement,
    /// The pixels to a level, and the levels in half the viewport. A scroll must measure nothing.
    scale: Cell<(f64, f64)>,
    /// How far along the trail the middle of the viewport is, in levels.
    position: Cell<f64>,
    /// The first stretch that exists, and the one after the last.
    laid: Cell<(u32, u32)>,
    /// Whether the player's place is out of sight.
    is_away: Cell<Option<bool>>,
}

/// Lays the trail around the player's place, if the map is shown, and tends it while the result is kept.
pub fn open(model: Rc<Model>, dispatch: Callback<Action>) -> Option<[EventListener; 3]> {
    let way = Rc::new(Way {
        map: find(".trail .map")?,
        scroller: find(".trail .scroller")?,
        ground: find(".trail .way")?,
        scale: Cell::default(),
        position: Cell::new(f64::from(model.place().0) - 0.5),
        laid: Cell::default(),
        is_away: Cell::default(),
        model,
    });
    way.ground.set_text_content(None);
    way.fit();
    let on_click = move |event: &Event| {
        let value = event.target().and_then(|button| js::get_text(&button, "value"));
        match value.and_then(|value| value.parse().ok()) {
            Some(id) if id > LEVEL_COUNT => dispatch.emit(Action::Open(Dialog::Ending)),
            Some(id) => dispatch.emit(Action::Start(LevelId(id))),
            None => {}
        }
    };
    let (scrolled, resized) = (way.clone(), way.clone());
    Some([
        js::listen(&way.ground, "click", Box::new(on_click)),
        js::listen(&way.scroller, "scroll", Box::new(move |_| scrolled.follow_scroll())),
        // Turning a phone rescales the whole trail, which would leave the player many levels away.
        js::listen(&window(), "resize", Box::new(move |_| resized.fit())),
    ])
}

impl Way {
    fn fit(&self) {
        let pixels = f64::from(self.scroller.scroll_height().max(1)) / LENGTH;
        let reach = f64::from(self.scroller.client_height()) / 2.0 / pixels;
        self.scale.set((pixels, reach));
        let above = LENGTH - MARGINS.0 - self.position.get() - reach;
        self.scroller.set_scroll_top((above * pixels) as i32);
        self.follow_scroll();
    }

    fn follow_scroll(&self) {
        let (pixels, reach) = self.scale.get();
        let position = LENGTH - MARGINS.0 - f64::from(self.scroller.scroll_top()) / pixels - reach;
        self.position.set(position);
        let is_away = (position + 0.5 - f64::from(self.model.place().0)).abs() > reach;
        if self.is_away.replace(Some(is_away)) != Some(is_away) {
            self.map.toggle_attribute_with_force("data-away", is_away).ok();
        }

        let stretch_at = |position: f64| (position as u32 / LEVELS_PER_STRETCH).min(STRETCHES - 1);
        let first = stretch_at(position - reach - OVERHANG);
        let end = stretch_at(position + reach + OVERHANG) + 1;
        let (old_first, old_end) = self.laid.replace((first, end));
        for index in old_first..old_end {
            let gone = match index {
                _ if index < first => self.ground.first_child(),
                _ if index >= end => self.ground.last_child(),
                _ => None,
            };
            if let Some(gone) = gone {
                self.ground.remove_child(&gone).ok();
            }
        }
        // They stay in the levels' order, for the Tab key and for screen readers.
        let lowest_kept = (first < old_first).then(|| self.ground.first_child()).flatten();
        for index in first..end {
            if index < old_first || index >= old_end {
                self.ground
                    .insert_before(
                        &self.stretch(index),
                        lowest_kept.as_ref().filter(|_| index < old_first),
                    )
                    .ok();
            }
        }
    }

    fn stretch(&self, index: u32) -> Element {
        let before = index * LEVELS_PER_STRETCH;
        let land = pieces::landscape(LevelId(before + 1));
        let is_border = index == 0 || pieces::landscape(LevelId(before)) != land;
        let is_last = index + 1 == STRETCHES;
        let class = match index {
            0 => "stretch first",
            _ if is_last => "stretch last",
            _ if is_border => "stretch border",
            _ => "stretch",
        };
        let place = pieces::coordinates(0, index as i32);
        let stretch = make("div", &[("class", class), ("style", &place), ("data-land", land)], "");
        for id in before + 1..=LEVEL_COUNT.min(before + LEVELS_PER_STRETCH) {
            stretch.append_child(&self.stop(LevelId(id))).ok();
        }
        if is_border {
            let name = text(&["trail.land.", land].concat());
            stretch.append_child(&make("b", &[("class", "signpost")], &name)).ok();
        }
        if is_last {
            let is_open = self.model.progress().has_finished_trail();
            let summit =
                button("summit", "summit", &text("trail.summit"), LEVEL_COUNT + 1, is_open);
            summit.set_text_content(None);
            adorn(&summit, "piece");
            stretch.append_child(&summit).ok();
        }
        stretch
    }

    fn stop(&self, id: LevelId) -> Element {
        let progress = self.model.progress();
        let (stars, is_open) = (progress.stars(id), progress.is_unlocked(id));
        let level = count(if id.is_hard() { "trail.hard_level" } else { "trail.level" }, id.0);
        let state = count(if is_open { "trail.stars" } else { "trail.locked" }, u32::from(stars));
        let label = fill("trail.stop", &[("level", &level), ("state", &state)]);
        let class = if id.is_hard() { "stop hard" } else { "stop" };
        let stop = button(class, "stop", &label, id.0, is_open);
        let step = (id.0 - 1) % LEVELS_PER_STRETCH;
        let place = pieces::coordinates(BENDS[step as usize].into(), step as i32);
        stop.set_attribute("style", &place).ok();
        if stars > 0 {
            stop.set_attribute("data-stars", &u32::from(stars).to_string()).ok();
        } else if id.is_hard() {
            stop.set_attribute("data-tag", &text("trail.hard")).ok();
        }
        if stars == 0 && Reward::for_level(id).power_up.is_some() {
            adorn(&stop, "piece");
        }
        if id == self.model.place() {
            adorn(&stop, "frog");
        }
        stop
    }
}

fn button(class: &str, test_id: &str, label: &str, value: u32, is_open: bool) -> Element {
    let value = value.to_string();
    let attributes =
        [("class", class), ("data-testid", test_id), ("aria-label", label), ("value", &value)];
    let button = make("button", &attributes, &value);
    button.toggle_attribute_with_force("disabled", !is_open).ok();
    button
}

fn adorn(parent: &Element, class: &str) {
    parent.append_child(&make("i", &[("class", class)], "")).ok();
}

fn make(tag: &str, attributes: &[(&str, &str)], words: &str) -> Element {
    let element = document().create_element(tag).unwrap_throw();
    for (name, value) in attributes {
        element.set_attribute(name, value).ok();
    }
    element.set_text_content(Some(words));
    element
}
