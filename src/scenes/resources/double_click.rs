//! Keeps the second half of a double click off whatever the first half has opened.

use crate::input::{InputEvent, PointerPhase};
use glam::Vec2;

/// A press this soon after the last click, and this near to it, repeats that click.
const MAX_GAP_SECONDS: f32 = 0.5;
const MAX_DISTANCE_POINTS: f32 = 16.0;

/// Drops a press that repeats a click on a screen or dialog which is no longer on top.
#[derive(Default)]
pub struct DoubleClickFilter {
    /// `None` once a press would no longer repeat it.
    last_click: Option<RecentClick>,
}

/// A click or a tap, or several in a row at one place.
struct RecentClick {
    position: Vec2,
    /// Since the pointer last went down or up.
    age_seconds: f32,
    has_layer_changed: bool,
}

impl DoubleClickFilter {
    /// Lets time pass.
    pub fn update(&mut self, elapsed_seconds: f32) {
        if let Some(click) = &mut self.last_click {
            click.age_seconds += elapsed_seconds;
        }
        self.last_click
            .take_if(|click| click.age_seconds > MAX_GAP_SECONDS);
    }

    /// Notes that another layer has come to the top.
    pub fn layer_changed(&mut self) {
        if let Some(click) = &mut self.last_click {
            click.has_layer_changed = true;
        }
    }

    /// Notes an event, and returns whether it counts. Without its press, a release clicks nothing.
    pub fn accept(&mut self, event: &InputEvent) -> bool {
        let InputEvent::Pointer(phase, position) = *event else {
            return true;
        };
        match phase {
            PointerPhase::Press | PointerPhase::Release => {
                let is_stale = self.repeats_click_on_other_layer(position);
                self.last_click = Some(RecentClick {
                    position,
                    age_seconds: 0.0,
                    has_layer_changed: is_stale,
                });
                !is_stale || phase == PointerPhase::Release
            }
            PointerPhase::Move | PointerPhase::Abandon => true,
        }
    }

    fn repeats_click_on_other_layer(&self, position: Vec2) -> bool {
        self.last_click.as_ref().is_some_and(|click| {
            click.has_layer_changed && click.position.distance(position) <= MAX_DISTANCE_POINTS
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns whether the press counted.
    fn click(filter: &mut DoubleClickFilter, position: Vec2) -> bool {
        let counts = filter.accept(&InputEvent::Pointer(PointerPhase::Press, position));
        filter.accept(&InputEvent::Pointer(PointerPhase::Release, position));
        counts
    }

    fn after_opening_a_dialog() -> DoubleClickFilter {
        let mut filter = DoubleClickFilter::default();
        click(&mut filter, Vec2::ZERO);
        filter.layer_changed();
        filter
    }

    #[test]
    fn a_burst_of_clicks_stays_off_a_new_layer_until_it_pauses() {
        let mut filter = after_opening_a_dialog();
        for _ in 0..5 {
            filter.update(0.3);
            assert!(!click(&mut filter, Vec2::ONE));
        }
        filter.update(0.6);
        assert!(click(&mut filter, Vec2::ONE));
    }

    #[test]
    fn a_quick_click_elsewhere_counts() {
        assert!(click(&mut after_opening_a_dialog(), Vec2::splat(40.0)));
    }

    #[test]
    fn quick_clicks_on_one_layer_all_count() {
        let mut filter = DoubleClickFilter::default();
        for _ in 0..3 {
            assert!(click(&mut filter, Vec2::ZERO));
        }
    }
}
