//! The card before a round: its rule in one sentence and one picture, and what else is special.

use super::guide::{TIP_PICTURE_ASPECT, draw_mode_picture};
use super::{BodyPaint, SnakeLooks, ViewingDistance, unusual_rules};
use crate::arena::seconds;
use crate::assets::{Msg, Skin};
use crate::client::{ActiveStage, PredictedState};
use crate::draw::Rect;
use crate::game::{BOUNTY_POINTS, CatchUp, Mode, Phase};
use crate::gui::theme::{CORNER_RADIUS, GAP};
use crate::gui::{Ui, theme};
use crate::text::Text;
use glam::{Vec2, vec2};

/// It stays for this long into the round, for a slow reader.
const LINGER_TICKS: i32 = seconds(2);
/// In multiples of the size of small text.
const MAX_WIDTH_EMS: f32 = 36.0;
const PICTURE_WIDTH_EMS: f32 = 10.0;
/// The most of the card's width that the picture takes.
const MAX_PICTURE_SHARE: f32 = 0.3;

/// What the card says of one round.
pub struct RuleCard {
    mode: Mode,
    own_paint: BodyPaint,
    words: Text,
    em: f32,
}

impl RuleCard {
    /// `None` once the round is under way, and for a stage that is played as it is.
    pub fn of(
        state: &PredictedState,
        stage: &ActiveStage,
        looks: &SnakeLooks,
        distance: ViewingDistance,
        ui: &Ui,
    ) -> Option<RuleCard> {
        let is_starting = match state.round_state.phase {
            Phase::Countdown(_) => true,
            Phase::Running => state.elapsed_ticks() < LINGER_TICKS,
            Phase::Lobby(_) | Phase::Over(_) => false,
        };
        if !is_starting {
            return None;
        }

        let translations = looks.translations;
        let options = &stage.options;
        let title = unusual_rules(options.mode, stage.rules.twists, translations)?;
        let (title_style, rule_style) = if ui.is_compact() && distance == ViewingDistance::Near {
            (distance.small().bold(), distance.small())
        } else {
            (distance.lead(), distance.body())
        };

        let mut words = Text::new(title, title_style.colored(theme::ACCENT));
        if options.mode.is_contest() {
            words = words.then(
                format!("\n{}", translations.get(options.mode.description().rule)),
                rule_style,
            );
        }
        for line in further_lines(state, stage, looks) {
            words = words.then(
                format!("\n{line}"),
                distance.small().colored(theme::SUCCESS),
            );
        }

        let own = state.own().map(|snake| snake.owner);
        Some(RuleCard {
            mode: options.mode,
            own_paint: own.map_or(BodyPaint::Drawn(Skin::Tora), |owner| looks.skin(owner)),
            words: words.wrapped(),
            em: distance.small().size.into(),
        })
    }

    /// Its size where it can be this wide.
    pub fn size(&self, max_width: f32, ui: &mut Ui) -> Vec2 {
        let width = max_width.min(MAX_WIDTH_EMS * self.em);
        let picture_width = self.picture_width(width);
        let words = ui.measure(&self.words, width - picture_width - 3.5 * GAP);
        vec2(
            width,
            words.y.max(picture_width / TIP_PICTURE_ASPECT) + 2.0 * GAP,
        )
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        ui.list
            .rounded(area, CORNER_RADIUS, theme::PANEL.faded(0.94));
        ui.list
            .border(area, CORNER_RADIUS, 1.5, theme::ACCENT.faded(0.6));

        let mut inside = area.inset(GAP);
        let column = inside.cut_left(self.picture_width(area.width()));
        let picture = column.centred(column.width(), column.width() / TIP_PICTURE_ASPECT);
        draw_mode_picture(self.mode, self.own_paint, picture, ui);
        inside.cut_left(1.5 * GAP);
        ui.text(&self.words, inside);
    }

    fn picture_width(&self, card_width: f32) -> f32 {
        (PICTURE_WIDTH_EMS * self.em).min(MAX_PICTURE_SHARE * card_width)
    }
}

/// A twist's rule, and what a mix adds to this round. Of many twists, the title has the names.
fn further_lines(state: &PredictedState, stage: &ActiveStage, looks: &SnakeLooks) -> Vec<String> {
    let translations = looks.translations;
    let mut lines = Vec::new();
    if let [only] = stage.rules.twists.iter().collect::<Vec<_>>()[..] {
        lines.push(translations.get(only.description().rule));
    }
    if stage.hosts_options.counts_double(state.round_state.round) {
        lines.push(translations.get(Msg::CountsDouble));
    }

    let own = looks.me.and_then(|me| looks.roster.player(me));
    let mut people = looks.roster.people();
    let leader = people.find(|one| one.state.catch_up == CatchUp::Bounty);
    lines.extend(match own.map(|own| own.state.catch_up) {
        Some(CatchUp::Helped) => Some(translations.get(Msg::YouAreHelped)),
        Some(CatchUp::Bounty) => Some(translations.get(Msg::YouCarryBounty)),
        Some(CatchUp::None) | None => leader.map(|leader| {
            let arguments = [
                ("name", leader.profile.name.to_string().into()),
                ("n", BOUNTY_POINTS.into()),
            ];
            translations.with(Msg::BountyOn, arguments)
        }),
    });
    lines
}
