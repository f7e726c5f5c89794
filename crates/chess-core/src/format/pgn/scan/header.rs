//! Scans what comes before a game's moves: tags, and a position or players given without them.

use super::{
    heading::{self, Heading},
    probe::{holds_board, looks_like_chess, names_move},
    start::{self, AfterCaption, FenLine},
};
use crate::{
    format::{
        ReadErrorKind,
        pgn::{
            comment::{self, Extent},
            game_text::{GameText, Tag, Token, TokenKind, TypedStart},
            lex::{Word, next_word},
            span::Span,
            tag,
        },
    },
    limits::MAX_TAGS,
    notation::{Cursor, Evidence, Language, is_blank, side_label},
    record::{KNOWN_TAGS, ReadWarningKind, RecordError},
};

#[derive(Default)]
pub(super) struct Header {
    /// False if the next game follows, with no moves between.
    pub(super) has_movetext: bool,
    pub(super) bad_tag: Option<Span>,
}

pub(super) fn scan<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>) -> Header {
    let mut header = Header::default();
    if let Some(caption) = heading::take_turn_above(cursor) {
        game.read_turn(caption.span);
        if looks_like_chess(caption.text) {
            game.warn(ReadWarningKind::Skipped, caption.span);
        }
    }
    if let Some(line) = take_fen_line(game, cursor) {
        match start::after_caption(*cursor) {
            AfterCaption::Tags(tags) if !line.runs_on => {
                game.typed_start = Some(TypedStart::FenAboveTags(line.fen));
                cursor.skip_blanks();
                let caption = Span::between(*cursor, tags);
                game.read_turn(caption);
                if looks_like_chess(caption.of(game.text)) || names_move(caption.of(game.text)) {
                    game.warn(ReadWarningKind::Skipped, caption);
                }
                *cursor = tags;
            }
            _ => {
                header.has_movetext = take_position(game, cursor, line);
                if !header.has_movetext {
                    take_remarks(game, cursor);
                }
                return header;
            }
        }
    }
    header.has_movetext = scan_tags(game, cursor, &mut header.bad_tag)
        && (cursor.rest.starts_with("1. ") || scan_typed(game, cursor));
    header
}

/// Takes what people type in place of tags, or after them. Returns false if no moves follow.
fn scan_typed<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>) -> bool {
    let start = *cursor;
    if start::starts_piece_list(start) {
        if side_label(&mut { start }).is_some_and(|(_, language)| language != Language::English) {
            game.evidence |= Evidence::CYRILLIC;
        }
        game.typed_start =
            Some(TypedStart::PieceList(Span::new(start, start::take_piece_list(cursor).len())));
    } else if game.tag("FEN").is_none()
        && let Some(line) = take_fen_line(game, cursor)
    {
        take_position(game, cursor, line);
    } else if game.tags.is_empty()
        && let Some(heading) = heading::take_heading(cursor)
    {
        keep_heading(game, &heading);
    }
    let mut ahead = *cursor;
    ahead.skip_blanks();
    if ahead.peek().is_some_and(char::is_alphabetic)
        && matches!(next_word(&mut ahead, &mut Evidence::default()), Word::Unknown)
    {
        take_caption(game, cursor);
    }
    true
}

fn take_fen_line(game: &mut GameText, cursor: &mut Cursor) -> Option<FenLine> {
    let start = *cursor;
    let line = start::take_fen_line(cursor)?;
    game.read_turn(Span::between(start, *cursor));
    game.read_turn(line.note);
    Some(line)
}

fn keep_heading(game: &mut GameText, heading: &Heading) {
    game.players = [0, 1].map(|side| heading.players[side].or(game.players[side]));
    game.typed_results.extend(heading.result);
}

