//! One player's unfinished levels.

use super::state::{Edit, State};
use crate::platform::runtime;
use crate::shell::slot::Saved;
use crate::shell::slot_store::SlotStore;
use arcade_rules::trail::quest::Quest;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use yew::prelude::*;

const MAX_DRAFTS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    /// The latest to be changed is last.
    drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Draft {
    id: u32,
    text: String,
    /// The commands of the maker's latest win.
    #[serde(default)]
    win: Option<String>,
}

impl Saved for Drafts {
    const VERSION: u32 = 1;
}

impl Drafts {
    /// Each with its id, the latest first.
    pub fn all(&self) -> impl Iterator<Item = (u32, Quest)> {
        self.drafts
            .iter()
            .rev()
            .filter_map(|draft| Some((draft.id, Quest::read_draft(&draft.text).ok()?.0)))
    }

    pub fn win(&self, id: u32) -> Option<String> {
        self.drafts.iter().find(|draft| draft.id == id)?.win.clone()
    }

    /// Whether another tab has changed a draft that this one knows as `quest`.
    pub fn differs(&self, id: u32, quest: &Quest) -> bool {
        self.drafts.iter().any(|draft| draft.id == id && draft.text != quest.to_string())
    }

    pub fn is_full(&self) -> bool {
        self.drafts.len() >= MAX_DRAFTS
    }

    /// Another tab may have taken the last place since the draft with `id` was begun.
    pub fn has_room_for(&self, id: u32) -> bool {
        !self.is_full() || self.drafts.iter().any(|draft| draft.id == id)
    }

    /// An empty board is not kept, which is how a draft is deleted.
    pub fn keep(&mut self, id: u32, quest: &Quest, win: Option<&str>) {
        let draft = Draft { id, text: quest.to_string(), win: win.map(Into::into) };
        if self.has_room_for(id) && !self.drafts.contains(&draft) {
            self.drafts.retain(|other| other.id != id);
            self.drafts.extend((!quest.tiles.is_empty()).then_some(draft));
        }
    }
}

/// Keeps the level after each change: as a new draft, if another tab has changed this one.
/// Says whether there is room for it. If there is none, it is kept as soon as there is.
#[hook]
pub fn use_saving(drafts: &Rc<SlotStore<Drafts>>, state: &UseReducerHandle<State>) -> bool {
    let has_room = drafts.current.get().has_room_for(state.draft);
    let (drafts, edit) = (drafts.clone(), state.dispatcher());
    let saved = use_mut_ref(|| (state.draft, state.quest.clone()));
    let latest = (state.draft, state.quest.clone(), state.win.clone());
    use_effect_with((has_room && !state.is_painting()).then_some(latest), move |latest| {
        let Some((id, quest, win)) = latest.clone() else { return };
        let (saved_id, saved) = saved.replace((id, quest.clone()));
        let stored = drafts.current.get();
        if saved_id == id && stored.differs(id, &saved) && stored.differs(id, &quest) {
            edit.dispatch(Edit::SaveAs(runtime::random()));
        } else {
            drafts.update(move |drafts| drafts.keep(id, &quest, win.as_deref()));
        }
    });
    has_room
}

#[test]
fn with_the_most_drafts_one_can_be_changed_and_none_added() {
    let [red, blue] = ["run R\nR R", "run B\nB B"].map(|text| Quest::read_draft(text).unwrap().0);
    let (mut drafts, extra) = (Drafts::default(), MAX_DRAFTS as u32);
    (0..=extra).for_each(|id| drafts.keep(id, &red, None));
    assert_eq!((drafts.all().count(), drafts.has_room_for(extra)), (MAX_DRAFTS, false));
    drafts.keep(0, &blue, None);
    assert!(drafts.differs(0, &red));
    drafts.keep(0, &Quest::default(), None);
    drafts.keep(extra, &red, None);
    assert_eq!(drafts.all().next().unwrap().0, extra);
}

#[test]
fn version_1_opens_and_an_emptied_draft_goes() {
    let mut drafts: Drafts =
        serde_json::from_str(include_str!("../../../../tests/fixtures/drafts-v1.json")).unwrap();
    let summary = |drafts: &Drafts| {
        drafts.all().map(|(id, quest)| (id, quest.objective.name())).collect::<Vec<_>>()
    };
    assert_eq!(summary(&drafts), [(9, "rescue"), (7, "clear")]);
    drafts.keep(9, &Quest::default(), None);
    assert_eq!(summary(&drafts), [(7, "clear")]);
}

#[test]
fn version_1_keeps_a_drafts_winning_round() {
    let json = include_str!("../../../../tests/fixtures/drafts-v1-won.json");
    let drafts: Drafts = serde_json::from_str(json).unwrap();
    assert_eq!((drafts.all().count(), drafts.win(3).as_deref()), (1, Some("1:SgiSgiSgigi")));
}
