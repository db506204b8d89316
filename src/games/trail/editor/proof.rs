//! Has the bots play the level, and offers it for sharing once someone has won it.

use super::state::{Edit, State};
use crate::components::{Button, Icon, Look};
use crate::games::trail::components::pieces::coordinates;
use crate::shell::context::use_text;
use crate::shell::slices::{Job, Progress, use_slices};
use arcade_bots::trail::{Proof, Prover, Suggestion};
use arcade_rules::trail::quest::{Quest, QuestEntry, QuestRound, write_quests};
use std::rc::Rc;
use yew::prelude::*;

const ROBOT: Icon = Icon("M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1M2 13v3M22 13v3");
const DOWNLOAD: Icon = Icon("M12 3v12M7.5 10.5L12 15l4.5-4.5M5 20h14");
/// The casual bot's least share of wins for each word, in percent.
const DIFFICULTIES: [(u32, &str); 4] = [(80, "easy"), (50, "fair"), (20, "hard"), (0, "very_hard")];

#[derive(PartialEq, Properties)]
pub struct ProvingProps {
    pub state: UseReducerHandle<State>,
    pub share: Callback<Rc<QuestRound>, Html>,
}

#[component]
pub fn Proving(ProvingProps { state, share }: &ProvingProps) -> Html {
    let (text, quest, is_playable) = (use_text(), &state.quest, state.fault().is_none());
    // A proof holds for any throws and stars.
    let asked = use_state(|| None::<Rc<Quest>>);
    let is_same = |other: &Rc<Quest>| {
        (&other.tiles, other.objective, &other.run) == (&quest.tiles, quest.objective, &quest.run)
    };
    let progress =
        use_slices((*asked).clone().filter(|other| is_playable && is_same(other)), prove);
    let proof =
        if let Some(Progress::Done(proof)) = &progress { Some(proof.clone()) } else { None };
    let solved =
        use_memo((quest.clone(), state.win.clone(), proof.clone()), |(quest, own, proof)| {
            let wins =
                [own.as_deref(), proof.as_ref().and_then(|proof| proof.solution(quest.throws))];
            let entry = |commands: &str| QuestEntry {
                quest: (**quest).clone(),
                solution: Some(commands.into()),
            };
            let entry = wins
                .into_iter()
                .flatten()
                .filter(|_| quest.check().is_ok())
                .map(entry)
                .find(QuestEntry::is_solved)?;
            let round = QuestRound::replay(entry.quest.clone(), entry.solution.as_ref()?).ok()?;
            Some((Rc::new(round), write_quests(&[entry])))
        });
    let solved = (*solved).clone().filter(|_| is_playable);

    let on_prove = {
        let quest = quest.clone();
        move |()| asked.set(Some(quest.clone()))
    };
    let advice = proof.as_ref().and_then(|proof| proof.suggestion());
    let advice = advice
        .filter(|advice| (advice.throws, advice.star_scores) != (quest.throws, quest.star_scores));
    let take = |Suggestion { throws, star_scores }| {
        let (quest, edit) =
            (Quest { throws, star_scores, ..(**quest).clone() }, state.dispatcher());
        let [two, three] = star_scores.map(|points| text.number(points.0));
        html! {
            <Button
                label={text.count("trail.editor.suggestion", throws)}
                detail={text.fill("trail.editor.suggested_stars", &[("two", &two), ("three", &three)])}
                test_id="take-suggestion"
                onclick={move |()| edit.dispatch(Edit::Replace(quest.clone()))}
            />
        }
    };
    html! {
        <section class="stack">
            if proof.is_none() {
                <Button look={Look::Gold} label={text.get("trail.editor.prove")} icon={ROBOT} test_id="prove" disabled={!is_playable} onclick={on_prove} />
            }
            if let Some(Progress::Working(percent)) = progress {
                <span class="meter" style={coordinates(percent as i32, 0)} role="progressbar" aria-valuenow={percent.to_string()} aria-label={text.get("trail.editor.proving")} />
            }
            <div role="status" class={proof.is_none().then_some("unseen")}>
                if let Some(proof) = &proof {
                    <Verdict proof={proof.clone()} throws={quest.throws} />
                }
            </div>
            {advice.map(take)}
            if let Some((round, file)) = solved {
                <div key={file.clone()}>{share.emit(round)}</div>
                <a key="file" class="button" download="level.txt" href={data_url(&file)} data-testid="save-file">
                    {DOWNLOAD.view()}<span>{text.get("trail.editor.save")}</span>
                </a>
            } else {
                <small>{text.get("trail.editor.win_first")}</small>
            }
        </section>
    }
}

fn data_url(text: &str) -> String {
    format!("data:text/plain;charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    proof: Rc<Proof>,
    throws: u32,
}

#[component]
fn Verdict(&VerdictProps { ref proof, throws }: &VerdictProps) -> Html {
    let (text, percent, is_winnable) =
        (use_text(), proof.casual_win_percent(throws), proof.solution(throws).is_some());
    let (_, difficulty) =
        DIFFICULTIES.into_iter().find(|&(least, _)| percent >= least).unwrap_or_default();
    html! {
        <div class="verdict" data-testid="proof" data-winnable={is_winnable.then_some("true")}>
            if is_winnable {
                <b>{Icon::CHECK.view()}{text.get(&format!("trail.editor.verdict.{difficulty}"))}</b>
                <p>{text.count("trail.editor.casual_wins", percent)}</p>
            } else {
                <b>{Icon::CLOSE.view()}{text.get("trail.editor.verdict.lost")}</b>
                <p>{text.get(if proof.suggestion().is_some() { "trail.editor.more_throws" } else { "trail.editor.hopeless" })}</p>
            }
        </div>
    }
}

fn prove(quest: &Rc<Quest>) -> Job<Proof> {
    let mut prover = Prover::new(quest);
    Box::new(move || match prover.step() {
        Some(proof) => Progress::Done(Rc::new(proof)),
        None => Progress::Working(prover.percent_done()),
    })
}
