use std::fmt;
use std::ops::RangeInclusive;

/// A game's measurements as a Markdown table, and the targets that it is held to.
pub struct Report {
    pub title: String,
    /// The first row is the heading.
    pub table: Vec<Vec<String>>,
    pub targets: Vec<Target>,
}

pub struct Target {
    pub name: String,
    pub measured_percent: f64,
    pub wanted_percent: RangeInclusive<f64>,
}

impl Target {
    pub fn new(name: &str, measured_percent: f64, wanted_percent: RangeInclusive<f64>) -> Self {
        Self { name: name.into(), measured_percent, wanted_percent }
    }

    pub fn at_least(name: &str, measured_percent: f64, least: f64) -> Self {
        Self::new(name, measured_percent, least..=f64::INFINITY)
    }

    pub fn is_met(&self) -> bool {
        self.wanted_percent.contains(&self.measured_percent)
    }
}

impl Report {
    pub fn missed(&self) -> usize {
        self.targets.iter().filter(|target| !target.is_met()).count()
    }

    /// It is an error if a target is missed.
    pub(crate) fn print(&self) -> Result<(), String> {
        println!("{self}");
        match self.missed() {
            0 => Ok(()),
            missed => Err(format!("targets missed: {missed}")),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        for (index, row) in self.table.iter().enumerate() {
            writeln!(f, "| {} |", row.join(" | "))?;
            if index == 0 {
                writeln!(f, "|{}", " --- |".repeat(row.len()))?;
            }
        }
        writeln!(f)?;
        for target in &self.targets {
            let verdict = if target.is_met() { "met" } else { "MISSED" };
            let wanted = match target.wanted_percent.clone().into_inner() {
                (low, f64::INFINITY) => format!("at least {low}%"),
                (low, high) => format!("{low}% to {high}%"),
            };
            writeln!(
                f,
                "{verdict}: {}: {:.1}% (wanted: {wanted})",
                target.name, target.measured_percent
            )?;
        }
        Ok(())
    }
}
