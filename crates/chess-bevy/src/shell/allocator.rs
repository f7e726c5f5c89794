//! Has the C library give large blocks back to the system when they are freed.

/// Once a large block has been freed, glibc serves the next ones from each thread's heap, which it
/// seldom shrinks. A few reviews then cost 40 MB for good. Setting the threshold turns that off.
pub(super) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "no safe wrapper exists")]
    // SAFETY: the call takes two numbers, and is made before any other thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
