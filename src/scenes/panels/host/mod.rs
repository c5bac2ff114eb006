//! A host's rules: the mode, the stages, the rounds and the teams, beside what they come to.

mod rows;
mod summary;

use super::host_options::{HostOptionsPanel, PasswordRows};
use super::stage_order::StageOrderPanel;
use super::stage_picker::{PlaylistEdit, StagePicker, StageTools};
use super::stage_shelves::StageOffer;
use super::twists::TwistsPanel;
use crate::assets::Msg;
use crate::gui::{Form, Layer, LayerEnvironment, Reply};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};
use crate::server::{Hosting, RuleChange};
use glam::{Vec2, vec2};
use rows::{HostAction, SUMMARY_KEY, host_rows};
use summary::HostSummary;

const PAGE_SIZE: Vec2 = vec2(1040.0, 456.0);
/// Where the summary stands above the choices.
const UPRIGHT_PAGE_SIZE: Vec2 = vec2(620.0, 780.0);

/// What the rules are being chosen for.
pub enum HostPurpose {
    Open,
    /// For a game that is open already.
    Change {
        /// Only the host's own window can change the passwords, since they never travel.
        is_own_server: bool,
        /// What it is played by now.
        present: Box<Hosting>,
        /// Whether a series is under way that has points to lose.
        has_points: bool,
    },
}

impl HostPurpose {
    /// Gives a new mix the usual arenas. One that the command line has started on one stage stays on it.
    fn complete_playlist(&self, draft: &mut Hosting) {
        let is_mix_already =
            matches!(self, HostPurpose::Change { present, .. } if present.options.mode.is_mix());
        if !is_mix_already {
            draft.add_mix_arenas();
        }
    }

    /// How few stages the order may be left with. A single one can mean something else: a new mix
    /// adds the usual arenas to it, and in mid-series it takes the place of the next.
    fn min_ordered_stages(&self, draft: &Hosting) -> usize {
        let has_points = matches!(
            self,
            HostPurpose::Change {
                has_points: true,
                ..
            }
        );
        if has_points || draft.options.mode.is_mix() {
            2
        } else {
            1
        }
    }
}

/// What is done with the finished choices.
type SubmitHandler<E> = fn(Hosting, &mut <E as LayerEnvironment>::Context<'_>) -> Reply<E>;

/// A panel that completes a [`Hosting`].
pub struct HostPanel<E: LendsResources> {
    purpose: HostPurpose,
    /// It keeps what the present mode has no use for.
    draft: Hosting,
    form: Form,
    summary: HostSummary,
    submit_label: Msg,
    on_submit: SubmitHandler<E>,
    on_back: fn() -> Reply<E>,
    tools: Option<StageTools<E>>,
}

impl<E: LendsResources> HostPanel<E> {
    pub fn new(
        purpose: HostPurpose,
        mut hosting: Hosting,
        presenter: &Presenter,
        on_submit: SubmitHandler<E>,
        on_back: fn() -> Reply<E>,
    ) -> HostPanel<E> {
        // Teams that a mode has formed are not the host's choice, and go with that mode.
        if hosting.options.mode.fixed_team_count().is_some() {
            hosting.options.team_count = None;
        }
        let shown = settled(&hosting, &purpose);
        HostPanel {
            summary: HostSummary::of(&shown, presenter.translations),
            submit_label: submit_label(&purpose, &shown),
            purpose,
            form: Form::new(),
            draft: hosting,
            on_submit,
            on_back,
            tools: None,
        }
    }

    /// Lets its stage picker make and change stages.
    pub fn with_tools(mut self, tools: StageTools<E>) -> HostPanel<E> {
        self.tools = Some(tools);
        self
    }

    /// Takes changed choices, from one of the rows or from a panel over this one.
    fn take_draft(&mut self, draft: Hosting, cx: &mut E::Context<'_>) -> Reply<E> {
        let hosting = settled(&draft, &self.purpose);
        self.summary = HostSummary::of(&hosting, E::resources(cx).presenter.translations);
        self.submit_label = submit_label(&self.purpose, &hosting);
        self.draft = draft;
        Reply::Stay
    }

    fn is_own_server(&self) -> bool {
        match self.purpose {
            HostPurpose::Open => true,
            HostPurpose::Change { is_own_server, .. } => is_own_server,
        }
    }

    fn password_rows(&self) -> PasswordRows {
        if self.is_own_server() {
            PasswordRows::Shown
        } else {
            PasswordRows::Hidden
        }
    }

    fn open_picker(&self, edit: PlaylistEdit, resources: &Resources) -> Reply<E> {
        let offer = if self.is_own_server() {
            StageOffer::BuiltInAndOwn
        } else {
            StageOffer::BuiltIn
        };
        let mut draft = self.draft.clone();
        self.purpose.complete_playlist(&mut draft);
        let picker =
            StagePicker::for_playlist(edit, offer, draft, self.tools.clone(), resources, |draft| {
                Reply::answer(draft, Self::take_draft)
            });
        Reply::open(picker)
    }

    fn submit(&self, cx: &mut E::Context<'_>) -> Reply<E> {
        let hosting = settled(&self.draft, &self.purpose);
        let resources = E::resources(cx);
        if let Some(why) = self.contradiction(&hosting) {
            let presenter = &resources.presenter;
            let notice = dialogs::notice(Msg::CannotStart, presenter.translate(why), presenter);
            return Reply::open(notice);
        }
        let label = self.submit_label;
        let on_submit = self.on_submit;
        let finish = move |cx: &mut E::Context<'_>| {
            // One stage in the place of another is not the playlist to start from next time.
            if label != Msg::KeepPoints {
                E::resources(cx)
                    .saved
                    .remember_rules(hosting.to_saved_rules());
            }
            on_submit(hosting.clone(), cx)
        };
        if label == Msg::DropPoints {
            let question = resources.presenter.translate(Msg::DropPointsQuestion);
            return dialogs::open_confirmation(
                question,
                Msg::DropPointsConsequence,
                &resources.presenter,
                finish,
            );
        }
        finish(cx)
    }

    fn contradiction(&self, hosting: &Hosting) -> Option<Msg> {
        let options = &hosting.options;
        let passwords = hosting.passwords();
        let first_stage = self.summary.first_stage.as_ref();
        let rules = first_stage.map(|stage| stage.rules.clone().with(options));
        if passwords.admin.is_set() && passwords.admin == passwords.game {
            Some(Msg::SamePasswords)
        } else if options.teams().len() > hosting.max_players().into() {
            Some(Msg::TooFewForTeams)
        } else if rules.is_some_and(|rules| rules.has_nothing_to_defeat()) {
            Some(Msg::NothingToDefeat)
        } else {
            None
        }
    }
}

