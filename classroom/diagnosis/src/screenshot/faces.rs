//! How a program textures the walls that it sees in each direction.

use raycast_core::{Compass, Mistake};

use super::ink::Ink;
use super::pasting::{Across, Pasting, Tally};
use super::strip::Strip;
use crate::statistics::share;

const FEWEST_STRIPS: usize = 8;
/// Compression spoils some strips. A wrong texture spoils most.
const MOST_DIFFERING: f64 = 0.12;
/// The dots by which one pasting must beat another to rule it out.
const CLEAR_LEAD: usize = 30;
const CLOSE_UP: [Mistake; 2] = [Mistake::TextureUnclipped, Mistake::TextureSqueezed];

/// The walls that are seen by looking one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// That way.
    pub heading: Compass,
    /// The letter of their texture, by its colour.
    pub letter: Option<Compass>,
    /// How it lies on them.
    pub lie: Lie,
}

/// How a texture lies on a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    /// It reads from left to right.
    Upright,
    /// It reads from right to left.
    Mirrored,
    /// Its first or last column is spread over the whole wall.
    Smeared,
    /// What is seen of it is right, but would be so if it were mirrored.
    Unclear,
    /// Too much of it is hidden.
    Hidden,
    /// In no known way.
    Unexplained,
}

/// What the strips of one view say of its textures.
#[derive(Default)]
pub struct Texturing {
    pub faces: Vec<Face>,
    /// Whether a wall is near enough, and clear enough, to show the close-up mistakes.
    pub has_close_up: bool,
    pub close_up_mistake: Option<Mistake>,
}

impl Texturing {
    pub fn read(strips: &[Strip]) -> Self {
        let mut all = Self::default();
        for heading in Compass::ALL {
            let wall = Wall(strips.iter().filter(|it| it.heading == heading).collect());
            if wall.0.len() >= FEWEST_STRIPS {
                all.add(heading, &wall);
            }
        }
        // Walls that are all black are the first column of a texture, and no texture at all.
        if all.faces.iter().all(|face| face.letter.is_none()) {
            all.faces.iter_mut().for_each(|face| face.lie = Lie::Unexplained);
        }
        all
    }

    /// Whether most faces have their textures where the fit expects them.
    pub fn bears_out(&self) -> bool {
        share(self.faces.iter().map(|it| !matches!(it.lie, Lie::Unexplained | Lie::Hidden))) > 0.6
    }

    fn add(&mut self, heading: Compass, wall: &Wall) {
        let letter = commonest_letter(wall.0.iter().flat_map(|it| it.inks()));
        let near = Wall(wall.0.iter().copied().filter(|it| it.is_close_up()).collect());
        let mut both = [false, true].map(|mirrored| {
            let across = Across::Hit;
            wall.best(
                Pasting { letter: letter.unwrap_or(heading), mirrored, across, close_up: None },
                &near,
            )
        });
        both.sort_by_key(|&it| wall.penalty(it));
        let [pasting, reverse] = both;

        let is_near_wrong =
            near.0.len() >= FEWEST_STRIPS && near.share(pasting, |it| it.differs) > 0.4;
        let lie = if is_near_wrong || wall.share(pasting, |it| it.differs) > MOST_DIFFERING {
            Lie::Unexplained
        } else if wall.share(pasting, |it| it.agrees) < 0.4 {
            Lie::Hidden
        } else if pasting.across == Across::WrongAxis {
            Lie::Smeared
        } else if !wall.clearly_favours(pasting, reverse) {
            Lie::Unclear
        } else if pasting.mirrored {
            Lie::Mirrored
        } else {
            Lie::Upright
        };
        self.faces.push(Face { heading, letter, lie });

        if matches!(lie, Lie::Upright | Lie::Mirrored | Lie::Unclear) {
            let rules_out = |mistake| {
                near.clearly_favours(pasting, Pasting { close_up: Some(mistake), ..pasting })
            };
            self.has_close_up |= pasting.close_up.is_some() || CLOSE_UP.into_iter().all(rules_out);
            self.close_up_mistake = self.close_up_mistake.or(pasting.close_up);
        }
    }
}

/// The letter whose ground is commonest among some inks, unless there is next to none.
pub fn commonest_letter(inks: impl Iterator<Item = Ink>) -> Option<Compass> {
    let (mut counts, mut all) = ([0; 4], 0);
    for ink in inks {
        all += 1;
        ink.letter().into_iter().for_each(|letter| counts[letter as usize] += 1);
    }
    let count = |letter: &Compass| counts[*letter as usize];
    Compass::ALL.into_iter().max_by_key(count).filter(|it| 20 * count(it) > all)
}

/// Strips that all look one way.
struct Wall<'a>(Vec<&'a Strip>);

impl Wall<'_> {
    /// The variation of a pasting that suits this wall best, of which `near` is the close-up part.
    fn best(&self, plain: Pasting, near: &Self) -> Pasting {
        let pastings = [Across::Hit, Across::DrawnDistance, Across::WrongAxis]
            .map(|across| near.with_close_up(Pasting { across, ..plain }));
        let price = |it: &Pasting| match self.penalty(*it) {
            // It allows two columns at once, so it has to do clearly better.
            penalty if it.across == Across::WrongAxis => 2 * penalty + 8 + self.0.len() as u32 / 4,
            penalty => penalty,
        };
        pastings.into_iter().min_by_key(price).unwrap_or(plain)
    }

    /// A pasting with the close-up mistake, if any, that these strips clearly show.
    fn with_close_up(&self, plain: Pasting) -> Pasting {
        let [one, other] = CLOSE_UP.map(|mistake| Pasting { close_up: Some(mistake), ..plain });
        let mistaken = if self.lead(one, other) > self.lead(other, one) { one } else { other };
        let is_shown =
            self.clearly_favours(mistaken, plain) && self.penalty(mistaken) < self.penalty(plain);
        if is_shown { mistaken } else { plain }
    }

    fn clearly_favours(&self, one: Pasting, other: Pasting) -> bool {
        self.lead(one, other) >= 4 * self.lead(other, one) + CLEAR_LEAD
    }

    fn lead(&self, one: Pasting, other: Pasting) -> usize {
        self.0.iter().map(|it| it.tally(one).lead_over(it.tally(other))).sum()
    }

    fn penalty(&self, pasting: Pasting) -> u32 {
        self.0.iter().map(|it| it.tally(pasting)).map(|it| it.spoilt + u32::from(it.differs)).sum()
    }

    fn share(&self, pasting: Pasting, is: fn(Tally) -> bool) -> f64 {
        share(self.0.iter().map(|it| is(it.tally(pasting))))
    }
}
