use super::icon::Icon;
use super::markup::{element, words};
use crate::platform::text::text;
use yew::prelude::*;

/// How much a button asks for attention. A screen has one `Main`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Main,
    /// Coins: gold, unless the site has its own colour.
    Gold,
    Plain,
    /// Only the icon shows; the label is for screen readers.
    Round,
}

/// A builder and not a component: every component type costs a kilobyte of download.
pub struct Button {
    look: Look,
    label: String,
    on_press: Option<Callback<()>>,
    icon: Html,
    detail: Option<String>,
    test_id: Option<&'static str>,
}

impl Button {
    /// `label_key` is its key in the catalogue. With no `on_press` it is disabled.
    pub fn new(look: Look, label_key: &str, on_press: impl Into<Option<Callback<()>>>) -> Self {
        Self::labelled(look, text(label_key), on_press.into())
    }

    pub fn labelled(look: Look, label: String, on_press: Option<Callback<()>>) -> Self {
        Self { look, label, on_press, icon: Html::default(), detail: None, test_id: None }
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.picture(icon.view())
    }

    pub fn picture(self, icon: Html) -> Self {
        Self { icon, ..self }
    }

    /// A smaller second line.
    pub fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn test_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..self }
    }

    pub fn view(self) -> Html {
        let class = match self.look {
            Look::Main => "button main",
            Look::Gold => "button gold",
            Look::Plain => "button",
            Look::Round => "button round",
        };
        let detail = self
            .detail
            .map(|detail| words("small", "", [" ", &detail].concat()))
            .unwrap_or_default();
        let (name, label) = match self.look {
            Look::Round => (Some(self.label), Html::default()),
            _ => (None, element("span", "", vec![self.label.into(), detail])),
        };
        let onclick = self.on_press.map(|on_press| on_press.reform(drop));
        html! {
            <button type="button" {class} aria-label={name} data-testid={self.test_id} disabled={onclick.is_none()} {onclick}>
                {self.icon}{label}
            </button>
        }
    }
}
