//! `games`, `name`, `logo` and `theme`. The page's loader applies them in the browser.

use super::require;
use arcade_protocol::config::{is_site_path, parse_colour, schema};
use arcade_protocol::json;
use arcade_rules::daily::Date;
use arcade_rules::share::Shared;
use arcade_rules::{coin_shooter, renewals, trail};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) const GAMES: [&str; 3] =
    [coin_shooter::Round::NAME, trail::Round::NAME, renewals::Round::NAME];
const MAX_NAME_CHARS: usize = 40;
const DAY_OF_YEAR: &str = "^[0-9]{2}-[0-9]{2}$";

#[derive(Debug, Default)]
pub(crate) struct Brand {
    pub games: Vec<String>,
    pub name: Option<String>,
    pub logo: Option<String>,
    pub theme: Option<Theme>,
    /// A wrong name, logo or theme is only a matter of looks, so it is passed over and stops nothing.
    pub faults: Vec<String>,
}

/// The keys as they should be, for the schema.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "each is read by itself")]
pub(super) struct BrandKeys {
    /// The games to offer, in the menu's order. If there is only one, the front page opens it.
    #[schemars(length(min = 1), extend("uniqueItems" = true, "items" = {"enum": GAMES}))]
    games: Option<Vec<String>>,
    /// Your name, which is shown in place of "Bubble Arcade".
    #[schemars(length(min = 1, max = MAX_NAME_CHARS))]
    name: Option<String>,
    /// Your logo: a picture in the site's folder, such as logo.png.
    logo: Option<String>,
    /// A look's name, or your own colours and backdrop.
    theme: Option<LookOrTheme>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it describes the two forms")]
enum LookOrTheme {
    Look(Look),
    Theme(Theme),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Look {
    Fair,
    Plain,
    Winter,
    Spring,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    /// The look to start from. The default is fair, or plain if you set colours or a backdrop.
    look: Option<Look>,
    /// The colour of dialogs and cards.
    #[schemars(pattern(schema::COLOUR))]
    panel: Option<String>,
    /// The colour of the words on dialogs and cards.
    #[schemars(pattern(schema::COLOUR))]
    text: Option<String>,
    /// The colour of main buttons and headings.
    #[schemars(pattern(schema::COLOUR))]
    button: Option<String>,
    /// A colour, or a picture in the site.
    backdrop: Option<String>,
    /// Looks that switch on between two dates, each year.
    seasons: Option<Vec<Season>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Season {
    /// The look for those days.
    #[expect(dead_code, reason = "only the browser has a calendar to choose by")]
    look: Look,
    /// Its first day, as month and day: 12-01.
    #[schemars(pattern(DAY_OF_YEAR), example = &"12-01")]
    from: String,
    /// Its last day.
    #[schemars(pattern(DAY_OF_YEAR), example = &"01-06")]
    to: String,
}

impl Brand {
    /// From a whole settings file. An error names the key.
    pub(super) fn parse(file: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct File {
            games: Option<Vec<String>>,
        }
        let games =
            json::parse::<File>(file)?.games.unwrap_or_else(|| GAMES.map(String::from).into());
        let is_known = |(index, game): (usize, &String)| {
            GAMES.contains(&&**game) && !games[..index].contains(game)
        };
        if games.is_empty() || !games.iter().enumerate().all(is_known) {
            return Err(format!(
                "games: must list one or more of {}, each once, not {games:?}",
                GAMES.join(", ")
            ));
        }
        let mut keys: Value = serde_json::from_str(file).unwrap_or_default();
        if let Some(look @ Value::String(_)) = keys.get_mut("theme") {
            *look = serde_json::json!({"look": look});
        }
        let mut brand = Self { games, ..Self::default() };
        brand.name = brand.take(&keys, "name", |name: &String| {
            require(
                (1..=MAX_NAME_CHARS).contains(&name.trim().chars().count()),
                format!("must be 1 to {MAX_NAME_CHARS} characters"),
            )
        });
        brand.logo = brand.take(&keys, "logo", |logo: &String| {
            require(is_site_path(logo), "must be the path of a file in the site")
        });
        brand.theme = brand.take(&keys, "theme", Theme::check);
        Ok(brand)
    }

    fn take<T: DeserializeOwned>(
        &mut self,
        keys: &Value,
        key: &str,
        check: fn(&T) -> Result<(), String>,
    ) -> Option<T> {
        let value = keys.get(key).filter(|value| !value.is_null())?;
        let checked =
            json::parse(&value.to_string()).and_then(|value| check(&value).map(|()| value));
        checked
            .map_err(|fault| {
                self.faults.push(format!("config.json: {key}: {fault}. It is passed over"));
            })
            .ok()
    }

    /// The operator's files that pages will ask for, each with its key.
    pub fn pictures(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let backdrop = self
            .theme
            .as_ref()
            .and_then(|theme| theme.backdrop.as_deref())
            .filter(|value| !value.starts_with('#'));
        [("logo", self.logo.as_deref()), ("theme.backdrop", backdrop)]
            .into_iter()
            .filter_map(|(key, path)| Some((key, path?)))
    }
}

impl Theme {
    /// What is behind the loading screen, unless that is the fair's own.
    pub fn backdrop_colour(&self) -> Option<[u8; 3]> {
        let is_own = [&self.panel, &self.text, &self.button, &self.backdrop]
            .iter()
            .any(|value| value.is_some());
        let is_fair = self.look.map_or(!is_own, |look| matches!(look, Look::Fair));
        self.backdrop.as_deref().and_then(parse_colour).or((!is_fair).then_some([0xee, 0xf0, 0xf3]))
    }

    fn check(&self) -> Result<(), String> {
        for (key, colour) in
            [("panel", &self.panel), ("text", &self.text), ("button", &self.button)]
        {
            require(
                colour.as_deref().is_none_or(|colour| parse_colour(colour).is_some()),
                format!("{key}: must be #rgb or #rrggbb"),
            )?;
        }
        let is_backdrop = |value: &str| parse_colour(value).is_some() || is_site_path(value);
        require(
            self.backdrop.as_deref().is_none_or(is_backdrop),
            "backdrop: must be a colour, or the path of a file in the site",
        )?;
        let mut days = self.seasons.iter().flatten().flat_map(|season| [&season.from, &season.to]);
        // A leap year has every day.
        require(
            days.all(|day| format!("2028-{day}").parse::<Date>().is_ok()),
            "seasons: a date is a month and a day, such as 12-01",
        )
    }
}
