//! What lies between games: headings, remarks and rules, told from the start of a game.

use super::{
    comment::{self, Extent},
    lex::{Word, next_word},
    span::Span,
    tag::starts_tag,
};
use crate::{
    board::Square,
    notation::{Cursor, Evidence, is_blank, side_label, turn_phrase},
    position::Setup,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Found {
    Game,
    Remark,
    /// A comment that does not close before the text ends.
    OpenComment,
}

/// Skips one piece of text that belongs to no game, unless a game starts here.
pub(super) fn skip(cursor: &mut Cursor) -> Found {
    if cursor.skip_blanks() {
        return Found::Remark;
    }
    if starts_tag(cursor.rest) || starts_piece_list(*cursor) || starts_fen_line(*cursor) {
        return Found::Game;
    }
    if take_players(&mut { *cursor }).is_some() || is_spelt_like_moves(*cursor) || starts_save(*cursor) {
        return Found::Game;
    }
    let mut after_comments = *cursor;
    while after_comments.eat('{') {
        let extent = comment::extent(after_comments.rest);
        match extent {
            Extent::Closed(end) | Extent::Doubtful(end) => after_comments.advance(end + 1),
            Extent::Unclosed(end) | Extent::Unfinished(end) => {
                // No brace before the last one closes either.
                after_comments.advance(after_comments.rest[..end].rfind('{').map_or(0, |at| at + 1));
                *cursor = after_comments;
                return if matches!(extent, Extent::Unfinished(_)) {
                    Found::OpenComment
                } else {
                    Found::Remark
                };
            }
        }
        after_comments.skip_blanks();
    }
    if starts_moves(after_comments) || is_numbered_like_moves(after_comments) {
        return Found::Game;
    }
    if cursor.eat('{') {
        *cursor = after_comments;
    } else {
        skip_heading(cursor);
    }
    Found::Remark
}

/// Skips a line, or as much of it as comes before a game.
fn skip_heading(cursor: &mut Cursor) {
    let line = { *cursor }.eat_line();
    let is_remark = line.starts_with(['%', ';']);
    let game_in_line = line.match_indices(['[', '1']).map(|(at, _)| at).find(|&at| {
        let rest = &cursor.rest[at..];
        at > 0
            && !is_remark
            && (starts_tag(rest) || (line[..at].ends_with(is_blank) && starts_game_after_heading(rest)))
    });
    cursor.advance(game_in_line.unwrap_or(line.len()));
}

/// Whether the line from here reads as moves, rather than as prose that names some.
pub(super) fn starts_moves(cursor: Cursor) -> bool {
    Probe::at(cursor).is_movetext()
}

/// Whether two words stand between `1.` and `2.`. Such a game must be refused, not passed over,
/// even if its first move is in no notation that is read.
fn is_numbered_like_moves(mut cursor: Cursor) -> bool {
    let mut skip_word = |start| {
        let is_there = cursor.eat_phrase(start);
        cursor.skip_blanks();
        let word = cursor.eat_while(|c| !is_blank(c));
        cursor.skip_blanks();
        is_there.then(|| word.contains(|c: char| c.is_ascii_digit()))
    };
    let mut has_digit = || Some([skip_word("1.")?, skip_word("")?, skip_word("2.")?]);
    has_digit().is_some_and(|words| words[1] && (words[0] || words[2]))
}

/// Whether the line's first words all name squares, as unnumbered moves do in any notation.
fn is_spelt_like_moves(mut cursor: Cursor) -> bool {
    const WORDS: usize = 4;
    let is_move_like =
        |word: &&str| names_square(word) && word.ends_with(|c: char| c.is_ascii_digit() || c == '+');
    cursor.eat_line().split_whitespace().take(WORDS).take_while(is_move_like).count() == WORDS
}

/// Whether a RON save begins here. Joined to PGN, it must be refused and not passed over.
fn starts_save(mut cursor: Cursor) -> bool {
    cursor.eat('(') && cursor.rest.trim_start().starts_with("version:")
}

/// Whether this line is a FEN, well formed or not, and moves follow it.
pub(super) fn starts_fen_line(mut cursor: Cursor) -> bool {
    const MIN_SLASHES: usize = 5;
    skip_fen_label(&mut cursor);
    let board = cursor.eat_while(|c| c.is_alphanumeric() || c == '/');
    if board.matches('/').count() < MIN_SLASHES {
        return false;
    }
    cursor.eat_line();
    cursor.skip_blanks();
    starts_moves(cursor)
}

/// Skips `FEN`, or any few words before a colon, such as `Start position:`.
pub(super) fn skip_fen_label(cursor: &mut Cursor) {
    let any_label = |ahead: &mut Cursor| {
        ahead.eat_if(char::is_alphabetic).then(|| ahead.eat_while(|c| c.is_alphanumeric() || c == ' '))?;
        // A web address has a colon and slashes too.
        (ahead.eat(':') && !ahead.eat('/')).then_some(())
    };
    if cursor.attempt(any_label).is_some() || cursor.eat_phrase("fen") {
        cursor.eat_while(|c| matches!(c, ' ' | ':' | '='));
    }
}

/// Takes lines such as `White: Ada`, if the game's moves follow them, and returns the names by side.
pub(super) fn take_players(cursor: &mut Cursor) -> Option<[Option<Span>; 2]> {
    let player = |line: &mut Cursor| {
        let is_list = starts_piece_list(*line);
        let (side, _) = side_label(line).filter(|_| !is_list && line.eat(':'))?;
        let name = Span::new(*line, line.eat_line().len());
        line.skip_blanks();
        Some((side, name))
    };
    cursor.attempt(|ahead| {
        let mut names = [None; 2];
        for (side, name) in [ahead.attempt(player)?].into_iter().chain(ahead.attempt(player)) {
            names[side.index()] = Some(name);
        }
        starts_moves(*ahead).then_some(names)
    })
}

/// Whether the moves in a line such as `Game 3: 1. e4 e5` are a game, and not part of a heading.
fn starts_game_after_heading(text: &str) -> bool {
    let mut probe = Probe::at(Cursor::new(text));
    probe.end.skip_blanks();
    probe.first_number == Some(1) && probe.moves >= 2 && probe.is_clean && !starts_tag(probe.end.rest)
}

/// Whether the text up to the next game is prose, with nothing that could be a move or a result.
pub(super) fn is_closing_remark(mut cursor: Cursor) -> bool {
    const MAX_LINES: usize = 20;
    for _ in 0..MAX_LINES {
        cursor.skip_blanks();
        let probe = Probe::at(cursor);
        if cursor.rest.is_empty()
            || starts_tag(cursor.rest)
            || (probe.is_movetext() && probe.first_number == Some(1))
            || starts_fen_line(cursor)
            || take_players(&mut { cursor }).is_some()
        {
            return true;
        }
        let is_chess =
            |word: &str| names_square(word) || super::lex::result(&mut Cursor::new(word)).is_some();
        if probe.moves > 0 || cursor.eat_line().split(is_blank).any(is_chess) {
            return false;
        }
    }
    false
}

/// Whether this line is a side's list of pieces, rather than a player's name.
pub(super) fn starts_piece_list(mut cursor: Cursor) -> bool {
    let start = cursor;
    let is_label = cursor.peek().is_some_and(char::is_alphabetic) && side_label(&mut cursor).is_some();
    cursor.eat_while(|c| is_blank(c) || c == ':');
    let first_piece = cursor.eat_while(|c| !matches!(c, ',' | ';' | '.' | '\n')).trim_end();
    is_label
        && first_piece.starts_with(['K', 'К', '♔', '♚'])
        && Setup::from_piece_list(cursor.since(start))
            .is_ok_and(|setup| Square::all().any(|s| setup.piece_at(s).is_some()))
}

/// Takes the lines of a piece list: up to the moves, a tag or a line of prose.
pub(super) fn take_piece_list<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    loop {
        let line = { *cursor }.eat_line();
        let moves_at = line.match_indices("1.").map(|(at, _)| at).find(|&at| line[..at].ends_with(is_blank));
        cursor.advance(moves_at.unwrap_or(line.len()));
        let mut next = *cursor;
        next.skip_blanks();
        let first_word = { next }.eat_while(|c| !is_blank(c));
        let goes_on = turn_phrase(&mut { next }).is_some()
            || side_label(&mut { next }).is_some()
            || (!line.trim_end().ends_with('.') && first_word.starts_with(char::is_alphabetic));
        if moves_at.is_some() || !goes_on {
            return cursor.since(start);
        }
        *cursor = next;
    }
}

