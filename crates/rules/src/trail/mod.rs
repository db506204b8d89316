//! Bubble Trail: tap where a bubble should go, and clear a fixed board in few throws.
//!
//! ```
//! use arcade_rules::hex::Point;
//! use arcade_rules::trail::{Command, Level, Outcome, Round};
//!
//! let level: Level = "level 1 revision 1
//!                     throws 3
//!                     stars 100 200
//!                     run R
//!                     . . . . R R".parse()?;
//! let mut round = Round::new(level);
//! let target = round.targets().snap(round.board(), Point::new(5.0, 1.4)).unwrap();
//! round.apply(Command::Throw(target.angle))?;
//! assert_eq!(round.outcome(), Some(Outcome::Won { stars: 3 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bubble;
mod command;
mod daily;
mod event;
mod hand;
mod impact;
mod lesson;
mod level;
mod pack;
mod power_up;
mod progress;
pub mod quest;
mod record;
mod round;
mod ruleset;
mod share;
mod tally;
mod targets;
mod window;

pub use board::{Board, MAX_ROWS};
pub use bubble::Bubble;
pub use command::{Command, Refusal};
pub use event::{Cause, Event, Hit, Missile, Outcome};
pub use hand::Hand;
pub use impact::{BLAST_RADIUS, FALL_POINTS, MATCH_SIZE, POP_POINTS, land};
pub use lesson::Lesson;
pub use level::{LEVEL_COUNT, Level, LevelError, LevelId, MAX_THROWS};
pub use pack::{LEVELS_PER_PACK, PACK_HEADING, pack_file, read_pack};
pub use power_up::{EXTRA_THROWS, MAX_EXTRA_THROWS_USES, PowerUp};
pub use progress::{
    BestWin, Day, Denial, Diamonds, Mission, MissionId, Progress, Reward, STREAK_REWARDS,
    Settlement,
};
pub use record::{MAX_COMMANDS, RULES_VERSION, Record, read_commands, write_commands};
pub use round::{Round, SPARE_THROW_POINTS};
pub use tally::{Goal, Tally};
pub use targets::{SNAP_DISTANCE, Target, Targets, throw_angles};
pub use window::{FIELD_HEIGHT, LAUNCHER, WINDOW_ROWS, Window};
