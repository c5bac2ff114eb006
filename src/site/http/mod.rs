//! The web server: hyper, on one thread of its own, so that no download delays a tick.

mod connections;
#[cfg(test)]
mod download_tests;
mod html;
mod page_assets;
#[cfg(test)]
mod page_tests;
mod routes;
mod socket_task;
mod visitor;
mod web_sockets;

pub use web_sockets::{SocketGate, WebSockets};

use super::{Downloads, PageFiles};
use connections::HttpConnections;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use routes::{ConnectionEnds, SiteRoutes};
use std::convert::Infallible;
use std::net::{self, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{future, io, thread};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::{runtime, time};

const MAX_REQUEST_BYTES: usize = 16 * 1024;
const MAX_REQUEST_TIME: Duration = Duration::from_secs(10);
/// Enough for the executable at 20 KB a second.
const MAX_CONNECTION_TIME: Duration = Duration::from_secs(20 * 60);
/// Accepting fails while the process is out of descriptors, and must not spin then.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
/// How long the end of the site waits for pages to take the server's last words.
const MAX_CLOSING_TIME: Duration = Duration::from_millis(250);

/// The running server. Dropping it closes every connection and the port.
pub struct Site {
    address: SocketAddr,
    routes: Arc<SiteRoutes>,
    is_reached: Arc<AtomicBool>,
    /// Dropping the sender is what tells the thread to stop.
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

impl Site {
    /// Serves WebSockets if there is a `gate`, and then the `page` too if there is one.
    pub fn start(
        listener: net::TcpListener,
        gate: Option<SocketGate>,
        page: Option<&'static PageFiles>,
    ) -> io::Result<Site> {
        let address = listener.local_addr()?;
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;

        let routes = Arc::new(SiteRoutes::new(gate.clone(), page));
        let is_reached = Arc::default();
        let accepting = accept_forever(listener, Arc::clone(&routes), Arc::clone(&is_reached));
        runtime.spawn(accepting);

        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("site".into()).spawn(move || {
            // The tasks run only during this call, and are dropped with the runtime.
            runtime.block_on(async {
                let _ = stopped.await;
                if let Some(gate) = gate {
                    let _ = time::timeout(MAX_CLOSING_TIME, gate.close_all()).await;
                }
            });
        })?;
        Ok(Site {
            address,
            routes,
            is_reached,
            running: Some((stop, thread)),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Offers these files from now on, or none. A download that has begun goes on.
    pub fn offer(&self, downloads: Option<Downloads>) {
        self.routes.offer(downloads);
    }

    /// Whether another machine has asked for anything.
    pub fn is_reached(&self) -> bool {
        self.is_reached.load(Ordering::Relaxed)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept_forever(
    listener: TcpListener,
    routes: Arc<SiteRoutes>,
    is_reached: Arc<AtomicBool>,
) {
    let mut connections = HttpConnections::default();
    loop {
        let Ok((stream, ends)) = accept(&listener).await else {
            time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        // This machine's own browser comes from the address that it asks at.
        if ends.own.ip() != ends.peer.ip() {
            is_reached.store(true, Ordering::Relaxed);
        }
        let task = tokio::spawn(serve_one_request(stream, ends, Arc::clone(&routes)));
        connections.add(ends.peer.ip(), task);
        // A connection that has lost its place is closed before the next is accepted.
        tokio::task::yield_now().await;
    }
}

async fn accept(listener: &TcpListener) -> io::Result<(TcpStream, ConnectionEnds)> {
    let (stream, peer) = listener.accept().await?;
    // A socket on every address sees an IPv4 one inside an IPv6 one.
    let plain = |address: SocketAddr| SocketAddr::new(address.ip().to_canonical(), address.port());
    let ends = ConnectionEnds {
        own: plain(stream.local_addr()?),
        peer: plain(peer),
    };
    Ok((stream, ends))
}

async fn serve_one_request(stream: TcpStream, ends: ConnectionEnds, routes: Arc<SiteRoutes>) {
    let service =
        service_fn(|request| future::ready(Ok::<_, Infallible>(routes.answer(request, ends))));
    let connection = http1::Builder::new()
        .half_close(true)
        .max_buf_size(MAX_REQUEST_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(MAX_REQUEST_TIME)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A browser that gives up, or sends nonsense, concerns nobody else.
    let _ = time::timeout(MAX_CONNECTION_TIME, connection).await;
}
