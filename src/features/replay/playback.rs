//! Where a replay stands, and when it moves on. It knows no canvas.

use crate::components::featured::Cue;
use arcade_rules::{History, Rules};
use std::rc::Rc;

/// Between one command's end and the next.
const REST_MS: f64 = 450.0;

pub struct Playback<R: Rules> {
    history: History<R>,
    cue: fn(&R, R::Command) -> Cue,
    pub round: Rc<R>,
    /// How many commands have been given.
    pub position: usize,
    waited_ms: f64,
}

impl<R: Rules> Playback<R> {
    pub fn new(history: History<R>, cue: fn(&R, R::Command) -> Cue) -> Self {
        let round = Rc::new(R::start(history.setup.clone(), history.version));
        Self { history, cue, round, position: 0, waited_ms: 0.0 }
    }

    pub fn length(&self) -> usize {
        self.history.commands.len()
    }

    pub fn seek(&mut self, position: usize) {
        (self.position, self.waited_ms) = (position.min(self.length()), 0.0);
        if let Ok(round) = self.history.replay_to(position) {
            self.round = Rc::new(round);
        }
    }

    /// Gives the next command, and returns its events.
    pub fn next(&mut self) -> Option<Vec<R::Event>> {
        let command = *self.history.commands.get(self.position)?;
        self.position += 1;
        Rc::make_mut(&mut self.round).apply(command).ok()
    }

    pub fn wait(&mut self, elapsed_ms: f64, is_at_rest: bool) {
        let is_held = !is_at_rest && self.cue_at(self.position) == Some(Cue::AtRest);
        self.waited_ms = if is_held { 0.0 } else { self.waited_ms + elapsed_ms };
    }

    /// As [`Self::next`], if that command's time has come.
    pub fn next_due(&mut self) -> Option<Vec<R::Event>> {
        self.waited_ms = match self.cue_at(self.position)? {
            Cue::AtRest if self.waited_ms >= REST_MS => 0.0,
            // A page that was hidden goes on from where it was.
            Cue::Tick(ms) if self.waited_ms >= ms => (self.waited_ms - ms).min(ms),
            Cue::AtOnce => self.waited_ms,
            _ => return None,
        };
        self.next()
    }

    /// The position after the player's next command, or the end.
    pub fn next_step(&self) -> usize {
        (self.position + 1..self.length()).find(|&end| self.ends_step(end)).unwrap_or(self.length())
    }

    /// The position after the player's command before the latest, or the start.
    pub fn previous_step(&self) -> usize {
        (1..self.position).rev().find(|&end| self.ends_step(end)).unwrap_or(0)
    }

    /// Whether a command is shown at its own pace, so that a step can be watched.
    pub fn is_next_animated(&self) -> bool {
        self.cue_at(self.position) == Some(Cue::AtRest)
    }

    fn ends_step(&self, position: usize) -> bool {
        !matches!(self.cue_at(position - 1), Some(Cue::Tick(_)))
    }

    fn cue_at(&self, position: usize) -> Option<Cue> {
        self.history.commands.get(position).map(|&command| (self.cue)(&self.round, command))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::renewals::{Command, Mode, Round, Settings};
    use arcade_rules::share::Shared;

    /// Two days, a check-in, three days, a check-in and a day.
    fn playback(cue: fn(&Round, Command) -> Cue) -> Playback<Round> {
        let mut round = Round::deal(Mode::Classic, Settings::default(), 7);
        for letter in "ttctttct".chars() {
            round.apply(if letter == 't' { Command::Tick } else { Command::Contact(0) }).unwrap();
        }
        Playback::new(round.history(), cue)
    }

    fn by_the_clock(_: &Round, command: Command) -> Cue {
        if command == Command::Tick { Cue::Tick(100.0) } else { Cue::AtOnce }
    }

    fn run(playback: &mut Playback<Round>, ms: f64, is_at_rest: bool) -> usize {
        playback.wait(ms, is_at_rest);
        while playback.next_due().is_some() {}
        playback.position
    }

    #[test]
    fn ticks_keep_time_and_carry_the_commands_between_them() {
        let mut playback = playback(by_the_clock);
        let positions = [60.0, 60.0, 80.0, 99.0, 1e9].map(|ms| run(&mut playback, ms, false));
        assert_eq!(positions, [0, 1, 3, 3, 5]);
        assert_eq!(playback.round.day(), 4);
    }

    #[test]
    fn a_shot_waits_for_the_canvas_to_rest() {
        let mut playback = playback(|_, _| Cue::AtRest);
        let waits =
            [(1e4, false), (400.0, true), (1.0, false), (400.0, true), (50.0, true), (1e4, true)];
        assert_eq!(
            waits.map(|(ms, is_at_rest)| run(&mut playback, ms, is_at_rest)),
            [0, 0, 0, 0, 1, 2]
        );
    }

    #[test]
    fn steps_pass_over_ticks_and_stop_at_the_ends() {
        let mut playback = playback(by_the_clock);
        let mut step = |find: fn(&Playback<Round>) -> usize| {
            playback.seek(find(&playback));
            (playback.position, playback.round.day())
        };
        assert_eq!([(); 4].map(|()| step(Playback::next_step)), [(3, 2), (7, 5), (8, 6), (8, 6)]);
        assert_eq!([(); 4].map(|()| step(Playback::previous_step).0), [7, 3, 0, 0]);
    }
}
