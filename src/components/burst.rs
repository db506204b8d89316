use stylist::{StyleSource, css};
use yew::prelude::*;

const PIECES: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct BurstProps {
    /// The classes by which the game's style sheet draws a piece.
    pub piece: &'static str,
}

/// Pieces that fly out once from the middle of their parent.
#[component]
pub fn Burst(props: &BurstProps) -> Html {
    html! {
        <div class={classes!("burst", style())}>
            for index in 0..PIECES {
                <i
                    key={index}
                    class={props.piece}
                    style={format!("--i:{};--side:{}", index * 3 % 5, if index < PIECES / 2 { 1 } else { -1 })}
                />
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        &,
        & > i.sprite {
            position: absolute;
            top: 50%;
            left: 50%;
            z-index: 1;
            pointer-events: none;
        }

        & > i.sprite {
            margin: -0.5em;
            font-size: 3rem;
            opacity: 0;
            animation: burst 1.2s calc(var(--i) * 50ms) ease-out;
        }

        @keyframes burst {
          0% {
            opacity: 1;
            transform: scale(0.3);
          }

          45% {
            opacity: 1;
            transform: translate(
              calc(var(--side) * (1rem + var(--i) * 1.5rem)),
              calc(var(--i) * 1rem - 6.5rem)
            );
            animation-timing-function: ease-in;
          }

          100% {
            transform: translate(calc(var(--side) * (2rem + var(--i) * 2rem)), 4rem)
              rotate(calc(var(--side) * 200deg));
          }
        }
        "#
    )
}
