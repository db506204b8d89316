//! Puts a goal, and sometimes a new element, into one of the trail's designs.

use crate::trail::design::{backdrop, deal_run};
use arcade_rules::Dice;
use arcade_rules::hex::Cell;
use arcade_rules::trail::quest::{Boss, Item, Objective, Quest, QuestId, Tile, read_quests};
use arcade_rules::trail::{Bubble, WINDOW_ROWS};

/// The quests that teach each element. It is in none before.
pub const LESSONS: [(Item, u32); 2] = [(Item::ColourBomb, 5), (Item::Clover, 8)];

/// A family that will not fit a quest after so many drafts gives way to another.
const DRAFTS_A_FAMILY: u32 = 60;

/// The first quest of each goal and of each element is drawn for it.
pub fn drawn(id: QuestId) -> Option<Quest> {
    let entries = read_quests(include_str!("drawn.txt")).expect("drawn.txt holds quests");
    entries.into_iter().map(|entry| entry.quest).find(|quest| quest.id == id.level())
}

/// An untuned quest and the name of its family, unless this draft came out unplayable.
pub fn draft(id: QuestId, attempt: u32, dice: &mut Dice) -> Option<(&'static str, Quest)> {
    let (objective, window) = (id.objective(), u32::from(WINDOW_ROWS));
    let rows = match objective {
        Objective::Ceiling => window + 2 + dice.below(3),
        Objective::Boss(_) => 7 + dice.below(3),
        _ => window - 1 + dice.below(2),
    };
    let turn = id.number() + attempt / DRAFTS_A_FAMILY * 5;
    let (family, board) = backdrop(id.opened_by(), rows as i32, turn as usize, dice)?;
    let tiles = board.pieces().map(|(cell, bubble)| (cell, Tile::Bubble(bubble))).collect();
    let mut quest =
        Quest { id: id.level(), objective, run: deal_run(&board, dice), tiles, ..Quest::default() };
    let lowest = board.lowest_row()?;
    match objective {
        Objective::Rescue => {
            for rows in [1..=3, 4..=7] {
                put_pair(&mut quest, Item::Creature, &|cell| rows.contains(&cell.row()), dice)?;
            }
        }
        Objective::Lift => {
            let below = Cell::in_row(lowest + 1).chain(Cell::in_row(lowest));
            let free: Vec<Cell> = below.filter(|&cell| board.get(cell).is_none()).collect();
            quest.tiles.put(*dice.pick(&free)?, Tile::Firefly);
        }
        Objective::Boss(_) => Boss::body().into_iter().for_each(|cell| _ = quest.tiles.take(cell)),
        Objective::Ceiling | Objective::Clear => {}
    }
    for (item, _) in LESSONS.into_iter().filter(|&(_, taught)| taught < id.number()) {
        if dice.chance(35) {
            put_pair(&mut quest, item, &|cell| (3..lowest - 1).contains(&cell.row()), dice)?;
        }
    }
    // On a board that came out short, the goal would be all but won at the start.
    let is_tall = lowest + 1 >= rows as u8 - 1;
    (is_tall && quest.check().is_ok()).then_some((family, quest))
}

/// In place of a plain bubble and of its mirror image, so that the design stays symmetrical.
fn put_pair(
    quest: &mut Quest,
    item: Item,
    fits: &dyn Fn(Cell) -> bool,
    dice: &mut Dice,
) -> Option<()> {
    let is_plain = |cell| matches!(quest.tiles.get(cell), Some(Tile::Bubble(Bubble::Plain(_))));
    let places =
        quest.tiles.cells_where(&|cell| fits(cell) && is_plain(cell) && is_plain(cell.mirrored()));
    let place = *dice.pick(&places)?;
    [place, place.mirrored()].into_iter().for_each(|cell| quest.tiles.put(cell, Tile::Item(item)));
    Some(())
}
