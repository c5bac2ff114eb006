//! The answer to each request. Nothing that a request holds is written into a page.

use super::page_assets::PageAssets;
use super::visitor::SiteVisitor;
use super::web_sockets::SocketGate;
use super::{html, socket_task};
use crate::assets::licences_text;
use crate::site::{Downloads, PageFiles, SharedFile};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use std::net::SocketAddr;
use std::sync::{Mutex, PoisonError};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

const HTML: &str = "text/html; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
const COMMON_HEADERS: [(HeaderName, &str); 5] = [
    (header::ALLOW, "GET, HEAD"),
    (header::CONNECTION, "close"),
    // Another evening's host may have the same address and another release.
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // Sockets may lead to the next host.
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws:; \
         img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
    ),
];
/// For a file whose path has the hash of its build.
const CACHE_FOR_GOOD: &str = "max-age=31536000, immutable";

type Answer = Response<Full<Bytes>>;

/// The two addresses of a TCP connection.
#[derive(Clone, Copy)]
pub(super) struct ConnectionEnds {
    pub own: SocketAddr,
    pub peer: SocketAddr,
}

/// All that can be asked for.
pub(super) struct SiteRoutes {
    gate: Option<SocketGate>,
    page: Option<PageAssets>,
    downloads: Mutex<Option<Downloads>>,
}

impl SiteRoutes {
    pub fn new(gate: Option<SocketGate>, page: Option<&'static PageFiles>) -> SiteRoutes {
        SiteRoutes {
            gate,
            page: page.map(PageAssets::new),
            downloads: Mutex::default(),
        }
    }

    pub fn offer(&self, downloads: Option<Downloads>) {
        *self
            .downloads
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = downloads;
    }

    pub fn answer(&self, request: Request<Incoming>, ends: ConnectionEnds) -> Answer {
        // To a HEAD, hyper sends the same head and leaves the body out.
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return refusal(StatusCode::METHOD_NOT_ALLOWED);
        }
        let is_browsing = self.page.is_some() && SiteVisitor(request.headers()).wants_page();
        let mut answer = match request.uri().path() {
            "/socket" => self.open_socket(request, ends.peer),
            "/" => self
                .game_page(&request, ends.own)
                .or_else(|| self.download_page(&request)),
            "/download" if is_browsing && !self.has_download_for(&request) => None,
            "/download" => self.download_page(&request),
            "/licences" if self.page.is_some() => {
                Some(response(PLAIN_TEXT, licences_text().into()))
            }
            // People type this one, with a TV's remote.
            path if path.trim_end_matches('/').eq_ignore_ascii_case("/tv") => {
                self.game_page(&request, ends.own)
            }
            path => self.page_asset(&request).or_else(|| self.download(path)),
        };
        // Someone who has come to the wrong place is most likely looking for the game.
        if answer.is_none() && is_browsing {
            answer = redirection("/");
        }
        answer.unwrap_or_else(|| refusal(StatusCode::NOT_FOUND))
    }

    fn has_download_for(&self, request: &Request<Incoming>) -> bool {
        let visitor = SiteVisitor(request.headers());
        let downloads = self.downloads();
        downloads.is_some_and(|files| files.iter().any(|file| visitor.can_run(file)))
    }

    fn game_page(&self, request: &Request<Incoming>, own: SocketAddr) -> Option<Answer> {
        let (page, gate) = self.page.as_ref().zip(self.gate.as_ref())?;
        let visitor = SiteVisitor(request.headers());
        if !visitor.uses_local_name() {
            return redirection(&format!("http://{own}{}", request.uri().path_and_query()?));
        }
        let facts = html::GamePageFacts {
            language: visitor.language(),
            folder: page.folder(),
            game_id: gate.game_id(),
            has_downloads: self.has_download_for(request),
        };
        Some(response(HTML, html::game_page(&facts).into()))
    }

    fn page_asset(&self, request: &Request<Incoming>) -> Option<Answer> {
        let asset = self.page.as_ref()?.find(request.uri().path())?;
        let mut answer = response(asset.content_type, Bytes::from_static(asset.bytes));
        // Firefox asks again at each reload. The path has the hash, so whatever it has is right.
        if request.headers().contains_key(header::IF_NONE_MATCH) {
            answer = response(asset.content_type, Bytes::new());
            *answer.status_mut() = StatusCode::NOT_MODIFIED;
        }

        let headers = answer.headers_mut();
        headers.insert(
            header::CACHE_CONTROL,
            HeaderValue::from_static(CACHE_FOR_GOOD),
        );
        headers.insert(header::ETAG, HeaderValue::from_static("\"1\""));
        if asset.is_gzipped {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        Some(answer)
    }

    fn open_socket(&self, request: Request<Incoming>, peer: SocketAddr) -> Option<Answer> {
        let gate = self.gate.clone()?;
        // A page that follows its game comes from the old host's site, and knows the game's id.
        let knows_game = request.uri().query() == Some(&format!("game={}", gate.game_id()));
        if !knows_game && SiteVisitor(request.headers()).is_other_site() {
            return Some(refusal(StatusCode::FORBIDDEN));
        }
        let Ok(answer) = create_response_with_body(&request, Full::default) else {
            return Some(refusal(StatusCode::BAD_REQUEST));
        };
        let Some(socket) = gate.admit(peer) else {
            return Some(refusal(StatusCode::SERVICE_UNAVAILABLE));
        };
        tokio::spawn(socket_task::run(hyper::upgrade::on(request), socket));
        Some(answer)
    }

    fn download_page(&self, request: &Request<Incoming>) -> Option<Answer> {
        let downloads = self.downloads()?;
        let visitor = SiteVisitor(request.headers());
        let files = downloads.iter().filter(|file| visitor.can_run(file));
        let files: Vec<&SharedFile> = files.collect();
        let page = html::download_page(&files, visitor.language());
        Some(response(HTML, page.into()))
    }

    fn download(&self, path: &str) -> Option<Answer> {
        let downloads = self.downloads()?;
        let name = path.strip_prefix('/')?;
        let file = downloads.iter().find(|file| file.name == name)?;
        let bytes = Bytes::from_owner(file.bytes.clone());
        Some(response("application/octet-stream", bytes))
    }

    fn downloads(&self) -> Option<Downloads> {
        let downloads = self.downloads.lock();
        downloads.unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn redirection(url: &str) -> Option<Answer> {
    let mut answer = refusal(StatusCode::TEMPORARY_REDIRECT);
    let headers = answer.headers_mut();
    headers.insert(header::LOCATION, url.try_into().ok()?);
    Some(answer)
}

fn response(content_type: &'static str, body: Bytes) -> Answer {
    let mut response = Response::new(Full::new(body));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    for (name, value) in COMMON_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(status: StatusCode) -> Answer {
    let mut response = response("text/plain", status.to_string().into());
    *response.status_mut() = status;
    response
}
