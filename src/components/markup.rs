//! Plain elements as function calls. Each use of `html!` expands in place, and
//! costs several times the bytes of a call.

use std::rc::Rc;
use yew::html::onclick;
use yew::virtual_dom::VTag;
use yew::{AttrValue, Callback, Html};

pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    tag_with(tag, class, children).into()
}

/// An element that is still open to attributes.
pub fn tag_with(tag: &'static str, class: &'static str, children: Vec<Html>) -> VTag {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element
}

/// Closes an element with one last attribute.
pub fn with(mut element: VTag, name: &'static str, value: impl Into<AttrValue>) -> Html {
    element.add_attribute(name, value.into());
    element.into()
}

pub fn on_click(mut element: VTag, callback: Callback<()>) -> Html {
    element.add_listener(Rc::new(onclick::Wrapper::new(callback.reform(drop))));
    element.into()
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

/// An element that holds only text.
pub fn words(tag: &'static str, class: &'static str, text: String) -> Html {
    element(tag, class, vec![text.into()])
}

/// An empty element that style sheets draw.
pub fn ornament(class: &'static str) -> Html {
    element("i", class, Vec::new())
}

/// Keeps its place among its siblings when it is not shown, so they are not made again.
pub fn when(is_shown: bool, content: impl FnOnce() -> Html) -> Html {
    if is_shown { content() } else { Html::default() }
}
