//! What a new draft can start from: nothing, a picture, a file, or a level that has been won.

use super::drafts::Drafts;
use super::settings::deal_run;
use super::trace::trace;
use crate::components::{Button, Icon};
use crate::games::trail::choice::Choice;
use crate::games::trail::quests::quest_name;
use crate::games::trail::scene::sheet::paint;
use crate::games::trail::state::{Model, pack_path};
use crate::platform::runtime::spawn;
use crate::platform::{file, http};
use crate::shell::context::{use_player, use_services, use_text};
use crate::shell::save::Save;
use arcade_rules::trail::quest::{MAX_FILE_BYTES, Quest, QuestId, Tile, read_quests};
use arcade_rules::trail::{Bubble, LevelId};
use std::rc::Rc;
use web_sys::{File, HtmlSelectElement};
use yew::prelude::*;

const PICTURE: Icon = Icon("M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5v.01");
const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
const MAX_PICTURE_BYTES: f64 = 20e6;
/// Enough that a small logo in a wide margin still has several pixels to a cell.
const PICTURE_SIDE: f64 = 400.0;

/// What a new draft holds.
pub enum Start {
    Level(Quest),
    Text(String),
}

/// An error is a key in the catalogue.
pub type Started = Result<Start, &'static str>;

/// A picture, or a level that the editor has saved.
pub async fn start_from_file(file: File) -> Started {
    if file.name().to_ascii_lowercase().ends_with(".txt") {
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err("trail.editor.fault.too_large");
        }
        return file::text(&file).await.map(Start::Text).ok_or("trail.editor.unreadable");
    }
    if file.size() > MAX_PICTURE_BYTES {
        return Err("trail.editor.picture_too_large");
    }
    let pixels = file::pixels(&file, PICTURE_SIDE).await.ok_or("trail.editor.unreadable")?;
    let mut quest = Quest::default();
    for (cell, bubble) in trace(&pixels).ok_or("trail.editor.blank")?.pieces() {
        quest.tiles.put(cell, Tile::Bubble(bubble));
    }
    deal_run(&mut quest, 1);
    Ok(Start::Level(quest))
}

async fn won_level(id: LevelId) -> Option<Quest> {
    if let Some(id) = QuestId::of_level(id) {
        return Choice::Quest(id).fetch().await.ok();
    }
    let entries = read_quests(&http::asset(&pack_path(id), false).await?).ok()?;
    entries.into_iter().map(|entry| entry.quest).find(|quest| quest.id == id)
}

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub drafts: Rc<Drafts>,
    pub current: u32,
    /// Why the last start failed.
    pub failure: Option<&'static str>,
    pub on_start: Callback<Started>,
    pub on_open: Callback<(u32, Quest)>,
    pub on_clear: Callback<()>,
}

#[component]
pub fn Sources(props: &SourcesProps) -> Html {
    let (text, services, player, list) = (use_text(), use_services(), use_player(), use_node_ref());
    let profile = use_memo((), |()| {
        Save::<Model>::peek_without_round(&services.saves, player.as_deref()).profile
    });
    let won = use_memo(text.clone(), |text| {
        let levels =
            (1..=profile.progress.levels_won()).rev().map(|id| (id, text.count("trail.level", id)));
        let quests = QuestId::all()
            .filter(|id| profile.progress.quest_stars(id.level()) > 0)
            .map(|id| (id.level().0, quest_name(text, id)));
        let options = levels
            .chain(quests)
            .map(|(id, name)| html! { <option key={id} value={id.to_string()}>{name}</option> });
        (profile.progress.levels_won() > 0).then(|| options.collect::<Html>())
    });
    let on_copy = {
        let (list, on_start) = (list.clone(), props.on_start.clone());
        move |()| {
            let Some(id) =
                list.cast::<HtmlSelectElement>().and_then(|list| list.value().parse().ok())
            else {
                return;
            };
            let on_start = on_start.clone();
            spawn(async move {
                let level = won_level(LevelId(id)).await.map(Start::Level);
                on_start.emit(level.ok_or("trail.pack_failed"));
            });
        }
    };
    let on_start = props.on_start.clone();
    let onchange = move |event: Event| {
        let (Some(file), on_start) = (file::chosen(&event), on_start.clone()) else { return };
        spawn(async move { on_start.emit(start_from_file(file).await) });
    };
    let draft = |(index, (id, quest)): (u32, (u32, Quest))| {
        html! {
            <button
                key={id}
                type="button"
                class="button"
                aria-label={text.count("trail.editor.draft", index)}
                aria-pressed={(id == props.current).to_string()}
                data-testid="draft"
                onclick={props.on_open.reform({ let quest = quest.clone(); move |_| (id, quest.clone()) })}
            >
                {thumbnail(&quest)}
            </button>
        }
    };
    html! {
        <section class="stack">
            <h2>{text.get("trail.editor.drafts")}</h2>
            <label class="button">
                {PICTURE.view()}
                <span>{text.get("trail.editor.picture")}<small>{text.get("trail.editor.picture_stays")}</small></span>
                <input class="unseen" type="file" accept="image/*,.txt" data-testid="picture-file" {onchange} />
            </label>
            <p role="alert" class="warning" data-testid="start-failure">{props.failure.map(|key| text.get(key))}</p>
            if let Some(options) = (*won).clone() {
                <div class="pair">
                    <select ref={list} aria-label={text.get("trail.editor.won_levels")} data-testid="won-levels">{options}</select>
                    <Button label={text.get("trail.editor.copy")} test_id="copy-level" onclick={on_copy} />
                </div>
            }
            <div class="pair">
                <Button label={text.get("trail.editor.new")} icon={Icon::PLUS} test_id="new-draft" onclick={props.on_start.reform(|()| Ok(Start::Level(Quest::default())))} />
                <Button label={text.get("trail.editor.clear")} icon={BIN} test_id="clear" onclick={&props.on_clear} />
            </div>
            <div class="drafts">{for (1..).zip(props.drafts.all()).map(draft)}</div>
        </section>
    }
}

/// A dot for each piece, in tenths of a diameter, and one path for each colour.
fn thumbnail(quest: &Quest) -> Html {
    let mut paths: Vec<(&str, String)> = Vec::new();
    for (cell, tile) in quest.tiles.pieces() {
        let (colour, at) = (paint(tile.bubble().and_then(Bubble::colour)), cell.centre() * 10.0);
        let dot = format!("M{} {}h0", at.x as u32, at.y as u32);
        match paths.iter_mut().find(|(own, _)| *own == colour) {
            Some((_, path)) => *path += &dot,
            None => paths.push((colour, dot)),
        }
    }
    html! {
        <svg viewBox="0 0 110 110" aria-hidden="true">
            for (stroke, d) in paths {
                <path key={stroke} {stroke} {d} />
            }
        </svg>
    }
}
