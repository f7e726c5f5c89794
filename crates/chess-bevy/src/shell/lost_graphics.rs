//! When the graphics device fails, the game is saved and Tura ends, with a word on why.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use crate::{
    base::{
        storage::{Folder, Writer},
        text::{Strings, say},
    },
    game::files::write_everything,
};

/// What to tell the player once the window, which can no longer show it, has closed.
#[derive(Resource, Clone, Default, Deref)]
pub(super) struct LastWords(Arc<OnceLock<String>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastWords>().insert_resource(RenderErrorHandler(save_and_quit));
}

fn save_and_quit(error: &RenderError, world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    world.resource::<LastWords>().get_or_init(|| {
        let cause = format!("{:?} {}", error.ty, error.description);
        world.resource::<Folder>().log(&format!("the graphics device failed: {cause}"));
        let writer = world.resource::<Writer>();
        write_everything(world.resource(), writer);
        let phrase = match writer.unsaved().into_iter().next() {
            None => say("graphics-lost"),
            Some((_, failure)) => say("graphics-lost-unsaved").nest("failure", failure),
        };
        world.resource::<Strings>().whole(&phrase.with("cause", cause.trim()))
    });
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use bevy::render::error_handler::ErrorType;
    use chess_store::{DataFolder, game_setup::Opponent};

    use super::*;
    use crate::game::session::GameCommand;

    #[test]
    fn the_game_is_on_disk_and_the_cause_is_given() {
        let home = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(home.path().to_owned());
        let mut app = App::new();
        app.add_plugins(MinimalPlugins).insert_resource(Folder(folder.clone()));
        app.add_plugins((crate::logic_plugin, plugin));
        for command in [GameCommand::new_game(Opponent::Friend), GameCommand::Typed("e4".into())] {
            app.world_mut().write_message(command);
            app.update();
        }
        let error = RenderError { ty: ErrorType::DeviceLost, description: "unplugged".into(), source: None };
        save_and_quit(&error, app.world_mut(), &mut World::new());
        assert_eq!(folder.read_autosave().unwrap().unwrap().main_line().count(), 1);
        let words = app.world().resource::<LastWords>().get().unwrap();
        assert!(words.contains("Your game is saved") && words.contains("unplugged"), "{words}");
        assert_eq!(app.should_exit(), Some(AppExit::error()));
    }
}
