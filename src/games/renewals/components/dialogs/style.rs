use stylist::{StyleSource, css};

pub fn result() -> StyleSource {
    css!(
        r#"
        & .stack > small {
          color: var(--soft-ink);
          font-size: 0.7rem;
        }

        & .figures {
          grid-auto-flow: row;
          grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
          column-gap: 0.4rem;
          align-items: end;
          padding: calc(0.2 * var(--u));
        }

        .total {
          display: flex;
          flex-wrap: wrap;
          align-items: center;
          justify-content: space-evenly;
        }

        .total small {
          font-size: 0.8rem;
        }

        /* Wide enough for six digits, so that the stars stay put while it counts up. */
        .total b {
          min-width: 5em;
          font-size: 1.7rem;
        }

        .stars {
          display: flex;
        }

        .stars .icon {
          display: block;
          width: calc(2.1 * var(--u));
          height: calc(2.1 * var(--u));
          fill: var(--paper-shade);
          stroke: var(--soft-ink);
          stroke-width: 0.7;
        }

        .won .icon {
          fill: var(--gold);
          stroke: var(--ink);
          stroke-width: 1.5;
          animation: renewals-star 0.4s var(--after, 0.2s) backwards cubic-bezier(0.3, 2, 0.6, 1);
        }

        .won + .won {
          --after: 0.5s;
        }

        .won + .won + .won {
          --after: 0.8s;
        }

        .leavers {
          padding: calc(0.15 * var(--u)) calc(0.4 * var(--u));
          border-radius: calc(0.7 * var(--u));
          background: var(--card, #fff);
          box-shadow: 0 0 0 1px var(--grid);
          font-size: 0.72rem;
          text-align: left;
        }

        .leavers h3,
        .leavers li {
          display: flex;
          align-items: center;
          justify-content: space-between;
          font-size: 1em;
        }

        .leavers h3 {
          border-bottom: 1px solid var(--grid);
          color: var(--bad, var(--alarm));
        }

        .leavers ul {
          display: grid;
          grid-template-columns: repeat(auto-fill, minmax(min(100%, max(7.2rem, 40%)), 1fr));
          gap: 0 1em;
          margin: 0.15em 0;
        }

        .leavers i {
          margin-right: 0.2em;
          font-size: 1.5em;
        }

        .leavers b {
          flex: 1;
        }

        .leavers small {
          color: var(--soft-ink);
          font-size: 1em;
        }

        @keyframes renewals-star {
          from {
            transform: scale(0) rotate(-90deg);
          }
        }

        /* However long the debrief, the way on is in sight. */
        & .stack > .button-row {
          position: sticky;
          bottom: 0;
          background: var(--paper);
          box-shadow: 0 4px 0 4px var(--paper);
        }

        & .stack > .button-row > .main {
          min-height: calc(2.9 * var(--u));
          font-size: 1.1rem;
        }

        .par {
          font-size: 0.85rem;
        }

        @media (min-width: 23em) and (min-height: 40em) {
          .leavers {
            font-size: 0.85rem;
            line-height: 1.6;
          }

          .total b {
            font-size: 2.2rem;
          }

          & > h2 {
            font-size: 1.45rem;
          }
        }

        @media (orientation: landscape) and (min-width: 544px) {
          & .halves {
            grid-template-columns: repeat(2, minmax(0, 1fr));
            gap: calc(0.7 * var(--u));
            align-items: start;
          }
        }
        "#
    )
}
