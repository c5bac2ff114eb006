//! The field of a stage that is being edited: the game's own scenery, under the editor's guides.

mod pieces;
mod sealed;

use super::animation::AnimationClock;
use super::camera::Camera;
use super::context::ArenaContext;
use super::teams::{draw_team_mark, team_color};
use super::{StageLook, scenery};
use crate::arena::{Field, Regions, Rules};
use crate::client::PredictedState;
use crate::draw::{Color, Rect};
use crate::editor::{Brush, FieldPiece, Handle, Tool, Viewpoint, place_of, radius_of};
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};
use pieces::{HIGHLIGHT_WIDTH_POINTS, START_RADIUS_POINTS};
use std::f32::consts::{FRAC_PI_2, TAU};

const GUIDE_COLOR: Color = theme::MUTED;
/// Grid lines that would be nearer than this are thinned out.
const MIN_GRID_SPACING_POINTS: f32 = 24.0;
const CURSOR_SIZE_POINTS: f32 = 11.0;
/// A large circle is drawn in this many pieces.
const CIRCLE_PIECES: u16 = 180;

/// All that one frame of the editor's field is drawn from.
pub struct EditorField<'a> {
    pub rules: &'a Rules,
    pub look: StageLook<'a>,
    /// Those of the stage as it was last checked.
    pub regions: Option<&'a Regions>,
    pub viewpoint: Viewpoint,
    /// The part of the screen whose middle shows the viewpoint's centre.
    pub area: Rect,
    pub brush: &'a Brush,
    /// Where the next press would be, in units. `None` while none can be made.
    pub cursor: Option<Vec2>,
    /// Whether the cursor is drawn, for want of the system's.
    pub shows_cursor: bool,
    /// What is being dragged, or would be.
    pub handle: Option<Handle>,
}

