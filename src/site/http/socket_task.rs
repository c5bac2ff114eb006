//! Reads and writes one WebSocket, and ends it if it says nothing or too much.

use super::web_sockets::{OpenSocket, SocketDuty};
use crate::net::MAX_DATAGRAM_BYTES;
use futures_util::{Sink, SinkExt, Stream, StreamExt, future};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use socket2::SockRef;
use std::pin::pin;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};

/// A page that has slept for longer opens another socket, and is the same player on that.
pub(super) const MAX_SILENCE: Duration = Duration::from_secs(10);
/// A page sends about sixty, and those of some seconds at once after a stall.
pub(super) const MAX_MESSAGES_PER_SECOND: u32 = 400;
/// Room for one snapshot of a TV. What a slow link has no room for waits in the outbox, where a newer
/// snapshot replaces it.
const BUFFER_BYTES: usize = 8 * 1024;
/// Bounds the answers to the pings of someone who does not read them.
const MAX_UNWRITTEN_BYTES: usize = 4 * BUFFER_BYTES;

pub(super) async fn run(upgrade: OnUpgrade, socket: OpenSocket) {
    let Ok(Some(stream)) = time::timeout(MAX_SILENCE, open(upgrade)).await else {
        return;
    };
    let (sink, messages) = stream.split();
    future::select(pin!(read(messages, &socket)), pin!(write(sink, &socket))).await;
}

async fn open(upgrade: OnUpgrade) -> Option<WebSocketStream<TcpStream>> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let tcp = parts.io.into_inner();
    // Otherwise a snapshot would wait for the one before it to be acknowledged.
    tcp.set_nodelay(true).ok()?;
    SockRef::from(&tcp)
        .set_send_buffer_size(BUFFER_BYTES)
        .ok()?;

    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_DATAGRAM_BYTES))
        .max_frame_size(Some(MAX_DATAGRAM_BYTES))
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(MAX_UNWRITTEN_BYTES);
    let unread = parts.read_buf.to_vec();
    Some(WebSocketStream::from_partially_read(tcp, unread, Role::Server, Some(config)).await)
}

/// Returns when the socket is to be closed. A ping counts as talk, but not as a sign of life.
async fn read(
    mut messages: impl Stream<Item = tungstenite::Result<Message>> + Unpin,
    socket: &OpenSocket,
) {
    let mut heard_at = time::Instant::now();
    let mut second_began_at = heard_at;
    let mut count_in_second = 0;

    while let Ok(Some(Ok(message))) =
        time::timeout_at(heard_at + MAX_SILENCE, messages.next()).await
    {
        let now = time::Instant::now();
        if now - second_began_at >= Duration::from_secs(1) {
            second_began_at = now;
            count_in_second = 0;
        }
        count_in_second += 1;
        if count_in_second > MAX_MESSAGES_PER_SECOND {
            return;
        }

        match message {
            Message::Binary(bytes) => {
                heard_at = now;
                socket.deliver(bytes.into());
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            Message::Text(_) | Message::Frame(_) => return,
        }
    }
}

/// Returns when the socket has failed, has lost its place, or takes nothing any more.
async fn write(mut sink: impl Sink<Message> + Unpin, socket: &OpenSocket) -> Option<()> {
    loop {
        match socket.next_duty().await {
            SocketDuty::Write(batch) => write_batch(&mut sink, batch).await?,
            SocketDuty::Close(batch) => {
                write_batch(&mut sink, batch).await?;
                sink.close().await.ok()?;
                // Reading goes on until the page has closed too. A reset could cost it that batch.
                return future::pending().await;
            }
            SocketDuty::Drop => return None,
        }
    }
}

async fn write_batch(sink: &mut (impl Sink<Message> + Unpin), batch: Vec<Vec<u8>>) -> Option<()> {
    let write_all = async {
        for datagram in batch {
            sink.feed(Message::binary(datagram)).await.ok()?;
        }
        sink.flush().await.ok()
    };
    time::timeout(MAX_SILENCE, write_all).await.ok()?
}
