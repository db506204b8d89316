//! `trail.events` in the settings: the operator's own levels.

use super::check::{check_length, check_name, check_range, is_name, require};
use arcade_rules::daily::Date;
use arcade_rules::trail::quest::{Quest, read_quests};
use arcade_rules::trail::{Day, Diamonds, LevelId};
use serde::Deserialize;
use std::ops::RangeInclusive;

pub const MAX_EVENTS: usize = 50;
const MAX_TITLE_CHARS: usize = 60;
const MAX_DIAMONDS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EventConfig {
    /// A lasting name for it. A player is paid once for each id.
    #[cfg_attr(feature = "schema", schemars(pattern(super::schema::NAME), example = &"spring-sale"))]
    pub id: String,
    /// The file that the editor saved. Put it in the site's `events` folder.
    #[cfg_attr(feature = "schema", schemars(pattern(r"^[A-Za-z0-9_.-]{1,60}\.txt$"), example = &"spring.txt"))]
    pub file: String,
    /// Shown on the map.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = MAX_TITLE_CHARS), example = "Spring sale"))]
    pub title: String,
    /// The first day to play it, such as 2027-03-01.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<String>", pattern(super::schema::DATE))
    )]
    pub starts: Option<Date>,
    /// The last day to play it.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<String>", pattern(super::schema::DATE))
    )]
    pub ends: Option<Date>,
    /// What its first win pays. By default, 20.
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_DIAMONDS)))]
    diamonds: Option<u32>,
}

impl EventConfig {
    /// Reads and checks the events of a whole settings file. An error names the key.
    pub fn parse_part(text: &str) -> Result<Vec<Self>, String> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            trail: Trail,
        }
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Trail {
            events: Vec<EventConfig>,
        }
        let File { trail: Trail { events } } = super::read(text)?;
        Self::check_all(&events).map_err(|fault| format!("trail.{fault}"))?;
        Ok(events)
    }

    pub fn check_all(events: &[Self]) -> Result<(), String> {
        if events.len() > MAX_EVENTS {
            return Err(format!("events: there may be at most {MAX_EVENTS}"));
        }
        for (index, event) in events.iter().enumerate() {
            if let Some(twin) =
                events[..index].iter().find(|earlier| earlier.level() == event.level())
            {
                return Err(format!(
                    "events: the ids `{}` and `{}` cannot be told apart",
                    twin.id, event.id
                ));
            }
            event.check().map_err(|fault| format!("events: in `{}`, {fault}", event.id))?;
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        check_name("id", &self.id)?;
        let is_file = is_name(&self.file) && self.file.strip_suffix(".txt").is_some_and(is_name);
        require(is_file, "file", "must be a name such as spring.txt, with no folder or spaces")?;
        check_length("title", &self.title, MAX_TITLE_CHARS)?;
        require(!self.days().is_empty(), "ends", "must not be before `starts`")?;
        check_range("diamonds", self.diamonds().0, 0, MAX_DIAMONDS)
    }

    pub fn level(&self) -> LevelId {
        LevelId::of_event(&self.id)
    }

    pub fn diamonds(&self) -> Diamonds {
        Diamonds(self.diamonds.unwrap_or(20))
    }

    pub fn days(&self) -> RangeInclusive<Day> {
        Day(self.starts.map_or(0, Date::number))..=Day(self.ends.map_or(u32::MAX, Date::number))
    }

    /// Where its file is, below the site's root.
    pub fn path(&self) -> String {
        format!("events/{}", self.file)
    }

    /// Its level, from the text of its file, which must prove that it can be won.
    pub fn read_level(&self, text: &str) -> Result<Quest, String> {
        match read_quests(text).map_err(|error| error.to_string())?.as_slice() {
            [entry] if entry.is_solved() => Ok(entry.quest.clone().for_event(&self.id)),
            [_] => Err("it has no solution that wins it: save it from the editor again".into()),
            several => Err(format!("it has {} levels, and an event has one", several.len())),
        }
    }
}
