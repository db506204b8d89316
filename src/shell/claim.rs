//! Progress on this device that may be the signed-in player's: a guest's, or what was earned in
//! another player's game while the site could not vouch for them. It moves only on a yes.

use super::checkpoint;
use super::device::DeviceStore;
use super::effect::Effect;
use super::identity::Player;
use super::save::{Save, SaveFile, SavedGame, name_of};
use super::slot::{Saves, digest};
use super::state::{GameState, Update};
use crate::platform::runtime::Runtime;
use futures::future::{LocalBoxFuture, ready};
use std::rc::Rc;

/// All that was earned between two states of one save.
pub struct Earnings<G: SavedGame> {
    pub before: Save<G>,
    pub after: Save<G>,
}

/// A key in the catalogue, and the number for it.
pub type Line = (&'static str, u32);

/// What taking over some earnings does. Lines whose number is 0 are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handover {
    pub moves: Vec<Line>,
    pub stays: Vec<Line>,
}

impl Handover {
    pub fn new(moves: &[Line], stays: &[Line]) -> Self {
        let counted =
            |lines: &[Line]| lines.iter().copied().filter(|&(_, number)| number > 0).collect();
        Self { moves: counted(moves), stays: counted(stays) }
    }
}

/// How a game takes over earnings from another save.
pub trait TakeOver: GameState {
    /// What must be fetched first.
    type Fetched: Default;

    /// `None` if it could not be.
    fn fetch(_earnings: &Earnings<Self>) -> LocalBoxFuture<'static, Option<Self::Fetched>> {
        Box::pin(ready(Some(Self::Fetched::default())))
    }

    /// Whether enough is known of the account.
    fn can_take_over(&self) -> bool {
        true
    }

    /// It is first run on a copy, so the player is told just what a yes will do.
    fn take_over(&mut self, earnings: &Earnings<Self>, fetched: &Self::Fetched) -> Handover;
}

pub struct Claim<G: SavedGame> {
    /// Whose save it is in; `None` for the guest's.
    pub holder: Option<Player>,
    pub earnings: Earnings<G>,
    /// A digest of that save's name and content.
    pub mark: u32,
    saves: Rc<Saves>,
}

impl<G: TakeOver> Claim<G> {
    /// Those that `player` has not declined.
    pub fn all(saves: &Rc<Saves>, device: &DeviceStore, player: &str) -> Vec<Rc<Self>> {
        let device = device.current.get();
        let prefix = name_of::<G>(Some(""));
        let mut holders: Vec<_> = device
            .unconfirmed
            .iter()
            .filter_map(|name| name.strip_prefix(&prefix))
            .map(Some)
            .collect();
        holders.dedup();
        holders.retain(|&holder| holder != Some(player));
        let claims =
            holders.into_iter().chain([None]).filter_map(|holder| Self::in_save_of(saves, holder));
        claims
            .filter(|claim| !device.declined.contains(&claim.mark.to_string()))
            .map(Rc::new)
            .collect()
    }

    fn in_save_of(saves: &Rc<Saves>, holder: Option<&str>) -> Option<Self> {
        let before =
            holder.map_or(Some(Save::default()), |player| checkpoint::read(saves, player))?;
        let mut file = SaveFile::new(saves, holder);
        let after = file.read();
        let mark = digest(&(name_of::<G>(holder) + &file.to_json(&after)));
        let (holder, saves) = (holder.map(Into::into), saves.clone());
        (after != before).then_some(Self {
            holder,
            earnings: Earnings { before, after },
            mark,
            saves,
        })
    }

    /// `None` if there is nothing to ask about.
    pub fn preview(&self, model: &G, fetched: &G::Fetched) -> Option<Handover> {
        let handover = model.clone().take_over(&self.earnings, fetched);
        (handover != Handover::default()).then_some(handover)
    }

    /// Whether a yes was stored, and the page went before the other save was cleared.
    pub fn is_taken_by(&self, model: &G) -> bool {
        model.shell().save.taken == Some(self.mark)
    }

    /// Whether no other tab has changed that save since.
    pub fn is_current(&self) -> bool {
        Self::in_save_of(&self.saves, self.holder.as_deref())
            .is_some_and(|now| now.mark == self.mark)
    }

    /// The other save is cleared only once the player's is stored, so a crash loses nothing.
    pub fn accept(self: Rc<Self>, fetched: Rc<G::Fetched>, runtime: Rc<dyn Runtime>) -> Update<G> {
        Rc::new(move |model| {
            if !self.is_taken_by(model) {
                model.take_over(&self.earnings, &fetched);
                model.shell_mut().save.taken = Some(self.mark);
            }
            let (claim, runtime, player) =
                (self.clone(), runtime.clone(), model.shell().player.clone());
            let clear = move || runtime.spawn(Box::pin(claim.clone().clear(player.clone())));
            model.shell_mut().perform(Effect::Call(Box::new(clear)));
        })
    }

    /// The player is not asked again until they next sign in, or that save changes.
    pub fn decline(&self, device: &DeviceStore) {
        let mark = self.mark;
        device.update(move |device| device.declined.push(mark.to_string()));
    }

    async fn clear(self: Rc<Self>, player: Option<Player>) {
        let mut file = SaveFile::new(&self.saves, self.holder.as_deref());
        let is_stored = |file: &SaveFile<G>| self.saves.unsaved(&file.keys()[0]).is_none();
        // If storage has refused the player's save, this is the only copy that a reload would find.
        let is_needed =
            is_stored(&file) && !is_stored(&SaveFile::new(&self.saves, player.as_deref()));
        if !is_needed && file.read() == self.earnings.after {
            file.write(&self.earnings.before).await;
        }
    }
}
