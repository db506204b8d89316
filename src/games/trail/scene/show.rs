//! The round as it is on the screen, which is a moment behind the rules.

use super::effect::{Effect, Kind};
use crate::platform::audio::Note;
use arcade_rules::Points;
use arcade_rules::hex::{Cell, Point};
use arcade_rules::trail::{Board, Bubble, Hand, Round, Window};

pub const RELOAD_MS: f64 = 170.0;
pub const NUDGE_MS: f64 = 150.0;
pub const SHAKE_MS: f64 = 400.0;
/// How far above its place a board that fits the window starts, in diameters.
const ENTRANCE: f64 = 5.0;

/// The figures that the HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub score: Points,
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
}

/// A change that waits for its moment.
#[derive(Clone, Copy)]
pub enum Cue {
    Put(Cell, Bubble),
    Take(Cell),
    Nudge(Cell),
    /// Adds to the score, and counts the bubbles again.
    Score(Points),
    Throws(i32),
    Load(Hand),
    Swap(Hand),
    Scroll(Window),
    Shake,
    Sound(&'static [Note], f32),
}

#[derive(Default)]
pub struct Show {
    pub board: Board,
    pub hand: Option<Hand>,
    /// When the hand last changed, and whether by a swap.
    pub reload: (f64, bool),
    /// When the latest throw landed, and where.
    pub nudge: Option<(f64, Cell)>,
    pub shaken_ms: Option<f64>,
    /// How far below the ceiling the picture starts.
    pub top_y: f64,
    pub now_ms: f64,
    pub effects: Vec<Effect>,
    pub shown: Shown,
    /// Without shakes, particles and gliding.
    pub is_calm: bool,
    pub sounds: Vec<(&'static [Note], f32)>,
    /// In the order in which they were written, each with its time.
    pub(super) cues: Vec<(f64, Cue)>,
}

impl Show {
    /// A tall board starts at its ceiling, so that the player sees all of it go by.
    pub fn of(round: &Round) -> Self {
        let shown = Shown::of(round);
        Self {
            board: round.board().clone(),
            hand: Some(round.hand()),
            top_y: if shown.rows_above > 0 { 0.0 } else { ENTRANCE },
            shown,
            ..Self::default()
        }
    }

    pub fn add(&mut self, delay_ms: f64, at: Point, kind: Kind) {
        self.effects.push(Effect { start_ms: self.now_ms + delay_ms, at, kind });
    }

    pub(super) fn cue(&mut self, delay_ms: f64, cue: Cue) {
        self.cues.push((self.now_ms + delay_ms, cue));
    }

    /// Says whether anything is still moving.
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        self.run_to(self.now_ms + elapsed_ms);
        let now_ms = self.now_ms;
        self.effects.retain(|effect| now_ms < effect.start_ms + effect.kind.length_ms());
        self.shaken_ms = self.shaken_ms.filter(|start_ms| now_ms < start_ms + SHAKE_MS);
        self.nudge = self.nudge.filter(|(start_ms, _)| now_ms < start_ms + NUDGE_MS);
        self.shown.is_busy = self.scroll(elapsed_ms) || !self.cues.is_empty();
        self.shown.is_busy
            || !self.effects.is_empty()
            || self.nudge.is_some()
            || self.shaken_ms.is_some()
            || now_ms < self.reload.0 + RELOAD_MS
    }

    /// Skips to the end of what is being shown, because the player has already thrown again.
    pub(super) fn catch_up(&mut self) {
        self.run_to(self.cues.iter().fold(self.now_ms, |last, cue| last.max(cue.0)));
        self.sounds.clear();
    }

    fn run_to(&mut self, now_ms: f64) {
        self.now_ms = now_ms;
        let mut cues = std::mem::take(&mut self.cues);
        cues.retain(|&(time_ms, cue)| {
            if time_ms <= now_ms {
                self.perform(cue);
            }
            time_ms > now_ms
        });
        self.cues = cues;
    }

    fn perform(&mut self, cue: Cue) {
        match cue {
            Cue::Put(cell, bubble) => {
                self.board.put(cell, bubble);
            }
            Cue::Take(cell) => {
                self.board.take(cell);
            }
            Cue::Nudge(cell) => self.nudge = Some((self.now_ms, cell)),
            Cue::Score(points) => {
                self.shown.score += points;
                self.shown.bubbles = self.board.bubbles_left();
            }
            Cue::Throws(change) => {
                self.shown.throws = self.shown.throws.saturating_add_signed(change);
            }
            Cue::Load(hand) => (self.hand, self.reload) = (Some(hand), (self.now_ms, false)),
            Cue::Swap(hand) => (self.hand, self.reload) = (Some(hand), (self.now_ms, true)),
            Cue::Scroll(window) => self.shown.rows_above = window.top_row,
            Cue::Shake => self.shaken_ms = Some(self.now_ms),
            Cue::Sound(notes, pitch) => self.sounds.push((notes, pitch)),
        }
    }

    /// Glides towards the window, slowing as it nears. Says whether there is further to go.
    fn scroll(&mut self, elapsed_ms: f64) -> bool {
        let goal = Window { top_row: self.shown.rows_above }.top_y();
        let gap = goal - self.top_y;
        if gap == 0.0 {
            return false;
        }
        let step = (gap.abs() * 0.008).clamp(0.002, 0.02) * elapsed_ms;
        let arrives = self.is_calm || step >= gap.abs();
        self.top_y = if arrives { goal } else { self.top_y + step.copysign(gap) };
        !arrives
    }
}
