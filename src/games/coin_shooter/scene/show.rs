//! Plays a command's events over time. The rules are already at the end of them.

use super::cue::{Caption, Cue, MOST_FALLING, ROLL_MS, schedule};
use super::effect::{Effect, Kind};
use super::{HEIGHT, PIVOT, UNIT, WIDTH, sounds};
use crate::platform::audio::Note;
use arcade_rules::coin_shooter::{
    Bag, Ball, Board, Cause, Event, LevelSettings, Link, Outcome, Round, Special,
};
use arcade_rules::hex::{Angle, Point, Trajectory};
use arcade_rules::{Dice, Points};
use std::f64::consts::TAU;

/// An area ball's rays turn for this long; after that the canvas may rest.
pub const TWINKLE_MS: f64 = 2400.0;
const BIG_CLEAR: usize = 12;
/// Under a new board, so that no bag is hidden from the next aim.
const POPUP_Y: f64 = 370.0;
pub const LONG_AGO: f64 = -1e9;

/// What the HUD shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub shots: u32,
    pub score: Points,
    /// A command is still being shown.
    pub is_busy: bool,
}

impl Shown {
    pub fn of(round: &Round) -> Self {
        Self { shots: round.shots_left(), score: round.score(), is_busy: false }
    }
}

pub struct Flight {
    pub ball: Ball,
    pub angle: Angle,
    pub trajectory: Trajectory,
}

pub struct Show {
    pub now_ms: f64,
    pub board: Board,
    pub flight: Option<Flight>,
    pub loaded: Option<Ball>,
    pub next: Option<Ball>,
    pub fired_ms: f64,
    pub dealt_ms: f64,
    /// What the loaded ball was before it was recoloured, and when that was.
    pub recoloured: Option<(Ball, f64)>,
    pub effects: Vec<Effect>,
    /// To be played and removed, each with its pitch.
    pub sounds: Vec<(&'static [Note], f32)>,
    pub shown: Shown,
    pub is_over: bool,
    cues: Vec<(f64, Cue)>,
    popup_y: f64,
    dice: Dice,
}

impl Show {
    pub fn new() -> Self {
        Self {
            now_ms: 0.0,
            board: Board::default(),
            flight: None,
            loaded: None,
            next: None,
            fired_ms: LONG_AGO,
            dealt_ms: LONG_AGO,
            recoloured: None,
            effects: Vec::new(),
            sounds: Vec::new(),
            shown: Shown::default(),
            is_over: true,
            cues: Vec::new(),
            popup_y: 0.0,
            dice: Dice::new(0, 0),
        }
    }

    /// Jumps to where `round` stands.
    pub fn reset(&mut self, round: &Round) {
        let is_over = round.outcome().is_some();
        *self = Self {
            board: round.board().clone(),
            loaded: (!is_over).then(|| round.loaded_ball()),
            next: (!is_over).then(|| round.next_ball()),
            shown: Shown::of(round),
            is_over,
            ..Self::new()
        };
    }

    /// Whether the ball in the cannon is the one that the rules would fire, and may be fired.
    pub fn is_ready(&self) -> bool {
        !self.shown.is_busy && !self.is_over
    }

