/// HTML. Text becomes this only by being escaped.
pub struct Markup(pub String);

impl From<&str> for Markup {
    fn from(text: &str) -> Self {
        let escapes =
            [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
        Self(escapes.iter().fold(text.into(), |text, (raw, escaped)| text.replace(*raw, escaped)))
    }
}