impl EditorField<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        let Viewpoint { centre, scale } = self.viewpoint;
        let camera = &Camera::fixed(centre, scale, self.area, ui.screen);
        let state = &PredictedState {
            field: Field::new(self.rules),
            ..PredictedState::default()
        };
        let context = ArenaContext {
            state,
            camera,
            stage: self.look,
            clock: AnimationClock::new(state, ui),
        };
        scenery::draw_ground(&context, ui);
        scenery::draw_boundary(&context, ui);

        if let Some(regions) = self.regions {
            sealed::draw(regions, camera, ui);
        }
        self.draw_grid(camera, ui);
        self.draw_axes(camera, ui);
        self.draw_rock_outlines(camera, ui);
        self.draw_ring(camera, ui);
        pieces::draw_markers(self.rules, camera, ui);
        self.draw_starts(camera, ui);
        self.draw_handle(camera, ui);
        self.draw_cursor(camera, ui);
    }

    fn field_radius(&self) -> f32 {
        self.rules.radius_units as f32
    }

    fn draw_grid(&self, camera: &Camera, ui: &mut Ui) {
        let Some(mut spacing) = self.brush.grid_units() else {
            return;
        };
        while spacing * camera.scale() < MIN_GRID_SPACING_POINTS {
            spacing *= 2.0;
        }

        let visible = camera.visible(0.0);
        let first = (visible.min / spacing).ceil().as_ivec2();
        let last = (visible.max / spacing).floor().as_ivec2();
        let color = GUIDE_COLOR.faded(0.12);
        for column in first.x..=last.x {
            let top = camera.to_screen(vec2(column as f32 * spacing, visible.min.y));
            ui.list
                .fill(Rect::at(top, vec2(1.0, ui.screen.height())), color);
        }
        for row in first.y..=last.y {
            let left = camera.to_screen(vec2(visible.min.x, row as f32 * spacing));
            ui.list
                .fill(Rect::at(left, vec2(ui.screen.width(), 1.0)), color);
        }
    }

    /// The lines between the sectors that repeat, from the centre out.
    fn draw_axes(&self, camera: &Camera, ui: &mut Ui) {
        let symmetry = self.brush.symmetry;
        let sectors = u16::from(symmetry.turns) * (1 + u16::from(symmetry.mirrors));
        let centre = camera.to_screen(Vec2::ZERO);
        ui.list.disc(centre, 2.5, GUIDE_COLOR);
        if sectors == 1 {
            return;
        }

        for sector in 0..sectors {
            let outward =
                Vec2::from_angle(TAU * f32::from(sector) / f32::from(sectors) - FRAC_PI_2);
            let end = camera.to_screen(outward * self.field_radius());
            ui.list.line(&[centre, end], 1.0, GUIDE_COLOR.faded(0.35));
        }
    }

    /// What a head hits is this circle, whatever the drawing. From afar it is all that shows.
    fn draw_rock_outlines(&self, camera: &Camera, ui: &mut Ui) {
        for &rock in &self.rules.rocks {
            if camera.visible(radius_of(rock)).contains(place_of(rock.at)) {
                let radius = (radius_of(rock) * camera.scale()).max(1.5);
                let centre = camera.to_screen(place_of(rock.at));
                ui.list
                    .arc(centre, radius, 1.0, 1.0, GUIDE_COLOR.faded(0.45));
            }
        }
    }

    /// The closing ring is dashed, since it is not there yet when a round starts.
    fn draw_ring(&self, camera: &Camera, ui: &mut Ui) {
        let Some(shrink) = self.rules.shrink else {
            return;
        };
        let points = circle_points(shrink.to_units as f32, camera);
        for dash in points.chunks(5) {
            ui.list.line(&dash[..dash.len().min(4)], 2.0, theme::DANGER);
        }
        ui.list.disc(points[0], 5.0, theme::DANGER);
    }

    fn draw_starts(&self, camera: &Camera, ui: &mut Ui) {
        let count = self.brush.team_count;
        for (&start, &team) in self.rules.starts.for_count(count).iter().zip(count.teams()) {
            let centre = camera.to_screen(place_of(start));
            ui.list
                .disc(centre, START_RADIUS_POINTS, theme::BACKGROUND.faded(0.8));
            ui.list
                .arc(centre, START_RADIUS_POINTS, 2.0, 1.0, team_color(team));
            draw_team_mark(team, centre, 1.3 * START_RADIUS_POINTS, ui);
        }
    }

    fn draw_handle(&self, camera: &Camera, ui: &mut Ui) -> Option<()> {
        let color = if self.brush.tool == Tool::Erase {
            theme::DANGER
        } else {
            theme::ACCENT
        };
        let width = HIGHLIGHT_WIDTH_POINTS;
        match self.handle? {
            Handle::Start(index) => {
                let start = *self
                    .rules
                    .starts
                    .for_count(self.brush.team_count)
                    .get(index)?;
                let centre = camera.to_screen(place_of(start));
                ui.list
                    .arc(centre, START_RADIUS_POINTS + 2.0 * width, width, 1.0, color);
            }
            Handle::Piece(index, grip) => {
                let piece = *FieldPiece::all_of(self.rules).get(index)?;
                let shows_grips = self.brush.tool != Tool::Erase;
                pieces::highlight(piece, shows_grips.then_some(grip), color, camera, ui);
            }
            Handle::Edge => ui.list.line(
                &circle_points(self.field_radius(), camera),
                2.0 * width,
                color,
            ),
            Handle::Ring => {
                let radius = self.rules.shrink?.to_units as f32;
                ui.list.line(&circle_points(radius, camera), width, color);
            }
        }
        Some(())
    }

    /// What a press would make, and the cursor of the keys or the gamepad.
    fn draw_cursor(&self, camera: &Camera, ui: &mut Ui) {
        let Some(cursor) = self.cursor else {
            return;
        };
        if self.handle.is_none() && cursor.length() < self.field_radius() {
            pieces::draw_brush(self.brush, self.brush.snap(cursor), camera, ui);
        }

        if self.shows_cursor {
            let centre = camera.to_screen(cursor);
            for (width, color) in [(4.5, theme::BACKGROUND), (2.0, theme::TEXT)] {
                for arm in [Vec2::X, Vec2::Y].map(|axis| axis * CURSOR_SIZE_POINTS) {
                    ui.list.line(&[centre - arm, centre + arm], width, color);
                }
            }
        }
    }
}

/// A circle around the field's centre, on the screen. It starts and ends at its right.
fn circle_points(radius: f32, camera: &Camera) -> Vec<Vec2> {
    let angles = (0..=CIRCLE_PIECES).map(|piece| TAU * f32::from(piece) / f32::from(CIRCLE_PIECES));
    angles
        .map(|angle| camera.to_screen(Vec2::from_angle(angle) * radius))
        .collect()
}
