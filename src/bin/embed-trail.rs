use bubble_arcade::{Embed, games};

fn main() {
    bubble_arcade::start::<Embed<games::trail::Model>>();
}
