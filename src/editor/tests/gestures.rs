//! Gestures edit what they show.

use super::*;
use crate::arena::{Goal, Terrain, UNIT, Wall};

fn drag(history: &mut EditHistory, brush: Brush, path: &[Vec2]) {
    let mut gesture = Gesture::begin(path[0], 20.0, brush, &history.stage().rules).unwrap();
    for &at in path {
        if let Some(edit) = gesture.move_to(at) {
            history.preview(&edit).unwrap();
        }
    }
    history.accept_preview().unwrap();
}

fn brush(tool: Tool, turns: u8) -> Brush {
    let mirrors = false;
    Brush {
        tool,
        symmetry: Symmetry { turns, mirrors },
        ..Brush::default()
    }
}

fn empty_history() -> EditHistory {
    EditSession::empty().unwrap().history
}

fn walls(history: &EditHistory) -> &[Wall] {
    &history.stage().rules.walls
}

fn place(history: &mut EditHistory, marker: MarkerKind, path: &[Vec2]) {
    drag(
        history,
        Brush {
            marker,
            ..brush(Tool::Place, 1)
        },
        path,
    );
}

#[test]
fn a_stroke_of_any_wall_tool_is_a_few_joined_walls_along_it_and_one_step() {
    let half_circle: Vec<Vec2> = (0..=30)
        .map(|step| Vec2::from_angle(step as f32 / 10.0) * 900.0)
        .collect();
    let corner = vec![vec2(900.0, 0.0), vec2(0.0, 900.0), vec2(-900.0, 100.0)];
    let line = vec![vec2(900.0, 0.0), vec2(-900.0, 100.0)];

    for (tool, stroke, max_walls) in [
        (Tool::Wall, line, 1),
        (Tool::Arc, half_circle, 1),
        (Tool::Freehand, corner, 5),
    ] {
        let mut history = empty_history();
        drag(&mut history, brush(tool, 1), &stroke);

        assert!((1..=max_walls).contains(&walls(&history).len()), "{tool:?}");
        assert!(
            walls(&history)
                .windows(2)
                .all(|pair| pair[0].to == pair[1].from)
        );
        for &place in &stroke {
            let mut pieces = FieldPiece::all_of(&history.stage().rules).into_iter();
            assert!(
                pieces.any(|piece| piece.gap_to(place) < 1.0),
                "{tool:?} at {place}"
            );
        }
        history.undo();
        assert_eq!(walls(&history), [], "{tool:?}");
    }
}

#[test]
fn a_click_makes_no_wall_and_an_arc_all_the_way_round_seals_its_inside() {
    let mut history = empty_history();
    drag(
        &mut history,
        brush(Tool::Wall, 1),
        &[vec2(500.0, 0.0), vec2(505.0, 0.0)],
    );
    assert!(!history.can_undo());

    let round: Vec<Vec2> = (0..=70)
        .map(|step| Vec2::from_angle(step as f32 / 10.0) * 600.0)
        .collect();
    drag(&mut history, brush(Tool::Arc, 1), &round);

    assert!(!Terrain::new(&history.stage().rules).is_reachable(Point::ZERO));
}

#[test]
fn a_wall_joins_an_end_near_its_own_and_stops_at_the_edge_of_the_field() {
    let mut history = empty_history();
    drag(
        &mut history,
        brush(Tool::Wall, 1),
        &[vec2(0.0, 0.0), vec2(600.0, 300.0)],
    );
    drag(
        &mut history,
        brush(Tool::Wall, 1),
        &[vec2(615.0, 310.0), vec2(9000.0, 300.0)],
    );

    let [first, second] = walls(&history)[..] else {
        panic!("{:?}", walls(&history));
    };
    assert_eq!(second.from, first.to);
    assert_eq!(second.to.to_units(), (1975, 300));
}

#[test]
fn a_wall_is_stretched_by_an_end_bent_by_its_middle_and_moved_by_the_rest_with_its_mirror_image() {
    let mirrored = |tool| Brush {
        symmetry: Symmetry {
            turns: 1,
            mirrors: true,
        },
        ..brush(tool, 1)
    };
    let mut history = empty_history();
    drag(
        &mut history,
        mirrored(Tool::Wall),
        &[vec2(300.0, 0.0), vec2(900.0, 0.0)],
    );

    for path in [[900.0, 0.0, 1100.0, 0.0], [700.0, 0.0, 700.0, 200.0]] {
        drag(
            &mut history,
            mirrored(Tool::Move),
            &[vec2(path[0], path[1]), vec2(path[2], path[3])],
        );
    }
    drag(
        &mut history,
        mirrored(Tool::Move),
        &[vec2(476.0, 147.0), vec2(476.0, 647.0)],
    );

    let expected = [1.0, -1.0].map(|side| {
        wall_between(
            vec2(300.0 * side, 500.0),
            vec2(1100.0 * side, 500.0),
            200.0 * side,
            40,
        )
    });
    assert_eq!(walls(&history), expected);
    assert_eq!(expected.map(|wall| wall.middle().y), [700 * UNIT; 2]);
}

