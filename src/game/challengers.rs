//! The NPCs of a round that has a prize. They fill a small room up, and its teams.
//!
//! Unlike other NPCs, each keeps its name, its team and its points through its deaths, and waits
//! after one as a player does. The same few turn up in every game.

use crate::arena::{MAX_CHALLENGERS, Owner, Rules, Snake, SnakeId, Team, World};
use crate::untrusted::at_most;
use serde::{Deserialize, Serialize};

/// Spreads the challengers over the NPCs' names. It is odd, so no two get the same one.
const NAME_STRIDE: u8 = 37;
const FIRST_NAME: u8 = 101;

/// One NPC that plays for the prize.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Challenger {
    /// It picks its name and skin.
    pub number: u8,
    pub team: Option<Team>,
    pub points: u32,
    pub kills: u16,
    pub snake: Option<SnakeId>,
    /// How much longer it waits for a snake.
    pub wait_ticks: i32,
}

/// The challengers of one round, in the order in which they came.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Challengers {
    #[serde(deserialize_with = "at_most::<{ MAX_CHALLENGERS as usize }, _, _>")]
    pub all: Vec<Challenger>,
}

impl Challenger {
    pub fn owner(&self) -> Owner {
        Owner::Challenger(self.number, self.team)
    }
}

impl Challengers {
    /// Adds and removes challengers, so that with `people`, given by their teams, the round is as
    /// full as its rules ask. Returns the snakes of those that go.
    pub fn line_up(
        &mut self,
        rules: &Rules,
        teams: &[Team],
        people: &[Option<Team>],
    ) -> Vec<SnakeId> {
        let mut wanted = wanted_teams(rules, teams, people);
        let is_needless = |challenger: &mut Challenger| {
            let place = wanted.iter().position(|&team| team == challenger.team);
            place.map(|index| wanted.remove(index)).is_none()
        };
        let gone = self
            .all
            .extract_if(.., is_needless)
            .filter_map(|challenger| challenger.snake)
            .collect();

        for team in wanted {
            let number = self.free_number();
            self.all.push(Challenger {
                number,
                team,
                points: 0,
                kills: 0,
                snake: None,
                wait_ticks: 0,
            });
        }
        gone
    }

    pub fn find_mut(&mut self, owner: Owner) -> Option<&mut Challenger> {
        self.all
            .iter_mut()
            .find(|challenger| challenger.owner() == owner)
    }

    pub fn has_any_in(&self, team: Team) -> bool {
        self.all.iter().any(|one| one.team == Some(team))
    }

    /// Whether their snakes are just the challengers' snakes of this world.
    pub fn agree_with(&self, world: &World) -> bool {
        let mut snakes = world
            .snakes()
            .filter(|snake| matches!(snake.owner, Owner::Challenger(..)));
        let is_listed = |snake: &Snake| self.all.iter().any(|one| one.snake == Some(snake.id));
        let is_own = |one: &Challenger| {
            let snake = one.snake.and_then(|id| world.snake(id));
            snake.is_none_or(|snake| snake.owner == one.owner())
        };
        snakes.all(is_listed) && self.all.iter().all(is_own)
    }

    fn free_number(&self) -> u8 {
        let mut numbers =
            (0..=u8::MAX).map(|index| index.wrapping_mul(NAME_STRIDE).wrapping_add(FIRST_NAME));
        let is_free = |number: &u8| self.all.iter().all(|one| one.number != *number);
        numbers.find(is_free).unwrap_or(FIRST_NAME)
    }
}

/// The team of each challenger that a round should have. Each goes to the smallest team.
fn wanted_teams(rules: &Rules, teams: &[Team], people: &[Option<Team>]) -> Vec<Option<Team>> {
    let size_of = |team: Team| people.iter().filter(|&&one| one == Some(team)).count();
    let mut sizes: Vec<usize> = teams.iter().map(|&team| size_of(team)).collect();

    let population = usize::from(rules.population);
    let full_count = match sizes.iter().max() {
        Some(&largest) => teams.len() * largest.max(population.div_ceil(teams.len())),
        None => population,
    };
    let count = rules
        .npcs
        .map_or(full_count.saturating_sub(people.len()), usize::from);

    let mut wanted = Vec::new();
    for _ in 0..count.min(MAX_CHALLENGERS.into()) {
        let smallest = teams.iter().zip(&mut sizes).min_by_key(|(_, size)| **size);
        wanted.push(smallest.map(|(&team, size)| {
            *size += 1;
            team
        }));
    }
    wanted
}
