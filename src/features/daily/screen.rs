//! Deals a date's round, and starts it at once or shows its panel.

use super::deal::deal;
use super::panel::DailyPanel;
use crate::components::featured::Featured;
use crate::features::hooks::use_async;
use crate::features::journal::JournalStore;
use crate::features::side_round::SideRound;
use crate::shell::context::use_text;
use arcade_rules::daily::{Daily, Date};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct DailyScreenProps<G: Featured> {
    pub date: Date,
    pub starts_at_once: bool,
    pub store: Rc<JournalStore>,
    pub on_play: Callback<SideRound<G::Rules>>,
    pub on_groups: Callback<()>,
    pub on_close: Callback<()>,
}

impl<G: Featured> PartialEq for DailyScreenProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.date == other.date
    }
}

#[component]
pub fn DailyScreen<G: Featured<Rules: Daily>>(props: &DailyScreenProps<G>) -> Html {
    let (text, date) = (use_text(), use_state(|| props.date));
    // `Some(None)` if it could not be fetched.
    let (round, retry) =
        use_async(*date, |date| async move { deal::<G::Rules>(date).await.map(Rc::new) });
    let on_retry = matches!(round, Some(None)).then_some(retry);
    let on_play = round.clone().flatten().map(|opening| {
        let date = Some(*date);
        props.on_play.reform(move |()| SideRound { opening: opening.clone(), date, rival: None })
    });
    let at_once = on_play.clone().filter(|_| props.starts_at_once && *date == props.date);
    let is_starting = at_once.is_some();
    use_effect_with(is_starting, move |_| at_once.iter().for_each(|play| play.emit(())));
    // A round that needs no download is dealt too soon for the panel to be seen.
    if is_starting || (props.starts_at_once && round.is_none() && G::Rules::daily_file(0).is_none())
    {
        return html! {};
    }
    html! {
        <DailyPanel
            game={G::NAME}
            date={*date}
            kind={round.flatten().and_then(|round| G::describe(&round, &text))}
            store={props.store.clone()}
            on_date={move |chosen| date.set(chosen)}
            {on_play}
            {on_retry}
            on_groups={&props.on_groups}
            on_close={&props.on_close}
        />
    }
}
