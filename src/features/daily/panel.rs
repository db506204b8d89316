//! A date's start screen, which is also the way to past days, achievements and groups.

use super::guests_days::GuestsDays;
use super::reward::RewardLine;
use super::week::Week;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look, halves};
use crate::features::achievements::AchievementList;
use crate::features::hooks::set_to;
use crate::features::journal::{JournalStore, use_journal};
use crate::shell::context::{use_services, use_text};
use crate::shell::today::use_today;
use arcade_rules::daily::{Date, difficulty};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyPanelProps {
    pub game: &'static str,
    pub date: Date,
    pub kind: Option<String>,
    pub store: Rc<JournalStore>,
    pub on_date: Callback<Date>,
    /// Once the round is here.
    pub on_play: Option<Callback<()>>,
    /// If it could not be fetched.
    pub on_retry: Option<Callback<()>>,
    pub on_groups: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn DailyPanel(props: &DailyPanelProps) -> Html {
    let (text, services, today) = (use_text(), use_services(), use_today());
    let (journal, shows_achievements) = (use_journal(&props.store), use_state(|| false));
    let DailyPanelProps { game, date, .. } = *props;
    let (entry, streak) = (journal.entry(game, date), journal.streak(today));
    let step = |days, label, icon: Icon, test_id: &'static str| {
        html! {
            <Button
                look={Look::Round}
                label={text.get(label)}
                {icon}
                {test_id}
                disabled={days > 0 && date >= today}
                onclick={props.on_date.reform(move |()| date.plus(days))}
            />
        }
    };
    let level = text.get(&format!("daily.difficulty.{}", difficulty(date)));
    let facts: Vec<String> = props.kind.iter().cloned().chain([level]).collect();
    let day = [("weekday", "short"), ("day", "numeric"), ("month", "short")];
    let about = html! {
        <>
            <div class="stepper">
                {step(-1, "daily.earlier", Icon::BACK, "earlier-day")}
                <div aria-live="polite">
                    <b data-testid="daily-date">
                        if date.parts()[0] == today.parts()[0] {
                            {text.date_parts(&date.to_string(), &day)}
                        } else {
                            {text.date(&date.to_string())}
                        }
                    </b>
                    <small data-testid="daily-kind">{facts.join(" · ")}</small>
                </div>
                {step(1, "daily.later", Icon::FORWARD, "later-day")}
            </div>
            <Week {game} journal={journal.clone()} {date} />
            <div class={classes!("streak", (streak > 0).then_some("lit"))}>
                {Icon::FLAME.view()}
                <div>
                    <b data-testid="streak">{text.count("daily.streak", streak)}</b>
                    <small>{text.get("daily.forgiving")}</small>
                </div>
            </div>
        </>
    };
    let choices = html! {
        <>
            if let Some(onclick) = &props.on_retry {
                <p class="warning" role="alert">{text.get("daily.failed")}</p>
                <Button look={Look::Main} label={text.get("boot.retry")} icon={Icon::AGAIN} test_id="retry" {onclick} />
            } else {
                <div class="stack" data-testid="daily">
                    <Button
                        look={Look::Main}
                        label={text.get(if entry.best.is_some() { "result.again" } else { "start.play" })}
                        detail={entry.best.map(|best| text.count("start.best", best))}
                        icon={props.on_play.as_ref().map(|_| Icon::PLAY)}
                        test_id="start"
                        disabled={props.on_play.is_none()}
                        onclick={props.on_play.clone().unwrap_or_default()}
                    >
                        <i class="spinner" />
                    </Button>
                </div>
            }
            <RewardLine {game} {date} {journal} is_practice={date != today} />
            <div class="pair">
                <Button label={text.get("achievement.title")} icon={Icon::TROPHY} test_id="achievements" onclick={set_to(&shows_achievements, true)} />
                if services.site.may_give_tokens() {
                    <Button label={text.get("group.title")} icon={Icon::PEOPLE} test_id="groups" onclick={&props.on_groups} />
                }
            </div>
            <GuestsDays store={props.store.clone()} />
        </>
    };
    html! {
        <>
            <Sheet test_id="daily-screen" title={text.get("arcade.daily")} class={classes!(style())} on_close={&props.on_close}>
                {halves(about, choices)}
            </Sheet>
            if *shows_achievements {
                <AchievementList store={props.store.clone()} on_close={set_to(&shows_achievements, false)} />
            }
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .streak {
          display: flex;
          align-items: center;
          padding: calc(0.5 * var(--u));
          border-radius: var(--radius);
          background: var(--paper-shade);
          text-align: left;
        }

        .streak > .icon {
          flex: none;
          width: calc(2.6 * var(--u));
          height: calc(2.6 * var(--u));
          margin-right: calc(0.5 * var(--u));
          fill: #fff;
          stroke-width: 1.6;
        }

        .lit > .icon {
          fill: #ff9d3c;
        }

        .streak > div {
          min-width: 0;
        }

        .streak small {
          display: block;
          color: var(--soft-ink);
        }

        .stepper {
          display: grid;
          grid-template-columns: auto minmax(0, 1fr) auto;
          align-items: center;
        }

        .stepper b {
          display: block;
          font-size: 1.25rem;
        }

        .stepper small {
          color: var(--soft-ink);
        }
        "#
    )
}
