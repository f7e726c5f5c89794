//! Gives the program its icon on Windows.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/desktop/tura.ico");
    #[cfg(windows)]
    winresource::WindowsResource::new()
        .set_icon("../../assets/desktop/tura.ico")
        .set("ProductName", "Tura")
        .set("FileDescription", "Tura")
        .compile()
        .expect("the Windows SDK's resource compiler runs");
}
