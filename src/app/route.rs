use super::entry::GameEntry;
use super::games::GAMES;
use yew_router::Routable;

/// Every page is a real file, so each also answers by that file's name.
#[derive(Clone, Debug, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Menu,
    #[at("/index.html")]
    MenuFile,
    #[at("/:name/")]
    Game { name: String },
    #[at("/:name/index.html")]
    GameFile { name: String },
    /// Reached only by an embed that has no program of its own, as in a development build.
    #[at("/embed/*path")]
    Embed { path: String },
    #[not_found]
    #[at("/404.html")]
    NotFound,
}

impl Route {
    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Menu | Self::MenuFile)
    }

    /// The route from this page to a game, or to the menu. A page that was opened by its file's name
    /// links by files' names, since some hosts serve nothing for a folder.
    pub fn link_to(&self, game: Option<&str>) -> Self {
        let is_by_file = matches!(self, Self::MenuFile | Self::GameFile { .. });
        match (game.map(String::from), is_by_file) {
            (Some(name), true) => Self::GameFile { name },
            (Some(name), false) => Self::Game { name },
            (None, true) => Self::MenuFile,
            (None, false) => Self::Menu,
        }
    }

    pub fn game(&self) -> Option<&'static GameEntry> {
        let name = match self {
            Self::Game { name } | Self::GameFile { name } => name,
            Self::Embed { path } => path.trim_end_matches("index.html").trim_end_matches('/'),
            _ => return None,
        };
        GAMES.iter().find(|game| game.name == name)
    }
}

#[test]
fn every_spelling_of_a_page_finds_it() {
    let page = |path| {
        let route = Route::recognize(path).unwrap();
        (route.is_menu(), route.game().map(|game| game.name))
    };
    for path in
        ["/trail", "/trail/", "/trail/index.html", "/embed/trail/", "/embed/trail/index.html"]
    {
        assert_eq!(page(path), (false, Some("trail")), "{path}");
    }
    for path in ["", "/", "/index.html"] {
        assert_eq!(page(path), (true, None), "{path}");
    }
    for path in ["/embed/", "/trail/5", "/chess/", "/404.html"] {
        assert_eq!(page(path), (false, None), "{path}");
    }
    assert_eq!(Route::Game { name: "trail".into() }.to_path(), "/trail/");
}
