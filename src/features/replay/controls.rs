//! The frame around a replay's canvas: its title, score, slider and buttons.

use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look};
use crate::platform::{input, js};
use crate::shell::context::use_text;
use arcade_rules::Points;
use gloo::utils::document;
use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

const STEP_BACK: Icon = Icon("M6 5v14M18 5l-8 7 8 7");
const STEP_FORWARD: Icon = Icon("M18 5v14M6 5l8 7-8 7");

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    PlayOrPause,
    Pause,
    Back,
    Forward,
    Speed,
    Seek(usize),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub position: usize,
    pub length: usize,
    pub score: Points,
    pub is_playing: bool,
    pub speed: u32,
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub game: &'static str,
    pub title: AttrValue,
    pub status: Status,
    /// The game's field.
    pub children: Html,
    pub on_control: Callback<Control>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (text, Status { position, length, score, is_playing, speed }) = (use_text(), props.status);
    use_memo(props.on_control.clone(), |on_control| {
        let on_control = on_control.clone();
        js::listen(&document(), "keydown", move |event| {
            if let Some(control) = control_for(event.unchecked_ref()) {
                event.prevent_default();
                on_control.emit(control);
            }
        })
    });
    let on = |control| props.on_control.reform(move |()| control);
    let oninput = props.on_control.reform(|event: InputEvent| {
        Control::Seek(
            event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0),
        )
    });
    let (label, icon) =
        if is_playing { ("hud.pause", Icon::PAUSE) } else { ("replay.play", Icon::PLAY) };
    html! {
        <Sheet test_id="replay" title={&props.title} class={classes!(style())} on_close={&props.on_close}>
            <div class={classes!("view", "world", props.game)}>{props.children.clone()}</div>
            <div class="controls">
                <div class="progress-line">
                    <input
                        type="range"
                        min="0"
                        max={length.to_string()}
                        value={position.to_string()}
                        aria-label={text.get("replay.position")}
                        aria-valuetext={text.count("replay.score", score)}
                        data-testid="replay-position"
                        {oninput}
                    />
                    <b translate="no" data-testid="replay-score">{text.number(score)}</b>
                </div>
                <div class="buttons">
                    <Button look={Look::Round} label={text.get("replay.back")} icon={STEP_BACK} test_id="step-back" onclick={on(Control::Back)} />
                    <div class="central">
                        <Button look={Look::Round} label={text.get(label)} {icon} test_id="replay-play" onclick={on(Control::PlayOrPause)} />
                    </div>
                    <Button look={Look::Round} label={text.get("replay.forward")} icon={STEP_FORWARD} test_id="step-forward" onclick={on(Control::Forward)} />
                    <button type="button" class="button round" data-testid="replay-speed" onclick={on(Control::Speed).reform(drop)}>
                        <span class="unseen">{text.get("replay.speed") + " "}</span>
                        {format!("×{}", speed.max(1))}
                    </button>
                </div>
            </div>
        </Sheet>
    }
}

/// A control that has the focus keeps the keys that are its own.
fn control_for(event: &KeyboardEvent) -> Option<Control> {
    let target = event.target()?.dyn_into::<Element>().ok()?.tag_name();
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    match (event.key().as_str(), input::character_of(event)) {
        (" ", _) if target != "BUTTON" => Some(Control::PlayOrPause),
        ("ArrowLeft", _) if target != "INPUT" => Some(Control::Back),
        ("ArrowRight", _) if target != "INPUT" => Some(Control::Forward),
        (_, Some('p')) => Some(Control::PlayOrPause),
        (_, Some('s')) => Some(Control::Speed),
        _ => None,
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        &.panel {
          --bars: calc(12.6 * var(--u) + env(safe-area-inset-top) + env(safe-area-inset-bottom));
          --room: calc(100vw - 2.6 * var(--u));

          display: flex;
          flex-direction: column;
          max-width: calc(44 * var(--u));
          height: 100%;
          padding: 0;
        }

        &.panel > h2 {
          flex: none;
          margin: 0;
          overflow: hidden;
          font-size: min(1.3rem, 1.4 * var(--u));
          text-overflow: ellipsis;
          white-space: nowrap;
        }

        & > .stack {
          flex: 1;
          grid-template-rows: minmax(0, 1fr) auto;
          gap: 0;
          align-content: stretch;
          min-height: 0;
        }

        .view.world {
          --field: min(var(--room), (var(--vh) - var(--bars)) * 440 / 620, 40 * var(--u));

          display: flex;
          align-items: center;
          justify-content: center;
          overflow: hidden;
          border-bottom: var(--outline);
        }

        .controls {
          padding: 0 calc(0.8 * var(--u)) calc(0.6 * var(--u));
        }

        .progress-line,
        .buttons {
          display: flex;
          align-items: center;
          justify-content: space-evenly;
        }

        input {
          flex: 1;
          min-width: 0;
          height: var(--target);
          accent-color: var(--go);
        }

        .progress-line b {
          min-width: 4.2em;
          font-size: calc(1.15 * var(--u));
          font-variant-numeric: tabular-nums;
          text-align: right;
        }

        .buttons .button {
          font-size: var(--u);
        }

        .central > .button.round:not(.main) {
          background: var(--accent, var(--go));
          color: var(--on-accent, #fff);
        }

        @media (orientation: landscape) and (max-height: 500px) {
          &.panel {
            --bars: calc(5.6 * var(--u) + env(safe-area-inset-bottom));
          }

          & > .stack {
            grid-template: minmax(0, 1fr) / minmax(0, 1fr) calc(13.5 * var(--u));
            align-items: center;
          }

          .view.world {
            height: 100%;
            border-right: var(--outline);
            border-bottom: 0;
            border-bottom-left-radius: calc(1.3 * var(--u));
          }
        }
        "#
    )
}
