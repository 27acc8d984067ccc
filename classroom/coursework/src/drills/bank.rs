//! The questions whose wording is the same for every student.

use raycast_core::Text;

use super::concepts::Concept;
use crate::problem::Playground;

pub const RAY_COUNT: Concept = Concept {
    question: Text(
        "광선을 20개만 쏘면 화면은 어떻게 될까요?",
        "What happens to the picture with only 20 rays?",
    ),
    right: Text("벽이 넓은 막대 20개로 그려집니다", "The walls are drawn as 20 wide bars"),
    wrong: [
        (
            Text("보이는 범위가 좁아집니다", "Less of the maze is in view"),
            Text("보이는 범위는 시야각이 정합니다.", "The field of view decides that."),
        ),
        (
            Text("20칸 안의 벽만 보입니다", "Only walls within 20 cells show"),
            Text(
                "광선은 몇 개이든 벽에 닿을 때까지 갑니다.",
                "However many there are, each ray goes on until it hits a wall.",
            ),
        ),
        (
            Text("벽이 더 낮아집니다", "The walls get shorter"),
            Text(
                "벽의 높이는 거리와 시야각이 정합니다.",
                "Distance and the field of view decide a wall's height.",
            ),
        ),
    ],
    hint: Text(
        "광선 수를 줄여 놓고 벽의 윗선을 보세요.",
        "Turn the rays down, and watch the tops of the walls.",
    ),
    why: Text("광선 하나가 세로 막대 하나를 맡습니다.", "Each ray draws one upright bar."),
    playground: Playground::Lens,
    chapter: "grid",
};

pub const WHY_GRID_LINES: Concept = Concept {
    question: Text(
        "DDA가 격자선에서만 벽을 확인해도 되는 까닭은 무엇일까요?",
        "Why is it enough for the DDA to look for walls at grid lines?",
    ),
    right: Text("칸은 격자선을 넘을 때만 바뀌므로", "The cell changes only at a grid line"),
    wrong: [
        (
            Text("광선이 격자선을 따라서만 가므로", "Rays travel only along grid lines"),
            Text(
                "지도의 광선을 보세요. 어느 방향으로든 갑니다.",
                "Look at the rays on the map. They go in any direction.",
            ),
        ),
        (
            Text("조금 틀려도 눈에 띄지 않으므로", "A small error does not show"),
            Text(
                "DDA는 어림이 아닙니다. 닿는 점을 정확히 찾습니다.",
                "The DDA is no estimate. It finds the exact point.",
            ),
        ),
        (
            Text("격자선마다 벽이 있으므로", "There is a wall on every grid line"),
            Text(
                "광선은 벽이 없는 격자선도 여럿 건넙니다.",
                "A ray crosses many lines that have no wall.",
            ),
        ),
    ],
    hint: Text(
        "한 칸 안에서 바닥이 벽으로 바뀔 수 있을까요?",
        "Can floor turn into wall inside one cell?",
    ),
    why: Text("한 칸은 통째로 바닥이거나 벽입니다.", "A cell is all floor or all wall."),
    playground: Playground::Map,
    chapter: "dda",
};

pub const WIDER_VIEW: Concept = Concept {
    question: Text(
        "제자리에서 시야각을 넓히면 정면의 벽은 어떻게 보일까요?",
        "You stand still and widen the field of view. What happens to the wall ahead?",
    ),
    right: Text("폭과 높이가 함께 줄어듭니다", "It gets narrower and shorter"),
    wrong: [
        (
            Text("폭과 높이가 함께 늘어납니다", "It gets wider and taller"),
            Text("같은 화면에 더 많은 것을 담아야 합니다.", "More has to fit on the same screen."),
        ),
        (
            Text("폭만 줄어듭니다", "It only gets narrower"),
            Text(
                "그러면 정사각형 벽이 홀쭉해집니다.",
                "Then a square wall would no longer be square.",
            ),
        ),
        (
            Text("그대로입니다", "It stays the same"),
            Text(
                "거리는 그대로이지만 초점 거리가 바뀝니다.",
                "The distance does, but the focal length changes.",
            ),
        ),
    ],
    hint: Text("시야각을 끝에서 끝까지 움직여 보세요.", "Move the field of view from end to end."),
    why: Text(
        "초점 거리가 짧아지고, 폭과 높이는 모두 초점 거리에 비례합니다.",
        "The focal length shrinks, and both are in proportion to it.",
    ),
    playground: Playground::Lens,
    chapter: "lens",
};

