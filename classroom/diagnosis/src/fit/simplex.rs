//! The Nelder–Mead search, which needs no slopes: a skyline has jumps.

/// The lowest point found in `rounds` moves, from the origin and with first steps of 1.
pub fn minimise(dimensions: usize, rounds: usize, cost: impl Fn(&[f64]) -> f64) -> Vec<f64> {
    let measured = |point: Vec<f64>| (cost(&point), point);
    let between = |from: &[f64], to: &[f64], share: f64| {
        measured(from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect())
    };
    let mut corners: Vec<_> = (0..=dimensions)
        .map(|corner| measured((1..=dimensions).map(|axis| f64::from(axis == corner)).collect()))
        .collect();

    for _ in 0..rounds {
        corners.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (others, worst) = (&corners[..dimensions], &corners[dimensions]);
        let middle: Vec<f64> = (0..dimensions)
            .map(|axis| others.iter().map(|it| it.1[axis]).sum::<f64>() / dimensions as f64)
            .collect();

        let reflected = between(&middle, &worst.1, -1.0);
        let next = if reflected.0 < others[0].0 {
            let further = between(&middle, &worst.1, -2.0);
            if further.0 < reflected.0 { further } else { reflected }
        } else if reflected.0 < others[dimensions - 1].0 {
            reflected
        } else {
            between(&middle, &worst.1, if reflected.0 < worst.0 { -0.5 } else { 0.5 })
        };

        if next.0 < worst.0 {
            corners[dimensions] = next;
        } else {
            let best = corners[0].1.clone();
            corners[1..].iter_mut().for_each(|corner| *corner = between(&best, &corner.1, 0.5));
        }
    }
    corners.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1).unwrap_or_default()
}
