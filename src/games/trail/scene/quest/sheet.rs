//! What `assets/trail/quests/sprites.svg` has below the trail's own pieces.

use crate::games::trail::scene::sheet::{self, SIDE};
use crate::render::{Frame, Lettering, Shape, Sprite};
use arcade_rules::hex::{Colour, Point};
use arcade_rules::trail::Bubble;
use arcade_rules::trail::quest::{Boss, Item, Objective, Tile};

pub const FILE: &str = "quests/sprites.svg";
pub const SIZE: Point = Point::new(384.0, 528.0);
pub const FREED: Sprite = square(1);
pub const FIREFLY: Sprite = square(2);
pub const HEART: Sprite = square(5);
pub const WARNING: Sprite = square(7);

const fn square(column: u16) -> Sprite {
    Sprite::square(SIDE, column, 6)
}

pub fn of_item(item: Item) -> Sprite {
    square(match item {
        Item::Creature => 0,
        Item::ColourBomb => 3,
        Item::Clover => 4,
    })
}

pub fn of_tile(tile: Tile) -> Sprite {
    match tile {
        Tile::Bubble(bubble) => sheet::of_bubble(bubble),
        Tile::Item(item) => of_item(item),
        Tile::Firefly => FIREFLY,
    }
}

/// It hangs from the middle of its top edge.
pub fn of_boss(boss: Boss) -> Sprite {
    let (index, width, height) = (boss as u16, 128, 96);
    Sprite {
        x: index % 3 * width,
        y: 7 * SIDE + index / 3 * height,
        width,
        height,
        pivot: (width / 2, 0),
    }
}

pub fn of_objective(objective: Objective) -> Sprite {
    match objective {
        Objective::Clear => sheet::of_bubble(Bubble::Plain(Colour::Blue)),
        Objective::Rescue => of_item(Item::Creature),
        Objective::Ceiling => square(6),
        Objective::Lift => FIREFLY,
        Objective::Boss(boss) => of_boss(boss),
    }
}

pub fn draw_plain(frame: &mut Frame) {
    sheet::draw_plain(frame);
    for tile in [Item::Creature, Item::ColourBomb, Item::Clover]
        .map(Tile::Item)
        .into_iter()
        .chain([Tile::Firefly])
    {
        let place = of_tile(tile).place();
        frame.draw(Shape::disc(19.0, "#b5652c"), place);
        frame.draw(Shape::text(tile.symbol(), Lettering::new(18.0, 24.0, "#fff")), place);
    }
    frame.draw(Shape::ring(19.0, 3.0, "#ff5a5f"), WARNING.place());
    for boss in Boss::ALL {
        let mut place = of_boss(boss).place();
        place.at.y += 37.0;
        frame.draw(Shape::bar(100.0, 70.0, "#d42a45"), place);
    }
}
