//! Quitting, once nothing would be lost by it or the player has agreed to the loss.

use bevy::prelude::*;

use super::files;
use crate::{
    base::{
        Question, Questions, Step,
        jobs::Jobs,
        storage::{Target, Writer},
        text::say,
    },
    game::{files::SaveAs, session::Session},
};

pub(super) fn plugin(app: &mut App) {
    // After the autosave has been asked for.
    app.add_message::<Quit>().add_systems(Update, quit.in_set(Step::Draw));
}

/// Each later one has had another question answered.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quit {
    IfSafe,
    DespiteWork,
    DespiteLoss,
}

fn quit(
    mut requests: MessageReader<Quit>,
    (session, writer, jobs): (Res<Session>, Res<Writer>, Res<Jobs>),
    mut questions: ResMut<Questions>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(&request) = requests.read().last() else { return };
    if let Some(job) = jobs.unfinished().filter(|_| request < Quit::DespiteWork) {
        let question = Question::new(say("quit-busy-question").nest("job", job));
        return questions.ask(question.choice(say("quit"), Quit::DespiteWork));
    }
    files::write_everything(&session, &writer);
    match writer.unsaved().into_iter().next().filter(|_| request < Quit::DespiteLoss) {
        Some((_, cause)) => {
            let question = Question::new(say("quit-unsaved-question").nest("cause", cause));
            let question =
                question.choice(say("discard"), Quit::DespiteLoss).choice(say("quit-retry"), request);
            let has_game = writer.unsaved().iter().any(|(target, _)| matches!(target, Target::Record(_)));
            questions.ask(if has_game { question.choice(say("save-as"), SaveAs) } else { question });
        }
        None => {
            exit.write(AppExit::Success);
        }
    }
}
