//! The daily stage: an arena, a goal and a twist that follow from a date, and from nothing else.
//!
//! This writes an ordinary stage file, in whole numbers only, so every machine writes the same one.
//! Results are saved under its id, so a date's stage must never change; a test holds it to that.

mod arenas;
mod maze;
mod writing;

use crate::arena::{GameRng, Twist};
use crate::time_zone;
use jiff::Timestamp;
use jiff::civil::Date;
use rand::{RngExt, SeedableRng};
use writing::pick;

/// What a player types for today's.
pub const DAILY_NAME: &str = "daily";

/// The ground, the ink, the light and the motif.
const PALETTES: [[&str; 4]; 6] = [
    ["#221419", "#58303a", "#ffb08a", "shell"],
    ["#081a17", "#1d4a3f", "#b8ff9a", "rings"],
    ["#141226", "#39336b", "#c9a2ff", "hemp"],
    ["#1d1810", "#4f4020", "#ffd66b", "shell"],
    ["#1a1c22", "#3d424e", "#ffe6b8", "sand"],
    ["#101a2b", "#2b4468", "#ffc46b", "waves"],
];

/// The goals, which take turns. Five of them put another on each weekday from week to week.
const GOALS: [DailyGoal; 5] = [
    DailyGoal::Maze,
    DailyGoal::Grow,
    DailyGoal::Hunt,
    DailyGoal::Score,
    DailyGoal::Survive,
];

/// What a day's stage asks for.
#[derive(Clone, Copy)]
enum DailyGoal {
    Maze,
    Grow,
    Hunt,
    Score,
    Survive,
}

/// The stage of one date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyStage(pub Date);

impl DailyStage {
    /// By this machine's calendar.
    pub fn today() -> DailyStage {
        let now = Timestamp::now();
        DailyStage(time_zone::offset_at(now).to_datetime(now).date())
    }

    /// The inverse of [`DailyStage::id`].
    pub fn of_id(id: &str) -> Option<DailyStage> {
        let date = id.strip_prefix(DAILY_NAME)?.strip_prefix('-')?;
        Some(DailyStage(date.parse().ok()?)).filter(|daily| daily.id() == id)
    }

    /// The id of today's in the place of any other day's. Any other id stays.
    pub fn renewed(id: &str) -> String {
        match DailyStage::of_id(id) {
            Some(_) => DailyStage::today().id(),
            None => id.into(),
        }
    }

    /// Such as `daily-2027-03-09`.
    pub fn id(self) -> String {
        format!("{DAILY_NAME}-{}", self.0)
    }

    pub fn day_before(self) -> Option<DailyStage> {
        self.0.yesterday().ok().map(DailyStage)
    }

    /// The text of its file.
    pub(super) fn source(self) -> String {
        let date = self.0;
        let day = date.duration_since(Date::ZERO).as_hours() / 24;
        let rng = &mut GameRng::seed_from_u64(day as u64);
        let goal = GOALS[day.rem_euclid(GOALS.len() as i64) as usize];

        let (twist, par_percent) = pick(goal.twists(), rng);
        let [ground, ink, light, motif] = pick(&PALETTES, rng);
        let field = match goal {
            DailyGoal::Maze => maze::tables(rng),
            DailyGoal::Grow | DailyGoal::Hunt | DailyGoal::Score | DailyGoal::Survive => {
                arenas::tables(rng)
            }
        };
        let play = goal.tables(twist, par_percent, rng);
        let twist: &str = twist.into();
        format!(
            r#"version = 3
name.en = "Daily {date}"
name.ja = "日替わり {date}"
about.en = "The same arena, goal and twist for everyone today, and new ones tomorrow."
about.ja = "今日はみんな同じ場所、同じ目標、同じしかけ。明日はまた変わります。"
twist = "{twist}"

{field}
{play}
[palette]
ground = "{ground}"
ink = "{ink}"
light = "{light}"
motif = "{motif}"
"#
        )
    }
}

