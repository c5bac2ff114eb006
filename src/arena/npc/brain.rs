//! One snake's AI: its role, its skill, and the stages of a decision.

use super::avoidance::safest_steer;
use super::contesting::{contest, race};
use super::foraging::{chase_prey, graze, scavenge, search_area, wander};
use super::hunting::Hunter;
use super::intent::{Intent, escape_encirclement, flee};
use super::{ObservedSnake, Senses, Surroundings};
use crate::arena::{
    Angle, Area, Difficulty, Effect, GameRng, Head, Input, Inventory, Item, Owner, START_SEGMENTS,
    Steer, Temper, UNIT,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// An escort that is further than this from the boss goes back to it.
const ESCORT_RANGE: i32 = 800 * UNIT;
/// A brain spends mass on boost and venom only while its snake is longer than this.
const RESERVE_SEGMENTS: u16 = START_SEGMENTS + 2;
/// Smaller changes of heading are ignored, so that a snake does not jitter.
const MIN_HEADING_CHANGE: i32 = Angle::degrees(4);

/// In the dark, no brain sees further than this.
const DARK_SIGHT_RANGE: i32 = 220 * UNIT;

/// The job that a brain does, which decides what it wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum BrainRole {
    Npc(Temper),
    /// Keeps a player's snake alive. It seeks no food, spends nothing and picks no fights.
    Autopilot,
    /// Hunts, but stays near the boss.
    Escort,
    /// Plays for the prize, or races to the finish.
    Challenger,
    /// Follows the nearest player. The boss's attacks are not the brain's work.
    Boss,
}

impl BrainRole {
    /// Whether it may use items, and spend mass on boost and venom.
    fn may_spend(self) -> bool {
        match self {
            BrainRole::Npc(_) | BrainRole::Escort | BrainRole::Challenger => true,
            BrainRole::Autopilot | BrainRole::Boss => false,
        }
    }
}

/// How well a brain sees and aims. This is all that the difficulty changes.
#[derive(Clone, Copy, Debug)]
struct BrainSkill {
    sight_range: i32,
    /// How far ahead it predicts the paths of other heads.
    foresight_ticks: i32,
    /// The largest angle by which it misses when it hunts.
    max_aim_error: i32,
    /// It fails to avoid other snakes in one decision out of this many.
    lapse_odds: Option<u32>,
}

impl From<Difficulty> for BrainSkill {
    fn from(difficulty: Difficulty) -> BrainSkill {
        match difficulty {
            Difficulty::Easy => BrainSkill {
                sight_range: 200 * UNIT,
                foresight_ticks: 0,
                max_aim_error: Angle::degrees(14),
                lapse_odds: Some(5),
            },
            Difficulty::Normal => BrainSkill {
                sight_range: 280 * UNIT,
                foresight_ticks: 20,
                max_aim_error: Angle::degrees(6),
                lapse_odds: Some(14),
            },
            Difficulty::Hard => BrainSkill {
                sight_range: 340 * UNIT,
                foresight_ticks: 44,
                max_aim_error: Angle::degrees(1),
                lapse_odds: None,
            },
        }
    }
}

/// The AI of one snake, with the little that it remembers between decisions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Brain {
    role: BrainRole,
    difficulty: Difficulty,
    hunter: Hunter,
}

/// What a brain has chosen to do.
pub struct Decision {
    /// The controls to hold until the next decision.
    pub input: Input,
    /// An item to use now.
    pub item: Option<Item>,
}

impl Brain {
    /// The brain of an ordinary NPC.
    pub fn new(temper: Temper, difficulty: Difficulty) -> Brain {
        Brain::with_role(BrainRole::Npc(temper), difficulty)
    }

    /// A brain that plays for the prize, or races to the finish.
    pub fn challenger(difficulty: Difficulty) -> Brain {
        Brain::with_role(BrainRole::Challenger, difficulty)
    }

    /// The brain for a new snake. The autopilot and the boss always have the best skill.
    pub(in crate::arena) fn for_owner(owner: Owner, difficulty: Difficulty) -> Brain {
        match owner {
            Owner::Player(_) => Brain::with_role(BrainRole::Autopilot, Difficulty::Hard),
            Owner::Npc(_, temper) => Brain::new(temper, difficulty),
            Owner::Escort(_) => Brain::with_role(BrainRole::Escort, difficulty),
            Owner::Challenger(..) => Brain::challenger(difficulty),
            Owner::Boss => Brain::with_role(BrainRole::Boss, Difficulty::Hard),
        }
    }

