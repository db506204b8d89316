//! The editor's reducer: the level, the brush, and what can be undone.

use arcade_rules::hex::{Cell, Colour};
use arcade_rules::trail::quest::{
    Boss, Fault, Item, MAX_RUN, Objective, Quest, QuestEntry, QuestError, Tile, read_quests,
    write_quests,
};
use arcade_rules::trail::{Bubble, LevelId, MAX_ROWS};
use std::rc::Rc;
use yew::Reducible;

const MAX_UNDO_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Which draft it is.
    pub draft: u32,
    pub quest: Rc<Quest>,
    /// `None` erases.
    pub brush: Option<Tile>,
    pub is_mirrored: bool,
    /// The text as it was typed, and what is wrong with it, until the level changes in another way.
    pub typed: Option<(Rc<str>, Option<QuestError>)>,
    /// The commands of the maker's latest win, which may have been on another board.
    pub win: Option<Rc<str>>,
    undo: Vec<Rc<Quest>>,
    redo: Vec<Rc<Quest>>,
    /// While a stroke is being painted, the level from before it.
    stroke: Option<Rc<Quest>>,
}

pub enum Edit {
    Open {
        draft: u32,
        quest: Quest,
        win: Option<String>,
    },
    /// Goes on as another draft.
    SaveAs(u32),
    Brush(Option<Tile>),
    ToggleMirror,
    /// Begins a stroke, or goes on with it.
    Paint(Cell),
    EndStroke,
    /// The touch has turned out to be a scroll.
    CancelStroke,
    Erase(Cell),
    Objective(Objective),
    Replace(Quest),
    Type(String),
    Won(String),
    Undo,
    Redo,
}

impl Reducible for State {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(edit);
        Rc::new(state)
    }
}

impl State {
    pub fn new(draft: u32, quest: Quest, win: Option<String>) -> Self {
        Self {
            draft,
            quest: as_draft(quest),
            brush: Some(Tile::Bubble(Bubble::Plain(Colour::Red))),
            is_mirrored: false,
            typed: None,
            win: win.map(Into::into),
            undo: Vec::new(),
            redo: Vec::new(),
            stroke: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// Why it cannot be played, with the line if it was typed.
    pub fn fault(&self) -> Option<(Fault, Option<u32>)> {
        match &self.typed {
            Some((_, error)) => error.map(|error| (error.fault, Some(error.line))),
            None => self.quest.check().err().map(|(fault, _)| (fault, None)),
        }
    }

    pub fn text(&self) -> Rc<str> {
        let written =
            || write_quests(&[QuestEntry { quest: (*self.quest).clone(), solution: None }]).into();
        self.typed.as_ref().map_or_else(written, |(text, _)| text.clone())
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Open { draft, quest, .. } if (draft, &quest) == (self.draft, &self.quest) => {}
            Edit::Open { draft, quest, win } => {
                *self = Self {
                    brush: self.brush,
                    is_mirrored: self.is_mirrored,
                    ..Self::new(draft, quest, win)
                };
            }
            Edit::SaveAs(draft) => self.draft = draft,
            Edit::Brush(brush) => self.brush = brush,
            Edit::ToggleMirror => self.is_mirrored ^= true,
            Edit::Paint(cell) => {
                self.stroke.get_or_insert_with(|| self.quest.clone());
                self.quest = Rc::new(self.painted(cell, self.brush));
            }
            Edit::EndStroke => {
                if let Some(before) = self.stroke.take() {
                    let after = std::mem::replace(&mut self.quest, before);
                    self.change(Rc::unwrap_or_clone(after));
                }
            }
            Edit::CancelStroke => self.quest = self.stroke.take().unwrap_or(self.quest.clone()),
            Edit::Erase(cell) => self.change(self.painted(cell, None)),
            Edit::Objective(objective) => {
                self.change(with_objective((*self.quest).clone(), objective));
            }
            Edit::Replace(quest) => self.change(quest),
            Edit::Type(text) => self.take_text(text),
            Edit::Won(commands) => self.win = Some(commands.into()),
            Edit::Undo | Edit::Redo if self.stroke.is_some() => {}
            Edit::Undo => {
                let undone = self.undo.pop().map(|quest| self.show(quest));
                self.redo.extend(undone);
            }
            Edit::Redo => {
                let replaced = self.redo.pop().map(|quest| self.show(quest));
                self.undo.extend(replaced);
            }
        }
    }

    fn change(&mut self, quest: Quest) {
        let quest = as_draft(quest);
        if quest != self.quest {
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO_STEPS - 1));
            let replaced = self.show(quest);
            self.undo.push(replaced);
            self.redo.clear();
        }
    }

    /// Returns the level that it replaces.
    fn show(&mut self, quest: Rc<Quest>) -> Rc<Quest> {
        self.typed = None;
        std::mem::replace(&mut self.quest, quest)
    }

    fn take_text(&mut self, text: String) {
        let error = match Quest::read_draft(&text) {
            // Each of its colours would be drawn, on every visit.
            Ok((quest, error)) if quest.run.len() > MAX_RUN => error,
            Ok((quest, error)) => {
                self.change(quest);
                error
            }
            Err(error) => Some(error),
        };
        // A saved file brings its win with it.
        let solution =
            read_quests(&text).ok().and_then(|entries| entries.into_iter().next()?.solution);
        self.win = solution.map(Into::into).or(self.win.take());
        self.typed = Some((text.into(), error));
    }

    /// A creature or a firefly brings its goal with it.
    fn painted(&self, cell: Cell, brush: Option<Tile>) -> Quest {
        let mut quest = (*self.quest).clone();
        match brush {
            Some(Tile::Item(Item::Creature)) => quest = with_objective(quest, Objective::Rescue),
            Some(Tile::Firefly) => {
                quest = with_objective(with_objective(quest, Objective::Clear), Objective::Lift);
            }
            _ => {}
        }
        let twin = (self.is_mirrored && brush != Some(Tile::Firefly)).then(|| cell.mirrored());
        let has_boss = quest.objective.boss().is_some();
        for cell in [cell].into_iter().chain(twin) {
            match brush {
                _ if cell.row() >= MAX_ROWS => {}
                None => _ = quest.tiles.take(cell),
                Some(_) if has_boss && Boss::body().contains(&cell) => {}
                Some(tile) => quest.tiles.put(cell, tile),
            }
        }
        quest.complete_run();
        quest
    }
}

