//! What the main menu opens. A new entry is one small file and one line of [`ENTRIES`].

mod items;
mod players;
mod status;

use super::{InPlay, PlayNode, PlayRoute, leave_for};
use crate::assets::Msg;
use crate::gui::Reply;
use crate::scenes::leaf::go;
use crate::scenes::panels::{Purpose, SettingsPanel, StagePicker};
use crate::scenes::root::RootRoute;

type Opener = fn(&mut InPlay) -> Reply<PlayNode>;

pub const ENTRIES: [(Msg, Opener); 5] = [
    (Msg::Items, |cx| Reply::open(items::Items::new(cx))),
    (Msg::Status, |cx| Reply::open(status::Status::new(cx))),
    (Msg::Players, |cx| Reply::open(players::Players::new(cx))),
    (Msg::Settings, |cx| {
        Reply::open(SettingsPanel::new(cx.root, || Reply::Close))
    }),
    (Msg::Leave, ask_to_leave),
];

pub fn back_to_arena(cx: &mut InPlay) -> Reply<PlayNode> {
    go(if cx.play.has_snake() {
        PlayRoute::Resume
    } else {
        PlayRoute::Watch
    })
}

pub fn change_stage(cx: &mut InPlay) -> Reply<PlayNode> {
    let Some(hosting) = cx.play.hosting() else {
        return Reply::Stay;
    };
    Reply::open(StagePicker::new(
        Purpose::Change,
        Box::new(hosting.clone()),
        cx.root,
        |hosting| go(PlayRoute::Load(Some(hosting))),
        || Reply::Close,
    ))
}

/// Asks first only if that would end the game for guests.
pub fn leave(cx: &mut InPlay) -> Reply<PlayNode> {
    if cx.play.is_host() && !cx.play.is_alone() {
        ask_to_leave(cx)
    } else {
        leave_for(RootRoute::Title)
    }
}

fn ask_to_leave(cx: &mut InPlay) -> Reply<PlayNode> {
    let consequence = match cx.play.has_snake() {
        _ if cx.play.is_host() && !cx.play.is_alone() => Msg::LeaveEndsGame,
        true => Msg::LeaveKeepsScore,
        false => Msg::LeaveToTitle,
    };
    cx.root
        .ask(cx.root.say(Msg::LeaveQuestion), consequence, |_| {
            leave_for(RootRoute::Title)
        })
}
