//! A quest or one of the operator's events, and where its level comes from.

use crate::platform::{http, js, page};
use arcade_protocol::config::EventConfig;
use arcade_rules::trail::quest::{Quest, QuestId, read_quests};
use arcade_rules::trail::{Day, Diamonds, LevelId, Progress};
use std::rc::Rc;

/// With an event's id, it makes the fragment of a link to that event.
const EVENT_LINK: &str = "arcade-trail-event-";

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Quest(QuestId),
    /// By its id, which the settings may no longer have.
    Event(Rc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unavailable {
    Offline,
    /// The operator's file is wrong.
    Damaged,
    Closed,
}

/// The operator's events, whatever their dates.
pub fn events() -> Rc<[EventConfig]> {
    thread_local!(static EVENTS: Rc<[EventConfig]> = page::config_part(EventConfig::parse_part).into());
    EVENTS.with(Rc::clone)
}

impl Choice {
    pub fn of_link(fragment: &str) -> Option<Self> {
        fragment.strip_prefix(EVENT_LINK).map(|id| Self::Event(id.into()))
    }

    pub(super) fn of_level(id: LevelId) -> Option<Self> {
        let event = || events().iter().find(|event| event.level() == id).map(Self::from);
        QuestId::of_level(id).map(Self::Quest).or_else(event)
    }

    pub fn level(&self) -> LevelId {
        match self {
            Self::Quest(id) => id.level(),
            Self::Event(id) => LevelId::of_event(id),
        }
    }

    /// The level where a quest's side path leaves the trail.
    pub fn fork(&self) -> Option<LevelId> {
        if let Self::Quest(id) = self { Some(id.opened_by()) } else { None }
    }

    pub(super) fn event(&self) -> Option<EventConfig> {
        let Self::Event(id) = self else { return None };
        events().iter().find(|event| *event.id == **id).cloned()
    }

    pub(super) fn diamonds(&self) -> Diamonds {
        match self {
            Self::Quest(id) => id.diamonds(),
            Self::Event(_) => self.event().map(|event| event.diamonds()).unwrap_or_default(),
        }
    }

    pub(super) fn is_open(&self, progress: &Progress, today: Day) -> bool {
        match self {
            Self::Quest(id) => progress.is_quest_open(*id),
            Self::Event(_) => self.event().is_some_and(|event| event.days().contains(&today)),
        }
    }

    pub(super) async fn fetch(&self) -> Result<Quest, Unavailable> {
        if let Self::Quest(id) = self {
            // The first answer may have been a portal's page, which the browser then cached.
            for afresh in [false, true] {
                let text = http::asset(&id.file(), afresh).await.ok_or(Unavailable::Offline)?;
                let mut quests = read_quests(&text).into_iter().flatten().map(|entry| entry.quest);
                if let Some(quest) = quests.find(|quest| quest.id == id.level()) {
                    return Ok(quest);
                }
            }
            return Err(Unavailable::Offline);
        }
        let event = self.event().ok_or(Unavailable::Closed)?;
        let reply = http::operators_file(&event.path()).await.ok_or(Unavailable::Offline)?;
        let quest = match reply.status {
            200 => event.read_level(&reply.body),
            403 | 404 => Err("it is not on the site".into()),
            _ => return Err(Unavailable::Offline),
        };
        quest.map_err(|fault| {
            js::warn(&format!("{}: {fault}", event.path()));
            Unavailable::Damaged
        })
    }
}

impl From<&EventConfig> for Choice {
    fn from(event: &EventConfig) -> Self {
        Self::Event(event.id.as_str().into())
    }
}
