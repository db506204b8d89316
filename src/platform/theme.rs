//! The page's look: the site's colour and font, and the player's contrast and motion.

use super::js;
use arcade_protocol::config::parse_colour;
use gloo::utils::document_element;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Marks the page for the style sheets, as `data-NAME`.
pub fn mark(name: &str, is_on: bool) {
    document_element().toggle_attribute_with_force(&format!("data-{name}"), is_on).ok();
}

pub fn apply(font: Option<String>, accent: Option<String>) {
    let style = document_element().unchecked_into::<HtmlElement>().style();
    if let Some(font) = font {
        style.set_property("--site-font", &font).ok();
    }
    let Some(accent) = accent else { return };
    match parse_colour(&accent) {
        Some(channels) => {
            style.set_property("--accent", &accent).ok();
            style.set_property("--on-accent", label_colour(channels)).ok();
        }
        None => js::warn("the accent colour must be #rgb or #rrggbb"),
    }
}

/// Black or white, whichever stands out more. One of them always reaches 4.5 to 1.
fn label_colour(background: [u8; 3]) -> &'static str {
    // A cubic that is within 0.002 of the sRGB curve, and needs no `powf`.
    let [red, green, blue] = background.map(|channel| {
        let c = f64::from(channel) / 255.0;
        c * (c * (c * 0.305_306 + 0.682_171) + 0.012_523)
    });
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { "#000" } else { "#fff" }
}

#[cfg(test)]
mod tests {
    use super::label_colour;

    #[test]
    fn a_label_is_readable_on_every_accent() {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            c if c <= 0.04045 => c / 12.92,
            c => ((c + 0.055) / 1.055).powf(2.4),
        };
        for rgb in 0..4096_u32 {
            let [r, g, b] = [8, 4, 0].map(|shift| (rgb >> shift & 15) as u8 * 17);
            let luminance = 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
            let contrast =
                if label_colour([r, g, b]) == "#000" { luminance / 0.05 } else { 1.05 / luminance };
            assert!(contrast >= 4.5, "{rgb:03x}: {contrast}");
        }
    }
}
