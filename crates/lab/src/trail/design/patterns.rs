//! Families that tile the whole width, like cloth or masonry.

use super::motif::{Motif, Painter, diagonals, steps, zigzag};
use arcade_rules::Dice;

/// Eleven, so that no family always falls on the same step of the saw-tooth.
pub const PATTERNS: [(&str, Painter); 11] = [
    ("chevrons", chevrons),
    ("honeycomb", honeycomb),
    ("bunting", bunting),
    ("rings", rings),
    ("bricks", bricks),
    ("waves", waves),
    ("argyle", argyle),
    ("sunburst", sunburst),
    ("ribbons", ribbons),
    ("windows", windows),
    ("feathers", feathers),
];

/// A lower edge, as the rows that it cuts away at each `x`.
pub fn hem(dice: &mut Dice) -> fn(i32) -> i32 {
    let hems: [fn(i32) -> i32; 4] =
        [|x| x.abs() / 2, |x| (10 - x.abs()) / 2, |x| x * x / 25, |x| zigzag(x.abs() + 5, 5) / 2];
    hems[dice.below(hems.len() as u32) as usize]
}

fn chevrons(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let fold = [x.abs(), -x.abs(), zigzag(x, 5)][motif.style as usize];
    Some((row + fold).div_euclid(3 + motif.size))
}

fn honeycomb(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let band = row / 4;
    let shifted = x.abs() + (band + motif.size) % 2 * 4;
    match steps(zigzag(shifted, 4), row % 4 - 2) {
        0 if motif.style == 0 => None,
        0 | 1 => Some(1 + (band + (shifted + 4) / 8 * (motif.style / 2)) % 2 * 2),
        _ => Some(band % 2 * 2),
    }
}

fn bunting(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let height = 4 + 2 * motif.size;
    let (half, band) = (height + 1, row / height);
    let points_up = zigzag(x, half) <= row % height;
    let flag = (x.abs() + half * i32::from(points_up)) / (2 * half) * 2 + i32::from(!points_up);
    Some([flag % 2 + band * 2, flag + band * 2, flag % 2 - band * 2][motif.style as usize])
}

fn rings(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let distance = match motif.style {
        0 => steps(x, row - motif.rows / 4 * 2),
        1 => steps(x, zigzag(row + 4, 4)),
        _ => steps(x.abs() - 6, zigzag(row + 4, 4)),
    };
    Some((distance.max(1) + motif.size) / (1 + motif.size) + row / 8 * motif.style.min(1))
}

fn bricks(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (course, width) = (row / 2, 6 + 2 * motif.size);
    let brick = (x.abs() + course % 2 * width / 2) / width;
    Some([brick + 2 * course, 2 * brick + course, course - brick * 2][motif.style as usize])
}

fn waves(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let crest = [zigzag(x, 5), zigzag(x + 4, 4), zigzag(x + 3, 7)][motif.style as usize];
    Some((2 * row + crest) / (3 + motif.size))
}

fn argyle(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (side, (outer, inner)) = (2 + motif.size, diagonals(x, row));
    let is_eye = side == 3 && outer % 3 == 1 && inner.rem_euclid(3) == 1;
    let shade = outer / side + 2 * inner.div_euclid(side);
    match motif.style {
        0 if is_eye => None,
        1 => Some(outer / side * 2 + inner.div_euclid(side)),
        _ => Some(shade),
    }
}

fn sunburst(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let down = row - [0, motif.rows / 4 * 2, motif.rows / 6 * 2][motif.style as usize];
    let ray = (x.abs() * 7 + down.abs() * 2) / (x.abs() * 2 + down.abs() * 4).max(1);
    Some(match steps(x, down) {
        distance if distance <= 1 + motif.size => 0,
        distance => 1 + ray % 2 + distance / 8 * 2,
    })
}

fn ribbons(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let lean = [row, zigzag(row, 4), zigzag(row, 6)][motif.style as usize];
    Some((if motif.size == 0 { x } else { x.abs() } + lean).div_euclid(4))
}

fn windows(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let storey = row / 6;
    let centre = if motif.style == 0 || (storey + motif.style) % 2 == 0 { 5 } else { 0 };
    let from_centre = if centre == 0 { zigzag(x, 5) } else { x.abs() - centre };
    match steps(from_centre, row % 6 - 2 - centre % 2) {
        0 | 1 if motif.size == 0 => None,
        0 | 1 => Some(storey + 3),
        2 => Some(storey + 1 + i32::from(x.abs() > 5 && centre == 0)),
        _ => Some(storey * 2),
    }
}

fn feathers(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let half = 3 + motif.size;
    let (quill, barb) = ((x.abs() + half) / (2 * half), zigzag(x, half));
    let along = if motif.style == 0 && quill % 2 == 1 { row - barb } else { row + barb };
    Some(along.div_euclid(3 + motif.style / 2) + 2 * quill)
}
