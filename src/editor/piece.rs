//! The things that are drawn on a field. Whatever their kind, they are added, moved, repeated and
//! removed alike: as one list, which is then sorted back into the rules.

use super::geometry::{
    bend_of, is_same_place, place_of, point_at, radius_of, rock_at, wall_between, width_of,
    within_field,
};
use super::{EditRefusal, Symmetry};
use crate::arena::{
    Item, Pitch, PlacedFood, Places, Point, Rock, Rules, Team, UNIT, Wall, to_units,
};
use crate::assets::stage_limits::{
    MAX_LANTERNS, MAX_PLACED_FOOD, MAX_ROCKS, MAX_WALLS, is_in_field, max_bend,
};
use glam::Vec2;

/// No stage has more pieces than this.
const MAX_PIECES: usize = MAX_ROCKS + MAX_WALLS + MAX_PLACED_FOOD + MAX_LANTERNS + 4;

/// One thing on the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldPiece {
    Rock(Rock),
    Wall(Wall),
    Marker(MarkerKind, Point),
}

/// Something that has only a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkerKind {
    Start,
    Finish,
    Pellet,
    Item(Item),
    Lantern,
    /// The one that this team defends.
    Goal(Team),
}

impl MarkerKind {
    /// Whether a stage has only one, which a new one replaces.
    pub fn is_single(self) -> bool {
        match self {
            MarkerKind::Start | MarkerKind::Finish | MarkerKind::Goal(_) => true,
            MarkerKind::Pellet | MarkerKind::Item(_) | MarkerKind::Lantern => false,
        }
    }
}

impl FieldPiece {
    /// Every piece of a stage, from the bottom up. Its index in this list stays while it is changed.
    pub fn all_of(rules: &Rules) -> Vec<FieldPiece> {
        let Places {
            start,
            finish,
            food,
            lanterns,
            goals,
        } = &rules.places;
        let marker = |kind| move |&at: &Point| FieldPiece::Marker(kind, at);

        let mut pieces: Vec<_> = rules.walls.iter().copied().map(FieldPiece::Wall).collect();
        pieces.extend(rules.rocks.iter().copied().map(FieldPiece::Rock));
        for (team, &at) in Pitch::TEAMS.into_iter().zip(goals.iter().flatten()) {
            pieces.push(FieldPiece::Marker(MarkerKind::Goal(team), at));
        }
        for &PlacedFood { at, item } in food {
            pieces.push(FieldPiece::Marker(
                item.map_or(MarkerKind::Pellet, MarkerKind::Item),
                at,
            ));
        }
        pieces.extend(lanterns.iter().map(marker(MarkerKind::Lantern)));
        pieces.extend(start.iter().map(marker(MarkerKind::Start)));
        pieces.extend(finish.iter().map(marker(MarkerKind::Finish)));
        pieces
    }

    /// The distance from its rim to a place, in units. It is negative inside a rock or a wall.
    pub fn gap_to(self, place: Vec2) -> f32 {
        match self {
            FieldPiece::Rock(rock) => place_of(rock.at).distance(place) - radius_of(rock),
            FieldPiece::Marker(_, at) => place_of(at).distance(place),
            FieldPiece::Wall(wall) => {
                let path = wall.path();
                let gaps = path.pieces().map(|piece| piece.gap_to(point_at(place)));
                to_units(gaps.min().unwrap_or(0))
            }
        }
    }

    /// The same, with its rim this much further out. A marker has no size.
    pub fn grown(self, units: i32) -> FieldPiece {
        match self {
            FieldPiece::Rock(rock) => {
                FieldPiece::Rock(rock_at(place_of(rock.at), radius_of(rock) + units as f32))
            }
            FieldPiece::Wall(wall) => {
                let [from, to] = [wall.from, wall.to].map(place_of);
                FieldPiece::Wall(wall_between(
                    from,
                    to,
                    bend_of(wall),
                    width_of(wall) + units,
                ))
            }
            FieldPiece::Marker(..) => self,
        }
    }

    /// The same, with each of its points where `move_to` puts it.
    pub(super) fn moved(self, move_to: impl Fn(Vec2) -> Vec2) -> FieldPiece {
        let moved = |at| point_at(move_to(place_of(at)));
        match self {
            FieldPiece::Rock(rock) => FieldPiece::Rock(Rock {
                at: moved(rock.at),
                ..rock
            }),
            FieldPiece::Marker(kind, at) => FieldPiece::Marker(kind, moved(at)),
            FieldPiece::Wall(wall) => FieldPiece::Wall(Wall {
                from: moved(wall.from),
                to: moved(wall.to),
                ..wall
            }),
        }
    }

    /// The piece, and then each of its copies.
    fn images(self, symmetry: Symmetry) -> Vec<FieldPiece> {
        if matches!(self, FieldPiece::Marker(kind, _) if kind.is_single()) {
            return vec![self];
        }
        let images = symmetry.transforms().map(|transform| {
            let mut image = self.moved(|place| transform * place);
            if let FieldPiece::Wall(wall) = &mut image
                && transform.determinant() < 0.0
            {
                wall.bend = -wall.bend;
            }
            image
        });
        images.collect()
    }

