use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, shown only in a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .expect("the template is valid");
    ProgressBar::new(steps).with_style(style)
}
