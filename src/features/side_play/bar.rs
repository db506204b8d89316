use crate::components::{Figure, Icon};
use crate::shell::context::use_text;
use arcade_rules::Points;
use arcade_rules::daily::Date;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SideBarProps {
    pub date: Option<Date>,
    pub kind: Option<String>,
    pub try_number: u32,
    /// The rival's score at this turn, and at the end.
    pub rival: Option<(Points, Points)>,
}

/// Beside the board: how the rival stands, or else which daily round this is.
#[component]
pub fn SideBar(props: &SideBarProps) -> Html {
    let text = use_text();
    let day = props
        .date
        .map(|date| text.date_parts(&date.to_string(), &[("day", "numeric"), ("month", "short")]));
    let facts = [day, props.kind.clone(), Some(text.count("daily.try", props.try_number))];
    html! {
        <div class={classes!("plate", style())} data-testid="side-bar">
            if let Some((now, last)) = props.rival {
                <Figure caption={text.get("challenge.friend_now")} test_id="rival-score">{text.number(now)}</Figure>
                <Figure class="figure goal" caption={text.get("challenge.to_beat")} test_id="to-beat">{text.number(last)}</Figure>
            } else {
                {Icon::CALENDAR.view()}
                <span>{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        justify-content: space-evenly;
        font-size: min(0.9rem, var(--u));
        pointer-events: none;

        & > * + * {
          margin-left: calc(0.45 * var(--u));
        }

        &.plate .figure small {
          font-size: min(0.72rem, 0.8 * var(--u), 3.1vw);
        }

        &.plate .figure b {
          font-size: min(1.15rem, 1.3 * var(--u));
        }

        .icon {
          flex: none;
          stroke-width: 2.2;
        }

        .goal b,
        .icon {
          color: var(--gold);
        }
        "#
    )
}
