//! The three 50-minute plans.

use raycast_core::Text;

pub struct Plan {
    pub goal: Text,
    pub needs: Text,
    pub stages: [Stage; 6],
    pub watch: Text,
    pub further: Text,
}

pub struct Stage {
    pub minutes: u32,
    pub name: Text,
    /// The anchor of the lesson's chapter.
    pub chapter: Option<&'static str>,
    pub activity: Text,
    pub question: Text,
}

const fn reading(
    minutes: u32,
    chapter: &'static str,
    [name, activity, question]: [Text; 3],
) -> Stage {
    Stage { minutes, name, chapter: Some(chapter), activity, question }
}

const fn practice(minutes: u32, question: Text) -> Stage {
    let activity = Text(
        "과제의 QR 코드를 찍어 각자의 숫자로 풉니다. 기기가 없으면 활동지를 풉니다. 남은 문제는 숙제입니다.",
        "Scan the assignment's QR code and work on their own numbers, or do the worksheet. What is left is homework.",
    );
    Stage { minutes, name: Text("과제", "Assignment"), chapter: None, activity, question }
}

const fn closing(question: Text) -> Stage {
    let activity = Text(
        "제출 코드를 보냅니다. ‘채점하기’의 문제별 표에서 가장 흔한 실수를 함께 봅니다.",
        "Send their hand-in codes, and go through the commonest slip in the table by task.",
    );
    Stage { minutes: 5, name: Text("정리", "Closing"), chapter: None, activity, question }
}

