//! Numbered jobs on a few threads.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use anyhow::Result;

/// Runs jobs `0..count`, each thread with a worker of its own, and hands each result to `collect`
/// as it comes. After a break or an error no new job begins.
pub fn run<Worker, Output: Send>(
    count: usize,
    threads: usize,
    new_worker: impl Fn() -> Result<Worker> + Sync,
    job: impl Fn(&mut Worker, usize) -> Result<Output> + Sync,
    mut collect: impl FnMut(usize, Output) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let work = |sender: &mpsc::Sender<_>| -> Result<()> {
        let mut worker = new_worker()?;
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count || sender.send(Ok((index, job(&mut worker, index)?))).is_err() {
                return Ok(());
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads.clamp(1, count.max(1)) {
            let (sender, work) = (sender.clone(), &work);
            scope.spawn(move || work(&sender).or_else(|error| sender.send(Err(error))).ok());
        }
        drop(sender);
        for result in results {
            let (index, output) = result?;
            if collect(index, output)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}

/// The results of all jobs in order, so that they do not depend on the number of threads.
pub fn map<Worker, Output: Send>(
    count: usize,
    threads: usize,
    label: &str,
    new_worker: impl Fn() -> Result<Worker> + Sync,
    job: impl Fn(&mut Worker, usize) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let style = indicatif::ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let bar = indicatif::ProgressBar::new(count as u64).with_style(style).with_message(label.to_owned());
    let mut outputs = Vec::with_capacity(count);
    run(count, threads, new_worker, job, |index, output| {
        bar.inc(1);
        outputs.push((index, output));
        Ok(ControlFlow::Continue(()))
    })?;
    bar.finish_and_clear();
    outputs.sort_by_key(|&(index, _)| index);
    Ok(outputs.into_iter().map(|(_, output)| output).collect())
}
