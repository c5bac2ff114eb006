//! A host's rules: the mode, the stages, the rounds and the teams, beside what they come to.

use super::choices::stepped_chooser;
use super::host_options::{HostOptionsPanel, PasswordRows};
use super::stage_picker::{PlaylistEdit, StageOffer, StagePicker};
use crate::arena::TeamCount;
use crate::assets::{Msg, Stage, Translations};
use crate::draw::Rect;
use crate::game::Mode;
use crate::gui::theme::{self, GAP, MARGIN, PAD};
use crate::gui::{Chooser, Form, Layer, LayerEnvironment, Reply, Rows, Tabs, Ui};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};
use crate::server::{Hosting, RuleChange, StageChoice};
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{draw_stage_preview, rules_sentence};
use glam::{Vec2, vec2};
use strum::VariantArray;

const PAGE_SIZE: Vec2 = vec2(1040.0, 512.0);
const SUMMARY_WIDTH: f32 = 340.0;

/// In less height than this, the summary leaves out the stage's picture.
const MIN_PREVIEW_HEIGHT: f32 = 80.0;

/// More modes than this do not fit side by side, and are offered one at a time.
const MAX_MODE_TABS: usize = 3;

const ROUND_COUNTS: [u8; 9] = [1, 2, 3, 4, 5, 6, 8, 10, 15];
const ROUND_SECONDS: [u16; 7] = [30, 60, 90, 120, 180, 300, 600];
const NPC_COUNTS: [Option<u16>; 8] = [
    None,
    Some(0),
    Some(2),
    Some(5),
    Some(10),
    Some(20),
    Some(50),
    Some(100),
];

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

/// What the panel's form answers with.
#[derive(Clone, Copy)]
enum HostAction {
    SetMode(Mode),
    PickStage(PlaylistEdit),
    SetRounds(u8),
    SetRoundSeconds(u16),
    SetTeams(Option<TeamCount>),
    SetNpcs(Option<u16>),
    OpenMore,
    Submit,
    Back,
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
    on_submit: SubmitHandler<E>,
    on_back: fn() -> Reply<E>,
    on_edit: Option<fn(Hosting) -> Reply<E>>,
}

/// What the choices come to. That takes reading stages, so it is worked out once for each change.
struct HostSummary {
    first_stage: Option<Stage>,
    /// The choices as a guest will be told them.
    text: Text,
    submit_label: Msg,
}

impl<E: LendsResources> HostPanel<E> {
    pub fn new(
        purpose: HostPurpose,
        hosting: Hosting,
        presenter: &Presenter,
        on_submit: SubmitHandler<E>,
        on_back: fn() -> Reply<E>,
    ) -> HostPanel<E> {
        HostPanel {
            summary: HostSummary::of(&hosting, &purpose, presenter.translations),
            purpose,
            form: Form::new(),
            draft: hosting,
            on_submit,
            on_back,
            on_edit: None,
        }
    }

    /// Lets its stage picker lead to the editor, with this reply.
    pub fn with_editor(mut self, on_edit: fn(Hosting) -> Reply<E>) -> HostPanel<E> {
        self.on_edit = Some(on_edit);
        self
    }

    /// Takes changed choices, from one of the rows or from a panel over this one.
    fn take_draft(&mut self, draft: Hosting, cx: &mut E::Context<'_>) -> Reply<E> {
        self.summary = HostSummary::of(
            &draft,
            &self.purpose,
            E::resources(cx).presenter.translations,
        );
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
        let picker =
            StagePicker::for_playlist(edit, offer, self.draft.clone(), resources, |draft| {
                Reply::answer(draft, Self::take_draft)
            });
        Reply::open(picker.with_editor(self.on_edit))
    }

    fn submit(&self, cx: &mut E::Context<'_>) -> Reply<E> {
        let hosting = settled(&self.draft);
        let resources = E::resources(cx);
        if let Some(why) = self.contradiction(&hosting) {
            let presenter = &resources.presenter;
            let notice = dialogs::notice(Msg::CannotStart, presenter.translate(why), presenter);
            return Reply::open(notice);
        }
        let label = self.summary.submit_label;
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
        let rows = rows(&self.draft, self.summary.submit_label, &resources.presenter);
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

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = match self.purpose {
            HostPurpose::Open => Msg::HostHeading,
            HostPurpose::Change { .. } => Msg::ChangeRules,
        };
        let mut area = presenter.draw_page(presenter.translate(heading), PAGE_SIZE);
        self.summary
            .draw(area.cut_right(SUMMARY_WIDTH), &mut presenter.ui);
        area.cut_right(MARGIN);
        let rows = rows(&self.draft, self.summary.submit_label, presenter);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_menu_hints();
    }
}

/// The draft without what its mode has no use for: a stage's own goal is played once.
fn settled(draft: &Hosting) -> Hosting {
    let mut hosting = draft.clone();
    if !hosting.options.mode.is_contest() {
        hosting.options.rounds = 1;
        hosting.later_stages.clear();
    }
    hosting
}

