use crate::components::Icon;
use crate::games::trail::quests::{picture, tile_name};
use crate::games::trail::scene::quest::sheet;
use crate::shell::context::use_text;
use arcade_rules::hex::Colour;
use arcade_rules::trail::Bubble;
use arcade_rules::trail::quest::{Item, Tile};
use yew::prelude::*;

const ERASER: Icon = Icon("M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h8");

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub brush: Option<Tile>,
    pub on_choose: Callback<Option<Tile>>,
}

/// Ice and colour-changers are offered in the colour that was chosen last.
#[component]
pub fn Palette(&PaletteProps { brush, ref on_choose }: &PaletteProps) -> Html {
    let (text, latest) = (use_text(), use_mut_ref(|| Colour::Red));
    let colour = brush.and_then(Tile::bubble).and_then(Bubble::colour).unwrap_or(*latest.borrow());
    latest.replace(colour);
    let special = [
        Bubble::Ice(colour),
        Bubble::Changer(colour),
        Bubble::Stone,
        Bubble::Bomb,
        Bubble::Lightning,
    ];
    let bubbles = Colour::ALL.map(Bubble::Plain).into_iter().chain(special).map(Tile::Bubble);
    let items = [Item::ColourBomb, Item::Clover, Item::Creature].map(Tile::Item);
    let tiles = bubbles.chain(items).chain([Tile::Firefly]).map(Some).chain([None]);
    html! {
        <div class="palette" role="group" aria-label={text.get("trail.editor.palette")}>
            for (key, tile) in tiles.enumerate() {
                <button
                    {key}
                    type="button"
                    class="button"
                    aria-label={tile.map_or_else(|| text.get("trail.editor.eraser"), |tile| tile_name(&text, tile))}
                    aria-pressed={(tile == brush).to_string()}
                    data-testid={format!("brush-{}", tile.map_or('.', Tile::symbol))}
                    onclick={on_choose.reform(move |_| tile)}
                    // A browser takes a tap straight after a quick stroke as stopping a fling, and sends no click.
                    onpointerup={on_choose.reform(move |_| tile)}
                >
                    {tile.map_or_else(|| ERASER.view(), |tile| picture(sheet::of_tile(tile)))}
                </button>
            }
        </div>
    }
}
