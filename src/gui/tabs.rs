use super::{Component, Eased, Highlight, Response, Ui, theme};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

pub struct Tabs<T, M> {
    tabs: Vec<(Text, T)>,
    chosen: usize,
    underline: Eased,
    message: fn(T) -> M,
}

impl<T, M> Tabs<T, M> {
    pub fn new(
        tabs: impl IntoIterator<Item = (String, T)>,
        chosen: usize,
        message: fn(T) -> M,
    ) -> Self {
        let named = |(name, value)| {
            (
                Text::new(name, theme::BODY.bold().colored(Color::WHITE)).centred(),
                value,
            )
        };
        Tabs {
            tabs: tabs.into_iter().map(named).collect(),
            chosen,
            underline: Eased(chosen as f32),
            message,
        }
    }
}

impl<T: Clone, M> Component<M> for Tabs<T, M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let count = self.tabs.len();
        let wanted = match *event {
            InputEvent::Nav(Nav::Left | Nav::PageBack) => (self.chosen + count)
                .checked_sub(1)
                .and_then(|index| index.checked_rem(count)),
            InputEvent::Nav(Nav::Right | Nav::PageForward) => (self.chosen + 1).checked_rem(count),
            InputEvent::Pointer(PointerPhase::Release, at) => {
                area.columns(count, 0.0).position(|tab| tab.contains(at))
            }
            _ => None,
        };
        let Some(index) = wanted else {
            return Response::Ignored;
        };
        self.chosen = index;
        ui.play(Cue::Move);
        Response::Message((self.message)(self.tabs[index].1.clone()))
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        let width = area.width() / self.tabs.len() as f32;
        let mut chosen = Rect::at(
            area.min + vec2(width * self.underline.toward(self.chosen as f32, ui), 0.0),
            vec2(width, area.height()),
        );
        ui.list.fill({ area }.cut_bottom(1.0), theme::LINE);
        ui.faded(look.glow, vec2(0.0, 0.0), |ui| _ = look.back(chosen, ui));
        ui.list.rounded(
            chosen.cut_bottom(3.0).inset_by(theme::PAD, 0.0),
            1.5,
            theme::LANTERN,
        );
        for (index, ((name, _), place)) in self
            .tabs
            .iter()
            .zip(area.columns(self.tabs.len(), 0.0))
            .enumerate()
        {
            ui.tinted_text(
                name,
                place,
                if index == self.chosen {
                    theme::LANTERN
                } else {
                    theme::MIST
                },
            );
        }
    }
}
