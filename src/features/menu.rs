//! The features on the arcade's front page.

use super::achievements::{AchievementList, with_common};
use super::daily::files_ahead;
use super::hooks::set_to;
use super::journal::{use_journal, use_journal_store};
use crate::components::featured::{Achievement, Count, Featured};
use crate::components::{Button, Icon, Look};
use crate::platform::http;
use crate::shell::context::use_text;
use crate::shell::save::Save;
use crate::shell::services::Services;
use crate::shell::today::use_today;
use arcade_rules::daily::Daily;
use std::rc::Rc;
use stylist::css;
use yew::prelude::*;

/// What the menu's features need to know of a game, without its code.
#[derive(PartialEq)]
pub struct GameSummary {
    name: &'static str,
    achievements: &'static [Achievement],
    counts: Vec<Count>,
    daily_files: Vec<String>,
}

impl GameSummary {
    pub fn of<G: Featured<Rules: Daily>>(services: &Services, player: Option<&str>) -> Self {
        Self {
            name: G::NAME,
            achievements: G::ACHIEVEMENTS,
            counts: G::counts_of_profile(
                &Save::<G>::peek_without_round(&services.saves, player).profile,
            ),
            daily_files: files_ahead::<G::Rules>(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuFeaturesProps {
    pub games: Rc<Vec<GameSummary>>,
    /// Is given the names of the games whose daily round is done today.
    pub on_done: Callback<Vec<String>>,
}

#[component]
pub fn MenuFeatures(MenuFeaturesProps { games, on_done }: &MenuFeaturesProps) -> Html {
    let (text, today, is_open) = (use_text(), use_today(), use_state(|| false));
    let store = use_journal_store(|| {
        with_common(&games.iter().flat_map(|game| game.achievements).copied().collect::<Vec<_>>())
    });
    let journal = use_journal(&store);
    {
        let (store, games) = (store.clone(), games.clone());
        use_effect_with((), move |()| {
            store.count_quietly(games.iter().flat_map(|game| game.counts.clone()).collect());
            let kept = http::keep_for_offline(
                games.iter().flat_map(|game| game.daily_files.clone()).collect(),
            );
            || drop(kept)
        });
    }
    let done = games.iter().filter(|game| journal.entry(game.name, today).is_on_time);
    let on_done = on_done.clone();
    use_effect_with(done.map(|game| game.name.into()).collect(), move |done: &Vec<_>| {
        on_done.emit(done.clone());
    });

    let style = css!(
        r#"
        margin: 0;
        color: var(--ink);

        & > .corner {
          top: calc(max(4px, env(safe-area-inset-top)) + 0.6 * var(--u));
          right: auto;
          left: max(8px, env(safe-area-inset-left));
        }
        "#
    );
    html! {
        <div class={classes!(style)}>
            <div class="corner">
                <Button look={Look::Round} label={text.get("achievement.title")} icon={Icon::TROPHY} test_id="achievements" onclick={set_to(&is_open, true)} />
            </div>
            if *is_open {
                <AchievementList {store} on_close={set_to(&is_open, false)} />
            }
        </div>
    }
}
