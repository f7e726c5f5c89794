//! Whether a move meets a goal, and the reply to it.

use chess_ai::Level;
use chess_core::{Color, Game, Move, Piece, PieceKind, Position, Square};

use super::{Blemish, Escape, Fault, Goal, mate};
use crate::{
    Analyst, Opinion, material,
    played_line::{after_line, play_on},
    review,
};

const TACTIC_NODES: u64 = 50_000;
pub(crate) const ENDGAME_NODES: u64 = 250_000;
/// An ending with this score is won. Below it, the engine has seen no way through.
pub(crate) const DECISIVE: i32 = 400;
/// A gain or a loss must show within this many half-moves, which is as far as a learner can follow.
const SIGHT: usize = 6;

pub(super) struct Ruling {
    /// The opponent's reply, and for a wrong move the rest of the refutation.
    pub line: Vec<Move>,
    pub fault: Option<Fault>,
    /// The game after the reply, unless the exercise is over.
    pub goes_on: Option<Game>,
}

impl Ruling {
    const SOLVED: Ruling = Ruling { line: Vec::new(), fault: None, goes_on: None };

    fn wrong(fault: Fault, line: &[Move]) -> Ruling {
        Ruling { line: line.to_vec(), fault: Some(fault), goes_on: None }
    }
}

/// One move on trial.
struct Case<'a> {
    game: &'a Game,
    mv: Move,
    /// The game with the move played.
    next: Game,
    analyst: &'a mut Analyst,
}

pub(super) fn rule(goal: &Goal, game: &Game, mv: Move, analyst: &mut Analyst) -> Ruling {
    let mut case = Case { game, mv, next: continued(game, mv), analyst };
    if !is_asked_for(goal, game.position(), mv) {
        return Ruling::wrong(Fault::OffTask, &[]);
    }
    match (goal, case.next.outcome()) {
        (Goal::Line(solution), _) if solution.get(game.moves().len()) == Some(&mv) => {
            case.answer(solution.get(game.moves().len() + 1).copied(), |_| false)
        }
        (&Goal::Improve { better, .. }, _) if better == mv => Ruling::SOLVED,
        (Goal::Escape(_) | Goal::Castle | Goal::EnPassant | Goal::Promote, _) => Ruling::SOLVED,
        (Goal::Check | Goal::Hold(_), Some(_)) => Ruling::SOLVED,
        (_, Some(outcome)) if outcome.winner().is_some() => Ruling::SOLVED,
        (Goal::Defend, _) => case.refute_unless_near_best().unwrap_or(Ruling::SOLVED),
        (&Goal::Improve { played, .. }, _)
            if played != Some(mv) && review::check(game, mv, case.analyst).is_none() =>
        {
            Ruling::SOLVED
        }
        (_, Some(outcome)) => Ruling::wrong(Fault::Drawn(outcome.termination()), &[]),
        (Goal::Line(_) | Goal::Improve { .. }, _) => {
            let played = case.opinion(TACTIC_NODES);
            case.refute(&played, Fault::Inferior)
        }
        (Goal::Check, _) => case.check(),
        (&Goal::Mate(moves), _) => case.mate(moves.saturating_sub(moves_made(game) + 1)),
        (&Goal::Win(pawns), _) => case.win(pawns.into()),
        (Goal::Beat, _) => case.play_out(DECISIVE, |_| false),
        (Goal::Queen | Goal::QueenBy(_), _) => case.play_out(DECISIVE, |_| mv.promotion().is_some()),
        (Goal::Reach(squares), _) => {
            let king = case.next.position().king(game.position().turn());
            case.play_out(DECISIVE, |_| squares.0.contains(&king) || mv.promotion().is_some())
        }
        (Goal::Catch, _) => {
            let enemy = !game.position().turn();
            case.play_out(DECISIVE, |game| material::total(game.position(), enemy) == 0)
        }
        (&Goal::Hold(moves), _) => {
            case.play_out(1 - DECISIVE, |game| game.outcome().is_some() || moves_made(game) >= moves)
        }
        (&Goal::Game(level), _) => case.game_against(Level::new(level).unwrap_or(Level::MIN)),
        _ => case.safe(),
    }
}