/// Starts the game from a FEN's line. Returns false if no moves follow.
fn take_position<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>, line: FenLine) -> bool {
    game.typed_start = Some(TypedStart::Fen(line.fen));
    let note = line.note.of(game.text);
    // EPD has operations such as `c1 "text"`, whose names pass for moves.
    let starts_with_move = !note.contains([';', '"']) && note.split(is_blank).next().is_some_and(names_move);
    if holds_board(note) || starts_with_move {
        game.warn(ReadWarningKind::Caption, line.note);
    }
    keep_as_comment(game, line.note);
    line.runs_on || take_caption(game, cursor)
}

/// Keeps the prose above the moves as the game's first comment. Returns false if no moves follow.
fn take_caption<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>) -> bool {
    let AfterCaption::Moves(moves) = start::after_caption(*cursor) else { return false };
    loop {
        cursor.skip_blanks();
        if let Some(heading) = heading::take_heading(cursor) {
            keep_heading(game, &heading);
            heading.remarks.into_iter().for_each(|remark| keep_as_comment(game, remark));
        }
        if cursor.rest.len() <= moves.rest.len() {
            return true;
        }
        let line = Cursor::new(moves.since(*cursor)).eat_line();
        let span = Span::new(*cursor, line.len());
        if looks_like_chess(line) {
            game.warn(ReadWarningKind::Caption, span);
        }
        keep_as_comment(game, span);
        cursor.advance(line.len());
    }
}

/// Takes the prose under a position with no moves. A line that names a move may be the solution.
fn take_remarks<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>) {
    let remarks = heading::remarks_below(*cursor, game.named_turn.is_some());
    for line in remarks.lines {
        game.read_turn(line.span);
        if looks_like_chess(line.text) || names_move(line.text) {
            game.warn(ReadWarningKind::Caption, line.span);
            keep_as_comment(game, line.span);
        }
        *cursor = line.next;
    }
    if let Some(turn) = &mut game.named_turn {
        turn.is_in_doubt |= remarks.may_be_next;
    }
}

fn keep_as_comment(game: &mut GameText, span: Span) {
    game.read_turn(span);
    game.tokens.push(Token { kind: TokenKind::Comment, span });
}

/// Returns false if the next game's tags follow, with no moves between.
fn scan_tags<'a>(game: &mut GameText<'a>, cursor: &mut Cursor<'a>, bad_tag: &mut Option<Span>) -> bool {
    const USUAL_TAGS: usize = 24;
    game.tags.reserve(USUAL_TAGS);
    // The first tag after the latest blank line, and how many came before it.
    let mut paragraph = None;
    let mut names = NameFilter::default();
    loop {
        let after_blank_line = skip_gap(cursor) > 1;
        let start = *cursor;
        match cursor.rest.as_bytes() {
            [b'[', b'%', ..] => return true,
            [b'[', ..] => {}
            [b'%' | b';' | b'{', ..] if skip_remark_among_tags(cursor) => continue,
            _ => return true,
        }
        let Some((name, value)) = tag::take_tag(cursor) else {
            bad_tag.get_or_insert(take_bad_tag(game, cursor));
            continue;
        };
        if after_blank_line {
            if name == "Event" && (game.fault.is_some() || bad_tag.is_some()) {
                *cursor = start;
                return false;
            }
            paragraph = Some((start, game.tags.len()));
        }
        let tag = Tag { name, value, span: Span::between(start, *cursor) };
        if names.may_repeat(name) {
            match repetition(game, &tag, paragraph.map(|(_, count)| count), after_blank_line) {
                Repetition::None => {}
                Repetition::Copy => continue,
                Repetition::NextGame { from_paragraph } => {
                    let (next_game, count) =
                        paragraph.filter(|_| from_paragraph).unwrap_or((start, game.tags.len()));
                    game.tags.truncate(count);
                    *cursor = next_game;
                    return false;
                }
            }
        }
        if game.tags.len() < MAX_TAGS + KNOWN_TAGS.len() {
            game.tags.push(tag);
        } else {
            game.fail(ReadErrorKind::Record(RecordError::TooManyTags), tag.span);
            // Only the first name is still needed, to see where the next game begins.
            game.tags.truncate(1);
            paragraph = None;
        }
    }
}

