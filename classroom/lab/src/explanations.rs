//! What the interpreters' commonest errors mean.

use raycast_core::Text;

use crate::Language;

/// Pieces of messages, any of which picks the explanation. The first row that matches counts.
type Table = &'static [(&'static [&'static str], Text)];

const UNKNOWN_NAME: Text = Text(
    "없는 이름을 썼습니다. 철자와 대소문자가 맞는지, 쓰기 전에 값을 넣었는지 확인하세요.",
    "That name does not exist. Check its spelling and capitals, and that it gets a value before it is used.",
);
const NOT_A_FUNCTION: Text = Text(
    "함수가 아닌 것을 불렀습니다. 이름의 철자를 확인하세요. 곱셈이라면 괄호 앞에 `*`가 필요합니다.",
    "What is called is no function. Check its spelling. To multiply, put `*` before the bracket.",
);
const RECURSION: Text =
    Text("함수가 자기 자신을 끝없이 부릅니다.", "A function calls itself without end.");
const ODD_CHARACTER: Text = Text(
    "코드에 쓸 수 없는 글자가 있습니다. 둥근 따옴표나 ×, ÷, − 대신 자판의 `\"`, `*`, `/`, `-`를 쓰세요.",
    "A character here cannot be in code. In place of curly quotes, ×, ÷ and −, type `\"`, `*`, `/` and `-`.",
);

const PYTHON: Table = &[
    (
        &["IndentationError"],
        Text(
            "들여쓰기가 맞지 않습니다. 같은 블록의 줄은 똑같이 들여쓰고, `:` 다음 줄은 한 단계 더 들여씁니다.",
            "The indentation is off. The lines of one block start alike, and the line after a `:` starts further in.",
        ),
    ),
    (
        &["SyntaxError"],
        Text(
            "문법이 맞지 않습니다. 이 줄과 바로 윗줄에서 빠진 `:`나 괄호, 들여쓰기, `==` 자리에 쓴 `=`를 찾아보세요.",
            "Python cannot read this. In this line and the one above, look for a missing `:`, bracket or indent, or `=` in place of `==`.",
        ),
    ),
    (&["“", "”", "‘", "’", "×", "÷", "−"], ODD_CHARACTER),
    (
        &[
            "'math' isn't",
            "'sin' isn't",
            "'cos' isn't",
            "'tan' isn't",
            "'floor' isn't",
            "'sqrt' isn't",
            "'pi' isn't",
        ],
        Text(
            "맨 위에 `import math`를 쓰고, `math.tan(x)`처럼 앞에 `math.`을 붙이세요.",
            "Put `import math` at the top, and `math.` in front, as in `math.tan(x)`.",
        ),
    ),
    (&["NameError", "AttributeError"], UNKNOWN_NAME),
    (
        &["ZeroDivisionError"],
        Text(
            "0으로 나누었습니다. 나누기 전에 `if`로 0인 경우를 따로 처리하세요.",
            "It divided by 0. Deal with 0 in an `if` before you divide.",
        ),
    ),
    (
        &["IndexError"],
        Text(
            "목록 밖을 읽었습니다. 지도는 `grid[y][x]` 순서인지, 벽에서 멈추는지 확인하세요.",
            "It read past the end of a list. Check that the map is read as `grid[y][x]`, and that walls stop you.",
        ),
    ),
    (
        &["indices must be integers"],
        Text(
            "목록의 번호는 정수여야 합니다. `math.floor`로 내림하세요.",
            "A list's index must be an integer. Round it down with `math.floor`.",
        ),
    ),
    (
        &["__xor__"],
        Text("거듭제곱은 `^`가 아니라 `**`입니다.", "A power is written `**`, not `^`."),
    ),
    (&["isn't callable"], NOT_A_FUNCTION),
    (
        &["positional argument"],
        Text(
            "함수가 받는 값의 개수와 넘겨준 개수가 다릅니다. `{0}`의 매개변수는 처음 그대로 두세요.",
            "A function is given more or fewer values than it takes. Keep the parameters of `{0}` as they were.",
        ),
    ),
    (
        &["NoneType"],
        Text(
            "값이 없는 `None`으로 계산했습니다. `return`을 빠뜨린 함수가 있는지 확인하세요.",
            "It calculated with `None`, which is no value. Look for a function that lacks a `return`.",
        ),
    ),
    (
        &["to unpack", "isn't iterable"],
        Text(
            "값 여러 개가 있어야 할 자리에 개수가 맞지 않습니다. `=` 양쪽의 개수를 세어 보세요.",
            "Several values belong here, and their number is wrong. Count them on each side of the `=`.",
        ),
    ),
    (
        &["math domain", "convert inf", "convert NaN"],
        Text(
            "음수의 제곱근이나 무한대의 내림처럼 계산할 수 없는 값입니다.",
            "This has no answer, like the root of a negative number or the floor of infinity.",
        ),
    ),
    (
        &["ImportError"],
        Text(
            "여기에는 그 모듈이 없습니다. `math`만으로 충분합니다.",
            "That module is not here. All that you need is in `math`.",
        ),
    ),
    (&["recursion", "pystack"], RECURSION),
];

const JAVASCRIPT: Table = &[
    (&["Unexpected character"], ODD_CHARACTER),
    (
        &["already been declared"],
        Text(
            "같은 이름을 두 번 선언했습니다. 값을 바꿀 때는 `let`이나 `const`를 빼세요.",
            "That name is declared twice. To change its value, leave out `let` or `const`.",
        ),
    ),
    (
        &["SyntaxError"],
        Text(
            "문법이 맞지 않습니다. 이 줄과 그 위에서 짝이 맞지 않는 괄호나 빠진 연산자를 찾아보세요.",
            "JavaScript cannot read this. In this line and above it, look for a bracket with no partner, or a missing operator.",
        ),
    ),
    (
        &[
            ": math is",
            ": sin is",
            ": cos is",
            ": tan is",
            ": floor is",
            ": abs is",
            ": sqrt is",
            "variable: math",
            "variable: sin",
            "variable: cos",
            "variable: tan",
        ],
        Text(
            "수학 함수에는 `Math.tan(x)`처럼 앞에 `Math.`을 붙이세요.",
            "Put `Math.` in front of a mathematical function, as in `Math.tan(x)`.",
        ),
    ),
    (&["ReferenceError"], UNKNOWN_NAME),
    (
        &["to const", "readonly property"],
        Text(
            "`const`로 선언한 값은 바꿀 수 없습니다. `let`으로 선언하세요.",
            "A `const` cannot change. Declare it with `let`.",
        ),
    ),
    (&["is not a function"], NOT_A_FUNCTION),
    (
        &["of undefined", "is undefined", "undefined is not an object"],
        Text(
            "없는 것을 읽었습니다. 지도라면 `grid[y][x]` 순서인지, 번호가 정수이고 지도 안에 있는지 확인하세요.",
            "It read something that is not there. For the map, check the order `grid[y][x]`, and that both are whole numbers inside it.",
        ),
    ),
    (&["call stack", "recursion"], RECURSION),
];

/// What an error means. `{0}` is the place of the step's function.
pub fn of(message: &str, language: Language) -> Text {
    let table = if language == Language::Python { PYTHON } else { JAVASCRIPT };
    let row = table.iter().find(|(pieces, _)| pieces.iter().any(|piece| message.contains(piece)));
    row.map_or(
        Text("코드가 오류를 내고 멈췄습니다.", "The code stopped with an error."),
        |row| row.1,
    )
}
