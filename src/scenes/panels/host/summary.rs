//! What a host's choices come to: the first stage's picture, the playlist, and the rules in a sentence.

use crate::assets::{Msg, Stage, Translations};
use crate::bounded_text::isolated;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, PAD};
use crate::server::{Hosting, StageChoice};
use crate::text::Text;
use crate::view::{draw_stage_preview, rules_sentence};
use glam::{Vec2, vec2};

/// In less room than this either way, the summary leaves out the stage's picture.
const MIN_PREVIEW_SIZE: f32 = 44.0;
/// Beside the picture, the words have at least this width.
const MIN_WORDS_WIDTH: f32 = 190.0;
/// The sentence leaves this much for the playlist, which is its first line.
const PLAYLIST_LINE_HEIGHT: f32 = 30.0;

/// The choices as a guest will be told them. That takes reading stages, so it is worked out once for each change.
pub struct HostSummary {
    pub first_stage: Option<Stage>,
    playlist: String,
    sentence: String,
}

impl HostSummary {
    pub fn of(hosting: &Hosting, translations: &Translations) -> HostSummary {
        let name = |choice: &StageChoice| choice.name(translations.language);
        let names: Vec<String> = hosting.stages().map(name).collect();

        let first_stage = hosting.stage.at_hand();
        let sentence = first_stage.as_ref().map(|stage| {
            let rules = stage.rules.clone().with(&hosting.options);
            rules_sentence(&rules, &hosting.options, translations)
        });
        HostSummary {
            first_stage,
            playlist: if hosting.options.mode.is_mix() {
                translations.with(Msg::MixOnStages, [("n", names.len().into())])
            } else {
                abridged(&names)
            },
            sentence: sentence.unwrap_or_default(),
        }
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let stage = self.first_stage.as_ref();
        let palette = stage.map(|stage| stage.palette).unwrap_or_default();
        let ground = palette.ground.mix(palette.ink, 0.35);
        ui.list.rounded(area, theme::CORNER_RADIUS, ground);

        let margin = if ui.is_compact() { 1.25 * GAP } else { PAD };
        let mut inside = area.inset(margin);
        if let Some(stage) = stage
            && let Some(preview) = self.cut_preview(&mut inside, margin, ui)
        {
            draw_stage_preview(stage, preview, ui);
        }

        let [playlist, sentence] = self.words_in(inside.size(), ui);
        let height = self.words_height(inside.size(), ui);
        let mut words = inside.centred(inside.width(), height);
        ui.paragraph(&playlist, &mut words);
        ui.paragraph(&sentence, &mut words);
    }

    /// Cuts the picture's room off the left of `area` or off its top, whichever makes that larger.
    fn cut_preview(&self, area: &mut Rect, gap: f32, ui: &mut Ui) -> Option<Rect> {
        let beside = (area.width() - gap - MIN_WORDS_WIDTH).min(area.height());
        let above = area.height() - gap - self.words_height(area.size(), ui);
        if beside.max(above) < MIN_PREVIEW_SIZE {
            return None;
        }
        if beside >= above {
            let preview = area.cut_left(beside);
            area.cut_left(gap);
            return Some(preview);
        }
        let preview = area.cut_top(above);
        // The words stand in the middle of the rest, which leaves half the gap above them.
        Some(preview)
    }

    /// The playlist and the sentence, each cut short where it must be.
    fn words_in(&self, room: Vec2, ui: &mut Ui) -> [Text; 2] {
        let style = theme::BODY.bold().colored(theme::ACCENT);
        let sentence = ui.excerpt(
            &self.sentence,
            theme::SMALL,
            room - vec2(0.0, PLAYLIST_LINE_HEIGHT),
        );
        let rest = room - vec2(0.0, ui.measure(&sentence, room.x).y);
        [ui.excerpt(&self.playlist, style, rest), sentence]
    }

    fn words_height(&self, room: Vec2, ui: &mut Ui) -> f32 {
        let words = self.words_in(room, ui);
        let heights = words.iter().map(|text| ui.measure(text, room.x).y);
        heights.sum()
    }
}

/// The stages in order. Of a long playlist, only the first few and the last.
fn abridged(names: &[String]) -> String {
    const MAX_NAMES: usize = 8;
    let names: Vec<String> = names.iter().map(|name| isolated(name)).collect();
    match names.as_slice() {
        [.., last] if names.len() > MAX_NAMES => {
            format!("{} → … → {last}", names[..MAX_NAMES - 2].join(" → "))
        }
        _ => names.join(" → "),
    }
}
