//! The one canvas component. It hosts a game's reducer, and the game's screens wrap it.

use super::pause::PauseChange;
use super::stage::{Scene, Stage};
use crate::platform::audio::{self, Tune};
use crate::platform::text::text;
use crate::platform::{device, host, js, page, sprites};
use gloo::utils::document;
use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

/// What the shell asks of a game. The implementing type is the reducer's state.
pub trait Game: Reducible + Sized + 'static {
    type Scene: Scene;

    /// The game's folder in `assets/`, the prefix of its texts, and its page's class.
    const NAME: &str;
    const TUNE: &Tune;

    /// The current player's game, as it was saved.
    fn open() -> Self;
    fn scene(dispatch: Callback<Self::Action>) -> Self::Scene;
    /// Brings the scene up to this state.
    fn direct(&self, scene: &mut Self::Scene);
    /// Makes what is called with each new state, to save it and to talk to the server and the host.
    fn keeper(self: &Rc<Self>, dispatch: Callback<Self::Action>) -> Keeper<Self>;
    fn pause(change: PauseChange) -> Self::Action;
    /// Whether a drag belongs to the game, and so must not scroll any page.
    fn is_in_play(&self) -> bool;
    fn has_music(&self) -> bool {
        self.is_in_play()
    }
    /// The HUD and the screens. The canvas must keep its place among them.
    fn view(self: &Rc<Self>, shell: Shell<Self::Action>, canvas: Html) -> Html;
}

pub type Keeper<G> = Box<dyn Fn(&Rc<G>)>;

/// What a game's screens can reach.
pub struct Shell<A> {
    pub dispatch: Callback<A>,
    /// Leads to the arcade's menu. An embed has none.
    pub exit: Option<Callback<()>>,
    /// Changes with any setting of the device, the language included.
    pub device_revision: u32,
}

impl<A: Clone + 'static> Shell<A> {
    /// A callback that dispatches `action`.
    pub fn on(&self, action: A) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }
}

impl<A> Clone for Shell<A> {
    fn clone(&self) -> Self {
        Self { dispatch: self.dispatch.clone(), exit: self.exit.clone(), ..*self }
    }
}

#[derive(Properties)]
pub struct GameCanvasProps {
    pub exit: Option<Callback<()>>,
}

/// The page renders again only when a setting of the device has changed, and then so must the game.
impl PartialEq for GameCanvasProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Lets the component hand the state on as the `Rc` that it is.
struct State<G>(Rc<G>);

impl<G: Game> Reducible for State<G> {
    type Action = G::Action;

    fn reduce(self: Rc<Self>, action: G::Action) -> Rc<Self> {
        Rc::new(Self(self.0.clone().reduce(action)))
    }
}

/// Runs a game's reducer and keeper without its screens, for as long as the result is kept.
pub fn run_unseen<G: Game>() -> Rc<dyn Any> {
    let unseen = Rc::new((RefCell::new(Rc::new(G::open())), OnceCell::<Keeper<G>>::new()));
    let weak = Rc::downgrade(&unseen);
    let dispatch = Callback::from(move |action| {
        let Some(unseen) = weak.upgrade() else { return };
        let next = unseen.0.borrow().clone().reduce(action);
        unseen.0.replace(next);
        // Later, as after a render: the keeper may be the one who dispatched.
        js::spawn(async move {
            let latest = unseen.0.borrow().clone();
            unseen.1.get().iter().for_each(|keeper| keeper(&latest));
        });
    });
    let first = unseen.0.borrow().clone();
    unseen.1.get_or_init(|| first.keeper(dispatch))(&first);
    unseen
}

/// What lives as long as the page and is not state.
struct Backstage<G: Game> {
    dispatch: Callback<G::Action>,
    scene: Rc<RefCell<G::Scene>>,
    keeper: Keeper<G>,
    stage: OnceCell<Rc<Stage>>,
    area: NodeRef,
    canvas: NodeRef,
}

#[component]
pub fn GameCanvas<G: Game>(props: &GameCanvasProps) -> Html {
    let state = use_reducer(|| State(Rc::new(G::open())));
    let (model, dispatcher) = (state.0.clone(), state.dispatcher());
    let backstage = use_memo((), |()| {
        let dispatch = Callback::from(move |action| dispatcher.dispatch(action));
        Backstage {
            scene: Rc::new(RefCell::new(G::scene(dispatch.clone()))),
            keeper: model.keeper(dispatch.clone()),
            dispatch,
            stage: OnceCell::new(),
            area: NodeRef::default(),
            canvas: NodeRef::default(),
        }
    });
    let (behind, latest) = (backstage.clone(), model.clone());
    use_effect(move || {
        (behind.keeper)(&latest);
        behind.stage.get().iter().for_each(|stage| stage.catch_up());
        latest.direct(&mut behind.scene.borrow_mut());
        if let Some(stage) = behind.stage.get() {
            stage.wake();
        }
    });
    use_effect_with(model.is_in_play(), |&is_in_play| {
        if is_in_play && document().has_focus().unwrap_or(false) {
            host::tell("playing", &[]);
        }
    });
    use_effect_with(model.has_music(), |&has_music| {
        audio::set_tune(has_music.then_some(G::TUNE));
        || audio::set_tune(None)
    });
    let behind = Rc::downgrade(&backstage);
    use_effect_with((), move |()| {
        js::spawn(async move {
            let sheet = sprites::load(&[G::NAME, "/sprites.svg"].concat()).await;
            behind.upgrade().and_then(|behind| behind.open_stage(sheet));
        });
    });

    let label = text(&[G::NAME, ".board"].concat());
    let canvas = html! { <canvas ref={&backstage.canvas} data-testid="board" tabindex="0" role="application" aria-label={label} /> };
    let shell = Shell {
        dispatch: backstage.dispatch.clone(),
        exit: props.exit.clone(),
        device_revision: device::revision(),
    };
    html! {
        <main ref={&backstage.area} class={["game ", G::NAME].concat()} data-playing={model.is_in_play().then_some("")}>
            {model.view(shell, canvas)}
        </main>
    }
}

impl<G: Game> Backstage<G> {
    fn open_stage(&self, sheet: Option<web_sys::HtmlImageElement>) -> Option<()> {
        let area: web_sys::Element = self.area.cast()?;
        let stage = Stage::open(
            self.scene.clone(),
            &area,
            &self.canvas.cast()?,
            sheet,
            self.dispatch.reform(G::pause),
        )?;
        self.stage.get_or_init(|| stage).wake();
        // Until then the style sheet shows a spinner in place of the game.
        area.set_attribute("data-ready", "").ok();
        page::announce_playable();
        Some(())
    }
}
