//! What a body is painted with. In a game of teams its colour says its team and nothing else.

use crate::arena::Team;
use crate::assets::Skin;
use crate::custom_skin::{EyeStyle, SkinPattern};
use crate::draw::Color;
use crate::view::teams::{NO_TEAM_COLOR, team_color};
use crate::view::{WornSkin, dye_color};

/// The chevrons that set the boss and its escorts apart from other NPCs in a game of teams.
const BOSS_STRIPE_COLOR: Color = Color::hex(0x23252b);

/// The look of a snake's body and head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BodyPaint {
    /// The drawing of one of the game's skins.
    Drawn(Skin),
    /// A plain body in one colour.
    Dyed {
        color: Color,
        stripes: Option<BodyStripes>,
        eyes: EyeStyle,
    },
}

/// A pattern on a plain body, which takes two colours in turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyStripes {
    pub pattern: SkinPattern,
    pub colors: [Color; 2],
}

impl BodyPaint {
    /// An NPC in a game of teams.
    pub const NO_TEAM: BodyPaint = BodyPaint::stone(None);
    /// The boss or an escort in a game of teams.
    pub const NO_TEAM_BOSS: BodyPaint = BodyPaint::stone(Some(BodyStripes {
        pattern: SkinPattern::Chevrons,
        colors: [BOSS_STRIPE_COLOR; 2],
    }));

    /// In a team, a player keeps only their eyes: spots or triangles would pass for a team's mark.
    pub fn of_player(skin: WornSkin, team: Option<Team>) -> BodyPaint {
        let own = match skin {
            WornSkin::Numbered(skin) => BodyPaint::Drawn(skin),
            WornSkin::Custom(custom) => BodyPaint::Dyed {
                color: dye_color(custom.body),
                stripes: Some(BodyStripes {
                    pattern: custom.pattern,
                    colors: [custom.stripes, custom.second_stripes].map(dye_color),
                }),
                eyes: custom.eyes,
            },
        };
        team.map_or(own, |team| BodyPaint::Dyed {
            color: team_color(team),
            stripes: None,
            eyes: own.eyes(),
        })
    }

    const fn stone(stripes: Option<BodyStripes>) -> BodyPaint {
        BodyPaint::Dyed {
            color: NO_TEAM_COLOR,
            stripes,
            eyes: EyeStyle::Round,
        }
    }

    /// The colour of the glow around such a snake, and of the sparks that it leaves.
    pub fn glow(self) -> Color {
        match self {
            BodyPaint::Drawn(skin) => skin.glow(),
            BodyPaint::Dyed { color, .. } => color,
        }
    }

    pub(super) fn eyes(self) -> EyeStyle {
        match self {
            BodyPaint::Drawn(_) => EyeStyle::Round,
            BodyPaint::Dyed { eyes, .. } => eyes,
        }
    }

    pub(super) fn is_boss(self) -> bool {
        self == BodyPaint::Drawn(Skin::BOSS) || self == BodyPaint::NO_TEAM_BOSS
    }
}
