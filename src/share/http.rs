//! The web server: hyper, on one thread of its own.

use super::connections::HttpConnections;
use super::{SharedFile, page};
use crate::assets::Language;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{future, io, net, thread};
use strum::VariantArray;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::{runtime, time};

const MAX_REQUEST_BYTES: usize = 16 * 1024;
const MAX_REQUEST_TIME: Duration = Duration::from_secs(10);
/// Enough for the executable at 20 KB a second.
const MAX_CONNECTION_TIME: Duration = Duration::from_secs(20 * 60);
/// Accepting fails while the process is out of descriptors, and must not spin then.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

const COMMON_HEADERS: [(HeaderName, &str); 4] = [
    (header::ALLOW, "GET, HEAD"),
    // Another evening's host may have the same address and another release.
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'",
    ),
];

/// All that can be asked for.
pub(super) struct Site {
    pages: Vec<(Language, Bytes)>,
    /// By the path of their URL.
    files: HashMap<String, Bytes>,
}

impl Site {
    pub fn offering(files: &[SharedFile]) -> Site {
        let page_in = |&language| (language, page::html(files, language).into());
        let with_path = |file: &SharedFile| (format!("/{}", file.name), file.bytes.clone());
        Site {
            pages: Language::VARIANTS.iter().map(page_in).collect(),
            files: files.iter().map(with_path).collect(),
        }
    }

    fn answer(&self, request: &Request<Incoming>) -> Response<Full<Bytes>> {
        let path = request.uri().path();
        // To a HEAD, hyper sends the same head and leaves the body out.
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            refusal(StatusCode::METHOD_NOT_ALLOWED)
        } else if path == "/" {
            response("text/html; charset=utf-8", self.page_for(request))
        } else if let Some(bytes) = self.files.get(path) {
            response("application/octet-stream", bytes.clone())
        } else {
            refusal(StatusCode::NOT_FOUND)
        }
    }

    /// The page in the first of the browser's languages that the game has, or else in English.
    fn page_for(&self, request: &Request<Incoming>) -> Bytes {
        let accepted = request.headers().get(header::ACCEPT_LANGUAGE);
        let accepted = accepted.and_then(|value| value.to_str().ok());
        let locales = accepted.unwrap_or_default().split(',');
        let wanted = Language::first_of(locales.map(str::trim));

        let page = self.pages.iter().find(|&&(language, _)| language == wanted);
        page.map(|(_, page)| page.clone()).unwrap_or_default()
    }
}

fn response(content_type: &'static str, body: Bytes) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    for (name, value) in COMMON_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(status: StatusCode) -> Response<Full<Bytes>> {
    let mut response = response("text/plain", status.to_string().into());
    *response.status_mut() = status;
    response
}

/// The running server. Dropping it closes every connection and the port.
pub(super) struct HttpThread {
    /// Dropping the sender is what tells the thread to stop.
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
    is_reached: Arc<AtomicBool>,
}

impl HttpThread {
    pub fn start(listener: net::TcpListener, site: Site) -> io::Result<HttpThread> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let is_reached = Arc::default();
        runtime.spawn(accept_forever(
            listener,
            Arc::new(site),
            Arc::clone(&is_reached),
        ));

        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("share".into()).spawn(move || {
            // The tasks run only during this call, and are dropped with the runtime.
            let _ = runtime.block_on(stopped);
        })?;
        Ok(HttpThread {
            running: Some((stop, thread)),
            is_reached,
        })
    }

    pub fn is_reached(&self) -> bool {
        self.is_reached.load(Ordering::Relaxed)
    }
}

impl Drop for HttpThread {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept_forever(listener: TcpListener, site: Arc<Site>, is_reached: Arc<AtomicBool>) {
    let mut connections = HttpConnections::default();
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // This machine's own browser comes from the address that it asks at.
                if stream.local_addr().is_ok_and(|own| own.ip() != peer.ip()) {
                    is_reached.store(true, Ordering::Relaxed);
                }
                let task = tokio::spawn(serve_one_request(stream, Arc::clone(&site)));
                connections.add(peer.ip(), task);
                // A connection that has lost its place is closed before the next is accepted.
                tokio::task::yield_now().await;
            }
            Err(_) => time::sleep(ACCEPT_RETRY_DELAY).await,
        }
    }
}

async fn serve_one_request(stream: TcpStream, site: Arc<Site>) {
    let service = service_fn(|request| future::ready(Ok::<_, Infallible>(site.answer(&request))));
    let connection = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(MAX_REQUEST_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(MAX_REQUEST_TIME)
        .serve_connection(TokioIo::new(stream), service);
    // A browser that gives up, or sends nonsense, concerns nobody else.
    let _ = time::timeout(MAX_CONNECTION_TIME, connection).await;
}
