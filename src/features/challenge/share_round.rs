use super::share::Share;
use crate::components::featured::Count;
use crate::features::achievements::{SHARED, with_common};
use crate::features::address;
use crate::features::journal::{JournalStore, use_journal_store};
use crate::platform::page;
use crate::shell::context::{use_services, use_text};
use arcade_rules::daily::Date;
use arcade_rules::share::{Challenge, Shared};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShareRoundProps<R: PartialEq> {
    pub round: Rc<R>,
    pub store: Rc<JournalStore>,
    /// If it is a daily round.
    #[prop_or_default]
    pub date: Option<Date>,
    /// As [`Share`]'s.
    #[prop_or_default]
    pub label: Option<&'static str>,
    /// The key of the message that goes with the link, unless it is a daily round's.
    #[prop_or("share.line")]
    pub line: &'static str,
    #[prop_or_default]
    pub on_watch: Option<Callback<()>>,
}

/// Shares a finished round as a challenge.
#[component]
pub fn ShareRound<R: Shared>(props: &ShareRoundProps<R>) -> Html {
    let (text, services, store) = (use_text(), use_services(), props.store.clone());
    let links = use_memo((props.round.clone(), props.date), |&(ref round, date)| {
        let link = |round| {
            AttrValue::from(address::link(
                &services,
                R::NAME,
                &Challenge { round, date }.to_fragment(),
            ))
        };
        (link(R::clone(round)), round.anonymised().map(link))
    });
    let (link, anonymised_link) = (*links).clone();
    let values = [
        ("score", &*text.number(props.round.summary().score)),
        ("game", &text.get(&format!("{}.name", R::NAME))),
        ("date", &props.date.map(|date| text.date(&date.to_string())).unwrap_or_default()),
    ];
    html! {
        <Share
            line={page::from_brand(text.fill(if props.date.is_some() { "share.daily_line" } else { props.line }, &values))}
            {link}
            {anonymised_link}
            label={props.label}
            on_share={move |()| store.update(|journal| journal.count(&[Count::AtLeast(SHARED, 1)]))}
            on_watch={props.on_watch.clone()}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareAloneProps<R: PartialEq> {
    pub round: Rc<R>,
    /// This and the next are as [`ShareRound`]'s.
    pub label: Option<&'static str>,
    pub line: &'static str,
}

/// The Share button, on a page that has none of the other features.
#[component]
pub fn ShareAlone<R: Shared>(props: &ShareAloneProps<R>) -> Html {
    let store = use_journal_store(|| with_common(&[]));
    html! { <ShareRound<R> round={props.round.clone()} {store} label={props.label} line={props.line} /> }
}
