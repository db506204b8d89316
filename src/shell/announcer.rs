//! What a live region holds.

/// A screen reader reads a region only when its text changes, so a repeat is given a difference.
#[derive(Default)]
pub struct Announcer {
    id: usize,
    text: String,
    is_padded: bool,
}

impl Announcer {
    /// The region's text for `text`. With a new `id`, even the same words are read again.
    pub fn announce(&mut self, id: usize, text: &str) -> String {
        if self.text != text {
            self.is_padded = false;
        } else if self.id != id && !text.is_empty() {
            self.is_padded ^= true;
        }
        (self.id, self.text) = (id, text.into());
        if self.is_padded { format!("{text}\u{a0}") } else { text.into() }
    }
}

#[test]
fn the_text_changes_for_each_new_announcement_and_for_no_other_render() {
    let mut announcer = Announcer::default();
    let said = [(1, "Hit."), (1, "Hit."), (2, "Hit."), (2, "Hit."), (3, "Hit."), (4, "Miss.")];
    let held = said.map(|(id, text)| announcer.announce(id, text));
    let changes: Vec<_> = held.windows(2).map(|pair| pair[0] != pair[1]).collect();
    assert_eq!(changes, [false, true, false, true, true]);
    assert!(held.iter().zip(said).all(|(held, (_, text))| held.trim_end() == text));
}
