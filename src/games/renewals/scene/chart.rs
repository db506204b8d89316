//! Where each bubble is, between one day and the next.

#[cfg(test)]
mod tests;

use arcade_rules::hex::Point;
use arcade_rules::renewals::{CONTRACT_DAYS, Mode, Round, SILENCE_DAYS};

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
/// Each pass separates every pair once, which can push either into a third.
const SPREAD_PASSES: u32 = 8;
/// At full size. A badge's centre is on its bubble's rim, or this far out from a small bubble's centre.
pub const BADGE_RADIUS: f64 = 12.0;
pub const LEAST_BADGED_RADIUS: f64 = 21.0;
/// A stall is not made up for, so days never come in a burst.
const LONGEST_LEAD_DAYS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bubble {
    pub customer: usize,
    value: u32,
    /// As it was when the bubbles were last spread.
    radius: f64,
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
    pub size: Point,
    /// In the order of drawing: the largest first, so that none is hidden.
    pub bubbles: Vec<Bubble>,
    /// Days, with the part of the next one that has passed.
    clock: f64,
    days_per_ms: f64,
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

    /// Takes in a change to the round, with its newcomers and changes of size.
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
                radius: 0.0,
                days_to_renewal: customer.days_to_renewal.into(),
                days_down: customer.days_since_contact.into(),
                presence: 0.0,
                nudge: Point::default(),
                goal: Point::default(),
            };
            self.bubbles.insert(place, bubble);
        }
        self.step(round, 0.0);
    }

    /// Sets the speed of the days from now on.
    pub fn set_speed(&mut self, days_per_second: f64) {
        self.days_per_ms = days_per_second / 1000.0;
    }

    pub fn is_day_due(&self, round: &Round) -> bool {
        self.days_per_ms > 0.0 && self.clock >= f64::from(round.day() + 1)
    }

    pub fn advance(&mut self, round: &Round, elapsed_ms: f64) {
        let latest = f64::from(round.day()) + LONGEST_LEAD_DAYS;
        self.clock = latest.min(self.clock + elapsed_ms * self.days_per_ms);
        self.step(round, elapsed_ms);
    }

    /// Moves the bubbles on by `elapsed_ms`, to where the clock has them.
    fn step(&mut self, round: &Round, elapsed_ms: f64) {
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
        self.spread(elapsed_ms / (NUDGE_MS + elapsed_ms));
    }

    /// Moves each bubble `share` of the way to where no other covers its centre.
    fn spread(&mut self, share: f64) {
        let count = self.bubbles.len();
        for index in 0..count {
            self.bubbles[index].goal = self.place(&self.bubbles[index]);
            self.bubbles[index].radius = self.radius(&self.bubbles[index]);
        }
        for _ in 0..SPREAD_PASSES {
            let mut has_moved = false;
            for small in 0..count {
                (0..small).for_each(|large| has_moved |= self.separate(large, small));
            }
            if !has_moved {
                break;
            }
        }
        for index in 0..count {
            let wanted = self.bubbles[index].goal - self.place(&self.bubbles[index]);
            let nudge = &mut self.bubbles[index].nudge;
            *nudge = nudge.towards(wanted, share);
        }
    }

    /// Says whether they were too close.
    fn separate(&mut self, large: usize, small: usize) -> bool {
        let (under, over) = (&self.bubbles[large], &self.bubbles[small]);
        let gap = over.goal - under.goal;
        let least = match self.is_advanced {
            true => {
                self.with_badges(under.radius)
                    + over.radius.max(LEAST_BADGED_RADIUS * self.badge_size())
            }
            false => (under.radius + 0.7 * over.radius).max(LEAST_REACH),
        };
        let overlap = least - over.goal.distance(under.goal);
        if overlap <= 0.0 {
            return false;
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
        true
    }

    fn plot(&self) -> Point {
        self.size - TOP_LEFT - BOTTOM_RIGHT
    }

    /// Where it is drawn and tapped.
    pub fn centre(&self, bubble: &Bubble) -> Point {
        self.place(bubble) + bubble.nudge
    }

    /// The centre and radius of a customer's bubble.
    pub fn circle_of(&self, customer: usize) -> Option<(Point, f64)> {
        let bubble = self.bubbles.iter().find(|bubble| bubble.customer == customer)?;
        Some((self.centre(bubble), self.radius(bubble)))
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

    /// Badges shrink with a narrow chart, as its bubbles do.
    pub fn badge_size(&self) -> f64 {
        (self.size.x / 420.0).clamp(0.75, 1.0)
    }

    /// How far a bubble of that radius may reach with its badges.
    pub fn with_badges(&self, radius: f64) -> f64 {
        radius.max(LEAST_BADGED_RADIUS * self.badge_size()) + BADGE_RADIUS * self.badge_size()
    }

    /// The customer that a tap at `point` means. Nearness to a centre counts, and so does being
    /// the one that is seen there. A check-in is unlikely to be for one that has just had one.
    pub fn pick(&self, round: &Round, point: Point, is_check_in: bool) -> Option<usize> {
        let (mut best, mut is_covered) = (None, false);
        for bubble in self.bubbles.iter().rev() {
            let customer = &round.customers()[bubble.customer];
            let (distance, radius) = (point.distance(self.centre(bubble)), self.radius(bubble));
            let mut cost = distance / LEAST_REACH.max(radius + 6.0);
            if cost > 1.0 || !customer.is_active() {
                continue;
            }
            if is_check_in && customer.days_since_contact < 2 {
                cost += 1.0;
            } else if distance <= radius && !std::mem::replace(&mut is_covered, true) {
                cost -= 0.5;
            }
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, bubble.customer));
            }
        }
        best.map(|(_, customer)| customer)
    }
}
