//! The thread that encodes and writes a recorder's files, so that no frame waits for either.

use super::frame::ReplayFrame;
use super::library::{self, DiskBudget};
use super::notes::{ReplayIntro, ReplayNotes};
use super::scores::RecordedScore;
use super::writer::ReplayWriter;
use crate::client::ReceivedSnapshot;
use crate::store::{Folders, StoreError};
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

/// About a quarter of a minute of play. If the disk stalls for longer, the recording has a gap.
const MAX_QUEUED_JOBS: usize = 1024;
/// When the arena has stood still for this long, what has been recorded is written.
const IDLE_FLUSH_DELAY: Duration = Duration::from_millis(500);
/// How long anyone waits for a disk that does not answer.
const MAX_WAIT: Duration = Duration::from_secs(5);

/// Something for the thread to do.
pub(super) enum RecordingJob {
    /// Ends the recording before, if that is still open.
    Begin(Box<ReplayIntro>),
    Frame {
        received: Arc<ReceivedSnapshot>,
        tick: u32,
        field_radius: i32,
        scores: Vec<RecordedScore>,
    },
    Notes(ReplayNotes),
    End,
    /// Asks for the newest recording's path, once it is written as far as it goes.
    Flush(Sender<PathBuf>),
    /// Asks for an answer once every job before it is done.
    Answer(Sender<()>),
}

/// A recording whose last frames may still be on their way to its file.
pub struct PendingRecording(Receiver<PathBuf>);

impl PendingRecording {
    /// Waits for the disk, so call it off the main thread. `None` if nothing could be written.
    pub fn wait(self) -> Option<PathBuf> {
        self.0.recv_timeout(MAX_WAIT).ok()
    }
}

/// The owner of the thread, which starts with the first job. Dropping it completes the open file.
pub(super) struct RecordingThread {
    folders: Folders,
    running: Option<(SyncSender<RecordingJob>, Receiver<StoreError>)>,
}

impl RecordingThread {
    pub fn new(folders: Folders) -> RecordingThread {
        RecordingThread {
            folders,
            running: None,
        }
    }

    /// Never waits. Returns false if the job had to be dropped.
    pub fn send(&mut self, job: RecordingJob) -> bool {
        let (jobs, _) = self
            .running
            .get_or_insert_with(|| start(self.folders.clone()));
        jobs.try_send(job).is_ok()
    }

    pub fn flush(&mut self) -> PendingRecording {
        let (sender, path) = mpsc::channel();
        self.send(RecordingJob::Flush(sender));
        PendingRecording(path)
    }

    pub fn wait(&mut self) {
        let (sender, done) = mpsc::channel();
        self.send(RecordingJob::Answer(sender));
        // After an error the thread has stopped or is stuck, and there is nothing to wait for.
        let _ = done.recv_timeout(MAX_WAIT);
    }

    pub fn take_error(&self) -> Option<StoreError> {
        let (_, errors) = self.running.as_ref()?;
        errors.try_recv().ok()
    }
}

impl Drop for RecordingThread {
    fn drop(&mut self) {
        if self.running.is_some() {
            self.send(RecordingJob::End);
            self.wait();
        }
    }
}

fn start(folders: Folders) -> (SyncSender<RecordingJob>, Receiver<StoreError>) {
    let (job_sender, jobs) = mpsc::sync_channel(MAX_QUEUED_JOBS);
    let (error_sender, errors) = mpsc::channel();
    let files = RecordingFiles {
        folders,
        errors: error_sender,
        writer: None,
        newest: None,
    };

    let spawned = thread::Builder::new()
        .name("record".into())
        .spawn(move || files.run(&jobs));
    if let Err(error) = spawned {
        log::warn!("nothing is recorded: {error}");
    }
    (job_sender, errors)
}

/// The state of the thread.
struct RecordingFiles {
    folders: Folders,
    errors: Sender<StoreError>,
    /// `None` between recordings, and after a failure to write.
    writer: Option<ReplayWriter<File>>,
    newest: Option<PathBuf>,
}

impl RecordingFiles {
    fn run(mut self, jobs: &Receiver<RecordingJob>) {
        loop {
            match jobs.recv_timeout(IDLE_FLUSH_DELAY) {
                Ok(job) => self.carry_out(job),
                Err(RecvTimeoutError::Timeout) => self.write(ReplayWriter::flush),
                Err(RecvTimeoutError::Disconnected) => return self.end(),
            }
        }
    }

    fn carry_out(&mut self, job: RecordingJob) {
        match job {
            RecordingJob::Begin(intro) => self.begin(&intro),
            RecordingJob::Frame {
                received,
                tick,
                field_radius,
                scores,
            } => {
                self.write(|writer| {
                    writer.add_frame(ReplayFrame::of_snapshot(
                        &received,
                        tick,
                        field_radius,
                        scores,
                    ))
                });
            }
            RecordingJob::Notes(notes) => self.add_notes(notes),
            RecordingJob::End => self.end(),
            RecordingJob::Flush(answer) => {
                self.write(ReplayWriter::flush);
                if let Some(path) = self.newest.clone() {
                    let _ = answer.send(path);
                }
            }
            RecordingJob::Answer(answer) => {
                let _ = answer.send(());
            }
        }
    }

    fn begin(&mut self, intro: &ReplayIntro) {
        self.end();
        self.newest = None;
        match library::create(&self.folders, intro) {
            Ok((writer, path)) => {
                log::info!("recording={}", path.display());
                self.writer = Some(writer);
                self.newest = Some(path);
            }
            Err(error) => self.report(error),
        }
    }

    fn add_notes(&mut self, notes: ReplayNotes) {
        let (Some(writer), Some(path)) = (&mut self.writer, &self.newest) else {
            return;
        };
        for run in &notes.runs {
            library::note_run(&self.folders, path, run.id);
        }
        writer.add_notes(notes);
    }

    fn end(&mut self) {
        if let Some(Err(error)) = self.writer.take().map(ReplayWriter::finish) {
            self.fail(error);
        }
        if self.newest.is_some() {
            library::keep_within(DiskBudget::USUAL, &self.folders);
        }
    }

    /// A failure ends the recording. What was written before it still plays.
    fn write(&mut self, action: impl FnOnce(&mut ReplayWriter<File>) -> io::Result<()>) {
        if let Some(Err(error)) = self.writer.as_mut().map(action) {
            self.writer = None;
            self.fail(error);
        }
    }

    fn fail(&mut self, error: io::Error) {
        let path = self.newest.clone().unwrap_or_default();
        if library::remove_if_empty(&path) {
            self.newest = None;
        }
        self.report(StoreError::cannot_save(&path, error));
    }

    fn report(&self, error: StoreError) {
        log::warn!("{error}");
        let _ = self.errors.send(error);
    }
}