/// Drops the id and revision of any level that it was copied from.
fn as_draft(quest: Quest) -> Rc<Quest> {
    Rc::new(Quest { id: LevelId::DRAFT, revision: 1, ..quest })
}

/// Without what belongs to other goals, or is in a boss's way.
fn with_objective(mut quest: Quest, objective: Objective) -> Quest {
    let is_stray = |cell| match quest.tiles.get(cell) {
        Some(Tile::Item(Item::Creature)) => objective != Objective::Rescue,
        Some(Tile::Firefly) => objective != Objective::Lift,
        _ => objective.boss().is_some() && Boss::body().contains(&cell),
    };
    for cell in quest.tiles.cells_where(&is_stray) {
        quest.tiles.take(cell);
    }
    Quest { objective, ..quest }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::Dice;

    fn cell(row: i32, column: i32) -> Cell {
        Cell::new(row, column).unwrap()
    }

    fn after(edits: impl IntoIterator<Item = Edit>) -> State {
        let mut state = State::new(0, Quest::default(), None);
        edits.into_iter().for_each(|edit| state.apply(edit));
        state
    }

    #[test]
    fn a_mirrored_stroke_is_one_step_and_a_scroll_is_none() {
        let stroke =
            [Edit::ToggleMirror, Edit::Paint(cell(0, 0)), Edit::Paint(cell(1, 0)), Edit::EndStroke];
        let mut state =
            after(stroke.into_iter().chain([Edit::Paint(cell(0, 3)), Edit::CancelStroke]));
        assert!(
            state.text().ends_with("run R\nR . . . . . . . . . R\n R . . . . . . . . R\n"),
            "{}",
            state.text()
        );
        state.apply(Edit::Undo);
        assert_eq!((state.fault(), state.can_undo()), (Some((Fault::Empty, None)), false));
    }

    #[test]
    fn there_is_one_firefly_and_it_goes_with_its_goal() {
        let mut state = after([
            Edit::ToggleMirror,
            Edit::Brush(Some(Tile::Firefly)),
            Edit::Paint(cell(2, 1)),
            Edit::Paint(cell(3, 1)),
            Edit::EndStroke,
        ]);
        assert_eq!(
            (state.quest.objective, state.quest.cells_of(Tile::Firefly)),
            (Objective::Lift, vec![cell(3, 1)])
        );
        state.apply(Edit::Objective(Objective::Clear));
        assert!(state.quest.tiles.is_empty());
    }

    #[test]
    fn bad_text_names_its_line_and_costs_nothing() {
        let state = after([Edit::Type("run R\nR R".into()), Edit::Type("run R\nR R\n R ?".into())]);
        assert_eq!(state.fault(), Some((Fault::UnknownSymbol, Some(3))));
        assert_eq!(state.quest.tiles.pieces().count(), 2);
    }

    #[test]
    fn a_run_that_is_too_long_is_named_and_not_taken() {
        let state = after([Edit::Type(format!("run {}\nR R", "R".repeat(MAX_RUN + 1)))]);
        assert_eq!((state.fault(), state.can_undo()), (Some((Fault::Run, Some(1))), false));
    }

    #[test]
    fn any_edits_can_be_written_undone_and_redone() {
        let symbols: Vec<char> = "RGb3#*=@%+^.".chars().collect();
        for seed in 0..40 {
            let mut dice = Dice::new(seed, 0);
            let edits: Vec<Edit> = (0..60)
                .map(|_| match dice.below(8) {
                    0 | 1 => Edit::Brush(Tile::from_symbol(*dice.pick(&symbols).unwrap())),
                    2 => Edit::Objective(*dice.pick(&Objective::ALL).unwrap()),
                    3 => Edit::ToggleMirror,
                    _ => Edit::Paint(cell(dice.below(5) as i32, dice.below(10) as i32)),
                })
                .flat_map(|edit| [edit, Edit::EndStroke])
                .collect();
            let mut state = after(edits);
            let last = state.quest.clone();
            assert_eq!(Quest::read_draft(&state.text()).unwrap().0, *last, "seed {seed}");
            (0..60).for_each(|_| state.apply(Edit::Undo));
            assert_eq!(*state.quest, Quest::default(), "seed {seed}");
            (0..60).for_each(|_| state.apply(Edit::Redo));
            assert_eq!(state.quest, last, "seed {seed}");
        }
    }
}
