//! What any component can ask for.

use super::device::{Device, Switch};
use super::focus::Layer;
use super::identity::{Identity, Player};
use super::layout_effect::use_layout_effect;
use super::services::Services;
use crate::platform::emitter::Emitter;
use crate::platform::runtime::spawn;
use crate::platform::text::Text;
use crate::platform::{audio, theme};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
struct Shared {
    services: Rc<Services>,
    text: Text,
    device: Rc<Device>,
    identity: Identity,
}

impl PartialEq for Shared {
    /// A page has only one set of services.
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.device, &self.identity) == (&other.text, &other.device, &other.identity)
    }
}

#[hook]
fn use_shared() -> Shared {
    use_context().expect("every component is inside a ShellProvider")
}

#[hook]
pub fn use_services() -> Rc<Services> {
    use_shared().services
}

/// The catalogue, in the player's language.
#[hook]
pub fn use_text() -> Text {
    use_shared().text
}

/// The player's settings.
#[hook]
pub fn use_device() -> Rc<Device> {
    use_shared().device
}

#[hook]
pub fn use_identity() -> Identity {
    use_shared().identity
}

/// Whose saves are open; `None` for the guest's.
#[hook]
pub fn use_player() -> Option<Player> {
    use_identity().player().cloned()
}

/// Has the browser's Back call `on_back`, while it is the latest handler in the highest layer.
#[hook]
pub fn use_back(layer: Layer, on_back: Option<Callback<()>>) {
    let back = use_services().back.clone();
    let handler = use_mut_ref(|| None);
    use_memo(on_back.is_some(), |is_wanted| is_wanted.then(|| back.add(layer, handler.clone())));
    handler.replace(on_back);
}

/// A screen's or dialog's element that has the focus when nothing else should. When it appears or
/// goes, the second half of a double press is ignored.
#[hook]
pub fn use_focus_place(layer: Layer) -> NodeRef {
    let (services, node) = (use_services(), use_node_ref());
    let (place, opener) = (node.clone(), use_mut_ref(|| None));
    {
        let (services, place, opener) = (services.clone(), place.clone(), opener.clone());
        let is_placed = opener.borrow().is_some();
        let add_place: Box<dyn FnOnce()> = Box::new(move || {
            services.double_press.screen_changed(layer >= Layer::Dialog);
            opener.replace(Some(services.focus.add_place(layer, &place)));
        });
        use_layout_effect((!is_placed).then_some(add_place));
    }
    use_effect_with((), move |()| {
        move || {
            services.double_press.screen_changed(false);
            services.focus.remove_place(&place, opener.take().flatten());
        }
    });
    node
}

/// Renders the component again whenever `changes` emits. It must be the same emitter each time.
#[hook]
pub fn use_changes(changes: &Emitter<()>) {
    let update = use_force_update();
    use_memo((), |()| changes.subscribe(move |()| update.force_update()));
}

#[derive(PartialEq, Properties)]
pub struct ShellProviderProps {
    pub children: Html,
}

/// Shows its children once it is known whose saves to open, and where they are.
#[component]
pub fn ShellProvider(props: &ShellProviderProps) -> Html {
    let services = use_state(|| None::<Rc<Services>>);
    let update = use_force_update();
    {
        let services = services.setter();
        use_effect_with((), |()| {
            spawn(async move { services.set(Some(Rc::new(Services::connect().await))) });
        });
    }
    use_memo(services.is_some(), |_| {
        let services = services.as_ref()?;
        let Services { text, device, account, .. } = &**services;
        let subscriptions = [&text.changes, &device.current.changes, &account.identity.changes]
            .map(|changes| {
                let update = update.clone();
                changes.subscribe(move |()| update.force_update())
            });
        Some((subscriptions, services.listen()))
    });
    let device = services.as_ref().map(|services| services.device.current.get());
    use_effect_with(device.clone(), |device| _ = device.as_deref().map(apply));

    let Some((services, device)) = (*services).clone().zip(device) else { return html! {} };
    let (text, identity) = (services.text.get(), services.account.identity.get());
    html! {
        <ContextProvider<Shared> context={Shared { services, text, device, identity }}>
            {props.children.clone()}
        </ContextProvider<Shared>>
    }
}

/// Carries out the settings that act on the whole page.
fn apply(device: &Device) {
    audio::set_channels(device.channels());
    for switch in [Switch::HighContrast, Switch::ReducedMotion] {
        theme::mark(switch.name(), device.is_on(switch));
    }
}
