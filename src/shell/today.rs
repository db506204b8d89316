//! The date, by the player's own calendar.

use crate::platform::runtime::{local_minute, ms_to_next_minute};
use arcade_rules::daily::Date;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const MINUTES_A_DAY: u32 = 1440;

pub fn today() -> Date {
    Date::default().plus((local_minute() / MINUTES_A_DAY) as i32)
}

/// Renders the component again each minute, so that a page which is left open sees midnight.
#[hook]
pub fn use_today() -> Date {
    let update = use_force_update();
    use_effect(move || {
        let timer = Timeout::new(ms_to_next_minute(), move || update.force_update());
        || drop(timer)
    });
    today()
}
