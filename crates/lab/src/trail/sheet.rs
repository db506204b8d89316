//! Many levels on one page, to judge their looks.

use arcade_rules::hex::{COLUMNS, Point, ROW_HEIGHT};
use arcade_rules::trail::quest::{Boss, Item, Quest, Tile};
use arcade_rules::trail::{Bubble, Level};

const LEVELS_A_ROW: usize = 12;
const PIXELS_A_BUBBLE: f64 = 12.5;
const TILE_WIDTH: f64 = COLUMNS as f64 + 1.5;
const CAPTION_HEIGHT: f64 = 2.0;
/// In the order of `Colour::ALL`.
const PAINTS: [&str; 7] =
    ["#ef4444", "#3b82f6", "#22c55e", "#fde047", "#fb923c", "#a855f7", "#f9a8d4"];

/// An SVG of levels, each captioned with its id, the name beside it, and its throws.
pub fn contact_sheet(levels: &[(&Level, &str)]) -> String {
    let tile =
        |&(level, name): &(&Level, &str)| (level.clone().into(), format!("{} {name}", level.id.0));
    quest_sheet(&levels.iter().map(tile).collect::<Vec<_>>())
}

/// The same of quests, each with its caption.
pub fn quest_sheet(levels: &[(Quest, String)]) -> String {
    let (mut tiles, mut top) = (String::new(), 0.0);
    for row in levels.chunks(LEVELS_A_ROW) {
        for (column, (level, name)) in (0..).zip(row) {
            let left = f64::from(column) * TILE_WIDTH + 0.75;
            let body = level.objective.boss().map(|_| Boss::body()).into_iter().flatten();
            let pieces = level.tiles.pieces().map(|(cell, tile)| piece(cell.centre(), tile));
            let bubbles = pieces.chain(body.map(|cell| square(cell.centre(), "#000")));
            tiles += &format!(
                "<g transform='translate({left} {:.2})'>\
                 <text y='-.4' fill='#fff'>{name} ({})</text>{}</g>\n",
                top + CAPTION_HEIGHT,
                level.throws,
                bubbles.collect::<String>(),
            );
        }
        let lowest = row.iter().filter_map(|(level, _)| level.tiles.lowest_row()).max();
        top += CAPTION_HEIGHT + f64::from(lowest.unwrap_or(0)) * ROW_HEIGHT + 1.5;
    }
    let width = LEVELS_A_ROW as f64 * TILE_WIDTH;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{:.0}' viewBox='0 0 {width} {top:.2}' \
         font-family='sans-serif' font-size='1'>\n\
         <rect width='100%' height='100%' fill='#1b2140'/>\n{tiles}</svg>\n",
        width * PIXELS_A_BUBBLE,
    )
}

fn piece(at: Point, tile: Tile) -> String {
    match tile {
        Tile::Bubble(bubble) => disc(at, bubble),
        Tile::Item(Item::Creature) => square(at, "#fff"),
        Tile::Item(Item::ColourBomb) => square(at, "#f0f"),
        Tile::Item(Item::Clover) => square(at, "#070"),
        Tile::Firefly => square(at, "#ff0"),
    }
}

fn square(Point { x, y }: Point, fill: &str) -> String {
    let (x, y) = (x - 0.45, y - 0.45);
    format!(
        "<rect x='{x:.2}' y='{y:.2}' width='.9' height='.9' fill='{fill}' stroke='#fff' stroke-width='.12'/>"
    )
}

fn disc(Point { x, y }: Point, bubble: Bubble) -> String {
    let paint = bubble.colour().map_or("#000", |colour| PAINTS[colour as usize]);
    let (fill, rim) = match bubble {
        Bubble::Plain(_) => (paint, paint),
        Bubble::Ice(_) => (paint, "#dff6ff"),
        Bubble::Changer(_) => ("#fff", paint),
        Bubble::Stone => ("#78716c", "#78716c"),
        Bubble::Bomb => (paint, "#fff"),
        Bubble::Lightning => (paint, "#fde047"),
    };
    format!("<circle cx='{x}' cy='{y:.2}' r='.38' fill='{fill}' stroke='{rim}' stroke-width='.2'/>")
}
