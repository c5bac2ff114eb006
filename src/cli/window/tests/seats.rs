//! Two people on the keyboard and two on virtual gamepads, as guests of a server.

use super::{SDL_ENVIRONMENT, WindowHarness, open_window};
use crate::arena::TeamCount;
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::game::{HostOptions, Mode};
use crate::input::PadButton;
use crate::net::{Bind, Socket};
use crate::platform::virtual_devices::VirtualPad;
use crate::protocol::AdminCommand;
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::{GameSetup, HostKind, Hosting, ServerThread};
use crate::test_support::in_a_process_of_its_own;
use glam::Vec2;

const STAGE: &str = "version = 1
name = \"Open\"
field.radius = 20000
snakes.population = 1
food = { pellets = 0, items = 100 }";
const STICK_X: i32 = 0;
const STICK_Y: i32 = 1;

/// How the server has a player's snake.
#[derive(Clone, Copy, Debug, PartialEq)]
enum SteeredCourse {
    Autopilot,
    /// Rounded to an axis.
    Heading(Vec2),
}

fn start_team_server() -> ServerThread {
    let setup = GameSetup {
        options: HostOptions {
            mode: Mode::Timed,
            team_count: Some(TeamCount::Two),
            round_seconds: 600,
            ..HostOptions::default()
        },
        ..GameSetup::of_stage(Stage::parse("open", STAGE).unwrap())
    };
    let socket = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
    let config = Hosting::open().config(Name::new("Den"), HostKind::Dedicated);
    ServerThread::start(socket, config, setup, None, |_| {}).unwrap()
}

/// Of each snake, in the order in which their players joined.
fn courses(server: &ServerThread) -> Vec<SteeredCourse> {
    let courses = server.ask(|server, _| {
        let game = server.game();
        let snakes = game.players().filter_map(|player| game.snake_of(player.id));
        snakes
            .map(|snake| {
                if snake.is_on_autopilot() {
                    return SteeredCourse::Autopilot;
                }
                let radians = crate::client::radians(snake.head.steer.heading.into());
                SteeredCourse::Heading(Vec2::from_angle(radians).round())
            })
            .collect()
    });
    courses.unwrap()
}

#[test]
fn four_guests_steer_at_once_while_one_opens_the_items_and_one_loses_a_gamepad() {
    use SteeredCourse::{Autopilot, Heading};

    in_a_process_of_its_own(&SDL_ENVIRONMENT, || {
        let server = start_team_server();
        let joining = Joining {
            address: server.address().to_string(),
            ..Joining::default()
        };
        open_window(RootRoute::Play(Plan::Join(joining)), 4, |game| {
            let third = VirtualPad::plug_in();
            let fourth = VirtualPad::plug_in();
            game.wait_until(|game| game.has_label("0 of 4 ready"));
            game.platform.set_key("z", true);
            game.wait_until(|game| game.has_label("You're ready") || game.steering_seats() == 4);
            // On a busy machine the lobby's own countdown comes first, and this is refused.
            server.run(|server, now| {
                let _ = server.apply(AdminCommand::StartRound, now);
            });
            game.wait_until(|game| game.steering_seats() == 4);

            game.platform.set_key("left", true);
            game.platform.set_key("d", true);
            third.tilt(STICK_Y, i16::MIN);
            fourth.tilt(STICK_Y, i16::MAX);
            let mut expected = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y].map(Heading);
            game.wait_until(|_| courses(&server) == expected);

            game.press(&fourth, &[PadButton::Start, PadButton::South]);
            expected[3] = Autopilot;
            game.wait_until(|game| game.has_label("Items") && courses(&server) == expected);

            drop(third);
            expected[2] = Autopilot;
            game.wait_until(|_| courses(&server) == expected);
            assert!(game.has_label("Items"));

            let third = VirtualPad::plug_in();
            game.wait_until(|game| game.steering_seats() == 3);
            third.tilt(STICK_X, i16::MAX);
            expected[2] = Heading(Vec2::X);
            game.wait_until(|_| courses(&server) == expected);
        });
    });
}

impl WindowHarness<'_, '_> {
    fn steering_seats(&mut self) -> usize {
        let mut app = self.window.app.lend();
        let mut seats = app.resources().seats.ids();
        seats.retain(|&seat| app.read_seat(seat, |own| own.input.focus().name) == "snake");
        seats.len()
    }
}
