//! A line to type in.

use super::editor::Editor;
use super::theme::{self, BODY, PAD};
use super::{Component, Focus, Highlight, Response, Ui};
use crate::draw::Rect;
use crate::input::{Device, Edit, InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

const KEYBOARD_WIDTH: f32 = 44.0;

pub struct TextField<M> {
    label: String,
    placeholder: Text,
    editor: Editor,
    composition: String,
    /// How far the text is moved left to keep the caret in view, and where it then starts.
    scroll: f32,
    origin: f32,
    selecting: bool,
    edited_at: f64,
    messages: [M; 3],
}

impl<M> TextField<M> {
    /// The messages are for a change, for Enter, and for a player who needs the on-screen keyboard.
    pub fn new(label: String, text: &str, limit: usize, messages: [M; 3]) -> TextField<M> {
        let editor = Editor::new(text, limit);
        TextField {
            label,
            placeholder: Text::default(),
            editor,
            composition: String::new(),
            scroll: 0.0,
            origin: 0.0,
            selecting: false,
            edited_at: 0.0,
            messages,
        }
    }

    pub fn with_placeholder(self, placeholder: String) -> TextField<M> {
        TextField {
            placeholder: Text::new(placeholder, BODY.colored(theme::MIST.faded(0.6))).elided(),
            ..self
        }
    }

    pub fn text(&self) -> &str {
        self.editor.text()
    }

    pub fn set_text(&mut self, text: &str) {
        self.editor.select_all();
        self.editor.insert(text);
    }

    /// True if the text changed.
    pub(super) fn edit(&mut self, edit: &Edit, ui: &mut Ui) -> bool {
        let before = self.text().to_owned();
        self.edited_at = ui.clock;
        match edit {
            Edit::Insert(typed) => {
                self.composition.clear();
                ui.play(if self.editor.insert(typed) {
                    Cue::Type
                } else {
                    Cue::Refuse
                });
            }
            Edit::Compose(composition) => self.composition.clone_from(composition),
            Edit::Move(stride) => self.editor.travel(*stride, false),
            Edit::Select(stride) => self.editor.travel(*stride, true),
            Edit::Delete(stride) => self.editor.delete(*stride),
            Edit::SelectAll => self.editor.select_all(),
            Edit::Copy | Edit::Cut if self.editor.selection().is_empty() => {}
            Edit::Copy => ui.copied = Some(before[self.editor.selection()].into()),
            Edit::Cut => {
                ui.copied = Some(before[self.editor.selection()].into());
                self.editor.insert("");
            }
        }
        self.text() != before
    }

    fn point_at(&mut self, x: f32, selecting: bool, ui: &mut Ui) {
        let mut distance =
            |at: usize| (self.origin + ui.text_cache.advance(&self.text()[..at], BODY) - x).abs();
        let nearest = self
            .editor
            .stops()
            .map(|at| (distance(at), at))
            .min_by(|one, other| one.0.total_cmp(&other.0));
        self.editor
            .put_caret(nearest.map_or(0, |(_, at)| at), selecting);
    }

    pub(super) fn draw_line(&mut self, mut area: Rect, look: Highlight, ui: &mut Ui) {
        ui.list
            .rounded(area, theme::CORNER, theme::NIGHT.faded(0.85));
        ui.list.border(
            area,
            theme::CORNER,
            1.0 + look.glow,
            theme::LINE.mix(theme::LANTERN, look.glow),
        );
        area.cut_right(KEYBOARD_WIDTH);
        area.cut_left(PAD);
        let label = ui.text(&Text::new(&self.label, theme::NOTE), area);
        area.cut_left(label.width() + PAD);
        if !look.has_focus {
            self.composition.clear();
        }
        let (text, selection) = (self.editor.text(), self.editor.selection());
        let (before, after) = text.split_at(self.editor.caret());
        let mut width = |text: &str| ui.text_cache.advance(text, BODY);
        let composed = width(before)..width(before) + width(&self.composition);
        let selected = width(&text[..selection.start])..width(&text[..selection.end]);
        let whole = composed.end + width(after);
        self.scroll = self
            .scroll
            .min(whole + 4.0 - area.width())
            .max(composed.end + 4.0 - area.width())
            .min(composed.end)
            .max(0.0);
        self.origin = area.min.x - self.scroll;
        let stretch = |span: std::ops::Range<f32>| Rect {
            min: vec2(self.origin + span.start, area.min.y + 9.0),
            max: vec2(self.origin + span.end, area.max.y - 9.0),
        };
        let shown = Text::new(before, BODY)
            .then(&self.composition, BODY.colored(theme::LANTERN))
            .then(after, BODY);
        ui.clipped(area.inset_by(-2.0, 0.0), |ui| {
            if look.has_focus {
                ui.list.fill(stretch(selected), theme::LANTERN.faded(0.35));
                ui.list
                    .fill(stretch(composed.clone()).cut_bottom(2.0), theme::LANTERN);
                ui.caret = Some(stretch(composed.start..composed.end + 2.0));
                if (ui.clock - self.edited_at).fract() < 0.6 {
                    ui.list.fill(
                        stretch(composed.end - 1.0..composed.end + 1.0),
                        theme::LANTERN,
                    );
                }
            }
            match whole > 0.0 {
                true => ui.text(&shown, stretch(0.0..whole + 4.0).inset_by(0.0, -9.0)),
                false => ui.text(&self.placeholder, area.inset_by(3.0, 0.0)),
            };
        });
    }
}

impl<M: Clone> Component<M> for TextField<M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let [changed, entered, needs_keyboard] = self.messages.clone();
        match *event {
            InputEvent::Edit(ref edit) => {
                return if self.edit(edit, ui) {
                    Response::Message(changed)
                } else {
                    Response::Used
                };
            }
            InputEvent::Nav(Nav::Confirm) => {
                return Response::Message(if ui.device == Device::Pad {
                    needs_keyboard
                } else {
                    entered
                });
            }
            InputEvent::Pointer(PointerPhase::Release, at)
                if ui.device == Device::Touch
                    || (!self.selecting && at.x > area.max.x - KEYBOARD_WIDTH) =>
            {
                return Response::Message(needs_keyboard);
            }
            InputEvent::Pointer(PointerPhase::Press, at) if at.x <= area.max.x - KEYBOARD_WIDTH => {
                (self.selecting, self.edited_at) = (true, ui.clock);
                self.point_at(at.x, false, ui);
            }
            InputEvent::Pointer(PointerPhase::Move, at) if self.selecting => {
                self.point_at(at.x, true, ui)
            }
            InputEvent::Pointer(..) => self.selecting = false,
            _ => return Response::Ignored,
        }
        Response::Used
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        self.draw_line(area, look, ui);
        let icon = { area }.cut_right(KEYBOARD_WIDTH + 4.0).centred(25.0, 17.0);
        ui.list.border(icon, 4.0, 1.5, theme::MIST);
        for key in icon
            .inset_by(5.0, 7.0)
            .moved(vec2(0.0, -2.0))
            .columns(3, 2.5)
            .chain([icon.inset_by(6.0, 7.5).moved(vec2(0.0, 3.5))])
        {
            ui.list.rounded(key, 1.0, theme::MIST);
        }
    }

    fn focus(&self) -> Focus {
        Focus::TEXT
    }
}
