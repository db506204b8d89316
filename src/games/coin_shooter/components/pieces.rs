use yew::prelude::*;

/// Empty elements that the style sheets draw.
pub fn sprites(class: &'static str, sprites: &[&'static str]) -> Html {
    html! {
        <div {class}>
            for (place, &class) in sprites.iter().enumerate() {
                <i key={place} {class} />
            }
        </div>
    }
}

/// A row of the first `colours` bags.
pub fn colour_row(colours: u32) -> Html {
    sprites("colours", &["sprite"; 7][..colours.min(7) as usize])
}

/// A sack among coins.
pub fn coin_sack() -> Html {
    sprites("hoard", &["sprite coin", "sprite coin", "sprite yellow", "sprite coin"])
}
