//! The editor's field as something to point at: a cursor, the view, and the drag that is under way.
//!
//! The mouse and a finger put the cursor where they are. The arrows and the stick push it, and
//! Confirm is their button.

use super::draw_page::BRUSH_SIZE_STEP;
use super::labels::describe_refusal;
use crate::arena::Regions;
use crate::draw::Rect;
use crate::editor::{Brush, EditSession, FieldPiece, Gesture, Handle, StageEdit, Tool, Viewpoint};
use crate::gui::Ui;
use crate::gui::theme::GAP;
use crate::input::{Control, Device, InputEvent, InputMapper, Nav, PointerPhase, Shortcut};
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::view::{EditorField, StageLook};
use glam::Vec2;

/// The share of the canvas that the whole field spans. The rest is for the status and the hints.
const FIT_SHARE: f32 = 13.0 / 15.0;
const MAX_SCALE: f32 = 2.0;
/// The view zooms out until the field is this share of the size that fits.
const MIN_SCALE_SHARE: f32 = 0.4;
/// The wheel's step is made for play, where the range is small.
const WHEEL_ZOOM_POWER: i32 = 2;
const PAD_ZOOM_PER_SECOND: f32 = 2.5;

/// How near a line must be to be taken hold of.
const REACH_POINTS: f32 = 8.0;
const FINGER_REACH_POINTS: f32 = 14.0;
/// A press that has moved less than this is a click.
const MIN_DRAG_POINTS: f32 = 3.0;

/// An arrow moves the cursor by a step at once, and glides once it has been held for a moment.
const CURSOR_STEP_POINTS: f32 = 4.0;
const GLIDE_DELAY_SECONDS: f32 = 0.15;
const GLIDE_RAMP_SECONDS: f32 = 0.6;
const GLIDE_POINTS_PER_SECOND: f32 = 480.0;
/// The cursor stops this far from the canvas's edge, and moves the view instead.
const CURSOR_MARGIN_POINTS: f32 = 40.0;

/// The part of the editor that shows the field.
pub struct EditorCanvas {
    area: Rect,
    /// In points.
    cursor: Vec2,
    pushed_seconds: f32,
    drag: Option<CanvasDrag>,
}

/// A press that has not been let go yet.
struct CanvasDrag {
    /// `None` while the view is being dragged.
    gesture: Option<Gesture>,
    /// In points. `None` once the cursor has left that place.
    click_position: Option<Vec2>,
    /// Whether it lasts for as long as Confirm is held, and not a pointer.
    is_by_confirm: bool,
}

