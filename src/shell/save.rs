//! One player's save of one game: a profile, a round and an outbox, each of which can fail alone.
//!
//! All three are one JSON object under one key, so that taking points and queuing their request
//! is one write. A long history makes that object dear to write for every shot and every answer. So
//! while a large save only plays on, or loses requests from the front of its outbox, the round and
//! the count of those requests go under a second key, marked with the revision of the object that
//! they follow. The next whole write outdates them, so a crash between any two writes leaves a
//! state that the game has really been in.

use super::outbox::Outbox;
use super::slot::{DAMAGED, Saved, Saves, Slot, to_json};
use crate::platform::storage::Written;
use arcade_protocol::json::Document;
use arcade_rules::Rules;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A save of up to this many bytes is always written whole.
const SMALL_BYTES: usize = 8 * 1024;
/// Of what is under the second key.
const ROUND_VERSION: u32 = 1;

/// What a game stores. The profile and the outbox each read and write their own keys of the object.
pub trait SavedGame: 'static {
    /// The game's name in addresses, stored keys, `assets/`, `styles/` and the catalogue.
    const NAME: &str;

    type Rules: Rules;
    /// What outlasts a round. Its version is the whole save's.
    type Profile: Saved + Clone + Eq;
    type Outbox: Outbox;
}

pub struct Save<G: SavedGame> {
    pub profile: Rc<G::Profile>,
    pub round: Option<Rc<G::Rules>>,
    pub outbox: Rc<G::Outbox>,
    /// Marks what was last taken over from another save, so that it is taken once.
    pub taken: Option<u32>,
}

impl<G: SavedGame> Save<G> {
    /// For a look only, without the code and the time that replaying a round takes. Whoever opens
    /// the save deals with any damage.
    pub fn peek_without_round(saves: &Rc<Saves>, player: Option<&str>) -> Self {
        Self::read_without_round(&mut Slot::new(saves, &name_of::<G>(player))).0
    }

    pub fn profile_mut(&mut self) -> &mut G::Profile {
        Rc::make_mut(&mut self.profile)
    }

    pub fn round_mut(&mut self) -> Option<&mut G::Rules> {
        self.round.as_mut().map(Rc::make_mut)
    }

    pub fn outbox_mut(&mut self) -> &mut G::Outbox {
        Rc::make_mut(&mut self.outbox)
    }

    /// Whether nothing but the round may differ.
    pub fn matches_but_for_round(&self, other: &Self) -> bool {
        self.profile == other.profile && self.outbox == other.outbox && self.taken == other.taken
    }

    fn read_without_round(slot: &mut Slot) -> (Self, Option<Document>) {
        let Some(json) = slot.read(G::Profile::VERSION, G::Profile::migrate) else {
            return Default::default();
        };
        let profile = Rc::new(slot.parse(&json, DAMAGED).unwrap_or_default());
        let outbox = slot.parse(&json, "notice.damaged_outbox").unwrap_or_default();
        (Self { profile, round: None, outbox: Rc::new(outbox), taken: None }, Some(json))
    }
}

impl<G: SavedGame> Default for Save<G> {
    fn default() -> Self {
        Self { profile: Rc::default(), round: None, outbox: Rc::default(), taken: None }
    }
}

impl<G: SavedGame> Clone for Save<G> {
    fn clone(&self) -> Self {
        let Self { profile, round, outbox, taken } = self;
        Self {
            profile: profile.clone(),
            round: round.clone(),
            outbox: outbox.clone(),
            taken: *taken,
        }
    }
}

impl<G: SavedGame> PartialEq for Save<G> {
    fn eq(&self, other: &Self) -> bool {
        self.matches_but_for_round(other) && self.round == other.round
    }
}

pub(super) fn name_of<G: SavedGame>(player: Option<&str>) -> String {
    owned_name(G::NAME, player)
}

/// The name that `player`'s own `what` is stored under.
pub fn owned_name(what: &str, player: Option<&str>) -> String {
    match player {
        Some(player) => format!("{what}:player:{player}"),
        None => format!("{what}:guest"),
    }
}

/// The inverse of [`name_of`].
pub(super) fn player_of(name: &str) -> Option<&str> {
    name.splitn(3, ':').nth(2)
}

#[derive(Serialize)]
struct Whole<'a, P, R, O> {
    #[serde(flatten)]
    profile: &'a P,
    #[serde(flatten)]
    round: RoundFields<R>,
    #[serde(flatten)]
    outbox: &'a O,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct RoundFields<R> {
    round: Option<R>,
    #[serde(default)]
    revision: u32,
    /// Only under the second key.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    settled: Option<usize>,
}

#[derive(Default, Deserialize)]
struct Marks {
    revision: u32,
    taken: Option<u32>,
    settled: Option<usize>,
}

/// Where a [`Save`] is stored.
pub struct SaveFile<G: SavedGame> {
    whole: Slot,
    round: Slot,
    /// As this tab last read or wrote it.
    known: Save<G>,
    /// The highest that either key has had.
    revision: u32,
    /// The save is large, and is stored whole at `revision`.
    takes_round_alone: bool,
    /// How many of the oldest requests in the whole save have left the outbox since.
    settled: usize,
}

