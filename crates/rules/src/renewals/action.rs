use super::Settings;

/// What can be done for a customer in Advanced. Records hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Email,
    Call,
    Meeting,
    Training,
    AnswerTicket,
    FixBug,
    BuildFeature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Hours,
    Engineering,
}

/// What an action costs and gives, whoever it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// In the action's [`Resource`].
    pub cost: u32,
    pub days: u32,
    /// Hundredths of health, before the customer's need and any repeats are counted.
    pub gain: u32,
}

impl Action {
    pub const ALL: [Self; 7] = [
        Self::Email,
        Self::Call,
        Self::Meeting,
        Self::Training,
        Self::AnswerTicket,
        Self::FixBug,
        Self::BuildFeature,
    ];

    pub fn resource(self) -> Resource {
        match self {
            Self::FixBug | Self::BuildFeature => Resource::Engineering,
            _ => Resource::Hours,
        }
    }

    /// Talk answers a customer's email, and reveals its need.
    pub fn is_talk(self) -> bool {
        matches!(self, Self::Email | Self::Call | Self::Meeting)
    }
}

impl Settings {
    pub fn terms(&self, action: Action) -> Terms {
        let (cost, days, gain) = match action {
            Action::Email => (self.email_cost, self.email_days, self.email_gain),
            Action::Call => (self.call_cost, self.call_days, self.call_gain),
            Action::Meeting => (self.meeting_cost, self.meeting_days, self.meeting_gain),
            Action::Training => (self.training_cost, self.training_days, self.training_gain),
            Action::AnswerTicket => (self.ticket_cost, self.ticket_days, self.ticket_gain),
            Action::FixBug => (self.bug_cost, self.bug_days, self.bug_gain),
            Action::BuildFeature => (self.feature_cost, self.feature_days, self.feature_gain),
        };
        Terms { cost, days, gain }
    }

    /// What each month brings of `resource`, and the most that can be saved up.
    pub fn supply(&self, resource: Resource) -> (u32, u32) {
        match resource {
            Resource::Hours => (self.hours_per_month, self.max_hours),
            Resource::Engineering => (self.engineering_per_month, self.max_engineering),
        }
    }
}
