//! When the day ends, and what it can still pay.

use crate::platform::text::Text;
use arcade_rules::trail::{Diamonds, Reward};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct DayTerms {
    pub minutes_left: u32,
    /// `None` where there is no limit.
    pub diamonds_left: Option<Diamonds>,
    pub diamonds_waiting: Diamonds,
}

impl DayTerms {
    pub fn end(self, text: &Text) -> Html {
        let [hours, minutes] =
            [self.minutes_left / 60, self.minutes_left % 60].map(|count| text.number(count));
        let key = if self.minutes_left < 60 { "trail.day_ends_soon" } else { "trail.day_ends" };
        html! { <small data-testid="day-ends">{text.fill(key, &[("hours", &hours), ("minutes", &minutes)])}</small> }
    }

    /// Says so if the limit would hold back any of the rewards `on_offer`, or has held some back.
    pub fn limit(self, text: &Text, on_offer: impl IntoIterator<Item = Reward>) -> Html {
        let offered: u32 = on_offer.into_iter().map(|reward| reward.diamonds.0).sum();
        html! {
            <>
                if let Some(Diamonds(left)) = self.diamonds_left.filter(|left| left.0 < offered) {
                    <small class="warning" data-testid="daily-limit">{text.count("trail.limit", left)}</small>
                }
                {held(text, self.diamonds_waiting)}
            </>
        }
    }
}

pub fn held(text: &Text, Diamonds(held): Diamonds) -> Html {
    html! {
        if held > 0 {
            <small data-testid="held">{text.count("trail.held", held)}</small>
        }
    }
}
