//! What stands over the editor's field: the counts of rocks and walls, the cursor's place, and the
//! warnings.

use crate::arena::{Regions, Terrain};
use crate::assets::stage_limits::{MAX_ROCKS, MAX_WALLS};
use crate::assets::{Msg, StageWarning};
use crate::draw::Rect;
use crate::editor::{EditHistory, EditSession};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::scenes::resources::Presenter;
use crate::scenes::worker::Worker;
use crate::text::{Align, Text};
use glam::Vec2;

const BADGE_HEIGHT: f32 = LINE_HEIGHT + GAP / 2.0;
const COUNT_BADGE_WIDTH: f32 = 170.0;
const CURSOR_BADGE_WIDTH: f32 = 130.0;
const MAX_SHOWN_WARNINGS: usize = 3;
/// No further warning begins below this share of the field's height.
const WARNINGS_HEIGHT_SHARE: f32 = 0.25;

/// The stage's warnings and what is sealed in it, which a worker finds anew after each change.
#[derive(Default)]
pub struct EditorStatus {
    findings: StageFindings,
    /// The text of the stage that was last given to a worker.
    checked_text: String,
    checker: Option<Worker<StageFindings>>,
}

#[derive(Default)]
struct StageFindings {
    warnings: Vec<StageWarning>,
    /// `None` before the first check.
    regions: Option<Regions>,
}

impl EditorStatus {
    pub fn update(&mut self, history: &EditHistory) {
        if let Some(checker) = &self.checker {
            let Some(findings) = checker.poll() else {
                return;
            };
            self.findings = findings.unwrap_or_default();
            self.checker = None;
        }

        let stage = history.settled_stage();
        if stage.source != self.checked_text {
            self.checked_text.clone_from(&stage.source);
            let stage = stage.clone();
            self.checker = Some(Worker::start(move |_| StageFindings {
                warnings: stage.warnings(),
                regions: Some(Terrain::new(&stage.rules).survey_regions()),
            }));
        }
    }

    pub fn regions(&self) -> Option<&Regions> {
        self.findings.regions.as_ref()
    }

    /// `cursor` is in units.
    pub fn draw(
        &self,
        session: &EditSession,
        cursor: Option<Vec2>,
        area: Rect,
        presenter: &mut Presenter,
    ) {
        let warnings_end = area.min.y + WARNINGS_HEIGHT_SHARE * area.height();
        let mut area = area.inset(GAP);
        let row = area.cut_top(BADGE_HEIGHT);
        draw_counts(
            session,
            row.left_part(row.width() - CURSOR_BADGE_WIDTH),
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

        for warning in self.findings.warnings.iter().take(MAX_SHOWN_WARNINGS) {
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

/// Where there is room for only one, it is that of what the tool draws.
fn draw_counts(session: &EditSession, mut row: Rect, presenter: &mut Presenter) {
    let rules = &session.stage().rules;
    let mut counts = vec![
        (Msg::Rocks, rules.rocks.len(), MAX_ROCKS),
        (Msg::Walls, rules.walls.len(), MAX_WALLS),
    ];
    if row.width() < 2.0 * (COUNT_BADGE_WIDTH + GAP) {
        counts.remove(usize::from(!session.brush.tool.draws_walls()));
    }

    for (label, count, limit) in counts {
        let area = row.cut_left(COUNT_BADGE_WIDTH);
        row.cut_left(GAP);
        draw_badge(
            presenter.translate(label),
            format!("{count} / {limit}"),
            area,
            presenter,
        );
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
