//! The numbers that stand for each thing in a frame, and back.
//!
//! These numbers are the format, whatever becomes of the game's own types: add to the tables, and
//! never reorder them. Reading refuses what no game could have shown.

use super::list::ListEntry;
use crate::arena::{
    Angle, BumperState, Effect, Effects, Food, FoodKind, Gait, Head, Heading, Item, MAX_SEGMENTS,
    Owner, PlayerId, Point, Prey, PreyId, SnakeId, Steer, Team, Temper, UNIT, Venom, ViewShape,
};
use crate::game::Subject;
use crate::replay::frame::{RecordedSnake, ReplayFrame};

/// What moves is placed to a quarter of a unit.
const STEPS_PER_UNIT: i32 = 4;
const STEP: i32 = UNIT / STEPS_PER_UNIT;
/// No place is further from the middle along either axis.
const MAX_COORDINATE_UNITS: i32 = 240_000;
/// A direction is one of 512, and that of the eyes one of 32.
const FACING_STEP: i32 = Angle::TURN / 512;
const GAZE_STEP: u8 = 8;

const STANDARD_VIEW_WIDTH: i32 = 1280;

const ITEMS: [Item; 6] = [
    Item::Feast,
    Item::Magnet,
    Item::Haste,
    Item::Ghost,
    Item::Scope,
    Item::Fang,
];
const TEAMS: [Option<Team>; 5] = [
    None,
    Some(Team::Red),
    Some(Team::Blue),
    Some(Team::Yellow),
    Some(Team::Violet),
];
const GAITS: [Gait; 3] = [Gait::Drifting, Gait::Fleeing, Gait::Tired];
/// A snake's flags have a bit for its boost, and above that one for each of these.
const EFFECTS: [Effect; 11] = [
    Effect::Magnet,
    Effect::Haste,
    Effect::Ghost,
    Effect::Scope,
    Effect::Fang,
    Effect::Slowed,
    Effect::Newborn,
    Effect::ChargeWarning,
    Effect::VolleyWarning,
    Effect::Grazing,
    Effect::Laden,
];
/// The flag of a snake whose bumpers are on. The bits below it are kept for effects.
const BUMPERS_FLAG: i32 = 1 << 17;

/// No key. The field's radius, the kind of subject, and three numbers that say which it is. For a
/// snake the last is how much wider than [`STANDARD_VIEW_WIDTH`] the view was.
pub type SettingEntry = ListEntry<0, 5>;
/// Slot, generation, kind of owner and its number. X, y, facing, gaze, flags, length, score, kills.
pub type SnakeEntry = ListEntry<4, 8>;
/// Slot and generation.
pub type DeathEntry = ListEntry<2, 0>;
/// X and y in whole units, and a pellet's value and hue. An item has no value, and its number.
pub type FoodEntry = ListEntry<4, 0>;
/// The shooter's slot, the direction, and the tick at which it is spent. X and y.
pub type VenomEntry = ListEntry<3, 2>;
/// The id. X, y, facing, speed and gait.
pub type PreyEntry = ListEntry<1, 5>;

pub fn setting_entry(frame: &ReplayFrame) -> SettingEntry {
    let radius = frame.field_radius / STEP;
    let (width, _) = frame.view_shape.size();
    let place = |at: Point, segments: u16| [radius, 1, steps(at.x), steps(at.y), segments.into()];
    let fields = match frame.subject {
        Subject::Own(id) | Subject::Swimmer(id) | Subject::Following(id) => [
            radius,
            0,
            id.slot.into(),
            id.generation.into(),
            width - STANDARD_VIEW_WIDTH,
        ],
        Subject::Place { at, segments } => place(at, segments),
        Subject::Firefly(player) => {
            let own = frame
                .fireflies
                .iter()
                .find(|firefly| firefly.player == player);
            place(
                own.map_or(Point::ZERO, |firefly| firefly.at),
                Subject::WIDE_VIEW_SEGMENTS,
            )
        }
    };
    ListEntry { key: [], fields }
}

/// A frame with its field's radius, its subject and its view's shape, and nothing in it.
pub fn setting(entry: SettingEntry) -> Option<ReplayFrame> {
    let [radius, kind, first, second, third] = entry.fields;
    let subject = match kind {
        0 => Subject::Following(snake_id(first, second)?),
        1 => Subject::Place {
            at: point_of_steps(first, second)?,
            segments: length(third)?,
        },
        _ => return None,
    };
    let extra_width = if subject.snake().is_some() { third } else { 0 };
    Some(ReplayFrame {
        field_radius: point_of_steps(radius, 0)?.x.max(0),
        subject,
        view_shape: ViewShape::of_width(STANDARD_VIEW_WIDTH.saturating_add(extra_width)),
        ..ReplayFrame::default()
    })
}

