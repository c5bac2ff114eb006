//! Fetches the memory of the next few clients while one's snapshot is made.
//!
//! A crowd's snapshots are mostly a wait for memory, since each client's has left the cache by its next
//! turn. A pointer must arrive before what it points to can be asked for, so this goes in steps.

use crate::arena::{PlayerId, World};
use crate::prefetch::prefetch_whole;
use crate::server::clients::connections::Connections;

/// How many clients before its turn each part of a client's memory is asked for.
const CONNECTION_LEAD: usize = 5;
const LISTS_LEAD: usize = 4;
const BASELINE_LEAD: usize = 3;
const SNAKES_LEAD: usize = 2;
const TRAILS_LEAD: usize = 1;

/// Call before each snapshot. `queue` has that client, and then those whose turns follow.
pub fn prefetch_for(queue: &[PlayerId], connections: &Connections, world: &World) {
    let client = |lead: usize| connections.get(*queue.get(lead)?);
    let area = |lead| client(lead)?.food_in_view.area();
    let baseline = |lead| Some(client(lead)?.sent_snapshots.baseline()?.snapshot);
    let snakes = |lead| {
        baseline(lead)
            .into_iter()
            .flat_map(|baseline| &baseline.snakes)
    };

    if let Some(client) = client(CONNECTION_LEAD) {
        prefetch_whole(client);
    }
    if let Some(client) = client(LISTS_LEAD) {
        client.sent_snapshots.prefetch_kept();
        client.food_in_view.prefetch();
    }
    if let Some(area) = area(LISTS_LEAD) {
        world.prefetch_cells(area);
    }
    if let Some(baseline) = baseline(BASELINE_LEAD) {
        prefetch_whole(baseline.snakes.as_slice());
        prefetch_whole(baseline.food.as_slice());
    }
    if let Some(area) = area(SNAKES_LEAD) {
        world.prefetch_links(area);
    }
    for snake in snakes(SNAKES_LEAD) {
        world.prefetch_snake(snake.id);
    }
    for snake in snakes(TRAILS_LEAD) {
        world.prefetch_trail(snake.id);
    }
}
