//! One line of text with a caret and a selection, which move by whole graphemes.

use crate::input::CaretMove;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// Of one grapheme on average, so that piled-up accents cannot grow a line without end.
const BYTES_A_LETTER: usize = 12;

pub struct Editor {
    text: String,
    caret: usize,
    anchor: usize,
    /// In graphemes.
    limit: usize,
}

impl Editor {
    pub fn new(text: &str, limit: usize) -> Editor {
        let mut editor = Editor {
            text: String::new(),
            caret: 0,
            anchor: 0,
            limit,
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

    /// Every place where the caret can stand.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text
            .grapheme_indices(true)
            .map(|(at, _)| at)
            .chain([self.text.len()])
    }

    pub fn put_caret(&mut self, at: usize, selecting: bool) {
        self.caret = at;
        if !selecting {
            self.anchor = at;
        }
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    pub fn travel(&mut self, stride: CaretMove, selecting: bool) {
        let selection = self.selection();
        let words = || self.text.unicode_word_indices();
        let at = match stride {
            CaretMove::Back if !selecting && !selection.is_empty() => Some(selection.start),
            CaretMove::Forward if !selecting && !selection.is_empty() => Some(selection.end),
            CaretMove::Back => self.stops().rfind(|&at| at < self.caret),
            CaretMove::Forward => self.stops().find(|&at| at > self.caret),
            CaretMove::WordBack => words()
                .map(|(at, _)| at)
                .rfind(|&at| at < self.caret)
                .or(Some(0)),
            CaretMove::WordForward => words()
                .map(|(at, word)| at + word.len())
                .find(|&at| at > self.caret)
                .or(Some(self.text.len())),
            CaretMove::Home => Some(0),
            CaretMove::End => Some(self.text.len()),
        };
        self.put_caret(at.unwrap_or(self.caret), selecting);
    }

    pub fn delete(&mut self, stride: CaretMove) {
        if self.selection().is_empty() {
            self.travel(stride, true);
        }
        self.insert("");
    }

    /// Replaces the selection with as much as fits. False if something was left out.
    pub fn insert(&mut self, typed: &str) -> bool {
        let selection = self.selection();
        self.text.replace_range(selection.clone(), "");
        self.put_caret(selection.start, false);
        for letter in typed.trim_matches(['\r', '\n']).graphemes(true) {
            let letter = if letter.contains(char::is_control) {
                " "
            } else {
                letter
            };
            self.text.insert_str(self.caret, letter);
            if self.text.len() > self.limit * BYTES_A_LETTER
                || self.text.graphemes(true).count() > self.limit
            {
                self.text.drain(self.caret..self.caret + letter.len());
                return false;
            }
            self.put_caret(self.caret + letter.len(), false);
        }
        true
    }
}
