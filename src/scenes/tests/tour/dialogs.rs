//! The dialogs that tell of a failure, or ask who hosts next.

use crate::assets::{Language, Msg};
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::scenes::failure::Task;
use crate::scenes::tests::handover::{ask_to_leave, host_with_successor, open_players};
use crate::scenes::tests::handover_dialog::ClosingHost;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::in_each_language;
use crate::scenes::tests::stages::join;
use crate::scenes::worker::WorkError;
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::{HandoverOutlook, SuccessorCandidate};
use std::net::UdpSocket;

fn failed_join(language: Language) {
    let silent_socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent_socket.local_addr().unwrap().to_string();
    let mut game = Harness::new(language, join(address));
    game.inspect_at(Msg::Cancel);
    game.inspect_at(Msg::CannotJoin);
}

fn failure_dialogs(language: Language) {
    let plan = Plan::Join(Joining {
        address: "127.0.0.1".into(),
        ..Joining::default()
    });
    let unproved = RootRoute::Failed(plan.clone(), ConnectionError::PasswordNotProved.into());
    Harness::new(language, unproved).inspect_at(Msg::JoinAnyway);

    let mut game = Harness::new(
        language,
        RootRoute::Failed(plan, ConnectionError::Dropped.into()),
    );
    game.inspect_at(Msg::JoinAgain);

    let cause = WorkError::new(&"Wide Words ".repeat(100));
    game.resources().presenter.report(Task::Art.failed(cause));
    game.inspect_at(Msg::TaskFailed);
}

fn handover(language: Language) {
    let mut host = host_with_successor(language);
    ask_to_leave(&mut host);
    host.inspect();
    host.press("x x");
    host.reach("Watch", "menu");
    open_players(&mut host);
    host.inspect();
}

fn longest_handover_dialog(language: Language) {
    let widest_name = "Ｗ".repeat(Name::LETTERS);
    let candidates = [1, 2].map(|player| SuccessorCandidate {
        is_at_host: true,
        ..SuccessorCandidate::ready(player, &widest_name)
            .leaving_behind([widest_name.as_str(); 200])
    });
    let mut host = ClosingHost::new(language, HandoverOutlook::Candidates(candidates.into()));
    host.window.inspect_at(Msg::NextHost);
}

in_each_language!(
    failed_join,
    failure_dialogs,
    handover,
    longest_handover_dialog
);
