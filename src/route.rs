use std::collections::HashMap;
use yew_router::Routable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Menu,
    CoinShooter,
    Trail,
    Renewals,
    NotFound,
}

impl Route {
    pub const GAMES: [Self; 3] = [Self::CoinShooter, Self::Trail, Self::Renewals];

    /// The page's folder, which also names its picture and its texts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menu => "",
            Self::CoinShooter => "coin-shooter",
            Self::Trail => "trail",
            Self::Renewals => "renewals",
            Self::NotFound => "not-found",
        }
    }

    /// The page's address, from the arcade's root.
    pub fn href(self) -> String {
        if self == Self::Menu { "./".into() } else { [self.name(), "/"].concat() }
    }

    pub fn of_path(path: &str) -> Self {
        let path = path.strip_suffix("index.html").unwrap_or(path).trim_matches('/');
        let game = path.strip_prefix("embed/").unwrap_or(path);
        let found = Self::GAMES.into_iter().find(|route| route.name() == game);
        found.unwrap_or(if path.is_empty() { Self::Menu } else { Self::NotFound })
    }
}

/// Written out, because the derived version brings a pattern matcher of some 15 KB.
impl Routable for Route {
    fn from_path(path: &str, _: &HashMap<&str, &str>) -> Option<Self> {
        Self::recognize(path)
    }

    fn to_path(&self) -> String {
        if *self == Self::Menu { "/".into() } else { ["/", self.name(), "/"].concat() }
    }

    fn routes() -> Vec<&'static str> {
        vec!["/", "/coin-shooter/", "/trail/", "/renewals/"]
    }

    fn not_found_route() -> Option<Self> {
        Some(Self::NotFound)
    }

    fn recognize(path: &str) -> Option<Self> {
        Some(Self::of_path(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_page_finds_it() {
        for path in ["/trail", "/trail/", "/trail/index.html", "/embed/trail/"] {
            assert_eq!(Route::of_path(path), Route::Trail, "{path}");
        }
        for path in ["", "/", "/index.html"] {
            assert_eq!(Route::of_path(path), Route::Menu, "{path}");
        }
        for path in ["/embed/", "/trail/5", "/404.html"] {
            assert_eq!(Route::of_path(path), Route::NotFound, "{path}");
        }
        for path in Route::routes() {
            assert_eq!(Route::of_path(path).to_path(), path);
        }
    }
}
