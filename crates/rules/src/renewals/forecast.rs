use super::{Action, Customer, GAME_DAYS, Health, Mind, Mode, Resource, Round};

/// What the player can know of an action before choosing it. Gains are hundredths of health, and
/// no more than the customer has room for today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// In the action's [`Resource`].
    pub cost: u32,
    pub days: u32,
    /// The gain that is certain.
    pub least_gain: u32,
    /// The gain if a hidden need turns out to be this one; otherwise `least_gain`.
    pub most_gain: u32,
    /// The chance that it meets the need: 0 or 100, or between them while the need is hidden.
    pub need_percent: u32,
    /// Below 100 when repeats have worn it thin. The gains allow for this.
    pub freshness_percent: u32,
    pub reveals_need: bool,
    pub answers_message: bool,
    /// What it takes off the daily cost to serve.
    pub saving: u32,
    /// Whether it would end after the customer's next renewal, or after the round.
    pub is_late: bool,
}

impl Round {
    /// Uses nothing hidden. [`check`](Self::check) says whether the action is allowed.
    pub fn forecast(&self, customer: &Customer, action: Action) -> Forecast {
        let terms = self.settings.terms(action);
        let is_hidden = customer.mind() == Mind::Hidden;
        let need_percent = match customer.mind() {
            Mind::Known(need) if need.remedy() == action => 100,
            Mind::Hidden if action.resource() == Resource::Hours => {
                customer.kind.need_percent(action)
            }
            _ => 0,
        };
        let gain =
            |meets| self.gain(customer, action, meets, terms.days).min(customer.health.room());
        Forecast {
            cost: terms.cost,
            days: terms.days,
            least_gain: gain(need_percent == 100),
            most_gain: gain(need_percent > 0),
            need_percent,
            freshness_percent: customer.freshness_percent(action, terms.days, &self.settings),
            reveals_need: is_hidden && action.is_talk(),
            answers_message: customer.message.is_some_and(|open| open.topic.is_answered_by(action)),
            saving: self.saving(customer, action),
            is_late: terms.days > self.days_to_verdict(customer),
        }
    }

    /// Days until `customer`'s health next counts: its renewal, or else the end of the round.
    pub fn days_to_verdict(&self, customer: &Customer) -> u32 {
        customer.days_to_renewal.min(GAME_DAYS - self.day)
    }

    /// Its likely health by then, if it drifts as usual and nothing else happens.
    pub fn outlook(&self, customer: &Customer) -> Health {
        let settings = &self.settings;
        let drain = if customer.need.is_some() { settings.need_drain } else { 0 };
        let two_days =
            settings.drift_up as i32 - (customer.kind.drift_down(settings) + 2 * drain) as i32;
        let mut health = customer.health;
        if self.mode != Mode::Playground {
            health.change(two_days * self.days_to_verdict(customer) as i32 / 2);
        }
        health
    }

    /// The health that `action` gives if it ends in `days`.
    pub(super) fn gain(&self, customer: &Customer, action: Action, meets: bool, days: u32) -> u32 {
        let bonus = if meets { self.settings.need_gain } else { 0 };
        let full = self.settings.terms(action).gain + bonus;
        full * customer.freshness_percent(action, days, &self.settings) / 100
    }

    pub(super) fn saving(&self, customer: &Customer, action: Action) -> u32 {
        let saves = action == Action::Training && !customer.is_trained;
        if saves { customer.cost * self.settings.training_saving_percent / 100 } else { 0 }
    }
}
