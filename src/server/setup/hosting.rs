//! What a host chooses before a game, and how that becomes a server's configuration.
//!
//! The window and `toguro serve` both start their server from a [`Hosting`].

use crate::arena::Tick;
use crate::assets::{
    CAMPAIGN, DailyStage, Language, MIX_ARENAS, OwnStage, Stage, StageError, StageIdentity,
    read_own_stages,
};
use crate::bounded_text::Name;
use crate::game::{
    HostOptions, MAX_PLAYERS, MAX_PLAYLIST_STAGES, MIX_ROUNDS, Mode, Role, Run, RunId,
};
use crate::protocol::{ListedStage, MAX_LISTED_RUNS, MAX_SEATS};
use crate::server::{
    GameKind, GameSetup, HostKind, LanOptions, Passwords, ServerConfig, ServerReport,
};
use crate::store::{CampaignProgress, PickerPlace, Ranking, RankingEntry, SavedRules, Store};
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::path::Path;

const DEFAULT_STAGE: &str = "endless-small";
const SOLO_ROUND_SECONDS: u16 = 90;

/// The choices for a game on this machine's own server thread.
#[derive(Clone)]
pub struct Hosting {
    pub kind: GameKind,
    pub stage: StageChoice,
    /// The rest of the playlist.
    pub later_stages: Vec<StageChoice>,
    pub options: HostOptions,
    /// `None` picks one at random.
    pub seed: Option<u64>,
}

/// How much of an open game a host's new choices replace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleChange {
    /// Only who may join, or whether bumpers are allowed. The round goes on.
    Admission,
    /// The order of the playlist. The round goes on, and the points stay.
    Order,
    /// The stage that is due. The points stay.
    Stage,
    NewSeries,
}

/// A stage that is still to be read, or one that has been.
#[derive(Clone)]
pub enum StageChoice {
    /// A built-in stage's id, or a file's path.
    Named(String),
    /// One that the game's server has.
    Listed(ListedStage),
    Loaded(Box<Stage>),
}

impl StageChoice {
    pub fn id(&self) -> &str {
        match self {
            StageChoice::Named(id) => id,
            StageChoice::Listed(listed) => listed.id.as_str(),
            StageChoice::Loaded(stage) => &stage.id,
        }
    }

    /// The name to show.
    pub fn name(&self, language: Language) -> String {
        if let StageChoice::Listed(listed) = self {
            return listed.name.get(language).into();
        }
        match self.at_hand() {
            Some(stage) => stage.name.get(language).into(),
            None => self.id().into(),
        }
    }

    /// The stage, unless that would take reading a file.
    pub fn at_hand(&self) -> Option<Stage> {
        match self {
            StageChoice::Named(_) | StageChoice::Listed(_) => Stage::built_in(self.id()),
            StageChoice::Loaded(stage) => Some((**stage).clone()),
        }
    }

    /// The stage with an id that has been saved, if there still is one. A daily stage is today's.
    fn remembered(id: &str, own_stages: &[OwnStage]) -> Option<StageChoice> {
        let mut own = own_stages.iter().filter_map(|own| own.stage.as_ref().ok());
        let built_in = Stage::built_in(&DailyStage::renewed(id));
        let stage = built_in.or_else(|| own.find(|stage| stage.id == id).cloned())?;
        Some(StageChoice::Loaded(Box::new(stage)))
    }

    fn load(&self, own_folder: &Path) -> Result<Stage, StageError> {
        match self {
            StageChoice::Named(_) | StageChoice::Listed(_) => Stage::load(self.id(), own_folder),
            StageChoice::Loaded(stage) => Ok((**stage).clone()),
        }
    }
}

impl Hosting {
    /// A game of this kind, on the default stage and with the default options.
    pub fn new(kind: GameKind) -> Hosting {
        Hosting {
            kind,
            stage: StageChoice::Named(DEFAULT_STAGE.into()),
            later_stages: Vec::new(),
            options: HostOptions::default(),
            seed: None,
        }
    }

    /// The defaults for a game that others can join.
    pub fn open() -> Hosting {
        Hosting::new(GameKind::Lan(LanOptions::default()))
    }

    /// A solo game on a stage that is being edited.
    pub fn trial(stage: Stage) -> Hosting {
        Hosting {
            stage: StageChoice::Loaded(Box::new(stage)),
            ..Hosting::new(GameKind::Trial)
        }
    }

    /// A game under the rules that were last hosted with. Stages that are gone are left out.
    pub fn remembered(saved: &SavedRules, own_stages: &[OwnStage]) -> Hosting {
        let find = |id: &String| StageChoice::remembered(id, own_stages);
        let max_players = saved.max_players.unwrap_or(LanOptions::DEFAULT_MAX_PLAYERS);
        let lan = LanOptions {
            max_players: max_players.clamp(1, MAX_PLAYERS),
            ..LanOptions::default()
        };
        let mut hosting = Hosting {
            options: saved.options,
            ..Hosting::new(GameKind::Lan(lan))
        };
        hosting.set_playlist(saved.playlist.iter().filter_map(find));
        hosting
    }

