//! Whole numbers as letters and digits, which no chat app takes for punctuation or markup.
//!
//! A number is written in base 31, lowest digit first. A character from the alphabet's second half
//! says that another digit follows.

use crate::hex::{Cell, Grid};
use crate::tuning::{Overrides, Parameter};

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = 31;

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub(crate) fn number(&mut self, mut number: u32) {
        while number >= BASE {
            self.0.push(ALPHABET[(BASE + number % BASE) as usize].into());
            number /= BASE;
        }
        self.0.push(ALPHABET[number as usize].into());
    }

    pub(crate) fn list(&mut self, numbers: &[u32]) {
        self.number(numbers.len() as u32);
        numbers.iter().for_each(|&number| self.number(number));
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.list(&text.chars().map(u32::from).collect::<Vec<_>>());
    }

    /// Each cell in reading order: 0 if it is empty, and else one more than its piece's `code`.
    pub(crate) fn grid<T: Copy>(&mut self, grid: &Grid<T>, code: fn(T) -> u32) {
        let cells = (0..=grid.lowest_row().unwrap_or(0)).flat_map(Cell::in_row);
        let codes = cells.map(|cell| grid.get(cell).map_or(0, |piece| code(piece) + 1));
        self.list(&codes.collect::<Vec<_>>());
    }

    pub(crate) fn finish(self) -> String {
        self.0
    }
}

/// Each method gives `None` if the text ends too soon, or holds anything else.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(text.as_bytes())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn rest(self) -> Option<&'a str> {
        str::from_utf8(self.0).ok()
    }

    pub(crate) fn number(&mut self) -> Option<u32> {
        let (mut number, mut place) = (0_u32, 1_u32);
        loop {
            let byte = self.0.split_off_first()?;
            let digit = ALPHABET.iter().position(|own| own == byte)? as u32;
            number = number.checked_add((digit % BASE).checked_mul(place)?)?;
            if digit < BASE {
                return Some(number);
            }
            place = place.checked_mul(BASE)?;
        }
    }

    pub(crate) fn list(&mut self) -> Option<Vec<u32>> {
        (0..self.number()?).map(|_| self.number()).collect()
    }

    pub(crate) fn text(&mut self) -> Option<String> {
        self.list()?.into_iter().map(char::from_u32).collect()
    }

    /// Whether its pieces hang from the top is for the caller to check.
    pub(crate) fn grid<T: Copy>(
        &mut self,
        rows: u8,
        piece: fn(u32) -> Option<T>,
    ) -> Option<Grid<T>> {
        let (mut grid, mut cells) = (Grid::default(), (0..rows).flat_map(Cell::in_row));
        for code in self.list()? {
            let cell = cells.next()?;
            if let Some(code) = code.checked_sub(1) {
                grid.put(cell, piece(code)?);
            }
        }
        Some(grid)
    }

    /// A value for each of `parameters`, in their order. So a new parameter goes at the end.
    pub(crate) fn parameters(&mut self, parameters: &[Parameter]) -> Option<Overrides> {
        let values = self.list().filter(|values| values.len() <= parameters.len())?;
        let named = parameters.iter().zip(values);
        Some(Overrides(named.map(|(one, value)| (one.name.into(), vec![value])).collect()))
    }

    /// Reads items to the end.
    pub(crate) fn all<T>(&mut self, item: impl Fn(u32) -> Option<T>) -> Option<Vec<T>> {
        std::iter::from_fn(|| (!self.is_at_end()).then(|| item(self.number()?))).collect()
    }
}