pub fn snake_entry(snake: &RecordedSnake) -> SnakeEntry {
    let RecordedSnake { id, head, .. } = snake;
    let [owner_kind, owner_number] = owner_numbers(snake.owner);
    let mut flags = i32::from(head.is_racing());
    for (index, effect) in EFFECTS.into_iter().enumerate() {
        flags |= i32::from(head.effects.has(effect)) << (index + 1);
    }
    if head.bumpers.is_on() {
        flags |= BUMPERS_FLAG;
    }

    ListEntry {
        key: [
            id.slot.into(),
            id.generation.into(),
            owner_kind,
            owner_number,
        ],
        fields: [
            steps(head.at.x),
            steps(head.at.y),
            facing_steps(head.facing),
            (head.steer.heading.0.wrapping_add(GAZE_STEP / 2) / GAZE_STEP).into(),
            flags,
            head.segments.into(),
            snake.score as i32,
            snake.kills.into(),
        ],
    }
}

/// The snake, without its body.
pub fn snake(entry: SnakeEntry) -> Option<RecordedSnake> {
    let [slot, generation, owner_kind, owner_number] = entry.key;
    let [x, y, facing, gaze, flags, segments, score, kills] = entry.fields;
    let owner = owner_of([owner_kind, owner_number])?;
    let mut effects = Effects::default();
    for (index, effect) in EFFECTS.into_iter().enumerate() {
        if flags & (1 << (index + 1)) != 0 {
            effects.insert(effect);
        }
    }

    let bumpers = if flags & BUMPERS_FLAG == 0 {
        BumperState::Unused
    } else {
        BumperState::On
    };

    let head = Head {
        at: point_of_steps(x, y)?,
        facing: angle_of_steps(facing),
        segments: length(segments)?,
        steer: Steer {
            heading: Heading((gaze as u8).wrapping_mul(GAZE_STEP)),
            boost: flags & 1 != 0,
        },
        effects,
        bumpers,
        ..Head::default()
    };
    Some(RecordedSnake {
        id: snake_id(slot, generation)?,
        owner,
        head,
        score: score as u32,
        kills: kills.try_into().ok()?,
        body: Vec::new(),
    })
}

/// The kind of an owner, and its number. Each team's challengers are a kind.
pub fn owner_numbers(owner: Owner) -> [i32; 2] {
    match owner {
        Owner::Player(PlayerId(number)) => [0, number.into()],
        Owner::Npc(number, _) => [1, number.into()],
        Owner::Escort(number) => [2, number.into()],
        Owner::Boss => [3, 0],
        Owner::Challenger(number, team) => [4 + team_number(team), number.into()],
    }
}

pub fn owner_of([kind, number]: [i32; 2]) -> Option<Owner> {
    Some(match kind {
        0 => Owner::Player(PlayerId(number.try_into().ok()?)),
        1 => npc(number.try_into().ok()?),
        2 => Owner::Escort(number.try_into().ok()?),
        3 => Owner::Boss,
        _ => Owner::Challenger(number.try_into().ok()?, team_of(kind.checked_sub(4)?)?),
    })
}

pub fn team_number(team: Option<Team>) -> i32 {
    number_in(&TEAMS, team)
}

/// `None` for a number that is neither a team's nor that of no team.
pub fn team_of(number: i32) -> Option<Option<Team>> {
    numbered(&TEAMS, number)
}

/// An NPC's temper does not show, so it is not kept.
pub fn npc(number: u8) -> Owner {
    Owner::Npc(number, Temper::Grazer)
}

pub fn death_entry(id: &SnakeId) -> DeathEntry {
    ListEntry {
        key: [id.slot.into(), id.generation.into()],
        fields: [],
    }
}

pub fn death(entry: DeathEntry) -> Option<SnakeId> {
    let [slot, generation] = entry.key;
    snake_id(slot, generation)
}

pub fn food_entry(food: &Food) -> FoodEntry {
    let (x, y) = food.at.to_units();
    let key = match food.kind {
        FoodKind::Pellet { value, hue } => [x, y, value.max(1).into(), hue.into()],
        FoodKind::Item(item) => [x, y, 0, number_in(&ITEMS, item)],
    };
    ListEntry { key, fields: [] }
}

pub fn food(entry: FoodEntry) -> Option<Food> {
    let [x, y, value, variety] = entry.key;
    let kind = match value {
        0 => FoodKind::Item(numbered(&ITEMS, variety)?),
        _ => FoodKind::Pellet {
            value: value.try_into().ok()?,
            hue: variety.try_into().ok()?,
        },
    };
    Some(Food {
        at: point_of_units(x, y)?,
        kind,
    })
}

