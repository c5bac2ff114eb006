//! A socket that tells when each datagram arrived.
//!
//! A window reads its sockets once a frame. Were that taken for the time of arrival, every ping
//! would include the wait for a frame. So a thread reads at once, and notes the time.

use super::socket::MAX_READS_PER_CALL;
use super::{Socket, SocketWaiter, WaitInterrupter};
use crate::net::{ArrivalTiming, Datagram};
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use web_time::Instant;

/// A socket, and the thread that reads it if there is one.
pub(super) struct TimedSocket {
    socket: Arc<Socket>,
    reader: Option<ReaderThread>,
}

struct TimedDatagram {
    datagram: Datagram,
    arrived: Instant,
}

/// Dropping it ends the thread.
struct ReaderThread {
    queue: Receiver<TimedDatagram>,
    should_stop: Arc<AtomicBool>,
    interrupter: WaitInterrupter,
    thread: Option<JoinHandle<()>>,
}

impl TimedSocket {
    pub fn new(socket: Socket, timing: ArrivalTiming) -> io::Result<TimedSocket> {
        let socket = Arc::new(socket);
        let reader = match timing {
            ArrivalTiming::Exact => Some(ReaderThread::start(Arc::clone(&socket))?),
            ArrivalTiming::WhenRead => None,
        };
        Ok(TimedSocket { socket, reader })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.socket.local_address()
    }

    /// Sends a datagram, or says why the system would not.
    pub fn try_send(&self, datagram: &Datagram) -> io::Result<()> {
        self.socket.try_send(datagram)
    }

    /// Calls `handle` with the sender, the bytes and the time of each datagram that has arrived.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8], Instant)) {
        let Some(reader) = &self.reader else {
            self.socket
                .receive(|from, bytes| handle(from, bytes, Instant::now()));
            return;
        };
        for timed in reader.queue.try_iter().take(MAX_READS_PER_CALL) {
            handle(timed.datagram.peer, &timed.datagram.bytes, timed.arrived);
        }
    }
}

impl ReaderThread {
    fn start(socket: Arc<Socket>) -> io::Result<ReaderThread> {
        let mut waiter = SocketWaiter::new()?;
        waiter.watch(&socket)?;
        let interrupter = waiter.interrupter();
        let (sender, queue) = mpsc::sync_channel(MAX_READS_PER_CALL);
        let should_stop = Arc::new(AtomicBool::new(false));

        let thread_should_stop = Arc::clone(&should_stop);
        let thread = thread::Builder::new()
            .name("socket".into())
            .spawn(move || {
                while !thread_should_stop.load(Ordering::Acquire) {
                    let is_drained = forward_datagrams(&socket, &sender);
                    if is_drained {
                        waiter.wait(None);
                    }
                }
            })?;

        Ok(ReaderThread {
            queue,
            should_stop,
            interrupter,
            thread: Some(thread),
        })
    }
}

impl Drop for ReaderThread {
    fn drop(&mut self) {
        self.should_stop.store(true, Ordering::Release);
        self.interrupter.interrupt();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Returns whether it has read all that there was.
fn forward_datagrams(socket: &Socket, queue: &SyncSender<TimedDatagram>) -> bool {
    socket.receive(|peer, bytes| {
        let arrived = Instant::now();
        let bytes = bytes.to_vec();
        let datagram = Datagram { peer, bytes };
        // A full queue loses datagrams, as a full socket does.
        let _ = queue.try_send(TimedDatagram { datagram, arrived });
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Bind;

    #[test]
    fn a_datagram_is_read_and_timed_without_being_asked_for() {
        let socket = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
        let socket = TimedSocket::new(socket, ArrivalTiming::Exact).unwrap();
        let datagram = Datagram {
            peer: socket.local_address(),
            bytes: vec![7],
        };

        let sent = Instant::now();
        socket.try_send(&datagram).unwrap();
        let timed = socket.reader.as_ref().unwrap().queue.recv().unwrap();

        assert_eq!(timed.datagram, datagram);
        assert!((sent..=Instant::now()).contains(&timed.arrived));
    }

    #[test]
    fn dropping_it_frees_the_port() {
        let socket = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
        let port = socket.local_address().port();

        drop(TimedSocket::new(socket, ArrivalTiming::Exact).unwrap());

        assert!(Socket::listen(Bind::LOOPBACK, Some(port)).is_ok());
    }
}
