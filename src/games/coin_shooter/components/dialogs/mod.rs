//! The dialogs that a first shot does not need. They are a download of their own.

mod causes;
mod collect;
mod forfeit;
mod game_over;
mod level_up;
mod refused;
mod style;
mod thanks;

use super::collect_button::Collectable;
use crate::components::LiveRegion;
use crate::components::lazy::View;
use crate::games::coin_shooter::narration;
use crate::games::coin_shooter::save::Place;
use crate::games::coin_shooter::state::{Action, Dialog, Model};
use crate::platform::split::{SplitLoaderError, wasm_split};
use crate::platform::text::Text;
use crate::shell::state::GameState;
use arcade_rules::Coins;
use causes::{CauseCards, CausesDialog};
use collect::CollectDialog;
use forfeit::ForfeitPrompt;
use game_over::RoundResult;
use level_up::LevelUpModal;
use refused::RefusedDialog;
use std::rc::Rc;
use thanks::ThanksDialog;
use yew::prelude::*;

/// One of these dialogs, the state that it shows, and a result's Share button.
pub struct DeferredDialog(Kind, Rc<Model>, Html);

enum Kind {
    Refused,
    Collect,
    Causes,
    Thanks,
    Forfeit,
    LevelUp,
    Result,
}

impl DeferredDialog {
    pub fn of(model: &Rc<Model>, share: &Html) -> Option<Self> {
        let kind = match model.dialog {
            _ if model.profile().refusal.is_some() => Kind::Refused,
            Some(Dialog::Tutorial) => return None,
            Some(Dialog::Collect) => Kind::Collect,
            Some(Dialog::Causes) => Kind::Causes,
            Some(Dialog::Thanks) => Kind::Thanks,
            Some(Dialog::Forfeit) => Kind::Forfeit,
            None if model.shell.is_side_round => return None,
            None if model.profile().place == Place::LevelPrompt => Kind::LevelUp,
            None => model.shown_outcome().map(|_| Kind::Result)?,
        };
        Some(Self(kind, model.clone(), share.clone()))
    }

    pub fn close_action(&self) -> Action {
        if matches!(self.0, Kind::LevelUp | Kind::Result) {
            Action::Exit
        } else {
            Action::CloseDialog
        }
    }
}

#[wasm_split(coin_shooter_deferred, fallible)]
pub fn load() -> Result<View<DeferredDialog>, SplitLoaderError> {
    Ok(view)
}

#[wasm_split(coin_shooter_deferred, fallible)]
pub fn load_narration() -> Result<View<(Rc<Model>, Text)>, SplitLoaderError> {
    Ok(
        |(model, text)| html! { <LiveRegion test_id="narration" text={narration::latest(&text, &model)} /> },
    )
}

fn view(DeferredDialog(kind, model, share): DeferredDialog) -> Html {
    let (profile, shell, to_give) = (model.profile(), &model.shell, model.coins_to_give());
    match (kind, &profile.refusal, model.round()) {
        (Kind::Refused, Some(refusal), _) => html! { <RefusedDialog refusal={refusal.clone()} /> },
        (Kind::Collect, ..) => {
            let ((points, coins), mut causes) = (model.receipt(), model.causes());
            causes.retain(|cause| cause.is_open);
            let giving = (!causes.is_empty() && to_give > Coins(0))
                .then(|| html! { <CauseCards {causes} {to_give} /> });
            html! {
                <CollectDialog
                    status={collect::Status::of(shell)}
                    {points}
                    {coins}
                    balance={profile.balance}
                    remainder={model.shown_purse()}
                    is_sending={shell.is_sending}
                    is_unsaved={shell.is_unsaved}
                    {giving}
                />
            }
        }
        (Kind::Causes, ..) => html! { <CausesDialog causes={model.causes()} {to_give} /> },
        (Kind::Thanks, ..) => html! {
            if let Some(gift) = model.gift.clone() {
                <ThanksDialog {gift} {to_give} is_unsaved={shell.is_unsaved} />
            }
        },
        (Kind::Forfeit, ..) => html! { <ForfeitPrompt purse={shell.save.purse()} /> },
        (Kind::LevelUp, ..) => {
            let (level, settings) = (profile.level, &model.setup.settings);
            let (current, next) = (settings.level(level), settings.level(level.saturating_add(1)));
            html! { <LevelUpModal {level} {current} {next} /> }
        }
        (Kind::Result, _, Some(round)) => html! {
            <RoundResult
                round={round.clone()}
                best={profile.best_of(round.record().level)}
                collectable={Collectable::of(&model)}
                {share}
            />
        },
        (Kind::Refused | Kind::Result, ..) => html! {},
    }
}
