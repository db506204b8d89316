//! Where each bubble is, between one day and the next.
//!
//! The bubbles' courses are planned a little way ahead. The compositor carries them along the
//! plan, and a tap is judged by the same plan.

use super::effect::Effect;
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
/// Each pass parts every pair once, which can push either into a third.
const SPREAD_PASSES: u32 = 8;
const PLAN_STEP_MS: f64 = 40.0;
/// Enough for several days, so that a bubble that only drifts is seldom given a new course.
const PLAN_STEPS: usize = 45;
const LONGEST_SLEEP_MS: f64 = 400.0;
/// A course holds for this long after the chart should have woken.
const LATENESS_MS: f64 = 200.0;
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
    size: Point,
    /// In the order of drawing: the largest first, so that none is hidden.
    pub bubbles: Vec<Bubble>,
    pub effects: Vec<Effect>,
    /// Days, with the part of the next one that has passed.
    clock: f64,
    /// Time runs on while the days wait.
    pub now_ms: f64,
    /// The bubbles at each step from `planned_ms`. Empty when it needs to be made again.
    plan: Vec<Vec<Bubble>>,
    planned_ms: f64,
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
            self.plan.clear();
        }
    }

    /// Takes in a change to the round, with its newcomers and changes of size.
    pub fn follow(&mut self, round: &Round) {
        self.plan.clear();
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
        self.step(round, self.clock, 0.0);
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
        effect.start_ms = self.now_ms;
        self.effects.push(effect);
    }

    /// Sets the speed of the days from now on.
    pub fn set_speed(&mut self, days_per_second: f64) {
        let days_per_ms = days_per_second / 1000.0;
        if std::mem::replace(&mut self.days_per_ms, days_per_ms) != days_per_ms {
            self.plan.clear();
        }
    }

    /// How long it is until the next day is due: zero once it is, and for ever while days wait.
    pub fn ms_to_tomorrow(&self, round: &Round) -> f64 {
        let days = (f64::from(round.day() + 1) - self.clock).max(0.0);
        if self.days_per_ms > 0.0 { days / self.days_per_ms } else { f64::INFINITY }
    }

    pub fn planned_until_ms(&self) -> f64 {
        self.planned_ms + PLAN_STEPS as f64 * PLAN_STEP_MS
    }

    /// Makes sure that the plan will last until the chart wakes, and returns the most that may be.
    pub fn look_ahead(&mut self, round: &Round) -> f64 {
        let ahead_ms = self.sleep_ms(round) + LATENESS_MS;
        if self.plan.is_empty() || self.now_ms + ahead_ms > self.planned_until_ms() {
            self.make_plan(round);
        }
        ahead_ms
    }

    pub fn sleep_ms(&self, round: &Round) -> f64 {
        self.ms_to_tomorrow(round).min(LONGEST_SLEEP_MS)
    }

    fn make_plan(&mut self, round: &Round) {
        self.planned_ms = self.now_ms;
        self.plan.clear();
        self.plan.push(self.bubbles.clone());
        for step in 1..=PLAN_STEPS {
            let clock = self.clock + step as f64 * PLAN_STEP_MS * self.days_per_ms;
            self.step(round, clock, PLAN_STEP_MS);
            self.plan.push(self.bubbles.clone());
        }
        self.bubbles = self.plan[0].clone();
    }

    /// The bubble that is `index` in the order of drawing, as the plan has it at `ms`.
    pub fn bubble_at(&self, index: usize, ms: f64) -> Bubble {
        let steps = ((ms - self.planned_ms) / PLAN_STEP_MS).clamp(-1.0, PLAN_STEPS as f64);
        let step = (steps.max(0.0) as usize).min(PLAN_STEPS - 1);
        let (from, to) = (self.plan[step][index], self.plan[step + 1][index]);
        let share = steps - step as f64;
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Bubble {
            days_to_renewal: mix(from.days_to_renewal, to.days_to_renewal),
            days_down: mix(from.days_down, to.days_down),
            presence: mix(from.presence, to.presence).clamp(0.0, 1.0),
            nudge: from.nudge.towards(to.nudge, share),
            ..from
        }
    }

    /// Moves everything along the plan.
    pub fn advance(&mut self, round: &Round, elapsed_ms: f64) {
        if self.plan.is_empty() {
            self.make_plan(round);
        }
        let now_ms = self.now_ms + elapsed_ms;
        let latest = f64::from(round.day()) + LONGEST_LEAD_DAYS;
        (self.now_ms, self.clock) =
            (now_ms, latest.min(self.clock + elapsed_ms * self.days_per_ms));
        for index in 0..self.bubbles.len() {
            self.bubbles[index] = self.bubble_at(index, now_ms);
        }
        self.effects.retain(|effect| effect.end_ms() > now_ms);
    }

    /// Moves the bubbles on by `elapsed_ms`, to where they are when the days are at `clock`.
    fn step(&mut self, round: &Round, clock: f64, elapsed_ms: f64) {
        let lead = (clock - f64::from(round.day())).max(0.0);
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
            let mut has_parted = false;
            for small in 0..count {
                (0..small).for_each(|large| has_parted |= self.part(large, small));
            }
            if !has_parted {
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
    fn part(&mut self, large: usize, small: usize) -> bool {
        let (under, over) = (&self.bubbles[large], &self.bubbles[small]);
        let gap = over.goal - under.goal;
        let least = (under.radius + 0.7 * over.radius).max(LEAST_REACH);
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
