use super::medal::{medal, title};
use crate::components::Icon;
use crate::components::featured::Achievement;
use crate::components::sheet::Sheet;
use crate::features::journal::{JournalStore, use_journal};
use crate::shell::context::use_text;
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AchievementListProps {
    pub store: Rc<JournalStore>,
    pub on_close: Callback<()>,
}

#[component]
pub fn AchievementList(props: &AchievementListProps) -> Html {
    let (text, journal, all) = (use_text(), use_journal(&props.store), &props.store.achievements);
    let done = |one: &Achievement| journal.counter(one.counter).min(one.target);
    let fraction = |done: u32, whole: u32| {
        text.fill(
            "achievement.fraction",
            &[("done", &text.number(done)), ("whole", &text.number(whole))],
        )
    };
    let earned = all.iter().filter(|one| done(one) == one.target).count();
    let row = |one: &Achievement| {
        let (done, percent) = (done(one), u64::from(done(one)) * 100 / u64::from(one.target));
        html! {
            <li key={format!("{}{}", one.counter, one.target)} data-testid="achievement" data-earned={(done == one.target).then_some("")}>
                {medal(one, all, done == one.target)}
                <div>
                    {title(&text, one)}
                    <small>
                        if done == one.target {
                            {Icon::CHECK.view()}{text.get("achievement.earned")}
                        } else {
                            <i style={format!("--percent:{percent}%")} />{fraction(done, one.target)}
                        }
                    </small>
                </div>
            </li>
        }
    };
    html! {
        <Sheet test_id="achievement-list" title={text.get("achievement.title")} class={classes!(style())} on_close={&props.on_close}>
            <p class="note">{fraction(earned as u32, all.len() as u32)}</p>
            <ul tabindex="0" aria-label={text.get("achievement.title")}>{for all.iter().map(row)}</ul>
        </Sheet>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        &.panel {
          max-width: 42rem;
        }

        ul {
          display: grid;
          grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
          gap: calc(0.4 * var(--u));
          max-height: calc(var(--vh) - 8.6 * var(--u) - 1.2rem - env(safe-area-inset-top) - env(safe-area-inset-bottom));
          padding: 0;
          overflow: hidden auto;
          font-size: 0.9rem;
          line-height: 1.15;
          text-align: left;
        }

        li {
          display: flex;
          align-items: center;
          padding: calc(0.35 * var(--u)) calc(0.6 * var(--u));
          border-radius: var(--radius);
          background: var(--paper-shade);
        }

        li[data-earned] {
          background: var(--card, #fff);
        }

        li > div {
          flex: 1;
          min-width: 0;
        }

        .medal {
          flex: none;
          width: calc(2.9 * var(--u));
          margin-right: calc(0.6 * var(--u));
        }

        small {
          display: flex;
          flex-wrap: wrap;
          align-items: center;
          margin-top: 2px;
          color: var(--soft-ink);
        }

        small .icon {
          height: 1.1em;
          color: var(--go);
        }

        i {
          flex: 1 1 2em;
          height: calc(0.5 * var(--u));
          margin-right: 0.5em;
          border-radius: var(--u);
          background: linear-gradient(90deg, var(--go) var(--percent), #fff 0);
        }
        "#
    )
}
