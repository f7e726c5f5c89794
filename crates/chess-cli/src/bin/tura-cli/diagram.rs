//! `tura-cli diagram`.

use std::path::PathBuf;

use chess_core::Color;
use chess_print::{Colors, Diagram, Picture, PictureFormat, Shape};

use crate::{options::Start, out_file};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Arrows and circles, such as Ge2e4,Rd5; the colours are G, R, B and Y
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    arrows: Vec<Shape>,
    /// Words under the board
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// The picture to write; its extension is the format
    #[arg(long, value_name = "FILE.svg|FILE.png", value_parser = out_file::named(&["svg", "png"]))]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let diagram = Diagram {
        bottom: if args.flip { Color::Black } else { Color::White },
        shapes: args.arrows.clone(),
        ..Diagram::of(&args.start.position()?)
    };
    let picture =
        Picture { diagram, colors: Colors::default(), caption: args.caption.clone().unwrap_or_default() };
    let format = PictureFormat::named_by(&args.out).unwrap_or(PictureFormat::Svg);
    out_file::write(&args.out, &picture.file(format))
}