pub fn venom_entry(shot: &Venom, tick: u32) -> VenomEntry {
    let spent_tick = tick + u32::from(shot.ticks_left);
    ListEntry {
        key: [
            shot.shooter.slot.into(),
            facing_steps(shot.direction),
            spent_tick as i32,
        ],
        fields: [steps(shot.at.x), steps(shot.at.y)],
    }
}

pub fn venom(entry: VenomEntry, tick: u32) -> Option<Venom> {
    let [slot, direction, spent_tick] = entry.key;
    let [x, y] = entry.fields;
    Some(Venom {
        shooter: snake_id(slot, 0)?,
        at: point_of_steps(x, y)?,
        direction: angle_of_steps(direction),
        ticks_left: (spent_tick as u32).checked_sub(tick)?.try_into().ok()?,
    })
}

pub fn prey_entry(prey: &Prey) -> PreyEntry {
    ListEntry {
        key: [prey.id.0.into()],
        fields: [
            steps(prey.at.x),
            steps(prey.at.y),
            facing_steps(prey.facing),
            i32::from(prey.speed) / STEP,
            number_in(&GAITS, prey.gait),
        ],
    }
}

pub fn prey(entry: PreyEntry) -> Option<Prey> {
    let [x, y, facing, speed, gait] = entry.fields;
    let facing = angle_of_steps(facing);
    Some(Prey {
        id: PreyId(entry.key[0].try_into().ok()?),
        at: point_of_steps(x, y)?,
        facing,
        heading: facing.into(),
        speed: speed.checked_mul(STEP)?.try_into().ok()?,
        gait: numbered(&GAITS, gait)?,
    })
}

/// `None` for a place that is far outside every field.
pub fn point_of_units(x: i32, y: i32) -> Option<Point> {
    point_of_steps(
        x.checked_mul(STEPS_PER_UNIT)?,
        y.checked_mul(STEPS_PER_UNIT)?,
    )
}

pub fn point_of_steps(x: i32, y: i32) -> Option<Point> {
    let limit = MAX_COORDINATE_UNITS * STEPS_PER_UNIT;
    let is_in_range = [x, y].iter().all(|steps| (-limit..=limit).contains(steps));
    is_in_range.then(|| Point {
        x: x * STEP,
        y: y * STEP,
    })
}

pub fn steps(subunits: i32) -> i32 {
    subunits.saturating_add(STEP / 2).div_euclid(STEP)
}

pub fn facing_steps(angle: Angle) -> i32 {
    i32::from(angle.turned(FACING_STEP / 2).0) / FACING_STEP
}

pub fn angle_of_steps(steps: i32) -> Angle {
    Angle(steps.wrapping_mul(FACING_STEP) as u16)
}

fn snake_id(slot: i32, generation: i32) -> Option<SnakeId> {
    Some(SnakeId {
        slot: slot.try_into().ok()?,
        generation: generation.try_into().ok()?,
    })
}

fn length(segments: i32) -> Option<u16> {
    Some(u16::try_from(segments).ok()?.min(MAX_SEGMENTS))
}

/// A test checks that each table has every variant.
fn number_in<T: PartialEq>(table: &[T], variant: T) -> i32 {
    table
        .iter()
        .position(|known| *known == variant)
        .unwrap_or(0) as i32
}

fn numbered<T: Copy>(table: &[T], number: i32) -> Option<T> {
    table.get(usize::try_from(number).ok()?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use enum_map::EnumMap;
    use strum::VariantArray;

    #[test]
    fn the_shape_of_the_view_is_kept() {
        let frame = ReplayFrame {
            subject: Subject::Following(SnakeId::default()),
            view_shape: ViewShape::of_screen(390.0, 844.0),
            ..ReplayFrame::default()
        };

        assert_eq!(setting(setting_entry(&frame)), Some(frame));
    }

    #[test]
    fn bumpers_are_kept_while_they_are_on() {
        for bumpers in [BumperState::Unused, BumperState::On, BumperState::Used] {
            let recorded = RecordedSnake {
                id: SnakeId::default(),
                owner: Owner::Player(PlayerId(1)),
                head: Head {
                    bumpers,
                    ..Head::default()
                },
                score: 0,
                kills: 0,
                body: Vec::new(),
            };

            let read = snake(snake_entry(&recorded)).unwrap();

            assert_eq!(read.head.bumpers.is_on(), bumpers.is_on());
        }
    }

    #[test]
    fn every_item_and_every_visible_effect_has_a_number() {
        assert!(Item::VARIANTS.iter().all(|item| ITEMS.contains(item)));

        let every_effect = EnumMap::<Effect, ()>::default()
            .into_iter()
            .map(|(effect, ())| effect);
        let unnumbered: Vec<Effect> = every_effect.filter(|one| !EFFECTS.contains(one)).collect();
        assert_eq!(unnumbered, [Effect::Reloading]);
    }
}