    /// Whether the snake of `owner` could have this brain.
    pub(in crate::arena) fn is_possible_for(&self, owner: Owner) -> bool {
        self.role == Brain::for_owner(owner, self.difficulty).role && self.hunter.is_possible()
    }

    fn with_role(role: BrainRole, difficulty: Difficulty) -> Brain {
        Brain {
            role,
            difficulty,
            hunter: Hunter::default(),
        }
    }

    pub(in crate::arena) fn food_search_area(&self, head: &Head) -> Area {
        search_area(head, BrainSkill::from(self.difficulty).sight_range)
    }

    /// Makes one decision: the input to hold until the next one, and perhaps an item to use now.
    /// `surroundings` is overwritten with what it saw.
    pub fn think(
        &mut self,
        me: &ObservedSnake,
        inventory: &Inventory,
        senses: &impl Senses,
        surroundings: &mut Surroundings,
        rng: &mut GameRng,
    ) -> Decision {
        let mut skill = BrainSkill::from(self.difficulty);
        if senses.field().is_dark {
            skill.sight_range = skill.sight_range.min(DARK_SIGHT_RANGE);
        }
        surroundings.scan(me, senses, skill.sight_range, skill.foresight_ticks);

        let mut intent = self.choose_intent(me, senses, surroundings, skill.sight_range);
        if !self.role.may_spend() || !can_spare_mass(&me.head) {
            intent.boost = false;
            intent.attack = false;
        }

        if intent.is_hunting {
            let aim_error = rng.random_range(-skill.max_aim_error..=skill.max_aim_error);
            intent.direction = intent.direction.turned(aim_error);
            // A hunter means to be where another head is going.
            surroundings.shorten_paths();
        }
        if let Some(odds) = skill.lapse_odds
            && rng.random_ratio(1, odds)
        {
            surroundings.ignore_snakes();
        }

        let safest = safest_steer(&me.head, &intent, surroundings, senses.field());
        let input = Input {
            steer: without_jitter(&me.head, safest.steer),
            attack: intent.attack,
        };
        let item = if self.role.may_spend() {
            let mut items = inventory.items();
            items.find(|&item| intent.calls_for(item, safest.is_crash_imminent))
        } else {
            None
        };
        Decision { input, item }
    }

    /// What the snake wants: first to escape, then what its role asks for, then prey, and otherwise food.
    fn choose_intent(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        surroundings: &Surroundings,
        sight_range: i32,
    ) -> Intent {
        if let Some(intent) = escape_encirclement(surroundings) {
            return intent;
        }
        if let Some(intent) = self.intent_of_role(me, senses, surroundings, sight_range) {
            return intent;
        }
        if let Some(intent) = chase_prey(&me.head, senses, sight_range) {
            return intent;
        }

        let mut intent = graze(&me.head, senses, sight_range);
        if self.role != BrainRole::Npc(Temper::Scavenger) {
            // Only scavengers race for rich food.
            intent.boost = false;
        }
        intent
    }

    fn intent_of_role(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        surroundings: &Surroundings,
        sight_range: i32,
    ) -> Option<Intent> {
        let head = &me.head;
        match self.role {
            BrainRole::Autopilot => {
                Some(flee(head, surroundings).unwrap_or_else(|| wander(head, senses.field())))
            }
            BrainRole::Npc(Temper::Grazer) => flee(head, surroundings),
            BrainRole::Npc(Temper::Scavenger) => scavenge(head, senses, sight_range),
            BrainRole::Npc(Temper::Hunter) => self.hunter.hunt(me, senses, surroundings),
            BrainRole::Escort => {
                if let Some(boss) = senses.boss()
                    && !boss.at.is_within(ESCORT_RANGE, head.at)
                {
                    return Some(Intent::making_for(head, boss.at, senses.field()));
                }
                self.hunter.hunt(me, senses, surroundings)
            }
            BrainRole::Challenger => match &senses.field().course {
                Some(course) => Some(race(course, head)),
                None => contest(senses.prize()?, me, senses.field(), surroundings),
            },
            BrainRole::Boss => {
                let target = senses.hunt_target(me)?;
                Some(Intent::making_for(head, target.head.at, senses.field()))
            }
        }
    }
}

fn can_spare_mass(head: &Head) -> bool {
    head.segments > RESERVE_SEGMENTS || head.effects.has(Effect::Haste)
}

/// Keeps the present heading in place of one that hardly differs from it.
fn without_jitter(head: &Head, mut steer: Steer) -> Steer {
    let change = Angle::from(head.steer.heading).turn_to(steer.heading.into());
    if change.abs() < MIN_HEADING_CHANGE {
        steer.heading = head.steer.heading;
    }
    steer
}
