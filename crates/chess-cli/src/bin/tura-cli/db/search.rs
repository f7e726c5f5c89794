//! `tura-cli db tree` and `tura-cli db export`.

use std::io::Write;

use chess_core::{Color, Position};
use chess_store::collections::{Collection, CollectionError, Filter, Order, Tally, Tree};
use serde::Serialize;

use super::{Db, games};
use crate::{options::Start, report};

#[derive(clap::Args)]
#[command(mut_arg("fen", |fen| fen.help("Only games that reach this position, by any order of moves")))]
pub struct Args {
    #[command(flatten)]
    db: Db,
    #[command(flatten)]
    position: Start,
    /// Only this player's games; the whole name, in any case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those that --player played with this colour
    #[arg(long)]
    color: Option<Side>,
}

#[derive(clap::Args)]
pub struct TreeArgs {
    #[command(flatten)]
    games: Args,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

impl Args {
    fn filter(&self) -> Filter {
        if self.color.is_some() && self.player.is_none() {
            report("warning: --color is the colour of --player, and does nothing alone");
        }
        let color = self.color.map(|side| match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        });
        Filter { player: self.player.clone(), color, ..Filter::default() }
    }

    /// An empty result may come of a misspelt name.
    fn warn_of_unknown_player(&self, collection: &Collection) -> Result<(), CollectionError> {
        let Some(name) = &self.player else { return Ok(()) };
        let theirs = Filter { player: Some(name.clone()), ..Filter::default() };
        if collection.list(&theirs, Order::default())?.is_empty() {
            let alike: Vec<_> = collection.players(name, 5)?.into_iter().map(|(name, _)| name).collect();
            let advice =
                if alike.is_empty() { String::new() } else { format!("; it has {}", alike.join("; ")) };
            report(format_args!("warning: the collection has no player named {name}{advice}"));
        }
        Ok(())
    }
}

pub fn export(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let position = args.position.is_given().then(|| args.position.position()).transpose()?;
    let collection = args.db.open()?;
    let written =
        collection.list(&Filter { position, ..args.filter() }, Order::default()).and_then(|listing| {
            if listing.is_empty() {
                args.warn_of_unknown_player(&collection)?;
            }
            collection.export(listing.ids(), output, |_| true)
        });
    written.map(drop).map_err(|error| match error {
        CollectionError::Io(error) => anyhow::Error::from(error).context("writing failed"),
        error => args.db.cannot("export", error),
    })
}

pub fn tree(TreeArgs { games: args, json }: &TreeArgs, output: &mut impl Write) -> anyhow::Result<()> {
    let (position, collection) = (args.position.position()?, args.db.open()?);
    let tree = collection.tree(&position, &args.filter()).map_err(|error| args.db.cannot("read", error))?;
    if tree.total.games == 0 {
        args.warn_of_unknown_player(&collection)?;
    }
    Ok(writeln!(output, "{}", if *json { as_json(&tree, &position)? } else { as_table(&tree, &position) })?)
}

#[derive(Serialize)]
struct JsonTree {
    games: usize,
    moves: Vec<JsonBranch>,
}

#[derive(Serialize)]
struct JsonBranch {
    r#move: String,
    games: usize,
    white: usize,
    draws: usize,
    black: usize,
}

fn as_json(tree: &Tree, position: &Position) -> serde_json::Result<String> {
    let moves = tree.moves.iter().map(|branch| {
        let Tally { games, white, draws, black } = branch.tally;
        JsonBranch { r#move: position.uci(branch.mv), games, white, draws, black }
    });
    serde_json::to_string(&JsonTree { games: tree.total.games, moves: moves.collect() })
}

fn as_table(tree: &Tree, position: &Position) -> String {
    let mut table = games(tree.total.games);
    if !tree.moves.is_empty() {
        table.push_str("\nMove       Games  White  Draws  Black  Rating");
    }
    for branch in &tree.moves {
        let Tally { games, white, draws, black } = branch.tally;
        let [white, draws, black] = [white, draws, black].map(|count| (count * 100 + games / 2) / games);
        let san = position.san(branch.mv);
        let rating = branch.rating.map_or(String::new(), |it| format!("{it:8}"));
        table.push_str(&format!("\n{san:8}{games:8}{white:6}%{draws:6}%{black:6}%{rating}"));
    }
    table
}
