//! Where each bubble is, between one day and the next.

use super::effect::Effect;
use arcade_rules::hex::Point;
use arcade_rules::renewals::{CONTRACT_DAYS, Event, Mode, Round, SILENCE_DAYS};

/// From the canvas's corners to the axes' ends. `.plot` in the style sheet has the same.
const TOP_LEFT: Point = Point::new(44.0, 48.0);
const BOTTOM_RIGHT: Point = Point::new(28.0, 40.0);
/// Half of the least target, with a little to spare.
const LEAST_REACH: f64 = 24.0;
/// A rising bubble covers half of its way in this time.
const RISE_MS: f64 = 55.0;
const FADE_MS: f64 = 450.0;
/// A bubble that makes room for another covers half of its way in this time.
const NUDGE_MS: f64 = 90.0;
/// How far past the axes' ends a centre may be pushed.
const OVERHANG: f64 = 10.0;
/// Each pass parts every pair once, which can push either into a third.
const SPREAD_PASSES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bubble {
    pub customer: usize,
    value: u32,
    days_to_renewal: f64,
    pub days_down: f64,
    /// From 0, unseen, to 1. It grows on arrival and renewal, and shrinks after leaving.
    pub presence: f64,
    /// From its place on the axes to where it is drawn.
    nudge: Point,
    /// Where it would be clear of the others.
    goal: Point,
}

#[derive(Default)]
pub struct Chart {
    size: Point,
    /// In the order of drawing: the largest first, so that none is hidden.
    pub bubbles: Vec<Bubble>,
    pub effects: Vec<Effect>,
    /// Days, with the part of the next one that has passed.
    clock: f64,
    /// Advanced's customers pay more, and are drawn to a smaller scale.
    is_advanced: bool,
}

impl Chart {
    pub fn reset(&mut self, round: &Round) {
        let is_advanced = round.mode() == Mode::Advanced;
        *self = Self { size: self.size, clock: round.day().into(), is_advanced, ..Self::default() };
        self.follow(round);
        self.bubbles.iter_mut().for_each(|bubble| bubble.presence = 1.0);
        self.spread(1.0);
    }

    pub fn resize(&mut self, size: Point) {
        if std::mem::replace(&mut self.size, size) != size {
            self.spread(1.0);
        }
    }

    /// Takes in newcomers, and changes of size.
    pub fn follow(&mut self, round: &Round) {
        for (index, customer) in round.active() {
            let known = self.bubbles.iter().position(|bubble| bubble.customer == index);
            if known.is_some_and(|place| self.bubbles[place].value == customer.value) {
                continue;
            }
            self.bubbles.retain(|bubble| bubble.customer != index);
            let place = self.bubbles.iter().filter(|other| other.value >= customer.value).count();
            let bubble = Bubble {
                customer: index,
                value: customer.value,
                days_to_renewal: customer.days_to_renewal.into(),
                days_down: customer.days_since_contact.into(),
                presence: 0.0,
                nudge: Point::default(),
                goal: Point::default(),
            };
            self.bubbles.insert(place, bubble);
        }
    }

    pub fn show(&mut self, round: &Round, event: Event) {
        self.advance(round, 0.0);
        if let Some(effect) = Effect::of(event) {
            self.add(effect);
        }
    }

    /// Its caption takes the first line that is free.
    pub fn add(&mut self, mut effect: Effect) {
        let top = |customer| {
            let bubble = self.bubbles.iter().find(|bubble| bubble.customer == customer);
            bubble.map_or(Point::default(), |one| {
                self.centre(one) - Point::new(0.0, self.radius(one))
            })
        };
        let own = top(effect.customer);
        while self.effects.iter().any(|other| effect.crowds(other, top(other.customer) - own)) {
            effect.line += 1;
        }
        self.effects.push(effect);
    }

    /// Adds `thousandths` of a day, and says whether the next day is due.
    pub fn run_clock(&mut self, round: &Round, thousandths: f64) -> bool {
        let tomorrow = f64::from(round.day() + 1);
        self.clock = (self.clock + thousandths / 1000.0).min(tomorrow + 0.5);
        self.clock >= tomorrow
    }

