use crate::components::{Button, Icon};
use crate::features::journal::{JournalStore, use_journal};
use crate::shell::context::use_text;
use crate::shell::today::use_today;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyButtonProps {
    pub game: &'static str,
    pub store: Rc<JournalStore>,
    pub on_play: Callback<()>,
    /// Opens the daily screen.
    pub on_open: Callback<()>,
}

/// On a start screen: today's round, and beside it the streak, which leads to everything else.
#[component]
pub fn DailyButton(props: &DailyButtonProps) -> Html {
    let (text, journal, today) = (use_text(), use_journal(&props.store), use_today());
    let (is_done, streak) = (journal.entry(props.game, today).is_on_time, journal.streak(today));
    html! {
        <div class={classes!(style(), is_done.then_some("done"))}>
            <Button
                label={text.get(if is_done { "arcade.daily_done" } else { "arcade.daily" })}
                icon={if is_done { Icon::CHECK } else { Icon::CALENDAR }}
                test_id="daily"
                onclick={&props.on_play}
            />
            <button
                type="button"
                class={classes!("button", "streak", (streak > 0).then_some("lit"))}
                aria-label={format!("{}. {}", text.count("daily.streak", streak), text.get("daily.more"))}
                data-testid="daily-more"
                onclick={props.on_open.reform(drop)}
            >
                {Icon::FLAME.view()}
                // Drawn by the style sheet, so that the button's name is all of its words.
                if streak > 0 {
                    <b data-count={text.number(streak)} />
                }
            </button>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: calc(0.4 * var(--u));
        animation: fade-in 0.2s;

        .button {
          font-size: min(1rem, 1.2 * var(--u));
        }

        &.done > :first-child .icon {
          color: var(--go);
        }

        .streak b::before {
          content: attr(data-count);
        }

        .button.streak > .icon:first-child:not(:last-child) {
          margin-right: 2px;
          stroke-width: 2;
        }

        .lit .icon {
          fill: #ff9d3c;
        }
        "#
    )
}