pub(super) fn hint(goal: &Goal, game: &Game, analyst: &mut Analyst) -> Option<Move> {
    let position = game.position();
    let candidates: Vec<_> =
        position.legal_moves().into_iter().filter(|&mv| is_asked_for(goal, position, mv)).collect();
    let first = *candidates.first()?;
    match *goal {
        Goal::Line(ref solution) => solution.get(game.moves().len()).copied(),
        Goal::Improve { better, .. } => Some(better),
        Goal::Mate(moves) => mate::mating_move(position, moves.saturating_sub(moves_made(game))),
        Goal::QueenBy(ref method) => next_of(method, game)
            .filter(|&mv| rule(goal, game, mv, analyst).fault.is_none())
            .or_else(|| hint(&Goal::Queen, game, analyst)),
        Goal::Beat | Goal::Queen | Goal::Reach(_) | Goal::Catch | Goal::Hold(_) => {
            analyst.opinion(game, ENDGAME_NODES).best()
        }
        Goal::Win(_) | Goal::Defend | Goal::Game(_) => analyst.opinion(game, TACTIC_NODES).best(),
        _ => {
            let best = analyst.opinion_among(game, TACTIC_NODES, &candidates).best().unwrap_or(first);
            let mut flawless =
                [best].into_iter().chain(candidates).filter(|&mv| Blemish::of(goal, position, mv).is_none());
            flawless.find(|&mv| rule(goal, game, mv, analyst).fault.is_none())
        }
    }
}

/// The next of a method's moves, if the player has kept to it so far.
fn next_of(method: &str, game: &Game) -> Option<Move> {
    let mut moves = method
        .split_whitespace()
        .zip(game.positions().iter().step_by(2))
        .map(|(text, it)| it.parse_move(text).ok());
    let has_kept_to_it = game.moves().iter().step_by(2).all(|&played| moves.next() == Some(Some(played)));
    moves.next().flatten().filter(|_| has_kept_to_it)
}

/// Whether the move is of the kind that the goal names, if it names one.
fn is_asked_for(goal: &Goal, position: &Position, mv: Move) -> bool {
    let mover = position.piece_at(mv.from()).map(Piece::kind);
    let home_rank = if position.turn() == Color::White { 0 } else { 7 };
    match goal {
        Goal::Check => position.play_unchecked(mv).is_check(),
        Goal::Escape(answer) => position.is_check() && Escape::of(position, mv) == *answer,
        Goal::Castle => mv.is_castling(),
        Goal::EnPassant => mv.is_en_passant(),
        Goal::Promote => mv.promotion().is_some(),
        Goal::Centre => {
            mover == Some(PieceKind::Pawn)
                && [Square::D4, Square::E4, Square::D5, Square::E5].contains(&mv.to())
        }
        Goal::Develop => {
            matches!(mover, Some(PieceKind::Knight | PieceKind::Bishop)) && mv.from().rank() == home_rank
        }
        Goal::Plan(plan) => plan.is_met(position, mv),
        goal => goal.takes_moves(),
    }
}

/// The player's moves so far.
fn moves_made(game: &Game) -> u8 {
    u8::try_from(game.moves().len().div_ceil(2)).unwrap_or(u8::MAX)
}

/// The game after a legal move, with any draw claimed. One that the rules had ended begins anew.
fn continued(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    play_on(&mut next, mv);
    next.claim_draw().ok();
    next
}