/// Skips blanks, and counts the line ends among them.
#[inline]
fn skip_gap(cursor: &mut Cursor) -> usize {
    if cursor.rest.starts_with("\n[") {
        cursor.advance(1);
        return 1;
    }
    cursor.eat_while(is_blank).bytes().filter(|&byte| byte == b'\n').count()
}

/// Spares most tags the search for an earlier one of their name.
#[derive(Default)]
struct NameFilter([u64; 4]);

impl NameFilter {
    #[inline]
    fn may_repeat(&mut self, name: &str) -> bool {
        let bytes = name.as_bytes();
        let letter = |byte: Option<&u8>| usize::from(byte.map_or(0, |byte| byte | 0x20));
        let hash = (letter(bytes.first()) * 11 + letter(bytes.last()) * 3 + bytes.len() * 29) % 256;
        let (word, bit) = (&mut self.0[hash / 64], 1 << (hash % 64));
        let was_seen = *word & bit != 0;
        *word |= bit;
        was_seen
    }
}

enum Repetition {
    None,
    Copy,
    /// The game had no moves, and the next begins at this tag or with its paragraph.
    NextGame {
        from_paragraph: bool,
    },
}

/// What it means if a tag's name has come before. `paragraph` counts the tags above the latest
/// blank line.
fn repetition(
    game: &mut GameText,
    tag: &Tag,
    paragraph: Option<usize>,
    after_blank_line: bool,
) -> Repetition {
    game.may_repeat_tags |= game.tags.iter().any(|other| other.name.eq_ignore_ascii_case(tag.name));
    let Some(earlier) = game.tags.iter().position(|other| other.name == tag.name) else {
        return Repetition::None;
    };
    let is_copy = game.tags[earlier].value == tag.value;
    let from_paragraph = paragraph.is_some_and(|tags_above| tags_above > earlier);
    let is_known = KNOWN_TAGS.contains(&tag.name);
    let is_next_line = earlier + 1 == game.tags.len() && !after_blank_line;
    let opens_games = matches!(tag.name, "Event" | "FEN") || (earlier == 0 && (is_known || from_paragraph));
    let is_doubled = is_next_line && (is_copy || tag.name != "FEN");
    if (opens_games && !is_doubled) || (from_paragraph && is_known && !is_copy) {
        Repetition::NextGame { from_paragraph }
    } else if is_copy {
        Repetition::Copy
    } else {
        Repetition::None
    }
}

/// Keeps a damaged tag as a comment, unless the start, the rules or the moves may be in it.
#[cold]
fn take_bad_tag(game: &mut GameText, cursor: &mut Cursor) -> Span {
    let start = *cursor;
    cursor.eat_while(|c| c != ']' && c != '\n');
    let is_closed = cursor.eat(']');
    let (text, span) = (cursor.since(start), Span::between(start, *cursor));
    let name = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let shapes_game = ["fen", "variant"].iter().any(|word| Cursor::new(name).eat_phrase(word));
    if shapes_game
        || holds_board(text)
        || (!is_closed && looks_like_chess(text))
        || game.tokens.len() > MAX_TAGS
    {
        game.fail(ReadErrorKind::BadTag, span);
    } else {
        game.warn(ReadWarningKind::BadTag, span);
        game.tokens.push(Token { kind: TokenKind::Comment, span });
    }
    span
}

/// Skips an escape line, or a comment that more tags follow. One that moves follow is the game's.
fn skip_remark_among_tags(cursor: &mut Cursor) -> bool {
    let skip = |ahead: &mut Cursor| {
        let is_escape = ahead.rest.starts_with('%');
        match ahead.eat('{').then(|| comment::extent(ahead.rest)) {
            None => drop(ahead.eat_line()),
            Some(Extent::Closed(end)) => ahead.advance(end + 1),
            Some(_) => return None,
        }
        (is_escape || tag::starts_tag(ahead.rest.trim_start())).then_some(())
    };
    cursor.attempt(skip).is_some()
}
