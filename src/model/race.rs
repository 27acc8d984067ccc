//! The way from the start to the exit, against the clock.

/// Times are seconds on any one clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Race {
    /// The clock starts with the first step.
    #[default]
    Ready,
    Running {
        since: f64,
    },
    /// The player has not walked all the way from the start, so there is no time to tell.
    Carried,
    Won {
        seconds: Option<f64>,
    },
}

impl Race {
    /// After a step of the player's own.
    pub fn walked(self, is_in_exit: bool, now: f64) -> Self {
        match self {
            Self::Ready => Self::Running { since: now },
            Self::Running { since } if is_in_exit => Self::Won { seconds: Some(now - since) },
            Self::Carried if is_in_exit => Self::Won { seconds: None },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_runs_from_the_first_step_to_the_first_arrival() {
        let steps = [(false, 10.0), (false, 11.0), (true, 14.5), (false, 15.0), (true, 16.0)];
        let after =
            |race| steps.iter().fold(race, |race: Race, &(is_in, now)| race.walked(is_in, now));
        assert_eq!(after(Race::Ready), Race::Won { seconds: Some(4.5) });
        assert_eq!(after(Race::Carried), Race::Won { seconds: None });
    }
}
