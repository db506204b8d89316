//! All that a scene shows at one moment, and where that differs from the moment before.

use super::area::Area;
use super::shape::{Pose, Shape};
use super::tween::sin;
use arcade_rules::hex::Point;
use std::f64::consts::FRAC_PI_2;

/// A slow fade changes, and so is painted, only this many times.
const OPACITY_STEPS: f64 = 24.0;

/// It is used again for each frame, so listing allocates nothing.
#[derive(Default)]
pub struct Frame {
    /// The canvas's, in logical units.
    pub size: Point,
    /// Whether thin and faint marks should be bolder.
    pub wants_contrast: bool,
    /// Whether shakes and particles are unwanted, or too slow.
    pub is_calm: bool,
    /// Moves the whole picture.
    pub shake: Point,
    /// Pixels to a logical unit.
    pub(super) scale: f64,
    pub(super) still: Vec<Item>,
    pub(super) moving: Vec<Item>,
}

impl Frame {
    /// Lists something that seldom changes. All such things are behind the rest, and are copied
    /// from one picture.
    pub fn keep(&mut self, shape: impl Into<Shape>, pose: Pose) {
        self.still.extend(Item::new(shape.into(), pose, self.scale));
    }

    pub fn draw(&mut self, shape: impl Into<Shape>, pose: Pose) {
        self.moving.extend(Item::new(shape.into(), pose, self.scale));
    }
}

/// A shape in its place, which is in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Item {
    pub shape: Shape,
    pub pose: Pose,
    pub area: Area,
}

impl Item {
    fn new(shape: Shape, pose: Pose, scale: f64) -> Option<Self> {
        // On whole pixels an upright picture is a plain copy: sharp, and the cheapest draw there is.
        let at = Point::new((pose.at.x * scale).round(), (pose.at.y * scale).round());
        let opacity = (pose.opacity.min(1.0) * OPACITY_STEPS).round() / OPACITY_STEPS;
        let (mut min, mut max) = shape.bounds();
        if pose.turn != 0.0 {
            let reach = Point::new(max.x.max(-min.x), max.y.max(-min.y));
            let [sine, cosine] = [pose.turn, pose.turn + FRAC_PI_2].map(|turn| sin(turn).abs());
            max = Point::new(reach.x * cosine + reach.y * sine, reach.x * sine + reach.y * cosine);
            min = max * -1.0;
        }
        let area = Area::around(at + min * (scale * pose.size), at + max * (scale * pose.size));
        (opacity > 0.0 && pose.size > 0.0).then_some(Self {
            shape,
            pose: Pose { at, opacity, ..pose },
            area,
        })
    }
}

/// The least area that holds every item which has come, gone, changed or changed its place in the order.
pub(super) fn changed_area(before: &[Item], now: &[Item]) -> Option<Area> {
    let (mut rest, mut changed) = (before, None);
    let mut add =
        |item: &Item| changed = Some(changed.map_or(item.area, |area: Area| area.join(item.area)));
    for item in now {
        match rest.iter().position(|old| old == item) {
            Some(index) => {
                rest[..index].iter().for_each(&mut add);
                rest = &rest[index + 1..];
            }
            None => add(item),
        }
    }
    rest.iter().for_each(add);
    changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::Dice;

    /// No two are alike, or a test could not tell which of them had gone.
    fn any_item(dice: &mut Dice) -> Item {
        let at = Point::new(dice.below(400).into(), dice.below(600).into());
        Item::new(Shape::disc(10.0 + dice.fraction(), "red"), Pose::at(at), 2.0).unwrap()
    }

    #[test]
    fn items_that_swap_places_in_the_order_are_painted_again() {
        let mut dice = Dice::new(1, 0);
        let (under, over) = (any_item(&mut dice), any_item(&mut dice));
        assert_eq!(
            changed_area(&[under.clone(), over.clone()], &[over, under.clone()]),
            Some(under.area)
        );
    }

    #[test]
    fn the_changed_area_holds_every_change_and_no_more() {
        for seed in 0..300 {
            let mut dice = Dice::new(seed, 0);
            let before: Vec<Item> = (0..30).map(|_| any_item(&mut dice)).collect();
            let mut now = before.clone();
            for _ in 0..seed % 4 {
                let index = dice.below(now.len() as u32) as usize;
                match dice.below(3) {
                    0 => now[index] = any_item(&mut dice),
                    1 => now.insert(index, any_item(&mut dice)),
                    _ => drop(now.remove(index)),
                }
            }
            let changes = before
                .iter()
                .chain(&now)
                .filter(|item| !(before.contains(item) && now.contains(item)));
            let expected = changes.map(|item| item.area).reduce(Area::join);
            assert_eq!(changed_area(&before, &now), expected, "seed {seed}");
        }
    }
}
