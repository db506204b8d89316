//! Which allowed cell the pointer or the keys have chosen.

use crate::platform::input::{Key, Phase, Pointer};
use crate::render::board::UNIT;
use arcade_rules::hex::{Angle, COLUMNS, Point, Trajectory};
use arcade_rules::trail::{FIELD_HEIGHT, LAUNCHER, Round, Target, Targets};

pub enum Intent {
    Throw(Angle),
    Swap,
    /// The keys have moved to this cell.
    Step(Target),
    /// A tap, measured from the ceiling, with no allowed cell near it.
    Refuse(Point),
}

#[derive(Default)]
pub struct Aim {
    pub targets: Targets,
    pub chosen: Option<Target>,
    /// The path to the chosen cell.
    pub path: Trajectory,
    is_pressed: bool,
    /// This press has chosen a cell, so to end it on none is to cancel, and no mistake.
    has_chosen: bool,
    is_keyed: bool,
    /// Where the keys take up again after a throw.
    last_centre: Option<Point>,
}

impl Aim {
    /// Finds the allowed cells of a new position. A choice that a swap left as it was stays.
    pub fn find_targets(&mut self, round: &Round) {
        self.targets = round.targets();
        self.choose(self.chosen.filter(|chosen| self.targets.all().contains(chosen)), round);
    }

    pub fn release(&mut self) {
        (self.chosen, self.is_pressed, self.is_keyed) = (None, false, false);
    }

    /// The chosen cell, and whether all the allowed ones are marked.
    pub fn highlights(&self) -> (Option<Target>, bool) {
        (self.chosen, self.is_pressed || self.is_keyed)
    }

    /// `top_y` is how far below the ceiling the picture starts.
    pub fn point(&mut self, pointer: Pointer, round: &Round, top_y: f64) -> Option<Intent> {
        let in_view = pointer.at * (1.0 / UNIT);
        let is_inside =
            (0.0..=COLUMNS.into()).contains(&in_view.x) && (0.0..FIELD_HEIGHT).contains(&in_view.y);
        let at = in_view + Point::new(0.0, top_y);
        let target = self.targets.snap(round.board(), at).filter(|_| is_inside);
        match pointer.phase {
            Phase::Down if !is_inside => return None,
            Phase::Down if pointer.is_alternate => return Some(Intent::Swap),
            Phase::Down => (self.is_pressed, self.has_chosen) = (true, false),
            Phase::Move if self.is_pressed || !pointer.is_touch => {}
            Phase::Up if self.is_pressed => {
                self.release();
                return match target {
                    Some(target) => Some(Intent::Throw(target.angle)),
                    None if self.has_chosen || !is_inside => None,
                    None if in_view.distance(LAUNCHER) < 1.0 => Some(Intent::Swap),
                    None => Some(Intent::Refuse(at)),
                };
            }
            Phase::Cancel => {
                self.release();
                return None;
            }
            Phase::Move | Phase::Up => return None,
        }
        self.has_chosen |= target.is_some();
        self.is_keyed = false;
        self.choose(target, round);
        None
    }

    /// Left and right step through every allowed cell; up and down through those
    /// beside the colour in hand, if there are any.
    pub fn press(&mut self, key: Key, round: &Round) -> Option<Intent> {
        let all = self.targets.all();
        let target = match (key, all.iter().position(|&target| Some(target) == self.chosen)) {
            (Key::Space | Key::Enter, Some(index)) => {
                self.chosen = None;
                return Some(Intent::Throw(all[index].angle));
            }
            (Key::Left | Key::Right | Key::Space | Key::Enter, None) => self.nearest(round)?,
            (_, index) => {
                let stride =
                    if matches!(key, Key::Left | Key::Up) { all.len().max(1) - 1 } else { 1 };
                let nth = |steps| all[(index.unwrap_or(0) + steps * stride) % all.len()];
                let skips = matches!(key, Key::Up | Key::Down);
                let mut onward = (1..=all.len()).map(nth);
                let first = onward.clone().next()?;
                onward.find(|&target| !skips || touches_hand(target, round)).unwrap_or(first)
            }
        };
        self.is_keyed = true;
        self.choose(Some(target), round);
        Some(Intent::Step(target))
    }

    fn nearest(&self, round: &Round) -> Option<Target> {
        let from = self.last_centre.unwrap_or(round.window().launcher());
        let distance = |target: Target| target.cell.centre().distance(from);
        let all = self.targets.all().iter().copied();
        all.reduce(|best, other| if distance(other) < distance(best) { other } else { best })
    }

    fn choose(&mut self, target: Option<Target>, round: &Round) {
        self.chosen = target;
        if let Some(target) = target {
            self.path.retrace(round.board(), round.window().launcher(), target.angle);
            self.last_centre = Some(target.cell.centre());
        }
    }
}

fn touches_hand(target: Target, round: &Round) -> bool {
    let mut beside = target.cell.neighbours().filter_map(|cell| round.board().get(cell));
    beside.any(|bubble| bubble.matches(round.hand().current))
}
