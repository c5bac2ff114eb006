//! Skins, TVs and handicaps.

use super::*;
use crate::assets::Skin;
use crate::game::Handicap;

fn skins(game: &Match) -> Vec<u8> {
    game.players().map(|player| player.profile.skin).collect()
}

#[test]
fn nobody_shares_a_skin_while_skins_remain() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);

    for _ in 0..Skin::CHOICES + 2 {
        join(&mut game, "A");
    }

    let expected: Vec<u8> = (0..Skin::CHOICES).chain(0..2).collect();
    assert_eq!(skins(&game), expected);
}

#[test]
fn a_tv_holds_no_skin_and_gets_a_free_one_when_it_plays_again() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);
    let tv = join(&mut game, "TV");
    game.step(MatchInput::SetRole(tv, Role::Tv));
    join(&mut game, "A");

    game.step(MatchInput::SetRole(tv, Role::Player));

    assert_eq!(skins(&game), [1, 0]);
}

#[test]
fn a_player_who_becomes_a_tv_loses_their_snake_and_gets_no_other() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Stage);
    let player = join_and_enter(&mut game, "A");

    game.step(MatchInput::SetRole(player, Role::Tv));
    game.step(MatchInput::Enter(player));

    assert_eq!(game.world().totals().players, 0);
    assert!(!state_of(&game, player).is_ready());
}

#[test]
fn a_guest_cannot_become_a_tv_if_the_host_forbids_it() {
    let no_tvs = HostOptions {
        guest_tvs: false,
        ..options(Mode::Timed)
    };
    let mut game = match_with(MatchKind::Hosted, "endless-small", no_tvs);
    let guest = join(&mut game, "A");

    game.step(MatchInput::SetRole(guest, Role::Tv));

    assert_eq!(state_of(&game, guest).role, Role::Player);
}

#[test]
fn each_snake_of_a_handicapped_player_has_its_shields() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);
    let child = join_and_enter(&mut game, "Child");
    let adult = join_and_enter(&mut game, "Adult");
    game.step(MatchInput::SetHandicap(child, Handicap::Medium));

    game.step(MatchInput::StartRound);

    assert_eq!(game.snake_of(child).unwrap().inventory.shields, 2);
    assert_eq!(game.snake_of(adult).unwrap().inventory.shields, 0);
}

fn name_of(game: &Match, player: PlayerId) -> &str {
    game.player(player).unwrap().profile.name.as_str()
}

#[test]
fn a_name_that_looks_like_a_taken_one_gets_the_next_free_number() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);
    join(&mut game, "Mio");

    let joined = join(&mut game, "Mi\u{200d}o");
    let cyrillic = join(&mut game, "\u{41c}io");
    let renamed = join(&mut game, "Aoi");
    let profile = Profile {
        name: Name::new("Mio ２"),
        ..Profile::default()
    };
    game.step(MatchInput::SetProfile(renamed, profile));

    assert_eq!(name_of(&game, joined), "Mi\u{200d}o 2");
    assert_eq!(name_of(&game, cyrillic), "\u{41c}io 3");
    assert_eq!(name_of(&game, renamed), "Mio ２ 2");
}

#[test]
fn a_name_with_nothing_to_see_is_no_name() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);

    let player = join(&mut game, "\u{3164}\u{200d}");

    assert!(crate::assets::is_generated_name(name_of(&game, player)));
}
