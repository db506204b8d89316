//! The quests' pictures, outside the canvas.

use crate::games::trail::components::pieces::{self, piece};
use crate::games::trail::scene::quest::sheet;
use crate::games::trail::scene::sheet::{SIDE, SIZE};
use crate::platform::page;
use crate::render::Sprite;
use arcade_rules::trail::quest::{Objective, Quest, QuestId};
use yew::prelude::*;

/// As [`piece`], for any sprite of the quests' sheet. A square of it is an em.
pub fn picture(sprite: Sprite) -> Html {
    if f64::from(sprite.y) < SIZE.y {
        return piece(sprite);
    }
    let (Sprite { x, y, width, height, .. }, url) =
        (sprite, page::asset_url(&format!("trail/{}", sheet::FILE)));
    let style = format!(
        "width:calc({width}em/{SIDE});height:calc({height}em/{SIDE});\
         background:url({url}) calc({x}em/-{SIDE}) calc({y}em/-{SIDE})/8em 11em"
    );
    html! { <span class="piece" {style} /> }
}

/// A goal's picture, about an em high.
pub fn badge(objective: Objective) -> Html {
    let style =
        if objective.boss().is_some() { "display:block;font-size:.55em" } else { "display:block" };
    html! { <span {style}>{picture(sheet::of_objective(objective))}</span> }
}

/// That of the quest's place on the map. Any other level takes that of a quest with the same boss.
pub fn landscape(quest: &Quest) -> &'static str {
    let of_boss = || {
        QuestId::all()
            .find(|id| id.objective().boss().is_some() && id.objective() == quest.objective)
    };
    QuestId::of_level(quest.id)
        .or_else(of_boss)
        .map_or("meadow", |id| pieces::landscape(id.opened_by()))
}
