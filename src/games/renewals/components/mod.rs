//! The dashboard around the canvas, and whichever screen is over it.

mod chart;
mod dialogs;
mod dock;
mod hud;
mod meter;
mod portfolio;
mod revenue;
mod roster;
mod start;
mod stocks;
mod tutorial;

pub use chart::Axes;
pub use dialogs::SideDebrief;

use super::attention::{awaits_check_in, deepest, first_to_tap};
use super::narration;
use super::state::{Action, Dialog, Model};
use crate::components::lazy::{Lazy, Load, OnDemand, use_lazy};
use crate::components::{Pause, ScreensProps, StartBar};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use crate::shell::pause::PauseChange;
use crate::shell::state::GameState;
use arcade_rules::renewals::Mode;
use chart::LeadIn;
use dialogs::DeferredDialog;
use dock::{BoostButton, Guide, NewsLine, Team};
use hud::RoundHud;
use portfolio::OwnPortfolioProps;
use start::StartScreen;
use stocks::Stocks;
use tutorial::HowToPlay;
use yew::prelude::*;

#[component]
pub fn Screens(props: &ScreensProps<Model>) -> Html {
    let (text, dispatch, model) = (use_text(), use_dispatch::<Model>(), &props.model);
    let (round, is_slow) = (model.saved_round(), model.profile().slow_clock);
    let roster = use_lazy(|| Box::pin(roster::load()), false);
    let is_side_round = model.shell.is_side_round;
    let deferred = DeferredDialog::of(model, &props.slots);
    let (dialogs, lesson) =
        (use_lazy(|| Box::pin(dialogs::load()), deferred.is_some()), model.lesson());
    let dialog = match (model.dialog, deferred) {
        (_, Some(deferred)) => {
            let on_close = dispatch.on(deferred.close_action());
            dialogs.dialog(deferred, Layer::Dialog, on_close)
        }
        (Some(Dialog::Tutorial(mode)), _) => {
            let is_first = !model.profile().has_seen_tutorial(mode);
            // It must not take the place of a round that has begun, or of the player's own accounts.
            let offers_practice = mode == Mode::Classic
                && !is_side_round
                && !model.is_practising()
                && round.is_none_or(|round| round.day() == 0 && round.labels().is_none());
            html! { <HowToPlay {mode} {is_first} {offers_practice} /> }
        }
        (Some(Dialog::OwnPortfolio), None) => {
            let load: Load<OwnPortfolioProps> = || Box::pin(portfolio::load());
            let props = OwnPortfolioProps {
                settings: model.setup.settings,
                fixed_seed: model.setup.fixed_seed,
            };
            html! { <OnDemand<OwnPortfolioProps> {load} {props} on_close={dispatch.on(Action::CloseDialog)} /> }
        }
        _ if model.can_pause() && model.shell.is_paused() => html! {
            <Pause
                quit_detail="renewals.quit_detail"
                on_resume={dispatch.on_pause(PauseChange::Resume)}
                on_quit={dispatch.on(Action::Exit)}
            />
        },
        _ => html! {},
    };
    let lead_in = round.filter(|_| model.is_running() && model.count_in > 0).and_then(|round| {
        lesson.map(|(_, index)| &round.customers()[index]).or(first_to_tap(round))
    });
    html! {
        <>
            <div class={if round.is_some() { "dashboard" } else { "dashboard idle" }}>
                if let Some(round) = round {
                    <RoundHud
                        mode={round.mode()}
                        day={round.day()}
                        score={round.score()}
                        can_pause={model.can_pause()}
                    />
                } else {
                    <StartBar on_help={dispatch.on(Action::Open(Dialog::Tutorial(Mode::Classic)))} />
                }
                <div class={if model.is_armed { "chart armed" } else { "chart" }}>
                    <Axes is_in_round={round.is_some()} {is_slow} />
                    {props.children.clone()}
                    if let Some(customer) = lead_in {
                        <LeadIn coached={(model.coaching > 0).then(|| customer.clone())} beat={model.count_in} />
                    }
                </div>
                if let Some((round, roster_round)) = round.zip(model.roster_round.as_ref()) {
                    if let Lazy::Ready(view) = roster {
                        {view((model.clone(), text.clone()))}
                    }
                    <div class="dock">
                        {props.slots.round.clone()}
                        if let Some((lesson, index)) = lesson {
                            <Guide {lesson} firm={narration::name(&text, round, index)} />
                        }
                        <NewsLine round={roster_round.clone()} headline={model.headline.shown.clone()} />
                        if round.mode() == Mode::Advanced {
                            <Team
                                stocks={Stocks::of(round)}
                                to_check_in={deepest(round).filter(|(_, one)| awaits_check_in(round, one)).map(|(index, _)| index)}
                            />
                        } else {
                            <BoostButton
                                days_left={round.boost_wait_days()}
                                settings={*round.settings()}
                                days_per_second={model.days_per_second()}
                                is_armed={model.is_armed}
                            />
                        }
                    </div>
                } else if !is_side_round {
                    <StartScreen
                        profile={model.shell.save.profile.clone()}
                        fixed_seed={model.setup.fixed_seed}
                        daily={props.slots.start.clone()}
                    />
                }
            </div>
            {dialog}
        </>
    }
}
