//! Who is playing, and how sure that is.

use std::rc::Rc;

pub type Player = Rc<str>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Identity {
    #[default]
    Guest,
    /// The site has said so. Only now is anything sent in the player's name.
    SignedIn(Player),
    /// The page has been hidden, and the site is being asked again.
    Checking(Player),
    /// The site stopped answering while the player was here.
    Disconnected(Player),
    /// The site cannot say who has come. They are asked if they are this player, who was here last.
    Undecided(Player),
    /// The site says that nobody is signed in, though the player did not sign out here. Their game
    /// stays open, under an offer to sign in again.
    Lapsed(Player),
    /// Whoever is here has chosen to go on as this player.
    Unconfirmed { player: Player, has_lapsed: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IdentityEvent {
    SiteSaid(Option<Player>),
    SiteSilent,
    /// The page was hidden, so the phone may have changed hands.
    CameBack,
    SignedOut,
    ChoseToGoOn,
    ChoseGuest,
}

impl Identity {
    pub fn after(self, event: IdentityEvent) -> Self {
        use IdentityEvent::*;
        match (self, event) {
            (_, SiteSaid(Some(player))) => Self::SignedIn(player),
            (_, SignedOut)
            | (Self::Undecided(_), SiteSaid(None))
            | (Self::Undecided(_) | Self::Lapsed(_), ChoseGuest) => Self::Guest,
            (
                Self::SignedIn(player)
                | Self::Checking(player)
                | Self::Disconnected(player)
                | Self::Unconfirmed { player, has_lapsed: false },
                SiteSaid(None),
            ) => Self::Lapsed(player),
            (Self::SignedIn(player) | Self::Disconnected(player), CameBack) => {
                Self::Checking(player)
            }
            (Self::SignedIn(player), SiteSilent) => Self::Disconnected(player),
            (Self::Checking(player), SiteSilent) => Self::Undecided(player),
            (Self::Undecided(player), ChoseToGoOn) => {
                Self::Unconfirmed { player, has_lapsed: false }
            }
            (Self::Lapsed(player), ChoseToGoOn) => Self::Unconfirmed { player, has_lapsed: true },
            (unchanged, _) => unchanged,
        }
    }

    /// Whose saves are open; `None` for the guest's.
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Guest | Self::Undecided(_) => None,
            Self::SignedIn(player)
            | Self::Disconnected(player)
            | Self::Checking(player)
            | Self::Lapsed(player)
            | Self::Unconfirmed { player, .. } => Some(player),
        }
    }

    /// The player, if the site vouches for them.
    pub fn confirmed(&self) -> Option<&Player> {
        self.player().filter(|_| matches!(self, Self::SignedIn(_)))
    }

    /// Whether play waits for a choice.
    pub fn is_asking(&self) -> bool {
        matches!(self, Self::Undecided(_) | Self::Lapsed(_))
    }
}

#[cfg(test)]
mod tests {
    use super::IdentityEvent::*;
    use super::*;

    /// The open save, whether it is confirmed, and whether a question is shown.
    fn after(events: &[IdentityEvent]) -> (Option<String>, bool, bool) {
        let start = Identity::SignedIn("a".into());
        let identity = events.iter().cloned().fold(start, Identity::after);
        let player = identity.player().map(|player| player.to_string());
        (player, identity.confirmed().is_some(), identity.is_asking())
    }

    #[test]
    fn silence_hides_the_game_only_when_the_phone_may_have_changed_hands() {
        let unconfirmed = (Some("a".into()), false, false);
        assert_eq!(
            [after(&[SiteSilent]), after(&[CameBack])],
            [unconfirmed.clone(), unconfirmed.clone()]
        );
        assert_eq!(after(&[SiteSilent, CameBack, SiteSilent]), (None, false, true));
        assert_eq!(after(&[CameBack, SiteSilent, ChoseToGoOn, CameBack, SiteSilent]), unconfirmed);
        assert_eq!(
            after(&[CameBack, SiteSilent, ChoseGuest, CameBack, SiteSilent]),
            (None, false, false)
        );
        assert_eq!(after(&[CameBack, SiteSaid(Some("b".into()))]), (Some("b".into()), true, false));
    }

    #[test]
    fn a_lapse_keeps_the_game_and_asks_once_but_signing_out_ends_it() {
        assert_eq!(after(&[SiteSaid(None)]), (Some("a".into()), false, true));
        assert_eq!(
            after(&[SiteSaid(None), ChoseToGoOn, SiteSaid(None)]),
            (Some("a".into()), false, false)
        );
        assert_eq!(after(&[SiteSaid(None), ChoseToGoOn, SignedOut]), (None, false, false));
    }
}
