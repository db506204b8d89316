fn main() {
    bubble_arcade::start::<bubble_arcade::Arcade>();
}
