//! `toguro results`, and the table of a series as the console prints it too.

use super::arguments::OutputFormat;
use super::context::CommandContext;
use super::output::{borderless_table, print, print_text, printable};
use crate::assets::{Language, Stage, Translations};
use crate::store::{KnownStages, SavedPlacing, SavedSeries, SavedStanding, local_minute};
use serde_json::{Value, json};

/// Prints the series that were hosted on this machine, the newest first.
pub fn run(format: OutputFormat, context: &CommandContext) -> anyhow::Result<()> {
    let saved = context.folders.all_series()?;
    let newest_first = saved.iter().rev();
    if format.json || saved.is_empty() {
        let series = newest_first.map(series_json).collect();
        return print(&series, "No results yet.", format);
    }

    let known_stages = KnownStages::read(&context.folders);
    let sections: Vec<String> = newest_first
        .map(|series| format!("{}\n{}", heading(series, &known_stages), table_text(series)))
        .collect();
    print_text(&sections.join("\n\n"))
}

fn series_json(series: &SavedSeries) -> Value {
    let winners = if series.is_finished() {
        series.leaders()
    } else {
        Vec::new()
    };
    let mut rounds = json!(series.results);
    for round in rounds.as_array_mut().into_iter().flatten() {
        if round["mode"].is_null() {
            round["mode"] = json!(series.mode);
        }
    }

    json!({
        "time": series.time,
        "game": series.game,
        "mode": series.mode,
        "rounds": series.rounds,
        "rounds_played": series.results.len(),
        "finished": series.is_finished(),
        "winners": winners,
        "standings": series.standings,
        "teams": series.teams,
        "results": rounds,
        "awards": series.awards,
    })
}

fn heading(series: &SavedSeries, known_stages: &KnownStages) -> String {
    let mut stages = Vec::new();
    for round in &series.results {
        if Stage::is_built_in_id(&round.stage) {
            stages.push(round.stage.clone());
        } else {
            stages.push(known_stages.name_of_id(&round.stage, Language::En));
        }
    }
    printable(&format!(
        "{}  {}, {}, on {}",
        local_minute(series.time),
        series.game,
        series.mode,
        stages.join(", "),
    ))
}

/// Who has won or leads, over a line for each team and player with their points in each round,
/// and the awards.
pub fn table_text(series: &SavedSeries) -> String {
    let mut table = borderless_table();
    let titles = ["place", "name", "team", "points", "wins", "by round"];
    table.set_header(titles);
    for team in &series.teams {
        let rounds = series.results.iter().map(|round| &*round.teams);
        table.add_row(row(team, &format!("team {}", team.name), rounds));
    }
    for player in &series.standings {
        let rounds = series.results.iter().map(|round| &*round.players);
        table.add_row(row(player, &player.name, rounds));
    }
    let mut text = format!("{}\n{}", verdict(series), table.trim_fmt());
    let translations = Translations::new(Language::En);
    for saved in &series.awards {
        let award = saved.to_award().describe(&translations);
        text += &format!("\n{}", printable(&format!("{}: {award}", saved.name)));
    }
    text
}

fn verdict(series: &SavedSeries) -> String {
    let leaders = printable(&series.leaders().join(" and "));
    let side = if series.teams.is_empty() { "" } else { "team " };
    if series.is_finished() {
        return format!("Won by {side}{leaders}.");
    }
    let played = series.results.len();
    format!(
        "Led by {side}{leaders} after {played} of {} rounds.",
        series.rounds
    )
}

fn row<'a>(
    standing: &SavedStanding,
    label: &str,
    rounds: impl Iterator<Item = &'a [SavedPlacing]>,
) -> [String; 6] {
    let mut by_round = Vec::new();
    for placings in rounds {
        let own = placings.iter().find(|one| one.name == standing.name);
        by_round.push(own.map_or("-".into(), |placing| placing.points.to_string()));
    }
    [
        standing.place.to_string(),
        printable(label),
        printable(standing.team.as_deref().unwrap_or("-")),
        standing.points.to_string(),
        standing.wins.to_string(),
        by_round.join(" "),
    ]
}
