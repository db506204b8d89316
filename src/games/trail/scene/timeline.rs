//! Lays a command's events out in time.

use super::effect::{DIAMETERS_PER_MS, GLOW_MS, Kind};
use super::show::{Cue, Show};
use super::sounds;
use arcade_rules::Points;
use arcade_rules::hex::{Cell, Point};
use arcade_rules::trail::{
    Bubble, Cause, Event, Hit, LAUNCHER, Missile, Outcome, SPARE_THROW_POINTS,
};

/// The time between one ring of pops and the next.
const WAVE_MS: f64 = 45.0;
/// However many spare throws there are, they are counted within this time.
const SPARE_THROWS_MS: f64 = 900.0;
/// So many bubbles gone in one throw earn a cheer, and twice and three times as many a louder one.
const BIG_CLEAR: usize = 10;
const POPUP: &str = "trail.popup.points";
const CHEERS: [&str; 3] = ["trail.popup.good", "trail.popup.great", "trail.popup.amazing"];

/// Writes a popup from its key in the catalogue and a number.
type Writer<'a> = &'a dyn Fn(&str, u32) -> String;

impl Show {
    pub fn play(&mut self, events: &[Event], write: Writer) {
        // A swap may be shown beside a throw; anything else would mix with it.
        if !matches!(events, [] | [Event::Swapped(_)]) {
            self.catch_up();
        }
        let (mut time_ms, mut gone) = (0.0, 0);
        for event in events {
            match *event {
                Event::Thrown { missile, ref trajectory } => {
                    let cell = trajectory.landing();
                    self.cue(0.0, Cue::Sound(sounds::THROW, 1.0));
                    self.cue(0.0, Cue::Throws(-1));
                    self.add(0.0, cell.centre(), Kind::Flight(missile, trajectory.clone()));
                    time_ms = trajectory.length() / DIAMETERS_PER_MS;
                    self.land(time_ms, missile, cell);
                }
                Event::Popped { cause, origin, ref hits, points } => {
                    time_ms = self.pop(time_ms, cause, origin, hits);
                    self.score(time_ms, origin.centre(), points, write);
                    gone += hits.len();
                }
                Event::Fell { ref bubbles, points } => {
                    let mut middle = Point::new(0.0, 1.2);
                    for &(cell, bubble) in bubbles {
                        self.cue(time_ms, Cue::Take(cell));
                        self.add(time_ms, cell.centre(), Kind::Fall(bubble));
                        middle = middle + cell.centre() * (1.0 / bubbles.len() as f64);
                    }
                    self.cue(time_ms, Cue::Sound(sounds::FALL, 1.0));
                    time_ms += 200.0;
                    self.score(time_ms, middle, points, write);
                    gone += bubbles.len();
                }
                Event::Thawed(ref bubbles) | Event::Changed(ref bubbles) => {
                    for &(cell, bubble) in bubbles {
                        self.cue(time_ms, Cue::Put(cell, bubble));
                        self.add(time_ms, cell.centre(), Kind::Twinkle);
                    }
                    self.cue(time_ms, Cue::Sound(sounds::TWINKLE, 1.0));
                }
                Event::Scrolled(window) => self.cue(time_ms, Cue::Scroll(window)),
                // At once, so that the player can choose the next cell while this throw flies.
                Event::Loaded(hand) => self.cue(0.0, Cue::Load(hand)),
                Event::Swapped(hand) => {
                    self.cue(0.0, Cue::Swap(hand));
                    self.cue(0.0, Cue::Sound(sounds::SWAP, 1.0));
                }
                Event::ThrowsAdded(throws) => {
                    self.cue(0.0, Cue::Throws(throws as i32));
                    self.cue(0.0, Cue::Sound(sounds::GAIN, 1.0));
                    self.add(0.0, self.in_view(5.5, 12.0), Kind::Popup(write(POPUP, throws)));
                }
                Event::SpareThrows { throws, .. } => time_ms = self.spare(time_ms, throws, write),
                Event::ExtraThrowsOffered => self.cue(time_ms + 400.0, Cue::Throws(0)),
                Event::Ended(outcome) => {
                    let tune = if outcome == Outcome::Lost { sounds::LOSE } else { sounds::WIN };
                    let pause_ms = if time_ms > 0.0 { 450.0 } else { 0.0 };
                    self.cue(time_ms + pause_ms, Cue::Sound(tune, 1.0));
                }
            }
            if gone >= BIG_CLEAR && !matches!(event, Event::Popped { .. }) {
                let cheer = CHEERS[(std::mem::take(&mut gone) / BIG_CLEAR).min(CHEERS.len()) - 1];
                self.cue(time_ms, Cue::Shake);
                self.add(time_ms, self.in_view(5.5, 10.5), Kind::Cheer(write(cheer, 0)));
            }
        }
    }

