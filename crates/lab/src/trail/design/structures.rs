//! Families that hang in the open. Their threads and necks are the weak points.

use super::motif::{Motif, Painter, diagonals, steps, zigzag};

/// Nine, so that no family always falls on the same step of the saw-tooth.
pub const STRUCTURES: [(&str, Painter); 9] = [
    ("lanterns", lanterns),
    ("hourglass", hourglass),
    ("trellis", trellis),
    ("curtain", curtain),
    ("medallions", medallions),
    ("chandelier", chandelier),
    ("helix", helix),
    ("viaduct", viaduct),
    ("grapes", grapes),
];

fn lanterns(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let is_middle = x.abs() < 4;
    let (string, drop) = if is_middle { (0, 2 * motif.size) } else { (8 - motif.style / 2 * 2, 0) };
    let (side, along) = (x.abs() - string, row + drop);
    let (lantern, period) = (along / 6 + i32::from(is_middle), along % 6);
    if row - period + 5 > motif.rows {
        return None;
    }
    match steps(side, period - 4) {
        0 if motif.style == 1 => Some(0),
        0 | 1 => Some(1 + lantern % 3),
        _ => (side.abs() <= 1).then_some(0),
    }
}

fn hourglass(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let half = 4 + 2 * motif.size;
    let depth = 2 + (half - zigzag(row, half)) * 8 / half - x.abs();
    let shade = [depth / 3 + row / half, row / 2, depth / 4 + row / 3 * 2][motif.style as usize];
    (depth >= 0).then_some(shade)
}

fn trellis(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (gap, (outer, inner)) = (3 + motif.size, diagonals(x, row));
    let is_slat = outer % gap == 0 || inner % gap == 0;
    let shades = [row / gap, outer / gap + 2 * inner.div_euclid(gap), (row + 1) / 2];
    (is_slat && row + x.abs() / 2 < motif.rows).then_some(shades[motif.style as usize])
}

fn curtain(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (strand, side) = ((x.abs() + 2) / 4, zigzag(x, 4));
    let cut = [strand * 2, 4 - strand * 2, strand % 2 * 3][motif.style as usize];
    (side <= 2 && row < motif.rows - cut).then_some(row / (2 + motif.size) + strand)
}

fn medallions(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (radius, period) = (3 + motif.size, 8 + 2 * motif.size);
    let (medal, down) = (row / period, row % period - 4 - 2 * motif.size);
    if medal > 0 && (medal + 1) * period > motif.rows + 4 {
        return None;
    }
    let down = down + if motif.size == 1 { 2 } else { 0 };
    match steps(x, down) {
        ring if ring > radius => (x.abs() <= 1 && row + radius < motif.rows).then_some(medal),
        0 | 1 if motif.style == 0 => None,
        ring if motif.style == 1 && ring > 1 => Some(ring + medal + i32::from(down > 0) * 2),
        ring => Some(ring.max(1) + medal),
    }
}

fn chandelier(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (tier, level) = (row / 6, row % 6);
    let reach = [10 - 2 * tier, 6 + 2 * tier, 9][motif.style as usize].clamp(4, 10);
    let from_tip = (x.abs() - reach + 1).abs();
    match level {
        _ if x.abs() <= 1 + motif.size => Some(row / 3),
        2 if x.abs() <= reach => Some(tier * 2 + 1),
        3 | 4 if from_tip <= 2 => Some(tier * 2 + 2),
        _ => None,
    }
}

fn helix(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let swing = 5 + 2 * motif.size;
    let centre = zigzag(row + swing * (motif.style % 2), swing);
    let is_rung = motif.style == 2 && row % 3 == 0 && x.abs() < centre;
    if (x.abs() - centre - 1).abs() <= 2 { Some(row / 2) } else { is_rung.then_some(row / 2 + 2) }
}

fn viaduct(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (height, half) = (6, 4 + motif.size);
    let (deck, level) = (row / height, row % height);
    let shifted = x.abs() + (deck * motif.style.min(1) + motif.style) % 2 * half;
    let pier = zigzag(shifted, half);
    match level {
        4 | 5 => Some(deck * 2 + (shifted + half) / (2 * half) + 1),
        _ => (pier <= 1 + i32::from(level == 0)).then_some(deck * 2),
    }
}

fn grapes(motif: &Motif, x: i32, row: i32) -> Option<i32> {
    let (stem, (outer, inner)) = (2 + 2 * motif.size, diagonals(x, row));
    if row < stem {
        let fork = motif.style * 3;
        return ((x.abs() - fork).abs() <= 1).then_some(0);
    }
    let last = motif.rows / 4 * 2 + 1;
    (outer <= last && x.abs() <= 6 + 2 * (row - stem))
        .then_some(outer / 2 + 2 * inner.div_euclid(2))
}
