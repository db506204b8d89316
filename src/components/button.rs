use super::icon::Icon;
use yew::prelude::*;

/// How much a button asks for attention. A screen has one `Main`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    Main,
    /// Coins: gold, unless the site has its own colour.
    Gold,
    #[default]
    Plain,
    /// Only the picture shows; the label is for screen readers.
    Round,
}

impl Look {
    pub fn main_if(is_main: bool) -> Self {
        if is_main { Self::Main } else { Self::Plain }
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<()>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// A picture that is no icon.
    #[prop_or_default]
    pub children: Html,
    /// A smaller second line.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let class = match props.look {
        Look::Main => "button main",
        Look::Gold => "button gold",
        Look::Plain => "button",
        Look::Round => "button round",
    };
    let is_round = props.look == Look::Round;
    html! {
        <button
            ref={&props.node_ref}
            type="button"
            {class}
            aria-label={is_round.then(|| props.label.clone())}
            data-testid={props.test_id}
            disabled={props.disabled}
            onclick={props.onclick.reform(drop)}
        >
            {props.icon.map_or_else(|| props.children.clone(), Icon::view)}
            if !is_round {
                <span>
                    {&props.label}
                    if let Some(detail) = &props.detail {
                        <small>{format!(" {detail}")}</small>
                    }
                </span>
            }
        </button>
    }
}
