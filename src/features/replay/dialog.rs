use super::controls::{Control, Controls, Status};
use super::scene::{self, ReplayScene};
use crate::components::featured::Featured;
use crate::components::render_options;
use crate::platform::host::HostMessage;
use crate::platform::runtime::spawn;
use crate::render::{self, Scene, Stage};
use crate::shell::context::{use_device, use_services, use_text};
use std::rc::Rc;
use yew::prelude::*;

/// A finished round to replay.
#[derive(Clone)]
pub struct Recording<R> {
    /// Whose round it is.
    pub title: String,
    pub round: Rc<R>,
    /// The number of commands to start after.
    pub from: usize,
}

impl<R> Recording<R> {
    pub fn new(title: String, round: Rc<R>) -> Self {
        Self { title, round, from: 0 }
    }
}

#[derive(Properties)]
pub struct ReplayProps<G: Featured> {
    pub title: AttrValue,
    pub round: Rc<G::Rules>,
    pub from: usize,
    pub on_close: Callback<()>,
}

impl<G: Featured> PartialEq for ReplayProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.round == other.round
    }
}

#[component]
pub fn Replay<G: Featured>(props: &ReplayProps<G>) -> Html {
    let (text, device, canvas) = (use_text(), use_device(), use_node_ref());
    let (status, options) = (use_state_eq(Status::default), render_options(&device));
    let stage = use_state(|| None::<Rc<Stage<ReplayScene<G>>>>);
    {
        let own = scene::Props {
            round: props.round.clone(),
            from: props.from,
            text: text.clone(),
            device,
        };
        let (stage, status, canvas) = (stage.setter(), status.setter(), canvas.clone());
        use_effect_with((), move |()| {
            spawn(async move {
                let sheet = render::load_sheet(&[G::NAME, "/", G::SHEET_FILE].concat()).await;
                let scene = ReplayScene::new(own, Callback::from(move |now| status.set(now)));
                let opened = Stage::open(scene, &canvas, &canvas, sheet, Vec::new());
                opened.iter().for_each(|stage| stage.update(options, false, |_| {}));
                stage.set(opened);
            });
        });
    }
    let opened = (*stage).clone();
    let on_control = use_callback(opened.is_some(), move |control, _| {
        opened
            .iter()
            .for_each(|stage| stage.update(options, false, |scene| scene.control(control)));
    });
    let services = use_services();
    use_memo(on_control.clone(), |on_control| {
        let on_control = on_control.clone();
        services.host.as_ref().map(|host| {
            host.messages.subscribe(move |message| {
                if matches!(message, HostMessage::Pause) {
                    on_control.emit(Control::Pause);
                }
            })
        })
    });
    let canvas = html! { <canvas ref={canvas} role="img" aria-label={text.get("replay.board")} /> };
    html! {
        <Controls game={G::NAME} title={&props.title} status={*status} {on_control} on_close={&props.on_close}>
            {G::replay_field(&props.round, canvas)}
        </Controls>
    }
}