    pub fn advance(&mut self, round: &Round, elapsed_ms: f64) {
        let lead = (self.clock - f64::from(round.day())).max(0.0);
        for bubble in &mut self.bubbles {
            let customer = &round.customers()[bubble.customer];
            if !customer.is_active() {
                bubble.presence = (bubble.presence - elapsed_ms / FADE_MS).max(0.0);
                continue;
            }
            let days_to_renewal = (f64::from(customer.days_to_renewal) - lead).max(0.0);
            // A renewal is a new arrival at the left, and never a slide back.
            if days_to_renewal > bubble.days_to_renewal + f64::from(CONTRACT_DAYS / 2) {
                bubble.presence = 0.0;
            }
            bubble.days_to_renewal = days_to_renewal;
            bubble.presence = (bubble.presence + 2.0 * elapsed_ms / FADE_MS).min(1.0);
            let sinking = if round.is_afloat(customer) { 0.0 } else { lead };
            let days_down =
                (f64::from(customer.days_since_contact) + sinking).min(SILENCE_DAYS.into());
            let still_to_rise = (bubble.days_down - days_down).max(0.0);
            bubble.days_down = days_down + still_to_rise * RISE_MS / (RISE_MS + elapsed_ms);
        }
        self.effects.retain_mut(|effect| effect.advance(elapsed_ms));
        self.spread(elapsed_ms / (NUDGE_MS + elapsed_ms));
    }

    /// Moves each bubble `share` of the way to where no other covers its centre.
    fn spread(&mut self, share: f64) {
        let count = self.bubbles.len();
        for index in 0..count {
            self.bubbles[index].goal = self.place(&self.bubbles[index]);
        }
        for _ in 0..SPREAD_PASSES {
            for small in 0..count {
                (0..small).for_each(|large| self.part(large, small));
            }
        }
        for index in 0..count {
            let wanted = self.bubbles[index].goal - self.place(&self.bubbles[index]);
            let nudge = &mut self.bubbles[index].nudge;
            *nudge = nudge.towards(wanted, share);
        }
    }

    fn part(&mut self, large: usize, small: usize) {
        let (under, over) = (&self.bubbles[large], &self.bubbles[small]);
        let gap = over.goal - under.goal;
        let least = (self.radius(under) + 0.7 * self.radius(over)).max(LEAST_REACH);
        let overlap = least - over.goal.distance(under.goal);
        if overlap <= 0.0 {
            return;
        }
        // Sideways for choice, because depth is what the player must judge at a glance.
        // The slight tilt lets a row that is pressed against an edge fold.
        let way = gap + Point::new((least / 2.0).copysign(gap.x), 3.0);
        let push = way * (overlap * under.presence * over.presence / 2.0 / way.dot(way).sqrt());
        let end = self.size - BOTTOM_RIGHT;
        for (index, push) in [(large, push * -1.0), (small, push)] {
            let goal = &mut self.bubbles[index].goal;
            goal.x = (goal.x + push.x).min(end.x + OVERHANG).max(TOP_LEFT.x - OVERHANG);
            goal.y = (goal.y + push.y).min(end.y).max(TOP_LEFT.y - OVERHANG);
        }
    }

    fn plot(&self) -> Point {
        self.size - TOP_LEFT - BOTTOM_RIGHT
    }

    /// Where it is drawn and tapped.
    pub fn centre(&self, bubble: &Bubble) -> Point {
        self.place(bubble) + bubble.nudge
    }

    fn place(&self, bubble: &Bubble) -> Point {
        let across = 1.0 - bubble.days_to_renewal / f64::from(CONTRACT_DAYS);
        let down = bubble.days_down / f64::from(SILENCE_DAYS);
        TOP_LEFT + Point::new(self.plot().x * across, self.plot().y * down)
    }

    /// A bubble's area is in proportion to what its customer pays.
    pub fn radius(&self, bubble: &Bubble) -> f64 {
        let room = (self.plot().x * self.plot().y).clamp(30_000.0, 240_000.0);
        (f64::from(bubble.value) * room / if self.is_advanced { 15_000.0 } else { 11_000.0 }).sqrt()
    }

    /// The customer that a tap at `point` means. Nearness to a centre counts, and so does being
    /// the one that is seen there. A check-in is unlikely to be for one that has just had one.
    pub fn pick(&self, round: &Round, point: Point, is_check_in: bool) -> Option<usize> {
        let (mut best, mut is_covered) = (None, false);
        for bubble in self.bubbles.iter().rev() {
            let customer = &round.customers()[bubble.customer];
            let (distance, radius) = (point.distance(self.centre(bubble)), self.radius(bubble));
            let mut doubt = distance / LEAST_REACH.max(radius + 6.0);
            if doubt > 1.0 || !customer.is_active() {
                continue;
            }
            if is_check_in && customer.days_since_contact < 2 {
                doubt += 1.0;
            } else if distance <= radius && !std::mem::replace(&mut is_covered, true) {
                doubt -= 0.5;
            }
            if best.is_none_or(|(least, _)| doubt < least) {
                best = Some((doubt, bubble.customer));
            }
        }
        best.map(|(_, customer)| customer)
    }
}

#[cfg(test)]
#[path = "chart_tests.rs"]
mod tests;
