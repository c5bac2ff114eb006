//! The rows of the host's panel: the mode above two panes, one for the stages and one for the rules.

use crate::arena::{TeamCount, Twists};
use crate::assets::Msg;
use crate::game::{HostOptions, Mode};
use crate::gui::theme::GAP;
use crate::gui::{Button, ButtonLook, Chooser, Rows, Space};
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::panels::choices::stepped_chooser;
use crate::scenes::panels::stage_picker::PlaylistEdit;
use crate::scenes::resources::Presenter;
use crate::server::Hosting;
use crate::view::hud::format_clock;
use strum::VariantArray;

/// Of the space that is left for the summary.
pub const SUMMARY_KEY: &str = "summary";
const MIN_SUMMARY_HEIGHT: f32 = 100.0;
const MIN_STAGES_WIDTH: f32 = 220.0;
/// The widest chooser has its label beside its value in this.
const MIN_RULES_WIDTH: f32 = 356.0;
/// On a narrower screen that is held sideways, the buttons under the summary have one word each.
const SHORT_LABELS_SCREEN_WIDTH: f32 = 760.0;
/// On a lower screen the rows close up, so that all the rules are in sight.
const CROWDED_SCREEN_HEIGHT: f32 = 380.0;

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

/// What the panel's form answers with.
#[derive(Clone, Copy)]
pub enum HostAction {
    SetMode(Mode),
    PickStage(PlaylistEdit),
    SetRounds(u8),
    SetRoundSeconds(u16),
    SetTeams(Option<TeamCount>),
    SetNpcs(Option<u16>),
    OpenOrder,
    OpenTwists,
    OpenMore,
    Submit,
    Back,
}

pub fn host_rows(draft: &Hosting, submit_label: Msg, presenter: &Presenter) -> Rows<HostAction> {
    let ui = &presenter.ui;
    let mut rows = Rows::new();
    if ui.screen.height() < CROWDED_SCREEN_HEIGHT {
        rows.with_gap(GAP / 2.0);
    }
    add_mode_row(&mut rows, draft.options.mode, presenter);
    add_stages_pane(&mut rows, draft, presenter);
    add_rules_pane(&mut rows, &draft.options, presenter);

    let twists = twists_button(draft.options.twists, presenter);
    // A contest's rules fill the pane of a low screen.
    let has_more_in_footer = ui.is_low_and_wide() && draft.options.mode.is_contest();
    let more = |label| fitting_button(label, HostAction::OpenMore, presenter);
    let back = presenter.back_button(HostAction::Back);
    if has_more_in_footer {
        rows.footer("back", back)
            .beside("twists", twists)
            .beside("more", more(Msg::HostOptionsShort))
            .weighted(1.5);
    } else {
        rows.row("twists", twists)
            .beside("more", more(Msg::HostOptions))
            .weighted(2.5)
            .footer("back", back);
    }
    rows.beside("submit", presenter.button(submit_label, HostAction::Submit))
        .weighted(2.0)
        .focused()
        .on_cancel(HostAction::Back);
    rows
}

/// The summary names the twists, so the button only shows that there are some.
fn twists_button(twists: Twists, presenter: &Presenter) -> Button<HostAction> {
    let button = fitting_button(Msg::Twists, HostAction::OpenTwists, presenter);
    if twists.is_empty() {
        return button;
    }
    button.with_look(ButtonLook::Selected)
}

fn add_mode_row(rows: &mut Rows<HostAction>, current: Mode, presenter: &Presenter) {
    // The mix comes first, and then the other modes in which a room plays against each other.
    let mut modes = Mode::VARIANTS.to_vec();
    modes.sort_by_key(|mode| (!mode.is_mix(), !mode.is_contest()));
    let options = modes
        .iter()
        .map(|&mode| (presenter.translate(mode.description().name), mode));
    let label = presenter.translate(Msg::RulesShort);
    rows.header(
        "mode",
        Chooser::new(label, options, &current, HostAction::SetMode),
    );
}

fn add_stages_pane(rows: &mut Rows<HostAction>, draft: &Hosting, presenter: &Presenter) {
    let mode = draft.options.mode;
    let has_order = mode.is_mix() || (mode.is_contest() && !draft.later_stages.is_empty());
    let ui = &presenter.ui;
    let pick = |label, edit| {
        let label = presenter.translate(label);
        if ui.is_compact() {
            Button::small(label, HostAction::PickStage(edit))
        } else {
            Button::new(label, HostAction::PickStage(edit))
        }
    };
    let is_sideways = ui.screen.width() > ui.screen.height();
    let is_pane_narrow = is_sideways && ui.screen.width() < SHORT_LABELS_SCREEN_WIDTH;
    let [replace, append] = if has_order || (is_pane_narrow && mode.is_contest()) {
        [Msg::ChangeStageShort, Msg::AddStageShort]
    } else {
        [Msg::ChooseStage, Msg::AddStage]
    };

    rows.pane(MIN_STAGES_WIDTH, 1.5)
        .row(SUMMARY_KEY, Space::at_least(MIN_SUMMARY_HEIGHT))
        .row("stage", pick(replace, PlaylistEdit::Replace));
    if mode.is_contest() {
        rows.beside("add stage", pick(append, PlaylistEdit::Append));
    }
    if has_order {
        rows.beside(
            "order",
            fitting_button(Msg::StageOrder, HostAction::OpenOrder, presenter),
        );
    }
}

fn add_rules_pane(rows: &mut Rows<HostAction>, options: &HostOptions, presenter: &Presenter) {
    rows.pane(MIN_RULES_WIDTH, 1.0);
    if options.mode.is_contest() {
        let rounds = stepped_chooser(
            presenter.translate(Msg::Rounds),
            &ROUND_COUNTS,
            options.rounds,
            |count| count.to_string(),
            HostAction::SetRounds,
        );
        let length = stepped_chooser(
            presenter.translate(Msg::RoundLength),
            &ROUND_SECONDS,
            options.round_seconds,
            |seconds| format_clock(seconds.into()),
            HostAction::SetRoundSeconds,
        );
        rows.row("rounds", rounds).row("length", length);
    }
    if options.mode.fixed_team_count().is_none() {
        rows.row("teams", teams_chooser(options.team_count, presenter));
    }
    rows.row("npcs", npcs_chooser(options.npcs, presenter));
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
