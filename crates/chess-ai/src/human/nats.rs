//! Natural logarithms in integers, which every processor works out alike.

/// A natural logarithm, times [`NAT`].
pub(crate) type Nats = i32;

pub(crate) const NAT: Nats = 1024;