impl Case<'_> {
    /// The engine's opinion of the move, for the player. Its line begins with the move.
    fn opinion(&mut self, nodes: u64) -> Opinion {
        self.analyst.opinion(&self.next, nodes).before(self.mv)
    }

    /// The material gained since the exercise began.
    fn gain(&self, position: &Position) -> i32 {
        let start = &self.game.positions()[0];
        material::lead(position, start.turn()) - material::lead(start, start.turn())
    }

    /// Says no more than the line shows: a mate, a loss that lasts, or else `otherwise`.
    fn refute(&self, played: &Opinion, otherwise: Fault) -> Ruling {
        let (before, line) = (self.game.position(), &played.line);
        if let Some(moves) = played.mate_in().filter(|moves| (-3..0).contains(moves)) {
            return Ruling::wrong(Fault::Mated(moves.unsigned_abs()), &line[1..]);
        }
        let loss = |plies: usize| self.gain(before) - self.gain(&after_line(before, &line[..plies]));
        let lasts =
            |&plies: &usize| (plies..=line.len().min(plies + 3)).all(|later| loss(later) >= loss(plies));
        match (2..=line.len().min(SIGHT)).filter(|&plies| loss(plies) > 0).find(lasts) {
            Some(plies) => Ruling::wrong(Fault::Loses(loss(plies).unsigned_abs()), &line[1..plies]),
            None => Ruling::wrong(otherwise, &line[1..line.len().min(2)]),
        }
    }

    /// Plays the reply, and goes on unless `is_done` or the game is over.
    fn answer(&self, reply: Option<Move>, is_done: impl Fn(&Game) -> bool) -> Ruling {
        let Some(reply) = reply else { return Ruling::SOLVED };
        let game = continued(&self.next, reply);
        match game.outcome() {
            Some(outcome) if outcome.winner().is_some() => Ruling::wrong(Fault::Mated(1), &[reply]),
            _ if is_done(&game) => Ruling { line: vec![reply], ..Ruling::SOLVED },
            Some(outcome) => Ruling::wrong(Fault::Drawn(outcome.termination()), &[reply]),
            None => Ruling { line: vec![reply], fault: None, goes_on: Some(game) },
        }
    }

    /// A check is wrong only if the checking piece is simply taken.
    fn check(&mut self) -> Ruling {
        let played = self.opinion(TACTIC_NODES);
        let refuted = self.refute(&played, Fault::Worse);
        let is_taken = refuted.line.first().is_some_and(|reply| reply.to() == self.mv.to());
        if is_taken && matches!(refuted.fault, Some(Fault::Loses(_))) { refuted } else { Ruling::SOLVED }
    }

    /// An opening move is wrong only if it is clearly worse, for a reason that can be shown.
    fn safe(&mut self) -> Ruling {
        match self.refute_unless_near_best() {
            Some(refuted) if refuted.fault != Some(Fault::Worse) => refuted,
            _ => Ruling::SOLVED,
        }
    }

    /// `None` if the move is about as good as the best.
    fn refute_unless_near_best(&mut self) -> Option<Ruling> {
        let (best, played) = (self.analyst.opinion(self.game, TACTIC_NODES), self.opinion(TACTIC_NODES));
        if self.is_near(&best, &played) { None } else { Some(self.refute(&played, Fault::Worse)) }
    }

    fn is_near(&self, best: &Opinion, played: &Opinion) -> bool {
        // The larger the lead, the less a pawn matters and the more scores wander.
        best.best() == Some(self.mv) || played.score >= best.score - 100 - best.score.abs() / 8
    }

    fn mate(&mut self, moves_left: u8) -> Ruling {
        let escapes: Vec<_> = mate::escapes(self.next.position(), moves_left).collect();
        let reply = self.analyst.opinion_among(&self.next, TACTIC_NODES, &escapes).best();
        let after = self.next.position();
        match reply {
            _ if escapes.is_empty() => self.answer(reply, |_| false),
            _ if moves_left > 0 => Ruling::wrong(Fault::Defended, reply.as_slice()),
            Some(reply) if after.is_check() => {
                Ruling::wrong(Fault::Escaped(Escape::of(after, reply)), &[reply])
            }
            _ => Ruling::wrong(Fault::NoCheck, &[]),
        }
    }

    fn win(&mut self, pawns: i32) -> Ruling {
        /// Material that costs the game is not won.
        const WORTH_IT: i32 = 100;
        let (best, played) = (self.analyst.opinion(self.game, TACTIC_NODES), self.opinion(TACTIC_NODES));
        let after_a_reply = &played.line[..played.line.len().min(SIGHT) & !1];
        let gains = self.gain(&after_line(self.game.position(), after_a_reply)) >= pawns;
        let is_sound = played.score >= WORTH_IT.min(best.score - WORTH_IT);
        if !(self.is_near(&best, &played) || gains && is_sound) {
            return self.refute(&played, if gains { Fault::Worse } else { Fault::Defended });
        }
        let reply = played.line.get(1).copied();
        let is_idle =
            |reply: Move| self.next.position().captured(reply).is_none() && reply.promotion().is_none();
        if gains && self.gain(self.next.position()) >= pawns && reply.is_some_and(is_idle) {
            return Ruling::SOLVED;
        }
        self.answer(reply, |game| self.gain(game.position()) >= pawns)
    }

    /// Plays on against the engine while the player's score stays at least `least`.
    fn play_out(&mut self, least: i32, is_done: impl Fn(&Game) -> bool) -> Ruling {
        let played = self.opinion(ENDGAME_NODES);
        let reply = played.line.get(1).copied();
        if played.score >= least {
            return self.answer(reply, is_done);
        }
        let best = self.analyst.opinion(self.game, ENDGAME_NODES);
        if best.score < least {
            Ruling::wrong(Fault::TooLate, &[])
        } else if best.best() == Some(self.mv) {
            self.answer(reply, is_done)
        } else {
            self.refute(&played, if least > 0 { Fault::Defended } else { Fault::Worse })
        }
    }

    fn game_against(&mut self, level: Level) -> Ruling {
        let reply = self.analyst.move_of(level, &self.next);
        self.answer(reply, |_| false)
    }
}
