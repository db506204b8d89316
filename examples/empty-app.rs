//! Our libraries and no game: the baseline in `docs/performance.md`.

use stylist::css;
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
fn App() -> Html {
    use_effect_with((), |()| {
        gloo::utils::window().performance().map(|performance| performance.mark("playable"));
    });
    html! { <BrowserRouter><canvas class={css!(width: 100%;)} /></BrowserRouter> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
