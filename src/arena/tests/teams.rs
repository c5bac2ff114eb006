//! What team-mates can and cannot do to each other.

use super::*;

/// The teams of two snakes, and whether they can harm each other.
const PAIRS: [([Option<Team>; 2], bool); 4] = [
    ([Some(Team::Red), Some(Team::Red)], false),
    ([Some(Team::Red), Some(Team::Blue)], true),
    ([Some(Team::Red), None], true),
    ([None, None], true),
];

/// A snake that heads for the side of a long one.
fn crossing(teams: [Option<Team>; 2]) -> (World, [SnakeId; 2]) {
    let mut world = empty_world(20_000);
    let crosser = world.add_player(Point::ZERO, RIGHT, 20);
    let crossed = world.add_player(Point::units(250, 30), DOWN, 50);
    world.set_team(crosser, teams[0]);
    world.set_team(crossed, teams[1]);
    (world, [crosser, crossed])
}

#[test]
fn only_team_mates_pass_through_each_other() {
    for (teams, is_harmful) in PAIRS {
        let (mut world, [crosser, _]) = crossing(teams);

        world.run(seconds(2));

        assert_eq!(world.snake(crosser).is_none(), is_harmful, "{teams:?}");
    }
}

#[test]
fn only_a_team_mate_s_venom_is_harmless() {
    for (teams, is_harmful) in PAIRS {
        let (mut world, [shooter, target]) = crossing(teams);
        world.hold_attack(shooter);

        world.run(30);

        let is_slowed = world.head(target).effects.has(Effect::Slowed);
        assert_eq!(is_slowed, is_harmful, "{teams:?}");
    }
}
