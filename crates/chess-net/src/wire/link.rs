//! An encrypted connection: one thread reads it, and another writes.

use std::{
    net::{Shutdown, TcpStream},
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use snow::StatelessTransportState;

use super::{Broken, Key, Message, Outbox, Signal, frame};
use crate::Fault;

const PING_INTERVAL: Duration = Duration::from_secs(1);
/// A link that is silent for this long is taken to be cut.
const SILENCE: Duration = Duration::from_secs(8);
/// How many messages may come at once, and how many a second after that.
const BURST: f64 = 500.0;
const RATE: f64 = 50.0;
/// Noise adds this to each message.
const TAG_LENGTH: usize = 16;

/// Tells a link from those before it, whose last signals may still arrive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LinkId(u64);

/// The sending end. Dropping it closes the link, after what was sent.
pub(crate) struct Link {
    pub id: LinkId,
    texts: Arc<Sender<Vec<u8>>>,
}

impl Link {
    pub fn send(&self, message: &Message) {
        self.send_bytes(serde_json::to_vec(message).expect("a message is plain data"));
    }

    pub fn send_bytes(&self, bytes: Vec<u8>) {
        self.texts.send(bytes).ok();
    }
}

pub(super) struct Reader {
    stream: TcpStream,
    cipher: Arc<StatelessTransportState>,
    /// Messages read, which is the next one's nonce.
    pub count: u64,
    credit: (f64, Instant),
    id: LinkId,
    link: Weak<Sender<Vec<u8>>>,
}

pub(super) fn open(stream: &TcpStream, cipher: StatelessTransportState) -> Result<(Link, Reader), Broken> {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    let (read_half, write_half) = stream.try_clone().ok().zip(stream.try_clone().ok()).ok_or(None)?;
    let ((texts, queue), cipher, id) = (channel(), Arc::new(cipher), LinkId(OPENED.fetch_add(1, Relaxed)));
    let link = Link { id, texts: Arc::new(texts) };
    let reader = Reader {
        stream: read_half,
        cipher: cipher.clone(),
        count: 0,
        credit: (BURST, Instant::now()),
        id,
        link: Arc::downgrade(&link.texts),
    };
    thread::spawn(move || {
        write_all(&write_half, &cipher, &queue).ok();
        write_half.shutdown(Shutdown::Write).ok();
    });
    Ok((link, reader))
}

fn write_all(
    stream: &TcpStream,
    cipher: &StatelessTransportState,
    queue: &Receiver<Vec<u8>>,
) -> Result<(), Broken> {
    for nonce in 0.. {
        let text = match queue.recv_timeout(PING_INTERVAL) {
            Ok(text) => text,
            Err(RecvTimeoutError::Timeout) => serde_json::to_vec(&Message::Ping).map_err(|_| None)?,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let mut sealed = vec![0; text.len() + TAG_LENGTH];
        cipher.write_message(nonce, &text, &mut sealed).map_err(|_| None)?;
        frame::write(stream, &sealed)?;
    }
    Ok(())
}

impl Reader {
    pub fn read(&mut self, deadline: Instant) -> Result<Message, Broken> {
        let sealed = frame::read(&self.stream, deadline)?;
        let (credit, since) = self.credit;
        self.credit = ((credit + since.elapsed().as_secs_f64() * RATE).min(BURST) - 1.0, Instant::now());
        if self.credit.0 < 0.0 {
            return Err(Some(Fault::Flood));
        }
        let mut text = vec![0; sealed.len()];
        let length = self.cipher.read_message(self.count, &sealed, &mut text).map_err(|_| Fault::Garbled)?;
        self.count += 1;
        Ok(serde_json::from_slice(&text[..length]).map_err(|_| Fault::Garbled)?)
    }

    /// Hands the link to the peer, and then each message, until either side closes it. Returns the
    /// fault that closed it, if one did.
    pub fn relay(&mut self, (link, key): (Link, Key), mut first: Option<Message>, outbox: &Outbox) -> Broken {
        outbox.send(Signal::Opened(link, key));
        let fault = loop {
            match first.take().map_or_else(|| self.read(Instant::now() + SILENCE), Ok) {
                _ if self.link.strong_count() == 0 => break None,
                Ok(Message::Ping) => {}
                Ok(message) => outbox.send(Signal::Message(self.id, message)),
                Err(fault) => break fault,
            }
        };
        outbox.send(Signal::Closed(self.id, fault));
        // Closing with data unread would reset the connection, and lose our last word.
        let deadline = Instant::now() + PING_INTERVAL;
        while frame::fill(&self.stream, &mut [0; 1_024], deadline).is_ok() {}
        fault
    }
}