#[test]
fn a_finish_makes_a_race_and_takes_that_with_it_when_it_is_erased() {
    let mut history = empty_history();
    place(&mut history, MarkerKind::Finish, &[vec2(0.0, 900.0)]);
    place(&mut history, MarkerKind::Finish, &[vec2(900.0, 0.0)]);
    assert_eq!(history.stage().rules.goal, Some(Goal::Reach));
    assert_eq!(history.stage().rules.population, 1);
    assert_eq!(
        history.stage().rules.places.finish,
        Some(Point::units(900, 0))
    );

    drag(
        &mut history,
        brush(Tool::Erase, 1),
        &[vec2(700.0, 0.0), vec2(1100.0, 0.0)],
    );

    assert_eq!(history.stage().rules.goal, None);
}

#[test]
fn a_drag_lays_a_trail_of_pellets_and_a_press_lays_both_goals() {
    let mut history = empty_history();
    place(
        &mut history,
        MarkerKind::Pellet,
        &[vec2(0.0, 0.0), vec2(710.0, 0.0)],
    );
    place(
        &mut history,
        MarkerKind::Goal(Team::Red),
        &[vec2(0.0, 1200.0)],
    );

    let places = &history.stage().rules.places;
    assert_eq!(places.food.len(), 11);
    assert_eq!(
        places.goals,
        Some([Point::units(0, 1200), Point::units(0, -1200)])
    );
}

#[test]
fn a_stage_takes_a_thousand_curved_walls_of_any_width_and_no_more() {
    let wall = |index: i32| {
        let from = vec2(-100_000.0 + 100.0 * index as f32, -10_000.0);
        FieldPiece::Wall(wall_between(from, from - 1234.0, -1234.0, 120))
    };
    let mut history = empty_history();
    history
        .apply(StageEdit::SetNumber(NumberKey::Radius, i32::MAX))
        .unwrap();

    history
        .apply(StageEdit::AddPieces(
            (0..1000).map(wall).collect(),
            Symmetry::NONE,
        ))
        .unwrap();

    let one_more = StageEdit::AddPieces(vec![wall(1000)], Symmetry::NONE);
    assert_eq!(walls(&history).len(), 1000);
    assert_eq!(
        history.refusal_of(&one_more),
        Some(EditRefusal::TooManyWalls)
    );
}

#[test]
fn a_rock_s_copies_move_grow_and_go_with_it() {
    let mut history = empty_history();
    drag(&mut history, brush(Tool::Rock, 4), &[vec2(500.0, 0.0)]);
    drag(
        &mut history,
        brush(Tool::Move, 4),
        &[vec2(0.0, 500.0), vec2(0.0, 800.0)],
    );
    drag(
        &mut history,
        brush(Tool::Move, 4),
        &[vec2(880.0, 0.0), vec2(950.0, 0.0)],
    );

    let expected =
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| rock_at(way * 800.0, 150.0));
    assert_eq!(history.stage().rules.rocks, expected);

    drag(
        &mut history,
        brush(Tool::Erase, 4),
        &[vec2(500.0, 0.0), vec2(1200.0, 0.0)],
    );
    assert_eq!(history.stage().rules.rocks, []);
}

#[test]
fn rocks_that_the_edge_passes_come_back_while_it_is_still_being_dragged() {
    let mut history = history_of(HAND_WRITTEN);
    history
        .apply(StageEdit::AddPieces(
            vec![FieldPiece::Rock(rock_at(vec2(0.0, -1200.0), 50.0))],
            Symmetry::NONE,
        ))
        .unwrap();

    let path = [1500.0, 800.0, 1300.0].map(|x| vec2(x, 0.0));
    drag(&mut history, brush(Tool::Move, 1), &path);

    assert_eq!(history.stage().rules.radius_units, 1300);
    assert_eq!(history.stage().rules.rocks.len(), 4);
}

#[test]
fn a_wall_that_is_bent_later_is_written_as_neatly_as_a_new_one() {
    let mut history = empty_history();
    drag(
        &mut history,
        brush(Tool::Wall, 1),
        &[vec2(-500.0, 0.0), vec2(500.0, 0.0)],
    );

    drag(
        &mut history,
        brush(Tool::Move, 1),
        &[vec2(0.0, 0.0), vec2(0.0, 200.0)],
    );

    let line = "{ from = [-500, 0], to = [500, 0], bend = 200 },";
    assert!(
        history.stage().source.contains(line),
        "{}",
        history.stage().source
    );
}
