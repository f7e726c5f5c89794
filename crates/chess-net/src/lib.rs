//! A game between two computers.
