use crate::components::featured::Achievement;
use crate::platform::text::Text;
use yew::prelude::*;

/// Bronze, silver and gold: each one's face and rim.
const METALS: [(&str, &str); 3] =
    [("#f3b27a", "#c9763a"), ("#e6ecf5", "#9fb0c8"), ("#ffdf5e", "#f0a51c")];
const UNEARNED: (&str, &str) = ("#efe6da", "#cdbfb2");
const RIBBONS: [&str; 4] = ["#e8393f", "#2470dc", "#1d9a55", "#9a4fd6"];

pub fn title(text: &Text, achievement: &Achievement) -> String {
    text.count(&format!("achievement.{}", achievement.counter), achievement.target)
}

/// Of those in `all` that share its counter, the hardest is gold, and the one before it silver.
pub fn medal(achievement: &Achievement, all: &[Achievement], is_earned: bool) -> Html {
    let Achievement { counter, target, icon } = *achievement;
    let harder =
        all.iter().filter(|other| other.counter == counter && other.target > target).count();
    let (face, rim) = if is_earned { METALS[2 - harder.min(2)] } else { UNEARNED };
    let ribbon = if is_earned { RIBBONS[counter.len() % RIBBONS.len()] } else { UNEARNED.1 };
    html! {
        <svg
            class="medal"
            viewBox="0 0 48 56"
            aria-hidden="true"
            stroke={if is_earned { "#3a1c32" } else { "#7d6a72" }}
            stroke-width="2"
            stroke-linejoin="round"
            stroke-linecap="round"
        >
            <path d="M14 34L8 52l8-2 5 5 4-15M34 34l6 18-8-2-5 5-4-15" fill={ribbon} />
            <circle cx="24" cy="22" r="20" fill={rim} />
            <circle cx="24" cy="22" r="15.5" fill={face} stroke="none" />
            <path d={icon.0} transform="translate(13.2 11.2) scale(.9)" fill="none" stroke-width="2.6" />
        </svg>
    }
}