impl<E: LendsResources> Layer<E> for HostPanel<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let rows = host_rows(&self.draft, self.submit_label, &resources.presenter);
        let Some(action) = self.form.handle(&rows, event, &mut resources.presenter.ui) else {
            return Reply::Stay;
        };

        let mut draft = self.draft.clone();
        let options = &mut draft.options;
        match action {
            HostAction::SetMode(mode) => options.mode = mode,
            HostAction::SetRounds(rounds) => options.rounds = rounds,
            HostAction::SetRoundSeconds(seconds) => options.round_seconds = seconds,
            HostAction::SetTeams(count) => options.team_count = count,
            HostAction::SetNpcs(npcs) => {
                options.npcs = npcs;
                options.snakes = None;
            }
            HostAction::PickStage(edit) => return self.open_picker(edit, resources),
            HostAction::OpenOrder => {
                self.purpose.complete_playlist(&mut draft);
                let language = resources.presenter.language();
                let min_stages = self.purpose.min_ordered_stages(&draft);
                let panel = StageOrderPanel::new(draft, min_stages, language, |draft| {
                    Reply::answer(draft, Self::take_draft)
                });
                return Reply::open(panel);
            }
            HostAction::OpenTwists => {
                let panel = TwistsPanel::new(draft, |draft| Reply::answer(draft, Self::take_draft));
                return Reply::open(panel);
            }
            HostAction::OpenMore => {
                let panel = HostOptionsPanel::new(draft, self.password_rows(), |draft| {
                    Reply::answer(draft, Self::take_draft)
                });
                return Reply::open(panel);
            }
            HostAction::Submit => return self.submit(cx),
            HostAction::Back => return (self.on_back)(),
        }
        self.take_draft(draft, cx)
    }

    /// A stage may have been renamed in the picker.
    fn resume(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let mut draft = self.draft.clone();
        if self.tools.is_some() {
            draft.renew_own_stages(E::resources(cx).own_stages.all());
        }
        self.take_draft(draft, cx)
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = match self.purpose {
            HostPurpose::Open => Msg::HostHeading,
            HostPurpose::Change { .. } => Msg::ChangeRules,
        };
        let screen = presenter.ui.screen;
        let size = if screen.is_upright() {
            UPRIGHT_PAGE_SIZE
        } else {
            PAGE_SIZE
        };
        let rows = host_rows(&self.draft, self.submit_label, presenter);
        presenter.draw_form_page(presenter.translate(heading), &mut self.form, &rows, size);
        self.form
            .draw_in(SUMMARY_KEY, &mut presenter.ui, |area, ui| {
                self.summary.draw(area, ui)
            });
    }
}

/// The draft with what its mode needs, and without what it has no use for: a stage's own goal is played once.
fn settled(draft: &Hosting, purpose: &HostPurpose) -> Hosting {
    let mut hosting = draft.clone();
    hosting.options = draft.options.with_teams_of_mode();
    purpose.complete_playlist(&mut hosting);
    if !hosting.options.mode.is_contest() {
        hosting.options.rounds = 1;
        hosting.later_stages.clear();
    }
    hosting
}

fn submit_label(purpose: &HostPurpose, hosting: &Hosting) -> Msg {
    let HostPurpose::Change {
        present,
        has_points,
        ..
    } = purpose
    else {
        return Msg::OpenGame;
    };
    match hosting.change_from(present, *has_points) {
        RuleChange::Admission | RuleChange::Order => Msg::GoOn,
        RuleChange::Stage => Msg::KeepPoints,
        RuleChange::NewSeries if *has_points => Msg::DropPoints,
        RuleChange::NewSeries => Msg::ApplyRules,
    }
}
