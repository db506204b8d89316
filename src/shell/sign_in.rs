//! Leads a player to the site's own sign-in.

use super::services::Services;
use crate::platform::host::HostEvent;
use crate::platform::page;
use gloo::utils::{document, window};
use js_sys::{JsString, RegExp};
use web_sys::Url;

fn url(services: &Services) -> Option<String> {
    let url = services.link("signInUrl", &page::config().sign_in_url)?;
    Some(Url::new_with_base(&url, &document().base_uri().ok()??).ok()?.href())
}

pub fn is_offered(services: &Services) -> bool {
    url(services).is_some() || services.host.as_ref().is_some_and(|host| host.flag("handlesSignIn"))
}

pub fn begin(services: &Services) {
    // Leaving would lose what is not stored. A sign-in elsewhere is noticed when the focus comes back.
    let must_stay = services.saves.has_unsaved();
    let url = url(services);
    if services.host.as_ref().is_some_and(|host| host.greeting().is_object()) {
        let event =
            HostEvent::new("sign-in").text("url", url.as_deref()).flag("mustStay", must_stay);
        services.tell_host(event);
    } else if let Some(url) = url {
        go_to(&url, must_stay);
    }
}

/// `{return}` in the address becomes the way back.
fn go_to(url: &str, must_stay: bool) -> Option<()> {
    let top = window().top().ok()??;
    // Another origin's address cannot be read; the referrer is as much as it lets us know.
    let here = top.location().href().unwrap_or_else(|_| document().referrer());
    let here = String::from(js_sys::encode_uri_component(&here));
    let placeholder = RegExp::new("\\{return}|%7Breturn%7D", "");
    let url = String::from(JsString::from(url).replace_by_pattern(&placeholder, &here));
    if must_stay {
        window().open_with_url(&url).ok().map(drop)
    } else {
        top.location().set_href(&url).ok()
    }
}
