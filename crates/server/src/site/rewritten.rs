//! A file that the server has rewritten: its text, and that in Brotli and gzip, as the build has them.

use crate::settings::etag_of;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::io::{self, Read};
use std::path::Path;

pub struct Rewritten {
    text: Bytes,
    /// Each with its name in a header and its file's ending, the smallest first.
    encodings: [(&'static str, &'static str, Bytes); 2],
    etag: String,
}

impl Rewritten {
    pub fn new(text: String) -> io::Result<Self> {
        let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
        brotli::CompressorReader::new(text.as_bytes(), 4096, 11, 22).read_to_end(&mut brotli)?;
        flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::best())
            .read_to_end(&mut gzip)?;
        let encodings = [("br", "br", brotli.into()), ("gzip", "gz", gzip.into())];
        Ok(Self { etag: format!("W/{}", etag_of(&text)), text: text.into(), encodings })
    }

    /// A host may send a compressed copy in the file's place, so those are written too.
    pub fn save(&self, file: &Path) -> io::Result<()> {
        for (_, ending, bytes) in &self.encodings {
            std::fs::write(file.with_added_extension(ending), bytes)?;
        }
        std::fs::write(file, &self.text)
    }

    pub fn answer(&self, media_type: &'static str, request: &HeaderMap) -> Response {
        let asked =
            |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let headers = [(header::ETAG, &*self.etag), (header::CONTENT_TYPE, media_type)];
        if asked(header::IF_NONE_MATCH).contains(&self.etag[2..]) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let is_accepted =
            |name| asked(header::ACCEPT_ENCODING).split(',').any(|one| one.trim() == name);
        match self.encodings.iter().find(|(name, ..)| is_accepted(*name)) {
            Some((name, _, bytes)) => {
                (headers, [(header::CONTENT_ENCODING, *name)], bytes.clone()).into_response()
            }
            None => (headers, self.text.clone()).into_response(),
        }
    }
}
