//! The whole arcade: a route for each page.

use super::entry::{GameEntry, Mount};
use super::menu_page;
use super::route::Route;
use crate::components::lazy::{Lazy, use_lazy};
use crate::components::{Button, Icon, Look, Page, use_navigation};
use crate::platform::page;
use crate::shell::context::{ShellProvider, use_services, use_text};
use gloo::utils::document;
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn Arcade() -> Html {
    html! {
        <ShellProvider>
            <BrowserRouter>
                <Pages />
            </BrowserRouter>
        </ShellProvider>
    }
}

#[component]
fn Pages() -> Html {
    let navigator = use_navigator();
    let home = use_route::<Route>().unwrap_or_default().link_to(None);
    use_language_in_address();
    let go_home = use_callback((navigator, home), |(), (navigator, home)| {
        navigator.as_ref().inspect(|navigator| navigator.push(home));
    });
    html! {
        <Page go_home={(!page::is_embed()).then_some(go_home)}>
            <Switch<Route> render={switch} />
        </Page>
    }
}

/// Carries the address's `lang` from route to route.
#[hook]
fn use_language_in_address() {
    let language = use_memo((), |()| page::query("lang"));
    let route = use_route::<Route>();
    use_effect_with(route, move |_| {
        language.as_deref().and_then(|language| page::add_query("lang", language));
    });
}

fn switch(route: Route) -> Html {
    match route.game() {
        Some(game) => html! { <GameRoute key={game.name} {game} /> },
        None if route.is_menu() => html! { <MenuRoute /> },
        None => html! { <Placeholder name="not-found" message="not-found.hint" /> },
    }
}

#[component]
fn MenuRoute() -> Html {
    use_title("arcade");
    show("arcade", use_lazy(|| Box::pin(menu_page::load()), true), ())
}

#[derive(PartialEq, Properties)]
struct GameRouteProps {
    game: &'static GameEntry,
}

#[component]
fn GameRoute(props: &GameRouteProps) -> Html {
    use_title(props.game.name);
    show(props.game.name, use_lazy(props.game.load, true), Mount::Screens)
}

fn show<Props>(name: &'static str, page: Lazy<Props>, props: Props) -> Html {
    match page {
        Lazy::Ready(view) => view(props),
        Lazy::Loading => html! { <Placeholder {name} message="boot.loading" is_loading=true /> },
        Lazy::Failed(retry) => html! { <Placeholder {name} message="boot.failed" {retry} /> },
    }
}

#[hook]
fn use_title(name: &str) {
    let title = use_text().get(&format!("{name}.name"));
    use_effect_with(title, |title| document().set_title(title));
}

#[derive(PartialEq, Properties)]
struct PlaceholderProps {
    /// The prefix of the page's texts.
    name: &'static str,
    /// Its key in the catalogue.
    message: &'static str,
    #[prop_or_default]
    is_loading: bool,
    #[prop_or_default]
    retry: Option<Callback<()>>,
}

/// Stands in for a page that has not come, or does not exist.
#[component]
fn Placeholder(props: &PlaceholderProps) -> Html {
    let (text, services) = (use_text(), use_services());
    let go_home = use_navigation().go_home.filter(|_| props.name != "arcade");
    use_title(props.name);
    use_effect_with(props.is_loading, move |is_loading| {
        if !is_loading {
            services.announce_playable();
        }
    });
    let home_look =
        if props.is_loading || props.retry.is_some() { Look::Plain } else { Look::Main };
    html! {
        <main class="lobby">
            <i class="logo large" />
            <h1>{text.get(&format!("{}.name", props.name))}</h1>
            <p role="status">{text.get(props.message)}</p>
            if props.is_loading {
                <i class="spinner" />
            }
            if let Some(onclick) = props.retry.clone() {
                <Button look={Look::Main} label={text.get("boot.retry")} test_id="retry-download" {onclick} />
            }
            if let Some(onclick) = go_home {
                <Button look={home_look} label={text.get("arcade.home")} icon={Icon::HOME} test_id="home" {onclick} />
            }
        </main>
    }
}
