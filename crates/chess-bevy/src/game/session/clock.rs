//! The chess clock, and how a record remembers it.

use std::time::Duration;

use chess_core::{Color, Record};
use chess_store::{game_setup::TimeControl, games::GameDetails};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    left: [Duration; 2],
    /// The side whose time is passing.
    pub running: Option<Color>,
    /// The player has stopped it.
    pub is_paused: bool,
}

impl Clock {
    /// The clock of a saved game, standing.
    pub fn of(record: &Record) -> Option<Clock> {
        let GameDetails { time_control, clocks, .. } = GameDetails::of(record);
        let control = time_control?;
        let mut clock = Clock { control, left: [control.base(); 2], running: None, is_paused: false };
        match clocks {
            Some(left) => clock.left = left,
            None => clock.rewind(record),
        }
        Some(clock)
    }

    pub(super) fn write_to(&self, record: &mut Record) {
        GameDetails::change(record, |details| details.clocks = Some(self.left));
    }

    pub(super) fn paused_if(self, is_paused: bool) -> Clock {
        Clock { is_paused, ..self }
    }

    pub fn left(&self, side: Color) -> Duration {
        self.left[side.index()]
    }

    pub fn is_low(&self, side: Color) -> bool {
        let base = self.control.base();
        let threshold = (base / 8).clamp(Duration::from_secs(10), Duration::from_secs(60)).min(base / 3);
        self.left(side) <= threshold
    }

    /// Whole seconds, rounded up so that 0:00 means a fallen flag. Tenths would take ten frames a second.
    pub fn digits(&self, side: Color) -> String {
        let seconds = self.left(side).as_nanos().div_ceil(1_000_000_000);
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    /// How long until the running side's digits change. The last change is the flag's fall.
    pub fn until_next_digit(&self) -> Option<Duration> {
        Some(match self.left(self.running?).subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        })
    }

    /// Lets time pass, and returns the side whose flag has fallen.
    pub(super) fn spend(&mut self, elapsed: Duration) -> Option<Color> {
        let side = self.running?;
        self.left[side.index()] = self.left(side).saturating_sub(elapsed);
        self.left(side).is_zero().then_some(side)
    }

    /// Ends the turn of the record's last move.
    pub(super) fn press(&mut self, mover: Color, record: &mut Record) {
        // The first move is off the clock.
        if record.main_line().nth(1).is_some() {
            self.left[mover.index()] += self.control.bonus();
        }
        self.note_time(mover, record);
    }

    /// Takes the times that another clock keeps.
    pub(super) fn set(&mut self, (left, running): ([Duration; 2], Option<Color>)) {
        self.left = left;
        self.running = running;
    }

    /// Notes a side's time on the record's last move, for undo and for PGN.
    pub(super) fn note_time(&self, mover: Color, record: &mut Record) {
        let tenths = self.left(mover).as_millis().div_ceil(100);
        let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
        let note = format!("[%clk {hours}:{minutes:02}:{seconds:02}.{}]", tenths % 10);
        record.set_comment(record.end().id(), &note);
    }

    /// Gives each side the time that it had after its last move in the record.
    pub(super) fn rewind(&mut self, record: &Record) {
        self.left = [self.control.base(); 2];
        let mut mover = record.start().turn();
        for node in record.main_line() {
            self.left[mover.index()] = node.clock().unwrap_or(self.left(mover));
            mover = !mover;
        }
    }
}
