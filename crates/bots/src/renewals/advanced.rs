//! What to do next in Advanced.

use super::Allows;
use super::worth::{margin_once_trained, worth};
use arcade_rules::renewals::{Action, Command, Customer, Mind, Refusal, Resource, Round, Topic};

const RESOURCES: [Resource; 2] = [Resource::Hours, Resource::Engineering];
/// A daily margin below this does not repay the hours that a customer takes.
const WORTHWHILE_MARGIN: i32 = 8;

/// Whether it loses money, unless the bot `can_train` it into a customer worth keeping.
pub fn is_a_loss(round: &Round, customer: &Customer, can_train: bool) -> bool {
    customer.margin() < 0
        && !(can_train && margin_once_trained(round, customer) >= WORTHWHILE_MARGIN)
}

pub fn let_go(round: &Round, can_train: bool, allows: Allows) -> Option<Command> {
    let losses = round
        .active()
        .filter(|&(index, one)| is_a_loss(round, one, can_train) && allows(Command::LetGo(index)));
    losses.min_by_key(|(_, customer)| customer.margin()).map(|(index, _)| Command::LetGo(index))
}

/// For each resource, the action worth most for its cost. If that is too dear, the bot saves up.
pub fn best_action(round: &Round, actions: &[Action], allows: Allows) -> Option<Command> {
    RESOURCES.into_iter().find_map(|resource| {
        let own = || actions.iter().filter(|action| action.resource() == resource);
        // Most days, nothing can be paid for and so nothing need be weighed.
        own().find(|&&action| round.settings().terms(action).cost <= round.stock(resource))?;
        let mut best = (0.0, None);
        for (index, customer) in round.active() {
            for &action in own() {
                let command = Command::Act(index, action);
                if allows(command) && is_open(round, command) {
                    let cost = round.settings().terms(action).cost.max(1);
                    let rate = worth(round, customer, action) / f64::from(cost);
                    if rate > best.0 {
                        best = (rate, Some(command));
                    }
                }
            }
        }
        best.1.filter(|&command| round.check(command).is_ok())
    })
}

/// For each resource, the right answer to whoever has waited longest.
pub fn oldest_request(round: &Round) -> Option<Command> {
    let mut queue: Vec<(u32, usize, Action)> = Vec::new();
    for (index, customer) in round.active() {
        if let Some(message) = customer.message {
            let sent = round.day() + message.days_left - round.settings().patience_days;
            let answer = match message.topic {
                Topic::Ticket => Action::AnswerTicket,
                Topic::Email => Action::Email,
            };
            queue.push((sent, index, answer));
        }
        match customer.mind() {
            Mind::Content => {}
            Mind::Hidden => queue.push((customer.need_since, index, Action::Email)),
            Mind::Known(need) => queue.push((customer.need_since, index, need.remedy())),
        }
    }
    queue.sort_by_key(|&(since, ..)| since);
    RESOURCES.into_iter().find_map(|resource| {
        queue
            .iter()
            .filter(|(.., action)| action.resource() == resource)
            .map(|&(_, index, action)| Command::Act(index, action))
            .find(|&command| is_open(round, command))
            .filter(|&command| round.check(command).is_ok())
    })
}

/// Whether only its price, if anything, stands in the way of `command`.
fn is_open(round: &Round, command: Command) -> bool {
    matches!(
        round.check(command),
        Ok(()) | Err(Refusal::TooFewHours | Refusal::TooLittleEngineering)
    )
}
