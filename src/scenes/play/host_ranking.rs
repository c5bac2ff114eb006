//! The host's ranking of this stage, with the run that has just ended picked out.

use super::{InPlay, PlayNode};
use crate::assets::Msg;
use crate::gui::{Form, Layer, Reply, Shared, Table, share};
use crate::input::InputEvent;
use crate::scenes::panels::{ranking_row, ranking_table};
use crate::server::ranking_entry;

pub struct HostRanking {
    table: Shared<Table<()>>,
    form: Form<()>,
    is_filled: bool,
}

impl HostRanking {
    pub fn new(cx: &mut InPlay) -> HostRanking {
        let table = share(ranking_table(cx.root));
        HostRanking {
            form: Form::new()
                .row(table.clone())
                .row(cx.root.button(Msg::Back, ())),
            table,
            is_filled: false,
        }
    }
}

impl Layer<PlayNode> for HostRanking {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        cx.root
            .choice(&mut self.form, event, ())
            .map_or(Reply::Stay, |()| Reply::Close)
    }

    fn update(&mut self, cx: &mut InPlay) -> Reply<PlayNode> {
        if let Some(runs) = cx.play.story.ranking.as_ref().filter(|_| !self.is_filled) {
            let (own, mut table) = (cx.play.story.rank(), self.table.borrow_mut());
            log::info!(
                "ranking={} own_place={}",
                runs.len(),
                own.map_or(0, |own| own + 1)
            );
            table.set_rows(runs.iter().enumerate().map(|(index, run)| {
                ranking_row(
                    index,
                    &ranking_entry(String::new(), run.clone()),
                    Some(index) == own,
                )
            }));
            table.select(own.unwrap_or(0));
            self.is_filled = true;
        }
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, .. }: &mut InPlay) {
        root.form_page(root.say(Msg::Ranking), &mut self.form, 820.0, 536.0);
    }
}
