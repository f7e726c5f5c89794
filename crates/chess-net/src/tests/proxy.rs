//! A proxy that delays, splits and cuts the stream between a guest and its host.

use std::{
    io::Write,
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use crate::wire::frame;

#[derive(Clone, Copy, Debug)]
pub enum Fate {
    Pass,
    /// The connection is cut just before this message, within it, or just after it.
    CutBefore,
    CutWithin,
    CutAfter,
    Corrupt,
}

pub struct Proxy {
    pub address: String,
    /// The messages seen so far, in both directions and over all connections.
    pub count: Arc<AtomicUsize>,
}

impl Proxy {
    pub fn to(host: &str, fate: impl Fn(usize) -> Fate + Send + Sync + 'static) -> Proxy {
        let (listener, host, fate) =
            (TcpListener::bind(super::loopback()).unwrap(), host.to_owned(), Arc::new(fate));
        let proxy = Proxy { address: listener.local_addr().unwrap().to_string(), count: Arc::default() };
        let count = proxy.count.clone();
        thread::spawn(move || {
            for guest in listener.incoming().flatten().take_while(|_| count.load(SeqCst) < usize::MAX / 2) {
                let Ok(host) = TcpStream::connect(&host) else { continue };
                let ends = [guest, host].map(Arc::new);
                for [from, to] in [ends.clone(), [ends[1].clone(), ends[0].clone()]] {
                    let (fate, count) = (fate.clone(), count.clone());
                    thread::spawn(move || {
                        while forward(&from, &to, || fate(count.fetch_add(1, SeqCst))).is_some() {}
                        [from, to].iter().for_each(|end| end.shutdown(Shutdown::Both).unwrap_or(()));
                    });
                }
            }
        });
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.count.store(usize::MAX / 2, SeqCst);
        TcpStream::connect(&self.address).ok();
    }
}

/// Passes one message on, late and in three pieces. `None` once the connection is to end.
fn forward(from: &TcpStream, mut to: &TcpStream, fate: impl Fn() -> Fate) -> Option<()> {
    let payload = frame::read(from, Instant::now() + Duration::from_secs(60)).ok()?;
    let (mut bytes, fate) = ([&(payload.len() as u16).to_be_bytes(), &payload[..]].concat(), fate());
    let (middle, end) = (bytes.len() / 2, bytes.len());
    bytes[middle] ^= u8::from(matches!(fate, Fate::Corrupt));
    let pieces = match fate {
        Fate::CutBefore => 0,
        Fate::CutWithin => 2,
        _ => 3,
    };
    to.set_nodelay(true).ok()?;
    for piece in [0..1, 1..middle, middle..end].into_iter().take(pieces) {
        thread::sleep(Duration::from_millis(1));
        to.write_all(&bytes[piece]).ok()?;
    }
    matches!(fate, Fate::Pass | Fate::Corrupt).then_some(())
}
