//! The six digits that let a guest in.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub fn random() -> Code {
        Code((getrandom::u64().expect("the system has a random source") % 1_000_000) as u32)
    }
}

impl FromStr for Code {
    type Err = &'static str;

    /// Spaces and dashes between the digits are passed over.
    fn from_str(text: &str) -> Result<Code, &'static str> {
        let digits: String = text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        let is_six = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_six).map(Code).ok_or("the code is six digits")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}
