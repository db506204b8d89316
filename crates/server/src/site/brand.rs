//! Writes the operator's name and logo into the files that are read before any script runs: by
//! a browser's first paint, a chat app's preview, and an installer.
//!
//! Each value is set whole, from the settings or else from the catalogue, so it can be done again.

use super::pages::pages_in;
use super::rewritten::Rewritten;
use crate::markup::Markup;
use crate::settings::{Brand, Settings};
use anyhow::Context;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::fs;
use std::path::Path;

pub const MANIFEST: &str = "/manifest.json";
const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
const OWN_COLOUR: [u8; 3] = [0x56, 0x30, 0x7c];

struct Branding<'a> {
    brand: &'a Brand,
    /// Encoded for an address. `None` if the file is missing, too.
    logo: Option<String>,
    assets: &'a str,
    english: Value,
    /// The arcade's whole address, if it has been given.
    url: Option<&'a str>,
}

/// Writes the brand of `settings` into the site in `folder`, for a host that only serves files.
/// It gives how many have changed, and what was wrong.
pub fn write_brand(
    folder: &Path,
    settings: &Settings,
    url: Option<&str>,
) -> anyhow::Result<(usize, Vec<String>)> {
    let changed = rewrite(folder, &pages_in(folder)?, settings.brand(), url)?;
    let count = changed.len();
    for (path, text) in changed {
        let file = folder.join(&path[1..]);
        Rewritten::new(text)?
            .save(&file)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok((count, [settings.brand().faults.clone(), missing_pictures(folder, settings)].concat()))
}

/// A line for each of the operator's pictures that the site in `folder` lacks.
pub fn missing_pictures(folder: &Path, settings: &Settings) -> Vec<String> {
    let causes = settings
        .causes()
        .iter()
        .filter_map(|cause| Some(("coin_shooter.causes", cause.picture.as_deref()?)));
    let pictures =
        settings.brand().pictures().chain(causes.filter(|(_, picture)| picture.contains('.')));
    let missing = pictures.filter(|(_, path)| is_missing(folder, path));
    missing
        .map(|(key, path)| {
            format!("config.json: {key}: there is no {path} in {}", folder.display())
        })
        .collect()
}

/// A path from the root may be another program's to serve.
fn is_missing(folder: &Path, path: &str) -> bool {
    !path.starts_with('/') && !folder.join(path).is_file()
}

/// Those of `pages`, and the manifest, that `brand` would change, each with its new text.
pub fn rewrite(
    folder: &Path,
    pages: &HashMap<String, String>,
    brand: &Brand,
    url: Option<&str>,
) -> anyhow::Result<HashMap<String, String>> {
    // A site from an earlier release has no places for them.
    let front = pages.get("/index.html").filter(|html| html.contains("<style id=\"brand\">"));
    let Some(assets) = front.and_then(|html| between(html, "data-assets=\"", "\"")) else {
        return Ok(HashMap::new());
    };
    let catalogue = folder.join(assets).join("text/en.json");
    let english = fs::read_to_string(&catalogue)
        .with_context(|| format!("cannot read {}", catalogue.display()))?;
    let logo = brand.logo.as_deref().filter(|path| !is_missing(folder, path));
    let branding = Branding {
        brand,
        logo: logo.map(|path| utf8_percent_encode(path, IN_PATH).to_string()),
        assets,
        english: serde_json::from_str(&english)?,
        url,
    };

    let mut changed = HashMap::new();
    for (path, html) in pages.iter().filter(|(_, html)| html.contains("<style id=\"brand\">")) {
        changed.extend(Some((path.clone(), branding.page(html))).filter(|(_, new)| new != html));
    }
    if let Ok(manifest) = fs::read_to_string(folder.join(&MANIFEST[1..])) {
        let old: Value = serde_json::from_str(&manifest).context("manifest.json is damaged")?;
        changed.extend(
            Some(branding.manifest(&old))
                .filter(|new| *new != old)
                .map(|new| (MANIFEST.into(), new.to_string())),
        );
    }
    Ok(changed)
}

impl Branding<'_> {
    fn page(&self, html: &str) -> String {
        let (page, name) =
            (between(html, "data-page=\"", "\"").unwrap_or_default(), self.brand.name.as_deref());
        let first_game = &*self.brand.games[0];
        // Our own front page tells of three games, and its picture has our name.
        let is_ours = name.is_none() && self.brand.games.len() == crate::settings::GAMES.len();
        let subject = if page == "arcade" && !is_ours { first_game } else { page };
        let title = match name {
            Some(name) if page == "arcade" => name.into(),
            Some(name) => format!("{} · {name}", self.text(page, "name")),
            None => self.text(page, "name").into(),
        };
        // Chat apps show no SVG.
        let picture =
            self.logo.clone().filter(|logo| !logo.ends_with(".svg") && !logo.starts_with('/'));
        let site = self.url.map_or_else(
            || between(html, "data-site=\"", "\"").unwrap_or_default().into(),
            |url| format!("{}/", url.trim_end_matches('/')),
        );
        let icon = |own: &str| self.logo.clone().unwrap_or_else(|| format!("{}{own}", self.assets));
        let values = [
            ("data-name=\"", "\"", name.unwrap_or_default()),
            ("<title>", "<", &title),
            ("<h1>", "<", name.unwrap_or(&title)),
            ("name=\"theme-color\" content=\"", "\"", &self.colour()),
            ("rel=\"icon\" href=\"", "\"", &icon("icon.svg")),
            ("rel=\"apple-touch-icon\" href=\"", "\"", &icon("icon-192.png")),
            ("\"og:title\" content=\"", "\"", &title),
            ("\"og:description\" content=\"", "\"", self.text(subject, "description")),
            ("data-site=\"", "\"", &site),
            (
                "\"og:image\" content=\"",
                "\"",
                &format!("{site}{}", picture.unwrap_or(format!("previews/{subject}.jpg"))),
            ),
            ("<style id=\"brand\">", "<", &self.first_paint()),
        ];
        values.into_iter().fold(html.into(), |html, (start, end, value)| {
            set_between(html, start, end, &Markup::from(value).0)
        })
    }

    /// Holds until the loader has read the settings, and marked the page with its look.
    fn first_paint(&self) -> String {
        let logo = self
            .logo
            .as_ref()
            .map(|logo| format!(".logo{{background:url({logo}?picture) 50%/contain no-repeat}}"));
        let backdrop = self.backdrop().map(|backdrop| {
            let (colour, text) = (self.colour(), if is_light(backdrop) { "#000" } else { "#fff" });
            format!("html:not([data-look]) #loading{{background:{colour}}}html:not([data-look]) h1{{color:{text};text-shadow:none}}")
        });
        logo.into_iter().chain(backdrop).collect()
    }

    fn manifest(&self, old: &Value) -> Value {
        let own_icon = |side| json!({"src": format!("{}icon-{side}.png", self.assets), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"});
        let mut manifest = old.clone();
        manifest["name"] = self.brand.name.as_deref().unwrap_or(self.text("arcade", "name")).into();
        manifest["icons"] = self.logo.as_ref().map_or_else(
            || json!([192, 512].map(own_icon)),
            |logo| json!([{"src": logo, "sizes": "any"}]),
        );
        (manifest["background_color"], manifest["theme_color"]) =
            (self.colour().into(), self.colour().into());
        manifest
    }

    fn backdrop(&self) -> Option<[u8; 3]> {
        self.brand.theme.as_ref()?.backdrop_colour()
    }

    fn colour(&self) -> String {
        let [red, green, blue] = self.backdrop().unwrap_or(OWN_COLOUR);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn text(&self, page: &str, what: &str) -> &str {
        self.english[format!("{page}.{what}")].as_str().unwrap_or_default()
    }
}

/// Whether black has more contrast with it than white has, by WCAG's measure.
fn is_light(colour: [u8; 3]) -> bool {
    let [red, green, blue] =
        colour.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179
}

fn between<'a>(html: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(html.split_once(start)?.1.split_once(end)?.0)
}

/// The pages are our own build's, so tags are plain. One that a page lacks is passed over.
fn set_between(mut html: String, start: &str, end: &str, value: &str) -> String {
    if let Some((from, length)) = html.find(start).zip(between(&html, start, end).map(str::len)) {
        html.replace_range(from + start.len()..from + start.len() + length, value);
    }
    html
}
