use crate::components::featured::Featured;
use crate::components::sheet::Sheet;
use crate::components::{Button, Figure, Icon, Look, halves, picture};
use crate::features::daily::deal;
use crate::features::hooks::use_async;
use crate::features::replay::Recording;
use crate::features::side_round::SideRound;
use crate::shell::context::use_text;
use arcade_rules::Rules;
use arcade_rules::daily::{Daily, Date};
use arcade_rules::share::{Challenge, Shared};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct ChallengeScreenProps<G: Featured> {
    pub rival: Rc<G::Rules>,
    /// If it is that date's daily round.
    pub date: Option<Date>,
    pub on_play: Callback<SideRound<G::Rules>>,
    pub on_watch: Callback<Recording<G::Rules>>,
    pub on_close: Callback<()>,
}

impl<G: Featured> PartialEq for ChallengeScreenProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.rival == other.rival && self.date == other.date
    }
}

#[component]
pub fn ChallengeScreen<G: Featured>(props: &ChallengeScreenProps<G>) -> Html {
    let (text, rival, date) = (use_text(), props.rival.clone(), props.date);
    let dated = date.map(|date| text.fill("daily.of", &[("date", &text.date(&date.to_string()))]));
    let facts = [Some(text.get(&format!("{}.name", G::NAME))), dated, G::describe(&rival, &text)];
    let about = html! {
        <>
            <div>{picture(G::NAME)}</div>
            <p class="note" data-testid="challenge-kind">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
        </>
    };
    let on_play = {
        let rival = rival.clone();
        props.on_play.reform(move |()| SideRound {
            opening: Rc::new(rival.restarted()),
            date,
            rival: Some(rival.clone()),
        })
    };
    let (score, whose) = (rival.summary().score, text.get("replay.theirs"));
    let choices = html! {
        <>
            <Figure class="figure window" caption={text.get("challenge.to_beat")} test_id="to-beat">{text.number(score)}</Figure>
            <Button look={Look::Main} label={text.get("start.play")} icon={Icon::PLAY} test_id="start" onclick={on_play} />
            <Button
                label={text.get("replay.watch_theirs")}
                icon={Icon::EYE}
                test_id="watch"
                onclick={props.on_watch.reform(move |()| Recording::new(whose.clone(), rival.clone()))}
            />
        </>
    };
    html! {
        <Sheet test_id="challenge" title={text.get("challenge.title")} on_close={&props.on_close}>
            {halves(about, choices)}
        </Sheet>
    }
}

/// The date that a link claims, once its round is found to be that date's daily round.
#[hook]
pub fn use_confirmed_date<R: Daily>(challenge: Option<Rc<Challenge<R>>>) -> Option<Date> {
    let confirm = |()| async move {
        let Challenge { round, date } = challenge.as_deref()?;
        let claimed = date.filter(|_| round.is_unaided())?;
        (deal::<R>(claimed).await?.opening_text() == round.opening_text()).then_some(claimed)
    };
    use_async((), confirm).0.flatten()
}
