//! The worksheet that is being put together, and its saving.

mod chosen;
mod making;

use std::path::PathBuf;

use bevy::prelude::*;
use chess_coach::{puzzle::Collection, review::Grade};
use chess_print::{Ask, MOST_PROBLEMS, Material, PER_PAGE, Problem, Worksheet};
use chess_store::{file_name, write_bytes_atomically};
pub use chosen::{Chosen, ChosenPositions, printed_shapes};
use making::Recipe;

use super::{
    games::MyGamesCommand,
    weak_spots::{Diagnosis, Findings, Player},
};
use crate::{
    base::{
        Go, Navigation, Notice, Notices, Screen, Step, Tone,
        jobs::{Exports, Job, Jobs},
        storage::{Folder, Stored, Writer},
        text::{Locale, Phrase, Strings, causes, exercise, say},
    },
    board::Sketch,
    game::{analysis::Analysis, session::Session},
};

pub(super) fn plugin(app: &mut App) {
    let chosen = Stored::<ChosenPositions>::load(app);
    app.insert_resource(chosen)
        .init_resource::<Sheet>()
        .add_message::<SheetCommand>()
        .add_systems(Update, run_commands.in_set(Step::Command))
        .add_systems(Update, follow_choices.in_set(Step::Follow).run_if(in_state(Screen::Worksheet)))
        .add_systems(OnEnter(Screen::Worksheet), |mut commands: MessageWriter<MyGamesCommand>| {
            commands.write(MyGamesCommand::List);
        })
        .add_systems(OnExit(Screen::Worksheet), |mut diagnosis: ResMut<Diagnosis>| diagnosis.player = None);
}

#[derive(Message, Clone, Debug)]
pub enum SheetCommand {
    /// Shows the worksheet's screen, with this source.
    Open(Source),
    /// The same, with the lesson of this index.
    OpenLesson(usize),
    /// Adds the position on the board to the chosen ones.
    AddShown,
    /// Adds these to them, and shows them.
    Add(Vec<Material>),
    /// Changes the chosen position at this index, or takes it off.
    Replace(usize, Option<Box<Chosen>>),
    Clear,
    Write(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Positions,
    Lesson,
    Puzzles,
    Mistakes,
}

/// The screen changes them in place.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub source: Source,
    /// An index in the course.
    pub lesson: usize,
    pub theme: Option<&'static str>,
    pub rating: u16,
    /// Of puzzles or mistakes.
    pub count: u16,
    pub seed: u64,
    pub ask: Ask,
    /// `None` is the interface's.
    pub locale: Option<Locale>,
    /// If it is empty, the [usual one](Choices::usual_title).
    pub title: String,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            source: Source::Positions,
            lesson: 0,
            theme: Some("mateIn1"),
            rating: 800,
            count: PER_PAGE as u16,
            seed: fastrand::u64(..),
            ask: Ask::Solve,
            locale: None,
            title: String::new(),
        }
    }
}

impl Choices {
    pub fn usual_title(&self, locale: Locale) -> String {
        let lesson = chess_coach::lesson::lessons().nth(self.lesson);
        let phrase = match (self.source, lesson) {
            (Source::Lesson, Some(lesson)) => return lesson.title.get(locale),
            (Source::Puzzles, _) if self.ask == Ask::Solve && self.theme.is_some() => {
                exercise::theme(self.theme)
            }
            (Source::Mistakes, _) => say("sheet-from-mistakes"),
            _ => say("sheet"),
        };
        Strings::new(locale).get(&phrase)
    }
}

#[derive(Resource, Default)]
pub struct Sheet {
    pub choices: Choices,
    problems: Vec<Problem>,
    /// What the problems are, or are about to be, made from.
    made_from: Option<(Source, Recipe, Locale)>,
    making: Job<Result<Vec<Problem>, Phrase>>,
    saving: Exports,
}

impl Sheet {
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether the problems are those of the source that is chosen. They may yet be a little behind.
    pub fn shows_source(&self) -> bool {
        self.made_from.as_ref().is_some_and(|(source, ..)| *source == self.choices.source)
    }

    pub fn is_ready(&self) -> bool {
        self.shows_source() && !self.making.is_running()
    }

    fn save(&mut self, path: PathBuf, jobs: &Jobs) {
        let Some(&(_, _, locale)) = self.made_from.as_ref() else { return };
        let typed = Some(self.choices.title.trim().to_owned()).filter(|title| !title.is_empty());
        let title = typed.unwrap_or_else(|| self.choices.usual_title(locale));
        let worksheet = Worksheet { title, locale, problems: self.problems.clone() };
        self.saving.start(jobs, say("job-worksheet"), move || {
            match write_bytes_atomically(&path, &worksheet.pdf()) {
                Ok(()) => Notice::info(say("sheet-saved").with("file", file_name(&path))),
                Err(error) => Notice::failure(causes::not_saved(&path, &error)),
            }
        });
    }
}

