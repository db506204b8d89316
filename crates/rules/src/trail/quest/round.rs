use super::state::{QuestState, Turn};
use super::{Boss, Fight, Item, Quest, QuestEvent};
use crate::hex::{Cell, Grid};
use crate::trail::record::read_history;
use crate::trail::{Bubble, Command, Event, PowerUp, Record, Refusal, Round};
use crate::{History, Rules, Summary};
use std::sync::Arc;

/// One attempt at a quest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestRound {
    quest: Arc<Quest>,
    plain: Round,
    state: QuestState,
    pub(super) throws_made: u32,
}

impl QuestRound {
    pub fn new(quest: Quest) -> Self {
        Self::start(quest, Self::VERSION)
    }

    /// As [`Round::replay`].
    pub fn replay(quest: Quest, commands: &str) -> Result<Self, Refusal> {
        read_history(quest, commands)?.replay_to(usize::MAX)
    }

    pub fn quest(&self) -> &Quest {
        &self.quest
    }

    /// Its board, hand, throws, score and outcome. Items and the boss are stones there.
    pub fn plain(&self) -> &Round {
        &self.plain
    }

    pub fn items(&self) -> &Grid<Item> {
        &self.state.items
    }

    pub fn firefly(&self) -> Option<Cell> {
        self.state.firefly
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.state.fight.as_ref()
    }

    /// How many bubbles, creatures, rows or hearts are still to go.
    pub fn remaining(&self) -> u32 {
        self.state.remaining(self.plain.board())
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<QuestEvent>, Refusal> {
        self.take_turn(|plain, turn| plain.apply_under(turn, command))
    }

    /// As [`Round::apply_owning`].
    pub fn apply_owning(
        &mut self,
        command: Command,
        owned: impl Fn(PowerUp) -> u32,
    ) -> Result<Vec<QuestEvent>, Refusal> {
        self.take_turn(|plain, turn| plain.apply_owning_under(turn, command, &owned))
    }

    fn take_turn(
        &mut self,
        apply: impl FnOnce(&mut Round, &mut Turn) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Vec<QuestEvent>, Refusal> {
        let mut turn = Turn { state: &mut self.state, quest_events: Vec::new() };
        let events = apply(&mut self.plain, &mut turn)?;
        self.throws_made += u32::from(matches!(events.first(), Some(Event::Thrown { .. })));
        Ok(events.into_iter().map(QuestEvent::Board).chain(turn.quest_events).collect())
    }
}

impl Rules for QuestRound {
    const VERSION: u32 = Round::VERSION;
    const UNKNOWN_VERSION: Refusal = Round::UNKNOWN_VERSION;

    type Setup = Quest;
    type Command = Command;
    type Event = QuestEvent;
    type Refusal = Refusal;
    type Record = Record;

    fn start(quest: Quest, version: u32) -> Self {
        let mut level = quest.level();
        if quest.objective.boss().is_some() {
            Boss::body().into_iter().for_each(|cell| level.board.put(cell, Bubble::Stone));
        }
        let (plain, state) = (Round::start(level, version), QuestState::new(&quest));
        Self { quest: Arc::new(quest), plain, state, throws_made: 0 }
    }

    fn apply(&mut self, command: Command) -> Result<Vec<QuestEvent>, Refusal> {
        self.apply(command)
    }

    fn summary(&self) -> Summary {
        Summary { level: None, ..self.plain.summary() }
    }

    fn to_record(&self) -> Record {
        Record { level: self.quest.to_string(), commands: self.plain.commands_text() }
    }

    fn read_record(record: Record) -> Result<History<Self>, Refusal> {
        let setup = record.level.parse().map_err(|_| Refusal::UnreadableLevel)?;
        read_history(setup, &record.commands)
    }
}
