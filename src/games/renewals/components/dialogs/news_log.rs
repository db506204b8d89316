use crate::components::sheet::Sheet;
use crate::games::renewals::narration::headline;
use crate::games::renewals::news::News;
use crate::games::renewals::state::{Action, Model};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{Event, Round};
use arcade_rules::share::Shared;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct NewsLogProps {
    pub round: Rc<Round>,
}

/// All of a round's news, the latest first.
#[component]
pub fn NewsLog(props: &NewsLogProps) -> Html {
    let (text, on_close) = (use_text(), use_dispatch::<Model>().on(Action::CloseDialog));
    let entries =
        use_memo((props.round.clone(), text.clone()), |(round, text)| entries(round, text));
    html! {
        <Sheet test_id="news-log" title={text.get("renewals.all_news")} class={classes!(style())} {on_close}>
            if entries.is_empty() {
                <p>{text.get("renewals.log.empty")}</p>
            } else {
                // It scrolls, so the keys must be able to reach it.
                <ul tabindex="0" aria-label={text.get("renewals.all_news")}>{for entries.iter().rev().cloned()}</ul>
            }
        </Sheet>
    }
}

/// The round is played again, so the log needs no storing and outlasts a reload.
fn entries(latest: &Round, text: &Text) -> Vec<Html> {
    let (mut round, mut entries) = (latest.restarted(), Vec::new());
    for command in latest.history().commands {
        let events = round.apply(command).unwrap_or_default();
        for news in News::of(&events).into_iter().filter(|news| news.event != Event::Refilled) {
            entries.push(html! {
                <li key={entries.len()} class={classes!(news.mood(), news.is_important().then_some("important"))}>
                    <small>{text.count("renewals.over.day", round.day())}</small>
                    <span>{headline(text, &round, &news)}</span>
                </li>
            });
        }
    }
    entries
}

fn style() -> StyleSource {
    css!(
        r#"
        ul {
          max-height: calc(var(--vh) - 8 * var(--u));
          overflow-y: auto;
          font-size: 0.85rem;
          font-weight: 500;
          text-align: left;
        }

        li {
          display: grid;
          grid-template-columns: 4.4em minmax(0, 1fr);
          align-items: baseline;
          margin-bottom: 2px;
          padding: 0.3em 0 0.3em 0.5em;
          border-left: 0.3em solid var(--band, var(--grid));
        }

        li small {
          color: var(--soft-ink);
          font-size: 0.7rem;
        }

        .important {
          background: var(--paper-shade);
          font-weight: 800;
        }
        "#
    )
}
