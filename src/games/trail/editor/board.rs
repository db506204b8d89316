//! The board that is painted on, by pointer or by keys.

use super::state::{Edit, State};
use crate::components::LiveRegion;
use crate::games::trail::components::pieces::{coordinates, on_field};
use crate::games::trail::quests::{cell_name, picture, tile_name};
use crate::games::trail::scene::quest::sheet;
use crate::shell::context::{use_focus_place, use_text};
use crate::shell::focus::Layer;
use arcade_rules::hex::{COLUMNS, Cell, Point};
use arcade_rules::trail::quest::{Boss, Quest, Tile};
use arcade_rules::trail::{MAX_ROWS, WINDOW_ROWS};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// So many empty rows are there to paint on, below the lowest piece.
const SPARE_ROWS: u8 = 2;
/// The distance between the points of a stroke that are painted, in diameters.
const STROKE_STEP: f64 = 0.4;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub state: UseReducerHandle<State>,
}

#[component]
pub fn Board(BoardProps { state }: &BoardProps) -> Html {
    let (text, node, quest) = (use_text(), use_focus_place(Layer::Screen), &state.quest);
    let (cursor, cursor_node) = (use_state_eq(|| None::<Cell>), use_node_ref());
    let last_point = use_mut_ref(|| None::<Point>);
    let rows =
        quest.tiles.lowest_row().map_or(0, |row| row + 1 + SPARE_ROWS).clamp(WINDOW_ROWS, MAX_ROWS);

    // A quick pointer reports far fewer points than it crosses cells.
    let paint_to = {
        let (node, last_point, edit) = (node.clone(), last_point.clone(), state.dispatcher());
        move |event: &PointerEvent| {
            let area = node.cast::<Element>()?.get_bounding_client_rect();
            let pixels = Point::new(
                f64::from(event.client_x()) - area.left(),
                f64::from(event.client_y()) - area.top(),
            );
            let to = pixels * (f64::from(COLUMNS) / area.width());
            let from = last_point.replace(Some(to)).unwrap_or(to);
            let steps = (from.distance(to) / STROKE_STEP).min(200.0) as u32 + 1;
            let points =
                (1..=steps).map(|step| from + (to - from) * (f64::from(step) / f64::from(steps)));
            let inside = points.filter(|at| (0.0..=COLUMNS.into()).contains(&at.x) && at.y >= 0.0);
            inside
                .map(Cell::nearest)
                .filter(|cell| cell.row() < rows)
                .for_each(|cell| edit.dispatch(Edit::Paint(cell)));
            Some(())
        }
    };
    let onpointerdown = {
        let (paint_to, node, cursor) = (paint_to.clone(), node.clone(), cursor.setter());
        move |event: PointerEvent| {
            if event.is_primary() && event.button() == 0 {
                node.cast::<Element>().map(|board| board.set_pointer_capture(event.pointer_id()));
                cursor.set(None);
                paint_to(&event);
            }
        }
    };
    let onpointermove = {
        let last_point = last_point.clone();
        move |event: PointerEvent| {
            if event.is_primary() && last_point.borrow().is_some() {
                paint_to(&event);
            }
        }
    };
    let finish = |how: fn() -> Edit| {
        let (last_point, edit) = (last_point.clone(), state.dispatcher());
        move |_: PointerEvent| _ = last_point.take().map(|_| edit.dispatch(how()))
    };
    let onkeydown = {
        let (cursor, edit) = (cursor.clone(), state.dispatcher());
        move |event: KeyboardEvent| {
            let here = cursor.unwrap_or(Cell::nearest(Point::default()));
            let key = event.key();
            match key.as_str() {
                " " | "Enter" => [Edit::Paint(here), Edit::EndStroke]
                    .into_iter()
                    .for_each(|one| edit.dispatch(one)),
                "Delete" | "Backspace" => edit.dispatch(Edit::Erase(here)),
                key if key.starts_with("Arrow") => {}
                _ => return,
            }
            event.prevent_default();
            cursor.set(Some(cursor.map_or(here, |here| moved(here, &key, rows))));
        }
    };
    {
        let cursor_node = cursor_node.clone();
        use_effect_with(*cursor, move |_| {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            if let Some(cursor) = cursor_node.cast::<Element>() {
                cursor.scroll_into_view_with_scroll_into_view_options(&options);
            }
        });
    }

    let (marked, has_boss) = (marked_cells(quest), quest.objective.boss().is_some());
    let is_shown =
        |cell: &Cell| !(has_boss && Boss::body().contains(cell)) || marked.contains(cell);
    let speech = cursor.map(|cell| {
        let name = quest
            .tiles
            .get(cell)
            .map_or_else(|| text.get("trail.editor.empty"), |tile| tile_name(&text, tile));
        let warning = marked.contains(&cell).then(|| text.get("trail.editor.marked"));
        [cell_name(&text, cell, &name), warning.unwrap_or_default()].join(" ")
    });
    html! {
        <div class="easel">
            <div
                ref={node}
                class="cells"
                style={coordinates(0, rows.into())}
                role="application"
                tabindex="0"
                aria-label={text.get("trail.editor.board")}
                data-testid="editor-board"
                {onpointerdown}
                {onpointermove}
                onpointerup={finish(|| Edit::EndStroke)}
                onpointercancel={finish(|| Edit::CancelStroke)}
                {onkeydown}
            >
                <>
                    for cell in (0..rows).flat_map(Cell::in_row).filter(is_shown) {
                        <Slot key={u32::from(cell.row()) * 16 + u32::from(cell.column())} {cell} tile={quest.tiles.get(cell)} is_marked={marked.contains(&cell)} />
                    }
                </>
                if let Some(boss) = quest.objective.boss() {
                    <span class="boss">{picture(sheet::of_boss(boss))}</span>
                }
                if let Some(cell) = *cursor {
                    <span ref={cursor_node} class="slot cursor" style={on_field(cell.centre())} />
                }
            </div>
            <LiveRegion test_id="speech" text={speech.unwrap_or_default()} />
        </div>
    }
}

fn moved(cell: Cell, key: &str, rows: u8) -> Cell {
    let (row, column) = (i32::from(cell.row()), i32::from(cell.column()));
    let (row, column) = match key {
        "ArrowLeft" => (row, column - 1),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row - 1, column),
        "ArrowDown" => (row + 1, column),
        _ => (row, column),
    };
    // Every other row is a cell shorter.
    Cell::new(row, column)
        .or(Cell::new(row, column - 1))
        .filter(|cell| cell.row() < rows)
        .unwrap_or(cell)
}

/// What would fall at once, and the cells of any other fault.
fn marked_cells(quest: &Quest) -> Vec<Cell> {
    let mut cells = quest.board().cut_off();
    cells.extend(quest.check().err().into_iter().flat_map(|(_, at_fault)| at_fault));
    cells
}

#[derive(PartialEq, Properties)]
struct SlotProps {
    cell: Cell,
    tile: Option<Tile>,
    is_marked: bool,
}

#[component]
fn Slot(&SlotProps { cell, tile, is_marked }: &SlotProps) -> Html {
    html! {
        <span class="slot" style={on_field(cell.centre())} data-testid={is_marked.then_some("marked")}>
            {tile.map(|tile| picture(sheet::of_tile(tile)))}
        </span>
    }
}
