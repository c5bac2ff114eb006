mod attack;
mod golden;
mod grid;
mod npcs;
mod rules;

use super::*;

const RIGHT: Angle = Angle(0);
const DOWN: Angle = Angle(1 << 14);
const LEFT: Angle = Angle(1 << 15);

/// A field of this radius with nothing on it.
fn bare(radius: u32) -> World {
    World::new(
        Rules {
            radius,
            population: 0,
            pellets: 0,
            items: 0,
            ..Rules::endless(1)
        },
        1,
        Tick(0),
        &[],
    )
}

impl World {
    /// Adds a solid, straight snake that holds its course, with its head at these units.
    fn put(&mut self, who: Owner, (x, y): (i32, i32), facing: Angle, segments: u16) -> SnakeId {
        let id = self.spawn(who, Point::units(x, y), segments);
        let snake = &mut self.snakes[usize::from(id.slot)];
        snake.trim_to(0, &mut self.bodies);
        (snake.inventory, snake.is_brain_driving) = (Inventory::default(), false);
        snake.head = Head {
            facing,
            steer: Steer {
                heading: facing.into(),
                boost: false,
            },
            effects: Effects(0),
            ..snake.head
        };
        for behind in 0..i32::from(segments) {
            let at = (snake.head.at - facing.offset(behind * SEGMENT_SPACING)).rounded();
            snake.trail.push_back(at);
            self.bodies.insert(snake::BodySegment { at, slot: id.slot });
        }
        id
    }

    fn player(&mut self, at: (i32, i32), facing: Angle, segments: u16) -> SnakeId {
        self.put(
            Owner::Player(PlayerId(self.snakes.len() as u16)),
            at,
            facing,
            segments,
        )
    }

    fn run(&mut self, ticks: i32) -> Vec<ArenaEvent> {
        (0..ticks).fold(Vec::new(), |mut events, _| {
            self.step(&[]);
            events.extend(self.events());
            events
        })
    }

    fn drive(&mut self, id: SnakeId, toward: Angle, boost: bool, attack: bool) {
        self.apply_order(
            id,
            Order::Drive(Input {
                steer: Steer {
                    heading: toward.into(),
                    boost,
                },
                attack,
            }),
        );
    }

    fn head(&self, id: SnakeId) -> Head {
        self.snake(id).expect("it lives").head
    }

    fn food_value(&self) -> u32 {
        let mut sum = 0;
        self.food_in(Area::around(Point::ZERO, self.field.radius), |morsel| {
            if let FoodKind::Pellet { value, .. } = morsel.kind {
                sum += u32::from(value);
            }
        });
        sum
    }

    fn lay_pellet(&mut self, (x, y): (i32, i32), value: u8) {
        self.food.place(
            Point::units(x, y),
            FoodKind::Pellet { value, hue: 0 },
            &self.field,
        );
    }

    /// Checks that the grid and the totals say what the snakes and the food themselves do.
    pub(crate) fn assert_consistent(&self) {
        let (everywhere, mut indexed, mut pellets) = (
            Area::around(Point::ZERO, 2 * self.rules.radius as i32 * UNIT),
            Vec::new(),
            0,
        );
        self.segments_in(everywhere, |at, snake| indexed.push((snake.id, at)));
        self.food_in(everywhere, |morsel| {
            pellets += u32::from(matches!(morsel.kind, FoodKind::Pellet { .. }))
        });
        let mut held: Vec<_> = self
            .snakes()
            .flat_map(|snake| snake.trail.iter().map(|&at| (snake.id, at)))
            .collect();
        indexed.sort_unstable();
        held.sort_unstable();
        assert_eq!(indexed, held);
        let players = self
            .snakes()
            .filter(|snake| snake.owner.player().is_some())
            .count() as u32;
        assert_eq!(
            self.totals(),
            Totals {
                players,
                npcs: self.snakes().count() as u32 - players,
                food: pellets,
                segments: held.len() as u32
            }
        );
    }
}

fn deaths(events: &[ArenaEvent]) -> Vec<(SnakeId, DeathCause)> {
    events
        .iter()
        .filter_map(|event| {
            if let ArenaEvent::Died { snake, cause, .. } = *event {
                Some((snake, cause))
            } else {
                None
            }
        })
        .collect()
}
