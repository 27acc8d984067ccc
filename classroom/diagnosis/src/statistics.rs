//! Summaries that a few wild values do not move.

/// The value that a `share` of the values are below.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    let place = ((values.len() as f64 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(place, f64::total_cmp).1)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    quantile(values, 0.5)
}

/// The share of the answers that are yes; 0 if there are none.
pub fn share(answers: impl IntoIterator<Item = bool>) -> f64 {
    let (yes, all) =
        answers.into_iter().fold((0, 0), |(yes, all), it| (yes + u32::from(it), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}

/// At most `count` of the whole numbers of a range, evenly spread.
pub fn spread(range: std::ops::Range<usize>, count: usize) -> impl Iterator<Item = usize> + Clone {
    let (length, count) = (range.len() as u64, count.min(range.len()) as u64);
    (0..count).map(move |i| range.start + ((2 * i + 1) * length / (2 * count)) as usize)
}
