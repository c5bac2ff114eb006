//! The first page of the editor's panel: the tools, and how the chosen one is set.

use super::action::EditorAction;
use super::labels;
use super::pages::{BUTTONS_PER_ROW, EditorRows, PageBuilder, available, for_brush};
use crate::arena::{Item, Team};
use crate::assets::Msg;
use crate::assets::stage_limits::{
    MAX_ROCK_RADIUS, MAX_WALL_WIDTH, MIN_ROCK_RADIUS, MIN_WALL_WIDTH,
};
use crate::editor::{Brush, MarkerKind, Symmetry, Tool};
use crate::gui::{Chooser, Note, Slider, Toggle};
use crate::view::item_messages;
use std::mem::discriminant;
use strum::VariantArray;

pub const BRUSH_SIZE_STEP: i32 = 10;
const TOOLS_PER_ROW: usize = 4;
/// What each button of the Place tool picks.
const MARKERS: [MarkerKind; 6] = [
    MarkerKind::Start,
    MarkerKind::Finish,
    MarkerKind::Pellet,
    MarkerKind::Item(Item::Haste),
    MarkerKind::Lantern,
    MarkerKind::Goal(Team::Red),
];

impl PageBuilder<'_> {
    pub fn draw_page(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let tools = Tool::VARIANTS.iter().map(|&tool| {
            let (name, _) = labels::tool_messages(tool);
            let button = self.choice_button(name, tool == brush.tool, EditorAction::PickTool(tool));
            (("tool", tool), button)
        });
        let (_, how) = labels::tool_messages(brush.tool);
        rows.in_columns(TOOLS_PER_ROW, tools)
            .row("how", Note::new(self.label(how)));

        match brush.tool {
            Tool::Rock => self.add_radius(rows),
            Tool::Wall | Tool::Arc | Tool::Freehand => self.add_wall_width(rows),
            Tool::Place => self.add_markers(rows),
            Tool::Move | Tool::Erase => {}
        }
        self.add_guides(rows);
    }

    fn add_radius(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let limits = MIN_ROCK_RADIUS..=MAX_ROCK_RADIUS;
        let action = for_brush(brush, |brush, radius| brush.radius = radius);
        let label = self.label(Msg::BrushSize);
        rows.row(
            "size",
            Slider::new(label, limits, BRUSH_SIZE_STEP, brush.radius, action),
        );
    }

    fn add_wall_width(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let limits = MIN_WALL_WIDTH..=MAX_WALL_WIDTH;
        let action = for_brush(brush, |brush, width| brush.wall_width = width);
        let label = self.label(Msg::BrushWidth);
        rows.row(
            "size",
            Slider::new(label, limits, BRUSH_SIZE_STEP, brush.wall_width, action),
        );
    }

    fn add_markers(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let buttons = MARKERS.map(|marker| {
            let (name, _) = labels::marker_messages(marker);
            let is_picked = discriminant(&marker) == discriminant(&brush.marker);
            let pick = EditorAction::SetBrush(Brush { marker, ..brush });
            (
                ("marker", marker),
                self.choice_button(name, is_picked, pick),
            )
        });
        rows.in_columns(BUTTONS_PER_ROW, buttons);

        if let MarkerKind::Item(item) = brush.marker {
            let action = for_brush(brush, |brush, item| brush.marker = MarkerKind::Item(item));
            let name = |item| item_messages(item).name;
            rows.row(
                "item",
                self.presenter.chooser(Msg::MarkerItem, name, item, action),
            );
        }
        let (_, how) = labels::marker_messages(brush.marker);
        rows.row("marker", Note::new(self.label(how)));
    }

    /// The settings that hold for every tool.
    fn add_guides(&self, rows: &mut EditorRows) {
        let brush = self.session.brush;
        let turn_options = Symmetry::TURN_CHOICES.map(|turns| match turns {
            1 => (self.label(Msg::None), turns),
            _ => (format!("× {turns}"), turns),
        });
        let turns = Chooser::new(
            self.label(Msg::BrushTurns),
            turn_options,
            &brush.symmetry.turns,
            for_brush(brush, |brush, turns| brush.symmetry.turns = turns),
        );
        let mirrors = Toggle::new(
            self.label(Msg::BrushMirrors),
            brush.symmetry.mirrors,
            for_brush(brush, |brush, is_on| brush.symmetry.mirrors = is_on),
        );
        let snaps = Toggle::new(
            self.label(Msg::BrushSnaps),
            brush.snaps_to_grid,
            for_brush(brush, |brush, is_on| brush.snaps_to_grid = is_on),
        );
        let repeat = self
            .button(Msg::RepeatTerrain, EditorAction::RepeatTerrain)
            .with_look(available(brush.symmetry != Symmetry::NONE));
        let whole_field = self.button(Msg::WholeField, EditorAction::ShowWholeField);

        rows.row("turns", turns)
            .row("mirrors", mirrors)
            .row("snaps", snaps)
            .row("repeat", repeat)
            .beside("whole field", whole_field);
    }
}
