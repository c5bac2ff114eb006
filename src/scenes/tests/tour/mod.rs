//! Every screen, in both languages and on displays of every kind. `inspection` says what is looked for.

mod choosing;
mod dialogs;
mod game_menus;
mod hud;
mod party;
mod results;
mod settings;
mod title;
mod welcome;