fn rows(draft: &Hosting, submit_label: Msg, presenter: &Presenter) -> Rows<HostAction> {
    let options = draft.options;
    // The modes in which a room plays against each other come first.
    let mut modes = Mode::VARIANTS.to_vec();
    modes.sort_by_key(|mode| !mode.is_contest());
    let tabs = modes
        .iter()
        .map(|&mode| (presenter.translate(mode.description().name), mode));
    let pick = |label, edit| presenter.button(label, HostAction::PickStage(edit));
    let mut rows = Rows::new();
    if modes.len() <= MAX_MODE_TABS {
        rows.row("mode", Tabs::new(tabs, &options.mode, HostAction::SetMode));
    } else {
        let label = presenter.translate(Msg::RulesShort);
        rows.row(
            "mode",
            Chooser::new(label, tabs, &options.mode, HostAction::SetMode),
        );
    }
    rows.row("stage", pick(Msg::ChooseStage, PlaylistEdit::Replace));

    if options.mode.is_contest() {
        let label = presenter.translate(Msg::Rounds);
        let rounds = stepped_chooser(
            label,
            &ROUND_COUNTS,
            options.rounds,
            |count| count.to_string(),
            HostAction::SetRounds,
        );
        let label = presenter.translate(Msg::RoundLength);
        let length = stepped_chooser(
            label,
            &ROUND_SECONDS,
            options.round_seconds,
            |seconds| format_clock(seconds.into()),
            HostAction::SetRoundSeconds,
        );
        rows.beside("add stage", pick(Msg::AddStage, PlaylistEdit::Append))
            .row("rounds", rounds)
            .row("length", length);
    }

    rows.row("teams", teams_chooser(options.team_count, presenter))
        .row("npcs", npcs_chooser(options.npcs, presenter))
        .row(
            "more",
            presenter.button(Msg::HostOptions, HostAction::OpenMore),
        )
        .footer("submit", presenter.button(submit_label, HostAction::Submit))
        .focused()
        .beside("back", presenter.button(Msg::Back, HostAction::Back))
        .on_cancel(HostAction::Back);
    rows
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
        RuleChange::Admission => Msg::GoOn,
        RuleChange::Stage => Msg::KeepPoints,
        RuleChange::NewSeries if *has_points => Msg::DropPoints,
        RuleChange::NewSeries => Msg::ApplyRules,
    }
}

fn teams_chooser(
    current: Option<TeamCount>,
    presenter: &Presenter,
) -> Chooser<Option<TeamCount>, HostAction> {
    let counts = TeamCount::VARIANTS.iter();
    let teams = counts.map(|&count| ((count as u8).to_string(), Some(count)));
    let options = [(presenter.translate(Msg::NoTeams), None)]
        .into_iter()
        .chain(teams);
    Chooser::new(
        presenter.translate(Msg::Teams),
        options,
        &current,
        HostAction::SetTeams,
    )
}

fn npcs_chooser(current: Option<u16>, presenter: &Presenter) -> Chooser<Option<u16>, HostAction> {
    let name = |npcs: Option<u16>| match npcs {
        None => presenter.translate(Msg::NpcsFill),
        Some(0) => presenter.translate(Msg::None),
        Some(count) => count.to_string(),
    };
    let label = presenter.translate(Msg::TotalNpcs);
    stepped_chooser(label, &NPC_COUNTS, current, name, HostAction::SetNpcs)
}

impl HostSummary {
    fn of(draft: &Hosting, purpose: &HostPurpose, translations: &Translations) -> HostSummary {
        let hosting = settled(draft);
        let name = |choice: &StageChoice| choice.name(translations.language);
        let names: Vec<String> = hosting.stages().map(name).collect();
        let mut text = Text::new(abridged(&names), theme::BODY.bold().colored(theme::ACCENT));

        let first_stage = hosting.stage.at_hand();
        if let Some(stage) = &first_stage {
            let rules = stage.rules.clone().with(&hosting.options);
            let sentence = rules_sentence(&rules, &hosting.options, translations);
            text = text.then(format!("\n{sentence}"), theme::SMALL);
        }
        HostSummary {
            first_stage,
            text: text.wrapped(),
            submit_label: submit_label(purpose, &hosting),
        }
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        let palette = self
            .first_stage
            .as_ref()
            .map(|stage| stage.palette)
            .unwrap_or_default();
        ui.list.rounded(
            area,
            theme::CORNER_RADIUS,
            palette.ground.mix(palette.ink, 0.2),
        );

        let mut inside = area.inset(PAD);
        let height = ui.measure(&self.text, inside.width()).y;
        ui.text(&self.text, inside.cut_bottom(height.min(inside.height())));
        inside.cut_bottom(GAP);
        if let Some(stage) = &self.first_stage
            && inside.height() > MIN_PREVIEW_HEIGHT
        {
            draw_stage_preview(stage, inside.inset(GAP), ui);
        }
    }
}

/// The stages in order. Of a long playlist, only the first few and the last.
fn abridged(names: &[String]) -> String {
    const MAX_NAMES: usize = 8;
    match names {
        [.., last] if names.len() > MAX_NAMES => {
            format!("{} → … → {last}", names[..MAX_NAMES - 2].join(" → "))
        }
        _ => names.join(" → "),
    }
}
