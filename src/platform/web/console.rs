//! The log, in the browser's console.

use super::document::{PageDocument, PageState};
use log::{Level, LevelFilter, Log, Metadata, Record};
use web_sys::console;

struct ConsoleLog;

/// Sends the log to the console, and has a panic say on the page that the game has stopped.
pub fn start_log(level: LevelFilter) {
    log::set_max_level(level);
    let _ = log::set_logger(&ConsoleLog);
    std::panic::set_hook(Box::new(|panic| {
        log::error!("{panic}");
        PageDocument::show(PageState::Crashed);
    }));
}

impl Log for ConsoleLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        // As the only argument, a line is printed as it is, whatever `%` it has.
        let line = record.args().to_string().into();
        match record.level() {
            Level::Error => console::error_1(&line),
            Level::Warn => console::warn_1(&line),
            Level::Info | Level::Debug | Level::Trace => console::log_1(&line),
        }
    }

    fn flush(&self) {}
}
