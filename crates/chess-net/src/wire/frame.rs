//! Messages on a stream: two bytes of length, the high one first, and then that many bytes.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Instant,
};

use super::Broken;
use crate::Fault;

pub const LONGEST: usize = 16_384;

pub fn write(mut stream: &TcpStream, payload: &[u8]) -> Result<(), Broken> {
    let length = u16::try_from(payload.len()).map_err(|_| Fault::Oversized)?;
    stream.write_all(&[&length.to_be_bytes(), payload].concat()).map_err(|_| None)
}

/// The deadline is for the whole frame, so that a trickle of bytes holds nothing open.
pub fn read(stream: &TcpStream, deadline: Instant) -> Result<Vec<u8>, Broken> {
    let mut length = [0; 2];
    fill(stream, &mut length, deadline)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > LONGEST {
        return Err(Some(Fault::Oversized));
    }
    let mut payload = vec![0; length];
    fill(stream, &mut payload, deadline).map(|()| payload)
}

pub(super) fn fill(mut stream: &TcpStream, mut buffer: &mut [u8], deadline: Instant) -> Result<(), Broken> {
    while !buffer.is_empty() {
        // A timeout of zero is an error.
        stream
            .set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))
            .map_err(|_| None)?;
        match stream.read(buffer) {
            Ok(count @ 1..) => buffer = &mut buffer[count..],
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
            _ => return Err(None),
        }
    }
    Ok(())
}
