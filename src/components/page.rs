use super::lazy::{Lazy, use_lazy};
use super::navigation::Navigation;
use super::overlays;
use super::settings::{self, SettingsProps};
use crate::platform::host::HostMessage;
use crate::shell::context::{use_identity, use_player, use_services};
use crate::shell::focus::Layer;
use crate::shell::identity::IdentityEvent;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub children: Html,
    #[prop_or_default]
    pub go_home: Option<Callback<()>>,
}

/// What every page has around it, in the arcade or embedded.
#[component]
pub fn Page(props: &PageProps) -> Html {
    let services = use_services();
    let shows_settings = use_state_eq(|| false);
    let settings = use_lazy(|| Box::pin(settings::load()), *shows_settings);
    let is_asking = use_identity().is_asking();
    let overlays = use_lazy(|| Box::pin(overlays::load()), is_asking);
    let account = services.account.clone();
    let as_guest = use_callback((), move |(), ()| account.apply(IdentityEvent::ChoseGuest));
    let open_settings = use_callback(shows_settings.setter(), |(), shows| shows.set(true));
    let on_close = use_callback(shows_settings.setter(), |(), shows| shows.set(false));
    // The game must not run on beneath the settings.
    use_memo((), |()| {
        let on_close = on_close.clone();
        Some(services.host.as_ref()?.messages.subscribe(move |message| {
            if matches!(message, HostMessage::Resume) {
                on_close.emit(());
            }
        }))
    });

    html! {
        <ContextProvider<Navigation> context={Navigation { open_settings, go_home: props.go_home.clone() }}>
            <PerPlayer>{props.children.clone()}</PerPlayer>
            if *shows_settings {
                {settings.dialog(SettingsProps { on_close: on_close.clone() }, Layer::Settings, on_close)}
            }
            if is_asking || matches!(overlays, Lazy::Ready(_)) {
                {overlays.dialog((), Layer::Account, as_guest)}
            }
        </ContextProvider<Navigation>>
    }
}

#[derive(PartialEq, Properties)]
struct PerPlayerProps {
    children: Html,
}

/// Mounts its children anew for each player, so nothing of one player's is left for the next.
/// It is a component because Yew ignores the keys of elements when it compares children.
#[component]
fn PerPlayer(props: &PerPlayerProps) -> Html {
    let key = use_player().map_or("guest".into(), |id| format!("player:{id}"));
    html! { <div {key} class="fill">{props.children.clone()}</div> }
}