    /// What [`Self::remembered`] makes these choices from again.
    pub fn to_saved_rules(&self) -> SavedRules {
        SavedRules {
            playlist: self.stage_ids().map(str::to_owned).collect(),
            options: self.options,
            max_players: Some(self.max_players()),
        }
    }

    /// The least that takes a game from `present` to these choices. Asking for the same rules again
    /// starts them anew.
    pub fn change_from(&self, present: &Hosting, has_points: bool) -> RuleChange {
        let has_same_stages = self.stage_ids().eq(present.stage_ids());
        let has_same_admission = self.max_players() == present.max_players()
            && self.passwords() == present.passwords()
            && self.options.allows_bumpers == present.options.allows_bumpers;
        let other_options = HostOptions {
            allows_bumpers: present.options.allows_bumpers,
            ..self.options
        };
        if other_options != present.options {
            RuleChange::NewSeries
        } else if has_same_stages && !has_same_admission {
            RuleChange::Admission
        } else if !has_same_stages && self.sorted_stage_ids() == present.sorted_stage_ids() {
            RuleChange::Order
        } else if has_points && self.later_stages.is_empty() {
            RuleChange::Stage
        } else {
            RuleChange::NewSeries
        }
    }

    fn sorted_stage_ids(&self) -> Vec<&str> {
        let mut ids: Vec<&str> = self.stage_ids().collect();
        ids.sort_unstable();
        ids
    }

    /// Gives a mix that has only one stage the usual arenas too, since its cards should differ.
    pub fn add_mix_arenas(&mut self) {
        if self.options.mode.is_mix() && self.later_stages.is_empty() {
            let others = MIX_ARENAS.into_iter().filter(|&id| id != self.stage.id());
            self.later_stages = others.map(|id| StageChoice::Named(id.into())).collect();
        }
    }

    /// Replaces the stages with one. A race or a daily stage is wanted for its own goal, and gets that mode.
    pub fn host_on(&mut self, stage: StageChoice) {
        let is_race = stage
            .at_hand()
            .is_some_and(|stage| stage.rules.finish().is_some());
        if is_race || DailyStage::of_id(stage.id()).is_some() {
            self.options.mode = Mode::Stage;
        }
        self.set_playlist([stage]);
    }

    /// Replaces the stages, unless there are no new ones.
    pub fn set_playlist(&mut self, stages: impl IntoIterator<Item = StageChoice>) {
        let mut stages = stages.into_iter().take(MAX_PLAYLIST_STAGES);
        if let Some(first) = stages.next() {
            self.stage = first;
            self.later_stages = stages.collect();
        }
    }

    /// The defaults for a solo game, on the first stage that is not cleared yet.
    pub fn solo(progress: &CampaignProgress) -> Hosting {
        let mut campaign = CAMPAIGN.iter().map(|stage| stage.id);
        let next_stage = campaign.find(|id| progress.best(id).is_none());
        Hosting {
            stage: StageChoice::Named(next_stage.unwrap_or(DEFAULT_STAGE).into()),
            ..Hosting::new(GameKind::Solo)
        }
    }

    /// Takes each of the player's own stages in the playlist as its file now has it.
    pub fn renew_own_stages(&mut self, own_stages: &[OwnStage]) {
        for choice in std::iter::once(&mut self.stage).chain(&mut self.later_stages) {
            if !Stage::is_built_in_id(choice.id())
                && let Some(present) = StageChoice::remembered(choice.id(), own_stages)
            {
                *choice = present;
            }
        }
    }

    /// Goes to the stage on which the player has left the picker, if they still have it.
    pub fn return_to(&mut self, place: &PickerPlace, own_stages: &[OwnStage]) {
        self.set_playlist(
            place
                .stage
                .iter()
                .filter_map(|id| StageChoice::remembered(id, own_stages)),
        );
    }

    /// Chooses the mode of a solo game, and a length that suits it.
    pub fn play_alone_in(&mut self, mode: Mode) {
        self.options.mode = mode;
        self.options.round_seconds = SOLO_ROUND_SECONDS;
        self.options.rounds = if mode.is_mix() { MIX_ROUNDS } else { 1 };
    }

    pub fn config(&self, name: Name, host_kind: HostKind) -> ServerConfig {
        ServerConfig {
            name,
            host_kind,
            passwords: self.passwords(),
            max_players: self.max_players(),
            allows_handover: true,
            shares_game: self.shares_game(),
            seed: self.seed.unwrap_or_else(rand::random),
            first_tick: Tick(0),
        }
    }

    /// What the host's own window is.
    pub fn role(&self) -> Role {
        self.kind.lan().map_or(Role::Player, |lan| lan.role)
    }

    /// The port to listen on. `None` takes the first free one of the game's range.
    pub fn port(&self) -> Option<u16> {
        let any_port = Some(0);
        self.kind.lan().map_or(any_port, |lan| lan.port)
    }

