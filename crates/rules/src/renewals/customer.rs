use super::{Action, Health, Kind, Luck, Mind, Need, Profile, Settings};

/// A customer, past or present. All that is public here may be shown to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Customer {
    /// Its name's place in the text catalogue.
    pub firm: u32,
    pub kind: Kind,
    /// What it pays a day.
    pub value: u32,
    /// What it costs a day to serve.
    pub cost: u32,
    pub health: Health,
    pub days_to_renewal: u32,
    pub days_since_contact: u32,
    /// The day on which its latest need arose.
    pub need_since: u32,
    pub message: Option<Message>,
    /// Tickets and emails that were left to sour.
    pub soured_messages: u32,
    pub work: Option<Work>,
    pub is_trained: bool,
    pub departure: Option<Departure>,
    pub(super) need: Option<Need>,
    pub(super) need_is_known: bool,
    /// For each action, the days until all its uses are forgotten.
    pub(super) memory_days: [u32; Action::ALL.len()],
    pub(super) luck: Luck,
}

/// A ticket or an email that waits for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    pub topic: Topic,
    /// It sours when this reaches 0.
    pub days_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Ticket,
    Email,
}

/// An action under way for one customer alone. Bugs and features are in the backlog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub action: Action,
    pub days_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub day: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It reached the bottom of the chart.
    Silence,
    /// It was red at its renewal.
    Unhappy,
    LetGo,
}

impl Topic {
    pub fn is_answered_by(self, action: Action) -> bool {
        match self {
            Self::Ticket => matches!(action, Action::AnswerTicket | Action::FixBug),
            Self::Email => action.is_talk(),
        }
    }
}

impl Customer {
    pub(super) fn new(profile: &Profile, seed: u32, index: usize) -> Self {
        Self {
            firm: profile.firm,
            kind: profile.kind,
            value: profile.value,
            cost: profile.cost,
            health: profile.health,
            days_to_renewal: profile.days_to_renewal,
            days_since_contact: profile.days_since_contact,
            need_since: 0,
            message: None,
            soured_messages: 0,
            work: None,
            is_trained: false,
            departure: None,
            need: profile.need,
            need_is_known: profile.need_is_known,
            memory_days: [0; Action::ALL.len()],
            luck: Luck::new(seed, index, profile.kind),
        }
    }

    pub fn is_active(&self) -> bool {
        self.departure.is_none()
    }

    /// What it pays a day, less what it costs.
    pub fn margin(&self) -> i32 {
        self.value as i32 - self.cost as i32
    }

    /// A customer who has left says what it had needed.
    pub fn mind(&self) -> Mind {
        match self.need {
            None => Mind::Content,
            Some(need) if self.need_is_known || !self.is_active() => Mind::Known(need),
            Some(_) => Mind::Hidden,
        }
    }

    /// The backlog item that it is known to be waiting for.
    pub fn known_item(&self) -> Option<usize> {
        self.need.filter(|_| self.need_is_known)?.item()
    }

    /// What repeats have left of `action`'s effect, if it ends in `days`.
    pub(super) fn freshness_percent(&self, action: Action, days: u32, settings: &Settings) -> u32 {
        let memory_days = self.memory_days[action as usize].saturating_sub(days);
        (0..memory_days.div_ceil(settings.repeat_days))
            .fold(100, |percent, _| percent * settings.repeat_percent / 100)
    }

    pub(super) fn answer(&mut self, action: Action) {
        self.message = self.message.filter(|message| !message.topic.is_answered_by(action));
    }
}
