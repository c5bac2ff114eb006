//! What stands over the editor's field: the count of rocks, the cursor's place, and the warnings.

use crate::assets::stage_limits::MAX_ROCKS;
use crate::assets::{Msg, StageWarning};
use crate::draw::Rect;
use crate::editor::EditHistory;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::scenes::resources::Presenter;
use crate::scenes::worker::Worker;
use crate::text::{Align, Text};
use glam::Vec2;

const BADGE_HEIGHT: f32 = LINE_HEIGHT + GAP / 2.0;
const ROCKS_BADGE_WIDTH: f32 = 150.0;
const CURSOR_BADGE_WIDTH: f32 = 130.0;
const MAX_SHOWN_WARNINGS: usize = 3;
/// No further warning begins below this share of the field's height.
const WARNINGS_HEIGHT_SHARE: f32 = 0.25;

/// The stage's warnings, which a worker finds anew after each change.
#[derive(Default)]
pub struct EditorStatus {
    warnings: Vec<StageWarning>,
    /// The text of the stage that was last given to a worker.
    checked_text: String,
    checker: Option<Worker<Vec<StageWarning>>>,
}

impl EditorStatus {
    pub fn update(&mut self, history: &EditHistory) {
        if let Some(checker) = &self.checker {
            let Some(warnings) = checker.poll() else {
                return;
            };
            self.warnings = warnings.unwrap_or_default();
            self.checker = None;
        }

        let stage = history.settled_stage();
        if stage.source != self.checked_text {
            self.checked_text.clone_from(&stage.source);
            let stage = stage.clone();
            self.checker = Some(Worker::start(move |_| stage.warnings()));
        }
    }

    /// `cursor` is in units.
    pub fn draw(
        &self,
        rock_count: usize,
        cursor: Option<Vec2>,
        area: Rect,
        presenter: &mut Presenter,
    ) {
        let warnings_end = area.min.y + WARNINGS_HEIGHT_SHARE * area.height();
        let mut area = area.inset(GAP);
        let row = area.cut_top(BADGE_HEIGHT);
        let rocks = format!("{rock_count} / {MAX_ROCKS}");
        draw_badge(
            presenter.translate(Msg::Rocks),
            rocks,
            row.left_part(ROCKS_BADGE_WIDTH),
            presenter,
        );
        if let Some(cursor) = cursor.map(|at| at.round().as_ivec2()) {
            let place = format!("{}, {}", cursor.x, cursor.y);
            draw_badge(
                String::new(),
                place,
                row.right_part(CURSOR_BADGE_WIDTH),
                presenter,
            );
        }

        for warning in self.warnings.iter().take(MAX_SHOWN_WARNINGS) {
            if area.min.y > warnings_end {
                break;
            }
            let text = warning.describe(presenter.translations);
            let text = Text::new(text, theme::SMALL.colored(theme::DANGER)).wrapped();
            let ui = &mut presenter.ui;
            let size = ui.measure(&text, area.width() - 2.0 * PAD);
            area.cut_top(GAP / 2.0);
            let line = area.cut_top(size.y + GAP);
            ui.backing(line.left_part(size.x + 2.0 * PAD));
            ui.text(&text, line.inset_by(PAD, 0.0));
        }
    }
}

fn draw_badge(label: String, value: String, area: Rect, presenter: &mut Presenter) {
    let ui = &mut presenter.ui;
    let inside = area.inset_by(GAP, 0.0);
    let align = if label.is_empty() {
        Align::Centre
    } else {
        Align::Right
    };
    ui.backing(area);
    ui.text(&Text::new(label, theme::NOTE), inside);
    ui.number(value, theme::SMALL, inside, align);
}