impl DailyGoal {
    /// Those that change how it is played, and neither give it away nor make it hopeless. Each comes
    /// with what it makes of the usual par, in percent.
    fn twists(self) -> &'static [(Twist, i32)] {
        use Twist::{Blink, Dark, Giants, Graze, Rush, Slow};
        match self {
            DailyGoal::Maze => &[(Dark, 120), (Dark, 120), (Giants, 80), (Slow, 140)],
            DailyGoal::Grow => &[(Dark, 100), (Rush, 60), (Graze, 100), (Blink, 120)],
            DailyGoal::Hunt => &[(Dark, 120), (Giants, 80), (Graze, 80)],
            DailyGoal::Score => &[(Rush, 75), (Giants, 70), (Slow, 120), (Blink, 100)],
            DailyGoal::Survive => &[(Dark, 100), (Slow, 70), (Giants, 400), (Blink, 100)],
        }
    }

    /// The tables for the snakes, the food and the goal.
    fn tables(self, twist: Twist, par_percent: i32, rng: &mut GameRng) -> String {
        let level = rng.random_range(0..4);
        let timed = |usual: i32| {
            let seconds = usual * par_percent / 100;
            format!("par_seconds = [{}, {seconds}]", seconds * 3 / 2)
        };
        let (population, hunters, goal) = match self {
            DailyGoal::Maze => (1, 0, format!("kind = \"reach\"\n{}", timed(55))),
            DailyGoal::Grow => {
                let (target, par) = (50 + 5 * level, timed(45 + 10 * level));
                (
                    8 + level,
                    2,
                    format!("kind = \"length\"\ntarget = {target}\n{par}"),
                )
            }
            DailyGoal::Hunt => {
                let (target, par) = (2 + level / 2, timed(50 + level / 2 * 25));
                (
                    13 + level,
                    1,
                    format!("kind = \"kills\"\ntarget = {target}\n{par}"),
                )
            }
            DailyGoal::Score => {
                let factor = if matches!(twist, Twist::Rush | Twist::Giants) {
                    2
                } else {
                    1
                };
                let (target, par) = (factor * (300 + 50 * level), timed(50 + 10 * level));
                (
                    8 + level,
                    3,
                    format!("kind = \"score\"\ntarget = {target}\n{par}"),
                )
            }
            DailyGoal::Survive => {
                let (target, score) = (60 + 10 * level, (175 + 25 * level) * par_percent / 100);
                let par = format!("par_score = [{score}, {}]", 2 * score);
                (
                    9 + level,
                    8,
                    format!("kind = \"survive\"\ntarget = {target}\n{par}"),
                )
            }
        };
        let (pellets, items) = if population == 1 { (300, 0) } else { (800, 6) };
        format!(
            "[snakes]
population = {population}
tempers = {{ grazers = 5, scavengers = 3, hunters = {hunters} }}

[food]
pellets = {pellets}
items = {items}

[goal]
{goal}
"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::{Stage, find_stage};
    use jiff::civil::date;

    /// If this fails, two releases disagree on a day's stage. Mend the code, and never this hash.
    #[test]
    fn a_date_gives_the_same_stage_on_every_machine_and_in_every_release() {
        let days =
            std::iter::successors(Some(DailyStage(date(2028, 12, 31))), |day| day.day_before());
        let sources: String = days.take(400).map(DailyStage::source).collect();

        assert_eq!(
            &blake3::hash(sources.as_bytes()).to_hex()[..16],
            "799680baaaca7e54"
        );
    }

    #[test]
    fn daily_is_today_s_stage_however_it_is_typed_and_only_a_real_date_has_one() {
        let before = DailyStage::today().id();
        let found = find_stage(" ＤＡＩＬＹ ", "nowhere".as_ref())
            .unwrap()
            .load()
            .unwrap();

        assert!([before, DailyStage::today().id()].contains(&found.id));
        assert!(found.is_built_in());
        assert_eq!(found.key(), found.id);
        for id in [
            "daily-2027-02-30",
            "daily-20270203",
            "daily-2027-02-03T10:00",
            "daily-",
        ] {
            assert_eq!(Stage::built_in(id), None, "{id}");
        }
    }
}
