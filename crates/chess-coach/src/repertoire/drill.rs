//! One sitting of recall: which position is asked next, and how it went.

use std::collections::VecDeque;

use chess_core::{Move, Position};

use super::{Key, Repertoire};
use crate::PlayedLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occasion {
    /// It was missed on an earlier day.
    First,
    InItsLine,
    /// It was missed in this sitting.
    Again,
}

#[derive(Clone, Copy, Debug)]
struct Question {
    repertoire: u32,
    key: Key,
    occasion: Occasion,
}

/// The position on the board.
#[derive(Clone, Debug)]
pub struct Asked {
    pub repertoire: u32,
    /// From the start to the position, and then the answer once it is given.
    pub line: PlayedLine,
    /// Any of them is right. The main one is first.
    pub answers: Vec<Move>,
    /// Whether the first try was right, once it is over.
    pub first_try: Option<bool>,
    pub is_answered: bool,
    /// It was missed earlier in this sitting, so this try does not count.
    pub is_repeat: bool,
}

impl Asked {
    /// The one in which the move is asked for.
    pub fn position(&self) -> &Position {
        &self.line.positions[self.line.moves.len() - usize::from(self.is_answered)]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Drill {
    waiting: VecDeque<Question>,
    asked: Option<Asked>,
    total: usize,
    /// The first tries that count.
    results: Vec<bool>,
}

impl Drill {
    /// What is due, with what was missed last time before all else.
    pub fn of_due<'a>(repertoires: impl IntoIterator<Item = &'a Repertoire>, today: u32) -> Drill {
        let questions = repertoires.into_iter().flat_map(|repertoire| {
            repertoire.due_keys(today).map(move |key| {
                let occasion = if repertoire.is_missed(key) { Occasion::First } else { Occasion::InItsLine };
                Question { repertoire: repertoire.id, key, occasion }
            })
        });
        let mut questions: Vec<_> = questions.collect();
        questions.sort_by_key(|question| question.occasion != Occasion::First);
        Drill::of(questions)
    }

    /// Every move from a position on, due or not.
    pub fn from_position(repertoire: &Repertoire, position: &Position) -> Drill {
        let keys = repertoire.walk_soundly(position.hash_key()).into_iter().map(|(key, _)| key);
        let question = |key| Question { repertoire: repertoire.id, key, occasion: Occasion::InItsLine };
        Drill::of(keys.filter(|&key| repertoire.asks(key)).map(question).collect())
    }

    fn of(questions: Vec<Question>) -> Drill {
        Drill { total: questions.len(), waiting: questions.into(), ..Drill::default() }
    }

    pub fn asked(&self) -> Option<&Asked> {
        self.asked.as_ref()
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn results(&self) -> &[bool] {
        &self.results
    }

    /// Asks the next question, and returns whether there was one. The line on the board goes on
    /// for as long as it leads to one.
    pub fn advance(&mut self, repertoires: &[Repertoire]) -> bool {
        loop {
            let onward = self.onward(repertoires);
            let Some(question) = self.waiting.remove(onward.as_ref().map_or(0, |&(index, _)| index)) else {
                return false;
            };
            let found = repertoires.iter().find(|it| it.id == question.repertoire && it.asks(question.key));
            let Some(repertoire) = found else { continue };
            let moves = onward.map_or_else(|| repertoire.line_to_key(question.key), |(_, moves)| moves);
            let line = PlayedLine::along(&Position::new(), moves);
            self.asked = Some(Asked {
                repertoire: repertoire.id,
                answers: repertoire.answers(&line.positions[line.moves.len()]),
                line,
                first_try: None,
                is_answered: false,
                is_repeat: question.occasion == Occasion::Again,
            });
            return true;
        }
    }

    /// Takes a legal move, or `None` from a player who gives up. Returns whether it was right, if
    /// it was a first try that the schedule should know of.
    pub fn attempt(&mut self, mv: Option<Move>) -> Option<bool> {
        let asked = self.asked.as_mut().filter(|asked| !asked.is_answered)?;
        let (position, right) = (*asked.position(), mv.filter(|mv| asked.answers.contains(mv)));
        if let Some(mv) = right {
            asked.line.moves.push(mv);
            asked.line.positions.push(position.play_unchecked(mv));
            asked.is_answered = true;
        }
        if asked.first_try.is_some() {
            return None;
        }
        asked.first_try = Some(right.is_some());
        if right.is_none() {
            let (repertoire, key) = (asked.repertoire, position.hash_key());
            self.waiting.push_back(Question { repertoire, key, occasion: Occasion::Again });
        }
        let counted = asked.first_try.filter(|_| !asked.is_repeat);
        self.results.extend(counted);
        counted
    }

    /// The waiting question that one reply leads to, and the line with that reply.
    fn onward(&self, repertoires: &[Repertoire]) -> Option<(usize, Vec<Move>)> {
        let asked = self.asked.as_ref().filter(|asked| asked.is_answered)?;
        let repertoire = repertoires.iter().find(|it| it.id == asked.repertoire)?;
        let (end, occasion) = (asked.line.positions.last()?, self.waiting.front()?.occasion);
        repertoire.branches(end).iter().find_map(|reply| {
            let wanted = (repertoire.id, end.play_unchecked(reply.mv).hash_key(), occasion);
            let index = self.waiting.iter().position(|it| (it.repertoire, it.key, it.occasion) == wanted)?;
            Some((index, [&asked.line.moves[..], &[reply.mv]].concat()))
        })
    }
}
