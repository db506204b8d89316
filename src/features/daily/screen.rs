//! A date's start screen, which is also the way to past days, achievements and groups.

use super::deal::deal;
use super::reward::RewardLine;
use super::week::Week;
use crate::components::featured::Featured;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look, halves};
use crate::features::achievements::AchievementList;
use crate::features::journal::{Journal, JournalStore, use_journal};
use crate::features::side_round::SideRound;
use crate::platform::runtime::spawn;
use crate::shell::context::{use_player, use_services, use_text};
use crate::shell::today::{today, use_today};
use arcade_rules::daily::{Daily, Date, difficulty};
use std::rc::Rc;
use stylist::{StyleSource, css};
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
    let (date, tries) = (use_state(|| props.date), use_state(|| 0));
    // With its date, and `None` if it could not be fetched.
    let dealt = use_state(|| None::<(Date, Option<Rc<G::Rules>>)>);
    {
        let dealt = dealt.setter();
        use_effect_with((*date, *tries), |&(date, _)| {
            let is_wanted = Rc::new(());
            let wanted = Rc::downgrade(&is_wanted);
            spawn(async move {
                let round = deal(date).await.map(Rc::new);
                wanted.upgrade().inspect(|_| dealt.set(Some((date, round))));
            });
            || drop(is_wanted)
        });
    }
    let round = (*dealt).clone().filter(|&(dealt, _)| dealt == *date).map(|(_, round)| round);
    let on_play = round.clone().flatten().map(|opening| {
        let date = Some(*date);
        props.on_play.reform(move |()| SideRound { opening: opening.clone(), date, rival: None })
    });
    let at_once = on_play.clone().filter(|_| props.starts_at_once && *date == props.date);
    let is_starting = at_once.is_some();
    use_effect_with(is_starting, move |_| at_once.iter().for_each(|play| play.emit(())));
    let text = use_text();
    let on_retry = matches!(round, Some(None)).then(|| {
        Callback::from(move |()| {
            dealt.set(None);
            tries.set(*tries + 1);
        })
    });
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

#[derive(PartialEq, Properties)]
struct DailyPanelProps {
    game: &'static str,
    date: Date,
    kind: Option<String>,
    store: Rc<JournalStore>,
    on_date: Callback<Date>,
    /// Once the round is here.
    on_play: Option<Callback<()>>,
    /// If it could not be fetched.
    on_retry: Option<Callback<()>>,
    on_groups: Callback<()>,
    on_close: Callback<()>,
}

#[component]
fn DailyPanel(props: &DailyPanelProps) -> Html {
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
    let show_achievements = |is_shown| {
        let shows = shows_achievements.setter();
        Callback::from(move |()| shows.set(is_shown))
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
            if date == today {
                <RewardLine {game} {entry} is_pending={journal.is_pending(game, date)} />
            } else {
                <p class="note" data-testid="practice">{text.get("daily.practice")}</p>
            }
            <div class="pair">
                <Button label={text.get("achievement.title")} icon={Icon::TROPHY} test_id="achievements" onclick={show_achievements(true)} />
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
                <AchievementList store={props.store.clone()} on_close={show_achievements(false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GuestsDaysProps {
    store: Rc<JournalStore>,
}

/// Offers a signed-in player the streak that was begun here as a guest. It may be someone else's.
#[component]
fn GuestsDays(props: &GuestsDaysProps) -> Html {
    let (text, services, player, update) =
        (use_text(), use_services(), use_player(), use_force_update());
    let guests = use_memo((), |()| JournalStore::slot_of(&services, None));
    let (guest, store) = (guests.current.get(), props.store.clone());
    if player.is_none() || guest.days_played() == 0 {
        return html! {};
    }
    let label = text.count("daily.guests_days", guest.days_played());
    let onclick = move |()| {
        let (guest, today) = (guest.clone(), today());
        store.update(move |journal| journal.merge_guest(&guest, today));
        guests.update(|journal| *journal = Journal::default());
        update.force_update();
    };
    html! { <div class="pair"><Button {label} icon={Icon::FLAME} test_id="take-days" {onclick} /></div> }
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
