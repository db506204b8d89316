use crate::components::lazy::Lazy;
use crate::components::{Button, Icon, Look, use_navigation};
use crate::platform::page;
use crate::platform::text::Text;
use crate::shell::context::{use_services, use_text};
use gloo::utils::document;
use yew::prelude::*;

/// The page called `name`, or what stands in for it.
pub fn show<Props>(name: &'static str, page: Lazy<Props>, props: Props) -> Html {
    match page {
        Lazy::Ready(view) => view(props),
        Lazy::Loading => html! { <Placeholder {name} message="boot.loading" is_loading=true /> },
        Lazy::Failed(retry) => html! { <Placeholder {name} message="boot.failed" {retry} /> },
    }
}

fn heading(text: &Text, name: &str) -> String {
    page::brand_name()
        .filter(|_| name == "arcade")
        .unwrap_or_else(|| text.get(&format!("{name}.name")))
}

#[hook]
pub fn use_title(name: &str) {
    let heading = heading(&use_text(), name);
    let title = if name == "arcade" { heading } else { page::with_brand(heading) };
    use_effect_with(title, |title| document().set_title(title));
}

#[derive(PartialEq, Properties)]
pub struct PlaceholderProps {
    /// The prefix of the page's texts.
    pub name: &'static str,
    /// Its key in the catalogue.
    pub message: &'static str,
    #[prop_or_default]
    pub is_loading: bool,
    #[prop_or_default]
    pub retry: Option<Callback<()>>,
}

/// Stands in for a page that has not come, or does not exist.
#[component]
pub fn Placeholder(props: &PlaceholderProps) -> Html {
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
            <h1>{heading(&text, props.name)}</h1>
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
