use crate::hooks::use_shared;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct DownloadProps {
    pub path: AttrValue,
    pub file_name: AttrValue,
    pub text: AttrValue,
    /// For a screen reader, where several have the same text.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub fn Download(props: &DownloadProps) -> Html {
    let (shared, DownloadProps { path, file_name, text, label }) = (use_shared(), props.clone());
    let onclick = move |_| {
        let (shared, path, file_name) = (shared.clone(), path.clone(), file_name.clone());
        spawn_local(async move {
            if let Err(fault) = shared.api.download(&path, &file_name).await {
                shared.on_outcome.emit(Err(fault));
            }
        });
    };
    html! { <button type="button" aria-label={label} {onclick}>{text}</button> }
}
