//! The map or the round, and whichever dialog is over it.

pub mod dialogs;
pub mod field;
pub mod hud;
mod level_map;
mod pending;
pub mod pieces;
pub mod prompts;
mod start;
pub mod tray;
pub mod tutorial;

pub use level_map::LEVELS_PER_STRETCH;
pub use pieces::landscape;

use super::hint;
use super::state::{Action, Dialog, Model};
use crate::components::ScreensProps;
use crate::components::lazy::{Lazy, use_lazy};
use crate::platform::runtime;
use crate::shell::context::{use_back, use_text};
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use crate::shell::state::GameState;
use arcade_rules::trail::{MAX_EXTRA_THROWS_USES, PowerUp};
use dialogs::DeferredDialog;
use field::OverField;
use gloo::timers::callback::Timeout;
use hud::RoundHud;
use start::MapScreen;
use tray::Tray;
use tutorial::{HowToPlay, first_demonstration};
use yew::prelude::*;

#[component]
pub fn Screens(props: &ScreensProps<Model>) -> Html {
    let (text, dispatch, model) = (use_text(), use_dispatch::<Model>(), &props.model);
    let deferred = DeferredDialog::of(model, &props.slots.result);
    let dialogs = use_lazy(|| Box::pin(dialogs::load()), deferred.is_some());
    let extras = use_lazy(|| Box::pin(dialogs::load_extras()), false);
    let (round, shown, hint) = (model.round(), model.shown, hint::hint(model));
    use_back(Layer::Screen, round.map(|_| dispatch.on(Action::ToMap)));
    // The map's missions and gift change with the day, and their dialogs count down to that.
    let tick = round.is_none().then(|| dispatch.on(Action::Tick));
    use_effect(move || {
        let timer =
            tick.map(|tick| Timeout::new(runtime::ms_to_next_minute(), move || tick.emit(())));
        || drop(timer)
    });
    let is_side_round = model.shell.is_side_round;
    let is_low = shown.is_low();
    let dialog = match (deferred, &model.dialog, model.open_round()) {
        (Some(deferred), ..) => {
            let on_close = dispatch.on(deferred.close_action());
            dialogs.dialog(deferred, Layer::Dialog, on_close)
        }
        (_, &Some(Dialog::Lesson(lesson)), _) => {
            html! { <HowToPlay {lesson} demonstration={first_demonstration()} /> }
        }
        (.., Some(_)) if model.shell.is_paused() => {
            prompts::pause(&text, &dispatch, Action::Quit, Action::Open(Dialog::Help))
        }
        _ => html! {},
    };
    html! {
        <>
            // It is there behind the map too, not laid out, because the canvas must keep its place.
            <div
                class="arena"
                data-land={round.map(|round| pieces::landscape(round.level().id))}
                data-show={if shown.is_busy { "moving" } else { "still" }}
            >
                if let Some(round) = round {
                    <RoundHud<Model>
                        score={shown.score}
                        left={shown.bubbles}
                        left_caption="trail.left_caption"
                        stars={round.level().stars_for(shown.score)}
                        star_scores={round.level().star_scores}
                    />
                }
                <div class="glade">
                    <i class="launcher" />
                    <i class={if is_low { "frog sad" } else { "frog" }} />
                    {props.children.clone()}
                    if let Some(round) = round {
                        <OverField<Model>
                            level={round.level().id}
                            throws={shown.throws}
                            {is_low}
                            rows_above={shown.rows_above}
                            hint={hint.map(|hint| (hint, model.missile(round)))}
                        />
                    }
                </div>
                if let Some(round) = round {
                    <Tray<Model>
                        stock={PowerUp::ALL.map(|power_up| model.stock(power_up))}
                        armed={model.armed}
                        can_extend={round.used(PowerUp::ExtraThrows) < MAX_EXTRA_THROWS_USES}
                        is_lent={is_side_round}
                        {hint}
                    >
                        {props.slots.round.clone()}
                    </Tray<Model>>
                }
            </div>
            if let Lazy::Ready(view) = extras {
                {view((model.clone(), text.clone()))}
            }
            if round.is_none() && !is_side_round {
                <MapScreen
                    profile={model.shell.save.profile.clone()}
                    today={model.today()}
                    place={model.place()}
                    is_starting={model.wanted.is_some()}
                    pending={if model.dialog.is_none() { model.unsent() } else { 0 }}
                    daily={props.slots.start.clone()}
                    slots={props.slots.map.clone()}
                />
            }
            {dialog}
        </>
    }
}
