//! Turns a picture into a board in the game's colours, which hangs from the ceiling.

use crate::platform::file::Pixels;
use arcade_rules::hex::Colour::{self, Blue, Green, Orange, Pink, Purple, Red, Yellow};
use arcade_rules::hex::{COLUMNS, Cell, Point, ROW_HEIGHT};
use arcade_rules::trail::{Board, Bubble, WINDOW_ROWS};

/// How far a pixel may be from the background, summed over its channels, and still be part of it.
const BACKGROUND_TOLERANCE: u32 = 60;
/// A cell is looked at in so many places across, and down.
const SAMPLES: usize = 5;
/// So many of them must be inked. It is under half, so that thin strokes stay.
const LEAST_INKED: usize = 9;
/// For a picture of one colour, which would be won with one throw.
const STRIPES: [Colour; 4] = [Red, Yellow, Green, Blue];

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Hue(Colour),
    Dark,
    Light,
}

/// `None` if the picture is blank.
pub fn trace(pixels: &Pixels) -> Option<Board> {
    let picture = Picture::new(pixels)?;
    let (corner, size) = picture.inked_area()?;
    let room = Point::new(COLUMNS.into(), f64::from(WINDOW_ROWS - 1) * ROW_HEIGHT + 1.0);
    let scale = (size.x / room.x).max(size.y / room.y);
    let origin = corner - Point::new((room.x * scale - size.x) / 2.0, 0.0);
    let cells = (0..WINDOW_ROWS).flat_map(Cell::in_row);
    let inked: Vec<(Cell, Ink)> = cells
        .filter_map(|cell| Some((cell, picture.commonest(origin + cell.centre() * scale, scale)?)))
        .collect();

    let mut board = coloured(&inked)?;
    let thread = first_unused([Green, Blue, Yellow, Orange, Pink, Purple, Red], |colour| {
        board.has_colour(colour)
    });
    while let Some(&highest) = board.cut_off().first() {
        let above = highest.neighbours().filter(|cell| cell.row() < highest.row());
        // Towards the nearer wall and back in turn, so that the thread is straight, and its twin its mirror image.
        let outward = |cell: &Cell| {
            ((cell.centre().x - room.x / 2.0).abs() * 2.0) as i32
                * if cell.row().is_multiple_of(2) { 1 } else { -1 }
        };
        board.put(above.max_by_key(outward)?, Bubble::Plain(thread));
    }
    Some(board)
}

/// Black and white take colours that the picture does not use.
fn coloured(inked: &[(Cell, Ink)]) -> Option<Board> {
    let is_used = |colour| inked.iter().any(|&(_, ink)| ink == Ink::Hue(colour));
    let dark = first_unused([Purple, Blue, Green, Red, Orange, Pink, Yellow], is_used);
    let light = first_unused([Pink, Yellow, Orange, Green, Blue, Red, Purple], |colour| {
        is_used(colour) || colour == dark
    });
    let (&(_, first), mut board) = (inked.first()?, Board::default());
    let is_plain = inked.iter().all(|&(_, ink)| ink == first);
    for &(cell, ink) in inked {
        let colour = match ink {
            _ if is_plain => {
                STRIPES[(usize::from(cell.row()) / 2
                    + usize::from(cell.column().min(cell.mirrored().column())) / 2 * 2)
                    % STRIPES.len()]
            }
            Ink::Hue(colour) => colour,
            Ink::Dark => dark,
            Ink::Light => light,
        };
        board.put(cell, Bubble::Plain(colour));
    }
    Some(board)
}

fn first_unused(liked: [Colour; 7], is_used: impl Fn(Colour) -> bool) -> Colour {
    liked.into_iter().find(|&colour| !is_used(colour)).unwrap_or(liked[0])
}

struct Picture<'a> {
    pixels: &'a [[u8; 4]],
    width: usize,
    /// What its four corners share, if they do. What is transparent is always background.
    background: Option<[u8; 4]>,
}

impl<'a> Picture<'a> {
    fn new(&Pixels { width, ref bytes }: &'a Pixels) -> Option<Self> {
        let pixels = bytes.as_chunks().0;
        let corners =
            [0, width.checked_sub(1)?, pixels.len().checked_sub(width)?, pixels.len() - 1]
                .map(|index| pixels[index]);
        let is_shared =
            corners.iter().all(|&corner| corner[3] >= 128 && is_near(corner, corners[0]));
        Some(Self { pixels, width, background: is_shared.then_some(corners[0]) })
    }

    fn ink(&self, pixel: [u8; 4]) -> Option<Ink> {
        let is_background =
            pixel[3] < 128 || self.background.is_some_and(|own| is_near(own, pixel));
        (!is_background).then(|| ink_of(pixel))
    }

