//! From the flat map to the picture, on a timeline from 0 to 100.

use raycast_core::Text;

use super::eased;

/// A part of the story. Each is complete at a multiple of 25.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Map,
    Walls,
    OneRay,
    Sweep,
    Eye,
}

impl Act {
    pub const ALL: [Self; 5] = [Self::Map, Self::Walls, Self::OneRay, Self::Sweep, Self::Eye];

    /// The act that is under way at a time, or has just ended.
    pub fn at(time: f64) -> Self {
        Self::ALL.into_iter().find(|act| time <= act.end()).unwrap_or(Self::Eye)
    }

    /// The first act that has yet to end at a time.
    pub fn after(time: f64) -> Option<Self> {
        Self::ALL.into_iter().find(|act| time < act.end())
    }

    pub fn end(self) -> f64 {
        25.0 * f64::from(self as u8)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Map => Text("지도", "Map"),
            Self::Walls => Text("벽", "Walls"),
            Self::OneRay => Text("광선 하나", "One ray"),
            Self::Sweep => Text("모든 광선", "All rays"),
            Self::Eye => Text("눈 속으로", "In the eye"),
        }
    }

    pub fn story(self) -> Text {
        match self {
            Self::Map => Text(
                "프로그램이 아는 것은 이 납작한 지도와, 눈의 위치와 방향뿐입니다.",
                "This flat map, and where the eye is and faces, is all that the program knows.",
            ),
            Self::Walls => Text(
                "벽이 모두 1칸 높이로 서 있고, 눈앞에 빈 화면이 떠 있다고 상상해 보세요.",
                "Imagine that every wall stands one cell high, and a blank screen floats before the eye.",
            ),
            Self::OneRay => Text(
                "광선 하나가 화면을 지나 벽에 닿습니다. 그 벽 조각이 화면에 막대 하나로 맺힙니다.",
                "One ray passes through the screen to a wall. That slice of wall leaves one bar on the screen.",
            ),
            Self::Sweep => Text(
                "세로줄마다 광선을 하나씩 쏩니다. 가까운 벽은 긴 막대가, 먼 벽은 짧은 막대가 됩니다.",
                "Every column gets its own ray. Near walls leave tall bars, and far walls short ones.",
            ),
            Self::Eye => Text(
                "눈이 있는 자리에서 보면 화면이 시야를 꼭 맞게 채웁니다. 이것이 1인칭 화면입니다.",
                "From where the eye is, the screen exactly fills the view. That is the first-person picture.",
            ),
        }
    }
}

/// How far each thing has got at a time, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The walls rising, as the camera comes down from above the map.
    pub rise: f64,
    /// The blank screen appearing.
    pub screen: f64,
    /// The one ray on its way to its wall.
    pub ray: f64,
    /// Its slice of wall on its way back to the screen.
    pub bar: f64,
    /// The share of the columns that are drawn.
    pub sweep: f64,
    /// The camera on its way into the eye.
    pub drop: f64,
}

impl Moment {
    pub fn at(time: f64) -> Self {
        Self {
            rise: eased(time, 0.0, 24.0),
            screen: eased(time, 16.0, 25.0),
            ray: eased(time, 26.0, 37.0),
            bar: eased(time, 38.0, 49.0),
            sweep: ((time - 51.0) / 23.0).clamp(0.0, 1.0),
            drop: eased(time, 76.0, 100.0),
        }
    }

    /// How many of so many columns are drawn.
    pub fn swept(self, columns: usize) -> usize {
        (self.sweep * columns as f64).ceil() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_act_ends_with_its_own_part_done_and_the_next_not_begun() {
        let parts = |act: Act| {
            let Moment { rise, screen, ray, bar, sweep, drop } = Moment::at(act.end());
            assert_eq!(Act::at(act.end()), act);
            [rise, screen, ray, bar, sweep, drop].iter().sum::<f64>()
        };
        assert_eq!(Act::ALL.map(parts), [0.0, 2.0, 4.0, 5.0, 6.0]);
        assert_eq!([Act::after(25.0), Act::after(100.0)], [Some(Act::OneRay), None]);
    }
}
