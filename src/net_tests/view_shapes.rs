//! What a camera shows on a screen of any shape, against what the server has there.

use super::network::{POOR, ScriptSpeed, TestNetwork, stage, wander};
use crate::arena::{Area, Point, UNIT, ViewShape};
use crate::client::to_vec2;
use crate::gui::{Canvas, Viewport};
use crate::view::ArenaView;
use glam::{UVec2, uvec2};

const DENSE_STAGE: &str = "field.radius = 4000\nsnakes.population = 1
food = { pellets = 6000, items = 0, refill = false }";

const FRAME_SECONDS: f32 = 1.0 / 60.0;

#[test]
fn every_pellet_on_the_screen_has_arrived_whatever_its_shape_and_however_that_changes() {
    let windows: [UVec2; 6] = [
        uvec2(390, 844),
        uvec2(844, 390),
        uvec2(360, 640),
        uvec2(5120, 1440),
        uvec2(900, 900),
        uvec2(300, 1600),
    ];
    let mut network = TestNetwork::hosting(stage(DENSE_STAGE), POOR);
    let player = network.enter("A");
    network.clients[player].script = Some(wander(1, ScriptSpeed::Cruising));
    // A pellet that is added in play is rightly missing for a moment.
    let mut first_pellets = Vec::new();
    let everywhere = Area::around(Point::ZERO, 4000 * UNIT);
    let world = network.server.world();
    world.food_in(everywhere, |food| first_pellets.push(*food));
    first_pellets.sort_unstable();
    network.run(1.0);

    let mut canvas = Canvas::new();
    let mut camera = ArenaView::default().camera;
    camera.zoom_by(0.01);
    let mut pellets_seen = 0;
    for window in windows {
        for _ in 0..90 {
            network.run(FRAME_SECONDS.into());
            canvas.begin_frame(Viewport::of_window(window.into(), 1.0), FRAME_SECONDS);
            let ui = canvas.ui();
            let shape = ViewShape::of_screen(ui.screen.width(), ui.screen.height());
            network.session_mut(player).set_view_shape(shape);
            let state = network.session(player).state();
            camera.follow(state, &ui);

            let visible = camera.visible(0.0);
            network.server.world().food_in(everywhere, |food| {
                if visible.contains(to_vec2(food.at)) && first_pellets.binary_search(food).is_ok() {
                    assert!(state.food.contains(food), "{window}: {food:?}");
                    pellets_seen += 1;
                }
            });
        }
        let sent = network.session(player).state().round_state.view_shape;
        assert_eq!(sent, ViewShape::of_screen(window.x as f32, window.y as f32));
    }
    assert!(pellets_seen > 10_000, "{pellets_seen}");
}
