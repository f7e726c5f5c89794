//! A question that keeps changing, such as a search as it is typed.

use super::Job;

/// One job runs at a time, so a burst of changes costs two answers at most. The last answer stays
/// until the next has come.
pub struct Latest<Q, A> {
    wanted: Option<Q>,
    asked: Option<Q>,
    job: Job<A>,
    answered: Option<(Q, A)>,
}

impl<Q: Clone + PartialEq, A> Latest<Q, A> {
    /// Is called on every frame. Returns whether an answer has just come.
    pub fn follow(&mut self, wanted: Q, start: impl FnOnce(Q) -> Job<A>) -> bool {
        let was_running = self.job.is_running();
        let answer = self.job.poll();
        let has_come = answer.is_some();
        if let Some(answered) = self.asked.clone().zip(answer) {
            self.answered = Some(answered);
        }
        if (has_come || !was_running) && self.asked.as_ref() != Some(&wanted) {
            self.asked = Some(wanted.clone());
            self.job = start(wanted.clone());
        }
        self.wanted = Some(wanted);
        has_come
    }

    /// The last answer, with its question.
    pub fn answered(&self) -> Option<(&Q, &A)> {
        self.answered.as_ref().map(|(question, answer)| (question, answer))
    }

    pub fn answer(&self) -> Option<&A> {
        self.answered().map(|(_, answer)| answer)
    }

    /// Whether the answer is to the question as it now stands.
    pub fn is_current(&self) -> bool {
        self.answered().is_some_and(|(question, _)| Some(question) == self.wanted.as_ref())
    }
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Latest<Q, A> {
        Latest { wanted: None, asked: None, job: Job::default(), answered: None }
    }
}
