//! The cache of glyphs and faces from the system's fonts, and the thread that finds them.
//!
//! Nothing is scanned or started until a glyph is first looked up. A lookup never waits: it answers
//! [`Poll::Pending`] until [`FallbackGlyphs::receive`] has taken the thread's result.

use super::font_search::{self, FaceRequest, GlyphRequest, ScriptSearch, SoughtGlyphs};
use super::outline::Outline;
use super::shaping::ShapingFace;
use fontdb::Database;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::Poll;
use std::{iter, thread};
use web_time::Instant;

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

/// What the search thread is asked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FontRequest {
    Glyph(GlyphRequest),
    Face(FaceRequest),
}

/// The answers to some requests: `None` for what no font has.
#[derive(Default)]
struct FontAnswers {
    glyphs: SoughtGlyphs,
    faces: HashMap<FaceRequest, Option<ShapingFace>>,
}

impl FontAnswers {
    fn none_found(requests: &HashSet<FontRequest>) -> FontAnswers {
        let mut answers = FontAnswers::default();
        for &request in requests {
            match request {
                FontRequest::Glyph(glyph) => answers.glyphs.extend([(glyph, None)]),
                FontRequest::Face(face) => answers.faces.extend([(face, None)]),
            }
        }
        answers
    }

    fn has(&self, request: &FontRequest) -> bool {
        match request {
            FontRequest::Glyph(glyph) => self.glyphs.contains_key(glyph),
            FontRequest::Face(face) => self.faces.contains_key(face),
        }
    }
}

/// The channels to and from the search thread, which ends when they are dropped.
struct SearchThread {
    requests: Sender<FontRequest>,
    results: Receiver<FontAnswers>,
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
    requests: &Receiver<FontRequest>,
    results: &Sender<FontAnswers>,
) {
    let started = Instant::now();
    let fonts = source();
    log::debug!("listed {} faces in {:?}", fonts.len(), started.elapsed());

    let mut scripts = ScriptSearch::default();
    while let Ok(first) = requests.recv() {
        let batch: Vec<_> = iter::once(first).chain(requests.try_iter()).collect();
        let started = Instant::now();
        let mut found = FontAnswers::default();
        let mut glyphs = Vec::new();
        for &request in &batch {
            match request {
                FontRequest::Glyph(glyph) => glyphs.push(glyph),
                FontRequest::Face(face) => {
                    found.faces.insert(face, scripts.find(&fonts, face));
                }
            }
        }
        found.glyphs = font_search::search(&fonts, &glyphs);
        log::debug!("sought {} glyphs in {:?}", batch.len(), started.elapsed());
        if results.send(found).is_err() {
            return;
        }
    }
}

fn request_once(request: FontRequest, pending: &mut HashSet<FontRequest>, thread: &SearchThread) {
    if pending.insert(request) {
        // If the thread is gone, `receive` notices.
        thread.requests.send(request).ok();
    }
}

/// The glyphs and the scripts' faces that have been looked up in the system's fonts.
pub struct FallbackGlyphs {
    thread: LazyCell<SearchThread, Box<dyn FnOnce() -> SearchThread>>,
    answered: FontAnswers,
    pending: HashSet<FontRequest>,
}

impl FallbackGlyphs {
    pub fn new(source: FontSource) -> FallbackGlyphs {
        FallbackGlyphs {
            thread: LazyCell::new(Box::new(|| SearchThread::start(source))),
            answered: FontAnswers::default(),
            pending: HashSet::new(),
        }
    }

    /// A glyph's outline, or `None` if no font has it. A new one is requested, unless the cache is
    /// full.
    pub fn look_up(&mut self, character: char, bold: bool) -> Poll<Option<&Outline>> {
        let request = GlyphRequest { character, bold };
        if let Some(outline) = self.answered.glyphs.get(&request) {
            return Poll::Ready(outline.as_ref());
        }

        if self.glyph_count() < MAX_FALLBACK_GLYPHS {
            request_once(FontRequest::Glyph(request), &mut self.pending, &self.thread);
        }
        Poll::Pending
    }

    /// The face for a script, or `None` if no font has it. There are few scripts, so all are kept.
    pub fn look_up_face(&mut self, request: FaceRequest) -> Poll<Option<&ShapingFace>> {
        if let Some(face) = self.answered.faces.get(&request) {
            return Poll::Ready(face.as_ref());
        }
        request_once(FontRequest::Face(request), &mut self.pending, &self.thread);
        Poll::Pending
    }

    /// Takes one batch of the thread's results, and returns whether there was one.
    pub fn receive(&mut self) -> bool {
        if !self.has_pending() {
            return false;
        }

        let results = match self.thread.results.try_recv() {
            Ok(results) => results,
            Err(TryRecvError::Disconnected) => FontAnswers::none_found(&self.pending),
            Err(TryRecvError::Empty) => return false,
        };
        self.pending.retain(|request| !results.has(request));
        self.answered.glyphs.extend(results.glyphs);
        self.answered.faces.extend(results.faces);
        true
    }

    /// Empties the cache if it is full, and returns whether it did.
    ///
    /// It stays full until every request is answered, which bounds the thread's queue as well.
    pub fn clear_if_full(&mut self) -> bool {
        if self.answered.glyphs.len() < MAX_FALLBACK_GLYPHS {
            return false;
        }
        self.answered.glyphs.clear();
        true
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn glyph_count(&self) -> usize {
        self.answered.glyphs.len() + self.pending.len()
    }

    #[cfg(test)]
    pub fn has_started(&self) -> bool {
        LazyCell::get(&self.thread).is_some()
    }
}
