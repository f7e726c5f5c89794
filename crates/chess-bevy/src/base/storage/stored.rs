//! A versioned file's content in memory, and the changes that go to both.

use std::io;

use bevy::prelude::*;
use chess_store::{Versioned, file_name};

use super::{Disk, Folder, ProfileChanged, Target, Writer};
use crate::base::{
    Notice, Notices,
    text::{causes, say},
};

#[derive(Resource, Deref, Default)]
pub struct Stored<T: Versioned>(T);

impl<T: Versioned> Stored<T> {
    /// An unreadable file is set aside once the window is up, so that the message about it is seen.
    pub fn load(app: &mut App) -> Stored<T> {
        if T::IS_PERSONAL {
            app.add_systems(ProfileChanged, Stored::<T>::read_again);
        }
        Stored(T::read(app.world().resource::<Folder>()).unwrap_or_else(|_| {
            app.add_systems(Startup, |writer: Res<Writer>| Stored::<T>::default().change(&writer, |_| {}));
            T::default()
        }))
    }

    fn read_again(world: &mut World) {
        let content = T::read(world.resource::<Folder>()).unwrap_or_else(|_| {
            Stored::<T>::default().change(world.resource(), |_| {});
            T::default()
        });
        world.insert_resource(Stored(content));
    }

    /// Makes the change here, and again to the file as it then is, so that what another running
    /// copy has written stays.
    pub fn change(&mut self, writer: &Writer, change: impl Fn(&mut T) + Send + 'static) {
        writer.keep_trying(Target::File(T::NAME), false, self.change_here(change));
    }

    /// A change that the player did not ask for, and would not want to be held up by: it is tried once.
    pub fn change_unasked(&mut self, writer: &Writer, change: impl Fn(&mut T) + Send + 'static) {
        let write = self.change_here(change);
        writer.run(move |disk| {
            if let Err(error) = write(disk) {
                disk.folder.log(&format!("{}.ron was not saved: {error}", T::NAME));
            }
        });
    }

    /// Returns the write that makes the same change to the file.
    fn change_here<F: Fn(&mut T) + Send + 'static>(
        &mut self,
        change: F,
    ) -> impl Fn(&mut Disk) -> io::Result<()> + Send + use<T, F> {
        let known = self.0.clone();
        change(&mut self.0);
        move |disk| {
            T::update(&disk.folder, &known, &change, |kept, cause| {
                disk.folder.log(&format!("{}.ron is now {}: {cause}", T::NAME, file_name(&kept)));
                let phrase = say("file-set-aside").with("file", format!("{}.ron", T::NAME));
                let phrase = phrase.with("kept", file_name(&kept)).nest("cause", causes::unreadable(&cause));
                disk.report(Box::new(|world| {
                    world.resource_mut::<Notices>().set_aside.push(Notice::failure(phrase));
                }));
            })
        }
    }
}

impl<T: Versioned> From<T> for Stored<T> {
    fn from(content: T) -> Stored<T> {
        Stored(content)
    }
}
