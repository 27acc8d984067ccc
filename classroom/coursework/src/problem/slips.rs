//! The slips that several tasks share.

use raycast_core::Text;

use super::Known;

pub const RADIANS: Known = Known(
    Text("각도를 라디안으로 계산", "Degrees taken for radians"),
    Text(
        "각도가 라디안으로 계산되었습니다. 계산기를 DEG로 바꾸거나, 각도에 π ÷ 180을 곱하세요.",
        "The angle was taken for radians. Set the calculator to DEG, or multiply the angle by π ÷ 180.",
    ),
);
pub const LENGTH_FOR_DISTANCE: Known = Known(
    Text("수직 거리 대신 실제 길이", "Length for distance"),
    Text(
        "비스듬히 잰 길이를 그대로 썼습니다. 그러면 어안 왜곡이 생깁니다. 정면 방향으로 잰 거리가 필요합니다.",
        "You used the slanting length, which gives the fisheye. It takes the distance measured straight ahead.",
    ),
);
pub const SINE_FOR_COSINE: Known = Known(
    Text("cos 대신 sin", "Sine for cosine"),
    Text(
        "sin은 옆으로 벗어난 거리를 줍니다. 정면 방향의 변은 각에 이웃한 변입니다.",
        "The sine gives the distance to the side. The one straight ahead lies next to the angle.",
    ),
);
pub const DIVIDED_BY_COSINE: Known = Known(
    Text("cos으로 나눔", "Divided by the cosine"),
    Text(
        "길이를 cos으로 나누었습니다. 광선이 빗변이므로, 수직 거리는 광선보다 짧아야 합니다.",
        "You divided the length by the cosine. The ray is the hypotenuse, so the distance must be shorter.",
    ),
);
pub const UPSIDE_DOWN: Known = Known(
    Text("분자와 분모를 바꿈", "Fraction upside down"),
    Text("분자와 분모가 바뀌었습니다.", "The fraction is upside down."),
);
pub const MULTIPLIED: Known = Known(
    Text("거리를 곱함", "Multiplied by the distance"),
    Text(
        "거리를 곱하면 먼 것이 더 커집니다. 멀수록 작아져야 합니다.",
        "Multiplying by the distance makes far things larger. They should be smaller.",
    ),
);
pub const HALF_BAR: Known = Known(
    Text("막대의 절반만 셈", "Half the bar"),
    Text(
        "두 배 차이가 납니다. 높이는 지평선 위아래를 합친 전체입니다.",
        "That is out by a factor of two. The height counts both halves, above and below the horizon.",
    ),
);
