//! Grows the record's tree round a settled main line. A variation that cannot be played is kept
//! as a comment.

use std::{mem, vec};

use super::{
    line::{self, Line},
    numbering,
};
use crate::{
    board::Move,
    format::{
        ReadErrorKind,
        error::Fault,
        pgn::{
            comment,
            game_text::{GameText, Number, Token, TokenKind, first_number},
            lex::NOVELTY,
            span::Span,
        },
    },
    notation::MoveReader,
    position::Position,
    record::{NodeId, ReadWarningKind, Record, Text},
};

pub(super) fn grow(game: &mut GameText, main: &Line, record: &mut Record) -> Result<(), Fault> {
    record.reserve_moves(game.move_count);
    let tokens = mem::take(&mut game.tokens);
    let mut tree = Tree {
        branch: Branch::new(main.moves.clone(), main.has_loose_knights, NodeId::ROOT, *record.start()),
        reader: main.reader,
        game,
        record,
        outer: Vec::new(),
        pending_comment: Text::default(),
        pending_marks: Vec::new(),
    };
    tree.branch.takes_comment = true;
    let grown = tree.add_all(&tokens);
    game.tokens = tokens;
    grown
}

/// A line on its way into the tree.
struct Branch {
    moves: vec::IntoIter<Move>,
    has_loose_knights: bool,
    /// The line's last move, or the node that it branches from.
    last: NodeId,
    has_move: bool,
    /// Whether a comment here follows `last`, rather than preceding the next move.
    takes_comment: bool,
    /// The half-move that comes next, as the numbers count.
    ply_due: Option<i64>,
    /// The node and the position before each move, and after the last. It is kept up only in a
    /// game with variations.
    stops: Vec<(NodeId, Position)>,
}

impl Branch {
    fn new(moves: Vec<Move>, has_loose_knights: bool, from: NodeId, position: Position) -> Branch {
        Branch {
            moves: moves.into_iter(),
            has_loose_knights,
            last: from,
            has_move: false,
            takes_comment: false,
            ply_due: None,
            stops: vec![(from, position)],
        }
    }

    /// The stop this many half-moves before the end.
    fn stop(&self, back: usize) -> Option<&(NodeId, Position)> {
        self.stops.iter().nth_back(back)
    }
}

struct Tree<'g, 'a> {
    game: &'g mut GameText<'a>,
    record: &'g mut Record,
    reader: MoveReader,
    branch: Branch,
    /// The lines that the open variations interrupt.
    outer: Vec<Branch>,
    pending_comment: Text,
    pending_marks: Vec<u8>,
}

impl Tree<'_, '_> {
    fn add_all(&mut self, mut tokens: &[Token]) -> Result<(), Fault> {
        while let Some((token, rest)) = tokens.split_first() {
            tokens = rest;
            match token.kind {
                TokenKind::Move(_) => self.add_move(token.span)?,
                TokenKind::Comment => self.add_comment(token.span.of(self.game.text)),
                TokenKind::Number(Number::DOTS) => {}
                // Black's move may be numbered without dots.
                TokenKind::Number(number) if self.branch.ply_due == Some(number.ply() + 1) => {}
                TokenKind::Number(number) => self.branch.ply_due = Some(number.ply()),
                TokenKind::KnightOrNovelty(_) => {
                    if !self.branch.has_loose_knights {
                        self.add_mark(NOVELTY);
                    }
                    self.add_move(token.span)?;
                }
                TokenKind::Mark(mark) => self.add_mark(mark),
                TokenKind::Open(length) => {
                    let (inside, after) = rest.split_at(length as usize);
                    if !self.open_variation(inside, token.span) {
                        self.keep_as_comment(token.span.gap_to(after[0].span));
                        tokens = &after[1..];
                    }
                }
                TokenKind::Close => self.close_variation(),
                TokenKind::Unknown => {}
            }
        }
        self.flush_pending();
        Ok(())
    }

    #[inline(always)]
    fn add_move(&mut self, span: Span) -> Result<(), Fault> {
        let branch = &mut self.branch;
        let Some(mv) = branch.moves.next() else { return Ok(()) };
        let attached = self.record.attach(branch.last, mv);
        branch.last = attached.map_err(|error| span.fault(ReadErrorKind::Record(error), self.game.text))?;
        (branch.has_move, branch.takes_comment) = (true, true);
        branch.ply_due = branch.ply_due.map(|ply| ply + 1);
        if self.game.has_variations
            && let Some((_, position)) = branch.stop(0)
        {
            branch.stops.push((branch.last, position.play_recorded(mv)));
        }
        if !self.pending_comment.is_empty() || !self.pending_marks.is_empty() {
            self.record.set_comment_before(branch.last, &mem::take(&mut self.pending_comment));
            self.flush_pending();
        }
        Ok(())
    }

