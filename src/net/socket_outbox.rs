//! What waits to be sent on one WebSocket.
//!
//! TCP loses nothing, so whatever is written while a link stalls or a page sleeps arrives later, as
//! a backlog of snapshots that nobody wants. The system's buffers would hold seconds of them. So
//! little is written to a page that has stopped answering, and of the rest only the newest is kept.
//! To the protocol, the others are lost datagrams.

/// A fifth of a second of snapshots. A page answers each of them.
const MAX_UNANSWERED_BATCHES: u8 = 6;

/// The newest datagrams for one page. A *batch* is those that the server gives at one time.
#[derive(Default)]
pub struct SocketOutbox {
    batch: Vec<Vec<u8>>,
    unanswered_batches: u8,
}

impl SocketOutbox {
    /// Puts a batch in the place of the one that is waiting.
    pub fn replace(&mut self, batch: Vec<Vec<u8>>) {
        self.batch = batch;
    }

    /// Call whenever anything arrives from the page.
    pub fn note_answer(&mut self) {
        self.unanswered_batches = 0;
    }

    /// What is to be written now.
    pub fn take_due(&mut self) -> Vec<Vec<u8>> {
        if self.batch.is_empty() || self.unanswered_batches >= MAX_UNANSWERED_BATCHES {
            return Vec::new();
        }
        self.unanswered_batches += 1;
        self.take_last()
    }

    /// What is to be written before the socket is closed. It may say where the game has gone.
    pub fn take_last(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.batch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_answers_again_gets_the_newest_batch_and_no_backlog() {
        let mut outbox = SocketOutbox::default();
        let mut written = Vec::new();
        for number in 0..100 {
            outbox.replace(vec![vec![number]]);
            written.extend(outbox.take_due());
        }
        assert_eq!(written.len(), usize::from(MAX_UNANSWERED_BATCHES));

        outbox.note_answer();

        assert_eq!(outbox.take_due(), [[99]]);
        assert!(outbox.take_due().is_empty());
    }
}
