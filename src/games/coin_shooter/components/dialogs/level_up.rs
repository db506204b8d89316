use super::style;
use crate::components::{Button, Icon, Look, Modal};
use crate::games::coin_shooter::components::pieces::colour_row;
use crate::games::coin_shooter::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::coin_shooter::LevelSettings;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LevelUpModalProps {
    /// The one that was just cleared.
    pub level: u32,
    pub current: LevelSettings,
    pub next: LevelSettings,
}

/// Offers the next level, beside this one.
#[component]
pub fn LevelUpModal(props: &LevelUpModalProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let LevelUpModalProps { level, current, next } = props;
    let next_level = level.saturating_add(1);
    let card = |class: &'static str, level: u32, settings: &LevelSettings| {
        html! {
            <div {class}>
                <b>{text.count("coin-shooter.level", level)}</b>
                {colour_row(settings.colours)}
                <small>{text.count("coin-shooter.per_bag", settings.points_per_bag)}</small>
                <small>{text.count("coin-shooter.prompt.guide", settings.guide_reach_percent)}</small>
            </div>
        }
    };
    let incentive = if next.points_per_bag > current.points_per_bag {
        let values = [
            ("next", &*text.number(next_level)),
            ("per_bag", &text.count("coin-shooter.per_bag", next.points_per_bag)),
            ("before", &text.number(current.points_per_bag)),
            ("level", &text.number(*level)),
        ];
        text.fill("coin-shooter.prompt.incentive", &values)
    } else {
        text.get("coin-shooter.prompt.no_incentive")
    };
    let on_exit = dispatch.on(Action::Exit);
    html! {
        <Modal
            test_id="level-prompt"
            title={text.count("coin-shooter.prompt.title", next_level)}
            class={classes!(style::shared(), own_style())}
            on_close={&on_exit}
        >
            <div class="halves">
                <div class="ladder">
                    {card("facts", *level, current)}
                    {card("facts showcase won", next_level, next)}
                </div>
                <div class="stack">
                    <p>{incentive}</p>
                    <Button
                        look={Look::Main}
                        label={text.get("coin-shooter.prompt.level_up")}
                        icon={Icon::UP}
                        test_id="level-up"
                        onclick={dispatch.on(Action::LevelUp)}
                    />
                    <div class="stay">
                        <Button
                            look={Look::Round}
                            label={text.get("result.exit")}
                            icon={Icon::HOME}
                            test_id="exit"
                            onclick={&on_exit}
                        />
                        <Button
                            label={text.count("coin-shooter.prompt.stay", *level)}
                            test_id="stay"
                            onclick={dispatch.on(Action::Start)}
                        />
                    </div>
                </div>
            </div>
        </Modal>
    }
}

fn own_style() -> StyleSource {
    css!(
        r#"
        /* These go one above the other when large text leaves them no room. */
        .ladder {
          display: grid;
          grid-auto-flow: row;
          grid-template-columns: repeat(auto-fit, minmax(min(7.4rem, 100%), 1fr));
          gap: calc(0.5 * var(--u));
        }

        .stay {
          display: grid;
          grid-template-columns: auto minmax(0, 1fr);
          gap: calc(0.5 * var(--u));
          align-items: center;
        }

        /* The level prompt: this level, and the next one lit up. */
        .ladder > .facts {
          --size: 1.7;
        }

        .ladder > :first-child {
          padding: calc(0.5 * var(--u)) calc(0.2 * var(--u));
          border-radius: var(--radius);
          background: var(--paper-shade);
        }

        .ladder > .showcase {
          animation: coin-shooter-stamp 0.4s 0.2s backwards;
        }

        .ladder .showcase .colours > :last-child {
          animation: coin-shooter-drop 0.6s 0.6s backwards;
        }

        @media (orientation: landscape) and (max-height: 500px) {
          .ladder {
            grid-template-columns: repeat(2, minmax(0, 1fr));
          }
        }
        "#
    )
}