fn run_commands(
    (mut commands, mut go): (MessageReader<SheetCommand>, MessageWriter<Go>),
    (mut sheet, mut chosen, mut notices): (ResMut<Sheet>, ResMut<Stored<ChosenPositions>>, ResMut<Notices>),
    (session, analysis, sketch): (Res<Session>, Res<Analysis>, Res<Sketch>),
    (navigation, writer, jobs): (Res<Navigation>, Res<Writer>, Res<Jobs>),
) {
    for command in commands.read().cloned() {
        match command {
            SheetCommand::Open(source) => {
                sheet.choices.source = source;
                go.write(Go::To(Screen::Worksheet));
            }
            SheetCommand::OpenLesson(lesson) => {
                sheet.choices.source = Source::Lesson;
                sheet.choices.lesson = lesson;
                go.write(Go::To(Screen::Worksheet));
            }
            SheetCommand::AddShown => {
                let material = match navigation.screen() {
                    Screen::Analysis => chosen::on_analysis_board(&analysis, &sketch),
                    _ => chosen::in_game(session.record(), *session.shown(), &sketch),
                };
                sheet.choices.source = Source::Positions;
                notices.show(add(vec![material], &mut chosen, &writer));
            }
            SheetCommand::Add(materials) => {
                sheet.choices.source = Source::Positions;
                notices.current =
                    Some(add(materials, &mut chosen, &writer)).filter(|it| it.tone != Tone::Info);
                go.write(Go::To(Screen::Worksheet));
            }
            SheetCommand::Replace(index, new) => {
                // Another running copy may have moved it in the file.
                let Some(old) = chosen.positions.get(index).cloned() else { continue };
                chosen.change(&writer, move |ChosenPositions { positions }| {
                    let is_in_place = positions.get(index) == Some(&old);
                    let place =
                        if is_in_place { Some(index) } else { positions.iter().position(|it| *it == old) };
                    if let Some(place) = place {
                        positions.splice(place..=place, new.as_deref().cloned());
                    }
                });
            }
            SheetCommand::Clear => {
                let cleared = chosen.positions.clone();
                chosen.change(&writer, move |all| all.positions.retain(|it| !cleared.contains(it)));
            }
            SheetCommand::Write(path) => sheet.save(path, &jobs),
        }
    }
    sheet.saving.report(&mut notices);
}

/// One that is there already, with the same moves and words, is not added again.
fn add(materials: Vec<Material>, chosen: &mut Stored<ChosenPositions>, writer: &Writer) -> Notice {
    let added: Vec<_> =
        materials.into_iter().map(Chosen::of).filter(|it| !chosen.positions.contains(it)).collect();
    if chosen.positions.len() + added.len() > MOST_PROBLEMS {
        return Notice::refusal(say("sheet-full").number("count", MOST_PROBLEMS));
    }
    chosen.change(writer, move |all| all.positions.extend(added.iter().cloned()));
    Notice::info(say("sheet-added").number("count", chosen.positions.len()))
}

/// The latest game's first.
fn mistakes(findings: &Findings, count: usize, locale: Locale) -> Vec<Material> {
    let flaws = findings.games.iter().rev().flat_map(|game| {
        game.review
            .flaws()
            .iter()
            .filter(|flaw| flaw.grade >= Grade::Mistake && flaw.position.turn() == game.side)
    });
    flaws.take(count).map(|flaw| Material::of_mistake(flaw, locale)).collect()
}

fn follow_choices(
    (mut sheet, mut diagnosis, mut notices): (ResMut<Sheet>, ResMut<Diagnosis>, ResMut<Notices>),
    (chosen, strings): (Res<Stored<ChosenPositions>>, Res<Strings>),
    (jobs, folder): (Res<Jobs>, Res<Folder>),
) {
    if let Some(made) = sheet.making.poll() {
        sheet.problems = made.unwrap_or_else(|cause| {
            notices.show(Notice::failure(say("puzzles-unreadable").nest("cause", cause)));
            Vec::new()
        });
    }
    let Choices { source, lesson, theme, rating, count, seed, ask, locale, .. } = sheet.choices;
    let (locale, count) = (locale.unwrap_or(strings.locale), count.into());
    if source == Source::Mistakes && diagnosis.player.is_none() {
        diagnosis.player = Some(Player::Own);
        // The games are read in an earlier step of the frame.
        jobs.waker().wake();
    }
    let recipe = match source {
        Source::Positions => {
            Some(Recipe::Materials(chosen.positions.iter().map(Chosen::material).collect(), ask))
        }
        Source::Lesson => Some(Recipe::Lesson(lesson)),
        Source::Puzzles => Some(Recipe::Puzzles { theme, rating, count, seed, ask }),
        Source::Mistakes => {
            diagnosis.findings().map(|it| Recipe::Materials(mistakes(it, count, locale), ask))
        }
    };
    let wanted = recipe.map(|recipe| (source, recipe, locale));
    if wanted == sheet.made_from {
        return;
    }
    // A caption's field stays on the screen while it is typed in.
    if source != Source::Positions || !sheet.shows_source() {
        sheet.problems.clear();
    }
    sheet.made_from.clone_from(&wanted);
    let collection = Collection::new(folder.puzzles());
    sheet.making = wanted.map_or_else(Job::default, |(_, recipe, _)| {
        jobs.compute(say("job-worksheet"), move |stop| {
            making::problems(recipe, locale, &collection, stop).map_err(|error| causes::puzzles(&error))
        })
    });
}
