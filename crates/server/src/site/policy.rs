//! The Content-Security-Policy of each of the site's pages.

use anyhow::Context;
use arcade_protocol::config::{Config, is_origin};
use axum::http::HeaderValue;
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::digest::{SHA256, digest};

pub struct Policy {
    connect_sources: String,
    embedders: String,
}

impl Policy {
    pub fn new(config: &Config) -> anyhow::Result<Self> {
        let mut connect_sources = String::new();
        for (key, url) in [("api_url", &config.api_url), ("token_url", &config.token_url)] {
            if let Some(origin) = url.as_deref().and_then(origin_of) {
                anyhow::ensure!(
                    is_origin(&origin) || is_origin(&format!("https://{origin}")),
                    "{key}: `{origin}` must be a plain host, in ASCII and with no user name"
                );
                connect_sources += &format!(" {origin}");
            }
        }
        let embedders = config.allowed_origins.iter().map(|origin| format!(" {origin}")).collect();
        Ok(Self { connect_sources, embedders })
    }

    /// The policy for the file at `path` below the site, whose markup is `html`.
    ///
    /// Chrome before 97 and Safari before 16 run wasm only with `'unsafe-eval'`,
    /// and stylist adds `<style>` elements with no nonce.
    pub fn header(&self, path: &str, html: &str) -> anyhow::Result<HeaderValue> {
        let hashes: String =
            inline_scripts(html).map(|script| format!(" '{}'", hash(script))).collect();
        let embedders = if path.starts_with("/embed/") { &self.embedders } else { "" };
        let policy = format!(
            "default-src 'none'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'{hashes}; \
             style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'{}; \
             worker-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; \
             frame-ancestors 'self'{embedders}",
            self.connect_sources
        );
        policy.try_into().context("the settings do not fit in a Content-Security-Policy")
    }
}

/// The scheme and host of an address, or the host alone of `//host/path`.
fn origin_of(url: &str) -> Option<String> {
    let (scheme, rest) =
        url.split_once("//").filter(|(scheme, _)| matches!(*scheme, "" | "http:" | "https:"))?;
    let host = rest.split(['/', '?', '#']).next()?.to_ascii_lowercase();
    Some(if scheme.is_empty() { host } else { format!("{scheme}//{host}") })
}

/// The text of each `<script>` that holds code. The pages are our own build's, so tags are plain.
fn inline_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("</script>").filter_map(|up_to_end_tag| {
        let (attributes, text) = up_to_end_tag.split_once("<script")?.1.split_once('>')?;
        (!text.is_empty() && !attributes.contains("application/json")).then_some(text)
    })
}

fn hash(script: &str) -> String {
    // Browsers hash what their parser gives them, and it turns every line ending into LF.
    let parsed = script.replace("\r\n", "\n").replace('\r', "\n");
    format!("sha256-{}", BASE64_STANDARD.encode(digest(&SHA256, parsed.as_bytes())))
}
