//! The console's one page. Its program is among the site's files.

use super::{Access, SECRET_VARIABLE};
use crate::app::Shared;
use axum::extract::State;
use axum::response::Html;

pub async fn show(State(services): State<Shared>) -> Html<String> {
    let notice = |text: &str| {
        format!(
            r#"<body style="font:1.1rem/1.5 system-ui;max-width:36em;margin:auto;padding:1em"><main><h1>The console is closed</h1>{text}</main>"#
        )
    };
    let body = match &*services.console {
        Access::NoSecret => notice(&format!(
            "<p>To open it, make a secret with <code>openssl rand -hex 32</code>. Set it as <code>{SECRET_VARIABLE}</code> \
             where the server runs, and restart the server.</p><p>It must not be the secret that signs players in.</p>"
        )),
        Access::NotTheDemos => notice(
            "<p>This server runs with <code>--demo</code>, on a database that the demo did not make.</p>\
             <p>Start it without <code>--demo</code>, or with a new database.</p>",
        ),
        Access::Open { .. } if services.site.is_none() => {
            notice("<p>Its program is in the site. Start the server with <code>--site</code>.</p>")
        }
        Access::Open { asks_for_secret, .. } => format!(
            r#"<script type="module" src="console.js"></script><body data-asks-for-secret="{asks_for_secret}"><p>Loading the console…</p>"#
        ),
    };
    Html(format!(
        r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex"><link rel="icon" href="data:,"><title>Arcade console</title>{body}"#
    ))
}
