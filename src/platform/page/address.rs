//! Reads and changes the page's address.

use gloo::utils::{history, window};
use web_sys::{Url, UrlSearchParams};

pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// Puts a parameter in the address, unless it is there.
pub fn add_query(name: &str, value: &str) -> Option<()> {
    let url = Url::new(&window().location().href().ok()?).ok().filter(|_| query(name).is_none())?;
    url.search_params().set(name, value);
    history().replace_state_with_url(&history().state().ok()?, "", Some(&url.href())).ok()
}

/// What follows `#` in the address, if it may be one of our links: it has our prefix, or is long.
pub fn fragment() -> Option<String> {
    const LONGEST_ANCHOR: usize = 32;
    let hash = window().location().hash().ok()?;
    let is_link = |rest: &&str| rest.starts_with("arcade") || rest.len() > LONGEST_ANCHOR;
    hash.strip_prefix('#').filter(is_link).map(Into::into)
}

/// Takes a parameter, and the fragment, out of the address.
pub fn forget_link(parameter: &str) -> Option<()> {
    let url = Url::new(&window().location().href().ok()?).ok()?;
    url.search_params().delete(parameter);
    url.set_hash("");
    history().replace_state_with_url(&history().state().ok()?, "", Some(&url.href())).ok()
}

/// This page's address, without its query.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// The address of another of the site's pages, such as `trail/`, in the same manner as this one's.
pub fn link_to(folder: &str, language: &str) -> String {
    let query = query("lang").map(|_| format!("?lang={language}")).unwrap_or_default();
    format!("{folder}{}{query}", index_file())
}

/// What follows a folder in a link. Some hosts serve nothing for a folder, so a page that was opened
/// by its file's name links to files.
pub fn index_file() -> &'static str {
    if address().ends_with(".html") { "index.html" } else { "" }
}