    fn in_view(&self, x: f64, y: f64) -> Point {
        Point::new(x, y + self.top_y)
    }

    fn land(&mut self, time_ms: f64, missile: Missile, cell: Cell) {
        if let Missile::Colour(colour) = missile {
            self.cue(time_ms, Cue::Put(cell, Bubble::Plain(colour)));
        }
        self.cue(time_ms, Cue::Nudge(cell));
        self.cue(time_ms, Cue::Score(Points(0)));
        self.cue(time_ms, Cue::Sound(sounds::LAND, 1.0));
    }

    /// Gives the time of the last pop.
    fn pop(&mut self, start_ms: f64, cause: Cause, origin: Cell, hits: &[Hit]) -> f64 {
        let flash = match cause {
            Cause::Match => None,
            Cause::Lightning => Some(Kind::Bolt),
            Cause::Bomb | Cause::Rainbow => Some(Kind::Blast),
        };
        if let Some(flash) = flash {
            self.add(start_ms, origin.centre(), flash);
            self.cue(start_ms, Cue::Shake);
            self.cue(start_ms, Cue::Sound(sounds::BLAST, 1.0));
        }
        let (mut last_ms, mut heard) = (start_ms, None);
        for hit in hits {
            let time_ms = start_ms + f64::from(hit.wave) * WAVE_MS;
            self.cue(time_ms, Cue::Take(hit.cell));
            self.add(time_ms, hit.cell.centre(), Kind::Pop(hit.bubble));
            if heard.replace(hit.wave) != Some(hit.wave) {
                let pitch = 1.0 + hit.wave.min(12) as f32 * 0.12;
                self.cue(time_ms + GLOW_MS, Cue::Sound(sounds::POP, pitch));
            }
            last_ms = last_ms.max(time_ms + GLOW_MS);
        }
        last_ms
    }

    fn score(&mut self, time_ms: f64, at: Point, points: Points, write: Writer) {
        self.cue(time_ms, Cue::Score(points));
        if points > Points(0) {
            self.add(time_ms, at, Kind::Popup(write(POPUP, points.0)));
        }
    }

    /// Each spare throw goes up as a firework. Gives the time of the last.
    fn spare(&mut self, mut time_ms: f64, throws: u32, write: Writer) -> f64 {
        time_ms += 250.0;
        for index in 0..throws {
            time_ms += (SPARE_THROWS_MS / f64::from(throws)).min(160.0);
            let (across, down) = (f64::from(index * 3 % 8), f64::from(index * 5 % 7));
            let at = self.in_view(LAUNCHER.x - 3.5 + across, 2.5 + down);
            self.cue(time_ms, Cue::Throws(-1));
            self.cue(time_ms, Cue::Sound(sounds::TWINKLE, 1.0 + index.min(20) as f32 * 0.04));
            self.add(time_ms, at, Kind::Firework);
            self.score(time_ms, at, Points(SPARE_THROW_POINTS), write);
        }
        time_ms
    }
}
