//! Renewal Rush's rules, through their public interface.

mod actions;
mod chart;
mod classic;
mod engineering;
mod messages;
mod own;
mod portfolio;
mod properties;
mod records;
mod scene;
