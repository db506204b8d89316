//! Requests to the server. An error is a sentence for the operator.

use gloo::file::{Blob, ObjectUrl};
use gloo::net::http::{Request, RequestBuilder, Response};
use gloo::utils::document;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::Callback;

const NO_ANSWER: &str =
    "The server did not answer. It is safe to try again: nothing is done twice.";

#[derive(Clone, Default, PartialEq)]
pub struct Api {
    pub token: Option<Rc<str>>,
    /// Called with why the token is no longer accepted.
    pub on_signed_out: Callback<String>,
}

#[derive(Deserialize)]
struct Problem {
    detail: String,
}

impl Api {
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, String> {
        read(self.send(self.signed(Request::get(&url(path))).build()).await?).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        key: &str,
        body: JsValue,
    ) -> Result<T, String> {
        let request = self.signed(Request::post(&url(path))).header("Idempotency-Key", key);
        read(self.send(request.body(body)).await?).await
    }

    /// A plain link could not carry the token.
    pub async fn download(&self, path: &str, file_name: &str) -> Result<(), String> {
        let response = self.send(self.signed(Request::get(&url(path))).build()).await?;
        let file = ObjectUrl::from(Blob::new(&*response.binary().await.map_err(|_| NO_ANSWER)?));
        let link = document().create_element("a").and_then(|link| {
            link.set_attribute("href", &file)?;
            link.set_attribute("download", file_name).map(|()| link)
        });
        link.map_err(|_| "The file could not be saved.")?.unchecked_into::<HtmlElement>().click();
        // A browser may read it after this returns.
        std::mem::forget(file);
        Ok(())
    }

    fn signed(&self, request: RequestBuilder) -> RequestBuilder {
        match &self.token {
            Some(token) => request.header("Authorization", &format!("Bearer {}", encode(token))),
            None => request,
        }
    }

    async fn send(&self, request: Result<Request, gloo::net::Error>) -> Result<Response, String> {
        let response =
            request.map_err(|error| error.to_string())?.send().await.map_err(|_| NO_ANSWER)?;
        let status = response.status();
        if response.ok() {
            return Ok(response);
        }
        let Problem { detail } = read(response).await?;
        if status == 401 {
            self.on_signed_out.emit(detail.clone());
        }
        Err(detail)
    }
}

async fn read<T: DeserializeOwned>(response: Response) -> Result<T, String> {
    let status = response.status();
    response
        .json()
        .await
        .map_err(|_| format!("The server's answer, with the status {status}, could not be read."))
}

fn url(path: &str) -> String {
    format!("api/{path}")
}

/// For a value in a query.
pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
