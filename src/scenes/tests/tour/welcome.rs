//! A web page's first screen, with all that it can show.

use crate::assets::{Language, Msg};
use crate::scenes::tests::web_page::{VisitedGame, type_in_field};
use strum::VariantArray;

#[test]
fn the_welcome_of_a_locked_game_that_offers_downloads() {
    for &language in Language::VARIANTS {
        let mut game = VisitedGame::start("secret");
        game.visit.has_downloads = true;
        let mut page = game.open(language);
        page.inspect_at(Msg::Password);

        page.press("down");
        type_in_field(&mut page, "guess");
        page.press_and_inspect("enter", Msg::WrongPassword);

        page.click_and_inspect(Msg::Settings, Msg::Language);
        assert!(!page.shows(Msg::TakeOverGames));

        drop(game);
        let mut gone = VisitedGame::start("");
        gone.visit.host.set_port(1);
        gone.open(language).inspect_at(Msg::WelcomeNoHost);
    }
}
