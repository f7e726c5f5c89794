//! Finding games nearby, by multicast DNS.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    thread,
};

use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::{VERSION, Wake, plain_name};

const SERVICE: &str = "_tura._tcp.local.";
/// Anyone on the network can announce games, so the list is bounded.
const MOST_GAMES: usize = 50;

/// Dropping it withdraws the announcement.
pub(crate) struct Announcement {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Announcement {
    /// `None` for a loopback address, or where multicast cannot be had: the address still works.
    pub fn start(address: SocketAddr, name: &str) -> Option<Announcement> {
        let ip = Some(address.ip().to_canonical()).filter(|ip| !ip.is_loopback())?;
        let instance = format!("tura-{:08x}", fastrand::u32(..));
        let properties = [("name", name), ("version", &VERSION.to_string())];
        let info = ServiceInfo::new(
            SERVICE,
            &instance,
            &format!("{instance}.local."),
            (),
            address.port(),
            &properties[..],
        );
        let mut info = info.ok()?.enable_addr_auto();
        info.set_interfaces(vec![if ip.is_unspecified() { IfKind::IPv4 } else { IfKind::Addr(ip) }]);
        let announcement =
            Announcement { daemon: ServiceDaemon::new().ok()?, full_name: info.get_fullname().to_owned() };
        announcement.daemon.register(info).ok().map(|()| announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.daemon.unregister(&self.full_name).ok();
        self.daemon.shutdown().ok();
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    /// The host's, as plain text. It may be empty.
    pub name: String,
    pub address: SocketAddr,
}

/// Looks for games until it is dropped.
pub struct Browser {
    daemon: ServiceDaemon,
    games: Arc<Mutex<BTreeMap<String, Nearby>>>,
}

impl Browser {
    /// `None` where multicast cannot be had.
    pub fn start(wake: Wake) -> Option<Browser> {
        let browser = Browser { daemon: ServiceDaemon::new().ok()?, games: Arc::default() };
        let (events, games) = (browser.daemon.browse(SERVICE).ok()?, browser.games.clone());
        thread::spawn(move || {
            while let (Ok(event), Ok(mut games)) = (events.recv(), games.lock()) {
                match event {
                    ServiceEvent::ServiceResolved(found) if games.len() < MOST_GAMES => {
                        let name = plain_name(found.get_property_val_str("name").unwrap_or_default());
                        let ips = found.get_addresses().iter().map(|ip| ip.to_ip_addr());
                        let ip = ips.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6(), *ip));
                        games.extend(ip.map(|ip| {
                            (found.fullname.clone(), Nearby { name, address: (ip, found.port).into() })
                        }));
                    }
                    ServiceEvent::ServiceRemoved(_, full_name) => drop(games.remove(&full_name)),
                    _ => continue,
                }
                wake();
            }
        });
        Some(browser)
    }

    pub fn games(&self) -> Vec<Nearby> {
        self.games.lock().map(|games| games.values().cloned().collect()).unwrap_or_default()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}

/// The addresses at which others can reach a host that listens on `address`.
pub fn reachable_at(address: SocketAddr) -> Vec<SocketAddr> {
    if !address.ip().is_unspecified() {
        return vec![address];
    }
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let mut own: Vec<_> = own.filter(IpAddr::is_ipv4).collect();
    let has_others = own.iter().any(|ip| !ip.is_loopback());
    own.retain(|ip| ip.is_loopback() != has_others);
    own.into_iter().map(|ip| (ip, address.port()).into()).collect()
}
