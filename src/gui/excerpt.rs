//! Cuts a paragraph short where its box ends, as a stage's description may have to be.

use super::Ui;
use crate::text::{Style, Text};
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

impl Ui<'_> {
    /// As much of `words` as fits in lines of a box of this size, with an ellipsis if that is not all.
    /// It is empty where not even one line fits.
    pub fn excerpt(&mut self, words: &str, style: Style, size: Vec2) -> Text {
        let whole = Text::new(words, style).wrapped();
        if self.measure(&whole, size.x).y <= size.y {
            return whole;
        }

        let cut_at =
            |end: usize| Text::new(format!("{}…", words[..end].trim_end()), style).wrapped();
        let ends: Vec<usize> = words.grapheme_indices(true).map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| self.measure(&cut_at(end), size.x).y <= size.y);
        match ends[..fitting].last() {
            Some(&end) => cut_at(end),
            None => Text::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::gui::{Canvas, Viewport, theme};
    use glam::{uvec2, vec2};

    #[test]
    fn only_what_is_too_long_for_its_box_ends_in_an_ellipsis() {
        let mut canvas = Canvas::new();
        canvas.begin_frame(Viewport::of_picture(uvec2(1280, 720)), 0.0);
        let mut ui = canvas.ui();
        let two_lines = vec2(120.0, 2.0 * theme::LINE_HEIGHT);

        let short = ui.excerpt("A quiet place to learn.", theme::SMALL, two_lines);
        assert_eq!(short.plain(), "A quiet place to learn.");

        let long = ui.excerpt(&"A quiet place. ".repeat(9), theme::SMALL, two_lines);
        assert!(long.plain().starts_with("A quiet place. A quiet"));
        assert!(long.plain().ends_with('…'));
        assert!(ui.measure(&long, two_lines.x).y <= two_lines.y);

        let no_room = ui.excerpt("A quiet place.", theme::SMALL, vec2(120.0, 5.0));
        assert_eq!(no_room.plain(), "");
    }
}
