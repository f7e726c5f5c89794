//! The engine's own games with its scores, as lines of text in a folder of numbered files.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, ensure};
use chess_core::{Color, GameResult, Move, Position};

const EXTENSION: &str = "games";

/// A line holds the start, the result and each `move:score`, with tabs between.
#[derive(Debug, PartialEq)]
pub(super) struct OwnGame {
    pub(super) start: Position,
    /// `None` if the game was broken off.
    pub(super) result: Option<GameResult>,
    /// Each move, with its centipawns for the side that made it.
    pub(super) moves: Vec<(Move, i32)>,
}

impl OwnGame {
    /// Each move and score, with the position before it.
    pub(super) fn turns(&self) -> Vec<(Position, Move, i32)> {
        let turn = |position: &mut Position, &(mv, score): &(Move, i32)| {
            Some((std::mem::replace(position, position.play_unchecked(mv)), mv, score))
        };
        self.moves.iter().scan(self.start, turn).collect()
    }
}

impl fmt::Display for OwnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.result.map_or("*".to_owned(), |result| result.to_string());
        write!(f, "{}\t{result}", self.start.fen())?;
        self.turns().iter().try_for_each(|(position, mv, score)| write!(f, "\t{}:{score}", position.uci(*mv)))
    }
}

impl FromStr for OwnGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<OwnGame> {
        let mut fields = line.split('\t');
        let start = Position::from_fen(fields.next().unwrap_or_default())?;
        let written = fields.next().context("it has no result")?;
        let results = [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];
        let result = results.into_iter().find(|result| result.to_string() == written);
        let (mut position, mut moves) = (start, Vec::new());
        for field in fields {
            let (mv, score) =
                field.split_once(':').with_context(|| format!("`{field}` is not move:score"))?;
            let mv = position.parse_move(mv)?;
            moves.push((mv, score.parse().with_context(|| format!("`{field}` is not move:score"))?));
            position = position.play_unchecked(mv);
        }
        Ok(OwnGame { start, result, moves })
    }
}

pub(super) fn file(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number:06}.{EXTENSION}"))
}

/// The file appears whole or not at all.
pub(super) fn write(path: &Path, games: &[OwnGame]) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    let text: String = games.iter().map(|game| format!("{game}\n")).collect();
    fs::write(&unfinished, text)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Every game of a folder, in order.
pub(super) fn read(folder: &Path) -> Result<Vec<OwnGame>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    paths.sort();
    ensure!(!paths.is_empty(), "{} holds no .{EXTENSION} file", folder.display());
    let mut games = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        for (line, number) in text.lines().zip(1..) {
            games.push(line.parse().with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    Ok(games)
}
