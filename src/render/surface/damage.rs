//! Where one frame differs from the one before.

use super::Pose;
use super::paint::Shape;
use arcade_rules::hex::Point;

/// Each area costs a clip and a clear, so beyond this many the rest join the last.
const MOST_AREAS: usize = 8;

/// A box of whole device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// With a pixel to spare, for smoothed edges.
    pub fn around(min: Point, max: Point) -> Self {
        let whole = |edge: f64| if edge.abs() < 1e6 { edge.floor() as i32 } else { 0 };
        Self {
            left: whole(min.x) - 1,
            top: whole(min.y) - 1,
            right: whole(max.x) + 2,
            bottom: whole(max.y) + 2,
        }
    }

    /// The least that holds all of `items`.
    pub fn of(items: &[Item]) -> Self {
        let areas = items.iter().map(|item| item.area);
        areas.reduce(Self::joined).unwrap_or_default()
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// A shape in its place, which is in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub area: Area,
    pub pose: Pose,
    pub shape: Shape,
}

/// Fills `damaged` with areas that do not meet, and that cover every item which
/// has come or gone. It uses up `before`.
pub fn find(before: &mut Vec<Item>, now: &[Item], damaged: &mut Vec<Area>) {
    damaged.clear();
    // Frames list their items in much the same order, so from the end a match is found, and removed, at once.
    let mut below = before.len();
    for item in now.iter().rev() {
        // Only among those under the last match: an item that has changed its layer is a change.
        match before[..below].iter().rposition(|old| old == item) {
            Some(index) => {
                before.remove(index);
                below = index;
            }
            None => add(damaged, item.area),
        }
    }
    before.drain(..).for_each(|gone| add(damaged, gone.area));
}

fn add(damaged: &mut Vec<Area>, mut area: Area) {
    loop {
        let met = damaged.iter().position(|other| other.meets(area));
        match met.or((damaged.len() >= MOST_AREAS).then(|| damaged.len() - 1)) {
            Some(index) => area = area.joined(damaged.swap_remove(index)),
            None => return damaged.push(area),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::Dice;

    fn any_item(dice: &mut Dice) -> Item {
        let at = Point::new(dice.below(400).into(), dice.below(600).into());
        Item {
            area: Area::around(at, at + Point::new(30.0, 20.0)),
            pose: Pose::at(at),
            shape: Shape::Caption(dice.below(3)),
        }
    }

    #[test]
    fn items_that_swap_layers_are_repainted() {
        let mut dice = Dice::new(1, 0);
        let (under, over, mut damaged) = (any_item(&mut dice), any_item(&mut dice), Vec::new());
        find(&mut vec![under, over], &[over, under], &mut damaged);
        assert_eq!(damaged, [over.area]);
    }

    #[test]
    fn the_damage_covers_every_change_once_and_is_none_without_one() {
        for seed in 0..300 {
            let mut dice = Dice::new(seed, 0);
            let before: Vec<Item> = (0..60).map(|_| any_item(&mut dice)).collect();
            let (mut now, mut changed) = (before.clone(), Vec::new());
            for _ in 0..seed % 15 {
                let index = dice.below(60) as usize;
                now[index] = any_item(&mut dice);
                changed.push(index);
            }
            let mut damaged = Vec::new();
            find(&mut before.clone(), &now, &mut damaged);
            assert_eq!(damaged.is_empty(), changed.is_empty());
            assert!(damaged.len() <= MOST_AREAS);
            for item in changed.iter().flat_map(|&index| [before[index], now[index]]) {
                let covering: Vec<_> =
                    damaged.iter().filter(|area| area.meets(item.area)).collect();
                assert!(
                    matches!(covering[..], [&area] if area.joined(item.area) == area),
                    "seed {seed}"
                );
            }
        }
    }
}
