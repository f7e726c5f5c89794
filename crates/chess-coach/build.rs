//! `include_dir!` does not notice a new file by itself.

fn main() {
    for folder in ["help", "lessons"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
}
