//! Cuts the round's board down to what one snapshot can carry.

use crate::arena::PlayerId;
use crate::game::RoundBoard;

/// Every message has the best this many, and the next this many of the rest.
const PLAYERS_PER_PAGE: usize = 16;

/// The part of `board` for one client: the best, the client's own line, and one page of the rest.
/// `page` counts up, and goes round the pages.
pub fn board_page(board: &RoundBoard, client: PlayerId, page: usize) -> RoundBoard {
    let later_pages = board
        .players
        .len()
        .div_ceil(PLAYERS_PER_PAGE)
        .saturating_sub(1);
    let shown_page = 1 + page % later_pages.max(1);

    let mut players = Vec::new();
    for (index, line) in board.players.iter().enumerate() {
        let page_of_line = index / PLAYERS_PER_PAGE;
        if page_of_line == 0 || page_of_line == shown_page || line.player == client {
            players.push(*line);
        }
    }
    RoundBoard {
        players,
        teams: board.teams.clone(),
        challengers: board.challengers.clone(),
    }
}