    pub fn max_players(&self) -> u16 {
        self.kind
            .lan()
            .map_or(MAX_SEATS.into(), |lan| lan.max_players)
    }

    pub fn passwords(&self) -> Passwords {
        self.kind
            .lan()
            .map(LanOptions::passwords)
            .unwrap_or_default()
    }

    /// Whether the executable is offered for download from the start.
    pub fn shares_game(&self) -> bool {
        self.kind.lan().is_some_and(|lan| lan.shares_game)
    }

    /// The stages, in the order of play.
    pub fn stages(&self) -> impl Iterator<Item = &StageChoice> {
        std::iter::once(&self.stage).chain(&self.later_stages)
    }

    pub fn stage_ids(&self) -> impl Iterator<Item = &str> {
        self.stages().map(StageChoice::id)
    }

    /// Reads the stages and the rankings. It waits for the disk, so call it off the main thread.
    pub fn load(&self, store: &Store) -> Result<GameSetup, StageError> {
        let own_folder = store.folders.stages();
        let stage = self.stage.load(&own_folder)?;
        let later_stages = self.later_stages.iter();
        let later_stages = later_stages.map(|stage| stage.load(&own_folder));
        let later_stages: Vec<Stage> = later_stages.collect::<Result<_, _>>()?;

        if self.kind.is_recorded() {
            hand_down(std::iter::once(&stage).chain(&later_stages), store);
        }
        Ok(GameSetup {
            stage,
            later_stages,
            options: self.options,
            rankings: best_runs_by_stage(&store.ranking()),
        })
    }
}

/// Gives an earlier release's results to the player's own files, and to those of `chosen` that are from elsewhere.
fn hand_down<'a>(chosen: impl Iterator<Item = &'a Stage>, store: &Store) {
    let own_stages = read_own_stages(&store.folders.stages());
    let own: Vec<StageIdentity> = own_stages.iter().filter_map(OwnStage::identity).collect();
    let from_elsewhere = chosen
        .map(Stage::identity)
        .filter(|stage| !own.contains(stage))
        .collect();
    if store.folders.may_own_files_inherit() {
        store.hand_down_to_own_files(own);
    }
    store.hand_down(from_elsewhere);
}

/// Queues a run for the ranking's file.
pub fn save_run(stage: &StageIdentity, run: Run, store: &Store) {
    store.note_stage(stage.clone());
    store.record_run(ranking_entry(stage, run));
}

/// A run as the ranking's file holds it.
pub fn ranking_entry(stage: &StageIdentity, run: Run) -> RankingEntry {
    RankingEntry {
        stage: stage.id.clone(),
        stage_key: (!stage.is_built_in()).then(|| stage.key.clone()),
        name: run.name.to_string(),
        score: run.score,
        kills: run.kills,
        finish_ticks: run.finish_ticks,
        had_bumpers: run.had_bumpers,
        time: Timestamp::from_second(run.unix_time).unwrap_or_default(),
        id: run.id.map(|RunId(id)| id),
    }
}

pub fn best_runs_by_stage(saved: &Ranking) -> BTreeMap<String, Vec<Run>> {
    let mut rankings = BTreeMap::new();
    for entry in &saved.runs {
        rankings.entry(entry.key().into()).or_insert_with(|| {
            let best_entries = saved.of_stage(entry.key()).take(MAX_LISTED_RUNS);
            best_entries.map(run_of_entry).collect()
        });
    }
    rankings
}

fn run_of_entry(entry: &RankingEntry) -> Run {
    Run {
        name: Name::new(&entry.name),
        score: entry.score,
        kills: entry.kills,
        finish_ticks: entry.finish_ticks,
        had_bumpers: entry.had_bumpers,
        unix_time: entry.time.as_second(),
        id: entry.id.map(RunId),
    }
}

/// Passes what there is to save in a report to the thread that writes files.
pub fn save_report(report: &ServerReport, store: &Store) {
    match report {
        ServerReport::Run { stage, run } => save_run(stage, run.clone(), store),
        ServerReport::RoundEnded(_, series) => store.record_series(series.clone()),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_password_or_another_stage_does_not_cost_a_series_its_points() {
        let named = |id: &str| StageChoice::Named(id.into());
        let mut present = Hosting::remembered(&SavedRules::default(), &[]);
        present.set_playlist(["meadow", "orchard"].map(named));
        let change = |edit: &dyn Fn(&mut Hosting)| {
            let mut edited = present.clone();
            edit(&mut edited);
            edited.change_from(&present, true)
        };

        assert_eq!(
            change(&|new| new.kind.lan_mut().unwrap().password = "koi".into()),
            RuleChange::Admission
        );
        assert_eq!(
            change(&|new| new.options.allows_bumpers = false),
            RuleChange::Admission
        );
        assert_eq!(
            change(&|new| new.set_playlist([named("crown")])),
            RuleChange::Stage
        );
        assert_eq!(
            change(&|new| new.options.classic = true),
            RuleChange::NewSeries
        );
    }
}
