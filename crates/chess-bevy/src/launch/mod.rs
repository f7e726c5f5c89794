//! From the command line to a running window.

mod arguments;
mod failure;

use std::process::ExitCode;

pub use arguments::Arguments;
use bevy::prelude::*;
use clap::Parser;

use crate::{
    Waker,
    computer::Computer,
    logic_plugin,
    storage::DataFolder,
    text::{Phrase, Strings, say},
    ui, window,
};

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    match run_window(&arguments) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(phrase) => {
            failure::report(&Strings::new(arguments.lang).whole(&phrase));
            ExitCode::FAILURE
        }
    }
}

fn run_window(arguments: &Arguments) -> Result<AppExit, Phrase> {
    let folder = arguments.data_dir.clone().map(DataFolder).or_else(DataFolder::standard);
    let folder = folder.ok_or(say("launch-no-data-folder"))?;
    let first_command = arguments.first_command(&folder)?;

    failure::explain_startup_panics(Strings::new(arguments.lang));
    let mut app = App::new();
    app.insert_resource(Strings::new(arguments.lang)).add_plugins(window::platform_plugin);
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(folder).insert_resource(Computer::engine(waker)).add_plugins((
        logic_plugin,
        window::plugin,
        ui::plugin,
    ));
    if let Some(level) = arguments.level {
        app.world_mut().resource_mut::<ui::NewGameChoices>().level = level;
    }
    first_command.send(app.world_mut());
    Ok(app.run())
}
