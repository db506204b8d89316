use crate::components::Icon;
use crate::features::journal::Journal;
use crate::shell::context::use_text;
use crate::shell::today::use_today;
use arcade_rules::daily::Date;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WeekProps {
    pub game: &'static str,
    pub journal: Rc<Journal>,
    pub date: Date,
}

/// Which of a date's week's rounds have been finished.
#[component]
pub fn Week(props: &WeekProps) -> Html {
    let (text, today) = (use_text(), use_today());
    let days = (0..7).map(|day| props.date.monday().plus(day));
    let is_done = |date| {
        let entry = props.journal.entry(props.game, date);
        entry.is_on_time || (date < today && entry.best.is_some())
    };
    let days: Vec<_> = days.map(|date| (date, is_done(date))).collect();
    let done = days.iter().filter(|(_, is_done)| *is_done).count() as u32;
    html! {
        <div class={classes!(style())} role="img" aria-label={text.count("daily.week", done)}>
            for (date, is_done) in days {
                <span key={date.number()} class={classes!(is_done.then_some("done"), (date == props.date).then_some("chosen"))}>
                    if is_done {
                        {Icon::CHECK.view()}
                    } else {
                        {text.date_parts(&date.to_string(), &[("weekday", "narrow")])}
                    }
                </span>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        justify-content: space-around;

        span {
          display: flex;
          align-items: center;
          justify-content: center;
          width: calc(1.9 * var(--u));
          height: calc(1.9 * var(--u));
          border-radius: 50%;
          background: var(--paper-shade);
          color: var(--soft-ink);
          font-size: calc(0.85 * var(--u));
        }

        .icon {
          width: 60%;
        }

        .done {
          background: var(--go);
          color: #fff;
        }

        .chosen {
          box-shadow: 0 0 0 2px var(--paper), 0 0 0 calc(2px + 0.15 * var(--u)) var(--ink);
        }
        "#
    )
}