    #[inline(always)]
    fn add_comment(&mut self, body: &str) {
        let place = if self.branch.takes_comment {
            self.record.comment_mut(self.branch.last)
        } else {
            &mut self.pending_comment
        };
        comment::append(place, body);
    }

    fn add_mark(&mut self, mark: u8) {
        if self.branch.has_move || self.outer.is_empty() {
            self.record.add_mark(self.branch.last, mark);
        } else {
            self.pending_marks.push(mark);
        }
    }

    /// The commands in it belong to other moves, so they become plain words.
    fn keep_as_comment(&mut self, span: Span) {
        self.add_comment(&span.of(self.game.text).replace(['{', '}'], " ").replace("[%", "["));
    }

    /// Returns false if what is between the brackets has no place in the tree.
    fn open_variation(&mut self, inside: &[Token], bracket: Span) -> bool {
        let Some(branch) = self.place_variation(inside, bracket) else { return false };
        self.flush_pending();
        self.outer.push(mem::replace(&mut self.branch, branch));
        true
    }

    /// A variation replaces the last move, unless its number names another at which it is legal.
    fn place_variation(&mut self, inside: &[Token], bracket: Span) -> Option<Branch> {
        let play_from = |back| {
            let &(node, position) = self.branch.stop(back)?;
            let played = line::play(self.game, inside, &position, self.reader);
            Some(played.map(|line| Branch::new(line.moves, line.has_loose_knights, node, position)))
        };
        let Some(first_move) = inside.iter().find(|token| token.kind.is_move()) else {
            let has_number = inside.iter().any(|token| matches!(token.kind, TokenKind::Number(_)));
            return play_from(1)?.ok().filter(|_| !has_number);
        };
        let opening = bracket.through(first_move.span);
        let named = first_number(inside).zip(self.branch.ply_due);
        let back = named.and_then(|((number, _), due)| usize::try_from(due - number.ply()).ok());
        let in_place = play_from(1);
        // `(2. d6)` after `2... Nc6` may only lack its dots.
        let lacks_dots = back == Some(2)
            && named.is_some_and(|((number, _), _)| !number.is_for_black)
            && matches!(in_place, Some(Ok(_)));
        let as_numbered = back.filter(|&back| back != 1 && !lacks_dots).and_then(play_from);
        let (branch, warning, span) = match (as_numbered, in_place) {
            (Some(Ok(branch)), _) if back != Some(0) => {
                (Some(branch), ReadWarningKind::MovedVariation, opening)
            }
            (Some(Ok(_)), _) | (_, None) => (None, ReadWarningKind::UnplacedVariation, opening),
            (_, Some(Ok(_))) if !lacks_dots && self.could_be_other_sides(inside) => {
                (None, ReadWarningKind::MisnumberedVariation, opening)
            }
            (_, Some(Ok(branch))) => return Some(branch),
            (Some(Err(stumble)), _) | (None, Some(Err(stumble))) => {
                (None, ReadWarningKind::BadVariation(stumble.error), stumble.span)
            }
        };
        self.game.warn(warning, span);
        branch
    }

    /// Whether the numbers give a move of this variation to the other side, which could play it too.
    fn could_be_other_sides(&self, inside: &[Token]) -> bool {
        let Some((_, start)) = self.branch.stop(1) else { return false };
        numbering::with_missing_moves(inside, start.turn())
            .is_some_and(|(tokens, _)| line::play(self.game, &tokens, start, self.reader).is_ok())
    }

    fn close_variation(&mut self) {
        let had_move = self.branch.has_move;
        if had_move {
            self.flush_pending();
        }
        if let Some(outer) = self.outer.pop() {
            self.branch = outer;
            self.branch.takes_comment &= !had_move;
        }
        self.flush_pending();
    }

    /// Gives the last move whatever was waiting for a move that did not come.
    fn flush_pending(&mut self) {
        if !self.pending_comment.is_empty() {
            comment::append(self.record.comment_mut(self.branch.last), &mem::take(&mut self.pending_comment));
        }
        for mark in self.pending_marks.drain(..) {
            self.record.add_mark(self.branch.last, mark);
        }
    }
}
