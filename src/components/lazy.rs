//! Components whose code is fetched after the first download.
//!
//! Such a component is reached only through a function marked `#[wasm_split(part, fallible)]`,
//! which returns its [`View`]. The build moves all that only such functions reach into their parts.

use super::button::{Button, Look};
use super::icon::Icon;
use super::modal::Modal;
use crate::platform::runtime::spawn;
use crate::platform::split::SplitLoaderError;
use crate::shell::context::{use_changes, use_services, use_text};
use crate::shell::focus::Layer;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo::timers::callback::Interval;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

const RETRY_MS: u32 = 20_000;

pub type View<Props> = fn(Props) -> Html;
pub type Load<Props> = fn() -> LocalBoxFuture<'static, Result<View<Props>, SplitLoaderError>>;

pub enum Lazy<Props> {
    Loading,
    /// With a callback that tries again.
    Failed(Callback<()>),
    Ready(View<Props>),
}

/// Loads as soon as the page is playable, or sooner if it `is_needed`. A load that has failed is
/// tried again when it is next needed, when the network is back, and now and then.
#[hook]
pub fn use_lazy<Props: 'static>(load: Load<Props>, is_needed: bool) -> Lazy<Props> {
    let fetch =
        move || async move { Some(Rc::new(load().await.ok()?) as Rc<dyn Any>) }.boxed_local();
    let (part, retry) = use_part(Rc::new(fetch), is_needed);
    match part {
        None => Lazy::Loading,
        Some(part) => part
            .and_then(|part| part.downcast_ref().copied())
            .map_or(Lazy::Failed(retry), Lazy::Ready),
    }
}

/// `None` if it could not be fetched.
type Part = Option<Rc<dyn Any>>;

/// The part once a try has ended, and a callback that tries again. It is not generic, so that the
/// program has only one copy of it.
#[hook]
fn use_part(
    fetch: Rc<dyn Fn() -> LocalBoxFuture<'static, Part>>,
    is_needed: bool,
) -> (Option<Part>, Callback<()>) {
    let services = use_services();
    use_changes(&services.is_playable.changes);
    let outcome = use_state(|| None);
    let start = {
        let outcome = outcome.setter();
        Callback::from(move |is_quiet: bool| {
            let (outcome, part) = (outcome.clone(), fetch());
            if !is_quiet {
                outcome.set(None);
            }
            spawn(async move { outcome.set(Some(part.await)) });
        })
    };
    let (is_ready, has_failed) =
        (matches!(*outcome, Some(Some(_))), matches!(*outcome, Some(None)));
    let is_wanted = is_needed || services.is_playable.get();
    let retry = start.reform(|()| false);
    {
        let retry = retry.clone();
        use_effect_with((is_wanted, is_needed), move |_| {
            if is_wanted && !is_ready {
                retry.emit(());
            }
        });
    }
    use_memo(has_failed, |has_failed| {
        let again = move || start.emit(true);
        has_failed.then(|| {
            (
                Interval::new(RETRY_MS, again.clone()),
                services.reconnected.subscribe(move |()| again()),
            )
        })
    });
    ((*outcome).clone(), retry)
}

impl<Props> Lazy<Props> {
    /// The dialog, or one that stands in for it. `on_close` is the way out of that.
    pub fn dialog(self, props: Props, layer: Layer, on_close: Callback<()>) -> Html {
        let on_retry = match self {
            Self::Ready(view) => return view(props),
            Self::Loading => None,
            Self::Failed(retry) => Some(retry),
        };
        html! { <Downloading {layer} {on_retry} {on_close} /> }
    }
}

#[derive(Properties)]
pub struct OnDemandProps<Props: PartialEq> {
    pub load: Load<Props>,
    pub props: Props,
    pub on_close: Callback<()>,
}

impl<Props: PartialEq> PartialEq for OnDemandProps<Props> {
    fn eq(&self, other: &Self) -> bool {
        self.props == other.props
    }
}

/// A dialog whose code is not fetched until it is shown.
#[component]
pub fn OnDemand<Props: Clone + PartialEq + 'static>(props: &OnDemandProps<Props>) -> Html {
    let (services, part) = (use_services(), use_lazy(props.load, true));
    // A link may have led here, past the page's own first screen.
    use_effect_with(matches!(part, Lazy::Loading), move |is_loading| {
        if !is_loading {
            services.announce_playable();
        }
    });
    part.dialog(props.props.clone(), Layer::Dialog, props.on_close.clone())
}

#[derive(PartialEq, Properties)]
struct DownloadingProps {
    layer: Layer,
    /// Given once the download has failed.
    on_retry: Option<Callback<()>>,
    on_close: Callback<()>,
}

#[component]
fn Downloading(props: &DownloadingProps) -> Html {
    let text = use_text();
    html! {
        <Modal test_id="downloading" title={text.get("boot.loading")} layer={props.layer} on_close={&props.on_close}>
            if let Some(onclick) = &props.on_retry {
                <p role="alert">{text.get("boot.failed")}</p>
                <Button
                    look={Look::Main}
                    label={text.get("boot.retry")}
                    icon={Icon::AGAIN}
                    test_id="retry-download"
                    {onclick}
                />
            } else {
                <i class="spinner" />
            }
            <Button label={text.get("dialog.close")} test_id="close-download" onclick={&props.on_close} />
        </Modal>
    }
}
