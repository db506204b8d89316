use super::{Objective, Quest, QuestRound, Tile};
use crate::hex::Cell;
use crate::share::{QUEST, Reader, Shared, Writer};
use crate::trail::{Command, MAX_ROWS, Round};

impl Shared for QuestRound {
    const NAME: &str = Round::NAME;
    const LINK_KIND: char = QUEST;

    /// A level's setup, the goal, and then the row, column and kind of each tile that is no bubble.
    fn write_setup(quest: &Quest, writer: &mut Writer) {
        Round::write_setup(&quest.level(), writer);
        let goal = Objective::ALL.iter().position(|&objective| objective == quest.objective);
        writer.number(goal.unwrap_or_default() as u32);
        let others = quest.tiles.pieces().filter_map(|(cell, tile)| {
            let kind = Tile::NON_BUBBLES.iter().position(|entry| entry.0 == tile)?;
            Some([cell.row().into(), cell.column().into(), kind as u32])
        });
        writer.list(&others.flatten().collect::<Vec<_>>());
    }

    fn read_setup(reader: &mut Reader) -> Option<Quest> {
        let mut quest = Quest::from(Round::read_setup(reader)?);
        quest.objective = *Objective::ALL.get(reader.number()? as usize)?;
        for numbers in reader.list()?.chunks(3) {
            let &[row, column, kind] = numbers else { return None };
            let cell = Cell::new(row as i32, column as i32).filter(|cell| cell.row() < MAX_ROWS)?;
            quest.tiles.put(cell, Tile::NON_BUBBLES.get(kind as usize)?.0);
        }
        quest.check().ok().map(|()| quest)
    }

    fn write_commands(commands: &[Command], writer: &mut Writer) {
        Round::write_commands(commands, writer);
    }

    fn read_commands(reader: &mut Reader) -> Option<Vec<Command>> {
        Round::read_commands(reader)
    }

    fn turn(&self) -> u32 {
        self.throws_made
    }
}
