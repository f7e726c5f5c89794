//! `tura-cli db fetch`.

use std::io::Write;

use anyhow::{Context, ensure};
use chess_net::fetch::{Account, FetchError, FetchProgress, Site, fetch};

use super::{Db, report_problems, summary};
use crate::report;

/// Lichess takes about ten seconds over this many.
const GAMES_BETWEEN_LINES: usize = 200;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("site").required(true))]
pub struct Args {
    #[command(flatten)]
    db: Db,
    /// A user name at Lichess
    #[arg(long, value_name = "NAME", group = "site")]
    lichess: Option<String>,
    /// A user name at Chess.com
    #[arg(long, value_name = "NAME", group = "site")]
    chesscom: Option<String>,
    /// Ask this server in place of the site
    #[arg(long, value_name = "URL", value_parser = address)]
    server: Option<String>,
}

fn address(text: &str) -> Result<String, &'static str> {
    let is_web = ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme));
    is_web.then(|| text.to_owned()).ok_or("it must begin with http:// or https://")
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let site = if args.lichess.is_some() { Site::Lichess } else { Site::ChessCom };
    let name = args.lichess.as_deref().or(args.chesscom.as_deref()).unwrap_or_default();
    let failure = || format!("cannot fetch the games of {name} from {}", site.name());
    let account = Account::new(site, name).with_context(failure)?;
    let is_new = !args.db.db.exists();
    let collection = args.db.open_or_create()?;

    let mut last = FetchProgress::default();
    let fetched = fetch(&collection, &account, args.server.as_deref().unwrap_or(site.server()), |now| {
        if let Some(pause) = now.waiting.filter(|_| last.waiting.is_none()) {
            let seconds = pause.as_secs_f32().ceil();
            report(format_args!("{} asks for fewer requests (429): waiting {seconds} s", site.name()));
        }
        if now.games / GAMES_BETWEEN_LINES > last.games / GAMES_BETWEEN_LINES {
            report(format_args!("fetched {} games", now.games));
        }
        last = now;
        true
    });

    if is_new && fetched.stop.is_some() {
        // The fetch's own failure is the one to report.
        collection.remove_if_unused().ok();
    }
    let games = &fetched.games;
    report_problems(site.name(), games);
    let others = [
        (games.duplicates, "already there"),
        (fetched.other_variants, "of other variants left out"),
        (games.failed, "failed"),
    ];
    writeln!(output, "{}", summary(games.added, &others))?;
    match fetched.stop {
        Some(FetchError::Collection(error)) => return Err(args.db.cannot("add to", error)),
        Some(error) => return Err(error).with_context(failure),
        None => {}
    }
    ensure!(games.failed == 0, "{} of {} games could not be imported", games.failed, last.games);
    Ok(())
}
