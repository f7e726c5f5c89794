use std::{error::Error, fmt, str::FromStr};

use crate::notation::excerpt;

/// An encoding of text, by any name that the WHATWG Encoding Standard gives it.
///
/// ```
/// let encoding: chess_core::Encoding = "cp866".parse()?;
/// assert_eq!(encoding.to_string(), "IBM866");
/// # Ok::<(), chess_core::UnknownEncoding>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        // `latin-1`, `utf_16` and `1251` are no labels, but are what people type.
        let spellings =
            [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], ""), format!("cp{name}")];
        let find = |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        spellings.iter().find_map(find).map(Encoding).ok_or_else(|| UnknownEncoding(excerpt(name)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// The text does not name an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownEncoding(String);

impl fmt::Display for UnknownEncoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a known encoding, such as utf-8, windows-1250, koi8-u or cp866", self.0)
    }
}

impl Error for UnknownEncoding {}