impl<G: SavedGame> SaveFile<G> {
    pub fn new(saves: &Rc<Saves>, player: Option<&str>) -> Self {
        Self::named(saves, &name_of::<G>(player))
    }

    pub fn named(saves: &Rc<Saves>, name: &str) -> Self {
        Self {
            whole: Slot::new(saves, name),
            round: Slot::new(saves, &format!("round:{name}")),
            known: Save::default(),
            revision: 0,
            takes_round_alone: false,
            settled: 0,
        }
    }

    /// Reads the save, and tells the player if any of it was unusable.
    pub fn load(&mut self) -> Save<G> {
        let save = self.read();
        self.whole.report();
        self.round.report();
        save
    }

    /// Reads the save, and says nothing of any damage.
    pub fn read(&mut self) -> Save<G> {
        let (mut save, whole) = Save::<G>::read_without_round(&mut self.whole);
        let later = self.round.read(ROUND_VERSION, G::Profile::migrate);
        let [Marks { revision: own, taken, .. }, Marks { revision: followed, settled, .. }] =
            [&whole, &later]
                .map(|json| json.as_ref().and_then(|json| json.read().ok()).unwrap_or_default());
        let follows = own > 0 && followed == own;
        self.settled = settled.filter(|_| follows).unwrap_or(0);
        save.outbox_mut().forget_oldest(self.settled);
        let round = (later.filter(|_| follows))
            .and_then(|json| read_round(&mut self.round, &json))
            .or_else(|| read_round(&mut self.whole, whole.as_ref()?));
        self.known = Save { round: round.flatten().map(Rc::new), taken, ..save };
        self.revision = own.max(followed);
        self.takes_round_alone = own > 0
            && own == self.revision
            && self.whole.bytes() > SMALL_BYTES
            && !self.whole.is_damaged();
        self.known.clone()
    }

    pub fn keys(&self) -> [String; 2] {
        [&self.whole, &self.round].map(|slot| slot.key().into())
    }

    pub fn is_damaged(&self) -> bool {
        self.whole.is_damaged() || self.round.is_damaged()
    }

    /// Whether another tab has written since this one last read or wrote.
    pub fn has_changed(&self) -> bool {
        self.round.has_changed() || self.whole.has_changed()
    }

    pub async fn write(&mut self, save: &Save<G>) -> Written {
        let written = if let Some(count) = self.newly_settled(save) {
            self.settled += count;
            let settled = Some(self.settled).filter(|&settled| settled > 0);
            let fields = RoundFields { settled, ..self.round_fields(save) };
            self.round.write(to_json(ROUND_VERSION, &fields)).await
        } else if self.round.has_changed() {
            Written::Overtaken
        } else {
            self.write_whole(save).await
        };
        self.takes_round_alone &= written == Written::Stored;
        self.known = save.clone();
        written
    }

    /// How many more requests have left the outbox, if the second key can hold all that has changed.
    /// The last to leave has the whole save written, which is where the menu looks for any.
    fn newly_settled(&self, save: &Save<G>) -> Option<usize> {
        let count = self.known.outbox.len().checked_sub(save.outbox.len())?;
        let mut expected = self.known.clone();
        if count > 0 && save.outbox.len() > 0 {
            expected.outbox_mut().forget_oldest(count);
        }
        (self.takes_round_alone && save.matches_but_for_round(&expected)).then_some(count)
    }

    async fn write_whole(&mut self, save: &Save<G>) -> Written {
        (self.revision, self.settled) = (self.revision.wrapping_add(1), 0);
        let json = self.to_json(save);
        self.takes_round_alone = json.len() > SMALL_BYTES;
        let written = self.whole.write(json.clone()).await;
        if written != Written::Refused || save.outbox.len() <= self.known.outbox.len() {
            return written;
        }
        // Storage is full, and still holds the points that the new request has taken. After a
        // reload they would be spent twice. Without its round, the save may fit.
        let lean = self.to_json(&Save { round: None, ..save.clone() });
        self.whole.write(lean).await;
        self.whole.write(json).await
    }

    fn round_fields(&self, save: &Save<G>) -> RoundFields<<G::Rules as Rules>::Record> {
        let round = save.round.as_deref().map(Rules::to_record);
        RoundFields { round, revision: self.revision, settled: None }
    }

    pub(super) fn to_json(&self, save: &Save<G>) -> String {
        let (profile, outbox) = (&*save.profile, &*save.outbox);
        to_json(
            G::Profile::VERSION,
            &Whole { profile, round: self.round_fields(save), outbox, taken: save.taken },
        )
    }
}

/// `None` if it is damaged or from newer rules, and `Some(None)` if no round was in play.
fn read_round<R: Rules>(slot: &mut Slot, json: &Document) -> Option<Option<R>> {
    const NOTICE: &str = "notice.damaged_round";
    let fields: RoundFields<R::Record> = slot.parse(json, NOTICE)?;
    let round = fields.round.map(R::from_record).transpose();
    round.map_err(|refusal| slot.mark_damaged(&refusal.to_string(), NOTICE)).ok()
}
