//! The round as it is on the screen, which is a moment behind the rules.

use super::cue::{Actor, Cue};
use super::steps::{self, Writer};
use crate::render::board::{Board, UNIT};
use arcade_rules::Points;
use arcade_rules::hex::Grid;
use arcade_rules::trail::{Bubble, Event, Hand, Round, Window};

/// How far above its place a board that fits the window starts.
const ENTRANCE: f64 = 5.0 * UNIT;

/// Fewer throws than this are shown as a warning.
const LOW_THROWS: u32 = 4;

/// The figures that the HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub score: Points,
    /// In a quest, whatever its goal counts.
    pub bubbles: u32,
    pub throws: u32,
    pub rows_above: u8,
    /// There is more to show.
    pub is_busy: bool,
}

impl Shown {
    pub fn of(round: &Round) -> Self {
        Self {
            score: round.score(),
            bubbles: round.board().bubbles_left(),
            throws: round.throws_left(),
            rows_above: round.window().top_row,
            is_busy: true,
        }
    }

    pub fn is_low(self) -> bool {
        self.throws < LOW_THROWS && self.bubbles > 0
    }
}

pub struct Show {
    pub board: Board<Bubble>,
    pub hand: Option<Hand>,
    pub shown: Shown,
    /// Without gliding.
    pub is_calm: bool,
}

impl Show {
    /// A tall board starts at its ceiling, so that the player sees all of it go by.
    pub fn of(round: Option<&Round>) -> Self {
        let mut show = Self {
            board: Board::new(round.map_or_else(Grid::default, |round| round.board().clone())),
            hand: round.map(Round::hand),
            shown: round.map(Shown::of).unwrap_or_default(),
            is_calm: false,
        };
        if let Some(window) = round.map(Round::window) {
            show.board.top = if window.top_row > 0 { 0.0 } else { ENTRANCE };
            show.perform(Cue::Scroll(window));
        }
        show
    }

    pub fn play(&mut self, events: &[Event], write: Writer) {
        // The player has thrown again, so the last throw is hurried to its end. A swap can be shown beside it.
        if let Some(ms) =
            self.board.timeline.ms_to_last_cue().filter(|_| !matches!(events, [Event::Swapped(_)]))
        {
            self.advance(ms);
            self.board.sounds.clear();
        }
        self.board.timeline.play(steps::of_command(events, self.board.top, write));
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        self.board.timeline.advance(elapsed_ms);
        while let Some(cue) = self.board.next_cue() {
            self.perform(cue);
        }
        if self.is_calm {
            self.board.stop(Actor::Scroll);
        }
        let gliding = self.board.offset(Actor::Scroll);
        self.board.top = self.resting_top() + gliding.map_or(0.0, |offset| offset.at.y);
        self.shown.is_busy = gliding.is_some() || self.board.timeline.ms_to_last_cue().is_some();
    }

    fn resting_top(&self) -> f64 {
        Window { top_row: self.shown.rows_above }.top_y() * UNIT
    }

    fn perform(&mut self, cue: Cue) {
        match cue {
            Cue::Score(points) => {
                self.shown.score += points;
                self.shown.bubbles = self.board.pieces.bubbles_left();
            }
            Cue::Throws(change) => {
                self.shown.throws = self.shown.throws.saturating_add_signed(change);
            }
            Cue::Load { hand, is_swap } => {
                self.hand = Some(hand);
                [Actor::Current, Actor::Next].into_iter().for_each(|actor| self.board.stop(actor));
                self.board.timeline.play(steps::reload(is_swap));
            }
            Cue::Scroll(window) => {
                self.shown.rows_above = window.top_row;
                self.board.stop(Actor::Scroll);
                self.board.timeline.play(steps::glide(self.board.top - self.resting_top()));
            }
        }
    }
}

#[test]
fn playing_ends_where_a_jump_would_however_soon_the_player_throws_again() {
    use arcade_rules::Dice;
    use arcade_rules::trail::{Command, read_pack};

    let levels = read_pack(include_str!("../../../../assets/trail/levels/4.txt")).unwrap();
    for (seed, level) in (0..).zip(levels) {
        let (mut round, mut dice) = (Round::new(level), Dice::new(seed, 0));
        let mut show = Show::of(Some(&round));
        while round.outcome().is_none() && round.throws_left() > 0 {
            let targets = round.targets();
            let angle = targets.all()[dice.below(targets.all().len() as u32) as usize].angle;
            let command = if dice.below(5) == 0 { Command::Swap } else { Command::Throw(angle) };
            show.play(&round.apply(command).unwrap(), &|_, _| String::new());
            show.advance(dice.below(900).into());
        }
        let mut jumped = Show::of(Some(&round));
        let [played, jumped] = [&mut show, &mut jumped].map(|show| {
            show.advance(10_000.0);
            assert!(show.board.timeline.is_idle());
            (show.board.pieces.clone(), show.board.top, Shown { throws: 0, ..show.shown })
        });
        assert_eq!(played, jumped, "seed {seed}");
    }
}
