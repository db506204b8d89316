use super::board::Board;
use super::drafts::{Drafts, use_saving};
use super::level_text::{LevelText, fault_message};
use super::palette::Palette;
use super::proof::Proving;
use super::settings::LevelSettings;
use super::sources::{Sources, Start, Started, start_from_file};
use super::state::{Edit, State};
use super::style::style;
use super::test_play::TestPlay;
use super::tool_button::ToolButton;
use crate::components::{Button, Icon, Look, SettingsButton};
use crate::platform::runtime::{self, spawn};
use crate::platform::{input, page};
use crate::shell::context::{use_services, use_text};
use crate::shell::own_store::use_own_store;
use arcade_rules::trail::quest::{Quest, QuestRound};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

const UNDO: Icon = Icon("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
const REDO: Icon = Icon("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
const MIRROR: Icon = Icon("M12 3v3M12 10.5v3M12 18v3M8 8l-5 8h5zM16 8l5 8h-5z");

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    /// Makes the button that shares a won round as a challenge.
    pub share: Callback<Rc<QuestRound>, Html>,
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let (text, services, drafts, main) =
        (use_text(), use_services(), use_own_store::<Drafts>("drafts"), use_node_ref());
    let state = use_reducer_eq(|| {
        let drafts = drafts.current.get();
        let (draft, quest) =
            drafts.all().next().unwrap_or_else(|| (runtime::random(), Quest::default()));
        State::new(draft, quest, drafts.win(draft))
    });
    use_effect_with((), move |()| services.announce_playable());
    let has_room = use_saving(&drafts, &state);
    // The number of the try that is being played.
    let (test, failure) = (use_state(|| None::<u32>), use_state_eq(|| None));
    let on = |edit: fn() -> Edit| {
        let dispatcher = state.dispatcher();
        Callback::from(move |()| dispatcher.dispatch(edit()))
    };
    let on_open = {
        let (drafts, edit, failure, main) =
            (drafts.clone(), state.dispatcher(), failure.setter(), main.clone());
        use_callback((), move |(draft, quest), ()| {
            edit.dispatch(Edit::Open { draft, quest, win: drafts.current.get().win(draft) });
            failure.set(None);
            main.cast::<Element>().inspect(|main| main.set_scroll_top(0));
        })
    };
    let on_start = {
        let (drafts, edit, failure, on_open) =
            (drafts.clone(), state.dispatcher(), failure.setter(), on_open.clone());
        use_callback((), move |started: Started, ()| match started {
            Err(key) => failure.set(Some(key)),
            Ok(_) if drafts.current.get().is_full() => failure.set(Some("trail.editor.full")),
            Ok(Start::Level(quest)) => on_open.emit((runtime::random(), quest)),
            Ok(Start::Text(text)) => {
                on_open.emit((runtime::random(), Quest::default()));
                edit.dispatch(Edit::Type(text));
            }
        })
    };
    let on_clear =
        use_callback(state.dispatcher(), |(), edit| edit.dispatch(Edit::Replace(Quest::default())));
    let on_brush =
        use_callback(state.dispatcher(), |brush, edit| edit.dispatch(Edit::Brush(brush)));
    let set_test = |to| {
        let test = test.setter();
        Callback::from(move |()| test.set(to))
    };
    if let Some(key) = *test {
        let edit = state.dispatcher();
        let on_win = move |commands| edit.dispatch(Edit::Won(commands));
        return html! {
            <><TestPlay {key} quest={state.quest.clone()} {on_win} on_retry={set_test(Some(key + 1))} on_close={set_test(None)} /></>
        };
    }

    let ondrop = {
        let on_start = on_start.clone();
        move |event: DragEvent| {
            let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) else {
                return;
            };
            event.prevent_default();
            let on_start = on_start.clone();
            spawn(async move { on_start.emit(start_from_file(file).await) });
        }
    };
    let (undo, redo) = (on(|| Edit::Undo), on(|| Edit::Redo));
    let onkeydown = {
        let (undo, redo) = (undo.clone(), redo.clone());
        move |event: KeyboardEvent| {
            // A field has an undo of its own.
            let is_typing =
                event.target_unchecked_into::<Element>().matches("input,textarea") == Ok(true);
            match input::character_of(&event)
                .filter(|_| (event.ctrl_key() || event.meta_key()) && !is_typing)
            {
                Some('z') if !event.shift_key() => undo.emit(()),
                Some('z' | 'y') => redo.emit(()),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let fault = state.fault();
    let status = match has_room {
        true => fault.map(|fault| fault_message(&text, fault)),
        false => Some(text.get("trail.editor.full")),
    };
    html! {
        <main ref={main} class={classes!("trail", style())} {ondrop} ondragover={|event: DragEvent| event.prevent_default()} {onkeydown}>
            <header class="hud">
                <h1 class="unseen">{text.get("trail-editor.name")}</h1>
                <a class="button round" href={page::link_to("trail/", &text.language())} aria-label={text.get("trail.name")} data-testid="home">
                    {Icon::BACK.view()}
                </a>
                <ToolButton label={text.get("trail.editor.undo")} icon={UNDO} test_id="undo" disabled={!state.can_undo()} on_press={undo} />
                <ToolButton label={text.get("trail.editor.redo")} icon={REDO} test_id="redo" disabled={!state.can_redo()} on_press={redo} />
                <ToolButton label={text.get("trail.editor.mirror")} icon={MIRROR} test_id="mirror" is_pressed={state.is_mirrored} on_press={on(|| Edit::ToggleMirror)} />
                <Button look={Look::Main} label={text.get("trail.editor.test")} icon={Icon::PLAY} test_id="test" disabled={fault.is_some()} onclick={set_test(Some(0))} />
            </header>
            <div class="bench">
                <div class="studio">
                    <Board state={state.clone()} />
                    <div class="tools">
                        <p role="status" class={classes!("status", status.is_none().then_some("unseen"))} data-testid="fault">
                            {status}
                        </p>
                        <Palette brush={state.brush} on_choose={on_brush} />
                    </div>
                </div>
                <div class="cards">
                    <Proving state={state.clone()} share={&props.share} />
                    <Sources drafts={drafts.current.get()} current={state.draft} failure={*failure} {on_start} {on_open} {on_clear} />
                    <LevelSettings state={state.clone()} />
                    <LevelText state={state.clone()} />
                    <SettingsButton look={Look::Plain} />
                </div>
            </div>
        </main>
    }
}
