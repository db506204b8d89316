use crate::platform::page;
use yew::prelude::*;

/// The operator's logo and name, for a start screen. Where there are none, it is not displayed.
pub fn brand_mark() -> Html {
    html! { <p class="brand" translate="no"><i class="logo" />{page::brand_name().unwrap_or_default()}</p> }
}
