//! Coin Bag Shooter: shoot balls at hanging bags, and knock them down for points.
//!
//! ```
//! use arcade_rules::coin_shooter::{Command, Event, Record, Round, Settings};
//! use arcade_rules::hex::Angle;
//!
//! let level = Settings::default().level(1);
//! let mut round = Round::replay(Record::deal("example".into(), 1, level, 7))?;
//! let events = round.apply(Command::Shoot(Angle::UP))?;
//! assert!(matches!(events[0], Event::Fired { .. }));
//! assert_eq!(Round::replay(round.record().clone())?, round);
//! # Ok::<(), arcade_rules::coin_shooter::Refusal>(())
//! ```

mod bag;
mod board;
mod cannon;
mod chain;
mod command;
mod daily;
mod deal;
mod event;
mod record;
mod round;
mod settings;
mod share;
mod shuffle;

pub use bag::{Bag, Special};
pub use board::{Board, CANNON, FIELD_HEIGHT, ROWS_ABOVE_LINE};
pub use cannon::Ball;
pub use chain::{Cause, Link, MATCH_SIZE, knock_down};
pub use command::{Command, Refusal};
pub use event::{Event, Outcome};
pub use record::{RULES_VERSION, Record};
pub use round::Round;
pub use settings::{LevelSettings, Settings};
