//! The dialogs that a first throw does not need. They are a download of their own.

mod day;
mod ending;
mod extra_throws;
mod game_over;
mod legend;
mod lesson;
mod list;
mod missions;
mod nearest_offer;
mod offer;
mod offers;
mod pack_failed;
mod purchase;
mod rewards;
mod style;
mod sync_status;
mod wallet;

pub use extra_throws::ExtraThrowsPrompt;
pub use game_over::RoundResult;
pub use legend::{Legend, tips_for};
pub use purchase::BuyPrompt;

use super::start::LevelButton;
use crate::components::lazy::View;
use crate::components::{Button, LiveRegion, Look};
use crate::games::trail::narration;
use crate::games::trail::state::{Action, Announcement, Dialog, Finished, Model, Transaction};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::{Delay, GameState};
use arcade_rules::trail::{Command, Lesson, PowerUp};
use day::DayTerms;
use ending::Ending;
use lesson::LessonDialog;
use list::Balance;
use missions::Missions;
use nearest_offer::nearest_offer;
use offers::Offers;
use pack_failed::PackFailed;
use purchase::OrderPrompt;
use rewards::Rewards;
use std::rc::Rc;
use wallet::Wallet;
use yew::prelude::*;

/// A state in which one of these dialogs is shown, and a result's Share button.
#[derive(Properties)]
pub struct DeferredDialog {
    model: Rc<Model>,
    share: Html,
}

impl PartialEq for DeferredDialog {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model) && self.share == other.share
    }
}

impl DeferredDialog {
    pub fn of(model: &Rc<Model>, share: &Html) -> Option<Self> {
        let is_one = match model.dialog {
            Some(Dialog::Lesson(Lesson::Match)) => false,
            Some(_) => true,
            None if model.shown.is_busy => false,
            None => {
                model.finished.is_some()
                    || model.open_round().is_some_and(|round| round.offers_extra_throws())
            }
        };
        is_one.then(|| Self { model: model.clone(), share: share.clone() })
    }

    pub fn close_action(&self) -> Action {
        if self.model.dialog.is_some() { Action::Close } else { Action::ToMap }
    }
}

#[wasm_split(trail_deferred, fallible)]
pub fn load() -> Result<View<DeferredDialog>, SplitLoaderError> {
    Ok(|props| html! { <DeferredDialogView ..props /> })
}

/// What goes beside the map or the board, and can come a moment after them.
#[wasm_split(trail_deferred, fallible)]
pub fn load_extras() -> Result<View<(Rc<Model>, Text)>, SplitLoaderError> {
    Ok(|(model, text)| {
        html! {
            <>
                <LiveRegion test_id="speech" text={narration::latest(&text, &model)} />
                if model.round().is_none() && !model.shell.is_side_round {
                    {nearest_offer(&model, true)}
                }
            </>
        }
    })
}

#[component]
fn DeferredDialogView(DeferredDialog { model, share }: &DeferredDialog) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let on_close = dispatch.on(Action::Close);
    let (progress, today) = (model.progress(), model.today());
    let (profile, outbox) = (model.shell.save.profile.clone(), model.shell.save.outbox.clone());
    let (owned, has_account) = (progress.diamonds().0, model.setup.account.is_some());
    let balance = Balance {
        diamonds: owned,
        has_gained: matches!(model.announcement, Announcement::Gain(_)),
    };
    let terms = DayTerms {
        minutes_left: model.minutes_left_today(),
        diamonds_left: model.account().diamonds_left(today),
        diamonds_waiting: model.account().diamonds_waiting,
    };
    let needs_sign_in = model.shell.delay == Some(Delay::NeedsSignIn);
    match (&model.dialog, &model.finished) {
        (&Some(Dialog::Lesson(lesson)), _) => html! { <LessonDialog {lesson} /> },
        (&Some(Dialog::PackFailed(level)), _) => html! { <PackFailed {level} /> },
        (Some(Dialog::Help), _) => html! {
            if let Some(level) = model.open_round().map(|round| round.level()) {
                <LessonDialog lesson={level.lesson.unwrap_or(Lesson::Match)}>
                    <Legend tips={Rc::new(tips_for(&level.board, level.lesson))} />
                </LessonDialog>
            }
        },
        (Some(Dialog::Missions), _) => html! { <Missions {profile} {today} {terms} {balance} /> },
        (Some(Dialog::Rewards), _) => {
            let stock = PowerUp::ALL.map(|power_up| model.stock(power_up));
            html! { <Rewards {profile} {today} {terms} {balance} {stock} {has_account} /> }
        }
        (&Some(Dialog::Buy(power_up)), _) => {
            let on_buy = dispatch.on(Action::buy(Transaction::Buy(power_up), progress.diamonds()));
            html! { <BuyPrompt {power_up} {owned} {on_buy} {on_close} /> }
        }
        (Some(Dialog::Offers), _) => html! {
            <Offers {outbox} {balance} {has_account} {needs_sign_in} />
        },
        (Some(Dialog::Order(offer)), _) => html! { <OrderPrompt offer={offer.clone()} {owned} /> },
        (Some(Dialog::Wallet), _) => {
            html! { <Wallet {outbox} {balance} {needs_sign_in} {today} /> }
        }
        (Some(Dialog::Ending), _) => html! { <Ending stars={progress.total_stars()} /> },
        (None, Some(Finished { round, settled })) => html! {
            <RoundResult
                round={round.clone()}
                settled={*settled}
                won_title={text.count("trail.over.won", round.level().id.0)}
                still_to_go={narration::still_to_go(&text, round)}
                share={share.clone()}
                offer={nearest_offer(model, false)}
                on_retry={dispatch.on(Action::Retry)}
                on_exit={dispatch.on(Action::ToMap)}
            >
                if let Some(level) = round.level().id.next() {
                    <LevelButton {level} label={text.get("trail.next")} is_starting={model.wanted.is_some()} test_id="next-level" />
                } else {
                    <Button
                        look={Look::Main}
                        label={text.get("result.continue")}
                        test_id="next-level"
                        onclick={dispatch.on(Action::Open(Dialog::Ending))}
                    />
                }
            </RoundResult>
        },
        _ => html! {
            if let Some(round) = model.open_round() {
                <ExtraThrowsPrompt
                    is_last_chance={round.offers_extra_throws()}
                    still_to_go={narration::still_to_go(&text, round)}
                    stock={model.stock(PowerUp::ExtraThrows)}
                    diamonds={owned}
                    on_use={dispatch.on(Action::Play(Command::ExtraThrows))}
                    on_buy={dispatch.on(Action::buy_extra_throws(progress.diamonds()))}
                    on_decline={if round.offers_extra_throws() { dispatch.on(Action::Play(Command::GiveUp)) } else { on_close }}
                />
            }
        },
    }
}
