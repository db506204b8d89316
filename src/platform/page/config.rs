//! The operator's `config.json`, which the loader has put in the page.

use crate::platform::js;
use arcade_protocol::config::{SiteConfig, parse_site};
use gloo::utils::document;
use std::rc::Rc;

/// The operator's settings for the whole site.
pub fn config() -> Rc<SiteConfig> {
    thread_local!(static CONFIG: Rc<SiteConfig> = Rc::new(config_part(parse_site)));
    CONFIG.with(Rc::clone)
}

/// What `parse` takes from the operator's settings, or its defaults if that part is wrong.
pub fn config_part<T: Default>(parse: fn(&str) -> Result<T, String>) -> T {
    parse(&config_text()).unwrap_or_else(|fault| {
        js::warn(&format!("config.json: {fault}. The default settings are used."));
        T::default()
    })
}

fn config_text() -> String {
    document()
        .get_element_by_id("config")
        .and_then(|block| block.text_content())
        .unwrap_or_default()
}

/// Whether the settings have a value at that path of keys. It is not checked.
pub fn has_setting(path: &[&str]) -> bool {
    let settings = js_sys::JSON::parse(&config_text()).unwrap_or_default();
    path.iter().fold(settings, |part, key| js::get(&part, key)).is_truthy()
}
