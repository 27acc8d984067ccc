//! The cells that a ray visits.

use raycast_core::{CellPos, Map, Text, Vec2, World, dda};

use super::{Known, Verdict};
use crate::{Answer, Wording, typed};

const X_FOR_Y: Known = Known(
    Text("x와 y를 바꿈", "x for y"),
    Text(
        "x와 y가 바뀌었습니다. 칸은 (x, y), 곧 가로 위치부터 적습니다.",
        "x and y have changed places. A cell is (x, y): across first, then down.",
    ),
);
const Y_UPWARDS: Known = Known(
    Text("y를 위쪽으로 셈", "Counted y upwards"),
    Text(
        "위아래가 뒤집혔습니다. 이 지도에서 y는 아래로 커집니다.",
        "Up and down are swapped. On this map y grows downwards.",
    ),
);
const CUT_CORNER: Known = Known(
    Text("대각선으로 건너뜀", "Cut a corner"),
    Text(
        "건너뛴 칸이 있습니다. 한 걸음에 선 하나만 건너므로 x와 y 가운데 하나만 1씩 바뀝니다.",
        "A cell is skipped. Each step crosses one line, so only x or y changes, and by 1.",
    ),
);
const STOPPED_SHORT: Known = Known(
    Text("벽 칸을 빠뜨림", "Left out the wall"),
    Text(
        "한 걸음 모자랍니다. 광선은 벽 칸에 들어가 보고서야 멈춥니다.",
        "That is one step short. The ray stops only once it has entered the wall's cell.",
    ),
);
const TOOK_TURNS: Known = Known(
    Text("x와 y를 번갈아 건넘", "Alternated x and y"),
    Text(
        "두 선을 번갈아 건너는 것이 아닙니다. 걸음마다 더 가까운 선을 건넙니다.",
        "The two kinds of line do not take turns. Each step crosses the nearer one.",
    ),
);

/// A ray on a small map.
#[derive(Clone, Debug)]
pub struct Trail {
    /// It has at most 256 cells, so that an answer takes a byte for each.
    pub map: Map,
    /// Where the ray starts.
    pub eye: Vec2,
    /// Its direction, one cell long.
    pub ray: Vec2,
    /// Where it hits a wall.
    pub end: Vec2,
    /// The engine's steps along it.
    pub(crate) steps: Vec<dda::Step>,
}

impl Trail {
    /// The most cells that an answer names.
    pub const MAX_CELLS: usize = 12;

    pub(crate) fn cast(map: Map, eye: Vec2, ray: Vec2) -> Self {
        let mut steps = Vec::new();
        let hit = dda::cast(&World::new(map.clone()), eye, ray, |step| steps.push(step));
        Self { map, eye, ray, end: hit.point, steps }
    }

    /// The cells that the ray enters, the wall's last.
    pub fn cells(&self) -> Vec<CellPos> {
        self.steps.iter().map(|step| step.cell).collect()
    }

    /// The answer that typed text gives.
    ///
    /// # Errors
    ///
    /// If it is not a few cells of this map.
    pub fn read(&self, text: &str) -> Result<Answer, Wording> {
        let cells = typed::cells(text)?;
        if cells.len() > Self::MAX_CELLS {
            let too_many = Text("칸은 {0}개까지만 적습니다.", "Name {0} cells at most.");
            return Err(Wording::fill(too_many, &[&Self::MAX_CELLS]));
        }
        let outside = Text("지도에 없는 칸입니다: {0}", "{0} is not on the map.");
        let place = |&cell| {
            let index = self.map.index(cell).and_then(|index| index.try_into().ok());
            index.ok_or_else(|| Wording::fill(outside, &[&typed::write_cells(&[cell])]))
        };
        cells.iter().map(place).collect::<Result<_, _>>().map(Answer::Cells)
    }

    /// The cells of an answer.
    pub fn named(&self, places: &[u8]) -> Vec<CellPos> {
        places.iter().map(|&place| self.map.position(place.into())).collect()
    }

    pub(super) fn solution(&self) -> Answer {
        let places = self.steps.iter().filter_map(|step| self.map.index(step.cell));
        Answer::Cells(places.map(|place| place as u8).collect())
    }

    pub(super) fn mark(&self, places: &[u8]) -> Verdict {
        let (home, right) = (self.eye.cell(), self.cells());
        // The eye's own cell may be named or not.
        let leaving = |cells: Vec<CellPos>| cells.strip_prefix(&[home]).unwrap_or(&cells).to_vec();
        let named = self.named(places);
        let swapped = leaving(named.iter().map(|cell| CellPos::new(cell.y, cell.x)).collect());
        let named = leaving(named);
        let before = [home].into_iter().chain(named.iter().copied());
        let hops: Vec<_> = before.zip(&named).map(|(a, b)| (b.x - a.x, b.y - a.y)).collect();
        let climbs = |&(_, down): &(i32, i32)| f64::from(down) * self.ray.y < 0.0;

        if named == right {
            Verdict::Right
        } else if swapped == right {
            X_FOR_Y.into()
        } else if named[..] == right[..right.len() - 1] {
            STOPPED_SHORT.into()
        } else if hops.iter().any(climbs) && hops.iter().all(|hop| hop.1 == 0 || climbs(hop)) {
            Y_UPWARDS.into()
        } else if hops.iter().any(|(across, down)| across.abs() + down.abs() > 1) {
            CUT_CORNER.into()
        } else if hops.len() > 2 && hops.windows(2).all(|two| two[0].0.abs() != two[1].0.abs()) {
            TOOK_TURNS.into()
        } else {
            Verdict::Wrong(None)
        }
    }
}
