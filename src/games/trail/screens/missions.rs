use super::{Action, Model, pieces};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::icon::Icon;
use crate::components::markup::{div, element, words};
use crate::components::modal::modal;
use crate::games::trail::ledger::Deed;
use crate::games::trail::scene::sheet;
use crate::platform::text::{count, fill, number, text};
use arcade_rules::hex::Colour;
use arcade_rules::trail::{Bubble, Goal, Mission};
use yew::Html;

pub fn dialog(model: &Model, shell: &Shell<Action>) -> Html {
    let missions = model.progress().missions(model.today);
    let mut body = vec![pieces::balance(model, shell)];
    for (is_daily, heading) in [(true, "trail.missions.daily"), (false, "trail.missions.long")] {
        let listed = missions.iter().filter(|mission| mission.id.is_daily() == is_daily);
        let entries: Vec<_> = listed.map(|mission| entry(mission, shell)).collect();
        if !entries.is_empty() {
            body.extend([words("h3", "", text(heading)), element("ul", "entries", entries)]);
        }
    }
    modal("mission-list", text("trail.missions"), Some(shell.on(Action::Close)), body)
}

fn entry(mission: &Mission, shell: &Shell<Action>) -> Html {
    let (key, sprite) = match mission.goal {
        Goal::Wins => ("trail.goal.wins", sheet::TROPHY),
        Goal::Stars => ("trail.goal.stars", sheet::STAR),
        Goal::Pops => ("trail.goal.pops", sheet::of_bubble(Bubble::Plain(Colour::Red))),
        Goal::Falls => ("trail.goal.falls", sheet::FALLING),
        Goal::BankShots => ("trail.goal.bank_shots", sheet::BOUNCE),
        Goal::SpareThrows => ("trail.goal.spare_throws", sheet::EXTRA_THROWS),
    };
    let Mission { done, needed, .. } = *mission;
    let fraction = fill("trail.fraction", &[("done", &number(done)), ("needed", &number(needed))]);
    let about = vec![
        words("span", "", count(key, needed)),
        div("gauge", vec![pieces::meter(done, needed), words("small", "", fraction)]),
    ];
    let action = if mission.paid {
        pieces::described("paid", text("trail.claimed"), "claimed", vec![Icon::CHECK.view()])
    } else if mission.is_claimable() {
        let claim = shell.on(Action::Book(Deed::ClaimMission(mission.id)));
        let button = Button::new(Look::Gold, "trail.claim", claim);
        button.picture(pieces::reward(mission.reward)).test_id("claim").view()
    } else {
        pieces::reward(mission.reward)
    };
    pieces::entry(pieces::picture(sprite), about, action)
}