    fn is_same_as(self, other: FieldPiece) -> bool {
        match (self, other) {
            (FieldPiece::Rock(one), FieldPiece::Rock(other)) => {
                one.radius == other.radius && is_same_place(one.at, other.at)
            }
            (FieldPiece::Marker(kind, at), FieldPiece::Marker(other_kind, other_at)) => {
                kind == other_kind && is_same_place(at, other_at)
            }
            (FieldPiece::Wall(one), FieldPiece::Wall(other)) => {
                let joins = |from, to| is_same_place(one.from, from) && is_same_place(one.to, to);
                (joins(other.from, other.to) || joins(other.to, other.from))
                    && one.radius == other.radius
                    && is_same_place(one.middle(), other.middle())
            }
            _ => false,
        }
    }

    /// Whether a file may have it on a field of this radius.
    fn fits(self, radius_units: u32) -> bool {
        match self {
            FieldPiece::Rock(Rock { at, .. }) | FieldPiece::Marker(_, at) => {
                is_in_field(at, radius_units)
            }
            FieldPiece::Wall(Wall { from, to, bend, .. }) => {
                from != to
                    && is_in_field(from, radius_units)
                    && is_in_field(to, radius_units)
                    && bend.abs() <= max_bend(radius_units) * UNIT
            }
        }
    }
}

/// Adds pieces and their copies, except outside the field and where the same piece is already.
pub(super) fn add_pieces(
    new: &[FieldPiece],
    symmetry: Symmetry,
    rules: &mut Rules,
) -> Result<(), EditRefusal> {
    let mut pieces = FieldPiece::all_of(rules);
    for piece in new.iter().flat_map(|piece| piece.images(symmetry)) {
        if piece.fits(rules.radius_units) && !pieces.iter().any(|old| old.is_same_as(piece)) {
            pieces.push(piece);
        }
        if pieces.len() > MAX_PIECES {
            break;
        }
    }
    set_pieces(pieces, rules);
    require_within_limits(rules)
}

/// Puts another piece in the place of the one with this index, and changes its copies alike.
pub(super) fn change_piece(index: usize, to: FieldPiece, symmetry: Symmetry, rules: &mut Rules) {
    let before = FieldPiece::all_of(rules);
    let to = to.moved(|place| within_field(place, rules.radius_units));
    let images = to.images(symmetry);
    let Some(&from) = before.get(index) else {
        return;
    };
    if !images.iter().all(|image| image.fits(rules.radius_units)) {
        return;
    }

    let mut pieces = before.clone();
    for (old, new) in from.images(symmetry).into_iter().zip(images).skip(1) {
        if let Some(copy) = before.iter().position(|piece| piece.is_same_as(old)) {
            pieces[copy] = new;
        }
    }
    pieces[index] = to;
    set_pieces(pieces, rules);
}

/// Removes the pieces with these indices, and their copies.
pub(super) fn remove_pieces(indices: &[usize], symmetry: Symmetry, rules: &mut Rules) {
    let mut pieces = FieldPiece::all_of(rules);
    let picked = indices.iter().filter_map(|&index| pieces.get(index));
    let doomed: Vec<FieldPiece> = picked.flat_map(|piece| piece.images(symmetry)).collect();
    pieces.retain(|&piece| !doomed.iter().any(|other| other.is_same_as(piece)));
    set_pieces(pieces, rules);
}

/// Drops what a smaller field has no room for. What a stage has only one of is moved inside instead.
pub(super) fn fit_pieces_into_field(rules: &mut Rules) {
    let radius = rules.radius_units;
    let fitted = FieldPiece::all_of(rules)
        .into_iter()
        .filter_map(|piece| match piece {
            _ if piece.fits(radius) => Some(piece),
            FieldPiece::Marker(kind, _) if kind.is_single() => {
                Some(piece.moved(|place| within_field(place, radius)))
            }
            FieldPiece::Rock(_) | FieldPiece::Wall(_) | FieldPiece::Marker(..) => None,
        });
    set_pieces(fitted.collect(), rules);
}

/// The inverse of [`FieldPiece::all_of`]. Of two starts the later stays, and a goal goes with its partner.
fn set_pieces(pieces: Vec<FieldPiece>, rules: &mut Rules) {
    rules.rocks.clear();
    rules.walls.clear();
    let mut places = Places::default();
    let [mut red_goal, mut blue_goal] = [None; 2];

    for piece in pieces {
        match piece {
            FieldPiece::Rock(rock) => rules.rocks.push(rock),
            FieldPiece::Wall(wall) => rules.walls.push(wall),
            FieldPiece::Marker(kind, at) => match kind {
                MarkerKind::Start => places.start = Some(at),
                MarkerKind::Finish => places.finish = Some(at),
                MarkerKind::Pellet => places.food.push(PlacedFood { at, item: None }),
                MarkerKind::Item(item) => places.food.push(PlacedFood {
                    at,
                    item: Some(item),
                }),
                MarkerKind::Lantern => places.lanterns.push(at),
                MarkerKind::Goal(Team::Red) => red_goal = Some(at),
                MarkerKind::Goal(_) => blue_goal = Some(at),
            },
        }
    }
    places.goals = red_goal.zip(blue_goal).map(<[Point; 2]>::from);
    rules.places = places;
}

fn require_within_limits(rules: &Rules) -> Result<(), EditRefusal> {
    if rules.rocks.len() > MAX_ROCKS {
        Err(EditRefusal::TooManyRocks)
    } else if rules.walls.len() > MAX_WALLS {
        Err(EditRefusal::TooManyWalls)
    } else if rules.places.food.len() > MAX_PLACED_FOOD {
        Err(EditRefusal::TooMuchFood)
    } else if rules.places.lanterns.len() > MAX_LANTERNS {
        Err(EditRefusal::TooManyLanterns)
    } else {
        Ok(())
    }
}
