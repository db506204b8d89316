//! The one canvas component. It hosts a game's reducer and scene, and the game's screens wrap it.

use super::game::{Game, ScreensProps, Slots};
use super::sync::SyncProps;
use super::use_sync::use_sync;
use crate::platform::host::HostEvent;
use crate::platform::input::Key;
use crate::platform::runtime::spawn;
use crate::platform::{audio, page};
use crate::render::{self, Scene, Stage};
use crate::shell::context::{use_device, use_focus_place, use_services, use_text};
use crate::shell::device::{Device, Switch};
use crate::shell::dispatch::Dispatch;
use crate::shell::focus::Layer;
use crate::shell::layout_effect::use_layout_effect;
use crate::shell::log::Cursor;
use crate::shell::pause::PauseChange;
use crate::shell::use_game::{Source, use_game};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct GameCanvasProps<G: Game> {
    pub source: Rc<Source<G>>,
    pub slots: Slots,
}

impl<G: Game> PartialEq for GameCanvasProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.slots == other.slots
    }
}

#[component]
pub fn GameCanvas<G: Game>(props: &GameCanvasProps<G>) -> Html {
    let (text, services) = (use_text(), use_services());
    let ((model, dispatch), stored) = (use_game(&props.source), props.source.stored.clone());
    let sync = use_sync(&*model, SyncProps { stored, dispatch: dispatch.clone(), is_seen: true });
    let (area, canvas) = (use_node_ref(), use_focus_place(Layer::Board));
    let is_ready = use_stage(&model, &dispatch, &area, &canvas) && !model.is_loading();

    use_effect_with(model.has_music(), |has_music| {
        audio::set_tune(has_music.then_some(G::TUNE));
        || audio::set_tune(None)
    });
    {
        let services = services.clone();
        use_effect_with((is_ready, model.is_running()), move |&(is_ready, is_running)| {
            if is_ready {
                services.announce_playable();
            }
            if is_running && page::has_focus() {
                services.tell_host(HostEvent::new("playing"));
            }
        });
    }
    use_effect(move || services.focus.restore());

    let is_running = model.is_running();
    let children = html! {
        <canvas
            ref={canvas}
            role="application"
            aria-label={text.get(&format!("{}.board", G::NAME))}
            tabindex="0"
            data-testid="board"
        />
    };
    html! {
        <main
            ref={area}
            class={format!("game {}", G::NAME)}
            data-ready={is_ready.then_some("")}
            data-playing={is_running.then_some("")}
        >
            <ContextProvider<Dispatch<G>> context={dispatch}>
                <G::Screens ..ScreensProps { model, children, slots: props.slots.clone() } />
            </ContextProvider<Dispatch<G>>>
            {sync}
        </main>
    }
}

/// Keeps the game's scene up with `model`, and says whether it is on the canvas yet.
/// `area` is where the pointer counts.
#[hook]
fn use_stage<G: Game>(
    model: &Rc<G>,
    dispatch: &Dispatch<G>,
    area: &NodeRef,
    canvas: &NodeRef,
) -> bool {
    let (text, device) = (use_text(), use_device());
    let stage = use_state(|| None::<Rc<Stage<G::Scene>>>);
    // `None` while no round is shown.
    let cursor = use_mut_ref(|| None::<Cursor>);
    {
        let (stage, dispatch) = (stage.setter(), dispatch.clone());
        let (area, canvas, text) = (area.clone(), canvas.clone(), text.clone());
        let props = use_memo((), |()| model.scene_props(&text, &device));
        use_effect_with((), move |()| {
            spawn(async move {
                let sheet = render::load_sheet(&[G::NAME, "/", G::SHEET_FILE].concat()).await;
                let on_pause = dispatch.on_pause(PauseChange::Choose);
                let on_output =
                    move |output: <G::Scene as Scene>::Output| dispatch.action(output.into());
                let scene = G::Scene::new((*props).clone(), on_output.into());
                let shortcuts =
                    vec![(Key::Escape, on_pause.clone()), (Key::Character('p'), on_pause)];
                stage.set(Stage::open(scene, &area, &canvas, sheet, shortcuts));
            });
        });
    }
    let (model, opened) = (model.clone(), (*stage).clone());
    use_layout_effect(Some(Box::new(move || {
        let Some(stage) = opened else { return };
        stage.update(render_options(&device), model.is_running(), |scene| {
            scene.set_props(model.scene_props(&text, &device));
            let (round, log) = (model.round(), &model.shell().log);
            let shown = cursor.replace(round.map(|_| log.end()));
            match (round, shown.as_ref().and_then(|shown| log.since(shown))) {
                (Some(round), Some(commands)) => {
                    commands.iter().for_each(|events| scene.play(round, events));
                }
                (None, _) if shown.is_none() => {}
                _ => scene.show(round),
            }
        });
    })));
    stage.is_some()
}

pub fn render_options(device: &Device) -> render::Options {
    render::Options {
        saves_battery: device.is_on(Switch::BatterySaver),
        reduces_motion: device.is_on(Switch::ReducedMotion),
        wants_contrast: device.is_on(Switch::HighContrast),
    }
}
