//! The scoreboard: a table of the players, with their scores, kills and pings.
//!
//! The menu's list of players has the same columns and rows, and scrolls. The scoreboard is shown
//! over the game, so it has only the best players, and the player at this screen.

use crate::assets::{Msg, Translations};
use crate::client::RosterEntry;
use crate::gui::{Cell, Column, Component, Highlight, Row, Table, Ui, theme};
use crate::text::{Align, Text};
use crate::view::SnakeLooks;

const MAX_ROWS: usize = 11;
const WIDTH_POINTS: f32 = 620.0;
const ROW_HEIGHT_POINTS: f32 = 36.0;
/// The panel's margins, its title and the table's header.
const HEIGHT_WITHOUT_ROWS_POINTS: f32 = 122.0;

/// The columns of a table of players.
pub fn scoreboard_columns(translations: &Translations) -> Vec<Column> {
    vec![
        Column::new(translations.get(Msg::Name), 3.2, Align::Left),
        Column::new(translations.get(Msg::Score), 1.6, Align::Right),
        Column::new(translations.get(Msg::Kills), 1.0, Align::Right),
        Column::new(translations.get(Msg::Ping), 1.4, Align::Right),
    ]
}

/// One player's row in that table. `message` is what choosing the row sends, if it can be chosen.
pub fn scoreboard_row<M>(player: &RosterEntry, looks: &SnakeLooks, message: Option<M>) -> Row<M> {
    let mut cells = vec![Cell::Text(player.profile.name.to_string())];
    if let Some(standing) = player.standing {
        let is_playing = standing.at.is_some();
        let score = if is_playing {
            Cell::number(standing.score)
        } else {
            Cell::Text(looks.translations.get(Msg::Watching))
        };
        let kills = Cell::number(standing.kills);
        let ping = Cell::number(format!("{} ms", standing.ping_ms));
        cells.extend([score, kills, ping]);
    }

    let color = if looks.me == Some(player.id) {
        theme::ACCENT
    } else {
        theme::TEXT
    };
    Row {
        cells,
        color,
        message,
    }
}

/// Draws the scoreboard in the middle of the screen.
pub fn draw_scoreboard(looks: &SnakeLooks, ui: &mut Ui) {
    let players = listed_players(looks);
    let rows = players
        .iter()
        .map(|player| scoreboard_row(player, looks, None));
    let mut table = Table::<()>::new(scoreboard_columns(looks.translations), String::new());
    table.set_rows(rows);

    let height = HEIGHT_WITHOUT_ROWS_POINTS + ROW_HEIGHT_POINTS * players.len() as f32;
    let mut inside = ui.panel(ui.screen.centred(WIDTH_POINTS, height));
    let title = Text::new(looks.translations.get(Msg::Scoreboard), theme::LEAD);
    ui.text(&title, inside.cut_top(theme::ROW_HEIGHT));
    table.draw(inside, Highlight::default(), ui);
}

/// The best players, in order. If the player at this screen is not one, they take the last row.
fn listed_players<'a>(looks: &SnakeLooks<'a>) -> Vec<&'a RosterEntry> {
    let mut players = looks.roster.best_first();
    let own_row = players
        .iter()
        .position(|player| looks.me == Some(player.id));
    if let Some(own_row) = own_row
        && own_row >= MAX_ROWS
    {
        players.swap(own_row, MAX_ROWS - 1);
    }
    players.truncate(MAX_ROWS);
    players
}
