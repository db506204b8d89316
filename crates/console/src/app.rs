//! The frame around the pages, and who is signed in.

use crate::api::Api;
use crate::hooks::{Shared, shown, use_fetched};
use crate::pages::{
    ExperimentsPage, LogPage, OverviewPage, PlayersPage, Route, ShopPage, SignInPage,
};
use crate::{session, style};
use arcade_console_api::Status;
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;
use yew_router::prelude::*;

const SUCCESS_NOTICE_MS: u32 = 8000;
const TABS: [(Route, &str); 5] = [
    (Route::Overview, "Overview"),
    (Route::Experiments, "Experiments"),
    (Route::Shop, "Shop"),
    (Route::Players, "Players"),
    (Route::Log, "Log"),
];

#[component]
pub fn Console() -> Html {
    let (token, fault) =
        (use_state(|| session::token().map(Rc::<str>::from)), use_state(String::new));
    let set_token = use_callback(token.setter(), |new: Option<String>, token| {
        session::set(new.as_deref());
        token.set(new.map(Into::into));
    });
    let on_signed_out =
        use_callback((set_token.clone(), fault.setter()), |why, (set_token, fault)| {
            fault.set(why);
            set_token.emit(None);
        });
    html! {
        <div class={style::console()}>
            if token.is_some() {
                <HashRouter><SignedIn api={Api { token: (*token).clone(), on_signed_out }} /></HashRouter>
            } else {
                <SignInPage fault={(*fault).clone()} on_token={set_token.reform(Some)} />
            }
        </div>
    }
}

struct Revision(u32);

impl Reducible for Revision {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Self(self.0 + 1).into()
    }
}

#[derive(PartialEq, Properties)]
struct SignedInProps {
    api: Api,
}

#[component]
fn SignedIn(SignedInProps { api }: &SignedInProps) -> Html {
    let (outcome, revision) =
        (use_state(|| None::<Result<String, String>>), use_reducer(|| Revision(0)));
    let on_refresh = use_callback(revision.dispatcher(), |(), revision| revision.dispatch(()));
    let on_outcome = use_callback(
        (outcome.setter(), on_refresh.clone()),
        |new: Result<String, String>, (outcome, on_refresh)| {
            if new.is_ok() {
                on_refresh.emit(());
            }
            outcome.set(Some(new));
        },
    );
    let (route, setter) = (use_route::<Route>().unwrap_or(Route::Overview), outcome.setter());
    use_effect_with(route.clone(), move |_| setter.set(None));
    // A notice of success hides itself, since the log has it too.
    let setter = outcome.setter();
    use_effect_with((*outcome).clone(), move |outcome| {
        let timer = matches!(outcome, Some(Ok(_)))
            .then(|| Timeout::new(SUCCESS_NOTICE_MS, move || setter.set(None)));
        || drop(timer)
    });
    let context = Shared { api: api.clone(), revision: revision.0, on_refresh, on_outcome };
    let setter = outcome.setter();
    let dismiss = html! { <button onclick={move |_| setter.set(None)}>{"Dismiss"}</button> };
    html! {
        <ContextProvider<Shared> {context}>
            <Frame {route} on_sign_out={api.on_signed_out.reform(|_| String::new())} />
            <div class="outcome" role="status">
                if let Some(told) = &*outcome {
                    <p class={if told.is_ok() { "good" } else { "fault" }}><span>{told.as_ref().unwrap_or_else(|fault| fault)}</span>{dismiss}</p>
                }
            </div>
        </ContextProvider<Shared>>
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    route: Route,
    on_sign_out: Callback<MouseEvent>,
}

#[component]
fn Frame(FrameProps { route, on_sign_out }: &FrameProps) -> Html {
    let status = use_fetched::<Status>("status".into());
    let staff = status.iter().flatten().map(|status| status.staff.clone()).next();
    let page = |status: &Status| {
        html! {
            <>
                if status.has_samples {
                    <p class="warning" data-testid="samples"><b>{"Sample data."}</b>{" Bots played these rounds. The figures say nothing about real players."}</p>
                }
                if let Some(fault) = &status.settings_fault {
                    <p class="fault">{format!("The settings file has a fault, so the earlier settings still hold: {fault}")}</p>
                }
                if !status.is_recording && matches!(route, Route::Overview | Route::Experiments) {
                    <p class="warning">{"Visits and rounds are not being counted. To count them, add "}<code>{r#""play_records": true"#}</code>{" to config.json."}</p>
                }
                {match route {
                    Route::Overview => html! { <OverviewPage /> },
                    Route::Experiments => html! { <ExperimentsPage /> },
                    Route::Shop => html! { <ShopPage /> },
                    Route::Players => html! { <PlayersPage /> },
                    Route::Log => html! { <LogPage /> },
                }}
            </>
        }
    };
    html! {
        <>
            <header>
                <b>{"Arcade console"}</b>
                <nav>
                    for (to, name) in TABS {
                        <a key={name} href={format!("#{}", to.to_path())} aria-current={(to == *route).then_some("page")}>{name}</a>
                    }
                </nav>
                <span class="staff"><bdi>{staff}</bdi><button onclick={on_sign_out}>{"Sign out"}</button></span>
            </header>
            <main>{shown(status, page)}</main>
        </>
    }
}
