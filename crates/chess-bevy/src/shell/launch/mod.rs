//! From the command line to a running window.

mod arguments;
mod failure;

use std::process::ExitCode;

pub use arguments::Arguments;
use bevy::prelude::*;
use chess_store::{DataFolder, Versioned};
use clap::Parser;

use super::{allocator, lost_graphics::LastWords, window};
use crate::{
    base::{
        profiles,
        settings::{OutsideLocale, Settings},
        storage::Folder,
        text::{Locale, Phrase, Strings, say},
    },
    screens::network::Lobby,
    ui,
};

pub fn run() -> ExitCode {
    allocator::return_large_blocks();
    let arguments = Arguments::try_parse().and_then(Arguments::checked).unwrap_or_else(|error| {
        failure::show_if_unseen(&error.to_string());
        error.exit()
    });
    let folder = arguments.data_dir.clone().map(DataFolder::new).or_else(DataFolder::standard);
    let outside = OutsideLocale { flag: arguments.lang, system: Locale::of_system() };
    let settings = folder.as_ref().and_then(|folder| Settings::read(folder).ok());
    let locale = outside.resolve(&settings.unwrap_or_default());
    let folder = folder.ok_or(say("launch-no-data-folder"));
    match folder.and_then(|folder| run_window(&arguments, folder, outside, locale)) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(phrase) => {
            failure::report(&Strings::new(locale).whole(&phrase));
            ExitCode::FAILURE
        }
    }
}

fn run_window(
    arguments: &Arguments,
    folder: DataFolder,
    outside: OutsideLocale,
    locale: Locale,
) -> Result<AppExit, Phrase> {
    let first_command = arguments.first_command(&profiles::starting_folder(&folder))?;

    failure::explain_panics(Strings::new(locale), folder.clone());
    let mut app = App::new();
    app.insert_resource(Strings::new(locale)).insert_resource(outside).add_plugins(window::platform_plugin);
    app.insert_resource(Folder(folder)).add_plugins((crate::logic_plugin, window::plugin, ui::plugin));
    if let Some(level) = arguments.level {
        app.world_mut().resource_mut::<Settings>().new_game.set_level(level);
    }
    app.world_mut().resource_mut::<Lobby>().may_browse = true;
    first_command.send(app.world_mut());
    let last_words = app.world().resource::<LastWords>().clone();
    let exit = app.run();
    chess_coach::uci::close_all();
    if let Some(message) = last_words.get() {
        failure::report_ending(message);
    }
    Ok(exit)
}
