//! The moments of a round at which the player could have chosen otherwise.

use super::branch::{Ban, Branch, bots_choice, revenue_earned};
use super::{Decision, Finding, customer_of};
use crate::renewals::advanced::is_a_loss;
use arcade_rules::renewals::{Command, GAME_DAYS, MONTH_DAYS, Reason, Round};
use arcade_rules::share::Shared;

/// A move's gain is measured against a bot that may not make it for this long.
const WITHOUT_DAYS: u32 = 60;
/// How long before a lost renewal the player is asked to have helped.
const RESCUE_DAYS: u32 = 90;
/// An operator's tuning may allow thousands of moves. Past this many, an even sample is weighed.
const MOST_QUESTIONS: usize = 120;

pub struct Question {
    decision: Decision,
    position: usize,
    /// Just before the decision.
    round: Round,
    taken: Branch,
    /// What the bot would have done, unless that is the same.
    changed: Option<Branch>,
}

impl Question {
    /// What the decision cost against the bot's own choice, and what it gained against doing without.
    pub fn answer(&self) -> (Option<Finding>, Option<Finding>) {
        let taken = self.taken.play(&self.round);
        let cost = self.changed.as_ref().and_then(|changed| {
            let better = changed.play(&self.round);
            // Nobody is blamed for a customer whom the bot would have lost too.
            if let Ban::Customer(index, day) = self.taken.ban
                && better.customers()[index].departure.is_some_and(|gone| gone.day <= day)
            {
                return None;
            }
            Some(Finding { instead: changed.first, ..self.difference(&better, &taken)? })
        });
        let Decision::Did(command) = self.decision else { return (cost, None) };
        let without = Branch::under(Ban::Command(command, self.round.day() + WITHOUT_DAYS));
        (cost, self.difference(&taken, &without.play(&self.round)))
    }

    fn difference(&self, better: &Round, worse: &Round) -> Option<Finding> {
        Some(Finding {
            decision: self.decision,
            day: self.round.day(),
            position: self.position,
            instead: None,
            points: better.score().0.checked_sub(worse.score().0)?,
            revenue: revenue_earned(better).saturating_sub(revenue_earned(worse)),
        })
    }
}

pub fn of(finished: &Round) -> Vec<Question> {
    let commands = finished.history().commands;
    let moves = moves(&commands);
    let (mut round, mut questions) = (finished.restarted(), Vec::<Question>::new());
    let stride = moves.len().div_ceil(MOST_QUESTIONS).max(1);
    let mut is_sampled = (0..stride).cycle().map(|place| place == 0);
    for (position, &command) in commands.iter().enumerate() {
        let mut ask = |decision, taken, changed| {
            if matches!(decision, Decision::Did(_))
                || questions.iter().all(|asked| asked.decision != decision)
            {
                questions.push(Question {
                    decision,
                    position,
                    round: with_others_saved(decision, &round, finished),
                    taken,
                    changed,
                });
            }
        };
        match command {
            Command::Contact(_) => {}
            Command::Tick => {
                for (decision, taken, changed) in omissions(&round, finished, &moves) {
                    ask(decision, taken, Some(changed));
                }
            }
            _ if is_sampled.next() == Some(false) => {}
            _ => {
                let instead = bots_choice(&round, Ban::Nothing);
                let changed = (instead != Some(command)).then(|| Branch::after(instead));
                ask(Decision::Did(command), Branch::after(Some(command)), changed);
            }
        }
        round.apply(command).expect("a round's own commands replay");
    }
    questions
}

/// Of customers who sank on one day, each is priced with the others saved.
fn with_others_saved(decision: Decision, round: &Round, finished: &Round) -> Round {
    let mut asked = round.clone();
    let Decision::LetSink(own) = decision else { return asked };
    let departure =
        |index: usize| finished.customers()[index].departure.map(|gone| (gone.day, gone.reason));
    for (other, _) in
        round.active().filter(|&(other, _)| other != own && departure(other) == departure(own))
    {
        // One who cannot be reached sinks in both branches.
        asked.apply(Command::Contact(other)).ok();
    }
    asked
}

/// Each command but ticks and check-ins, with its day.
fn moves(commands: &[Command]) -> Vec<(u32, Command)> {
    let mut day = 0;
    let dated = commands.iter().map(|&command| {
        day += u32::from(command == Command::Tick);
        (day, command)
    });
    dated.filter(|(_, command)| !matches!(command, Command::Tick | Command::Contact(_))).collect()
}

/// What the player is leaving undone as today ends: each with the way taken, and the bot's.
fn omissions(
    round: &Round,
    finished: &Round,
    moves: &[(u32, Command)],
) -> Vec<(Decision, Branch, Branch)> {
    let (today, mut found) = (round.day(), Vec::new());
    for (index, customer) in round.active() {
        let departure = finished.customers()[index].departure;
        let (last_day, reason) =
            departure.map_or((GAME_DAYS, None), |gone| (gone.day, Some(gone.reason)));
        let is_helped_later = || {
            moves.iter().any(|&(day, command)| day >= today && customer_of(command) == Some(index))
        };
        if reason == Some(Reason::Silence) && last_day == today + 1 {
            found.push((
                Decision::LetSink(index),
                Branch::after(Some(Command::Tick)),
                Branch::FREE,
            ));
        }
        if reason == Some(Reason::Unhappy) && last_day <= today + RESCUE_DAYS && !is_helped_later()
        {
            found.push((
                Decision::Neglected(index),
                Branch::under(Ban::Customer(index, last_day)),
                Branch::FREE,
            ));
        }
        let let_go = Command::LetGo(index);
        if last_day > today + MONTH_DAYS
            && is_a_loss(round, customer, true)
            && round.check(let_go).is_ok()
        {
            found.push((
                Decision::KeptAtALoss(index),
                Branch::under(Ban::Command(let_go, last_day)),
                Branch::after(Some(let_go)),
            ));
        }
    }
    found
}