    /// A shuffle moves every bag, so it is drawn on the board frame by frame.
    pub fn is_shuffling(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect.kind, Kind::Swap { .. }))
    }

    /// The time to the next cue, or else until all is at rest. `None` once it is.
    pub fn sleep_ms(&self) -> Option<f64> {
        let twinkle_ms = if self.loaded == Some(Ball::Area) { TWINKLE_MS } else { 0.0 };
        let mut rest_ms = (self.fired_ms + twinkle_ms).max(self.dealt_ms + ROLL_MS);
        for effect in &self.effects {
            rest_ms = rest_ms.max(effect.end_ms());
        }
        let wake_ms = self.cues.first().map_or(rest_ms, |&(at_ms, _)| at_ms);
        (wake_ms > self.now_ms).then_some(wake_ms - self.now_ms)
    }

    /// Starts to show one command's events.
    pub fn play(&mut self, events: &[Event], settings: &LevelSettings) {
        self.cues.append(&mut schedule(events, settings, self.now_ms));
        self.shown.is_busy = true;
        self.advance(0.0);
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        let now_ms = self.now_ms + elapsed_ms;
        // Each cue runs at its own time, however late the frame is.
        while self.cues.first().is_some_and(|(at_ms, _)| *at_ms <= now_ms) {
            let (at_ms, cue) = self.cues.remove(0);
            self.now_ms = at_ms;
            self.run(cue);
        }
        self.now_ms = now_ms;
        self.effects.retain(|effect| effect.share(now_ms) < 1.0);
    }

    fn run(&mut self, cue: Cue) {
        match cue {
            Cue::Land => self.land(),
            Cue::Link { link, falls, index, radius } => {
                self.knock_down(&link, falls, index, radius);
            }
            Cue::Total { bags, points, multiplier } => {
                self.effects.retain(|effect| {
                    !matches!(effect.kind, Kind::Popup { .. }) || effect.start_ms > self.fired_ms
                });
                self.popup(Caption::Total { bags, points }, 28.0, "#fff");
                multiplier.into_iter().for_each(|caption| self.popup(caption, 22.0, "#ffd431"));
                if bags as usize >= BIG_CLEAR {
                    self.add(Kind::Shake { reach: 6.0 }, PIVOT, 0.0);
                }
            }
            Cue::Event(event) => self.show(event),
            Cue::Ready => self.shown.is_busy = false,
        }
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::Fired { ball, angle, trajectory } => {
                let heading = angle.direction();
                self.add(Kind::Smoke { velocity: heading * 0.12 }, PIVOT + heading * 74.0, 50.0);
                (self.flight, self.fired_ms) =
                    (Some(Flight { ball, angle, trajectory }), self.now_ms);
                (self.loaded, self.recoloured) = (self.next.take(), None);
                self.shown.shots = self.shown.shots.saturating_sub(1);
                self.sounds.push((sounds::FIRE, 1.0));
            }
            Event::BonusShots(shots) => {
                self.shown.shots += shots;
                let caption = Caption::BonusShots(shots);
                self.add(
                    Kind::Popup { caption, height: 22.0, colour: "#8dffb0" },
                    Point::new(WIDTH - 84.0, 512.0),
                    0.0,
                );
            }
            Event::AccuracyBonus { streak, points } => {
                self.shown.score += points;
                self.popup(Caption::Streak { shots: streak, points }, 19.0, "#9fe3ff");
            }
            Event::Recoloured(ball) => {
                self.recoloured = self.loaded.replace(ball).map(|old| (old, self.now_ms));
                self.scatter(PIVOT);
                self.sounds.push((sounds::SWIRL, 1.5));
            }
            Event::Dealt(ball) => (self.next, self.dealt_ms) = (Some(ball), self.now_ms),
            Event::Shuffled { board, cost } => {
                for (cell, from) in std::mem::replace(&mut self.board, board).pieces() {
                    self.add(
                        Kind::Swap { cell, from },
                        cell.centre() * UNIT,
                        cell.centre().x * 22.0,
                    );
                }
                self.shown.shots = self.shown.shots.saturating_sub(cost);
                self.sounds.push((sounds::SWIRL, 1.0));
            }
            Event::Ended(outcome) => self.end(outcome),
            Event::KnockedDown(_) => {}
        }
    }

    fn land(&mut self) {
        let Some(Flight { ball, trajectory, .. }) = self.flight.take() else { return };
        let landing = trajectory.landing();
        self.popup_y = POPUP_Y;
        self.sounds.push((sounds::LAND, 1.0));
        let Ball::Plain(colour) = ball else { return };
        self.board.put(landing, Bag::plain(colour));
        for cell in landing.neighbours() {
            if self.board.get(cell).is_some() {
                self.add(
                    Kind::Nudge { cell, push: (cell.centre() - landing.centre()) * (0.1 * UNIT) },
                    cell.centre() * UNIT,
                    0.0,
                );
            }
        }
    }

    fn knock_down(&mut self, link: &Link, falls: usize, index: usize, radius: u32) {
        self.shown.score += link.points;
        self.make_room_for(falls);
        let (count, mut glowing, mut fading) = (link.bags.len(), Vec::new(), Vec::new());
        let (mut places, mut lands_ms) = (Vec::new(), f64::MAX);
        for (place, &(cell, bag)) in link.bags.iter().enumerate() {
            self.board.take(cell);
            let (at, lean) = (cell.centre() * UNIT, self.dice.fraction() * 2.0 - 1.0);
            // The bags that fall are spread evenly through the link.
            if (place + 1) * falls / count > place * falls / count {
                let falling =
                    Effect { kind: Kind::Falling { bag, lean }, at, start_ms: self.now_ms };
                lands_ms = lands_ms.min(falling.length_ms() - 40.0);
                self.effects.push(falling);
                glowing.push(at);
                places.push(Point::new(at.x + lean * 50.0, 36.0 * self.dice.fraction()));
            } else {
                fading.push((at, bag));
            }
        }
        if let Some(&middle) = places.get(places.len() / 2) {
            places.iter_mut().for_each(|place| place.x -= middle.x);
            let coins = Kind::Coins { places, lean: self.dice.fraction() * 2.0 - 1.0 };
            self.add(coins, Point::new(middle.x, HEIGHT), lands_ms);
            self.add(Kind::Glow(glowing), Point::default(), 0.0);
        }
        self.add(Kind::Fading(fading), Point::default(), 0.0);
        let (kind, cell) = match link.cause {
            Cause::Special(Special::Row, cell) => (Kind::Beam, cell),
            Cause::Special(Special::Bomb, cell) | Cause::AreaBall(cell) => {
                (Kind::Ring { radius: (f64::from(radius) + 0.5) * UNIT }, cell)
            }
            Cause::Match | Cause::CutOff => {
                return self.sounds.push((sounds::MATCH, 1.0 + 0.12 * index.min(8) as f32));
            }
        };
        self.add(kind, cell.centre() * UNIT, 0.0);
        self.add(Kind::Shake { reach: 8.0 }, PIVOT, 0.0);
        self.scatter(cell.centre() * UNIT);
        self.sounds.push((sounds::BLAST, 1.0 + 0.12 * index.min(8) as f32));
    }

    /// Drops the oldest falling bags, which are nearly out of sight, to keep within the limit.
    fn make_room_for(&mut self, falls: usize) {
        let now_ms = self.now_ms;
        let is_falling = |effect: &Effect| {
            matches!(effect.kind, Kind::Falling { .. }) && effect.share(now_ms) < 1.0
        };
        let mut excess = (self.effects.iter().filter(|effect| is_falling(effect)).count() + falls)
            .saturating_sub(MOST_FALLING);
        self.effects.retain(|effect| {
            let goes = excess > 0 && is_falling(effect);
            excess -= usize::from(goes);
            !goes
        });
    }

    fn end(&mut self, outcome: Outcome) {
        (self.is_over, self.loaded) = (true, None);
        match outcome {
            Outcome::Cleared => {
                self.scatter(Point::new(110.0, 150.0));
                self.scatter(Point::new(330.0, 110.0));
            }
            Outcome::ReachedLine => self.add(Kind::Shake { reach: 7.0 }, PIVOT, 0.0),
            Outcome::OutOfShots | Outcome::Quit => {}
        }
        self.sounds
            .push((if outcome == Outcome::Cleared { sounds::WIN } else { sounds::LOSE }, 1.0));
    }

    /// Adds a line under the popups of this shot.
    fn popup(&mut self, caption: Caption, height: f64, colour: &'static str) {
        self.add(Kind::Popup { caption, height, colour }, Point::new(PIVOT.x, self.popup_y), 0.0);
        self.popup_y += height + 5.0;
    }

    fn scatter(&mut self, from: Point) {
        let turn = self.dice.fraction() * TAU;
        self.add(Kind::Sparkles { turn }, from, 0.0);
    }

    fn add(&mut self, kind: Kind, at: Point, delay_ms: f64) {
        self.effects.push(Effect { kind, at, start_ms: self.now_ms + delay_ms });
    }
}

#[cfg(test)]
#[path = "show_tests.rs"]
mod tests;