    /// Its top left corner, and its size.
    fn inked_area(&self) -> Option<(Point, Point)> {
        let inked = (0..self.pixels.len()).filter(|&index| self.ink(self.pixels[index]).is_some());
        let (columns, rows) =
            (inked.clone().map(|index| index % self.width), inked.map(|index| index / self.width));
        let first = Point::new(columns.clone().min()? as f64, rows.clone().min()? as f64);
        Some((first, Point::new(columns.max()? as f64 + 1.0, rows.max()? as f64 + 1.0) - first))
    }

    /// Of the square of `side` pixels around `middle`.
    fn commonest(&self, middle: Point, side: f64) -> Option<Ink> {
        let offset =
            |index: usize| ((index as f64 + 0.5) / SAMPLES as f64 - 0.5) * side * ROW_HEIGHT;
        let places = (0..SAMPLES * SAMPLES)
            .map(|index| middle + Point::new(offset(index % SAMPLES), offset(index / SAMPLES)));
        let inside = places.filter(|at| at.y >= 0.0 && (0.0..self.width as f64).contains(&at.x));
        let inks: Vec<Ink> = inside
            .filter_map(|at| {
                self.ink(*self.pixels.get(at.y as usize * self.width + at.x as usize)?)
            })
            .collect();
        let count = |ink: &Ink| inks.iter().filter(|&other| other == ink).count();
        inks.iter().copied().max_by_key(count).filter(|_| inks.len() >= LEAST_INKED)
    }
}

fn is_near(one: [u8; 4], other: [u8; 4]) -> bool {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum::<u32>()
        <= BACKGROUND_TOLERANCE
}

fn ink_of([red, green, blue, _]: [u8; 4]) -> Ink {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    if chroma < 40 {
        // The grey at the edge of black lettering belongs to it.
        return if most < 200 { Ink::Dark } else { Ink::Light };
    }
    let degrees = match most {
        _ if most == red => 60 * (green - blue) / chroma,
        _ if most == green => 120 + 60 * (blue - red) / chroma,
        _ => 240 + 60 * (red - green) / chroma,
    };
    Ink::Hue(match degrees.rem_euclid(360) {
        16..42 => Orange,
        42..70 => Yellow,
        70..170 => Green,
        170..255 => Blue,
        255..305 => Purple,
        305..340 => Pink,
        _ if least > 150 => Pink,
        _ => Red,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::Dice;

    const WHITE: [u8; 4] = [255; 4];
    const CLEAR: [u8; 4] = [0; 4];

    fn picture(
        width: usize,
        height: usize,
        pixel: impl FnMut((usize, usize)) -> [u8; 4],
    ) -> Pixels {
        let places = (0..width * height).map(|index| (index % width, index / width));
        Pixels { width, bytes: places.flat_map(pixel).collect() }
    }

    #[test]
    fn a_flag_reads_the_same_on_any_background_and_with_any_margin() {
        let flag = |margin: usize, background| {
            let pixel =
                |(x, y): (usize, usize)| match (x.wrapping_sub(margin), y.wrapping_sub(margin)) {
                    (0..110, 0..18) => [220, 20, 30, 255],
                    (0..110, 18..36) => [0, 60, 160, 255],
                    _ => background,
                };
            trace(&picture(110 + 2 * margin, 36 + 2 * margin, pixel)).unwrap()
        };
        let expected =
            Board::from_text("RRRRRRRRRRR\nRRRRRRRRRR\nBBBBBBBBBBB\nBBBBBBBBBB").unwrap();
        for (margin, background) in [(0, WHITE), (3, WHITE), (40, CLEAR), (9, [0, 0, 0, 255])] {
            assert_eq!(flag(margin, background), expected, "margin {margin}");
        }
    }

    #[test]
    fn a_silhouette_is_striped_and_a_blank_is_refused() {
        let square =
            picture(
                60,
                60,
                |(x, y)| if x.min(y) > 4 && x.max(y) < 55 { [9, 9, 9, 255] } else { WHITE },
            );
        assert!(STRIPES.into_iter().all(|colour| trace(&square).unwrap().has_colour(colour)));
        for blank in [WHITE, CLEAR] {
            assert_eq!(trace(&picture(9, 9, |_| blank)), None);
        }
    }

    #[test]
    fn whatever_is_traced_hangs_from_the_ceiling() {
        let mut traced = 0;
        for seed in 0..200 {
            let mut dice = Dice::new(seed, 0);
            let blocks: Vec<[u8; 4]> = (0..64)
                .map(|_| {
                    if dice.chance(60) {
                        CLEAR
                    } else {
                        [dice.below(256) as u8, dice.below(256) as u8, 90, 255]
                    }
                })
                .collect();
            let (width, height) = (1 + dice.below(80) as usize, 1 + dice.below(80) as usize);
            let Some(board) = trace(&picture(width, height, |(x, y)| blocks[y / 10 * 8 + x / 10]))
            else {
                continue;
            };
            assert!(board.cut_off().is_empty() && !board.is_empty(), "seed {seed}");
            traced += 1;
        }
        assert!(traced > 150, "{traced}");
    }
}