pub static PLANS: [Plan; 3] = [
    Plan {
        goal: Text(
            "광선 하나가 화면의 세로줄 하나를 맡는다는 것을 설명하고, 광선이 지나는 칸을 DDA로 찾습니다.",
            "Explain how each ray draws one column, and find the cells that a ray visits by the DDA.",
        ),
        needs: Text(
            "좌표와 소수 계산을 알면 되고, 코딩 경험은 없어도 됩니다. 프로젝터와 계산기, 두 명에 한 대 이상의 기기(휴대전화도 됩니다).",
            "Coordinates and decimals, and no coding. A projector, calculators, and a device or phone for each pair at least.",
        ),
        stages: [
            Stage {
                minutes: 4,
                name: Text("도입", "Opening"),
                chapter: None,
                activity: Text(
                    "수업 페이지 첫 화면의 미로를 걸어 봅니다.",
                    "Walk the maze at the top of the lesson.",
                ),
                question: Text(
                    "컴퓨터는 이 미로를 어떻게 기억할까요? (납작한 숫자 표)",
                    "How does the computer store this maze? (As a flat table of numbers.)",
                ),
            },
            reading(
                8,
                "grid",
                [
                    Text("격자와 광선", "Grid and rays"),
                    Text(
                        "숫자 표, 지도, 화면에서 같은 벽을 찾고, 막대를 눌러 그 광선을 확인합니다.",
                        "Find one wall in the table, on the map and in the view. Press a bar to see its ray.",
                    ),
                    Text(
                        "긴 광선의 막대는 길까요, 짧을까요? (짧습니다)",
                        "Does a long ray draw a tall bar or a short one? (A short one.)",
                    ),
                ],
            ),
            reading(
                6,
                "dda",
                [
                    Text("벽 찾기", "Finding a wall"),
                    Text(
                        "모눈에 광선을 긋고, 칸이 바뀌는 곳에 점을 찍습니다. 세로선 위의 점만 골라 간격을 잽니다.",
                        "Draw a ray on squared paper and mark where its cell changes. Measure the gaps between the marks on vertical lines.",
                    ),
                    Text(
                        "간격은 어떤가요? (모두 같습니다)",
                        "What do you notice about the gaps? (They are all equal.)",
                    ),
                ],
            ),
            reading(
                9,
                "dda",
                [
                    Text("DDA", "The DDA"),
                    Text(
                        "처음 네 걸음을 먼저 적고, ‘다음 칸 맞히기’로 확인합니다.",
                        "Write down the first four steps, then check them with “Guess the next cell”.",
                    ),
                    Text(
                        "두 선을 번갈아 건널까요? (아니요, 더 가까운 쪽입니다)",
                        "Do the two kinds of line take turns? (No: the nearer comes next.)",
                    ),
                ],
            ),
            practice(
                18,
                Text(
                    "지금 비교하는 두 수는 무엇인가요? (다음 세로선과 가로선까지의 거리)",
                    "Which two numbers are you comparing? (The distances to the next line of each kind.)",
                ),
            ),
            closing(Text(
                "벽까지의 거리를 알았습니다. 막대 높이는 어떻게 정할까요? (다음 시간)",
                "We know how far the wall is. How tall is its bar? (Next lesson.)",
            )),
        ],
        watch: Text(
            "수학 시간과 달리 y가 아래로 커집니다. 칸은 (x, y)로 적지만 배열은 map[y][x]로 읽습니다.",
            "Unlike in maths class, y grows downwards. A cell is written (x, y), but the array is read as map[y][x].",
        ),
        further: Text(
            "‘나만의 미로 만들기’에서 미로를 만들어 짝과 바꿔 걷습니다.",
            "Make a maze in the lesson's editor, and swap it with a partner.",
        ),
    },
    Plan {
        goal: Text(
            "막대 높이를 닮음으로 계산하고, 벽이 휘는 까닭을 코사인으로 설명합니다.",
            "Work out a bar's height by similar triangles, and explain the fisheye with a cosine.",
        ),
        needs: Text(
            "닮은 삼각형과 삼각비. 프로젝터와 기기, tan과 cos이 있는 계산기(DEG로 맞춥니다).",
            "Similar triangles and trigonometric ratios. A projector, devices, and calculators with tan and cos, set to DEG.",
        ),
        stages: [
            reading(
                11,
                "height",
                [
                    Text("닮은 삼각형", "Similar triangles"),
                    Text(
                        "팔을 뻗어 자로 교실 문의 높이를 재고, 두 배 물러나 다시 잽니다. 삼각형을 그려 그림과 견줍니다.",
                        "Measure the door with a ruler at arm's length, and again from twice as far. Draw the triangles, and compare them with the figure.",
                    ),
                    Text(
                        "거리가 두 배면 높이는? (절반) 팔의 길이는 무엇에 해당할까요? (초점 거리)",
                        "Twice as far is how tall? (Half.) What does your arm stand for? (The focal length.)",
                    ),
                ],
            ),
            reading(
                5,
                "lens",
                [
                    Text("렌즈", "The lens"),
                    Text(
                        "시야각과 광선 수를 끝에서 끝까지 바꿉니다.",
                        "Move the field of view and the number of rays from end to end.",
                    ),
                    Text(
                        "벽의 크기를 바꾸는 것은 어느 쪽일까요? (시야각)",
                        "Which of them changes a wall's size? (The field of view.)",
                    ),
                ],
            ),
            reading(
                8,
                "fisheye",
                [
                    Text("어안 왜곡", "The fisheye"),
                    Text(
                        "어안 보정을 켜고 끄며 광선 길이와 수직 거리를 비교합니다. 코사인 방법까지 읽습니다.",
                        "Switch the correction on and off, comparing length with perpendicular distance. Read as far as the cosine.",
                    ),
                    Text(
                        "보정하면 가운데와 가장자리 중 어디가 변할까요? (가장자리가 높아집니다)",
                        "Does the fix change the middle or the edges? (The edges grow.)",
                    ),
                ],
            ),
            reading(
                3,
                "bugs",
                [
                    Text("버그 구경", "Bugs"),
                    Text(
                        "이중 보정, 고정 배율, 정수 거리의 그림을 봅니다.",
                        "Look at double correction, fixed scale and integer distance.",
                    ),
                    Text(
                        "코사인을 두 번 곱하면? (반대로 휩니다)",
                        "What does a second cosine do? (It bends the wall the other way.)",
                    ),
                ],
            ),
            practice(
                18,
                Text(
                    "그 삼각형에서 빗변은 어느 것인가요? (광선)",
                    "Which side of that triangle is the hypotenuse? (The ray.)",
                ),
            ),
            closing(Text(
                "폭 320, 시야각 90°, 거리 4칸이면 막대는? (160 ÷ 4 = 40픽셀)",
                "Width 320, a view of 90°, 4 cells away: how tall? (160 ÷ 4 = 40 pixels.)",
            )),
        ],
        watch: Text(
            "시야각과 화면 폭은 둘 다 반으로 나눕니다. 답이 음수이거나 터무니없으면 계산기가 라디안으로 되어 있습니다.",
            "Both the angle and the width are halved. A negative or wild answer means a calculator set to radians.",
        ),
        further: Text(
            "카메라 평면 방법을 읽고, 왜 코사인이 필요 없는지 짝에게 설명합니다.",
            "Read about the camera plane, and tell a partner why it needs no cosine.",
        ),
    },
    Plan {
        goal: Text(
            "광선이 알아낸 값만으로 무늬, 바닥, 스프라이트를 그리는 방법을 설명하고, 틀린 화면에서 원인을 찾습니다.",
            "Explain how textures, the floor and sprites come from what a ray already knows, and trace a wrong picture to its cause.",
        ),
        needs: Text(
            "2차시의 ‘막대 높이 = 초점 거리 ÷ 수직 거리’. 프로젝터와 기기, 계산기.",
            "Lesson 2's bar height = focal length ÷ perpendicular distance. A projector, devices and calculators.",
        ),
        stages: [
            reading(
                5,
                "layers",
                [
                    Text("그림의 층", "Layers"),
                    Text(
                        "층을 모두 끄고 하나씩 켜 봅니다.",
                        "Switch every layer off, and then on one by one.",
                    ),
                    Text(
                        "모서리를 보이게 하는 층은? (면 명암)",
                        "Which layer shows a corner? (Side shading.)",
                    ),
                ],
            ),
            reading(
                9,
                "textures",
                [
                    Text("무늬", "Textures"),
                    Text(
                        "광선이 닿은 점의 소수 부분으로 무늬 열을 계산합니다. 돌아서서 반대쪽 벽에도 해 봅니다.",
                        "Work out a texture column from the fraction of the hit point. Turn round, and do it for the opposite wall.",
                    ),
                    Text(
                        "남쪽을 볼 때 x는 화면의 어느 쪽으로 커질까요? (왼쪽이라 뒤집습니다)",
                        "Facing south, which way does x grow? (Leftwards, hence the flip.)",
                    ),
                ],
            ),
            reading(
                6,
                "floor",
                [
                    Text("바닥", "The floor"),
                    Text(
                        "막대 높이의 식을 거리에 대해 풉니다.",
                        "Solve the formula of the bar's height for the distance.",
                    ),
                    Text(
                        "지평선에 있는 바닥은 얼마나 멀까요? (한없이 멉니다)",
                        "How far is the floor at the horizon? (Infinitely.)",
                    ),
                ],
            ),
            reading(
                7,
                "sprites",
                [
                    Text("스프라이트", "Sprites"),
                    Text(
                        "문을 열 때 깊이 그래프가 어떻게 변할지 예상하고 확인합니다.",
                        "Predict what opening the door does to the depth graph, and try it.",
                    ),
                    Text(
                        "화분이 반만 보이려면 무엇을 기억해야 할까요? (세로줄마다의 거리)",
                        "What must be kept to hide half a plant? (Each column's distance.)",
                    ),
                ],
            ),
            practice(
                18,
                Text(
                    "바른 그림과 다른 곳은 벽, 무늬, 바닥, 스프라이트 가운데 어디인가요?",
                    "What differs from the right picture: walls, textures, the floor or sprites?",
                ),
            ),
            closing(Text(
                "벽, 바닥, 스프라이트에 공통인 식은? (크기 × 초점 거리 ÷ 수직 거리)",
                "What do walls, floor and sprites share? (Size × focal length ÷ perpendicular distance.)",
            )),
        ],
        watch: Text(
            "열 번호는 0부터 세고, 반올림하지 않고 버립니다. 스프라이트도 실제 거리가 아닌 수직 거리로 나눕니다.",
            "Columns count from 0 and are rounded down. A sprite too is sized by its perpendicular distance.",
        ),
        further: Text(
            "수업 페이지의 전체 코드를 실행하고, 버그를 하나 심어 짝이 찾게 합니다.",
            "Run the lesson's program, and plant a bug in it for a partner to find.",
        ),
    },
];

#[cfg(test)]
mod tests {
    #[test]
    fn each_plan_takes_50_minutes() {
        let minutes = |plan: &super::Plan| plan.stages.iter().map(|it| it.minutes).sum::<u32>();
        assert_eq!(super::PLANS.each_ref().map(minutes), [50; 3]);
    }
}
