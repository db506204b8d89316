use stylist::{StyleSource, css};

/// What the dialogs with lists share. An operator writes some of their words, so any length must fit.
pub fn lists() -> StyleSource {
    css!(
        r#"
        &[data-testid="mission-list"] > h2,
        &[data-testid="shop"] > h2,
        &[data-testid="offers"] > h2,
        &[data-testid="wallet"] > h2 {
          padding: calc(0.7 * var(--u)) calc(3.2 * var(--u)) calc(0.9 * var(--u));
        }

        & h3 {
          color: var(--soft-ink);
          font-size: 0.95rem;
          font-weight: 900;
        }

        .corners > .owned {
          position: relative;
          width: max-content;
          min-height: calc(2 * var(--u));
          margin: calc(-1.55 * var(--u)) auto calc(-0.3 * var(--u));
        }

        .corners > div {
          height: 0;
        }

        .corners .burst {
          top: calc(4 * var(--u));
        }

        & .meter {
          background-color: var(--card, #fffaf0);
          box-shadow: inset 0 0 0 1px #b98d5c;
        }

        .pair {
          display: flex;
          flex-wrap: wrap;
        }

        .pair > .button {
          flex: 1 1 auto;
        }

        .entries {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
          gap: calc(0.35 * var(--u));
          padding: 0;
        }

        .entry,
        .day,
        .voucher {
          position: relative;
          border-radius: calc(0.8 * var(--u));
          background: var(--paper-shade);
        }

        .entry {
          display: flex;
          flex-wrap: wrap;
          align-items: center;
          justify-content: flex-end;
          min-height: calc(3.2 * var(--u));
          padding: calc(0.25 * var(--u)) calc(0.4 * var(--u));
        }

        .entry > .piece {
          font-size: calc(2.3 * var(--u));
        }

        .entry > .reward {
          min-width: 3.6em;
          font-size: 0.9rem;
        }

        .about {
          display: grid;
          flex: 1 1 6rem;
          grid-template-columns: minmax(0, 1fr);
          min-width: 0;
          margin: 0 calc(0.4 * var(--u));
          font-size: 0.9rem;
          text-align: left;
        }

        .gauge {
          display: grid;
          grid-template-columns: 1fr auto;
          gap: calc(0.3 * var(--u));
          align-items: center;
        }

        .entry .button {
          padding: calc(0.1 * var(--u)) calc(0.4 * var(--u)) calc(0.35 * var(--u));
          font-size: 0.9rem;
        }

        .entry .button:not(.price) {
          flex-direction: column;
        }

        .entry .button > .piece:first-child {
          margin-right: calc(0.1 * var(--u));
          font-size: calc(1.5 * var(--u));
        }

        .paid {
          color: var(--go);
        }

        .day {
          display: grid;
          flex: 1 0 max(22%, 3.4rem);
          margin: calc(0.15 * var(--u));
          padding: calc(0.2 * var(--u)) 0;
        }

        .emblem {
          display: inline-flex;
          flex: none;
          align-items: center;
          justify-content: center;
          width: 1em;
          height: 1em;
          border: var(--outline);
          border-radius: 30%;
          background: #d6336c;
          color: #fff;
          font-size: calc(2.4 * var(--u));
        }

        .hero > .emblem {
          font-size: calc(4 * var(--u));
        }

        .emblem.discount {
          background: #7048e8;
        }

        .emblem.delivery {
          background: #0b7f8e;
        }

        .emblem .icon {
          width: 0.66em;
          height: 0.66em;
          stroke-width: 2.4;
        }

        .terms {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
          gap: calc(0.3 * var(--u));
        }

        .in-stock {
          color: var(--good, #14622e);
        }

        .entry .warning,
        .voucher .warning {
          color: var(--bad, #a31515);
        }

        .voucher {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
          gap: calc(0.4 * var(--u));
          padding: 0 calc(0.4 * var(--u)) calc(0.5 * var(--u));
        }

        @media (orientation: landscape) and (max-height: 500px) {
          &[data-testid="mission-list"] .entries {
            grid-template-columns: 1fr 1fr;
          }
        }
        "#
    )
}
