//! The dialogs that a first throw does not need. They are a download of their own.

mod day;
mod extra_throws;
mod game_over;
mod list;
mod missions;
mod offer;
mod offers;
mod purchase;
mod rewards;
mod style;
mod wallet;

use super::tutorial::HowToPlay;
use crate::components::lazy::View;
use crate::games::trail::state::{Action, Dialog, Model, News};
use crate::shell::state::Delay;
use arcade_rules::trail::{Lesson, PowerUp};
use day::DayTerms;
use extra_throws::ExtraThrowsPrompt;
use game_over::{Ending, RoundResult};
use list::Balance;
use missions::Missions;
use offers::Offers;
use purchase::{BuyPrompt, OrderPrompt};
use rewards::Rewards;
use std::rc::Rc;
use wallet::Wallet;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

/// A state in which one of these dialogs is shown, and a result's Share button.
pub struct Later(Rc<Model>, Html);

impl Later {
    pub fn of(model: &Rc<Model>, share: &Html) -> Option<Self> {
        let is_one = match model.dialog {
            Some(Dialog::Lesson(Lesson::Match) | Dialog::PackFailed(_)) => false,
            Some(_) => true,
            None if model.shown.is_busy => false,
            None => {
                model.finished.is_some()
                    || model.open_round().is_some_and(|round| round.offers_extra_throws())
            }
        };
        is_one.then(|| Self(model.clone(), share.clone()))
    }

    pub fn way_out(&self) -> Action {
        if self.0.dialog.is_some() { Action::Close } else { Action::ToMap }
    }
}

#[wasm_split(trail_deferred, fallible)]
pub fn load() -> Result<View<Later>, SplitLoaderError> {
    Ok(view)
}

fn view(Later(model, share): Later) -> Html {
    let (progress, today) = (model.progress(), model.today());
    let (profile, outbox) = (model.shell.save.profile.clone(), model.shell.save.outbox.clone());
    let (owned, has_account) = (progress.diamonds().0, model.setup.account.is_some());
    let balance = Balance { diamonds: owned, has_gained: matches!(model.news, News::Gain(_)) };
    let terms = DayTerms {
        minutes_left: model.minutes_left_today(),
        diamonds_left: model.account().diamonds_left(today),
        diamonds_waiting: model.account().diamonds_waiting,
    };
    let needs_sign_in = model.shell.delay == Some(Delay::NeedsSignIn);
    match (&model.dialog, &model.finished) {
        (&Some(Dialog::Lesson(lesson)), _) => html! { <HowToPlay {lesson} /> },
        (Some(Dialog::Missions), _) => html! { <Missions {profile} {today} {terms} {balance} /> },
        (Some(Dialog::Rewards), _) => {
            let stock = PowerUp::ALL.map(|power_up| model.stock(power_up));
            html! { <Rewards {profile} {today} {terms} {balance} {stock} {has_account} /> }
        }
        (&Some(Dialog::Buy(power_up)), _) => html! { <BuyPrompt {power_up} {owned} /> },
        (Some(Dialog::Offers), _) => html! {
            <Offers {outbox} {balance} {has_account} {needs_sign_in} />
        },
        (Some(Dialog::Order(offer)), _) => html! { <OrderPrompt offer={offer.clone()} {owned} /> },
        (Some(Dialog::Wallet), _) => {
            html! { <Wallet {outbox} {balance} {needs_sign_in} {today} /> }
        }
        (Some(Dialog::Ending), _) => html! { <Ending stars={progress.total_stars()} /> },
        (None, Some(finished)) => {
            html! { <RoundResult finished={finished.clone()} is_starting={model.wanted.is_some()} {share} /> }
        }
        _ => html! {
            if let Some(round) = model.open_round() {
                <ExtraThrowsPrompt
                    is_last_chance={round.offers_extra_throws()}
                    bubbles={round.board().bubbles_left()}
                    stock={model.stock(PowerUp::ExtraThrows)}
                />
            }
        },
    }
}
