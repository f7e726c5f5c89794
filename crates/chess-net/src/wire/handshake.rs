//! From a connection to an encrypted link. SPAKE2 turns the code into a key, and Noise proves that
//! both sides have it.

use std::{
    net::TcpStream,
    time::{Duration, Instant},
};

use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::{Broken, Key, frame};
use crate::{Code, Fault, VERSION};

const MAGIC: &[u8; 4] = b"Tura";
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// For the whole of a handshake.
pub(super) const TIME: Duration = Duration::from_secs(10);

/// The guest's wish.
const PAIR: u8 = 0;
const RESUME: u8 = 1;
/// The host's answer is 0, or a refusal's place here counted from 1.
const REFUSALS: [Fault; 4] = [Fault::WrongCode, Fault::TooManyCodes, Fault::Busy, Fault::UnknownGame];

type Pairing = Spake2<Ed25519Group>;

pub(super) struct Handshake<'a> {
    stream: &'a TcpStream,
    pub deadline: Instant,
}

/// What a guest asks for.
pub(super) enum Wish {
    /// With its half of SPAKE2.
    Pair(Vec<u8>),
    Resume,
}

impl<'a> Handshake<'a> {
    pub fn new(stream: &'a TcpStream) -> Result<Handshake<'a>, Broken> {
        let prepared = stream
            .set_nonblocking(false)
            .and(stream.set_nodelay(true))
            .and(stream.set_write_timeout(Some(TIME)));
        prepared.map(|()| Handshake { stream, deadline: Instant::now() + TIME }).map_err(|_| None)
    }

    /// As the guest, exchanges the code for a key. It is the host's key only if the code was right.
    pub fn ask_to_pair(&self, code: Code) -> Result<Key, Broken> {
        let (pairing, half) = start_pairing(code, Pairing::start_a);
        self.write(PAIR, &half)?;
        finish_pairing(pairing, &self.read_answer()?)
    }

    pub fn ask_to_resume(&self) -> Result<(), Broken> {
        self.write(RESUME, &[])?;
        self.read_answer().map(drop)
    }

    /// As the guest, proves the key and has the host prove it.
    pub fn prove(&self, key: &Key) -> Result<StatelessTransportState, Broken> {
        let mut noise = noise(key, snow::Builder::build_initiator)?;
        self.write_noise(&mut noise)?;
        noise.read_message(&self.read_answer()?, &mut []).map_err(|_| Fault::WrongCode)?;
        Ok(noise.into_stateless_transport_mode().map_err(|_| Fault::Garbled)?)
    }

    pub fn read_wish(&self) -> Result<Wish, Broken> {
        match self.read()? {
            (PAIR, half) => Ok(Wish::Pair(half)),
            (RESUME, _) => Ok(Wish::Resume),
            _ => Err(Some(Fault::Garbled)),
        }
    }

    pub fn agree_to_pair(&self, code: Code, their_half: &[u8]) -> Result<Key, Broken> {
        let (pairing, half) = start_pairing(code, Pairing::start_b);
        self.write(0, &half)?;
        finish_pairing(pairing, their_half)
    }

    pub fn agree_to_resume(&self) -> Result<(), Broken> {
        self.write(0, &[])
    }

    /// As the host, reads the guest's proof. `None` if it is not of this key. Nothing is answered yet.
    pub fn read_proof(&self, key: &Key) -> Result<Option<HandshakeState>, Broken> {
        let (mut noise, (_, proof)) = (noise(key, snow::Builder::build_responder)?, self.read()?);
        Ok(noise.read_message(&proof, &mut []).is_ok().then_some(noise))
    }

    pub fn admit(&self, mut noise: HandshakeState) -> Result<StatelessTransportState, Broken> {
        self.write_noise(&mut noise)?;
        Ok(noise.into_stateless_transport_mode().map_err(|_| Fault::Garbled)?)
    }

    /// Every frame tells the version, so that needs no refusal of its own.
    pub fn refuse(&self, fault: Fault) {
        let place = REFUSALS.iter().position(|&it| it == fault).map_or(u8::MAX, |place| place as u8 + 1);
        self.write(place, &[]).ok();
    }

    fn write_noise(&self, noise: &mut HandshakeState) -> Result<(), Broken> {
        let mut buffer = [0; 128];
        let length = noise.write_message(&[], &mut buffer).map_err(|_| Fault::Garbled)?;
        self.write(0, &buffer[..length])
    }

    fn write(&self, kind: u8, payload: &[u8]) -> Result<(), Broken> {
        frame::write(self.stream, &[&MAGIC[..], &VERSION.to_be_bytes(), &[kind], payload].concat())
    }

    fn read(&self) -> Result<(u8, Vec<u8>), Broken> {
        let frame = frame::read(self.stream, self.deadline).map_err(|fault| fault.map(|_| Fault::NotTura))?;
        let (version, rest) =
            frame.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(Fault::NotTura)?;
        match (u16::from_be_bytes(*version), rest) {
            (VERSION, [kind, payload @ ..]) => Ok((*kind, payload.to_vec())),
            (VERSION, []) => Err(Some(Fault::Garbled)),
            (other, _) => Err(Some(Fault::Version(other))),
        }
    }

    fn read_answer(&self) -> Result<Vec<u8>, Broken> {
        match self.read()? {
            (0, payload) => Ok(payload),
            (place, _) => Err(Some(REFUSALS.get(usize::from(place) - 1).copied().unwrap_or(Fault::Garbled))),
        }
    }
}

fn start_pairing(
    code: Code,
    start: fn(&Password, &Identity, &Identity) -> (Pairing, Vec<u8>),
) -> (Pairing, Vec<u8>) {
    start(&Password::new(code.to_string()), &Identity::new(b"Tura guest"), &Identity::new(b"Tura host"))
}

fn finish_pairing(pairing: Pairing, their_half: &[u8]) -> Result<Key, Broken> {
    Ok(pairing.finish(their_half).ok().and_then(|key| key.try_into().ok()).ok_or(Fault::Garbled)?)
}

fn noise<'a>(
    key: &'a Key,
    build: fn(snow::Builder<'a>) -> Result<HandshakeState, snow::Error>,
) -> Result<HandshakeState, Fault> {
    let built =
        NOISE.parse().and_then(|params| build(snow::Builder::new(params).prologue(MAGIC)?.psk(0, key)?));
    built.map_err(|_| Fault::Garbled)
}
