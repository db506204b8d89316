use crate::components::sheet;
use crate::components::{Burst, Button, CountUp, Figure, GameOver, Icon, Look};
use crate::features::achievements::Toast;
use crate::features::daily::RewardLine;
use crate::features::journal::{JournalStore, use_journal};
use crate::shell::context::use_text;
use arcade_rules::Points;
use arcade_rules::daily::Date;
use std::cmp::Ordering;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Daily {
    pub game: &'static str,
    pub date: Date,
    pub is_on_time: bool,
}

#[derive(PartialEq, Properties)]
pub struct SideResultProps {
    pub ending: AttrValue,
    pub score: Points,
    pub is_won: bool,
    pub daily: Option<Daily>,
    /// Their score, and what plays their round.
    pub rival: Option<(Points, Callback<()>)>,
    pub store: Rc<JournalStore>,
    /// The Share button.
    pub children: Html,
    pub debrief: Html,
    pub on_watch: Callback<()>,
    pub on_again: Callback<()>,
    pub on_daily: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn SideResult(props: &SideResultProps) -> Html {
    let (text, journal) = (use_text(), use_journal(&props.store));
    let against_rival = props.rival.as_ref().map(|&(rival, _)| props.score.cmp(&rival));
    let title = match against_rival {
        Some(Ordering::Greater) => text.get("challenge.won").into(),
        Some(Ordering::Equal) => text.get("challenge.tied").into(),
        Some(Ordering::Less) => text.get("challenge.lost").into(),
        None => props.ending.clone(),
    };
    let contender = |caption, score: Points, is_ahead: bool, test_id: &'static str| {
        html! {
            <div class={classes!("window", is_ahead.then_some("ahead"))}>
                {Icon::TROPHY.view()}
                <Figure caption={text.get(caption)} {test_id}>{text.number(score)}</Figure>
            </div>
        }
    };
    let daily_figures = |Daily { game, date, is_on_time }| {
        let entry = journal.entry(game, date);
        html! {
            <>
                <div class="figures">
                    <Figure caption={text.get("daily.try_caption")} test_id="try">{text.number(entry.tries)}</Figure>
                    <Figure caption={text.get("result.best")}>{text.number(entry.best.unwrap_or(props.score))}</Figure>
                    if is_on_time {
                        <Figure caption={text.get("daily.streak_caption")} test_id="streak">
                            {Icon::FLAME.view()}{text.number(journal.streak(date))}
                        </Figure>
                    }
                </div>
                <RewardLine {game} {date} journal={journal.clone()} is_practice={!is_on_time} />
            </>
        }
    };
    let summary = html! {
        <>
            if against_rival.map_or(props.is_won, Ordering::is_gt) {
                <Burst piece="sprite" />
            }
            if let Some(&(rival, _)) = props.rival.as_ref() {
                <div class="versus">
                    {contender("challenge.you", props.score, props.score >= rival, "own-score")}
                    {contender("challenge.friend", rival, rival >= props.score, "friends-score")}
                </div>
            } else {
                <Figure class="figure window" caption={text.get("result.score")}>
                    <CountUp to={props.score.0} test_id="total" />
                </Figure>
            }
            {props.daily.map(daily_figures)}
        </>
    };
    let close = html! {
        <div class="corner">
            <Button look={Look::Round} label={text.get("result.exit")} icon={Icon::CLOSE} test_id="exit" onclick={&props.on_close} />
        </div>
    };
    html! {
        <>
            <GameOver {title} class={classes!(sheet::shared(), style())} {summary} corner={close} on_exit={&props.on_close}>
                {props.children.clone()}
                <div class="pair">
                    if let Some((_, onclick)) = &props.rival {
                        <Button label={text.get("replay.theirs")} icon={Icon::EYE} test_id="watch" {onclick} />
                        <Button label={text.get("replay.yours")} icon={Icon::EYE} test_id="watch-own" onclick={&props.on_watch} />
                    } else {
                        <Button label={text.get("replay.watch")} icon={Icon::EYE} test_id="watch" onclick={&props.on_watch} />
                    }
                    <Button label={text.get("boot.retry")} icon={Icon::AGAIN} test_id="play-again" onclick={&props.on_again} />
                    <Button
                        label={text.get(if props.daily.is_some() { "daily.more" } else { "arcade.daily" })}
                        icon={Icon::CALENDAR}
                        test_id="daily-more"
                        onclick={&props.on_daily}
                    />
                </div>
                {props.debrief.clone()}
            </GameOver>
            <Toast store={props.store.clone()} />
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .versus {
          display: grid;
          grid-template-columns: repeat(auto-fit, minmax(min(7rem, 100%), 1fr));
          gap: calc(0.4 * var(--u));
        }

        .versus .window b {
          color: #fff;
          font-size: min(1.7rem, 7.5vw);
        }

        .versus .window {
          background: var(--night);
        }

        .versus .icon {
          width: calc(2.2 * var(--u));
          height: calc(2.2 * var(--u));
          visibility: hidden;
          stroke-width: 2;
        }

        .versus .ahead {
          background: radial-gradient(rgba(255, 201, 51, 0.35), transparent 75%) var(--night);
          box-shadow: 0 0 0 calc(0.2 * var(--u)) var(--gold);
        }

        .versus .window.ahead b,
        .ahead .icon {
          color: var(--gold);
          visibility: visible;
        }

        .ahead .icon {
          animation: pop-in 0.5s 3 cubic-bezier(0.3, 4, 0.6, 1);
        }

        .burst > i.sprite {
          width: 0.35em;
          height: 0.35em;
          border-radius: 0.1em;
          background: var(--gold);
        }

        .burst > i.sprite:nth-child(3n) {
          background: #e8393f;
        }

        .burst > i.sprite:nth-child(3n + 1) {
          background: #2fb8f0;
        }

        .figures .icon {
          height: 0.9em;
          fill: #ff9d3c;
          stroke-width: 2;
        }

        .pair > :nth-child(3):last-child {
          grid-column: 1 / -1;
        }
        "#
    )
}
