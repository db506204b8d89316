use arcade_rules::daily::Date;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct GroupsProps {
    /// The page's game, whose rounds can be watched.
    pub game: &'static str,
    /// The games that have a table.
    pub games: Vec<&'static str>,
    /// The code of a link that has just been opened.
    pub invitation: Option<String>,
    pub on_watch: Callback<MemberRound>,
    pub on_close: Callback<()>,
}

/// A member's daily round.
pub struct MemberRound {
    pub name: String,
    pub date: Date,
    pub moves: String,
}
