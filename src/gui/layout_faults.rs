//! Finds what is wrong with a frame's layout, from its marks.

use super::Ui;
use super::marks::{Mark, MarkKind};
use super::viewport::{MIN_TARGET_LOGICAL_PIXELS, MIN_TEXT_LOGICAL_PIXELS};
use crate::draw::Rect;

/// Allows for rounding.
const TOLERANCE_POINTS: f32 = 0.6;
/// The share of its size that a line of text leaves empty above its letters, and below them.
const LEADING_SHARE: f32 = 0.25;

/// A sentence for each text that is clipped, overlapped or too small, and for each control that is too
/// small or out of reach.
pub fn layout_faults(ui: &Ui) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, mark) in ui.marks.iter().enumerate() {
        let later = &ui.marks[index + 1..];
        let is_in_background = later
            .iter()
            .any(|over| over.kind == MarkKind::Dimming && over.area.contains(mark.area.centre()));
        if is_in_background {
            continue;
        }
        let own_fault = fault_of(mark, ui);
        let clashes = later
            .iter()
            .enumerate()
            .filter(|&(position, over)| !is_on_dimming(over, &later[..position]))
            .filter_map(|(_, over)| clash(mark, over));
        for fault in own_fault.map(String::from).into_iter().chain(clashes) {
            faults.push(format!("{} {fault}", describe(mark)));
        }
    }
    faults
}

/// Whether `mark` lies wholly on a dimming among the marks `under` it.
fn is_on_dimming(mark: &Mark, under: &[Mark]) -> bool {
    under
        .iter()
        .any(|under| under.kind == MarkKind::Dimming && is_inside(mark.area, under.area))
}

fn fault_of(mark: &Mark, ui: &Ui) -> Option<&'static str> {
    let logical = |points: f32| points * ui.logical_pixels_per_point + 0.01;
    match mark.kind {
        MarkKind::Text {
            overflows: true, ..
        } => Some("does not fit its box"),
        MarkKind::Text { size, .. } if logical(size.into()) < MIN_TEXT_LOGICAL_PIXELS => {
            Some("is too small to read")
        }
        MarkKind::Target if logical(mark.area.size().min_element()) < MIN_TARGET_LOGICAL_PIXELS => {
            Some("is too small to touch")
        }
        MarkKind::Target if !can_scroll_into_view(mark, ui) => Some("cannot be scrolled into view"),
        MarkKind::Dimming => None,
        MarkKind::Text { .. } | MarkKind::Target | MarkKind::Panel => {
            let shown = shown_area(mark);
            (!is_empty(shown) && !is_inside(shown, ui.window)).then_some("leaves the window")
        }
    }
}

fn can_scroll_into_view(target: &Mark, ui: &Ui) -> bool {
    let Some(clip) = target.clip else {
        return true;
    };
    let view = clip.intersection(ui.window);
    let is_within_sides = target.area.min.x + TOLERANCE_POINTS >= view.min.x
        && target.area.max.x - TOLERANCE_POINTS <= view.max.x;
    is_within_sides && view.height() + TOLERANCE_POINTS >= ui.target_size()
}

/// What is wrong with `over` being drawn after `under`.
fn clash(under: &Mark, over: &Mark) -> Option<String> {
    let under_area = shown_area(under);
    let over_area = shown_area(over);
    if is_empty(under_area.intersection(over_area)) {
        return None;
    }
    let is_wrong = match (under.kind, over.kind) {
        (MarkKind::Dimming, _) | (_, MarkKind::Dimming) => false,
        // Text stays inside its panel or its control, and so does a part of a control.
        (MarkKind::Panel | MarkKind::Target, MarkKind::Text { .. } | MarkKind::Target) => {
            !is_inside(over_area, under_area)
        }
        (MarkKind::Text { .. }, MarkKind::Target) => !is_inside(under_area, over_area),
        (MarkKind::Text { .. }, MarkKind::Text { .. }) | (_, MarkKind::Panel) => true,
    };
    is_wrong.then(|| format!("is overlapped by {}", describe(over)))
}

/// The part that can be seen, without the empty edges of a line of text.
fn shown_area(mark: &Mark) -> Rect {
    let area = match mark.kind {
        MarkKind::Text { size, .. } => mark.area.inset_by(1.0, LEADING_SHARE * f32::from(size)),
        MarkKind::Target | MarkKind::Panel | MarkKind::Dimming => mark.area,
    };
    mark.clip.map_or(area, |clip| clip.intersection(area))
}

fn is_empty(area: Rect) -> bool {
    area.size().min_element() <= TOLERANCE_POINTS
}

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inset(-TOLERANCE_POINTS).intersection(inner) == inner
}

fn describe(mark: &Mark) -> String {
    match mark.kind {
        MarkKind::Text { .. } => format!("the text {:?}", mark.name),
        MarkKind::Target => format!("the control {}", mark.name),
        MarkKind::Panel | MarkKind::Dimming => "a panel".into(),
    }
}

mod tests {
    use super::*;
    use crate::gui::{Canvas, Viewport, theme};
    use crate::text::{Style, Text};
    use glam::{uvec2, vec2};

    fn faults_on_a_phone(draw: impl FnOnce(&mut Ui)) -> Vec<String> {
        let mut canvas = Canvas::new();
        canvas.keeps_labels = true;
        canvas.begin_frame(Viewport::of_window(uvec2(360, 640).into(), 1.0), 0.0);
        let ui = &mut canvas.ui();
        draw(ui);
        layout_faults(ui)
    }

    fn area(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::at(vec2(left, top), vec2(width, height))
    }

    fn write(word: &str, area: Rect, ui: &mut Ui) {
        ui.text(&Text::new(word, theme::BODY), area);
    }

    #[test]
    fn text_that_is_clipped_overlapped_or_too_small_is_a_fault() {
        let faults = faults_on_a_phone(|ui| {
            write("clipped", area(0.0, 0.0, 30.0, 30.0), ui);
            write("under", area(0.0, 100.0, 200.0, 30.0), ui);
            write("over", area(20.0, 110.0, 200.0, 30.0), ui);
            let tiny = Text::new(
                "tiny",
                Style {
                    size: 13,
                    ..theme::BODY
                },
            );
            ui.text(&tiny, area(0.0, 200.0, 200.0, 30.0));
        });
        let expected = [
            r#"the text "clipped" does not fit its box"#,
            r#"the text "under" is overlapped by the text "over""#,
            r#"the text "tiny" is too small to read"#,
        ];
        assert_eq!(faults, expected);
    }

    #[test]
    fn a_control_that_is_too_small_covered_or_out_of_the_window_is_a_fault() {
        let faults = faults_on_a_phone(|ui| {
            ui.mark_target(1, area(0.0, 0.0, 100.0, 43.0));
            ui.mark_target(2, area(0.0, 620.0, 100.0, 44.0));
            ui.mark_target(3, area(0.0, 100.0, 100.0, 44.0));
            ui.panel(area(50.0, 90.0, 200.0, 200.0));
        });
        let expected = [
            "the control 1 is too small to touch",
            "the control 2 leaves the window",
            "the control 3 is overlapped by a panel",
        ];
        assert_eq!(faults, expected);
    }

    #[test]
    fn a_dialog_may_cover_the_screen_that_it_has_dimmed() {
        let faults = faults_on_a_phone(|ui| {
            write("screen", area(20.0, 110.0, 200.0, 30.0), ui);
            ui.dim(0.6);
            let inside = ui.panel(area(0.0, 90.0, 300.0, 70.0));
            write("dialog", inside, ui);
        });
        assert!(faults.is_empty(), "{faults:?}");
    }
}
