//! Quests: levels with other goals, bosses and two more elements. The editor makes these too.
//!
//! They are built on the trail's own rules and kept apart, to stay out of a first download.
//!
//! ```
//! use arcade_rules::hex::Point;
//! use arcade_rules::trail::quest::{Quest, QuestRound};
//! use arcade_rules::trail::{Command, Outcome};
//!
//! let quest: Quest = "throws 3
//!                     stars 100 200
//!                     run RB
//!                     goal rescue
//!                     . . . . R R B B
//!                      . . . . . @"
//!     .parse()?;
//! let mut round = QuestRound::new(quest);
//! let plain = round.plain();
//! let target = plain.targets().snap(plain.board(), Point::new(5.0, 1.4)).unwrap();
//! round.apply(Command::Throw(target.angle))?;
//! assert_eq!(round.plain().outcome(), Some(Outcome::Won { stars: 3 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boss;
mod event;
mod fault;
mod fight;
mod file;
mod id;
mod level;
mod objective;
mod round;
mod share;
mod state;
mod text;
mod tile;

pub use boss::Boss;
pub use event::QuestEvent;
pub use fault::{Fault, QuestError};
pub use fight::{FROG_STREAK, Fight, HEARTS};
pub use file::{MAX_FILE_BYTES, QuestEntry, read_quests, write_quests};
pub use id::QuestId;
pub use level::{MAX_RUN, Quest};
pub use objective::Objective;
pub use round::QuestRound;
pub use tile::{Item, Tile};
