//! The scrolling of a form's regions, by the wheel, a finger, the focus and the arrows.

use super::layout::{FormLayout, FormRegion};
use super::slot::FormSlot;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::scroll::{ARROW_SCROLL_POINTS, Scroll};
use crate::gui::theme::GAP;
use crate::input::Nav;
use glam::{Vec2, vec2};

/// The regions of a form as it was last drawn, each with its scroll.
#[derive(Default)]
pub(super) struct ScrolledRegions(Vec<(FormRegion, Scroll)>);

impl ScrolledRegions {
    /// Takes up a new layout, and returns whether any region has another size in it.
    pub fn follow(&mut self, layout: &FormLayout) -> bool {
        let mut old = std::mem::take(&mut self.0).into_iter();
        let mut is_resized = false;
        for region in &layout.regions {
            let (old_size, scroll) = old
                .next()
                .map(|(region, scroll)| (region.area.size(), scroll))
                .unwrap_or_default();
            is_resized |= !old_size.abs_diff_eq(region.area.size(), 1.0);
            self.0.push((region.clone(), scroll));
        }
        is_resized
    }

    /// Scrolls the component with this index into view, with as much as fits of what cannot take the
    /// focus before and after it.
    pub fn reveal(&mut self, index: usize, slots: &[FormSlot], layout: &FormLayout) {
        let mut regions = self.0.iter_mut();
        let Some((region, scroll)) = regions.find(|(region, _)| region.items.contains(&index))
        else {
            return;
        };
        let area = layout.areas[index].moved(-region.area.min);
        let height = region.area.height();

        let can_focus = |slot: &FormSlot| slot.can_focus;
        if !slots[index + 1..region.items.end].iter().any(can_focus) {
            scroll.reveal(area.min.y..region.content_height, height);
        }
        if !slots[region.items.start..index].iter().any(can_focus) {
            scroll.reveal(0.0..area.max.y, height);
        }
        scroll.reveal(area.min.y..area.max.y, height);
    }

    /// Advances the scrolls by one frame, draws their bars, and gives each slot its place.
    pub fn place(&mut self, slots: &mut [FormSlot], layout: &FormLayout, ui: &mut Ui) {
        for (region, scroll) in &mut self.0 {
            scroll.update_and_draw(region.area, region.content_height, ui);
            for index in region.items.clone() {
                let slot = &mut slots[index];
                slot.area = layout.areas[index].moved(vec2(0.0, -scroll.offset()));
                slot.region = region.area;
                // A focused button glows beyond its area, so no more is clipped than must be.
                slot.clip = region.scrolls().then(|| region.area.inset_by(-GAP, 0.0));
            }
        }
    }

    /// Scrolls the region at `position`. Beside those that scroll, it is the first of them.
    pub fn scroll_at(&mut self, position: Vec2, points: f32) {
        let scrolling = self.0.iter_mut().filter(|(region, _)| region.scrolls());
        let is_elsewhere = |area: Rect| !area.contains(position);
        if let Some((_, scroll)) = scrolling.min_by_key(|(region, _)| is_elsewhere(region.area)) {
            scroll.scroll_by(points);
        }
    }

    /// Uses Up or Down to show rows that no move of the focus would: those beyond the focused
    /// component in its region, or those of a region that never has the focus. Returns whether it has.
    pub fn scroll_past_focus(&mut self, nav: Nav, focused: usize, slots: &[FormSlot]) -> bool {
        let (points, beyond) = if nav == Nav::Down {
            (ARROW_SCROLL_POINTS, focused + 1..slots.len())
        } else if nav == Nav::Up {
            (-ARROW_SCROLL_POINTS, 0..focused)
        } else {
            return false;
        };
        let is_next = |index: &usize| {
            slots[*index].can_focus && slots[*index].line() != slots[focused].line()
        };
        let next: Vec<usize> = beyond.filter(is_next).collect();

        self.0.iter_mut().any(|(region, scroll)| {
            let is_out_of_reach = if region.items.contains(&focused) {
                !next.iter().any(|index| region.items.contains(index))
            } else {
                let own = slots.get(region.items.clone()).unwrap_or_default();
                next.is_empty() && !own.iter().any(|slot| slot.can_focus)
            };
            is_out_of_reach && scroll.scroll_by(points)
        })
    }
}
