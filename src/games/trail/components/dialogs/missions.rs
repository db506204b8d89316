use super::day::DayTerms;
use super::list::{Balance, ListDialog, reward};
use crate::components::{Button, Icon, Look};
use crate::games::trail::components::pieces::{coordinates, piece, share};
use crate::games::trail::save::Profile;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model, Transaction};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::hex::Colour;
use arcade_rules::trail::{Bubble, Day, Goal, Mission};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MissionsProps {
    pub profile: Rc<Profile>,
    pub today: Day,
    pub terms: DayTerms,
    pub balance: Balance,
}

#[component]
pub fn Missions(props: &MissionsProps) -> Html {
    let text = use_text();
    let missions = props.profile.progress.missions(props.today);
    let due = missions.iter().filter(|mission| mission.is_claimable());
    let limit = props.terms.limit(&text, due.map(|mission| mission.reward));
    let (daily, long): (Vec<_>, _) =
        missions.into_iter().partition(|mission| mission.id.is_daily());
    let section = |heading, missions: Vec<Mission>| {
        html! {
            if !missions.is_empty() {
                <h3>{text.get(heading)}</h3>
                <ul class="entries">
                    for (key, mission) in missions.into_iter().enumerate() {
                        <MissionEntry {key} {mission} />
                    }
                </ul>
            }
        }
    };
    html! {
        <ListDialog test_id="mission-list" title="trail.missions" balance={props.balance}>
            {limit}
            {section("trail.missions.daily", daily)}
            {props.terms.end(&text)}
            {section("trail.missions.long", long)}
        </ListDialog>
    }
}

#[derive(PartialEq, Properties)]
struct MissionEntryProps {
    mission: Mission,
}

#[component]
fn MissionEntry(MissionEntryProps { mission }: &MissionEntryProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let (goal, sprite) = match mission.goal {
        Goal::Wins => ("trail.goal.wins", sheet::TROPHY),
        Goal::Stars => ("trail.goal.stars", sheet::STAR),
        Goal::Pops => ("trail.goal.pops", sheet::of_bubble(Bubble::Plain(Colour::Red))),
        Goal::Falls => ("trail.goal.falls", sheet::FALLING),
        Goal::BankShots => ("trail.goal.bank_shots", sheet::BOUNCE),
        Goal::SpareThrows => ("trail.goal.spare_throws", sheet::EXTRA_THROWS),
    };
    let Mission { done, needed, .. } = *mission;
    html! {
        <li class="entry">
            {piece(sprite)}
            <div class="about">
                <span>{text.count(goal, needed)}</span>
                <div class="gauge">
                    <span class="meter" style={coordinates(share(done, needed, 100), 0)} />
                    <small>
                        {text.fill("trail.fraction", &[("done", &text.number(done)), ("needed", &text.number(needed))])}
                    </small>
                </div>
            </div>
            if mission.paid {
                <span class="paid" role="img" aria-label={text.get("trail.claimed")} data-testid="claimed">
                    {Icon::CHECK.view()}
                </span>
            } else if mission.is_claimable() {
                <Button
                    look={Look::Gold}
                    label={text.get("trail.claim")}
                    test_id="claim"
                    onclick={dispatch.on(Action::transact(Transaction::ClaimMission(mission.id)))}
                >
                    {reward(&text, mission.reward)}
                </Button>
            } else {
                {reward(&text, mission.reward)}
            }
        </li>
    }
}