fn names_square(word: &str) -> bool {
    word.chars()
        .zip(word.chars().skip(1))
        .any(|(file, rank)| "abcdefghавсе".contains(file) && rank.is_ascii_digit())
}

/// A look at how a line begins.
struct Probe<'a> {
    first_number: Option<u32>,
    /// The moves before any unknown word.
    moves: usize,
    /// Whether no unknown word was met.
    is_clean: bool,
    /// Whether the unknown word might be a move in a notation that is not read.
    stopped_at_square: bool,
    end: Cursor<'a>,
}

impl<'a> Probe<'a> {
    fn at(mut cursor: Cursor<'a>) -> Probe<'a> {
        const MAX_WORDS: usize = 24;
        let mut probe =
            Probe { first_number: None, moves: 0, is_clean: true, stopped_at_square: false, end: cursor };
        for _ in 0..MAX_WORDS {
            let gap = cursor.eat_while(is_blank);
            let is_line_done = gap.contains('\n') && probe.moves > usize::from(probe.first_number.is_none());
            let is_stray_number = gap.matches('\n').count() > 1 && probe.moves == 0;
            if is_line_done
                || is_stray_number
                || cursor.peek().is_none_or(|c| matches!(c, '{' | '(' | ';' | '['))
            {
                break;
            }
            let start = cursor;
            match next_word(&mut cursor, &mut Evidence::default()) {
                // Dashes with no number before them are a rule, not a pass.
                Word::Move(_)
                    if probe.first_number.is_some()
                        || cursor.since(start).contains(char::is_alphanumeric) =>
                {
                    probe.moves += 1;
                }
                Word::Number(number, _) if probe.moves == 0 && probe.first_number.is_none() => {
                    probe.first_number = Some(number);
                    cursor.eat(')');
                }
                Word::Number(..) | Word::Mark(_) | Word::Result(_) if probe.moves > 0 => {}
                Word::Filler if probe.first_number.is_some() || probe.moves > 0 => {}
                _ => {
                    probe.is_clean = false;
                    probe.stopped_at_square = names_square(cursor.since(start));
                    break;
                }
            }
            probe.end = cursor;
        }
        probe
    }

    fn is_movetext(&self) -> bool {
        match self.first_number {
            Some(1) => self.moves > 0 || self.stopped_at_square,
            Some(_) => self.moves > 0 && (self.is_clean || self.moves > 2),
            None => {
                let goes_on =
                    || self.end.rest.trim_start().chars().next().is_none_or(|c| c == '{' || c == '(');
                self.moves > 1
                    || (self.moves == 1 && (self.stopped_at_square || (self.is_clean && goes_on())))
            }
        }
    }
}
