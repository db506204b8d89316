//! The HUD and buttons around the canvas, and whichever screen is over it.

mod collect_button;
mod dialogs;
mod field;
mod hud;
mod impact;
mod pieces;
mod start;
mod tutorial;

use super::state::{Action, Dialog, Model};
use crate::components::lazy::{Lazy, use_lazy};
use crate::components::{Pause, ScreensProps};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use crate::shell::pause::PauseChange;
use crate::shell::state::GameState;
use arcade_rules::coin_shooter::Command;
use collect_button::{CollectButton, Collectable};
use dialogs::DeferredDialog;
use field::{Hint, OverField};
use hud::RoundHud;
use start::StartScreen;
use tutorial::HowToPlay;
use yew::prelude::*;

#[component]
pub fn Screens(props: &ScreensProps<Model>) -> Html {
    let (text, dispatch, model) = (use_text(), use_dispatch::<Model>(), &props.model);
    let deferred = DeferredDialog::of(model, &props.slots.result);
    let dialogs = use_lazy(|| Box::pin(dialogs::load()), deferred.is_some());
    let narration = use_lazy(|| Box::pin(dialogs::load_narration()), false);
    let (round, collectable) = (model.round(), Collectable::of(model));
    let is_side_round = model.shell.is_side_round;
    let is_waiting = model.is_running() && !model.shown.is_busy;
    html! {
        <>
            <div class={classes!("stall", round.is_none().then_some("closed"), model.score_flip.then_some("beat"))}>
                <i class="awning" />
                if let Some(round) = round {
                    <RoundHud
                        level={round.record().level}
                        score={model.shown.score}
                        area_ball_points={round.settings().area_ball_points}
                        can_pause={model.can_pause()}
                    />
                }
                <div class="field">
                    {props.children.clone()}
                    if let Some(round) = round {
                        <OverField
                            shots={model.shown.shots}
                            new_level={(is_waiting && round.shots_fired() == 0).then(|| round.record().level)}
                            shuffle_cost={model.offers_shuffle.then(|| round.settings().shuffle_cost)}
                        >
                            if is_waiting && model.shows_hint {
                                <Hint key={model.hints} round={round.clone()} />
                            }
                        </OverField>
                    }
                </div>
                <div class="counter">
                    if is_side_round {
                        <div class="collecting">{props.slots.round.clone()}</div>
                    } else if model.can_pause() {
                        <CollectButton {collectable} />
                    }
                </div>
            </div>
            if round.is_none() && !is_side_round {
                <StartScreen
                    profile={model.shell.save.profile.clone()}
                    settings={model.setup.settings.level(model.profile().level)}
                    {collectable}
                    causes={model.causes()}
                    daily={props.slots.start.clone()}
                />
            }
            if let Lazy::Ready(view) = narration {
                {view((model.clone(), text))}
            }
            if let Some(deferred) = deferred {
                {{
                    let on_close = dispatch.on(deferred.close_action());
                    dialogs.dialog(deferred, Layer::Dialog, on_close)
                }}
            } else if model.dialog == Some(Dialog::Tutorial) {
                <HowToPlay />
            } else if model.can_pause() && model.shell.is_paused() {
                <Pause
                    quit_detail={(!is_side_round).then_some("coin-shooter.points_stay")}
                    on_resume={dispatch.on_pause(PauseChange::Resume)}
                    on_quit={dispatch.on(Action::Play(Command::Quit))}
                />
            }
        </>
    }
}
