//! Why a round stands still, and what ends that.

/// Why a round stands still, if it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PauseState {
    #[default]
    Running,
    /// The page lost focus, and play goes on when it is back.
    Away,
    /// By the host page. It stays until the host or the player ends it.
    Held,
    /// By the player. The focus does not end it.
    Chosen,
    /// By the player, and then by the host too. The host ends only its own part.
    ChosenTwice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChange {
    Choose,
    Resume,
    HostPause,
    HostResume,
    Leave,
    Return,
}

impl PauseState {
    pub fn after(self, change: PauseChange) -> Self {
        match (self, change) {
            (Self::Chosen, PauseChange::HostPause) => Self::ChosenTwice,
            (Self::ChosenTwice, PauseChange::HostResume) => Self::Chosen,
            (_, PauseChange::Resume | PauseChange::HostResume) => Self::Running,
            (Self::Chosen | Self::ChosenTwice | Self::Held, _) => self,
            (_, PauseChange::Choose) => Self::Chosen,
            (_, PauseChange::HostPause) => Self::Held,
            (_, PauseChange::Leave) => Self::Away,
            (_, PauseChange::Return) => Self::Running,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PauseChange::*;
    use super::*;

    fn after(changes: &[PauseChange]) -> PauseState {
        changes.iter().fold(PauseState::Running, |pause, &change| pause.after(change))
    }

    #[test]
    fn the_focus_ends_its_own_pause_and_not_the_players() {
        assert_eq!(after(&[Leave]), PauseState::Away);
        assert_eq!(after(&[Leave, Return]), PauseState::Running);
        assert_eq!(after(&[Choose, Leave, Return]), PauseState::Chosen);
        assert_eq!(after(&[Choose, Leave, Return, Resume]), PauseState::Running);
    }

    #[test]
    fn a_host_ends_its_own_pause_and_not_the_players() {
        assert_eq!(after(&[HostPause, Return]), PauseState::Held);
        assert_eq!(after(&[HostPause, HostPause, HostResume]), PauseState::Running);
        assert_eq!(after(&[Choose, HostPause, HostResume]), PauseState::Chosen);
    }
}
