use std::{error::Error, fmt, str::FromStr};

/// One of the 64 squares. Files and ranks count from 0: `a1` is (0, 0) and `h8` is (7, 7).
///
/// ```
/// use chess_core::Square;
///
/// assert_eq!("e4".parse(), Ok(Square::E4));
/// assert_eq!((Square::E4.file(), Square::E4.rank()), (4, 3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

macro_rules! named_squares {
    ($($name:ident = $index:literal)*) => {
        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Square = Square($index);
            )*
        }
    };
}

named_squares! {
    A1=0 B1=1 C1=2 D1=3 E1=4 F1=5 G1=6 H1=7
    A2=8 B2=9 C2=10 D2=11 E2=12 F2=13 G2=14 H2=15
    A3=16 B3=17 C3=18 D3=19 E3=20 F3=21 G3=22 H3=23
    A4=24 B4=25 C4=26 D4=27 E4=28 F4=29 G4=30 H4=31
    A5=32 B5=33 C5=34 D5=35 E5=36 F5=37 G5=38 H5=39
    A6=40 B6=41 C6=42 D6=43 E6=44 F6=45 G6=46 H6=47
    A7=48 B7=49 C7=50 D7=51 E7=52 F7=53 G7=54 H7=55
    A8=56 B8=57 C8=58 D8=59 E8=60 F8=61 G8=62 H8=63
}

impl Square {
    /// The square on this file and rank, if both are below 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    /// Every square, from `a1` along the ranks to `h8`.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator {
        (0..64).map(Square)
    }

    /// 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the first rank to 7 for the eighth.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// `rank * 8 + file`.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks.
        (self.0 & 63) as usize
    }

    /// Whether the square is a light one, as `h1` is.
    #[inline]
    pub const fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }

    /// The square this many files to the right and ranks up, if it is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square::wrapping(rank * 8 + file)
    }

    #[inline]
    pub(crate) const fn wrapping(index: u8) -> Square {
        Square(index & 63)
    }

    pub(crate) const fn file_char(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_char(self) -> char {
        (b'1' + self.rank()) as char
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_char(), self.rank_char())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [file, rank] => {
                Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
            }
            _ => None,
        }
        .ok_or(ParseSquareError)
    }
}

/// The text is not the name of a square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a square from a1 to h8")
    }
}

impl Error for ParseSquareError {}
