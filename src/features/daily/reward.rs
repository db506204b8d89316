use crate::features::journal::{Answer, Journal};
use crate::platform::page;
use crate::platform::text::Text;
use crate::shell::context::{use_player, use_services, use_text};
use arcade_protocol::config::{DailyConfig, DailyReward};
use arcade_rules::daily::Date;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RewardLineProps {
    pub game: &'static str,
    pub date: Date,
    pub journal: Rc<Journal>,
    /// It is another day's round, which pays nothing.
    pub is_practice: bool,
}

/// What a date's round pays, or has paid. Nothing, if there is nothing to say.
#[component]
pub fn RewardLine(props: &RewardLineProps) -> Html {
    let (text, services, player) = (use_text(), use_services(), use_player());
    let RewardLineProps { game, date, ref journal, is_practice } = *props;
    let offered = *use_memo((), |()| page::config_part(DailyConfig::parse_part).reward(game));
    if is_practice {
        return html! { <p class="note" data-testid="practice">{text.get("daily.practice")}</p> };
    }
    let entry = journal.entry(game, date);
    let about = |key, reward| Some(text.fill(key, &[("reward", &words(&text, reward)?)]));
    let line = match entry.answer {
        Some(Answer::Counted(paid)) => about("daily.paid", paid),
        Some(Answer::Deferred(owed)) => about("daily.deferred", owed),
        Some(Answer::DayNotOpen) => Some(text.get("daily.wrong_date")),
        Some(Answer::Refused) => Some(text.get("daily.refused")),
        None if !services.site.may_give_tokens() => None,
        None if player.is_none() => about("daily.sign_in", offered),
        None if !entry.is_on_time => about("daily.reward", offered),
        None if journal.is_pending(game, date) => about("daily.waiting", offered),
        None => None,
    };
    html! {
        if let Some(line) = line {
            <p class="note" role="status" data-testid="daily-reward">{line}</p>
        }
    }
}

fn words(text: &Text, DailyReward { coins, diamonds }: DailyReward) -> Option<String> {
    let amounts = [("daily.coins", coins), ("daily.diamonds", diamonds)].into_iter();
    let words: Vec<_> =
        amounts.filter(|&(_, n)| n > 0).map(|(key, n)| text.count(key, n)).collect();
    (!words.is_empty()).then(|| words.join(" + "))
}