impl EditorCanvas {
    pub fn new(area: Rect) -> EditorCanvas {
        EditorCanvas {
            area,
            cursor: area.centre(),
            pushed_seconds: 0.0,
            drag: None,
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Where the cursor is on the field, in units.
    pub fn cursor_place(&self, session: &EditSession) -> Vec2 {
        let Viewpoint { centre, scale } = self.viewpoint(session);
        centre + (self.cursor - self.area.centre()) / scale
    }

    pub fn handle(
        &mut self,
        event: &InputEvent,
        session: &mut EditSession,
        presenter: &mut Presenter,
    ) {
        match *event {
            InputEvent::Pointer(phase, at) => self.point(phase, at, session, presenter),
            InputEvent::Nav(Nav::Confirm) if !self.is_dragging() => {
                self.press(true, session, presenter)
            }
            InputEvent::Nav(nav) => {
                self.push_cursor(arrow(nav) * CURSOR_STEP_POINTS, session, presenter)
            }
            InputEvent::Pan(points) => self.pan(points, session),
            InputEvent::Zoom(factor) if presenter.ui.device == Device::Touch => {
                self.zoom(factor, session)
            }
            InputEvent::Zoom(factor) => self.zoom(factor.powi(WHEEL_ZOOM_POWER), session),
            InputEvent::Unfocused | InputEvent::PadLost => self.release(session, presenter),
            InputEvent::Control(_)
            | InputEvent::Edit(_)
            | InputEvent::Scroll(..)
            | InputEvent::Shortcut(_)
            | InputEvent::Trigger(_)
            | InputEvent::DroppedReplay(_)
            | InputEvent::OfSeat(..) => {}
        }
    }

    /// The cursor stays on the canvas when that shrinks under it.
    pub fn set_area(&mut self, area: Rect) {
        if area != self.area {
            self.cursor = area.centre();
        }
        self.area = area;
    }

    /// Follows what is being held: an arrow, the stick, Confirm or a gamepad's zoom.
    pub fn update(
        &mut self,
        mapper: &InputMapper,
        session: &mut EditSession,
        presenter: &mut Presenter,
    ) {
        let seconds = presenter.ui.elapsed_seconds;

        let push = mapper.cursor_push();
        self.pushed_seconds = if push == Vec2::ZERO {
            0.0
        } else {
            self.pushed_seconds + seconds
        };
        let ramp = ((self.pushed_seconds - GLIDE_DELAY_SECONDS) / GLIDE_RAMP_SECONDS).min(1.0);
        if ramp > 0.0 {
            self.push_cursor(
                push * ramp * GLIDE_POINTS_PER_SECOND * seconds,
                session,
                presenter,
            );
        }

        for (control, sign) in [(Control::ZoomIn, 1.0), (Control::ZoomOut, -1.0)] {
            if mapper.device() == Device::Pad && mapper.is_down(control) {
                self.zoom(PAD_ZOOM_PER_SECOND.powf(sign * seconds), session);
            }
        }

        let is_by_confirm = self.drag.as_ref().is_some_and(|drag| drag.is_by_confirm);
        if is_by_confirm && !mapper.is_down(Control::Confirm) {
            self.release(session, presenter);
        }
    }

    /// Ends a drag with nothing done.
    pub fn cancel_drag(&mut self, session: &mut EditSession) {
        if self.drag.take().is_some() {
            session.history.drop_preview();
        }
    }

    /// The edit that deletes or resizes the piece under the cursor. With none there, a change of
    /// size goes to the brush.
    pub fn edit_for(
        &self,
        shortcut: Shortcut,
        session: &mut EditSession,
        ui: &Ui,
    ) -> Option<StageEdit> {
        let symmetry = session.brush.symmetry;
        let picker = Brush {
            tool: Tool::Move,
            ..session.brush
        };
        let index = self
            .handle_for(&picker, session, ui)
            .and_then(Handle::piece_index);
        if shortcut == Shortcut::Delete {
            return Some(StageEdit::RemovePieces(vec![index?], symmetry));
        }

        let step = if shortcut == Shortcut::Larger {
            BRUSH_SIZE_STEP
        } else {
            -BRUSH_SIZE_STEP
        };
        let Some(index) = index else {
            session.brush.grow(step);
            return None;
        };
        let piece = FieldPiece::all_of(&session.stage().rules)[index];
        Some(StageEdit::ChangePiece(index, piece.grown(step), symmetry))
    }

    pub fn draw(
        &self,
        session: &EditSession,
        look: StageLook,
        regions: Option<&Regions>,
        has_focus: bool,
        ui: &mut Ui,
    ) {
        // A finger that has been lifted points at nothing.
        let is_hovering = has_focus && ui.device != Device::Touch;
        let handle = match &self.drag {
            Some(drag) => drag.gesture.as_ref().and_then(Gesture::handle),
            None if is_hovering => self.handle_for(&session.brush, session, ui),
            None => None,
        };
        let shows_cursor = matches!(ui.device, Device::Keyboard | Device::Pad);
        let has_cursor = is_hovering && (shows_cursor || !self.is_dragging());

        let field = EditorField {
            rules: &session.stage().rules,
            look,
            regions,
            viewpoint: self.viewpoint(session),
            area: self.area,
            brush: &session.brush,
            cursor: has_cursor.then(|| self.cursor_place(session)),
            shows_cursor,
            handle,
        };
        field.draw(ui);
    }

    /// The view of the whole field keeps its size while the edge is being dragged.
    fn viewpoint(&self, session: &EditSession) -> Viewpoint {
        session.viewpoint.unwrap_or(Viewpoint {
            centre: Vec2::ZERO,
            scale: self.fitting_scale(session),
        })
    }

    fn fitting_scale(&self, session: &EditSession) -> f32 {
        let radius = session.history.settled_stage().rules.radius_units as f32;
        (FIT_SHARE * self.area.size().min_element() / 2.0).max(GAP) / radius
    }

    fn reach(&self, session: &EditSession, ui: &Ui) -> f32 {
        let points = if ui.device == Device::Touch {
            FINGER_REACH_POINTS
        } else {
            REACH_POINTS
        };
        points / self.viewpoint(session).scale
    }

    fn handle_for(&self, brush: &Brush, session: &EditSession, ui: &Ui) -> Option<Handle> {
        let place = self.cursor_place(session);
        Handle::at(
            place,
            self.reach(session, ui),
            brush,
            &session.stage().rules,
        )
    }

    fn point(
        &mut self,
        phase: PointerPhase,
        at: Vec2,
        session: &mut EditSession,
        presenter: &mut Presenter,
    ) {
        match phase {
            PointerPhase::Move => self.move_cursor(at, session, presenter),
            // A second finger, which is about to move the view.
            PointerPhase::Press if self.is_dragging() => self.cancel_drag(session),
            PointerPhase::Press => {
                self.cursor = at;
                self.press(false, session, presenter);
            }
            PointerPhase::Release => self.release(session, presenter),
            PointerPhase::Abandon => {
                self.cancel_drag(session);
                self.cursor = at;
            }
        }
    }

    fn press(&mut self, is_by_confirm: bool, session: &mut EditSession, presenter: &mut Presenter) {
        let place = self.cursor_place(session);
        let reach = self.reach(session, &presenter.ui);
        self.drag = Some(CanvasDrag {
            gesture: Gesture::begin(place, reach, session.brush, &session.stage().rules),
            click_position: Some(self.cursor),
            is_by_confirm,
        });
        self.preview_gesture(session, presenter);
    }

    fn release(&mut self, session: &mut EditSession, presenter: &mut Presenter) {
        if self.drag.take().is_none() {
            return;
        }
        if session.stage() != session.history.settled_stage() {
            presenter.ui.play(Cue::Type);
        }
        if let Err(refusal) = session.history.accept_preview() {
            presenter.toast(describe_refusal(&refusal, presenter.translations));
        }
    }

    fn move_cursor(&mut self, to: Vec2, session: &mut EditSession, presenter: &mut Presenter) {
        let step = to - std::mem::replace(&mut self.cursor, to);
        let Some(drag) = &mut self.drag else {
            return;
        };
        drag.click_position
            .take_if(|click| click.distance(to) >= MIN_DRAG_POINTS);

        if drag.gesture.is_none() {
            self.pan(step, session);
        } else if drag.click_position.is_none() {
            self.preview_gesture(session, presenter);
        }
    }

    fn preview_gesture(&mut self, session: &mut EditSession, presenter: &mut Presenter) {
        let place = self.cursor_place(session);
        let gesture = self.drag.as_mut().and_then(|drag| drag.gesture.as_mut());
        if let Some(edit) = gesture.and_then(|gesture| gesture.move_to(place))
            && let Err(refusal) = session.history.preview(&edit)
        {
            presenter.toast(describe_refusal(&refusal, presenter.translations));
        }
    }

    fn push_cursor(&mut self, step: Vec2, session: &mut EditSession, presenter: &mut Presenter) {
        let room = self.area.inset(CURSOR_MARGIN_POINTS);
        let wanted = self.cursor.max(room.min).min(room.max) + step;
        let reached = wanted.max(room.min).min(room.max);
        if reached != wanted {
            self.pan(reached - wanted, session);
        }
        self.move_cursor(reached, session, presenter);
    }

    fn pan(&self, points: Vec2, session: &mut EditSession) {
        let Viewpoint { centre, scale } = self.viewpoint(session);
        set_viewpoint(centre - points / scale, scale, session);
    }

    /// The place under the cursor stays there.
    fn zoom(&self, factor: f32, session: &mut EditSession) {
        let place = self.cursor_place(session);
        let min_scale = MIN_SCALE_SHARE * self.fitting_scale(session);
        let scale = (self.viewpoint(session).scale * factor)
            .min(MAX_SCALE)
            .max(min_scale);
        set_viewpoint(
            place - (self.cursor - self.area.centre()) / scale,
            scale,
            session,
        );
    }
}

/// Some of the field always stays in sight.
fn set_viewpoint(centre: Vec2, scale: f32, session: &mut EditSession) {
    let radius = session.stage().rules.radius_units as f32;
    let centre = centre.clamp_length_max(radius);
    session.viewpoint = Some(Viewpoint { centre, scale });
}

fn arrow(nav: Nav) -> Vec2 {
    match nav {
        Nav::Up => Vec2::NEG_Y,
        Nav::Down => Vec2::Y,
        Nav::Left => Vec2::NEG_X,
        Nav::Right => Vec2::X,
        Nav::Confirm
        | Nav::Cancel
        | Nav::Next
        | Nav::Previous
        | Nav::PageForward
        | Nav::PageBack => Vec2::ZERO,
    }
}
