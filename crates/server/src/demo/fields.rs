use crate::api::{Problem, read_body};
use crate::app::Shared;
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, Uri};
use std::collections::HashMap;

/// The fields of a query, or of a form sent from this site. A missing one is empty.
pub struct Fields(HashMap<String, String>);

impl Fields {
    pub fn of_query(uri: &Uri) -> Self {
        Self::parse(uri.query().unwrap_or_default().as_bytes())
    }

    fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }
}

impl FromRequest<Shared> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, services: &Shared) -> Result<Self, Problem> {
        if request.headers().get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
            let detail = "This form can be sent only from the demo's own pages.";
            return Err(Problem::new(StatusCode::FORBIDDEN, "cross_site_form", detail));
        }
        let body =
            read_body(request.into_body(), services.settings.config().max_body_bytes).await?;
        Ok(Self::parse(&body))
    }
}
