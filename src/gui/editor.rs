//! The editing of one line of text, apart from how it is drawn.
//!
//! Positions are byte offsets. The caret moves by whole graphemes, so it never lands between a
//! letter and its accent. Back and forward are in the order of writing, whichever way that runs.

use crate::input::CaretMove;
use crate::text::shaped_script;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// The limit on a line's average, so that piled-up accents cannot grow it without end.
const MAX_BYTES_PER_GRAPHEME: usize = 12;

/// A line of limited length, with a caret and a selection.
#[derive(Clone)]
pub struct LineEditor {
    text: String,
    caret: usize,
    /// The other end of the selection. It equals `caret` if nothing is selected.
    anchor: usize,
    max_graphemes: usize,
}

impl LineEditor {
    /// An editor with as much of `text` as fits, and the caret at its end.
    pub fn new(text: &str, max_graphemes: usize) -> LineEditor {
        let mut editor = LineEditor {
            text: String::new(),
            caret: 0,
            anchor: 0,
            max_graphemes,
        };
        editor.insert(text);
        editor
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected_text(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Every position where the caret can be, in order.
    pub fn caret_stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let grapheme_starts = self.text.grapheme_indices(true).map(|(start, _)| start);
        grapheme_starts.chain([self.text.len()])
    }

    /// Puts the caret at `position`, and selects nothing.
    pub fn set_caret(&mut self, position: usize) {
        self.caret = position;
        self.anchor = position;
    }

    /// Puts the caret at `position`, and takes that end of the selection with it.
    pub fn select_to(&mut self, position: usize) {
        self.caret = position;
    }

    pub fn select_all(&mut self) {
        self.anchor = 0;
        self.caret = self.text.len();
    }

    /// Moves the caret, and selects nothing. A single step out of a selection stops at its edge.
    pub fn move_caret(&mut self, movement: CaretMove) {
        let selection = self.selection();
        let position = match movement {
            CaretMove::Back if !selection.is_empty() => selection.start,
            CaretMove::Forward if !selection.is_empty() => selection.end,
            _ => self.destination(movement),
        };
        self.set_caret(position);
    }

    /// Moves the caret, and takes that end of the selection with it.
    pub fn extend_selection(&mut self, movement: CaretMove) {
        self.select_to(self.destination(movement));
    }

    /// Deletes the selection or, without one, what `movement` would pass over.
    pub fn delete(&mut self, movement: CaretMove) {
        if self.selection().is_empty() {
            self.select_to(self.deletion_end(movement));
        }
        self.delete_selection();
    }

    /// An Indic syllable, or an Arabic letter with its vowel, is typed with several keys. Backspace
    /// takes back one of them.
    fn deletion_end(&self, movement: CaretMove) -> usize {
        let end = self.destination(movement);
        if !matches!(movement, CaretMove::Back) {
            return end;
        }
        let grapheme = &self.text[end..self.caret];
        match grapheme.chars().next_back() {
            Some(last) if grapheme.starts_with(|first| shaped_script(first).is_some()) => {
                self.caret - last.len_utf8()
            }
            Some(_) | None => end,
        }
    }

    pub fn delete_selection(&mut self) {
        let selection = self.selection();
        self.set_caret(selection.start);
        self.text.replace_range(selection, "");
    }

    /// Replaces the selection with as much of `text` as fits, and returns whether all of it did.
    ///
    /// Line breaks at its ends are dropped, and other control characters become spaces.
    pub fn insert(&mut self, text: &str) -> bool {
        self.delete_selection();
        for grapheme in text.trim_matches(['\r', '\n']).graphemes(true) {
            let is_control = grapheme.contains(char::is_control);
            let grapheme = if is_control { " " } else { grapheme };
            let end = self.caret + grapheme.len();

            // An accent joins the letter before it, so only the result shows whether it fits.
            self.text.insert_str(self.caret, grapheme);
            if self.is_too_long() {
                self.text.replace_range(self.caret..end, "");
                return false;
            }
            self.set_caret(end);
        }
        true
    }

    fn is_too_long(&self) -> bool {
        self.text.len() > self.max_graphemes * MAX_BYTES_PER_GRAPHEME
            || self.text.graphemes(true).count() > self.max_graphemes
    }

    /// Where `movement` takes the caret.
    fn destination(&self, movement: CaretMove) -> usize {
        let line_end = self.text.len();
        let is_before = |position: &usize| *position < self.caret;
        let is_after = |position: &usize| *position > self.caret;
        let words = self.text.unicode_word_indices();
        match movement {
            CaretMove::Back => self.caret_stops().rfind(is_before).unwrap_or(0),
            CaretMove::Forward => self.caret_stops().find(is_after).unwrap_or(line_end),
            CaretMove::WordBack => {
                let mut word_starts = words.map(|(start, _)| start);
                word_starts.rfind(is_before).unwrap_or(0)
            }
            CaretMove::WordForward => {
                let mut word_ends = words.map(|(start, word)| start + word.len());
                word_ends.find(is_after).unwrap_or(line_end)
            }
            CaretMove::Home => 0,
            CaretMove::End => line_end,
        }
    }
}