pub const WHY_FISHEYE: Concept = Concept {
    question: Text(
        "어안 보정을 끄면 평평한 벽이 불룩해지는 까닭은 무엇일까요?",
        "With no fisheye correction, why does a flat wall bulge?",
    ),
    right: Text("가장자리 광선이 더 길어서", "The rays at the edges are longer"),
    wrong: [
        (
            Text("가운데 광선이 더 길어서", "The ray in the middle is longer"),
            Text("더 길다면 막대는 더 낮아야 합니다.", "A longer ray would give a shorter bar."),
        ),
        (
            Text("광선이 너무 적어서", "There are too few rays"),
            Text(
                "광선을 늘려도 곡선이 매끄러워질 뿐입니다.",
                "More rays only make the curve smoother.",
            ),
        ),
        (
            Text("광선이 휘면서 나아가서", "The rays bend as they go"),
            Text("지도의 광선은 모두 곧습니다.", "Every ray on the map is straight."),
        ),
    ],
    hint: Text(
        "지도에서 가운데 광선과 맨 끝 광선을 견주어 보세요.",
        "On the map, compare the middle ray with the outermost.",
    ),
    why: Text(
        "긴 광선의 길이로 나누면 가장자리 막대가 낮아집니다.",
        "Dividing by a longer ray makes the outer bars shorter.",
    ),
    playground: Playground::Fisheye,
    chapter: "fisheye",
};

pub const SIDE_SHADE: Concept = Concept {
    question: Text(
        "면 명암은 어느 막대를 어둡게 할지 무엇을 보고 정할까요?",
        "How does side shading decide which bars to darken?",
    ),
    right: Text("마지막에 건넌 격자선의 종류", "By the kind of grid line last crossed"),
    wrong: [
        (
            Text("벽까지의 거리", "By the distance to the wall"),
            Text(
                "그것은 안개입니다. 모서리 양쪽은 거리가 거의 같습니다.",
                "That is fog. The two sides of a corner are equally far.",
            ),
        ),
        (
            Text("광원에서 쏜 두 번째 광선", "By a second ray, from a light"),
            Text("이 미로에는 광원이 없습니다.", "This maze has no lights."),
        ),
        (
            Text("화면에서의 위치", "By their place on the screen"),
            Text("몸을 돌려도 같은 면은 똑같이 어둡습니다.", "A face stays as dark when you turn."),
        ),
    ],
    hint: Text(
        "면 명암을 껐다 켜면서, 어두워지는 면이 어느 쪽을 향하는지 보세요.",
        "Switch the shading off and on, and see which way the dark faces point.",
    ),
    why: Text(
        "가로선에 닿은 광선(side가 1)만 어둡게 합니다.",
        "Only rays that hit a horizontal line, side 1, are darkened.",
    ),
    playground: Playground::Layers,
    chapter: "layers",
};

pub const DEPTH_BUFFER: Concept = Concept {
    question: Text(
        "모퉁이에 걸친 스프라이트는 어떻게 반만 그려질까요?",
        "How is a sprite drawn half hidden by a corner?",
    ),
    right: Text(
        "세로줄마다 벽의 거리와 비교합니다",
        "It is compared with the wall's distance in each column",
    ),
    wrong: [
        (
            Text("스프라이트의 중심이 보이는지만 확인합니다", "Only its centre is tested"),
            Text(
                "그러면 통째로 보이거나 통째로 사라집니다.",
                "Then it would show whole or not at all.",
            ),
        ),
        (
            Text("벽을 모두 스프라이트 위에 덧그립니다", "Every wall is drawn over it"),
            Text(
                "그러면 뒤에 있는 벽도 스프라이트를 덮습니다.",
                "Then the wall behind it would cover it too.",
            ),
        ),
        (
            Text("광선이 스프라이트에 닿으면 멈춥니다", "Rays stop when they hit it"),
            Text(
                "그러면 잎 사이로 벽이 보일 수 없습니다.",
                "Then no wall could show between its leaves.",
            ),
        ),
    ],
    hint: Text(
        "화면 아래의 그래프는 세로줄마다 무엇을 적어 둔 것일까요?",
        "What does the graph keep for each column?",
    ),
    why: Text(
        "깊이 버퍼에 적힌 벽보다 가까운 세로줄에만 그립니다.",
        "It is drawn only where it is nearer than the depth buffer's wall.",
    ),
    playground: Playground::Sprites,
    chapter: "sprites",
};
