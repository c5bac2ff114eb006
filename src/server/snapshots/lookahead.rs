//! Fetches the memory of the next few clients while one's snapshot is made.
//!
//! A crowd's snapshots are mostly a wait for memory, since each client's has left the cache by its next
//! turn. A pointer must arrive before what it points to can be asked for, so this goes in steps.

use crate::arena::{PlayerId, World};
use crate::prefetch::prefetch_whole;
use crate::server::clients::connections::Connections;

/// Call before each snapshot. `queue` has that client, and then those whose turns follow.
pub fn prefetch_for(queue: &[PlayerId], connections: &Connections, world: &World) {
    let client = |lead: usize| connections.get(*queue.get(lead)?);
    let baseline = |lead: usize| Some(client(lead)?.sent_snapshots.baseline()?.snapshot);
    let area = |lead: usize| client(lead)?.food_in_view.area();

    if let Some(client) = client(5) {
        prefetch_whole(client);
    }
    if let Some(client) = client(4) {
        client.sent_snapshots.prefetch_kept();
        client.food_in_view.prefetch();
    }
    if let Some(area) = area(4) {
        world.prefetch_cells(area);
    }
    if let Some(area) = area(2) {
        world.prefetch_links(area);
    }
    if let Some(baseline) = baseline(3) {
        prefetch_whole(baseline.snakes.as_slice());
        prefetch_whole(baseline.food.as_slice());
    }
    for snake in baseline(2).iter().flat_map(|baseline| &baseline.snakes) {
        world.prefetch_snake(snake.id);
    }
    for snake in baseline(1).iter().flat_map(|baseline| &baseline.snakes) {
        world.prefetch_trail(snake.id);
    }
}
