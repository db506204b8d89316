//! Accepts connections until told to stop. `axum::serve` has no limit on how
//! long a silent connection is kept, and phones often vanish without closing.

mod connections;

use crate::api::Problem;
use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::map_request;
use connections::{Connections, LastUse};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use std::io::ErrorKind;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

/// Longer than a load balancer's usual minute, so that it is the one to close.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
/// For a client that takes none of its reply.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 64 * 1024;
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// Enough for a slow body and then a slow database.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(20);

/// Serves `router` until `stop` ends, and then finishes the requests under way.
pub async fn serve(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let router = router.layer(map_request(limit_headers));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
    let (mut connections, graceful) = (Connections::within_file_limit(), GracefulShutdown::new());
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let socket = match accepted {
            Ok((socket, _)) => socket,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                connections.make_room(&error.to_string()).await;
                tokio::time::sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        if let Err(error) = socket.set_nodelay(true) {
            tracing::debug!(%error, "cannot set TCP_NODELAY");
        }
        let mut socket = TimeoutWriter::new(socket);
        socket.set_timeout(Some(WRITE_TIMEOUT));
        let last_use = LastUse::now();
        let service = router.clone().map_request({
            let last_use = last_use.clone();
            move |request: Request<_>| {
                last_use.renew();
                request
            }
        });
        let io = TokioIo::new(Box::pin(socket));
        let served = graceful.watch(http.serve_connection(io, TowerToHyperService::new(service)));
        connections.add(last_use, async { _ = served.await }).await;
    }
    drop(listener);
    tracing::info!("stopping");
    if tokio::time::timeout(SHUTDOWN_GRACE, graceful.shutdown()).await.is_err() {
        tracing::warn!("stopped with requests still under way");
    }
}

/// hyper's limit is on its buffer, which one large read can overfill.
async fn limit_headers(request: Request) -> Result<Request, Problem> {
    let fields = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    if target + fields.sum::<usize>() <= MAX_HEADER_BYTES {
        return Ok(request);
    }
    let detail = format!("The address and the headers may be at most {MAX_HEADER_BYTES} bytes.");
    Err(Problem::new(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "headers_too_large", detail))
}

/// Ends at SIGTERM or SIGINT. Both are caught from this call on.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Ends at Ctrl+C.
#[cfg(windows)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use axum::body::{Body, Bytes};
    use futures_util::stream;
    use std::convert::Infallible;
    use std::io::Write;
    use std::sync::{Arc, Mutex};
    use tokio::sync::oneshot;

    /// The clock jumps ahead whenever everything waits.
    #[tokio::test(start_paused = true)]
    async fn a_client_that_stops_reading_is_dropped() {
        let (held_by_reply, reply_is_dropped) = oneshot::channel::<()>();
        let held_by_reply = Arc::new(Mutex::new(Some(held_by_reply)));
        let endless = async move || {
            let chunk = async |held| Some((Ok::<_, Infallible>(Bytes::from(vec![0; 4096])), held));
            Body::from_stream(stream::unfold(held_by_reply.lock().unwrap().take(), chunk))
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n").unwrap();
        tokio::spawn(serve(listener, Router::new().fallback(endless), std::future::pending()));
        let ended = tokio::time::timeout(100 * WRITE_TIMEOUT, reply_is_dropped).await;
        assert!(ended.is_ok(), "the reply is still held");
    }
}
