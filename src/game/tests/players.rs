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
