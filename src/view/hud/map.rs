//! Where things are beyond the screen: the minimap, and arrows at the screen's edge.

use super::HudContext;
use crate::arena::{Goal, Owner, UNIT};
use crate::assets::{Art, Msg};
use crate::client::to_vec2;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::protocol::Standings;
use crate::text::Text;
use crate::view::ArenaView;
use glam::{Vec2, vec2};

pub const SIZE: f32 = 160.0;
const MOST_ARROWS: usize = 4;
const OVAL_MARGIN: Vec2 = vec2(270.0, 120.0);
const SMALLEST_OVAL: Vec2 = Vec2::splat(70.0);

fn coarse([x, y]: [i16; 2]) -> Vec2 {
    vec2(x.into(), y.into()) * Standings::COARSE_UNITS as f32
}

/// Other people who are in the arena, each where it is best known to be.
fn friends<'a>(facts: &'a HudContext) -> impl Iterator<Item = (Owner, Vec2)> + 'a {
    facts
        .session
        .roster
        .players()
        .filter(|member| member.id != facts.session.me)
        .filter_map(|member| {
            let who = Owner::Player(member.id);
            let in_view = facts.state.snakes.iter().find(|figure| figure.owner == who);
            Some((
                who,
                in_view
                    .map(|figure| figure.at)
                    .or(member.standing?.at.map(coarse))?,
            ))
        })
}

pub fn draw(facts: &HudContext, view: &ArenaView, area: Rect, ui: &mut Ui) {
    let (picture, centre, radius) = (facts.state, area.centre(), area.width() / 2.0);
    let scale = (radius - 3.0) / facts.stage.rules.radius as f32;
    let on_map = |at: Vec2| centre + (at * scale).clamp_length_max(radius);
    ui.list.disc(centre, radius, theme::NIGHT.faded(0.7));
    ui.list
        .arc(centre, radius / 2.0, 1.0, 1.0, theme::LINE.faded(0.5));
    for axis in [Vec2::X, Vec2::Y] {
        ui.list.line(
            &[centre - axis * radius, centre + axis * radius],
            1.0,
            theme::LINE.faded(0.5),
        );
    }
    ui.list.arc(
        centre,
        picture.field.radius as f32 / UNIT as f32 * scale + 2.0,
        2.0,
        1.0,
        theme::VERMILION.faded(0.75),
    );
    for rock in &picture.field.rocks {
        ui.list.disc(
            on_map(to_vec2(rock.at)),
            (rock.radius as f32 / UNIT as f32 * scale).max(1.5),
            theme::LINE,
        );
    }
    let leaders = &facts.session.roster.standings.leaders;
    for leader in leaders
        .iter()
        .filter(|leader| leader.owner.player().is_none())
    {
        ui.list.disc(
            on_map(coarse(leader.at)),
            if leader.owner == Owner::Boss {
                6.0
            } else {
                2.5
            },
            facts.looks.color(leader.owner),
        );
    }
    for (who, at) in friends(facts) {
        ui.list.polygon(
            on_map(at),
            &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| on_map(at) + 5.0 * corner),
            facts.looks.color(who),
        );
    }
    if let Some(snake) = picture.subject() {
        let body: Vec<Vec2> = snake
            .body
            .iter()
            .step_by(4)
            .map(|&segment| on_map(to_vec2(segment)))
            .collect();
        ui.list.disc(
            on_map(snake.at),
            (view.camera.visible(0.0).height() * scale / 2.0).min(radius / 4.0),
            theme::PAPER.faded(0.08),
        );
        ui.list.line(&body, 2.0, theme::LANTERN.faded(0.8));
        ui.list.disc(on_map(snake.at), 4.0, theme::LANTERN);
        ui.list.arc(on_map(snake.at), 7.0, 1.2, 1.0, theme::PAPER);
    }
    if let Some(first) = leaders.first() {
        ui.icon(
            Art::Crown,
            on_map(coarse(first.at)) - vec2(0.0, 10.0),
            16.0,
            Color::WHITE,
        );
    }
}

pub fn draw_arrows(facts: &HudContext, view: &ArenaView, prompt_reach: f32, ui: &mut Ui) {
    if facts.state.own().is_none() {
        return;
    }
    let seen = view.camera.visible(0.0);
    let mut targets: Vec<_> = friends(facts)
        .filter(|&(_, at)| !seen.contains(at))
        .collect();
    targets.sort_by(|one, other| {
        one.1
            .distance_squared(seen.centre())
            .total_cmp(&other.1.distance_squared(seen.centre()))
    });
    let mut labelled: Vec<Rect> = Vec::new();
    let mut point = |at: Vec2, label: String, color: Color, size: f32| {
        // An oval that keeps clear of the HUD's corners, and of a prompt.
        let direction = (at - seen.centre()).normalize_or_zero();
        let covered = if direction.y > 0.0 {
            prompt_reach + size
        } else {
            0.0
        };
        let oval =
            (ui.screen.size() / 2.0 - OVAL_MARGIN.max(vec2(0.0, covered))).max(SMALLEST_OVAL);
        let tip = ui.screen.centre() + direction / (direction / oval).length().max(1e-6);
        ui.list.chevron(tip, size, direction, color);
        let name = Text::new(label, theme::SMALL.bold().colored(color))
            .centred()
            .elided();
        let size = ui.measure(&name, 150.0);
        let centre = tip - direction * (size / 2.0 + 14.0);
        if !labelled
            .iter()
            .any(|other| other.overlaps(Rect::around(centre, size)))
        {
            labelled.push(ui.text(&name, Rect::around(centre, vec2(150.0, theme::LINE_HEIGHT))));
        }
    };
    if let Some(at) = facts
        .session
        .roster
        .standings
        .beacon
        .map(coarse)
        .filter(|&at| !seen.inset(-80.0).contains(at))
    {
        let label = match facts.stage.rules.goal {
            Some(Goal::Boss) => Msg::Boss,
            Some(Goal::Lead(_)) => Msg::Leader,
            _ => Msg::Target,
        };
        point(
            at,
            facts.looks.translations.get(label),
            theme::VERMILION,
            24.0,
        );
    }
    for (who, at) in targets.into_iter().take(MOST_ARROWS) {
        point(at, facts.looks.name(who), facts.looks.color(who), 16.0);
    }
}
