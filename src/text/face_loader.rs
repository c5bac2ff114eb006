//! Parses the embedded font's faces on threads, since one takes several milliseconds.

use super::embedded::{EmbeddedFonts, FaceId, load_face};
use fontdue::Font;
use std::collections::HashSet;
use std::thread::{self, JoinHandle};

/// The faces that are on their way.
#[derive(Default)]
pub struct FaceLoader {
    loading: Vec<(FaceId, JoinHandle<Option<Font>>)>,
    /// One of these that has been unloaded is parsed at once. A text with more pages than stay
    /// loaded would otherwise wait for ever.
    requested: HashSet<FaceId>,
}

impl FaceLoader {
    /// Whether `character` must wait for a face, which this starts to load.
    pub fn is_awaited(&mut self, character: char, bold: bool, fonts: &EmbeddedFonts) -> bool {
        let Some((id, file)) = fonts.unloaded_face_for(character, bold) else {
            return false;
        };
        if self.requested.insert(id) {
            let thread = thread::Builder::new().name("face".into());
            // Without a thread, the caller parses it.
            if let Ok(thread) = thread.spawn(|| load_face(file)) {
                self.loading.push((id, thread));
            }
        }
        self.loading.iter().any(|(loading, _)| *loading == id)
    }

    /// Hands the finished faces over, and returns whether there were any.
    pub fn deliver(&mut self, fonts: &mut EmbeddedFonts) -> bool {
        let mut has_delivered = false;
        for (id, thread) in self
            .loading
            .extract_if(.., |(_, thread)| thread.is_finished())
        {
            has_delivered = true;
            if let Ok(Some(face)) = thread.join() {
                fonts.insert(id, face);
            }
        }
        has_delivered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_kanji_waits_for_its_page_and_a_latin_letter_for_nothing() {
        let mut fonts = EmbeddedFonts::new();
        let mut loader = FaceLoader::default();
        assert!(!loader.is_awaited('M', false, &fonts));
        assert!(loader.is_awaited('颯', false, &fonts));

        while loader.is_awaited('颯', false, &fonts) {
            loader.deliver(&mut fonts);
            thread::yield_now();
        }

        assert_eq!(fonts.pages_loaded(), 1);
        assert!(fonts.face('颯', false).is_some());
    }
}
