//! The ring around a lantern, whose sectors light up as a coil closes, and the mark of its next place.

use crate::arena::{Lantern, to_units};
use crate::client::to_vec2;
use crate::draw::Color;
use crate::gui::{Ui, theme};
use crate::view::SnakeLooks;
use crate::view::context::ArenaContext;
use crate::view::team_color;
use glam::Vec2;
use std::f32::consts::TAU;

const RING_WIDTH_UNITS: f32 = 12.0;
const MIN_RING_WIDTH_POINTS: f32 = 2.0;
/// The share of each sector that is left open at either end.
const SECTOR_GAP_SHARE: f32 = 0.1;
const POINTS_PER_SECTOR: usize = 5;
const NEXT_PULSE_HERTZ: f32 = 1.5;
const TRAIL_CHEVRONS: u8 = 5;

pub fn draw(lantern: Lantern, context: &ArenaContext, looks: &SnakeLooks, ui: &mut Ui) {
    let camera = context.camera;
    let centre = camera.to_screen(to_vec2(lantern.at));
    let radius = to_units(Lantern::RING_RADIUS) * camera.scale();
    let width = (RING_WIDTH_UNITS * camera.scale()).max(MIN_RING_WIDTH_POINTS);

    let lit_color = match lantern.holder {
        Some(holder) => holder
            .team
            .map_or_else(|| looks.skin(holder.owner).glow(), team_color),
        None => theme::TEXT,
    };
    let floor = if lantern.holder.is_some() {
        lit_color.faded(0.2)
    } else {
        theme::ACCENT.faded(0.07)
    };
    ui.list.disc(centre, radius, floor);

    for sector in 0..Lantern::SECTORS {
        let points: [Vec2; POINTS_PER_SECTOR] = std::array::from_fn(|index| {
            let along = index as f32 / (POINTS_PER_SECTOR - 1) as f32;
            let share = SECTOR_GAP_SHARE + (1.0 - 2.0 * SECTOR_GAP_SHARE) * along;
            let turns = (f32::from(sector) + share) / f32::from(Lantern::SECTORS);
            centre + Vec2::from_angle(turns * TAU) * radius
        });
        if lantern.lit_sectors & (1 << sector) != 0 {
            ui.list.line(&points, width, lit_color);
        } else {
            ui.list
                .line(&points, width / 2.0, theme::ACCENT.faded(0.45));
        }
    }

    if let Some(next) = lantern.next {
        let pulse = 0.55 + 0.25 * context.clock.wave(NEXT_PULSE_HERTZ, 0.0);
        draw_next_place(
            centre,
            camera.to_screen(to_vec2(next)),
            radius,
            width,
            theme::ACCENT.faded(pulse),
            ui,
        );
    }
}

/// A thin ring, and chevrons that lead to it.
fn draw_next_place(from: Vec2, to: Vec2, radius: f32, width: f32, color: Color, ui: &mut Ui) {
    ui.list.arc(to, radius, width / 2.0, 1.0, color);
    let direction = (to - from).normalize_or_zero();
    let (start, end) = (from + direction * radius, to - direction * radius);
    for step in 1..=TRAIL_CHEVRONS {
        let at = start.lerp(end, f32::from(step) / f32::from(TRAIL_CHEVRONS + 1));
        ui.list.chevron(at, 3.5 * width, direction, color);
    }
}
