//! The cache of glyphs from the system's fonts, and the thread that finds them.
//!
//! Nothing is scanned or started until a glyph is first looked up. A lookup never waits: it answers
//! [`Fallback::Pending`] until [`FallbackGlyphs::receive`] has taken the thread's result.

use super::font_search::{self, GlyphRequest, SearchResult};
use super::outline::Outline;
use fontdb::Database;
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Instant;
use std::{iter, thread};

/// How many lookups are remembered, found or not. An outline takes about a kilobyte.
pub const MAX_FALLBACK_GLYPHS: usize = 4096;

/// Lists the fonts to search. It is called once, on the search thread.
pub type FontSource = Box<dyn FnOnce() -> Database + Send>;

/// The fonts that are installed on this machine.
pub fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

/// What is known of a glyph that the embedded font lacks.
pub enum Fallback {
    /// The search has not answered yet.
    Pending,
    Found(Outline),
    /// No font has it.
    Missing,
}

/// The channels to and from the search thread, which ends when they are dropped.
struct SearchThread {
    requests: Sender<GlyphRequest>,
    results: Receiver<Vec<SearchResult>>,
}

impl SearchThread {
    fn start(source: FontSource) -> SearchThread {
        let (requests, request_receiver) = mpsc::channel();
        let (result_sender, results) = mpsc::channel();
        let spawned = thread::Builder::new()
            .name("fonts".to_owned())
            .spawn(move || answer_requests(source, &request_receiver, &result_sender));
        if let Err(error) = spawned {
            log::warn!("cannot search the system's fonts: {error}");
        }
        SearchThread { requests, results }
    }
}

/// The search thread's loop. A search opens every font, so it takes all waiting requests at once.
fn answer_requests(
    source: FontSource,
    requests: &Receiver<GlyphRequest>,
    results: &Sender<Vec<SearchResult>>,
) {
    let started = Instant::now();
    let fonts = source();
    log::debug!("listed {} faces in {:?}", fonts.len(), started.elapsed());

    while let Ok(first) = requests.recv() {
        let batch: Vec<_> = iter::once(first).chain(requests.try_iter()).collect();
        let started = Instant::now();
        let found = font_search::search(&fonts, &batch);
        log::debug!("sought {} glyphs in {:?}", batch.len(), started.elapsed());
        if results.send(found).is_err() {
            return;
        }
    }
}

/// The glyphs that have been looked up in the system's fonts.
pub struct FallbackGlyphs {
    /// The fonts to search, until the thread takes them.
    source: Option<FontSource>,
    thread: Option<SearchThread>,
    glyphs: HashMap<GlyphRequest, Fallback>,
    /// How many of `glyphs` are [`Fallback::Pending`].
    pending_count: usize,
}

impl FallbackGlyphs {
    pub fn new(source: FontSource) -> FallbackGlyphs {
        FallbackGlyphs {
            source: Some(source),
            thread: None,
            glyphs: HashMap::new(),
            pending_count: 0,
        }
    }

    /// What is known of a glyph. A new one is requested, unless the cache is full.
    pub fn look_up(&mut self, character: char, bold: bool) -> &Fallback {
        let request = GlyphRequest { character, bold };
        if !self.glyphs.contains_key(&request) && !self.is_full() {
            self.send(request);
        }
        self.glyphs.get(&request).unwrap_or(&Fallback::Pending)
    }

    /// Takes one batch of the thread's results, and returns whether there was one.
    pub fn receive(&mut self) -> bool {
        let Some(thread) = &self.thread else {
            return false;
        };
        if self.pending_count == 0 {
            return false;
        }
        match thread.results.try_recv() {
            Ok(results) => self.store(results),
            Err(TryRecvError::Disconnected) => self.give_up_pending(),
            Err(TryRecvError::Empty) => return false,
        }
        true
    }

    /// Empties the cache if it is full, and returns whether it did.
    ///
    /// It stays full until every request is answered, which bounds the thread's queue as well.
    pub fn clear_if_full(&mut self) -> bool {
        if !self.is_full() || self.pending_count > 0 {
            return false;
        }
        self.glyphs.clear();
        true
    }

    fn is_full(&self) -> bool {
        self.glyphs.len() >= MAX_FALLBACK_GLYPHS
    }

    fn send(&mut self, request: GlyphRequest) {
        if let Some(source) = self.source.take() {
            self.thread = Some(SearchThread::start(source));
        }
        if let Some(thread) = &self.thread {
            // If the thread is gone, `receive` notices.
            thread.requests.send(request).ok();
        }
        self.glyphs.insert(request, Fallback::Pending);
        self.pending_count += 1;
    }

    fn store(&mut self, results: Vec<SearchResult>) {
        self.pending_count -= results.len();
        for result in results {
            let glyph = result.outline.map_or(Fallback::Missing, Fallback::Found);
            self.glyphs.insert(result.request, glyph);
        }
    }

    fn give_up_pending(&mut self) {
        self.pending_count = 0;
        for glyph in self.glyphs.values_mut() {
            if matches!(glyph, Fallback::Pending) {
                *glyph = Fallback::Missing;
            }
        }
    }

    #[cfg(test)]
    pub fn has_started(&self) -> bool {
        self.thread.is_some()
    }

    #[cfg(test)]
    pub fn has_pending(&self) -> bool {
        self.pending_count > 0
    }

    #[cfg(test)]
    pub fn glyph_count(&self) -> usize {
        self.glyphs.len()
    }
}
