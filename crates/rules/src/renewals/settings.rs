use super::Action;
use crate::tuning::{Overrides, Tuning};
use serde::{Deserialize, Serialize};

/// Ticks in a round. A tick is a day.
pub const GAME_DAYS: u32 = 720;
/// Days from one renewal to the next: the chart's width.
pub const CONTRACT_DAYS: u32 = 360;
/// Days without contact at which a customer is gone: the chart's height.
pub const SILENCE_DAYS: u32 = 30;
/// Days from one refill of hours and engineering to the next.
pub const MONTH_DAYS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// For the start screen and the tutorial: bubbles float up by themselves, and nobody leaves.
    Playground,
    Classic,
    Advanced,
}

crate::parameters! {
    /// The numbers that a round is played with. Health is in hundredths of a point.
    pub struct Settings {
        /// Days a second in Classic.
        classic_speed: 1..=12 = [6],
        /// The most health that a customer gains by chance in a day.
        drift_up: 0..=100 = [1],
        /// The most health that a steady customer loses by chance in a day, in Classic.
        drift_down: 0..=100 = [5],
        /// The most health that a restless customer loses by chance in a day.
        restless_drift_down: 0..=100 = [27],
        /// Restless customers among Classic's ten.
        restless_customers: 0..=10 = [4],
        /// The span of days in which all restless customers renew.
        rush_days: 1..=240 = [15],
        /// Health that a boost gives.
        boost: 0..=1000 = [300],
        /// Days from one boost to the next.
        boost_wait_days: 1..=720 = [12],
        /// Days a second in Advanced.
        advanced_speed: 1..=12 = [3],
        /// The most health that a customer loses by chance in a day, in Advanced.
        advanced_drift_down: 0..=100 = [2],
        /// Days without contact at which the assistant checks in; 30 for never.
        assistant_days: 1..=30 = [20],
        /// Hours gained each month.
        hours_per_month: 0..=99 = [3],
        /// The most hours that can be saved up, and the hours at the start.
        max_hours: 1..=99 = [8],
        /// Engineering gained each month.
        engineering_per_month: 0..=99 = [1],
        /// The most engineering that can be saved up, and the engineering at the start.
        max_engineering: 1..=99 = [5],
        /// Hours that an email costs.
        email_cost: 0..=99 = [1],
        /// Days that an email takes.
        email_days: 1..=90 = [6],
        /// Health that an email gives.
        email_gain: 0..=1000 = [20],
        /// Hours that a video call costs.
        call_cost: 0..=99 = [2],
        /// Days that a video call takes.
        call_days: 1..=90 = [3],
        /// Health that a video call gives.
        call_gain: 0..=1000 = [100],
        /// Hours that a meeting in person costs.
        meeting_cost: 0..=99 = [4],
        /// Days that a meeting in person takes.
        meeting_days: 1..=90 = [12],
        /// Health that a meeting in person gives.
        meeting_gain: 0..=1000 = [250],
        /// Hours that training costs.
        training_cost: 0..=99 = [3],
        /// Days that training takes.
        training_days: 1..=90 = [20],
        /// Health that training gives.
        training_gain: 0..=1000 = [50],
        /// Hours that answering a ticket costs.
        ticket_cost: 0..=99 = [1],
        /// Days that answering a ticket takes.
        ticket_days: 1..=90 = [2],
        /// Health that answering a ticket gives.
        ticket_gain: 0..=1000 = [40],
        /// Engineering that fixing a bug costs.
        bug_cost: 0..=99 = [2],
        /// Days that fixing a bug takes.
        bug_days: 1..=90 = [15],
        /// Health that a fix gives each customer with that bug, besides `need_gain`.
        bug_gain: 0..=1000 = [0],
        /// Engineering that building a feature costs.
        feature_cost: 0..=99 = [4],
        /// Days that building a feature takes.
        feature_days: 1..=90 = [40],
        /// Health that a feature gives each customer who wants it, besides `need_gain`.
        feature_gain: 0..=1000 = [200],
        /// Health that an action adds when it meets the customer's need.
        need_gain: 0..=1000 = [250],
        /// Health that an unmet need takes each day.
        need_drain: 0..=100 = [1],
        /// The mean days until a content customer has a new need; 0 for never.
        need_interval_days: 0..=10000 = [120],
        /// The mean days between an ordinary customer's tickets and emails; 0 for never.
        message_interval_days: 0..=10000 = [240],
        /// Days after which an unanswered ticket or email sours.
        patience_days: 1..=360 = [30],
        /// Health that a soured ticket or email takes.
        sour_loss: 0..=1000 = [100],
        /// What each recent use of an action on a customer leaves of its effect, in percent.
        repeat_percent: 0..=100 = [50],
        /// Days in which a customer forgets one use of an action.
        repeat_days: 1..=720 = [90],
        /// What a customer's first training takes off its cost to serve, in percent.
        training_saving_percent: 0..=100 = [30],
        /// What a green customer's payment grows by at renewal, in percent. Twice that for a start-up.
        growth_percent: 0..=100 = [25],
        /// Customers on the chart at which referrals stop.
        max_customers: 1..=16 = [12],
        /// Hours that letting a customer go costs.
        let_go_cost: 0..=99 = [1],
        /// Days of margin that each customer who is not red adds to the score at the end.
        goodwill_days: 0..=360 = [180],
    }
}

impl Settings {
    /// The defaults with some parameters replaced. An error names the parameter.
    pub fn tuned(overrides: &Overrides) -> Result<Self, String> {
        let settings = Self::from_tuning(&Tuning::new(Self::PARAMETERS).with(overrides)?, 1);
        if let Some((name, _)) = overrides.0.iter().find(|(_, values)| values.len() > 1) {
            return Err(format!("`{name}` takes one number: this game has no levels"));
        }
        for action in Action::ALL {
            let resource = action.resource();
            if settings.terms(action).cost > settings.supply(resource).1 {
                let cap = ["max_hours", "max_engineering"][resource as usize];
                return Err(format!("`{cap}` must be enough for the dearest action"));
            }
        }
        Ok(settings)
    }

    /// How fast the clock runs. The rules themselves only count ticks.
    pub fn ticks_per_second(&self, mode: Mode) -> u32 {
        if mode == Mode::Advanced { self.advanced_speed } else { self.classic_speed }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::from_tuning(&Tuning::new(Self::PARAMETERS), 1)
    }
}
